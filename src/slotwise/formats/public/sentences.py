"""Sentences with labelled spans, as dialogues of one user message."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from slotwise.dialogue import Corpus, CorpusFormat, Dialogue, Frame, Mark, Turn, plain
from slotwise.errors import InputError
from slotwise.formats.public.descriptions import Described
from slotwise.schema import Schema

_LIST_GAP = re.compile(r"\s*(,|,?\s*(and|&))\s*", re.IGNORECASE)
_NEVER_A_VALUE = re.compile(r"\W*|a|an|and|the|of|to|is|i|my|no|yes|ok|for|with|new|name|number|account|card|company")


def user_turn(described: Described, text: str, spans: Iterable[Mark]) -> Turn | None:
    """`spans` carry the corpus's own labels. None if they do not make one sound state."""
    marks: list[Mark] = []
    for span in sorted(spans, key=lambda span: span.start):
        if span.slot in described.ignored:
            continue
        name, words = described.slot_of_label.get(span.slot), text[span.start : span.end]
        if name is None or _NEVER_A_VALUE.fullmatch(words.strip()) or not described.patterns[name].search(words):
            return None
        mark = Mark(name, span.end - len(words.lstrip()), span.start + len(words.rstrip()))
        if marks and mark.start < marks[-1].end:
            return None
        listable = described.service.slot(name).type == "text"
        if listable and marks and marks[-1].slot == name and _LIST_GAP.fullmatch(text, marks[-1].end, mark.start):
            mark = mark._replace(start=marks.pop().start)
        marks.append(mark)
    state: dict[str, tuple[str, ...]] = {}
    for mark in marks:
        value = text[mark.start : mark.end]
        if plain(state.setdefault(mark.slot, (value,))[0]) != plain(value):
            return None
    return Turn("user", text, (Frame(described.service.name, tuple(marks), state, assumed=not marks),))


def exchange(place: str, turn: Turn, question: str = "") -> Dialogue:
    return Dialogue(place, (turn.frames[0].service,), (Turn("assistant", question), turn) if question else (turn,))


def corpus_of(
    path: Path,
    dialogues: Iterable[Dialogue],
    services: Mapping[str, Described],
    format: CorpusFormat,
    name: str,
    licence: str,
) -> Corpus:
    """The schema keeps the services that are used."""
    kept = tuple(dialogues)
    if not kept:
        raise InputError(f"{path}: nothing usable in {name}")
    used = {service for dialogue in kept for service in dialogue.services}
    schema = Schema(tuple(described.service for key, described in services.items() if key in used))
    return Corpus(schema, kept, format, name, licence)
