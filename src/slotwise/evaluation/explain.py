"""A roll-out that keeps what the model says of its inner workings."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

from slotwise.dialogue import Dialogue
from slotwise.evaluation.rollout import Protocol, Tracked, track_dialogue, workers_for
from slotwise.runtime.predictor import Model, Predictor
from slotwise.runtime.tracker import Tracker
from slotwise.runtime.workers import map_in_workers
from slotwise.schema import Schema
from slotwise.state import Passage, Reading, Record

Details = dict[int, dict[str, Mapping[str, Any]]]
"""One dialogue's `Reading.details`, by turn index and service."""


class Explained(NamedTuple):
    tracked: Tracked
    details: Details


def explained_roll_out(
    model: Model, schema: Schema, dialogues: Sequence[Dialogue], protocol: Protocol
) -> Iterator[Explained]:
    tracker, workers = Tracker(schema, model=_RecordingModel(model)), workers_for(model, len(dialogues))
    return map_in_workers(tracker, partial(_explain, protocol=protocol), dialogues, workers)


def _explain(tracker: Tracker, dialogue: Dialogue, protocol: Protocol) -> Explained:
    details = cast(_RecordingModel, tracker.model).details = {}
    return Explained(track_dialogue(tracker, dialogue, protocol), details)


class _RecordingModel:
    """Each worker gets a copy, and tracks one dialogue at a time."""

    def __init__(self, model: Model) -> None:
        self.model, self.schema = model, model.schema
        self.details: Details = {}

    def bind(self, schema: Schema) -> Predictor:
        return cast(Predictor, _RecordingPredictor(self.model.bind(schema), self))

    def calibrate(self, probability: float) -> float:
        return self.model.calibrate(probability)


class _RecordingPredictor:
    def __init__(self, predictor: Predictor, recorder: _RecordingModel) -> None:
        self.predictor, self.recorder = predictor, recorder
        vars(predictor)["explains"] = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self.predictor, name)

    def read(self, record: Record, user: Passage, services: Sequence[str]) -> list[Reading]:
        readings = self.predictor.read(record, user, services)
        for service, reading in zip(services, readings, strict=True):
            # Of a long message's windows, the last stays, as the state does.
            if reading.details and user.text:
                self.recorder.details.setdefault(user.message, {})[service] = reading.details
        return readings
