"""A word-level state tracker for ConvLab-3's agents and environment, which ask for no base class."""

from copy import deepcopy
from datetime import datetime
from typing import Any

from slotwise.dialogue import DONTCARE, Message, Role
from slotwise.errors import InputError, unknown
from slotwise.integrations.backlog import reading_message
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.tracker import Tracker
from slotwise.state import Value

_ROLES: dict[str, Role] = {"user": "user", "usr": "user", "sys": "assistant", "system": "assistant"}
_PLACEHOLDER = ["sys", "null"]
"""An agent opens the history with this."""


class SlotwiseDST:
    """Services are ConvLab's domains. The whole session is in `state`, which ConvLab copies and replaces."""

    def __init__(self, tracker: Tracker, *, now: datetime | None = None) -> None:
        self.tracker, self.now = tracker, now
        self.info_dict: dict[str, Any] = {}
        self.init_session()

    def init_session(self) -> None:
        chat = self.tracker.conversation(now=self.now)
        self.state: dict[str, Any] = {
            "user_action": [],
            "system_action": [],
            "belief_state": _belief_state(chat),
            "booked": {},
            "request_state": {},
            "terminated": False,
            "history": [],
            "slotwise": {"conversation": chat.to_json(), "read": 0},
        }

    def update(self, action: Any = None) -> dict[str, Any]:
        """Read what is new in `state["history"]`, and `action` if it is text that the history does not end with."""
        history, saved = self.state["history"], self.state["slotwise"]
        if len(history) < saved["read"]:
            raise InputError("the history is shorter than at the last update; call init_session() to start again")
        messages = _unread(history, saved["read"])
        unlisted = isinstance(action, str) and messages[-1:] != [Message("user", action)]
        if unlisted:
            messages.append(Message("user", action))
        elif action and not any(message.role == "user" for message in messages):
            raise InputError("slotwise reads words, not dialogue acts; give the user's side an NLG")
        chat = self.tracker.resume(saved["conversation"])
        for number, message in enumerate(messages, 1):
            with reading_message(newest=number == len(messages)):
                chat.add([message])
        if unlisted:
            history.append(["user", action])
        self.state["belief_state"] = _belief_state(chat)
        for domain, slots in chat.requested.items():
            self.state["request_state"].setdefault(domain, {}).update(dict.fromkeys(slots, 0))
        self.state["slotwise"] = {"conversation": chat.to_json(), "read": len(history)}
        return self.state

    def update_turn(self, sys_utt: str | None, user_utt: str) -> dict[str, Any]:
        if sys_utt is not None:
            self.state["history"].append(["sys", sys_utt])
        return self.update(user_utt)

    def to_cache(self) -> dict[str, Any]:
        return deepcopy(self.state)

    def from_cache(self, cache: dict[str, Any]) -> None:
        self.state = deepcopy(cache)


def _unread(history: list[Any], read: int) -> list[Message]:
    # ConvLab's Environment lists each exchange again after the update, then with "usr" for "user".
    match history[max(read - 2, 0) : read], history[read : read + 2]:
        case [asked, ["user", said]], [asked_again, ["usr", said_again]] if (asked, said) == (asked_again, said_again):
            read += 2
    messages = []
    for number, entry in enumerate(history[read:], read):
        match entry:
            case [str(speaker), said] if speaker in _ROLES:
                if isinstance(said, str) and (number or list(entry) != _PLACEHOLDER):  # Without an NLG it is acts.
                    messages.append(Message(_ROLES[speaker], said))
            case [str(speaker), _]:
                raise InputError(f"history entry {number}: {unknown('speaker', speaker, _ROLES)}")
            case _:
                raise InputError(f"history entry {number}: expected [speaker, text]")
    return messages


def _belief_state(chat: Conversation) -> dict[str, dict[str, str]]:
    """Empty slots are listed too, in the schema's order: ConvLab's vectorisers go by position."""
    return {
        name: {
            slot.name: _text(values.get(slot.name))
            for slot in chat.tracker.schema.service(name).slots
            if slot.from_text
        }
        for name, values in chat.state.items()
    }


def _text(value: Value | None) -> str:
    if value is None:
        return ""
    if value.dontcare:
        return DONTCARE
    return "|".join(item.label if item.value is None else str(item.value) for item in value.items or (value,))
