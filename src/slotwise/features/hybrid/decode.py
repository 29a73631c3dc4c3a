"""From the network's scores for one exchange to a `Reading`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from slotwise.dialogue import plain
from slotwise.features.hybrid.memory import MAX_MENTIONS_PER_SLOT
from slotwise.features.hybrid.service import read_choices
from slotwise.features.hybrid.turn import TurnView
from slotwise.features.vocabulary import BLOCKED, Arrays, Floats
from slotwise.state import Reading, Value

KEEP, DONTCARE, CLEAR = range(3)
OPERATIONS = 3

_ROUTES_CONSIDERED = 12
_SURE_ENOUGH_TO_SHARE = 0.9
_CORRECTION_ODDS = 2.0
"""Filled slots mostly keep their values, so the model is slow to correct one. Words tagged for it tip the scale."""


class _Outcome(NamedTuple):
    probability: float
    route: int
    """The likeliest route to it."""


class _Run(NamedTuple):
    """Consecutive words that are tagged with one slot."""

    slot: int
    first: int
    last: int


def sigmoid(score: float) -> float:
    return float(0.5 + 0.5 * np.tanh(score / 2))


class Decoder:
    def __init__(self, view: TurnView, scores: Arrays) -> None:
        """`scores` is the output of `HybridNetwork.read_turn` for one example."""
        self.view, self.scores = view, scores
        self.exchange, self.service = view.exchange, view.text.service
        self.first_entry = OPERATIONS + len(view.text.choice_slots)
        self.first_span = self.first_entry + scores["entries"].shape[1]
        self.removals: dict[str, float] = {}

    def reading(self) -> Reading:
        intent = int(self.scores["intents"].argmax())
        return Reading(
            relevance=sigmoid(float(self.scores["relevance"])),
            changes=self._changes(),
            removals=self.removals,
            mentions=self._mentions(),
            intent=self.service.intents[intent - 1 - len(self.service.slots)].name if intent else None,
            requested=tuple(self.service.slots[slot].name for slot in (self.scores["requested"] > 0).nonzero()[0]),
        )

    def _routes(self) -> Floats:
        """[slots, routes], laid out as in training: operations, choices, memory entries, spans."""
        scores, owners = self.scores, self.view.text.choice_slots.T
        first, last = self.exchange.span_pieces
        spans = scores["starts"][:, first] + scores["ends"][:, last] + owners.max(1, keepdims=True) * BLOCKED
        return np.concatenate(
            [scores["operations"], scores["choices"] + (1 - owners) * BLOCKED, scores["entries"], spans], 1
        )

    def _changes(self) -> dict[str, Value | None]:
        routes = self._routes()
        # Not for a list, where a weaker keep would also drop the items that it has.
        filled = [slot.name in self.view.state.values and not slot.is_list for slot in self.service.slots]
        routes[:, KEEP] -= (
            _CORRECTION_ODDS * np.exp(self.scores["tags"][1:, self.exchange.user_start :].max(1)) * filled
        )
        weights = np.exp(np.maximum(routes - routes.max(1, keepdims=True), -60))
        probabilities = weights / weights.sum(1, keepdims=True)
        changes: dict[str, Value | None] = {}
        claimed: list[int] = []  # the routes that surer slots took
        for index in np.argsort(-probabilities[:, 1:].max(1), kind="stable").tolist():
            slot = self.service.slots[index]
            if not slot.from_text or probabilities[index, KEEP] > 0.5:
                continue
            held = self.view.state.values.get(slot.name)
            if slot.is_list:
                value = self._new_list(index, routes[index] - routes[index, KEEP], held)
            else:
                value = self._new_value(index, probabilities[index], held, claimed)
            if value is not held:
                changes[slot.name] = value
                chances = probabilities[index]
                best = chances[1:].max()  # a list's routes compete only with keep
                self.removals[slot.name] = float(best / (best + chances[KEEP]) if slot.is_list else chances[CLEAR])
        return dict(self._restated()) | changes

    def _restated(self) -> Iterator[tuple[str, Value]]:
        """The same words said again, where they may mean something else by now, as "tomorrow" does."""
        message, offset, said = self.exchange.passages[-1]
        for slot in self.service.slots:
            held = self.view.state.values.get(slot.name)
            if held and held.source == "span" and held.text and slot.type in ("date", "time", "datetime"):
                start = said.find(held.text)
                if start >= 0 and not held.text.isdigit():
                    yield (
                        slot.name,
                        replace(held, message=message, span=(offset + start, offset + start + len(held.text))),
                    )

    def _new_value(self, slot: int, probabilities: Floats, held: Value | None, claimed: list[int]) -> Value | None:
        outcomes: dict[object, _Outcome] = {_identity(held): _Outcome(float(probabilities[KEEP]), KEEP)}
        for route in np.argsort(-probabilities)[:_ROUTES_CONSIDERED].tolist():
            probability = float(probabilities[route])
            if probability < 0.01:
                break
            if route != KEEP and not any(self._taken_by(other, route, probability) for other in claimed):
                identity = _identity(self._value(slot, route))
                known = outcomes.get(identity, _Outcome(0.0, route))
                outcomes[identity] = _Outcome(known.probability + probability, known.route)
        best = max(outcomes.values())
        if best.route == KEEP:
            return held
        claimed.append(best.route)
        value = self._value(slot, best.route)
        return value and replace(value, confidence=best.probability)

    def _taken_by(self, claimed: int, route: int, probability: float) -> bool:
        """Two slots seldom want the same words, and never want words that partly overlap."""
        if route == claimed:
            return route >= self.first_entry and probability < _SURE_ENOUGH_TO_SHARE
        return self._overlap(route, claimed)

    def _new_list(self, slot: int, margins: Floats, held: Value | None) -> Value | None:
        routes = np.argsort(-margins)[: np.count_nonzero(margins > 0)].tolist()
        if routes[:1] == [DONTCARE]:
            return (
                held
                if held and held.dontcare
                else Value(source="dontcare", confidence=sigmoid(margins[DONTCARE]), turn=self.view.turn)
            )
        items = {_identity(item): item for item in held.items} if held and CLEAR not in routes else {}
        added: dict[object, Value] = {}
        dropped, taken = set(), list[int]()
        for route in (route for route in routes if route >= OPERATIONS):
            if self.first_entry <= route < self.first_span and self.view.is_item(slot, route - self.first_entry):
                dropped.add(_identity(self.view.entries[route - self.first_entry].value))
            elif not any(self._overlap(route, other) for other in taken):
                for value in self._items(slot, route):
                    added.setdefault(_identity(value), replace(value, confidence=sigmoid(margins[route])))
                taken.append(route)
        for identity, value in sorted(added.items(), key=lambda pair: (pair[1].message or 0, pair[1].span or (0, 0))):
            items.setdefault(identity, value)
        kept = tuple(item for identity, item in items.items() if identity not in dropped)
        if held and kept == held.items and (kept or CLEAR not in routes):
            return held
        return Value(source="list", items=kept, turn=self.view.turn) if kept else None

    def _items(self, slot: int, route: int) -> list[Value]:
        """A span such as "feta and walnuts" is several items. A catalogue may well have "fish and chips" as one."""
        if route < self.first_span or self.service.slots[slot].choices:
            return list(filter(None, [self._value(slot, route)]))
        first, last = self.exchange.span_words[:, route - self.first_span].tolist()
        stretches = groupby(range(first, last + 1), key=self._parts_items)
        items = [list(words) for between_items, words in stretches if not between_items]
        return [self._quoted(words[0], words[-1]) for words in items]

    def _parts_items(self, word: int) -> bool:
        words, text = self.exchange.words, self.exchange.texts[word].lower()
        spaced = word + 1 == len(words) or words[word + 1].start != words[word].end  # unlike the comma in 1,000
        return text in (",", "and") and spaced

    def _overlap(self, route: int, other: int) -> bool:
        if min(route, other) < self.first_span:
            return False
        first, last = self.exchange.span_words[:, [route - self.first_span, other - self.first_span]]
        return bool(first.max() <= last.min())

    def _value(self, slot: int, route: int) -> Value | None:
        if route < OPERATIONS:
            return Value(source="dontcare", turn=self.view.turn) if route == DONTCARE else None
        if route >= self.first_span:
            return self._quoted(*self.exchange.span_words[:, route - self.first_span].tolist())
        if route >= self.first_entry:
            said = self.view.entries[route - self.first_entry].value
            label = self.view.entry_label(slot, route - self.first_entry) or ""
            value = Value(value=label, text=said.text, message=said.message, span=said.span, turn=self.view.turn)
            return self._as_choice(slot, label, value) if read_choices(self.service.slots[slot]) else value
        choice = route - OPERATIONS
        evidence = [run for run in self._runs if run.slot == slot and self._choice_of(run) == choice]
        value = self._quoted(evidence[-1].first, evidence[-1].last) if evidence else Value(turn=self.view.turn)
        return self._as_choice(slot, self.view.text.choices[choice].label, value)

    def _as_choice(self, slot: int, label: str, evidence: Value) -> Value:
        return replace(evidence, value=self.service.slots[slot].labels[label], source="choice")

    def _quoted(self, first: int, last: int) -> Value:
        message, start, text = self.exchange.quote(first, last)
        return Value(value=text, text=text, message=message, span=(start, start + len(text)), turn=self.view.turn)

    @cached_property
    def _runs(self) -> list[_Run]:
        tags, begins = (self.scores["tags"].argmax(0) - 1).tolist(), (self.scores["begins"] > 0).tolist()
        words, runs = self.exchange.words, list[_Run]()
        for number, word in enumerate(words):
            slot = tags[word.first]
            if slot < 0:
                continue
            follows = runs and (runs[-1].slot, runs[-1].last, words[number - 1].passage) == (
                slot,
                number - 1,
                word.passage,
            )
            if follows and not begins[word.first]:
                runs[-1] = runs[-1]._replace(last=number)
            else:
                runs.append(_Run(slot, number, number))
        return runs

    def _choice_of(self, run: _Run) -> int:
        pieces = slice(self.exchange.words[run.first].first, self.exchange.words[run.last].last + 1)
        owned = self.view.text.choice_slots[:, run.slot]
        return int((self.scores["wordings"][:, pieces].mean(1) + (1 - owned) * BLOCKED).argmax())

    def _mentions(self) -> dict[str, tuple[Value, ...]]:
        found: dict[str, dict[object, Value]] = {}
        for slot, value in () if self.exchange.answered else self._mentioned_values():
            found.setdefault(self.service.slots[slot].name, {}).setdefault(_identity(value), value)
        return {name: tuple(values.values())[:MAX_MENTIONS_PER_SLOT] for name, values in found.items()}

    def _mentioned_values(self) -> Iterator[tuple[int, Value]]:
        for run in self._runs:
            if self.exchange.words[run.first].first < self.exchange.user_start:
                value = self._quoted(run.first, run.last)
                if read_choices(self.service.slots[run.slot]):
                    value = self._as_choice(run.slot, self.view.text.choices[self._choice_of(run)].label, value)
                yield run.slot, value


def _identity(value: Value | None) -> object:
    """Equal for values that differ only in their evidence."""
    if value is None or value.dontcare:
        return value and DONTCARE
    return plain(value.label)
