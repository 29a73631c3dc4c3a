"""Fetches a public corpus from its makers. The folder appears whole or not at all."""

import re
import shutil
import tempfile
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Literal, NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from slotwise.errors import InputError
from slotwise.formats import sgd
from slotwise.formats.archives import MAX_UNPACKED_BYTES, members, opened_zip
from slotwise.formats.public import multiwoz_files

MAX_DOWNLOAD_BYTES = 2 * 2**30
MAX_FILES = 10_000
TIMEOUT_SECONDS = 60

CorpusName = Literal["sgd", "multiwoz20", "multiwoz21", "multiwoz22", "multiwoz24"]
OnProgress = Callable[[int, int | None], None]
"""Takes the bytes so far, and the total if the server gives one."""


class Source(NamedTuple):
    url: str
    landmark: str
    """A file's path within the corpus, by which the corpus's folder is found in the archive."""
    licence: str


_SGD = "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue"
_MULTIWOZ = "https://github.com/budzianowski/multiwoz"
_FIRST_DEV_FILE, _MIT = "dev/dialogues_001.json", multiwoz_files.LICENCE
SOURCES: dict[CorpusName, Source] = {
    "sgd": Source(f"{_SGD}/archive/e852981ae34990f4358979625854259302feaa78.zip", _FIRST_DEV_FILE, sgd.LICENCE),
    "multiwoz20": Source(f"{_MULTIWOZ}/raw/master/data/MultiWOZ_2.0.zip", "data.json", _MIT),
    "multiwoz21": Source(f"{_MULTIWOZ}/raw/master/data/MultiWOZ_2.1.zip", "data.json", _MIT),
    "multiwoz22": Source(f"{_MULTIWOZ}/archive/refs/heads/master.zip", _FIRST_DEV_FILE, _MIT),
    "multiwoz24": Source("https://github.com/smartyfh/MultiWOZ2.4/raw/main/data/MULTIWOZ2.4.zip", "data.json", _MIT),
}


def fetch(source: Source, folder: Path, on_progress: OnProgress = lambda done, total: None) -> None:
    """An interrupted download stays beside `folder`, in FOLDER.download, and the next call goes on with it."""
    folder = folder.resolve()
    if not source.url.startswith(("https://", "http://")):
        raise InputError(f"{source.url}: expected an address that starts with https:// or http://")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: it already exists; name a new or empty folder")
    if folder == Path.cwd():
        raise InputError(f"{folder}: this is the current folder; name a new one inside it")
    partial = _Partial(folder.with_name(f"{folder.name}.download"), source.url)
    partial.folder.mkdir(parents=True, exist_ok=True)
    try:
        _download(partial, on_progress)
        with tempfile.TemporaryDirectory(dir=partial.folder) as staging:
            try:
                _unpack(partial.archive, source.landmark, Path(staging) / "corpus")
            except InputError as error:
                partial.discard()
                raise InputError(f"{source.url}{str(error).removeprefix(str(partial.archive))}") from None
            if folder.exists():
                folder.rmdir()
            (Path(staging) / "corpus").rename(folder)
        partial.discard()
    finally:
        if not any(partial.folder.iterdir()):
            partial.folder.rmdir()


class _Partial:
    """The bytes so far, and a note of which version of which file they belong to."""

    def __init__(self, folder: Path, url: str) -> None:
        self.folder, self.url = folder, url
        self.archive, self._note = folder / "archive.part", folder / "archive.version"

    def version(self) -> str:
        """Empty if there is nothing to go on with."""
        if not (self.archive.exists() and self._note.exists()):
            return ""
        url, _, version = self._note.read_text(encoding="utf-8").partition("\n")
        return version if url == self.url else ""

    def restart(self, response: HTTPResponse) -> None:
        tag = response.headers.get("ETag", "")
        # If-Range takes no weak tag (RFC 9110, section 13.1.5).
        version = tag if tag.startswith('"') else response.headers.get("Last-Modified", "")
        self.archive.write_bytes(b"")
        self._note.write_text(f"{self.url}\n{version}", encoding="utf-8")

    def discard(self) -> None:
        self.archive.unlink(missing_ok=True)
        self._note.unlink(missing_ok=True)


def _download(partial: _Partial, on_progress: OnProgress) -> None:
    version = partial.version()
    done = partial.archive.stat().st_size if version else 0
    # Asking again for the last byte keeps the range valid when the file is already complete.
    done = max(done - 1, 0)
    headers = {"Range": f"bytes={done}-", "If-Range": version} if done else {}
    try:
        with urlopen(Request(partial.url, headers=headers), timeout=TIMEOUT_SECONDS) as response:
            if response.status != HTTPStatus.PARTIAL_CONTENT:
                partial.restart(response)
                done = 0
            elif not re.match(rf"bytes {done}-", response.headers.get("Content-Range", "")):
                partial.discard()
                raise InputError(f"{partial.url}: the server sent the wrong part; run the command again")
            _receive(response, partial, done, on_progress)
    except HTTPError as error:
        error.close()
        if done and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            partial.discard()
            return _download(partial, on_progress)
        raise InputError(f"{partial.url}: the server answered {error.code}") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise InputError(f"{partial.url}: the download failed ({cause}); run the command again to go on") from None


def _receive(response: HTTPResponse, partial: _Partial, done: int, on_progress: OnProgress) -> None:
    total = None if response.length is None else done + response.length
    with partial.archive.open("ab") as file:
        file.truncate(done)
        while max(done, total or 0) <= MAX_DOWNLOAD_BYTES and (chunk := response.read1(2**16)):
            done += file.write(chunk)
            on_progress(done, total)
    if max(done, total or 0) > MAX_DOWNLOAD_BYTES:
        partial.discard()
        raise InputError(f"{partial.url}: larger than the limit of {MAX_DOWNLOAD_BYTES // 2**30} GB")
    if total is not None and done < total:
        raise ConnectionError(f"it broke off after {done:,} of {total:,} bytes")


def _unpack(path: Path, landmark: str, folder: Path) -> None:
    """Writes plain files only, so no link in the archive can lead outside `folder`."""
    with opened_zip(path) as archive:
        files = {PurePosixPath(info.filename): info for info in members(archive)}
        for name in files:
            # Windows's rules are the stricter: they know both slashes, and drives.
            windows = PureWindowsPath(name)
            if windows.anchor or any(part == ".." or ":" in part for part in windows.parts):
                raise InputError(f"{path}: the archive has a file outside its own folder, {str(name)!r}")
        if len(files) > MAX_FILES or sum(info.file_size for info in files.values()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{path}: past the limit of {MAX_FILES:,} files or {MAX_UNPACKED_BYTES // 2**30} GB")
        roots = [name.parents[landmark.count("/")] for name in files if name.match(landmark)]
        if not roots:
            raise InputError(f"{path}: the archive has no {landmark}, so it is not this corpus")
        root = min(roots, key=lambda root: len(root.parts))
        for name, info in files.items():
            if root in name.parents:
                target = folder / name.relative_to(root)
                target.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(info) as packed, target.open("wb") as file:
                    shutil.copyfileobj(packed, file)
