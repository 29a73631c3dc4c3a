"""DSGFNet's settings and named recipes."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from slotwise.features.dsgfnet.relations import RELATIONS, Relation
from slotwise.runtime.predictor import Architecture
from slotwise.training.recipe import Rate, Recipe, Settings


class Design(Settings):
    """What is stored with a model, and so stays as it is under `start_from`."""

    width: PositiveInt = 256
    heads: PositiveInt = 4
    graph_layers: NonNegativeInt = 3
    relation_layers: PositiveInt = 8
    relation_width: PositiveInt = 256
    context_pieces: Annotated[int, Field(ge=32)] = 512
    fusion_turns: PositiveInt | None = None
    """How many of the latest exchanges the nodes attend to; by default, all that the encoder reads."""
    membership: bool = True
    relations: tuple[Relation, ...] = RELATIONS
    fully_connected: bool = False
    """Join every slot to every other in place of the dynamic relations."""
    aggregation: bool = True
    """Weight the subgraphs by attention, or else equally."""
    co_occurrence_share: Rate = 0.05
    """Two slots go together if both are filled in this share of the training dialogues that fill either."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.width % self.heads:
            raise ValueError("width must be a multiple of heads")
        return self


class DsgfnetRecipe(Recipe):
    architecture: Architecture = "dsgfnet"
    design: Design = Design()
    balance: Rate = 0.5
    """The λ of eq. 14."""
    ontology: bool = True
    """Whether a span may be respelt as a value of the corpus's ontology, where it has one."""
    graph_dropout: Annotated[float, Field(ge=0, le=0.9)] = 0.3
    """For all but the encoder, which takes `dropout`."""
    gold_edges: Rate = 1.0
    """The share of training turns whose graph takes the derived relations and not the predicted ones."""
    paraphrases: Rate = 0.0
    """The share of groups that read the schema in other words, where it has some."""


RECIPES = {
    "dsgfnet": DsgfnetRecipe(
        encoder="google-bert/bert-base-uncased",
        steps=35_000,
        groups_per_step=2,
        group_size=8,
        encoder_rate=2e-5,
        head_rate=1e-4,
        weight_decay=0.01,
        warm_up=0.1,
        betas=(0.9, 0.999),
    ),
    "dsgfnet-small": DsgfnetRecipe(
        steps=6_000,
        groups_per_step=2,
        group_size=12,
        encoder_rate=2e-4,
        head_rate=1e-3,
        warm_up=0.05,
        graph_dropout=0.1,
        gold_edges=0.0,
        paraphrases=0.5,
        design=Design(relation_layers=2, relation_width=128, context_pieces=384),
    ),
}
