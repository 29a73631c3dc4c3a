import json

import pytest

from slotwise.formats.corpora import read_corpus
from slotwise.training.hybrid.multiwoz import with_topics

BOOKED = {"hotel": {"area": "north"}}
RIDE = BOOKED | {"taxi": {"leaveAt": "17:45", "departure": "otter lodge"}}
TALK = [
    ("Hello", {}, "How can I help?"),
    ("I need a place to stay", {}, "In which area?"),
    ("North", BOOKED, "Otter Lodge's rooms are free."),
    ("What does it cost?", BOOKED, "Fifty pounds."),
    ("Get me a cab from there at 5:45pm", RIDE, "Done."),
]
NAMED = [("Otter Lodge, please", {"hotel": {"name": "otter lodge"}}, "Done.")]


def entry(talk):
    log = []
    for said, state, reply in talk:
        metadata = {domain: {"semi": values, "book": {}} for domain, values in state.items()}
        log += [{"text": said, "metadata": {}}, {"text": reply, "metadata": metadata}]
    return {"log": log}


@pytest.fixture
def turns(tmp_path):
    dialogues = {"talk.json": entry(TALK)} | {f"named{number}.json": entry(NAMED) for number in range(8)}
    (tmp_path / "data.json").write_text(json.dumps(dialogues))
    for split in ("val", "test"):
        (tmp_path / f"{split}ListFile.txt").write_text("")
    return next(one for one in with_topics(read_corpus(tmp_path, "train")).dialogues if "talk" in one.id).turns


def test_a_turn_keeps_the_service_that_it_changes_names_or_goes_on_with(turns):
    topics = [[frame.service for frame in turn.frames] for turn in turns[::2]]
    assert topics == [[], ["hotel"], ["hotel"], ["hotel"], ["taxi"]]


def test_an_offered_name_is_marked_though_the_user_does_not_take_it(turns):
    (mark,) = turns[5].frame("hotel").marks
    assert (mark.slot, turns[5].text[mark.start : mark.end]) == ("name", "Otter Lodge")


def test_a_value_is_right_in_any_wording_so_far(turns):
    assert turns[8].frame("taxi").state == {"leaveat": ("5:45pm", "17:45"), "departure": ("Otter Lodge", "otter lodge")}
