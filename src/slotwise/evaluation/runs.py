"""A run: one model's or one file's predictions on a corpus, with all that is reported of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from slotwise.dialogue import Corpus, Dialogue
from slotwise.evaluation.calibration import expected_calibration_error, judge
from slotwise.evaluation.explain import Details, Explained, explained_roll_out
from slotwise.evaluation.interval import Total, difference
from slotwise.evaluation.misses import KINDS, Miss, misses_in
from slotwise.evaluation.rollout import Protocol, roll_out, sample
from slotwise.evaluation.scores import Scored, joint_goal_total, pair_up, score, scored_turns
from slotwise.evaluation.workings import attention_scores, has_relations, relation_scores
from slotwise.runtime.folder import Manifest
from slotwise.runtime.predictor import Model
from slotwise.runtime.tracker import Tracker

Watch = Callable[[Iterable[Explained], int], Iterable[Explained]]
"""Passes on so many results as they come, to show progress."""


class Outcome(NamedTuple):
    """Of one dialogue."""

    gold: Dialogue
    predicted: Dialogue
    turns: dict[int, list[Scored]]
    misses: list[Miss]


@dataclass
class Run:
    report: dict[str, Any]
    """JSON data: see docs/evaluation.md."""
    outcomes: dict[str, Outcome]
    details: dict[str, Details] = field(default_factory=dict)
    config: Mapping[str, Any] = field(default_factory=dict)
    """The model's, which says how its relations are labelled."""

    @property
    def predictions(self) -> list[Dialogue]:
        return [outcome.predicted for outcome in self.outcomes.values()]

    def totals(self) -> dict[str, Total]:
        protocol = self.report["protocol"]
        totals = {name: joint_goal_total(outcome.turns.values(), protocol) for name, outcome in self.outcomes.items()}
        return {name: total for name, total in totals.items() if total.units}


def score_run(name: str, corpus: Corpus, predictions: Sequence[Dialogue], protocol: Protocol, *, subset: bool) -> Run:
    report, outcomes = score(corpus, predictions, protocol, subset=subset), {}
    for gold, predicted in pair_up(corpus, predictions, subset=subset):
        turns = scored_turns(corpus, gold, predicted, protocol)
        outcomes[gold.id] = Outcome(gold, predicted, turns, list(misses_in(corpus.schema, turns, protocol)))
    kinds = Counter(miss.kind for outcome in outcomes.values() for miss in outcome.misses)
    return Run({"run": name, **report, "errors": {kind: kinds[kind] for kind in KINDS}}, outcomes)


def model_run(
    name: str,
    model: Model,
    corpus: Corpus,
    protocol: Protocol,
    *,
    turns: int | None = None,
    explain: bool = False,
    watch: Watch = lambda results, _: results,
) -> Run:
    """Tracks the corpus, or a fixed sample of about `turns` user turns. `explain` adds the inner workings."""
    dialogues = (sample(corpus, turns) if turns else corpus).dialogues
    if explain:
        stream = explained_roll_out(model, corpus.schema, dialogues, protocol)
    else:
        stream = (Explained(one, {}) for one in roll_out(Tracker(corpus.schema, model=model), dialogues, protocol))
    results = list(watch(stream, len(dialogues)))
    tracked = [result.tracked for result in results]
    run = score_run(name, corpus, [one.prediction for one in tracked], protocol, subset=turns is not None)
    run.report["final_states"]["calibration_error"] = expected_calibration_error(judge(dialogues, tracked, protocol))
    if manifest := getattr(model, "manifest", None):
        run.report["model"] = describe_model(manifest)
    explained = [(gold, result.details) for gold, result in zip(dialogues, results, strict=True)]
    run.details, run.config = {gold.id: details for gold, details in explained}, getattr(model, "config", {})
    if attention := attention_scores(explained, protocol):
        run.report["attention"] = attention
    if any(map(has_relations, run.details.values())) and (
        relations := relation_scores(corpus.schema, explained, run.config)
    ):
        run.report["relations"] = relations
    return run


def describe_model(manifest: Manifest) -> dict[str, Any]:
    """What should be stated beside a figure."""
    if not (stages := manifest.training.get("stages")):
        return {"architecture": manifest.architecture}
    encoder, gru = stages[0]["recipe"]["encoder"].rpartition("/")[2], stages[0]["recipe"].get("gru")
    if gru:
        encoder = f"BiGRU on {Path(gru['glove']).name}" if gru["glove"] else f"BiGRU on the word vectors of {encoder}"
    return {
        "architecture": manifest.architecture,
        "encoder": encoder,
        "steps": sum(stage["steps"] for stage in stages),
        "minutes": round(sum(stage["minutes"] for stage in stages), 1),
        "hardware": ", ".join(dict.fromkeys(stage["hardware"] for stage in stages)),
    }


def compare(runs: Sequence[Run]) -> None:
    """Adds to each later run's report how far it is from the first, if they scored the same turns."""
    first, *others = runs
    baseline = first.totals() if others else {}
    for run in others:
        same_turns = run.report["user_turns"] == first.report["user_turns"]
        run.report["difference"] = difference(run.totals(), baseline) if same_turns else None
