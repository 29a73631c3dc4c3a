"""Messages, and the labelled dialogues that models are trained and scored on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from slotwise.schema import Schema

DONTCARE = "dontcare"

Role = Literal["user", "assistant", "other"]
CorpusFormat = Literal["markup", "sgd", "multidogo", "snips", "hwu", "multiwoz", "convlab"]
Labels = Mapping[str, tuple[str, ...]]
"""By slot: the accepted spellings of its value, the items of a list slot, or `(DONTCARE,)`."""


def plain(text: str) -> str:
    """The text without case, extra spaces or the punctuation around it, by which two values count as the same."""
    return " ".join(text.casefold().split()).strip(" .,;:!?*\"'") or text


class Message(NamedTuple):
    """`other` stands for system and tool messages, which are numbered but not read."""

    role: Role
    text: str


class Mark(NamedTuple):
    """Where a message words a slot's value."""

    slot: str
    start: int
    end: int
    choice: str | None = None
    removes: bool = False


@dataclass(frozen=True, slots=True)
class Frame:
    """One service's labels on one turn. An assistant's frame has only marks."""

    service: str
    marks: tuple[Mark, ...] = ()
    state: Labels = field(default_factory=dict)
    """The service's whole state after the turn."""
    intent: str | None = None
    requested: tuple[str, ...] = ()
    assumed: bool = False
    """The turn names no service, and is taken to go on with this one."""


@dataclass(frozen=True, slots=True)
class Turn:
    role: Role
    text: str
    frames: tuple[Frame, ...] = ()

    def frame(self, service: str) -> Frame | None:
        return next((frame for frame in self.frames if frame.service == service), None)


@dataclass(frozen=True, slots=True)
class Dialogue:
    id: str
    services: tuple[str, ...]
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Corpus:
    schema: Schema
    dialogues: tuple[Dialogue, ...]
    format: CorpusFormat
    name: str = ""
    licence: str = "not stated"
    seen: frozenset[str] | None = None
    """The services of the training split that belongs to this one, where that is known."""
    ontology: Mapping[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    """By service and slot, the values in the makers' ontology or the train labels. Dontcare is not among them."""
