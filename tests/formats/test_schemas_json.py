"""Pydantic models, JSON Schema and tool definitions."""

import datetime as dt
import enum
import json
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal

import pytest
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model

from slotwise.errors import SchemaError
from slotwise.formats.schemas.load import load_schema
from slotwise.schema import Slot


class Floor(enum.IntEnum):
    GROUND = 0
    FIRST = 1


class Address(BaseModel):
    city: str = Field(description="Town")
    postcode: str | None


class Booking(BaseModel):
    """Book a table"""

    people: Annotated[int, AfterValidator(abs), Field(gt=0, le=12, description="Number of guests", alias="pax")]
    day: dt.date = Field(gt=dt.date(2027, 2, 28))
    at: dt.time | None = Field(None, ge=dt.time(18), title="Arrival time")
    seating: Literal["inside", "terrace"] = Field("inside", json_schema_extra={"x-synonyms": {"terrace": ["patio"]}})
    floor: Floor | None
    deposit: Decimal = Field(le=Decimal("99.5"), json_schema_extra={"format": "amount"})
    extras: set[Literal["cake", "flowers"]] = Field(default_factory=set)
    home: Address = Field(description="Where the guest lives.")
    paid: bool = Field(False, json_schema_extra={"readOnly": True})
    log: list[Address] = Field([], json_schema_extra={"x-skip": True})


class Tree(BaseModel):
    parent: "Tree | None"


def slot(schema: Any, **rest: Any) -> Slot:
    return load_schema({"properties": {"x": schema}, **rest}).services[0].slots[0]


def test_pydantic_model() -> None:
    (service,) = load_schema(Booking).services
    assert (service.name, service.description, service.model) == ("Booking", "Book a table", Booking)
    assert service.slots == (
        Slot(name="people", description="Number of guests", type="integer", required=True, minimum=1, maximum=12),
        Slot(name="day", type="date", required=True, minimum="2027-03-01"),
        Slot(name="at", title="Arrival time", type="time", minimum="18:00:00"),
        Slot(name="seating", choices=("inside", "terrace"), synonyms={"terrace": ("patio",)}),
        Slot(name="floor", type="integer", choices=(0, 1), synonyms={"0": ("ground",), "1": ("first",)}),
        Slot(name="deposit", type="amount", required=True, maximum=99.5),
        Slot(name="extras", choices=("cake", "flowers"), is_list=True),
        Slot(name="home.city", description="Where the guest lives: Town", required=True),
        Slot(name="home.postcode", description="Where the guest lives"),
        Slot(name="paid", type="boolean", from_text=False),
    )


def test_exported_pydantic_schema_keeps_its_decimal() -> None:
    deposit = load_schema(Booking.model_json_schema()).services[0].slot("deposit")
    assert (deposit.type, deposit.maximum) == ("amount", 99.5)


@pytest.mark.parametrize(
    ("annotation", "cause"),
    [
        (list[Address], "an array of objects"),
        (dict[str, int], "free-form keys"),
        (dict[str, Any], "free-form keys"),
        (float | str, "a union of number and string"),
        (tuple[int, str], "a tuple"),
        (dt.timedelta, "'duration'"),
        (Tree, "cycle"),
        (json.JSONDecoder, "the Python type JSONDecoder"),
    ],
)
def test_untrackable_field_is_named(annotation: Any, cause: str) -> None:
    model = create_model("M", __config__=ConfigDict(arbitrary_types_allowed=True), ok=(int, ...), x=(annotation, ...))
    with pytest.raises(SchemaError, match=f"^model M: property 'x': .*{cause}"):
        load_schema(model)


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ({"type": ["integer", "null"]}, {"type": "integer"}),
        ({"type": "STRING", "nullable": True, "default": "a"}, {}),
        ({"type": "integer", "enum": [1.0, None], "multipleOf": 1}, {"type": "integer", "choices": (1,)}),
        ({"enum": [1, 2, None]}, {"type": "integer", "choices": (1, 2)}),
        ({"oneOf": [{"type": "null"}, {"type": "string", "format": "date-time"}]}, {"type": "datetime"}),
        (
            {"oneOf": [{"const": "S", "title": "Small"}, {"const": "L"}]},
            {"choices": ("S", "L"), "synonyms": {"S": ("Small",)}, "required": True},
        ),
        (
            {"allOf": [{"$ref": "#/definitions/a~1b"}], "description": "Mine", "minimum": 3},
            {"type": "integer", "description": "Mine", "minimum": 3, "maximum": 9, "required": True},
        ),
        (
            {"type": "integer", "minimum": 0, "exclusiveMinimum": True, "maximum": 4.5},
            {"type": "integer", "minimum": 1, "maximum": 4, "required": True},
        ),
        ({"type": "number", "exclusiveMinimum": 0}, {"type": "decimal", "minimum": 1e-9, "required": True}),
        (
            {"type": "array", "items": {"type": "string", "format": "date", "formatMaximum": "2027-12-31"}},
            {"type": "date", "is_list": True, "maximum": "2027-12-31", "required": True},
        ),
    ],
)
def test_property(schema: Any, expected: dict[str, Any]) -> None:
    shared = {"a/b": {"type": "integer", "title": "Count", "description": "Shared", "minimum": 1, "maximum": 9}}
    assert repr(slot(schema, required=["x"], definitions=shared)) == repr(Slot(name="x", **expected))


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"tpye": "integer"}, "did you mean 'type'"),
        ({"Description": "a"}, "did you mean 'description'"),
        ({"type": "strng"}, "did you mean 'string'"),
        ({"choices": ["a"]}, "calls it 'enum'"),
        ({"enum": []}, "'enum' is empty"),
        ({"type": "string", "enum": [1]}, "1 is not of type 'string'"),
        ({"type": "string", "required": True}, "'required' must be a list"),
        ({"type": "integer", "minimum": 5, "maximum": 1}, "above the maximum"),
        ({"type": "integer", "minimum": "few"}, "'minimum' must be a number"),
        ({"anyOf": [{"enum": ["a"]}, {"type": "string"}]}, "a union of enum and string"),
        ({"$ref": "other.json#/a"}, "not a local"),
        ({"$ref": "#/properties/y"}, "unknown key 'y'"),
        ({"$ref": "#/properties/x"}, "cycle"),
        ({"enum": ["a"], "x-synonyms": {"b": ["c"]}}, "unknown choice 'b'"),
    ],
)
def test_broken_property(schema: Any, cause: str) -> None:
    with pytest.raises(SchemaError, match=f"^property 'x': .*{cause}"):
        slot(schema)


