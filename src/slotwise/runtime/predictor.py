"""What the tracker asks of an architecture."""

from collections.abc import Sequence
from typing import Protocol

from slotwise.dialogue import Role
from slotwise.schema import Schema
from slotwise.state import Passage, Reading, Record


class Predictor(Protocol):
    """A model bound to a schema. It must be safe to call from several threads."""

    def prepare(self, service: str) -> None:
        """Do ahead of time whatever depends only on the service."""

    def windows(self, passages: Sequence[Passage], role: Role) -> list[tuple[Passage, ...]]:
        """All of one side's text, in order, in portions that can each be read at once."""

    def read(self, record: Record, user: Passage, services: Sequence[str]) -> list[Reading]:
        """Read the record's assistant passages and the user's reply, once for each service."""


class Model(Protocol):
    @property
    def schema(self) -> Schema | None:
        """The schema that the model was trained for, if it was just one."""

    def bind(self, schema: Schema) -> Predictor: ...

    def calibrate(self, probability: float) -> float:
        """From the model's own probability for a value to the chance that it is right."""
