"""What a corpus holds, in numbers."""

from collections import Counter, defaultdict
from typing import Any

from slotwise.dialogue import DONTCARE, Corpus, Labels


def summarise(corpus: Corpus) -> dict[str, Any]:
    """As JSON data: see docs/data.md. A value counts once, in the turn that sets it."""
    values: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    dialogues: Counter[str] = Counter()
    for dialogue in corpus.dialogues:
        latest: dict[str, Labels] = defaultdict(dict)
        used = set()
        for frame in (frame for turn in dialogue.turns if turn.role == "user" for frame in turn.frames):
            for slot, labels in frame.state.items():
                before = latest[frame.service].get(slot, ())
                service = corpus.schema.service(frame.service)
                if slot in service.positions and service.slot(slot).is_list:
                    values[frame.service, slot].update(set(labels) - set(before))
                # SGD adds spellings to a value as the talk goes on.
                elif set(labels).isdisjoint(before):
                    values[frame.service, slot].update(labels[:1])
                used.add(frame.service)
            latest[frame.service] = frame.state
        dialogues.update(used)
    said = [turn.text for dialogue in corpus.dialogues for turn in dialogue.turns if turn.role == "user"]
    services = {
        service.name: {
            "dialogues": dialogues[service.name],
            "slots": {slot.name: _counts(values[service.name, slot.name]) for slot in service.slots},
        }
        for service in corpus.schema.services
    }
    return {
        "data": corpus.name,
        "format": corpus.format,
        "licence": corpus.licence,
        "dialogues": len(corpus.dialogues),
        "user_turns": len(said),
        "user_words": sum(len(text.split()) for text in said),
        "slots": sum(len(service.slots) for service in corpus.schema.services),
        "values": sum(counts.total() for counts in values.values()),
        "dontcare": sum(counts[DONTCARE] for counts in values.values()),
        "services": services,
    }


def _counts(values: Counter[str]) -> dict[str, int]:
    return {"values": values.total(), "distinct": len(values.keys() - {DONTCARE}), "dontcare": values[DONTCARE]}
