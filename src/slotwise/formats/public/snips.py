"""The Snips benchmark (Coucke et al. 2018): single requests, in a file for each intent."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from slotwise.dialogue import Corpus, Dialogue, Mark
from slotwise.errors import InputError
from slotwise.formats.layout import expecting, field, for_split
from slotwise.formats.public.descriptions import Described, described_services
from slotwise.formats.public.sentences import corpus_of, exchange, user_turn

LICENCE = "CC0 1.0"

_FILES = {"train": "train_{}_full.json", "dev": "validate_{}.json"}
_UNDECODABLE = "\N{REPLACEMENT CHARACTER}"


def _files(path: Path, pattern: str) -> list[Path]:
    """The makers keep a folder for each intent; copies are often flat."""
    return sorted([*path.glob(pattern), *path.glob(f"*/{pattern}")])


def recognises(path: Path) -> bool:
    return any(has(path, split) for split in _FILES)


def has(path: Path, split: str) -> bool:
    return split in _FILES and bool(_files(path, _FILES[split].format("[A-Z]*")))


def read(path: Path, split: str) -> Corpus:
    services, pattern = described_services("snips"), for_split(path, split, _FILES)
    dialogues = (
        dialogue
        for intent, described in services.items()
        for file in _files(path, pattern.format(intent))
        for dialogue in _dialogues(file, described)
    )
    return corpus_of(path, dialogues, services, "snips", f"Snips {split}", LICENCE)


def _load(path: Path) -> Any:
    try:
        # The makers' PlayMusic file is not valid UTF-8.
        return json.loads(path.read_text(encoding="utf-8-sig", errors="replace"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: the JSON is nested too deeply or holds too long a number") from None


def _dialogues(path: Path, described: Described) -> Iterator[Dialogue]:
    data = _load(path)
    with expecting("Snips", path):
        sentences = field(data, described.service.name, list)
    for number, sentence in enumerate(sentences, 1):
        text, spans = "", []
        with expecting("Snips", f"{path}, sentence {number}"):
            for part in field(sentence, "data", list):
                start, text = len(text), text + field(part, "text", str)
                if "entity" in part:
                    spans.append(Mark(field(part, "entity", str), start, len(text)))
        if text.strip() and _UNDECODABLE not in text and (turn := user_turn(described, text, spans)):
            yield exchange(f"{path}:{number}", turn)
