"""The dynamic relations between slots. No corpus labels them, so they are derived from the states."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import Any, Literal, NamedTuple, get_args

from slotwise.dialogue import DONTCARE, Dialogue, plain

Relation = Literal["co-reference", "co-update", "co-occurrence"]
RELATIONS: tuple[Relation, ...] = get_args(Relation)
"""A pair takes the first that holds."""

SlotKey = tuple[str, str]
"""A service's name and a slot's."""

_REFER_TO_NOTHING = frozenset({DONTCARE, "yes", "no", "true", "false"})


class Held(NamedTuple):
    """A labelled value."""

    spellings: tuple[str, ...]
    plain: frozenset[str]
    since: int
    """The index in `Dialogue.turns` at which the slot took it."""


def held_values(dialogue: Dialogue) -> Iterator[tuple[int, dict[SlotKey, Held]]]:
    """Each user turn's index, and the filled slots of all services after it, in alphabetical order."""
    states: dict[str, dict[str, Held]] = {}
    for index, turn in enumerate(dialogue.turns):
        if turn.role != "user":
            continue
        for frame in turn.frames:
            before = states.get(frame.service, {})
            states[frame.service] = {
                slot: _held(spellings, before.get(slot), index) for slot, spellings in frame.state.items() if spellings
            }
        yield index, dict(sorted(((name, slot), held) for name in states for slot, held in states[name].items()))


def _held(spellings: tuple[str, ...], before: Held | None, index: int) -> Held:
    if before and before.spellings == spellings:
        return before
    now = frozenset(map(plain, spellings))
    # A value gains spellings as the conversation repeats it.
    return Held(spellings, now, before.since if before and before.plain & now else index)


def companions(dialogues: Iterable[Dialogue], share: float) -> dict[str, list[str]]:
    """For each slot that is ever filled, the later ones in the alphabet that are often filled with it."""
    alone, together = Counter[SlotKey](), Counter[tuple[SlotKey, SlotKey]]()
    for dialogue in dialogues:
        final = {frame.service: frame.state for turn in dialogue.turns if turn.role == "user" for frame in turn.frames}
        filled = sorted((service, slot) for service, state in final.items() for slot in state)
        alone.update(filled)
        together.update(combinations(filled, 2))
    found: dict[str, list[str]] = {"/".join(key): [] for key in sorted(alone)}
    for (first, second), both in sorted(together.items()):
        if both >= share * (alone[first] + alone[second] - both):
            found["/".join(first)].append("/".join(second))
    return found


def predicted_relations(design: Mapping[str, Any]) -> tuple[Relation, ...]:
    """Those that a model tells apart. In arrays they count from 1, and 0 stands for none."""
    return () if design["fully_connected"] else tuple(name for name in RELATIONS if name in design["relations"])


class Rules:
    def __init__(self, config: Mapping[str, Any]) -> None:
        self.relations, self.companions = predicted_relations(config["design"]), config["companions"]

    def edges(self, values: Mapping[SlotKey, Held], index: int) -> Iterator[tuple[SlotKey, SlotKey, Relation]]:
        """For one item of `held_values`."""
        for (first, one), (second, other) in combinations(values.items(), 2):
            same = not (one.plain.isdisjoint(other.plain) or one.plain <= _REFER_TO_NOTHING)
            if same and one.since != other.since and "co-reference" in self.relations:
                yield first, second, "co-reference"
            elif one.since == other.since == index and "co-update" in self.relations:
                yield first, second, "co-update"
            elif "co-occurrence" in self.relations and self._go_together(first, second):
                yield first, second, "co-occurrence"

    def _go_together(self, first: SlotKey, second: SlotKey) -> bool:
        one, other = "/".join(first), "/".join(second)
        if one in self.companions and other in self.companions:
            return other in self.companions[one]
        return first[0] == second[0]  # training says nothing of these slots


def gold_relations(dialogue: Dialogue, config: Mapping[str, Any]) -> Iterator[list[list[str]]]:
    """For each user turn, its edges as [service, slot, service, slot, relation], the alphabet's earlier slot first."""
    rules = Rules(config)
    for index, values in held_values(dialogue):
        yield [[*first, *second, relation] for first, second, relation in rules.edges(values, index)]
