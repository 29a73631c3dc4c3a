"""The hybrid architecture's settings and named recipes."""

from pydantic import PositiveFloat, PositiveInt

from slotwise.dialogue import CorpusFormat
from slotwise.runtime.predictor import Architecture
from slotwise.training.recipe import Rate, Recipe, Settings


class Augmentation(Settings):
    """How often each variation is applied."""

    swap_values: Rate = 0.6
    swap_choices: Rate = 0.2
    add_opening: Rate = 0.15
    add_correction: Rate = 0.15
    roughen: Rate = 1.0
    mask_words: Rate = 0.03
    forget_values: Rate = 0.1
    add_service: Rate = 0.15
    reword_schema: Rate = 1.0
    drop_slots: Rate = 0.25
    add_intent: Rate = 0.4
    drop_choice: Rate = 0.12
    text_as_choices: Rate = 0.1


class HybridRecipe(Recipe):
    architecture: Architecture = "hybrid"
    feed_forward: PositiveInt | None = 1024
    """Keep at most this many of a pretrained encoder's feed-forward units in each layer, for speed."""
    shares: dict[CorpusFormat, PositiveFloat] = {  # noqa: RUF012 (Pydantic copies it)
        "markup": 0.65,
        "sgd": 0.24,
        "multidogo": 0.03,
        "snips": 0.035,
        "hwu": 0.025,
        "multiwoz": 0.02,
    }
    """How often a corpus is drawn from, by its format, relative to the others given."""
    augmentation: Augmentation = Augmentation()


RECIPES = {
    "hybrid": HybridRecipe(),
    "finetune": HybridRecipe(
        start_from="bundled",
        steps=200,
        groups_per_step=2,
        encoder_rate=7e-5,
        head_rate=2e-4,
        warm_up=0.1,
        validations=1,
        keep_float=False,
        augmentation=Augmentation(
            swap_values=0.8,
            swap_choices=0.5,
            add_opening=0.3,
            reword_schema=0.3,
            drop_slots=0.1,
            add_intent=0,
            text_as_choices=0,
        ),
    ),
}
