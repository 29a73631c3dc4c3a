"""Draws DSGFNet's training turns, and scores them."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from slotwise.dialogue import Corpus
from slotwise.errors import InputError, located
from slotwise.features.dsgfnet.graph import SchemaGraph, text_pieces
from slotwise.features.vocabulary import Arrays, Vocabulary
from slotwise.models.attention import Packing
from slotwise.models.dsgfnet.loss import joint_loss
from slotwise.models.dsgfnet.network import DsgfNetwork
from slotwise.models.encoder import Dropout, seeded_dropout
from slotwise.training.architecture import Learner
from slotwise.training.batch import Batch, Group
from slotwise.training.dsgfnet.recipes import DsgfnetRecipe
from slotwise.training.dsgfnet.targets import Examples

_TEXT_KINDS = ("slots", "services", "candidates")


class DsgfnetLearner(Learner):
    network: DsgfNetwork

    def __init__(
        self,
        network: DsgfNetwork,
        vocabulary: Vocabulary,
        config: Mapping[str, Any],
        corpora: Sequence[Corpus],
        recipe: DsgfnetRecipe,
    ) -> None:
        self.network, self.vocabulary, self.config = network, vocabulary, config
        self.corpora, self.recipe = corpora, recipe
        self.graph, self.examples = cache(self._graph), cache(self._examples)
        self.text_numbers, self.tables = cache(self._text_numbers), cache(self._tables)
        self.turns: list[tuple[int, int, int]] = []
        for source, corpus in enumerate(corpora):
            for number, dialogue in enumerate(corpus.dialogues):
                with located(f"dialogue {dialogue.id}"):
                    has_slots = bool(self.graph(source, dialogue.services).slots)
                count = sum(turn.role == "user" for turn in dialogue.turns) if has_slots else 0
                self.turns += ((source, number, turn) for turn in range(count))
        if not self.turns:
            raise InputError("the training data has no user turns about a service with slots")
        services = [service for corpus in corpora for service in corpus.schema.services]
        counts = (len(others) for s in services for slot in s.slots for others in (slot.paraphrases, slot.other_titles))
        self.wordings = 1 + max(counts) if recipe.paraphrases else 1
        every = (SchemaGraph([service]).texts(wording) for service in services for wording in range(self.wordings))
        distinct = dict.fromkeys(text for texts in every for kind in _TEXT_KINDS for text in texts[kind])
        self.texts = {text: number for number, text in enumerate(distinct)}
        self.pieces = [text_pieces(text, vocabulary, config["encoder"]["positions"]) for text in distinct]

    def _graph(self, source: int, services: tuple[str, ...]) -> SchemaGraph:
        return SchemaGraph([self.corpora[source].schema.service(name) for name in services])

    def _examples(self, source: int, number: int) -> Examples:
        corpus = self.corpora[source]
        graph = self.graph(source, corpus.dialogues[number].services)
        return Examples(corpus.dialogues[number], graph, self.vocabulary, self.config, woz=corpus.format == "multiwoz")

    def _text_numbers(self, graph: SchemaGraph, wording: int) -> Arrays:
        return {kind: np.array([self.texts[text] for text in texts]) for kind, texts in graph.texts(wording).items()}

    def _tables(self, device: torch.device) -> tuple[Tensor, Tensor, Tensor]:
        """The frozen word embeddings, and the schema's texts as padded piece ids with their lengths."""
        words = torch.from_numpy(self.vocabulary.embed(slice(None)))
        texts = torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids in self.pieces], batch_first=True)
        return words.to(device), texts.to(device), torch.tensor([len(ids) for ids in self.pieces], device=device)

    def draw(self, random: Random) -> Group:
        reworded = self.wordings > 1 and random.random() < self.recipe.paraphrases
        wording, turns = random.randrange(1, self.wordings) if reworded else 0, []
        for source, number, turn in random.choices(self.turns, k=self.recipe.group_size):
            examples = self.examples(source, number)
            arrays = examples[turn] | examples.graph.arrays | self.text_numbers(examples.graph, wording)
            arrays["present"] = np.ones(len(arrays["ids"]), bool)
            arrays["taught"] = np.array([random.random() < self.recipe.gold_edges])
            turns.append(arrays)
        return {"turns": turns, "groups": [{"seed": np.array([random.getrandbits(63)])}]}

    def loss(self, batch: Batch, dropout: Dropout) -> Tensor:
        turns = batch["turns"]
        graph_dropout = seeded_dropout(self.recipe.graph_dropout, int(batch["groups"]["seed"][0, 0]))
        inputs = turns | self._meanings(turns, dropout)
        inputs["hidden"] = self._encode(turns["ids"], turns["speakers"], turns["present"], dropout)
        scores = self.network(inputs, graph_dropout)
        return joint_loss(scores, turns, self.recipe.balance) / self.recipe.group_size

    def _meanings(self, turns: Mapping[str, Tensor], dropout: Dropout) -> dict[str, Tensor]:
        """A vector for each of the turns' slots, services and candidates. Each distinct text is encoded once."""
        _, texts, lengths = self.tables(turns["ids"].device)
        distinct, inverse = torch.cat([turns[kind] for kind in _TEXT_KINDS], 1).unique(return_inverse=True)
        ids, lengths = texts[distinct], lengths[distinct, None]
        present = torch.arange(ids.shape[1], device=ids.device) < lengths
        meanings = self._encode(ids, torch.zeros_like(ids), present, dropout).sum(1) / lengths
        by_kind = functional.embedding(inverse, meanings).split([turns[kind].shape[1] for kind in _TEXT_KINDS], 1)
        return dict(zip(_TEXT_KINDS, by_kind, strict=True))

    def _encode(self, ids: Tensor, speakers: Tensor, present: Tensor, dropout: Dropout) -> Tensor:
        """From three of [rows, pieces] to [rows, pieces, width], padded with zeros."""
        encoder, packing, words = self.network.encoder, Packing(present), self.tables(ids.device)[0]
        embedded = words[packing.pack(ids)] + functional.embedding(packing.places % ids.shape[1], encoder.positions)
        embedded = embedded + functional.embedding(packing.pack(speakers), encoder.segments)
        return packing.pad(encoder(embedded, packing.lengths, dropout=dropout)[0])
