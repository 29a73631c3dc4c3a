"""Rasa domains."""

from pathlib import Path

import pytest

from slotwise.errors import SchemaError
from slotwise.formats.schemas.load import load_schema
from slotwise.schema import Schema, Slot

VERSION_3 = """
version: "3.1"
slots:
  size:
    type: categorical
    values: [S, L, __other__]
    mappings: [{type: from_entity, entity: size}]
  toppings: {type: list, mappings: [{type: from_entity, entity: topping}]}
  tip: {type: float, max_value: 1, mappings: [{type: from_entity, entity: amount-of-money}]}
  sure:
    type: any
    mappings:
      - {type: from_intent, intent: agree, value: true, conditions: [{active_loop: pizza_form}]}
      - {type: from_intent, intent: refuse, value: false}
  total: {type: float, initial_value: 0, mappings: [{type: custom}]}
  note: {type: text}
forms:
  pizza_form:
    required_slots: [size, toppings]
responses:
  utter_ask_size:
    - text: Which size?
      buttons: [{title: Small, payload: '/inform{"size": "S"}'}]
  utter_ask_toppings: [{text: "Anything on it?"}]
  utter_ask_pizza_form_toppings: [{text: "What goes on the {size}?"}]
"""
VERSION_2 = """
entities: [city, member]
slots:
  city: {type: text}
  member: {type: text, auto_fill: false}
  nights: {type: rasa.shared.core.slots.FloatSlot, auto_fill: false}
  requested_slot: {type: text}
forms:
  stay_form:
    required_slots:
      nights: [{type: from_entity, entity: number}]
"""
VERSION_1 = """
slots:
  size: {type: unfeaturized}
  wrap: {type: unfeaturized}
  price: {type: unfeaturized}
forms: [shoe_form]
templates:
  utter_ask_shoe_form_size: ["Which size?"]
  utter_ask_shoe_form_wrap: [{buttons: [{payload: /affirm}, {payload: /deny}]}]
"""


def load(tmp_path: Path, text: str) -> Schema:
    (tmp_path / "domain.yml").write_text(text)
    return load_schema(tmp_path / "domain.yml")


def test_version_3(tmp_path: Path) -> None:
    schema = load(tmp_path, VERSION_3)
    assert schema.service("pizza_form").slots == (
        Slot(name="size", description="Which size?", choices=("S", "L"), synonyms={"S": ("Small",)}, required=True),
        Slot(name="toppings", description="What goes on the size?", is_list=True, required=True),
        Slot(name="sure", type="boolean"),
    )
    assert schema.service("domain").slots == (
        Slot(name="tip", type="amount"),
        Slot(name="total", type="decimal", from_text=False),
        Slot(name="note", from_text=False),
    )


def test_version_2(tmp_path: Path) -> None:
    schema = load(tmp_path, VERSION_2)
    assert schema.service("stay_form").slots == (Slot(name="nights", type="decimal", required=True),)
    assert [slot.name for slot in schema.service("domain").slots if slot.from_text] == ["city"]


def test_version_1(tmp_path: Path) -> None:
    schema = load(tmp_path, VERSION_1)
    assert schema.service("shoe_form").slots == (
        Slot(name="size", description="Which size?"),
        Slot(name="wrap", type="boolean"),
    )
    assert schema.service("domain").slots == (Slot(name="price", from_text=False),)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("[size, toppings]", "[size, topings]", "form 'pizza_form': unknown slot 'topings'"),
        ("required_slots", "require_slots", "did you mean 'required_slots'"),
        ("type: custom", "type: costum", "slot 'total': mappings: unknown mapping type"),
        ("type: list, mappings", "type: list, mapings", "did you mean 'mappings'"),
        ("[S, L, __other__]", "[]", "slot 'size': a categorical slot needs 'values'"),
    ],
)
def test_broken_domain(tmp_path: Path, right: str, wrong: str, cause: str) -> None:
    with pytest.raises(SchemaError, match=f"domain.yml: .*{cause}"):
        load(tmp_path, VERSION_3.replace(right, wrong))


def test_real_domains(real_data):
    domains = real_data("formats.tar.xz", "formats/rasa").rglob("domain.yml")
    schemas = {path.parent.name: load_schema(path) for path in domains}
    assert len(schemas) == 5
    assert schemas["helpdesk_2.x"] == schemas["helpdesk_3.0"]
    assert not schemas["helpdesk_3.0"].service("domain").slot("caller_id").from_text
    assert schemas["financial-demo_1.x"].service("transfer_form").slot("amount_of_money").from_text
    for name in ("financial-demo_2.0", "financial-demo_3.1"):
        amount = schemas[name].service("transfer_money_form").slot("amount-of-money")
        assert (amount.type, amount.required, amount.from_text) == ("amount", True, True)
        assert schemas[name].service("transfer_money_form").slot("zz_confirm_form").choices == ("yes", "no")
