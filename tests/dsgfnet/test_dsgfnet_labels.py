import pytest

from slotwise.dialogue import Dialogue, Frame, Turn
from slotwise.errors import InputError
from slotwise.features.dsgfnet.decode import ontology_value
from slotwise.features.dsgfnet.graph import MAX_SLOTS, SchemaGraph
from slotwise.features.dsgfnet.relations import companions, gold_relations
from slotwise.schema import Service, Slot
from slotwise.training.dsgfnet.recipes import Design


def user(service, **state):
    return Turn("user", "", (Frame(service, state={slot: tuple(text.split("|")) for slot, text in state.items()}),))


TRIP = Dialogue(
    "trip",
    ("inn", "taxi"),
    (
        user("inn", day="monday", name="Acorn"),
        Turn("assistant", ""),
        user("inn", day="Mon|monday", name="Acorn"),
        user("taxi", to="acorn"),
    ),
)


def relations(seen, **design):
    config = {"design": Design(**design).model_dump(mode="json"), "companions": companions(seen, 0.5)}
    return [[" ".join(edge) for edge in edges] for edges in gold_relations(TRIP, config)]


def test_the_three_relations_follow_the_states():
    assert relations([TRIP]) == [
        ["inn day inn name co-update"],
        ["inn day inn name co-occurrence"],
        ["inn day inn name co-occurrence", "inn day taxi to co-occurrence", "inn name taxi to co-reference"],
    ]


@pytest.mark.parametrize("seen", [[], [TRIP, *[Dialogue("ride", ("taxi",), (user("taxi", to="Ely"),))] * 2]])
def test_slots_of_two_services_do_not_co_occur_unless_training_often_had_both(seen):
    assert relations(seen)[-1] == ["inn day inn name co-occurrence", "inn name taxi to co-reference"]


def test_only_the_models_relations_are_derived():
    assert relations([TRIP], relations=["co-reference"]) == [[], [], ["inn name taxi to co-reference"]]
    assert relations([TRIP], fully_connected=True) == [[], [], []]


@pytest.mark.parametrize(
    ("words", "meant"),
    [("acorn", "acorn guest house"), ("coper kettle", "copper kettle"), ("pizza", None), ("pizza hut", None),
     ("restaurant 27", None), ("the ritz", None)],
)  # fmt: skip
def test_only_near_misses_are_respelt(words, meant):
    known = ["acorn guest house", "copper kettle", "pizza hut", "pizza express", "restaurant 22"]
    assert ontology_value(words, known) == meant


def test_too_large_a_graph_is_refused():
    slots = tuple(Slot(name=f"slot{number}") for number in range(MAX_SLOTS // 2 + 1))
    with pytest.raises(InputError, match="402 slots"):
        SchemaGraph([Service(name=name, slots=slots) for name in "ab"])
