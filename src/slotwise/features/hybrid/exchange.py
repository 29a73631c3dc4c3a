"""An exchange as word pieces: `[CLS] assistant [SEP] user [SEP]`."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from slotwise.features.hybrid.matching import stem
from slotwise.features.vocabulary import Floats, Integers, Vocabulary
from slotwise.state import Passage

ASSISTANT_PIECES = 192
USER_PIECES = 80
MAX_SPAN_WORDS = 28
PIECE_TRAITS = 8


class Word(NamedTuple):
    """A word or a punctuation mark: pieces `first` to `last` inclusive, characters `start` to `end` of its passage."""

    passage: int
    first: int
    last: int
    start: int
    end: int


class Exchange:
    """What the assistant last said, in any number of passages, and one passage from the user."""

    def __init__(self, assistant: Sequence[Passage], user: Passage, vocabulary: Vocabulary, *, answered: bool) -> None:
        """`answered` means that the user has already replied to these assistant passages once."""
        self.passages = [*assistant, user]
        self.answered = answered
        self.words: list[Word] = []
        ids = [vocabulary.start]
        for number, passage in enumerate(self.passages):
            if number == len(assistant):
                ids.append(vocabulary.separator)
                self.user_start = len(ids)
            encoding = vocabulary.encode(passage.text)
            previous = None
            for piece, (word, (start, end)) in enumerate(
                zip(encoding.word_ids, encoding.offsets, strict=True), len(ids)
            ):
                if word == previous:
                    self.words[-1] = self.words[-1]._replace(last=piece, end=end)
                else:
                    self.words.append(Word(number, piece, piece, start, end))
                previous = word
            ids += encoding.ids
        self.ids = np.array([*ids, vocabulary.separator])
        self.texts = [self.passages[word.passage].text[word.start : word.end] for word in self.words]
        self.is_user = np.arange(len(self.ids)) >= self.user_start

    @cached_property
    def stems(self) -> list[str]:
        """Of the words proper, leaving out punctuation."""
        return [stem(text) for text in self.texts if _is_wording(text)]

    @cached_property
    def stem_of_piece(self) -> Integers:
        """[pieces]: an index into `stems`, or -1."""
        index = [-1] * len(self.ids)
        for number, word in enumerate(w for w, text in zip(self.words, self.texts, strict=True) if _is_wording(text)):
            index[word.first : word.last + 1] = [number] * (word.last - word.first + 1)
        return np.array(index)

    @cached_property
    def traits(self) -> Floats:
        """[pieces, PIECE_TRAITS]: the speaker, and what an uncased tokenizer throws away."""
        said: tuple[set[str], set[str]] = set(), set()
        for word, text in zip(self.words, self.texts, strict=True):
            said[word.first >= self.user_start].add(text.lower())
        shapes: list[tuple[bool, ...]] = [(False,) * 6] * len(self.ids)
        end = -1
        for word, text in zip(self.words, self.texts, strict=True):
            shape = (
                text[:1].isupper(),
                len(text) > 1 and text.isupper(),
                not text.isalpha() and any(map(str.isdigit, text)),
                word.start == end,
                word.start == 0 or "\n" in self.passages[word.passage].text[max(end, 0) : word.start],
                text.isalnum() and text.lower() in said[word.first < self.user_start],
            )
            shapes[word.first : word.last + 1] = [shape] * (word.last - word.first + 1)
            end = word.end
        return np.column_stack([self.is_user, ~self.is_user & self.answered, np.array(shapes)]).astype(np.float32)

    @cached_property
    def span_words(self) -> Integers:
        """[2, spans]: the first and last word of every stretch that could be a value."""
        counts = Counter(word.passage for word in self.words).values() or [0]
        starts = accumulate(counts, initial=0)
        return np.concatenate([_spans(count) + start for count, start in zip(counts, starts, strict=False)], 1)

    @cached_property
    def span_pieces(self) -> Integers:
        """[2, spans]: their first and last pieces."""
        ends = np.array([[word.first for word in self.words], [word.last for word in self.words]], np.int64)
        return np.array([ends[0].take(self.span_words[0]), ends[1].take(self.span_words[1])])

    def quote(self, first: int, last: int) -> Passage:
        """The text from one word to another, and where it stands in its message."""
        passage, start = self.passages[self.words[first].passage], self.words[first].start
        end = self.words[last].end
        while end < len(passage.text) and unicodedata.combining(passage.text[end]):
            end += 1  # the tokenizer drops an accent that is a character of its own
        return Passage(passage.message, passage.offset + start, passage.text[start:end])

    def words_within(self, message: int, start: int, end: int) -> Iterator[int]:
        """The numbers of the words that overlap some characters of a message."""
        for number, word in enumerate(self.words):
            passage = self.passages[word.passage]
            if passage.message == message and word.start + passage.offset < end and word.end + passage.offset > start:
                yield number


@lru_cache(maxsize=USER_PIECES)
def _spans(words: int) -> Integers:
    """[2, spans], within one passage of so many words."""
    length = np.arange(words) - np.arange(words)[:, None]
    return np.array(((length >= 0) & (length < MAX_SPAN_WORDS)).nonzero())


def _is_wording(text: str) -> bool:
    return text[-1:].isalnum()
