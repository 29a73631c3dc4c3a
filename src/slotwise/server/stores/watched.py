"""A store whose outages are counted, and logged once at each end."""

from collections.abc import Awaitable
from logging import Logger

from slotwise.server.metrics import Metrics
from slotwise.server.refusals import StoreError
from slotwise.server.stores.base import Store, Stored
from slotwise.server.workers import Result


class WatchedStore:
    def __init__(self, store: Store, log: Logger, metrics: Metrics) -> None:
        self._store, self._log, self._metrics = store, log, metrics
        self._down = False

    async def _watch(self, call: Awaitable[Result], *, writes: bool = True) -> Result:
        """Only a write ends an outage, since a store that is full or locked can still be read."""
        try:
            result = await call
        except StoreError as error:
            self._metrics.store_errors.inc()
            if not self._down:
                self._log.warning("%s", error)
            self._down = True
            raise
        if self._down and writes:
            self._log.warning("the store is available again")
            self._down = False
        return result

    async def load(self, name: str, key: str | None) -> Stored | None:
        return await self._watch(self._store.load(name, key), writes=False)

    async def save(self, name: str, expected: int | None, stored: Stored) -> bool:
        return await self._watch(self._store.save(name, expected, stored))

    async def delete(self, name: str) -> None:
        await self._watch(self._store.delete(name), writes=False)

    async def ping(self) -> None:
        await self._watch(self._store.ping())

    async def sweep(self) -> None:
        await self._watch(self._store.sweep(), writes=False)

    async def close(self) -> None:
        await self._store.close()
