import json
import shutil

import pytest

from slotwise import InputError
from slotwise.cli.evaluate import evaluate
from slotwise.cli.experiment_tables import show_experiments
from slotwise.cli.reproduce import reproduce
from slotwise.training.experiments import run
from slotwise.training.experiments.papers import PAPERS
from slotwise.training.experiments.plan import Plan
from slotwise.training.experiments.table import corpus_table


def plan(paper, *only, base=None, ablation_steps=None):
    return Plan(PAPERS[paper], base or PAPERS[paper].recipe, {"minutes": 5}, ablation_steps, only)


def names(plan):
    return [experiment.name for experiment in plan.experiments()]


@pytest.mark.parametrize(("paper", "sweeps_through_the_base"), [("mast", 0), ("dsgfnet", 4)])
def test_every_experiment_is_a_recipe_of_its_own_at_equal_steps(paper, sweeps_through_the_base):
    everything = plan(paper, "all")
    recipes = {one.name: everything.recipe(one, 7) for one in everything.experiments() if one.group != "main"}
    assert {(recipe.steps, recipe.minutes) for recipe in recipes.values()} == {(7, None)}
    assert len(set(recipes.values())) == len(recipes) - sweeps_through_the_base
    assert everything.recipe(everything.experiments()[0], 7).minutes == 5


def test_the_choice_of_experiments():
    assert names(plan("mast")) == ["bert", "gru", "hops-2", "hops-1", "hops-4", "hops-2-ungated"]
    assert names(plan("mast", "hops-1")) == ["bert", "hops-1"]
    assert names(plan("mast", "hops-1", ablation_steps=9)) == ["hops-1"]
    with pytest.raises(InputError, match="did you mean 'hops-1'"):
        names(plan("mast", "hop-1"))
    with pytest.raises(InputError, match="it trains dsgfnet, not mast"):
        plan("mast", base="dsgfnet").recipe(PAPERS["mast"].experiments[0], 1)


def test_the_table_sets_each_benchmark_beside_its_own_figures(capsys):
    def result(right):
        scores = {"frames": 4, "joint_goal_accuracy": right / 2}
        report = {"data": "SGD test", "protocol": "sgd", "all": scores, "unseen": scores}
        report |= dict.fromkeys(("dialogues", "dialogues_in_corpus", "user_turns", "user_turns_in_corpus"), 2)
        report["model"] = {"encoder": "tiny", "steps": 7, "minutes": 1.5, "hardware": "1 core"}
        report["services"] = {"Hotels_2": {"frames": 3, "joint_goal_accuracy": 1}, "Hotels_4": scores}
        return {"report": report, "totals": {"a": [right, 2], "b": [right, 2]}}

    results = {"dsgfnet": result(0), "whole": result(2), "no-dynamic": result(1)}
    tables = [
        corpus_table(PAPERS["dsgfnet"], name, results)
        for name in ("SGD test", "MultiWOZ 2.2 test", "MultiWOZ test", "cafe/test")
    ]
    assert [table["rows"][-1]["paper"] for table in tables] == [
        {"SGD": 28.6, "SGD unseen": 20.6},
        {"MultiWOZ 2.2": 52.2},
        {"MultiWOZ 2.1": 53.2},
        {},
    ]
    assert tables[0]["domains"] == {"Hotels": {"frames": 7, "joint_goal_accuracy": 3 / 7, "paper": 33.13}}
    show_experiments(tables[0])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"no-dynamic 50.0 28.6 -50.0 (-50.0 to -50.0)", "no-dynamic 50.0 20.6", "whole tiny 7 1.5 1 core"} < {*lines}


def test_reproduce_resumes_and_never_mixes_settings(tiny_encoder, toy_data, tmp_path, monkeypatch, capsys):
    data, out = tmp_path / "cafe", tmp_path / "out"
    for split in ("train", "test"):
        (data / split).mkdir(parents=True)
        shutil.copy(toy_data, data / split)
    command = {"data": [data], "out": out, "steps": 8, "only": ["hops-1"], "encoder": str(tiny_encoder)}
    trained, train = [], run.run_training

    def train_noting(recipe, data, folder):
        trained.append(folder.parent.name)
        if trained == ["bert", "hops-1"]:
            raise InputError("power cut")
        train(recipe, data, folder)

    monkeypatch.setattr(run, "run_training", train_noting)
    with pytest.raises(InputError, match="power cut"):
        reproduce("mast", **command)
    assert len(json.loads((out / "results.json").read_text())["corpora"][0]["rows"]) == 1
    reproduce("mast", **command)
    assert tiny_encoder.name in capsys.readouterr().out
    (table,) = json.loads((out / "results.json").read_text())["corpora"]
    assert [(row["experiment"], row["model"]["steps"]) for row in table["rows"]] == [("bert", 8), ("hops-1", 2)]
    assert (table["data"], table["user_turns"]) == ("cafe/test", 8)
    assert json.loads((out / "cafe/hops-1/model/config.json").read_text())["hops"] == 1

    reproduce("mast", **command, turns=3, as_json=True)
    assert json.loads(capsys.readouterr().out)["corpora"][0]["dialogues"] == 1
    with pytest.raises(InputError, match="started with steps 8, not 9"):
        reproduce("mast", **command | {"steps": 9})
    with pytest.raises(InputError, match="it has no split 'train'"):
        reproduce("mast", **command | {"data": [data / "test"]})
    assert trained == ["bert", "hops-1", "hops-1"]

    models = [out / "cafe" / name / "model" for name in ("bert", "hops-1")]
    evaluate(data, "test", models, as_json=True, page=tmp_path / "page.html")
    first, second = json.loads(capsys.readouterr().out)
    assert (first["run"], second["run"], first["all"]) == ("bert/model", "hops-1/model", table["rows"][0]["all"])
    assert "difference" in second
    assert "hops-1/model" in (tmp_path / "page.html").read_text()
