import pytest

from slotwise import Record, Service, Slot, Tracker, Value
from slotwise.features.hybrid.service import ServiceText
from slotwise.runtime.settle import Settler, as_list
from slotwise.state import Reading, ServiceState

SHOP = Service(
    name="shop",
    slots=(
        Slot(name="count", choices=tuple("12345678")),
        Slot(name="extras", is_list=True),
        Slot(name="language", choices=("C++", "C#", "Visual_Basic")),
    ),
)


def settled(changes, held=None, threshold=0, removals=None):
    reading = Reading(relevance=1, changes=changes, removals=removals or {}, mentions={}, intent=None, requested=())
    settler = Settler(float, threshold=threshold, timezone=None, day_first=None)
    return settler.settle(SHOP, ServiceState(values=held or {}), reading, Record()).values


@pytest.mark.parametrize(("text", "expected"), [("half a dozen", "6"), ("a week's worth", "7"), ("12", None)])
def test_a_numeric_choice_follows_its_words(text, expected):
    value = settled({"count": Value(value="7", text=text, source="choice")})["count"]
    assert (value.value, bool(value.problem)) == (expected, expected is None)


def test_a_doubted_swap_leaves_the_list_as_it_was():
    held = {"extras": as_list((Value(value="ham", text="ham"),), 0)}
    swap = {"extras": Value(source="list", items=(Value(text="egg", confidence=0.3),))}
    assert settled(swap, held, threshold=0.9) == held
    assert settled(swap, held)["extras"].value == ("egg",)


HAM, EGG = Value(value="ham", text="ham"), Value(value="egg", text="egg")


@pytest.mark.parametrize(("change", "left"), [(None, None), (Value(source="list", items=(HAM,)), ("ham",))])
def test_a_doubted_removal_leaves_the_slot_as_it_was(change, left):
    held = {"extras": as_list((HAM, EGG), 0)}
    assert settled({"extras": change}, held, threshold=0.9, removals={"extras": 0.6}) == held
    for sure in ({"extras": 0.95}, {}):
        after = settled({"extras": change}, held, threshold=0.9, removals=sure).get("extras")
        assert (after and after.value) == left


def test_a_sure_value_is_taken_however_unlikely_a_removal_was():
    assert settled({"extras": Value(source="list", items=(EGG,))}, threshold=0.9, removals={"extras": 0})["extras"]


@pytest.mark.parametrize(("threshold", "kept"), [(0, False), (1, True)])
def test_the_threshold_holds_back_the_bundled_models_clearing(tracker, threshold, kept):
    chat = tracker.conversation()
    chat.user("A table for four on Friday at 7 pm")
    after = Tracker(tracker.schema, model=tracker.model, threshold=threshold).resume(chat.to_json())
    after.user("Forget the time, I'm not sure about it yet")
    assert ("time" in after.state["Booking"]) == kept


@pytest.mark.parametrize(
    ("text", "labels"), [("c++", {2: "C++"}), ("C", {}), ("visual basic", {2: "Visual_Basic"}), ("two", {0: "2"})]
)
def test_a_remembered_value_becomes_only_the_choice_that_it_names(tracker, text, labels):
    assert ServiceText(SHOP, tracker.model.vocabulary).labels_for(text) == labels
