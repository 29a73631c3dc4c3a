"""MultiWOZ (Budzianowski et al. 2018; Eric et al. 2020) in the layout of `data.json`, for training mixes only.

No MultiWOZ benchmark figure may be drawn from this reader: it renames slots, respells values after the text, and cuts
each dialogue off where its labels stop following what was said. For that reason it does not read the test split.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from slotwise.dialogue import DONTCARE, Corpus, Dialogue
from slotwise.formats.files import read_json, read_text
from slotwise.formats.layout import expecting, field, for_split
from slotwise.formats.public.descriptions import Described, described_services
from slotwise.formats.public.multiwoz_turns import State, grounded_turns
from slotwise.formats.public.sentences import corpus_of
from slotwise.schema import Schema

LICENCE = "MIT"

_EMPTY = ("", "none", "not mentioned")
_RESPELT = {
    **dict.fromkeys(("dont care", "don't care", "do n't care"), DONTCARE),
    **dict.fromkeys(("yes", "free"), "True"),
    "no": "False",
    "center": "centre",
}


def recognises(path: Path) -> bool:
    return (path / "data.json").is_file() and any(path.glob("*ListFile.txt"))


def read(path: Path, split: str) -> Corpus:
    wants_dev = for_split(path, split, {"train": False, "dev": True})
    dev, test = (_listed(path / f"{name}ListFile.txt") for name in ("val", "test"))
    services, file = described_services("multiwoz"), path / "data.json"
    schema = Schema(tuple(described.service for described in services.values()))
    data, dialogues = read_json(file), []
    with expecting("MultiWOZ", file):
        entries = data.items()
    for key, entry in entries:
        name = key.removesuffix(".json")
        if name in test or (name in dev) != wants_dev:
            continue
        with expecting("MultiWOZ", f"{file}, dialogue {key}"):
            log = field(entry, "log", list)
            texts = [field(message, "text", str).strip() for message in log]
            states = [_state(field(message, "metadata", dict), services) for message in log[1::2]]
        turns = grounded_turns(schema, texts, states)
        if any(frame.state for turn in turns for frame in turn.frames):
            used = dict.fromkeys(frame.service for turn in turns for frame in turn.frames)
            dialogues.append(Dialogue(key, tuple(used), turns))
    return corpus_of(path, dialogues, services, "multiwoz", f"MultiWOZ {split}, cut to its sound turns", LICENCE)


def _listed(path: Path) -> set[str]:
    return {name.removesuffix(".json") for name in read_text(path).split()}


def _state(metadata: Mapping[str, Any], services: Mapping[str, Described]) -> State:
    state = {}
    for service, described in services.items():
        parts = metadata.get(service, {})
        values = parts.get("semi", {}) | parts.get("book", {})
        for label, slot in described.slot_of_label.items():
            value = values.get(label, "").strip().lower()
            if slot == "guesthouse":
                # "A hotel" is labelled as a type only some of the time, so only the other type is kept.
                value = "yes" if value.startswith("guest") else ""
            if value not in _EMPTY:
                state[service, slot] = _RESPELT.get(value, value)
    return state
