"""Trains and scores a plan's experiments, each in a folder of its own, and skips what is already done."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from slotwise.dialogue import Corpus
from slotwise.errors import InputError
from slotwise.evaluation.compare import usual_protocol
from slotwise.evaluation.runs import Watch, model_run
from slotwise.formats import sgd
from slotwise.formats.corpora import check_split, read_corpus
from slotwise.formats.files import read_json
from slotwise.runtime.folder import MANIFEST
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.training.checkpoint import CHECKPOINT, write_atomically
from slotwise.training.experiments.plan import ABLATION_SHARE, Plan
from slotwise.training.experiments.table import Result, corpus_table
from slotwise.training.progress import console
from slotwise.training.recipe import Recipe
from slotwise.training.run import run_training
from slotwise.training.team import launched_as

RESULTS = "results.json"
_SETTINGS, _RESULT, _PREDICTIONS, _MODEL = "settings.json", "result.json", "predictions.json", "model"


@dataclass(frozen=True)
class Scoring:
    split: str
    turns: int | None
    watch: Watch


def run_plan(plan: Plan, data: Sequence[Path], out: Path, scoring: Scoring) -> dict[str, Any]:
    """Every experiment on each corpus. The result, as JSON data, is also written after each experiment."""
    if launched_as()[1] > 1:
        raise InputError("reproduce runs in one process; start it without torchrun")
    folders = [out / path.resolve().name for path in data]
    if len(set(folders)) < len(folders):
        raise InputError("each --data needs a name of its own, since the name is that of its folder in --out")
    for experiment in plan.experiments():
        plan.recipe(experiment, short_steps=1)  # refuses now what would otherwise stop the run later
    for path in data:
        check_split(path, "train")
        check_split(path, scoring.split)
    if (out / RESULTS).exists() and (other := read_json(out / RESULTS)).get("paper") != plan.paper.name:
        raise InputError(f"{out}: it holds other results ({other.get('paper', RESULTS)}); choose another folder")
    tables: dict[Path, dict[str, Any]] = {}
    results = {"paper": plan.paper.name, "title": plan.paper.title}
    for path, folder in zip(data, folders, strict=True):
        corpus, done = read_corpus(path, scoring.split), {}
        for name, result in _Bench(path, corpus, scoring).run(plan, folder):
            done[name] = result
            tables[path] = {"folder": folder.name} | corpus_table(plan.paper, corpus.name, done)
            _write(out / RESULTS, results | {"corpora": list(tables.values())})
    return results | {"corpora": list(tables.values())}


@dataclass(frozen=True)
class _Bench:
    """One corpus: where to train from, and the split to score on."""

    data: Path
    corpus: Corpus
    scoring: Scoring

    def run(self, plan: Plan, folder: Path) -> Iterator[tuple[str, Result]]:
        experiments, short_steps = plan.experiments(), plan.ablation_steps
        finished: list[tuple[Recipe, Result]] = []
        for number, experiment in enumerate(experiments, 1):
            recipe = plan.recipe(experiment, short_steps or 1)
            console.print(f"{folder.name}, {number} of {len(experiments)}: {experiment.name}")
            # A sweep passes through the base recipe's own setting, which is trained once.
            result = next((result for earlier, result in finished if earlier == recipe), None)
            result = result or self._result(recipe, folder / experiment.name)
            finished.append((recipe, result))
            short_steps = short_steps or max(1, round(ABLATION_SHARE * result["report"]["model"]["steps"]))
            yield experiment.name, result

    def _result(self, recipe: Recipe, folder: Path) -> Result:
        _claim(folder, {"data": str(self.data.resolve()), **recipe.model_dump(mode="json")})
        scored_on = {"split": self.scoring.split, "turns": self.scoring.turns}
        if not (folder / _MODEL / MANIFEST).exists() or (folder / _MODEL / CHECKPOINT).exists():
            (folder / _RESULT).unlink(missing_ok=True)
            run_training(recipe, [self.data], folder / _MODEL)
        elif (folder / _RESULT).exists() and (earlier := read_json(folder / _RESULT))["scored_on"] == scored_on:
            return dict(earlier)
        result = {"scored_on": scored_on} | self._score(folder)
        _write(folder / _RESULT, result)
        return result

    def _score(self, folder: Path) -> Result:
        model, protocol = OnnxModel(folder / _MODEL), usual_protocol(self.corpus)
        turns, watch = self.scoring.turns, self.scoring.watch
        run = model_run(folder.name, model, self.corpus, protocol, turns=turns, explain=True, watch=watch)
        sgd.write_dialogues(run.predictions, folder / _PREDICTIONS)
        result = {"report": run.report, "totals": run.totals()}
        if protocol == "sgd":  # it tells the tracker each turn's service, and gives partial credit
            result["exact"] = model_run(folder.name, model, self.corpus, "exact", turns=turns, watch=watch).report
        return result


def _claim(folder: Path, settings: dict[str, Any]) -> None:
    """A folder serves one recipe on one corpus, so that no figure comes from an earlier command's model."""
    if (folder / _SETTINGS).exists():
        earlier = read_json(folder / _SETTINGS)
        changed = next((key for key in settings if earlier.get(key) != settings[key]), None)
        if changed and any((folder / _MODEL).glob("*")):
            raise InputError(
                f"{folder}: it was started with {changed} {earlier.get(changed)!r}, not {settings[changed]!r}; "
                "repeat that command, delete this folder or choose another --out"
            )
    elif any(folder.glob("*.json")) or (folder / _MODEL).exists():
        raise InputError(f"{folder}: it holds files that are not an experiment's; choose another --out")
    folder.mkdir(parents=True, exist_ok=True)
    _write(folder / _SETTINGS, settings)


def _write(path: Path, data: object) -> None:
    write_atomically(path, json.dumps(data, indent=1).encode())
