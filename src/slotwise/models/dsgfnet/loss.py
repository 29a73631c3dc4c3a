"""DSGFNet's joint loss."""

from collections.abc import Mapping

import torch
from torch import Tensor

from slotwise.features.dsgfnet.graph import EMPTY
from slotwise.features.vocabulary import BLOCKED
from slotwise.models.dsgfnet.network import Scores


def joint_loss(scores: Scores, turns: Mapping[str, Tensor], balance: float) -> Tensor:
    """
    Summed over turns and slots. A slot's share of the relations' loss is the mean over the other slots.
    span: [turns, slots, (first, last)], with 0 for none. candidate: [turns, slots], with -1 for none.
    """
    is_slot, span, candidate = turns["offered"][:, :, EMPTY], turns["span"], turns["candidate"]
    place = turns["present"].shape[1] + candidate.clamp(min=0)
    targets = torch.stack([span.transpose(1, 2), place[:, None].expand(-1, 2, -1)], 3)
    # A choice that the dialogue names can be reached in two ways, and either will do.
    ways = scores.pointers.gather(3, targets).sum(1)  # [turns, slots, (span, candidate)]
    is_way = torch.stack([span[:, :, 0] > 0, candidate >= 0], 2)
    values = -(ways.masked_fill(~is_way, BLOCKED).logsumexp(2) * is_slot).sum()
    if scores.relation_logits is None:
        return (1 - balance) * values
    others = ~torch.eye(is_slot.shape[1], dtype=torch.bool, device=is_slot.device)
    pairs = is_slot[:, :, None] & is_slot[:, None] & others
    right = scores.relation_logits.float().log_softmax(3).gather(3, turns["relations"][..., None].long())[..., 0]
    relations = -((right * pairs).sum(2) / pairs.sum(2).clamp(min=1)).sum()
    return balance * relations + (1 - balance) * values  # eq. 14
