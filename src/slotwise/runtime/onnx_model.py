"""An exported model, run by ONNX Runtime."""

import math
from pathlib import Path

import onnxruntime
from safetensors import safe_open
from tokenizers import Tokenizer

from slotwise.errors import ModelError
from slotwise.features.vocabulary import SCALES, TABLE, Arrays, Vocabulary
from slotwise.formats.stored import read_stored_schema
from slotwise.runtime.folder import BUNDLED, MANIFEST, SCHEMA, TOKENIZER, WEIGHTS, open_manifest
from slotwise.runtime.hybrid import GRAPHS, HybridPredictor
from slotwise.schema import Schema

_SUREST = 1 - 1e-6


def load_vocabulary(folder: Path) -> Vocabulary:
    with safe_open(folder / WEIGHTS, "np") as weights:
        tensors = {name: weights.get_tensor(name) for name in (TABLE, SCALES)}
    return Vocabulary(Tokenizer.from_file(str(folder / TOKENIZER)), tensors)


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1 - _SUREST), _SUREST)
    return math.log(probability / (1 - probability))


class OnnxModel:
    """A loaded model folder, which any number of trackers and threads can share."""

    def __init__(self, folder: str | Path = BUNDLED, *, threads: int = 1) -> None:
        self.folder = folder = Path(folder)
        self.manifest = open_manifest(folder)
        for name in (WEIGHTS, TOKENIZER, *(f"{graph}.onnx" for graph in GRAPHS)):
            if name not in self.manifest.sha256:
                raise ModelError(f"{folder / MANIFEST}: damaged: it does not list {name}")
        self.schema = read_stored_schema(folder / SCHEMA) if SCHEMA in self.manifest.sha256 else None
        self.vocabulary = load_vocabulary(folder)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Every turn has another shape, so a memory plan per shape would only pile up.
        options.enable_mem_pattern = False
        self._sessions = {
            graph: onnxruntime.InferenceSession(folder / f"{graph}.onnx", options, ["CPUExecutionProvider"])
            for graph in GRAPHS
        }
        self._outputs = {
            graph: [out.name for out in session.get_outputs()] for graph, session in self._sessions.items()
        }

    def bind(self, schema: Schema) -> HybridPredictor:
        return HybridPredictor(self._run, self.vocabulary, schema)

    def calibrate(self, probability: float) -> float:
        line = self.manifest.calibration
        return 0.5 + 0.5 * math.tanh((line.slope * log_odds(probability) + line.shift) / 2)

    def _run(self, graph: str, inputs: Arrays) -> Arrays:
        names = self._outputs[graph]
        return dict(zip(names, self._sessions[graph].run(names, inputs), strict=True))
