"""What slotwise itself stores as JSON: a model's schema, and saved conversations."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from slotwise.errors import InputError, ModelError, describe
from slotwise.formats.files import read_json
from slotwise.schema import Schema
from slotwise.state import Record

CONVERSATION_VERSION = 1

_adapter = cache(TypeAdapter[Any])


def dump_schema(schema: Schema) -> bytes:
    return _adapter(Schema).dump_json(
        schema, indent=1, exclude_defaults=True, exclude={"services": {"__all__": {"model"}}}
    )


def read_stored_schema(path: Path) -> Schema:
    try:
        schema: Schema = _adapter(Schema).validate_python(read_json(path))
    except ValidationError as error:
        raise ModelError(f"{path}: {describe(error)}") from None
    return schema


def dump_record(record: Record) -> dict[str, Any]:
    return {"format_version": CONVERSATION_VERSION, **_adapter(Record).dump_python(record, mode="json")}


def load_record(data: Any) -> Record:
    version = data.get("format_version") if isinstance(data, dict) else None
    if version is None:
        raise InputError("not a saved conversation: expected the dict that Conversation.to_json() gave")
    if version != CONVERSATION_VERSION:
        raise InputError(
            f"the saved conversation has format version {version!r}; this release reads {CONVERSATION_VERSION}"
        )
    try:
        record: Record = _adapter(Record).validate_python(data)
    except ValidationError as error:
        raise InputError(f"damaged saved conversation: {describe(error)}") from None
    return record
