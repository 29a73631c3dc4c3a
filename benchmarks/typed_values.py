"""Scores the readers of typed values.

python benchmarks/typed_values.py          the cases in typed_values.tsv, by type, with the misses
python benchmarks/typed_values.py SGD/dev  the dates and times that users say in a split of SGD
"""

import csv
import json
import re
import sys
from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from slotwise.formats import sgd
from slotwise.schema import Slot
from slotwise.values import Context, resolve

CASES = Path(__file__).with_suffix(".tsv")
SGD_TODAY = Context(now=datetime(2019, 3, 1, 9), day_first=None)
CANONICAL = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d"}


def said_values(folder):
    for path in sgd.dialogue_files(folder):
        turns = (turn for dialogue in json.loads(path.read_bytes()) for turn in dialogue["turns"])
        for frame in (frame for turn in turns if turn["speaker"] == "USER" for frame in turn["frames"]):
            for action in frame.get("actions", ()):
                for text, canonical in zip(action["values"], action["canonical_values"], strict=True):
                    yield frame["service"], action["slot"], text, canonical


def score_sgd(folder):
    schema, results = sgd.read_schema(folder / "schema.json"), defaultdict(list)
    for service, slot, text, canonical in said_values(folder):
        for kind, pattern in CANONICAL.items():
            if re.fullmatch(pattern, canonical):
                value = resolve(replace(schema.service(service).slot(slot), type=kind), text, SGD_TODAY).value
                results[kind].append((text.lower(), value in (canonical, f"{canonical}:00")))
    for kind, rows in results.items():
        right = sum(is_right for _, is_right in rows)
        print(f"{kind}: {right:,} of {len(rows):,} right, in {len(dict(rows))} distinct wordings")


def score_cases(path):
    """The slot gives no hints: it has no bounds and no telling name. Candidates without a value are a miss."""
    results = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as lines:
        for case in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            kind, now, text, expected = case["type"], case["now"], case["text"], case["expected"]
            context = Context(now=datetime.fromisoformat(now), day_first=None)
            found = resolve(Slot(name="value", type=kind), text, context)
            is_right = found.value == (expected if kind in ("date", "time") else float(expected))
            results[kind].append(is_right)
            if not is_right:
                print(f"miss: {kind} {text!r} at {now}: expected {expected}, got {found.problem or found.value}")
    results["all"] = [is_right for rows in results.values() for is_right in rows]
    for kind, rows in results.items():
        print(f"{kind}: {sum(rows)} of {len(rows)} right ({sum(rows) / len(rows):.1%})")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        score_sgd(Path(sys.argv[1]))
    else:
        score_cases(CASES)
