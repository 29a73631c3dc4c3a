"""The context-aware slot embedding and the multi-hop gated memory, for all slots at once."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from slotwise.features.vocabulary import BLOCKED

START_OPEN = 2.0
"""The forget gates' first bias: a hop keeps nearly nine tenths of its query until it learns otherwise."""


class SlotAttention(nn.Module):
    def __init__(self, slots: int, width: int) -> None:
        super().__init__()
        self.slots = nn.Parameter(torch.zeros(slots, width))
        # The slot vectors start in the encoder's own space, where a random projection would not leave the words.
        # It is not a linear layer, since int8 would round away the little that it learns beside its diagonal.
        self.weight = nn.Parameter(torch.eye(width))
        self.bias = nn.Parameter(torch.zeros(width))

    def forward(self, hidden: Tensor, present: Tensor | None) -> tuple[Tensor, Tensor]:
        """From [turns, pieces, width] to the summaries, [turns, slots, width], and scores, [turns, slots, pieces]."""
        # Eq. 4, multiplied out so that the matrix meets each slot once and not each token.
        scores = (hidden @ (self.slots @ self.weight).T).float() + (self.slots * self.bias).sum(1)
        scores = scores.transpose(1, 2)
        if present is not None:
            scores = scores.masked_fill(~present[:, None], BLOCKED)
        return scores.softmax(2) @ hidden, scores  # eq. 3


class GatedMemory(nn.Module):
    """The cells of all slots lie in one matrix, and a slot's scores for the others' cells are blocked."""

    own: Tensor  # [slots, cells]

    def __init__(self, counts: Sequence[int], width: int, *, hops: int, gated: bool) -> None:
        super().__init__()
        self.hops = hops
        # Adjacent tying: matrix l is the input memory of hop l and the output memory of hop l - 1.
        self.matrices = nn.ParameterList(torch.zeros(sum(counts), width) for _ in range(hops + 1))
        gates = [nn.Linear(width, width) for _ in range(hops if gated else 0)]
        for gate in gates:
            nn.init.zeros_(gate.weight)
            nn.init.constant_(gate.bias, START_OPEN)
        self.gates = nn.ModuleList(gates)
        owners = torch.repeat_interleave(torch.tensor(counts))
        self.register_buffer("own", owners == torch.arange(len(counts))[:, None], persistent=False)

    def forward(self, query: Tensor) -> tuple[Tensor, list[Tensor]]:
        """From [turns, slots, width] to the last query, and each hop's scores, [turns, slots, cells]."""
        scores = []
        for hop in range(self.hops):
            scores.append(torch.where(self.own, (query @ self.matrices[hop].T).float(), BLOCKED))  # eq. 6
            read = scores[-1].softmax(2) @ self.matrices[hop + 1]  # eq. 7
            if self.gates:
                gate = self.gates[hop](query).float().sigmoid()  # eq. 8
                query = read * (1 - gate) + query * gate  # eq. 9
            else:
                query = read + query
        return query, scores
