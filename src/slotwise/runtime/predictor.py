"""What the tracker asks of an architecture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Literal, Protocol

from slotwise.dialogue import Role
from slotwise.features.vocabulary import Arrays, Vocabulary
from slotwise.schema import Schema
from slotwise.state import Passage, Reading, Record

Architecture = Literal["hybrid", "mast", "dsgfnet"]
"""Each is a module here with a `PREDICTOR`, and a package of `training`."""

Backend = Callable[[str, Arrays], Arrays]
"""Runs a named graph on named inputs: in ONNX Runtime for users, in PyTorch during training."""


@dataclass(frozen=True)
class Parts:
    """A model, whichever way it runs."""

    run: Backend
    vocabulary: Vocabulary
    config: Mapping[str, Any]


class Predictor(Protocol):
    """A model bound to a schema. It must be safe to call from several threads."""

    graphs: ClassVar[tuple[str, ...]]
    reads_apart: ClassVar[bool]
    """Whether each service costs a pass of its own, so that a first pass should pick among many."""
    vocabulary: Vocabulary
    history: int
    """How many passages before the current exchange it needs in `Record.history`."""

    def __init__(self, parts: Parts, schema: Schema) -> None: ...

    def prepare(self, service: str) -> None:
        """Do ahead of time whatever depends only on the service."""

    def windows(self, passages: Sequence[Passage], role: Role) -> list[tuple[Passage, ...]]:
        """All of one side's text, in order, in portions that can each be read at once."""

    def read(self, record: Record, user: Passage, services: Sequence[str]) -> list[Reading]:
        """Read the record's assistant passages and the user's reply, once for each service."""


def predictor_for(architecture: Architecture) -> type[Predictor]:
    predictor: type[Predictor] = import_module(f"slotwise.runtime.{architecture}").PREDICTOR
    return predictor


class Model(Protocol):
    @property
    def schema(self) -> Schema | None:
        """The schema that the model was trained for, if it was just one."""

    def bind(self, schema: Schema) -> Predictor: ...

    def calibrate(self, probability: float) -> float:
        """From the model's own probability for a value to the chance that it is right."""
