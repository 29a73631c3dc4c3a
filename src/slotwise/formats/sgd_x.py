"""SGD-X: the dialogues of an SGD split under each rewording of its schema."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from slotwise.dialogue import Corpus, Dialogue, Frame
from slotwise.errors import InputError
from slotwise.formats.sgd import read_schema
from slotwise.schema import Schema, Service

VARIANTS = ("v1", "v2", "v3", "v4", "v5")


def read_variants(folder: Path) -> dict[str, Schema]:
    """For a split's folder, from where the makers put them."""
    root, split = folder.resolve().parent, folder.resolve().name
    files = {name: root / "sgd_x" / "data" / name / split / "schema.json" for name in VARIANTS}
    for file in files.values():
        if not file.is_file():
            raise InputError(f"{file}: no such file; SGD-X needs SGD with its sgd_x folder, which `data fetch` gives")
    return {name: read_schema(file) for name, file in files.items()}


def reworded(corpus: Corpus, variant: Schema) -> Corpus:
    """The labels take the variant's names. Services, slots and intents correspond by position."""
    services = {old.name: new for old, new in zip(corpus.schema.services, variant.services, strict=True)}

    def relabelled() -> Iterator[Dialogue]:
        for dialogue in corpus.dialogues:
            turns = tuple(
                replace(turn, frames=tuple(_frame(f, corpus.schema, services[f.service]) for f in turn.frames))
                for turn in dialogue.turns
            )
            yield Dialogue(dialogue.id, tuple(services[name].name for name in dialogue.services), turns)

    seen = corpus.seen and frozenset(new.name for old, new in services.items() if old in corpus.seen)
    return replace(corpus, schema=variant, dialogues=tuple(relabelled()), seen=seen)


def _frame(frame: Frame, schema: Schema, new: Service) -> Frame:
    old = schema.service(frame.service)

    def slot(name: str) -> str:
        return new.slots[old.positions[name]].name if name in old.positions else name

    intent = old.intent(frame.intent)
    return Frame(
        new.name,
        tuple(mark._replace(slot=slot(mark.slot)) for mark in frame.marks),
        {slot(name): spellings for name, spellings in frame.state.items()},
        new.intents[old.intents.index(intent)].name if intent else frame.intent,
        tuple(map(slot, frame.requested)),
    )
