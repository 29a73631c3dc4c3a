"""An exported model, run by ONNX Runtime."""

import math
from functools import lru_cache
from pathlib import Path
from typing import Any

import onnxruntime
from safetensors import safe_open
from tokenizers import Tokenizer

from slotwise.errors import ModelError
from slotwise.features.vocabulary import SCALES, TABLE, Arrays, Vocabulary
from slotwise.formats.files import read_json
from slotwise.formats.stored import read_stored_schema
from slotwise.runtime.folder import BUNDLED, CONFIG, MANIFEST, SCHEMA, TOKENIZER, WEIGHTS, open_manifest
from slotwise.runtime.predictor import Parts, Predictor, predictor_for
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
        folder = Path(folder)
        self.folder, self.manifest = folder if folder == BUNDLED else folder.absolute(), open_manifest(folder)
        self.threads, self._predictor = threads, predictor_for(self.manifest.architecture)
        for name in (CONFIG, WEIGHTS, TOKENIZER, *(f"{graph}.onnx" for graph in self._predictor.graphs)):
            if name not in self.manifest.sha256:
                raise ModelError(f"{folder / MANIFEST}: damaged: it does not list {name}")
        self.schema = read_stored_schema(folder / SCHEMA) if SCHEMA in self.manifest.sha256 else None
        self.vocabulary = load_vocabulary(folder)
        self.config = read_json(folder / CONFIG)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Every turn has another shape, so a memory plan per shape would only pile up.
        options.enable_mem_pattern = False
        if self.manifest.architecture == "hybrid":
            # Its graphs are fused as exported: the optimiser would double the time to open them, and gain nothing.
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._sessions = {
            graph: onnxruntime.InferenceSession(folder / f"{graph}.onnx", options, ["CPUExecutionProvider"])
            for graph in self._predictor.graphs
        }
        self._outputs = {
            graph: [out.name for out in session.get_outputs()] for graph, session in self._sessions.items()
        }

    def bind(self, schema: Schema) -> Predictor:
        return self._predictor(Parts(self._run, self.vocabulary, self.config), schema)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process opens the folder for itself; the bundled one may lie elsewhere there."""
        return _reopen, (None if self.folder == BUNDLED else self.folder, self.threads, self.manifest.sha256[WEIGHTS])

    def calibrate(self, probability: float) -> float:
        line = self.manifest.calibration
        return 0.5 + 0.5 * math.tanh((line.slope * log_odds(probability) + line.shift) / 2)

    def _run(self, graph: str, inputs: Arrays) -> Arrays:
        names = self._outputs[graph]
        return dict(zip(names, self._sessions[graph].run(names, inputs), strict=True))


@lru_cache(maxsize=4)
def _reopen(folder: Path | None, threads: int, weights_checksum: str) -> OnnxModel:
    model = OnnxModel(folder or BUNDLED, threads=threads)
    if model.manifest.sha256[WEIGHTS] != weights_checksum:
        raise ModelError(f"{model.folder}: it holds other weights than those of the tracker that was sent here")
    return model
