"""The `slotwise` command."""

import sys
import warnings

import typer

from slotwise.cli import chat, data, evaluate, reproduce, serve, track, train
from slotwise.cli.options import complain
from slotwise.errors import SlotwiseError

app = typer.Typer(
    help="Track what a user has settled on, from a schema and a conversation.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    track.track,
    chat.demo,
    chat.chat,
    serve.serve,
    train.train,
    evaluate.evaluate,
    evaluate.score,
    reproduce.reproduce,
):
    app.command()(command)
app.add_typer(data.app, name="data")


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    warnings.showwarning = lambda message, *_, **__: complain(message)
    try:
        app()
    except SlotwiseError as error:
        complain(error)
        sys.exit(1)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        sys.exit(1)
