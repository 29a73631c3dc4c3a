"""The encoder's input (eq. 2): `[CLS] previous state [SEP] assistant ; user [SEP]`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from slotwise.errors import InputError
from slotwise.features.mast.ontology import Ontology
from slotwise.features.vocabulary import Arrays, Vocabulary

ASSISTANT_PIECES = 96
USER_PIECES = 96
NONE, ANY, VALUE = range(3)
"""The slot gate's classes; `ANY` is dontcare."""

Stretch = tuple[int, int]
"""From one word piece up to another."""


class Input(NamedTuple):
    ids: list[int]
    held: dict[int, Stretch]
    """By slot number, where its previous value stands."""
    exchange_start: int


class InputWriter:
    def __init__(self, ontology: Ontology, vocabulary: Vocabulary, limit: int) -> None:
        self.vocabulary, self.limit = vocabulary, limit
        self.pieces = lru_cache(2**15)(lambda text: vocabulary.encode(text).ids)
        self.headings = [self.pieces(slot.heading) for slot in ontology.slots]
        self.change_of_speaker: list[int] = self.pieces(";")

    def exchange(self, assistant: Sequence[str], user: str) -> list[int]:
        said = [piece for text in assistant for piece in self.vocabulary.encode(text).ids]
        return [*said, *self.change_of_speaker, *self.vocabulary.encode(user).ids]

    def write(self, state: Mapping[int, str], exchange: Sequence[int]) -> Input:
        """`state` has the wordings of the filled slots, by slot number."""
        ids, held = [self.vocabulary.start], {}
        for slot in sorted(state):
            value = self.pieces(state[slot]) or [self.vocabulary.mask]
            ids += self.headings[slot]
            held[slot] = len(ids), len(ids) + len(value)
            ids += value
        start = len(ids) + 1
        ids += [self.vocabulary.separator, *exchange, self.vocabulary.separator]
        if len(ids) > self.limit:
            raise InputError(f"the state and the exchange make {len(ids):,} word pieces; the limit is {self.limit}")
        return Input(ids, held, start)

    def arrays(self, written: Input) -> Arrays:
        """`words` is [pieces, width], and `in_exchange` is [pieces]."""
        in_exchange = np.arange(len(written.ids)) >= written.exchange_start
        return {"words": self.vocabulary.embed(written.ids), "in_exchange": in_exchange.astype(np.float32)}
