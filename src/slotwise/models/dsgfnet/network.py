"""DSGFNet: from the encoded dialogue and schema to relations and pointers."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotwise.features.dsgfnet.relations import predicted_relations
from slotwise.features.vocabulary import BLOCKED
from slotwise.models.dsgfnet.layers import Aggregation, Fusion, Pointers, ReasoningLayer, RelationCompletion
from slotwise.models.encoder import Dropout, Encoder, EncoderShape, no_dropout


class Scores(NamedTuple):
    pointers: Tensor  # [turns, (start, end), slots, pieces + candidates], log probabilities
    relation_logits: Tensor | None  # [turns, slots, slots, 1 + relations]
    relations: Tensor  # [turns, slots, slots], the predicted A of eq. 6


class DsgfNetwork(nn.Module):
    def __init__(self, shape: EncoderShape, design: Mapping[str, Any]) -> None:
        super().__init__()
        width, layers = design["width"], range(design["graph_layers"])
        self.membership, self.fully_connected = design["membership"], design["fully_connected"]
        self.relations = len(predicted_relations(design))
        graphs = 1 + self.relations + self.fully_connected
        self.encoder = Encoder(shape)
        self.narrow = nn.Sequential(nn.Linear(shape.width, width), nn.LayerNorm(width))
        self.schema_layers = nn.ModuleList(ReasoningLayer(width, 1) for _ in layers)
        self.fusion = Fusion(width, design["heads"])
        self.completion = (
            RelationCompletion(width, design["relation_width"], design["relation_layers"], self.relations)
            if self.relations
            else None
        )
        self.subgraph_layers = nn.ModuleList(ReasoningLayer(width, graphs) for _ in layers)
        self.aggregation = Aggregation(width) if design["aggregation"] else None
        self.pointers = Pointers(width)

    def forward(self, inputs: Mapping[str, Tensor], dropout: Dropout = no_dropout) -> Scores:
        """
        Each input has a first axis over turns, and may be padded with zeros.
        hidden: [pieces, encoder width], B. present, fused: [pieces].
        slots, services, candidates: [each one's number, encoder width], from their texts.
        members: [slots, services]. offered: [slots, candidates].
        In training only, relations: [slots, slots], and taught: [1], whether the graph takes those.
        """
        count = inputs["slots"].shape[1]
        pieces = self.narrow(inputs["hidden"])
        nodes = self.narrow(torch.cat([inputs["slots"], inputs["services"]], 1))[:, None]
        membership = self._membership(inputs["members"])
        for layer in self.schema_layers:
            nodes = layer(nodes, membership, dropout)
        nodes = self.fusion(nodes[:, 0], pieces, inputs["fused"], dropout)

        is_slot = inputs["offered"][:, :, 0]
        pairs = is_slot[:, :, None] & is_slot[:, None]
        logits = self.completion(nodes[:, :count]) if self.completion else None
        predicted = (
            torch.zeros_like(pairs, dtype=torch.int64) if logits is None else logits.argmax(3)
        ) * pairs  # eq. 6
        taken = predicted
        if "taught" in inputs:
            taken = torch.where(inputs["taught"][:, None], inputs["relations"], predicted)

        edges = self._evolved(membership, taken, pairs)
        subgraphs = nodes[:, None].expand(-1, edges.shape[1], -1, -1)
        for layer in self.subgraph_layers:
            subgraphs = layer(subgraphs, edges, dropout)
        subgraphs = subgraphs[:, :, :count]  # eq. 7
        slots = self.aggregation(subgraphs, pieces[:, 0]) if self.aggregation else subgraphs.mean(1)

        elements = torch.cat([pieces, self.narrow(inputs["candidates"])], 1)  # eq. 10
        allowed = torch.cat([inputs["present"][:, None].expand(-1, count, -1), inputs["offered"]], 2)
        pointers = self.pointers(slots, elements).masked_fill(~allowed[:, None], BLOCKED)
        return Scores(pointers.log_softmax(3), logits, predicted)  # eq. 12 and 13

    def _membership(self, members: Tensor) -> Tensor:
        """[turns, 1, nodes, nodes], over the slots and then the services."""
        _, slots, services = members.shape
        edges = functional.pad(members.float(), (slots, 0, 0, services)) * float(self.membership)
        return ((edges + edges.transpose(1, 2) > 0) | _loops(edges))[:, None]

    def _evolved(self, membership: Tensor, relations: Tensor, pairs: Tensor) -> Tensor:
        """[turns, graphs, nodes, nodes]: the membership graph, and then one for each dynamic relation."""
        dynamic = [pairs] if self.fully_connected else [relations == 1 + kind for kind in range(self.relations)]
        if not dynamic:
            return membership
        services = membership.shape[2] - pairs.shape[1]
        edges = functional.pad(torch.stack(dynamic, 1).float(), (0, services, 0, services)) > 0
        return torch.cat([membership, edges | _loops(edges)], 1)


def _loops(edges: Tensor) -> Tensor:
    nodes = torch.arange(edges.shape[-1], device=edges.device)
    return nodes[:, None] == nodes
