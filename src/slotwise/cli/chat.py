"""`slotwise demo` and `slotwise chat`."""

import datetime
import sys
import time
from typing import Literal

from pydantic import BaseModel, Field

from slotwise.cli.options import DayFirst, ModelFolder, SchemaFiles, Threshold, TimeZone, complain
from slotwise.errors import InputError
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.runtime.tracker import Tracker


class Booking(BaseModel):
    """Book a table at a restaurant"""

    people: int = Field(description="Number of guests")
    day: datetime.date = Field(description="Day of the visit")
    time: datetime.time = Field(description="Time of arrival")
    name: str = Field(description="Name that the booking is under")
    seating: Literal["inside", "terrace"] | None = None


DEMO = (
    "Hi, have you got a table for two on Friday?",
    "A: We have 6:30 pm or 8:15 pm. Inside or on the terrace?",
    "8:15 pm on the terrace, please. Oh, and make it three",
    "A: Certainly. What name shall I put down?",
    "Is there parking? Last time we walked for 20 minutes",
    "A: There is, behind the building. And the name?",
    "Noor Haddad. Sorry, Saturday, not Friday",
)


def demo() -> None:
    """Track a scripted conversation."""
    conversation = Tracker(Booking).conversation()
    for line in DEMO:
        _say(conversation, line, echo=True)


def chat(
    schema: SchemaFiles = None,
    model: ModelFolder = BUNDLED,
    threshold: Threshold = 0.0,
    timezone: TimeZone = None,
    day_first: DayFirst = None,
) -> None:
    """Type a conversation and watch its state. Without a schema, it books a table."""
    loaded = OnnxModel(model)
    tracker = Tracker(
        schema or loaded.schema or Booking, model=loaded, threshold=threshold, timezone=timezone, day_first=day_first
    )
    conversation = tracker.conversation()
    print(f"Tracking {', '.join(tracker.schema.by_name)}.")
    print("Type as the user, or start a line with 'A:' to speak as the assistant. /new starts again, /quit ends.")
    while True:
        try:
            line = input("> " if sys.stdin.isatty() else "").strip()
        except (EOFError, KeyboardInterrupt):
            return
        if line == "/quit":
            return
        if line == "/new":
            conversation = tracker.conversation()
        elif line:
            try:
                _say(conversation, line, echo=not sys.stdin.isatty())
            except InputError as error:
                complain(error)


def _say(conversation: Conversation, line: str, *, echo: bool) -> None:
    # Drawing is imported late, to keep it out of the start-up of `track`.
    from slotwise.cli.display import show_assistant, show_turn

    speaker = line[:2].upper()
    text = line[2:].strip() if speaker in ("A:", "U:") else line
    if speaker == "A:":
        conversation.assistant(text)
        if echo:
            show_assistant(text)
    else:
        started = time.perf_counter()
        changes = conversation.user(text)
        show_turn(conversation, text, changes, time.perf_counter() - started)
