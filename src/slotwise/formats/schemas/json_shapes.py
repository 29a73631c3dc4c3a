"""JSON Schema's references and combinations, reduced to one plain shape per value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from math import isfinite
from typing import Any
from urllib.parse import unquote

from slotwise.errors import SchemaError, located, unknown
from slotwise.formats.schemas import checks
from slotwise.formats.schemas.slot_parts import Bound
from slotwise.schema import Scalar

MAX_NESTING = 32
MAX_SUBSCHEMAS = 20_000
MAX_ENUM_VALUES = 1_000_000

_TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
# By key: (is an upper bound, is exclusive). The short names are what Pydantic writes after a validator.
_BOUNDS = {
    **dict.fromkeys(("minimum", "formatMinimum", "ge"), (False, False)),
    **dict.fromkeys(("maximum", "formatMaximum", "le"), (True, False)),
    **dict.fromkeys(("exclusiveMinimum", "formatExclusiveMinimum", "gt"), (False, True)),
    **dict.fromkeys(("exclusiveMaximum", "formatExclusiveMaximum", "lt"), (True, True)),
}
_KEYWORDS = frozenset(
    (
        *_BOUNDS,
        *("$ref", "$defs", "definitions", "allOf", "anyOf", "oneOf", "type", "nullable", "enum", "const", "format"),
        *("title", "description", "properties", "required", "items", "readOnly", "x-synonyms", "x-skip"),
        # Not read, but near enough to the others to be taken for typos.
        *("$id", "id", "$schema", "default", "example", "examples", "writeOnly", "pattern", "additionalProperties"),
        *("minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties", "uniqueItems"),
        *("min_length", "max_length", "enumDescriptions"),
    )
)
_BORROWED_KEYS = {"choices": "enum", "options": "enum", "values": "enum", "min": "minimum", "max": "maximum"}
_UNSUPPORTED = {
    "prefixItems": "a tuple",
    "patternProperties": "an object with free-form keys",
    "$dynamicRef": "$dynamicRef",
    "$recursiveRef": "$recursiveRef",
}


@dataclass(frozen=True, kw_only=True)
class Shape:
    type: str = ""
    """Empty if any will do."""
    nullable: bool = False
    title: str = ""
    description: str = ""
    format: str = ""
    choices: tuple[Scalar, ...] = ()
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    bounds: tuple[Bound, ...] = ()
    read_only: bool = False
    items: "Shape | None" = None
    properties: Mapping[str, "Shape | None"] = field(default_factory=dict)
    """None for a property marked `x-skip`."""
    required: tuple[str, ...] = ()


def unsupported(what: str) -> SchemaError:
    return SchemaError(f'{what} cannot be tracked; simplify it, or leave it out with "x-skip": true')


def read_shape(root: Any) -> Shape:
    return _Reader(root).shape(root, (), 0)


class _Reader:
    def __init__(self, root: Any) -> None:
        self.root = root
        self.subschemas = self.enum_values = 0

    def shape(self, node: Any, trail: tuple[str, ...], depth: int) -> Shape:
        """`trail` holds the references followed to get here."""
        self.subschemas += 1
        if depth > MAX_NESTING:
            raise SchemaError(f"schemas and references are nested more than {MAX_NESTING} deep")
        if self.subschemas > MAX_SUBSCHEMAS or self.enum_values > MAX_ENUM_VALUES:
            raise SchemaError(f"it expands to more than {MAX_SUBSCHEMAS:,} schemas or {MAX_ENUM_VALUES:,} enum values")
        if checks.recovered(node) is True:
            return Shape()
        _check_keywords(checks.as_mapping(node))
        parts = [self.own(node, trail, depth + 1)]
        if "$ref" in node:
            parts.append(self.follow(checks.get_text(node, "$ref"), trail, depth + 1))
        parts += [self.shape(part, trail, depth + 1) for part in checks.get_list(node, "allOf")]
        for key in ("anyOf", "oneOf"):
            if key in node:
                branches = [self.shape(branch, trail, depth + 1) for branch in checks.get_list(node, key)]
                parts.append(_either(branches, key))
        shape = reduce(_both, parts)
        for name in _conditional_properties(node):
            if name not in shape.properties:
                raise unsupported(f"{name!r}, a property that exists only under a condition,")
        return replace(shape, nullable=True) if checks.get_flag(node, "nullable") else shape

    def follow(self, reference: str, trail: tuple[str, ...], depth: int) -> Shape:
        if reference != "#" and not reference.startswith("#/"):
            raise SchemaError(f"$ref {reference!r} is not a local '#/...' reference; copy its target into $defs")
        if reference in trail or reference == "#":
            raise unsupported(f"a $ref cycle ({' -> '.join((*trail, reference))})")
        target = self.root
        for step in unquote(reference).split("/")[1:]:
            name = step.replace("~1", "/").replace("~0", "~")
            if isinstance(target, list):
                target = {str(index): item for index, item in enumerate(target)}
            if not isinstance(target, dict) or name not in target:
                known = target if isinstance(target, dict) else ()
                raise SchemaError(f"$ref {reference!r}: {unknown('key', name, known)}")
            target = target[name]
        shape = self.shape(target, (*trail, reference), depth)
        # A definition's title names a type, such as Colour, and not the property that has it.
        return shape if shape.properties or len(shape.choices) == 1 else replace(shape, title="")

    def own(self, node: Mapping[str, Any], trail: tuple[str, ...], depth: int) -> Shape:
        """What the node says apart from its references and combinations."""
        value_type, nullable = _read_type(node)
        values = _read_enum(node, value_type)
        self.enum_values += len(values)
        # An empty string among the choices is a common way to say "none".
        choices = tuple(value for value in values if value not in (None, ""))
        properties: dict[str, Shape | None] = {}
        for name, inner in checks.get_mapping(node, "properties").items():
            with located(f"property {name!r}"):
                skip = isinstance(inner, dict) and checks.get_flag(inner, "x-skip")
                properties[str(name)] = None if skip else self.shape(inner, trail, depth)
        if isinstance(node.get("items"), list):
            raise unsupported("a tuple")
        with located("items"):
            items = self.shape(node["items"], trail, depth) if "items" in node else None
        if values and not choices:
            value_type = "null"
        return Shape(
            type=value_type or ("object" if "properties" in node else "array" if items else ""),
            nullable=nullable or len(choices) < len(values),
            title=checks.get_text(node, "title"),
            description=checks.get_text(node, "description"),
            format=checks.get_text(node, "format").strip().lower(),
            choices=choices,
            synonyms=_read_synonyms(node),
            bounds=tuple(_read_bounds(node)),
            read_only=checks.get_flag(node, "readOnly"),
            items=items,
            properties=properties,
            required=checks.get_names(node, "required"),
        )


def _check_keywords(node: Mapping[str, Any]) -> None:
    checks.refuse_typos(node, _KEYWORDS)
    for key in node:
        if key in _UNSUPPORTED:
            raise unsupported(_UNSUPPORTED[key])
        if key in _BORROWED_KEYS and _BORROWED_KEYS[key] not in node:
            raise SchemaError(f"unknown key {key!r}; JSON Schema calls it {_BORROWED_KEYS[key]!r}")
    if "x-python-type" in node:
        raise unsupported(f"the Python type {node['x-python-type']}")
    if isinstance(others := node.get("additionalProperties"), dict) and others:
        raise unsupported("an object with free-form keys")


def _conditional_properties(node: Mapping[str, Any]) -> Iterator[str]:
    dependent = checks.get_mapping(node, "dependentSchemas") | checks.get_mapping(node, "dependencies")
    for branch in (node.get("then"), node.get("else"), *dependent.values()):
        if isinstance(branch, dict):
            yield from checks.get_mapping(branch, "properties")


def _read_type(node: Mapping[str, Any]) -> tuple[str, bool]:
    """The type, and whether null is allowed too."""
    if "type" not in node:
        # Zod writes an absent value as {"not": {}}.
        return ("null" if node.get("not") == {} else ""), False
    given = node["type"] if isinstance(node["type"], list) else [node["type"]]
    if not given or not all(isinstance(name, str) for name in given):
        raise checks.wrong_kind("type", "a type's name or a list of them", node["type"])
    names = {name.strip().lower() for name in given}
    for name in sorted(names.difference(_TYPES)):
        hint = " (a date or a time is a string with a 'format')" if "date" in name or "time" in name else ""
        raise SchemaError(unknown("type", name, _TYPES) + hint)
    real = names - {"null"} - ({"integer"} if "number" in names else set())
    if len(real) > 1 and "enum" not in node:
        raise unsupported(f"a union of {' and '.join(sorted(real))}")
    return ("" if len(real) > 1 else min(real, default="null")), "null" in names


def _read_enum(node: Mapping[str, Any], value_type: str) -> list[Scalar | None]:
    given = [node["const"]] if "const" in node else checks.get_list(node, "enum")
    if "enum" in node and not given:
        raise SchemaError("'enum' is empty")
    values: list[Scalar | None] = []
    for item in given:
        value = checks.recovered(item)
        if isinstance(value, dict | list):
            raise unsupported("a choice that is a list or an object")
        if isinstance(value, float) and not isfinite(value):
            raise checks.wrong_kind("enum", "a list of finite values", value)
        if value_type == "integer" and isinstance(value, float) and value.is_integer():
            value = int(value)
        # In YAML, the type says whether 1.10 is a number or a version.
        values.append(str(item) if value_type == "string" and value is not None and isinstance(item, str) else value)
    return values


def _read_synonyms(node: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
    given = checks.get_mapping(node, "x-synonyms")
    with located("x-synonyms"):
        return {
            str(label): (str(others),) if isinstance(others, str) else checks.get_names(given, label)
            for label, others in given.items()
        }


def _read_bounds(node: Mapping[str, Any]) -> Iterator[Bound]:
    for key, (upper, exclusive) in _BOUNDS.items():
        value = checks.recovered(node.get(key))
        if isinstance(value, bool) and key.startswith("exclusive"):
            # Draft 4 and OpenAPI 3.0 put a flag beside the inclusive key.
            value = checks.recovered(node.get(key.removeprefix("exclusive").lower())) if value else None
        if value is not None:
            yield Bound(key, value, upper, exclusive)


def _both(first: Shape, second: Shape) -> Shape:
    """What fits both shapes. The first one's wording wins."""
    types = {first.type, second.type} - {""}
    if len(types) > 1 and types != {"integer", "number"}:
        raise SchemaError(f"the type cannot be both {first.type} and {second.type}")
    choices = first.choices or second.choices
    if first.choices and second.choices:
        allowed = set(second.choices)
        if not (choices := tuple(choice for choice in first.choices if choice in allowed)):
            raise SchemaError("the combined enums have no value in common")
    properties = dict(first.properties)
    for name, inner in second.properties.items():
        with located(f"property {name!r}"):
            known = properties.get(name, Shape())
            properties[name] = _both(known, inner) if known and inner else None
    deciding = [shape for shape in (first, second) if shape.type or shape.choices or shape.nullable]
    return Shape(
        type=min(types, default=""),
        nullable=bool(deciding) and (first.nullable or all(shape.nullable for shape in deciding)),
        title=first.title or second.title,
        description=first.description or second.description,
        format=first.format or second.format,
        choices=choices,
        synonyms={**second.synonyms, **first.synonyms},
        bounds=first.bounds + second.bounds,
        read_only=first.read_only or second.read_only,
        items=_both(first.items, second.items) if first.items and second.items else first.items or second.items,
        properties=properties,
        required=first.required + second.required,
    )


