"""What every schema format has to settle about a slot: its bounds and its synonyms."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from slotwise.errors import SchemaError, unknown
from slotwise.formats.schemas.checks import parse_number, wrong_kind
from slotwise.schema import Scalar, ValueType

NUMERIC = ("integer", "decimal", "amount")

_EXPECTED = {
    "date": "a date such as 2027-03-12",
    "time": "a time such as 19:30",
    "datetime": "a date and time such as 2027-03-12T19:30",
}
_SMALLEST_STEP = 1e-9


class Bound(NamedTuple):
    key: str
    value: Any
    upper: bool
    exclusive: bool = False


def read_bounds(value_type: ValueType, bounds: Iterable[Bound]) -> tuple[Scalar | None, Scalar | None]:
    """The tightest minimum and maximum, both inclusive."""
    found = [(bound.upper, _inclusive(value_type, bound)) for bound in bounds]
    minimum = max((value for upper, value in found if not upper), default=None)
    maximum = min((value for upper, value in found if upper), default=None)
    # Hours may run past midnight, and ISO text with zones does not sort by time.
    if value_type in (*NUMERIC, "date") and minimum is not None and maximum is not None and minimum > maximum:
        raise SchemaError(f"the minimum, {minimum}, is above the maximum, {maximum}")
    return minimum, maximum


def _inclusive(value_type: ValueType, bound: Bound) -> Any:
    step = (-1 if bound.upper else 1) if bound.exclusive else 0
    if value_type in NUMERIC:
        return _number(bound, step, whole=value_type == "integer")
    if value_type not in _EXPECTED:
        raise SchemaError(f"{bound.key!r} needs a number, date or time slot, but the type is {value_type}")
    with suppress(ValueError, OverflowError):
        if isinstance(bound.value, str):
            return _moment(value_type, bound.value.strip(), step)
    raise wrong_kind(bound.key, _EXPECTED[value_type], bound.value)


def _number(bound: Bound, step: int, *, whole: bool) -> int | float:
    number = parse_number(bound.value) if isinstance(bound.value, str) else bound.value
    if isinstance(number, bool) or not isinstance(number, int | float) or not math.isfinite(number):
        raise wrong_kind(bound.key, "a number", bound.value)
    if whole:
        inside = math.floor(number) if bound.upper else math.ceil(number)
        return inside + step if inside == number else inside
    return number + step * max(_SMALLEST_STEP, math.ulp(number)) if step else number


def _moment(value_type: ValueType, text: str, step: int) -> str:
    if value_type == "time":
        # Python would read 9:30 as an error and 1930 as a time.
        clock = time.fromisoformat(text.zfill(5) if ":" in text else "")
        return (datetime.combine(date(2000, 1, 2), clock) + timedelta(seconds=step)).time().isoformat("seconds")
    if value_type == "date" or len(text) <= len("2027-03-12"):
        return (date.fromisoformat(text) + timedelta(days=step)).isoformat()
    return (datetime.fromisoformat(text) + timedelta(seconds=step)).isoformat(timespec="seconds")


def checked_synonyms(synonyms: Mapping[str, Iterable[str]], choices: Iterable[Scalar]) -> dict[str, tuple[str, ...]]:
    """Synonyms by choice label, without empty entries and repeats."""
    labels = dict.fromkeys(map(str, choices))
    checked = {}
    for key, wordings in synonyms.items():
        label = key.capitalize() if key not in labels and key.lower() in ("true", "false") else str(key)
        if label not in labels:
            raise SchemaError(f"synonyms: {unknown('choice', str(key), labels)}")
        if others := tuple(dict.fromkeys(str(text) for text in wordings if text.strip() and text != label)):
            checked[label] = others
    return checked
