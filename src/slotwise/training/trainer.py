"""The optimisation loop. It knows nothing of any architecture."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Protocol

import torch
from torch import Tensor

from slotwise.errors import ModelError
from slotwise.training.checkpoint import Position, load_checkpoint, save_checkpoint
from slotwise.training.recipe import Recipe

CHECKPOINT_SECONDS = 90


class Learner(Protocol):
    @property
    def network(self) -> torch.nn.Module:
        """Parameters under `encoder.` learn at the recipe's `encoder_rate`, the rest at its `head_rate`."""

    def loss(self, random: Random) -> Tensor:
        """Draw one group of examples, taking all randomness from `random`, and return its loss."""


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def _has_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


class Trainer:
    """Each step's data depend only on the seed and the step's number, so a resumed run repeats an unbroken one."""

    def __init__(self, learner: Learner, recipe: Recipe, checkpoint: Path, run: str) -> None:
        self.learner, self.recipe, self.checkpoint = learner, recipe, checkpoint
        self.device = best_device()
        self.bf16 = _has_bf16(self.device)
        network = learner.network.to(self.device)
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
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, fused=True)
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
        position, saved_at = self.position, time.monotonic()
        with _deferred_interrupt() as interrupted, self._workers() as workers:
            while self.progress < 1 and not interrupted.is_set():
                started = time.monotonic()
                loss = self._step(workers)
                position.step += 1
                # The last validation falls to the caller, who runs it on the exported model.
                if position.validations + 1 <= self.progress * self.recipe.validations < self.recipe.validations:
                    validate()
                    position.validations += 1
                position.seconds += time.monotonic() - started
                on_step(loss)
                if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self._save()
                    saved_at = time.monotonic()
            self._save()
        if interrupted.is_set():
            raise KeyboardInterrupt

    def _save(self) -> None:
        save_checkpoint(self.checkpoint, self.learner.network, self.optimiser, self.position)

    @contextmanager
    def _workers(self) -> Iterator[ThreadPoolExecutor]:
        """The matrices are small, so a core does more with a group of its own than with a share of each."""
        cores = torch.get_num_threads()
        count = min(cores, self.recipe.groups_per_step) if self.device.type == "cpu" else 1
        torch.set_num_threads(cores // count)
        try:
            with ThreadPoolExecutor(count, initializer=torch.set_flush_denormal, initargs=(True,)) as workers:
                yield workers
        finally:
            torch.set_num_threads(cores)

    def _step(self, workers: ThreadPoolExecutor) -> float:
        count, mean_loss = self.recipe.groups_per_step, 0.0
        total: list[Tensor] = []
        for loss, gradients in workers.map(self._gradients, range(count)):
            if total:
                torch._foreach_add_(total, gradients)
            total = total or gradients
            mean_loss += loss / count
        for parameter, gradient in zip(self.parameters, total, strict=True):
            parameter.grad = gradient
        if not torch.nn.utils.clip_grad_norm_(self.parameters, float(count), foreach=True).isfinite():
            raise ModelError(f"training diverged at step {self.position.step}; lower the learning rates")
        progress, warm_up = self.progress, self.recipe.warm_up
        for group in self.optimiser.param_groups:
            group["lr"] = group["peak"] * (progress / warm_up if progress < warm_up else (1 - progress) / (1 - warm_up))
        self.optimiser.step()
        return mean_loss

    def _gradients(self, group: int) -> tuple[float, list[Tensor]]:
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16):
            loss = self.learner.loss(Random(f"{self.recipe.seed}/{self.position.step}/{group}"))
        gradients = torch.autograd.grad(loss, self.parameters, materialize_grads=True)
        return loss.item(), [gradient.contiguous() for gradient in gradients]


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
