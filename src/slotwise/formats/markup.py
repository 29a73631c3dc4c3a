"""Marked-up conversations: see docs/markup.md."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slotwise.dialogue import DONTCARE, Corpus, Dialogue, Frame, Labels, Mark, Role, Turn, plain
from slotwise.errors import InputError, SlotwiseError, located, unknown
from slotwise.formats.schemas.short_form import read_service, split_list
from slotwise.formats.yaml_text import Text, read_yaml
from slotwise.schema import Schema, Service, Slot

MAX_FILE_BYTES = 64 * 2**20
MAX_REPORTED_FAULTS = 40

_SPEAKER = re.compile(r"(u|user|a|assistant)\s*:\s*", re.IGNORECASE)
_SWALLOWED_SPEAKER = re.compile(r"\s+[UA]: ")
_BROKEN_MARK = re.compile(r"\]\s*\(-?([\w.]+)|\{-?([\w.]+)\s*(?:[:}]|=[^}]*$)")
_MARK = re.compile(
    r"""\\(?P<escaped>[\[\]{}\\])
    | \[(?P<text>(?:\\.|[^\[\]\\])+)\]\((?!https?:|mailto:)(?P<target>(?:[^()]|\([^()]*\))+)\)
    | [ ]?\{(?P<note>[?@][^{}]+|[^{}="\n]+=[^{}]*)\}""",
    re.VERBOSE,
)
_NOT_WORDING = re.compile(r"[\W_]+")
_ESCAPE = re.compile(r"\\([\[\]{}\\])")


def read_markup(paths: Sequence[Path], schema: Schema | None = None) -> Corpus:
    """Read files whose services are defined in them or in `schema`. The error lists every faulty conversation."""
    documents = [(path, document) for path in paths for document in read_yaml(path, max_bytes=MAX_FILE_BYTES)]
    services = dict(schema.by_name) if schema else {}
    defined_in: dict[str, Path] = {}
    for path, document in documents:
        if not isinstance(document, dict) or not ("service" in document or "services" in document):
            raise InputError(f"{path}: each document needs a 'service' or a 'services' key")
        if "slots" in document:
            with located(path):
                service = read_service(document, folder=path.parent)
            if service.name in defined_in and services[service.name] != service:
                raise InputError(
                    f"{path}: service {service.name!r} is defined differently in {defined_in[service.name]}"
                )
            services[service.name], defined_in[service.name] = service, path

    dialogues, faults = [], []
    for path, document in documents:
        with located(path):
            named = _named_services(document, services)
            scripts = _scripts(document)
        for script in scripts:
            try:
                dialogues.append(_read_conversation(path, script, named))
            except SlotwiseError as error:
                faults.append(str(error))
    if faults:
        rest = [f"... and {len(faults) - MAX_REPORTED_FAULTS} more"] if len(faults) > MAX_REPORTED_FAULTS else []
        raise InputError("\n".join(faults[:MAX_REPORTED_FAULTS] + rest))
    if not dialogues:
        raise InputError(f"{', '.join(map(str, paths))}: no conversations")
    return Corpus(Schema(tuple(services.values())), tuple(dialogues), "markup")


def _named_services(document: Mapping[str, Any], services: Mapping[str, Service]) -> dict[str, Service]:
    if "slots" not in document:
        for key in document.keys() - {"service", "services", "conversations"}:
            raise InputError(unknown("key", key, ("service", "services", "slots", "conversations")))
    names = (str(document["service"]),) if "service" in document else split_list(document["services"])
    for name in names or ("",):
        if name not in services:
            raise InputError(f"{unknown('service', name, services)} (define its slots, or give a schema)")
    return {name: services[name] for name in names}


def _scripts(document: Mapping[str, Any]) -> list[Text]:
    scripts = document.get("conversations") or []
    if not isinstance(scripts, list) or not all(isinstance(script, Text) for script in scripts):
        raise InputError("'conversations' must be a list of text blocks, each starting with '- |'")
    return scripts


def _messages(path: Path, script: Text) -> Iterator[tuple[int, Role, str]]:
    """Each message's line number, role and marked-up text."""
    messages: list[tuple[int, Role, list[str]]] = []
    for number, line in enumerate(script.split("\n"), script.line):
        if (_SWALLOWED_SPEAKER.search if script.folded else _SWALLOWED_SPEAKER.match)(line):
            raise InputError(f"{path}, line {number}: line up each 'U:' and 'A:' on a line of its own, under '- |'")
        if speaker := _SPEAKER.match(line):
            role: Role = "user" if speaker[1][0] in "uU" else "assistant"
            messages.append((number, role, [line[speaker.end() :].rstrip()]))
        elif messages and not line[:1].strip():
            messages[-1][2].append(line.strip())
        elif line.strip():
            raise InputError(f"{path}, line {number}: start a message with 'U:' or 'A:', or indent it to continue one")
    return ((number, role, "\n".join(lines).strip()) for number, role, lines in messages)


def _read_conversation(path: Path, script: Text, services: Mapping[str, Service]) -> Dialogue:
    reader = _ConversationReader(services)
    for number, role, markup in _messages(path, script):
        with located(f"{path}, line {number}"):
            reader.add(role, markup)
    if not any(turn.role == "user" for turn in reader.turns):
        raise InputError(f"{path}, line {script.line}: the conversation has no user message")
    return Dialogue(f"{path.name}:{script.line}", tuple(services), tuple(reader.turns))


@dataclass
class _Notes:
    """What one message says about one service."""

    marks: list[Mark] = field(default_factory=list)
    added: dict[str, list[str]] = field(default_factory=dict)
    removed: list[tuple[str, str]] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    requested: list[str] = field(default_factory=list)
    intent: str | None = None


class _ConversationReader:
    def __init__(self, services: Mapping[str, Service]) -> None:
        self.services = services
        self.turns: list[Turn] = []
        self.latest: dict[str, Frame] = {}
        self.current = next(iter(services))

    def add(self, role: Role, markup: str) -> None:
        self.notes: dict[str, _Notes] = {}
        self._refuse_broken_marks(_MARK.sub(" ", markup))
        text, position, notes = "", 0, []
        for match in _MARK.finditer(markup):
            text += markup[position : match.start()]
            position = match.end()
            if match["text"]:
                words = _ESCAPE.sub(r"\1", match["text"])
                self._span(match["target"], words, len(text), role)
                text += words
            elif match["escaped"]:
                text += match["escaped"]
            elif role == "user":
                notes.append(match["note"].strip())
            else:
                raise InputError(f"{{{match['note']}}} belongs in a user message")
        text += markup[position:]
        for note in notes:
            self._note(note, text)
        if role == "assistant":
            frames = tuple(Frame(name, tuple(notes.marks)) for name, notes in self.notes.items())
        else:
            frames = tuple(self._frame(name, notes) for name, notes in (self.notes or {self.current: _Notes()}).items())
        self.turns.append(Turn(role, text, frames))

    def _refuse_broken_marks(self, unmarked: str) -> None:
        for found in _BROKEN_MARK.finditer(unmarked):
            slot = (found[1] or found[2]).rpartition(".")[2]
            if any(slot in service.positions for service in self.services.values()):
                raise InputError(f"{found[0]!r} looks like a broken mark; write [text]({slot}) or {{{slot}=value}}")

    def _locate(self, target: str) -> tuple[_Notes, Slot]:
        name, _, slot_name = target.strip().partition(".")
        if name not in self.services or not slot_name:
            if len(self.services) > 1:
                raise InputError(f"write {target!r} as service.slot, with one of: {', '.join(self.services)}")
            name, slot_name = self.current, target.strip()
        return self.notes.setdefault(name, _Notes()), self.services[name].slot(slot_name)

    def _span(self, target: str, words: str, start: int, role: Role) -> None:
        target, _, named = target.partition("=")
        removes = target.startswith("-")
        notes, slot = self._locate(target.removeprefix("-"))
        if not words.strip():
            raise InputError(f"the mark for {slot.name!r} has no text")
        if named and not slot.choices and not removes:
            raise InputError(f"slot {slot.name!r} has no choices, so [{words}] takes no '={named}'")
        label = _label(slot, named.strip() or words.strip())
        start += len(words) - len(words.lstrip())
        notes.marks.append(Mark(slot.name, start, start + len(words.strip()), label if slot.choices else None, removes))
        if role == "user" and removes:
            notes.removed.append((slot.name, label))
        elif role == "user":
            notes.added.setdefault(slot.name, []).append(label)

    def _note(self, note: str, text: str) -> None:
        if note.startswith("@"):
            self._topic(note[1:].strip())
            return
        target, _, value = (part.strip() for part in note.partition("="))
        notes, slot = self._locate(target.lstrip("?-"))
        if note.startswith("?"):
            notes.requested.append(slot.name)
        elif note.startswith("-"):
            notes.removed.append((slot.name, _label(slot, value)))
        elif not value:
            notes.cleared.append(slot.name)
        elif value.lower() == DONTCARE:
            notes.added.setdefault(slot.name, []).append(DONTCARE)
        elif slot.choices or any(_says(said, value) for said in (text, *(t.text for t in self.turns))):
            notes.added.setdefault(slot.name, []).append(_label(slot, value))
        else:
            raise InputError(f"{{{note}}}: nobody has said {value!r}; spell it as an earlier message does")

    def _topic(self, target: str) -> None:
        name, _, intent = (target, "", "") if target in self.services else target.rpartition(".")
        if name not in self.services:
            raise InputError(unknown("service", name or target, self.services))
        if intent and not self.services[name].intent(intent):
            raise InputError(unknown("intent", intent, (known.name for known in self.services[name].intents)))
        self.notes.setdefault(name, _Notes()).intent = intent or None

    def _frame(self, name: str, notes: _Notes) -> Frame:
        before = self.latest.get(name, Frame(name))
        self.current = name
        self.latest[name] = Frame(
            name,
            tuple(notes.marks),
            _updated(self.services[name], before.state, notes),
            notes.intent or before.intent,
            tuple(notes.requested),
            assumed=not self.notes,
        )
        return self.latest[name]


def _says(text: str, value: str) -> bool:
    """As whole words, though a number may touch its unit."""
    text, value, start = f" {text.casefold()} ", value.casefold(), 0
    while (start := text.find(value, start + 1)) > 0:
        end = start + len(value)
        if not (text[start - 1 : start + 1].isalpha() or text[end - 1 : end + 1].isalpha()):
            return True
    return False


def _label(slot: Slot, words: str) -> str:
    if not slot.choices or words in slot.labels:
        return words
    alike = [
        label
        for label in slot.labels
        if _NOT_WORDING.sub("", label).casefold() == _NOT_WORDING.sub("", words).casefold()
    ]
    if len(alike) != 1:
        raise InputError(f"slot {slot.name!r}: {unknown('choice', words, slot.labels)}")
    return alike[0]


def _updated(service: Service, before: Labels, notes: _Notes) -> Labels:
    state = {name: labels for name, labels in before.items() if name not in notes.cleared}
    for name, item in notes.removed:
        if not service.slot(name).is_list:
            raise InputError(f"slot {name!r} is not a list; empty it with {{{name}=}}")
        if plain(item) not in map(plain, before.get(name, ())):
            raise InputError(
                f"{item!r} is not in {name!r}, which holds: {'; '.join(before.get(name, ())) or 'nothing'}"
            )
        state[name] = tuple(label for label in state.get(name, ()) if plain(label) != plain(item))
    for name, labels in notes.added.items():
        if service.slot(name).is_list and DONTCARE not in labels:
            kept = [label for label in state.get(name, ()) if label != DONTCARE]
            state[name] = tuple({plain(label): label for label in kept + labels}.values())
        else:
            state[name] = (labels[-1],)
    return {name: labels for name, labels in state.items() if labels}
