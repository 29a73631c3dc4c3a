"""Looks text up among a slot's choices and their synonyms."""

import re
import threading
import weakref
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from slotwise.schema import Scalar, Slot
from slotwise.values.numerals import CARDINALS, ORDINALS, with_digits
from slotwise.values.words import fold, word_set

MAX_TYPOS = 3

# The signs that matter are kept: C++ is not C#, 1.5 is not 15, and -5 is not 5.
_WORD = re.compile(r"(?:^-)?\d+(?:[./]\d+)*|(?:[^\W\d_]|[\u0900-\u0dff\u3099\u309a])+|\+|(?<=\w)#")
_IGNORED = re.compile(r"'|(?<=\d),(?=\d{3}\b)|(?<=\d)(?:st|nd|rd|th)\b")
_DIGITS = re.compile(r"-?\d+(?:[./]\d+)*")
_CODE = re.compile(r"\b(?:[a-z]|[ivx]{2,4}|x+[sl])\b|(?<![a-z])[a-z]{1,4}(?=[-_]?\d)|(?<=\d)[a-z]{1,4}\b|[+#]")
_CAPITALS = re.compile(r"\b[A-Z]{2,4}\b")
_NUMBER_WORDS = frozenset(CARDINALS) | frozenset(ORDINALS)
_STRAY = word_set("the a an my our in at to from please")


class Catalogue:
    """It holds no reference to its slot, which would keep both alive."""

    def __init__(self, slot: Slot) -> None:
        self.labels = slot.labels
        self.entries: dict[str, list[tuple[str, Scalar]]] = {}
        """Wordings with their choices, by key."""
        for label, choice in self.labels.items():
            self._add(label, choice, synonym=False)
        for label, wordings in slot.synonyms.items():
            for wording in wordings if label in self.labels else ():
                self._add(wording, self.labels[label], synonym=True)
        # A typo changes no digit and hardly the length, so a search needs only a few of these shelves.
        self.shelves: dict[tuple[str, int], list[str]] = defaultdict(list)
        for key in self.entries:
            self.shelves[_digits(key), len(key)].append(key)
        self.numeric = all(_DIGITS.fullmatch(label) for label in self.labels)

    def _add(self, wording: str, choice: Scalar, *, synonym: bool) -> None:
        for key in _keys(_words(wording)):
            entries = self.entries.setdefault(key, [])
            # A synonym gives way to a choice of the same name.
            if not (synonym and entries and entries[0][0] in self.labels):
                entries.append((wording, choice))

    def exact(self, text: str) -> list[Scalar]:
        if (label := text.strip()) in self.labels:
            return [self.labels[label]]
        for key in _wanted(text):
            if entries := self.entries.get(key):
                same = [choice for wording, choice in entries if wording.casefold() == label.casefold()]
                return _distinct(same or (choice for _, choice in entries))
        return []

    def similar(self, text: str) -> list[Scalar]:
        """The choice that is a few typos away, or all that are about as close."""
        hits: list[tuple[int, Scalar]] = []
        for key in _wanted(text):
            digits, most = _digits(key), _allowance(key)
            for length in range(len(key) - most, len(key) + most + 1):
                shelf = self.shelves.get((digits, length), ())
                for other, typos, _ in extract(key, shelf, scorer=OSA.distance, score_cutoff=most, limit=50):
                    # Among words of four letters, one letter makes another word.
                    if typos <= _allowance(other) and max(len(key), length) > 4:
                        hits += [(typos, choice) for said, choice in self.entries[other] if _same_codes(text, said)]
            if hits:
                break
        hits.sort(key=lambda hit: hit[0])
        return _distinct(choice for typos, choice in hits if typos <= hits[0][0] + (hits[0][0] > 1))


def _words(text: str) -> list[str]:
    return _WORD.findall(_IGNORED.sub("", fold(text)).replace("&", " and "))


def _keys(words: list[str]) -> list[str]:
    """The words run together, and again with number words as digits."""
    keys = ["".join(words)] if words else []
    if not _NUMBER_WORDS.isdisjoint(words):
        keys.append("".join(_words(with_digits(" ".join(words)))))
    return keys


def _wanted(text: str) -> list[str]:
    words = _words(text)
    kept = [index for index, word in enumerate(words) if word not in _STRAY]
    end = len(words) - (words[-1:] == ["please"])
    core = words[kept[0] : end] if kept else []
    return list(dict.fromkeys(_keys(words) + _keys(core) + _keys(["the", *core] if core else [])))


def _digits(key: str) -> str:
    return " ".join(_DIGITS.findall(key))


def _allowance(key: str) -> int:
    letters = sum(map(str.isalpha, key))
    return 0 if letters < 4 else 1 if letters < 9 else 2 if letters < 16 else MAX_TYPOS


def _same_codes(text: str, wording: str) -> bool:
    """Plan B is no misspelling of Plan C, nor AB12 of AC12, nor sixty of sixth."""
    words, others = _words(text), _words(wording)
    numbers, other_numbers = ([word for word in side if word in _NUMBER_WORDS] for side in (words, others))
    if numbers and other_numbers and numbers != other_numbers:
        return False
    capitals = [] if wording.isupper() and not _DIGITS.search(wording) else _CAPITALS.findall(wording)
    codes = _CODE.findall(_IGNORED.sub("", fold(wording))) + [code.lower() for code in capitals]
    said = _CODE.findall(_IGNORED.sub("", fold(text)).removeprefix("a "))
    return set(codes) <= {*words, *said} and set(said) <= {*others, *codes}


def _distinct(choices: Iterable[Scalar]) -> list[Scalar]:
    return list({str(choice): choice for choice in choices}.values())


# By identity, since a Slot cannot be hashed. An entry goes when its slot does.
_catalogues: dict[int, Catalogue] = {}
_building = threading.Lock()


def catalogue_of(slot: Slot) -> Catalogue:
    if id(slot) not in _catalogues:
        with _building:
            if id(slot) not in _catalogues:
                _catalogues[id(slot)] = Catalogue(slot)
                weakref.finalize(slot, _catalogues.pop, id(slot), None)
    return _catalogues[id(slot)]
