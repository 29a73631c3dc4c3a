"""The Schema-Guided Dialogue corpus, its schema format and the SGD-X paraphrases."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from slotwise.dialogue import DONTCARE, Corpus, Dialogue, Frame, Mark, Turn
from slotwise.errors import InputError, SchemaError, unknown
from slotwise.formats.files import read_json
from slotwise.formats.layout import expecting
from slotwise.schema import Intent, Schema, Service, Slot

NO_INTENT = "NONE"
LICENCE = "CC BY-SA 4.0"

_SMALL_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def _field(data: Mapping[str, Any], key: str, kind: Any, default: Any = None) -> Any:
    value = data[key] if default is None else data.get(key) or default
    if not isinstance(value, kind):
        raise SchemaError(f"{key!r} holds {type(value).__name__} {str(value)[:40]!r}, which is the wrong kind of value")
    return value


def read_service(data: Mapping[str, Any]) -> Service:
    """One entry of a `schema.json`."""
    with expecting("SGD", f"service {data.get('service_name', '(unnamed)')!r}", SchemaError):
        raw_intents = _field(data, "intents", list, [])
        intents = tuple(_read_intent(intent) for intent in raw_intents)
        inputs = {name for intent in intents for name in intent.required + intent.optional}
        results = {name for intent in raw_intents for name in intent.get("result_slots", ())}
        slots = []
        for number, slot in enumerate(_field(data, "slots", list), 1):
            with expecting("SGD", f"slot {number}", SchemaError):
                slots.append(_read_slot(slot, intents, results - inputs))
        return Service(
            name=_field(data, "service_name", str),
            description=_field(data, "description", str, ""),
            slots=tuple(slots),
            intents=intents,
        )


def _read_intent(data: Mapping[str, Any]) -> Intent:
    return Intent(
        name=_field(data, "name", str),
        description=_field(data, "description", str, ""),
        required=tuple(_field(data, "required_slots", list, [])),
        optional=tuple(_field(data, "optional_slots", dict | list, [])),
        transactional=bool(data.get("is_transactional")),
    )


def _read_slot(data: Mapping[str, Any], intents: tuple[Intent, ...], only_results: set[str]) -> Slot:
    name = _field(data, "name", str)
    values = tuple(str(value) for value in _field(data, "possible_values", list, []))
    categorical = _field(data, "is_categorical", bool, False) if "is_categorical" in data else bool(values)
    if categorical and not values:
        raise SchemaError(f"{name!r} is categorical but has no possible_values")
    return Slot(
        name=name,
        description=_field(data, "description", str, ""),
        choices=tuple(dict.fromkeys(values)) if categorical else (),
        required=bool(intents) and all(name in intent.required for intent in intents),
        from_text=name not in only_results,
    )


def read_schema(path: Path) -> Schema:
    data = read_json(path)
    with expecting("SGD", path, SchemaError):
        return Schema(tuple(read_service(service) for service in data))


def schema_file(folder: Path) -> Path:
    """A split's own, or else the one that the splits share."""
    own, shared = folder / "schema.json", folder.resolve().parent / "schema.json"
    return shared if shared.exists() and not own.exists() else own


def read_split(folder: Path) -> Corpus:
    """A folder such as `train` or `dev`. SGD-X's paraphrases are attached if they lie where its makers put them."""
    schema = read_schema(schema_file(folder))
    root, split = folder.resolve().parent, folder.resolve().name
    variants = [read_schema(path) for path in sorted(root.glob(f"sgd_x/data/v*/{split}/schema.json"))]
    if any(_outline(variant) != _outline(schema) for variant in variants):
        raise SchemaError(f"{root / 'sgd_x'}: its {split} schemas do not line up with {schema_file(folder)}")
    if variants:
        aligned = zip(schema.services, *(variant.services for variant in variants), strict=True)
        schema = Schema(tuple(_with_paraphrases(*versions) for versions in aligned))
    train_schema = root / "train" / "schema.json"
    seen = frozenset(read_schema(train_schema).by_name) if train_schema.exists() else None
    dialogues = tuple(dialogue for path in dialogue_files(folder) for dialogue in read_dialogues(path, schema))
    name = f"SGD {split}" + (" with the SGD-X paraphrases" if variants and split == "train" else "")
    return Corpus(schema, dialogues, "sgd", name, LICENCE, seen)


def _outline(schema: Schema) -> list[tuple[int, int]]:
    return [(len(service.slots), len(service.intents)) for service in schema.services]


