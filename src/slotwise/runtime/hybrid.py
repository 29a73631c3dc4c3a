"""Runs the hybrid architecture."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

import numpy as np

from slotwise.dialogue import Role
from slotwise.features.hybrid.decode import Decoder
from slotwise.features.hybrid.exchange import ASSISTANT_PIECES, USER_PIECES, Exchange
from slotwise.features.hybrid.service import ServiceText
from slotwise.features.hybrid.turn import TurnView
from slotwise.features.vocabulary import Arrays
from slotwise.features.windows import windows
from slotwise.runtime.predictor import Backend, Parts
from slotwise.schema import Schema
from slotwise.state import Passage, Reading, Record, ServiceState

MAX_CACHED_SERVICES = 256


class HybridPredictor:
    graphs: ClassVar[tuple[str, ...]] = ("segment", "turn")
    reads_apart: ClassVar[bool] = True
    history = 0

    def __init__(self, parts: Parts, schema: Schema) -> None:
        self.backend, self.vocabulary, self.schema = parts.run, parts.vocabulary, schema
        self.texts = texts = {service.name: ServiceText(service, self.vocabulary) for service in schema.services}
        for text in self.texts.values():
            text.segments  # noqa: B018 (refuses too long a description now, not in mid-conversation)
        # Without a reference back to `self`, a tracker that is dropped frees its encodings at once.
        self.encoding = lru_cache(MAX_CACHED_SERVICES)(lambda name: encode_service(parts.run, texts[name]))

    def prepare(self, service: str) -> None:
        self.encoding(service)

    def windows(self, passages: Sequence[Passage], role: Role) -> list[tuple[Passage, ...]]:
        return windows(passages, self.vocabulary, USER_PIECES if role == "user" else ASSISTANT_PIECES)

    def read(self, record: Record, user: Passage, services: Sequence[str]) -> list[Reading]:
        exchange = Exchange(record.assistant, user, self.vocabulary, answered=record.answered)
        readings, states = [], _within(self.schema, record.states)
        # One service at a time: int8 activations are scaled per call, so a batch would let neighbours sway a result.
        for service in services:
            view = TurnView(self.texts[service], exchange, states, record.turn, self.texts.__getitem__)
            scores = self.backend("turn", self.encoding(service) | view.arrays())
            readings.append(Decoder(view, scores).reading())
        return readings


PREDICTOR = HybridPredictor


def _within(schema: Schema, states: Mapping[str, ServiceState]) -> dict[str, ServiceState]:
    """A conversation saved under another schema may hold services and slots that this one lacks."""
    known = {}
    for name, state in states.items():
        if service := schema.by_name.get(name):
            values = {slot: value for slot, value in state.values.items() if slot in service.positions}
            mentions = {slot: said for slot, said in state.mentions.items() if slot in service.positions}
            known[name] = replace(state, values=values, mentions=mentions)
    return known


def encode_service(backend: Backend, text: ServiceText) -> Arrays:
    """Segments do not attend to each other, so encoding them one by one keeps the cost linear."""
    parts = [backend("segment", text.arrays([segment])) for segment in text.segments]
    with_choices = [part for part, segment in zip(parts, text.segments, strict=True) if segment.choice_ranges]
    encoding = text.layout()
    for name in parts[0]:
        sources = (with_choices or parts[:1]) if name.startswith("choice") else parts
        axis = {"keys": 2, "values": 1}.get(name.partition("_")[0], 0)
        encoding[name] = np.concatenate([part[name] for part in sources], axis)
    return encoding
