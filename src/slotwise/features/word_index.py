"""Which of a schema's services each word of a message points to, by static embeddings and literal matches."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np

from slotwise.features.hybrid.matching import stem
from slotwise.features.names import as_words
from slotwise.features.vocabulary import Floats, Vocabulary
from slotwise.schema import Schema, Service
from slotwise.values.catalogue import catalogue_of
from slotwise.values.words import fold

INDEXED_CHOICES = 48
"""Of each slot, word by word. The values of a longer list are also matched whole, in its catalogue."""
_CATALOGUE_WORDS = 5
_CACHED_WORDS = 2_048

# Fitted to the service that a turn opens, in schemas of fifty services of corpus/train.
_ANYWHERE, _IN_HEADING, _WEIGHT = 2.75, 0.75, 1.6
# BERT's vocabulary lists its words by frequency, after the single characters.
_FIRST_WORD, _HALF_TOPICAL_RANK = 1_996, 1_100

_WORD = re.compile(r"[^\W_]+")


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


class WordIndex:
    """Safe to share between threads."""

    def __init__(self, schema: Schema, vocabulary: Vocabulary) -> None:
        self.numbers = {name: number for number, name in enumerate(schema.by_name)}
        self.look_up = lru_cache(_CACHED_WORDS)(_Bags(schema, vocabulary).look_up)
        self.catalogues = [
            (number, catalogue_of(slot).entries)
            for number, service in enumerate(schema.services)
            for slot in service.slots
            if len(slot.choices) > INDEXED_CHOICES
        ]

    def evidence(self, words: Sequence[str], services: Sequence[str]) -> Floats:
        """[words, services]: the log of how much likelier a word is with a service than with their average."""
        topical = np.zeros((len(words), 1), np.float32)
        in_heading, anywhere = np.zeros((2, len(words), len(self.numbers)), np.float32)
        for word in dict.fromkeys(words):  # a word counts once, however often it is said
            place = words.index(word)
            topical[place], (in_heading[place], anywhere[place]) = self.look_up(word)
        for places, service in self._in_catalogues(words):
            anywhere[places, service] = 1
        affinity = np.exp(_ANYWHERE * anywhere + _IN_HEADING * in_heading)[:, [self.numbers[name] for name in services]]
        affinity /= affinity.mean(1, keepdims=True)  # so a word that suits every service says nothing
        evidence: Floats = _WEIGHT * np.log1p(topical * (affinity - 1))
        return evidence

    def _in_catalogues(self, words: Sequence[str]) -> Iterator[tuple[slice, int]]:
        """The runs of words that are a catalogue's value, each with its service."""
        if not self.catalogues:
            return
        # A catalogue's keys are its values' words run together.
        runs = {
            article + "".join(words[start:end]): slice(start, end)
            for start in range(len(words))
            for end in range(start + 1, min(start + _CATALOGUE_WORDS, len(words)) + 1)
            for article in ("", "the")
        }
        for service, entries in self.catalogues:
            yield from ((runs[key], service) for key in runs.keys() & entries.keys())


class _Bags:
    """Two bags of words for each service: its heading's, and all of them."""

    def __init__(self, schema: Schema, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.unknown = vocabulary, vocabulary.tokenizer.token_to_id("[UNK]")
        texts = [_heading(service) for service in schema.services]
        texts += [" ".join([_heading(service), *_details(service)]) for service in schema.services]
        rows: dict[str, int] = {}
        # The empty word is like no other, and leaves no bag empty.
        bags = [[rows.setdefault(word, len(rows)) for word in dict.fromkeys(["", *words_of(text)])] for text in texts]
        self.members = np.concatenate(bags)  # [words of all bags], as rows of `meanings`
        self.starts = np.cumsum([0, *map(len, bags[:-1])])  # [2 * services]
        self.meanings = np.array([self._meaning(word) for word in rows])  # [rows, width]
        self.rows_by_stem: dict[str, list[int]] = defaultdict(list)
        for word, row in rows.items():
            self.rows_by_stem[stem(word)].append(row)

    def look_up(self, word: str) -> tuple[float, Floats]:
        """How topical a word is, and its similarity to each bag's nearest word: [(heading, all), services]."""
        pieces = self.vocabulary.encode(word).ids
        # Not `@`: at this size BLAS starts threads, which then spin on the other cores.
        similarity = np.einsum("rw,w->r", self.meanings, self._meaning(word))
        similarity[self.rows_by_stem.get(stem(word), [])] = 1
        return _topicality(word, pieces), np.maximum.reduceat(similarity[self.members], self.starts).reshape(2, -1)

    def _meaning(self, word: str) -> Floats:
        """Zero for a word that the vocabulary cannot spell, or all of those would be alike."""
        pieces = self.vocabulary.encode(word).ids
        if pieces and self.unknown not in pieces:
            return self.vocabulary.gist(word)
        return np.zeros(self.vocabulary.width, np.float32)


def _topicality(word: str, pieces: list[int]) -> float:
    """The chance that a word is said because of the service: low for a common word, and none for a number."""
    if word.isdigit():
        return 0
    rank = max(pieces, default=0) - _FIRST_WORD
    if rank < 0 and not word.isascii():  # another script, which the vocabulary has letter by letter or not at all
        return 0.5
    return max(rank, 0) / (max(rank, 0) + _HALF_TOPICAL_RANK)


def _heading(service: Service) -> str:
    intents = (f"{as_words(intent.title or intent.name)} {intent.description}" for intent in service.intents)
    return " ".join([as_words(service.name), service.description, *intents])


def _details(service: Service) -> Iterator[str]:
    for slot in service.slots:
        yield from (as_words(slot.title or slot.name), slot.description, *slot.examples[:INDEXED_CHOICES])
        if slot.type in ("date", "time"):
            yield slot.type
        for label in islice(slot.labels, 0 if slot.type == "boolean" else INDEXED_CHOICES):
            yield from (as_words(label), *slot.synonyms.get(label, ()))
