"""What an architecture gives the trainer. `training.<name>.model` has its `MODEL`, and `.recipes` its `RECIPES`."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from slotwise.dialogue import Corpus
from slotwise.errors import ModelError
from slotwise.features.vocabulary import SCALES, TABLE, Arrays, Vocabulary
from slotwise.formats.files import read_json
from slotwise.models.encoder import Dropout
from slotwise.models.quantise import dequantised, quantised
from slotwise.runtime.folder import CONFIG, FLOAT_WEIGHTS, TOKENIZER, WEIGHTS, open_manifest
from slotwise.runtime.onnx_model import load_vocabulary
from slotwise.runtime.predictor import Architecture, Parts, Predictor, predictor_for
from slotwise.schema import Schema
from slotwise.training.batch import Batch, Group
from slotwise.training.export import Graph, write_graph


class Learner(ABC):
    """A network with its training data."""

    network: nn.Module
    """Parameters under `encoder.` learn at the recipe's `encoder_rate`, the rest at its `head_rate`."""

    @abstractmethod
    def draw(self, random: Random) -> Group:
        """One group of examples, by `random` alone. It may run in a thread or a forked process, so NumPy only."""

    @abstractmethod
    def loss(self, batch: Batch, dropout: Dropout) -> Tensor:
        """The sum of the losses of the batch's groups: one group on a CPU, all of a step's on a GPU."""

    def frozen(self, step: int) -> Iterable[nn.Parameter]:
        """The parameters that this step leaves as they are."""
        return ()


class Example(NamedTuple):
    """Inputs to trace a graph on. The tracer takes any axis of length one to be fixed."""

    inputs: Arrays
    varying_axes: Mapping[str, tuple[int, ...]]


class TorchModel(ABC):
    """A float network that a `Tracker` can run, and that can be written to a model folder."""

    architecture: ClassVar[Architecture]
    graphs: ClassVar[Mapping[str, Callable[[Any], nn.Module]]]
    """Each wraps the network, as `.network`, in a function from named tensors to named tensors for one example."""
    mixes_corpora: ClassVar[bool] = False
    """Whether it mixes several corpora, among which MultiWOZ is cut to the labels that follow its text."""
    quantises_by_row: ClassVar[bool] = False
    """Whether each token's activations get an int8 scale of their own, which is slower but which BERT-base needs."""

    schema: Schema | None = None

    def __init__(self, config: Mapping[str, Any], vocabulary: Vocabulary) -> None:
        """`config` is JSON data, from which `build` makes the network and the predictor learns what it needs."""
        self.config, self.vocabulary = config, vocabulary
        self.network = self.build()

    @classmethod
    @abstractmethod
    def create(cls, recipe: Any, corpora: Sequence[Corpus]) -> Self:
        """A model as training finds it at its start."""

    @abstractmethod
    def build(self) -> nn.Module: ...

    @abstractmethod
    def learner(self, recipe: Any, corpora: Sequence[Corpus]) -> Learner: ...

    @abstractmethod
    def examples(self) -> Mapping[str, Example]:
        """One for each graph."""

    def bind(self, schema: Schema) -> Predictor:
        return predictor_for(self.architecture)(Parts(self.run, self.vocabulary, self.config), schema)

    def calibrate(self, probability: float) -> float:
        return probability

    def run(self, graph: str, inputs: Arrays) -> Arrays:
        device = next(self.network.parameters()).device
        with torch.no_grad():
            tensors = {name: torch.from_numpy(array).to(device) for name, array in inputs.items()}
            return {name: out.cpu().numpy() for name, out in self.graphs[graph](self.network)(tensors).items()}

    def export(self, folder: Path) -> list[str]:
        """Write the int8 weights, the config, the tokenizer and the graphs, and return their names."""
        network = quantised(self.network.cpu(), by_row=self.quantises_by_row)
        words = {TABLE: torch.from_numpy(self.vocabulary.table), SCALES: torch.from_numpy(self.vocabulary.scales)}
        (folder / WEIGHTS).write_bytes(save({**network.state_dict(), **words}))
        (folder / CONFIG).write_text(json.dumps(self.config), encoding="utf-8")
        self.vocabulary.tokenizer.save(str(folder / TOKENIZER), pretty=False)
        for name, (inputs, axes) in self.examples().items():
            graph = Graph(self.graphs[name](network), inputs, list(self.run(name, inputs)), axes)
            write_graph(graph, folder / f"{name}.onnx", folder / WEIGHTS)
        return [WEIGHTS, CONFIG, TOKENIZER, *(f"{name}.onnx" for name in self.graphs)]


def model_class(architecture: Architecture) -> type[TorchModel]:
    model: type[TorchModel] = import_module(f"slotwise.training.{architecture}.model").MODEL
    return model


def load_torch_model(folder: Path) -> TorchModel:
    """From the folder's float weights if it has them, else from its int8 ones."""
    model = model_class(open_manifest(folder).architecture)(read_json(folder / CONFIG), load_vocabulary(folder))
    try:
        tensors = load_file(folder / FLOAT_WEIGHTS if (folder / FLOAT_WEIGHTS).exists() else folder / WEIGHTS)
    except SafetensorError as error:
        raise ModelError(f"{folder / FLOAT_WEIGHTS}: damaged ({error})") from None
    model.network.load_state_dict(dequantised({name: t for name, t in tensors.items() if name not in (TABLE, SCALES)}))
    return model
