"""MultiWOZ for training mixes only.

No benchmark figure may be drawn from this reader: it renames slots, respells values after the text, and cuts each
dialogue off where its labels stop following what was said. For that reason it does not read the test split.
"""

from collections.abc import Mapping

from slotwise.dialogue import Corpus, Dialogue
from slotwise.formats.layout import for_split
from slotwise.formats.public.descriptions import Described, described_services
from slotwise.formats.public.multiwoz import slot_name
from slotwise.formats.public.multiwoz_files import LICENCE, Release, Values
from slotwise.formats.public.multiwoz_turns import State, grounded_turns
from slotwise.formats.public.sentences import corpus_of
from slotwise.schema import Schema

_AS_CHOICES = {"yes": "True", "free": "True", "no": "False", "center": "centre"}


def read(release: Release, split: str) -> Corpus:
    for_split(release.path, split, dict.fromkeys(("train", "dev")))
    services, dialogues = described_services("multiwoz_spoken"), []
    schema = Schema(tuple(described.service for described in services.values()))
    for log in release.logs(split):
        turns = grounded_turns(schema, log.texts, [_state(labels, services) for labels in log.states])
        if any(frame.state for turn in turns for frame in turn.frames):
            used = dict.fromkeys(frame.service for turn in turns for frame in turn.frames)
            dialogues.append(Dialogue(log.id, tuple(used), turns))
    name = f"{release.name} {split}, cut to its sound turns"
    return corpus_of(release.path, dialogues, services, "multiwoz", name, LICENCE)


def _state(labels: Values, services: Mapping[str, Described]) -> State:
    values = {(domain, slot_name(domain, label)): spellings[0] for (domain, label), spellings in labels.items()}
    state = {}
    for service, described in services.items():
        for label, slot in described.slot_of_label.items():
            value = values.get((service, slot_name(service, label)), "")
            if slot == "guesthouse":
                # "A hotel" is labelled as a type only some of the time, so only the other type is kept.
                value = "yes" if value.startswith("guest") else ""
            if value:
                state[service, slot] = _AS_CHOICES.get(value, value)
    return state
