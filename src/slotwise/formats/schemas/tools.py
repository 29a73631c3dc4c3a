"""Tool definitions for OpenAI's and Anthropic's APIs and for MCP, each as a service."""

from collections.abc import Mapping
from typing import Any

from slotwise.errors import SchemaError, located
from slotwise.formats.schemas import checks, json_schema
from slotwise.schema import Service

LIST_KEYS = ("tools", "functions")

_WRAPPER_KEYS = ("response_format", "json_schema", "function")
_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema", "schema")
_KEYS = ("name", "description", "type", "title", "strict", "outputSchema", "output_schema", *_SCHEMA_KEYS)


def is_tool(data: Mapping[str, Any]) -> bool:
    return any(key in data for key in (*_WRAPPER_KEYS, *_SCHEMA_KEYS)) or data.get("type") == "function"


def read_service(data: Any) -> Service:
    """A tool without parameters, such as a provider's built-in one, gives a service without slots."""
    tool = checks.as_mapping(data)
    for key in _WRAPPER_KEYS:
        if key in tool:
            tool = checks.get_mapping(tool, key)
    name, kind = checks.get_text(tool, "name"), checks.get_text(tool, "type")
    with located(f"tool {name!r}" if name else "a tool"):
        checks.refuse_typos(tool, (*_KEYS, *_WRAPPER_KEYS))
        given = [key for key in _SCHEMA_KEYS if key in tool]
        if len(given) > 1:
            raise SchemaError(f"it has both {given[0]!r} and {given[1]!r}")
        if not given and "properties" in tool:
            raise SchemaError("'properties' belongs inside 'parameters', 'input_schema' or 'inputSchema'")
        if not name and (given or kind in ("", "function")):
            raise SchemaError("'name' is missing")
        parameters = checks.get_mapping(tool, given[0]) if given else {}
        if not parameters.keys() & {"properties", "$ref", "allOf", "anyOf", "oneOf"}:
            for key, value in parameters.items():
                if isinstance(value, dict) and "type" in value and key != "additionalProperties":
                    checks.refuse_typos(parameters, ("properties",))
                    raise SchemaError(f"{given[0]}: {key!r} belongs inside 'properties'")
        return json_schema.read_service(parameters, name=name or kind, description=checks.get_text(tool, "description"))
