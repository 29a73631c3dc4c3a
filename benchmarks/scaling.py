"""Times each interface and feature at its usual size and at ten times that, with peak memory (Linux)."""

import argparse
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import scaling_parts as parts
from measuring import peak_megabytes, processor

from slotwise import SlotwiseError
from slotwise.formats.corpora import read_corpus
from slotwise.runtime.folder import BUNDLED

ROOT = Path(__file__).parent.parent


class Part(NamedTuple):
    run: Callable
    what: str
    unit: str
    sizes: tuple[int, ...]
    cores: int = 1


PARTS = {
    "services": Part(parts.services, "the median turn", "services", (1, 5, 50)),
    "slots": Part(parts.slots, "the median turn", "slots", (10, 20, 200)),
    "message": Part(parts.message, "one message", "words", (20, 200, 2_000)),
    "conversation": Part(parts.conversation, "a whole conversation", "turns", (100, 1_000)),
    "catalogue": Part(parts.catalogue, "the median turn with a misspelt value", "values", (10_000, 100_000)),
    "track": Part(parts.track, "`slotwise track` on conversations of one exchange", "conversations", (100, 1_000)),
    "cold-start": Part(parts.cold_start, "`slotwise track` from its start to one answer", "services", (1, 10)),
    "compile": Part(parts.compile_schema, "reading a schema and encoding all of it", "services", (1, 5, 50)),
    "training": Part(parts.training, "one step; the recipe has 6 groups", "groups", (6, 60)),
    "evaluate": Part(parts.evaluate, "`slotwise evaluate` on SGD dev", "user turns", (2_436, 24_363), cores=2),
}


def _with_peak(run, inputs, size):
    result = run(inputs, size)
    return result._replace(megabytes=result.megabytes or peak_megabytes())


def show(name, part, inputs, cores):
    """Each size gets a new process, which inherits the cores and has a peak of its own."""
    os.sched_setaffinity(0, used := cores[: part.cores])
    print(f"\n{name}: {part.what}" + (f", on {len(used)} cores" if len(used) > 1 else ""))
    before = None
    for size in part.sizes:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            time, note, peak = pool.submit(_with_peak, part.run, inputs, size).result()
        growth = f"x{time / before[0]:.1f} time, x{peak / before[1]:.2f} memory" if before else ""
        print(f"{size:>9,} {part.unit:<14}{time:>11,.1f} ms{peak:>7,.0f} MB  {growth:<26}{note}".rstrip(), flush=True)
        before = time, peak


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--data", type=Path, default=ROOT / "corpus", help="a corpus whose dev split has 50 services")
    parser.add_argument("--model", type=Path, default=BUNDLED)
    parser.add_argument("--sgd", type=Path, help="SGD's folder, without which `evaluate` is left out")
    parser.add_argument("--conversations", type=int, metavar="N", help="the larger size for `track` (default: 1,000)")
    parser.add_argument("--sizes", type=int, nargs="+", metavar="N", help="other sizes for the parts named")
    options = parser.parse_args()
    names = options.parts or [name for name in PARTS if options.sgd or name != "evaluate"]
    if strange := set(names) - set(PARTS):
        parser.error(f"there is no part {min(strange)!r}; choose from {', '.join(PARTS)}")
    if "evaluate" in names and not options.sgd:
        parser.error("evaluate needs --sgd")
    sizes = dict.fromkeys(names, options.sizes)
    if options.conversations:
        sizes["track"] = (max(1, options.conversations // 10), options.conversations)
    cores = sorted(os.sched_getaffinity(0))
    try:
        inputs = parts.Inputs(read_corpus(options.data, "dev"), options.model, options.sgd)
        print(f"{inputs.corpus.name}, on one core of {processor()}. Growth is against the row above.")
        print("Memory is the process's peak, which includes the corpus unless a command is timed.")
        for name in names:
            show(name, PARTS[name]._replace(sizes=sizes[name] or PARTS[name].sizes), inputs, cores)
    except SlotwiseError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
