"""Writes a tracked conversation in the marked-up format, which `markup.read_markup` reads. See docs/markup.md."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from slotwise.dialogue import DONTCARE, Message, plain
from slotwise.errors import InputError
from slotwise.schema import Service, Slot
from slotwise.state import ServiceState, Value

_SPECIAL = re.compile(r"([\[\]{}\\])")
_NAME = re.compile(r"(?![-?@\s]|https?:|mailto:|<<$)[^(){}=\"\n]*[^(){}=\"\s]")
_FITS_A_MARK = re.compile(r"(?:[^()]|\([^()]*\))*")
# A YAML block cannot hold these, or would change them.
_UNWRITABLE = re.compile("[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff]")
_LIKE_A_SPEAKER = re.compile(r"\n(?=[UA]: )")


class Moment(NamedTuple):
    """A message, and each service's state after it."""

    message: Message
    states: Mapping[str, ServiceState]


def write_markup(services: Sequence[Service], moments: Sequence[Moment]) -> str:
    """A file with the services and one conversation. Values' message numbers count in `moments`.

    System and tool messages are left out, control characters become spaces, and lines lose the space around them.
    """
    script = _Script(services, [moment.message for moment in moments])
    before: Mapping[str, ServiceState] = {}
    for number, (message, states) in enumerate(moments):
        if message.role == "user" and message.text.strip():
            script.add_turn(number, before, states)
            before = states
    if not script.turns:
        raise InputError("the conversation has no user message")
    for states in (moment.states for moment in moments):
        script.add_mentions(states)
    documents = [_service_data(service) for service in services]
    if len(services) > 1:
        documents.append({"services": [service.name for service in services]})
    head: str = yaml.safe_dump_all(documents, allow_unicode=True, sort_keys=False, width=120)
    return f"{head}conversations:\n  - |\n{''.join(script.lines())}"


def find_words(text: str, words: str) -> tuple[int, int] | None:
    """The last place where a text has these whole words, in any letter case. A number may touch its unit."""
    edges = [r"[^\W\d_]" if edge.isalpha() else r"\d" if edge.isdigit() else None for edge in (words[:1], words[-1:])]
    pattern = f"{f'(?<!{edges[0]})' if edges[0] else ''}{re.escape(words)}{f'(?!{edges[1]})' if edges[1] else ''}"
    spans = [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)]
    return spans[-1] if spans and words.strip() else None


def is_markable(slot: Slot, value: Value) -> bool:
    """Words that name none of a slot's choices have no mark."""
    return value.dontcare or not slot.choices or (value.value is not None and str(value.value) in slot.labels)


def _labelled(slot: Slot, value: Value | None) -> dict[str, Value]:
    """A value, or a list's items, by their labels."""
    labelled: dict[str, tuple[str, Value]] = {}
    for item in () if value is None else value.items or (value,):
        if is_markable(slot, item):
            label = DONTCARE if item.dontcare else str(item.value) if slot.choices else item.label
            labelled[plain(label)] = label, item
    return dict(labelled.values())


