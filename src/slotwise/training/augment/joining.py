"""Conversations with two services, made from two with one."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from slotwise.dialogue import Turn
from slotwise.schema import Schema

_BRIDGES = (
    "Done. Anything else?",
    "All set. Can I help with something else?",
    "Got it.",
    "That's noted, thank you.",
    "OK. What else can I do for you?",
    "Great, that's arranged.",
)
_PERSONAL_KINDS = ("person", "first_name", "last_name", "phone", "email")


def one_after_another(
    first: Sequence[Turn], second: Sequence[Turn], schema: Schema, random: Random
) -> tuple[Turn, ...]:
    """Two unrelated talks as one. Who the user is leaves the first state, since a real second talk would inherit it."""
    turns = []
    for turn in first:
        frames = []
        for frame in turn.frames:
            slot = schema.service(frame.service).slot
            state = {name: labels for name, labels in frame.state.items() if slot(name).kind not in _PERSONAL_KINDS}
            frames.append(replace(frame, state=state))
        turns.append(replace(turn, frames=tuple(frames)))
    if second[0].role == "user":
        turns.append(Turn("assistant", random.choice(_BRIDGES)))
    return (*turns, *second)
