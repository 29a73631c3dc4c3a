"""Our figures beside a paper's, as JSON data: see docs/evaluation.md."""

from collections.abc import Mapping
from typing import Any

from slotwise.evaluation.interval import Total, difference
from slotwise.evaluation.scores import JOINT
from slotwise.training.experiments.papers import BENCHMARKS, SGD, Paper

Result = dict[str, Any]
"""Of one experiment: its `report`, its `totals` by dialogue, and on SGD its `exact` report."""


def corpus_table(paper: Paper, corpus: str, results: Mapping[str, Result]) -> dict[str, Any]:
    benchmarks = next((names for start, names in BENCHMARKS.items() if corpus.startswith(start)), ())
    reference = next(experiment.name for experiment in paper.experiments if experiment.group == "ablations")
    rows = []
    for experiment in (experiment for experiment in paper.experiments if experiment.name in results):
        result = results[experiment.name]
        report = result["report"]
        row = {"experiment": experiment.name, "group": experiment.group}
        figures = {name: experiment.figures[name] for name in benchmarks if name in experiment.figures}
        measured = {key: report[key] for key in ("model", "all", "unseen", "relations") if key in report}
        exact = {"exact": result["exact"]["all"]} if "exact" in result else {}
        rows.append(row | measured | exact | {"paper": figures})
        if experiment.group != "main" and experiment.name != reference and reference in results:
            rows[-1]["difference"] = difference(_totals(result), _totals(results[reference]))
    scope = ("data", "protocol", "dialogues", "dialogues_in_corpus", "user_turns", "user_turns_in_corpus")
    table = {key: report[key] for key in scope} | {"reference": reference, "rows": rows}
    if SGD in benchmarks and paper.domains and (main := results.get(paper.experiments[0].name)):
        table["domains"] = _domains(paper, main["report"]["services"])
    return table


def _totals(result: Result) -> dict[str, Total]:
    return {name: Total(*total) for name, total in result["totals"].items()}


def _domains(paper: Paper, services: Mapping[str, Mapping[str, float]]) -> dict[str, dict[str, float]]:
    """SGD names a service by its domain and a number, as in Hotels_2."""
    domains = {}
    for domain, figure in paper.domains.items():
        if own := [scores for name, scores in services.items() if name.partition("_")[0] == domain]:
            frames = sum(scores["frames"] for scores in own)
            right = sum(scores["frames"] * scores[JOINT] for scores in own)
            domains[domain] = {"frames": frames, JOINT: right / frames, "paper": figure}
    return domains
