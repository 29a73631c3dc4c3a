"""The dialogues that the page lets one browse, as JSON data."""

from collections.abc import Sequence
from random import Random
from typing import Any

from slotwise.dialogue import Labels
from slotwise.evaluation.compare import filled
from slotwise.evaluation.runs import Run
from slotwise.evaluation.scores import joint_goal
from slotwise.evaluation.workings import Edge, attention_at, edges_by_turn

_RIGHT_DIALOGUES = 20
"""Shown if a model explains itself, since its workings matter where it succeeds too."""


def shown_dialogues(runs: Sequence[Run], limit: int) -> dict[str, Any]:
    """A dialogue is wrong if any run has a miss in it. Past the limit, a fixed random sample is taken."""
    names = list(dict.fromkeys(name for run in runs for name in run.outcomes))
    wrong = {name for run in runs for name, outcome in run.outcomes.items() if outcome.misses}
    shuffled = Random(0).sample(names, len(names))
    chosen = set([name for name in shuffled if name in wrong][:limit])
    counts = {"wrong": len(wrong), "wrong_shown": len(chosen)}
    if any(run.report.keys() & {"attention", "relations"} for run in runs):
        chosen.update([name for name in shuffled if name not in wrong][:_RIGHT_DIALOGUES])
    return counts | {"dialogues": [_dialogue(name, runs) for name in names if name in chosen]}


def _dialogue(name: str, runs: Sequence[Run]) -> dict[str, Any]:
    turns = max((run.outcomes[name].gold.turns for run in runs if name in run.outcomes), key=len)
    return {
        "id": name,
        "messages": [{"role": turn.role, "text": turn.text} for turn in turns],
        "runs": [_turns(run, name) if name in run.outcomes else None for run in runs],
    }


def _turns(run: Run, name: str) -> dict[int, dict[str, Any]]:
    """By the index of each user turn: what the run got right there, what it newly got wrong, and how it worked."""
    outcome, details, protocol = run.outcomes[name], run.details.get(name, {}), run.report["protocol"]
    edges = edges_by_turn(outcome.gold, details, run.config) if "relations" in run.report else {}
    before: dict[str, Labels] = {}
    shown = {}
    for index, frames in outcome.turns.items():
        misses = [miss for miss in outcome.misses if miss.turn == index]
        changes, wrong = [], list[tuple[str, str]]()
        for _, predicted, scores in frames:
            service, state = predicted.service, filled(predicted.state, protocol)
            earlier, before[service] = before.get(service, {}), state
            wrong += ((service, slot) for slot, score in scores.items() if score < 1)
            changes += [
                {"service": service, "slot": slot, "predicted": state.get(slot, ())}
                for slot in {**earlier, **state}
                if state.get(slot) != earlier.get(slot) and scores.get(slot, 1) == 1
            ]
        missed = {(miss.service, miss.slot) for miss in misses}
        notable = missed | {(change["service"], change["slot"]) for change in changes}
        attention = attention_at(outcome.gold, index, details, protocol)
        shown[index] = {
            "right": joint_goal(frames) == 1,
            "changes": changes,
            "misses": [miss._asdict() for miss in misses],
            "carried": [".".join(key) for key in wrong if key not in missed],
            "attention": [found._asdict() for found in attention if (found.service, found.slot) in notable],
            "graph": _graph(edges[index]) if edges.get(index) else None,
        }
    return shown


def _graph(edges: Sequence[Edge]) -> dict[str, Any]:
    slots = sorted({key for edge in edges for key in (edge.first, edge.second)})
    return {
        "slots": [".".join(key) for key in slots],
        "edges": [[slots.index(edge.first), slots.index(edge.second), edge.gold, edge.predicted] for edge in edges],
    }
