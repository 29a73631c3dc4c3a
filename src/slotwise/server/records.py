"""A conversation as bytes and back, with the checks on one that a client has held."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from pydantic_core import from_json

from slotwise.errors import InputError, located
from slotwise.features.hybrid.memory import MAX_MENTIONS_PER_SLOT
from slotwise.formats.stored import CONVERSATION_VERSION, load_record
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.settle import MAX_LIST_ITEMS
from slotwise.runtime.tracker import Tracker
from slotwise.server.limits import MAX_CONVERSATION_BYTES
from slotwise.server.refusals import refuse_excess
from slotwise.server.routing import encoded
from slotwise.state import Record

_MAX_COUNT = 2**53
_MAX_VALUES = 2_000
"""More than fit in `MAX_CONVERSATION_BYTES` as slotwise writes them."""
_MAX_PASSAGES = 256

_time_zones = cache(available_timezones)


def packed(saved: Mapping[str, Any]) -> bytes:
    data = encoded(saved)
    refuse_excess("bytes in the conversation", len(data), MAX_CONVERSATION_BYTES)
    return data


def open_stored(tracker: Tracker, data: bytes) -> Conversation:
    try:
        saved = from_json(data)
    except ValueError:
        raise InputError("the stored conversation is damaged; delete it") from None
    return _resume(tracker, saved)


def open_held(tracker: Tracker, saved: dict[str, Any]) -> Conversation:
    """A client may have changed anything, so nothing may cost more than a conversation that slotwise made."""
    with located("conversation"):
        if saved.get("format_version") != CONVERSATION_VERSION:
            raise InputError(f"expected what an earlier step gave, with format_version {CONVERSATION_VERSION}")
        packed(saved)
        record = load_record(saved)
        if fault := _fault(tracker, record):
            raise InputError(f"it is not as an earlier step gave it: {fault}")
        chat = _resume(tracker, saved)
        if record.now:
            tracker.conversation(now=record.now)  # Refuses the ends of the calendar.
        return chat


def _resume(tracker: Tracker, saved: Any) -> Conversation:
    """If the schema has none of its services any more, it goes on with all that there are now."""
    names = saved.get("services") if isinstance(saved, dict) else None
    if names and tracker.schema.by_name.keys().isdisjoint(names):
        saved = saved | {"services": None}
    chat = tracker.resume(saved)
    if chat.record.services:
        chat.record = replace(chat.record, services=tuple(dict.fromkeys(chat.record.services)))
    return chat


def _fault(tracker: Tracker, record: Record) -> str | None:
    states = record.states.values()
    mentions = [said for state in states for said in state.mentions.values()]
    values = [value for state in states for value in state.values.values()] + [v for said in mentions for v in said]
    items = [item for value in values for item in value.items]
    if not (0 <= record.turn < _MAX_COUNT and 0 <= record.messages < _MAX_COUNT):
        return "a count is out of range"
    if record.zone is not None and record.zone not in _time_zones():
        return "its time zone is unknown"
    if len(values) + len(items) > _MAX_VALUES or any(len(said) > MAX_MENTIONS_PER_SLOT for said in mentions):
        return "it holds too many values"
    if any(len(value.items) > MAX_LIST_ITEMS for value in values) or any(item.items for item in items):
        return "a list is too long, or holds a list"
    if not all(0 <= value.confidence <= 1 for value in values + items):
        return "a confidence is out of range"
    if len(record.history) > _MAX_PASSAGES:
        return "its history is too long"
    # One window, cut inside a word, can come to two when it is measured again.
    if len(record.assistant) > _MAX_PASSAGES or len(tracker.predictor.windows(record.assistant, "assistant")) > 2:
        return "the assistant's last words are too long"
    return None
