"""New user turns from the parts of old ones, which is how a few dozen conversations go a long way."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from slotwise.dialogue import Corpus, Frame, Turn
from slotwise.training.augment.noise import edited

Turns = tuple[Turn, ...]

_TRIES = 8


class Recombiner:
    """Changes only the last turn of a talk, so no later label can be left behind."""

    def __init__(self, corpus: Corpus) -> None:
        self.schema = corpus.schema
        self.wordings: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
        self.openings: dict[str, list[Turn]] = defaultdict(list)
        for dialogue in corpus.dialogues:
            for turn in (turn for turn in dialogue.turns if turn.role == "user"):
                for frame in turn.frames:
                    for mark in (mark for mark in frame.marks if mark.choice):
                        self.wordings[frame.service, mark.slot].append(
                            (turn.text[mark.start : mark.end], mark.choice or "")
                        )
            if dialogue.turns[0].role == "user" and len(dialogue.turns[0].frames) == 1:
                self.openings[dialogue.turns[0].frames[0].service].append(dialogue.turns[0])

    def with_other_choices(self, turns: Turns, rate: float, random: Random) -> Turns:
        """Any user's wording of any of a slot's choices, in place of the marked one."""
        turn = turns[-1]
        if len(turn.frames) != 1:
            return turns
        frame, edits = turn.frames[0], []
        marks, state, service = list(frame.marks), dict(frame.state), self.schema.service(frame.service)
        for number, mark in enumerate(frame.marks):
            alone = sum(other.slot == mark.slot for other in frame.marks) == 1 and not service.slot(mark.slot).is_list
            if mark.choice and alone and state.get(mark.slot) == (mark.choice,) and random.random() < rate:
                wording, choice = random.choice(self.wordings[frame.service, mark.slot])
                edits.append((mark.start, mark.end, wording))
                marks[number], state[mark.slot] = mark._replace(choice=choice), (choice,)
        return (*turns[:-1], edited(replace(turn, frames=(replace(frame, marks=tuple(marks), state=state),)), edits))

    def with_an_opening_added(self, turns: Turns, random: Random) -> Turns:
        """Another talk's first message, which needs no context, added to the last if it fills only untouched slots."""
        turn = turns[-1]
        if len(turn.frames) != 1 or not self.openings[turn.frames[0].service]:
            return turns
        frame = turn.frames[0]
        touched = {slot for earlier in turns for other in earlier.frames for slot in _slots(other)}
        drawn = random.choices(self.openings[frame.service], k=_TRIES)
        if not (opening := next((other for other in drawn if not touched & _slots(other.frames[0])), None)):
            return turns
        first, second = random.sample([turn, opening], 2) if len(turns) == 1 else (turn, opening)
        second = edited(second, [(0, 0, f"{first.text} ")])
        marks, state = first.frames[0].marks + second.frames[0].marks, {**frame.state, **opening.frames[0].state}
        return (*turns[:-1], Turn("user", second.text, (replace(frame, marks=marks, state=state),)))


def _slots(frame: Frame) -> set[str]:
    return {*frame.state, *(mark.slot for mark in frame.marks)}
