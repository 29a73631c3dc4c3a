"""Integers, decimals and amounts of money."""

import re
from decimal import Decimal

from slotwise.schema import Slot
from slotwise.values import durations
from slotwise.values.bounds import out_of_bounds
from slotwise.values.numerals import SCALES, with_digits
from slotwise.values.parties import count_party
from slotwise.values.words import tidy, without, word_set, wording

Number = int | float

_FACTORS = SCALES | {"hundred": 100, "dozen": 12, "k": 10**3, "grand": 10**3, "lakhs": 10**5, "crores": 10**7}
_MONEY_FACTORS = _FACTORS | {"g": 10**3, "cr": 10**7} | dict.fromkeys(("m", "mm", "mn", "mil", "mill"), 10**6)
_MONEY_FACTORS |= {"b": 10**9, "bn": 10**9}
_COINS = "p|pence|penny|c|cents?|¢"
_NOTES = "pounds?|quid|dollars?|bucks?|euros?|rupees?|francs?"
_IDIOMS = {"once": "1", "single": "1", "twice": "2", "pair": "2", "double": "2", "thrice": "3", "half": "0.5"}
_IDIOMS |= {"quarter": "0.25", "fiver": "5", "tenner": "10"}
_IDIOMS |= dict.fromkeys(("none", "no", "nil", "nothing", "nobody", "free"), "0")
_HEDGES = word_set("about around roughly approx approximately maybe like say just only for ish please exactly")
_VAGUE = word_set(
    "few several some many lot lots loads bit little handful bunch dozens hundreds thousands millions not between"
    " idea clue limit preference sure something any"
)
_NUMERAL = re.compile(r"(?<!\S)(\.?\d[\d.,:/'-]*)(?:st|nd|rd|th)?(?!\S)")
_NEGATIVE = re.compile(r"(?:^-|\bminus|\bnegative)(?: [$£€¥₹])? [\d.]|^[$£€¥₹] - \d|\bbelow(?: 0| freezing)?$")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,.'])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?")
_SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?!\d)")
_WITH_COINS = re.compile(rf"(\d) (?:(?:{_NOTES}) (?:and )?(\d\d?)(?: (?:{_COINS}))?|(?:and )?(\d\d?) (?:{_COINS}))$")


def read_quantity(slot: Slot, text: str) -> list[Number]:
    """Every reading of the text: none if it is unreadable, several if it is ambiguous."""
    written = tidy(text).replace("no one", "none")
    words = without(_HEDGES, with_digits(without(_HEDGES, written))).removesuffix(" or so")
    readings = _readings(slot, words, spoken=not any(map(str.isdigit, written)))
    return [int(number) if number == int(number) else float(number) for number in readings if abs(number) < 10**18]


def _readings(slot: Slot, text: str, *, spoken: bool) -> list[Decimal]:
    name, description = wording(slot)
    if slot.type == "integer" and (people := count_party(text, name)) is not None:
        return [Decimal(people)]
    if _VAGUE.intersection(text.split()):
        return []
    if slot.type != "amount" and (converted := _in_slot_unit(text, name, description)) is not None:
        return [converted]
    sign = -1 if _NEGATIVE.search(text) else 1
    text = _SPACED.sub(lambda found: found[0].replace(" ", ","), text.replace("below 0", "below"))
    if slot.type != "integer":
        text = re.sub(rf"^a (?={_NOTES})", "1 ", text)
        text = _WITH_COINS.sub(lambda found: f"{found[1]}.{int(found[2] or found[3]):02}", text)
    if not _NUMERAL.search(text):
        text = _idiom(text)
    # Words and numerals alternate, with words at both ends.
    pieces = [piece.strip() for piece in _NUMERAL.split(text)]
    numerals, after = pieces[1::2], pieces[2::2]
    if len(numerals) == 1:
        readings = _scaled(slot, numerals[0], after[0].split(), euros=bool(re.search(r"€|\beur", text)))
    elif spoken and numerals and not any(after[:-1]):
        readings = _run_together(slot, numerals, after[-1].split())
    else:
        readings = _named_by_slot(slot, numerals, after, f"{name} {description}")
    return [sign * number for number in readings]


