import math

import pytest
import torch

from slotwise.models.dsgfnet.layers import Aggregation, Fusion, Pointers, ReasoningLayer, RelationCompletion
from slotwise.models.dsgfnet.loss import joint_loss
from slotwise.models.dsgfnet.network import DsgfNetwork, Scores
from slotwise.models.encoder import EncoderShape
from slotwise.training.dsgfnet.recipes import Design

LN3 = math.log(3)


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


def assign(linear, weight):
    linear.weight.copy_(torch.as_tensor(weight))
    linear.bias.zero_()


def close(actual, expected):
    torch.testing.assert_close(actual, torch.tensor(expected).view_as(actual), atol=1e-5, rtol=1e-5)


def test_a_node_takes_the_weighted_mean_of_its_neighbours():
    layer = ReasoningLayer(2, 1)
    layer.scoring.copy_(torch.tensor([[[0, LN3], [0, 0]]]))
    nodes = torch.tensor([[[[1.0, -4], [-1, 8], [5, -5]]]])
    edges = torch.tensor([[[[1, 1, 0], [1, 1, 0], [0, 0, 1]]]]).bool()
    # The first two nodes score ln 3 and ReLU(-ln 3), and so weigh 3/4 and 1/4. The third is alone.
    close(layer.gather(nodes, edges), [[0.5, 0], [0.5, 0], [5, 0]])


def test_each_head_of_a_node_attends_to_the_fused_pieces():
    fusion = Fusion(2, 2)
    for linear in (fusion.query, fusion.key, fusion.value, fusion.out):
        assign(linear, torch.eye(2))
    pieces, fused = torch.tensor([[[1.0, 2], [0, 6], [9, 9]]]), torch.tensor([[True, True, False]])
    close(fusion.attend(torch.tensor([[[LN3, 0]]]), pieces, fused), [0.75, 4])


def test_a_pair_has_the_same_relation_in_both_directions():
    completion = RelationCompletion(1, 1, 2, 1)
    assign(completion.halves, [[1], [-1]])
    assign(completion.layers[0], [[2]])
    assign(completion.out, [[0], [1]])
    # One way is ReLU(5 - 1) = 4, and then 4 + 2 * 4. The other is 0.
    close(completion(torch.tensor([[[5.0], [1]]]))[..., 1], [[0.0, 6], [6, 0]])


def test_the_summary_weighs_the_subgraphs():
    aggregation = Aggregation(1)
    assign(aggregation.query, [[math.atanh(LN3 / 2)]])
    close(aggregation(torch.tensor([[[[3.0]], [[1]]]]), torch.ones(1, 1)), [0.75 * 3 + 0.25 * 1])


def test_pointers_mix_the_channels():
    pointers = Pointers(1)
    assign(pointers.slot, [[3]] * 8)
    assign(pointers.element, [[1]] * 4 + [[-2]] * 4)
    logits = pointers(torch.tensor([[[0.5]]]), torch.tensor([[[1.0], [0]]]))
    close(logits, [[12 * math.tanh(0.5), 0], [12 * math.tanh(-1), 0]])


def test_the_loss_balances_relations_and_values():
    # Two slots; two pieces, and then three candidates. The first slot's value is both piece 1 and candidate 2.
    pointers = torch.tensor([[0.1, 0.5, 0.1, 0.1, 0.2], [0.1, 0.1, 0.6, 0.1, 0.1]]).log().expand(1, 2, 2, 5)
    turns = {
        "present": torch.ones(1, 2).bool(),
        "offered": torch.ones(1, 2, 3).bool(),
        "span": torch.tensor([[[1, 1], [0, 0]]]),
        "candidate": torch.tensor([[2, 0]]),
        "relations": torch.tensor([[[0, 1], [1, 0]]]),
    }
    scores = Scores(pointers, torch.tensor([0, LN3]).expand(1, 2, 2, 2), turns["relations"])
    values, relations = -math.log(0.5**2 + 0.2**2) - math.log(0.6**2), -2 * math.log(0.75)
    close(joint_loss(scores, turns, 0.3), 0.3 * relations + 0.7 * values)


def pointers_of_first_slot(design, **changes):
    torch.manual_seed(0)
    shape = EncoderShape(width=8, layers=0, heads=1, feed_forward=8, positions=8)
    network = DsgfNetwork(shape, dict(Design(width=8, relation_width=8, **design)))
    inputs = {name: torch.randn(1, 2, 8) for name in ("hidden", "slots", "services", "candidates")}
    inputs |= {name: torch.ones(1, 2).bool() for name in ("present", "fused")}
    inputs |= {"members": torch.eye(2).bool()[None], "offered": torch.ones(1, 2, 2).bool()}
    inputs |= {"taught": torch.ones(1, 1).bool(), "relations": torch.zeros(1, 2, 2).long()}
    return network(inputs | changes).pointers[0, :, 0]


@pytest.mark.parametrize(
    ("design", "feels_service", "feels_relation"),
    [
        ({}, True, True),
        ({"membership": False}, False, True),
        ({"relations": ()}, True, False),
        ({"relations": ("co-update",)}, True, True),
        ({"fully_connected": True}, True, False),
        ({"aggregation": False}, True, True),
        ({"graph_layers": 0}, False, False),
    ],
)
def test_an_ablation_cuts_only_its_own_edges(design, feels_service, feels_relation):
    usual = pointers_of_first_slot(design)
    other_service = pointers_of_first_slot(design, services=torch.arange(16.0).view(1, 2, 8))
    related = pointers_of_first_slot(design, relations=torch.tensor([[[0, 1], [1, 0]]]))
    assert (not usual.allclose(other_service), not usual.allclose(related)) == (feels_service, feels_relation)
