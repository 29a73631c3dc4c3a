"""The turns at which a prediction first goes wrong."""

from collections.abc import Iterator
from typing import NamedTuple

from slotwise.dialogue import Dialogue, Frame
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
    expected: dict[str, Frame] = {}
    standing: dict[str, set[tuple[object, ...]]] = {}
    for number, (gold_turn, turn) in enumerate(zip(gold.turns, predicted.turns, strict=True)):
        expected |= {frame.service: frame for frame in gold_turn.frames if turn.role == "user"}
        for frame in turn.frames:
            wanted = expected.get(frame.service, Frame(frame.service))
            scores = slot_scores(schema.service(frame.service), wanted, frame, protocol)
            misses = [
                Miss(number, frame.service, slot, wanted.state.get(slot, ()), frame.state.get(slot, ()))
                for slot, score in scores.items()
                if score < 1
            ]
            yield from (miss for miss in misses if miss[2:] not in standing.get(frame.service, ()))
            standing[frame.service] = {miss[2:] for miss in misses}
