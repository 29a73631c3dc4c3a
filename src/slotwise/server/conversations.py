"""Changes to stored conversations, each applied exactly once."""

import asyncio
import random
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from time import monotonic
from weakref import WeakValueDictionary

from slotwise.server.limits import MAX_WAIT_SECONDS
from slotwise.server.metrics import Metrics
from slotwise.server.refusals import BusyError, KeyReusedError
from slotwise.server.stores.base import Reply, Store, Stored
from slotwise.server.workers import Workers

Change = Callable[[bytes | None], tuple[bytes, bytes]]
"""From the stored record, if any, to the new one and the body of the answer. It may be called more than once."""

_LONGEST_PAUSE = 0.05
_BUSY = "the conversation is busy, and nothing was changed; try again"


class Conversations:
    def __init__(self, store: Store, workers: Workers, metrics: Metrics) -> None:
        self._store, self._workers, self._metrics = store, workers, metrics
        # Writers in this process queue up in order of arrival, and so do no work in vain.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def write(self, name: str, change: Change, key: str | None, request: bytes) -> tuple[bytes, bool]:
        """The answer, and whether it is that of an earlier request with the same idempotency key."""
        deadline = monotonic() + MAX_WAIT_SECONDS
        async with self._alone(name):
            while monotonic() < deadline:
                old = await self._store.load(name, key)
                if old and old.reply:
                    if old.reply.request != request:
                        raise KeyReusedError("this Idempotency-Key was used for a different request")
                    self._metrics.replays.inc()
                    return old.reply.body, True
                record, body = await self._workers.run(partial(change, old.record if old else None))
                # A random start tells a conversation from a deleted one of the same name.
                revision = old.revision + 1 if old else secrets.randbits(62)
                new = Stored(revision, record, None if key is None else Reply(key, request, body))
                if await self._store.save(name, old.revision if old else None, new):
                    return body, False
                self._metrics.conflicts.inc()
                await asyncio.sleep(random.uniform(0, _LONGEST_PAUSE))
        raise BusyError(_BUSY)

    @asynccontextmanager
    async def _alone(self, name: str) -> AsyncIterator[None]:
        """Only the wait is timed, since a write that is cut short may have happened."""
        lock = self._locks.setdefault(name, asyncio.Lock())
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await lock.acquire()
        except TimeoutError:
            raise BusyError(_BUSY) from None
        try:
            yield
        finally:
            lock.release()
