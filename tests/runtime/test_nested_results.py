import json

import pytest
from pydantic import BaseModel

from slotwise import Record, Tracker, Value
from slotwise.errors import IncompleteError
from slotwise.formats.stored import dump_schema
from slotwise.state import ServiceState

TEXT = {"type": "string"}


class Town(BaseModel):
    name: str
    county: str | None = None


class Contact(BaseModel):
    name: str
    phone: str


class Address(BaseModel):
    street: str
    town: Town
    contact: Contact | None = None


class Order(BaseModel):
    item: str
    delivery: Address | None = None


@pytest.fixture
def order(tracker):
    chat = Tracker(Order, model=tracker.model).conversation()
    chat.set("item", "lamp")
    return chat


def test_an_optional_object_needs_its_required_fields_once_it_is_begun(order):
    assert (order.missing, order.result()) == ({}, Order(item="lamp"))
    order.set("delivery.town.county", "Kent")
    assert order.missing == {"Order": ["delivery.street", "delivery.town.name"]}
    with pytest.raises(IncompleteError, match=r"missing delivery\.street, delivery\.town\.name"):
        order.result()
    order.set("delivery.street", "Mill Lane")
    order.set("delivery.town.name", "Deal")
    assert order.missing == {}
    assert order.result().delivery == Address(street="Mill Lane", town=Town(name="Deal", county="Kent"))


def test_an_inner_object_begins_the_outer_ones(order):
    order.set("delivery.contact.name", "Ann")
    assert order.missing == {"Order": ["delivery.street", "delivery.town.name", "delivery.contact.phone"]}


def test_dontcare_neither_begins_an_object_nor_completes_one(order):
    values = order.state["Order"] | {"delivery.street": Value(source="dontcare")}
    order.record = Record(states={"Order": ServiceState(values=values)})
    assert (order.missing, order.result()) == ({}, Order(item="lamp"))
    order.set("delivery.town.name", "Deal")
    assert order.missing == {"Order": ["delivery.street"]}


@pytest.mark.parametrize("stored", [False, True])
def test_a_dot_in_a_propertys_name_does_not_nest(tracker, stored):
    properties = {
        "user.name": TEXT,
        "filter": {"properties": {"price.max": TEXT, "brand": TEXT}},
        "geo.point": {"properties": {"at": {"properties": {"lat": TEXT}}, "zone": TEXT}, "required": ["zone"]},
    }
    tool = Tracker({"name": "search", "input_schema": {"properties": properties}}, model=tracker.model)
    chat = (Tracker(json.loads(dump_schema(tool.schema)), model=tracker.model) if stored else tool).conversation()
    for number, slot in enumerate(["user.name", "filter.price.max", "filter.brand", "geo.point.at.lat"]):
        chat.set(slot, str(number))
    assert chat.missing == {"search": ["geo.point.zone"]}
    chat.set("geo.point.zone", "4")
    assert chat.result() == {
        "user.name": "0",
        "filter": {"price.max": "1", "brand": "2"},
        "geo.point": {"at": {"lat": "3"}, "zone": "4"},
    }