def _idiom(text: str) -> str:
    words = text.split()
    if known := [index for index, word in enumerate(words) if word in _IDIOMS]:
        return " ".join((_IDIOMS[words[known[0]]], *words[known[0] + 1 :])) if len(known) == 1 else ""
    return f"1 {words[1]}" if len(words) == 2 and words[0] in ("a", "an") else ""


def _in_slot_unit(text: str, name: str, description: str) -> Decimal | None:
    """Makes "two weeks" 14 for a slot that counts nights."""
    if not (parts := durations.read_duration(text)):
        return None
    for words in (name, description):
        # Only a plural names the slot's unit: "guests per night" counts guests.
        units = {durations.UNITS[word] for word in words.split() if word in durations.UNITS and word[1:].endswith("s")}
        if len(units) == 1:
            unit = units.pop()
            # Eight hours may be a day's work, so hours and days are kept apart.
            for family in (("second", "minute", "hour"), ("day", "week", "fortnight"), ("month", "year")):
                if unit in family and all(part in family for part in parts):
                    sizes = durations.SECONDS | durations.MONTHS
                    return durations.total(parts, sizes) / sizes[unit]
    if len(parts) == 1 and "fortnight" not in parts and not text[0].isdigit():
        return next(iter(parts.values()))
    return None


def _scaled(slot: Slot, numeral: str, after: list[str], *, euros: bool = False) -> list[Decimal]:
    factors, factor = _MONEY_FACTORS if slot.type == "amount" else _FACTORS, Decimal(1)
    while after and after[0] in factors:
        factor, after = factor * factors[after[0]], after[1:]
    if slot.type == "amount" and after and re.fullmatch(_COINS, after[0]):
        factor /= 100
    readings = _numeral(numeral)
    if len(readings) == 2:  # 1.234: English has a decimal point, but counts and prices seldom have three decimals.
        if factor != 1 or slot.type not in ("integer", "amount"):
            readings = readings[:1]
        elif slot.type == "integer" or euros:
            readings = readings[1:]
    return [number * factor for number in readings]


def _numeral(numeral: str) -> list[Decimal]:
    if grouped := _GROUPED.fullmatch(numeral):
        number = Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
        return [Decimal(numeral), number] if re.fullmatch(r"\d+\.\d+", numeral) else [number]
    if re.fullmatch(r"\d*[.,]?\d+", numeral):
        return [Decimal(numeral.replace(",", "."))]
    if re.fullmatch(r"1/[2348]|2/3|3/4|[357]/8", numeral):
        return [Decimal(numeral[0]) / Decimal(numeral[2])]
    return []


def _run_together(slot: Slot, numerals: list[str], after: list[str]) -> list[Decimal]:
    """Reads "nineteen eighty four", "four four three" and "twelve fifty"."""
    first, second, *rest = numerals
    if not rest and first.isdecimal() and second.isdecimal():
        if len(first) == len(second) == 1 and int(second) == int(first) + 1:  # "two, three" is a range.
            return []
        if len(first) == 2 and len(second) == 1:  # "fifteen five" may be 15.5 or 15,500.
            return []
        if slot.type == "amount" and len(second) == 2 and not (after and after[0] in _MONEY_FACTORS):
            price, whole = Decimal(f"{first}.{second}"), Decimal(first + second)
            if len(first) == 1 and second not in ("95", "99"):  # "four fifty" buys a coffee or a laptop.
                return [price, whole]
            return [whole if out_of_bounds(slot, float(price)) and not out_of_bounds(slot, int(whole)) else price]
    if any(len(numeral.partition(".")[0]) > 2 for numeral in numerals):
        return []
    return _scaled(slot, "".join(numerals), after)


def _named_by_slot(slot: Slot, numerals: list[str], after: list[str], slot_words: str) -> list[Decimal]:
    """Of "2 rooms for 3 nights", the number whose noun the slot mentions."""
    nouns = {word.removesuffix("s") for word in slot_words.split() if len(word) > 3}
    following = [words.split() for words in after]
    if not all(following) or any({"or", "to", "-"}.intersection(words) for words in following):
        return []
    named = [index for index, words in enumerate(following) if words[0].removesuffix("s") in nouns]
    return _scaled(slot, numerals[named[0]], following[named[0]]) if len(named) == 1 else []
