"""Takes a model's reading into a service's state: locks, confidence and typed values."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from slotwise.errors import InputError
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
        try:
            self.zone = None if timezone is None else ZoneInfo(timezone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise InputError(f"unknown time zone {timezone!r}; give an IANA name such as 'Europe/Paris'") from None
        self.calibrate, self.threshold, self.day_first = calibrate, threshold, day_first

    def settle(self, service: Service, state: ServiceState, reading: Reading, record: Record) -> ServiceState:
        values = dict(state.values)
        for name, change in reading.changes.items():
            if name in state.locked:
                continue
            if change is None:
                values.pop(name, None)
            elif change.items:
                values.pop(name, None)
                if items := self._items(service.slot(name), change, state.values.get(name), record):
                    values[name] = as_list(items, record.turn)
            elif value := self._taken(service.slot(name), change, record):
                values[name] = value
        requested = tuple(dict.fromkeys(state.requested + reading.requested))
        return replace(state, values=values, intent=reading.intent, requested=requested, last_turn=record.turn)

    def _items(self, slot: Slot, change: Value, held: Value | None, record: Record) -> tuple[Value, ...]:
        if len(change.items) > MAX_LIST_ITEMS:
            raise InputError(f"message {record.messages}: {slot.name!r} would pass the limit of {MAX_LIST_ITEMS} items")
        items = (item if held and item in held.items else self._taken(slot, item, record) for item in change.items)
        distinct: dict[object, Value] = {}
        for item in filter(None, items):
            distinct.setdefault(item.text if item.value is None else item.value, item)
        return tuple(distinct.values())

    def _taken(self, slot: Slot, value: Value, record: Record) -> Value | None:
        confidence = self.calibrate(value.confidence)
        if confidence < self.threshold:
            return None
        value = replace(value, confidence=round(confidence, 4))
        if value.source != "span" or value.text is None:
            return value
        typed, candidates, problem = resolve(slot, value.text, Context(now=self._now(record), day_first=self.day_first))
        source: Source = "choice" if slot.choices and typed is not None else "span"
        return replace(value, value=typed, candidates=candidates, problem=problem, source=source)

    def _now(self, record: Record) -> datetime:
        """In the users' time zone. A `now` without an offset is taken to be in it already."""
        if record.now is None:
            return datetime.now(self.zone)
        if self.zone is None:
            return record.now
        return record.now.astimezone(self.zone) if record.now.tzinfo else record.now.replace(tzinfo=self.zone)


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
