"""Word pieces and their embeddings. The embeddings are frozen, so they are looked up here and not in a network."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from slotwise.errors import ModelError

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Arrays = dict[str, NDArray[Any]]

BLOCKED = -1e4
"""Added to a score to rule it out."""

TABLE, SCALES = "words.weight", "words.scale"
CACHED_GISTS = 1024


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, tensors: Mapping[str, NDArray[Any]]) -> None:
        self.tokenizer = tokenizer
        self.table = tensors[TABLE]  # [pieces, width], int8
        self.scales = tensors[SCALES]  # [pieces]
        self.width: int = self.table.shape[1]
        self.start, self.separator, self.mask = map(self._special, ("[CLS]", "[SEP]", "[MASK]"))
        self._gists: dict[str, Floats] = {}

    def _special(self, piece: str) -> int:
        if (number := self.tokenizer.token_to_id(piece)) is None:
            raise ModelError(f"the encoder's vocabulary has no {piece}")
        return number

    def encode(self, text: str) -> Encoding:
        return self.tokenizer.encode(text, add_special_tokens=False)

    def embed(self, ids: Any) -> Floats:
        """[...] piece ids to [..., width]."""
        embedded: Floats = self.table[ids].astype(np.float32)
        embedded *= self.scales[ids][..., None]
        return embedded

    def gist(self, text: str) -> Floats:
        """The unit-length mean of a text's embeddings, [width]. It is kept, as every turn asks for the same values."""
        if (gist := self._gists.get(text)) is None:
            if len(self._gists) >= CACHED_GISTS:
                self._gists.clear()
            total: Floats = self.embed(self.encode(text).ids or [self.mask]).sum(0)
            gist = self._gists[text] = total / np.float32(np.sqrt(total @ total) + 1e-6)
        return gist
