"""MultiDoGO (Peskov et al. 2019): customers' turns with a label on each word, and no agents' turns.

The questions before bare answers are slotwise's own. Rows whose labels look incomplete are left out of every split,
so a figure on the rest is not a MultiDoGO benchmark figure.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from slotwise.dialogue import Corpus, Dialogue, Mark, Turn
from slotwise.errors import InputError
from slotwise.formats.files import read_text
from slotwise.formats.layout import for_split
from slotwise.formats.public.descriptions import Described, described_services
from slotwise.formats.public.sentences import corpus_of, exchange, user_turn

LICENCE = "CDLA-Permissive-1.0"

_TRAINING = ("airline", "finance", "insurance", "media")
_HELD_OUT = ("fastfood", "software")
_DOMAINS = {"train": _TRAINING, "dev": _HELD_OUT, "test": _HELD_OUT}
_COLUMNS = ("utterance", "slot-labels", "intent")
_NO_LABEL, _ANSWER = "O", "contentonly"
_PLEASANTRY = re.compile(r"greeting|thankyou")
_PLEASANTRY_SHARE, _UNLABELLED_SHARE, _ASKED_SHARE = 0.08, 0.5, 0.5
_FILLER = re.compile(r"and|its?|is|yes|yeah|ok|okay|sure|please|sir|thats?|the|a|only|just|i|think")


class _Row(NamedTuple):
    line: int
    words: list[str]
    labels: list[str]
    intent: str


def recognises(path: Path) -> bool:
    return any(any(folder.glob("*.tsv")) for folder in _folders(path, _TRAINING + _HELD_OUT).values())


def has(path: Path, split: str) -> bool:
    return any((folder / f"{split}.tsv").is_file() for folder in _folders(path, _DOMAINS.get(split, ())).values())


def _folders(path: Path, domains: tuple[str, ...]) -> dict[str, Path]:
    if path.resolve().name in _TRAINING + _HELD_OUT:
        return {path.resolve().name: path}
    return {domain: path / domain for domain in domains if (path / domain).is_dir()}


def read(path: Path, split: str) -> Corpus:
    """From the root, "train" has four domains and the other splits have the two that it never sees."""
    services = described_services("multidogo")
    domains = for_split(path, split, _DOMAINS)
    folders = _folders(path, domains)
    dialogues = (d for name, folder in folders.items() for d in _dialogues(folder / f"{split}.tsv", services[name]))
    name = f"MultiDoGO {split} ({', '.join(folders or domains)})"
    return corpus_of(path, dialogues, services, "multidogo", name, LICENCE)


def _rows(path: Path) -> Iterator[_Row]:
    table = csv.DictReader(io.StringIO(read_text(path)), delimiter="\t")
    try:
        if not set(_COLUMNS) <= set(table.fieldnames or ()):
            raise InputError(f"{path}, line 1: expected the columns {', '.join(_COLUMNS)}")
        for row in table:
            text, labels, intent = (row[column] for column in _COLUMNS)
            if None in (text, labels, intent):
                raise InputError(f"{path}, line {table.line_num}: too few columns")
            if 0 < len(text.split()) == len(labels.split()):
                yield _Row(table.line_num, text.split(), labels.split(), intent)
    except csv.Error as error:
        raise InputError(f"{path}, line {table.reader.line_num}: {error}") from None


def _dialogues(path: Path, described: Described) -> Iterator[Dialogue]:
    rows = list(_rows(path))
    value_words = _value_words(rows, described)
    seen = set()
    for row in rows:
        text = " ".join(row.words)
        rest = [word for word, label in zip(row.words, row.labels, strict=True) if label == _NO_LABEL]
        # An unlabelled number, or a word that is a value in most rows, is nearly always a missed label.
        if any(word in value_words or word.isdecimal() for word in rest):
            continue
        turn = user_turn(described, text, _spans(row))
        if turn is None or (key := (text, turn.frames[0].marks)) in seen:
            continue
        seen.add(key)
        random = Random(text)
        if turn.frames[0].marks:
            # "My name is ..." also comes unasked, but nothing else says what a leading value is.
            answers = _ANSWER in row.intent and (row.labels[0] != _NO_LABEL or random.random() < _ASKED_SHARE)
            asked = answers or all(map(_FILLER.fullmatch, rest))
            yield exchange(f"{path}:{row.line}", turn, _question(described, turn, random) if asked else "")
        elif random.random() < _share_kept(row.intent):
            yield exchange(f"{path}:{row.line}", turn)


def _share_kept(intent: str) -> float:
    """Of the rows without labels. An answer among them has most likely lost its label."""
    return 0.0 if _ANSWER in intent else _PLEASANTRY_SHARE if _PLEASANTRY.search(intent) else _UNLABELLED_SHARE


def _value_words(rows: list[_Row], described: Described) -> set[str]:
    balance: Counter[str] = Counter()
    for row in rows:
        for word, label in zip(row.words, row.labels, strict=True):
            balance[word] += 1 if label in described.slot_of_label else -1
    return {word for word, lead in balance.items() if lead > 0}


def _spans(row: _Row) -> Iterator[Mark]:
    start = 0
    for label, pairs in groupby(zip(row.labels, row.words, strict=True), key=lambda pair: pair[0]):
        end = start + len(" ".join(word for _, word in pairs))
        if label != _NO_LABEL:
            yield Mark(label, start, end)
        start = end + 1


def _question(described: Described, turn: Turn, random: Random) -> str:
    """Asks in the order of the answer, which is all that tells two bare numbers apart."""
    return " ".join(random.choice(described.questions[slot]) for slot in turn.frames[0].state)
