"""The optimisation loop. It knows nothing of any architecture."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import torch

from slotwise.errors import InputError, ModelError
from slotwise.training.architecture import Learner
from slotwise.training.checkpoint import Position, load_checkpoint, save_checkpoint
from slotwise.training.gradients import Gradients, StepGradients
from slotwise.training.recipe import Recipe
from slotwise.training.team import Team

CHECKPOINT_SECONDS = 90


class Trainer:
    """A resumed run repeats an unbroken one, and a team of processes follows the loss of a single one."""

    def __init__(self, learner: Learner, recipe: Recipe, checkpoint: Path, run: str, team: Team) -> None:
        if team.size > recipe.groups_per_step:
            raise InputError(
                f"{team.size} processes cannot share {recipe.groups_per_step} groups; raise groups_per_step"
            )
        self.learner, self.recipe, self.checkpoint, self.team = learner, recipe, checkpoint, team
        network = learner.network.to(team.device)
        self.gradients = StepGradients(
            learner, recipe, range(team.rank, recipe.groups_per_step, team.size), team.device
        )
        self.parameters = list(network.parameters())
        groups = [
            {
                "params": [
                    p for name, p in network.named_parameters() if (name.startswith("encoder."), p.dim() > 1) == kind
                ],
                "peak": recipe.encoder_rate if kind[0] else recipe.head_rate,
                "weight_decay": recipe.weight_decay if kind[1] else 0.0,
            }
            for kind in ((True, True), (True, False), (False, True), (False, False))
        ]
        self.optimiser = torch.optim.AdamW(groups, betas=recipe.betas, eps=1e-6, fused=True)
        resumed = checkpoint.exists()
        self.position = load_checkpoint(checkpoint, network, self.optimiser, run) if resumed else Position(run=run)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        if self.recipe.minutes is None:
            return self.position.step / self.recipe.steps
        return min(1.0, self.position.seconds / (60 * self.recipe.minutes))

    def fit(self, on_step: Callable[[float], None], validate: Callable[[], object]) -> None:
        """Train to the end of the schedule. On Ctrl-C, finish the step, save, and raise KeyboardInterrupt."""
        position, saved_at, stopping = self.position, time.monotonic(), 0.0
        with _deferred_interrupt() as interrupted, self.gradients.from_step(position.step) as steps:
            while self.progress < 1 and not stopping:
                started = time.monotonic()
                loss = self._update(next(steps))
                position.step += 1
                # The last validation falls to the caller, who runs it on the exported model.
                if position.validations + 1 <= self.progress * self.recipe.validations < self.recipe.validations:
                    if self.team.leads:
                        validate()
                    position.validations += 1
                position.seconds += self.team.greatest(time.monotonic() - started)
                on_step(loss)
                if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self._save()
                    saved_at = time.monotonic()
                stopping = self.team.greatest(interrupted.is_set())
            self._save()
        if stopping:
            raise KeyboardInterrupt

    def _save(self) -> None:
        if self.team.leads:
            save_checkpoint(self.checkpoint, self.learner.network, self.optimiser, self.position)

    def _update(self, step: Gradients) -> float:
        """Returns the mean loss of a group."""
        (loss, gradients), count = step, self.recipe.groups_per_step
        self.team.add_up([loss, *gradients])
        for parameter, gradient in zip(self.parameters, gradients, strict=True):
            parameter.grad = gradient
        for parameter in self.learner.frozen(self.position.step):
            parameter.grad = None
        if not torch.nn.utils.clip_grad_norm_(self.parameters, float(count), foreach=True).isfinite():
            raise ModelError(f"training diverged at step {self.position.step}; lower the learning rates")
        for group in self.optimiser.param_groups:
            group["lr"] = group["peak"] * self._schedule()
        self.optimiser.step()
        return loss.item() / count

    def _schedule(self) -> float:
        progress, warm_up = self.progress, self.recipe.warm_up
        if progress < warm_up:
            return progress / warm_up
        return (1 - progress) / (1 - warm_up) if self.recipe.decay else 1.0


@contextmanager
def _deferred_interrupt() -> Iterator[threading.Event]:
    interrupted = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield interrupted
        return
    previous = {
        number: signal.signal(number, lambda *_: interrupted.set()) for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield interrupted
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
