"""The hybrid architecture as the trainer sees it."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import ClassVar, Self

from slotwise.dialogue import Corpus
from slotwise.features.hybrid.exchange import Exchange
from slotwise.features.hybrid.service import SEGMENT_AXES, SERVICE_AXES, ServiceText
from slotwise.features.hybrid.turn import TURN_AXES, TurnView
from slotwise.models.encoder import EncoderShape
from slotwise.models.hybrid.graphs import SegmentGraph, TurnGraph
from slotwise.models.hybrid.network import HybridNetwork
from slotwise.models.pretrained import load_pretrained, narrowed
from slotwise.runtime.hybrid import encode_service
from slotwise.schema import Intent, Service, Slot
from slotwise.state import Passage, ServiceState, Value
from slotwise.training.architecture import Example, TorchModel
from slotwise.training.hybrid.learner import HybridLearner
from slotwise.training.hybrid.recipes import HybridRecipe


class HybridModel(TorchModel):
    architecture = "hybrid"
    graphs: ClassVar = {"segment": SegmentGraph, "turn": TurnGraph}
    mixes_corpora = True
    network: HybridNetwork

    @classmethod
    def create(cls, recipe: HybridRecipe, corpora: Sequence[Corpus]) -> Self:
        shape, weights, vocabulary = load_pretrained(recipe.encoder)
        if recipe.feed_forward:
            shape, weights = narrowed(shape, weights, recipe.feed_forward)
        model = cls({"encoder": asdict(shape)}, vocabulary)
        model.network.encoder.load_state_dict(weights)
        return model

    def build(self) -> HybridNetwork:
        return HybridNetwork(EncoderShape(**self.config["encoder"]))

    def learner(self, recipe: HybridRecipe, corpora: Sequence[Corpus]) -> HybridLearner:
        return HybridLearner(self.network, self.vocabulary, corpora, recipe)

    def examples(self) -> dict[str, Example]:
        slots = (Slot(name="size", choices=("s", "m", "l", "xl", "xxl")), Slot(name="name"), Slot(name="day"))
        text = ServiceText(
            Service(name="shop", slots=slots, intents=(Intent(name="buy"), Intent(name="ask"))), self.vocabulary
        )
        states = {"shop": ServiceState(values={"name": Value(text="Ann"), "day": Value(text="today")})}
        exchange = Exchange(
            [Passage(0, 0, "Which size?")], Passage(1, 0, "A large one"), self.vocabulary, answered=False
        )
        turn = TurnView(text, exchange, states, 1, lambda _: text).arrays()
        inputs, axes = encode_service(self.run, text) | turn, TURN_AXES | SERVICE_AXES
        return {
            "segment": Example(text.arrays(text.segments[1:2]), SEGMENT_AXES),
            "turn": Example(inputs, {name: axes[name.rstrip("0123456789")] for name in inputs}),
        }


MODEL = HybridModel
