"""The hybrid network as two functions of named arrays for a single example, which is what a backend runs."""

from torch import Tensor, nn

from slotwise.features.hybrid.turn import TURN_AXES
from slotwise.models.hybrid.network import HybridNetwork


class SegmentGraph(nn.Module):
    def __init__(self, network: HybridNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        encoded = self.network.read_segments({name: tensor[None] for name, tensor in inputs.items()})
        return {name: batch.squeeze(0) for name, batch in encoded.items()}


class TurnGraph(nn.Module):
    def __init__(self, network: HybridNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        turn = {name: tensor[None] for name, tensor in inputs.items() if name in TURN_AXES}
        service = {name: tensor[None] for name, tensor in inputs.items() if name not in TURN_AXES}
        return {name: batch.squeeze(0) for name, batch in self.network.read_turn(turn, service).items()}
