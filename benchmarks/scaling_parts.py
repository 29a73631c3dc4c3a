"""What scaling.py times. Each part takes the inputs and a size, and gets a new process."""

import json
from dataclasses import replace
from itertools import chain, cycle, islice, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from exchanges import exchanges, turn_time, turn_times, warm_up
from measuring import Stopwatch, run_slotwise, timed

from slotwise import InputError, Schema, Service, Tracker
from slotwise.dialogue import Corpus
from slotwise.formats.stored import dump_schema
from slotwise.runtime.onnx_model import OnnxModel

_SERVICES_SPOKEN_OF = 5
_DIALOGUES_OF_EACH = 3


class Result(NamedTuple):
    milliseconds: float
    note: str = ""
    megabytes: float | None = None
    """The peak of a command that the part ran. Without it, that of the part's own process counts."""


class Inputs:
    """Every size is timed on the same dialogues, which are of a few services from all over the corpus."""

    def __init__(self, corpus: Corpus, model: Path, sgd: Path | None):
        self.corpus, self.folder, self.sgd = corpus, model, sgd
        by_service = {}
        for dialogue in corpus.dialogues:
            if len(dialogue.services) == 1:
                by_service.setdefault(dialogue.services[0], []).append(dialogue)
        if len(by_service) < _SERVICES_SPOKEN_OF:
            raise InputError(f"{corpus.name}: it needs {_SERVICES_SPOKEN_OF} services with dialogues of their own")
        self.spoken_of = list(by_service)[:: len(by_service) // _SERVICES_SPOKEN_OF][:_SERVICES_SPOKEN_OF]
        self.dialogues = [dialogue for name in self.spoken_of for dialogue in by_service[name][:_DIALOGUES_OF_EACH]]

    def schema(self, count):
        names = _first(count, dict.fromkeys([*self.spoken_of, *self.corpus.schema.by_name]), "services")
        return Schema(tuple(map(self.corpus.schema.service, names)))

    def tracker(self, schema):
        return warm_up(Tracker(schema, model=self.folder))


def _first(count, things, what):
    if len(taken := list(islice(things, count))) < count:
        raise InputError(f"the corpus has {len(taken)} {what}, and this part needs {count}")
    return taken


def _median_turn(tracker, dialogues):
    return median(time for dialogue in dialogues for time in turn_times(tracker.conversation(), dialogue))


def services(inputs, count):
    if count > 1:
        return Result(_median_turn(inputs.tracker(inputs.schema(count)), inputs.dialogues))
    model, times = OnnxModel(inputs.folder), []
    for dialogue in inputs.dialogues:
        tracker = warm_up(Tracker(inputs.corpus.schema.service(dialogue.services[0]), model=model))
        times += turn_times(tracker.conversation(), dialogue)
    return Result(median(times))


def slots(inputs, count):
    schema = inputs.schema(len(inputs.corpus.schema.services))
    distinct = {slot.name: slot for service in schema.services for slot in service.slots}
    form = Service(name="form", slots=tuple(_first(count, distinct.values(), "distinct slots")))
    return Result(_median_turn(inputs.tracker(form), inputs.dialogues))


def message(inputs, count):
    tracker = inputs.tracker(inputs.schema(1))
    said = (turn.text for dialogue in inputs.corpus.dialogues for turn in dialogue.turns if turn.role == "user")
    words = cycle(" ".join(said).split())
    return Result(median(timed(tracker.conversation().user, " ".join(islice(words, count))) for _ in range(5)))


def conversation(inputs, count):
    tracker = inputs.tracker(inputs.schema(1))
    own = [dialogue for dialogue in inputs.corpus.dialogues if dialogue.services == (inputs.spoken_of[0],)]
    chat, turns = tracker.conversation(), cycle(chain.from_iterable(map(exchanges, own)))
    times = [turn_time(chat, exchange) for exchange in islice(turns, count)]
    saved = len(json.dumps(chat.to_json()))
    return Result(sum(times), f"median of the last 50 turns {median(times[-50:]):.1f} ms; saved in {saved:,} bytes")


def catalogue(inputs, count):
    syllables = ["".join(pair) for pair in product("bdfgklmnprstvz", "aeiou")]
    towns = ["".join(parts).title() + "ville" for parts in islice(product(syllables, repeat=3), count)]
    trips, listed = inputs.tracker({"service": "trip", "slots": {"destination": "Town to travel to"}}), []
    indexing = timed(lambda: listed.append(trips.with_catalogue("destination", towns)))
    misspelt = (f"I want to go to {town[:-1]}" for town in towns[:: max(1, count // 50)])
    return Result(
        median(timed(listed[0].conversation().user, text) for text in misspelt), f"indexing {indexing:,.0f} ms"
    )


def _track(inputs, schema, dialogues):
    """Each dialogue's first exchange, as a conversation."""
    with TemporaryDirectory() as folder:
        schema_file, talks = Path(folder, "schema.json"), Path(folder, "talks.jsonl")
        schema_file.write_bytes(dump_schema(schema))
        with talks.open("w") as file:
            for dialogue in dialogues:
                messages = [{"role": role, "content": text} for role, text in exchanges(dialogue)[0].messages]
                print(json.dumps({"services": dialogue.services, "messages": messages}), file=file)
        return run_slotwise("track", "--schema", schema_file, "--model", inputs.folder, talks)


def track(inputs, count):
    # A number makes each conversation differ, so that a cache of texts neither helps nor hides its growth.
    def numbered(number, dialogue):
        turns = (replace(turn, text=f"{turn.text} (ref {number})") for turn in dialogue.turns)
        return replace(dialogue, turns=tuple(turns))

    dialogues = map(numbered, range(count), cycle(inputs.dialogues))
    time, peak = _track(inputs, inputs.schema(_SERVICES_SPOKEN_OF), dialogues)
    return Result(time, f"{time / count:.1f} ms each, the start included", peak)


def cold_start(inputs, count):
    schema = inputs.schema(count)
    unassigned = replace(inputs.dialogues[0], services=tuple(schema.by_name))
    times, peaks = zip(*(_track(inputs, schema, [unassigned]) for _ in range(3)), strict=True)
    return Result(median(times), megabytes=max(peaks))


def compile_schema(inputs, count):
    model, written = inputs.tracker(inputs.schema(1)).model, json.loads(dump_schema(inputs.schema(count)))

    def compile_all():
        tracker = Tracker(written, model=model)
        for name in tracker.schema.by_name:
            tracker.predictor.prepare(name)

    slot_count = sum(len(service["slots"]) for service in written["services"])
    return Result(median(timed(compile_all) for _ in range(3)), f"{slot_count} slots")


def training(inputs, groups):
    import torch

    from slotwise.training.architecture import load_torch_model
    from slotwise.training.recipe import load_recipe
    from slotwise.training.team import Team
    from slotwise.training.trainer import Trainer

    model, steps = load_torch_model(inputs.folder), max(1, 24 // groups)
    recipe = load_recipe(model.architecture, steps=steps, groups_per_step=groups, validations=0)
    learner = model.learner(recipe, [inputs.corpus])
    with TemporaryDirectory() as folder:
        # What the libraries set up on first use is no part of a step.
        first = recipe.model_copy(update={"steps": 1, "groups_per_step": 1})
        Trainer(learner, first, Path(folder, "first"), "", Team()).fit(lambda loss: None, lambda: None)
        trainer = Trainer(learner, recipe, Path(folder, "timed"), "", Team())
        watches = {
            "drawing data": Stopwatch(learner, "draw"),
            "forward": Stopwatch(learner, "loss"),
            "backward": Stopwatch(torch.autograd, "grad"),
            "optimiser": Stopwatch(trainer.optimiser, "step"),
        }
        trainer.fit(lambda loss: None, lambda: None)
    total = 1000 * trainer.position.seconds
    shares = {name: watch.total / total for name, watch in watches.items()}
    shares["padding, summing and clipping"] = 1 - sum(shares.values())
    split = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
    return Result(
        total / steps, f"{groups * recipe.group_size} turns in {'bf16' if trainer.gradients.bf16 else 'fp32'}: {split}"
    )


def evaluate(inputs, turns):
    time, peak = run_slotwise("evaluate", "--data", inputs.sgd, "--model", inputs.folder, "--turns", turns)
    return Result(time, "memory is that of the largest process", peak)