class _Script:
    def __init__(self, services: Sequence[Service], messages: Sequence[Message]) -> None:
        self.services, self.messages = services, messages
        self.marks: list[dict[tuple[int, int], str]] = [{} for _ in messages]
        self.notes: list[list[str]] = [[] for _ in messages]
        self.turns = 0

    def add_turn(self, number: int, before: Mapping[str, ServiceState], after: Mapping[str, ServiceState]) -> None:
        self.turns += 1
        notes = self.notes[number]
        for service in self.services:
            old, new = (states.get(service.name, ServiceState()) for states in (before, after))
            changed = [self._change(number, service, slot, old, new) for slot in service.slots]
            notes += [f"?{self._target(service, service.slot(name))}" for name in new.requested]
            if new.intent and new.intent != old.intent:
                notes.append(f"@{_name(service.name)}.{_name(new.intent, dots=False)}")
            elif len(self.services) > 1 and new.last_turn != old.last_turn and not any(changed):
                notes.append(f"@{_name(service.name, dots=False)}")

    def _change(self, number: int, service: Service, slot: Slot, old: ServiceState, new: ServiceState) -> bool:
        was, now = _labelled(slot, old.values.get(slot.name)), _labelled(slot, new.values.get(slot.name))
        if was.keys() == now.keys():
            return False
        target, notes = self._target(service, slot), self.notes[number]
        if not now or (slot.is_list and was and was.keys().isdisjoint(now)):
            notes.append(f"{target}=")
        elif slot.is_list:
            notes += [f"-{target}={_noted(slot, label)}" for label in was if label not in now]
        for label, value in now.items():
            if label in was or (self._mark(target, slot, label, value, number) and value.message == number):
                continue
            said = (message.text for message in self.messages[: number + 1] if message.role != "other")
            if not (slot.choices or value.dontcare or any(find_words(text, label) for text in said)):
                raise InputError(f"message {number}: the value of {slot.name!r} is not whole words of any message")
            notes.append(f"{target}={_noted(slot, label)}")
        return True

    def add_mentions(self, states: Mapping[str, ServiceState]) -> None:
        for service in self.services:
            for name, mentions in states.get(service.name, ServiceState()).mentions.items():
                slot = service.slot(name)
                for label, value in (pair for said in mentions for pair in _labelled(slot, said).items()):
                    self._mark(self._target(service, slot), slot, label, value, None)

    def _mark(self, target: str, slot: Slot, label: str, value: Value, turn: int | None) -> bool:
        """Mark the value's words if they are free, and in this turn's message or an assistant's."""
        if value.message is None or value.span is None or not _FITS_A_MARK.fullmatch(label if slot.choices else ""):
            return False
        message, marks, (start, end) = self.messages[value.message], self.marks[value.message], value.span
        words = message.text[start:end]
        if value.message != turn and message.role != "assistant":
            return False
        if words != value.text or any(start < last and first < end for first, last in marks):
            return False
        marks[start, end] = f"{target}={label}" if slot.choices and words != label else target
        return True

    def _target(self, service: Service, slot: Slot) -> str:
        if len(self.services) == 1 and not slot.name.startswith(f"{service.name}."):
            return _name(slot.name)
        return f"{_name(service.name, dots=False)}.{_name(slot.name)}"

    def lines(self) -> Iterator[str]:
        for (role, text), marks, notes in zip(self.messages, self.marks, self.notes, strict=True):
            if role == "other" or not text.strip():
                continue
            markup, position = "", 0
            for (start, end), target in sorted(marks.items()):
                markup += f"{_escaped(text[position:start])}[{_escaped(text[start:end])}]({target})"
                position = end
            markup = (markup + _escaped(text[position:])).rstrip() + "".join(f" {{{note}}}" for note in notes)
            markup = "\n".join(line.strip() for line in _UNWRITABLE.sub(" ", markup).strip().split("\n"))
            first, *others = _LIKE_A_SPEAKER.sub(" ", markup).split("\n")
            yield f"    {role[0].upper()}: {first}".rstrip() + "\n"
            yield from (f"       {line}".rstrip() + "\n" for line in others)


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\1", text)


def _name(name: str, *, dots: bool = True) -> str:
    if not _NAME.fullmatch(name) or _UNWRITABLE.search(name) or ("." in name and not dots):
        raise InputError(f"the marked-up format cannot refer to {name!r}; give it a name of plain words")
    return name


def _noted(slot: Slot, label: str) -> str:
    if "{" in label or "}" in label:
        raise InputError(f"the marked-up format cannot carry a value with braces over to {slot.name!r}")
    return label


def _service_data(service: Service) -> dict[str, Any]:
    intents = {
        intent.name: _set(
            description=intent.description,
            required=list(intent.required),
            optional=list(intent.optional),
            transactional=intent.transactional,
        )
        for intent in service.intents
    }
    slots = {slot.name: _slot_data(slot) for slot in service.slots}
    return _set(service=service.name, description=service.description, slots=slots, intents=intents)


def _slot_data(slot: Slot) -> dict[str, Any]:
    data = _set(
        title=slot.title,
        description="" if slot.paraphrases else slot.description,
        descriptions=slot.paraphrases and [slot.description, *slot.paraphrases],
        type="" if slot.type == "text" else slot.type,
        choices=[] if slot.type == "boolean" and len(slot.choices) == 2 else list(slot.labels),
        synonyms={label: list(others) for label, others in slot.synonyms.items()},
        required=slot.required,
        list=slot.is_list,
        examples=list(slot.examples),
        kind=slot.kind,
    )
    bounds = {"minimum": slot.minimum, "maximum": slot.maximum, "from_text": None if slot.from_text else False}
    return data | {key: value for key, value in bounds.items() if value is not None}


def _set(**keys: Any) -> dict[str, Any]:
    """Those that are not at their empty default."""
    return {key: value for key, value in keys.items() if value}
