"""A slot's choices from a file: one value a line, or a CSV table of values and their synonyms."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from slotwise.errors import InputError, SchemaError, unknown
from slotwise.formats.files import read_text
from slotwise.formats.schemas.schema_data import MAX_FILE_BYTES
from slotwise.schema import MAX_CHOICES

_COLUMNS = ("value", "synonyms")


def read_catalogue(path: Path) -> dict[str, tuple[str, ...]]:
    """Each value's synonyms. A value that is listed twice counts once."""
    if path.suffix.lower() not in (".txt", ".csv", ".tsv") or "\0" in str(path):
        raise InputError(f"{path}: a catalogue's name must end in .txt, .csv or .tsv")
    text = read_text(path, max_bytes=MAX_FILE_BYTES)
    rows = ((line, "") for line in text.split("\n")) if path.suffix.lower() == ".txt" else _table(path, text)
    catalogue: dict[str, tuple[str, ...]] = {}
    for cell, others in rows:
        if value := cell.strip():
            catalogue[value] = (*catalogue.get(value, ()), *filter(None, map(str.strip, others.split(";"))))
        if len(catalogue) > MAX_CHOICES:
            raise SchemaError(f"{path}: more than the limit of {MAX_CHOICES:,} values")
    if not catalogue:
        raise SchemaError(f"{path}: the catalogue has no values")
    return catalogue


def _table(path: Path, text: str) -> Iterator[tuple[str, str]]:
    # The header is required, because a first row cannot be told from one by looking.
    first_line = text.lstrip().partition("\n")[0]
    rows = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=first_line.count), strict=True)
    header: list[str] = []
    try:
        for row in rows:
            if not "".join(row).strip():
                continue
            if not header:
                header = _header(path, row)
            elif "".join(row[len(header) :]).strip():
                raise InputError(f"{path}, line {rows.line_num}: more cells than the header has; quote the value")
            else:
                cells = dict(zip(header, row, strict=False))
                yield cells.get("value", ""), cells.get("synonyms", "")
    except csv.Error as error:
        raise InputError(f"{path}, line {rows.line_num}: not CSV: {error}") from None


def _header(path: Path, row: list[str]) -> list[str]:
    header = [cell.strip().lower() for cell in row]
    if header.count("value") != 1 or header.count("synonyms") > 1:
        raise InputError(f"{path}: the first row must name one 'value' column, and may name one 'synonyms' column")
    for name in header:
        if name.startswith("synon") and name != "synonyms":
            raise InputError(f"{path}: {unknown('column', name, _COLUMNS)}")
    return header
