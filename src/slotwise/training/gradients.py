"""A step's loss and gradients, summed over this process's groups, by the fastest way on a CPU and on a GPU."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from random import Random
from typing import Any

import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from slotwise.models.encoder import seeded_dropout
from slotwise.runtime.workers import available_cores
from slotwise.training.architecture import Learner
from slotwise.training.batch import Ragged, gather, padded
from slotwise.training.recipe import Recipe

Gathered = dict[str, dict[str, Ragged]]
Gradients = tuple[Tensor, list[Tensor]]


def _has_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


class StepGradients(Dataset[Gathered]):
    """A group's data and dropout depend only on the seed, the step and its number, so any run can be repeated."""

    def __init__(self, learner: Learner, recipe: Recipe, groups: Sequence[int], device: torch.device) -> None:
        self.learner, self.recipe, self.groups, self.device = learner, recipe, groups, device
        self.parameters, self.bf16 = list(learner.network.parameters()), _has_bf16(device)

    def __getitem__(self, step: int) -> Gathered:
        return self._draw(step, self.groups)

    def _draw(self, step: int, groups: Sequence[int]) -> Gathered:
        return gather([self.learner.draw(Random(f"{self.recipe.seed}/{step}/{group}")) for group in groups])

    def _differentiate(self, gathered: Gathered, step: int, group: int) -> Gradients:
        seed = Random(f"dropout/{self.recipe.seed}/{step}/{group}").getrandbits(63)
        if self.device.type == "cuda":
            torch.cuda.manual_seed(seed)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16):
            loss = self.learner.loss(padded(gathered, self.device), seeded_dropout(self.recipe.dropout, seed))
        gradients = torch.autograd.grad(loss, self.parameters, materialize_grads=True)
        return loss.detach().float(), [gradient.contiguous() for gradient in gradients]

    @contextmanager
    def from_step(self, first: int) -> Iterator[Iterator[Gradients]]:
        """Each is computed only when it is asked for, with the weights as they are then."""
        if self.device.type == "cuda":
            yield self.in_batches(first)
            return
        # The matrices are small, so a core does more with a group of its own than with a share of each.
        cores = torch.get_num_threads()
        threads = min(cores, len(self.groups))
        torch.set_num_threads(cores // threads)
        try:
            with ThreadPoolExecutor(threads, initializer=torch.set_flush_denormal, initargs=(True,)) as pool:
                yield (self._in_threads(step, pool) for step in count(first))
        finally:
            torch.set_num_threads(cores)

    def _in_threads(self, step: int, pool: ThreadPoolExecutor) -> Gradients:
        results = pool.map(lambda group: self._differentiate(self._draw(step, [group]), step, group), self.groups)
        loss, total = next(results)
        for other_loss, gradients in results:
            loss = loss + other_loss
            torch._foreach_add_(total, gradients)
        return loss, total

    def in_batches(self, first: int) -> Iterator[Gradients]:
        """All the groups in one batch, which other processes prepare ahead."""
        loader = DataLoader(
            self,
            batch_size=None,
            sampler=range(first, 2**62),
            collate_fn=_as_it_is,
            num_workers=self.recipe.loaders or max(1, available_cores() - 2),
        )
        for step, gathered in enumerate(loader, first):
            yield self._differentiate(gathered, step, self.groups[0])


def _as_it_is(gathered: Any) -> Any:
    return gathered
