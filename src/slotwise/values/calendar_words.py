"""The names of days and months, and one spelling for the words around them."""

import re

from rapidfuzz.distance import OSA

from slotwise.values.numerals import CARDINALS, ORDINALS, with_digits
from slotwise.values.words import tidy, without, word_set

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

_NAMES = (
    *WEEKDAYS,
    *MONTHS,
    "today",
    "tonight",
    "tomorrow",
    "yesterday",
    "christmas",
    "morning",
    "afternoon",
    "evening",
    "midnight",
)
_SHORT = (
    {name[:length]: name for name in WEEKDAYS + MONTHS for length in (3, 4, 5)}
    | dict.fromkeys(("tmrw", "tmr", "tmw", "tomo", "tmro", "tomoz", "tomoro", "tomorow", "tom"), "tomorrow")
    | {"weds": "wednesday", "wensday": "wednesday", "tonite": "tonight", "tdy": "today", "yday": "yesterday"}
    | {"xmas": "christmas", "nxt": "next", "wk": "week", "yr": "year", "midday": "noon", "arvo": "afternoon"}
    | {"morn": "morning", "nite": "night", "til": "till", "beginning": "start", "previous": "last", "current": "this"}
    | {"yesty": "yesterday", "upcoming": "coming", "following": "next"}
)
# Real words that are one slip away from a name.
_NOT_TYPOS = word_set("match marsh mark much many jury just junk dune tune julie moving warning sundry money midday")
_FILLER = word_set(
    "on at the of by for around about approx approximately roughly like maybe say probably please ish sharp exactly"
    " just only um uh er is its it was be lets ideally preferably possible if sometime then thanks latest earliest"
)
_LEAD_IN = re.compile(r"^(?:(?:starting|from|since|until|till|to|as|due|effective|no later than|back|through) )+")
_QUARTER_OF = re.compile(r"\bquarter of (?!an? )")
_PHRASES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b2 (?:moro|morrow|mrw)\b", "tomorrow"),
        (r"\b(?:later|earlier) (?=today|tonight|this)", ""),
        (r"\bnight (?=before|after)", "day "),
        (r"\bthis day next week\b", "in a week"),
        (r"\btonight\b", "today night"),
        (r"\bthis (?=morning|afternoon|evening|lunchtime)", "today "),
        (r"\blast (?=night|evening)", "yesterday "),
        (r"\b(?:right now|right away|straight away|immediately|asap|soon as)\b", "now"),
        (r"\b(?:1th thing|early|late)\b ?|\bin (?=[ap]m\b)", ""),
        (r"^((?:this|next|last) year) (.+)", r"\2 \1"),
        (r" or so$", ""),
    )
]


def calendar_text(text: str) -> str:
    """For example "on Thurs, the twenty-third of Febuary" gives "thursday 23th february"."""
    words = " ".join(map(_spelt_out, tidy(text).split()))
    words = _QUARTER_OF.sub("quarter to ", words)
    # Numbers first, as the filler keeps them apart in "the twenty at five".
    words = _LEAD_IN.sub("", without(_FILLER, with_digits(words)))
    for pattern, replacement in _PHRASES:
        words = pattern.sub(replacement, words)
    return words.strip()


def _spelt_out(word: str) -> str:
    if word.endswith("ish") and (word[:-3] in CARDINALS or word[:-3] in (*_NAMES, "noon", "midday")):
        word = word[:-3]
    if word in _SHORT:
        return _SHORT[word]
    if len(word) < 4 or word in _NAMES or word in _NOT_TYPOS or word in CARDINALS or word in ORDINALS:
        return word
    distance, name = min((OSA.distance(word, name, score_cutoff=2), name) for name in _NAMES)
    return name if distance <= (2 if min(len(word), len(name)) >= 7 else 1) and word[0] == name[0] else word
