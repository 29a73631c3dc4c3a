"""A whole training run: from data on disk to a finished model folder."""

import gc
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save

from slotwise.dialogue import Corpus
from slotwise.errors import InputError
from slotwise.evaluation.calibration import MIN_VALUES_TO_FIT, Judged, fit_calibration, judge
from slotwise.evaluation.compare import usual_protocol
from slotwise.evaluation.rollout import roll_out, sample
from slotwise.evaluation.scores import score
from slotwise.formats.corpora import read_corpora, split_folder
from slotwise.formats.stored import dump_schema
from slotwise.runtime import folder
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.runtime.predictor import Model
from slotwise.runtime.tracker import Tracker
from slotwise.schema import Schema
from slotwise.training.architecture import TorchModel, load_torch_model, model_class
from slotwise.training.card import model_card, score_line
from slotwise.training.checkpoint import CHECKPOINT, PARTIAL, write_atomically
from slotwise.training.progress import console, progress_display
from slotwise.training.recipe import Recipe
from slotwise.training.team import Team, join_team
from slotwise.training.trainer import Trainer


def run_training(
    recipe: Recipe, data: Sequence[Path], out: Path, *, dev: Sequence[Path] = (), schema: Schema | None = None
) -> None:
    """Train into `out`, resuming if it holds a checkpoint of this same run."""
    checkpoint = out / CHECKPOINT
    if out.exists() and not checkpoint.exists() and any(file.suffix != PARTIAL for file in out.iterdir()):
        raise InputError(f"{out}: the folder is not empty, and holds no run to resume; choose another")
    kind = model_class(recipe.architecture)
    corpora = read_corpora(data, "train", schema, spoken=kind.mixes_corpora and len(data) > 1)
    dev_paths = dev or [path for path in data if split_folder(path, "dev")]
    if not dev_paths and all(corpus.format not in ("markup", "sgd") for corpus in corpora):
        dev_paths = data  # these keep their splits in one folder
    dev_corpora = read_corpora(dev_paths if recipe.final_validation_turns else (), "dev", corpora[0].schema)
    summaries = [_summary(corpus) for corpus in corpora]

    torch.manual_seed(recipe.seed)
    base = folder.BUNDLED if recipe.start_from == "bundled" else Path(recipe.start_from) if recipe.start_from else None
    model = load_torch_model(base) if base else kind.create(recipe, corpora)
    if model.architecture != recipe.architecture:
        raise InputError(f"{base}: it is a {model.architecture} model, but the recipe trains {recipe.architecture}")
    for corpus in (*corpora, *dev_corpora):
        model.bind(corpus.schema)  # refuses now what would otherwise stop the run later
    out.mkdir(parents=True, exist_ok=True)
    with join_team() as team:
        trainer = Trainer(model.learner(recipe, corpora), recipe, checkpoint, _fingerprint(recipe, corpora), team)
        console.quiet = not team.leads
        for summary in summaries:
            console.print(f"{summary['name']}: {summary['services']:,} services, {summary['dialogues']:,} dialogues")
        if trainer.position.step:
            console.print(f"Resuming at step {trainer.position.step:,}")
        gc.freeze()  # or every full collection walks the whole corpus
        with progress_display() as display:
            trainer.fit(
                lambda loss: display.update(trainer.position, trainer.progress, loss),
                lambda: _validate(model, dev_corpora, recipe.validation_turns),
            )
        gc.unfreeze()
    if not team.leads:
        return

    console.print("Exporting")
    manifest = _export(model, out, corpora[0].schema if len(corpora) == 1 else None, keep_float=recipe.keep_float)
    write_atomically(out / folder.MANIFEST, manifest.model_dump_json().encode())
    scores, judged = _validate(OnnxModel(out), dev_corpora, recipe.final_validation_turns)
    earlier = folder.open_manifest(base) if base else manifest
    manifest.calibration = fit_calibration(judged) if len(judged) >= MIN_VALUES_TO_FIT else earlier.calibration
    stages = [*earlier.training.get("stages", ()), _stage(trainer, display.loss, summaries)]
    manifest.training = {"stages": stages, "scores": scores}
    write_atomically(out / folder.CARD, model_card(manifest).encode())
    write_atomically(out / folder.MANIFEST, manifest.model_dump_json(indent=1).encode())
    checkpoint.unlink()
    console.print(f"The model is in {out}")


def _summary(corpus: Corpus) -> dict[str, Any]:
    services = {name for dialogue in corpus.dialogues for name in dialogue.services}
    return {
        "name": corpus.name,
        "licence": corpus.licence,
        "services": len(services),
        "dialogues": len(corpus.dialogues),
    }


def _fingerprint(recipe: Recipe, corpora: Sequence[Corpus]) -> str:
    digest = hashlib.sha256(recipe.model_dump_json().encode())
    for corpus in corpora:
        digest.update(dump_schema(corpus.schema))
        for dialogue in corpus.dialogues:
            digest.update(repr(dialogue.turns).encode())
    return digest.hexdigest()


def _stage(trainer: Trainer, loss: float, summaries: list[dict[str, Any]]) -> dict[str, Any]:
    recipe = trainer.recipe
    # The card may be published, so it holds no local path.
    encoder = Path(recipe.encoder).name if Path(recipe.encoder).is_dir() else recipe.encoder
    return {
        "recipe": recipe.model_dump(exclude={"start_from"}, context="card") | {"encoder": encoder},
        "steps": trainer.position.step,
        "loss": round(loss, 4),
        "minutes": round(trainer.position.seconds / 60, 1),
        "hardware": _hardware(trainer.team),
        "data": summaries,
    }


def _hardware(team: Team) -> str:
    if team.device.type == "cuda":
        return (f"{team.size} x " if team.size > 1 else "") + torch.cuda.get_device_name()
    cores = torch.get_num_threads() * team.size
    return f"{cores} CPU cores" if cores > 1 else "one CPU core"


def _validate(model: Model, corpora: Sequence[Corpus], turns: int) -> tuple[list[dict[str, Any]], list[Judged]]:
    """Each corpus's headline scores, and the values of the marked-up ones, which confidence is calibrated on."""
    rows, judged = [], []
    for corpus in corpora:
        protocol = usual_protocol(corpus)
        dialogues = sample(corpus, turns).dialogues
        results = list(roll_out(Tracker(corpus.schema, model=model), dialogues, protocol))
        report = score(corpus, [result.prediction for result in results], protocol, subset=True)
        row = {key: report[key] for key in ("data", "protocol", "dialogues", "dialogues_in_corpus")}
        rows.append(row | {"joint_goal_accuracy": report["all"]["joint_goal_accuracy"]} | report["final_states"])
        console.print(score_line(rows[-1]))
        if corpus.format == "markup":
            judged += judge(dialogues, results)
    return rows, judged


def _export(model: TorchModel, out: Path, schema: Schema | None, *, keep_float: bool) -> folder.Manifest:
    (out / folder.MANIFEST).unlink(missing_ok=True)
    names = model.export(out)
    if schema:
        (out / folder.SCHEMA).write_bytes(dump_schema(schema))
        names.append(folder.SCHEMA)
    if keep_float:
        weights = {name: tensor.cpu() for name, tensor in model.network.state_dict().items()}
        write_atomically(out / folder.FLOAT_WEIGHTS, save(weights))
    checksums = {name: folder.checksum(out / name) for name in names}
    return folder.Manifest(architecture=model.architecture, sha256=checksums)
