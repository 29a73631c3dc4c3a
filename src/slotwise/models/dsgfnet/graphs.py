"""DSGFNet as two functions of named arrays for a single example, which is what a backend runs."""

import torch
from torch import Tensor, nn

from slotwise.models.dsgfnet.network import DsgfNetwork


class EncoderGraph(nn.Module):
    """Reads the dialogue, and each text of the schema."""

    def __init__(self, network: DsgfNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        encoder, words = self.network.encoder, inputs["words"]
        positions = torch.arange(words.shape[0], device=words.device)
        return {"hidden": encoder(words + encoder.positions[positions] + encoder.segments[inputs["speakers"]], None)[0]}


class TurnGraph(nn.Module):
    def __init__(self, network: DsgfNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        turn = inputs | {"present": torch.ones_like(inputs["fused"])}
        scores = self.network({name: tensor[None] for name, tensor in turn.items()})
        start, end = scores.pointers[0].exp().unbind()
        return {"start": start, "end": end, "relations": scores.relations[0]}
