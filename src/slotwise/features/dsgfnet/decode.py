"""From the pointers' probabilities to values."""

from collections.abc import Mapping, Sequence

import numpy as np
from rapidfuzz import fuzz, process

from slotwise.dialogue import plain
from slotwise.features.dsgfnet.context import Context
from slotwise.features.dsgfnet.graph import ANY, EMPTY, SchemaGraph
from slotwise.features.vocabulary import Floats
from slotwise.schema import Scalar, Slot
from slotwise.state import Passage, Value

MAX_SPAN_PIECES = 32
SPANS_TRIED = 8
MIN_LIKENESS = 85


def named_choice(slot: Slot, text: str, wordings: Mapping[str, str]) -> str | None:
    """The choice that some words spell, or stood for in training."""
    words = plain(text)
    for label in slot.labels:
        if words in map(plain, (label, *slot.synonyms.get(label, ()))):
            return label
    return wordings[words] if wordings.get(words) in slot.labels else None


def ontology_value(words: str, known: Sequence[str]) -> str | None:
    """The known value that other words begin or nearly spell. Figures that are nearly right are wrong."""
    if words in known or any(map(str.isdigit, words)):
        return None
    if len(longer := [value for value in known if value.startswith(f"{words} ")]) == 1:
        return longer[0]
    nearest = process.extractOne(words, known, scorer=fuzz.ratio, score_cutoff=MIN_LIKENESS)
    return nearest[0] if nearest else None


class Decoder:
    def __init__(self, graph: SchemaGraph, context: Context, wordings: Mapping[str, str], turn: int) -> None:
        self.graph, self.context, self.wordings, self.turn = graph, context, wordings, turn
        self.firsts, self.lasts = np.tril(context.spans, MAX_SPAN_PIECES - 1).nonzero()

    def value(self, slot: Slot, start: Floats, end: Floats) -> Value | None:
        """start, end: [pieces + candidates], from eq. 12 and 13. A candidate both starts and ends at itself."""
        chances = start[self.context.length :] * end[self.context.length :]
        if chances[EMPTY] > 0.5:
            return None
        spans = start[self.firsts] * end[self.lasts]
        if not slot.choices and spans.max(initial=0) > chances.max():
            best = int(spans.argmax())
            return self._value(float(spans[best]), self._quote(best))
        # A choice also gets the probability of the words that name it.
        evidence: dict[str, Passage] = {}
        for span in np.argsort(-spans)[:SPANS_TRIED].tolist() if slot.choices else ():
            if label := named_choice(slot, (quote := self._quote(span)).text, self.wordings):
                if spans[span] > chances[self.graph.candidates[label]]:
                    evidence.setdefault(label, quote)
                chances[self.graph.candidates[label]] += spans[span]
        best = int(chances.argmax())
        if best in (EMPTY, ANY):
            return Value(source="dontcare", confidence=float(chances[ANY]), turn=self.turn) if best == ANY else None
        label = self.graph.labels[best - ANY - 1]
        return self._value(float(chances[best]), evidence.get(label), slot.labels[label])

    def emptiness(self, start: Floats, end: Floats) -> float:
        """The probability that the slot has no value."""
        return float(start[self.context.length + EMPTY] * end[self.context.length + EMPTY])

    def _quote(self, span: int) -> Passage:
        return self.context.quote(int(self.firsts[span]), int(self.lasts[span]))

    def _value(self, confidence: float, quote: Passage | None, choice: Scalar | None = None) -> Value:
        return Value(
            value=choice,
            source="span" if choice is None else "choice",
            confidence=min(confidence, 1.0),
            text=quote.text if quote else None,
            message=quote.message if quote else None,
            span=(quote.offset, quote.offset + len(quote.text)) if quote else None,
            turn=self.turn,
        )
