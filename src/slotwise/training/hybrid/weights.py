"""Where a hybrid network's weights come from, and how they are written to a model folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import cast

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from slotwise.errors import ModelError
from slotwise.features.hybrid.exchange import Exchange
from slotwise.features.hybrid.service import SEGMENT_AXES, SERVICE_AXES, ServiceText
from slotwise.features.hybrid.turn import TURN_AXES, TurnView
from slotwise.features.vocabulary import SCALES, TABLE, Arrays, Vocabulary
from slotwise.models.encoder import EncoderShape
from slotwise.models.hybrid.graphs import GRAPH_MODULES
from slotwise.models.hybrid.network import HybridNetwork
from slotwise.models.pretrained import load_pretrained
from slotwise.models.quantise import dequantised, quantised
from slotwise.runtime.folder import FLOAT_WEIGHTS, TOKENIZER, WEIGHTS, open_manifest
from slotwise.runtime.hybrid import HybridPredictor, encode_service
from slotwise.runtime.onnx_model import load_vocabulary
from slotwise.schema import Intent, Schema, Service, Slot
from slotwise.state import Passage, ServiceState, Value
from slotwise.training.export import Graph, write_graph


@dataclass
class TorchHybrid:
    """A float network that a `Tracker` can run."""

    network: HybridNetwork
    vocabulary: Vocabulary
    schema: Schema | None = None

    @classmethod
    def from_encoder(cls, name: str) -> "TorchHybrid":
        shape, weights, vocabulary = load_pretrained(name)
        network = HybridNetwork(shape)
        network.encoder.load_state_dict(weights)
        return cls(network, vocabulary)

    @classmethod
    def from_folder(cls, folder: Path) -> "TorchHybrid":
        """From the folder's float weights if it has them, else from its int8 ones."""
        network = HybridNetwork(EncoderShape(**open_manifest(folder).shape))
        try:
            tensors = load_file(folder / FLOAT_WEIGHTS if (folder / FLOAT_WEIGHTS).exists() else folder / WEIGHTS)
        except SafetensorError as error:
            raise ModelError(f"{folder / FLOAT_WEIGHTS}: damaged ({error})") from None
        network.load_state_dict(dequantised({name: t for name, t in tensors.items() if name not in (TABLE, SCALES)}))
        return cls(network, load_vocabulary(folder))

    def tensors(self, arrays: Arrays) -> dict[str, torch.Tensor]:
        device = self.network.encoder.positions.device
        return {name: torch.from_numpy(array).to(device) for name, array in arrays.items()}

    def bind(self, schema: Schema) -> HybridPredictor:
        return HybridPredictor(self.run, self.vocabulary, schema)

    def calibrate(self, probability: float) -> float:
        return probability

    def run(self, graph: str, inputs: Arrays) -> Arrays:
        with torch.inference_mode():
            outputs = GRAPH_MODULES[graph](self.network)(self.tensors(inputs))
        return {name: tensor.cpu().numpy() for name, tensor in outputs.items()}

    def export(self, folder: Path) -> list[str]:
        """Write the int8 weights, the tokenizer and the graphs, and return their names."""
        network = cast(HybridNetwork, quantised(self.network))
        words = {TABLE: torch.from_numpy(self.vocabulary.table), SCALES: torch.from_numpy(self.vocabulary.scales)}
        (folder / WEIGHTS).write_bytes(save({**network.state_dict(), **words}))
        self.vocabulary.tokenizer.save(str(folder / TOKENIZER), pretty=False)
        for name, example in self._examples().items():
            axes = SEGMENT_AXES if name == "segment" else TURN_AXES | SERVICE_AXES
            varying = {key: axes[key.rstrip("0123456789")] for key in example}
            graph = Graph(GRAPH_MODULES[name](network), example, list(self.run(name, example)), varying)
            write_graph(graph, folder / f"{name}.onnx", folder / WEIGHTS)
        return [WEIGHTS, TOKENIZER, *(f"{name}.onnx" for name in GRAPH_MODULES)]

    def _examples(self) -> dict[str, Arrays]:
        """Inputs to trace the graphs on. The tracer would take any axis of length one to be fixed."""
        slots = (Slot(name="size", choices=("s", "m", "l", "xl", "xxl")), Slot(name="name"), Slot(name="day"))
        text = ServiceText(
            Service(name="shop", slots=slots, intents=(Intent(name="buy"), Intent(name="ask"))), self.vocabulary
        )
        states = {"shop": ServiceState(values={"name": Value(text="Ann"), "day": Value(text="today")})}
        exchange = Exchange(
            [Passage(0, 0, "Which size?")], Passage(1, 0, "A large one"), self.vocabulary, answered=False
        )
        turn = TurnView(text, exchange, states, 1, lambda _: text).arrays()
        return {"segment": text.arrays(text.segments[1:2]), "turn": encode_service(self.run, text) | turn}
