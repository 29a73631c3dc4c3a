"""Schemas that clients send: read as data alone, bounded, and kept ready within a budget."""

import json
import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from cachetools import LRUCache, cached

from slotwise.errors import SchemaError, located
from slotwise.features.hybrid.service import read_choices
from slotwise.formats.files import parse_json
from slotwise.formats.schemas.load import load_schema
from slotwise.formats.schemas.schema_data import without_repeats
from slotwise.formats.yaml_text import parse_yaml
from slotwise.runtime.tracker import Tracker
from slotwise.schema import Intent, Schema, Service, Slot
from slotwise.server import limits
from slotwise.server.refusals import TooLargeError, refuse_excess

_PART_WEIGHT = 12
"""For the marks and type words around a service's, slot's or intent's text."""
_CATALOGUE_BYTES_PER_WEIGHT = 100
_LEAST_WEIGHT = 100

# Python would print, and remember for good, each different list of a client's tools.
warnings.filterwarnings("ignore", "left out of the schema", module=__name__)


class _Ready(NamedTuple):
    tracker: Tracker
    weight: int


class ClientSchemas:
    """The trackers of the schemas last used. Safe to call from several threads."""

    def __init__(self, make_tracker: Callable[[Schema], Tracker], budget: int = limits.MAX_CACHED_WEIGHT) -> None:
        self._make_tracker = make_tracker
        self._cache: LRUCache[str, _Ready] = LRUCache(budget, getsizeof=lambda ready: ready.weight)
        # The condition makes requests for one new schema wait for a single encoding of it.
        self._ready = cached(self._cache, key=lambda sent: sent, condition=threading.Condition())(self._prepare)

    def __len__(self) -> int:
        return len(self._cache)

    def tracker(self, sent: Any) -> Tracker:
        text = json.dumps(sent, ensure_ascii=False, separators=(",", ":"))
        with located("schema"):
            refuse_excess("bytes", len(text.encode()), limits.MAX_SCHEMA_BYTES)
            return self._ready(text).tracker

    def _prepare(self, text: str) -> _Ready:
        schema = read_client_schema(json.loads(text))
        refuse_excess("services", len(schema.services), limits.MAX_SCHEMA_SERVICES)
        refuse_excess("bytes of names, descriptions and choices", weight := weigh(schema), limits.MAX_SCHEMA_WEIGHT)
        weight = max(weight + len(text) // _CATALOGUE_BYTES_PER_WEIGHT, _LEAST_WEIGHT)
        return _Ready(self._make_tracker(schema), weight)


def read_client_schema(sent: Any) -> Schema:
    """`sent` is a schema's data, or its text in YAML or JSON. Nothing in it is taken for a path."""
    documents = _parse(sent) if isinstance(sent, str) else sent if isinstance(sent, list) else [sent]
    _check_data(documents)
    if not documents:
        raise SchemaError("it is empty")
    # `load_schema` opens a text, also in a list. Under "services" an entry is only ever data.
    return load_schema({"services": documents})


def _parse(text: str) -> list[Any]:
    place = Path("the text")
    return (
        [parse_json(text, place, without_repeats)] if text.lstrip().startswith(("{", "[")) else parse_yaml(text, place)
    )


def _check_data(documents: list[Any]) -> None:
    """Aliases and references let a short text stand for a great deal, so they are counted before they are followed."""
    pending, values, references, characters = list(documents), 0, 0, 0
    while pending:
        item, values = pending.pop(), values + 1
        if isinstance(item, str):
            characters += len(item)
        elif isinstance(item, list):
            pending += item
        elif isinstance(item, dict):
            if any(key.strip().lower() == "choices_file" for key in item):
                raise SchemaError("'choices_file' cannot be used over HTTP; list the values under 'choices'")
            references += "$ref" in item
            characters += sum(map(len, item))
            pending += item.values()
        if values + len(pending) > limits.MAX_SCHEMA_VALUES:
            raise TooLargeError(f"more than the limit of {limits.MAX_SCHEMA_VALUES:,} values")
    refuse_excess("uses of $ref", references, limits.MAX_SCHEMA_REFERENCES)
    refuse_excess("characters once aliases are followed", characters, limits.MAX_SCHEMA_BYTES)


def weigh(schema: Schema) -> int:
    """In bytes of the text that the model encodes, each of which makes at most one word piece."""
    weight = 0
    for service in schema.services:
        parts: list[Service | Slot | Intent] = [service, *service.slots, *service.intents]
        for part in parts:
            weight += _PART_WEIGHT + _bytes(part.name, getattr(part, "title", ""), part.description)
        weight += sum(map(_weigh_choices, service.slots))
    return weight


def _weigh_choices(slot: Slot) -> int:
    read = [str(choice) for choice in read_choices(slot) or slot.choices[:3]]
    wordings = sum(1 + max(map(_bytes, (label, *slot.synonyms.get(label, ())[:1]))) for label in read)
    indexed = _bytes(*slot.labels) + sum(_bytes(*others) for others in slot.synonyms.values())
    return wordings + (indexed + 20 * len(slot.choices)) // _CATALOGUE_BYTES_PER_WEIGHT


def _bytes(*texts: str) -> int:
    return sum(len(text.encode()) for text in texts)
