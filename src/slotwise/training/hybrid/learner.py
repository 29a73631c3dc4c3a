"""Draws the hybrid network's training data from a mix of corpora, and scores it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor

from slotwise.dialogue import Corpus
from slotwise.evaluation.compare import usual_protocol
from slotwise.features.vocabulary import Vocabulary
from slotwise.models.encoder import Dropout
from slotwise.models.hybrid.loss import hybrid_loss
from slotwise.models.hybrid.network import HybridNetwork
from slotwise.training.architecture import Learner
from slotwise.training.batch import Batch, Group
from slotwise.training.hybrid.multiwoz import with_topics
from slotwise.training.hybrid.recipes import HybridRecipe
from slotwise.training.hybrid.sampler import Sampler


class HybridLearner(Learner):
    network: HybridNetwork

    def __init__(
        self, network: HybridNetwork, vocabulary: Vocabulary, corpora: Sequence[Corpus], recipe: HybridRecipe
    ) -> None:
        self.network, self.group_size = network, recipe.group_size
        corpora = [with_topics(corpus) if usual_protocol(corpus) == "multiwoz" else corpus for corpus in corpora]
        self.samplers = [Sampler(corpus, vocabulary, recipe.augmentation) for corpus in corpora]
        formats = Counter(corpus.format for corpus in corpora)
        self.shares = [recipe.shares[corpus.format] / formats[corpus.format] for corpus in corpora]

    def draw(self, random: Random) -> Group:
        return random.choices(self.samplers, self.shares)[0].draw(self.group_size, random)

    def loss(self, batch: Batch, dropout: Dropout) -> Tensor:
        texts, layouts, targets = batch["texts"], batch["layouts"], batch["targets"]
        lengths = texts["lengths"][texts["lengths"] > 0].tolist()
        services = self.network.read_segments(texts, lengths) | layouts
        services |= {"present": texts["present"], "is_segment": texts["lengths"] > 0}
        groups = torch.repeat_interleave(texts["turns"])
        scores = self.network.read_turn(batch["turns"] | {"present": targets["present"]}, services, groups, dropout)
        with torch.autocast(groups.device.type, enabled=False):
            return hybrid_loss(scores, targets, layouts["choice_slots"][groups]) / self.group_size
