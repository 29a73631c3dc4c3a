"""A model folder: `model.json` with the format version and checksums, the files that it lists, and a card."""

import hashlib
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from slotwise.errors import InputError, ModelError, describe
from slotwise.formats.files import read_json
from slotwise.runtime.predictor import Architecture

FORMAT_VERSION = 1
BUNDLED = Path(__file__).parent.parent / "weights"

MANIFEST = "model.json"
WEIGHTS = "weights.safetensors"
FLOAT_WEIGHTS = "weights-float.safetensors"
CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
SCHEMA = "schema.json"
CARD = "README.md"


class Calibration(BaseModel):
    """A line through the log-odds."""

    slope: float = 1.0
    shift: float = 0.0


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    architecture: Architecture
    calibration: Calibration = Calibration()
    sha256: dict[str, str]
    training: dict[str, Any] = {}
    """The recipe, data and scores, from which the card is written."""


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def open_manifest(folder: Path) -> Manifest:
    """The folder's manifest, once every file that it lists has been verified."""
    path = folder / MANIFEST
    if not path.is_file():
        cause = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise ModelError(f"{folder}: not a model folder: {cause}")
    try:
        data = read_json(path)
        version = data.get("format_version") if isinstance(data, dict) else None
        if version != FORMAT_VERSION:
            advice = (
                "upgrade slotwise" if isinstance(version, int) and version > FORMAT_VERSION else "the file is damaged"
            )
            raise ModelError(f"{path}: format version {version!r}, but this release reads {FORMAT_VERSION}; {advice}")
        manifest = Manifest.model_validate(data)
    except InputError as error:
        raise ModelError(f"damaged model folder: {error}") from None
    except ValidationError as error:
        raise ModelError(f"{path}: damaged: {describe(error)}") from None
    for name, expected in manifest.sha256.items():
        if Path(name).name != name or not (folder / name).is_file():
            raise ModelError(f"{folder / name}: this file of the model is missing; copy the folder again")
        if checksum(folder / name) != expected:
            raise ModelError(
                f"{folder / name}: damaged: its checksum is not the one in {MANIFEST}; copy the folder again"
            )
    return manifest
