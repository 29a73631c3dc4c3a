"""`slotwise track`."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.options import DayFirst, ModelFolder, SchemaFiles, Threshold, TimeZone, complain
from slotwise.errors import InputError, located
from slotwise.formats.conversation_lines import ConversationLine, numbered_lines, parse_line
from slotwise.formats.messages import read_message
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.tracker import Tracker
from slotwise.runtime.workers import WorkerError, map_in_workers
from slotwise.state import state_to_json

_PIPED = Path("-")


def track(
    conversations: Annotated[Path, typer.Argument(help="A JSON Lines file, or - for standard input.")],
    schema: SchemaFiles = None,
    model: ModelFolder = BUNDLED,
    every_turn: Annotated[bool, typer.Option("--every-turn", help="Add the state after each user message.")] = False,
    threshold: Threshold = 0.0,
    timezone: TimeZone = None,
    day_first: DayFirst = None,
    workers: Annotated[int, typer.Option(help="Processes to track in. The output is the same.")] = 1,
) -> None:
    """Print the state of each conversation in a file, one line of JSON each."""
    tracker = Tracker(schema or None, model=model, threshold=threshold, timezone=timezone, day_first=day_first)
    name = "standard input" if conversations == _PIPED else conversations
    outcomes = map_in_workers(
        tracker, partial(_track_line, every_turn=every_turn), _lines(conversations, name), workers
    )
    number, failed = 0, False
    try:
        with closing(outcomes):
            for number, outcome in outcomes:
                if isinstance(outcome, InputError):
                    complain(f"{name}, line {number}: {outcome}")
                    failed = True
                else:
                    print(outcome, flush=True)  # A closed pipe must show here, where Typer exits quietly.
    except WorkerError as error:
        raise WorkerError(f"{name}: not tracked from line {number + 1} on: {error}") from None
    raise typer.Exit(int(failed))


def _lines(path: Path, name: object) -> Iterator[tuple[int, str]]:
    """The reader owns the file: closing it from another thread would wait for a read that may never end."""
    piped = path == _PIPED
    source = sys.stdin.fileno() if piped else path
    with open(source, encoding="utf-8-sig", errors="surrogateescape", closefd=not piped) as file, located(name):
        yield from numbered_lines(file)


def _track_line(tracker: Tracker, numbered: tuple[int, str], every_turn: bool) -> tuple[int, str | InputError]:
    number, line = numbered
    try:
        return number, json.dumps(_track_one(tracker, parse_line(line), every_turn), ensure_ascii=False)
    except InputError as error:
        return number, error


def _track_one(tracker: Tracker, line: ConversationLine, every_turn: bool) -> dict[str, Any]:
    chat, states = tracker.conversation(services=line.services, now=line.now), []
    for message in line.messages:
        chat.add([message])
        if every_turn and read_message(message).role == "user":
            states.append(state_to_json(chat.state))
    return {
        "id": line.id,
        "state": state_to_json(chat.state),
        "service": chat.service,
        "intents": chat.intents,
        "requested": chat.requested,
        "missing": chat.missing,
    } | ({"states": states} if every_turn else {})
