"""How much a model's accuracy depends on the wording of the schema."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any

from slotwise.evaluation.interval import Total, difference, interval
from slotwise.evaluation.runs import Run
from slotwise.evaluation.scores import JOINT


def over_rewordings(original: Run, variants: Iterable[Run]) -> dict[str, Any]:
    """Runs on the same dialogues, as JSON data: see docs/evaluation.md."""
    baseline, reports, totals = original.totals(), list[dict[str, Any]](), []
    for run in variants:
        totals.append(run.totals())
        reports.append(run.report | {"difference": difference(totals[-1], baseline)})
    averaged = {name: Total(fmean(each[name].score for each in totals), own.units) for name, own in baseline.items()}
    groups = [group for group in ("all", "seen", "unseen") if JOINT in original.report.get(group, ())]
    mean: dict[str, Any] = {group: {JOINT: fmean(report[group][JOINT] for report in reports)} for group in groups}
    if bounds := interval(averaged):
        mean["all"]["joint_goal_low"], mean["all"]["joint_goal_high"] = bounds
    return {
        "original": original.report,
        "variants": reports,
        "mean": {"run": "mean", **mean, "difference": difference(averaged, baseline)},
    }
