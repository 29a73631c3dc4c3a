import json
import re

import numpy as np
import pytest

from slotwise import Tracker
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.state import Passage
from slotwise.training.architecture import load_torch_model
from slotwise.training.recipe import load_recipe
from slotwise.training.run import run_training


@pytest.fixture(scope="module", params=["bert", "gru"])
def trained(request, toy_data, tiny_encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mast")
    settings = "steps: 150\ngroups_per_step: 1\nencoder_rate: 3e-3\nhead_rate: 3e-3\nvalidations: 0\n"
    if request.param == "bert":
        settings += f"base: mast-small\nencoder: {json.dumps(str(tiny_encoder))}\n"
    else:
        words, random = sorted(set(re.findall("[a-z]+", toy_data.read_text()))), np.random.default_rng(0)
        lines = (" ".join([word, *map(str, random.normal(size=20))]) for word in words)
        (folder / "glove.txt").write_text("\n".join(lines))
        settings += f"base: mast-gru\ngru: {json.dumps({'glove': str(folder / 'glove.txt'), 'width': 48})}\n"
    (folder / "toy.yaml").write_text(settings)
    run_training(load_recipe(str(folder / "toy.yaml")), [toy_data], folder / "model", dev=[toy_data])
    return folder / "model"


def test_it_fits_a_toy_corpus_on_its_own_states(trained):
    assert "joint goal accuracy 100.0" in (trained / "README.md").read_text()


def test_the_folder_holds_no_local_path(trained):
    for file in trained.iterdir():
        assert str(trained.parent).encode() not in file.read_bytes()


def test_onnx_agrees_with_torch(trained):
    exported, floats, compared = OnnxModel(trained), load_torch_model(trained), []
    run = exported._run

    def run_both(graph, inputs):
        outputs = run(graph, inputs)
        for name, array in floats.run(graph, inputs).items():
            np.testing.assert_allclose(outputs[name], array, atol=0.03, err_msg=name)
        compared.append(len(inputs["words"]))
        return outputs

    exported._run = run_both
    chat = Tracker(model=exported).conversation()
    chat.user("one large tea please")
    chat.assistant("Anything else?")
    chat.user("add milk and honey")
    assert len(set(compared)) == 2
    assert chat.state["cafe"]["extras"].value == ("milk", "honey")
    assert chat.state["cafe"]["drink"].span == (10, 13)


def test_it_shows_each_hops_attention_only_when_asked(trained):
    tracker = Tracker(model=trained)
    predictor = tracker.model.bind(tracker.schema)
    question = tracker.conversation().record, Passage(0, 0, "one large tea please"), ["cafe"]
    assert not predictor.read(*question)[0].details
    predictor.explains = True
    attention = json.loads(json.dumps(predictor.read(*question)[0].details))["attention"]
    assert list(attention) == ["drink", "size"]
    first, last = attention["drink"]
    assert sum(first.values()) == pytest.approx(1, abs=1e-3)
    assert list(last) == ["tea", "cocoa"]


def test_long_messages_are_read_in_windows(trained):
    chat = Tracker(model=trained).conversation()
    chat.assistant("Anything else? " * 300)
    chat.user("No. " * 300)
    assert chat.record.turn == 7
