"""Which of a paper's experiments are run, and with what recipe."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from slotwise.errors import InputError, unknown
from slotwise.training.experiments.papers import Experiment, Paper
from slotwise.training.recipe import Recipe, load_recipe

ABLATION_SHARE = 0.25
"""Of the main run's steps, unless the user gives a number."""
_USUAL_GROUPS = ("main", "ablations")
_SHORT_RUN = {"validations": 0, "final_validation_turns": 0, "keep_float": False}


@dataclass(frozen=True)
class Plan:
    paper: Paper
    base: str
    """A recipe's name or file."""
    overrides: dict[str, Any]
    """The user's budget, seed and encoder; None leaves the recipe's."""
    ablation_steps: int | None = None
    only: Sequence[str] = ()
    """Names of experiments or groups, or "all"."""

    def experiments(self) -> list[Experiment]:
        """In the paper's order, in which the main run comes before those that take their steps from it."""
        known = self.paper.experiments
        names = list(dict.fromkeys(["all", *(one.group for one in known), *(one.name for one in known)]))
        wanted = set(self.only or _USUAL_GROUPS)
        for name in wanted.difference(names):
            raise InputError(unknown("experiment", name, names))
        chosen = [one for one in known if wanted & {"all", one.group, one.name}]
        if self.ablation_steps is None and known[0] not in chosen and any(one.group != "main" for one in chosen):
            return [known[0], *chosen]
        return chosen

    def recipe(self, experiment: Experiment, short_steps: int) -> Recipe:
        if (architecture := load_recipe(self.base, **self.overrides).architecture) != self.paper.name:
            raise InputError(f"{self.base}: it trains {architecture}, not {self.paper.name}")
        budget = {} if experiment.group == "main" else _SHORT_RUN | {"steps": short_steps, "minutes": None}
        recipe = load_recipe(self.base, **(self.overrides | dict(experiment.changes) | budget))
        if recipe.start_from:
            raise InputError(f"{self.base}: start_from would keep that model's design in every experiment")
        return recipe
