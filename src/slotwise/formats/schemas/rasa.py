"""Rasa domains, 1.x to 3.x: a service for each form, and one for the slots that no form has."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from slotwise.errors import SchemaError, located, unknown
from slotwise.formats.schemas import checks
from slotwise.schema import Scalar, Service, Slot, ValueType

_OWN_KEYS = ("entities", "forms", "responses", "templates", "actions", "session_config", "config", "version")
_OWN_SLOT_KEYS = ("mappings", "influence_conversation", "auto_fill", "initial_value", "min_value", "max_value")
_SLOT_TYPES = ("text", "bool", "categorical", "float", "list", "any", "unfeaturized")
_INTENT_MAPPINGS = ("from_intent", "from_trigger_intent")
_USER_MAPPINGS = ("from_entity", "from_text", "from_llm", *_INTENT_MAPPINGS)
_MAPPINGS = (*_USER_MAPPINGS, "custom", "controlled")
_BUILT_IN_SLOTS = ("requested_slot", "session_started_metadata")
_IN_CODE = {"type": "from_text"}
_CLASS_PATH = re.compile(r"\w+(?:\.\w+)+")
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_PAYLOAD_ENTITY = re.compile(r"""\{\s*"([^"]+)"\s*:\s*"([^"]+)"\s*\}""")


@dataclass
class _Form:
    name: str
    required: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """The mappings by slot; only 2.x has them here."""


def is_domain(data: Mapping[str, Any]) -> bool:
    slots = data.get("slots")
    if any(key in data for key in _OWN_KEYS) or (isinstance(slots, dict) and isinstance(data.get("intents"), list)):
        return True
    return isinstance(slots, dict) and any(
        isinstance(slot, dict)
        and (slot.keys() & _OWN_SLOT_KEYS or slot.get("type") in ("categorical", "unfeaturized", "any", "list"))
        for slot in slots.values()
    )


def read_services(data: Mapping[str, Any], name: str) -> list[Service]:
    """`name` is for the service of the slots outside forms. A form whose slots are only in code has none."""
    domain = _Domain(data)
    services = [domain.service(form) for form in domain.forms]
    taken = {slot.name for service in services for slot in service.slots}
    if rest := tuple(domain.slot(key, _Form("")) for key in domain.slots if key not in taken):
        services.append(Service(name=f"{name}_slots" if name in (s.name for s in services) else name, slots=rest))
    return services


class _Domain:
    def __init__(self, data: Mapping[str, Any]) -> None:
        checks.refuse_typos(data, (*_OWN_KEYS, "slots", "intents", "e2e_actions"))
        self.slots: dict[str, dict[str, Any]] = {}
        self.mappings: dict[str, list[dict[str, Any]]] = {}
        for name, slot in checks.get_mapping(data, "slots").items():
            with located(f"slot {name!r}"):
                checks.refuse_typos(checks.as_mapping(slot), (*_OWN_SLOT_KEYS, "type", "values"))
                self.slots[str(name)], self.mappings[name] = slot, _read_mappings(slot, "mappings")
        if not self.slots:
            raise SchemaError("the Rasa domain has no slots")
        self.forms = _read_forms(data)
        self.responses = checks.get_mapping(data, "templates") | checks.get_mapping(data, "responses")
        self.entities = set(_listed_names(data, "entities"))
        self.auto_fill = checks.get_flag(checks.get_mapping(data, "config"), "store_entities_as_slots", True)
        self.is_version_3 = str(data.get("version")).startswith("3") or any(self.mappings.values())

    def service(self, form: _Form) -> Service:
        with located(f"form {form.name!r}"):
            for name in form.required:
                if name not in self.slots:
                    raise SchemaError(unknown("slot", name, self.slots))
            optional = [name for name in self.slots if name not in form.required and self.belongs(name, form)]
            return Service(name=form.name, slots=tuple(self.slot(name, form) for name in (*form.required, *optional)))

    def belongs(self, name: str, form: _Form) -> bool:
        """Whether a form has a slot that it does not list, as when its code asks for it."""
        return f"utter_ask_{form.name}_{name}" in self.responses or any(
            isinstance(condition, dict) and condition.get("active_loop") == form.name
            for mapping in self.mappings[name]
            for condition in mapping["conditions"]
        )

    def slot(self, name: str, form: _Form) -> Slot:
        with located(f"slot {name!r}"):
            data, question = self.slots[name], self.question(name, form)
            mappings = self.user_mappings(name, form, asked=bool(question))
            value_type, choices = _read_values(data, mappings)
            if not choices and mappings == [_IN_CODE] and _is_yes_or_no(question):
                value_type = "boolean"
            text = _PLACEHOLDER.sub(r" \1 ", checks.get_text(question, "text"))
            return Slot(
                name=name,
                description=re.sub(r" (?=[?.,!])", "", " ".join(text.split())),
                type=value_type,
                choices=choices,
                synonyms=_button_titles(question, choices),
                is_list=_slot_type(data) == "list",
                required=name in form.required,
                from_text=bool(mappings) and name not in _BUILT_IN_SLOTS,
            )

    def question(self, name: str, form: _Form) -> dict[str, Any]:
        for key in (f"utter_ask_{form.name}_{name}", f"utter_ask_{name}"):
            if variations := checks.get_list(self.responses, key):
                with located(key):
                    # 1.x allows bare text.
                    return {"text": first} if isinstance(first := variations[0], str) else checks.as_mapping(first)
        return {}

    def user_mappings(self, name: str, form: _Form, *, asked: bool) -> list[dict[str, Any]]:
        """The ways in which the user's words reach the slot."""
        mappings = self.mappings[name] + form.required.get(name, [])
        if not self.is_version_3:
            # Before 3.0 an entity fills the slot of its name, and a form's mappings may be in its code.
            if name in self.entities and self.auto_fill and checks.get_flag(self.slots[name], "auto_fill", True):
                mappings.append({"type": "from_entity", "entity": name})
            if not mappings and asked and any(not other.required for other in self.forms):
                mappings.append(_IN_CODE)
        return [mapping for mapping in mappings if mapping["type"] in _USER_MAPPINGS]


def _listed_names(data: Mapping[str, Any], key: str) -> list[str]:
    """Each entry is a name, or a name with settings under it."""
    entries = checks.get_list(data, key)
    if not all(isinstance(entry, str | dict) for entry in entries):
        raise checks.wrong_kind(key, "a list of names", entries)
    return [str(name) for entry in entries for name in ([entry] if isinstance(entry, str) else entry)]


def _read_forms(data: Mapping[str, Any]) -> list[_Form]:
    if isinstance(data.get("forms"), list):
        return [_Form(name) for name in _listed_names(data, "forms")]
    forms, given = [], checks.get_mapping(data, "forms")
    for name in given:
        with located(f"form {name!r}"):
            body = checks.get_mapping(given, name)
            checks.refuse_typos(body, ("required_slots", "ignored_intents"))
            if isinstance(body.get("required_slots"), list):
                forms.append(_Form(str(name), {slot: [] for slot in checks.get_names(body, "required_slots")}))
                continue
            # Early 2.x has the slots directly under the form.
            slots = checks.get_mapping(body, "required_slots") if "required_slots" in body else body
            required = {str(slot): _read_mappings(slots, slot) for slot in slots if slot != "ignored_intents"}
            forms.append(_Form(str(name), required))
    return forms


def _read_mappings(data: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    mappings = []
    for mapping in checks.get_list(data, key):
        with located(key):
            checks.refuse_typos(checks.as_mapping(mapping), ("type", "entity", "value", "conditions"))
            if (kind := checks.get_text(mapping, "type").lower()) not in _MAPPINGS:
                raise SchemaError(unknown("mapping type", kind, _MAPPINGS))
            mappings.append(mapping | {"type": kind, "conditions": checks.get_list(mapping, "conditions")})
    return mappings


def _slot_type(data: Mapping[str, Any]) -> str:
    kind = checks.get_text(data, "type").strip().lower()
    if not kind:
        raise SchemaError("'type' is missing")
    if _CLASS_PATH.fullmatch(kind):
        # Rasa writes its own types this way when it saves a domain; other classes are the application's.
        kind = kind.rpartition(".")[2].removesuffix("slot").replace("boolean", "bool")
        return kind if kind in _SLOT_TYPES else "any"
    if kind not in _SLOT_TYPES:
        raise SchemaError(unknown("type", kind, _SLOT_TYPES))
    return kind


def _read_values(data: Mapping[str, Any], mappings: list[dict[str, Any]]) -> tuple[ValueType, tuple[Scalar, ...]]:
    """The slot's type and choices. Where its own type says little, its mappings often say more."""
    kind = _slot_type(data)
    if kind == "categorical":
        values = [value for value in checks.get_list(data, "values") if value != "__other__"]
        if not (choices := _scalars(values)):
            raise SchemaError("a categorical slot needs 'values'")
        return _type_of(choices), choices
    kinds = {mapping["type"] for mapping in mappings}
    entities = {checks.get_text(mapping, "entity") for mapping in mappings if mapping["type"] == "from_entity"}
    if kind in ("float", "any", "unfeaturized") and "amount-of-money" in entities:
        return "amount", ()
    if kind == "float" or (kind in ("any", "unfeaturized") and entities == {"number"}):
        return "decimal", ()
    if kind == "bool":
        return "boolean", ()
    choices = _scalars([mapping.get("value") for mapping in mappings if mapping["type"] in _INTENT_MAPPINGS])
    answers = {str(choice).lower() for choice in choices}
    if not entities and answers in ({"true", "false"}, {"yes", "no"}):  # A from_text beside these is only a fallback.
        return ("boolean", ()) if _type_of(choices) == "boolean" else ("text", choices)
    return (_type_of(choices), choices) if kinds.issubset(_INTENT_MAPPINGS) else ("text", ())


def _scalars(values: list[Any]) -> tuple[Scalar, ...]:
    if any(isinstance(value, dict | list) for value in values):
        raise SchemaError("a value that is a list or a mapping cannot be tracked")
    return tuple({str(value): value for value in map(checks.recovered, values) if value is not None}.values())


def _type_of(choices: tuple[Scalar, ...]) -> ValueType:
    kinds = set(map(type, choices))
    return "boolean" if kinds == {bool} else "integer" if kinds == {int} else "text"


def _is_yes_or_no(question: Mapping[str, Any]) -> bool:
    payloads = {str(checks.as_mapping(button).get("payload")) for button in checks.get_list(question, "buttons")}
    return payloads == {"/affirm", "/deny"}


def _button_titles(question: Mapping[str, Any], choices: tuple[Scalar, ...]) -> dict[str, tuple[str, ...]]:
    """A button that sends a choice is titled with another wording of it."""
    synonyms: dict[str, tuple[str, ...]] = {}
    for button in map(checks.as_mapping, checks.get_list(question, "buttons")):
        sent, title = _PAYLOAD_ENTITY.search(str(button.get("payload"))), str(button.get("title", ""))
        if sent and sent[2] in choices and title and title.casefold() != sent[2].casefold():
            synonyms[sent[2]] = (*synonyms.get(sent[2], ()), title)
    return synonyms
