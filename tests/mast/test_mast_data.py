from random import Random

import numpy as np
import pytest

from slotwise import InputError, SchemaError, Tracker
from slotwise.formats.corpora import read_corpus
from slotwise.training.mast.model import MastModel
from slotwise.training.mast.recipes import Augmentation, Gru, MastRecipe
from slotwise.training.mast.variation import varied
from slotwise.training.mast.words import from_glove
from slotwise.training.team import Team
from slotwise.training.trainer import Trainer

TRIP = """\
service: trip
slots:
  origin: {description: From}
  goal: {description: To}
  day: {description: Day, type: date}
conversations:
  - |
    U: [milk and honey](origin) , [tea](goal) please
    A: Anything else?
    U: no
    A: Would you like tea?
    U: yes
  - |
    U: [ice](origin) , [one large cocoa](goal) , [3 May 2030](day)
"""


@pytest.fixture
def new(toy_data, tiny_encoder):
    def new(data=toy_data, **settings):
        recipe, corpora = MastRecipe(encoder=str(tiny_encoder), **settings), [read_corpus(data, "train")]
        model = MastModel.create(recipe, corpora)
        model.schema = corpora[0].schema
        return model, model.learner(recipe, corpora), recipe

    return new


@pytest.fixture
def trip(tmp_path):
    (tmp_path / "trip.yaml").write_text(TRIP)
    return tmp_path / "trip.yaml"


def test_the_ontology_is_the_choices_and_the_labels(new):
    values = {slot.slot: slot.values for slot in new()[0].ontology.slots}
    assert values == {
        "drink": [("cocoa",), ("tea",)],
        "size": [("small",), ("large",)],
        "extras": [("honey",), ("milk", "honey")],
    }


def test_the_input_is_the_previous_state_and_the_last_exchange(new):
    model, learner, _ = new()
    arrays = learner.lessons.arrays(learner.lesson(1))
    pieces = [model.vocabulary.tokenizer.id_to_token(piece) for piece in arrays["ids"]]
    assert " ".join(pieces) == "[CLS] cafe drink tea cafe size large [SEP] anything else ? ; add milk and honey [SEP]"
    assert arrays["labels"].tolist() == [[2, 1, 3, 4], [2, 3, 6, 7], [2, 5, 1, 17]]


def test_a_varied_value_stands_where_its_label_says(new, trip):
    model, learner, _ = new(trip)
    rates = Augmentation(swap_held=0.7, swap_said=0.7, forget_values=0.3, mask_words=0.3)
    seen = [set(), set(), set()]
    for seed in range(200):
        lesson = varied(learner.lesson(seed % 3), learner.lessons, rates, Random(seed))
        arrays = learner.lessons.arrays(lesson)
        for _, cell, start, end in arrays["labels"][:2]:
            assert arrays["ids"][start:end].tolist() == model.writer.pieces(model.ontology.wordings[cell])
        seen[seed % 3].add((lesson.before.get(1), lesson.after[1]))
    assert seen[0] == {(None, "tea"), (None, "one large cocoa")}
    assert seen[1] == {("tea", "tea"), ("one large cocoa", "one large cocoa")}
    assert seen[2] == {("tea", "tea"), (None, "tea")}  # the assistant repeats it, so it is not swapped


def test_each_epoch_trains_one_memory_matrix(new, tmp_path):
    model, learner, recipe = new(steps=8, group_size=2, groups_per_step=2, validations=0)  # eight turns
    matrices, moved = model.network.memory.matrices, []
    last = [matrix.detach().clone() for matrix in matrices]

    def note(_):
        moved.append([number for number, matrix in enumerate(matrices) if not matrix.equal(last[number])])
        last[:] = [matrix.detach().clone() for matrix in matrices]

    Trainer(learner, recipe, tmp_path / "checkpoint", "run", Team()).fit(note, lambda: None)
    assert moved == [[0], [0], [1], [1], [2], [2], [0], [0]]


