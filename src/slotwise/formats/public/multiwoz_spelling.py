"""The one spelling of a MultiWOZ value, for labels and predictions alike. docs/data.md lists the rules."""

import re
from functools import lru_cache

from slotwise.dialogue import DONTCARE

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

_EMPTY = ("", "none", "not mentioned")
_DONTCARE = ("dont care", "don't care", "do n't care", "do nt care", "do not care", "does not care", "doesn't care")
_TIME_SLOTS = ("leaveat", "arriveby", "booktime")
_CLOCK = re.compile(r"(\d\d?)(?: ?[:.]? ?([0-5]\d))? ?(?:([ap])\.? ?m)?[.,]?")
_RESPELT = {
    **{word: str(number) for number, word in enumerate(NUMBERS)},
    # Abbreviations, American spellings and compounds.
    "b and b": "bed and breakfast",
    "st": "saint",
    "center": "centre",
    "theater": "theatre",
    "barbecue": "barbeque",
    "guesthouse": "guest house",
    "guesthouses": "guest house",
    "night club": "nightclub",
    "concerthall": "concert hall",
    "swimmingpool": "swimming pool",
    "fen ditton": "fenditton",
    "restaurant one seven": "restaurant 17",
    "restaurant two two": "restaurant 22",
    "restaurant 2 two": "restaurant 22",
    "christs college": "christ college",
    # Misspellings that recur in the labels.
    "archaelogy": "archaeology",
    "mutliple": "multiple",
    "portugese": "portuguese",
    "shaddia": "shaddai",
}
_RESPELLABLE = re.compile(rf"\b(?:{'|'.join(sorted(_RESPELT, key=len, reverse=True))})\b")


def tidy(value: str) -> str:
    """In lower case, with one way to say dontcare, and empty for every way to say that there is no value."""
    value = value.strip().lower()
    return "" if value in _EMPTY else DONTCARE if value in _DONTCARE else value


@lru_cache(maxsize=2**16)
def normalise(slot: str, value: str) -> str:
    """Empty if `value` stands for no value. The parts of `a|b` and `a>b` are respelt, and stay one value."""
    parts = re.split(r"([|<>])", tidy(value))
    parts[::2] = (_respelt(slot, part.strip()) for part in parts[::2])
    return tidy("".join(parts))


def _respelt(slot: str, value: str) -> str:
    if slot in _TIME_SLOTS:
        return _clock(value)
    # Word pieces and ConvLab's text set an apostrophe apart: "king ' s", "king 's".
    joined = re.sub(r" ?['’] ?(?=s\b)|['’]", "", value).replace("&", " and ")
    words = " ".join(re.findall(r"[^\W_]+", joined))
    words = _RESPELLABLE.sub(lambda match: _RESPELT[match[0]], re.sub(r"^(the )+", "", words))
    return "yes" if words == "free" and slot in ("parking", "internet") else words or value


def _clock(value: str) -> str:
    """A bare hour is left alone, as it could be either half of the day."""
    match = _CLOCK.fullmatch(value)
    if not match or not (match[2] or match[3]):
        return value
    hour = int(match[1])
    if match[3] and hour <= 12:
        hour = hour % 12 + (12 if match[3] == "p" else 0)
    return f"{0 if hour == 24 else hour:02}:{match[2] or '00'}"
