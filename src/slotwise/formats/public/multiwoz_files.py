"""MultiWOZ 2.0, 2.1 and 2.4 as they lie on disk: `data.json` with two lists of ids, or ConvLab's file per split."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from slotwise.errors import InputError
from slotwise.formats.archives import DataFile, find_file
from slotwise.formats.layout import expecting, field, for_split
from slotwise.formats.public.multiwoz_spelling import tidy

LICENCE = "MIT"

_STEMS = {"train": "train", "dev": "val", "test": "test"}

Values = Mapping[tuple[str, str], tuple[str, ...]]
"""By domain and slot, in a release's own names and spellings."""


class Log(NamedTuple):
    """A dialogue with its labels still in the corpus's own names and spellings."""

    id: str
    texts: Sequence[str]
    """They alternate from the user's first."""
    states: Sequence[Values]
    """After each of the user's messages: every slot's accepted spellings."""


class Release(Protocol):
    """One copy of the corpus, in any layout."""

    name: str
    path: Path

    def has(self, split: str) -> bool: ...

    def logs(self, split: str) -> Iterator[Log]: ...

    def ontology(self) -> Values:
        """The makers' list of values, if there is one."""


def recognises(path: Path) -> bool:
    if find_file(path, "data.json"):
        return any(_list_file(path, stem) for stem in ("val", "test"))
    return bool(find_file(path, "val.json")) or any((path / f"{stem}.json.zip").is_file() for stem in _STEMS.values())


def _list_file(path: Path, stem: str) -> DataFile | None:
    # 2.0 and 2.4 call these files .json, though they hold one id a line.
    return find_file(path, f"{stem}ListFile.txt", f"{stem}ListFile.json")


class DataJson:
    """The file is parsed once, however many splits are asked for."""

    name = "MultiWOZ"

    def __init__(self, path: Path) -> None:
        self.path = path
        self._whole = find_file(path, "data.json")

    def has(self, split: str) -> bool:
        return bool(self._file(split))

    def logs(self, split: str) -> Iterator[Log]:
        if not (file := self._file(split)):
            raise InputError(f"{self.path}: it has no split {split!r} ({_STEMS[split]}.json.zip)")
        for key, entry in (self._splits[split] if self._whole else _entries(file)).items():
            with expecting("MultiWOZ", f"{file.place}, dialogue {key}"):
                log = field(entry, "log", list)
                texts = [field(message, "text", str).strip() for message in log]
                states = [_state(field(message, "metadata", dict)) for message in log[1::2]]
            yield Log(key, texts, states)

    def ontology(self) -> Values:
        """Releases write `hotel-book day`, `hotel-book-day` or `hotel-semi-area`."""
        if not (file := find_file(self.path, "ontology.json")):
            return {}
        data = _entries(file)
        with expecting("MultiWOZ", file.place):
            return {
                (key.partition("-")[0], key.rpartition("-")[2]): tuple(map(tidy, field(data, key, list)))
                for key in data
            }

    def _file(self, split: str) -> DataFile | None:
        stem = for_split(self.path, split, _STEMS)
        return self._whole or find_file(self.path, f"{stem}.json")

    @cached_property
    def _splits(self) -> dict[str, dict[str, Any]]:
        assert self._whole
        listed = {split: self._listed(_STEMS[split]) for split in ("dev", "test")}
        split_of = {name: split for split, names in listed.items() for name in names}
        splits: dict[str, dict[str, Any]] = {split: {} for split in _STEMS}
        for key, entry in _entries(self._whole).items():
            splits[split_of.pop(key.removesuffix(".json"), "train")][key] = entry
        if split_of:
            name, split = split_of.popitem()
            raise InputError(f"{self._whole.place}: it lacks dialogue {name}, which the {split} list names")
        return splits

    def _listed(self, stem: str) -> list[str]:
        if not (file := _list_file(self.path, stem)):
            raise InputError(f"{self.path}: MultiWOZ's data.json needs {stem}ListFile.txt (or .json) beside it")
        return [name.removesuffix(".json") for name in file.text().split()]


def _entries(file: DataFile) -> dict[str, Any]:
    data = file.json()
    if not isinstance(data, dict):
        raise InputError(f"{file.place}: not in the layout of MultiWOZ (expected a JSON object)")
    return data


def _state(metadata: Mapping[str, Any]) -> Values:
    return {
        (domain, slot): (tidied,)
        for domain, parts in metadata.items()
        for slot, value in (parts.get("semi", {}) | parts.get("book", {})).items()
        if slot != "booked" and value != "" and (tidied := tidy(value))
    }
