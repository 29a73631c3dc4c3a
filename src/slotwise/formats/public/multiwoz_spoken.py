"""MultiWOZ for training mixes only.

No benchmark figure may be drawn from this reader: it renames slots, respells values after the text, and cuts each
dialogue off where its labels stop following what was said. For that reason it does not read the test split.
"""

from collections.abc import Mapping
from pathlib import Path

from slotwise.dialogue import Corpus, Dialogue
from slotwise.formats.layout import for_split
from slotwise.formats.public.descriptions import Described, described_services
from slotwise.formats.public.multiwoz_files import LICENCE, Release
from slotwise.formats.public.multiwoz_turns import State, grounded_turns
from slotwise.formats.public.sentences import corpus_of
from slotwise.schema import Schema

_AS_CHOICES = {"yes": "True", "free": "True", "no": "False", "center": "centre"}


def read(path: Path, split: str) -> Corpus:
    for_split(path, split, dict.fromkeys(("train", "dev")))
    services, dialogues = described_services("multiwoz_spoken"), []
    schema = Schema(tuple(described.service for described in services.values()))
    for log in Release(path).logs(split):
        turns = grounded_turns(schema, log.texts, [_state(labels, services) for labels in log.states])
        if any(frame.state for turn in turns for frame in turn.frames):
            used = dict.fromkeys(frame.service for turn in turns for frame in turn.frames)
            dialogues.append(Dialogue(log.id, tuple(used), turns))
    return corpus_of(path, dialogues, services, "multiwoz", f"MultiWOZ {split}, cut to its sound turns", LICENCE)


def _state(labels: Mapping[tuple[str, str], tuple[str, ...]], services: Mapping[str, Described]) -> State:
    state = {}
    for service, described in services.items():
        for label, slot in described.slot_of_label.items():
            (value,) = labels.get((service, label), ("",))
            if slot == "guesthouse":
                # "A hotel" is labelled as a type only some of the time, so only the other type is kept.
                value = "yes" if value.startswith("guest") else ""
            if value:
                state[service, slot] = _AS_CHOICES.get(value, value)
    return state
