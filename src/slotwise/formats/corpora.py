"""Recognises a labelled corpus by its layout."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

from slotwise.dialogue import Corpus, Dialogue
from slotwise.errors import InputError
from slotwise.formats import sgd
from slotwise.formats.convlab import open_unified
from slotwise.formats.files import read_text
from slotwise.formats.markup import read_markup
from slotwise.formats.public import hwu, multidogo, multiwoz, multiwoz_files, multiwoz_spoken, snips
from slotwise.formats.public.multiwoz_files import DataJson
from slotwise.formats.public.multiwoz_layouts import SgdLayout, UnifiedLayout, is_multiwoz22
from slotwise.schema import Schema

_MARKUP_SUFFIXES = (".yaml", ".yml")
_SPLITS = ("train", "dev", "test")
_SENTENCE_READERS = (multidogo, snips, hwu)


def split_folder(path: Path, split: str) -> Path | None:
    """The folder of a split, where `path` is the root of a corpus that has one."""
    return path / split if (path / split).is_dir() else None


def splits_of(path: Path) -> list[str]:
    """Empty for a single file or split, and for what is not a corpus."""
    if folders := [split for split in _SPLITS if split_folder(path, split)]:
        return folders
    if not path.is_dir() and path.suffix.lower() != ".zip":
        return []
    for reader in _SENTENCE_READERS:
        if reader.recognises(path):
            return [split for split in _SPLITS if reader.has(path, split)]
    if multiwoz_files.recognises(path):
        return list(filter(DataJson(path).has, _SPLITS))
    return list(unified.splits) if (unified := open_unified(path)) else []


def check_split(path: Path, split: str) -> None:
    """For a split that the user has named, since `read_corpus` reads all of a path that has no splits."""
    if path.exists() and not split_folder(path, split) and split not in (splits_of(path) or [path.resolve().name]):
        raise InputError(f"{path}: it has no split {split!r}")


def read_corpus(path: Path, split: str, schema: Schema | None = None, *, spoken: bool = False) -> Corpus:
    """
    Read `split` of the corpus at `path`, or all of `path` if it has no splits. `schema` serves marked-up files.
    `spoken` cuts MultiWOZ's dialogues to the turns whose labels follow the text, for training mixes.
    """
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if path.is_file() and path.suffix.lower() != ".zip":
        if path.suffix.lower() not in _MARKUP_SUFFIXES:
            raise InputError(f"{path}: expected a .yaml file of marked-up conversations, a corpus folder or a .zip")
        return replace(read_markup([path], schema), name=path.name)
    folder = split_folder(path, split) or path
    read_multiwoz = multiwoz_spoken.read if spoken else multiwoz.read
    if sgd.dialogue_files(folder):
        if is_multiwoz22(own := sgd.read_schema(sgd.schema_file(folder))):
            return read_multiwoz(SgdLayout(folder, own), folder.resolve().name)
        return sgd.read_split(folder)
    for reader in _SENTENCE_READERS:
        if reader.recognises(path):
            return cast(Corpus, reader.read(path, split))
    if multiwoz_files.recognises(path):
        return read_multiwoz(DataJson(path), split)
    if unified := open_unified(path):
        is_multiwoz = unified.dataset.startswith("multiwoz")
        return read_multiwoz(UnifiedLayout(path, unified), split) if is_multiwoz else unified.read(split)
    if files := sorted(file for file in folder.glob("*") if file.suffix.lower() in _MARKUP_SUFFIXES):
        corpus = replace(
            read_markup(files, schema), name="/".join(folder.resolve().parts[-1 if folder == path else -2 :])
        )
        licence = path / "LICENSE"
        return replace(corpus, licence=read_text(licence).strip().partition("\n")[0]) if licence.is_file() else corpus
    raise InputError(
        f"{path}: found neither marked-up .yaml files nor SGD's dialogues_*.json, here or in '{split}', "
        "nor MultiWOZ's data.json with its list files, nor the files of ConvLab-3, MultiDoGO, Snips or HWU"
    )


def read_corpora(
    paths: Sequence[Path], split: str, schema: Schema | None = None, *, spoken: bool = False
) -> list[Corpus]:
    """A corpus for each folder, and one for all the single files together."""
    files = [path for path in paths if path.is_file() and path.suffix.lower() in _MARKUP_SUFFIXES]
    corpora = [read_corpus(path, split, schema, spoken=spoken) for path in paths if path not in files]
    return [replace(read_markup(files, schema), name=", ".join(f.name for f in files)), *corpora] if files else corpora


def read_predictions(path: Path, corpus: Corpus) -> list[Dialogue]:
    """A file in SGD's format, or a folder of them."""
    files = sgd.dialogue_files(path) or sorted(path.glob("*.json")) if path.is_dir() else [path]
    read = multiwoz.read_predictions if corpus.format == "multiwoz" else sgd.read_dialogues
    return [dialogue for file in files for dialogue in read(file, corpus.schema)]
