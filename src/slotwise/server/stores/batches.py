"""Calls that come together, made as one."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from slotwise.server.workers import Result

Item = TypeVar("Item")


class Batches(Generic[Item, Result]):
    """A batch has the items of one round of the event loop, so none waits for company. They fail together."""

    def __init__(self, handle: Callable[[list[Item]], Awaitable[list[Result]]]) -> None:
        self._handle = handle
        self._items: list[Item] = []
        self._results: asyncio.Task[list[Result]]

    async def add(self, item: Item) -> Result:
        place = len(self._items)
        if not place:
            self._results = asyncio.create_task(self._send())
        self._items.append(item)
        # A caller that is cancelled must not take the others with it.
        return (await asyncio.shield(self._results))[place]

    async def _send(self) -> list[Result]:
        items, self._items = self._items, []
        return await self._handle(items)
