"""A BERT-type encoder over rows laid end to end, without padding, which can also attend to cached keys and values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

ROW_MULTIPLE = 16
"""A filler row rounds the token count up, because each new matrix shape costs a bf16 kernel compilation."""


Dropout = Callable[[Tensor], Tensor]


def no_dropout(hidden: Tensor) -> Tensor:
    return hidden


def seeded_dropout(rate: float, seed: int) -> Dropout:
    """Unlike PyTorch's, it shares no random state between threads, so a run can be repeated. It is faster too."""
    random, cutoff = np.random.default_rng(seed), round(256 * rate)

    def drop(hidden: Tensor) -> Tensor:
        kept = np.frombuffer(random.bytes(hidden.numel()), np.uint8) >= cutoff
        return hidden * (torch.from_numpy(kept).view_as(hidden).to(hidden) * (256 / (256 - cutoff)))

    return drop


@dataclass(frozen=True, kw_only=True)
class EncoderShape:
    width: int
    layers: int
    heads: int
    feed_forward: int
    positions: int


@dataclass(frozen=True)
class Cache:
    """Keys and values that every row attends to besides its own."""

    layers: Sequence[tuple[Tensor, Tensor]]  # keys [heads, head width, cached], values [heads, cached, head width]
    bias: Tensor  # [longest row, cached + longest row], added to the attention scores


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

    def forward(
        self,
        hidden: Tensor,
        lengths: list[int] | None,
        cached: tuple[Tensor, Tensor] | None,
        bias: Tensor | None,
        dropout: Dropout,
    ) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        """Returns the new hidden states, [tokens, width], and the tokens' own keys and values, shaped for a `Cache`."""
        projected = self.query_key_value(hidden).float()
        query, key, value = projected.unflatten(1, (3, self.heads, -1)).permute(1, 2, 0, 3).unbind()
        query, key = query * query.shape[2] ** -0.5, key.transpose(1, 2)
        # On a CPU, a float32 loop over the rows is several times as fast as one padded bf16 batch.
        with torch.autocast(hidden.device.type, enabled=False):
            if lengths is None:
                attended = _attend(query, key, value, cached, bias)
            else:
                *rows, filler = zip(
                    query.split(lengths, 1), key.split(lengths, 2), value.split(lengths, 1), strict=True
                )
                attended = torch.cat([*(_attend(*row, cached, bias) for row in rows), filler[2].transpose(0, 1)])
        hidden = self.attention_norm(hidden + dropout(self.attention_out(attended.flatten(1))))
        return self.output_norm(hidden + dropout(self.contract(functional.gelu(self.expand(hidden))))), (key, value)


def _attend(
    query: Tensor, key: Tensor, value: Tensor, cached: tuple[Tensor, Tensor] | None, bias: Tensor | None
) -> Tensor:
    """One row: [length, heads, head width]."""
    if cached is not None:
        key, value = torch.cat([cached[0], key], 2), torch.cat([cached[1], value], 1)
    scores = query @ key
    if bias is not None:
        scores = scores + bias[: query.shape[1], : key.shape[2]]
    return (scores.softmax(2) @ value).transpose(0, 1)


class Encoder(nn.Module):
    """Holds no word embeddings: those are frozen, and arrive as inputs."""

    def __init__(self, shape: EncoderShape) -> None:
        super().__init__()
        self.positions = nn.Parameter(torch.randn(shape.positions, shape.width) * 0.02)
        self.segments = nn.Parameter(torch.randn(2, shape.width) * 0.02)
        self.input_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))

    def forward(
        self, embedded: Tensor, lengths: list[int] | None, cache: Cache | None = None, dropout: Dropout = no_dropout
    ) -> tuple[Tensor, list[tuple[Tensor, Tensor]]]:
        """embedded: [tokens, width], in rows of `lengths`, or in one row if that is None."""
        hidden, keys_and_values, count = dropout(self.input_norm(embedded)), [], embedded.shape[0]
        if lengths is not None:
            lengths = [*lengths, -count % ROW_MULTIPLE]
            hidden = functional.pad(hidden, (0, 0, 0, lengths[-1]))
        for number, layer in enumerate(self.layers):
            hidden, (keys, values) = layer(
                hidden, lengths, cache and cache.layers[number], cache and cache.bias, dropout
            )
            keys_and_values.append((keys[:, :, :count], values[:, :count]))
        return hidden[:count], keys_and_values
