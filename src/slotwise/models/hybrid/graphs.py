"""The hybrid network as two functions of named arrays for a single example, which is what a backend runs."""

from torch import Tensor, nn

from slotwise.features.hybrid.turn import TURN_AXES
from slotwise.models.hybrid.network import HybridNetwork


class SegmentGraph(nn.Module):
    def __init__(self, network: HybridNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        return self.network.read_segments(inputs)


class TurnGraph(nn.Module):
    def __init__(self, network: HybridNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        scores = self.network.read_turn({name: inputs[name][None] for name in TURN_AXES}, inputs)
        return {name: batch[0] for name, batch in scores.items()}


GRAPH_MODULES = {"segment": SegmentGraph, "turn": TurnGraph}
