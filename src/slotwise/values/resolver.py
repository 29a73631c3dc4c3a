"""Picks the reader for a slot's type, and turns its readings into a value or a problem."""

from collections.abc import Sequence

from slotwise.schema import Scalar, Slot
from slotwise.values.booleans import read_boolean
from slotwise.values.bounds import out_of_bounds
from slotwise.values.catalogue import catalogue_of
from slotwise.values.moments import read_moment
from slotwise.values.outcome import Context, Resolved
from slotwise.values.quantities import read_quantity

MAX_CHARACTERS = 200
"""Longer text is only compared exactly with choices, which bounds the work of the grammars."""
MAX_CANDIDATES = 8

_WANTED = {
    "integer": "one whole number",
    "decimal": "one number",
    "amount": "one amount",
    "boolean": "yes or no",
    "date": "one date",
    "time": "one time of day",
    "datetime": "one date and time",
}


def prepare(slot: Slot) -> None:
    """Index the slot's choices now, and not during the first turn that needs them."""
    if slot.choices:
        catalogue_of(slot)


def resolve(slot: Slot, text: str, context: Context) -> Resolved:
    """The typed value or the choice that `text` stands for. It never raises."""
    if slot.type == "text" and not slot.choices:
        return Resolved(text)
    readings = _choices(slot, text, context) if slot.choices else _typed(slot, text, context)
    readings = [reading for reading in readings if not out_of_bounds(slot, reading)] or readings
    if len(readings) == 1:
        return Resolved(readings[0], (), out_of_bounds(slot, readings[0]))
    quoted = repr(text if len(text) <= 60 else f"{text[:57]}...")
    if readings:
        candidates = tuple(readings[:MAX_CANDIDATES])
        return Resolved(None, candidates, f"{quoted} could be {' or '.join(map(str, candidates))}")
    if slot.choices and slot.type != "boolean":
        return Resolved(None, (), f"{quoted} is not one of the choices")
    return Resolved(None, (), f"cannot read {quoted} as {_WANTED[slot.type]}")


def _typed(slot: Slot, text: str, context: Context) -> Sequence[Scalar]:
    if len(text) > MAX_CHARACTERS:
        return []
    if slot.type == "boolean":
        return read_boolean(text)
    try:
        if slot.type in ("date", "time", "datetime"):
            return read_moment(slot, text, context)
        numbers = read_quantity(slot, text)
    except (ValueError, ArithmeticError):  # Past the end of the calendar, or of what a number can hold.
        return []
    return [number for number in numbers if slot.type != "integer" or isinstance(number, int)]


def _choices(slot: Slot, text: str, context: Context) -> Sequence[Scalar]:
    catalogue = catalogue_of(slot)
    if len(text) > MAX_CHARACTERS:
        return [slot.labels[text]] if text in slot.labels else []
    if found := catalogue.exact(text):
        return found
    if slot.type != "text":
        readings = _typed(slot, text, context)
    elif catalogue.numeric:
        readings = _typed(Slot(name=slot.name, description=slot.description, type="integer"), text, context)
    else:
        readings = []
    if not readings:
        return catalogue.similar(text)
    # A choice may spell 2 as 2.0, and 19:00:00 as 19:00.
    spellings = (
        spelling
        for label in map(str, readings)
        for spelling in dict.fromkeys((label, label.lower(), f"{label}.0", label.removesuffix(":00")))
    )
    return [slot.labels[spelling] for spelling in spellings if spelling in slot.labels]
