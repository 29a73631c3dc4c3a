"""What there is to track: services, their slots and their intents."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from slotwise.errors import InputError, SchemaError, unknown

MAX_SERVICES = 5_000
MAX_SLOTS = 256
MAX_INTENTS = 64
MAX_CHOICES = 100_000

Scalar = str | int | float | bool
ValueType = Literal["text", "integer", "decimal", "amount", "boolean", "date", "time", "datetime"]


def _refuse_repeats(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise SchemaError(f"{what} {name!r} is defined {count} times")


def _refuse_excess(what: str, count: int, limit: int) -> None:
    if count > limit:
        raise SchemaError(f"{count:,} {what}; the limit is {limit:,}")


@dataclass(frozen=True, kw_only=True)
class Slot:
    """One thing that the user can settle."""

    name: str
    title: str = ""
    """What the model reads in place of the name, if given."""
    description: str = ""
    type: ValueType = "text"
    choices: tuple[Scalar, ...] = ()
    """The legal values, as the schema spells them. Empty for a slot that takes the user's own words."""
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Other wordings, by choice label."""
    is_list: bool = False
    required: bool = False
    required_in: tuple[str, ...] = ()
    """The keys of an optional nested object which needs this slot as soon as it holds any value."""
    keys: tuple[str, ...] = ()
    """Where the value goes in a result, if a dot in the name does not stand for nesting."""
    from_text: bool = True
    """False for a slot that only the application fills. The user may still ask about it."""
    minimum: Scalar | None = None
    """Inclusive, as is `maximum`: a number, or ISO text for a date or a time."""
    maximum: Scalar | None = None

    # Training reads these. The choice between services also reads `examples`.
    paraphrases: tuple[str, ...] = ()
    other_titles: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    kind: str = ""

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise SchemaError("a slot has an empty name")
        if self.type == "boolean" and not self.choices:
            object.__setattr__(self, "choices", (True, False))
        _refuse_excess(f"choices in slot {self.name!r}", len(self.choices), MAX_CHOICES)
        _refuse_repeats(f"slot {self.name!r}: choice", map(str, self.choices))

    @cached_property
    def labels(self) -> dict[str, Scalar]:
        """The choices by their text."""
        return {str(choice): choice for choice in self.choices}


@dataclass(frozen=True, kw_only=True)
class Intent:
    """One thing that the user can be trying to do with a service."""

    name: str
    title: str = ""
    description: str = ""
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    transactional: bool = False
    paraphrases: tuple[str, ...] = ()
    other_titles: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Service:
    """A form, tool or API whose slots are tracked together."""

    name: str
    description: str = ""
    slots: tuple[Slot, ...]
    intents: tuple[Intent, ...] = ()
    model: Any = field(default=None, compare=False, repr=False)
    """The Pydantic class that the service was read from, if any."""

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise SchemaError("a service has an empty name")
        _refuse_excess("slots", len(self.slots), MAX_SLOTS)
        _refuse_excess("intents", len(self.intents), MAX_INTENTS)
        _refuse_repeats("slot", (slot.name for slot in self.slots))
        _refuse_repeats("intent", (intent.name for intent in self.intents))
        for intent in self.intents:
            for name in intent.required + intent.optional:
                if name not in self.positions:
                    raise SchemaError(f"intent {intent.name!r}: {unknown('slot', name, self.positions)}")

    @cached_property
    def positions(self) -> dict[str, int]:
        """Each slot's index, by name."""
        return {slot.name: index for index, slot in enumerate(self.slots)}

    def slot(self, name: str) -> Slot:
        if name not in self.positions:
            raise InputError(f"service {self.name!r}: {unknown('slot', name, self.positions)}")
        return self.slots[self.positions[name]]

    def intent(self, name: str | None) -> Intent | None:
        return next((intent for intent in self.intents if intent.name == name), None)


@dataclass(frozen=True)
class Schema:
    """All the services that a tracker knows."""

    services: tuple[Service, ...]

    def __post_init__(self) -> None:
        if not self.services:
            raise SchemaError("the schema has no services")
        _refuse_excess("services", len(self.services), MAX_SERVICES)
        _refuse_repeats("service", (service.name for service in self.services))

    @cached_property
    def by_name(self) -> dict[str, Service]:
        return {service.name: service for service in self.services}

    def service(self, name: str) -> Service:
        if name not in self.by_name:
            raise InputError(unknown("service", name, self.by_name))
        return self.by_name[name]

    def with_choices(
        self, service: str | None, slot: str, values: Iterable[str] | Mapping[str, Iterable[str]]
    ) -> "Schema":
        """The schema with one slot's choices replaced. `service` may be None if there is only one."""
        if service is None and len(self.services) > 1:
            raise InputError("the schema has several services; say which with service=...")
        owner = self.services[0] if service is None else self.service(service)
        try:
            given = TypeAdapter(dict[str, str | tuple[str, ...]]).validate_python(
                dict(values) if isinstance(values, Mapping) else dict.fromkeys(values, ())
            )
        except (ValidationError, TypeError):
            given = {}
        if not given or isinstance(values, str):
            raise SchemaError(f"slot {slot!r}: a catalogue is a list of one or more texts, or a dict of their synonyms")
        choices = tuple(given)
        synonyms = {
            value: (others,) if isinstance(others, str) else others for value, others in given.items() if others
        }
        changed = replace(owner.slot(slot), choices=choices, synonyms=synonyms)
        slots = tuple(changed if other.name == slot else other for other in owner.slots)
        return Schema(tuple(replace(other, slots=slots) if other is owner else other for other in self.services))