def dialogue_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("dialogues_*.json"))


def _with_paraphrases(service: Service, *variants: Service) -> Service:
    def merge(original: Any, *others: Any) -> Any:
        return replace(
            original,
            paraphrases=tuple(other.description for other in others),
            other_titles=tuple(other.name for other in others),
        )

    slots = tuple(map(merge, service.slots, *(variant.slots for variant in variants)))
    return replace(service, slots=slots, intents=tuple(map(merge, service.intents, *(v.intents for v in variants))))


def read_dialogues(path: Path, schema: Schema) -> list[Dialogue]:
    """A file of labelled dialogues, or of predictions."""
    data = read_json(path)
    if not isinstance(data, list):
        raise InputError(f"{path}: expected a list of dialogues")
    dialogues = []
    for number, dialogue in enumerate(data, 1):
        with expecting("SGD", f"{path}, dialogue {number}"):
            turns = tuple(_read_turn(turn, schema) for turn in dialogue["turns"])
            spoken_of = list(dict.fromkeys(frame.service for turn in turns for frame in turn.frames))
            services = _texts("services", dialogue.get("services") or spoken_of)
            dialogues.append(Dialogue(str(dialogue["dialogue_id"]), services, turns))
    return dialogues


def _read_turn(data: Mapping[str, Any], schema: Schema) -> Turn:
    if data["speaker"].upper() not in ("USER", "SYSTEM"):
        raise InputError(unknown("speaker", data["speaker"], ("USER", "SYSTEM")))
    text, is_user = data.get("utterance", ""), data["speaker"].upper() == "USER"
    frames = []
    for frame in data["frames"]:
        service = schema.service(frame["service"])
        marks = _read_marks(frame, service, text)
        if is_user:
            state = frame["state"]
            values = {name: _texts(name, spellings) for name, spellings in state["slot_values"].items() if spellings}
            intent = state.get("active_intent", NO_INTENT)
            requested = _texts("requested_slots", state.get("requested_slots", []))
            frames.append(Frame(service.name, marks, values, None if intent == NO_INTENT else intent, requested))
        else:
            frames.append(Frame(service.name, marks))
    return Turn("user" if is_user else "assistant", text, tuple(frames))


def _texts(key: str, texts: Any) -> tuple[str, ...]:
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise InputError(f"{key!r} must hold a list of strings")
    return tuple(texts)


def _read_marks(frame: Mapping[str, Any], service: Service, text: str) -> tuple[Mark, ...]:
    marks = [Mark(s["slot"], s["start"], s["exclusive_end"]) for s in frame.get("slots", ()) if "start" in s]
    # SGD has no spans for choices, but its acts say which ones a turn holds.
    for action in frame.get("actions", ()):
        if action["slot"] in service.positions and service.slot(action["slot"]).choices:
            for choice in action["values"]:
                if choice != DONTCARE and (span := find_choice(choice, text, marks)):
                    marks.append(Mark(action["slot"], *span, choice))
    return tuple(marks)


def find_choice(choice: str, text: str, taken: list[Mark]) -> tuple[int, int] | None:
    wordings = re.escape(choice)
    if choice.isdecimal() and int(choice) < len(_SMALL_NUMBERS):
        wordings += f"|{_SMALL_NUMBERS[int(choice)]}"
    for match in re.finditer(rf"(?<![\w.:])(?:{wordings})(?![.:]?\w)", text, re.IGNORECASE):
        if all(match.end() <= mark.start or mark.end <= match.start() for mark in taken):
            return match.span()
    return None


def write_dialogues(dialogues: Iterable[Dialogue], path: Path) -> None:
    """Predictions, in the layout that Google's scorer reads."""
    data = [
        {"dialogue_id": dialogue.id, "services": dialogue.services, "turns": list(map(_turn_to_json, dialogue.turns))}
        for dialogue in dialogues
    ]
    path.write_text(json.dumps(data), encoding="utf-8")


def _turn_to_json(turn: Turn) -> dict[str, Any]:
    frames = [
        {
            "service": frame.service,
            "state": {
                "active_intent": frame.intent or NO_INTENT,
                "requested_slots": frame.requested,
                "slot_values": frame.state,
            },
        }
        for frame in turn.frames
    ]
    return {"speaker": "USER" if turn.role == "user" else "SYSTEM", "utterance": turn.text, "frames": frames}
