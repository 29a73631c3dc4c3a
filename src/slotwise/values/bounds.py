"""A slot's minimum and maximum."""

from datetime import date, datetime, time
from typing import Any

from slotwise.schema import Scalar, Slot


def out_of_bounds(slot: Slot, value: Scalar | None) -> str | None:
    """The complaint about a value outside the slot's bounds. What cannot be compared passes."""
    if value is None:
        return None
    early, late = _precedes(slot, value, slot.minimum), _precedes(slot, slot.maximum, value)
    if slot.type == "time" and _precedes(slot, slot.maximum, slot.minimum):
        # Hours such as 18:00 to 02:00 run past midnight.
        outside = f"{value} is between the maximum, {slot.maximum}, and the minimum, {slot.minimum}"
        return outside if early and late else None
    below, above = ("before", "after") if slot.type in ("date", "time", "datetime") else ("below", "above")
    if early:
        return f"{value} is {below} the minimum, {slot.minimum}"
    return f"{value} is {above} the maximum, {slot.maximum}" if late else None


def date_bound(bound: Scalar | None) -> date | None:
    try:
        return date.fromisoformat(bound[:10]) if isinstance(bound, str) else None
    except ValueError:
        return None


def _precedes(slot: Slot, first: Any, second: Any) -> bool:
    if first is None or second is None:
        return False
    try:
        if slot.type == "time":
            return time.fromisoformat(first).replace(tzinfo=None) < time.fromisoformat(second).replace(tzinfo=None)
        if slot.type in ("date", "datetime"):
            return _earlier(first, second)
        return bool(_number(first) < _number(second))
    except (TypeError, ValueError, OverflowError):
        return False


def _number(value: Any) -> Any:
    return float(value) if isinstance(value, str) else value


def _earlier(first: str, second: str) -> bool:
    one, other = datetime.fromisoformat(first), datetime.fromisoformat(second)
    if min(len(first), len(second)) <= len("2000-01-01"):  # A date stands for its whole day.
        return one.date() < other.date()
    if one.tzinfo and other.tzinfo:
        return one < other
    return one.replace(tzinfo=None) < other.replace(tzinfo=None)
