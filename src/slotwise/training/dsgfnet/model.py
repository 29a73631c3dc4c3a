"""DSGFNet as the trainer sees it."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import ClassVar, Self

import numpy as np

from slotwise.dialogue import Corpus
from slotwise.errors import InputError
from slotwise.features.dsgfnet.relations import companions
from slotwise.features.vocabulary import Arrays
from slotwise.models.dsgfnet.graphs import EncoderGraph, TurnGraph
from slotwise.models.dsgfnet.network import DsgfNetwork
from slotwise.models.encoder import EncoderShape
from slotwise.models.pretrained import load_pretrained
from slotwise.runtime.dsgfnet import DsgfnetPredictor
from slotwise.runtime.predictor import Parts
from slotwise.schema import Schema, Service, Slot
from slotwise.state import Passage, Record
from slotwise.training.architecture import Example, TorchModel
from slotwise.training.dsgfnet.learner import DsgfnetLearner
from slotwise.training.dsgfnet.recipes import DsgfnetRecipe
from slotwise.training.dsgfnet.targets import choice_wordings, usual_values


class DsgfnetModel(TorchModel):
    architecture = "dsgfnet"
    graphs: ClassVar = {"encoder": EncoderGraph, "turn": TurnGraph}
    quantises_by_row = True
    network: DsgfNetwork

    @classmethod
    def create(cls, recipe: DsgfnetRecipe, corpora: Sequence[Corpus]) -> Self:
        shape, weights, vocabulary = load_pretrained(recipe.encoder)
        if recipe.design.context_pieces > shape.positions:
            raise InputError(f"design.context_pieces: the encoder reads at most {shape.positions}")
        dialogues = [dialogue for corpus in corpora for dialogue in corpus.dialogues]
        config = {
            "encoder": asdict(shape),
            "design": recipe.design.model_dump(mode="json"),
            "companions": companions(dialogues, recipe.design.co_occurrence_share),
            "wordings": choice_wordings(dialogues),
            "ontology": usual_values(corpora) if recipe.ontology else {},
        }
        model = cls(config, vocabulary)
        model.network.encoder.load_state_dict(weights)
        return model

    def build(self) -> DsgfNetwork:
        return DsgfNetwork(EncoderShape(**self.config["encoder"]), self.config["design"])

    def learner(self, recipe: DsgfnetRecipe, corpora: Sequence[Corpus]) -> DsgfnetLearner:
        return DsgfnetLearner(self.network, self.vocabulary, self.config, corpora, recipe)

    def examples(self) -> dict[str, Example]:
        shop = Service(name="shop", slots=(Slot(name="size", choices=("s", "m", "l")), Slot(name="day")))
        schema = Schema((shop, Service(name="taxi", slots=(Slot(name="to"),))))
        predictor = DsgfnetPredictor(Parts(self.run, self.vocabulary, self.config), schema)
        context = predictor.context(Record(), Passage(0, 0, "A large one for today please"))
        turn = predictor.inputs(predictor.graph(("shop", "taxi"))[1], context)
        text: Arrays = {"words": self.vocabulary.embed(np.arange(5)), "speakers": np.arange(5) % 2}
        return {
            "encoder": Example(text, dict.fromkeys(text, (0,))),
            "turn": Example(turn, dict.fromkeys(turn, (0,)) | {"members": (0, 1), "offered": (0, 1)}),
        }


MODEL = DsgfnetModel
