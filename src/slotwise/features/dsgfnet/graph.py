"""The schema graph of some services: a node for each slot and each service, and the slots' candidate values."""

from collections.abc import Sequence

import numpy as np

from slotwise.errors import InputError, SchemaError
from slotwise.features.names import as_words
from slotwise.features.vocabulary import Arrays, Vocabulary
from slotwise.schema import Service, Slot

MAX_SLOTS = 400
MAX_CANDIDATES = 5_000

EMPTY, ANY = 0, 1
"""The candidates that every slot has: none and dontcare."""


class SchemaGraph:
    def __init__(self, services: Sequence[Service]) -> None:
        self.services = services
        self.slots = [(service.name, slot) for service in services for slot in service.slots]
        self.positions = {(service, slot.name): number for number, (service, slot) in enumerate(self.slots)}
        self.labels = list(dict.fromkeys(label for _, slot in self.slots for label in slot.labels))
        self.candidates = {label: number for number, label in enumerate(self.labels, ANY + 1)}
        for what, count, limit in (
            ("slots", len(self.slots), MAX_SLOTS),
            ("choices", len(self.labels), MAX_CANDIDATES),
        ):
            if count > limit:
                raise InputError(
                    f"the conversation's services have {count:,} {what}, and a dsgfnet model's limit is {limit:,}"
                )
        offered = np.zeros((len(self.slots), ANY + 1 + len(self.labels)), bool)
        offered[:, : ANY + 1] = True
        for row, (_, slot) in zip(offered, self.slots, strict=True):
            row[[self.candidates[label] for label in slot.labels]] = True
        owners = np.repeat(np.arange(len(services)), [len(service.slots) for service in services])
        self.arrays: Arrays = {
            "members": owners[:, None] == np.arange(len(services)),  # [slots, services]
            "offered": offered,  # [slots, candidates]
        }

    def texts(self, wording: int = 0) -> dict[str, list[str]]:
        """What the nodes and candidates start from. Wordings other than 0 take the slots' paraphrases."""
        return {
            "slots": [_slot_text(slot, wording) for _, slot in self.slots],
            "services": [_described(service.name, service.description) for service in self.services],
            "candidates": ["none", "do not care", *self.labels],
        }


def _slot_text(slot: Slot, wording: int) -> str:
    titles, descriptions = (slot.title or slot.name, *slot.other_titles), (slot.description, *slot.paraphrases)
    return _described(titles[wording % len(titles)], descriptions[wording % len(descriptions)])


def _described(name: str, description: str) -> str:
    return f"{as_words(name)} : {description}" if description else as_words(name)


def text_pieces(text: str, vocabulary: Vocabulary, limit: int) -> list[int]:
    ids = [vocabulary.start, *vocabulary.encode(text).ids, vocabulary.separator]
    if len(ids) > limit:
        raise SchemaError(f"{text[:40]!r}...: {len(ids):,} word pieces; the limit is {limit:,}")
    return ids
