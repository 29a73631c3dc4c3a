"""The errors that slotwise raises on purpose. Each message names the place and the cause."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from pydantic import ValidationError


class SlotwiseError(Exception):
    """Base of every error that the caller can mend."""


class SchemaError(SlotwiseError):
    """A schema is malformed, or asks for something that cannot be tracked."""


class InputError(SlotwiseError):
    """A message, conversation, corpus or setting is malformed or past a limit."""


class ModelError(SlotwiseError):
    """A model folder is missing, damaged or too new."""


class IncompleteError(SlotwiseError):
    """A state cannot be turned into a result yet."""


class MissingExtraError(SlotwiseError):
    """A feature needs an optional dependency."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put `place` in front of any slotwise error raised inside."""
    try:
        yield
    except SlotwiseError as error:
        raise type(error)(f"{place}: {error}") from None


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into advice on what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"this needs the [{extra}] extra ({error.name} is not installed): pip install 'slotwise[{extra}]'"
        ) from None


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Word the complaint about a name that is not among the known ones."""
    names = list(known)
    by_lower_case = {other.lower(): other for other in names}
    if close := get_close_matches(name.lower(), by_lower_case, n=1):
        return f"unknown {what} {name!r}; did you mean {by_lower_case[close[0]]!r}?"
    rest = f" and {len(names) - 12} more" if len(names) > 12 else ""
    return f"unknown {what} {name!r}; expected one of: {', '.join(names[:12]) or '(there are none)'}{rest}"


def describe(error: ValidationError) -> str:
    """Pydantic's first complaint, on one line."""
    first = error.errors()[0]
    return ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))
