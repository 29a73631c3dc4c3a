"""MultiWOZ in other corpora's layouts: 2.2 in SGD's, and ConvLab-3's copy in its unified format."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from slotwise.dialogue import Dialogue, Role
from slotwise.errors import InputError, located
from slotwise.formats import sgd
from slotwise.formats.convlab import Unified, role_of
from slotwise.formats.layout import expecting, field
from slotwise.formats.public.multiwoz import benchmark_schema
from slotwise.formats.public.multiwoz_files import Log, Values
from slotwise.formats.public.multiwoz_spelling import tidy
from slotwise.schema import Schema


def is_multiwoz22(schema: Schema) -> bool:
    """Whether it has all 30 slots, each named after its domain as in `hotel-area`."""
    names = {slot.name for service in schema.services for slot in service.slots}
    return all(
        f"{service.name}-{slot.name}" in names for service in benchmark_schema().services for slot in service.slots
    )


class SgdLayout:
    """`folder` is one split, and the others lie beside it."""

    name = "MultiWOZ 2.2"

    def __init__(self, folder: Path, schema: Schema) -> None:
        self.path, self._schema = folder.resolve().parent, schema

    def has(self, split: str) -> bool:
        return bool(sgd.dialogue_files(self.path / split))

    def logs(self, split: str) -> Iterator[Log]:
        for file in sgd.dialogue_files(self.path / split):
            for dialogue in sgd.read_dialogues(file, self._schema):
                with located(f"{file}, dialogue {dialogue.id}"):
                    _check_order([turn.role for turn in dialogue.turns])
                yield Log(dialogue.id, [turn.text for turn in dialogue.turns], list(_whole_states(dialogue)))

    def ontology(self) -> Values:
        return {}


def _whole_states(dialogue: Dialogue) -> Iterator[Values]:
    """A service with no frame in a turn keeps its state."""
    latest = {}
    for turn in dialogue.turns[::2]:
        latest.update({frame.service: frame.state for frame in turn.frames})
        yield {
            (service, slot): tuple(map(tidy, spellings))
            for service, state in latest.items()
            for slot, spellings in state.items()
        }


class UnifiedLayout:
    name = "MultiWOZ"

    def __init__(self, path: Path, unified: Unified) -> None:
        self.path, self._unified = path, unified

    def has(self, split: str) -> bool:
        return split in self._unified.splits

    def logs(self, split: str) -> Iterator[Log]:
        for place, entry in self._unified.entries(split):
            with expecting("ConvLab", place):
                turns = field(entry, "turns", list)
                _check_order(list(map(role_of, turns)))
                states = [
                    {
                        (domain, slot): (tidy(value),)
                        for domain, values in field(turn, "state", dict).items()
                        for slot, value in values.items()
                        if value
                    }
                    for turn in turns[::2]
                ]
                # The makers' id, so that one file of predictions serves every layout.
                name = str(entry.get("original_id") or entry["dialogue_id"])
                log = Log(name, [field(turn, "utterance", str) for turn in turns], states)
            yield log

    def ontology(self) -> Values:
        return {}


def _check_order(roles: Sequence[Role]) -> None:
    for number, role in enumerate(roles):
        if role != ("assistant" if number % 2 else "user"):
            raise InputError(f"turn {number}: MultiWOZ's turns alternate, and start with the user's")
