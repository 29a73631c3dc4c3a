"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

SchemaFiles = Annotated[
    list[Path] | None,
    typer.Option("--schema", help="A schema file; repeat for more. Optional if the model carries one."),
]
ModelFolder = Annotated[Path, typer.Option("--model", help="A model folder.", show_default="the bundled model")]
Threshold = Annotated[float, typer.Option(help="Leave out values of lower confidence.")]
TimeZone = Annotated[str | None, typer.Option(help="The users' time zone, such as Europe/Paris.")]
DayFirst = Annotated[
    bool | None,
    typer.Option("--day-first/--month-first", help="How to read 3/4.", show_default="give both candidates"),
]


def complain(problem: object) -> None:
    print(f"slotwise: {problem}", file=sys.stderr)
