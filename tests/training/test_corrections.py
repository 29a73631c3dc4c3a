from random import Random

from slotwise.dialogue import Frame, Mark, Turn
from slotwise.schema import Service, Slot
from slotwise.training.augment.corrections import with_a_correction

SHOP = Service(
    name="shop", slots=(Slot(name="loaves", type="integer"), Slot(name="rolls", type="integer"), Slot(name="name"))
)


def corrected(held, seed):
    turns = (
        Turn("user", "the usual", (Frame("shop", state=held),)),
        Turn("assistant", "Your name?"),
        Turn("user", "Ann.", (Frame("shop", (Mark("name", 0, 3),), held | {"name": ("Ann",)}),)),
    )
    return with_a_correction(turns, SHOP, lambda slot: ["3"], Random(seed))[-1]


def test_the_state_is_what_the_marked_words_say():
    names = set()
    for seed in range(30):
        turn = corrected({"loaves": ("2",)}, seed)
        (frame,) = turn.frames
        assert frame.state == {mark.slot: (turn.text[mark.start : mark.end],) for mark in frame.marks}
        assert frame.state["loaves"] in [("3",), ("three",)]
        names.add(frame.state.get("name"))
    assert names == {("Ann",), None}


def test_a_number_that_could_mean_either_of_two_slots_is_not_added():
    assert {corrected({"loaves": ("2",), "rolls": ("6",)}, seed).text for seed in range(10)} == {"Ann."}
