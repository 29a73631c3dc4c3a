from datetime import datetime

import pytest

from slotwise.schema import Slot
from slotwise.values import Context, resolve

CONTEXT = Context(datetime(2027, 3, 10, 14), None)

PLAIN = {
    "integer": {
        0: "none; zero; no kids",
        1: "just me; one; a room; myself; just the one",
        2: "x2; 2x; a couple; me and my wife; my husband and I; the two of us; both of us; twice; 2.0",
        3: "3 nights; around 3 people; 3-ish; me plus two; me, my wife and our son; third",
        6: "half a dozen; 4 adults and 2 kids; four adults, two children; party of six",
        7: "oh seven; 007",
        -5: "-5; minus five",
        24: "two dozen; Twenty-Four",
        105: "one hundred and five; a hundred and five; one oh five",
        1234: "1,234; 1.234; 1 234; one thousand two hundred and thirty four",
        1984: "nineteen eighty four",
        5000: "5k; 5 thousand",
    },
    "decimal": {
        0.5: "half; .5; point five; ½; half a kilo",
        1.234: "1.234",
        2.5: "two and a half; 2,5; 2 1/2; 2½; two point five kg; 2.5m; 2.5%",
        3.05: "three point oh five",
    },
    "amount": {
        0.5: "50p; fifty cents",
        1.5: "a dollar fifty",
        9.99: "nine ninety nine; $9.99",
        12.5: "twelve fifty; £12.50; 12,50 €; twelve pounds fifty; 12 dollars and 50 cents",
        20: "twenty quid; USD 20; up to $20; 20 a week; Rs. 20",
        1234.56: "1,234.56; 1.234,56",
        2000: "two grand; a couple of grand; 2K; €2.000",
        500_000: "half a million; ₹5,00,000; 5 lakh",
        3_500_000: "£3.5m; three and a half million; three point five million",
    },
    "boolean": {True: "yes; Yes please; of course; TRUE", False: "no thanks; nope; absolutely not"},
}


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (kind, text, value)
        for kind, table in PLAIN.items()
        for value, texts in table.items()
        for text in texts.split("; ")
    ],
)
def test_plain_wording_gets_its_value(kind, text, value):
    resolved = resolve(Slot(name="x", type=kind), text, CONTEXT)
    assert resolved == (value, (), None)
    assert type(resolved.value) is type(value)


@pytest.mark.parametrize(
    ("kind", "text", "candidates"),
    [
        ("amount", "1.234", (1.234, 1234)),
        ("amount", "four fifty", (4.5, 450)),
        *(("integer", text, ()) for text in ("a few", "3-4", "three or four", "2.5", "me and the kids", "not 5", "")),
        *(("amount", text, ()) for text in ("cheap", "£20 to £30", "$20-$30", "fifteen five", "a few hundred")),
        *(("decimal", text, ()) for text in ("NaN", "inf", "1e999", "9" * 150, "5 foot 10")),
        *(("boolean", text, ()) for text in ("maybe", "not sure", "yes and no")),
    ],
)
def test_unclear_wording_is_not_guessed(kind, text, candidates):
    resolved = resolve(Slot(name="x", type=kind), text, CONTEXT)
    assert resolved[:2] == (None, candidates)
    assert resolved.problem


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("adults", "4 adults and 2 kids", 4),
        ("children", "4 adults and 2 kids", 2),
        ("nights", "2 rooms for 3 nights", 3),
        ("nights", "two weeks", 14),
        ("durationMinutes", "an hour and a half", 90),
    ],
)
def test_the_slot_says_what_is_counted(name, text, value):
    assert resolve(Slot(name=name, type="integer"), text, CONTEXT).value == value


def test_bounds():
    rent = Slot(name="rent", type="amount", minimum=300, maximum=2000)
    assert resolve(rent, "twelve fifty", CONTEXT) == (1250, (), None)
    assert resolve(rent, "2000", CONTEXT) == (2000, (), None)
    assert resolve(rent, "5k", CONTEXT) == (5000, (), "5000 is above the maximum, 2000")


def test_text_is_kept():
    assert resolve(Slot(name="note"), "Two, please", CONTEXT) == ("Two, please", (), None)
