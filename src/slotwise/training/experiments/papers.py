"""Each paper's experiments, and the joint goal accuracies that it reports for them, in percent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Group = Literal["main", "ablations", "rows", "sweeps"]
"""`main` runs get the whole budget. All the others get the same number of steps as each other."""

SGD, SGD_UNSEEN = "SGD", "SGD unseen"
WOZ_20, WOZ_21, WOZ_22 = "MultiWOZ 2.0", "MultiWOZ 2.1", "MultiWOZ 2.2"

BENCHMARKS = {"MultiWOZ 2.2": (WOZ_22,), "MultiWOZ": (WOZ_21, WOZ_20), "SGD": (SGD, SGD_UNSEEN)}
"""By how a corpus's name starts. MultiWOZ's other releases share a layout, so both figures are shown."""


@dataclass(frozen=True)
class Experiment:
    name: str
    group: Group
    changes: Mapping[str, object]
    """To the base recipe."""
    figures: Mapping[str, float] = field(default_factory=dict)
    """By benchmark. Empty where the paper only plots them."""


@dataclass(frozen=True)
class Paper:
    name: str
    title: str
    recipe: str
    """The base recipe, unless the user names another."""
    experiments: tuple[Experiment, ...]
    """The first is the main run. The first of the ablations is what the other short runs are compared with."""
    domains: Mapping[str, float] = field(default_factory=dict)
    """The main run's figures for the domains of SGD."""


def _hops(group: Group, hops: int, *, gated: bool = True) -> Experiment:
    return Experiment(f"hops-{hops}" + ("" if gated else "-ungated"), group, {"hops": hops, "gated": gated})


MAST = Paper(
    "mast",
    "Memory Attention Neural Network for Multi-Domain Dialogue State Tracking",
    "mast-small",
    (
        # Table 1
        Experiment("bert", "main", {"gru": "null"}, {WOZ_21: 52.70, WOZ_20: 50.15}),
        Experiment("gru", "main", {"gru": {}, "encoder_rate": 1e-3}, {WOZ_21: 51.79, WOZ_20: 49.85}),
        # Figure 4
        *(_hops("ablations", hops) for hops in (2, 1, 4)),
        _hops("ablations", 2, gated=False),
        _hops("sweeps", 3),
        *(_hops("sweeps", hops, gated=False) for hops in (1, 3, 4)),
    ),
)

_WHOLE = {
    "membership": True,
    "relations": ["co-reference", "co-update", "co-occurrence"],
    "fully_connected": False,
    "aggregation": True,
}


def _design(name: str, group: Group, figures: tuple[float, ...] = (), **design: object) -> Experiment:
    columns = (SGD_UNSEEN, SGD, WOZ_22, WOZ_21) if figures else ()
    return Experiment(name, group, {"design": _WHOLE | design}, dict(zip(columns, figures, strict=True)))


DSGFNET = Paper(
    "dsgfnet",
    "Dynamic Schema Graph Fusion Network for Multi-Domain Dialogue State Tracking",
    "dsgfnet-small",
    (
        # Tables 2 to 4
        _design("dsgfnet", "main", (24.4, 32.1, 55.8, 56.7)),
        # Table 5
        _design("whole", "ablations", (24.4, 32.1, 55.8, 56.7)),
        _design("no-membership", "ablations", (21.9, 29.8, 53.4, 54.1), membership=False),
        _design("no-dynamic", "ablations", (20.6, 28.6, 52.2, 53.2), relations=[]),
        _design("no-aggregation", "ablations", (23.8, 31.5, 55.2, 55.9), aggregation=False),
        # Table 7
        _design("co-reference", "rows", (21.5, 29.8, 53.9, 54.7), relations=["co-reference"]),
        _design("co-occurrence", "rows", (23.8, 31.7, 55.3, 55.9), relations=["co-occurrence"]),
        _design("co-update", "rows", (22.3, 30.1, 53.5, 54.5), relations=["co-update"]),
        _design("fully-connected", "rows", (21.3, 29.9, 54.2, 54.9), fully_connected=True),
        # Figures 4 to 7
        *(_design(f"graph-layers-{count}", "sweeps", graph_layers=count) for count in range(5)),
        *(_design(f"fusion-turns-{count}", "sweeps", fusion_turns=count) for count in range(1, 5)),
        _design("fusion-turns-all", "sweeps", fusion_turns=None),
        *(_design(f"mlp-layers-{count}", "sweeps", relation_layers=count) for count in (2, 4, 6, 8, 10)),
        *(
            Experiment(f"balance-{share}", "sweeps", {"design": _WHOLE, "balance": share})
            for share in (0.1, 0.3, 0.5, 0.7, 0.9)
        ),
    ),
    # Table 9
    domains={
        "Alarm": 53.27,
        "Buses": 12.72,
        "Events": 32.02,
        "Flights": 16.64,
        "Homes": 22.46,
        "Hotels": 33.13,
        "Media": 20.83,
        "Messaging": 5.48,
        "Movies": 42.13,
        "Music": 11.87,
        "Payment": 7.31,
        "RentalCars": 5.11,
        "Restaurants": 17.01,
        "RideSharing": 56.42,
        "Services": 45.39,
        "Trains": 16.39,
        "Travel": 48.30,
        "Weather": 68.49,
    },
)

PAPERS = {paper.name: paper for paper in (MAST, DSGFNET)}
