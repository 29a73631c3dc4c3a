"""DSGFNet's layers, in the order of the paper's equations. Every tensor's first axis runs over turns."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotwise.features.vocabulary import BLOCKED
from slotwise.models.encoder import Dropout

POINTER_CHANNELS = 8
POINTER_REACH = 3.0
"""How far each channel can at first move a pointer's logit."""


def _start_alike(first: nn.Linear, second: nn.Linear) -> None:
    """So that the product of their outputs begins as a measure of likeness."""
    nn.init.normal_(first.weight, std=0.7 * first.in_features**-0.5)
    second.load_state_dict(first.state_dict())


class ReasoningLayer(nn.Module):
    """Graph attention over several graphs on the same nodes, each with a W of its own."""

    def __init__(self, width: int, graphs: int) -> None:
        super().__init__()
        self.scoring = nn.Parameter(torch.randn(graphs, width, 2) * width**-0.5)  # W's halves, for g_i and g_j
        self.out, self.norm = nn.Linear(width, width), nn.LayerNorm(width)

    def gather(self, nodes: Tensor, edges: Tensor) -> Tensor:
        """nodes: [turns, graphs, nodes, width]. edges: [turns, graphs, nodes, nodes], with every node's loop."""
        own, other = (nodes @ self.scoring).unbind(3)
        scores = (own[..., :, None] + other[..., None, :]).relu()  # eq. 1
        weights = scores.masked_fill(~edges, BLOCKED).softmax(3)  # eq. 2
        return (weights @ nodes).relu()  # eq. 3

    def forward(self, nodes: Tensor, edges: Tensor, dropout: Dropout) -> Tensor:
        updated: Tensor = self.norm(nodes + dropout(self.out(self.gather(nodes, edges))))
        return updated


class Fusion(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))
        self.norm = nn.LayerNorm(width)
        _start_alike(self.query, self.key)

    def attend(self, nodes: Tensor, pieces: Tensor, fused: Tensor) -> Tensor:
        """nodes: [turns, nodes, width]. pieces: [turns, pieces, width]. fused: [turns, pieces]."""
        query, key, value = (
            part.unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part in (self.query(nodes), self.key(pieces), self.value(pieces))
        )
        scores = (query * query.shape[3] ** -0.5) @ key.transpose(2, 3)
        attended = scores.masked_fill(~fused[:, None, None], BLOCKED).softmax(3) @ value  # eq. 4
        projected: Tensor = self.out(attended.transpose(1, 2).flatten(2))  # eq. 5
        return projected

    def forward(self, nodes: Tensor, pieces: Tensor, fused: Tensor, dropout: Dropout) -> Tensor:
        updated: Tensor = self.norm(nodes + dropout(self.attend(nodes, pieces, fused)))
        return updated


class RelationCompletion(nn.Module):
    """The MLP of eq. 6. Its first layer takes the two halves of g_i ⊕ g_j apart, and so runs once for each slot."""

    def __init__(self, width: int, hidden: int, layers: int, relations: int) -> None:
        super().__init__()
        self.halves = nn.Linear(width, 2 * hidden)
        self.layers = nn.ModuleList(nn.Linear(hidden, hidden) for _ in range(layers - 1))
        self.out = nn.Linear(hidden, 1 + relations)

    def forward(self, slots: Tensor) -> Tensor:
        """From [turns, slots, width] to logits, [turns, slots, slots, 1 + relations], the same in both directions."""
        first, second = self.halves(slots).chunk(2, 2)
        pairs = (first[:, :, None] + second[:, None]).relu()
        for layer in self.layers:
            pairs = pairs + layer(pairs).relu()
        logits: Tensor = self.out(pairs)
        return (logits + logits.transpose(1, 2)) / 2


class Aggregation(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width)

    def forward(self, subgraphs: Tensor, summary: Tensor) -> Tensor:
        """subgraphs: [turns, graphs, slots, width], the S of eq. 7. summary: [turns, width], from [CLS]."""
        query = self.query(summary).tanh() * summary.shape[1] ** -0.5
        weights = (subgraphs * query[:, None, None]).sum(3, keepdim=True).softmax(1)  # eq. 8
        weighted: Tensor = (subgraphs * weights).sum(1)  # eq. 9
        return weighted


class Pointers(nn.Module):
    """W_d is a stack of low-rank bilinear forms, one for each channel, and r_d mixes the channels."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.slot, self.element = (nn.Linear(width, POINTER_CHANNELS * max(width // 4, 1)) for _ in range(2))
        self.bias = nn.Parameter(torch.zeros(POINTER_CHANNELS))
        self.mix = nn.Parameter(torch.eye(2).repeat_interleave(POINTER_CHANNELS // 2, 1) * POINTER_REACH)
        _start_alike(self.slot, self.element)

    def forward(self, slots: Tensor, elements: Tensor) -> Tensor:
        """[turns, slots, width] and [turns, elements, width] to logits, [turns, (start, end), slots, elements]."""
        left, right = (
            part.unflatten(2, (POINTER_CHANNELS, -1)).transpose(1, 2)
            for part in (self.slot(slots), self.element(elements))
        )
        products = (left * (left.shape[3] ** -0.5 / POINTER_REACH)) @ right.transpose(2, 3)
        with torch.autocast(slots.device.type, enabled=False):
            channels = (products.float() + self.bias[:, None, None]).tanh()  # [turns, channels, slots, elements]
            return functional.linear(channels.permute(0, 2, 3, 1), self.mix).permute(0, 3, 1, 2)  # eq. 11
