"""Writes ONNX graphs that read their weights straight out of one safetensors file, so that they are stored once."""

import json
import logging
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnx.inliner
import torch

from slotwise.features.vocabulary import Arrays
from slotwise.models.attention import OPERATORS

OPSET = 20
_SHARED_BYTES = 16_384
_WRAPPER_PREFIX = "network."


class Graph(NamedTuple):
    """`module` holds the network as `network`, and maps a dict of tensors to one."""

    module: torch.nn.Module
    example: Arrays
    outputs: list[str]
    varying_axes: Mapping[str, tuple[int, ...]]


def write_graph(graph: Graph, path: Path, weights: Path) -> None:
    inputs = {name: torch.from_numpy(np.ascontiguousarray(array)) for name, array in graph.example.items()}
    shapes = {name: dict.fromkeys(graph.varying_axes[name], torch.export.Dim.DYNAMIC) for name in inputs}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            graph.module.eval(),
            (),
            kwargs={"inputs": inputs},
            input_names=list(inputs),
            output_names=graph.outputs,
            dynamic_shapes={"inputs": shapes},
            opset_version=OPSET,
            dynamo=True,
            verbose=False,
        )
    assert program is not None
    model = with_operators(program.model_proto)
    _share_weights(model, weights)
    _drop_annotations(model)
    path.write_bytes(model.SerializeToString())


def with_operators(model: onnx.ModelProto) -> onnx.ModelProto:
    """The model with our own operators spelt out in standard ones."""
    model.functions.extend(onnx.parser.parse_model(OPERATORS.read_text(encoding="utf-8")).functions)
    return onnx.inliner.inline_local_functions(model)


def _share_weights(model: onnx.ModelProto, weights: Path) -> None:
    with weights.open("rb") as file:
        header_length = int.from_bytes(file.read(8), "little")
        header: dict[str, Any] = json.loads(file.read(header_length))
    for tensor in model.graph.initializer:
        stored = header.get(tensor.name.removeprefix(_WRAPPER_PREFIX))
        if stored and len(tensor.raw_data) >= _SHARED_BYTES:
            start, end = stored["data_offsets"]
            onnx.external_data_helper.set_external_data(tensor, weights.name, 8 + header_length + start, end - start)
            tensor.ClearField("raw_data")


def _drop_annotations(model: onnx.ModelProto) -> None:
    """The exporter notes a stack trace, with local paths, on every node."""
    graph = model.graph
    parts: list[Any] = [model, graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer]
    for part in parts:
        part.ClearField("metadata_props")
        part.ClearField("doc_string")
