import json
import os
import signal
import subprocess
import sys

import numpy as np
import pytest
import torch
import transformers

from slotwise import InputError, Tracker
from slotwise.formats.corpora import read_corpus
from slotwise.models.encoder import Encoder
from slotwise.models.pretrained import load_pretrained
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.training import trainer as trainer_module
from slotwise.training.architecture import load_torch_model
from slotwise.training.batch import gather, padded
from slotwise.training.hybrid.model import HybridModel
from slotwise.training.hybrid.recipes import HybridRecipe
from slotwise.training.recipe import load_recipe
from slotwise.training.team import Team
from slotwise.training.trainer import Trainer


@pytest.fixture(scope="module")
def trained(slotwise, toy_data, tiny_encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    (folder / "toy.yaml").write_text("steps: 350\ngroups_per_step: 2\nencoder_rate: 1e-3\nvalidations: 2\n")
    options = ("--recipe", folder / "toy.yaml", "--encoder", tiny_encoder, "--data", toy_data, "--dev", toy_data)
    result = slotwise("train", *options, "--out", folder / "model")
    assert result.returncode == 0, result.stderr
    return folder / "model"


def test_the_model_fits_a_toy_corpus_and_carries_its_schema(slotwise, trained, toy_data):
    report = json.loads(slotwise("evaluate", "--model", trained, "--data", toy_data, "--json").stdout)
    assert report["all"]["joint_goal_accuracy"] == 1
    assert Tracker(model=trained).conversation().user("one large tea please")["cafe"]["drink"].text == "tea"
    assert "joint goal accuracy 100.0" in (trained / "README.md").read_text()


def test_an_exported_folder_holds_no_local_path(trained, root):
    for file in trained.iterdir():
        assert str(root).encode() not in file.read_bytes()
        assert str(trained.parent.parent).encode() not in file.read_bytes()


def test_onnx_agrees_with_torch(trained):
    exported, floats, compared = OnnxModel(trained), load_torch_model(trained), []
    run = exported._run

    def run_both(graph, inputs):
        outputs, expected = run(graph, inputs), floats.run(graph, inputs)
        for name, array in expected.items():
            assert np.abs(outputs[name] - array).max() < 0.05 * (1 + np.abs(array[array > -1e3]).max(initial=0)), name
        compared.append(graph)
        return outputs

    exported._run = run_both
    chat = Tracker(model=exported).conversation()
    chat.user("one large tea please")
    chat.user("add milk and honey")
    assert compared.count("turn") == 2


def test_a_finished_model_is_not_overwritten(slotwise, trained, toy_data):
    result = slotwise("train", "--recipe", "finetune", "--data", toy_data, "--out", trained)
    assert result.returncode == 1
    assert "not empty" in result.stderr


def test_finetuning_starts_from_the_bundled_files(slotwise, toy_data, tmp_path):
    result = slotwise("train", "--recipe", "finetune", "--data", toy_data, "--minutes", 0.05, "--out", tmp_path)
    assert result.returncode == 0, result.stderr
    assert Tracker(model=tmp_path).conversation().user("A large lemonade, please")["cafe"]["drink"].text == "lemonade"
    assert json.loads((tmp_path / "model.json").read_text())["training"]["stages"][-1]["data"][0]["name"] == "cafe.yaml"


def test_the_encoder_computes_what_bert_does(tiny_encoder):
    shape, weights, _ = load_pretrained(str(tiny_encoder))
    encoder, bert = Encoder(shape), transformers.BertModel.from_pretrained(tiny_encoder).eval()
    encoder.load_state_dict(weights)
    rows = [torch.tensor([2, 7, 9, 3]), torch.tensor([2, 11, 3])]
    embedded = [bert.embeddings.word_embeddings(r) + encoder.positions[: len(r)] + encoder.segments[0] for r in rows]
    expected = torch.cat([bert(row[None]).last_hidden_state[0] for row in rows])
    torch.testing.assert_close(encoder(torch.cat(embedded), [4, 3])[0], expected, atol=1e-4, rtol=1e-4)


@pytest.fixture
def new_trainer(toy_data, tiny_encoder):
    def new(checkpoint, run="run"):
        recipe = HybridRecipe(encoder=str(tiny_encoder), steps=8, groups_per_step=2, validations=0, seed=0)
        torch.manual_seed(0)
        learner = HybridModel.create(recipe, []).learner(recipe, [read_corpus(toy_data, "train")])
        return Trainer(learner, recipe, checkpoint, run, Team())

    return new


def press_ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)


