"""Varies a lesson, so that the network learns to carry any value forward and to mend a state that lacks one."""

from collections.abc import Sequence
from random import Random

from slotwise.dialogue import DONTCARE
from slotwise.training.mast.lessons import Lesson, Lessons
from slotwise.training.mast.recipes import Augmentation


def varied(lesson: Lesson, lessons: Lessons, rates: Augmentation, random: Random) -> Lesson:
    """The lesson itself is left as it is."""
    ontology, pieces = lessons.ontology, lessons.writer.pieces
    before, after, exchange, marked = dict(lesson.before), dict(lesson.after), lesson.exchange, dict(lesson.marked)
    fresh = [value for slot, value in after.items() if before.get(slot) != value]
    for slot, value in lesson.after.items():
        held, is_free = before.get(slot) == value, not lessons.slots[slot].choices
        # A value that another slot takes in this turn must stay where that slot can find it.
        if value == DONTCARE or fresh.count(value) > (not held):
            continue
        if held and is_free and random.random() < rates.forget_values:
            if len(found := _places(pieces(value), exchange)) == 1:
                del before[slot]
                marked[slot] = found[0], found[0] + len(pieces(value))
        elif random.random() < (rates.swap_held if held else rates.swap_said * (is_free and slot in marked)):
            other = ontology.wordings[random.choice(ontology.ranges[slot])]
            start, end = (0, 0) if held else marked[slot]
            if any(not start <= place < end for place in _places(pieces(value), exchange)) or not pieces(other):
                continue
            if held:
                before[slot] = after[slot] = other
            elif other != before.get(slot) and sum(a < end and b > start for a, b in marked.values()) == 1:
                after[slot], growth = other, len(pieces(other)) - (end - start)
                exchange = [*exchange[:start], *pieces(other), *exchange[end:]]
                marked = {key: (a + growth * (a >= end), b + growth * (b >= end)) for key, (a, b) in marked.items()}
    if rates.mask_words:
        exchange, values = list(exchange), {place for a, b in marked.values() for place in range(a, b)}
        for place in range(len(exchange)):
            if random.random() < rates.mask_words and place not in values:
                exchange[place] = lessons.writer.vocabulary.mask
    return Lesson(before, after, exchange, marked)


def _places(part: Sequence[int], whole: Sequence[int]) -> list[int]:
    if not part or part[0] not in whole:
        return []
    return [place for place, piece in enumerate(whole) if piece == part[0] and whole[place : place + len(part)] == part]
