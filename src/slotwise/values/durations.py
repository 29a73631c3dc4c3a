"""Lengths of time, such as "an hour and a half" and "2 weeks 3 days"."""

import re
from decimal import Decimal

_SPELLINGS = {
    "second": "s sec secs",
    "minute": "m min mins",
    "hour": "h hr hrs",
    "day": "d night nights",
    "workday": "",
    "week": "w wk wks",
    "fortnight": "",
    "month": "mo mos mth mths",
    "year": "y yr yrs",
}
UNITS = {word: unit for unit, others in _SPELLINGS.items() for word in (unit, f"{unit}s", *others.split())}
SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800, "fortnight": 1_209_600}
MONTHS = {"month": 1, "year": 12}

_SHARES = {"half": "0.5", "quarter": "0.25", "3 quarters": "0.75", "a": "1", "an": "1", "": "1"}
_PART = re.compile(
    r"(?:and )?(?:(?:a )?(half|quarter|3 quarters) (?:of )?(?:an? )?|(\d*\.?\d+|an?) |)"
    rf"({'|'.join(UNITS)}) (?:and a (half|quarter) )?"
)
_WORKDAY = re.compile(r"\b(?:working|business|work) day")
_BARE_MINUTES = re.compile(r"\b(h|hrs?|hours?) \d\d$")


def read_duration(text: str) -> dict[str, Decimal]:
    """How many of each unit; empty unless all of the text is a duration."""
    text = _BARE_MINUTES.sub(r"\g<0> minutes", _WORKDAY.sub("workday", text)) + " "
    parts: dict[str, Decimal] = {}
    at = 0
    while at < len(text):
        found = _PART.match(text, at)
        if not found or UNITS[found[3]] in parts:
            return {}
        count = found[1] or found[2] or ""
        if not count and (parts or found[3] not in _SPELLINGS):  # "weeks" alone is vague.
            return {}
        parts[UNITS[found[3]]] = Decimal(_SHARES.get(count, count)) + Decimal(_SHARES[found[4]] if found[4] else 0)
        at = found.end()
    return parts


def total(parts: dict[str, Decimal], sizes: dict[str, int]) -> Decimal:
    return sum((count * sizes.get(unit, 0) for unit, count in parts.items()), Decimal(0))
