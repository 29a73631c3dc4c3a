"""Checked values for the schema readers, whether they come from JSON, from YAML's text or from Python."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from reprlib import repr as brief
from typing import Any

from slotwise.errors import SchemaError, unknown
from slotwise.formats.yaml_text import Text

_YAML_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# No leading zeros: 007 is a code.
_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]{0,99})(\.[0-9]*)?|(\.[0-9]+))([eE][-+]?[0-9]{1,2})?")


def parse_number(text: str) -> int | float | None:
    if not (match := _NUMBER.fullmatch(text.strip())):
        return None
    return float(text) if any(match.groups()) else int(text)


def recovered(value: Any) -> Any:
    """An unquoted YAML scalar as the null, boolean or number that it spells. Anything else is left alone."""
    if not isinstance(value, Text):
        return value
    if not value.quoted and value.lower() in _YAML_WORDS:
        return _YAML_WORDS[value.lower()]
    number = None if value.quoted else parse_number(value)
    return str(value) if number is None else number


def wrong_kind(key: str, expected: str, value: Any) -> SchemaError:
    return SchemaError(f"{key!r} must be {expected}, not {brief(str(value) if isinstance(value, str) else value)}")


def as_mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise SchemaError(f"expected keys and values, not {brief(recovered(value))}")
    return value


def get_text(data: Mapping[str, Any], key: str) -> str:
    value = data.get(key)
    if recovered(value) is None:
        return ""
    if not isinstance(value, str):
        raise wrong_kind(key, "text", value)
    return str(value)


def get_flag(data: Mapping[str, Any], key: str, default: bool = False) -> bool:
    value = data.get(key, default)
    flag = _FLAGS.get(value.strip().lower()) if isinstance(value, str) else value
    if not isinstance(flag, bool):
        raise wrong_kind(key, "true or false", value)
    return flag


def get_list(data: Mapping[str, Any], key: str) -> list[Any]:
    value = recovered(data.get(key))
    if not isinstance(value, list | None):
        raise wrong_kind(key, "a list", value)
    return value or []


def get_names(data: Mapping[str, Any], key: str) -> tuple[str, ...]:
    names = get_list(data, key)
    if not all(isinstance(name, str) for name in names):
        raise wrong_kind(key, "a list of names", names)
    return tuple(map(str, names))


def get_mapping(data: Mapping[str, Any], key: str) -> dict[str, Any]:
    value = recovered(data.get(key))
    if not isinstance(value, dict | None):
        raise wrong_kind(key, "keys and values", value)
    return value or {}


def known_keys(data: Any, known: Collection[str]) -> dict[str, Any]:
    """For slotwise's own formats: keys in any letter case, and none but the known ones."""
    lowered: dict[str, Any] = {}
    for key, value in as_mapping(data).items():
        if (name := key.strip().lower()) not in known:
            raise SchemaError(unknown("key", key, known))
        if name in lowered:
            raise SchemaError(f"the key {name!r} appears twice")
        lowered[name] = value
    return lowered


def refuse_typos(data: Mapping[str, Any], known: Collection[str]) -> None:
    """For others' formats, which grow and allow extensions: an unknown key passes unless it is nearly a known one."""
    for key in data:
        if key not in known and not key.startswith("x-"):
            by_lower_case = {name.lower(): name for name in known}
            word = key.strip().lower()
            close = get_close_matches(word, by_lower_case, n=1, cutoff=0.8)
            # Two swapped letters are too much of a short word for the ratio to notice.
            close += [name for name in by_lower_case if len(name) == len(word) and sorted(name) == sorted(word)]
            if close and by_lower_case[close[0]] not in data:
                raise SchemaError(f"unknown key {key!r}; did you mean {by_lower_case[close[0]]!r}?")
