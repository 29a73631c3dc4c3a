from random import Random

import pytest

from slotwise.dialogue import DONTCARE
from slotwise.formats.corpora import read_corpus
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.onnx_model import load_vocabulary
from slotwise.training.augment.noise import roughened
from slotwise.training.augment.values import ValueSwapper
from slotwise.training.hybrid.recipes import Augmentation
from slotwise.training.hybrid.sampler import Sampler


@pytest.fixture(scope="module")
def corpus(root):
    return read_corpus(root / "corpus", "dev")


def spans(turn):
    return [
        turn.text[mark.start : mark.end].lower() for frame in turn.frames for mark in frame.marks if not mark.choice
    ]


def test_swapped_values_are_still_said(corpus):
    swapper, random, changed = ValueSwapper(corpus), Random(0), 0
    for dialogue in corpus.dialogues:
        swapped = swapper.swap(dialogue, 1.0, random)
        changed += swapped != dialogue
        said = " ".join(turn.text for turn in swapped.turns).lower()
        for frame in (frame for turn in swapped.turns for frame in turn.frames):
            for name, labels in frame.state.items():
                if not corpus.schema.service(frame.service).slot(name).choices:
                    assert all(label == DONTCARE or label.lower() in said for label in labels), dialogue.id
    assert changed > len(corpus.dialogues) / 2


def test_noise_moves_the_marks_along(corpus):
    random = Random(0)
    for turn in (turn for dialogue in corpus.dialogues for turn in dialogue.turns if turn.text.isascii()):
        assert spans(roughened(turn, random)) == spans(turn)


def test_nearly_every_label_can_be_reached(corpus):
    sampler, random = Sampler(corpus, load_vocabulary(BUNDLED), Augmentation()), Random(0)
    targets = [turn for _ in range(60) for turn in sampler.draw(12, random)["targets"]]
    judged = [flag for turn in targets if turn["relevant"] for flag in turn["judged"]]
    assert sum(judged) / len(judged) > 0.995
