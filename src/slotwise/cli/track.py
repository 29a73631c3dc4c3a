"""`slotwise track`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.options import DayFirst, ModelFolder, SchemaFiles, Threshold, TimeZone, complain
from slotwise.errors import InputError, located
from slotwise.formats.conversation_lines import ConversationLine, numbered_lines, parse_line
from slotwise.formats.messages import read_message
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.tracker import Tracker
from slotwise.state import state_to_json


def track(
    conversations: Annotated[Path, typer.Argument(help="A JSON Lines file, or - for standard input.")],
    schema: SchemaFiles = None,
    model: ModelFolder = BUNDLED,
    every_turn: Annotated[bool, typer.Option("--every-turn", help="Add the state after each user message.")] = False,
    threshold: Threshold = 0.0,
    timezone: TimeZone = None,
    day_first: DayFirst = None,
) -> None:
    """Print the state of each conversation in a file, one line of JSON each."""
    tracker = Tracker(schema or None, model=model, threshold=threshold, timezone=timezone, day_first=day_first)
    piped, failed = str(conversations) == "-", False
    name = "standard input" if piped else conversations
    source = sys.stdin.fileno() if piped else conversations
    with open(source, encoding="utf-8-sig", errors="surrogateescape", closefd=not piped) as file, located(name):
        for number, line in numbered_lines(file):
            try:
                result = _track_one(tracker, parse_line(line), every_turn)
            except InputError as error:
                complain(f"{name}, line {number}: {error}")
                failed = True
            else:
                print(json.dumps(result, ensure_ascii=False), flush=piped)
    raise typer.Exit(int(failed))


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
