"""Any supported description of what to track, as a `Schema`. See docs/schemas.md."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from os import PathLike
from pathlib import Path
from reprlib import repr as brief
from typing import Any, TypeAlias

from pydantic import BaseModel

from slotwise.errors import InputError, SchemaError, located
from slotwise.formats.schemas import checks, json_schema, pydantic_models, rasa, service_lists, short_form, tools
from slotwise.formats.schemas.schema_data import plain_data, read_documents
from slotwise.schema import MAX_SERVICES, Schema, Service

SchemaSource: TypeAlias = (
    "Schema | Service | type[BaseModel] | str | PathLike[str] | Mapping[str, Any] | Sequence[SchemaSource]"
)

MAX_LIST_NESTING = 8
UNNAMED = "service"

_JSON_SCHEMA_KEYS = ("properties", "$schema", "$ref", "allOf", "anyOf", "oneOf")
_TELLING_KEYS = ("service", "services", "slots", "service_name", "properties", "parameters", "input_schema", "tools")


def load_schema(source: SchemaSource) -> Schema:
    """Read a Pydantic model, a file, a dict, or a list of any of them. The format is recognised from the content."""
    if isinstance(source, Schema):
        return source
    services = _collect(_read_source(source, 0))
    with _within(source if isinstance(source, str | PathLike) else None):
        # A list of tools often has some that take nothing, which is no reason to refuse the others.
        if empty := ", ".join(repr(service.name) for service in services if not service.slots):
            if not any(service.slots for service in services):
                raise SchemaError(f"there are no slots in {empty}")
            warnings.warn(f"left out of the schema for having no slots: {empty}", stacklevel=2)
        return Schema(tuple(service for service in services if service.slots))


def _within(place: object) -> AbstractContextManager[None]:
    return nullcontext() if place is None else located(place)


def _collect(services: Iterator[Service]) -> list[Service]:
    """Stops reading at the limit."""
    collected = []
    for service in services:
        collected.append(service)
        if len(collected) > MAX_SERVICES:
            raise SchemaError(f"more than the limit of {MAX_SERVICES:,} services")
    return collected


def _read_source(source: object, depth: int) -> Iterator[Service]:
    if isinstance(source, Schema):
        yield from source.services
    elif isinstance(source, Service):
        yield source
    elif isinstance(source, type) and issubclass(source, BaseModel):
        yield pydantic_models.read_service(source)
    elif isinstance(source, str | PathLike):
        yield from _read_file(Path(source))
    elif isinstance(source, Mapping):
        yield from _read_document(plain_data(source), Path(), UNNAMED)
    elif isinstance(source, list | tuple):
        if depth > MAX_LIST_NESTING:
            raise InputError(f"lists are nested more than {MAX_LIST_NESTING} deep")
        for number, item in enumerate(source, 1):
            with _within(f"item {number}" if isinstance(item, Mapping) else None):
                yield from _read_source(item, depth + 1)
    elif isinstance(source, BaseModel):
        raise InputError(f"give the class {type(source).__name__}, not an instance of it")
    else:
        raise InputError(f"a schema is a Pydantic model class, a path, a dict or a list of them, not {brief(source)}")


def _read_file(path: Path) -> list[Service]:
    name = str(path)
    if "\n" in name or "\0" in name or name.lstrip().startswith(("{", '["', "[{")) or len(name) > 4096:
        raise InputError(f"{brief(name)} is not a path; parse a schema's text first, and give the dict")
    documents = read_documents(path)
    with located(path):
        if not documents:
            raise SchemaError("the file is empty")
        return _collect(_read_entries(documents, "document", path.parent, path.stem))


def _read_entries(entries: list[Any], what: str, folder: Path, name: str) -> Iterator[Service]:
    for number, entry in enumerate(entries, 1):
        with _within(f"{what} {number}" if len(entries) > 1 else None):
            yield from _read_document(entry, folder, name)


def _read_document(document: Any, folder: Path, name: str) -> Iterator[Service]:
    """`name` is for a service that has none of its own."""
    if isinstance(document, list):
        yield from _read_entries(document, "item", folder, name)
        return
    data = checks.as_mapping(document)
    keys = {key.strip().lower() for key in data}
    if "conversations" in keys and "slots" not in keys and _only_names_services(data):
        return
    if "service_name" in data or (isinstance(data.get("slots"), list) and not keys & {"service", "name", "version"}):
        yield service_lists.read_sgd_service(data)
    elif isinstance(data.get("slots"), list) and "name" in data:
        yield service_lists.read_stored_service(data)
    elif "service" in keys:
        yield short_form.read_service(data, folder=folder)
    elif "services" in keys:
        yield from _read_services(checks.known_keys(data, ("services", "conversations")), folder, name)
    elif any(key in data for key in tools.LIST_KEYS):
        for key in tools.LIST_KEYS:
            yield from map(tools.read_service, checks.get_list(data, key))
    elif tools.is_tool(data):
        yield tools.read_service(data)
    elif any(key in data for key in _JSON_SCHEMA_KEYS) or data.get("type") == "object":
        yield json_schema.read_service(data, fallback_name=checks.get_text(data, "name") or name)
    elif rasa.is_domain(data):
        yield from rasa.read_services(data, name)
    elif "slots" in keys:
        yield short_form.read_service(data, folder=folder, fallback_name=name)
    elif data.keys() & {"name", "type"} and data.keys() <= {"name", "type", "description", "strict", "max_uses"}:
        yield tools.read_service(data)
    else:
        checks.refuse_typos(data, (*_TELLING_KEYS, "inputSchema", "function", "functions"))
        raise SchemaError(
            f"no schema format has the keys {brief(list(map(str, data)))}; expected 'slots' (the short form, Rasa, "
            "SGD), 'properties' (JSON Schema), or a tool's 'parameters', 'input_schema' or 'inputSchema'"
        )


def _only_names_services(data: Mapping[str, Any]) -> bool:
    """Whether a marked-up document refers to services that are defined elsewhere."""
    named = data.get("services", data.get("service"))
    names = named if isinstance(named, list) else [named]
    return len(data) == 2 and all(isinstance(name, str) for name in names)


def _read_services(data: Mapping[str, Any], folder: Path, name: str) -> Iterator[Service]:
    services = data["services"]
    if isinstance(services, list):
        yield from _read_entries(services, "service", folder, name)
    elif isinstance(services, dict):
        for key, body in services.items():
            with located(f"service {key!r}"):
                checks.as_mapping(body)
            yield short_form.read_service(body, folder=folder, fallback_name=str(key))
    else:
        raise checks.wrong_kind("services", "a list of services, or services by name", services)
