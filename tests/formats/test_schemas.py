"""The short form, SGD, stored schemas, and what holds for every source."""

import copy
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from slotwise.errors import SchemaError, SlotwiseError
from slotwise.formats.schemas.load import load_schema
from slotwise.formats.stored import dump_schema
from slotwise.schema import Intent, Schema, Slot

SHORT = """\
service: table
description: Book a table
slots:
  name: Who it is for; a surname will do
  day: date
  seating: [inside, no, 007]
  people: {Type: Int, choices: 2; 4, required: yes}
  at: {type: time, minimum: 9:30, maximum: 22:00}
  extras:
    list: true
    choices: {cake: gateau; torte, flowers: }
    synonyms: {flowers: [roses]}
  price: {type: amount, from_text: false}
intents:
  book: {required: [day, name], transactional: true}
  ask: Ask a question
conversations: [ignored]
---
services: table; taxi
conversations: [ignored]
"""
SGD = {
    "service_name": "Taxi_1",
    "slots": [{"name": "seats", "is_categorical": True, "possible_values": ["1", "2"]}, {"name": "fare"}],
    "intents": [{"name": "Ride", "required_slots": ["seats"], "optional_slots": {}, "result_slots": ["fare"]}],
}


def load(path: Path, text: str) -> Schema:
    path.write_bytes(text.encode())
    return load_schema(path)


@pytest.mark.parametrize("text", [SHORT, "\ufeff\r\n" + SHORT.replace("\n", "\r\n").replace("slots:", "Slots:")])
def test_short_form(tmp_path: Path, text: str) -> None:
    (service,) = load(tmp_path / "a.YML", text).services
    extras = {"cake": ("gateau", "torte"), "flowers": ("roses",)}
    assert service.slots == (
        Slot(name="name", description="Who it is for; a surname will do"),
        Slot(name="day", type="date"),
        Slot(name="seating", choices=("inside", "no", "007")),
        Slot(name="people", type="integer", choices=(2, 4), required=True),
        Slot(name="at", type="time", minimum="09:30:00", maximum="22:00:00"),
        Slot(name="extras", is_list=True, choices=("cake", "flowers"), synonyms=extras),
        Slot(name="price", type="amount", from_text=False),
    )
    assert service.intents == (
        Intent(name="book", required=("day", "name"), transactional=True),
        Intent(name="ask", description="Ask a question"),
    )


def test_stored_schema_reads_back(tmp_path: Path) -> None:
    schema = load_schema([load(tmp_path / "a.yaml", SHORT), SGD])
    assert repr(load(tmp_path / "schema.json", dump_schema(schema).decode())) == repr(schema)


def test_sgd() -> None:
    assert load_schema([SGD]) == load_schema(SGD)
    assert load_schema(SGD).service("Taxi_1").slots == (
        Slot(name="seats", choices=("1", "2"), required=True),
        Slot(name="fare", from_text=False),
    )


def test_several_sources(tmp_path: Path) -> None:
    (tmp_path / "c.yaml").write_text("slots: {x: X}")
    by_name = {"services": {"a": {"slots": {"x": [1, 2]}}, "b": {"slots": {"x": None}}}}
    schema = load_schema((by_name, [str(tmp_path / "c.yaml")], load_schema(SGD).services[0]))
    assert list(schema.by_name) == ["a", "b", "c", "Taxi_1"]
    assert schema.service("a").slot("x").choices == (1, 2)


@pytest.mark.parametrize(
    ("name", "text", "synonyms"),
    [
        ("c.txt", "\ufeffYork\r\n\r\n Bath, Avon \r\nYork\r\n", {}),
        ("c.csv", 'id,Value,Synonyms\n1,York,Jorvik; Ebor\n\n2,"Bath, Avon"\n', {"York": ("Jorvik", "Ebor")}),
        ("c.csv", "value;synonyms\nYork;Ebor\nBath, Avon;\n", {"York": ("Ebor",)}),
    ],
)
def test_catalogue(tmp_path: Path, name: str, text: str, synonyms: Any) -> None:
    (tmp_path / name).write_bytes(text.encode())
    slot = load(tmp_path / "a.yaml", f"slots: {{town: {{choices_file: {name}}}}}").services[0].slots[0]
    assert (slot.choices, slot.synonyms) == (("York", "Bath, Avon"), synonyms)


