"""Scores predictions against a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import prod
from statistics import fmean
from typing import Any, NamedTuple

from slotwise.dialogue import Corpus, Dialogue, Frame
from slotwise.errors import InputError
from slotwise.evaluation.compare import filled, final_labels, frame_pairs, normalised, slot_score
from slotwise.evaluation.interval import Total, interval, total
from slotwise.evaluation.rollout import Protocol
from slotwise.schema import Schema, Service, Slot

JOINT = "joint_goal_accuracy"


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
    per_turn = protocol == "multiwoz"
    units: list[_Unit] = []
    by_service: dict[str, list[_Unit]] = defaultdict(list)
    by_slot: dict[tuple[str, str], list[float]] = defaultdict(list)
    for gold, predicted in pairs:
        for number, frames in enumerate(scored_turns(corpus, gold, predicted, protocol).values(), 1):
            if per_turn and frames:
                units.append(_Unit(gold.id, number, _joint_scores(frames, protocol)))
            for frame in frames:
                # MultiWOZ has a frame for every domain, and the many empty ones would flatter each domain's score.
                if frame.slots or not per_turn:
                    by_service[frame.gold.service].append(_Unit(gold.id, number, _joint_scores([frame], protocol)))
                for name, value in frame.slots.items():
                    by_slot[frame.gold.service, name].append(value)
    groups = {"all": units} if per_turn else _groups(by_service, corpus.seen)
    if not groups["all"]:
        raise InputError("there are no predicted user turns to score")
    means = {group: _means(members) for group, members in groups.items()}
    if per_turn:
        wrong = sum(value < 1 for values in by_slot.values() for value in values)
        slots = len(units) * sum(len(service.slots) for service in corpus.schema.services)
        means["all"]["slot_accuracy"] = 1 - wrong / slots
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
        "turns": _by_turn(groups["all"]),
    }


def _user_turns(dialogues: Iterable[Dialogue]) -> int:
    return sum(turn.role == "user" for dialogue in dialogues for turn in dialogue.turns)


def known_slot(service: Service, name: str) -> Slot | None:
    return service.slot(name) if name in service.positions else None


def slot_scores(service: Service, gold: Frame, predicted: Frame, protocol: Protocol) -> dict[str, float]:
    """For every slot that either side fills. Slots empty on both sides are right, and left out."""
    wanted, given = filled(gold.state, protocol), filled(predicted.state, protocol)
    return {
        name: slot_score(known_slot(service, name), wanted.get(name, ()), given.get(name, ()), protocol)
        for name in {**wanted, **given}
    }


class Scored(NamedTuple):
    gold: Frame
    predicted: Frame
    slots: dict[str, float]


def scored_turns(corpus: Corpus, gold: Dialogue, predicted: Dialogue, protocol: Protocol) -> dict[int, list[Scored]]:
    """The frames that count, for every user turn by its index."""
    turns: dict[int, list[Scored]] = {index: [] for index, turn in enumerate(gold.turns) if turn.role == "user"}
    strays = protocol == "multiwoz" or corpus.format == "markup"
    for index, wanted, given in frame_pairs(gold, predicted, strays=strays):
        service = corpus.schema.service(wanted.service)
        turns[index].append(Scored(wanted, given, slot_scores(service, wanted, given, protocol)))
    return turns


def joint_goal(frames: Sequence[Scored]) -> float:
    return prod(value for frame in frames for value in frame.slots.values())


def joint_goal_total(turns: Iterable[Sequence[Scored]], protocol: Protocol) -> Total:
    """What one dialogue adds to the headline figure."""
    if protocol == "multiwoz":
        return total(joint_goal(frames) for frames in turns if frames)
    return total(joint_goal([frame]) for frames in turns for frame in frames)


class _Unit(NamedTuple):
    """A frame, or a turn's frames taken as one. User turns count from 1."""

    dialogue: str
    turn: int
    scores: dict[str, float]


def _joint_scores(frames: Sequence[Scored], protocol: Protocol) -> dict[str, float]:
    scores = {JOINT: joint_goal(frames)}
    if goals := [value for frame in frames for name, value in frame.slots.items() if name in frame.gold.state]:
        scores["average_goal_accuracy"] = fmean(goals)
    if protocol == "multiwoz":  # it labels neither intents nor requests
        return scores
    wanted = Counter((frame.gold.service, name) for frame in frames for name in frame.gold.requested)
    given = Counter((frame.gold.service, name) for frame in frames for name in frame.predicted.requested)
    return scores | {
        "active_intent_accuracy": float(all(frame.gold.intent == frame.predicted.intent for frame in frames)),
        "requested_slots_f1": Tally((wanted & given).total(), wanted.total(), given.total()).f1,
    }


def _groups(by_service: Mapping[str, list[_Unit]], seen: frozenset[str] | None) -> dict[str, list[_Unit]]:
    groups = {"all": list(by_service)}
    if seen is not None:
        groups["seen"] = [name for name in by_service if name in seen]
        groups["unseen"] = [name for name in by_service if name not in seen]
    return {group: [unit for name in names for unit in by_service[name]] for group, names in groups.items()}


def _means(units: Sequence[_Unit]) -> dict[str, float]:
    names = sorted({name for unit in units for name in unit.scores})
    means = {name: fmean(unit.scores[name] for unit in units if name in unit.scores) for name in names}
    by_dialogue = defaultdict(list)
    for unit in units:
        by_dialogue[unit.dialogue].append(unit.scores[JOINT])
    if bounds := interval({name: total(scores) for name, scores in by_dialogue.items()}):
        means["joint_goal_low"], means["joint_goal_high"] = bounds
    return {"frames": len(units)} | means


def _by_turn(units: Iterable[_Unit]) -> list[dict[str, float]]:
    scores = defaultdict(list)
    for unit in units:
        scores[unit.turn].append(unit.scores[JOINT])
    return [{"turn": turn, "frames": len(scores[turn]), JOINT: fmean(scores[turn])} for turn in sorted(scores)]


@dataclass
class Tally:
    right: int = 0
    gold: int = 0
    predicted: int = 0

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.gold + self.predicted) if self.gold or self.predicted else 1.0

    @property
    def precision(self) -> float:
        return self.right / self.predicted if self.predicted else 1.0

    @property
    def recall(self) -> float:
        return self.right / self.gold if self.gold else 1.0


def _final_scores(schema: Schema, pairs: Sequence[tuple[Dialogue, Dialogue]], protocol: Protocol) -> dict[str, float]:
    """Over all of a dialogue's services at its end, with no partial credit. Each item of a list counts as a value."""
    tally, wholly_right = Tally(), 0
    for pair in pairs:
        gold, predicted = map(final_labels, pair)
        errors_before = tally.gold + tally.predicted - 2 * tally.right
        for service in map(schema.service, {**gold, **predicted}):
            gold_state, predicted_state = (filled(side.get(service.name, {}), protocol) for side in (gold, predicted))
            for name in {**gold_state, **predicted_state}:
                slot, wanted, given = known_slot(service, name), gold_state.get(name, ()), predicted_state.get(name, ())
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
        "slot_precision": tally.precision,
        "slot_recall": tally.recall,
    }
