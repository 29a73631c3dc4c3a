"""Which of a schema's services each word of a message points to, by static embeddings and literal matches."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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

# Fitted to the service that a turn opens, in schemas of fifty services of corpus/train.
_ANYWHERE, _IN_HEADING, _WEIGHT = 2.75, 0.75, 1.6
# BERT's vocabulary lists its words by frequency, after the single characters.
_FIRST_WORD, _HALF_TOPICAL_RANK = 1_996, 1_100

_WORD = re.compile(r"[^\W_]+")


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


class WordIndex:
    """Never changed once built. A service has two bags of words: its heading's, then all of them."""

    def __init__(self, schema: Schema, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.unknown = vocabulary.tokenizer.token_to_id("[UNK]")
        self.numbers = {name: number for number, name in enumerate(schema.by_name)}
        rows: dict[str, int] = {}
        bags = [
            # The empty word is like no other, and leaves no bag empty.
            [rows.setdefault(word, len(rows)) for word in dict.fromkeys(["", *words_of(" ".join(texts))])]
            for service in schema.services
            for texts in (_heading(service), [*_heading(service), *_details(service)])
        ]
        self.members = np.concatenate(bags)  # [words of all bags], as rows of `meanings`
        self.bag_starts = np.cumsum([0, *map(len, bags[:-1])])  # [2 * services]
        self.meanings = self._meanings(self._pieces(rows))  # [distinct words, width]
        self.rows_by_stem: dict[str, list[int]] = defaultdict(list)
        for word, row in rows.items():
            self.rows_by_stem[stem(word)].append(row)
        self.catalogues = [
            (number, catalogue_of(slot).entries)
            for number, service in enumerate(schema.services)
            for slot in service.slots
            if len(slot.choices) > INDEXED_CHOICES
        ]

    def evidence(self, words: Sequence[str], services: Sequence[str]) -> Floats:
        """[words, services]: the log of how much likelier a word is with a service than with their average."""
        pieces = self._pieces(words)
        similarity = self._meanings(pieces) @ self.meanings.T  # [words, distinct words]
        for place, word in enumerate(words):
            similarity[place, self.rows_by_stem.get(stem(word), [])] = 1
        nearest = np.maximum.reduceat(similarity.take(self.members, 1), self.bag_starts, 1)  # [words, 2 * services]
        in_heading, anywhere = nearest[:, 0::2], nearest[:, 1::2]
        for places, service in self._in_catalogues(words):
            anywhere[places, service] = 1
        affinity = np.exp(_ANYWHERE * anywhere + _IN_HEADING * in_heading)[:, [self.numbers[name] for name in services]]
        affinity /= affinity.mean(1, keepdims=True)  # so a word that suits every service says nothing
        topical = np.zeros((len(words), 1), np.float32)
        for place in map(words.index, words):  # a word counts once, however often it is said
            topical[place] = _topicality(words[place], pieces[place])
        evidence: Floats = _WEIGHT * np.log1p(topical * (affinity - 1))
        return evidence

    def _pieces(self, words: Iterable[str]) -> list[list[int]]:
        return [self.vocabulary.encode(word).ids for word in words]

    def _meanings(self, pieces: Sequence[list[int]]) -> Floats:
        """[words, width]. Zero for a word that the vocabulary cannot spell, or all of those would be alike."""
        meanings = np.zeros((len(pieces), self.vocabulary.width), np.float32)
        for row, ids in enumerate(pieces):
            if ids and self.unknown not in ids:
                meanings[row] = self.vocabulary.gist(ids)
        return meanings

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


def _topicality(word: str, pieces: list[int]) -> float:
    """The chance that a word is said because of the service: low for a common word, and none for a number."""
    if word.isdigit():
        return 0
    rank = max(pieces, default=0) - _FIRST_WORD
    if rank < 0 and not word.isascii():  # another script, which the vocabulary has letter by letter or not at all
        return 0.5
    return max(rank, 0) / (max(rank, 0) + _HALF_TOPICAL_RANK)


def _heading(service: Service) -> list[str]:
    intents = (f"{as_words(intent.title or intent.name)} {intent.description}" for intent in service.intents)
    return [as_words(service.name), service.description, *intents]


def _details(service: Service) -> Iterator[str]:
    for slot in service.slots:
        yield from (as_words(slot.title or slot.name), slot.description, *slot.examples[:INDEXED_CHOICES])
        if slot.type in ("date", "time"):
            yield slot.type
        for label in islice(slot.labels, 0 if slot.type == "boolean" else INDEXED_CHOICES):
            yield from (as_words(label), *slot.synonyms.get(label, ()))
