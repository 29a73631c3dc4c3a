"""Between the application's own Python values and a state's."""

from collections.abc import Mapping, Sequence
from datetime import date, time
from decimal import Decimal
from enum import Enum
from math import isfinite
from typing import Any

from pydantic import TypeAdapter, ValidationError

from slotwise.errors import IncompleteError, InputError, describe, unknown
from slotwise.runtime.settle import MAX_LIST_ITEMS, as_list
from slotwise.schema import Scalar, Service, Slot
from slotwise.state import Value
from slotwise.values import out_of_bounds

_PYTHON_TYPES = {"integer": int, "decimal": float, "amount": float, "date": date, "time": time, "text": str}


def application_value(slot: Slot, given: Any, turn: int) -> Value:
    return Value(value=given, source="application", turn=turn)


def build_result(service: Service, values: Mapping[str, Value], missing: Sequence[str]) -> Any:
    return {}