def test_inherited_properties_join() -> None:
    base = {"properties": {"a": {"type": "integer"}}, "required": ["a"]}
    schema = {"title": "My form", "$defs": {"B": base}, "allOf": [{"$ref": "#/$defs/B"}, {"properties": {"b": {}}}]}
    slots = load_schema(schema).service("My form").slots
    assert slots == (Slot(name="a", type="integer", required=True), Slot(name="b"))


def test_references_that_multiply_are_refused() -> None:
    levels = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 10} for n in range(10)} | {"d10": {}}
    with pytest.raises(SchemaError, match="more than 20,000 schemas"):
        slot({"$ref": "#/$defs/d0"}, **{"$defs": levels})


ARGUMENTS = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
HEAD = {"name": "weather", "description": "Forecast"}


@pytest.mark.parametrize(
    "tool",
    [
        {"type": "function", "function": HEAD | {"parameters": ARGUMENTS, "strict": True}},
        {"type": "function", "parameters": ARGUMENTS} | HEAD,
        {"functions": [HEAD | {"parameters": ARGUMENTS}]},
        {"response_format": {"type": "json_schema", "json_schema": HEAD | {"schema": ARGUMENTS}}},
        {"type": "json_schema", "schema": ARGUMENTS} | HEAD,
        [HEAD | {"input_schema": ARGUMENTS, "cache_control": {"type": "ephemeral"}}],
        {"tools": [HEAD | {"inputSchema": ARGUMENTS, "outputSchema": {}, "title": "Weather"}], "nextCursor": "2"},
    ],
)
def test_tool(tool: Any) -> None:
    (service,) = load_schema(tool).services
    assert (service.name, service.description) == ("weather", "Forecast")
    assert service.slots == (Slot(name="city", required=True),)


def test_tools_without_parameters_are_named() -> None:
    tools = [{"type": "web_search"}, {"name": "ping", "input_schema": {}}, HEAD | {"parameters": ARGUMENTS}]
    with pytest.warns(UserWarning, match="'web_search', 'ping'"):
        assert list(load_schema({"tools": tools}).by_name) == ["weather"]
    with pytest.raises(SchemaError, match="did you mean 'parameters'"):
        load_schema({"tools": [HEAD | {"paramters": ARGUMENTS}]})


def test_json_schema_in_yaml(tmp_path: Path) -> None:
    path = tmp_path / "order.yml"
    path.write_text(
        "required: [size, code]\n"
        "properties:\n"
        "  size: {type: [integer, null], enum: [1, 2, null], readOnly: false}\n"
        "  code: {type: string, enum: [007, 1.10, no, 'null']}\n"
        "  tip: {type: number, minimum: 0.5, readOnly: true}\n"
    )
    assert load_schema(path).service("order").slots == (
        Slot(name="size", type="integer", choices=(1, 2)),
        Slot(name="code", choices=("007", "1.10", "no", "null"), required=True),
        Slot(name="tip", type="decimal", minimum=0.5, from_text=False),
    )
