"""`slotwise evaluate` and `slotwise score`."""

import gc
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from slotwise.cli.options import SchemaFiles, complain
from slotwise.dialogue import Corpus
from slotwise.errors import InputError, ModelError, located, needs_extra
from slotwise.evaluation.compare import usual_protocol
from slotwise.evaluation.misses import find_misses
from slotwise.evaluation.page.write import DIALOGUES, write_page
from slotwise.evaluation.rewordings import over_rewordings
from slotwise.evaluation.rollout import Protocol
from slotwise.evaluation.runs import Run, compare, model_run, score_run
from slotwise.formats import sgd, sgd_x
from slotwise.formats.corpora import check_split, read_corpus, read_predictions, split_folder
from slotwise.formats.schemas.load import load_schema
from slotwise.runtime.folder import BUNDLED, FLOAT_WEIGHTS
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.runtime.predictor import Model
from slotwise.schema import Schema

Data = Annotated[Path, typer.Option(help="A corpus folder, one of its splits, or a marked-up file.")]
Split = Annotated[str | None, typer.Option(help="The split to use, if --data has several.", show_default="dev")]
ProtocolName = Annotated[
    Protocol | None, typer.Option("--protocol", show_default="sgd for SGD, multiwoz for MultiWOZ, else exact")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the whole report as JSON instead of a table.")]
BySlot = Annotated[bool, typer.Option("--by-slot", help="Add a table of the slots.")]
Page = Annotated[Path | None, typer.Option("--report", help="Write the report here too, as one HTML page.")]
PageDialogues = Annotated[
    int, typer.Option("--report-dialogues", min=0, help="How many wrong dialogues the page holds at most.")
]


def evaluate(
    data: Data,
    split: Split = None,
    models: Annotated[
        list[Path] | None,
        typer.Option("--model", help="A model folder; repeat to compare several.", show_default="the bundled model"),
    ] = None,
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
    reword: Annotated[bool, typer.Option("--sgd-x", help="Add SGD-X's five schemas, and their mean.")] = False,
    by_slot: BySlot = False,
    as_json: AsJson = False,
    page: Page = None,
    page_dialogues: PageDialogues = DIALOGUES,
) -> None:
    """Track a labelled corpus with a model, on its own earlier states, and score it."""
    from slotwise.cli.reports import show_misses, show_rewordings, with_progress

    folders = models or [BUNDLED]
    if predictions and len(folders) > 1:
        raise InputError("--predictions takes one model's; evaluate each model on its own")
    if reword and (predictions or page or by_slot or misses or len(folders) > 1):
        raise InputError("--sgd-x takes one model, and none of --predictions, --report, --by-slot and --misses")
    variants = sgd_x.read_variants(split_folder(data, split or "dev") or data) if reword else {}
    _check_outputs([predictions, page], [data, *(schema or ())])
    loaded = [_float_model(folder) if use_float else OnnxModel(folder) for folder in folders]
    carried = next((model.schema for model in loaded if model.schema), None)
    corpus = _read(data, split, load_schema(schema) if schema else carried)
    protocol = protocol or usual_protocol(corpus)
    for folder, model in zip(folders[1:], loaded[1:], strict=True):
        with located(folder):
            model.bind(corpus.schema)  # refuses now, and not after the earlier models' work
    runs = [
        model_run(name, model, corpus, protocol, turns=turns, explain=page is not None, watch=with_progress)
        for name, model in zip(run_names(folders), loaded, strict=True)
    ]
    if variants:
        others = (
            model_run(name, loaded[0], sgd_x.reworded(corpus, variant), protocol, turns=turns, watch=with_progress)
            for name, variant in variants.items()
        )
        summary = over_rewordings(runs[0], others)
        (_print_json if as_json else show_rewordings)(summary)
        return _require([summary["mean"]], fail_under)
    if predictions:
        sgd.write_dialogues(runs[0].predictions, predictions)
    if not as_json and (corpus.format == "markup" and len(runs) == 1 if misses is None else misses):
        for run in runs:
            for gold, predicted, *_ in run.outcomes.values():
                found = find_misses(corpus.schema, gold, predicted, protocol)
                show_misses(gold, found, run.report["run"] if len(runs) > 1 else None)
    _show(runs, page, page_dialogues, as_json=as_json, by_slot=by_slot)
    _require([run.report for run in runs], fail_under)


def score(
    predictions: Annotated[
        list[Path], typer.Argument(help="A file in SGD's format, or a folder of them. Give several to compare them.")
    ],
    data: Data,
    split: Split = None,
    schema: SchemaFiles = None,
    protocol: ProtocolName = None,
    subset: Annotated[bool, typer.Option("--subset", help="Allow, and state, missing dialogues and turns.")] = False,
    by_slot: BySlot = False,
    as_json: AsJson = False,
    page: Page = None,
    page_dialogues: PageDialogues = DIALOGUES,
) -> None:
    """Score anybody's predictions against a labelled corpus."""
    _check_outputs([page], [data, *(schema or ()), *predictions])
    corpus, runs = _read(data, split, load_schema(schema) if schema else None), []
    for name, path in zip(run_names(predictions), predictions, strict=True):
        predicted = read_predictions(path, corpus)
        with located(path):
            runs.append(score_run(name, corpus, predicted, protocol or usual_protocol(corpus), subset=subset))
    _show(runs, page, page_dialogues, as_json=as_json, by_slot=by_slot)


def _require(reports: Sequence[Mapping[str, Any]], percent: float) -> None:
    if (accuracy := min(100 * report["all"]["joint_goal_accuracy"] for report in reports)) < percent:
        complain(f"joint goal accuracy is {accuracy:.1f}, under {percent:g}")
        raise typer.Exit(1)


def _print_json(data: object) -> None:
    print(json.dumps(data, indent=1, ensure_ascii=False))


def run_names(paths: Sequence[Path]) -> list[str]:
    """As few of the paths' last parts as tell them apart, since a report may be published."""
    parts = [("bundled",) if path == BUNDLED else path.absolute().parts for path in paths]
    kept = 1
    while len({own[-kept:] for own in parts}) < len(set(parts)):
        kept += 1
    return [Path(*own[-kept:]).as_posix() for own in parts]


def _check_outputs(outputs: Sequence[Path | None], inputs: Sequence[Path]) -> None:
    paths = [path for path in outputs if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError(f"{paths[0]}: the predictions and the report need a file each")
    for path in paths:
        if not path.parent.is_dir():
            raise InputError(f"{path}: there is no folder {path.parent}")
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; name a file")
        # No input is HTML, so an earlier page may be replaced wherever it lies.
        may_be_input = path.exists() and path.suffix != ".html"
        if may_be_input and any(path.resolve().is_relative_to(given.resolve()) for given in inputs):
            raise InputError(f"{path}: this would overwrite part of the data; choose another file")


def _read(data: Path, split: str | None, schema: Schema | None) -> Corpus:
    if split:
        check_split(data, split)
    # A corpus is millions of objects that stay to the end. Searching them for garbage doubles the time to read it.
    gc.disable()
    try:
        return read_corpus(data, split or "dev", schema)
    finally:
        gc.freeze()
        gc.enable()


def _float_model(folder: Path) -> Model:
    if not (folder / FLOAT_WEIGHTS).is_file():
        raise ModelError(f"{folder}: it has no {FLOAT_WEIGHTS}")
    with needs_extra("train"):
        from slotwise.training.architecture import load_torch_model
    return load_torch_model(folder)


def _show(runs: Sequence[Run], page: Path | None, page_dialogues: int, *, as_json: bool, by_slot: bool) -> None:
    from slotwise.cli.reports import show_reports

    compare(runs)
    reports = [run.report for run in runs]
    if as_json:
        _print_json(reports if len(reports) > 1 else reports[0])
    else:
        show_reports(reports, by_slot=by_slot)
    if page:
        write_page(runs, page, dialogues=page_dialogues)
