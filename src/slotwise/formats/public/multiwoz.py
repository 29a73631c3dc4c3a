"""The MultiWOZ benchmark (Budzianowski et al. 2018; Eric et al. 2020): every turn, and 30 slots of five domains."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from slotwise.dialogue import DONTCARE, Corpus, Dialogue, Frame, Labels, Mark, Turn
from slotwise.errors import InputError
from slotwise.formats import sgd
from slotwise.formats.public.descriptions import described_services
from slotwise.formats.public.multiwoz_files import LICENCE, Log, Release, Values
from slotwise.formats.public.multiwoz_spans import find
from slotwise.formats.public.multiwoz_spelling import normalise
from slotwise.schema import Schema, Service

_OTHER_DOMAINS = ("bus", "hospital", "police")


@cache
def benchmark_schema() -> Schema:
    return Schema(tuple(described.service for described in described_services("multiwoz_benchmark").values()))


def read(release: Release, split: str) -> Corpus:
    name, logs = f"{release.name} {split}", list(release.logs(split))
    if not logs:
        raise InputError(f"{release.path}: there are no dialogues in {name}")
    train = logs if split == "train" else release.logs("train") if release.has("train") else ()
    ontology = _ontology([release.ontology(), *(state for log in train for state in log.states)])
    return Corpus(benchmark_schema(), tuple(map(_dialogue, logs)), "multiwoz", name, LICENCE, ontology=ontology)


def read_predictions(path: Path, schema: Schema) -> list[Dialogue]:
    """They may also be written as MultiWOZ 2.2 is, with `hotel-area` for `area` and with three more domains."""

    def renamed(turn: Turn) -> Turn:
        frames = (
            replace(frame, state={slot_name(frame.service, slot) or slot: value for slot, value in frame.state.items()})
            for frame in turn.frames
            if frame.service not in _OTHER_DOMAINS
        )
        return replace(turn, frames=tuple(frames))

    wider = Schema((*schema.services, *(Service(name=name, slots=()) for name in _OTHER_DOMAINS)))
    return [replace(found, turns=tuple(map(renamed, found.turns))) for found in sgd.read_dialogues(path, wider)]


@cache
def slot_name(domain: str, label: str) -> str | None:
    """The benchmark's name for `leaveAt`, `leave at`, `people` or `hotel-bookday`. None if it is not among the 30."""
    service = benchmark_schema().by_name.get(domain)
    name = label.removeprefix(f"{domain}-").lower().replace(" ", "")
    return next((known for known in (name, f"book{name}") if service and known in service.positions), None)


def _labels(values: Values) -> dict[str, dict[str, tuple[str, ...]]]:
    labels: dict[str, dict[str, tuple[str, ...]]] = {service: {} for service in benchmark_schema().by_name}
    for (domain, label), spellings in values.items():
        slot = slot_name(domain, label)
        if slot and (kept := [value for spelling in spellings if (value := normalise(slot, spelling))]):
            labels[domain][slot] = tuple(dict.fromkeys(kept))
    return labels


def _ontology(sources: Iterable[Values]) -> Values:
    known = {(service.name, slot.name): set[str]() for service in benchmark_schema().services for slot in service.slots}
    for key, spellings in {item for source in sources for item in source.items()}:
        for service, state in _labels({key: spellings}).items():
            for slot, values in state.items():
                known[service, slot].update(values)
    return {key: tuple(sorted(values - {DONTCARE})) for key, values in known.items()}


def _dialogue(log: Log) -> Dialogue:
    schema, before = benchmark_schema(), _labels({})
    turns = [Turn("assistant" if number % 2 else "user", text) for number, text in enumerate(log.texts)]
    for number, labels in enumerate(map(_labels, log.states)):
        text, offer = log.texts[2 * number], log.texts[2 * number - 1] if number else ""
        frames, offered = [], []
        for service in schema.services:
            state = labels[service.name]
            new = {slot: values for slot, values in state.items() if before[service.name].get(slot) != values}
            frames.append(Frame(service.name, _marks(service, new, text), state))
            for mark in frames[-1].marks:
                del new[mark.slot]
            if marks := _marks(service, new, offer):
                offered.append(Frame(service.name, marks))
        turns[2 * number], before = Turn("user", text, tuple(frames)), labels
        if offered:
            turns[2 * number - 1] = Turn("assistant", offer, tuple(offered))
    return Dialogue(log.id, tuple(schema.by_name), tuple(turns))


def _marks(service: Service, new: Labels, text: str) -> tuple[Mark, ...]:
    marks: list[Mark] = []
    # Longest first, so that "cambridge" is not marked inside "cambridge belfry".
    for name, (value, *_) in sorted(new.items(), key=lambda item: -len(item[1][0])):
        slot = service.slot(name)
        if value != DONTCARE and (not slot.choices or value in slot.labels):
            marks += find(slot, value, text, marks, loosely=True)[:1]
    return tuple(sorted(marks, key=lambda mark: mark.start))