def _either(branches: list[Shape], key: str) -> Shape:
    """The one shape that a union comes down to."""
    if not branches:
        raise SchemaError(f"{key!r} is empty")
    real = [branch for branch in branches if branch.type != "null"]
    nullable = len(real) < len(branches) or any(branch.nullable for branch in real)
    types = {branch.type for branch in real}
    if not real:
        return Shape(type="null")
    if all(branch.choices for branch in real) and (len(real) > 1 or len(real[0].choices) == 1):
        return replace(_pooled(real), type=types.pop() if len(types) == 1 else "", nullable=nullable)
    if len(real) == 1:
        return replace(real[0], nullable=nullable)
    if not any(branch.choices for branch in real):
        if all(branch.required and not branch.type for branch in real):
            return Shape()  # "At least one of these" adds no slot and makes none required.
        numbers = [branch for branch in real if branch.type == "number"]
        # Pydantic writes a Decimal as any of a number and a string.
        is_decimal = key == "anyOf" and types == {"number", "string"} and not any(branch.format for branch in real)
        if len(real) == 2 and (is_decimal or types == {"number", "integer"}):
            return replace(numbers[0], nullable=nullable)
    raise unsupported(f"a union of {' and '.join(_kind(branch) for branch in real[:5])}")


def _pooled(branches: list[Shape]) -> Shape:
    synonyms: dict[str, tuple[str, ...]] = {}
    for branch in branches:
        synonyms |= branch.synonyms
        if len(branch.choices) == 1 and branch.title:
            label = str(branch.choices[0])
            synonyms[label] = (*synonyms.get(label, ()), branch.title)
    by_spelling = {repr(choice): choice for branch in branches for choice in branch.choices}
    return Shape(choices=tuple(by_spelling.values()), synonyms=synonyms)


def _kind(shape: Shape) -> str:
    return "enum" if shape.choices else shape.format or shape.type or "anything"
