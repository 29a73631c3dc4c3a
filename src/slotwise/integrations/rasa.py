"""A Rasa custom action that fills slots from the user's words."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from slotwise.dialogue import DONTCARE, Message
from slotwise.errors import InputError, SchemaError, needs_extra
from slotwise.integrations.backlog import reading_message
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.tracker import Tracker
from slotwise.state import Value

with needs_extra("rasa"):
    import rasa_sdk
    from rasa_sdk.events import SlotSet

Event = dict[str, Any]

_NOT_WORDS = ("/", "EXTERNAL: ")
"""How a button's payload and a triggered intent begin."""


class SlotwiseAction(rasa_sdk.Action, ABC):  # type: ignore[misc, unused-ignore]
    """Subclass it and set `slotwise`. It is abstract because the action server starts every action that is not."""

    memory_slot = "slotwise_memory"
    """Holds the conversation, so that Rasa stores, rewinds and resets it with the other slots."""
    dontcare: Any = DONTCARE
    """What a slot is set to when the user has no preference."""

    @property
    @abstractmethod
    def slotwise(self) -> Tracker:
        """Its slots are named as Rasa's are."""

    def name(self) -> str:
        return "action_slotwise"

    async def run(self, dispatcher: Any, tracker: rasa_sdk.Tracker, domain: Any) -> list[Event]:
        return await asyncio.to_thread(self._slot_events, tracker.slots, tracker.applied_events())

    def _slot_events(self, slots: Mapping[str, Any], events: list[Event]) -> list[Event]:
        self._check_domain(slots)
        unread = self._unread(events)
        if not unread:
            return []
        stamp = unread[-1].get("timestamp")
        now = datetime.fromtimestamp(stamp, UTC).astimezone() if stamp else datetime.now().astimezone()
        saved = slots[self.memory_slot]
        chat = self.slotwise.resume(saved, now=now) if saved else self.slotwise.conversation(now=now)
        self._follow(chat, slots)
        changed: dict[str, Any] = {}
        for event in unread:
            message = Message("user" if event["event"] == "user" else "assistant", event["text"])
            with reading_message(newest=event is unread[-1]):
                for values in chat.add([message]).values():
                    changed |= {slot: self._for_rasa(value) for slot, value in values.items()}
        return [SlotSet(slot, value) for slot, value in (changed | {self.memory_slot: chat.to_json()}).items()]

    def _check_domain(self, slots: Mapping[str, Any]) -> None:
        tracked = [slot.name for service in self.slotwise.schema.services for slot in service.slots if slot.from_text]
        if not tracked:
            raise SchemaError(f"{self.name()}: no slot of the tracker's schema is filled from the user's words")
        if absent := [name for name in dict.fromkeys([*tracked, self.memory_slot]) if name not in slots]:
            raise SchemaError(f"{self.name()}: add these slots to the Rasa domain: {', '.join(absent)}")

    def _unread(self, events: list[Event]) -> list[Event]:
        """What was said since the memory was last written or wiped."""
        unread = []
        for event in reversed(events):
            kind, text = event.get("event"), event.get("text")
            if kind in ("reset_slots", "session_started") or (kind == "slot" and event["name"] == self.memory_slot):
                break
            if text and (kind == "bot" or (kind == "user" and not text.startswith(_NOT_WORDS))):
                unread.append(event)
        return unread[::-1]

    def _follow(self, chat: Conversation, slots: Mapping[str, Any]) -> None:
        """Take over what other actions, validators and buttons have done to the slots."""
        for service, values in chat.state.items():
            for name in self.slotwise.schema.service(service).positions:
                if name in slots and slots[name] != self._for_rasa(values.get(name)):
                    try:
                        chat.set(name, slots[name], service=service)
                    except InputError:  # It was emptied, or given a value that only Rasa understands.
                        if name in values:
                            chat.clear(name, service=service)

    def _for_rasa(self, value: Value | None) -> Any:
        """An unusable value empties the slot, so that a form asks again."""
        if value is None or value.problem:
            return None
        return self.dontcare if value.dontcare else value.to_json()["value"]
