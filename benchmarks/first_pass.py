"""Accuracy and CPU time among many services: python benchmarks/first_pass.py [--data CORPUS] [--turns N]."""

import argparse
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

from slotwise import Schema, Tracker
from slotwise.evaluation.rollout import sample, track_dialogue
from slotwise.evaluation.scores import score
from slotwise.formats.corpora import read_corpus
from slotwise.runtime.first_pass import Ranking
from slotwise.runtime.folder import BUNDLED

CORPUS = Path(__file__).parent.parent / "corpus"
ONE, OWN, FIRST_PASS = "one service", "told the dialogue's services", "first pass"
ALL_SETTLED, ALL_CLAIMS = "all read, settled by the first pass", "all read, every claim taken"


def among(corpus, count, seed):
    """The dialogues that fit a schema of `count` services, filled up from corpus/dev and then corpus/train."""
    services = {}
    for split in (None, "dev", "train"):
        if len(services) < count:
            pool = (read_corpus(CORPUS, split) if split else corpus).schema.services
            drawn = [service for service in Random(seed).sample(pool, len(pool)) if service.name not in services]
            services |= {service.name: service for service in drawn[: count - len(services)]}
    # A corpus's example values turn up in its conversations, which would flatter the first pass.
    bare = (replace(s, slots=tuple(replace(slot, examples=()) for slot in s.slots)) for s in services.values())
    fitting = tuple(dialogue for dialogue in corpus.dialogues if services.keys() >= set(dialogue.services))
    return replace(corpus, schema=Schema(tuple(bare)), dialogues=fitting)


def track(tracker, dialogue, way):
    services = {ONE: dialogue.services[:1], OWN: dialogue.services}.get(way, tuple(tracker.schema.by_name))
    shortlist = (lambda _: list(services)) if way == ALL_SETTLED else Ranking.shortlist
    with (
        patch.object(Ranking, "shortlist", shortlist),
        patch.object(tracker.predictor, "reads_apart", way != ALL_CLAIMS),
        patch.object(tracker.predictor, "read", wraps=tracker.predictor.read) as read,
    ):
        started = time.process_time()
        prediction = track_dialogue(tracker, replace(dialogue, services=services), "exact").prediction
        seconds = time.process_time() - started
    return prediction, seconds, sum(len(call.args[2]) for call in read.call_args_list)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=CORPUS, help="its dev split is used")
    parser.add_argument("--model", type=Path, default=BUNDLED)
    parser.add_argument("--services", type=int, default=50)
    parser.add_argument("--turns", type=int, default=300, help="about how many user turns to sample")
    parser.add_argument("--seed", type=int, default=0, help="for the draw of services")
    parser.add_argument("--quick", action="store_true", help="skip the slow rows, which read every service")
    options = parser.parse_args()
    corpus = sample(among(read_corpus(options.data, "dev"), options.services, options.seed), options.turns)
    tracker = Tracker(corpus.schema, model=options.model)
    for name in corpus.schema.by_name:
        tracker.predictor.prepare(name)
    tracker.conversation().user("hello")

    ways = [ONE, OWN, FIRST_PASS] + ([] if options.quick else [ALL_SETTLED, ALL_CLAIMS])
    predictions, seconds, reads = defaultdict(list), Counter(), Counter()
    for dialogue in corpus.dialogues:  # interleaved, so that a change in the machine's load touches all alike
        for way in ways:
            prediction, spent, count = track(tracker, dialogue, way)
            predictions[way].append(prediction)
            seconds[way] += spent
            reads[way] += count

    turns = sum(turn.role == "user" for dialogue in corpus.dialogues for turn in dialogue.turns)
    print(f"{len(corpus.schema.services)} services, {len(corpus.dialogues)} dialogues, {turns} user turns")
    print(f"{'':<36}{'slot F1':>9}{'whole states':>14}{'read a turn':>13}{'CPU ms a turn':>15}{'times one':>11}")
    for way in ways:
        accuracy = ""  # one service cannot be right about a dialogue of two
        if way != ONE:
            final = score(corpus, predictions[way], "exact")["final_states"]
            accuracy = f"{100 * final['slot_f1']:>9.1f}{final['wholly_right']:>14.1%}"
        cost = f"{reads[way] / turns:>13.1f}{1000 * seconds[way] / turns:>15.1f}{seconds[way] / seconds[ONE]:>11.1f}"
        print(f"{way:<36}{accuracy:<23}{cost}")


if __name__ == "__main__":
    main()
