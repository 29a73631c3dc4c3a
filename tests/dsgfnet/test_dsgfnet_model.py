import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from slotwise import Tracker
from slotwise.dialogue import Message
from slotwise.evaluation.rollout import labels_of, roll_out
from slotwise.evaluation.scores import score
from slotwise.features.dsgfnet.relations import gold_relations
from slotwise.formats.corpora import read_corpus
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.schema import Schema, Service, Slot
from slotwise.state import Passage, Record
from slotwise.training.architecture import load_torch_model
from slotwise.training.dsgfnet.model import DsgfnetModel
from slotwise.training.dsgfnet.recipes import Design, DsgfnetRecipe
from slotwise.training.run import run_training

CAFE = """\
service: cafe
slots:
  drink: The drink
  size: [small, large]
  extras: {list: true}
conversations:
  - |
    U: one [large](size) [tea](drink) please
    A: Anything else?
    U: add [milk](extras)
  - |
    A: Would you like [cocoa](drink)?
    U: yes {drink=cocoa}
    A: Which size?
    U: any {size=dontcare}
    U: forget the drink {drink=}
  - |
    A: Would you like [mocha](drink)?
    U: no
    A: Which size?
    U: [tiny](size=small)
"""
DESIGN = Design(width=32, graph_layers=1, relation_layers=2, relation_width=32, context_pieces=32)
UNSEEN = Schema(
    (
        Service(name="bar", slots=(Slot(name="juice"), Slot(name="ice", type="boolean"), Slot(name="honey"))),
        Service(name="order", slots=(Slot(name="what"),)),
        Service(name="done", slots=()),
    )
)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    path = tmp_path_factory.mktemp("cafe") / "cafe.yaml"
    path.write_text(CAFE)
    return path


@pytest.fixture(scope="module")
def corpus(data):
    return read_corpus(data, "train")


@pytest.fixture(scope="module")
def model(data, tiny_encoder, tmp_path_factory):
    sizes = {"steps": 200, "groups_per_step": 1, "group_size": 8, "validations": 0, "final_validation_turns": 0}
    rates = {"encoder_rate": 2e-3, "head_rate": 5e-3, "dropout": 0, "graph_dropout": 0, "gold_edges": 0.5}
    folder = tmp_path_factory.mktemp("dsgfnet")
    run_training(DsgfnetRecipe(encoder=str(tiny_encoder), design=DESIGN, **sizes, **rates), [data], folder)
    return OnnxModel(folder)


def test_the_exported_model_fits_a_toy_corpus(model, corpus):
    tracked = roll_out(Tracker(model=model), corpus.dialogues, "exact")
    assert score(corpus, [result.prediction for result in tracked], "exact")["all"]["joint_goal_accuracy"] == 1


def test_a_resumed_conversation_quotes_an_earlier_message(model):
    tracker = Tracker(model=model)
    chat = tracker.conversation()
    chat.add([Message("assistant", "Would you like cocoa?"), Message("user", "yes")])
    chat = tracker.resume(json.loads(json.dumps(chat.to_json())))
    chat.add([Message("assistant", "Which size?"), Message("user", "any")])
    drink = chat.state["cafe"]["drink"]
    assert (drink.text, drink.message, drink.span) == ("cocoa", 0, (15, 20))
    assert chat.state["cafe"]["size"].dontcare


def test_it_explains_its_relations_only_when_asked(model, corpus):
    predictor, dialogue = model.bind(corpus.schema), corpus.dialogues[0]
    arguments = Record(), Passage(0, 0, dialogue.turns[0].text), ["cafe"]
    assert predictor.read(*arguments)[0].details == {}
    predictor.explains = True
    edges = [["cafe", "drink", "cafe", "size", "co-update"]]
    assert predictor.read(*arguments)[0].details == {"relations": edges}
    assert next(gold_relations(dialogue, model.config)) == edges


def test_the_threshold_holds_back_a_less_sure_clearing(model):
    chat = Tracker(model=model).conversation()
    chat.user("one large tea please")
    record = Record(states=chat.record.states)
    said = [Message("assistant", "Would you like mocha?"), Message("user", "no")]
    assert Tracker(model=model, threshold=0.5).step(record, said).states["cafe"].values == {}
    assert Tracker(model=model, threshold=1).step(record, said).states["cafe"].values == chat.state["cafe"]


def test_a_value_outlasts_the_context(model):
    chat = Tracker(model=model).conversation()
    chat.add([Message("user", "one large tea please")])
    held = chat.record.states
    predictor, said = model.bind(model.schema), [Message("assistant", "Would you like mocha?"), Message("user", "no")]
    record = Record(assistant=(Passage(0, 0, said[0].text),), states=held)
    reply = Passage(1, 0, said[1].text)
    assert predictor.read(record, reply, ["cafe"])[0].changes == {"drink": None, "size": None}
    assert predictor.read(replace(record, turn=30), reply, ["cafe"])[0].changes == {}
    assert labels_of(held["cafe"].values) == {"drink": ("tea",), "size": ("large",)}


def test_long_messages_are_read_in_windows_and_the_record_stays_small(model):
    chat = Tracker(UNSEEN, model=model).conversation()
    chat.add([Message("assistant", "Anything else? " * 40), Message("user", "one large tea please. " * 60)])
    assert len(chat.record.history) == DESIGN.context_pieces // 2
    assert chat.record.history[-1][1].text.endswith("please. ")


@pytest.mark.parametrize("services", [("bar", "order", "done"), ("order",)])
@pytest.mark.parametrize("text", ["no", "one small juice and no ice please"])
def test_onnx_agrees_with_torch_on_a_schema_that_it_has_not_seen(model, services, text):
    results = []
    for predictor in (model.bind(UNSEEN), load_torch_model(model.folder).bind(UNSEEN)):
        inputs = predictor.inputs(predictor.graph(services)[1], predictor.context(Record(), Passage(0, 0, text)))
        results.append(inputs | predictor.backend("turn", inputs))
    for name, tolerance in {"hidden": 0.15, "slots": 0.15, "start": 0.06, "end": 0.06}.items():
        np.testing.assert_allclose(results[0][name], results[1][name], atol=tolerance)


def test_the_gpus_way_gives_the_gradients_of_the_cpus(root, corpus, tiny_encoder, check_gpu_batching):
    design = DESIGN.model_copy(update={"context_pieces": 128, "fusion_turns": 2})
    settings = {"dropout": 0, "graph_dropout": 0, "gold_edges": 0.5, "paraphrases": 0.5, "loaders": 1, "group_size": 2}
    recipe = DsgfnetRecipe(encoder=str(tiny_encoder), design=design, **settings)
    corpora = [corpus, read_corpus(root / "corpus/dev/orders_04.yaml", "dev")]
    torch.manual_seed(0)
    learner = DsgfnetModel.create(recipe, corpora).learner(recipe, corpora)
    check_gpu_batching(learner, recipe, groups=5, bf16_tolerance=0.02)
