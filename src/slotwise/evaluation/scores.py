"""Scores predictions against a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import prod
from statistics import fmean
from typing import Any, NamedTuple

from slotwise.dialogue import Corpus, Dialogue, Frame
from slotwise.errors import InputError
from slotwise.evaluation.compare import filled, final_labels, frame_pairs, normalised, slot_score
from slotwise.evaluation.rollout import Protocol
from slotwise.schema import Schema, Service, Slot


def pair_up(corpus: Corpus, predictions: Iterable[Dialogue], *, subset: bool) -> list[tuple[Dialogue, Dialogue]]:
    """Gold and predicted dialogues. With `subset`, whole dialogues and dialogues' last turns may be missing."""
    gold, predicted = {dialogue.id: dialogue for dialogue in corpus.dialogues}, dict[str, Dialogue]()
    if len(gold) < len(corpus.dialogues):
        repeated = Counter(dialogue.id for dialogue in corpus.dialogues).most_common(1)[0][0]
        raise InputError(f"{corpus.name}: more than one dialogue has the id {repeated}")
    for dialogue in predictions:
        if dialogue.id not in gold or dialogue.id in predicted:
            cause = "is predicted twice" if dialogue.id in gold else f"is not in {corpus.name}"
            raise InputError(f"dialogue {dialogue.id} {cause}")
        predicted[dialogue.id] = dialogue
    if not subset and (missing := [name for name in gold if name not in predicted]):
        raise InputError(
            f"{len(missing):,} of {len(gold):,} dialogues have no prediction, the first being {missing[0]}; "
            "give --subset to score the rest"
        )
    pairs = [(gold[name], dialogue) for name, dialogue in predicted.items()]
    if subset:
        return [(Dialogue(full.id, full.services, full.turns[: len(part.turns)]), part) for full, part in pairs]
    return pairs


def score(
    corpus: Corpus, predictions: Iterable[Dialogue], protocol: Protocol, *, subset: bool = False
) -> dict[str, Any]:
    """The report, as JSON data: see docs/evaluation.md."""
    pairs = pair_up(corpus, predictions, subset=subset)
    by_service: dict[str, list[dict[str, float]]] = defaultdict(list)
    by_slot: dict[tuple[str, str], list[float]] = defaultdict(list)
    by_turn: dict[tuple[str, int], list[_Scored]] = defaultdict(list)
    per_turn = protocol == "multiwoz"
    for gold, predicted in pairs:
        for turn, wanted, given in frame_pairs(gold, predicted, strays=per_turn or corpus.format == "markup"):
            service = corpus.schema.service(wanted.service)
            scored = _Scored(wanted, given, slot_scores(service, wanted, given, protocol))
            by_turn[gold.id, turn].append(scored)
            # MultiWOZ has a frame for every domain, and the many empty ones would flatter each domain's score.
            if scored.slots or not per_turn:
                by_service[service.name].append(_joint_scores([scored]))
            for name, value in scored.slots.items():
                by_slot[service.name, name].append(value)
    if not by_turn:
        raise InputError("there are no predicted user turns to score")
    groups = {"all": list(by_service)}
    if corpus.seen is not None:
        groups["seen"] = [name for name in by_service if name in corpus.seen]
        groups["unseen"] = [name for name in by_service if name not in corpus.seen]
    means = {group: _means([frame for name in names for frame in by_service[name]]) for group, names in groups.items()}
    if per_turn:
        means = {"all": _turn_means(corpus.schema, list(by_turn.values()))}
    slot_report: dict[str, dict[str, Any]] = defaultdict(dict)
    for (name, slot), values in sorted(by_slot.items()):
        slot_report[name][slot] = {"frames": len(values), "accuracy": fmean(values)}
    return {
        "data": corpus.name,
        "protocol": protocol,
        "dialogues": len(pairs),
        "dialogues_in_corpus": len(corpus.dialogues),
        "user_turns": _user_turns(gold for gold, _ in pairs),
        "user_turns_in_corpus": _user_turns(corpus.dialogues),
        **means,
        "final_states": _final_scores(corpus.schema, pairs, "multiwoz" if per_turn else "exact"),
        "services": {name: _means(frames) for name, frames in sorted(by_service.items())},
        "slots": dict(slot_report),
    }


