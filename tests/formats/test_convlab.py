import json

import pytest

from slotwise import InputError
from slotwise.dialogue import Frame, Mark
from slotwise.formats.corpora import read_corpus


def slot(*choices):
    return {"description": "a slot", "is_categorical": bool(choices), "possible_values": choices}


def turn(speaker, text, *acts, size="", drink=""):
    keys = ("intent", "slot", "value", "start", "end")
    acts = [dict(zip(keys, act, strict=False), domain="cafe") for act in acts]
    state = {"state": {"cafe": {"size": size, "drink": drink}}} if speaker == "user" else {}
    return {"speaker": speaker, "utterance": text, "dialogue_acts": {"non-categorical": acts}, **state}


def write(folder, *turns, tracked=("size", "drink")):
    slots = {"size": slot("small", "large", "dontcare"), "drink": slot(), "price": slot()}
    ontology = {"domains": {"cafe": {"description": "", "slots": slots}}, "state": {"cafe": dict.fromkeys(tracked, "")}}
    dialogue = {"dataset": "toy", "data_split": "validation", "dialogue_id": "d", "domains": ["cafe"], "turns": turns}
    (folder / "data").mkdir()
    (folder / "data" / "ontology.json").write_text(json.dumps(ontology))
    (folder / "data" / "dialogues.json").write_text(json.dumps([dialogue]))
    return folder


def test_states_spans_and_requests(tmp_path):
    order = {"size": "large", "drink": "tea|chai"}
    write(
        tmp_path,
        turn("user", "Hello"),
        turn("system", "Tea?", ("offer", "drink", "Tea", 0, 3)),
        turn("user", "Large. How much?", ("inform", "size", "large"), ("request", "price"), **order),
        turn("user", "Thanks", **order),
    )
    corpus, state = read_corpus(tmp_path, "dev"), {"size": ("large",), "drink": ("tea", "chai")}
    assert [turn.frames for turn in corpus.dialogues[0].turns] == [
        (Frame("cafe", assumed=True),),
        (Frame("cafe", (Mark("drink", 0, 3),)),),
        (Frame("cafe", (Mark("size", 0, 5, "large"),), state, requested=("price",)),),
        (Frame("cafe", state=state, assumed=True),),
    ]
    size, _, price = corpus.schema.service("cafe").slots
    assert (corpus.name, size.choices, price.from_text, corpus.ontology) == ("toy dev", ("small", "large"), False, {})


@pytest.mark.parametrize(
    ("broken", "complaint"),
    [
        (turn("robot", "Hi"), "dialogue 1: unknown speaker 'robot'"),
        (turn("system", "Hi", ("offer", "drink", "tea", 0, 9)), "dialogue 1: the span of 'drink' lies outside"),
        ({"speaker": "user", "utterance": "Hi"}, "dialogue 1: the key 'state' is missing"),
    ],
)
def test_a_malformed_turn_is_located(tmp_path, broken, complaint):
    with pytest.raises(InputError, match=complaint):
        read_corpus(write(tmp_path, broken), "dev")


def test_a_corpus_without_states_is_refused(tmp_path):
    with pytest.raises(InputError, match="no dialogue states"):
        read_corpus(write(tmp_path, turn("user", "Hi"), tracked=()), "dev")


def test_camrest_has_the_counts_on_its_card(real_data):
    folder = real_data("formats.tar.xz", "formats/convlab_camrest") / "formats" / "convlab_camrest"
    dialogues = read_corpus(folder, "dev").dialogues
    assert (len(dialogues), sum(len(dialogue.turns) for dialogue in dialogues)) == (135, 1076)
    assert all(turn.frames for dialogue in dialogues for turn in dialogue.turns if turn.role == "user")
