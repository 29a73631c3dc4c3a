"""Spreads work for one tracker over processes, in order and in constant memory."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from typing import TypeVar

from slotwise.runtime.tracker import Tracker

Item = TypeVar("Item")
Result = TypeVar("Result")

CHUNK = 8
CHUNKS_AHEAD = 4

_tracker: Tracker


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_workers(
    tracker: Tracker, function: Callable[[Tracker, Item], Result], items: Iterable[Item], workers: int
) -> Iterator[Result]:
    """`function` must be importable by name. With one worker, no process is started."""
    if workers == 1:
        yield from (function(tracker, item) for item in items)
        return
    remaining, pending = iter(items), deque[Future[list[Result]]]()
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _adopt, (tracker,))
    try:
        while True:
            while len(pending) < CHUNKS_AHEAD * workers and (chunk := list(islice(remaining, CHUNK))):
                pending.append(pool.submit(_work, function, chunk))
            if not pending:
                return
            yield from pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _adopt(tracker: Tracker) -> None:
    global _tracker
    _tracker = tracker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle


def _work(function: Callable[[Tracker, Item], Result], chunk: list[Item]) -> list[Result]:
    return [function(_tracker, item) for item in chunk]
