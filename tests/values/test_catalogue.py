import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from slotwise.schema import Slot
from slotwise.values import Context, prepare, resolve
from slotwise.values.catalogue import catalogue_of

CONTEXT = Context(datetime(2027, 3, 10, 14), None)
NAMES = "São Paulo; New York; Austria; Iran; Gambia; Zambia; The Hague; Model 13; Plan B; AB-120 pump; C++; C#; 1.5 l"
THINGS = Slot(name="thing", choices=(*NAMES.split("; "), "Marks & Spencer", "東京"), synonyms={"New York": ("NYC",)})


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("sao-paulo", "São Paulo"),
        ("Sao Paolo", "São Paulo"),
        ("n.y.c.", "New York"),
        ("in new yrok", "New York"),
        ("hague", "The Hague"),
        ("model thirteen", "Model 13"),
        ("modle 13", "Model 13"),
        ("ab120 pmup", "AB-120 pump"),
        ("c#", "C#"),
        ("marks and spencer", "Marks & Spencer"),
        ("東京。", "東京"),
    ],
)
def test_finds_the_choice(text, choice):
    assert resolve(THINGS, text, CONTEXT) == (choice, (), None)


@pytest.mark.parametrize("text", ["Model 31", "Model 1", "Plan C", "AC-120 pump", "C", "15 l", "Iraq", "Australia", ""])
def test_a_different_thing_is_not_a_typo(text):
    assert resolve(THINGS, text, CONTEXT) == (None, (), f"{text!r} is not one of the choices")


def test_a_tie_gives_candidates():
    value, candidates, problem = resolve(THINGS, "Sambia", CONTEXT)
    assert (value, set(candidates)) == (None, {"Gambia", "Zambia"})
    assert problem


@pytest.mark.parametrize(
    ("kind", "choices", "text", "choice"),
    [
        ("integer", (1, 2, 3), "a couple", 2),
        ("text", ("1", "2", "3"), "three people", "3"),
        ("decimal", (1.5, 2.0), "two litres", 2.0),
        ("integer", (1, 2, 3), "four", None),
        ("time", ("18:00", "19:00"), "at seven", "19:00"),
    ],
)
def test_typed_choices(kind, choices, text, choice):
    assert resolve(Slot(name="x", type=kind, choices=choices), text, CONTEXT).value == choice


def test_one_index_for_all_threads_that_goes_with_its_slot():
    slot = Slot(name="x", choices=tuple(f"item {number}" for number in range(2000)))
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(catalogue_of, [slot] * 8))) == 1
    prepare(slot)
    index = weakref.ref(catalogue_of(slot))
    del slot
    gc.collect()
    assert index() is None
