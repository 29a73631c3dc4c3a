"""Rewrites number words as digits, so that one grammar serves spoken and written text."""

import re

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"


def _numbered(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * index for index, word in enumerate(words.split())}


CARDINALS = (
    _numbered(f"{_SMALL} seventeen eighteen nineteen", 0)
    | _numbered(_TENS, 20, 10)
    | {"nought": 0, "fourty": 40, "ninty": 90}
)
ORDINALS = _numbered(f"{_ORDINALS} fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 1) | {
    "thirtieth": 30,
    "nineth": 9,
    "twelth": 12,
}
SCALES = {"thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7, "billion": 10**9}

_UNIT = "one|two|three|four|five|six|seven|eight|nine"
_LARGE = "|".join(("hundred", "dozen", *SCALES))
_BEFORE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\b(?:a )?couple(?: of)?\b", "two"),
        (rf"(?<!and )(?<!and a )\b(?:a )?half (?:of )?(?:a )?(?={_LARGE}|grand|mil\b)", "0.5 "),
        (rf"(?<!and )(?<!and a )\b(?:a )?quarter (?:of )?(?:a )?(?={_LARGE})", "0.25 "),
        (rf"\ba ({_LARGE}|grand) and a half\b", r"1.5 \1"),
        (rf"(?:\ba |^)(?=(?:{_LARGE}|grand)\b)", "one "),
        (rf"\bdouble ({_UNIT}|oh|zero)\b", r"\1 \1"),
        (rf"\btriple ({_UNIT}|oh|zero)\b", r"\1 \1 \1"),
    )
]
_OH = re.compile(r"\b(?:oh|o|0) (\d|\d00)\b(?![.:,/])")
_LATER_OH = re.compile(r"(?<=\d )(?:oh|o)\b(?! clock)")
_POINT = re.compile(r"(?:\b(\d+) )?\b(?:point|dot)((?: \d+)+)\b")
_FRACTION = re.compile(
    r"(?<![\d.,])(\d+) (?:and )?(?:(?<=and )(?:a |1 )?(half|quarter|3 quarters)|(1/2|1/4|3/4))\b(?!/)"
)
_DECIMALS = {"half": "5", "quarter": "25", "3 quarters": "75", "1/2": "5", "1/4": "25", "3/4": "75"}


def with_digits(text: str) -> str:
    """For tidy text. Numbers that do not add up stay apart: "nineteen oh five" gives "19 05"."""
    for pattern, replacement in _BEFORE:
        text = pattern.sub(replacement, text)
    words, out, at = [*text.split(), "", ""], [], 0
    decimals = False
    while words[at]:
        # In "three point five million" the million belongs to the whole.
        number, end = (_tens if decimals else _cardinal)(words, at)
        decimals = words[at] == "point" or (decimals and (end > at or words[at] == "oh"))
        if words[end] in ORDINALS and (end == at or (number in (20, 30) and ORDINALS[words[end]] < 10)):
            out.append(f"{number + ORDINALS[words[end]]}th")
            end += 1
        else:
            out.append(str(number) if end > at else words[at])
        at = max(end, at + 1)
    text = _LATER_OH.sub("0", _OH.sub(r"0\1", " ".join(out)))
    text = _POINT.sub(lambda found: f"{found[1] or 0}.{found[2].replace(' ', '')}", text)
    return _FRACTION.sub(lambda found: f"{found[1]}.{_DECIMALS[found[2] or found[3]]}", text)


def _cardinal(words: list[str], at: int) -> tuple[int, int]:
    """The longest number that starts at `at`, and where it ends."""
    total, ceiling = 0, 10**12
    while True:
        group, end = _hundreds(words, at)
        scale = SCALES.get(words[end], ceiling)
        if end == at or scale >= ceiling:
            return total + group, end
        total, ceiling, at = total + group * scale, scale, _past_and(words, end + 1)


def _hundreds(words: list[str], at: int) -> tuple[int, int]:
    number, end = _tens(words, at)
    if end == at or words[end] != "hundred":
        return number, end
    rest, end = _tens(words, _past_and(words, end + 1))
    return number * 100 + rest, end


def _tens(words: list[str], at: int) -> tuple[int, int]:
    if words[at] not in CARDINALS:
        return 0, at
    number, following = CARDINALS[words[at]], CARDINALS.get(words[at + 1], 0)
    return (number + following, at + 2) if number >= 20 and 0 < following < 10 else (number, at + 1)


def _past_and(words: list[str], at: int) -> int:
    return at + 1 if words[at] == "and" and words[at + 1] in CARDINALS else at
