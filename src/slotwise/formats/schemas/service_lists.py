"""SGD's and slotwise's stored services, checked as strictly as a schema that someone has edited needs."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from slotwise.errors import SchemaError, describe, located
from slotwise.formats import sgd
from slotwise.formats.schemas import checks
from slotwise.schema import Intent, Service, Slot

_SGD_KEYS = {
    "slots": ("name", "description", "is_categorical", "possible_values"),
    "intents": ("name", "description", "is_transactional", "required_slots", "optional_slots", "result_slots"),
}


def read_sgd_service(data: Mapping[str, Any]) -> Service:
    checked = dict(data)
    with located(f"service {data.get('service_name', '(unnamed)')!r}"):
        checks.refuse_typos(data, ("service_name", "description", *_SGD_KEYS))
        for key, known in _SGD_KEYS.items():
            checked[key] = list(_sgd_entries(data, key, known))
    return sgd.read_service(checked | {key: checks.get_text(data, key) for key in data.keys() & {"service_name"}})


def _sgd_entries(data: Mapping[str, Any], key: str, known: Collection[str]) -> Iterator[dict[str, Any]]:
    for number, entry in enumerate(checks.get_list(data, key), 1):
        with located(f"{key.removesuffix('s')} {number}"):
            checks.refuse_typos(checks.as_mapping(entry), known)
            if any(isinstance(value, dict | list | None) for value in checks.get_list(entry, "possible_values")):
                raise checks.wrong_kind("possible_values", "a list of plain values", entry["possible_values"])
            flags = {name: checks.get_flag(entry, name) for name in entry if name in known and name.startswith("is_")}
            lists = ["required_slots", "result_slots"]
            lists += [] if isinstance(entry.get("optional_slots"), dict) else ["optional_slots"]
            yield entry | flags | {name: list(checks.get_names(entry, name)) for name in lists}


@cache
def _adapter() -> TypeAdapter[Service]:
    return TypeAdapter(Service)


def read_stored_service(data: Mapping[str, Any]) -> Service:
    """An entry of a model folder's `schema.json`."""
    with located(f"service {data.get('name')!r}"):
        checked = checks.known_keys(data, ("name", "description", "slots", "intents"))
        for key, part in (("slots", Slot), ("intents", Intent)):
            with located(key):
                known = [field.name for field in fields(part)]
                checked[key] = [checks.known_keys(entry, known) for entry in checks.get_list(checked, key)]
        try:
            return _adapter().validate_python(checked)
        except ValidationError as error:
            raise SchemaError(describe(error)) from None
