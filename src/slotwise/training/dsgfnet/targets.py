"""A labelled dialogue as DSGFNet's examples: where each slot should point, and how the slots are related."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from slotwise.dialogue import DONTCARE, Corpus, Dialogue, Mark, plain
from slotwise.evaluation.compare import final_labels
from slotwise.features.dsgfnet.context import Context, Utterance, window_size
from slotwise.features.dsgfnet.decode import named_choice
from slotwise.features.dsgfnet.graph import ANY, EMPTY, SchemaGraph
from slotwise.features.dsgfnet.relations import Held, Rules, SlotKey, held_values
from slotwise.features.vocabulary import Arrays, Vocabulary
from slotwise.features.windows import windows
from slotwise.formats.public.multiwoz_spans import find
from slotwise.schema import Slot
from slotwise.state import Passage

MIN_WORDING_COUNT = 2
MIN_VALUE_COUNT = 5
_KIND_OF_PLACE = re.compile(r" (?:restaurant|guest house|hotel|pizzeria)$")


def choice_wordings(dialogues: Iterable[Dialogue]) -> dict[str, str]:
    """The choice that some words most often stand for, such as "2" for "two"."""
    counts = Counter(
        (turn.text[mark.start : mark.end], mark.choice)
        for dialogue in dialogues
        for turn in dialogue.turns
        for frame in turn.frames
        for mark in frame.marks
        if mark.choice
    )
    rarest_first = reversed(counts.most_common())
    return {plain(words): choice for (words, choice), count in rarest_first if count >= MIN_WORDING_COUNT}


def usual_values(corpora: Iterable[Corpus]) -> dict[str, dict[str, list[str]]]:
    """By service and slot, the ontology less its rare values, most of which are slips of the labellers."""
    usual: dict[str, dict[str, list[str]]] = {}
    for corpus in (corpus for corpus in corpora if corpus.ontology):
        states = (state for dialogue in corpus.dialogues for state in final_labels(dialogue).values())
        counts = Counter(spellings[0] for state in states for spellings in state.values())
        for (service, slot), values in corpus.ontology.items():
            if not corpus.schema.service(service).slot(slot).choices:
                usual.setdefault(service, {})[slot] = [value for value in values if counts[value] >= MIN_VALUE_COUNT]
    return usual


class Place(NamedTuple):
    utterance: int
    first: int
    last: int


class Examples:
    """One dialogue's, by the number of the user turn."""

    def __init__(
        self, dialogue: Dialogue, graph: SchemaGraph, vocabulary: Vocabulary, config: Mapping[str, Any], *, woz: bool
    ) -> None:
        """`woz` says that the values are in MultiWOZ's spelling, which is not the text's."""
        self.turns, self.graph, self.vocabulary, self.woz = dialogue.turns, graph, vocabulary, woz
        self.design, self.wordings, self.rules = config["design"], config["wordings"], Rules(config)
        self.states = list(held_values(dialogue))
        self.utterances: list[Utterance] = []
        self._ends = [0]  # by turn, the number of utterances before it
        self._places: dict[tuple[SlotKey, int], Place | None] = {}

    def __getitem__(self, number: int) -> Arrays:
        index, values = self.states[number]
        self._read_up_to(index)
        heard = self._ends[index + 1]
        context = Context(reversed(self.utterances[:heard]), self.vocabulary, self.design["context_pieces"])
        oldest, positions = heard - len(context.utterances), self.graph.positions
        span, candidate = np.zeros((len(positions), 2), np.int64), np.full(len(positions), EMPTY)
        for key, held in values.items():
            if key not in positions:
                continue
            row = positions[key]
            slot, label = self.graph.slots[row][1], held.spellings[0]
            place = None if label == DONTCARE else self._place(key, slot, held)
            if place and place.utterance >= oldest:
                start = context.starts[heard - 1 - place.utterance]
                span[row], candidate[row] = (start + place.first, start + place.last), -1
            if self._ends[held.since + 1] > oldest and (label == DONTCARE or label in slot.labels):
                candidate[row] = ANY if label == DONTCARE else self.graph.candidates[label]
        relations = np.zeros((len(positions), len(positions)), np.int8)
        for first, second, relation in self.rules.edges(values, index):
            if first in positions and second in positions:
                i, j = positions[first], positions[second]
                relations[i, j] = relations[j, i] = 1 + self.rules.relations.index(relation)
        targets = {"span": span, "candidate": candidate, "relations": relations}
        return context.arrays(self.design["fusion_turns"]) | targets

    def _read_up_to(self, last: int) -> None:
        for index in range(len(self._ends) - 1, last + 1):
            turn, size = self.turns[index], window_size(self.design)
            parts = [Utterance(turn.role == "user", Passage(index, 0, turn.text), self.vocabulary)]
            if len(parts[0].ids) - 1 > size:
                cut = windows([parts[0].passage], self.vocabulary, size)
                parts = [Utterance(turn.role == "user", passage, self.vocabulary) for (passage,) in cut]
            self.utterances += parts if turn.role != "other" else ()
            self._ends.append(len(self.utterances))

    def _place(self, key: SlotKey, slot: Slot, held: Held) -> Place | None:
        if (key, held.since) not in self._places:
            self._places[key, held.since] = next(self._places_of(key[0], slot, held), None)
        return self._places[key, held.since]

    def _places_of(self, service: str, slot: Slot, held: Held) -> Iterator[Place]:
        for index, mark in self._mentions(service, slot, held):
            words = self.turns[index].text[mark.start : mark.end]
            if slot.choices and named_choice(slot, words, self.wordings) != held.spellings[0]:
                continue
            for number in range(self._ends[index], self._ends[index + 1]):
                offset = self.utterances[number].passage.offset
                if pieces := self.utterances[number].pieces_at(mark.start - offset, mark.end - offset):
                    yield Place(number, *pieces)

    def _mentions(self, service: str, slot: Slot, held: Held) -> Iterator[tuple[int, Mark]]:
        """Where the value had been said when it was taken: as this slot's, as another's, or unmarked; latest first."""
        earlier, others = range(held.since, -1, -1), []
        for index in earlier:
            turn = self.turns[index]
            for frame in turn.frames:
                for mark in frame.marks:
                    is_own = (frame.service, mark.slot) == (service, slot.name)
                    is_same = plain(mark.choice or turn.text[mark.start : mark.end]) in held.plain
                    if is_own and not mark.removes and (is_same or (self.woz and index >= held.since - 1)):
                        yield index, mark
                    elif is_same and (frame.service != service or not slot.choices):
                        others.append((index, mark))
        yield from others
        shortened = [_KIND_OF_PLACE.sub("", spelling) for spelling in held.spellings if self.woz]
        for spelling in dict.fromkeys([*held.spellings, *shortened]) if self.woz or not slot.choices else ():
            for index in earlier:
                yield from ((index, mark) for mark in find(slot, spelling, self.turns[index].text))
