"""From the network's probabilities to the changes in a service's state."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from slotwise.dialogue import DONTCARE, plain
from slotwise.features.mast.inputs import ANY, NONE, Stretch
from slotwise.features.mast.ontology import Ontology, wording
from slotwise.features.vocabulary import Arrays
from slotwise.schema import Service, Slot
from slotwise.state import Passage, Value

SHOWN_VALUES = 8


def wording_of(value: Value) -> str:
    items = value.items or (value,)
    return DONTCARE if value.dontcare else wording(item.label for item in items)


@dataclass(frozen=True)
class Decoder:
    ontology: Ontology
    outputs: Arrays
    """`gate` is [slots, 3], `attention` is [slots, pieces], and `hops` is [hops, cells]."""
    held_at: Mapping[int, Stretch]
    passages: Sequence[Passage]
    turn: int

    def changes(self, service: Service, held: Mapping[str, Value]) -> dict[str, Value | None]:
        """The network gives the whole state anew. A value that it repeats keeps its evidence and its confidence."""
        changes: dict[str, Value | None] = {}
        for slot in service.slots:
            if slot.from_text:
                old = held.get(slot.name)
                new = self._decide(slot, self.ontology.numbers[service.name, slot.name], old)
                if new is not old:
                    changes[slot.name] = new
        return changes

    def emptiness(self, service: str, slot: str) -> float:
        """The probability that the slot has no value."""
        return float(self.outputs["gate"][self.ontology.numbers[service, slot], NONE])

    def _decide(self, slot: Slot, number: int, old: Value | None) -> Value | None:
        cells, before = self.ontology.ranges[number], wording_of(old) if old else None
        if before not in (None, DONTCARE) and before not in self.ontology.cells[number]:
            # The application set a value that the memory lacks, so the network could only repeat it wrongly.
            start, end = self.held_at[number]
            if not cells or self.outputs["attention"][number, start:end].sum() > 0.5:
                return old
        gate = self.outputs["gate"][number]
        kind, confidence = gate.argmax(), float(gate.max())
        if kind == ANY:
            return old if before == DONTCARE else Value(source="dontcare", confidence=confidence, turn=self.turn)
        if kind == NONE or not cells:
            return None
        weights = self.outputs["hops"][-1, cells.start : cells.stop]
        cell = cells[weights.argmax()]
        if self.ontology.wordings[cell] == before:
            return old
        kept = {plain(item.label): item for item in old.items} if old else {}
        items = tuple(
            kept.get(plain(label)) or self._value(slot, label, confidence * float(weights.max()))
            for label in self.ontology.items[cell]
        )
        return Value(source="list", items=items) if slot.is_list else items[0]

    def _value(self, slot: Slot, label: str, confidence: float) -> Value:
        value = Value(value=label, source="choice", confidence=confidence, turn=self.turn)
        quotes = self._quotes(label)
        if slot.choices:
            legal = [choice for text, choice in slot.labels.items() if plain(text) == plain(label)]
            if not legal:
                return replace(value, problem=f"{label!r} is in the model's ontology, but is not one of the choices")
            value = replace(value, value=legal[0])
        elif quotes or slot.type != "text":
            value = replace(value, text=label, source="span")  # to be resolved as any words are
        if not quotes:
            return value
        message, start, text = quotes[-1]
        return replace(value, text=text, message=message, span=(start, start + len(text)))

    def _quotes(self, label: str) -> list[Passage]:
        """Where the exchange has the label as whole words. The network itself points at nothing."""
        pattern = re.compile(rf"(?<!\w)(?<!\d[:.]){re.escape(label)}(?!\w|[:.]\d)", re.IGNORECASE)
        return [
            Passage(passage.message, passage.offset + found.start(), found[0])
            for passage in self.passages
            for found in pattern.finditer(passage.text)
        ]

    def attention(self, service: str, slot: str) -> list[dict[str, float]]:
        """For each hop, the slot's likeliest values with their weights."""
        cells = self.ontology.ranges[self.ontology.numbers[service, slot]]
        return [
            {
                ", ".join(self.ontology.items[cells[index]]): round(float(weights[index]), 4)
                for index in np.argsort(-weights, kind="stable")[:SHOWN_VALUES]
            }
            for weights in self.outputs["hops"][:, cells.start : cells.stop]
        ]
