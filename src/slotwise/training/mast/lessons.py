"""A labelled turn as something to learn from. The previous state is the labelled one: teacher forcing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from slotwise.dialogue import DONTCARE, Corpus, Dialogue, Turn
from slotwise.errors import InputError
from slotwise.features.mast.inputs import ANY, ASSISTANT_PIECES, NONE, VALUE, Input, InputWriter, Stretch
from slotwise.features.mast.ontology import Ontology, labelled_values, wording
from slotwise.features.vocabulary import Arrays
from slotwise.features.windows import windows
from slotwise.state import Passage

State = dict[int, str]
"""Wordings by slot number."""


@dataclass(frozen=True, slots=True)
class Lesson:
    before: State
    after: State
    exchange: list[int]
    marked: dict[int, Stretch]
    """By slot number, where the exchange words a new value."""


class Place(NamedTuple):
    dialogue: Dialogue
    turn: int


class Lessons:
    def __init__(self, ontology: Ontology, writer: InputWriter, corpora: Sequence[Corpus]) -> None:
        self.ontology, self.writer = ontology, writer
        self.places = [
            Place(dialogue, number)
            for corpus in corpora
            for dialogue in corpus.dialogues
            for number, turn in enumerate(dialogue.turns)
            if turn.role == "user"
        ]
        if not self.places:
            raise InputError("the data has no user turns")
        self.slots = {
            ontology.numbers[service.name, slot.name]: slot
            for corpus in corpora
            for service in corpus.schema.services
            for slot in service.slots
        }
        for corpus in corpora:
            for key, values in labelled_values(corpus).items():
                if new := set(map(wording, values)) - ontology.cells[ontology.numbers[key]].keys():
                    raise InputError(
                        f"{corpus.name}: the model's memory for {'.'.join(key)} lacks {min(new)!r}; train a new model"
                    )

    def lesson(self, place: Place) -> Lesson:
        turns = place.dialogue.turns[: place.turn + 1]
        first = next((number + 1 for number in reversed(range(place.turn)) if turns[number].role == "user"), 0)
        before, after = self._state(turns[:first]), self._state(turns)
        said = [Passage(n, 0, turns[n].text) for n in range(first, place.turn) if turns[n].role == "assistant"]
        assistant = windows(said, self.writer.vocabulary, ASSISTANT_PIECES)[-1]
        exchange: list[int] = []
        marked: dict[int, Stretch] = {}
        for passage in (*assistant, Passage(place.turn, 0, turns[-1].text)):
            if passage.message == place.turn:
                exchange += self.writer.change_of_speaker
            encoding = self.writer.vocabulary.encode(passage.text)
            for slot, start, end in self._marks(turns[passage.message], passage.offset):
                pieces = [n for n, (a, b) in enumerate(encoding.offsets, len(exchange)) if a < end and b > start]
                if pieces and after.get(slot, DONTCARE) not in (DONTCARE, before.get(slot)):
                    marked[slot] = pieces[0], pieces[-1] + 1
            exchange += encoding.ids
        return Lesson(before, after, exchange, marked)

    def _marks(self, turn: Turn, offset: int) -> Iterator[tuple[int, int, int]]:
        for frame in turn.frames:
            for mark in frame.marks:
                if not self.slots[slot := self.ontology.numbers[frame.service, mark.slot]].is_list:
                    yield slot, mark.start - offset, mark.end - offset

    def _state(self, turns: Sequence[Turn]) -> State:
        latest = {frame.service: frame.state for turn in turns if turn.role == "user" for frame in turn.frames}
        filled = (
            (self.ontology.numbers[service, slot], labels)
            for service, state in latest.items()
            for slot, labels in state.items()
            if labels
        )
        return {slot: wording(labels if self.slots[slot].is_list else labels[:1]) for slot, labels in filled}

    def arrays(self, lesson: Lesson) -> Arrays:
        """`ids` is [pieces]. `labels` is [slots, 4]: the gate's class, the cell, and the stretch to attend to."""
        written = self.writer.write(lesson.before, lesson.exchange)
        labels = np.full((len(self.ontology.slots), 4), (NONE, 0, 0, 1))  # an empty slot attends to [CLS]
        for slot, value in lesson.after.items():
            answer = (ANY, 0) if value == DONTCARE else (VALUE, self.ontology.cells[slot][value])
            labels[slot] = *answer, *self._source(slot, lesson, written)
        bounds = np.array([written.exchange_start, len(written.ids)])
        return {"ids": np.array(written.ids), "bounds": bounds, "labels": labels}

    def _source(self, slot: int, lesson: Lesson, written: Input) -> Stretch:
        """Where a filled slot's value stands, as closely as the labels tell."""
        value, start, slots = lesson.after[slot], written.exchange_start, self.ontology.slots
        if lesson.before.get(slot) == value:
            return written.held[slot]
        if slot in lesson.marked:
            return start + lesson.marked[slot][0], start + lesson.marked[slot][1]
        for other, held in lesson.before.items():
            if held == value != DONTCARE and slots[other].service != slots[slot].service:
                return written.held[other]
        return 1 if self.slots[slot].is_list else start, len(written.ids)
