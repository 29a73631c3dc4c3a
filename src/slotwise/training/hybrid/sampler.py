"""Draws groups of augmented turns that share a service, so that its text is encoded once for them all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np

from slotwise.dialogue import Corpus, Dialogue, Turn
from slotwise.features.hybrid.exchange import ASSISTANT_PIECES, USER_PIECES, Exchange
from slotwise.features.hybrid.service import ServiceText
from slotwise.features.hybrid.turn import TurnView
from slotwise.features.vocabulary import Arrays, Vocabulary
from slotwise.features.windows import windows
from slotwise.schema import Service
from slotwise.state import Passage
from slotwise.training.augment.choices import with_a_choice_dropped, with_text_as_choices
from slotwise.training.augment.corrections import with_a_correction
from slotwise.training.augment.joining import one_after_another
from slotwise.training.augment.noise import roughened
from slotwise.training.augment.recombine import Recombiner
from slotwise.training.augment.schemas import reworded, thinned, with_one_intent
from slotwise.training.augment.values import ValueSwapper
from slotwise.training.batch import Group
from slotwise.training.hybrid.recipes import Augmentation
from slotwise.training.hybrid.replay import Moment, replay
from slotwise.training.hybrid.targets import Targets

_CHANGING_TURN, _QUIET_TURN, _OTHER_SERVICES_TURN = 1.0, 0.5, 0.12
_FOREIGN_WORDINGS = 4


class Example(NamedTuple):
    dialogue: Dialogue
    turn: int


class Sampler:
    def __init__(self, corpus: Corpus, vocabulary: Vocabulary, augmentation: Augmentation) -> None:
        self.corpus, self.vocabulary, self.rates = corpus, vocabulary, augmentation
        self.swapper = ValueSwapper(corpus)
        self.recombiner = Recombiner(corpus)
        self.examples: dict[str, list[Example]] = defaultdict(list)
        weights: dict[str, list[float]] = defaultdict(list)
        for dialogue in corpus.dialogues:
            for service in dialogue.services:
                state: object = {}
                for number, turn in enumerate(dialogue.turns):
                    if turn.role == "user":
                        frame = turn.frame(service)
                        self.examples[service].append(Example(dialogue, number))
                        # Only SGD is mostly quiet turns; in the other corpora they are there to teach restraint.
                        quiet = frame is not None and frame.state == state and corpus.format == "sgd"
                        weights[service].append(
                            _QUIET_TURN if quiet else _CHANGING_TURN if frame else _OTHER_SERVICES_TURN
                        )
                        state = frame.state if frame else state
        self.weights = {service: list(accumulate(values)) for service, values in weights.items()}
        self.services = list(self.weights)
        self.service_weights = list(accumulate(self._characters(service) ** 0.5 for service in self.services))
        self._foreign_texts: dict[tuple[str, int], ServiceText] = {}

    def _characters(self, service: str) -> int:
        return sum(1 + len(dialogue.turns[turn].text) for dialogue, turn in self.examples[service])

    def draw(self, size: int, random: Random) -> Group:
        name = random.choices(self.services, cum_weights=self.service_weights)[0]
        examples = random.choices(self.examples[name], cum_weights=self.weights[name], k=3 * size)
        distinct = list({(id(example.dialogue), example.turn): example for example in examples}.values())
        service, talks = self.corpus.schema.service(name), [self._turns(example, random) for example in distinct[:size]]
        if random.random() < self.rates.drop_choice:
            service, talks = with_a_choice_dropped(service, talks, random)
        if random.random() < self.rates.text_as_choices:
            service, talks = with_text_as_choices(service, talks, partial(self.swapper.examples, name), random)
        text = ServiceText(self._varied(service, random), self.vocabulary)
        inputs, targets = zip(*(self._featurise(text, turns, random) for turns in talks), strict=True)
        lengths = np.array([len(segment.ids) for segment in text.segments])
        sizes = {"lengths": lengths, "present": np.ones(lengths.sum(), bool), "turns": np.array(len(talks))}
        return {
            "texts": [text.arrays(text.segments) | sizes],
            "layouts": [text.layout()],
            "turns": inputs,
            "targets": targets,
        }

    def _varied(self, service: Service, random: Random) -> Service:
        if not service.intents and random.random() < self.rates.add_intent:
            service = with_one_intent(service, random)
        if random.random() < self.rates.drop_slots:
            service = thinned(service, random)
        return reworded(service, random) if random.random() < self.rates.reword_schema else service

    def _foreign_text(self, name: str, wording: int) -> ServiceText:
        if (name, wording) not in self._foreign_texts:
            service = self.corpus.schema.service(name)
            service = reworded(service, Random(f"{name}/{wording}")) if wording else service
            self._foreign_texts[name, wording] = ServiceText(service, self.vocabulary)
        return self._foreign_texts[name, wording]

    def _turns(self, example: Example, random: Random) -> tuple[Turn, ...]:
        """The dialogue up to and including the turn to learn from."""
        dialogue = replace(example.dialogue, turns=example.dialogue.turns[: example.turn + 1])
        turns = self.swapper.swap(dialogue, self.rates.swap_values, random).turns
        if self.corpus.format == "markup" and random.random() < self.rates.add_opening:
            turns = self.recombiner.with_an_opening_added(turns, random)
        turns = self.recombiner.with_other_choices(turns, self.rates.swap_choices, random)
        if self.corpus.format == "markup" and turns[-1].frames and random.random() < self.rates.add_correction:
            service = self.corpus.schema.service(turns[-1].frames[0].service)
            turns = with_a_correction(turns, service, partial(self.swapper.examples, service.name), random)
        if len(dialogue.services) == 1 and self.corpus.format == "markup" and random.random() < self.rates.add_service:
            other = random.choice(self.examples[random.choice(self.services)])
            if dialogue.services[0] not in other.dialogue.services:
                foreign, order = other.dialogue.turns[: other.turn + 1], random.random()
                pair = (foreign, turns) if order < 0.5 else (turns, foreign)
                turns = foreign if order > 0.8 else one_after_another(*pair, self.corpus.schema, random)
        return (*turns[:-1], roughened(turns[-1], random)) if random.random() < self.rates.roughen else turns

    def _featurise(self, text: ServiceText, turns: Sequence[Turn], random: Random) -> tuple[Arrays, Arrays]:
        wording = random.randrange(_FOREIGN_WORDINGS)

        def text_of(name: str) -> ServiceText:
            return text if name == text.service.name else self._foreign_text(name, wording)

        moment = replay(turns[:-1], lambda name: text_of(name).service)
        self._forget_some(moment, text.service.name, random)
        assistant = windows(moment.assistant, self.vocabulary, ASSISTANT_PIECES)[-1]
        whole = Passage(len(turns) - 1, 0, turns[-1].text)
        (user,) = random.choice(windows([whole], self.vocabulary, 2 * USER_PIECES))
        exchange = Exchange(assistant, user, self.vocabulary, answered=moment.answered)
        for word in exchange.words:
            if random.random() < self.rates.mask_words:
                exchange.ids[word.first : word.last + 1] = self.vocabulary.mask
        view = TurnView(text, exchange, moment.states, moment.turn, text_of)
        return view.arrays(), Targets(view, turns).arrays()

    def _forget_some(self, moment: Moment, service: str, random: Random) -> None:
        """A real tracker misses values, and should pick them up again from a recap."""
        if state := moment.states.get(service):
            values = {k: v for k, v in state.values.items() if v.items or random.random() >= self.rates.forget_values}
            recapped = " ".join(passage.text for passage in moment.assistant).lower()
            values |= {k: v for k, v in state.values.items() if not (v.text and v.text.lower() in recapped)}
            moment.states[service] = replace(state, values=values)
