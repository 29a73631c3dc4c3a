"""The short YAML form of a service, which marked-up conversations use too. See docs/schemas.md."""

from collections.abc import Mapping
from math import isfinite
from pathlib import Path
from typing import Any, cast, get_args

from slotwise.errors import SchemaError, located, unknown
from slotwise.formats.schemas import checks
from slotwise.formats.schemas.catalogue_file import read_catalogue
from slotwise.formats.schemas.slot_parts import NUMERIC, Bound, checked_synonyms, read_bounds
from slotwise.schema import Intent, Scalar, Service, Slot, ValueType

_SERVICE_KEYS = ("service", "description", "slots", "intents", "conversations")
_SLOT_KEYS = (
    *("description", "type", "choices", "choices_file", "synonyms", "required", "list", "minimum", "maximum"),
    *("from_text", "title", "descriptions", "examples", "kind"),
)
_INTENT_KEYS = ("description", "required", "optional", "transactional")
_TYPE_ALIASES = {
    "string": "text",
    "str": "text",
    "int": "integer",
    "number": "decimal",
    "float": "decimal",
    "money": "amount",
    "bool": "boolean",
    "date-time": "datetime",
}


def split_list(items: Any) -> tuple[str, ...]:
    parts = items.split(";") if isinstance(items, str) else items
    if not isinstance(parts, list) or any(isinstance(part, dict | list | None) for part in parts):
        raise SchemaError("expected a list of plain values, or text separated by ';'")
    return tuple(text for part in parts if (text := str(part).strip()))


def read_service(document: Mapping[str, Any], *, folder: Path = Path(), fallback_name: str = "") -> Service:
    """`folder` is where a `choices_file` is looked for."""
    name = next((checks.get_text(document, key) for key in document if key.lower() == "service"), fallback_name)
    with located(f"service {name!r}"):
        data = checks.known_keys(document, _SERVICE_KEYS)
        slots, intents = [], []
        for key, slot in checks.get_mapping(data, "slots").items():
            with located(f"slot {key!r}"):
                slots.append(_read_slot(str(key), slot, folder))
        if not slots:
            raise SchemaError("it has no slots")
        for key, intent in checks.get_mapping(data, "intents").items():
            with located(f"intent {key!r}"):
                intents.append(_read_intent(str(key), intent))
        return Service(
            name=name, description=checks.get_text(data, "description"), slots=tuple(slots), intents=tuple(intents)
        )


def _split(data: Mapping[str, Any], key: str) -> tuple[str, ...]:
    with located(key):
        return split_list("" if data.get(key) is None else data[key])


def _spelt_out(given: Any) -> Any:
    """The keys that a slot's shorthand stands for."""
    if isinstance(given, list):
        return {"choices": given}
    if isinstance(given, str) and given in (*get_args(ValueType), *_TYPE_ALIASES):
        return {"type": given}
    return {"description": given} if isinstance(given, str | None) else given


def _read_slot(name: str, given: Any, folder: Path) -> Slot:
    data = checks.known_keys(_spelt_out(given), _SLOT_KEYS)
    for one, other in (("description", "descriptions"), ("choices", "choices_file")):
        if one in data and other in data:
            raise SchemaError(f"give {one!r} or {other!r}, not both")
    descriptions = _split(data, "descriptions") or (checks.get_text(data, "description").strip(),)
    value_type = _read_type(data)
    choices, synonyms = _read_choices(data, value_type, folder)
    bounds = (Bound(key, data[key], upper=key == "maximum") for key in ("minimum", "maximum") if key in data)
    minimum, maximum = read_bounds(value_type, bounds)
    return Slot(
        name=name,
        title=checks.get_text(data, "title"),
        description=descriptions[0],
        paraphrases=descriptions[1:],
        type=value_type,
        choices=choices,
        synonyms=checked_synonyms(synonyms, choices or ((True, False) if value_type == "boolean" else ())),
        is_list=checks.get_flag(data, "list"),
        required=checks.get_flag(data, "required"),
        from_text=checks.get_flag(data, "from_text", True),
        minimum=minimum,
        maximum=maximum,
        examples=_split(data, "examples"),
        kind=checks.get_text(data, "kind"),
    )


def _read_type(data: Mapping[str, Any]) -> ValueType:
    name = checks.get_text(data, "type").strip().lower() if "type" in data else "text"
    if (name := _TYPE_ALIASES.get(name, name)) not in get_args(ValueType):
        raise SchemaError(unknown("type", name, get_args(ValueType)))
    return cast(ValueType, name)


def _read_choices(
    data: Mapping[str, Any], value_type: ValueType, folder: Path
) -> tuple[tuple[Scalar, ...], dict[str, tuple[str, ...]]]:
    given = data.get("choices")
    synonyms: dict[str, tuple[str, ...]] = {}
    if "choices_file" in data:
        synonyms = read_catalogue(folder / checks.get_text(data, "choices_file"))
    elif isinstance(given, dict):
        synonyms = {str(label): _split(given, label) for label in given}
    labels = tuple(synonyms) or _split(data, "choices")
    if "choices" in data and not labels:
        raise SchemaError("'choices' is empty")
    if isinstance(given, str) and len(labels) == 1 and "," in given:
        raise SchemaError(f"choices: separate them with ';', or write a list: [{labels[0][:60]}]")
    choices = tuple(_typed(label, value_type) for label in labels)
    if "type" not in data and isinstance(given, list) and all(_is_json_number(item) for item in given):
        choices = tuple(given)
    synonyms = {str(choice): synonyms[label] for label, choice in zip(labels, choices, strict=True) if synonyms}
    more = checks.get_mapping(data, "synonyms")
    for label in more:
        synonyms[label] = synonyms.get(label, ()) + _split(more, label)
    return choices, synonyms


def _is_json_number(item: Any) -> bool:
    return isinstance(item, int | float) and isfinite(item)


def _typed(label: str, value_type: ValueType) -> Scalar:
    if value_type == "boolean":
        return checks.get_flag({"choices": label}, "choices")
    if value_type not in NUMERIC:
        return label
    number = checks.parse_number(label)
    if number is None or (value_type == "integer" and isinstance(number, float)):
        raise SchemaError(f"the choice {label!r} is not of type {value_type!r}")
    return number


def _read_intent(name: str, given: Any) -> Intent:
    data = checks.known_keys({"description": given} if isinstance(given, str | None) else given, _INTENT_KEYS)
    return Intent(
        name=name,
        description=checks.get_text(data, "description"),
        required=_split(data, "required"),
        optional=_split(data, "optional"),
        transactional=checks.get_flag(data, "transactional"),
    )
