"""Files to plain data, with errors that name the file and the line."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from slotwise.errors import InputError, located


def read_text(path: Path, *, max_bytes: int | None = None) -> str:
    try:
        if max_bytes is not None and path.stat().st_size > max_bytes:
            raise InputError(f"{path}: the file is larger than the limit of {max_bytes // 2**20} MB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), path)


def parse_json(text: str, path: Path, make_object: Callable[[list[tuple[str, Any]]], Any] | None = None) -> Any:
    try:
        with located(path):
            return json.loads(text, object_pairs_hook=make_object)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: the JSON is nested too deeply or holds too long a number") from None
