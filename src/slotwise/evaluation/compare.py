"""Whether a predicted value is the right one, under each protocol."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from slotwise.dialogue import Corpus, Dialogue, Frame, Labels
from slotwise.errors import InputError
from slotwise.evaluation.rollout import Protocol
from slotwise.formats.public.multiwoz_spelling import normalise
from slotwise.schema import Slot

_PUNCTUATION = re.compile(r"(?!(?<=\d)\.\d)[^\w\s]|_")
_NOT_WORD = re.compile(r"\W")
_LATIN_1 = dict.fromkeys(range(128, 256))


def usual_protocol(corpus: Corpus) -> Protocol:
    """The one that published figures on this corpus use, or else `exact`."""
    # MultiWOZ cut for a training mix has frames only for each turn's own services, and is not the benchmark.
    counts = (len(turn.frames) for dialogue in corpus.dialogues for turn in dialogue.turns if turn.role == "user")
    if corpus.format == "multiwoz" and set(counts) <= {0, len(corpus.schema.services)}:
        return "multiwoz"
    return "sgd" if corpus.format == "sgd" else "exact"


def filled(labels: Labels, protocol: Protocol) -> Labels:
    """MultiWOZ's trackers and labels often write "none" in an empty slot."""
    if protocol != "multiwoz":
        return labels
    return {slot: values for slot, values in labels.items() if values and normalise(slot, values[0])}


def normalised(text: str) -> str:
    """Without case and punctuation, other than a decimal point."""
    return " ".join(_PUNCTUATION.sub("", text.casefold()).split()) or text


def spelling_of(slot: str, text: str, protocol: Protocol) -> str:
    """The form in which two values are equal if they are the same, with no partial credit."""
    return normalise(slot, text) if protocol == "multiwoz" else normalised(text)


def _token_sort_ratio(gold: str, predicted: str) -> float:
    """As fuzzywuzzy has it, which drops Latin-1 letters and rounds to whole percents."""
    prepared = (_NOT_WORD.sub(" ", text.translate(_LATIN_1)).lower() for text in (gold, predicted))
    return 1.0 if gold == predicted else round(fuzz.token_sort_ratio(*prepared)) / 100


def slot_score(slot: Slot | None, gold: Sequence[str], predicted: Sequence[str], protocol: Protocol) -> float:
    """From 0 to 1. Only a prediction's first spelling counts. `slot` is None for one that the schema lacks."""
    if not gold or not predicted or slot is None:
        return float(not gold and not predicted)
    if slot.is_list:
        return float(set(map(normalised, gold)) == set(map(normalised, predicted)))
    if protocol == "multiwoz":
        return float(normalise(slot.name, predicted[0]) in (normalise(slot.name, spelling) for spelling in gold))
    if protocol == "exact" and not (gold[0] in slot.labels and predicted[0] in slot.labels):
        return float(normalised(predicted[0]) in map(normalised, gold))
    if slot.choices:
        return float(predicted[0] == gold[0])
    return max(_token_sort_ratio(spelling, predicted[0]) for spelling in gold)


class FramePair(NamedTuple):
    turn: int
    gold: Frame
    predicted: Frame


def frame_pairs(gold: Dialogue, predicted: Dialogue, *, strays: bool) -> Iterator[FramePair]:
    """
    Each of the user's labelled frames with its prediction, which must be there.
    With `strays`, a predicted frame for any other service is paired with that service's last labelled one.
    """
    latest: dict[str, Frame] = {}
    if [turn.role for turn in gold.turns] != [turn.role for turn in predicted.turns]:
        raise InputError(
            f"dialogue {gold.id}: the prediction's {len(predicted.turns)} turns do not line up with "
            f"the corpus's {len(gold.turns)}"
        )
    for number, (gold_turn, predicted_turn) in enumerate(zip(gold.turns, predicted.turns, strict=True)):
        for frame in gold_turn.frames if gold_turn.role == "user" else ():
            if not (counterpart := predicted_turn.frame(frame.service)):
                raise InputError(f"dialogue {gold.id}, turn {number}: the prediction has no frame for {frame.service}")
            latest[frame.service] = frame
            yield FramePair(number, frame, counterpart)
        for frame in predicted_turn.frames if strays and gold_turn.role == "user" else ():
            if not gold_turn.frame(frame.service):
                yield FramePair(number, latest.get(frame.service, Frame(frame.service)), frame)


def final_labels(dialogue: Dialogue) -> dict[str, Labels]:
    return {frame.service: frame.state for turn in dialogue.turns if turn.role == "user" for frame in turn.frames}
