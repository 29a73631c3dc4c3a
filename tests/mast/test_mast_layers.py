import math

import pytest
import torch
from torch.testing import assert_close

from slotwise.models.encoder import no_dropout
from slotwise.models.mast.encoders import GruEncoder
from slotwise.models.mast.memory import GatedMemory, SlotAttention
from slotwise.models.mast.network import Scores, mast_loss

LOG_3 = math.log(3)


def test_a_slot_sums_the_hidden_states_by_its_attention_and_ignores_padding():
    layer = SlotAttention(slots=2, width=2).requires_grad_(False)
    layer.slots.copy_(torch.tensor([[LOG_3, 0], [0, LOG_3]]))
    layer.weight.copy_(torch.tensor([[0.0, 1], [1, 0]]))
    summaries, _ = layer(torch.tensor([[[1.0, 0], [0, 1], [9, 9]]]), torch.tensor([[True, True, False]]))
    assert_close(summaries[0], torch.tensor([[0.25, 0.75], [0.75, 0.25]]))


@pytest.mark.parametrize(("gated", "after_one_hop"), [(True, [1.5, 1.5]), (False, [4.0, 2.0])])
def test_two_hops_by_hand(gated, after_one_hop):
    memory = GatedMemory([2, 1], width=2, hops=2, gated=gated).requires_grad_(False)
    memory.matrices[0].copy_(torch.tensor([[LOG_3, 0], [0, 0], [50, 50]]))
    memory.matrices[1].copy_(torch.tensor([[4.0, 0], [0, 8], [50, 50]]))
    memory.matrices[2].copy_(torch.tensor([[2.0, 6], [2, 6], [50, 50]]))
    for gate in memory.gates:
        gate.bias.zero_()
    if gated:
        memory.gates[0].weight.copy_(torch.tensor([[LOG_3, 0], [-LOG_3, 0]]))  # keeps 3/4 and 1/4 of the query
    query, (first, second) = memory(torch.tensor([[[1.0, 0], [0, 0]]]))
    assert_close(first[0].softmax(1), torch.tensor([[0.75, 0.25, 0], [0, 0, 1]]))  # so the first slot reads [3, 2]
    middle = torch.tensor(after_one_hop)
    assert_close(second[0, 0, :2], middle * torch.tensor([4, 8]))
    assert_close(query[0, 0], (middle + torch.tensor([2, 6])) / (2 if gated else 1))


def test_the_loss_counts_a_value_only_where_there_is_one():
    hop = torch.tensor([[[LOG_3, 0], [0, 9]]])
    scores = Scores(attention=torch.zeros(1, 2, 4), hops=[-hop, hop], gate=torch.zeros(1, 2, 3))
    targets = {"gates": [[2, 0]], "cells": [[0, 0]], "stretches": [[[1, 3], [0, 1]]]}
    targets = {name: torch.tensor(numbers) for name, numbers in targets.items()}
    plain = 2 * LOG_3 - math.log(0.75)
    assert mast_loss(scores, targets, 0).item() == pytest.approx(plain)
    assert mast_loss(scores, targets, 0.5).item() == pytest.approx(plain + 0.5 * (math.log(2) + math.log(4)))


def test_the_gru_reads_a_padded_batch_as_it_reads_each_turn():
    torch.manual_seed(0)
    encoder, lengths = GruEncoder(words=3, width=4, layers=2, shortcuts=True), [2, 5, 3]
    words, in_exchange = torch.randn(3, 5, 3), torch.rand(3, 5) > 0.5
    together = encoder(words, in_exchange, torch.arange(5) < torch.tensor(lengths)[:, None], no_dropout)
    for row, length in enumerate(lengths):
        alone = encoder(words[None, row, :length], in_exchange[None, row, :length], None, no_dropout)
        assert_close(together[row, :length], alone[0])
