"""Typos, speech and letter case."""

import re
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from slotwise.dialogue import Turn

Edit = tuple[int, int, str]

WORD = re.compile(r"\w+")
_PAUSE_MARK = re.compile(r"[.,!?;:]+(?=\s|$)")
_FILLERS = ("um", "uh", "er", "like", "erm", "you know", "so", "hmm")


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


def typo(word: str, random: Random) -> str:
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
        words = [word for word in WORD.finditer(turn.text) if random.random() < 0.2 and may_misspell(word)]
        edits = [(*word.span(), typo(word[0], random)) for word in words]
    turn = edited(turn, edits)
    recased = turn.text.lower() if style < 0.25 else turn.text.upper() if style < 0.27 else turn.text
    return replace(turn, text=recased) if len(recased) == len(turn.text) else turn
