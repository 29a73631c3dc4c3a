"""Joins the data, the styles and the scripts in one file that asks for nothing else."""

import base64
import hashlib
import json
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from string import Template

from slotwise.evaluation.interval import LEVEL, RESAMPLES
from slotwise.evaluation.misses import KINDS
from slotwise.evaluation.page.dialogues import shown_dialogues
from slotwise.evaluation.runs import Run

DIALOGUES = 300
"""How many wrong dialogues a page holds unless told otherwise."""

_STYLES = ("report.css", "charts.css", "dialogues.css")
_SCRIPTS = ("parts.js", "overview.js", "breakdowns.js", "workings.js", "dialogues.js", "report.js")


def write_page(runs: Sequence[Run], path: Path, *, dialogues: int = DIALOGUES) -> None:
    """The runs must be of one corpus and one protocol."""
    data = {
        "reports": [run.report for run in runs],
        "kinds": KINDS,
        "bootstrap": {"level": LEVEL, "resamples": RESAMPLES},
        **shown_dialogues(runs, dialogues),
    }
    style, script = "\n".join(map(_asset, _STYLES)), "\n".join(map(_asset, _SCRIPTS))
    page = Template(_asset("report.html")).substitute(
        policy=f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}",
        style=style,
        script=script,
        # Without "<", nobody's words can end the element that holds them.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
    path.write_text(page, encoding="utf-8")


def _asset(name: str) -> str:
    return files("slotwise.evaluation.page").joinpath(name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
