"""The model card: what a model was trained on, under which licences, and how it scored."""

from collections.abc import Mapping
from typing import Any

from slotwise.runtime.folder import Manifest


def score_line(scores: Mapping[str, Any]) -> str:
    return (
        f"{scores['data']} ({scores['dialogues']:,} of {scores['dialogues_in_corpus']:,} dialogues), "
        f"`{scores['protocol']}` protocol: joint goal accuracy {100 * scores['joint_goal_accuracy']:.1f}; final states "
        f"{100 * scores['wholly_right']:.1f}% wholly right, slot F1 {100 * scores['slot_f1']:.1f}"
    )


def model_card(manifest: Manifest) -> str:
    stages = manifest.training["stages"]
    first = stages[0]["recipe"]
    pretrained = (first.get("gru") or {}).get("glove") or first["encoder"]
    lines = [
        f"# A slotwise `{manifest.architecture}` model",
        "",
        "English dialogue state tracking with int8 weights. Training started from",
        f"`{pretrained}`,",
        "whose licence applies to these weights too. `model.json` has the full recipe.",
    ]
    for number, stage in enumerate(stages, 1):
        lines += [
            "",
            "## Training" + (f", stage {number}" if len(stages) > 1 else ""),
            "",
            f"{stage['steps']:,} steps in {stage['minutes']:g} minutes on {stage['hardware']}.",
            "",
            "| Data | Services | Dialogues | Licence |",
            "|---|---|---|---|",
            *(f"| {c['name']} | {c['services']:,} | {c['dialogues']:,} | {c['licence']} |" for c in stage["data"]),
        ]
    lines += ["", "## Scores", ""]
    if scores := manifest.training["scores"]:
        lines += ["These weights, from text alone, on their own earlier states:", ""]
    return "\n".join([*lines, *([f"- {score_line(row)}" for row in scores] or ["No development data was given."]), ""])
