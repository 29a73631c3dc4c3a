"""Examples of different shapes as one batch. They travel unpadded, and are padded with zeros on the device."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from slotwise.features.vocabulary import Arrays

Group = Mapping[str, Sequence[Arrays]]
"""Lists of examples by kind, such as "services" and "turns". A kind's examples all have the same arrays."""
Batch = dict[str, dict[str, Tensor]]
"""By kind, each array with a first axis over the examples of all the groups, and every other padded to its longest."""


class Ragged(NamedTuple):
    flat: Tensor
    shapes: list[tuple[int, ...]]


def gather(groups: Sequence[Group]) -> dict[str, dict[str, Ragged]]:
    gathered = {}
    for kind in groups[0]:
        examples = [example for group in groups for example in group[kind]]
        gathered[kind] = {
            name: Ragged(
                torch.from_numpy(np.concatenate([example[name].ravel() for example in examples])),
                [example[name].shape for example in examples],
            )
            for name in examples[0]
        }
    return gathered


def padded(gathered: Mapping[str, Mapping[str, Ragged]], device: torch.device) -> Batch:
    return {kind: {name: _pad(ragged, device) for name, ragged in arrays.items()} for kind, arrays in gathered.items()}


def _pad(ragged: Ragged, device: torch.device) -> Tensor:
    flat, shapes = ragged.flat.to(device, non_blocking=True), np.array(ragged.shapes, np.int64)
    longest = shapes.max(0).tolist()
    varying = np.flatnonzero((shapes != longest).any(0)).tolist()
    if not varying:
        return flat.view(len(shapes), *longest)
    # Whole blocks of the trailing, fixed axes are copied at once.
    outer, block = longest[: varying[-1] + 1], longest[varying[-1] + 1 :]
    lengths, inside = torch.from_numpy(shapes).to(device), torch.ones(len(shapes), dtype=torch.bool, device=device)
    for axis, length in enumerate(outer):
        within = torch.arange(length, device=device) < lengths[:, axis, None]
        inside = inside[..., None] & within.view(len(shapes), *[1] * axis, length)
    result = flat.new_zeros(*inside.shape, *block)
    result[inside] = flat.view(-1, *block)
    return result
