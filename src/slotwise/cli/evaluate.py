"""`slotwise evaluate` and `slotwise score`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.options import ModelFolder, SchemaFiles, complain
from slotwise.dialogue import Corpus
from slotwise.errors import InputError, ModelError, needs_extra
from slotwise.evaluation import scores
from slotwise.evaluation.calibration import expected_calibration_error, judge
from slotwise.evaluation.compare import usual_protocol
from slotwise.evaluation.misses import find_misses
from slotwise.evaluation.rollout import Protocol, roll_out, sample
from slotwise.formats import sgd
from slotwise.formats.corpora import check_split, read_corpus, read_predictions
from slotwise.formats.schemas.load import load_schema
from slotwise.runtime.folder import BUNDLED, FLOAT_WEIGHTS
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.runtime.predictor import Model
from slotwise.runtime.tracker import Tracker
from slotwise.schema import Schema

Data = Annotated[Path, typer.Option(help="A corpus folder, one of its splits, or a marked-up file.")]
Split = Annotated[str | None, typer.Option(help="The split to use, if --data has several.", show_default="dev")]
ProtocolName = Annotated[
    Protocol | None, typer.Option("--protocol", show_default="sgd for SGD, multiwoz for MultiWOZ, else exact")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the whole report as JSON instead of a table.")]
BySlot = Annotated[bool, typer.Option("--by-slot", help="Add a table of the slots.")]


def evaluate(
    data: Data,
    split: Split = None,
    model: ModelFolder = BUNDLED,
    schema: SchemaFiles = None,
    protocol: ProtocolName = None,
    predictions: Annotated[Path | None, typer.Option(help="Write the predictions here, in SGD's format.")] = None,
    turns: Annotated[int | None, typer.Option(min=1, help="Use a fixed sample of about this many user turns.")] = None,
    misses: Annotated[
        bool | None,
        typer.Option("--misses/--no-misses", help="Show each miss.", show_default="for marked-up conversations"),
    ] = None,
    fail_under: Annotated[float, typer.Option(help="Exit with 1 below this joint goal accuracy, in percent.")] = 0,
    use_float: Annotated[bool, typer.Option("--float", help="Run the folder's float weights in PyTorch.")] = False,
    by_slot: BySlot = False,
    as_json: AsJson = False,
) -> None:
    """Track a labelled corpus with a model, on its own earlier states, and score it."""
    from rich.console import Console
    from rich.progress import track

    from slotwise.cli.reports import show_misses

    loaded = _float_model(model) if use_float else OnnxModel(model)
    corpus = _read(data, split, load_schema(schema) if schema else loaded.schema)
    protocol = protocol or usual_protocol(corpus)
    dialogues = (sample(corpus, turns) if turns else corpus).dialogues
    if predictions:
        _check_output(predictions, [data, *(schema or ())])
    tracking, errors = roll_out(Tracker(corpus.schema, model=loaded), dialogues, protocol), Console(stderr=True)
    results = list(
        track(tracking, "Tracking", len(dialogues), console=errors, transient=True, disable=not errors.is_terminal)
    )
    predicted = [result.prediction for result in results]
    if predictions:
        sgd.write_dialogues(predicted, predictions)
    if not as_json and (corpus.format == "markup" if misses is None else misses):
        for gold, prediction in zip(dialogues, predicted, strict=True):
            show_misses(gold, find_misses(corpus.schema, gold, prediction, protocol))
    report = scores.score(corpus, predicted, protocol, subset=turns is not None)
    report["final_states"]["calibration_error"] = expected_calibration_error(judge(dialogues, results))
    _show(report, as_json, by_slot)
    if (accuracy := 100 * report["all"]["joint_goal_accuracy"]) < fail_under:
        complain(f"joint goal accuracy is {accuracy:.1f}, under {fail_under:g}")
        raise typer.Exit(1)


def score(
    predictions: Annotated[Path, typer.Argument(help="A file in SGD's format, or a folder of them.")],
    data: Data,
    split: Split = None,
    schema: SchemaFiles = None,
    protocol: ProtocolName = None,
    subset: Annotated[bool, typer.Option("--subset", help="Allow, and state, missing dialogues and turns.")] = False,
    by_slot: BySlot = False,
    as_json: AsJson = False,
) -> None:
    """Score anybody's predictions against a labelled corpus."""
    corpus = _read(data, split, load_schema(schema) if schema else None)
    predicted = read_predictions(predictions, corpus)
    _show(scores.score(corpus, predicted, protocol or usual_protocol(corpus), subset=subset), as_json, by_slot)


def _check_output(path: Path, inputs: list[Path]) -> None:
    if not path.parent.is_dir():
        raise InputError(f"{path}: there is no folder {path.parent}")
    if path.exists() and any(path.resolve().is_relative_to(given.resolve()) for given in inputs):
        raise InputError(f"{path}: this would overwrite part of the data; choose another file")


def _read(data: Path, split: str | None, schema: Schema | None) -> Corpus:
    if split:
        check_split(data, split)
    return read_corpus(data, split or "dev", schema)


def _float_model(folder: Path) -> Model:
    if not (folder / FLOAT_WEIGHTS).is_file():
        raise ModelError(f"{folder}: it has no {FLOAT_WEIGHTS}")
    with needs_extra("train"):
        from slotwise.training.architecture import load_torch_model
    return load_torch_model(folder)


def _show(report: dict[str, Any], as_json: bool, by_slot: bool) -> None:
    from slotwise.cli.reports import show_report

    if as_json:
        print(json.dumps(report, indent=1, ensure_ascii=False))
    else:
        show_report(report, by_slot=by_slot)
