"""MAST's four parts as one network, its loss, and its graph for a single turn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotwise.features.mast.inputs import VALUE
from slotwise.features.vocabulary import BLOCKED
from slotwise.models.encoder import Dropout, no_dropout
from slotwise.models.mast.encoders import BertEncoder, GruEncoder
from slotwise.models.mast.memory import GatedMemory, SlotAttention


class Scores(NamedTuple):
    """All before their softmax."""

    attention: Tensor  # [turns, slots, pieces]
    hops: list[Tensor]  # each [turns, slots, cells]; the last is for the value
    gate: Tensor  # [turns, slots, 3]


class MastNetwork(nn.Module):
    def __init__(self, encoder: BertEncoder | GruEncoder, counts: Sequence[int], *, hops: int, gated: bool) -> None:
        """`counts` has each slot's number of values."""
        super().__init__()
        self.encoder = encoder
        self.attention = SlotAttention(len(counts), encoder.width)
        self.memory = GatedMemory(counts, encoder.width, hops=hops, gated=gated)
        self.slot_gate = nn.Linear(encoder.width, 3, bias=False)

    def forward(
        self, words: Tensor, in_exchange: Tensor, present: Tensor | None = None, dropout: Dropout = no_dropout
    ) -> Scores:
        hidden = self.encoder(words, in_exchange, present, dropout)  # eq. 2
        summaries, attention = self.attention(dropout(hidden), present)  # eq. 3 and 4
        query, hops = self.memory(summaries)  # eq. 6 to 9
        return Scores(attention, hops, self.slot_gate(query).float())  # eq. 10


def mast_loss(scores: Scores, targets: Mapping[str, Tensor], attention_weight: float) -> Tensor:
    """Summed over turns and slots. `gates` and `cells` are [turns, slots], and `stretches` is [turns, slots, 2]."""
    gates = targets["gates"].flatten()
    values = functional.cross_entropy(scores.hops[-1].flatten(0, 1), targets["cells"].flatten(), reduction="none")
    loss = functional.cross_entropy(scores.gate.flatten(0, 1), gates, reduction="sum") + values.dot(
        (gates == VALUE).float()
    )
    if not attention_weight:
        return loss
    places, stretches = torch.arange(scores.attention.shape[2], device=gates.device), targets["stretches"]
    outside = (places < stretches[..., :1]) | (places >= stretches[..., 1:])
    missed = scores.attention.logsumexp(2) - scores.attention.masked_fill(outside, BLOCKED).logsumexp(2)
    return loss + attention_weight * missed.sum()


class TurnGraph(nn.Module):
    def __init__(self, network: MastNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        scores = self.network(inputs["words"][None], inputs["in_exchange"][None])
        hops = torch.where(self.network.memory.own, torch.cat(scores.hops).softmax(2), 0.0).sum(1)
        return {"gate": scores.gate[0].softmax(1), "attention": scores.attention[0].softmax(1), "hops": hops}
