"""MAST's settings and named recipes. The defaults are the paper's."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SerializationInfo,
    field_serializer,
)

from slotwise.runtime.predictor import Architecture
from slotwise.training.recipe import Rate, Recipe, Settings


class Gru(Settings):
    glove: str | None = None
    """A text file of word vectors. Without one, the embedding table of the recipe's `encoder` stands in."""
    width: PositiveInt = 400
    layers: PositiveInt = 1
    shortcuts: bool = False
    """Whether each layer's input is added to its output."""

    @field_serializer("glove")
    def _without_its_folder_on_a_card(self, glove: str | None, info: SerializationInfo) -> str | None:
        return Path(glove).name if glove and info.context == "card" else glove


class Augmentation(Settings):
    """How often each variation is applied."""

    swap_held: Rate = 0.0
    swap_said: Rate = 0.0
    forget_values: Rate = 0.0
    mask_words: Rate = 0.0


class MastRecipe(Recipe):
    architecture: Architecture = "mast"
    encoder: str = "google-bert/bert-base-uncased"
    steps: PositiveInt = 103_000
    groups_per_step: PositiveInt = 2
    group_size: PositiveInt = 8
    encoder_rate: PositiveFloat = 1e-5
    head_rate: PositiveFloat = 1e-4
    weight_decay: Rate = 0.0
    dropout: Annotated[float, Field(ge=0, le=0.9)] = 0.2
    warm_up: Rate = 0.0
    decay: bool = False
    betas: tuple[Rate, Rate] = (0.9, 0.999)

    gru: Gru | None = None
    """A BiGRU in place of the BERT-type encoder."""
    hops: Annotated[int, Field(ge=1, le=8)] = 2
    gated: bool = True
    rotate_every: NonNegativeInt | Literal["epoch"] = "epoch"
    """For how many steps one memory matrix learns before the next takes over. With 0, none is frozen."""
    start_vectors: Literal["cls", "words"] = "cls"
    """Whether a slot or a value starts as the encoder's state at `[CLS]`, or as the mean over its own words."""
    attention_loss: NonNegativeFloat = 0.0
    """The weight of a loss that draws each slot's attention to where its value stands."""
    augmentation: Augmentation = Augmentation()


RECIPES = {
    "mast": MastRecipe(),
    "mast-gru": MastRecipe(gru=Gru(), encoder_rate=1e-3),
    "mast-small": MastRecipe(
        encoder="cross-encoder/ms-marco-MiniLM-L6-v2",
        steps=12_000,
        encoder_rate=1.5e-4,
        head_rate=5e-4,
        dropout=0.1,
        warm_up=0.03,
        decay=True,
        betas=(0.9, 0.98),
        rotate_every=10,
        start_vectors="words",
        attention_loss=1.0,
        augmentation=Augmentation(swap_held=0.2, swap_said=0.2, forget_values=0.05),
    ),
}
