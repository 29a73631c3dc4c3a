"""Draws accuracy against time per turn from a file of figures, which --timing and --scores update. Needs matplotlib."""

import argparse
import json
import sys
from pathlib import Path

from matplotlib import pyplot, ticker

from slotwise import InputError, SlotwiseError
from slotwise.errors import unknown
from slotwise.formats.files import read_json
from slotwise.formats.layout import expecting

ROOT = Path(__file__).parent.parent

# Mid-tones on a clear ground, with a contrast of about 4 to 1 on white pages and on black ones.
GREY, BLUE, ORANGE = "#777e87", "#2f7de1", "#c4620f"
STYLE = {
    **dict.fromkeys(("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"), GREY),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "text.parse_math"), False),
    "font.size": 11,
    "svg.hashsalt": "slotwise",  # the same figures give the same file
}


def add_timing(figures, path):
    """Times from different runs cannot be compared, so these replace all earlier ones."""
    timing = read_json(path)
    with expecting("speed.py's --json", path):
        figures["timed_on"] = f"{timing['turns']:,} turns of {timing['data']}, {timing['hardware']}"
        figures["ms_per_turn"] = {name: row["median_ms"] for name, row in timing["models"].items()}
        figures["cost_models_ms"] = {name: row["median_ms"] for name, row in timing["cost_models"].items()}


def add_scores(figures, path):
    reports = read_json(path)
    with expecting("slotwise evaluate --json", path):
        for report in reports if isinstance(reports, list) else [reports]:
            is_whole = report["dialogues"] == report["dialogues_in_corpus"]
            if not (report["protocol"] == "multiwoz" and report["data"].endswith(" test") and is_whole):
                raise InputError(f"{report['run']!r} was not scored on all of MultiWOZ's test split, by its protocol")
            figures["joint_goal_accuracy"][report["run"]] = round(100 * report["all"]["joint_goal_accuracy"], 2)


def points(figures):
    """A label, a time and an accuracy for each model that has been scored."""
    times, scores = figures["ms_per_turn"], figures["joint_goal_accuracy"]
    if not times or not scores:
        raise InputError("there are no figures yet; give --timing and --scores")
    for name in sorted({*scores, *figures["labels"]} - set(times)):
        raise InputError(f"no time was taken for it: {unknown('model', name, times)}")
    return [(figures["labels"].get(name, name), times[name], accuracy) for name, accuracy in scores.items()]


def draw(figures, path):
    models, costs = points(figures), figures["cost_models_ms"]
    times = [time for _, time, _ in models] + list(costs.values())
    figure, axes = pyplot.subplots(figsize=(8, 4.6), layout="constrained")
    axes.set(xscale="log", xlim=(min(times) / 2, max(times) * 1.6), ylabel="Joint goal accuracy, MultiWOZ 2.1 test (%)")
    axes.set_xlabel(f"Median ms per turn (log scale)\n{figures['timed_on']}")
    axes.xaxis.set(major_locator=ticker.LogLocator(subs=(1, 2, 5)), minor_formatter=ticker.NullFormatter())
    axes.xaxis.set_major_formatter("{x:,g}")
    axes.margins(y=0.3)
    axes.grid(color=GREY, alpha=0.2)
    for name, time in costs.items():
        axes.axvline(time, color=ORANGE, linestyle="--", linewidth=1.2)
        place = {"xycoords": ("data", "axes fraction"), "xytext": (-3, 0), "textcoords": "offset points"}
        axes.annotate(f"Cost model: {name}", (time, 0.02), **place, rotation=90, ha="right", color=ORANGE, size=9.5)
    axes.scatter([time for _, time, _ in models], [accuracy for *_, accuracy in models], s=55, color=BLUE, zorder=3)
    _label_points(figure, axes, models)
    figure.savefig(path, transparent=True, metadata={"Date": None, "Creator": None})


def _label_points(figure, axes, models):
    """Each label goes to the side of its point where it covers least."""
    figure.draw_without_rendering()
    taken = [thing.get_window_extent() for thing in (*axes.texts, *axes.lines)]
    dots = axes.transData.transform([model[1:] for model in models])
    sides = [((0, 8), "center", "bottom"), ((0, -8), "center", "top"), ((8, 0), "left", "center")]
    sides += [((-8, 0), "right", "center")]

    def covered(label):
        box = label.get_window_extent()
        outside = 4 - axes.bbox.count_contains(box.corners())
        return 2 * (box.count_overlaps(taken) + outside) + box.padded(20).count_contains(dots)

    for name, time, accuracy in models:
        text, style = f"{name}\n{accuracy:.1f}%, {time:,.0f} ms", {"textcoords": "offset points", "color": BLUE}
        options = [axes.annotate(text, (time, accuracy), shift, ha=ha, va=va, **style) for shift, ha, va in sides]
        best, *others = sorted(options, key=covered)
        taken.append(best.get_window_extent())
        for other in others:
            other.remove()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timing", type=Path, help="what speed.py wrote with --json")
    parser.add_argument("--scores", type=Path, nargs="+", default=[], help="what `slotwise evaluate --json` printed")
    parser.add_argument("--label", nargs=2, action="append", default=[], metavar=("MODEL", "TEXT"))
    parser.add_argument("--figures", type=Path, default=ROOT / "benchmarks" / "accuracy-time.json")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "accuracy-time.svg")
    options = parser.parse_args()
    figures = {"timed_on": "", "ms_per_turn": {}, "cost_models_ms": {}, "joint_goal_accuracy": {}, "labels": {}}
    try:
        figures |= read_json(options.figures) if options.figures.exists() else {}
        figures["labels"] |= dict(options.label)
        if options.timing:
            add_timing(figures, options.timing)
        for path in options.scores:
            add_scores(figures, path)
        with pyplot.rc_context(STYLE):
            draw(figures, options.out)
    except SlotwiseError as error:
        sys.exit(str(error))
    options.figures.write_text(json.dumps(figures, indent=1) + "\n")
    for name in figures["ms_per_turn"].keys() - figures["joint_goal_accuracy"].keys():
        print(f"{name} has no score, so it is not drawn", file=sys.stderr)


if __name__ == "__main__":
    main()
