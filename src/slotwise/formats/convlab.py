"""ConvLab-3's unified format: `ontology.json` and `dialogues.json`, as a rule inside `data.zip`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from slotwise.dialogue import DONTCARE, Corpus, Dialogue, Frame, Labels, Mark, Role, Turn
from slotwise.errors import InputError, unknown
from slotwise.formats.archives import DataFile, find_file
from slotwise.formats.layout import expecting, field, for_split
from slotwise.formats.sgd import find_choice
from slotwise.schema import Schema, Service, Slot

_ROLES: Mapping[str, Role] = {"user": "user", "system": "assistant"}


class Unified:
    """One corpus, parsed once. ConvLab's `validation` split is called `dev`."""

    def __init__(self, ontology: DataFile, dialogues: DataFile) -> None:
        self._ontology, self._place = ontology, dialogues.place
        self.dataset = ""
        self.splits: dict[str, list[tuple[str, Any]]] = {}
        data = dialogues.json()
        if not isinstance(data, list) or not data:
            raise InputError(f"{self._place}: expected a list of dialogues")
        for number, entry in enumerate(data, 1):
            place = f"{self._place}, dialogue {number}"
            with expecting("ConvLab", place):
                self.dataset, split = field(entry, "dataset", str), field(entry, "data_split", str)
            self.splits.setdefault("dev" if split == "validation" else split, []).append((place, entry))

    def entries(self, split: str) -> list[tuple[str, Any]]:
        """Each dialogue as plain data, after its place in the file."""
        return for_split(self._place, split, self.splits)

    def read(self, split: str) -> Corpus:
        schema, dialogues = self._schema(), []
        for place, entry in self.entries(split):
            with expecting("ConvLab", place):
                dialogues.append(_dialogue(entry, schema))
        return Corpus(schema, tuple(dialogues), "convlab", f"{self.dataset} {split}")

    def _schema(self) -> Schema:
        data = self._ontology.json()
        with expecting("ConvLab", self._ontology.place):
            domains = field(data, "domains", dict)
            states = {name: slots for name, slots in field(data, "state", dict).items() if slots}
            if not states:
                raise InputError("this corpus has no dialogue states")
            return Schema(tuple(_service(name, domains[name], tracked) for name, tracked in states.items()))


def open_unified(path: Path) -> Unified | None:
    for folder in (path, path / "data"):
        if (dialogues := find_file(folder, "dialogues.json")) and (ontology := find_file(folder, "ontology.json")):
            return Unified(ontology, dialogues)
    return None


def _service(name: str, domain: Any, tracked: Mapping[str, str]) -> Service:
    slots = (
        Slot(
            name=slot,
            description=field(data, "description", str),
            choices=_choices(data),
            from_text=slot in tracked,
        )
        for slot, data in field(domain, "slots", dict).items()
    )
    return Service(name=name, description=field(domain, "description", str), slots=tuple(slots))


def _choices(slot: Any) -> tuple[str, ...]:
    values = map(str, field(slot, "possible_values", list)) if slot["is_categorical"] else ()
    return tuple(dict.fromkeys(value for value in values if value != DONTCARE))


def role_of(turn: Any) -> Role:
    if (speaker := field(turn, "speaker", str)) not in _ROLES:
        raise InputError(unknown("speaker", speaker, _ROLES))
    return _ROLES[speaker]


def _dialogue(entry: Any, schema: Schema) -> Dialogue:
    involved = [name for name in field(entry, "domains", list) if name in schema.by_name]
    states: dict[str, Labels] = defaultdict(dict)
    turns, current = [], involved[:1]
    for data in field(entry, "turns", list):
        role, text = role_of(data), field(data, "utterance", str)
        acts: dict[str, list[Any]] = defaultdict(list)
        for act in (act for group in data.get("dialogue_acts", {}).values() for act in group):
            if act["domain"] in schema.by_name:
                acts[act["domain"]].append(act)
        marks = {name: _marks(schema.service(name), found, text) for name, found in acts.items()}
        if role == "assistant":
            turns.append(Turn(role, text, tuple(Frame(name, found) for name, found in marks.items() if found)))
            continue
        changes = {name: state for name, state in _states(data, schema) if state != states[name]}
        states |= changes
        named = list({**changes, **acts})
        current = named or current
        frames = (
            Frame(
                name, marks.get(name, ()), states[name], None, _requested(schema.service(name), acts[name]), not named
            )
            for name in current
        )
        turns.append(Turn(role, text, tuple(frames)))
    services = dict.fromkeys([*involved, *(frame.service for turn in turns for frame in turn.frames)])
    return Dialogue(field(entry, "dialogue_id", str), tuple(services), tuple(turns))


def _states(turn: Any, schema: Schema) -> Iterator[tuple[str, Labels]]:
    for name, values in field(turn, "state", dict).items():
        if values:
            service = schema.service(name)
            yield name, {service.slot(slot).name: tuple(value.split("|")) for slot, value in values.items() if value}


def _requested(service: Service, acts: list[Any]) -> tuple[str, ...]:
    return tuple(act["slot"] for act in acts if act["intent"] == "request" and act["slot"] in service.positions)


def _marks(service: Service, acts: list[Any], text: str) -> tuple[Mark, ...]:
    marks: list[Mark] = []
    # Given spans come first, so that no choice is found inside one.
    for act in sorted(acts, key=lambda act: "start" not in act):
        if act["slot"] not in service.positions or act.get("value", DONTCARE) == DONTCARE:
            continue
        slot, value = service.slot(act["slot"]), field(act, "value", str)
        if value in slot.labels and (span := find_choice(value, text, marks)):
            marks.append(Mark(slot.name, *span, value))
        elif "start" in act and not slot.choices:
            if not 0 <= field(act, "start", int) <= field(act, "end", int) <= len(text):
                raise InputError(f"the span of {slot.name!r} lies outside the text")
            marks.append(Mark(slot.name, act["start"], act["end"]))
    return tuple(sorted(set(marks), key=lambda mark: (mark.start, mark.end, mark.slot)))