def _user_turns(dialogues: Iterable[Dialogue]) -> int:
    return sum(turn.role == "user" for dialogue in dialogues for turn in dialogue.turns)


def _slot(service: Service, name: str) -> Slot | None:
    return service.slot(name) if name in service.positions else None


def slot_scores(service: Service, gold: Frame, predicted: Frame, protocol: Protocol) -> dict[str, float]:
    """For every slot that either side fills. Slots empty on both sides are right, and left out."""
    wanted, given = filled(gold.state, protocol), filled(predicted.state, protocol)
    return {
        name: slot_score(_slot(service, name), wanted.get(name, ()), given.get(name, ()), protocol)
        for name in {**wanted, **given}
    }


class _Scored(NamedTuple):
    gold: Frame
    predicted: Frame
    slots: dict[str, float]


def _joint_scores(frames: Sequence[_Scored]) -> dict[str, float]:
    """Of one frame, or of a turn's frames taken as one."""
    wanted = Counter((frame.gold.service, name) for frame in frames for name in frame.gold.requested)
    given = Counter((frame.gold.service, name) for frame in frames for name in frame.predicted.requested)
    scores = {
        "joint_goal_accuracy": prod(value for frame in frames for value in frame.slots.values()),
        "active_intent_accuracy": float(all(frame.gold.intent == frame.predicted.intent for frame in frames)),
        "requested_slots_f1": _Tally((wanted & given).total(), wanted.total(), given.total()).f1,
    }
    if goals := [value for frame in frames for name, value in frame.slots.items() if name in frame.gold.state]:
        scores["average_goal_accuracy"] = fmean(goals)
    return scores


def _turn_means(schema: Schema, turns: Sequence[Sequence[_Scored]]) -> dict[str, float]:
    wrong = sum(value < 1 for frames in turns for frame in frames for value in frame.slots.values())
    slots = len(turns) * sum(len(service.slots) for service in schema.services)
    return _means(list(map(_joint_scores, turns))) | {"slot_accuracy": 1 - wrong / slots}


def _means(frames: Sequence[dict[str, float]]) -> dict[str, float]:
    names = sorted({name for frame in frames for name in frame})
    return {"frames": len(frames)} | {name: fmean(frame[name] for frame in frames if name in frame) for name in names}


@dataclass
class _Tally:
    right: int = 0
    gold: int = 0
    predicted: int = 0

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.gold + self.predicted) if self.gold or self.predicted else 1.0


def _final_scores(schema: Schema, pairs: Sequence[tuple[Dialogue, Dialogue]], protocol: Protocol) -> dict[str, float]:
    """Over all of a dialogue's services at its end, with no partial credit. Each item of a list counts as a value."""
    tally, wholly_right = _Tally(), 0
    for pair in pairs:
        gold, predicted = map(final_labels, pair)
        errors_before = tally.gold + tally.predicted - 2 * tally.right
        for service in map(schema.service, {**gold, **predicted}):
            gold_state, predicted_state = (filled(side.get(service.name, {}), protocol) for side in (gold, predicted))
            for name in {**gold_state, **predicted_state}:
                slot, wanted, given = _slot(service, name), gold_state.get(name, ()), predicted_state.get(name, ())
                if slot and slot.is_list:
                    tally.right += len(set(map(normalised, wanted)) & set(map(normalised, given)))
                else:
                    tally.right += int(slot_score(slot, wanted, given, protocol))
                    wanted, given = wanted[:1], given[:1]
                tally.gold += len(wanted)
                tally.predicted += len(given)
        wholly_right += tally.gold + tally.predicted - 2 * tally.right == errors_before
    return {
        "wholly_right": wholly_right / len(pairs),
        "slot_f1": tally.f1,
        "slot_precision": tally.right / tally.predicted if tally.predicted else 1.0,
        "slot_recall": tally.right / tally.gold if tally.gold else 1.0,
    }
