"""A BERT-type encoder over rows laid end to end, without padding, which can also attend to cached keys and values."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from slotwise.models.attention import Attention, Cache, attention_for

Dropout = Callable[[Tensor], Tensor]


def no_dropout(hidden: Tensor) -> Tensor:
    return hidden


def seeded_dropout(rate: float, seed: int) -> Dropout:
    """On a CPU, PyTorch's dropout shares its random state between threads, so a run could not be repeated."""
    random, cutoff = np.random.default_rng(seed), round(256 * rate)

    def drop(hidden: Tensor) -> Tensor:
        if hidden.is_cuda:
            return functional.dropout(hidden, rate)
        kept = np.frombuffer(random.bytes(hidden.numel()), np.uint8) >= cutoff
        return hidden * (torch.from_numpy(kept).view(hidden.shape).to(hidden) * (256 / (256 - cutoff)))

    return drop


@dataclass(frozen=True, kw_only=True)
class EncoderShape:
    width: int
    layers: int
    heads: int
    feed_forward: int
    positions: int


class Layer(nn.Module):
    def __init__(self, shape: EncoderShape) -> None:
        super().__init__()
        self.heads = shape.heads
        self.query_key_value = nn.Linear(shape.width, 3 * shape.width)
        self.attention_out = nn.Linear(shape.width, shape.width)
        self.attention_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.expand = nn.Linear(shape.width, shape.feed_forward)
        self.contract = nn.Linear(shape.feed_forward, shape.width)
        self.output_norm = nn.LayerNorm(shape.width, eps=1e-12)

    def forward(self, hidden: Tensor, attention: Attention, number: int, dropout: Dropout) -> tuple[Tensor, Tensor]:
        """The new hidden states, [tokens, width], and the projections, [tokens, (q, k, v), heads, head width]."""
        projected = self.query_key_value(hidden).unflatten(1, (3, self.heads, -1))
        hidden = self.attention_norm(hidden + dropout(self.attention_out(attention(projected, number).flatten(1))))
        return self.output_norm(hidden + dropout(self.contract(functional.gelu(self.expand(hidden))))), projected


class Encoder(nn.Module):
    """Holds no word embeddings: they arrive as inputs, with `positions` and `segments` already added."""

    def __init__(self, shape: EncoderShape) -> None:
        super().__init__()
        self.positions = nn.Parameter(torch.randn(shape.positions, shape.width) * 0.02)
        self.segments = nn.Parameter(torch.randn(2, shape.width) * 0.02)
        self.input_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))

    def forward(
        self, embedded: Tensor, lengths: list[int] | None, cache: Cache | None = None, dropout: Dropout = no_dropout
    ) -> tuple[Tensor, list[Tensor]]:
        """embedded: [tokens, width], in rows of `lengths`, or in one row if that is None. See `Layer.forward`."""
        attention, count = attention_for(embedded, lengths, cache), embedded.shape[0]
        hidden, projections = dropout(self.input_norm(embedded)), []
        if attention.filler:
            hidden = functional.pad(hidden, (0, 0, 0, attention.filler))
        for number, layer in enumerate(self.layers):
            hidden, projected = layer(hidden, attention, number, dropout)
            projections.append(projected[:count] if attention.filler else projected)
        return hidden[:count] if attention.filler else hidden, projections
