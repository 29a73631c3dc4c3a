"""Offline dialogue state tracking from a schema."""

from slotwise.errors import IncompleteError, InputError, MissingExtraError, ModelError, SchemaError, SlotwiseError
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.tracker import Tracker
from slotwise.schema import Intent, Schema, Service, Slot
from slotwise.state import Record, Value

__all__ = [
    "Conversation",
    "IncompleteError",
    "InputError",
    "Intent",
    "MissingExtraError",
    "ModelError",
    "Record",
    "Schema",
    "SchemaError",
    "Service",
    "Slot",
    "SlotwiseError",
    "Tracker",
    "Value",
]
