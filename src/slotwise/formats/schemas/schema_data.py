"""A schema's file or dict as plain data of bounded size."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal
from enum import Enum
from pathlib import Path
from reprlib import repr as brief
from typing import Any

from slotwise.errors import InputError, SchemaError, located
from slotwise.formats.files import parse_json, read_text
from slotwise.formats.yaml_text import MAX_DEPTH, read_yaml

MAX_FILE_BYTES = 16 * 2**20
MAX_VALUES = 2_000_000
MAX_NUMBER = 10**100


def read_documents(path: Path) -> list[Any]:
    """A JSON file's one document, or all of a YAML file's."""
    suffix = path.suffix.lower()
    if path.is_dir():
        raise InputError(f"{path}: this is a folder; give a .json, .yaml or .yml file")
    if suffix in (".yaml", ".yml"):
        return read_yaml(path, max_bytes=MAX_FILE_BYTES)
    if suffix != ".json":
        raise InputError(f"{path}: a schema file's name must end in .json, .yaml or .yml")
    text = read_text(path, max_bytes=MAX_FILE_BYTES)
    documents = [parse_json(text, path, without_repeats)] if text.strip() else []
    with located(path):
        return list(map(plain_data, documents))


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"the key {key!r} appears twice in the object with the keys {brief(list(data))}")
    return data


def plain_data(data: Any) -> Any:
    """A copy made of JSON's types only. It also stops a dict that holds itself."""
    count = 0

    def copy(value: Any, keys: tuple[str, ...], depth: int) -> Any:
        nonlocal count
        count += 1
        if depth > MAX_DEPTH:
            raise SchemaError(f"{'.'.join(keys[:4]) or 'the list'}: nested more than {MAX_DEPTH} deep")
        if count > MAX_VALUES:
            raise SchemaError(f"it holds more than {MAX_VALUES:,} values")
        if isinstance(value, Mapping):
            named = [(str(_scalar(key, keys)), inner) for key, inner in value.items()]
            return without_repeats([(key, copy(inner, (*keys, key), depth + 1)) for key, inner in named])
        if isinstance(value, list | tuple):
            return [copy(item, keys, depth + 1) for item in value]
        return _scalar(value, keys)

    return copy(data, (), 0)


def _scalar(value: Any, keys: tuple[str, ...]) -> Any:
    value = value.value if isinstance(value, Enum) else value
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal) and value.is_finite():
        return float(value)
    if not isinstance(value, str | int | float | None):
        cause = f"{brief(value)} is not a JSON value"
    elif isinstance(value, int) and abs(value) > MAX_NUMBER:
        cause = "a number has more than 100 digits"
    elif isinstance(value, str) and not value.isascii() and value.encode(errors="replace").decode() != value:
        cause = f"{brief(value)} holds half of a surrogate pair"
    else:
        return value
    raise SchemaError(": ".join(filter(None, (".".join(keys), cause))))
