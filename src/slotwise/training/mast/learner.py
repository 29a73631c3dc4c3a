"""Draws MAST's training turns, scores them, and says which memory matrices are frozen."""

import math
from contextlib import suppress
from functools import cache
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from slotwise.errors import InputError, located
from slotwise.features.vocabulary import Arrays
from slotwise.models.encoder import Dropout
from slotwise.models.mast.network import MastNetwork, mast_loss
from slotwise.training.architecture import Learner
from slotwise.training.batch import Batch, Group
from slotwise.training.mast.lessons import Lessons
from slotwise.training.mast.recipes import MastRecipe
from slotwise.training.mast.variation import varied


class MastLearner(Learner):
    network: MastNetwork

    def __init__(self, network: MastNetwork, lessons: Lessons, recipe: MastRecipe) -> None:
        self.network, self.lessons, self.recipe = network, lessons, recipe
        self.lesson = cache(lambda number: lessons.lesson(lessons.places[number]))
        vocabulary = lessons.writer.vocabulary
        self.table = cache(torch.from_numpy(vocabulary.embed(np.arange(len(vocabulary.table)))).to)  # by device
        epoch = math.ceil(len(lessons.places) / (recipe.groups_per_step * recipe.group_size))
        self.period = epoch if recipe.rotate_every == "epoch" else recipe.rotate_every
        for number, (dialogue, turn) in enumerate(lessons.places):
            if len(dialogue.turns[turn].text) > lessons.writer.limit:
                self._plain(number)  # refuses too long a message now, not in mid-run

    def draw(self, random: Random) -> Group:
        numbers = random.choices(range(len(self.lessons.places)), k=self.recipe.group_size)
        return {"turns": [self._example(number, random) for number in numbers]}

    def _example(self, number: int, random: Random) -> Arrays:
        with suppress(InputError):  # longer values may pass the limit
            return self.lessons.arrays(varied(self.lesson(number), self.lessons, self.recipe.augmentation, random))
        return self._plain(number)

    def _plain(self, number: int) -> Arrays:
        dialogue, turn = self.lessons.places[number]
        with located(f"dialogue {dialogue.id}, turn {turn}"):
            return self.lessons.arrays(self.lesson(number))

    def loss(self, batch: Batch, dropout: Dropout) -> Tensor:
        ids, bounds, labels = (batch["turns"][name] for name in ("ids", "bounds", "labels"))
        places = torch.arange(ids.shape[1], device=ids.device)
        scores = self.network(self.table(ids.device)[ids], places >= bounds[:, :1], places < bounds[:, 1:], dropout)
        targets = {"gates": labels[..., 0], "cells": labels[..., 1], "stretches": labels[..., 2:]}
        with torch.autocast(ids.device.type, enabled=False):
            return mast_loss(scores, targets, self.recipe.attention_loss) / self.recipe.group_size

    def frozen(self, step: int) -> list[nn.Parameter]:
        """All the memory matrices but one, in rotation (section 4.2)."""
        matrices = list(self.network.memory.matrices)
        if not self.period:
            return []
        del matrices[step // self.period % len(matrices)]
        return matrices
