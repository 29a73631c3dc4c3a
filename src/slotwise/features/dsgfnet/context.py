"""The dialogue as word pieces, newest first: `[CLS] user [SEP] assistant [SEP] user [SEP] ...`."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotwise.features.vocabulary import Arrays, Vocabulary
from slotwise.state import Passage


def window_size(design: Mapping[str, Any]) -> int:
    """The most pieces in one utterance, such that an exchange always fits in the context."""
    return int(design["context_pieces"]) // 2 - 2


class Utterance:
    def __init__(self, is_user: bool, passage: Passage, vocabulary: Vocabulary) -> None:
        self.is_user, self.passage = is_user, passage
        self.encoding = vocabulary.encode(passage.text)
        self.ids = np.array([*self.encoding.ids, vocabulary.separator])

    def pieces_at(self, start: int, end: int) -> tuple[int, int] | None:
        """The first and last of the pieces that overlap some characters."""
        offsets = self.encoding.offsets
        first = bisect_right(offsets, start, key=lambda offset: offset[1])
        last = bisect_left(offsets, end, key=lambda offset: offset[0]) - 1
        return (first, last) if first <= last else None


class Context:
    """As many whole utterances as fit in `size` pieces."""

    def __init__(self, newest_first: Iterable[Utterance], vocabulary: Vocabulary, size: int) -> None:
        self.utterances: list[Utterance] = []
        self.starts, self.length, self._opening = list[int](), 1, vocabulary.start
        for utterance in newest_first:
            if self.length + len(utterance.ids) > size:
                break
            self.utterances.append(utterance)
            self.starts.append(self.length)
            self.length += len(utterance.ids)

    @property
    def user_turns(self) -> int:
        return sum(utterance.is_user for utterance in self.utterances)

    def arrays(self, fusion_turns: int | None) -> Arrays:
        """Each is [pieces]. `fused` marks those that eq. 4 attends to."""
        lengths = [1, *(len(utterance.ids) for utterance in self.utterances)]
        users = [utterance.is_user for utterance in self.utterances]
        fused = [turn <= (fusion_turns or turn) for turn in accumulate(users)]
        return {
            "ids": np.concatenate([[self._opening], *(utterance.ids for utterance in self.utterances)]),
            "speakers": np.repeat([0, *(0 if is_user else 1 for is_user in users)], lengths),
            "fused": np.repeat([True, *fused], lengths),
        }

    @cached_property
    def spans(self) -> NDArray[np.bool_]:
        """[first piece, last piece]: whether they enclose whole words of one utterance."""
        words = np.array([-1, *(word for said in self.utterances for word in (*said.encoding.word_ids, -1))])
        opens, closes = (words >= 0) & (words != np.roll(words, 1)), (words >= 0) & (words != np.roll(words, -1))
        utterance = np.cumsum(words < 0)
        spans: NDArray[np.bool_] = np.triu(opens[:, None] & closes & (utterance[:, None] == utterance))
        return spans

    def quote(self, first: int, last: int) -> Passage:
        """The text from one piece to another, and where it stands in its message."""
        number = bisect_right(self.starts, first) - 1
        passage, offsets = self.utterances[number].passage, self.utterances[number].encoding.offsets
        start, end = offsets[first - self.starts[number]][0], offsets[last - self.starts[number]][1]
        return Passage(passage.message, passage.offset + start, passage.text[start:end])
