"""MAST as the trainer sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

from slotwise.dialogue import DONTCARE, Corpus
from slotwise.errors import InputError
from slotwise.features.mast.inputs import InputWriter
from slotwise.features.mast.ontology import Ontology
from slotwise.models.encoder import EncoderShape
from slotwise.models.mast.encoders import BertEncoder, GruEncoder
from slotwise.models.mast.network import MastNetwork, TurnGraph
from slotwise.models.pretrained import load_pretrained
from slotwise.training.architecture import Example, TorchModel
from slotwise.training.mast.learner import MastLearner
from slotwise.training.mast.lessons import Lessons
from slotwise.training.mast.recipes import MastRecipe
from slotwise.training.mast.start import start_vectors
from slotwise.training.mast.words import from_encoder, from_glove

GRU_PIECES = 512


class MastModel(TorchModel):
    architecture = "mast"
    graphs: ClassVar = {"turn": TurnGraph}
    quantises_by_row = True
    network: MastNetwork

    @classmethod
    def create(cls, recipe: MastRecipe, corpora: Sequence[Corpus]) -> Self:
        ontology = Ontology.of(corpora)
        config: dict[str, Any] = {"ontology": ontology.slots, "hops": recipe.hops, "gated": recipe.gated}
        if recipe.gru:
            if recipe.gru.glove:
                vocabulary = from_glove(Path(recipe.gru.glove), _texts(ontology, corpora))
            else:
                vocabulary = from_encoder(load_pretrained(recipe.encoder)[2])
            model = cls(
                config | {"gru": recipe.gru.model_dump(exclude={"glove"}), "max_pieces": GRU_PIECES}, vocabulary
            )
        else:
            shape, weights, vocabulary = load_pretrained(recipe.encoder)
            model = cls(config | {"encoder": asdict(shape), "max_pieces": shape.positions}, vocabulary)
            model.network.encoder.get_submodule("bert").load_state_dict(weights)
        start_vectors(model.network, ontology, model.writer, from_cls=recipe.start_vectors == "cls")
        return model

    @cached_property
    def ontology(self) -> Ontology:
        return Ontology(self.config["ontology"])

    @cached_property
    def writer(self) -> InputWriter:
        return InputWriter(self.ontology, self.vocabulary, self.config["max_pieces"])

    def build(self) -> MastNetwork:
        config = self.config
        encoder = (
            GruEncoder(words=self.vocabulary.width, **config["gru"])
            if "gru" in config
            else BertEncoder(EncoderShape(**config["encoder"]))
        )
        return MastNetwork(encoder, self.ontology.counts, hops=config["hops"], gated=config["gated"])

    def learner(self, recipe: MastRecipe, corpora: Sequence[Corpus]) -> MastLearner:
        own = self.config["hops"], self.config["gated"], "gru" in self.config
        if own != (recipe.hops, recipe.gated, recipe.gru is not None):
            raise InputError("a run that starts from a model keeps that model's hops, gates and kind of encoder")
        return MastLearner(self.network, Lessons(self.ontology, self.writer, corpora), recipe)

    def examples(self) -> dict[str, Example]:
        written = self.writer.write({}, self.writer.exchange(["Which one?"], "The first, please"))
        return {"turn": Example(self.writer.arrays(written), {"words": (0,), "in_exchange": (0,)})}


MODEL = MastModel


def _texts(ontology: Ontology, corpora: Sequence[Corpus]) -> Iterator[str]:
    """All that the encoder reads in training."""
    yield from (";", DONTCARE, *ontology.wordings, *(slot.heading for slot in ontology.slots))
    yield from (turn.text for corpus in corpora for dialogue in corpus.dialogues for turn in dialogue.turns)
