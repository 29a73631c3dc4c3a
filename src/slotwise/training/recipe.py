"""Typed settings for a training run, by name or from a file."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, get_args

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from slotwise.errors import InputError, describe, located, unknown
from slotwise.formats.yaml_text import read_yaml
from slotwise.runtime.predictor import Architecture

Rate = Annotated[float, Field(ge=0, le=1)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Recipe(Settings):
    """What every architecture has. Each adds its own settings in a subclass."""

    architecture: Architecture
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
    decay: bool = True
    """Whether the learning rates fall to zero after the warm-up, or stay as they are."""
    betas: tuple[Rate, Rate] = (0.9, 0.98)
    loaders: PositiveInt | None = None
    """How many processes prepare the data for a GPU; by default, all but two cores."""
    validations: Annotated[int, Field(ge=0)] = 4
    validation_turns: PositiveInt = 1_000
    """About how many user turns of each development corpus are tracked at a validation."""
    final_validation_turns: Annotated[int, Field(ge=0)] = 3_000
    """The same for the exported model, whose scores go on its card. With 0, no development data is read."""
    keep_float: bool = True
    """Whether to store the float weights beside the int8 ones, for further training."""


def named_recipes() -> dict[str, Recipe]:
    modules = (f"slotwise.training.{architecture}" for architecture in get_args(Architecture))
    found = (import_module(f"{module}.recipes") for module in modules if find_spec(module))
    return {name: recipe for module in found for name, recipe in module.RECIPES.items()}


def load_recipe(name: str, **overrides: object) -> Recipe:
    """A named recipe, or a YAML file of settings whose optional `base` names the recipe that it changes."""
    recipes, settings = named_recipes(), {}
    if name not in recipes:
        if not Path(name).is_file():
            raise InputError(f"{unknown('recipe', name, recipes)} (or give a YAML file)")
        documents = read_yaml(Path(name))
        if len(documents) != 1 or not isinstance(documents[0], dict):
            raise InputError(f"{name}: expected one set of keys and values")
        settings = documents[0]
    with located(name):
        base = name if name in recipes else settings.pop("base", "hybrid")
        if str(base) not in recipes:
            raise InputError(unknown("base recipe", str(base), recipes))
        merged = recipes[base].model_dump()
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
        if merged["architecture"] != recipes[base].architecture:
            raise InputError("choose the architecture with `base`, which names one of its recipes")
        try:
            return type(recipes[base]).model_validate(merged)
        except ValidationError as error:
            raise InputError(describe(error)) from None
