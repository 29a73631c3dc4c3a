"""`slotwise train`."""

from pathlib import Path
from typing import Annotated

import typer

from slotwise.cli.options import SchemaFiles, complain
from slotwise.errors import needs_extra
from slotwise.formats.schemas.load import load_schema


def train(
    recipe: Annotated[
        str, typer.Option(help="hybrid, finetune, mast, mast-gru, mast-small, dsgfnet, dsgfnet-small, or a YAML file.")
    ],
    data: Annotated[list[Path], typer.Option(help="A corpus folder or a marked-up file; repeat to mix several.")],
    out: Annotated[Path, typer.Option(help="The model folder to write. The same command resumes an unfinished one.")],
    dev: Annotated[
        list[Path] | None, typer.Option(help="Data to validate on.", show_default="the dev splits of --data")
    ] = None,
    schema: SchemaFiles = None,
    minutes: Annotated[float | None, typer.Option(help="Fit the schedule to this time.")] = None,
    steps: Annotated[int | None, typer.Option(help="Fit the schedule to this many steps.")] = None,
    seed: int | None = None,
    encoder: Annotated[str | None, typer.Option(help="A BERT-type encoder's Hugging Face name or folder.")] = None,
    start_from: Annotated[str | None, typer.Option(help="A model folder to go on from, or 'bundled'.")] = None,
) -> None:
    """Train a model and export it, ready for --model."""
    with needs_extra("train"):
        from slotwise.training.recipe import load_recipe
        from slotwise.training.run import run_training

    settings = load_recipe(recipe, minutes=minutes, steps=steps, seed=seed, encoder=encoder, start_from=start_from)
    try:
        run_training(settings, data, out, dev=dev or (), schema=load_schema(schema) if schema else None)
    except KeyboardInterrupt:
        complain("stopped; run the same command to resume")
        raise typer.Exit(130) from None
