"""The short YAML form of a service, which marked-up conversations use too."""

from collections.abc import Mapping
from typing import Any, cast, get_args

from slotwise.errors import SchemaError, located, unknown
from slotwise.schema import Service, Slot, ValueType

_SERVICE_KEYS = ("service", "description", "slots", "conversations")
_SLOT_KEYS = ("description", "descriptions", "type", "choices", "list", "required", "examples", "kind")


def split_list(items: Any) -> tuple[str, ...]:
    parts = items.split(";") if isinstance(items, str) else items
    if not isinstance(parts, list) or any(isinstance(part, dict | list) for part in parts):
        raise SchemaError("expected a list of plain values, or text separated by ';'")
    return tuple(text for part in parts if (text := str(part).strip()))


def _check_keys(data: Any, known: tuple[str, ...]) -> None:
    if not isinstance(data, dict):
        raise SchemaError("expected keys and values")
    for key in data:
        if key not in known:
            raise SchemaError(unknown("key", key, known))


def _read_slot(name: str, data: Any) -> Slot:
    _check_keys(data, _SLOT_KEYS)
    descriptions = split_list(data.get("descriptions", data.get("description", ""))) or ("",)
    value_type = str(data.get("type", "text"))
    if value_type not in get_args(ValueType):
        raise SchemaError(unknown("type", value_type, get_args(ValueType)))
    return Slot(
        name=str(name),
        description=descriptions[0],
        paraphrases=descriptions[1:],
        type=cast(ValueType, value_type),
        choices=split_list(data.get("choices", "")),
        is_list=str(data.get("list")).lower() == "true",
        required=str(data.get("required")).lower() == "true",
        examples=split_list(data.get("examples", "")),
        kind=str(data.get("kind", "")),
    )


def read_service(document: Mapping[str, Any]) -> Service:
    with located(f"service {document.get('service')!r}"):
        _check_keys(document, _SERVICE_KEYS)
        slots = []
        for name, data in document["slots"].items():
            with located(f"slot {name!r}"):
                slots.append(_read_slot(name, data))
        return Service(
            name=str(document["service"]), description=str(document.get("description", "")), slots=tuple(slots)
        )
