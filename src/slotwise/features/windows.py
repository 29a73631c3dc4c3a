"""Cuts long messages into portions that a model can read at once."""

from collections.abc import Iterator, Sequence

from slotwise.features.vocabulary import Vocabulary
from slotwise.state import Passage


def windows(passages: Sequence[Passage], vocabulary: Vocabulary, size: int) -> list[tuple[Passage, ...]]:
    """All the text in windows of at most `size` pieces. The last window takes as many passages as fit."""
    if sum(len(passage.text) if passage.text.isascii() else size + 1 for passage in passages) <= size:
        return [tuple(passages)]
    filled: list[tuple[Passage, ...]] = []
    room = 0
    for part, pieces in reversed([part for passage in passages for part in _parts(passage, vocabulary, size)]):
        if pieces > room or not filled:
            filled.append(())
            room = size
        filled[-1] = (part, *filled[-1])
        room -= max(pieces, 1)
    return filled[::-1]


def _parts(passage: Passage, vocabulary: Vocabulary, size: int) -> Iterator[tuple[Passage, int]]:
    """The passage cut between sentences, or else words, with each part's number of pieces."""
    offsets = vocabulary.encode(passage.text).offsets
    first = start = 0
    while len(offsets) - first > size:
        cut = max(range(first + size // 3, first + size + 1), key=lambda i: (_pause(passage.text, offsets, i), i))
        # A part counts as full, so that no two parts of one message share a window.
        yield Passage(passage.message, passage.offset + start, passage.text[start : offsets[cut][0]]), size
        first, start = cut, offsets[cut][0]
    yield Passage(passage.message, passage.offset + start, passage.text[start:]), len(offsets) - first


def _pause(text: str, offsets: list[tuple[int, int]], piece: int) -> int:
    """How good a place to cut lies before a piece."""
    end, start = offsets[piece - 1][1], offsets[piece][0]
    if end >= start:
        return 0
    if "\n" in text[end:start] or (text[end - 1] in ".!?" and not text[start].isdigit()):
        return 3
    return 2 if text[end - 1] in ",;" else 1
