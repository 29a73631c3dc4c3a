"""Shows how a run is going: a bar in a terminal, two lines a minute elsewhere."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from statistics import fmean

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn

from slotwise.training.checkpoint import Position

LINE_SECONDS = 30

console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)


class ProgressDisplay:
    def __init__(self, bar: Progress) -> None:
        self.bar, self.task = bar, bar.add_task("", total=1.0)
        self.losses: deque[float] = deque(maxlen=100)
        self.printed_at = -float("inf")

    @property
    def loss(self) -> float:
        """The mean of the latest steps."""
        return fmean(self.losses or [0.0])

    def update(self, position: Position, progress: float, loss: float) -> None:
        self.losses.append(loss)
        left = timedelta(seconds=round(position.seconds * (1 - progress) / progress))
        status = f"step {position.step:,}  loss {self.loss:.3f}  {left} left"
        self.bar.update(self.task, completed=progress, description=status)
        if not console.is_terminal and time.monotonic() - self.printed_at > LINE_SECONDS:
            console.print(f"{progress:4.0%}  {status}")
            self.printed_at = time.monotonic()


@contextmanager
def progress_display() -> Iterator[ProgressDisplay]:
    columns = BarColumn(), TaskProgressColumn(), "{task.description}"
    with Progress(*columns, console=console, disable=not console.is_terminal, refresh_per_second=2) as bar:
        yield ProgressDisplay(bar)
