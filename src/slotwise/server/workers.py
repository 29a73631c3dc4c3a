"""Threads for the work that must stay off the event loop."""

import asyncio
import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from slotwise.server.refusals import BusyError

MAX_USEFUL_THREADS = 4
"""About a quarter of a turn holds the GIL."""
_BACKLOG_A_THREAD = 4
"""With more unfinished jobs than this, the threads stay busy until the next tick, and results wait for it."""
_TICK_SECONDS = 0.05

Result = TypeVar("Result")


def default_threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MAX_USEFUL_THREADS)


class Workers:
    """While many jobs wait, results go back to the event loop several at a time.

    A turn sweeps the processor's caches, so a request answered alone costs about twice as much as one of several.
    """

    def __init__(self, name: str, threads: int, max_wait: float) -> None:
        self._pool = ThreadPoolExecutor(threads, name)
        self._threads, self._max_wait = threads, max_wait
        self._unanswered: dict[Future[Any], tuple[float, asyncio.Event]] = {}
        """Each job's deadline to begin, and what its caller waits on. The oldest is first."""
        self._finished: deque[Future[Any]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], Result]) -> Result:
        """A job that no thread has taken within `max_wait` seconds is dropped."""
        queued, answered = self._pool.submit(job), asyncio.Event()
        self._unanswered[queued] = monotonic() + self._max_wait, answered
        queued.add_done_callback(partial(self._finish, asyncio.get_running_loop()))
        self._keep_ticking()
        try:
            await answered.wait()
        except asyncio.CancelledError:
            queued.cancel()
            raise
        if queued.cancelled():
            raise BusyError
        return queued.result()

    def _finish(self, loop: asyncio.AbstractEventLoop, job: Future[Any]) -> None:
        """Runs on the job's thread."""
        self._finished.append(job)
        if len(self._unanswered) - len(self._finished) <= _BACKLOG_A_THREAD * self._threads and not loop.is_closed():
            loop.call_soon_threadsafe(self._hand_back)

    def _hand_back(self) -> None:
        while self._finished:
            self._unanswered.pop(self._finished.popleft())[1].set()

    def _keep_ticking(self) -> None:
        if self._timer is None and len(self._unanswered) > self._threads:
            self._timer = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        self._timer, now = None, monotonic()
        for job, (deadline, _) in self._unanswered.items():
            if deadline > now:
                break
            job.cancel()  # This has no effect on a job that has begun.
        self._hand_back()
        self._keep_ticking()

    def close(self, *, wait: bool = True) -> None:
        self._pool.shutdown(wait, cancel_futures=True)
