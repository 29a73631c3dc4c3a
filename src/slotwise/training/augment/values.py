"""Other values in place of the marked ones."""

import re
import string
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from slotwise.dialogue import Corpus, Dialogue, Turn
from slotwise.schema import Slot
from slotwise.training.augment.noise import WORD, edited, typo

_ARTICLES = frozenset({"the", "a", "an", "of", "and", "in", "on", "at", "to", "s"})
_NUMBERED_KINDS = ("code", "phone", "postcode", "address")


def _marked(turn: Turn) -> Iterator[tuple[str, str, str]]:
    """Service, slot and text of each mark that is not a choice."""
    for frame in turn.frames:
        yield from ((frame.service, m.slot, turn.text[m.start : m.end]) for m in frame.marks if m.choice is None)


class ValueSwapper:
    """Puts other values in place of the marked ones, throughout a dialogue."""

    def __init__(self, corpus: Corpus) -> None:
        self.schema = corpus.schema
        by_slot: dict[tuple[str, str], set[str]] = defaultdict(set)
        for dialogue in corpus.dialogues:
            for turn in dialogue.turns:
                for service, slot_name, text in _marked(turn) if turn.role == "user" else ():
                    by_slot[service, slot_name].add(text)
        by_kind: dict[str, set[str]] = defaultdict(set)
        for defined in corpus.schema.services:
            for slot in defined.slots:
                by_slot[defined.name, slot.name].update(slot.examples)
                by_kind[slot.kind or slot.type] |= by_slot[defined.name, slot.name]
        self.by_slot = {key: sorted(texts) for key, texts in by_slot.items()}
        self.by_kind = {kind: sorted(texts) for kind, texts in by_kind.items() if kind != "text"}

    def swap(self, dialogue: Dialogue, rate: float, random: Random) -> Dialogue:
        swaps: dict[str, str] = {}
        said = " ".join(turn.text for turn in dialogue.turns).lower()
        for text, (service, slot) in self._swappable(dialogue).items():
            if random.random() < rate:
                new = self._draw(service, self.schema.service(service).slot(slot), random) or text
                if new.lower() not in said and new.lower() not in map(str.lower, swaps.values()):
                    swaps[text] = new
        if not swaps:
            return dialogue
        return replace(dialogue, turns=tuple(_with_swaps(turn, swaps) for turn in dialogue.turns))

    def examples(self, service: str, slot: Slot) -> list[str]:
        return self.by_slot[service, slot.name] + self.by_kind.get(slot.kind, [])

    def _draw(self, service: str, slot: Slot, random: Random) -> str:
        kind = slot.kind or slot.type
        shared = kind in self.by_kind and random.random() < (0.2 if kind in ("integer", "decimal") else 0.6)
        text = random.choice((self.by_kind[kind] if shared else self.by_slot[service, slot.name]) or [""])
        if kind in _NUMBERED_KINDS:
            text = re.sub(r"\d", lambda _: random.choice(string.digits), text)
        return WORD.sub(lambda word: typo(word[0], random), text, count=1) if random.random() < 0.05 else text

    def _swappable(self, dialogue: Dialogue) -> dict[str, tuple[str, str]]:
        """Values, in lower case, on whose wording nothing else in the dialogue depends."""
        held: dict[tuple[str, str], set[str]] = defaultdict(set)
        fixed_slots, fixed_texts, owners = set(), set(), {}
        for frame in (frame for turn in dialogue.turns for frame in turn.frames):
            for name, labels in frame.state.items():
                slot, texts = self.schema.service(frame.service).slot(name), {label.lower() for label in labels}
                held[frame.service, name] |= texts
                if slot.choices or (len(texts) > 1 and not slot.is_list):
                    fixed_texts |= texts
        for turn in dialogue.turns:
            for service, name, text in _marked(turn):
                owners[text.lower()] = service, name
                if text.lower() not in held[service, name]:
                    fixed_slots.add((service, name))  # a rival offer or another spelling, as in "the later one"
        fixed_texts |= {text for text, owner in owners.items() if owner in fixed_slots}
        rest = " ".join(turn.text for turn in dialogue.turns).lower()
        for text in sorted(owners, key=len, reverse=True):
            rest = rest.replace(text, " ")
        echoes = set(WORD.findall(rest))
        return {
            text: owner
            for text, owner in owners.items()
            if text not in fixed_texts and not (set(WORD.findall(text)) - _ARTICLES) & echoes
        }


def _with_swaps(turn: Turn, swaps: dict[str, str]) -> Turn:
    spans = {(mark.start, mark.end) for frame in turn.frames for mark in frame.marks}
    edits = {(start, end, swaps[text]) for start, end in spans if (text := turn.text[start:end].lower()) in swaps}
    lowered = turn.text.lower()
    for text in sorted(swaps, key=len, reverse=True):
        # "Not Friday" has to follow the value it rejects; a stray "2" or "one" is more likely something else.
        start = lowered.find(text) if len(text) > 3 else -1
        end = start + len(text)
        whole_word = start >= 0 and not (lowered[start - 1 : start].isalnum() or lowered[end : end + 1].isalnum())
        if whole_word and all(end <= other_start or other_end <= start for other_start, other_end in spans):
            edits.add((start, end, swaps[text]))
            spans.add((start, end))
    turn = edited(turn, edits)
    frames = tuple(
        replace(frame, state={k: tuple(swaps.get(v.lower(), v) for v in labels) for k, labels in frame.state.items()})
        for frame in turn.frames
    )
    return replace(turn, frames=frames)
