"""What the hybrid network should make of one labelled turn."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from slotwise.dialogue import DONTCARE, Frame, Turn, plain
from slotwise.features.hybrid import decode
from slotwise.features.hybrid.exchange import MAX_SPAN_WORDS
from slotwise.features.hybrid.service import read_choices
from slotwise.features.hybrid.turn import TurnView
from slotwise.features.vocabulary import Arrays
from slotwise.models.hybrid.loss import IGNORED


class Targets:
    """The last of `turns` is the one to learn from. Routes are numbered by the right outcome they lead to."""

    def __init__(self, view: TurnView, turns: Sequence[Turn]) -> None:
        self.view, self.turns = view, turns
        self.service = view.text.service
        self.frame = turns[-1].frame(self.service.name)
        slots = len(self.service.slots)
        self.operations = np.zeros((slots, decode.OPERATIONS), np.int8)
        self.choices = np.zeros((slots, len(view.text.choice_slots)), np.int8)
        self.entries = np.zeros((slots, max(len(view.entries), 1)), np.int8)
        self.spans = np.zeros((slots, view.exchange.span_words.shape[1]), np.int8)

    def arrays(self) -> Arrays:
        frame, slots = self.frame, self.service.slots
        judged = [frame is not None and self._route(index, frame) for index in range(len(slots))]
        return {
            "operations": self.operations,
            "choice_routes": self.choices,
            "entry_routes": self.entries,
            "span_routes": self.spans,
            "spans": self.view.exchange.span_pieces,
            "present": np.ones(len(self.view.exchange.ids), bool),
            "is_slot": np.ones(len(slots), np.float32),
            "judged": np.array(judged),
            "is_list": np.array([slot.is_list for slot in slots]),
            "requested": np.array([frame is not None and slot.name in frame.requested for slot in slots], np.float32),
            "intent": np.array(self._intent()),
            "relevant": np.array(frame is not None, np.float32),
            "relevance_known": np.array(not any(frame.assumed for frame in self.turns[-1].frames), np.float32),
            **self._tags(),
        }

    def _intent(self) -> int:
        """The number of its segment, or 0 for none."""
        names, first = [intent.name for intent in self.service.intents], 1 + len(self.service.slots)
        if self.frame is None or not names:
            return IGNORED
        if self.frame.intent:
            return first + names.index(self.frame.intent)
        if len(names) == 1:  # see `replay`
            return first if self.frame.state else IGNORED
        return 0

    def _tags(self) -> Arrays:
        exchange = self.view.exchange
        tags, wordings = np.zeros(len(exchange.ids), np.int64), np.full(len(exchange.ids), -1)
        begins = np.zeros(len(exchange.ids), np.float32)
        for passage in exchange.passages:
            turn = self.turns[passage.message]
            frame = turn.frame(self.service.name) or Frame("")
            for mark in frame.marks:
                words = [exchange.words[n] for n in exchange.words_within(passage.message, mark.start, mark.end)]
                if words and mark.slot in self.service.positions and not mark.removes:
                    slot, pieces = self.service.positions[mark.slot], slice(words[0].first, words[-1].last + 1)
                    tags[pieces], begins[pieces.start] = 1 + slot, 1
                    wordings[pieces] = self.view.text.choice_numbers.get((slot, mark.choice or ""), -1)
        if self.frame is None:
            tags[exchange.user_start :] = IGNORED  # relevance alone decides between services
        return {"tags": tags, "begins": begins, "wordings": wordings}

    def _route(self, index: int, frame: Frame) -> bool:
        """Mark a slot's right routes, and tell whether there are any."""
        slot = self.service.slots[index]
        wanted, held = frame.state.get(slot.name, ()), self.view.state.values.get(slot.name)
        if not slot.from_text:
            return False
        if DONTCARE in wanted:
            self.operations[
                index,
                [decode.DONTCARE, decode.KEEP] if held and held.dontcare and not slot.is_list else decode.DONTCARE,
            ] = 1
        elif not wanted:
            self.operations[index, decode.CLEAR if held else decode.KEEP] = 1
            if held and slot.is_list:
                self._route_items(index, frame, ())
        elif slot.is_list:
            self._route_items(index, frame, wanted)
        else:
            spellings = set(map(plain, wanted))
            self.operations[index, decode.KEEP] = bool(held and not held.dontcare and plain(held.label) in spellings)
            for label in wanted:
                self._route_to(index, frame, label, 1)
        routes = (self.operations, self.choices, self.entries, self.spans)
        return slot.is_list or any(route[index].any() for route in routes)

    def _route_items(self, index: int, frame: Frame, wanted: Sequence[str]) -> None:
        """Each item added and each item dropped is an outcome. Naming a kept item again is neither right nor wrong."""
        held = {plain(entry.value.label): n for n, entry in enumerate(self.view.entries) if self.view.is_item(index, n)}
        outcome = 0
        for label in wanted:
            outcome += plain(label) not in held
            self._route_to(index, frame, label, -1 if plain(label) in held else outcome)
        for label, entry in held.items():
            if label not in map(plain, wanted):
                outcome += 1
                self.entries[index, entry] = outcome if wanted else 1

    def _route_to(self, index: int, frame: Frame, label: str, outcome: int) -> None:
        view, slot = self.view, self.service.slots[index]
        for entry in range(len(view.entries)):
            taken = view.entry_label(index, entry)
            if taken is not None and plain(taken) == plain(label) and not view.is_item(index, entry):
                self.entries[index, entry] = outcome
        if read_choices(slot):
            if (index, label) in view.text.choice_numbers:
                self.choices[index, view.text.choice_numbers[index, label]] = outcome
            return
        exchange, message = view.exchange, len(self.turns) - 1
        said = [m for m in frame.marks if m.slot == slot.name and not m.removes]
        marked = [m for m in said if plain(m.choice or self.turns[-1].text[m.start : m.end]) == plain(label)]
        found = [list(exchange.words_within(message, mark.start, mark.end)) for mark in marked]
        for words in found or self._occurrences(label):
            if words:
                self.spans[index, (exchange.span_words[0] == words[0]) & (exchange.span_words[1] == words[-1])] = (
                    outcome
                )

    @cached_property
    def _word_starts(self) -> dict[str, list[int]]:
        starts = defaultdict(list)
        for number, text in enumerate(self.view.exchange.texts):
            starts[text[:1].lower()].append(number)
        return starts

    def _occurrences(self, label: str) -> list[list[int]]:
        texts, wanted, found = self.view.exchange.texts, "".join(label.lower().split()), []
        for first in self._word_starts.get(wanted[:1], ()):
            joined = ""
            for last in range(first, min(first + MAX_SPAN_WORDS, len(texts))):
                joined += texts[last].lower()
                if joined == wanted:
                    found.append([first, last])
                if not wanted.startswith(joined):
                    break
        return found
