from datetime import UTC, date, datetime, time
from decimal import Decimal
from enum import Enum

import pytest
from pydantic import BaseModel, ConfigDict, Field

from slotwise.errors import IncompleteError, InputError
from slotwise.runtime.results import application_value, build_result
from slotwise.schema import Service, Slot
from slotwise.state import Value


class Seating(Enum):
    INSIDE = "inside"


class Guest(BaseModel):
    name: str = "anonymous"
    phone: str | None


class Booking(BaseModel):
    model_config = ConfigDict(strict=True)
    people: int = Field(alias="partySize", multiple_of=2)
    day: date
    guest: Guest
    note: str | None
    seating: Seating = Seating.INSIDE


SLOTS = tuple(Slot(name=name) for name in ("people", "day", "guest.name", "guest.phone", "note", "seating"))
SERVICE = Service(name="Booking", slots=SLOTS, model=Booking)
VALUES = {"people": Value(value=2), "day": Value(value="2027-03-12"), "seating": Value(source="dontcare")}


@pytest.mark.parametrize(
    ("details", "given", "value"),
    [
        ({"type": "date"}, date(2027, 3, 12), "2027-03-12"),
        ({"type": "time"}, time(19, 30), "19:30:00"),
        ({"type": "time"}, "19:30", "19:30:00"),
        ({"type": "datetime"}, datetime(2027, 3, 12, 9, tzinfo=UTC), "2027-03-12T09:00:00+00:00"),
        ({"type": "amount"}, Decimal("12.50"), 12.5),
        ({"type": "boolean"}, False, False),
        ({"choices": ("inside",)}, Seating.INSIDE, "inside"),
        ({"type": "integer", "is_list": True}, [1, 2.0], (1, 2)),
    ],
)
def test_application_values_are_converted(details, given, value):
    assert application_value(Slot(name="x", **details), given, 0).value == value


@pytest.mark.parametrize(
    ("details", "given", "cause"),
    [
        ({"type": "integer"}, 2.5, "a whole number"),
        ({"type": "integer"}, True, "a whole number"),
        ({"type": "decimal"}, float("nan"), "a finite number"),
        ({"type": "decimal"}, "1e999999", "a finite number"),
        ({"type": "date"}, "Friday", "a date"),
        ({"type": "integer", "maximum": 8}, 9, "above the maximum, 8"),
        ({"choices": ("inside",)}, "insde", "did you mean 'inside'"),
        ({}, ["a"], "expected text"),
        ({}, None, "clear the slot"),
        ({"is_list": True}, [], "1 to 200 items"),
    ],
)
def test_wrong_application_values_are_refused(details, given, cause):
    with pytest.raises(InputError, match=f"slot 'x': .*{cause}"):
        application_value(Slot(name="x", **details), given, 0)


def test_result_is_an_instance_of_the_model():
    expected = Booking(partySize=2, day=date(2027, 3, 12), guest=Guest(phone=None), note=None)
    assert build_result(SERVICE, VALUES, []) == expected


def test_result_is_a_nested_dict_without_a_model():
    result = build_result(Service(name="Booking", slots=SLOTS), VALUES | {"guest.name": Value(value="Ann")}, [])
    assert result == {"people": 2, "day": "2027-03-12", "guest": {"name": "Ann"}}


@pytest.mark.parametrize(
    ("changes", "missing", "cause"),
    [
        ({}, ["note"], "missing note"),
        ({"day": Value(problem="cannot read 'soon'")}, [], "day: cannot read 'soon'"),
        ({"people": Value(value=3)}, [], "people: Input should be a multiple of 2"),
    ],
)
def test_incomplete_states_are_named(changes, missing, cause):
    with pytest.raises(IncompleteError, match=cause):
        build_result(SERVICE, VALUES | changes, missing)