@pytest.mark.parametrize("gru", [None, Gru(width=16, layers=2)])
def test_one_batch_gives_the_gradients_of_its_groups(new, check_gpu_batching, gru):
    _, learner, recipe = new(dropout=0, loaders=1, attention_loss=1, gru=gru)
    check_gpu_batching(learner, recipe, groups=3, bf16_tolerance=0.05)


def answering(model, wordings, focus=0.0):
    """Makes the network give these values, with `focus` as its attention to each piece."""
    hops = np.array([[wording in wordings for wording in model.ontology.wordings]], np.float32)
    gate = np.array([[0.5, 0, hops[0, cells].sum()] for cells in model.ontology.ranges])
    model.run = lambda graph, inputs: {"gate": gate, "hops": hops, "attention": np.full((3, 99), focus)}
    return Tracker(model=model).conversation()


def test_a_value_is_quoted_if_it_was_said_and_is_typed_either_way(new, trip):
    chat = answering(new(trip)[0], ["ice", "tea", "3 may 2030"])
    chat.user("A nice Tea")
    origin, goal, day = chat.state["trip"].values()
    assert (origin.value, origin.text, origin.source) == ("ice", None, "choice")
    assert (goal.value, goal.span, goal.source) == ("Tea", (7, 10), "span")
    assert (day.value, day.span) == ("2030-05-03", None)
    assert not chat.user("tea again")


@pytest.mark.parametrize(("threshold", "kept"), [(0.4, False), (0.6, True)])
def test_the_threshold_holds_back_a_less_sure_clearing(new, threshold, kept):
    model = new()[0]
    chat = answering(model, ["tea"])
    chat.user("tea")
    answering(model, [])  # which gives "no value" one half
    after = Tracker(model=model, threshold=threshold).resume(chat.to_json())
    after.user("forget it")
    assert ("drink" in after.state["cafe"]) == kept


@pytest.mark.parametrize(("focus", "expected"), [(0.9, "juice"), (0.1, "tea")])
def test_the_applications_value_stays_while_the_slot_attends_to_it(new, focus, expected):
    chat = answering(new()[0], ["tea"], focus)
    chat.set("drink", "juice")
    chat.user("yes")
    assert chat.state["cafe"]["drink"].value == expected


def test_what_the_memory_lacks_is_refused(new, trip):
    model, _, _ = new()
    with pytest.raises(SchemaError, match="only the slots that it was trained for"):
        model.bind(read_corpus(trip, "train").schema)
    with pytest.raises(SchemaError, match="not trained for the choice 'huge'"):
        Tracker(model=model).with_catalogue("size", ["small", "huge"])


def test_too_long_a_message_is_refused_before_training(new, trip):
    trip.write_text(TRIP + "    U: " + "no " * 600 + "\n")
    with pytest.raises(InputError, match=r"turn 1: .* the limit is 512"):
        new(trip)


def test_a_glove_file_is_joined_with_character_ngrams(tmp_path):
    (tmp_path / "glove.txt").write_text("tea 3 4\n. . . 1 1\nTea 9 9\nunused 0 1\n")
    vocabulary = from_glove(tmp_path / "glove.txt", ["Tea, mocha or mochas"])
    tea, mocha, mochas = vocabulary.embed(vocabulary.encode("TEA mocha mochas").ids)
    assert vocabulary.width == 102
    assert tea[0] / tea[1] == pytest.approx(0.75, abs=0.02)
    assert not mocha[:2].any()
    assert mocha @ mochas > 0.5 * mocha @ mocha > abs(mocha @ tea)
    assert vocabulary.encode("unused unheard").tokens == ["unused", "[UNK]"]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"a 1 2\nb 1\n", "line 2: expected a word and 2 numbers"),
        (b"a 1 2\nb 1 nan\n", "line 2"),
        (b"words\n", "line 1"),
        (b"", "no vector"),
        (b"PK\xff\xfe", "not UTF-8"),
    ],
)
def test_a_bad_glove_file_is_refused(tmp_path, content, complaint):
    (tmp_path / "glove.txt").write_bytes(content)
    with pytest.raises(InputError, match=complaint):
        from_glove(tmp_path / "glove.txt", ["a b"])
