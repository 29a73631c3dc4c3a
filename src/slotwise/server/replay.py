"""A whole conversation tracked again with a person's corrections, which is what the playground shows."""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.dialogue import Message
from slotwise.errors import InputError, located
from slotwise.formats.markup_writer import Moment, find_words, is_markable
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.settle import Settler
from slotwise.schema import Service, Slot
from slotwise.server.bodies import Correction
from slotwise.server.limits import MAX_CORRECTION_CHARACTERS, MAX_EDITS
from slotwise.server.refusals import refuse_excess
from slotwise.server.turns import expectation, service_of
from slotwise.state import Reading, ServiceState, Value


def replay(
    chat: Conversation, messages: Sequence[Message], corrections: Sequence[Correction], settler: Settler
) -> list[Moment]:
    """`settler` gives corrected words their typed values."""
    # Each value is searched for in every message, and settled again after each.
    words = [value for correction in corrections for value in correction.values]
    refuse_excess("values in the corrections", len(words), MAX_EDITS)
    refuse_excess("characters in a corrected value", max(map(len, words), default=0), MAX_CORRECTION_CHARACTERS)
    fixes = []
    for number, correction in enumerate(corrections):
        with located(f"corrections.{number}"):
            service = service_of(chat, correction.service)
            fixes.append((correction, service, _corrected(service.slot(correction.slot), correction, messages)))
    moments = []
    for number, message in enumerate(messages):
        chat.add([message])
        for correction, service, value in fixes if message.role == "user" else ():
            if correction.message <= number <= max(correction.message, correction.through):
                _impose(chat, service, correction, value, settler)
        moments.append(Moment(message, chat.record.states))
    return moments


def _corrected(slot: Slot, correction: Correction, messages: Sequence[Message]) -> Value | None:
    said = messages[: correction.message + 1]
    if correction.message >= len(messages) or said[-1].role != "user" or not said[-1].text.strip():
        raise InputError(f"message {correction.message} is not one in which the user speaks")
    if correction.dontcare:
        if correction.values:
            raise InputError('give "values" or "dontcare", not both')
        return Value(source="dontcare")
    if len(correction.values) > 1 and not slot.is_list:
        raise InputError(f"slot {slot.name!r} takes one value")
    items = tuple(_evidence(slot, words, said) for words in correction.values)
    return None if not items else Value(source="list", items=items) if slot.is_list else items[0]


def _evidence(slot: Slot, words: str, said: Sequence[Message]) -> Value:
    is_choice, found = words in slot.labels, Value()
    # A choice may be only implied, and the same word long before is no evidence for it.
    for number, message in reversed(list(enumerate(said))[-2 if is_choice else 0 :]):
        if span := find_words(message.text, words.strip()):
            text = message.text[slice(*span)]
            found = Value(value=text, text=text, message=number, span=span)
            break
    if is_choice:
        return replace(found, value=slot.labels[words], source="choice")
    if found.text is None:
        raise InputError(f"nobody has said those words by message {len(said) - 1}; spell them as a message does")
    return found


def _impose(
    chat: Conversation, service: Service, correction: Correction, value: Value | None, settler: Settler
) -> None:
    name, slot = correction.slot, service.slot(correction.slot)
    record = replace(chat.record, turn=chat.record.turn - 1)
    old = record.states.get(service.name, ServiceState())
    # What it held goes first, since the same words said again would keep their old confidence.
    bare = replace(old, values={other: held for other, held in old.values.items() if other != name})
    change = value and replace(value, turn=record.turn)
    reading = Reading(relevance=1, changes={name: change}, mentions={}, intent=old.intent, requested=())
    new = settler.settle(service, bare, reading, record)
    if name in new.values and not all(is_markable(slot, item) for item in new.values[name].items or [new.values[name]]):
        raise InputError(f"slot {name!r}: expected {expectation(slot)}")
    if value is None or record.messages - 1 > correction.message:
        new = replace(new, last_turn=old.last_turn)
    chat.record = replace(chat.record, states={**record.states, service.name: new})
