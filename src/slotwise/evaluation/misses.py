"""The turns at which a prediction first goes wrong."""

from collections.abc import Iterator
from typing import NamedTuple

from slotwise.dialogue import Dialogue
from slotwise.evaluation.compare import frame_pairs
from slotwise.evaluation.rollout import Protocol
from slotwise.evaluation.scores import slot_scores
from slotwise.schema import Schema


class Miss(NamedTuple):
    turn: int
    service: str
    slot: str
    expected: tuple[str, ...]
    predicted: tuple[str, ...]


def find_misses(schema: Schema, gold: Dialogue, predicted: Dialogue, protocol: Protocol) -> Iterator[Miss]:
    """A wrong value that is merely carried on is reported once."""
    standing: dict[str, set[tuple[object, ...]]] = {}
    for turn, wanted, frame in frame_pairs(gold, predicted, strays=True):
        scores = slot_scores(schema.service(frame.service), wanted, frame, protocol)
        misses = [
            Miss(turn, frame.service, slot, wanted.state.get(slot, ()), frame.state.get(slot, ()))
            for slot, score in scores.items()
            if score < 1
        ]
        yield from (miss for miss in misses if miss[2:] not in standing.get(frame.service, ()))
        standing[frame.service] = {miss[2:] for miss in misses}
