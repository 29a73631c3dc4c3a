"""Times the tracker on one core (Linux): python benchmarks/speed.py [--data CORPUS] [--model DIR] [--no-bert]."""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median, quantiles

os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

from slotwise import Schema, Service, Tracker
from slotwise.dialogue import Message
from slotwise.formats.corpora import read_corpus
from slotwise.formats.stored import dump_schema
from slotwise.runtime.folder import BUNDLED

ROOT = Path(__file__).parent.parent


def timed(function, *arguments):
    started = time.perf_counter()
    function(*arguments)
    return 1000 * (time.perf_counter() - started)


def report(what, milliseconds):
    print(f"{what:<52}{milliseconds:>9.2f} ms", flush=True)


def turn_times(chat, turns):
    """For each user message, its time and that of the assistant's messages before it."""
    times, pending = [], 0.0
    for turn in turns:
        pending += timed(chat.add, [Message(turn.role, turn.text)])
        if turn.role == "user":
            times.append(pending)
            pending = 0.0
    return times


def live_turns(model, schema, dialogues, services):
    """Each dialogue's turns, with its own service among this many, once the schema is encoded."""
    times = []
    for dialogue in dialogues:
        own = schema.service(dialogue.services[0])
        others = [service for service in schema.services if service is not own][: services - 1]
        tracker = Tracker([own, *others], model=model)
        tracker.conversation().user("hello")
        times += turn_times(tracker.conversation(), dialogue.turns)
    return times


def early_and_late(tracker, dialogue):
    """The same exchange as turn 5 and as turn 500 of one conversation."""
    chat, records = tracker.conversation(), {}
    for turn in cycle(dialogue.turns):
        chat.add([Message(turn.role, turn.text)])
        records[chat.record.turn + 1] = chat.record
        if 500 in records:
            break
    exchange = [Message("assistant", "Is there anything else?"), Message("user", "Could we make it Friday instead?")]
    pairs = [[timed(tracker.step, records[turn], exchange) for turn in (5, 500)] for _ in range(200)]
    return map(median, zip(*pairs, strict=True))


def large_inputs(model, schema, dialogues):
    service = schema.service(dialogues[0].services[0])
    words = " ".join(turn.text for dialogue in dialogues for turn in dialogue.turns if turn.role == "user").split()
    tracker = Tracker(service, model=model)
    report("encoding one service", median(timed(lambda: Tracker(service, model=model)) for _ in range(9)))
    for count in (200, 2_000):
        report(
            f"a message of {count:,} words", timed(tracker.conversation().user, " ".join(islice(cycle(words), count)))
        )
    slots = {slot.name: slot for other in schema.services for slot in other.slots}
    for count in (20, 200):
        wide = Tracker(Service(name="form", slots=tuple(islice(slots.values(), count))), model=model)
        times = [time for dialogue in dialogues[:10] for time in turn_times(wide.conversation(), dialogue.turns)]
        report(f"median turn, {len(wide.schema.services[0].slots)} slots", median(times))
    syllables = ["".join(pair) for pair in product("bdfgklmnprstvz", "aeiou")]
    towns = ["".join(parts).title() + "ville" for parts in islice(product(syllables, repeat=3), 100_000)]
    trips = Tracker({"service": "trip", "slots": {"destination": "Town to travel to"}}, model=model)
    report("indexing a catalogue of 100,000", timed(trips.with_catalogue, "destination", towns))
    trips = trips.with_catalogue("destination", towns)
    misspelt = (f"I want to go to {town[:-1]}" for town in towns[::2_000])
    report("median turn with a misspelt catalogue value", median(timed(trips.conversation().user, t) for t in misspelt))


def command(model, schema, dialogues):
    with tempfile.TemporaryDirectory() as folder:
        schema_file, talks = Path(folder, "schema.json"), Path(folder, "talks.jsonl")

        def track(some):
            used = {name: schema.service(name) for dialogue in some for name in dialogue.services}
            schema_file.write_bytes(dump_schema(Schema(tuple(used.values()))))
            lines = (
                {"services": d.services, "messages": [{"role": t.role, "content": t.text} for t in d.turns]}
                for d in some
            )
            talks.write_text("\n".join(map(json.dumps, lines)))
            arguments = [sys.executable, "-m", "slotwise", "track", "--schema", schema_file, "--model", model, talks]
            return timed(lambda: subprocess.run(arguments, check=True, capture_output=True))

        first = replace(dialogues[0], turns=dialogues[0].turns[:2])
        report("`track`, from a cold start to one answer", median(track([first]) for _ in range(3)))
        many = list(islice(cycle(dialogues), 1_500))
        turns = sum(turn.role == "user" for dialogue in many for turn in dialogue.turns)
        report("`track`, 1,500 conversations, per user turn", track(many) / turns)


def bert_pass():
    import torch
    import transformers

    torch.set_num_threads(1)
    bert, pieces = transformers.BertModel(transformers.BertConfig()).eval(), torch.randint(1_000, 20_000, (1, 128))
    with torch.inference_mode():
        return median(timed(bert, pieces) for _ in range(11))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT / "corpus")
    parser.add_argument("--model", type=Path, default=BUNDLED)
    parser.add_argument("--no-bert", action="store_true", help="skip the baseline, which needs the [train] extra")
    options = parser.parse_args()
    corpus = read_corpus(options.data, "dev")
    schema, dialogues = corpus.schema, [dialogue for dialogue in corpus.dialogues if len(dialogue.services) == 1]
    dialogues = dialogues[:: max(1, len(dialogues) // 300)]
    model = Tracker(schema.services[0], model=options.model).model

    times = live_turns(model, schema, dialogues, 1)
    report(f"median turn, one service ({len(times):,} turns)", median(times))
    report("99th percentile", quantiles(times, n=100)[-1])
    longest = max(dialogues, key=lambda dialogue: len(dialogue.turns))
    early, late = early_and_late(Tracker(schema.service(longest.services[0]), model=model), longest)
    report("turn 5", early)
    report("turn 500", late)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{'peak memory so far, corpus included':<52}{peak:>9.0f} MB")
    for services in (5, min(50, len(schema.services))):
        report(f"median turn, {services} services", median(live_turns(model, schema, dialogues[::30], services)))
    large_inputs(model, schema, dialogues)
    command(options.model, schema, dialogues)
    if not options.no_bert:
        baseline = bert_pass()
        report("one BERT-base pass over 128 tokens, PyTorch fp32", baseline)
        print(f"The median turn is {baseline / median(times):.0f} times as fast.")


if __name__ == "__main__":
    main()
