"""The `slotwise` command."""

import gc
import sys
import warnings
from importlib import import_module

import typer

from slotwise.cli.options import complain
from slotwise.errors import SlotwiseError

COMMANDS = {
    "track": "track",
    "demo": "chat",
    "chat": "chat",
    "serve": "serve",
    "train": "train",
    "evaluate": "evaluate",
    "score": "evaluate",
    "reproduce": "reproduce",
}
"""The module that holds each command, as a function of its name."""


def build_app(asked_for: str | None = None) -> typer.Typer:
    """With only the command asked for, if there is such a one, since importing the others would slow its start."""
    app = typer.Typer(
        help="Track what a user has settled on, from a schema and a conversation.",
        callback=lambda: None,  # Without one, Typer would not expect a lone command to be named.
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for name in [asked_for] if asked_for in COMMANDS else COMMANDS:
        app.command()(getattr(import_module(f"slotwise.cli.{COMMANDS[name]}"), name))
    if asked_for not in COMMANDS:
        app.add_typer(import_module("slotwise.cli.data").app, name="data")
    return app


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    warnings.showwarning = lambda message, *_, **__: complain(message)
    app = build_app(sys.argv[1] if len(sys.argv) > 1 else None)
    gc.freeze()  # What is imported stays, so no collection need look at it, least of all the one at exit.
    try:
        app()
    except SlotwiseError as error:
        complain(error)
        sys.exit(1)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        sys.exit(1)
