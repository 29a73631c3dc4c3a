import numpy as np
import onnx
import onnxruntime
import pytest
import torch

from slotwise.features.vocabulary import BLOCKED
from slotwise.models.attention import Cache, RowAttention, attention_for
from slotwise.training.export import Graph, write_graph

HEADS, HEAD_WIDTH, PIECES = 2, 4, 5


class OneLayer(torch.nn.Module):
    def forward(self, inputs):
        cache = Cache([inputs["keys"]], [inputs["values"]], inputs["bias"], local=inputs["segments"].shape[0])
        return {"attended": attention_for(inputs["projected"], None, cache)(inputs["projected"], 0)}


def turn(segments):
    random = np.random.default_rng(segments)
    owner = np.repeat(np.arange(segments), random.integers(2, 30, segments))
    of_queries = np.where(owner == np.arange(segments)[:, None], 0, BLOCKED)
    arrays = {
        "projected": random.normal(size=(segments + PIECES, 3, HEADS, HEAD_WIDTH)),
        "keys": random.normal(size=(1, HEADS, HEAD_WIDTH, len(owner))),
        "values": random.normal(size=(1, HEADS, len(owner), HEAD_WIDTH)),
        "bias": np.concatenate([of_queries, np.full((PIECES, len(owner)), -1.5)]),
        "segments": np.zeros(segments),
    }
    return {name: array.astype(np.float32) for name, array in arrays.items()}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("attention")
    (folder / "weights").write_bytes((2).to_bytes(8, "little") + b"{}")
    axes = {"projected": (0,), "keys": (3,), "values": (2,), "bias": (0, 1), "segments": (0,)}
    write_graph(Graph(OneLayer(), turn(3), ["attended"], axes), folder / "graph.onnx", folder / "weights")
    return folder / "graph.onnx"


@pytest.mark.parametrize("segments", [2, 44, 45, 48, 49, 201])
def test_the_exported_attention_equals_pytorchs_for_narrow_and_wide_services(exported, segments):
    inputs = turn(segments)
    keys, values, bias, projected = (torch.from_numpy(inputs[name]) for name in ("keys", "values", "bias", "projected"))
    expected = RowAttention(None, Cache([keys], [values], bias))(projected, 0)
    (attended,) = onnxruntime.InferenceSession(exported).run(None, inputs)
    np.testing.assert_allclose(attended, expected.numpy(), atol=1e-5)


def test_the_exported_attention_is_valid_onnx(exported):
    onnx.checker.check_model(exported, full_check=True)
    assert not onnx.load(exported).functions
