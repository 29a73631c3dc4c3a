"""Between the application's own Python values and a state's."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from enum import Enum
from math import isfinite
from numbers import Real
from reprlib import repr as brief
from types import NoneType, UnionType
from typing import Annotated, Any, TypeGuard, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from slotwise.errors import IncompleteError, InputError, describe, located, unknown
from slotwise.runtime.settle import MAX_LIST_ITEMS, as_list
from slotwise.schema import Scalar, Service, Slot
from slotwise.state import ServiceState, Value
from slotwise.values import out_of_bounds

_EXPECTED = {
    "text": "text",
    "integer": "a whole number",
    "decimal": "a finite number",
    "amount": "a finite number",
    "boolean": "True or False",
    "date": "a date, or text such as '2027-03-12'",
    "time": "a time without a zone, or text such as '19:30'",
    "datetime": "a datetime, or text such as '2027-03-12T19:30'",
}


def application_value(slot: Slot, given: Any, turn: int) -> Value:
    """Check what the application sets, and bring it to the form that the user's words would have had."""
    with located(f"slot {slot.name!r}"):
        if given is None:
            raise InputError("None is not a value; clear the slot instead")
        if not slot.is_list:
            return _item(slot, given, turn)
        if isinstance(given, set | frozenset):
            given = sorted(given, key=str)
        items = given if isinstance(given, list | tuple) else [given]
        if not 0 < len(items) <= MAX_LIST_ITEMS:
            raise InputError(f"a list needs 1 to {MAX_LIST_ITEMS} items, not {len(items)}; clear the slot to empty it")
        return as_list(tuple(_item(slot, item, turn) for item in items), turn)


def rechecked(service: Service, state: ServiceState) -> ServiceState:
    """Flag the values that were saved under another schema or catalogue and do not fit this one."""
    values = dict(state.values)
    for name, value in state.values.items():
        if name in service.positions and value.value is not None and not value.problem:
            try:
                application_value(service.slot(name), value.value, value.turn)
            except InputError as error:
                values[name] = replace(value, problem=f"it no longer fits the schema: {error}")
    return replace(state, values=values)


def _item(slot: Slot, given: Any, turn: int) -> Value:
    given = given.value if isinstance(given, Enum) else given
    value = _converted(slot, given)
    if slot.choices:
        labels = (str(given), str(value), f"{value}.0", str(value).removesuffix(":00"))
        known = [label for label in (labels[:1] if value is None else labels) if label in slot.labels]
        if not known:
            raise InputError(unknown("choice", str(given)[:200], slot.labels))
        value = slot.labels[known[0]]
    if value is None:
        raise InputError(f"expected {_EXPECTED[slot.type]}, not {brief(given)}")
    if problem := out_of_bounds(slot, value):
        raise InputError(problem)
    return Value(value=value, source="application", turn=turn)


def _converted(slot: Slot, given: Any) -> Scalar | None:
    """None if `given` is not of the slot's type."""
    with suppress(ValueError, ArithmeticError):
        match slot.type, given:
            case ("text", str()) | ("boolean", bool()):
                return given  # type: ignore[no-any-return]
            case _, bool():
                return None
            case "integer" | "decimal" | "amount", Real() | Decimal() | str():
                number = Decimal(str(given))
                if isfinite(number) and number == int(number):
                    return int(number)
                return float(number) if isfinite(number) and slot.type != "integer" else None
            case "date", str() | date() if not isinstance(given, datetime):
                return date.fromisoformat(str(given)).isoformat()
            case "time", str() | time():
                clock = time.fromisoformat(str(given))
                return None if clock.tzinfo else clock.isoformat(timespec="seconds")
            case "datetime", str() | datetime() if len(str(given)) > len("2027-03-12"):
                return datetime.fromisoformat(str(given)).isoformat(timespec="seconds")
    return None


def missing_slots(service: Service, state: ServiceState) -> list[str]:
    """What the service, its active intent or a partly filled nested object still needs."""
    intent = service.intent(state.intent)
    given = {slot.name: _path(service, slot) for slot in service.slots if _is_given(state.values.get(slot.name))}
    begun = {path[:end] for path in given.values() for end in range(1, len(path))}
    return [
        slot.name
        for slot in service.slots
        if (slot.name not in state.values and (slot.required or (intent and slot.name in intent.required)))
        or (slot.name not in given and slot.required_in in begun)
    ]


def _is_given(value: Value | None) -> TypeGuard[Value]:
    return value is not None and not value.dontcare


def build_result(service: Service, values: Mapping[str, Value], missing: Sequence[str]) -> Any:
    """An instance of the service's Pydantic model, or a dict of JSON values if it has none."""
    faults = [f"missing {', '.join(missing)}"] if missing else []
    faults += [f"{name}: {value.problem}" for name, value in values.items() if value.problem]
    if faults:
        raise IncompleteError(f"service {service.name!r}: {'; '.join(faults)}")
    data: dict[str, Any] = {}
    for slot in service.slots:
        if _is_given(value := values.get(slot.name)):
            *outer, inner = _path(service, slot)
            place = data
            for name in outer:
                place = place.setdefault(name, {})
            place[inner] = list(value.value) if isinstance(value.value, tuple) else value.value
    if service.model is None:
        return data
    _fill_required(service.model, data)
    try:
        # As JSON, where even a strict model takes ISO text for a date and a value for an Enum.
        return service.model.model_validate_json(json.dumps(data), by_alias=False, by_name=True)
    except ValidationError as error:
        raise IncompleteError(f"service {service.name!r}: {describe(error)}") from None


def _path(service: Service, slot: Slot) -> tuple[str, ...]:
    """A dotted name stays whole if its outer part is a slot too."""
    parts = tuple(slot.name.split("."))
    is_whole = any(".".join(parts[:end]) in service.positions for end in range(1, len(parts)))
    return slot.keys or ((slot.name,) if is_whole else parts)


def _fill_required(model: type[BaseModel], data: dict[str, Any]) -> None:
    """Give empty fields without a default what they allow: None, or a nested model of defaults."""
    for name, field in model.model_fields.items():
        options = _options(field.annotation)
        nested = next(
            (option for option in options if isinstance(option, type) and hasattr(option, "model_fields")), None
        )
        if name not in data and field.is_required():
            if NoneType in options:
                data[name] = None
            elif nested:
                data[name] = {}
        if nested and isinstance(data.get(name), dict):
            _fill_required(nested, data[name])


def _options(annotation: Any) -> list[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _options(arguments[0])
    if origin in (Union, UnionType):
        return [option for argument in arguments for option in _options(argument)]
    return [annotation, NoneType] if None in arguments else [annotation]  # Literal["a", None]
