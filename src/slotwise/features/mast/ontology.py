"""The values that the memory holds for each slot. Each is one cell, and all slots' cells are numbered in one row."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, Self

from slotwise.dialogue import DONTCARE, Corpus, plain
from slotwise.errors import InputError, SchemaError, unknown
from slotwise.features.names import as_words
from slotwise.schema import Schema

MAX_SLOTS = 256
MAX_CELLS = 20_000

Items = tuple[str, ...]
"""A value's one label, or all those of a list."""


def wording(items: Iterable[str]) -> str:
    """A value as the encoder reads it. Values with the same wording are the same."""
    return ", ".join(sorted(map(plain, items)))


class SlotValues(NamedTuple):
    service: str
    slot: str
    heading: str
    """The paper's "domain slot"."""
    values: Sequence[Sequence[str]]


class Ontology:
    def __init__(self, slots: Iterable[Sequence[Any]]) -> None:
        """From `slots` of another ontology, which is JSON data."""
        self.slots = [SlotValues(*slot) for slot in slots]
        self.numbers = {(slot.service, slot.slot): number for number, slot in enumerate(self.slots)}
        self.counts = [len(slot.values) for slot in self.slots]
        starts = accumulate(self.counts, initial=0)
        self.ranges = [range(start, start + count) for start, count in zip(starts, self.counts, strict=False)]
        self.items: list[Items] = [tuple(items) for slot in self.slots for items in slot.values]
        self.wordings = [wording(items) for items in self.items]
        self.cells = [{self.wordings[cell]: cell for cell in cells} for cells in self.ranges]
        """For each slot, by wording."""

    @classmethod
    def of(cls, corpora: Sequence[Corpus]) -> Self:
        """The corpora's choices, their own ontologies and their labels."""
        slots: dict[tuple[str, str], tuple[str, dict[str, Items]]] = {}
        for corpus in corpora:
            labelled = labelled_values(corpus)
            for service in corpus.schema.services:
                for slot in service.slots:
                    key, heading = (service.name, slot.name), as_words(f"{service.name} {slot.title or slot.name}")
                    _, known = slots.setdefault(key, (heading, {}))
                    given = [(label,) for label in (*slot.labels, *corpus.ontology.get(key, ()))]
                    for items in (*given, *sorted(labelled.get(key, ()))):
                        known.setdefault(wording(items), items)
        cells = sum(len(known) for _, known in slots.values())
        if len(slots) > MAX_SLOTS or not 0 < cells <= MAX_CELLS:
            raise InputError(
                f"the data has {len(slots):,} slots with {cells:,} values; "
                f"MAST takes up to {MAX_SLOTS} slots with 1 to {MAX_CELLS:,} values in all"
            )
        return cls((*key, heading, list(known.values())) for key, (heading, known) in slots.items())

    def check(self, schema: Schema) -> None:
        """Refuse a slot or a choice that the memory lacks."""
        for service in schema.services:
            for slot in service.slots:
                if (service.name, slot.name) not in self.numbers:
                    complaint = unknown("slot", f"{service.name}.{slot.name}", map(".".join, self.numbers))
                    raise SchemaError(f"a MAST model tracks only the slots that it was trained for: {complaint}")
                for label in slot.labels:
                    if plain(label) not in self.cells[self.numbers[service.name, slot.name]]:
                        raise SchemaError(
                            f"slot {service.name}.{slot.name}: this MAST model was not trained for the choice {label!r}"
                        )


def labelled_values(corpus: Corpus) -> Mapping[tuple[str, str], set[Items]]:
    """By service and slot. Of several spellings, only the first is taken."""
    frames = (frame for dialogue in corpus.dialogues for turn in dialogue.turns for frame in turn.frames)
    found: dict[tuple[str, str], set[Items]] = {}
    for service, slot, labels in {(frame.service, *entry) for frame in frames for entry in frame.state.items()}:
        if labels and labels != (DONTCARE,):
            is_list = corpus.schema.service(service).slot(slot).is_list
            found.setdefault((service, slot), set()).add(labels if is_list else labels[:1])
    return found
