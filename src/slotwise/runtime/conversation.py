"""One conversation in progress: a `Record` that moves on, and the questions an application asks of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from slotwise.dialogue import Message
from slotwise.errors import InputError
from slotwise.formats.stored import dump_record
from slotwise.runtime.results import application_value, build_result, missing_slots
from slotwise.schema import Service
from slotwise.state import Record, ServiceState, State, Value

if TYPE_CHECKING:
    from slotwise.runtime.tracker import Tracker

Changes = dict[str, dict[str, Value | None]]
"""New values by service and slot. None means that the slot was emptied."""


class Conversation:
    """Made by `Tracker.conversation` or `Tracker.resume`. A call that raises leaves it as it was."""

    def __init__(self, tracker: "Tracker", record: Record) -> None:
        self.tracker = tracker
        self.record = record

    def user(self, text: str) -> Changes:
        return self.add([Message("user", text)])

    def assistant(self, text: str) -> None:
        self.add([Message("assistant", text)])

    def add(self, messages: Iterable[Any], *, about: Sequence[str] | None = None) -> Changes:
        """Take messages as a chat API has them. `about` names the services they concern, if the caller knows."""
        before, self.record = self.record, self.tracker.step(self.record, messages, about=about)
        changes: Changes = {}
        for name, state in self.record.states.items():
            old, new = before.states.get(name, ServiceState()).values, state.values
            service = self.tracker.schema.by_name.get(name)
            slots = service.positions if service else ()
            if changed := {slot: new.get(slot) for slot in slots if old.get(slot) is not new.get(slot)}:
                changes[name] = changed
        return changes

    @property
    def state(self) -> State:
        """The filled slots of each service, in the schema's order."""
        return {
            service.name: {slot.name: state.values[slot.name] for slot in service.slots if slot.name in state.values}
            for service, state in self._services()
        }

    @property
    def service(self) -> str | None:
        """The service that the user last spoke of, or the likeliest of several."""
        shown, states = set(self.tracker.services_of(self.record)), reversed(list(self.record.states.items()))
        spoken = {name: state.last_turn for name, state in states if name in shown and state.last_turn is not None}
        return max(spoken, key=spoken.__getitem__, default=None)

    @property
    def intents(self) -> dict[str, str]:
        """The active intent of each service that has one."""
        return {service.name: state.intent for service, state in self._services() if state.intent}

    @property
    def requested(self) -> dict[str, list[str]]:
        """The slots whose values the user's last message asked for."""
        return {service.name: list(state.requested) for service, state in self._services() if state.requested}

    @property
    def missing(self) -> dict[str, list[str]]:
        """The required slots still empty, in the current service and those with values (in all, before any turn)."""
        services = self._services()
        current = self.service
        in_play = [(s, state) for s, state in services if state.values or state.intent or s.name == current]
        missing = {service.name: missing_slots(service, state) for service, state in in_play or services}
        return {name: slots for name, slots in missing.items() if slots}

    @property
    def unclear(self) -> dict[str, list[str]]:
        """The slots whose text is ambiguous, unreadable or out of bounds: see each value's `problem`."""
        unclear = {
            name: [slot for slot, value in values.items() if value.problem] for name, values in self.state.items()
        }
        return {name: slots for name, slots in unclear.items() if slots}

    def result(self, service: str | None = None) -> Any:
        """A complete state as an object of the Pydantic model that the schema came from, or else as a dict."""
        chosen, state = self._one(service)
        return build_result(chosen, state.values, missing_slots(chosen, state))

    def set(self, slot: str, value: Any, *, service: str | None = None, lock: bool = False) -> None:
        """Fill a slot from the application. The user can still change it, unless it is locked."""
        chosen, state = self._one(service)
        given = application_value(chosen.slot(slot), value, self.record.turn)
        self._update(chosen, replace(state, values={**state.values, slot: given}))
        if lock:
            self.lock(slot, service=service)

    def clear(self, slot: str, *, service: str | None = None) -> None:
        """Empty a slot, and forget what the assistant put forward for it."""
        chosen, state = self._one(service)
        chosen.slot(slot)
        values = {name: value for name, value in state.values.items() if name != slot}
        mentions = {name: said for name, said in state.mentions.items() if name != slot}
        self._update(chosen, replace(state, values=values, mentions=mentions))

    def lock(self, slot: str, *, service: str | None = None) -> None:
        """Keep a slot as it is, filled or empty, whatever the user says."""
        chosen, state = self._one(service)
        self._update(chosen, replace(state, locked=tuple(sorted({*state.locked, chosen.slot(slot).name}))))

    def unlock(self, slot: str, *, service: str | None = None) -> None:
        chosen, state = self._one(service)
        self._update(chosen, replace(state, locked=tuple(sorted({*state.locked} - {chosen.slot(slot).name}))))

    def to_json(self) -> dict[str, Any]:
        """Plain data for `Tracker.resume`."""
        return dump_record(self.record)

    def _services(self) -> list[tuple[Service, ServiceState]]:
        return [self._one(name) for name in self.tracker.services_of(self.record)]

    def _one(self, name: str | None) -> tuple[Service, ServiceState]:
        if name is None:
            name, *others = self.tracker.services_of(self.record)
            if others:
                raise InputError("the conversation has several services; say which with service=...")
        return self.tracker.service_in(self.record, name), self.record.states.get(name) or ServiceState()

    def _update(self, service: Service, state: ServiceState) -> None:
        self.record = replace(self.record, states={**self.record.states, service.name: state})
