"""Finds where a message words one of MultiWOZ's values, which come without spans."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from rapidfuzz import fuzz

from slotwise.dialogue import Mark
from slotwise.formats.public.multiwoz_spelling import NUMBERS
from slotwise.schema import Slot

_NUMBERS = NUMBERS[:11]
_MIN_MISSPELT_LENGTH, _MIN_LIKENESS = 7, 86
_YES_NO_WORDS = {"parking": "parking", "internet": "wi-? ?fi|internet", "guesthouse": "guest ?houses?"}
_CHOICE_WORDS = {
    "centre": "cent(?:re|er|ral|rally)|downtown",
    "cheap": "cheap(?:ly|er|est)?|inexpensive",
    "moderate": "moderate(?:ly)?|mid-? ?range",
    "expensive": "expensive(?:ly)?|upscale|high-? ?end",
}
_UNITS = {
    "people": r"people|persons?|guests?|adults?|tickets?|seats?|of us|passengers?",
    "nights": r"nights?|days?",
    "stars": r"stars?",
}
_UNIT_AFTER = {slot: re.compile(rf"[ -]*(?:{units})\b", re.IGNORECASE) for slot, units in _UNITS.items()}
_CUE_BEFORE = {
    slot: re.compile(rf"\b(?:{cues}) (?:the )?$", re.IGNORECASE)
    for slot, cues in {
        "departure": r"from|leav\w+|depart\w*|out of",
        "destination": r"to|into|for|arriv\w+ (?:in|at)",
        "leave_at": r"after|(?:leav|depart)\w*(?: at)?",
        "arrive_by": r"by|before|arriv\w+(?: at)?",
        "people": r"(?:table|party|booking|reservation|it) (?:for|of)",
        "stars": r"rating of",
    }.items()
}
# The benchmark's names for the same slots.
_UNIT_AFTER |= {"bookpeople": _UNIT_AFTER["people"], "bookstay": _UNIT_AFTER["nights"]}
_CUE_BEFORE |= {
    "bookpeople": _CUE_BEFORE["people"],
    "leaveat": _CUE_BEFORE["leave_at"],
    "arriveby": _CUE_BEFORE["arrive_by"],
}


def find(slot: Slot, value: str, text: str, taken: Sequence[Mark] = (), *, loosely: bool = False) -> list[Mark]:
    """The likeliest comes first. `loosely` also takes misspellings, and numbers that nothing ties to the slot."""
    spans = [match.span() for match in _pattern(slot.name, value).finditer(text)]
    if loosely and not spans and not slot.choices and slot.type != "time":
        spans = _misspelt(value, text)
    marks = [Mark(slot.name, *span, value if slot.choices else None) for span in spans]
    marks = [mark for mark in marks if not overlaps(mark, taken)]
    if slot.name in _UNIT_AFTER:
        marks = [mark for mark in marks if is_cued(mark, text) or (loosely and not _has_unit(mark, text))]
    return sorted(marks, key=lambda mark: not is_cued(mark, text))


def overlaps(mark: Mark, others: Iterable[Mark]) -> bool:
    return any(mark.start < other.end and other.start < mark.end for other in others)


def is_cued(mark: Mark, text: str) -> bool:
    """Whether the words around a value point to this slot."""
    if _has_unit(mark, text):
        return mark.slot in _UNIT_AFTER and bool(_UNIT_AFTER[mark.slot].match(text, mark.end))
    return mark.slot in _CUE_BEFORE and bool(_CUE_BEFORE[mark.slot].search(text, max(mark.start - 24, 0), mark.start))


def _has_unit(mark: Mark, text: str) -> bool:
    return any(unit.match(text, mark.end) for unit in _UNIT_AFTER.values())


@cache
def _pattern(slot: str, value: str) -> re.Pattern[str]:
    wordings = _YES_NO_WORDS.get(slot) or _CHOICE_WORDS.get(value) or _wordings(value)
    return re.compile(rf"(?<!\w)(?<!\d[:.])(?:{wordings})(?!\w|[:.]\d)", re.IGNORECASE)


def _wordings(value: str) -> str:
    if re.fullmatch(r"\d\d?", value):
        return "|".join((value, *_NUMBERS[int(value) : int(value) + 1]))
    if clock := re.fullmatch(r"(\d\d?):(\d\d)", value):
        hour, minutes = int(clock[1]), clock[2]
        spoken = rf"0?{hour % 12 or 12}(?:[:.]{minutes}){'?' if minutes == '00' else ''}"
        return rf"{spoken} ?{'p' if hour >= 12 else 'a'}(?:m|\.m\.?)|0?{hour}[:.]?{minutes}(?: ?[ap]m)?"
    # The labels lose apostrophes and plurals, and split or join words at will.
    words = re.findall(r"\w+", value.replace("'", "")) or [value]
    stems = (word.removesuffix("s") or word for word in words)
    return r"\W{0,2}".join("[ '-]?".join(map(re.escape, stem)) + "(?:['’]?s)?" for stem in stems)


def _misspelt(value: str, text: str) -> list[tuple[int, int]]:
    if len(value) < _MIN_MISSPELT_LENGTH:
        return []
    words, size = [match.span() for match in re.finditer(r"\w+(?:['’]\w+)?", text)], len(value.split())
    spans = [
        (start, end) for n, (start, _) in enumerate(words) for _, end in words[n + max(size - 2, 0) : n + size + 1]
    ]
    likeness, span = max(((fuzz.ratio(value, text[a:b].lower()), (a, b)) for a, b in spans), default=(0, (0, 0)))
    return [span] if likeness >= _MIN_LIKENESS else []
