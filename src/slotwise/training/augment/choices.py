"""Longer and shorter lists of choices than a corpus has."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from slotwise.dialogue import DONTCARE, Turn
from slotwise.features.hybrid.service import MAX_READ_CHOICES
from slotwise.schema import Service, Slot

Talks = list[tuple[Turn, ...]]

_LISTABLE_KINDS = ("", "city", "country", "company")
_MAX_CHOICE_CHARACTERS = 24


def with_a_choice_dropped(service: Service, talks: Talks, random: Random) -> tuple[Service, Talks]:
    """A user who asks for what is not on offer must not get the nearest thing that is."""
    slots = [slot for slot in service.slots if len(slot.choices) > 2]
    if not slots:
        return service, talks
    slot = random.choice(slots)
    dropped = random.choice(slot.choices)
    narrowed = replace(slot, choices=tuple(choice for choice in slot.choices if choice != dropped))
    return _relabelled(service, narrowed, talks, lambda label: None if label == str(dropped) else label)


def with_text_as_choices(
    service: Service, talks: Talks, examples: Callable[[Slot], Sequence[str]], random: Random
) -> tuple[Service, Talks]:
    """A free-text slot turned into a long list of choices: the values in these talks, and others like them."""
    slots = [
        s for s in service.slots if s.type == "text" and s.kind in _LISTABLE_KINDS and s.examples and not s.choices
    ]
    if not slots:
        return service, talks
    slot = random.choice(slots)
    said = set()
    for turn in (turn for turns in talks for turn in turns):
        if frame := turn.frame(service.name):
            said |= {turn.text[mark.start : mark.end].lower() for mark in frame.marks if mark.slot == slot.name}
            said |= {label.lower() for label in frame.state.get(slot.name, ())}
    pool = examples(slot)
    choices = sorted((said | {text.lower() for text in random.sample(pool, min(len(pool), 24))}) - {DONTCARE})
    if len(choices) > MAX_READ_CHOICES or max(map(len, choices)) > _MAX_CHOICE_CHARACTERS:
        return service, talks
    return _relabelled(service, replace(slot, choices=tuple(choices)), talks, str.lower)


def _relabelled(
    service: Service, slot: Slot, talks: Talks, relabel: Callable[[str], str | None]
) -> tuple[Service, Talks]:
    """Put `slot` in its namesake's place, and pass its labels through `relabel`, whose None drops one."""

    def changed(turn: Turn) -> Turn:
        if not (frame := turn.frame(service.name)):
            return turn
        marks = [mark for mark in frame.marks if mark.slot != slot.name]
        for mark in frame.marks:
            if mark.slot == slot.name and (choice := relabel(mark.choice or turn.text[mark.start : mark.end])):
                marks.append(mark._replace(choice=choice))
        labels = tuple(filter(None, map(relabel, frame.state.get(slot.name, ()))))
        state = {name: kept for name, kept in {**frame.state, slot.name: labels}.items() if kept}
        new = replace(frame, marks=tuple(marks), state=state)
        return replace(turn, frames=tuple(new if other is frame else other for other in turn.frames))

    slots = tuple(slot if other.name == slot.name else other for other in service.slots)
    return replace(service, slots=slots), [tuple(map(changed, turns)) for turns in talks]
