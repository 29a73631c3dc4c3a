"""Recognises a labelled corpus by its layout."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

from slotwise.dialogue import Corpus
from slotwise.errors import InputError
from slotwise.formats import sgd
from slotwise.formats.files import read_text
from slotwise.formats.markup import read_markup
from slotwise.formats.public import hwu, multidogo, multiwoz, multiwoz_files, multiwoz_spoken, snips
from slotwise.schema import Schema

_MARKUP_SUFFIXES = (".yaml", ".yml")


def split_folder(path: Path, split: str) -> Path | None:
    """The folder of a split, where `path` is the root of a corpus that has one."""
    return path / split if (path / split).is_dir() else None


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
    if sgd.dialogue_files(folder):
        return sgd.read_split(folder)
    for reader in (multidogo, snips, hwu):
        if reader.recognises(path):
            return cast(Corpus, reader.read(path, split))
    if multiwoz_files.recognises(path):
        return multiwoz_spoken.read(path, split) if spoken else multiwoz.read(path, split)
    if files := sorted(file for file in folder.glob("*") if file.suffix.lower() in _MARKUP_SUFFIXES):
        corpus = replace(
            read_markup(files, schema), name="/".join(folder.resolve().parts[-1 if folder == path else -2 :])
        )
        licence = path / "LICENSE"
        return replace(corpus, licence=read_text(licence).strip().partition("\n")[0]) if licence.is_file() else corpus
    raise InputError(
        f"{path}: found neither marked-up .yaml files nor SGD's dialogues_*.json, here or in '{split}', "
        "nor the files of MultiDoGO, Snips, HWU or MultiWOZ"
    )


def read_corpora(
    paths: Sequence[Path], split: str, schema: Schema | None = None, *, spoken: bool = False
) -> list[Corpus]:
    """A corpus for each folder, and one for all the single files together."""
    files = [path for path in paths if path.is_file() and path.suffix.lower() in _MARKUP_SUFFIXES]
    corpora = [read_corpus(path, split, schema, spoken=spoken) for path in paths if path not in files]
    return [replace(read_markup(files, schema), name=", ".join(f.name for f in files)), *corpora] if files else corpora
