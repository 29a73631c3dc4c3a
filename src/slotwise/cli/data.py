"""`slotwise data fetch` and `slotwise data stats`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from slotwise.evaluation.summary import summarise
from slotwise.formats import downloads
from slotwise.formats.corpora import check_split, read_corpus, splits_of
from slotwise.formats.schemas.load import load_schema

app = typer.Typer(help="Download and inspect labelled corpora.", no_args_is_help=True)


@app.command()
def fetch(
    corpus: downloads.CorpusName,
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    url: Annotated[str | None, typer.Option(help="A mirror of the makers' zip archive.")] = None,
) -> None:
    """Download a public corpus from its makers. Run it again to resume."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

    source, errors = downloads.SOURCES[corpus], Console(stderr=True)
    columns = (corpus, BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(corpus, total=None)
        downloads.fetch(
            source._replace(url=url or source.url),
            folder,
            lambda done, total: bar.update(task, completed=done, total=total),
        )
    print(f"{corpus} is in {folder}. Its licence is {source.licence}.")


@app.command()
def stats(
    path: Annotated[Path, typer.Argument(help="A corpus folder or archive, one of its splits, or a marked-up file.")],
    split: Annotated[str | None, typer.Option(help="One split only.", show_default="all")] = None,
    schema: Annotated[list[Path] | None, typer.Option(help="For marked-up files that define no slots.")] = None,
    by_slot: Annotated[bool, typer.Option("--by-slot", help="Add a table of the slots.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything as JSON instead of tables.")] = False,
) -> None:
    """Count a corpus's dialogues, turns, slots and values."""
    from slotwise.cli.reports import show_summaries

    if split:
        check_split(path, split)
    given = load_schema(schema) if schema else None
    splits = [split] if split else splits_of(path) or ["train"]
    summaries = [summarise(read_corpus(path, name, given)) for name in splits]
    if as_json:
        print(json.dumps(summaries, indent=1, ensure_ascii=False))
    else:
        show_summaries(summaries, by_slot=by_slot)
