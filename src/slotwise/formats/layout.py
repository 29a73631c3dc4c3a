"""Errors for files that are not as their makers lay them out."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from slotwise.errors import InputError, SlotwiseError, located, unknown

T = TypeVar("T")


@contextmanager
def expecting(corpus: str, place: object, error_type: type[SlotwiseError] = InputError) -> Iterator[None]:
    with located(place):
        try:
            yield
        except KeyError as error:
            raise error_type(f"the key {error} is missing") from None
        except (TypeError, AttributeError) as error:
            raise error_type(f"not in the layout of {corpus} ({error})") from None


def field(data: Any, key: str, kind: type[T]) -> T:
    value = data[key]
    if not isinstance(value, kind):
        raise InputError(f"{key!r} holds {type(value).__name__}, not {kind.__name__}")
    return value


def for_split(place: object, split: str, options: Mapping[str, T]) -> T:
    if split not in options:
        raise InputError(f"{place}: {unknown('split', split, options)}")
    return options[split]
