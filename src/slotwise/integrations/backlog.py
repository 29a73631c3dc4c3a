"""Frameworks keep a message that was refused, and present it again with every later turn."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from slotwise.errors import InputError

_log = logging.getLogger("slotwise")


@contextmanager
def reading_message(*, newest: bool) -> Iterator[None]:
    """A bad message raises while it is the newest. After that it is passed over, or it would end the conversation."""
    try:
        yield
    except InputError as error:
        if newest:
            raise
        _log.warning("passed over an earlier message: %s", error)
