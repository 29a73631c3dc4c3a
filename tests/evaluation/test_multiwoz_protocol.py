from dataclasses import replace

import pytest
from stand_in import StandIn

from slotwise import InputError, Tracker
from slotwise.dialogue import Corpus, Dialogue, Frame, Turn
from slotwise.evaluation.calibration import judge
from slotwise.evaluation.misses import find_misses
from slotwise.evaluation.rollout import Tracked, roll_out
from slotwise.evaluation.scores import score
from slotwise.formats import sgd
from slotwise.formats.corpora import read_predictions
from slotwise.formats.public.multiwoz import benchmark_schema
from slotwise.state import Reading, Value

SCHEMA = benchmark_schema()


def dialogue(*states, name="1"):
    def frame(service, state):
        pairs = ((key.partition("."), value) for key, value in state.items())
        values = {slot: v if isinstance(v, tuple) else (v,) for (owner, _, slot), v in pairs if owner == service}
        return Frame(service, state=values)

    turns = (Turn("user", "hello", tuple(frame(service, state) for service in SCHEMA.by_name)) for state in states)
    return Dialogue(name, tuple(SCHEMA.by_name), tuple(turns))


def corpus(*dialogues):
    return Corpus(SCHEMA, dialogues, "multiwoz")


@pytest.mark.parametrize(
    ("gold", "predicted", "right"),
    [
        pytest.param({"hotel.type": "guest house"}, {"hotel.type": "Guesthouse"}, 1, id="prediction respelt"),
        pytest.param({"hotel.parking": "free"}, {"hotel.parking": "yes"}, 1, id="label respelt"),
        pytest.param({"taxi.leaveat": ("20:00", "8")}, {"taxi.leaveat": "8"}, 1, id="any gold spelling"),
        pytest.param({}, {"hotel.area": "none"}, 1, id="none is empty"),
        pytest.param({"hotel.area": "dontcare"}, {}, 0, id="dontcare missed"),
        pytest.param({}, {"hotel.area": "dontcare"}, 0, id="dontcare invented"),
        pytest.param({"hotel.area": "east"}, {"hotel.area": "east", "taxi.leaveat": "9:00"}, 0, id="other domain"),
        pytest.param({}, {"hotel.colour": "red"}, 0, id="invented slot"),
        pytest.param({"hotel.name": "otter lodge"}, {"hotel.name": "otter"}, 0, id="substring"),
        pytest.param({"taxi.leaveat": "17:15"}, {"taxi.leaveat": "17:45"}, 0, id="near miss"),
        pytest.param({"hotel.pricerange": "expensive"}, {"hotel.pricerange": "nice"}, 0, id="synonym"),
        pytest.param({"hotel.area": "east|west"}, {"hotel.area": "east"}, 0, id="half of a|b"),
        pytest.param({"hotel.area": "east"}, {"hotel.area": ("west", "east")}, 0, id="hedged"),
    ],
)
def test_a_turn_is_wholly_right_or_wrong(gold, predicted, right):
    report = score(corpus(dialogue(gold)), [dialogue(predicted)], "multiwoz")
    assert report["all"]["joint_goal_accuracy"] == report["final_states"]["wholly_right"] == right
    assert any(find_misses(SCHEMA, dialogue(gold), dialogue(predicted), "multiwoz")) != right


def test_empty_domains_flatter_no_score():
    hotel = {"hotel.area": "east"}
    gold = dialogue({}, hotel, hotel | {"taxi.leaveat": "09:00"}, hotel | {"taxi.leaveat": "10:00"})
    report = score(corpus(gold), [dialogue({}, hotel, hotel, hotel | {"taxi.leaveat": "10am"})], "multiwoz")
    assert (report["all"]["frames"], report["all"]["joint_goal_accuracy"]) == (4, 0.75)
    assert report["all"]["average_goal_accuracy"] == pytest.approx(2.5 / 3)
    assert report["all"]["slot_accuracy"] == pytest.approx(119 / 120)
    by_domain = {name: (row["frames"], row["joint_goal_accuracy"]) for name, row in report["services"].items()}
    assert by_domain == {"hotel": (3, 1), "taxi": (2, 0.5)}


def test_no_dialogue_turn_or_domain_is_skipped():
    first, second = dialogue({}, {}), dialogue({}, name="2")
    no_train = replace(second, turns=(replace(second.turns[0], frames=second.turns[0].frames[:-1]),))
    for predicted, complaint in [
        ([first], "1 of 2 dialogues have no prediction"),
        ([dialogue({}), second], "turns do not line up"),
        ([first, no_train], "no frame for train"),
    ]:
        with pytest.raises(InputError, match=complaint):
            score(corpus(first, second), predicted, "multiwoz")


class Listener(StandIn):
    """A model that changes nothing, and notes what it is told."""

    schema = SCHEMA

    def __init__(self):
        self.told = []

    def read(self, record, user, services):
        self.told.append((tuple(services), [state.values for state in record.states.values() if state.values]))
        return [Reading(relevance=1, changes={}, mentions={}, intent=None, requested=()) for _ in services]


def test_the_tracker_is_told_neither_the_domain_nor_the_gold_state():
    model, gold = Listener(), dialogue({"train.day": "friday"}, {"train.day": "friday"})
    (result,) = roll_out(Tracker(model=model), [gold], "multiwoz")
    assert model.told == [(tuple(SCHEMA.by_name), [])] * 2
    assert score(corpus(gold), [result.prediction], "multiwoz")["all"]["joint_goal_accuracy"] == 0


def test_predictions_may_use_the_names_of_2_2(tmp_path):
    written = dialogue({"hotel.hotel-bookday": "friday", "hotel.hotel-phone": "1"})
    frames = (*written.turns[0].frames, Frame("bus", state={"bus-day": ("friday",)}))
    sgd.write_dialogues([replace(written, turns=(Turn("user", "hello", frames),))], tmp_path / "p.json")
    assert read_predictions(tmp_path, corpus()) == [dialogue({"hotel.bookday": "friday", "hotel.hotel-phone": "1"})]


def test_intents_and_requests_are_not_reported():
    gold = dialogue({"hotel.area": "east"})
    report = score(corpus(gold), [gold], "multiwoz")
    assert not {"active_intent_accuracy", "requested_slots_f1"} & {*report["all"], *report["services"]["hotel"]}


def test_confidence_is_judged_after_respelling():
    gold = dialogue({"taxi.leaveat": "17:00"})
    tracked = Tracked(gold, {"taxi": {"leaveat": Value(value="5pm", text="5pm", confidence=0.8)}})
    assert judge([gold], [tracked], "multiwoz") == [(0.8, True)]
    assert judge([gold], [tracked], "exact") == [(0.8, False)]
