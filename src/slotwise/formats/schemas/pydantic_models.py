"""A Pydantic model as a service, by way of its JSON Schema."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, PydanticUndefinedAnnotation, PydanticUserError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from slotwise.errors import SchemaError, located
from slotwise.formats.schemas import json_schema
from slotwise.formats.schemas.schema_data import plain_data
from slotwise.schema import Service


def _with_bounds(written: JsonSchemaValue, schema: Mapping[str, Any]) -> JsonSchemaValue:
    return written | {key: schema[key] for key in ("ge", "gt", "le", "lt") if schema.get(key) is not None}


class _Generator(GenerateJsonSchema):
    """Keeps what Pydantic's own JSON Schema leaves out or blurs."""

    def date_schema(self, schema: Any) -> JsonSchemaValue:
        return _with_bounds({"type": "string", "format": "date"}, schema)

    def time_schema(self, schema: Any) -> JsonSchemaValue:
        return _with_bounds({"type": "string", "format": "time"}, schema)

    def datetime_schema(self, schema: Any) -> JsonSchemaValue:
        return _with_bounds({"type": "string", "format": "date-time"}, schema)

    def decimal_schema(self, schema: Any) -> JsonSchemaValue:
        return _with_bounds({"type": "number"}, schema)

    def enum_schema(self, schema: Any) -> JsonSchemaValue:
        # In `small = 1`, the name is what a user would say.
        names = {str(member.value): [member.name.lower().replace("_", " ")] for member in schema["members"]}
        differing = {label: name for label, name in names.items() if name != [label.lower().replace("_", " ")]}
        return super().enum_schema(schema) | ({"x-synonyms": differing} if differing else {})

    def union_schema(self, schema: Any) -> JsonSchemaValue:
        # As anyOf, `float | str` would pass for a Decimal.
        return {"oneOf" if key == "anyOf" else key: value for key, value in super().union_schema(schema).items()}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        # Defaults are not read, so one that is not JSON should cause no warning.
        return self.generate_inner(schema["schema"])

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> JsonSchemaValue:
        # Refused later, where the field's name is known.
        return {"x-python-type": getattr(schema.get("cls"), "__name__", schema["type"])}


def read_service(model: type[BaseModel]) -> Service:
    with located(f"model {model.__name__}"):
        try:
            written = model.model_json_schema(by_alias=False, schema_generator=_Generator)
        except (PydanticUserError, PydanticUndefinedAnnotation, AttributeError) as error:
            raise SchemaError(str(error).partition("\n")[0]) from None
        return replace(json_schema.read_service(plain_data(written), fallback_name=model.__name__), model=model)
