"""Variations on labelled dialogues and on schemas that keep the labels right."""

import re
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from slotwise.dialogue import Corpus, Dialogue, Turn
from slotwise.schema import Intent, Schema, Service, Slot

Edit = tuple[int, int, str]
Part = TypeVar("Part", Slot, Intent)

_WORD = re.compile(r"\w+")
_PAUSE_MARK = re.compile(r"[.,!?;:]+(?=\s|$)")
_FILLERS = ("um", "uh", "er", "like", "erm", "you know", "so", "hmm")
_ARTICLES = frozenset({"the", "a", "an", "of", "and", "in", "on", "at", "to", "s"})
_NUMBERED_KINDS = ("code", "phone", "postcode", "address")


def edited(turn: Turn, edits: Iterable[Edit]) -> Turn:
    """The turn with stretches of text replaced, and its marks moved along. No edit may straddle a mark's end."""
    edits = sorted(edits)
    text = turn.text
    for start, end, new in reversed(edits):
        text = text[:start] + new + text[end:]

    def moved(position: int) -> int:
        return position + sum(len(new) - (end - start) for start, end, new in edits if end <= position)

    frames = tuple(
        replace(frame, marks=tuple(mark._replace(start=moved(mark.start), end=moved(mark.end)) for mark in frame.marks))
        for frame in turn.frames
    )
    return Turn(turn.role, text, frames)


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

    def _draw(self, service: str, slot: Slot, random: Random) -> str:
        kind = slot.kind or slot.type
        shared = kind in self.by_kind and random.random() < (0.2 if kind in ("integer", "decimal") else 0.6)
        text = random.choice((self.by_kind[kind] if shared else self.by_slot[service, slot.name]) or [""])
        if kind in _NUMBERED_KINDS:
            text = re.sub(r"\d", lambda _: random.choice(string.digits), text)
        return _WORD.sub(lambda word: _typo(word[0], random), text, count=1) if random.random() < 0.05 else text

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
        echoes = set(_WORD.findall(rest))
        return {
            text: owner
            for text, owner in owners.items()
            if text not in fixed_texts and not (set(_WORD.findall(text)) - _ARTICLES) & echoes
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


def _typo(word: str, random: Random) -> str:
    if len(word) < 4 or not word.isalpha():
        return word
    i = random.randrange(1, len(word) - 1)
    middles = ("", word[i] * 2, random.choice("aeiousnrt"))
    if random.random() < 0.3:
        return word[:i] + word[i + 1] + word[i] + word[i + 2 :]
    return word[:i] + random.choice(middles) + word[i + 1 :]


def roughened(turn: Turn, random: Random) -> Turn:
    """The turn as a hurried typist or a speech recogniser might give it."""
    marks = [mark for frame in turn.frames for mark in frame.marks]

    def is_free(found: re.Match[str]) -> bool:
        return all(found.end() <= m.start or m.end <= found.start() for m in marks)

    def may_misspell(found: re.Match[str]) -> bool:
        return is_free(found) or any(m.choice and m.start <= found.start() and found.end() <= m.end for m in marks)

    style, edits = random.random(), []
    if style < 0.12:
        edits = [(*mark.span(), "") for mark in _PAUSE_MARK.finditer(turn.text) if is_free(mark)]
        gaps = [gap for gap in re.finditer(" ", turn.text) if is_free(gap) and random.random() < 0.03]
        edits += [(*gap.span(), f" {random.choice(_FILLERS)} ") for gap in gaps]
    elif style > 0.88:
        words = [word for word in _WORD.finditer(turn.text) if random.random() < 0.2 and may_misspell(word)]
        edits = [(*word.span(), _typo(word[0], random)) for word in words]
    turn = edited(turn, edits)
    recased = turn.text.lower() if style < 0.25 else turn.text.upper() if style < 0.27 else turn.text
    return replace(turn, text=recased) if len(recased) == len(turn.text) else turn


def reworded(service: Service, random: Random) -> Service:
    """The same service as another engineer might have described it."""
    original = random.random() < 0.3
    terse = random.random() < 0.15
    typed = random.random() < 0.5

    def vary(part: Part) -> Part:
        description = part.description if original else random.choice((part.description, *part.paraphrases))
        title = random.choice(("", *part.other_titles)) if not original and random.random() < 0.6 else ""
        if not original and not part.other_titles and part.paraphrases and random.random() < 0.25:
            title = min(part.description, *part.paraphrases, key=len)
        return replace(part, title=title or part.title, description="" if terse else description)

    slots = tuple(
        replace(vary(slot), choices=_reordered(slot.choices, random), type=slot.type if typed else "text")
        for slot in service.slots
    )
    description = "" if random.random() < 0.15 else service.description
    return replace(service, description=description, slots=slots, intents=tuple(map(vary, service.intents)))


Item = TypeVar("Item")


def _reordered(choices: tuple[Item, ...], random: Random) -> tuple[Item, ...]:
    return choices if random.random() < 0.5 else tuple(random.sample(choices, len(choices)))


def thinned(service: Service, random: Random) -> Service:
    """The service without a few of its slots, whose values must then fill nothing."""
    slots = tuple(slot for slot in service.slots if random.random() > 0.2) or service.slots
    names = {slot.name for slot in slots}
    intents = tuple(
        replace(
            i,
            required=tuple(filter(names.__contains__, i.required)),
            optional=tuple(filter(names.__contains__, i.optional)),
        )
        for i in service.intents
    )
    return replace(service, slots=slots, intents=intents)


def with_one_intent(service: Service, random: Random) -> Service:
    """A service without intents as it would be written in SGD's format."""
    required = tuple(slot.name for slot in service.slots if random.random() < 0.5)
    optional = tuple(slot.name for slot in service.slots if slot.name not in required)
    intent = Intent(
        name=service.name,
        description=service.description,
        required=required,
        optional=optional,
        transactional=random.random() < 0.8,
    )
    return replace(service, intents=(intent,))


_BRIDGES = (
    "Done. Anything else?",
    "All set. Can I help with something else?",
    "Got it.",
    "That's noted, thank you.",
    "OK. What else can I do for you?",
    "Great, that's arranged.",
)
_PERSONAL_KINDS = ("person", "first_name", "last_name", "phone", "email")


def one_after_another(
    first: Sequence[Turn], second: Sequence[Turn], schema: Schema, random: Random
) -> tuple[Turn, ...]:
    """Two unrelated talks as one. Who the user is leaves the first state, since a real second talk would inherit it."""
    turns = []
    for turn in first:
        frames = []
        for frame in turn.frames:
            slot = schema.service(frame.service).slot
            state = {name: labels for name, labels in frame.state.items() if slot(name).kind not in _PERSONAL_KINDS}
            frames.append(replace(frame, state=state))
        turns.append(replace(turn, frames=tuple(frames)))
    if second[0].role == "user":
        turns.append(Turn("assistant", random.choice(_BRIDGES)))
    return (*turns, *second)
