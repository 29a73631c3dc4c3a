"""Bootstrap intervals. Whole dialogues are resampled, since one early miss spoils all the turns after it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

RESAMPLES = 2_000
LEVEL = 0.95
_RESAMPLES_AT_ONCE = 100


class Total(NamedTuple):
    """One dialogue's scores added up, and how many there were."""

    score: float
    units: int


def total(scores: Iterable[float]) -> Total:
    listed = list(scores)
    return Total(sum(listed), len(listed))


def interval(totals: Mapping[str, Total]) -> tuple[float, float] | None:
    """Of the mean score, from totals by dialogue id. A single dialogue has no spread to measure."""
    return _middle(_resampled_means(totals)) if len(totals) > 1 else None


def difference(totals: Mapping[str, Total], baseline: Mapping[str, Total]) -> dict[str, float] | None:
    """A run's mean less another's, with a paired interval; None unless both scored the same several dialogues."""
    if totals.keys() != baseline.keys() or len(totals) < 2:
        return None
    low, high = _middle(_resampled_means(totals) - _resampled_means(baseline))
    return {"mean": _mean(list(totals.values())) - _mean(list(baseline.values())), "low": low, "high": high}


def _mean(totals: Sequence[Total]) -> float:
    return sum(score for score, _ in totals) / sum(units for _, units in totals)


def _resampled_means(totals: Mapping[str, Total]) -> np.ndarray:
    """The same ids always give the same draws, whatever their order, which is what pairs two runs."""
    scores, units = np.array([totals[name] for name in sorted(totals)], float).T
    random, shape = np.random.default_rng(0), (_RESAMPLES_AT_ONCE, len(totals))
    draws = (random.integers(len(totals), size=shape) for _ in range(RESAMPLES // _RESAMPLES_AT_ONCE))
    return np.concatenate([scores[drawn].sum(1) / units[drawn].sum(1) for drawn in draws])


def _middle(means: np.ndarray) -> tuple[float, float]:
    low, high = np.quantile(means, [(1 - LEVEL) / 2, (1 + LEVEL) / 2])
    return float(low), float(high)
