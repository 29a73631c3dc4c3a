"""The two input encoders (eq. 2). Each takes padded word embeddings to hidden states, [turns, pieces, width].

`in_exchange` is [turns, pieces], and so is `present`, which is None for a single turn.
"""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence

from slotwise.models.attention import OneRow, Packing
from slotwise.models.encoder import Dropout, Encoder, EncoderShape


class BertEncoder(nn.Module):
    def __init__(self, shape: EncoderShape) -> None:
        super().__init__()
        self.bert, self.width = Encoder(shape), shape.width

    def forward(self, words: Tensor, in_exchange: Tensor, present: Tensor | None, dropout: Dropout) -> Tensor:
        first, second = self.bert.segments.unbind()
        places = self.bert.positions[: words.shape[1]] + first
        embedded = words + places + in_exchange[..., None] * (second - first)
        packing = OneRow() if present is None else Packing(present)
        lengths = packing.lengths if isinstance(packing, Packing) else None
        return packing.pad(self.bert(packing.pack(embedded), lengths, None, dropout)[0])


class GruEncoder(nn.Module):
    """A bidirectional GRU whose two directions are summed."""

    def __init__(self, *, words: int, width: int, layers: int, shortcuts: bool) -> None:
        super().__init__()
        self.width, self.shortcuts = width, shortcuts
        self.resize = nn.Identity() if words == width else nn.Linear(words, width, bias=False)  # footnote 5
        self.exchange = nn.Parameter(torch.randn(width) * 0.1)
        self.layers = nn.ModuleList(nn.GRU(width, width, bidirectional=True) for _ in range(layers))

    def forward(self, words: Tensor, in_exchange: Tensor, present: Tensor | None, dropout: Dropout) -> Tensor:
        # Autocast would run cuDNN's kernel in half precision.
        with torch.autocast(words.device.type, enabled=False):
            embedded = (self.resize(words) + in_exchange[..., None] * self.exchange).flatten(0, 1)
            if present is None:
                return self._read(embedded, None, dropout)[None]
            # PyTorch's own packing and unpacking launch a kernel for each step.
            order = present.sum(1).argsort(descending=True, stable=True)
            by_step = present[order].T
            steps, rows = by_step.nonzero().unbind(1)
            places = order[rows] * present.shape[1] + steps
            hidden = self._read(embedded.index_select(0, places), by_step.sum(1).cpu(), dropout)
            return torch.zeros_like(embedded).index_copy(0, places, hidden).view(*present.shape, self.width)

    def _read(self, hidden: Tensor, sizes: Tensor | None, dropout: Dropout) -> Tensor:
        """hidden: [tokens, width], step by step, with `sizes` rows in each, or just one."""
        for layer in self.layers:
            if sizes is not None:
                both = layer(PackedSequence(dropout(hidden), sizes))[0].data
            else:
                both = _as_onnx(layer, hidden) if torch.compiler.is_exporting() else layer(dropout(hidden))[0]
            read = both.unflatten(1, (2, self.width)).sum(1)
            hidden = hidden + read if self.shortcuts else read
        return hidden


def _as_onnx(gru: nn.Module, row: Tensor) -> Tensor:
    """From [pieces, width] to [pieces, 2 * width]. The exporter would unroll the GRU for one length."""

    def both_ways(name: str) -> Tensor:
        stacked = torch.stack([getattr(gru, f"{name}_l0"), getattr(gru, f"{name}_l0_reverse")])
        reset, update, new = stacked.chunk(3, 1)
        return torch.cat([update, reset, new], 1)

    pieces, width = row.shape
    biases = torch.cat([both_ways("bias_ih"), both_ways("bias_hh")], 1)
    return torch.onnx.ops.symbolic(
        "GRU",
        (row[:, None], both_ways("weight_ih"), both_ways("weight_hh"), biases),
        {"hidden_size": width, "direction": "bidirectional", "linear_before_reset": 1},
        dtype=torch.float32,
        shape=(pieces, 2, 1, width),
    ).flatten(1)
