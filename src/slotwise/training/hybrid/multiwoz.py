"""The MultiWOZ benchmark's labels, with what the hybrid model also learns from: topics, offers and wordings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from slotwise.dialogue import DONTCARE, Corpus, Dialogue, Frame, Mark, Turn
from slotwise.formats.public.multiwoz_spans import find, overlaps
from slotwise.schema import Schema

_TOPIC_WORDS = {
    "attraction": re.compile(r"attraction|places? to (?:go|visit)|(?:some)?things? to do", re.I),
    "hotel": re.compile(r"hotel|guest ?house|places? to stay|lodging|accommodation", re.I),
    "restaurant": re.compile(r"restaurant|places? to (?:dine|eat)", re.I),
    "taxi": re.compile(r"taxi|\bcab\b", re.I),
    "train": re.compile(r"\btrains?\b", re.I),
}
_MIN_DIALOGUES_PER_NAME = 8
"""Rarer names are mostly slips of the annotators."""

Names = Mapping[str, Sequence[str]]


def with_topics(corpus: Corpus) -> Corpus:
    """The benchmark labels all five services on every turn. Here a turn keeps only those that it is about."""
    counts = Counter(name for dialogue in corpus.dialogues for name in set(_names_in(dialogue)))
    names = defaultdict(list)
    for (service, name), count in sorted(counts.items(), key=lambda item: (-len(item[0][1]), item[0])):
        if count >= _MIN_DIALOGUES_PER_NAME and name != DONTCARE:
            names[service].append(name)
    dialogues = (replace(one, turns=tuple(_turns(one.turns, corpus.schema, names))) for one in corpus.dialogues)
    return replace(corpus, dialogues=tuple(dialogues))


def _names_in(dialogue: Dialogue) -> Iterator[tuple[str, str]]:
    frames = (frame for turn in dialogue.turns for frame in turn.frames)
    return ((frame.service, frame.state["name"][0]) for frame in frames if "name" in frame.state)


def _turns(turns: Sequence[Turn], schema: Schema, names: Names) -> Iterator[Turn]:
    before: dict[str, object] = {}
    topics: list[str] = []
    wordings: dict[str, dict[str, None]] = defaultdict(dict)  # how each value has been put so far
    for number in range(0, len(turns), 2):
        user, offer = turns[number], turns[number - 1] if number else Turn("assistant", "")
        states = {frame.service: frame.state for frame in user.frames}
        changed = [service for service, state in states.items() if state != before.get(service, {})]
        named = [service for service, words in _TOPIC_WORDS.items() if words.search(user.text)]
        earlier, topics, before = topics, changed or named[-1:] or topics[-1:], dict(states)
        for turn in (offer, user):
            for frame in turn.frames:
                for mark in frame.marks:
                    wordings[states[frame.service][mark.slot][0]][turn.text[mark.start : mark.end]] = None
        offers = []
        for service in dict.fromkeys([*earlier, *topics]):
            marks = list((offer.frame(service) or Frame(service)).marks)
            for name, mark in _names_offered(schema, service, names.get(service, ()), offer.text):
                if not overlaps(mark, marks):
                    marks.append(mark)
                    wordings[name][offer.text[mark.start : mark.end]] = None
            offers.append(Frame(service, tuple(sorted(marks, key=lambda mark: mark.start))))
        if number:
            yield replace(offer, frames=tuple(offers))
        frames = (_worded(frame, schema, wordings) for frame in user.frames if frame.service in topics)
        yield replace(user, frames=tuple(frames))


def _names_offered(schema: Schema, service: str, names: Sequence[str], text: str) -> Iterator[tuple[str, Mark]]:
    letters = re.sub(r"\W", "", text.lower())
    for name in names:
        if name.partition(" ")[0][:5].removesuffix("s") in letters:  # spares most of the searches
            for mark in find(schema.service(service).slot("name"), name, text):
                possessive = text[: mark.end].endswith("'s") and not name.endswith("s")
                yield name, mark._replace(end=mark.end - 2) if possessive else mark


def _worded(frame: Frame, schema: Schema, wordings: Mapping[str, Mapping[str, None]]) -> Frame:
    """A slot that takes the user's own words is right with any wording of its value."""
    service = schema.service(frame.service)
    state = {
        slot: labels if service.slot(slot).choices else tuple(dict.fromkeys([*wordings.get(labels[0], ()), *labels]))
        for slot, labels in frame.state.items()
    }
    return replace(frame, state=state)
