import json

import pytest
from scripted_reader import SCHEMA, Reader, cafe, talk

from slotwise.evaluation import explain
from slotwise.evaluation.interval import Total, difference, interval
from slotwise.evaluation.misses import find_misses
from slotwise.evaluation.runs import compare, model_run, score_run
from slotwise.evaluation.scores import score
from slotwise.formats import sgd
from slotwise.formats.corpora import read_corpus

TEA = {"drink": "tea"}


def states(name, *labels):
    return talk(name, *(("...", state) for state in labels))


def test_the_interval_is_that_of_dialogues_and_not_of_turns():
    totals = {str(number): Total(10 * (number % 2), 10) for number in range(400)}
    assert interval(totals) == pytest.approx((0.5 - 1.96 * 0.025, 0.5 + 1.96 * 0.025), abs=0.005)
    assert interval(dict(reversed(totals.items()))) == interval(totals)
    assert interval({"1": Total(3, 4)}) is None


def test_a_difference_is_paired():
    before = {str(number): Total(number % 9, 10) for number in range(50)}
    after = {name: Total(total.score + 1, 10) for name, total in before.items()}
    assert difference(after, before) == pytest.approx({"mean": 0.1, "low": 0.1, "high": 0.1})
    assert difference(after | {"other": Total(1, 1)}, before) is None


def test_the_report_has_an_interval_and_each_turn():
    gold = cafe(states("1", TEA, TEA, TEA), states("2", TEA))
    report = score(gold, [states("1", TEA, {}, {}), states("2", TEA)], "exact")
    assert [report["all"][f"joint_goal_{key}"] for key in ("low", "accuracy", "high")] == pytest.approx([1 / 3, 0.5, 1])
    assert [tuple(row.values()) for row in report["turns"]] == [(1, 2, 1), (2, 1, 0), (3, 1, 0)]


@pytest.mark.parametrize(
    ("gold", "predicted", "kind"),
    [
        ([TEA, TEA], [{}, {}], "missed"),
        ([TEA, {"drink": ("tea", "a cuppa")}], [{}, {}], "missed"),
        ([{"size": "dontcare"}], [{}], "dontcare"),
        ([TEA, {"drink": "cocoa"}], [TEA, TEA], "stale"),
        ([TEA, {}], [TEA, TEA], "stale"),
        ([{}, TEA], [TEA, TEA], "early"),
        ([TEA], [TEA | {"name": "Tea"}], "wrong slot"),
        ([{}], [TEA], "spurious"),
        ([{"drink": "green tea"}], [TEA], "partial"),
        ([{"extras": ("milk", "ice")}], [{"extras": "milk"}], "partial"),
        ([{"drink": "cocoa"}], [TEA], "wrong value"),
    ],
)
def test_an_error_is_counted_once_under_its_kind(gold, predicted, kind):
    assert [miss.kind for miss in find_misses(SCHEMA, states("1", *gold), states("1", *predicted), "exact")] == [kind]
    run = score_run("run", cafe(states("1", *gold)), [states("1", *predicted)], "exact", subset=False)
    assert {name: count for name, count in run.report["errors"].items() if count} == {kind: 1}


def test_runs_on_other_turns_get_no_difference():
    gold = cafe(states("1", TEA, TEA), states("2", TEA))
    guesses = [gold.dialogues, [states("1", TEA, {}), states("2", TEA)], [states("1", TEA), states("2", TEA)]]
    runs = [score_run("run", gold, guess, "exact", subset=True) for guess in guesses]
    compare(runs)
    assert runs[1].report["difference"] == pytest.approx({"mean": -1 / 3, "low": -0.5, "high": 0})
    assert runs[2].report["difference"] is None


@pytest.mark.parametrize("workers", [1, 2])
def test_inner_workings_are_scored_in_any_process(workers, monkeypatch):
    monkeypatch.setattr(explain, "workers_for", lambda *_: workers)
    order = TEA | {"size": "small"}
    gold = cafe(talk("1", ("drink=tea size=large", order), ("thanks", order)), talk("2", ("drink=tea", TEA)))
    run = model_run("run", Reader(), gold, "exact", explain=True)
    assert {name: list(details) for name, details in run.details.items()} == {"1": [0, 2], "2": [0]}
    assert [(hop["values"], hop["accuracy"]) for hop in run.report["attention"]] == [(3, 0), (3, 2 / 3)]
    # The co-update is found, and the next turn's co-occurrence is not. Four slots make six pairs a turn.
    relations = run.report["relations"]
    assert relations["all"] == {"gold": 2, "predicted": 1, "precision": 1, "recall": 0.5, "f1": 2 / 3}
    assert {name: row["f1"] for name, row in relations["kinds"].items()} == {"co-occurrence": 0, "co-update": 1}
    assert relations["accuracy"] == pytest.approx(17 / 18)
    plain = model_run("run", Reader(), gold, "exact")
    assert plain.predictions == run.predictions
    assert not plain.report.keys() & {"attention", "relations"}


def test_score_compares_files_and_overwrites_none(slotwise, toy_data, tmp_path):
    files = [tmp_path / name / "p.json" for name in ("a", "b")]
    for file in files:
        file.parent.mkdir()
        sgd.write_dialogues(read_corpus(toy_data, "dev").dialogues, file)
    command = ("score", *files, "--data", toy_data)
    reports = json.loads(slotwise(*command, "--json", "--report", tmp_path / "page.html").stdout)
    assert [report["run"] for report in reports] == ["a/p.json", "b/p.json"]
    assert reports[1]["difference"] == {"mean": 0, "low": 0, "high": 0}
    assert "b/p.json" in (tmp_path / "page.html").read_text()
    assert "100.0–100.0" in slotwise(*command).stdout
    assert "would overwrite" in slotwise(*command, "--report", files[0]).stderr
