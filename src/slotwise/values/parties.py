"""Counts the people in "me and my wife" or "4 adults and 2 kids"."""

import re

from slotwise.values.words import without, word_set

_ADULTS = word_set("adult adults grownup grownups")
_CHILDREN = word_set("child children kid kids")
_SELF = word_set("me myself i alone solo own")
_ONE = word_set(
    "wife husband partner spouse girlfriend boyfriend fiance fiancee friend mate colleague boss guest other son"
    " daughter mum mom mother dad father brother sister cousin child kid baby infant toddler teen teenager adult"
    " senior student person man woman boy girl"
)
_SEVERAL = {f"{word}s" for word in _ONE} | word_set("people children babies men women more grownups")
_PAIRS = word_set("parents twins both")
_FILLER = word_set("just only for its it is will be by on my our the a an of us little young small grown ups please")
_JOINT = re.compile(r" ?(?:\b(?:and|plus|with)\b|[+&]) ?| (?=my |our )|(?<=[a-z]) (?=\d)")


def count_party(text: str, slot_name: str) -> int | None:
    """None unless the text lists people and each part can be counted."""
    parts = [part for words in _JOINT.split(text) if (part := without(_FILLER, words).split())]
    counts = [_count(part) for part in parts]
    if not parts or None in counts or all(part[-1].isdigit() for part in parts):
        return None
    # A slot for adults alone, or for children alone, takes only its own share.
    asked = [kind for kind in (_ADULTS, _CHILDREN) if kind.intersection(slot_name.split())]
    if len(asked) == 1 and len(parts) > 1:
        own = [count for part, count in zip(parts, counts, strict=True) if part[-1] in asked[0]]
        others = any(part[-1] in _ADULTS | _CHILDREN for part in parts)
        if own or others or asked[0] is _CHILDREN:
            return sum(filter(None, own)) if own else None
    return sum(filter(None, counts))


def _count(part: list[str]) -> int | None:
    match part:
        case [word] if word in _SELF or word in _ONE:
            return 1
        case [word] if word in _PAIRS:
            return 2
        case [number, *nouns] if number.isdecimal() and all(noun in _ONE or noun in _SEVERAL for noun in nouns):
            return int(number)
    return None
