"""Typed settings for a training run, and the named recipes."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from slotwise.dialogue import CorpusFormat
from slotwise.errors import InputError, describe, located, unknown
from slotwise.formats.yaml_text import read_yaml

Rate = Annotated[float, Field(ge=0, le=1)]


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Augmentation(_Settings):
    """How often each variation is applied."""

    swap_values: Rate = 0.6
    swap_choices: Rate = 0.0
    add_opening: Rate = 0.0
    roughen: Rate = 1.0
    mask_words: Rate = 0.03
    forget_values: Rate = 0.1
    add_service: Rate = 0.15
    reword_schema: Rate = 1.0
    drop_slots: Rate = 0.25
    add_intent: Rate = 0.4
    drop_choice: Rate = 0.12
    text_as_choices: Rate = 0.1


class Recipe(_Settings):
    architecture: Literal["hybrid"] = "hybrid"
    encoder: str = "cross-encoder/ms-marco-MiniLM-L6-v2"
    """A BERT-type encoder, by its Hugging Face name or folder."""
    start_from: str | None = None
    """A model folder to go on from in place of `encoder`; "bundled" names the package's own."""
    steps: PositiveInt = 8_000
    minutes: PositiveFloat | None = None
    """Fits the schedule to this time instead of to `steps`."""
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 1
    groups_per_step: PositiveInt = 6
    group_size: PositiveInt = 12
    encoder_rate: PositiveFloat = 1.8e-4
    head_rate: PositiveFloat = 8e-4
    weight_decay: Rate = 0.05
    dropout: Annotated[float, Field(ge=0, le=0.9)] = 0.1
    warm_up: Rate = 0.03
    shares: dict[CorpusFormat, PositiveFloat] = {
        "markup": 0.65,
        "sgd": 0.24,
        "multidogo": 0.03,
        "snips": 0.035,
        "hwu": 0.025,
        "multiwoz": 0.02,
    }
    """How often a corpus is drawn from, by its format, relative to the others given."""
    augmentation: Augmentation = Augmentation()
    validations: Annotated[int, Field(ge=0)] = 4
    validation_turns: PositiveInt = 1_000
    """About how many user turns of each development corpus are tracked at a validation."""
    final_validation_turns: PositiveInt = 3_000
    """The same for the exported model, whose scores go on its card."""
    keep_float: bool = True
    """Whether to store the float weights beside the int8 ones, for further training."""


RECIPES = {
    "hybrid": Recipe(),
    "finetune": Recipe(
        start_from="bundled",
        steps=300,
        groups_per_step=2,
        encoder_rate=5e-5,
        head_rate=1e-4,
        warm_up=0.1,
        validations=1,
        keep_float=False,
        augmentation=Augmentation(reword_schema=0.3, drop_slots=0.1, add_intent=0, text_as_choices=0),
    ),
}


def load_recipe(name: str, **overrides: object) -> Recipe:
    """A named recipe, or a YAML file of settings whose optional `base` names the recipe that it changes."""
    settings = {}
    if name not in RECIPES:
        if not Path(name).is_file():
            raise InputError(f"{unknown('recipe', name, RECIPES)} (or give a YAML file)")
        documents = read_yaml(Path(name))
        if len(documents) != 1 or not isinstance(documents[0], dict):
            raise InputError(f"{name}: expected one set of keys and values")
        settings = documents[0]
    with located(name):
        base = name if name in RECIPES else settings.pop("base", "hybrid")
        if str(base) not in RECIPES:
            raise InputError(unknown("base recipe", str(base), RECIPES))
        merged = RECIPES[base].model_dump()
        given = {key: value for key, value in overrides.items() if value is not None}
        if {"steps", "minutes"} <= given.keys():
            raise InputError("give either steps or minutes")
        for key, value in [*settings.items(), *given.items()]:
            if isinstance(merged.get(key), dict) and isinstance(value, dict):
                value = merged[key] | value
            merged[key] = None if value in ("null", "~", "") else value
        if "steps" in given:
            merged["minutes"] = None
        if merged["start_from"] and "encoder" in {**settings, **given}:
            raise InputError("a run that starts from a model keeps that model's encoder")
        try:
            return Recipe.model_validate(merged)
        except ValidationError as error:
            raise InputError(describe(error)) from None
