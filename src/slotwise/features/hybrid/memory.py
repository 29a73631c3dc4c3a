"""The values that a slot can take over without their being said again."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from slotwise.state import ServiceState, Value

MAX_FOREIGN_ENTRIES = 24
MAX_MENTIONS_PER_SLOT = 6


class Entry(NamedTuple):
    service: str
    slot: str
    value: Value
    mentioned: bool
    """The assistant put it forward, as opposed to its being in the state."""
    rank: int
    """Its place among the slot's mentions or items, of which there are `siblings`."""
    siblings: int


def recall(states: Mapping[str, ServiceState], service: str) -> list[Entry]:
    """All of a service's own values and mentions, then the latest of the other services'."""
    own = list(_entries(service, states[service])) if service in states else []
    foreign = [entry for name, state in states.items() if name != service for entry in _entries(name, state)]
    foreign.sort(key=lambda entry: (-(states[entry.service].last_turn or 0), entry.mentioned, -entry.value.turn))
    return own + foreign[:MAX_FOREIGN_ENTRIES]


def _entries(service: str, state: ServiceState) -> Iterator[Entry]:
    for slot, value in state.values.items():
        if not value.dontcare:
            items = value.items or (value,)
            yield from (Entry(service, slot, item, False, rank, len(items)) for rank, item in enumerate(items))
    for slot, mentions in state.mentions.items():
        held = state.values[slot].label if slot in state.values else None
        for rank, mention in enumerate(mentions):
            if mention.label != held:
                yield Entry(service, slot, mention, True, rank, len(mentions))
