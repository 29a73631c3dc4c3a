"""Holds a model's inner workings against the labels: MAST's attention and DSGFNet's relations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import comb
from statistics import fmean
from typing import Any, NamedTuple

from slotwise.dialogue import DONTCARE, Dialogue
from slotwise.evaluation.compare import spelling_of
from slotwise.evaluation.explain import Details
from slotwise.evaluation.rollout import Protocol
from slotwise.evaluation.scores import Tally
from slotwise.features.dsgfnet.relations import SlotKey, gold_relations
from slotwise.schema import Schema

Hops = Sequence[Mapping[str, float]]
"""For each hop, weights by value."""


class Attention(NamedTuple):
    service: str
    slot: str
    hops: Hops
    right: list[str]
    """Those of its values that the label allows."""
    is_labelled: bool
    """Whether the slot has a value to be found, which dontcare is not."""


class Edge(NamedTuple):
    """A pair of slots that either side relates."""

    first: SlotKey
    second: SlotKey
    gold: str | None
    predicted: str | None


def attention_at(gold: Dialogue, index: int, details: Details, protocol: Protocol) -> Iterator[Attention]:
    for service, told in details.get(index, {}).items():
        if not (frame := gold.turns[index].frame(service)):
            continue
        for slot, hops in told.get("attention", {}).items():
            labels = {spelling_of(slot, label, protocol) for label in frame.state.get(slot, ())} - {DONTCARE, ""}
            values = {value: None for hop in hops for value in hop}
            right = [value for value in values if spelling_of(slot, value, protocol) in labels]
            if values:
                yield Attention(service, slot, hops, right, bool(labels))


def attention_scores(dialogues: Iterable[tuple[Dialogue, Details]], protocol: Protocol) -> list[dict[str, float]]:
    """For each hop, over the slots that both sides fill: how often its heaviest value is right, and its weight."""
    by_hop = defaultdict(list)
    for gold, details in dialogues:
        for found in (found for index in details for found in attention_at(gold, index, details, protocol)):
            for number, hop in enumerate(found.hops if found.is_labelled else (), 1):
                heaviest = max(hop, key=hop.__getitem__)
                by_hop[number].append((heaviest in found.right, hop[heaviest]))
    return [
        {
            "hop": number,
            "values": len(tops),
            "accuracy": fmean(is_right for is_right, _ in tops),
            "top_weight": fmean(weight for _, weight in tops),
        }
        for number, tops in by_hop.items()
    ]


def has_relations(details: Details) -> bool:
    return any("relations" in told for services in details.values() for told in services.values())


def edges_by_turn(gold: Dialogue, details: Details, config: Mapping[str, Any]) -> dict[int, list[Edge]]:
    """For every user turn. Each service's reading holds the whole graph."""
    indices = (index for index, turn in enumerate(gold.turns) if turn.role == "user")
    edges = {}
    for index, labelled in zip(indices, gold_relations(gold, config), strict=True):
        wanted = _by_pair(labelled)
        given = _by_pair(edge for told in details.get(index, {}).values() for edge in told.get("relations", ()))
        edges[index] = [Edge(*pair, wanted.get(pair), given.get(pair)) for pair in sorted(wanted | given)]
    return edges


def _by_pair(edges: Iterable[Sequence[str]]) -> dict[tuple[SlotKey, SlotKey], str]:
    """Relations have no direction."""
    return {(min((a, b), (c, d)), max((a, b), (c, d))): relation for a, b, c, d, relation in edges}


def relation_scores(
    schema: Schema, dialogues: Iterable[tuple[Dialogue, Details]], config: Mapping[str, Any]
) -> dict[str, Any]:
    """F1 is over edges. Accuracy is over all pairs of a dialogue's slots, most of which are unrelated."""
    tallies, pairs, wrong = defaultdict[str, Tally](Tally), 0, 0
    for gold, details in dialogues:
        slots = sum(len(schema.service(name).slots) for name in gold.services)
        for edges in edges_by_turn(gold, details, config).values():
            pairs += comb(slots, 2)
            for _, _, wanted, given in edges:
                wrong += wanted != given
                for name in ("all", wanted) if wanted else ():
                    tallies[name].gold += 1
                    tallies[name].right += wanted == given
                for name in ("all", given) if given else ():
                    tallies[name].predicted += 1
    if not tallies:
        return {}
    rows = {
        name: {"gold": t.gold, "predicted": t.predicted, "precision": t.precision, "recall": t.recall, "f1": t.f1}
        for name, t in sorted(tallies.items())
    }
    return {"pairs": pairs, "accuracy": 1 - wrong / pairs, "all": rows.pop("all"), "kinds": rows}
