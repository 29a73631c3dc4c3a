"""`slotwise reproduce`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from slotwise.cli.options import complain
from slotwise.errors import needs_extra


def reproduce(
    paper: Annotated[Literal["mast", "dsgfnet"], typer.Argument()],
    data: Annotated[list[Path], typer.Option(help="A corpus with its splits; repeat to run everything on each.")],
    out: Annotated[Path, typer.Option(help="A folder for the models and the results. The same command resumes.")],
    minutes: Annotated[float | None, typer.Option(help="Train each main run for this long.")] = None,
    steps: Annotated[int | None, typer.Option(help="Train each main run for this many steps.")] = None,
    ablation_steps: Annotated[
        int | None, typer.Option(min=1, help="Steps of every other run.", show_default="a quarter of the main run's")
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            help="An experiment, a group (main, ablations, rows, sweeps) or all; repeat for more.",
            show_default="main and ablations",
        ),
    ] = None,
    recipe: Annotated[
        str | None, typer.Option(help="The base recipe's name or YAML file.", show_default="the paper's -small recipe")
    ] = None,
    encoder: Annotated[str | None, typer.Option(help="A BERT-type encoder's Hugging Face name or folder.")] = None,
    seed: int | None = None,
    split: Annotated[str, typer.Option(help="The split to score on.")] = "test",
    turns: Annotated[int | None, typer.Option(min=1, help="Score a fixed sample of about this many turns.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON instead of tables.")] = False,
) -> None:
    """Run a paper's experiments and ablations, and print our figures beside the paper's."""
    from slotwise.cli.experiment_tables import show_experiments
    from slotwise.cli.reports import with_progress

    with needs_extra("train"):
        from slotwise.training.experiments.papers import PAPERS
        from slotwise.training.experiments.plan import Plan
        from slotwise.training.experiments.run import Scoring, run_plan

    overrides = {"minutes": minutes, "steps": steps, "seed": seed, "encoder": encoder}
    plan = Plan(PAPERS[paper], recipe or PAPERS[paper].recipe, overrides, ablation_steps, only or ())
    try:
        results = run_plan(plan, data, out, Scoring(split, turns, with_progress))
    except KeyboardInterrupt:
        complain("stopped; run the same command to resume")
        raise typer.Exit(130) from None
    if as_json:
        print(json.dumps(results, indent=1, ensure_ascii=False))
    else:
        for table in results["corpora"]:
            show_experiments(table)
