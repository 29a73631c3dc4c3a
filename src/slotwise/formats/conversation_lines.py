"""A JSON Lines file of conversations, read so that a bad line costs only itself."""

import json
from collections.abc import Iterator
from datetime import datetime
from math import inf
from typing import Any, NamedTuple, NoReturn, TextIO

from slotwise.errors import InputError

MAX_LINE_CHARACTERS = 16 * 2**20


class ConversationLine(NamedTuple):
    id: str | int | float | None
    messages: list[Any]
    services: list[str] | None
    now: datetime | None


def numbered_lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. Of one past the limit, only enough is kept for `parse_line` to refuse it."""
    number = 0
    while line := file.readline(MAX_LINE_CHARACTERS + 1):
        number += 1
        rest = line
        while len(rest) > MAX_LINE_CHARACTERS and not rest.endswith("\n"):
            rest = file.readline(MAX_LINE_CHARACTERS + 1)
        if number == 1 and "\0" in line:
            raise InputError("line 1: not UTF-8 text; save the file as UTF-8")
        if number == 1 and line.strip() in ("[", "{"):
            raise InputError("line 1: this is JSON spread over lines; expected one whole conversation on each line")
        if line.strip():
            yield number, line


def _refuse_constant(name: str) -> NoReturn:
    raise InputError(f"not JSON: {name}")


def parse_line(line: str) -> ConversationLine:
    if len(line) > MAX_LINE_CHARACTERS:
        raise InputError(f"longer than the limit of {MAX_LINE_CHARACTERS:,} characters")
    try:
        # Bytes that are not UTF-8 arrive as surrogates, which do not encode. Joined files have a BOM each.
        data = json.loads(line.encode(), parse_constant=_refuse_constant)
    except UnicodeError:
        raise InputError("not UTF-8 text; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        raise InputError(f"not JSON at column {error.pos + 1}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply or holds too long a number") from None
    if not isinstance(data, dict):
        raise InputError('expected an object with "id" and "messages"')
    fields = {key.strip().lower(): value for key, value in data.items()}
    if not isinstance(fields.get("messages"), list):
        raise InputError('expected a list under "messages"')
    if not isinstance(fields.get("id"), str | int | float | None) or fields.get("id") in (inf, -inf):
        raise InputError('"id" must be text or a number')
    services = [fields["services"]] if isinstance(fields.get("services"), str) else fields.get("services")
    if services is not None and not (isinstance(services, list) and all(isinstance(name, str) for name in services)):
        raise InputError('"services" must be a list of names')
    return ConversationLine(fields.get("id"), fields["messages"], services, parse_now(fields.get("now")))


def parse_now(text: Any) -> datetime | None:
    try:
        return None if text in (None, "") else datetime.fromisoformat(text.strip().upper())
    except (ValueError, AttributeError):
        raise InputError(f'"now" is {text!r}; write it in ISO 8601, as in "2027-03-10T14:00:00"') from None
