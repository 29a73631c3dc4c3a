"""Ties a MultiWOZ dialogue's states to its text, as far as they can be trusted."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from slotwise.dialogue import DONTCARE, Frame, Mark, Turn, plain
from slotwise.formats.public.multiwoz_spans import find, is_cued, overlaps
from slotwise.schema import Schema, Slot

State = Mapping[tuple[str, str], str]
"""The corpus's values, by service and slot."""

_INDIFFERENCE = re.compile(
    r"matter|care|prefer|\bany|whatever|whichever|either|particular|picky|\bmind\b|important|surprise|concern", re.I
)
_BACK_REFERENCE = re.compile(r"\b(same|that (day|area)|near\w*|close|group|party|us|everyone|as well|too)\b", re.I)
_PLACES = ("name", "departure", "destination")


class _UnsoundError(Exception):
    """The labels are wrong from this message on."""

    def __init__(self, message: int) -> None:
        self.message = message


def grounded_turns(schema: Schema, texts: Sequence[str], states: Sequence[State]) -> tuple[Turn, ...]:
    """`texts` alternate from the user's first; `states` has the state after each of the user's."""
    grounder = _Grounder(schema)
    for number, state in enumerate(states):
        try:
            grounder.add(texts[2 * number - 1] if number else None, texts[2 * number], state)
        except _UnsoundError as error:
            del grounder.turns[max(error.message - 1, 0) :]
            break
    turns = grounder.turns
    # Longest first, so that "cambridge" is not marked inside "cambridge belfry".
    values = sorted({item for state in states for item in state.items()}, key=lambda item: (-len(item[1]), item))
    for number in range(1, len(turns), 2):
        topics = {frame.service for turn in (turns[number - 1], turns[number + 1]) for frame in turn.frames}
        mentions = (_mentions(schema, service, turns[number].text, values) for service in sorted(topics))
        turns[number] = replace(turns[number], frames=tuple(frame for frame in mentions if frame.marks))
    return tuple(turns)


def _mentions(schema: Schema, service: str, text: str, values: Sequence[tuple[tuple[str, str], str]]) -> Frame:
    found: list[Mark] = []
    for (owner, name), value in values:
        # "Do you need parking?" mentions neither answer.
        if owner == service and value != DONTCARE and (slot := schema.service(owner).slot(name)).type != "boolean":
            found += find(slot, value, text)
    marks: list[Mark] = []
    for mark in sorted(found, key=lambda mark: (mark.start - mark.end, not is_cued(mark, text))):
        if not overlaps(mark, marks):
            marks.append(mark)
    return Frame(service, tuple(sorted(marks, key=lambda mark: mark.start)))


class _Grounder:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.turns: list[Turn] = []
        self.state: State = {}
        self.labels: dict[tuple[str, str], tuple[str, ...]] = {}
        self.current = ""

    def add(self, assistant: str | None, text: str, state: State) -> None:
        if assistant is not None:
            self.turns.append(Turn("assistant", assistant))
        if self.state.keys() - state.keys():  # a value that vanishes is nearly always a slip
            raise _UnsoundError(len(self.turns))
        changes = [(key, value) for key, value in state.items() if self.state.get(key) != value]
        marks: dict[str, list[Mark]] = {service: [] for (service, _), _ in changes}
        for (service, name), value in sorted(changes, key=lambda change: -len(change[1])):
            slot = self.schema.service(service).slot(name)
            if slot.choices and value not in (*slot.labels, DONTCARE):
                raise _UnsoundError(len(self.turns))
            if value != DONTCARE and (found := find(slot, value, text, marks[service], loosely=True)):
                if value not in self.state.values():  # the user may be repeating what the last label missed
                    self._refuse_late(slot, value, since=len(self.turns) - 2)
                marks[service].append(found[0])
                self.labels[service, name] = _spellings(slot, text[found[0].start : found[0].end], value)
            else:
                self.labels[service, name] = self._implied(service, slot, value, text)
        self.state = state
        frames = [self._frame(service, found) for service, found in marks.items()]
        if not frames:
            frames = [replace(self._frame(self.current, []), assumed=True)] if self.current else []
        self.current = frames[-1].service if frames else ""
        self.turns.append(Turn("user", text, tuple(frames)))
        if frames:  # an opening that sets nothing belongs to the first service that follows
            opening = (Frame(self.current, assumed=True),)
            self.turns = [replace(t, frames=opening) if t.role == "user" and not t.frames else t for t in self.turns]

    def _frame(self, service: str, marks: list[Mark]) -> Frame:
        state = {name: labels for (owner, name), labels in self.labels.items() if owner == service}
        return Frame(service, tuple(sorted(marks, key=lambda mark: mark.start)), state)

    def _refuse_late(self, slot: Slot, value: str, since: int) -> None:
        """A late label makes the turn that said the value wrong too."""
        for number in range(max(since, 0), len(self.turns), 2):
            earlier = self.turns[number]
            if find(slot, value, earlier.text, [mark for frame in earlier.frames for mark in frame.marks]):
                raise _UnsoundError(number)

    def _implied(self, service: str, slot: Slot, value: str, text: str) -> tuple[str, ...]:
        """The labels of a new value that the user's message does not word."""
        now = len(self.turns)
        if value == DONTCARE:
            if not _INDIFFERENCE.search(text):
                raise _UnsoundError(now)
            return (DONTCARE,)
        for (owner, name), held in self.state.items():
            if held == value and owner != service and _carries(name, slot, text):
                return self.labels[owner, name]
        self._refuse_late(slot, value, since=0)
        # Only a name is still taken up after the talk has moved on.
        for offer in self.turns[::-2][: None if slot.name in _PLACES else 1]:
            if found := find(slot, value, offer.text, loosely=slot.name in _PLACES):
                return _spellings(slot, offer.text[found[0].start : found[0].end], value)
        raise _UnsoundError(now)


def _carries(source: str, slot: Slot, text: str) -> bool:
    """Whether the slot may have taken over the value of another service's slot."""
    if slot.name in _PLACES or slot.type == "time":
        return source in ("name", "time")
    return source == slot.name and bool(_BACK_REFERENCE.search(text))


def _spellings(slot: Slot, words: str, value: str) -> tuple[str, ...]:
    if slot.choices:
        return (value,)
    return (words,) if plain(words) == plain(value) else (words, value)
