import json
from dataclasses import replace

import pytest

from slotwise import InputError, Schema, Service, Slot
from slotwise.dialogue import Corpus, Dialogue, Frame, Turn
from slotwise.evaluation.calibration import expected_calibration_error, fit_calibration
from slotwise.evaluation.rollout import roll_out
from slotwise.evaluation.scores import score
from slotwise.formats import sgd

SCHEMA = Schema(
    (
        Service(
            name="cafe",
            slots=(
                Slot(name="time"),
                Slot(name="size", choices=("Small", "Large")),
                Slot(name="grade", choices=("A+", "A-")),
            ),
        ),
    )
)


def dialogue(*states, name="1", service="cafe", text="..."):
    frames = (Frame(service, state={k: v if isinstance(v, tuple) else (v,) for k, v in s.items()}) for s in states)
    return Dialogue(name, (service,), tuple(Turn("user", text, (frame,)) for frame in frames))


def corpus(*dialogues):
    return Corpus(SCHEMA, dialogues, "sgd")


@pytest.mark.parametrize(
    ("gold", "predicted", "by_sgd", "by_exact"),
    [
        ({"time": "7 pm"}, {"time": "6 pm"}, 0.75, 0),
        ({"time": ("19:00", "7 p.m.")}, {"time": "7 P.M."}, 1, 1),
        ({"size": "Small"}, {"size": "small"}, 0, 1),
        ({"time": "dontcare"}, {}, 0, 0),
        ({}, {"size": "dontcare"}, 0, 0),
        ({}, {"invented": "x"}, 0, 0),
        ({"size": "Large"}, {"size": ("Small", "Large")}, 0, 0),
        ({"time": "1.50"}, {"time": "150"}, 0.86, 0),
        ({"grade": "A+"}, {"grade": "A-"}, 0, 0),
        ({}, {}, 1, 1),
    ],
)
def test_joint_goal_accuracy(gold, predicted, by_sgd, by_exact):
    for protocol, expected in (("sgd", by_sgd), ("exact", by_exact)):
        assert score(corpus(dialogue(gold)), [dialogue(predicted)], protocol)["all"]["joint_goal_accuracy"] == expected


def test_a_value_that_leaks_into_another_service_fails_a_regression_test():
    schema = Schema((*SCHEMA.services, Service(name="bar", slots=(Slot(name="time"),))))
    leaked = Dialogue(
        "1", ("cafe", "bar"), (Turn("user", "...", (Frame("cafe"), Frame("bar", state={"time": ("7",)}))),)
    )
    assert score(Corpus(schema, (dialogue({}),), "markup"), [leaked], "exact")["all"]["joint_goal_accuracy"] == 0.5


def test_final_states_count_each_value():
    gold = corpus(dialogue({}, {"time": "7", "size": "Small"}), dialogue({"time": "8"}, name="2"))
    report = score(gold, [dialogue({}, {"time": "7"}), dialogue({"time": "8"}, name="2")], "exact")
    assert report["final_states"] == {"wholly_right": 0.5, "slot_f1": 0.8, "slot_precision": 1, "slot_recall": 2 / 3}
    assert report["slots"]["cafe"]["size"] == {"frames": 1, "accuracy": 0}


@pytest.mark.parametrize(
    ("predicted", "message", "subset_turns"),
    [
        ([dialogue({}, {})], "1 of 2 dialogues have no prediction, the first being 2", 2),
        ([dialogue({}), dialogue({}, name="2")], "dialogue 1: the prediction's 1 turns", 2),
        ([dialogue({}, {}), dialogue({}, {})], "predicted twice", None),
        ([dialogue({}, name="9")], "dialogue 9 is not in", None),
        ([dialogue({}, {}), dialogue({}, name="2", service="bar")], "turn 0: the prediction has no frame", None),
    ],
)
def test_nothing_is_skipped_silently(predicted, message, subset_turns):
    gold = corpus(dialogue({}, {}), dialogue({}, name="2"))
    with pytest.raises(InputError, match=message):
        score(gold, predicted, "sgd")
    if subset_turns:
        report = score(gold, predicted, "sgd", subset=True)
        assert (report["user_turns"], report["user_turns_in_corpus"]) == (subset_turns, 3)


@pytest.mark.parametrize("protocol", ["sgd", "exact"])
def test_labels_never_reach_the_tracker(tracker, protocol):
    labelled = dialogue({"name": "Okafor"}, {"name": "Okafor"}, service="Booking", text="hello")
    (result,) = roll_out(tracker, [labelled], protocol)
    assert [turn.frames[0].state for turn in result.prediction.turns] == [{}, {}]


def test_predictions_survive_sgds_format(tmp_path):
    original = dialogue({"time": "7"}, {"time": "7", "size": "dontcare"})
    original = replace(original, turns=(*original.turns, Turn("assistant", "ok")))
    sgd.write_dialogues([original], tmp_path / "p.json")
    assert sgd.read_dialogues(tmp_path / "p.json", SCHEMA) == [original]


def test_calibration():
    judged = [(0.95, number % 4 > 0) for number in range(400)] + [(0.65, number % 2 > 0) for number in range(400)]
    assert expected_calibration_error(judged) == pytest.approx((0.2 + 0.15) / 2)
    line = fit_calibration(judged)
    assert line.slope * 2.944 + line.shift == pytest.approx(1.099, abs=0.02)  # the log-odds of 0.95 and of 0.75


def test_agreement_with_googles_scorer(real_data, slotwise):
    data = real_data("sgd.tar.xz", "sgd/dev", "sgd/train/schema.json") / "sgd"
    sample = real_data("formats.tar.xz", "formats/sgd_scorer") / "formats" / "sgd_scorer"
    ours = json.loads(slotwise("score", sample / "predictions", "--data", data, "--subset", "--json").stdout)
    official = json.loads((sample / "official_metrics.json").read_text())
    for group in ("all", "seen", "unseen"):
        del ours[group]["frames"], ours[group]["joint_goal_low"], ours[group]["joint_goal_high"]
        assert ours[group] == pytest.approx(
            {k: official[f"#{group.upper()}_SERVICES"][k] for k in ours[group]}, abs=0.002
        )
