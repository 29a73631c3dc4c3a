"""Finds and reads a corpus's files, whether they are zipped or not."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from slotwise.errors import InputError
from slotwise.formats.files import parse_json, read_text

MAX_UNPACKED_BYTES = 4 * 2**30


@contextmanager
def opened_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    # zipfile raises RuntimeError for an encrypted member or an unknown compression.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path}: not a readable zip archive ({error})") from None
    except OSError as error:
        raise InputError(f"{error.filename or path}: {error.strerror or error}") from None


def members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """The files, less the litter that macOS adds."""
    return [info for info in archive.infolist() if not info.is_dir() and not info.filename.startswith("__MACOSX/")]


@dataclass(frozen=True)
class DataFile:
    path: Path
    member: str = ""
    """The file's name inside `path`, if that is an archive."""

    @property
    def place(self) -> Path:
        return self.path / self.member.lstrip("/")

    def text(self) -> str:
        if not self.member:
            return read_text(self.path)
        with opened_zip(self.path) as archive:
            if archive.getinfo(self.member).file_size > MAX_UNPACKED_BYTES:
                raise InputError(f"{self.place}: larger than the limit of {MAX_UNPACKED_BYTES // 2**30} GB")
            try:
                return archive.read(self.member).decode("utf-8-sig")
            except UnicodeDecodeError:
                raise InputError(f"{self.place}: not UTF-8 text") from None

    def json(self) -> Any:
        return parse_json(self.text(), self.place)


def find_file(path: Path, *names: str) -> DataFile | None:
    """The first of `names` in an archive, or in a folder: there as it is, as NAME.zip, or inside data.zip."""
    for name in names:
        if (path / name).is_file():
            return DataFile(path / name)
        for zipped in filter(Path.is_file, (path, path / f"{name}.zip", path / "data.zip")):
            with opened_zip(zipped) as archive:
                found = [info.filename for info in members(archive) if PurePosixPath(info.filename).name == name]
            if len(found) > 1:
                raise InputError(f"{zipped}: it holds {len(found)} files named {name}; unpack it and name one folder")
            if found:
                return DataFile(zipped, found[0])
    return None
