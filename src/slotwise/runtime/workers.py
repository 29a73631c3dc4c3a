"""Spreads work for one tracker over processes, in order and in constant memory.

Each worker has a pipe of its own, so either side sees the other's death at once. ProcessPoolExecutor shares its pipes:
it hangs if a worker dies in mid-message, and its workers outlive a parent that is killed.
"""

import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from queue import Queue, SimpleQueue
from typing import Any, TypeVar

from slotwise.errors import InputError, SlotwiseError
from slotwise.runtime.tracker import Tracker

Item = TypeVar("Item")
Result = TypeVar("Result")

ITEMS_AHEAD = 8
"""For each worker: enough that one slow item does not leave the others idle."""
MAX_WORKERS_PER_CORE = 4


class WorkerError(SlotwiseError):
    """A worker process died."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_workers(
    tracker: Tracker, function: Callable[[Tracker, Item], Result], items: Iterable[Item], workers: int
) -> Generator[Result, None, None]:
    """Results and errors come in the order that one worker gives them, for which no process is started.

    `function` must be importable by name. `items` is read in a thread, so that results do not wait for further input.
    """
    most = MAX_WORKERS_PER_CORE * available_cores()
    if not 1 <= workers <= most:
        raise InputError(f"workers must be between 1 and {most} ({MAX_WORKERS_PER_CORE} for each core), not {workers}")
    if workers == 1:
        yield from (function(tracker, item) for item in items)
        return
    job, idle = pickle.dumps((tracker, function)), SimpleQueue[_Worker]()
    pending = Queue[Future[Result] | None](ITEMS_AHEAD * workers)
    callers = ThreadPoolExecutor(workers)

    def call(item: Item) -> Any:
        worker = idle.get()
        try:
            return worker.call(item)
        finally:
            idle.put(worker)

    def feed() -> None:
        try:
            for item in items:
                pending.put(callers.submit(call, item))
        except Exception as error:
            failure = Future[Result]()
            failure.set_exception(error)
            pending.put(failure)
        pending.put(None)

    try:
        with ExitStack() as started:
            for _ in range(workers):
                idle.put(worker := _Worker(job))
                started.callback(worker.kill)
            threading.Thread(target=feed, daemon=True).start()
            while future := pending.get():
                yield future.result()
    finally:
        callers.shutdown(cancel_futures=True)
        while not pending.empty():  # The feeder may be waiting for room; its next submit ends it.
            pending.get()


class _Worker:
    def __init__(self, job: bytes) -> None:
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._job: bytes | None = job
        self._reaping = threading.Lock()
        with far_end, _ignoring_interrupts():
            self._process.start()

    def call(self, item: Any) -> Any:
        try:
            if self._job:
                self._pipe.send_bytes(self._job)
                self._job = None
            self._pipe.send(item)
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerError(f"a worker process {_fate(self._wait())}") from None
        if error is not None:
            raise error
        return result

    def kill(self) -> None:
        """A worker holds nothing worth waiting for."""
        self._process.kill()
        self._wait()

    def _wait(self) -> int:
        with self._reaping:
            self._process.join()
            return self._process.exitcode or 0


def _fate(status: int) -> str:
    if status >= 0:
        return f"ended with status {status}"
    return f"was killed by signal {-status}" + ("; if memory ran out, use fewer workers" if status == -9 else "")


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """Ctrl-C is the parent's to handle. A child inherits this, which covers the time that its imports take."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):  # The parent is gone.
        job, tracker = pipe.recv_bytes(), None
        while True:
            item = pipe.recv()
            try:
                if tracker is None:  # Here, so that a model that does not open is reported like any other error.
                    tracker, function = pickle.loads(job)
                answer: tuple[Any, Exception | None] = function(tracker, item), None
            except Exception as error:
                if not isinstance(error, SlotwiseError):
                    error.add_note(f"In a worker:\n{traceback.format_exc()}")
                answer = None, error
            pipe.send(answer)
