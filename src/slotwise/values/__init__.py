"""Turns the words found for a slot into a typed value: see docs/values.md."""

from slotwise.values.bounds import out_of_bounds
from slotwise.values.outcome import Context, Resolved
from slotwise.values.resolver import prepare, resolve

__all__ = ["Context", "Resolved", "out_of_bounds", "prepare", "resolve"]
