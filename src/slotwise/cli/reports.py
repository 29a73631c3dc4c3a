"""Draws scores, misses and summaries of corpora in a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from slotwise.cli.display import console, inert
from slotwise.dialogue import Dialogue
from slotwise.evaluation.interval import LEVEL
from slotwise.evaluation.misses import Miss

Item = TypeVar("Item")

INTERVAL = f"{LEVEL:.0%} interval"
_GOALS = {"average_goal_accuracy": "average goal"}
_COLUMNS = _GOALS | {"active_intent_accuracy": "intent", "requested_slots_f1": "requested F1"}
_MULTIWOZ_COLUMNS = _GOALS | {"slot_accuracy": "slot accuracy"}


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"


def joint_cells(scores: Mapping[str, float]) -> tuple[str, str]:
    """Joint goal accuracy, and its interval."""
    low, high = scores.get("joint_goal_low"), scores.get("joint_goal_high")
    return percent(scores.get("joint_goal_accuracy")), "-" if low is None else f"{percent(low)}–{percent(high)}"


def signed_interval(difference: Mapping[str, float] | None) -> str:
    if not difference:
        return "-"
    mean, low, high = (f"{100 * difference[key]:+.1f}" for key in ("mean", "low", "high"))
    return f"{mean} ({low} to {high})"


def with_progress(results: Iterable[Item], total: int) -> Iterable[Item]:
    errors = Console(stderr=True)
    return track(results, "Tracking", total, console=errors, transient=True, disable=not errors.is_terminal)


def plain_table(first: str, *others: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    table.add_column(first, overflow="fold")
    for name in others:
        table.add_column(name, justify="right", overflow="fold")
    return table


def show_reports(reports: Sequence[Mapping[str, Any]], *, by_slot: bool) -> None:
    if len(reports) == 1:
        return _show_report(reports[0], by_slot=by_slot)
    table = plain_table("run", "joint goal", INTERVAL, "against the first")
    for report in reports:
        console.print(inert(report["run"], "bold"))
        _show_report(report, by_slot=by_slot)
        console.print()
        table.add_row(inert(report["run"]), *joint_cells(report["all"]), signed_interval(report.get("difference")))
    console.print(table)


def show_rewordings(summary: Mapping[str, Any]) -> None:
    console.print(inert(scope_line(summary["original"])))
    table = plain_table("schema", "joint goal", INTERVAL, "seen", "unseen", "against the original")
    for report in (summary["original"] | {"run": "original"}, *summary["variants"], summary["mean"]):
        groups = (joint_cells(report.get(group, {}))[0] for group in ("seen", "unseen"))
        table.add_row(report["run"], *joint_cells(report["all"]), *groups, signed_interval(report.get("difference")))
    console.print(table)


def scope_line(report: Mapping[str, Any]) -> str:
    dialogues, turns = (
        f"{report[name]:,}"
        + (f" of {report[f'{name}_in_corpus']:,}" if report[name] != report[f"{name}_in_corpus"] else "")
        for name in ("dialogues", "user_turns")
    )
    return f"{report['data']}, {report['protocol']} protocol: {dialogues} dialogues, {turns} user turns"


def _show_report(report: Mapping[str, Any], *, by_slot: bool) -> None:
    console.print(inert(scope_line(report)))
    unit, columns = ("turns", _MULTIWOZ_COLUMNS) if report["protocol"] == "multiwoz" else ("frames", _COLUMNS)
    table = plain_table(
        "services", unit, *(name.replace(" ", "\n") for name in ("joint goal", INTERVAL, *columns.values()))
    )
    for rows in ({name: report[name] for name in ("all", "seen", "unseen") if name in report}, report["services"]):
        for name, scores in rows.items():
            table.add_row(
                inert(name),
                f"{scores['frames']:,}",
                *joint_cells(scores),
                *(percent(scores.get(key)) for key in columns),
            )
        table.add_section()
    console.print(table)
    if by_slot:
        table = plain_table("slot", f"{unit} filled", "accuracy")
        for service, slots in report["slots"].items():
            for slot, scores in slots.items():
                table.add_row(inert(f"{service}.{slot}"), f"{scores['frames']:,}", percent(scores["accuracy"]))
        console.print(table)
    final = report["final_states"]
    summary = f"Final states: {percent(final['wholly_right'])}% wholly right, slot F1 {percent(final['slot_f1'])}"
    error = final.get("calibration_error")
    console.print(summary + ("" if error is None else f", calibration error {error:.3f}"))
    if relations := report.get("relations"):
        console.print(f"Relations: F1 {percent(relations['all']['f1'])}, accuracy {percent(relations['accuracy'])}")


def show_summaries(summaries: Sequence[Mapping[str, Any]], *, by_slot: bool) -> None:
    console.print(inert(f"Format: {summaries[0]['format']}. Licence: {summaries[0]['licence']}."))
    table = plain_table("data", "dialogues", "user turns", "services", "slots", "values", "dontcare")
    for summary in summaries:
        counts = {**summary, "services": len(summary["services"])}
        keys = ("dialogues", "user_turns", "services", "slots", "values", "dontcare")
        table.add_row(inert(summary["data"]), *(f"{counts[key]:,}" for key in keys))
    console.print(table)
    for summary in summaries if by_slot else ():
        table = plain_table("slot", "values", "distinct", "dontcare")
        table.title = inert(summary["data"])
        for name, service in summary["services"].items():
            for slot, counts in service["slots"].items():
                table.add_row(inert(f"{name}.{slot}"), *(f"{count:,}" for count in counts.values()))
        console.print(table)


def show_misses(dialogue: Dialogue, misses: Iterable[Miss], run: str | None = None) -> None:
    """The conversation up to its last miss, with each miss under its message."""
    by_turn: dict[int, list[Miss]] = defaultdict(list)
    for miss in misses:
        by_turn[miss.turn].append(miss)
    if not by_turn:
        return
    console.print(inert(f"{dialogue.id} ({run})" if run else dialogue.id, "bold"), soft_wrap=True)
    for number, turn in enumerate(dialogue.turns[: max(by_turn) + 1]):
        console.print(Text.assemble((f"  {turn.role[0].upper()}: ", "dim"), inert(turn.text)), soft_wrap=True)
        for miss in by_turn[number]:
            expected, got = (", ".join(map(repr, labels)) or "nothing" for labels in (miss.expected, miss.predicted))
            console.print(
                inert(f"     ✗ {miss.service}.{miss.slot}: expected {expected}, got {got}", "red"), soft_wrap=True
            )
    console.print()
