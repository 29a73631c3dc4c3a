"""Attention within rows that are laid end to end. A CPU, a GPU and ONNX each have their way to one result."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from slotwise.features.vocabulary import BLOCKED

ROW_MULTIPLE = 16
OPERATORS = Path(__file__).with_suffix(".onnxtxt")


class Packing:
    """Moves between padded rows, [rows, length, ...], and the present tokens alone, [tokens, ...]."""

    def __init__(self, present: Tensor) -> None:
        self.present = present
        self.places = present.flatten().nonzero().squeeze(1)

    @property
    def lengths(self) -> list[int]:
        return self.present.sum(1).tolist()

    def pack(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.places)

    def pad(self, packed: Tensor) -> Tensor:
        padded = packed.new_zeros(self.present.numel(), *packed.shape[1:]).index_copy(0, self.places, packed)
        return padded.view(*self.present.shape, *packed.shape[1:])


class OneRow:
    """The packing of one row without padding."""

    def pack(self, padded: Tensor) -> Tensor:
        return padded[0]

    def pad(self, packed: Tensor) -> Tensor:
        return packed[None]


@dataclass(frozen=True)
class Cache:
    """Keys and values that rows attend to besides their own. The rows of a group share theirs."""

    keys: Sequence[Tensor]  # for each layer, [groups, heads, head width, cached]
    values: Sequence[Tensor]  # for each layer, [groups, heads, cached, head width]
    bias: Tensor  # [tokens, cached], added to the attention scores
    groups: Tensor | None = None  # [rows]
    local: int = 0
    """How many of a row's first tokens see just one stretch of the cache each, in order. It only saves work."""


class Attention(Protocol):
    filler: int
    """How many tokens to append to the rows, and then ignore."""

    def __call__(self, projected: Tensor, layer: int) -> Tensor:
        """From [tokens, (q, k, v), heads, head width] to [tokens, heads, head width]."""


def attention_for(tokens: Tensor, lengths: list[int] | None, cache: Cache | None) -> Attention:
    if lengths is not None and tokens.is_cuda:
        return PaddedAttention(lengths, cache, tokens.device)
    if cache and torch.compiler.is_exporting():
        return ExportedAttention(cache)
    return RowAttention(lengths, cache)


def _by_head(projected: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """One row's scaled queries, keys and values, laid out like a group's in `Cache`."""
    query, key, value = projected.permute(1, 2, 0, 3).unbind()
    return query * query.shape[2] ** -0.5, key.transpose(1, 2), value


class RowAttention:
    """A float32 loop over the rows, which on a CPU is several times as fast as one padded bf16 batch."""

    def __init__(self, lengths: list[int] | None, cache: Cache | None) -> None:
        # Each new matrix shape costs a bf16 kernel compilation, so the token count is rounded up.
        self.filler = -sum(lengths) % ROW_MULTIPLE if lengths else 0
        self.lengths, self.cache = lengths, cache
        if cache:
            self.groups = [0] if cache.groups is None else cache.groups.tolist()
            rows = cache.bias.split(lengths) if lengths else [cache.bias]
            self.biases = [functional.pad(bias, (0, bias.shape[0])) for bias in rows]

    def __call__(self, projected: Tensor, layer: int) -> Tensor:
        with torch.autocast(projected.device.type, enabled=False):
            if self.lengths is None:
                return self._row(projected, layer, 0)
            *rows, filler = projected.float().split([*self.lengths, self.filler])
            return torch.cat([*(self._row(row, layer, number) for number, row in enumerate(rows)), filler[:, 2]])

    def _row(self, projected: Tensor, layer: int, number: int) -> Tensor:
        query, key, value = _by_head(projected)
        if not self.cache:
            return torch.matmul((query @ key).softmax(2), value).transpose(0, 1)
        key = torch.cat([self.cache.keys[layer][self.groups[number]], key], 2)
        value = torch.cat([self.cache.values[layer][self.groups[number]], value], 1)
        return torch.matmul((query @ key + self.biases[number]).softmax(2), value).transpose(0, 1)


class ExportedAttention:
    """One row with a cache. Runs only under ONNX export, where it becomes the operator written out in `OPERATORS`."""

    filler = 0

    def __init__(self, cache: Cache) -> None:
        self.cache, self.local = cache, torch.full((1,), cache.local)
        self.bias = functional.pad(cache.bias, (0, cache.bias.shape[0]))

    def __call__(self, projected: Tensor, layer: int) -> Tensor:
        query, key, value = _by_head(projected)
        # In ONNX Runtime an index copies its tensor, and a squeeze does not.
        cached = self.cache.keys[layer].squeeze(0), self.cache.values[layer].squeeze(0)
        inputs = (query, key, value, *cached, self.bias, self.local)
        attended = torch.onnx.ops.symbolic(
            "slotwise::CachedAttention", inputs, dtype=torch.float32, shape=query.shape, version=1
        )
        return attended.transpose(0, 1)


class PaddedAttention:
    """All rows in one fused kernel."""

    filler = 0

    def __init__(self, lengths: list[int], cache: Cache | None, device: torch.device) -> None:
        present = torch.arange(max(lengths), device=device) < torch.tensor(lengths, device=device)[:, None]
        self.packing, self.cache = Packing(present), cache
        self.bias = (~present[:, None] * BLOCKED).expand(-1, present.shape[1], -1)  # [rows, length, keys]
        if cache:
            self.bias = torch.cat([self.packing.pad(cache.bias), self.bias], 2)

    def __call__(self, projected: Tensor, layer: int) -> Tensor:
        query, key, value = self.packing.pad(projected).permute(2, 0, 3, 1, 4).unbind()
        if self.cache and self.cache.groups is not None:
            cached = self.cache.keys[layer].transpose(2, 3), self.cache.values[layer]
            cached_key, cached_value = (part.to(key.dtype).index_select(0, self.cache.groups) for part in cached)
            key, value = torch.cat([cached_key, key], 2), torch.cat([cached_value, value], 2)
        self.bias = self.bias.to(query.dtype)
        # cuDNN's kernel would be compiled anew for every shape.
        with sdpa_kernel([SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):
            attended = functional.scaled_dot_product_attention(query, key, value, self.bias[:, None])
        return self.packing.pack(attended.transpose(1, 2))
