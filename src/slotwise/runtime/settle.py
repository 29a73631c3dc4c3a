"""Takes a model's reading into a service's state: locks, confidence and typed values."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from slotwise.errors import InputError, unknown
from slotwise.schema import Service, Slot
from slotwise.state import Reading, Record, ServiceState, Source, Value
from slotwise.values import Context, resolve

MAX_LIST_ITEMS = 200


class Settler:
    def __init__(
        self, calibrate: Callable[[float], float], *, threshold: float, timezone: str | None, day_first: bool | None
    ) -> None:
        if not 0 <= threshold <= 1:
            raise InputError(f"the threshold must be between 0 and 1, not {threshold}")
        self.zone = None if timezone is None else _zone(timezone)
        self.calibrate, self.threshold, self.day_first = calibrate, threshold, day_first

    def settle(self, service: Service, state: ServiceState, reading: Reading, record: Record) -> ServiceState:
        values = dict(state.values)
        for name, change in reading.changes.items():
            if name in state.locked:
                continue
            slot, held = service.slot(name), values.get(name)
            doubted = name in reading.removals and self.calibrate(reading.removals[name]) < self.threshold
            if doubted and _only_removes(change, held):
                continue
            if change is None:
                values.pop(name, None)
            elif value := self._list(slot, change, held, record) if change.items else self._taken(slot, change, record):
                restated = held and value.source == "span" and (held.label, held.value) == (value.label, value.value)
                values[name] = held if held and restated else value
        requested = tuple(dict.fromkeys(state.requested + reading.requested))
        return replace(state, values=values, intent=reading.intent, requested=requested, last_turn=record.turn)

    def _list(self, slot: Slot, change: Value, held: Value | None, record: Record) -> Value | None:
        """None if every new item is under the threshold: a doubted swap must not leave only its removal."""
        if len(change.items) > MAX_LIST_ITEMS:
            raise InputError(f"message {record.messages}: {slot.name!r} would pass the limit of {MAX_LIST_ITEMS} items")
        old = [item for item in change.items if held and item in held.items]
        new = [self._taken(slot, item, record) for item in change.items if item not in old]
        distinct: dict[object, Value] = {}
        for item in filter(None, [*old, *new]):
            distinct.setdefault(item.text if item.value is None else item.value, item)
        return None if new and not any(new) else as_list(tuple(distinct.values()), record.turn)

    def _taken(self, slot: Slot, value: Value, record: Record) -> Value | None:
        confidence = self.calibrate(value.confidence)
        if confidence < self.threshold:
            return None
        value = replace(value, confidence=round(confidence, 4))
        if value.dontcare and slot.required:
            return replace(value, problem="the user has no preference, but a value is required")
        if value.text is None:
            return value
        context = Context(now=self._now(record), day_first=self.day_first)
        if value.source == "choice":
            return _counted(slot, value, context) if all(map(str.isdecimal, slot.labels)) else value
        typed, candidates, problem = resolve(slot, value.text, context)
        source: Source = "choice" if slot.choices and typed is not None else "span"
        return replace(value, value=typed, candidates=candidates, problem=problem, source=source)

    def _now(self, record: Record) -> datetime:
        """In the users' time zone. A `now` without an offset is taken to be in it already."""
        zone = self.zone or (_zone(record.zone) if record.zone else None)
        if record.now is None or zone is None:
            return record.now or datetime.now(zone)
        return record.now.astimezone(zone) if record.now.tzinfo else record.now.replace(tzinfo=zone)


def _only_removes(change: Value | None, held: Value | None) -> bool:
    return change is None or bool(held and change.items and all(item in held.items for item in change.items))


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(f"unknown time zone {name!r}; give an IANA name such as 'Europe/Paris'") from None


def _counted(slot: Slot, value: Value, context: Context) -> Value:
    """Among numbers the model only guesses at "half a dozen", and takes the nearest for one that is not on offer."""
    text = value.text or ""
    number = str(resolve(replace(slot, type="integer", choices=(), minimum=None, maximum=None), text, context).value)
    if number in slot.labels:
        return replace(value, value=slot.labels[number])
    if text.isdecimal() and not slot.synonyms:
        return replace(value, value=None, source="span", problem=unknown("choice", text, slot.labels))
    return value


def as_list(items: tuple[Value, ...], turn: int) -> Value:
    """A list slot's value, which is as sure and as usable as its weakest item."""
    return Value(
        value=tuple(item.value for item in items if not isinstance(item.value, tuple)),
        source="list",
        items=items,
        confidence=min(item.confidence for item in items),
        problem=next((item.problem for item in items if item.problem), None),
        turn=turn,
    )
