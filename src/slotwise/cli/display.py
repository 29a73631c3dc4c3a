"""Draws conversations in a terminal. Users' words go in as `Text`, so that they are never read as markup."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from slotwise.runtime.conversation import Changes, Conversation
from slotwise.state import Value

console = Console(highlight=False, markup=False, emoji=False)

_CONTROLS = dict.fromkeys([*range(10), *range(11, 32), *range(127, 160)], " ")


def inert(text: str, style: str = "") -> Text:
    """Text without the control characters that a terminal would obey."""
    return Text(text.translate(_CONTROLS), style)


def show_assistant(text: str) -> None:
    console.print(Text.assemble(("assistant  ", "dim"), inert(text)), end="\n\n")


def show_turn(conversation: Conversation, text: str, changes: Changes, seconds: float) -> None:
    """The user's words, with the values highlighted, beside the state."""
    words = inert(text)
    for value in (value for values in changes.values() for value in values.values() if value):
        for item in value.items or (value,):
            if item.span and item.message == conversation.record.messages - 1:
                words.stylize("bold green", *item.span)
    row = Table.grid(padding=(0, 2))
    row.add_column(style="dim", width=9)
    row.add_column(width=max(20, min(40, console.width // 3)))
    row.add_row(f"user\n{seconds * 1000:.1f} ms", words, _state_table(conversation, changes))
    console.print(row)
    console.print()


def _state_table(conversation: Conversation, changes: Changes) -> Table:
    table = Table(box=box.MINIMAL, show_header=False, show_edge=False)
    state, missing = conversation.state, conversation.missing
    for service, values in state.items():
        prefix = f"{service}." if len(state) > 1 else ""
        for slot, value in values.items():
            style = "green" if slot in changes.get(service, ()) else ""
            table.add_row(inert(prefix + slot), inert(_describe(value), style), Text(f"{value.confidence:.2f}", "dim"))
        for slot in missing.get(service, ()):
            table.add_row(inert(prefix + slot, "dim"), Text("missing", "dim"), "")
    return table


def _describe(value: Value) -> str:
    if value.items:
        return ", ".join(map(_describe, value.items))
    if value.candidates:
        return " or ".join(map(str, value.candidates)) + "?"
    if value.problem:
        return f"{value.text} ({value.problem})"
    return "(any)" if value.dontcare else str(value.value)
