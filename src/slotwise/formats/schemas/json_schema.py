"""A JSON Schema of an object, as a service."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from slotwise.errors import SchemaError, located, unknown
from slotwise.formats.schemas.json_shapes import Shape, read_shape, unsupported
from slotwise.formats.schemas.slot_parts import NUMERIC, checked_synonyms, read_bounds
from slotwise.schema import Service, Slot, ValueType

_TYPES: dict[str, ValueType] = {"string": "text", "integer": "integer", "number": "decimal", "boolean": "boolean"}
_FORMATS: dict[str, ValueType] = {"date": "date", "time": "time", "date-time": "datetime", "datetime": "datetime"}
_PYTHON_TYPES: dict[str, tuple[type, ...]] = {
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
    "string": (str,),
}
_NOT_WORDING = re.compile(r"[\W_]+")


def read_service(data: Any, *, name: str = "", description: str = "", fallback_name: str = "") -> Service:
    """The service is called `name`, or else by the schema's title, or else `fallback_name`."""
    shape = read_shape(data)
    if shape.type not in ("object", ""):
        raise SchemaError(f"the type must be 'object', with a property for each slot, not {shape.type!r}")
    return Service(
        name=name or shape.title or fallback_name,
        description=(description or shape.description).strip(),
        slots=tuple(_slots(shape)),
    )


def _slots(shape: Shape) -> Iterator[Slot]:
    for name in shape.required:
        if name not in shape.properties:
            raise SchemaError(f"required: {unknown('property', name, shape.properties)}")
    for name, inner in shape.properties.items():
        if inner is None:
            continue
        required = name in shape.required and not inner.nullable
        with located(f"property {name!r}"):
            if inner.type != "object":
                yield _slot(name, inner, required)
            elif not inner.properties:
                raise unsupported("an object with free-form keys")
            else:
                yield from (_nested(name, inner, required, slot) for slot in _slots(inner))


def _nested(name: str, outer: Shape, required: bool, slot: Slot) -> Slot:
    needed_once_begun = slot.required_in or (slot.required and not required)
    # The outer description is what tells the pickup's city from the destination's.
    return replace(
        slot,
        name=f"{name}.{slot.name}",
        title=slot.title and f"{name} {slot.title}",
        description=": ".join(filter(None, (outer.description.strip().rstrip("."), slot.description))),
        required=required and slot.required,
        required_in=(name, *slot.required_in) if needed_once_begun else (),
        keys=(name, *(slot.keys or slot.name.split("."))) if slot.keys or "." in name else (),
        from_text=slot.from_text and not outer.read_only,
    )


def _slot(name: str, shape: Shape, required: bool) -> Slot:
    item = shape
    if shape.type == "array":
        item = shape.items or Shape()
        if item.type in ("array", "object"):
            raise unsupported(f"an array of {item.type}s")
        # Pydantic puts a field's extras on the array, and tool authors often do so with an enum.
        item = replace(
            item,
            format=item.format or shape.format,
            choices=item.choices or shape.choices,
            synonyms={**item.synonyms, **shape.synonyms},
            bounds=item.bounds + shape.bounds,
        )
    if shape.properties:
        raise SchemaError(f"it has properties, so its type must be 'object', not {shape.type!r}")
    value_type = _value_type(item)
    minimum, maximum = read_bounds(value_type, item.bounds)
    return Slot(
        name=name,
        title=shape.title.strip() if _letters(shape.title) not in _letters(name) else "",
        description=(shape.description or item.description).strip(),
        type=value_type,
        choices=item.choices,
        synonyms=checked_synonyms(item.synonyms, item.choices or ((True, False) if value_type == "boolean" else ())),
        is_list=shape.type == "array",
        required=required,
        keys=(name,) if "." in name else (),
        from_text=not shape.read_only,
        minimum=minimum,
        maximum=maximum,
    )


def _value_type(shape: Shape) -> ValueType:
    if shape.type == "null":
        raise unsupported("a value that is always null")
    if shape.format in ("duration", "binary"):
        raise unsupported(f"the format {shape.format!r}")
    kinds = set(map(type, shape.choices))
    fitting = [name for name, allowed in _PYTHON_TYPES.items() if kinds and kinds.issubset(allowed)]
    if kinds and shape.type and shape.type not in fitting:
        misfit = next(choice for choice in shape.choices if type(choice) not in _PYTHON_TYPES[shape.type])
        raise SchemaError(f"the choice {misfit!r} is not of type {shape.type!r}")
    value_type = _TYPES[shape.type or next(iter(fitting), "string")]
    if shape.format == "amount" and value_type != "boolean":
        if value_type != "decimal":
            raise SchemaError("the format 'amount' needs the type 'number' (in Pydantic, float or Decimal)")
        return "amount"
    return value_type if value_type in (*NUMERIC, "boolean") else _FORMATS.get(shape.format, "text")


def _letters(text: str) -> str:
    return _NOT_WORDING.sub("", text).casefold()
