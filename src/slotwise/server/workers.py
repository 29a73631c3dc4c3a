"""Threads for the work that must stay off the event loop."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from slotwise.server.refusals import BusyError

MAX_USEFUL_THREADS = 4
"""About a quarter of a turn holds the GIL."""

Result = TypeVar("Result")


def default_threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MAX_USEFUL_THREADS)


class Workers:
    def __init__(self, name: str, threads: int, max_wait: float) -> None:
        self._pool = ThreadPoolExecutor(threads, name)
        self._max_wait = max_wait

    async def run(self, job: Callable[[], Result]) -> Result:
        """A job that no thread has taken within `max_wait` seconds is dropped."""
        queued = self._pool.submit(job)
        loop, result = asyncio.get_running_loop(), asyncio.wrap_future(queued)
        # Cancelling has no effect on a job that has begun.
        timer = loop.call_later(self._max_wait, queued.cancel)
        try:
            return await result
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise BusyError from None
        finally:
            timer.cancel()

    def close(self, *, wait: bool = True) -> None:
        self._pool.shutdown(wait, cancel_futures=True)
