"""What a faultless tracker would hold just before a labelled turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from slotwise.dialogue import DONTCARE, Frame, Turn, plain
from slotwise.features.hybrid.memory import MAX_MENTIONS_PER_SLOT
from slotwise.schema import Service, Slot
from slotwise.state import Passage, ServiceState, Value


@dataclass
class Moment:
    states: dict[str, ServiceState] = field(default_factory=dict)
    turn: int = 0
    assistant: list[Passage] = field(default_factory=list)
    answered: bool = False


def replay(turns: Sequence[Turn], service_named: Callable[[str], Service]) -> Moment:
    """The moment after `turns`. Slots that `service_named` does not know are left out."""
    moment = Moment()
    for number, turn in enumerate(turns):
        if turn.role == "assistant":
            moment.assistant = [*([] if moment.answered else moment.assistant), Passage(number, 0, turn.text)]
            moment.answered = False
            continue
        for offer in (turns[passage.message] for passage in moment.assistant if not moment.answered):
            for frame in offer.frames:
                _note_mentions(moment, service_named(frame.service), frame, offer.text)
        for frame in turn.frames:
            _settle(moment, service_named(frame.service), frame, turn.text)
        moment.turn += 1
        moment.answered = bool(moment.assistant)
    return moment


def _value(slot: Slot, label: str, text: str | None, turn: int) -> Value:
    if label == DONTCARE:
        return Value(source="dontcare", turn=turn)
    if slot.choices:
        return Value(value=label, text=text, source="choice", turn=turn)
    return Value(value=label, text=label, turn=turn)


def _note_mentions(moment: Moment, service: Service, frame: Frame, text: str) -> None:
    found: dict[str, dict[str, Value]] = {}
    for mark in sorted(frame.marks, key=lambda mark: mark.start):
        if mark.slot in service.positions:
            words = text[mark.start : mark.end]
            value = _value(service.slot(mark.slot), mark.choice or words, words, moment.turn)
            found.setdefault(mark.slot, {}).setdefault(value.label, value)
    state = moment.states.get(service.name, ServiceState())
    mentions = {slot: tuple(values.values())[:MAX_MENTIONS_PER_SLOT] for slot, values in found.items()}
    moment.states[service.name] = replace(state, mentions={**state.mentions, **mentions})


def _settle(moment: Moment, service: Service, frame: Frame, text: str) -> None:
    state = moment.states.get(service.name, ServiceState())
    said = {
        (mark.slot, mark.choice or text[mark.start : mark.end]): text[mark.start : mark.end] for mark in frame.marks
    }
    values = {}
    for name, labels in frame.state.items():
        if name not in service.positions:
            continue
        slot, held = service.slot(name), state.values.get(name)
        if slot.is_list and DONTCARE not in labels:
            kept = {item.label: item for item in held.items} if held else {}
            items = tuple(
                kept.get(label) or _value(slot, label, said.get((name, label)), moment.turn) for label in labels
            )
            values[name] = Value(source="list", items=items, turn=max(item.turn for item in items))
        elif held and (DONTCARE if held.dontcare else plain(held.label)) in map(plain, labels):
            values[name] = held
        else:
            label = next((label for label in labels if (name, label) in said), labels[0])
            values[name] = _value(slot, label, said.get((name, label)), moment.turn)
    # Marked-up conversations seldom name an intent; a service's only one is active from its first value on.
    intent = frame.intent or (service.intents[0].name if len(service.intents) == 1 and values else None)
    moment.states[service.name] = replace(state, values=values, intent=intent, last_turn=moment.turn)
