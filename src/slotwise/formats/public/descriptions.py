"""The services that slotwise describes for corpora that come without a schema.

Each YAML file here holds services in the short form, with these further keys:

- `ignored`, on a service: the corpus's labels that count as plain words. Any other label that no slot claims drops
  its sentence, since the sentence would teach that a value is none.
- `labels`, on a slot: the corpus's names for it, if not its own.
- `pattern`, on a slot: what a soundly labelled value contains.
- `questions`, on a slot: ways for an assistant to ask for it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from slotwise.formats.schemas.short_form import read_service, split_list
from slotwise.formats.yaml_text import read_yaml
from slotwise.schema import Service


@dataclass(frozen=True)
class Described:
    service: Service
    slot_of_label: Mapping[str, str]
    ignored: tuple[str, ...]
    patterns: Mapping[str, re.Pattern[str]]
    questions: Mapping[str, tuple[str, ...]]


def described_services(corpus: str) -> dict[str, Described]:
    documents = read_yaml(Path(__file__).with_name(f"{corpus}.yaml"))
    return {str(document["service"]): _described(document) for document in documents}


def _described(document: dict[str, Any]) -> Described:
    slots = {str(name): slot for name, slot in document["slots"].items()}
    labels = {label: name for name, slot in slots.items() for label in split_list(slot.pop("labels", name))}
    patterns = {name: re.compile(str(slot.pop("pattern", ""))) for name, slot in slots.items()}
    questions = {name: split_list(slot.pop("questions", "")) for name, slot in slots.items()}
    ignored = split_list(document.pop("ignored", ""))
    return Described(read_service(document), labels, ignored, patterns, questions)
