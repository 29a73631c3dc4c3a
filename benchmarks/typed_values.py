"""Resolves the dates and times that users say in a split of SGD: python benchmarks/typed_values.py SGD/dev."""

import json
import re
import sys
from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from slotwise.formats import sgd
from slotwise.values import Context, resolve

SGD_TODAY = Context(now=datetime(2019, 3, 1, 9), day_first=None)
CANONICAL = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d"}


def said_values(folder):
    for path in sgd.dialogue_files(folder):
        turns = (turn for dialogue in json.loads(path.read_bytes()) for turn in dialogue["turns"])
        for frame in (frame for turn in turns if turn["speaker"] == "USER" for frame in turn["frames"]):
            for action in frame.get("actions", ()):
                for text, canonical in zip(action["values"], action["canonical_values"], strict=True):
                    yield frame["service"], action["slot"], text, canonical


def main(folder):
    schema, results = sgd.read_schema(folder / "schema.json"), defaultdict(list)
    for service, slot, text, canonical in said_values(folder):
        for kind, pattern in CANONICAL.items():
            if re.fullmatch(pattern, canonical):
                value = resolve(replace(schema.service(service).slot(slot), type=kind), text, SGD_TODAY).value
                results[kind].append((text.lower(), value in (canonical, f"{canonical}:00")))
    for kind, rows in results.items():
        right = sum(is_right for _, is_right in rows)
        print(f"{kind}: {right:,} of {len(rows):,} right, in {len(dict(rows))} distinct wordings")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
