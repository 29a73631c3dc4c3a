"""Runs the real tracker over labelled dialogues. It sees their text and its own earlier states, never a label."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from slotwise.dialogue import DONTCARE, Corpus, Dialogue, Frame, Labels, Message, Turn
from slotwise.errors import located
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.runtime.predictor import Model
from slotwise.runtime.tracker import Tracker
from slotwise.runtime.workers import available_cores, map_in_workers
from slotwise.state import ServiceState, State, Value

Protocol = Literal["sgd", "exact", "multiwoz"]
"""Under `sgd` the tracker is told each turn's services; under the others, only the dialogue's."""

_DIALOGUES_PER_WORKER = 50


class Tracked(NamedTuple):
    prediction: Dialogue
    final_state: State


def roll_out(tracker: Tracker, dialogues: Sequence[Dialogue], protocol: Protocol) -> Iterator[Tracked]:
    workers = workers_for(tracker.model, len(dialogues))
    return map_in_workers(tracker, partial(track_dialogue, protocol=protocol), dialogues, workers)


def workers_for(model: Model, dialogues: int) -> int:
    """An exported model gets a process on each core, if there is enough work to pay for starting them."""
    return max(1, min(available_cores(), dialogues // _DIALOGUES_PER_WORKER)) if isinstance(model, OnnxModel) else 1


def track_dialogue(tracker: Tracker, dialogue: Dialogue, protocol: Protocol) -> Tracked:
    with located(f"dialogue {dialogue.id}"):
        chat, turns = tracker.conversation(services=dialogue.services), []
        for turn in dialogue.turns:
            services = [frame.service for frame in turn.frames if turn.role == "user"]
            changes = chat.add([Message(turn.role, turn.text)], about=services if protocol == "sgd" else None)
            frames = (
                _frame(name, chat.record.states.get(name, ServiceState()))
                for name in dict.fromkeys([*services, *changes])
            )
            turns.append(Turn(turn.role, turn.text, tuple(frames)))
    return Tracked(replace(dialogue, turns=tuple(turns)), chat.state)


def _frame(service: str, state: ServiceState) -> Frame:
    return Frame(service, state=labels_of(state.values), intent=state.intent, requested=state.requested)


def labels_of(values: Mapping[str, Value]) -> Labels:
    return {
        slot: (DONTCARE,) if value.dontcare else tuple(item.label for item in value.items or (value,))
        for slot, value in values.items()
    }


def sample(corpus: Corpus, turns: int) -> Corpus:
    """Always the same random dialogues, with about this many user turns in all."""
    total = sum(turn.role == "user" for dialogue in corpus.dialogues for turn in dialogue.turns)
    if total <= turns:
        return corpus
    count = max(1, len(corpus.dialogues) * turns // total)
    return replace(corpus, dialogues=tuple(Random(0).sample(corpus.dialogues, count)))
