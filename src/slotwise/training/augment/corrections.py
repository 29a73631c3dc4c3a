"""A change of mind that names no slot, said in passing while the talk is about something else."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from slotwise.dialogue import DONTCARE, Mark, Turn, plain
from slotwise.formats.public.multiwoz_spelling import NUMBERS
from slotwise.schema import Service, Slot
from slotwise.training.augment.recombine import Turns

_JOINS = (", and ", ". Oh, and ", ". Actually, ", ", but ", ". Sorry, ", ". Wait, ", ". Also ", ", oh and ", " and ")
_OPENINGS = ("", "", "Actually, ", "Hang on, ", "Sorry, ", "Oh wait, ", "Before that, ")
_PHRASES = (
    *("make it {}", "make that {}", "can you make it {}?", "better make it {}", "let's make it {} please"),
    *("change it to {}", "switch that to {}", "it should be {}", "it'll be {} now", "I meant {}", "{} instead"),
)


def with_a_correction(
    turns: Turns, service: Service, examples: Callable[[Slot], Sequence[str]], random: Random
) -> Turns:
    """The last turn with a correction added, or in its place, where only one filled slot could be meant."""
    *earlier, turn = turns
    frames = [frame for one in earlier if one.role == "user" and (frame := one.frame(service.name))]
    if not frames or [frame.service for frame in turn.frames] != [service.name]:
        return turns
    before, frame = frames[-1].state, turn.frames[0]
    sorts = {name: _sort(service.slot(name)) for name in {**before, **frame.state}}
    unchanged = [name for name, labels in before.items() if frame.state.get(name) == labels != (DONTCARE,)]
    clear = [name for name in unchanged if sorts[name] and list(sorts.values()).count(sorts[name]) == 1]
    if not clear:
        return turns
    slot = service.slot(random.choice(clear))
    words, label = _new_value(slot, examples, random)
    if not words or plain(label) in map(plain, before[slot.name]) or any(m.slot == slot.name for m in frame.marks):
        return turns
    if random.random() < 0.3:
        lead, frame = random.choice(_OPENINGS), replace(frame, marks=(), state=before, requested=())
    else:
        kept = max([len(turn.text.rstrip(".!? ")), *(mark.end for mark in frame.marks)])
        lead = turn.text[:kept] + random.choice(_JOINS)
    head, tail = (lead + random.choice(_PHRASES)).rsplit("{}", 1)
    mark = Mark(slot.name, len(head), len(head) + len(words), label if slot.choices else None)
    frame = replace(frame, marks=(*frame.marks, mark), state={**frame.state, slot.name: (label,)})
    return (*earlier, Turn("user", head + words + tail, (frame,)))


def _sort(slot: Slot) -> object:
    """Equal for slots that the same words could fill, and None for one that a bare value would not point to."""
    if slot.is_list or any(label.lower() == "true" for label in slot.labels):
        return None
    if slot.type == "integer" or (slot.choices and all(map(str.isdecimal, slot.labels))):
        return "number"
    return frozenset(slot.choices) or (slot.type if slot.type in ("date", "time") else None)


def _new_value(slot: Slot, examples: Callable[[Slot], Sequence[str]], random: Random) -> tuple[str, str]:
    """Its words and its label."""
    label = random.choice(list(slot.labels) or examples(slot) or [""])
    if not (label.isdecimal() and 1 <= int(label) < len(NUMBERS) and random.random() < 0.5):
        return label.replace("_", " "), label
    words = NUMBERS[int(label)]
    return words, label if slot.choices else words
