"""Fine-tunes on 30 conversations of each business in benchmarks/businesses, and counts slot errors on the rest.

python benchmarks/finetune.py [--recipe FILE] [--model DIR] [BUSINESS ...]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from slotwise import Tracker
from slotwise.evaluation.compare import final_labels, slot_score
from slotwise.evaluation.rollout import roll_out
from slotwise.formats.corpora import read_corpus
from slotwise.formats.schemas.load import load_schema
from slotwise.runtime.folder import BUNDLED

BUSINESSES = Path(__file__).parent / "businesses"


def slot_errors(model, corpus):
    """The slots of the final states that are missing, extra or wrong."""
    errors = 0
    results = roll_out(Tracker(corpus.schema, model=model), corpus.dialogues, "exact")
    for dialogue, result in zip(corpus.dialogues, results, strict=True):
        (service,) = corpus.schema.services
        gold, predicted = (final_labels(labelled)[service.name] for labelled in (dialogue, result.prediction))
        errors += sum(
            slot_score(slot, gold.get(slot.name, ()), predicted.get(slot.name, ()), "exact") < 1
            for slot in service.slots
        )
    return errors


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("businesses", nargs="*", default=sorted(folder.name for folder in BUSINESSES.iterdir()))
    parser.add_argument("--recipe", default="finetune")
    parser.add_argument("--model", type=Path, default=BUNDLED)
    options = parser.parse_args()
    for name in options.businesses:
        examples = BUSINESSES / name / "train.yaml"
        rest = read_corpus(BUSINESSES / name / "test.yaml", "test", load_schema(examples))
        with tempfile.TemporaryDirectory() as out:
            started = time.monotonic()
            arguments = ["--recipe", options.recipe, "--start-from", options.model, "--data", examples, "--out", out]
            subprocess.run([sys.executable, "-m", "slotwise", "train", *arguments], check=True, capture_output=True)
            seconds = time.monotonic() - started
            before, after = slot_errors(options.model, rest), slot_errors(out, rest)
        print(f"{name}: {before} slot errors before, {after} after; {seconds:.0f} s")


if __name__ == "__main__":
    main()
