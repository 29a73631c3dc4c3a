"""The hybrid model's loss. A value may be reached by several routes, whose probabilities are summed."""

import torch
from torch import Tensor
from torch.nn import functional

from slotwise.features.vocabulary import BLOCKED

IGNORED = -100
WEIGHTS = {
    "values": 1.0,
    "tags": 0.5,
    "begins": 0.2,
    "wordings": 0.2,
    "intent": 0.4,
    "requested": 0.3,
    "relevance": 0.5,
}


def hybrid_loss(scores: dict[str, Tensor], targets: dict[str, Tensor], choice_slots: Tensor) -> Tensor:
    """Summed over the batch. targets: a padded batch of `Targets.arrays`; choice_slots: [batch, choices, slots]."""
    relevant = targets["relevant"]  # [batch]
    tagged = targets["tags"] > 0
    tags = targets["tags"].masked_fill(~targets["present"], IGNORED)
    row, piece = ((targets["wordings"] >= 0) & targets["present"]).nonzero().unbind(1)
    wordings, right_choice = scores["wordings"][row, :, piece], targets["wordings"][row, piece]  # [marked, choices]
    rivals = (choice_slots[row] * choice_slots[row, right_choice][:, None]).sum(2)
    losses = {
        "values": _value_loss(_route_scores(scores, targets, choice_slots), targets),
        "tags": functional.nll_loss(scores["tags"], tags, ignore_index=IGNORED, reduction="sum"),
        "begins": _binary(scores["begins"][tagged], targets["begins"][tagged]).sum(),
        "wordings": functional.cross_entropy(wordings + (1 - rivals) * BLOCKED, right_choice, reduction="sum"),
        "intent": functional.cross_entropy(scores["intents"], targets["intent"], ignore_index=IGNORED, reduction="sum"),
        "requested": (_binary(scores["requested"], targets["requested"]) * targets["is_slot"]).sum(1) @ relevant,
        "relevance": _binary(scores["relevance"], relevant) @ targets["relevance_known"],
    }
    return torch.stack([WEIGHTS[name] * loss for name, loss in losses.items()]).sum()


def _binary(scores: Tensor, targets: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(scores, targets, reduction="none")


def _route_scores(scores: dict[str, Tensor], targets: dict[str, Tensor], choice_slots: Tensor) -> Tensor:
    """[batch, slots, routes]: the operations, the choices, the memory entries, then the spans."""
    first, last = targets["spans"][:, None].expand(-1, choice_slots.shape[2], -1, -1).unbind(2)
    spans = scores["starts"].gather(2, first) + scores["ends"].gather(2, last)
    has_choices = choice_slots.amax(1)[..., None]
    spans = spans + torch.maximum(has_choices, (last == 0).float()) * BLOCKED
    choices = scores["choices"][:, None] + (1 - choice_slots.transpose(1, 2)) * BLOCKED
    return torch.cat([scores["operations"], choices, scores["entries"], spans], 2)


def _value_loss(routes: Tensor, targets: dict[str, Tensor]) -> Tensor:
    # Routes that lead to the same right outcome share a number from 1 up; wrong ones have 0.
    outcomes = torch.cat([targets[part] for part in ("operations", "choice_routes", "entry_routes", "span_routes")], 2)
    single = targets["judged"] & ~targets["is_list"]
    judged = routes[single]
    loss = (judged.logsumexp(1) - (judged + (outcomes[single] == 0) * BLOCKED).logsumexp(1)).sum()

    # A list takes every change that outscores "keep".
    several = targets["judged"] & targets["is_list"]
    if several.any():
        judged = routes[several]
        margins, outcomes = judged[:, 1:] - judged[:, :1], outcomes[several][:, 1:]
        loss = loss + functional.softplus((margins + (outcomes != 0) * BLOCKED).logsumexp(1)).sum()
        for number in range(1, int(outcomes.max()) + 1):
            margin = (margins + (outcomes != number) * BLOCKED).logsumexp(1)
            loss = loss + (functional.softplus(-margin) * (outcomes == number).any(1)).sum()
    return loss
