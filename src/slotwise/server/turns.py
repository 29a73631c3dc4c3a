"""What a request does to a conversation. The library's errors are reworded where they would quote a user."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from slotwise.dialogue import Message
from slotwise.errors import InputError, located
from slotwise.formats.conversation_lines import parse_now
from slotwise.formats.messages import read_message
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.settle import MAX_LIST_ITEMS
from slotwise.schema import Service, Slot
from slotwise.server.bodies import SlotValue
from slotwise.server.limits import CHARACTERS_A_READING, MAX_CONTENT_PARTS, MAX_READINGS, MAX_REQUEST_CHARACTERS
from slotwise.server.refusals import TooLargeError, refuse_excess

_FORMS = {"date": " such as 2027-03-12", "time": " such as 19:30", "datetime": " such as 2027-03-12T19:30"}
_CHOICES_NAMED = 12


def read_messages(sent: list[dict[str, Any]]) -> list[Message]:
    parts = sum(len(held) for raw in sent for held in (raw.get("content"), raw.get("parts")) if isinstance(held, list))
    refuse_excess("parts in the messages", parts, MAX_CONTENT_PARTS)
    messages = []
    for number, raw in enumerate(sent):
        try:
            messages.append(read_message(raw))
        except InputError as error:
            cause = "unknown role; expected user, assistant, system or tool" if "unknown role" in str(error) else error
            raise InputError(f"messages.{number}: {cause}") from None
    refuse_excess("characters in the messages", sum(len(m.text) for m in messages), MAX_REQUEST_CHARACTERS)
    return messages


def read_now(text: str | None) -> datetime | None:
    try:
        return parse_now(text)
    except InputError:
        raise InputError('now: write it in ISO 8601, as in "2027-03-10T14:00:00"') from None


def redirect(chat: Conversation, services: list[str] | None, now: datetime | None) -> None:
    """Values of services that are left out are kept, and show again when those are named again."""
    fresh = chat.tracker.conversation(services=services, now=now).record
    if services is not None:
        chat.record = replace(chat.record, services=fresh.services)
    if now is not None:
        chat.record = replace(chat.record, now=fresh.now, zone=fresh.zone)


def check_work(chat: Conversation, messages: list[Message]) -> None:
    """A request keeps its thread until it is done, so one that would take minutes is not begun."""
    services = len(chat.tracker.services_of(chat.record))
    readings = services * sum(1 + len(message.text) // CHARACTERS_A_READING for message in messages if message.text)
    if readings > MAX_READINGS:
        raise TooLargeError(
            f"these messages take {readings:,} readings for {services:,} services; the limit is {MAX_READINGS:,}, "
            "so send less text at once or name fewer services"
        )


def service_of(chat: Conversation, name: str | None) -> Service:
    if name is None:
        name, *others = chat.tracker.services_of(chat.record)
        if others:
            raise InputError('the conversation has several services; say which with "service"')
    return chat.tracker.service_in(chat.record, name)


def edit(chat: Conversation, name: str, given: SlotValue) -> None:
    service = service_of(chat, given.service)
    slot = service.slot(name)
    if given.value is None:
        chat.clear(name, service=service.name)
    else:
        try:
            chat.set(name, given.value, service=service.name)
        except InputError:
            with located(f"slot {name!r}"):
                raise InputError(f"expected {expectation(slot)}") from None
    if given.lock is not None:
        (chat.lock if given.lock else chat.unlock)(name, service=service.name)


def expectation(slot: Slot) -> str:
    if slot.choices and slot.type != "boolean":
        rest = len(slot.choices) - _CHOICES_NAMED
        one = f"one of: {', '.join(map(str, slot.choices[:_CHOICES_NAMED]))}{f' and {rest} more' if rest > 0 else ''}"
    else:
        one = f"a value of type {slot.type}{_FORMS.get(slot.type, '')}"
        one += "".join(
            f", {word} {bound}"
            for word, bound in (("at least", slot.minimum), ("at most", slot.maximum))
            if bound is not None
        )
    return f"a list of 1 to {MAX_LIST_ITEMS} items, each {one}" if slot.is_list else one
