"""The Heriot-Watt home assistant corpus (Liu et al. 2019), in Rasa's NLU JSON: single requests."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from slotwise.dialogue import Corpus, Dialogue, Mark
from slotwise.errors import InputError
from slotwise.formats.files import read_json
from slotwise.formats.layout import expecting, field, for_split
from slotwise.formats.public.descriptions import Described, described_services
from slotwise.formats.public.sentences import corpus_of, exchange, user_turn

LICENCE = "CC BY 4.0"

_FILES = {"train": "RasaNlu_*.json", "dev": "RasaNluTestset_*.json"}


def recognises(path: Path) -> bool:
    return any(has(path, split) for split in _FILES)


def has(path: Path, split: str) -> bool:
    return split in _FILES and any(path.glob(_FILES[split]))


def read(path: Path, split: str) -> Corpus:
    """Only the scenarios in hwu.yaml are read. Takeaway is not, as ordering food is held out for development."""
    services = described_services("hwu")
    files = sorted(path.glob(for_split(path, split, _FILES)))
    dialogues = (dialogue for file in files for dialogue in _dialogues(file, services))
    return corpus_of(path, dialogues, services, "hwu", f"HWU {split}", LICENCE)


def _dialogues(path: Path, services: Mapping[str, Described]) -> Iterator[Dialogue]:
    data = read_json(path)
    with expecting("Rasa NLU", path):
        examples = field(data["rasa_nlu_data"], "common_examples", list)
    for number, example in enumerate(examples, 1):
        with expecting("Rasa NLU", f"{path}, example {number}"):
            text, scenario = field(example, "text", str), field(example, "intent", str).partition("_")[0]
            spans = [_span(entity, text) for entity in example.get("entities", ())]
        if scenario in services and text.strip() and (turn := user_turn(services[scenario], text, spans)):
            yield exchange(f"{path}:{number}", turn)


def _span(entity: Any, text: str) -> Mark:
    span = Mark(field(entity, "entity", str), field(entity, "start", int), field(entity, "end", int))
    if not 0 <= span.start <= span.end <= len(text):
        raise InputError(f"the span of {span.slot!r} lies outside the text")
    return span
