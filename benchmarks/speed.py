"""Times a turn of each model and of two cost models of published trackers, on one core and the same turns (Linux)."""

import argparse
import json
import sys
from pathlib import Path
from statistics import fmean, median

import numpy as np
from exchanges import exchanges, turn_time, turn_times, warm_up
from measuring import Stopwatch, processor, restart_on_one_core

from slotwise import SlotwiseError, Tracker
from slotwise.cli.evaluate import run_names
from slotwise.cli.reports import with_progress
from slotwise.errors import located, needs_extra
from slotwise.evaluation.rollout import sample
from slotwise.formats.corpora import read_corpus
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.onnx_model import OnnxModel

ROOT = Path(__file__).parent.parent


class WholeSchema:
    """A model as `slotwise evaluate` runs it: told the dialogue's services, but not the turn's."""

    def __init__(self, name, folder, corpus):
        self.name, model = name, OnnxModel(folder)
        self.network = Stopwatch(model, "_run")
        with located(folder):
            self.tracker = Tracker(corpus.schema, model=model)
        for services in {dialogue.services for dialogue in corpus.dialogues}:
            warm_up(self.tracker, services)
        self.network.total = 0

    def times(self, dialogue):
        return turn_times(self.tracker.conversation(services=dialogue.services), dialogue)


class OneService:
    """Each turn goes to a tracker whose whole schema is the service that the turn is about."""

    name = "bundled, one service"

    def __init__(self, corpus):
        model = OnnxModel()
        self.network = Stopwatch(model, "_run")
        names = {exchange.service for dialogue in corpus.dialogues for exchange in exchanges(dialogue)}
        self.trackers = {name: warm_up(Tracker(corpus.schema.service(name), model=model)) for name in names}
        self.network.total = 0

    def times(self, dialogue):
        chats = {name: tracker.conversation() for name, tracker in self.trackers.items()}
        return [turn_time(chats[exchange.service], exchange) for exchange in exchanges(dialogue)]


def race(contenders, dialogues):
    """
    All take each dialogue in a rotating order, so that drift in the machine hits them alike.
    Alternating turn by turn would instead time how each refills the caches that the others emptied.
    """
    times = {contender: [] for contender in contenders}
    for number, dialogue in enumerate(with_progress(dialogues, len(dialogues))):
        first = number % len(contenders)
        for contender in contenders[first:] + contenders[:first]:
            times[contender] += contender.times(dialogue)
    return times


def figures(contender, times):
    summary = {"median_ms": median(times), "mean_ms": fmean(times), "p95_ms": float(np.percentile(times, 95))}
    if network := getattr(contender, "network", None):
        summary["network_share"] = network.total / sum(times)
    if lengths := getattr(contender, "lengths", None):
        summary["tokens_read"], summary["tokens_written"] = map(median, zip(*lengths, strict=True))
    return {key: round(value, 3) for key, value in summary.items()}


def measure(options):
    corpus = sample(read_corpus(options.data, options.split), options.turns)
    folders = list(dict.fromkeys([BUNDLED, *options.model]))
    models = [WholeSchema(name, folder, corpus) for name, folder in zip(run_names(folders), folders, strict=True)]
    live, baselines = OneService(corpus), []
    if not options.no_cost_models:
        with needs_extra("train"):
            from cost_models import BertPass, T5Writing
        baselines = [BertPass(), T5Writing()]
    times = race([live, *models, *baselines], corpus.dialogues)
    return {
        "data": corpus.name,
        "turns": len(times[live]),
        "hardware": f"one core of {processor()}",
        "one_service": figures(live, times[live]),
        "models": {model.name: figures(model, times[model]) for model in models},
        "cost_models": {model.name: figures(model, times[model]) for model in baselines},
    }


def show(report):
    print(f"{report['data']}, {report['turns']:,} user turns, {report['hardware']}\n")
    print(f"{'ms per turn':<40}{'median':>9}{'mean':>9}{'95%':>9}{'network':>9}{'Python':>9}")
    live, costs = report["one_service"], report["cost_models"]
    for name, row in [(OneService.name, live), *report["models"].items(), *costs.items()]:
        share = row.get("network_share")
        shares = "" if share is None else f"{share:>9.0%}{1 - share:>9.0%}"
        print(f"{name:<40}{row['median_ms']:>9.1f}{row['mean_ms']:>9.1f}{row['p95_ms']:>9.1f}{shares}")
    print("\nNetwork is the time in ONNX Runtime. Python is all the rest, the tokenizer and NumPy included.")
    if costs:
        bert, t5 = costs.values()
        print("The last two are cost models in plain PyTorch fp32, not trained trackers.")
        print(f"In the median, T5-small reads {t5['tokens_read']:.0f} tokens and writes {t5['tokens_written']:.0f}.")
        print(
            f"The median turn with one service is {bert['median_ms'] / live['median_ms']:.0f} times as fast as BERT's."
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT / "corpus", help="a corpus; MAST needs the one it learnt")
    parser.add_argument("--split", default="dev")
    parser.add_argument("--turns", type=int, default=200, help="about how many user turns to sample (default: 200)")
    parser.add_argument("--model", type=Path, action="append", default=[], help="a model folder; repeat for more")
    parser.add_argument("--no-cost-models", action="store_true", help="they need the [train] extra and T5-small")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the figures here too, for plot.py")
    options = parser.parse_args()
    if options.json and not options.json.parent.is_dir():
        parser.error(f"there is no folder {options.json.parent}")
    restart_on_one_core()
    try:
        report = measure(options)
    except SlotwiseError as error:
        sys.exit(str(error))
    show(report)
    if options.json:
        options.json.write_text(json.dumps(report, indent=1) + "\n")


if __name__ == "__main__":
    main()
