"""What a conversation has settled, and the little that is remembered besides."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from slotwise.schema import Scalar

Source = Literal["span", "choice", "dontcare", "list", "application"]


class Passage(NamedTuple):
    """Text that starts at character `offset` of message number `message`."""

    message: int
    offset: int
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Value:
    """A slot's value with its evidence."""

    value: Scalar | tuple[Scalar | None, ...] | None = None
    """The choice, the typed value or the text. None for dontcare and for text that cannot be resolved."""
    text: str | None = None
    """The words as written, at `span` of message number `message`. None for a choice that was only implied."""
    confidence: float = 1.0
    message: int | None = None
    span: tuple[int, int] | None = None
    source: Source = "span"
    candidates: tuple[Scalar, ...] = ()
    """The possible readings of ambiguous text."""
    problem: str | None = None
    """Why the value cannot be used as it is."""
    items: tuple["Value", ...] = ()
    turn: int = field(default=0, repr=False, compare=False)
    """The number of user turns before this was said."""

    @property
    def dontcare(self) -> bool:
        return self.source == "dontcare"

    @property
    def label(self) -> str:
        """The choice's text, else the words as written."""
        return str(self.value) if self.source == "choice" or self.text is None else self.text

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "value": list(self.value) if isinstance(self.value, tuple) else self.value,
            "text": self.text,
            "dontcare": self.dontcare,
            "confidence": self.confidence,
            "message": self.message,
            "span": self.span and list(self.span),
            "source": self.source,
        }
        if self.candidates:
            data["candidates"] = list(self.candidates)
        if self.problem:
            data["problem"] = self.problem
        if self.items:
            data["items"] = [item.to_json() for item in self.items]
        return data


@dataclass(frozen=True, slots=True, kw_only=True)
class ServiceState:
    values: Mapping[str, Value] = field(default_factory=dict)
    mentions: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """By slot, what the assistant last put forward."""
    intent: str | None = None
    requested: tuple[str, ...] = ()
    last_turn: int | None = None
    """The last user turn that was about this service."""
    locked: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """All that a conversation needs in order to go on. Its size does not grow with the number of turns."""

    services: tuple[str, ...] | None = None
    """None stands for all in the schema."""
    now: datetime | None = None
    """What "today" is relative to. None stands for the clock."""
    zone: str | None = None
    """The name of the time zone that `now` came in, which its ISO form would lose."""
    messages: int = 0
    turn: int = 0
    assistant: tuple[Passage, ...] = ()
    """What the assistant last said."""
    answered: bool = False
    """Whether the user has spoken since."""
    history: tuple[tuple[bool, Passage], ...] = ()
    """The passages of earlier exchanges, oldest first, each after whether it is the user's.
    Most architectures keep none."""
    states: Mapping[str, ServiceState] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """What a model makes of one exchange for one service. Its values are not yet typed."""

    relevance: float
    """The probability that the user's words are about this service."""
    changes: Mapping[str, Value | None]
    """New values by slot; None empties the slot."""
    mentions: Mapping[str, tuple[Value, ...]]
    intent: str | None
    requested: tuple[str, ...]
    removals: Mapping[str, float] = field(default_factory=dict)
    """By slot, the probability of a change that only empties it or takes items out. Any not given is certain."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """The model's inner workings, for reports."""


State = dict[str, dict[str, Value]]
"""Values by service and slot."""


def state_to_json(state: State) -> dict[str, dict[str, Any]]:
    return {service: {slot: value.to_json() for slot, value in values.items()} for service, values in state.items()}
