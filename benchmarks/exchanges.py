"""A corpus's dialogues as the turns that a live application would see."""

from typing import NamedTuple

from measuring import timed

from slotwise.dialogue import Labels, Message


class Exchange(NamedTuple):
    messages: list[Message]
    """A user's message, after those of the assistant that it answers."""
    service: str
    """The one whose labels changed last."""
    state: dict[str, Labels]
    """The labels of all services afterwards."""


def exchanges(dialogue):
    labelled = (frame.service for turn in dialogue.turns for frame in turn.frames if frame.state)
    found, messages, state, service = [], [], {}, next(labelled, dialogue.services[0])
    for turn in dialogue.turns:
        messages.append(Message(turn.role, turn.text))
        if turn.role == "user":
            changed = {
                frame.service: frame.state for frame in turn.frames if frame.state != state.get(frame.service, {})
            }
            state, service = state | changed, next(iter(changed), service)
            found.append(Exchange(messages, service, state))
            messages = []
    return found


def warm_up(tracker, services=None):
    """Does all that a tracker leaves until its first turn."""
    for name in services or tracker.schema.by_name:
        tracker.predictor.prepare(name)
    tracker.conversation(services=services).user("hello")
    return tracker


def turn_time(chat, exchange):
    """From text in to typed state out."""
    return timed(lambda: (chat.add(exchange.messages), chat.state))


def turn_times(chat, dialogue):
    return [turn_time(chat, exchange) for exchange in exchanges(dialogue)]
