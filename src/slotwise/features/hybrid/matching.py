"""Where a choice or a remembered value occurs in a turn, give or take spelling."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz, process

from slotwise.features.vocabulary import Floats

MIN_SIMILARITY = 76
MIN_FUZZY_LENGTH = 4

_WORD = re.compile(r"[^\W_]+")
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_DIGITS = {word: str(number) for number, word in enumerate(_UNITS.split())}
_DIGITS |= {word: str(10 * number) for number, word in enumerate(_TENS.split(), 3)}
_TOO_COMMON = frozenset({"a", "an", "and", "at", "for", "i", "in", "my", "of", "on", "or", "s", "the", "to", "with"})


def stem(word: str) -> str:
    """The word without case, accents or a plural s, and a number word as digits."""
    bare = word.casefold()
    if not bare.isascii():
        bare = "".join(c for c in unicodedata.normalize("NFKD", bare) if not unicodedata.combining(c))
    return _DIGITS.get(bare) or (bare.removesuffix("s") if len(bare) > 3 else bare)


@lru_cache(maxsize=1024)  # every turn asks again for the remembered values
def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, _WORD.findall(text)))


def match(words: Sequence[str], phrases: Sequence[Sequence[str]]) -> Floats:
    """How well each phrase occurs at each word, all as stems: [phrases, words, (whole phrase, one of its words)]."""
    found = np.zeros((len(phrases), len(words), 2), np.float32)
    wanted = list({word for phrase in phrases for word in phrase})
    if not wanted or not words:
        return found
    similarity = process.cdist(wanted, words, scorer=fuzz.ratio, score_cutoff=MIN_SIMILARITY)
    places: dict[str, dict[int, float]] = {}
    for row, column in zip(*(index.tolist() for index in similarity.nonzero()), strict=True):
        word, score = wanted[row], float(similarity[row, column]) / 100
        if score == 1 or (len(word) >= MIN_FUZZY_LENGTH and word.isalpha()):
            places.setdefault(word, {})[column] = score * score
    for number, phrase in enumerate(phrases):
        for offset, word in enumerate(phrase):
            for place, score in places.get(word, {}).items():
                if word not in _TOO_COMMON:
                    found[number, place, 1] = score
                if offset == 0:
                    whole = min(places.get(other, {}).get(place + i, 0.0) for i, other in enumerate(phrase))
                    if whole:
                        found[number, place : place + len(phrase), 0] = whole
    return found
