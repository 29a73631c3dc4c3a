"""Brings text to the one spelling that the grammars are written for: lower-case tokens with single spaces."""

import re
import unicodedata

from slotwise.schema import Slot

_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'", "–": "-", "—": "-", "−": "-"}
    | {"⁄": "/"}
)
_FRACTION_SIGN = re.compile(r"(?=[¼½¾])")
_NOT_A_BREAK = re.compile(r"(?<=[a-z])['\"](?=[a-z])|(?<=\b[ap])\. ?(?=m\b)")
_HYPHEN = re.compile(r"(?<=[a-z])[-/](?=[a-z0-9])|(?<=\d)[-/](?=[a-z])")
_TOKEN = re.compile(r"\d+(?:st|nd|rd|th)\b|(?:(?<![\w.])\.)?\d+(?:[.,:/'-]\d+)*|[^\W\d_]+|[-+&$£€¥₹¢]")
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def fold(text: str) -> str:
    """The text without case and accents."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", _FRACTION_SIGN.sub(" ", text)).casefold().translate(_LETTERS)
    # Marks outside this block, as in Devanagari and kana, tell words apart.
    return "".join(letter for letter in apart if not "\u0300" <= letter <= "\u036f")


def tidy(text: str) -> str:
    """For example "Twenty-third, 7.30P.M." gives "twenty third 7.30 pm"."""
    return " ".join(_TOKEN.findall(_HYPHEN.sub(" ", _NOT_A_BREAK.sub("", fold(text)))))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def without(unwanted: frozenset[str], text: str) -> str:
    return " ".join(word for word in text.split() if word not in unwanted)


def wording(slot: Slot) -> tuple[str, str]:
    """The words of a slot's name and those of its description, in lower case."""
    name, description = (_NAME_PART.findall(text) for text in (f"{slot.name} {slot.title}", slot.description[:300]))
    return " ".join(name).lower(), " ".join(description).lower()
