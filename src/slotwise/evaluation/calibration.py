"""How well confidence matches the share of values that are right, and the line that makes it match."""

from collections.abc import Iterable, Sequence

import numpy as np

from slotwise.dialogue import DONTCARE, Dialogue
from slotwise.evaluation.compare import final_labels, spelling_of
from slotwise.evaluation.rollout import Protocol, Tracked
from slotwise.runtime.folder import Calibration
from slotwise.runtime.onnx_model import log_odds

BINS = 10
MIN_VALUES_TO_FIT = 300

Judged = tuple[float, bool]
"""A value's confidence, and whether it is right."""


def judge(dialogues: Iterable[Dialogue], results: Iterable[Tracked], protocol: Protocol = "exact") -> list[Judged]:
    """Every value and list item of the final states."""
    judged = []
    for dialogue, result in zip(dialogues, results, strict=True):
        gold = final_labels(dialogue)
        for service, values in result.final_state.items():
            for slot, value in values.items():
                right = {spelling_of(slot, label, protocol) for label in gold.get(service, {}).get(slot, ())}
                for item in value.items or (value,):
                    given = spelling_of(slot, DONTCARE if item.dontcare else item.label, protocol)
                    judged.append((item.confidence, given in right))
    return judged


def expected_calibration_error(judged: Sequence[Judged]) -> float:
    confidence, right = np.array(judged, float).reshape(-1, 2).T
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / max(len(judged), 1))


def fit_calibration(judged: Sequence[Judged]) -> Calibration:
    """Platt scaling by Newton's method, with a ridge that keeps it finite if every value is right."""
    inputs = np.array([(log_odds(confidence), 1.0) for confidence, _ in judged])
    right, line = np.array([is_right for _, is_right in judged]), np.zeros(2)
    for _ in range(25):
        fitted = 1 / (1 + np.exp(-inputs @ line))
        curvature = inputs.T * (fitted * (1 - fitted)) @ inputs + np.eye(2)
        line -= np.linalg.solve(curvature, inputs.T @ (fitted - right) + line)
    return Calibration(slope=round(line[0], 4), shift=round(line[1], 4))