def die():
    raise SystemExit


@pytest.mark.parametrize(("stop", "resumed_at"), [(press_ctrl_c, 4), (die, 3)])
def test_a_resumed_run_ends_where_an_unbroken_one_does(new_trainer, tmp_path, monkeypatch, stop, resumed_at):
    monkeypatch.setattr(trainer_module, "CHECKPOINT_SECONDS", 0)
    unbroken, broken = new_trainer(tmp_path / "a"), new_trainer(tmp_path / "b")
    unbroken.fit(lambda _: None, lambda: None)
    with pytest.raises((KeyboardInterrupt, SystemExit)):
        broken.fit(lambda _: broken.position.step == 4 and stop(), lambda: None)
    (tmp_path / "b.partial").write_bytes(b"cut short")
    with pytest.raises(InputError, match="other settings or data"):
        new_trainer(tmp_path / "b", run="another")
    resumed = new_trainer(tmp_path / "b")
    assert resumed.position.step == resumed_at
    resumed.fit(lambda _: None, lambda: None)
    torch.testing.assert_close(resumed.parameters, unbroken.parameters, atol=0, rtol=0)


def test_a_recipe_file_changes_its_base(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("base: finetune\naugmentation: {mask_words: 0}\n")
    recipe = load_recipe(str(path), seed=7)
    assert (recipe.start_from, recipe.seed, recipe.augmentation.mask_words) == ("bundled", 7, 0)
    assert recipe.augmentation.drop_slots == load_recipe("finetune").augmentation.drop_slots
    path.write_text("stepz: 3\n")
    with pytest.raises(InputError, match=r"mine\.yaml: stepz"):
        load_recipe(str(path))


def test_padding_fills_every_axis_with_zeros():
    arrays = [np.ones((1, 2, 2)), np.full((2, 1, 2), 2.0)]
    batch = padded(gather([{"rows": [{"x": array}]} for array in arrays]), torch.device("cpu"))["rows"]["x"]
    assert batch[..., 1].tolist() == [[[1, 1], [0, 0]], [[2, 0], [2, 0]]]


def test_the_gpus_way_gives_the_gradients_of_the_cpus(root, tiny_encoder, check_gpu_batching):
    recipe = HybridRecipe(encoder=str(tiny_encoder), dropout=0, loaders=1)
    learner = HybridModel.create(recipe, []).learner(recipe, [read_corpus(root / "corpus/dev/orders_04.yaml", "dev")])
    check_gpu_batching(learner, recipe, groups=5, bf16_tolerance=0.02)


def test_two_processes_follow_the_loss_of_one(new_trainer, toy_data, tiny_encoder, tmp_path):
    (tmp_path / "recipe.yaml").write_text("steps: 8\ngroups_per_step: 2\nvalidations: 0\nseed: 0\n")
    options = [
        "--recipe",
        tmp_path / "recipe.yaml",
        "--encoder",
        tiny_encoder,
        "--data",
        toy_data,
        "--out",
        tmp_path / "two",
    ]
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    subprocess.run([*launcher, "-m", "slotwise", "train", *options], check=True)
    alone, losses = new_trainer(tmp_path / "one"), []
    alone.fit(losses.append, lambda: None)
    (stage,) = json.loads((tmp_path / "two" / "model.json").read_text())["training"]["stages"]
    assert stage["loss"] == pytest.approx(np.mean(losses), abs=1e-3)
    torch.testing.assert_close(
        list(load_torch_model(tmp_path / "two").network.parameters()), alone.parameters, atol=1e-4, rtol=0
    )