def test_catalogue_limit(tmp_path: Path) -> None:
    (tmp_path / "c.txt").write_text("\n".join(map(str, range(100_001))))
    with pytest.raises(SchemaError, match=r"slot 'x': .*c\.txt: more than the limit of 100,000"):
        load(tmp_path / "a.yaml", "slots: {x: {choices_file: c.txt}}")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "slots: {x: {required: maybe}}", "slot 'x': 'required' must be true or false, not 'maybe'"),
        ("a.yaml", "slots: {x: {choises: [a]}}", "did you mean 'choices'"),
        ("a.yaml", "slots:\n  x:\n    choices: a, b", "separate them with ';'"),
        ("a.yaml", "slots: {x: {minimum: 1}}", "needs a number, date or time slot"),
        ("a.yaml", "slots: {x: {choices_file: no.txt}}", "no.txt: No such file"),
        ("a.yaml", "slots: {x: X, x: Y}", "line 1: the key 'x' appears twice"),
        ("a.yaml", "service: a", "it has no slots"),
        ("a.yaml", "# nothing", "the file is empty"),
        ("a.json", '{"properties": {"x": {}, "x": {}}}', "the key 'x' appears twice"),
        ("a.json", '{"propertes": {}}', "did you mean 'properties'"),
        ("a.json", '{"properties": {"x": {}}, "required": ["y"]}', "required: unknown property 'y'"),
        ("a.json", '{"type": "object"}', "no slots in 'a'"),
        ("a.json", '{"service_name": "a", "slots": [{"name": "x", "is_categorial": true}]}', "slot 1: unknown key"),
        ("a.json", "{,}", "line 1, column 2"),
        ("a.json", "[" * 100 + "]" * 100, "nested more than 64 deep"),
        ("a.toml", "", "must end in .json, .yaml or .yml"),
    ],
)
def test_broken_file(tmp_path: Path, name: str, text: str, cause: str) -> None:
    with pytest.raises(SlotwiseError) as caught:
        load(tmp_path / name, text)
    assert str(caught.value).count(str(tmp_path / name)) == 1
    assert cause in str(caught.value)


SOUND: list[Any] = [
    SGD,
    {"services": [{"name": "a", "slots": [{"name": "x", "choices": [1], "synonyms": {"1": ["one"]}}]}]},
    {
        "service": "a",
        "slots": {"x": {"type": "date", "minimum": "2027-01-01"}, "y": {"choices": [1], "synonyms": {"1": "one"}}},
        "intents": {"go": {"required": ["x"]}},
    },
    {
        "properties": {"x": {"anyOf": [{"$ref": "#/$defs/n"}, {"type": "null"}]}, "y": {"items": {"enum": ["a"]}}},
        "$defs": {"n": {"type": "integer", "exclusiveMinimum": 1}},
    },
    {"tools": [{"function": {"name": "a", "parameters": {"properties": {"x": {"const": 1}}, "required": ["x"]}}}]},
    {
        "entities": ["x"],
        "slots": {"x": {"type": "any", "mappings": [{"type": "from_intent", "value": 1, "conditions": [{}]}]}},
        "forms": {"f": {"required_slots": ["x"]}},
        "responses": {"utter_ask_x": [{"text": "X?", "buttons": [{"title": "a", "payload": "/b"}]}]},
    },
]
VOCABULARY = (
    "x type enum const items properties allOf oneOf $ref # required minimum format amount time object array null "
    "slots service services name choices choices_file values mappings forms tools categorical integer"
)
WORDS = st.sampled_from(VOCABULARY.split()) | st.text(max_size=3)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


def places(data: Any) -> list[tuple[Any, Any]]:
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    return [place for key in keys for place in ((data, key), *places(data[key]))]


@settings(derandomize=True, max_examples=300, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(SOUND), JSON, st.none() | WORDS, st.data())
def test_any_json_raises_only_our_errors(sound: Any, junk: Any, new_key: str | None, data: st.DataObject) -> None:
    load_schema(sound)
    damaged = copy.deepcopy(sound)
    holder, key = data.draw(st.sampled_from(places(damaged)))
    holder[new_key if new_key and isinstance(holder, dict) else key] = junk
    for source in (junk, damaged):
        with suppress(SlotwiseError), warnings.catch_warnings(action="ignore"):
            load_schema(source)
