"""Draws our figures beside a paper's in a terminal."""

from collections.abc import Callable, Mapping
from typing import Any

from slotwise.cli.display import console, inert
from slotwise.cli.reports import INTERVAL, joint_cells, percent, plain_table, scope_line, signed_interval

_Cell = Callable[[Any], str]
"""A column's text for one row."""


def show_experiments(results: Mapping[str, Any]) -> None:
    """One corpus's results. They take several tables, so that each fits a terminal."""
    rows = results["rows"]

    def show(columns: Mapping[str, _Cell]) -> None:
        """Leaves out the columns in which no row has a figure."""
        cells = {name: [cell(row) for row in rows] for name, cell in columns.items()}
        if kept := {name: column for name, column in cells.items() if set(column) != {"-"}}:
            table = plain_table("experiment", *kept)
            for row, *line in zip(rows, *kept.values(), strict=True):
                table.add_row(row["experiment"], *map(inert, line))
            console.print(table)

    def ours(key: str, heading: str) -> dict[str, _Cell]:
        return {
            heading: lambda row: joint_cells(row.get(key, {}))[0],
            INTERVAL.replace(" ", "\n"): lambda row: joint_cells(row.get(key, {}))[1],
        }

    def theirs(name: str) -> dict[str, _Cell]:
        return {f"paper,\n{name}": lambda row: f"{row['paper'][name]:g}" if name in row["paper"] else "-"}

    benchmarks = dict.fromkeys(name for row in rows for name in row["paper"] if "unseen" not in name)
    console.print(inert(scope_line(results), "bold"))
    show(
        ours("all", "joint\ngoal")
        | {heading: cell for name in benchmarks for heading, cell in theirs(name).items()}
        | {f"against\n{results['reference']}": lambda row: signed_interval(row.get("difference"))}
    )
    show(ours("unseen", "unseen\nservices") | theirs("SGD unseen"))
    show(
        ours("exact", "exact\nprotocol")
        | {"relation\nF1": lambda row: percent(row["relations"]["all"]["f1"] if "relations" in row else None)}
        | {"relation\naccuracy": lambda row: percent(row.get("relations", {}).get("accuracy"))}
    )
    show(
        {
            "encoder": lambda row: row["model"]["encoder"],
            "steps": lambda row: f"{row['model']['steps']:,}",
            "minutes": lambda row: f"{row['model']['minutes']:.1f}",
            "on": lambda row: row["model"]["hardware"],
        }
    )
    if domains := results.get("domains"):
        table = plain_table("domain", "frames", "joint goal", "paper")
        for name, scores in domains.items():
            table.add_row(name, f"{scores['frames']:,}", joint_cells(scores)[0], f"{scores['paper']:.1f}")
        console.print(table)
    if any(row["paper"] for row in rows):
        console.print("The paper's figures are for the whole test split, after full training.")
