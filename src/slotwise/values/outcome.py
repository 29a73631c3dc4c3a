"""What goes into resolving a text, and what comes out."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from slotwise.schema import Scalar


@dataclass(frozen=True)
class Context:
    now: datetime
    """Already in the user's time zone. It may be naive."""
    day_first: bool | None = None
    """Whether 3/4 is the third of April. None leaves it ambiguous."""


class Resolved(NamedTuple):
    value: Scalar | None
    candidates: tuple[Scalar, ...] = ()
    """The possible readings of ambiguous text."""
    problem: str | None = None
    """Why the value cannot be used as it is."""
