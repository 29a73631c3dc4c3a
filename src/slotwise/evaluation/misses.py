"""The turns at which a prediction first goes wrong, and in what way."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from slotwise.dialogue import DONTCARE, Dialogue, Labels
from slotwise.evaluation.compare import filled, frame_pairs, spelling_of
from slotwise.evaluation.rollout import Protocol
from slotwise.evaluation.scores import Scored, known_slot, slot_scores
from slotwise.schema import Schema

KINDS = {
    "dontcare": "Only one side says that the user has no preference",
    "missed": "The slot has a value, and the prediction has none",
    "stale": "An earlier value that the labels have since changed or cleared",
    "early": "A value that the labels take only later",
    "wrong slot": "A value that the labels give to another slot",
    "spurious": "A value in a slot that should be empty",
    "partial": "Some of the right words or items, with others missing or added",
    "wrong value": "A value that shares no word with the label",
}
"""A miss is of the first kind that fits."""

_Key = tuple[str, str]
"""A service's name and a slot's."""


class Miss(NamedTuple):
    turn: int
    service: str
    slot: str
    expected: tuple[str, ...]
    predicted: tuple[str, ...]
    kind: str


def find_misses(schema: Schema, gold: Dialogue, predicted: Dialogue, protocol: Protocol) -> Iterator[Miss]:
    """A wrong value that is merely carried on is reported once."""
    turns: dict[int, list[Scored]] = {}
    for index, wanted, given in frame_pairs(gold, predicted, strays=True):
        scores = slot_scores(schema.service(given.service), wanted, given, protocol)
        turns.setdefault(index, []).append(Scored(wanted, given, scores))
    return misses_in(schema, turns, protocol)


def misses_in(schema: Schema, turns: Mapping[int, list[Scored]], protocol: Protocol) -> Iterator[Miss]:
    """The same, from one dialogue's scored frames."""
    history = _History(turns, protocol)
    standing: dict[str, dict[str, Miss]] = {}
    for index, frames in turns.items():
        for gold, predicted, scores in frames:
            wanted, given = filled(gold.state, protocol), filled(predicted.state, protocol)
            before, standing[gold.service] = standing.get(gold.service, {}), {}
            for name in (name for name, score in scores.items() if score < 1):
                slot, labels = known_slot(schema.service(gold.service), name), given.get(name, ())
                is_list = bool(slot and slot.is_list)
                kind = history.kind(index, (gold.service, name), labels, is_list=is_list)
                standing[gold.service][name] = miss = Miss(
                    index, gold.service, name, wanted.get(name, ()), labels, kind
                )
                if name not in before or not _is_carried(before[name], miss, is_list=is_list):
                    yield miss


def _is_carried(earlier: Miss, miss: Miss, *, is_list: bool) -> bool:
    # SGD adds spellings to a value as the talk goes on.
    respelt = not is_list and not set(earlier.expected).isdisjoint(miss.expected)
    return earlier.predicted == miss.predicted and (earlier.expected == miss.expected or respelt)


class _History:
    """The spellings that each slot's label has at each user turn of a dialogue."""

    def __init__(self, turns: Mapping[int, list[Scored]], protocol: Protocol) -> None:
        self.protocol = protocol
        self.labels: dict[int, dict[_Key, set[str]]] = {}
        latest: dict[str, Labels] = {}
        for index, frames in turns.items():
            latest |= {frame.gold.service: filled(frame.gold.state, protocol) for frame in frames}
            self.labels[index] = {
                (service, slot): self._spellings(slot, labels)
                for service, state in latest.items()
                for slot, labels in state.items()
            }

    def _spellings(self, slot: str, labels: tuple[str, ...]) -> set[str]:
        return {spelling_of(slot, label, self.protocol) for label in labels}

    def kind(self, index: int, key: _Key, predicted: tuple[str, ...], *, is_list: bool) -> str:
        wanted = self.labels[index].get(key, set())
        given = self._spellings(key[1], predicted if is_list else predicted[:1])
        if (DONTCARE in wanted) != (DONTCARE in given):
            return "dontcare"
        if not given:
            return "missed"

        def fits(labels: set[str]) -> bool:
            return given == labels if is_list else given <= labels

        # One that fits the present label has failed only on case or punctuation, which `sgd` holds against a choice.
        if not fits(wanted):
            if held_at := [turn for turn, state in self.labels.items() if fits(state.get(key, set()))]:
                return "stale" if held_at[0] < index else "early"
            if any(map(fits, self.labels[index].values())):
                return "wrong slot"
        if not wanted:
            return "spurious"
        words = ({word for label in side for word in label.split()} for side in (wanted, given))
        return "partial" if set.intersection(*words) else "wrong value"
