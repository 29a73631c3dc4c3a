"""Runs DSGFNet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import ClassVar

import numpy as np

from slotwise.dialogue import Role, plain
from slotwise.features.dsgfnet.context import Context, Utterance, window_size
from slotwise.features.dsgfnet.decode import Decoder, ontology_value
from slotwise.features.dsgfnet.graph import SchemaGraph, text_pieces
from slotwise.features.dsgfnet.relations import predicted_relations
from slotwise.features.vocabulary import Arrays, Floats, Integers
from slotwise.features.windows import windows
from slotwise.formats.public.multiwoz_spelling import normalise
from slotwise.runtime.predictor import Parts
from slotwise.runtime.settle import as_list
from slotwise.schema import Schema, Slot
from slotwise.state import Passage, Reading, Record, Value

MAX_CACHED_GRAPHS = 128
MAX_CACHED_TEXTS = 20_000


class DsgfnetPredictor:
    graphs: ClassVar[tuple[str, ...]] = ("encoder", "turn")
    reads_apart: ClassVar[bool] = False
    explains = False

    def __init__(self, parts: Parts, schema: Schema) -> None:
        self.backend, self.vocabulary, self.schema = parts.run, parts.vocabulary, schema
        self.design, self.wordings = parts.config["design"], parts.config["wordings"]
        self.ontology = parts.config["ontology"]
        self.size: int = self.design["context_pieces"]
        self.history = self.size // 2  # a passage takes at least a piece and a separator
        self.positions: int = parts.config["encoder"]["positions"]
        self.meaning = lru_cache(MAX_CACHED_TEXTS)(self._meaning)
        self.graph = lru_cache(MAX_CACHED_GRAPHS)(self._graph)
        for service in schema.services:  # refuses too long a description now, not in mid-conversation
            for text in chain(*SchemaGraph([service]).texts().values()):
                text_pieces(text, self.vocabulary, self.positions)

    def prepare(self, service: str) -> None:
        self.graph((service,))

    def windows(self, passages: Sequence[Passage], role: Role) -> list[tuple[Passage, ...]]:
        return windows(passages, self.vocabulary, window_size(self.design))

    def _encode(self, ids: Integers, speakers: Integers) -> Floats:
        return self.backend("encoder", {"words": self.vocabulary.embed(ids), "speakers": speakers})["hidden"]

    def _meaning(self, text: str) -> Floats:
        ids = np.array(text_pieces(text, self.vocabulary, self.positions))
        meaning: Floats = self._encode(ids, np.zeros_like(ids)).mean(0)
        return meaning

    def _graph(self, services: tuple[str, ...]) -> tuple[SchemaGraph, Arrays]:
        graph = SchemaGraph([self.schema.service(name) for name in services])
        if not graph.slots:
            return graph, {}
        meanings = {kind: np.stack([self.meaning(text) for text in texts]) for kind, texts in graph.texts().items()}
        return graph, graph.arrays | meanings

    def context(self, record: Record, user: Passage) -> Context:
        said = [*record.history, *((False, passage) for passage in record.assistant if not record.answered)]
        utterances = (Utterance(*spoken, self.vocabulary) for spoken in [(True, user), *reversed(said)])
        return Context(utterances, self.vocabulary, self.size)

    def inputs(self, schema: Arrays, context: Context) -> Arrays:
        """For the "turn" graph."""
        pieces = context.arrays(self.design["fusion_turns"])
        return schema | {"hidden": self._encode(pieces["ids"], pieces["speakers"]), "fused": pieces["fused"]}

    def read(self, record: Record, user: Passage, services: Sequence[str]) -> list[Reading]:
        known = self.schema.by_name
        graph, schema = self.graph(tuple(name for name in record.services or known if name in known))
        changes: dict[str, dict[str, Value | None]] = {service: {} for service in services}
        removals: dict[str, dict[str, float]] = {service: {} for service in services}
        details = {}
        if user.text and graph.slots:
            context = self.context(record, user)
            scores = self.backend("turn", self.inputs(schema, context))
            decoder, is_whole = Decoder(graph, context, self.wordings, record.turn), context.user_turns > record.turn
            for (service, slot), start, end in zip(graph.slots, scores["start"], scores["end"], strict=True):
                if service in changes and slot.from_text:
                    held = record.states[service].values.get(slot.name) if service in record.states else None
                    value = self._respelt(service, slot, decoder.value(slot, start, end))
                    value = as_list((value,), record.turn) if value and slot.is_list and not value.dontcare else value
                    if _replaces(value, held, is_whole=is_whole):
                        changes[service][slot.name] = value
                        if value is None:
                            removals[service][slot.name] = decoder.emptiness(start, end)
            details = {"relations": self._edges(graph, scores["relations"])} if self.explains else {}
        return [
            Reading(
                relevance=float(bool(changes[service])),
                changes=changes[service],
                removals=removals[service],
                mentions={},
                intent=None,
                requested=(),
                details=details,
            )
            for service in services
        ]

    def _respelt(self, service: str, slot: Slot, value: Value | None) -> Value | None:
        """A span that misspells or shortens one of the ontology's values becomes that value."""
        known = self.ontology.get(service, {}).get(slot.name)
        if not (known and value and value.source == "span"):
            return value
        meant = ontology_value(normalise(slot.name, value.label), known)
        return replace(value, value=meant, source="choice") if meant else value

    def _edges(self, graph: SchemaGraph, relations: Integers) -> list[list[str]]:
        keys, names = list(graph.positions), predicted_relations(self.design)
        pairs = zip(*relations.nonzero(), strict=True)
        return sorted([*keys[i], *keys[j], names[relations[i, j] - 1]] for i, j in pairs if keys[i] < keys[j])


PREDICTOR = DsgfnetPredictor


def _replaces(value: Value | None, held: Value | None, *, is_whole: bool) -> bool:
    if held is None:
        return value is not None
    if value is None:
        # The model cannot see a value that the application set, or whose words have left the context.
        return is_whole and held.source != "application"
    return _wording(value) != _wording(held)


def _wording(value: Value) -> list[str | None]:
    return [None if item.dontcare else plain(item.label) for item in value.items or (value,)]
