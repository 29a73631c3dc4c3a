"""The hybrid architecture as the trainer sees it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor

from slotwise.dialogue import Corpus
from slotwise.models.encoder import seeded_dropout
from slotwise.models.hybrid.loss import hybrid_loss
from slotwise.training.hybrid.sampler import Sampler
from slotwise.training.hybrid.weights import TorchHybrid
from slotwise.training.recipe import Recipe


class HybridLearner:
    def __init__(self, model: TorchHybrid, corpora: Sequence[Corpus], recipe: Recipe) -> None:
        self.network, self._tensors, self.group_size = model.network, model.tensors, recipe.group_size
        self.dropout = recipe.dropout
        self.samplers = [Sampler(corpus, model.vocabulary, recipe.augmentation) for corpus in corpora]
        formats = Counter(corpus.format for corpus in corpora)
        self.shares = [recipe.shares[corpus.format] / formats[corpus.format] for corpus in corpora]

    def loss(self, random: Random) -> Tensor:
        group = random.choices(self.samplers, self.shares)[0].draw(self.group_size, random)
        segments = group.text.segments
        lengths = [len(segment.ids) for segment in segments]
        service = self.network.read_segments(self._tensors(group.text.arrays(segments)), lengths)
        service |= self._tensors(group.text.layout())
        inputs = self._tensors(group.inputs | {"present": group.present})
        scores = self.network.read_turn(
            inputs, service, inputs["present"], seeded_dropout(self.dropout, random.getrandbits(64))
        )
        with torch.autocast(inputs["present"].device.type, enabled=False):
            return hybrid_loss(scores, self._tensors(group.targets), service["choice_slots"]) / self.group_size
