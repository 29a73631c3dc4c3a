"""Draws scores, misses and summaries of corpora in a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from slotwise.cli.display import console, inert
from slotwise.dialogue import Dialogue
from slotwise.evaluation.misses import Miss

_GOALS = {"joint_goal_accuracy": "joint goal", "average_goal_accuracy": "average goal"}
_COLUMNS = _GOALS | {"active_intent_accuracy": "intent", "requested_slots_f1": "requested F1"}
_MULTIWOZ_COLUMNS = _GOALS | {"slot_accuracy": "slot accuracy"}


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"


def _table(first: str, *others: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(first, overflow="fold")
    for name in others:
        table.add_column(name, justify="right")
    return table


def show_report(report: Mapping[str, Any], *, by_slot: bool) -> None:
    counted = [
        f"{report[name]:,}"
        + (f" of {report[f'{name}_in_corpus']:,}" if report[name] != report[f"{name}_in_corpus"] else "")
        for name in ("dialogues", "user_turns")
    ]
    console.print(
        inert(f"{report['data']}, {report['protocol']} protocol: {counted[0]} dialogues, {counted[1]} user turns")
    )
    unit, columns = ("turns", _MULTIWOZ_COLUMNS) if report["protocol"] == "multiwoz" else ("frames", _COLUMNS)
    table = _table("services", unit, *columns.values())
    for rows in ({name: report[name] for name in ("all", "seen", "unseen") if name in report}, report["services"]):
        for name, scores in rows.items():
            table.add_row(inert(name), f"{scores['frames']:,}", *(_percent(scores.get(key)) for key in columns))
        table.add_section()
    console.print(table)
    if by_slot:
        table = _table("slot", f"{unit} filled", "accuracy")
        for service, slots in report["slots"].items():
            for slot, scores in slots.items():
                table.add_row(inert(f"{service}.{slot}"), f"{scores['frames']:,}", _percent(scores["accuracy"]))
        console.print(table)
    final = report["final_states"]
    summary = f"Final states: {_percent(final['wholly_right'])}% wholly right, slot F1 {_percent(final['slot_f1'])}"
    error = final.get("calibration_error")
    console.print(summary + ("" if error is None else f", calibration error {error:.3f}"))


def show_summaries(summaries: Sequence[Mapping[str, Any]], *, by_slot: bool) -> None:
    console.print(inert(f"Format: {summaries[0]['format']}. Licence: {summaries[0]['licence']}."))
    table = _table("data", "dialogues", "user turns", "services", "slots", "values", "dontcare")
    for summary in summaries:
        counts = {**summary, "services": len(summary["services"])}
        keys = ("dialogues", "user_turns", "services", "slots", "values", "dontcare")
        table.add_row(inert(summary["data"]), *(f"{counts[key]:,}" for key in keys))
    console.print(table)
    for summary in summaries if by_slot else ():
        table = _table("slot", "values", "distinct", "dontcare")
        table.title = inert(summary["data"])
        for name, service in summary["services"].items():
            for slot, counts in service["slots"].items():
                table.add_row(inert(f"{name}.{slot}"), *(f"{count:,}" for count in counts.values()))
        console.print(table)


def show_misses(dialogue: Dialogue, misses: Iterable[Miss]) -> None:
    """The conversation up to its last miss, with each miss under its message."""
    by_turn: dict[int, list[Miss]] = defaultdict(list)
    for miss in misses:
        by_turn[miss.turn].append(miss)
    if not by_turn:
        return
    console.print(inert(dialogue.id, "bold"), soft_wrap=True)
    for number, turn in enumerate(dialogue.turns[: max(by_turn) + 1]):
        console.print(Text.assemble((f"  {turn.role[0].upper()}: ", "dim"), inert(turn.text)), soft_wrap=True)
        for miss in by_turn[number]:
            expected, got = (", ".join(map(repr, labels)) or "nothing" for labels in (miss.expected, miss.predicted))
            console.print(
                inert(f"     ✗ {miss.service}.{miss.slot}: expected {expected}, got {got}", "red"), soft_wrap=True
            )
    console.print()
