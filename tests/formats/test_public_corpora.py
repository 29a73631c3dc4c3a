"""The readers of public corpora, on invented files in the makers' layouts."""

import json
from pathlib import Path
from typing import Any

import pytest

from slotwise.dialogue import Corpus, Labels, Turn
from slotwise.errors import InputError
from slotwise.formats.corpora import read_corpus
from slotwise.formats.public.descriptions import described_services


def states(corpus: Corpus) -> list[Labels]:
    return [dialogue.turns[-1].frames[0].state for dialogue in corpus.dialogues]


def marked(turn: Turn) -> list[tuple[str, str]]:
    return [(mark.slot, turn.text[mark.start : mark.end]) for frame in turn.frames for mark in frame.marks]


def write_multidogo(folder: Path, split: str, *rows: str) -> None:
    folder.mkdir(exist_ok=True)
    lines = ["conversationId\tturnNumber\tutteranceId\tutterance\tslot-labels\tintent"]
    (folder / f"{split}.tsv").write_text("\n".join(lines + ["c\t1\tu\t" + row.replace("|", "\t") for row in rows]))


def write_multiwoz(folder: Path, *exchanges: tuple[str, dict[str, dict[str, str]], str]) -> None:
    log: list[dict[str, Any]] = []
    for user, state, reply in exchanges:
        metadata = {service: {"semi": values, "book": {"booked": []}} for service, values in state.items()}
        log += [{"text": user, "metadata": {}}, {"text": reply, "metadata": metadata}]
    (folder / "data.json").write_text(json.dumps({f"{name}.json": {"log": log} for name in "ABC"}))
    (folder / "valListFile.txt").write_text("B.json\n")
    (folder / "testListFile.txt").write_text("C.json\n")


def test_multidogo_holds_two_domains_out_of_its_root(tmp_path: Path) -> None:
    for domain in ("airline", "fastfood"):
        for split in ("train", "dev"):
            write_multidogo(tmp_path / domain, split, "ottilie|name|contentonly")
    assert list(read_corpus(tmp_path, "train").schema.by_name) == ["airline"]
    assert list(read_corpus(tmp_path, "dev").schema.by_name) == ["fastfood"]
    assert list(read_corpus(tmp_path / "fastfood", "train").schema.by_name) == ["fastfood"]


def test_multidogo_asks_before_bare_answers_and_drops_unsound_rows(tmp_path: Path) -> None:
    write_multidogo(
        tmp_path / "fastfood",
        "dev",
        "ottilie brand|name name|contentonly",
        "ottilie brand|name name|contentonly",
        "bring leeks and figs|O food_item O food_item|order",
        "soup after pie|food_item O food_item|order",
        "too few labels|name|order",
        "call 5550100|O O|order",
    )
    corpus = read_corpus(tmp_path, "dev")
    assert states(corpus) == [{"name": ("ottilie brand",)}, {"food": ("leeks and figs",)}]
    assert [dialogue.turns[0].role for dialogue in corpus.dialogues] == ["assistant", "user"]
    assert corpus == read_corpus(tmp_path, "dev")


def test_every_multidogo_slot_has_several_questions() -> None:
    assert all(len(q) > 2 for service in described_services("multidogo").values() for q in service.questions.values())


def test_snips_skips_only_the_undecodable_sentence(tmp_path: Path) -> None:
    rows = [{"data": [{"text": "put on"}, {"text": f" {name} ", "entity": "artist"}]} for name in ("Ula Finch", "?")]
    content = json.dumps({"PlayMusic": rows}).encode().replace(b"?", b"\xff")
    (tmp_path / "train_PlayMusic_full.json").write_bytes(content)
    (dialogue,) = read_corpus(tmp_path, "train").dialogues
    assert marked(dialogue.turns[0]) == [("artist", "Ula Finch")]


def test_hwu_drops_takeaway_and_rare_slots(tmp_path: Path) -> None:
    examples = [
        {"text": "ring at noon", "intent": intent, "entities": [{"start": 8, "end": 12, "entity": entity}]}
        for intent, entity in (("alarm_set", "time"), ("alarm_set", "alarm_type"), ("takeaway_order", "time"))
    ]
    (tmp_path / "RasaNlu_1.json").write_text(json.dumps({"rasa_nlu_data": {"common_examples": examples}}))
    assert states(read_corpus(tmp_path, "train")) == [{"time": ("noon",)}]


def test_multiwoz_takes_its_labels_from_the_text(tmp_path: Path) -> None:
    hotel = {"area": "centre", "stay": "2", "people": "2"}
    named = {"hotel": hotel | {"name": "wrens nest"}}
    write_multiwoz(
        tmp_path,
        ("Somewhere central, two nights, 2 people", {"hotel": hotel}, "Try Wren's Nest."),
        ("Fine by me", named, "Booked."),
        ("A cab from there", named | {"taxi": {"departure": "wrens nest"}}, "Done."),
        ("Lovely", named | {"taxi": {"departure": "wrens nest"}}, ""),
    )
    (dialogue,) = read_corpus(tmp_path, "train", spoken=True).dialogues
    assert dialogue.id == "A.json"
    assert marked(dialogue.turns[0]) == [("area", "central"), ("nights", "two"), ("people", "2")]
    assert marked(dialogue.turns[1]) == [("name", "Wren's Nest")]
    (frame,) = dialogue.turns[-1].frames
    assert (frame.service, frame.assumed, frame.state) == ("taxi", True, {"departure": ("Wren's Nest", "wrens nest")})


@pytest.mark.parametrize(("said", "kept"), [("On Friday", 1), ("Soon", 3)])
def test_multiwoz_is_cut_before_a_late_or_unsaid_value(tmp_path: Path, said: str, kept: int) -> None:
    train = {"destination": "hull"}
    write_multiwoz(
        tmp_path,
        ("To Hull", {"train": train}, "When?"),
        (said, {"train": train}, "Anything else?"),
        ("No", {"train": train | {"day": "friday"}}, ""),
    )
    assert len(read_corpus(tmp_path, "dev", spoken=True).dialogues[0].turns) == kept


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("airline/train.tsv", "text\n", r"train.tsv, line 1: expected the columns"),
        ("airline/train.tsv", "utterance\tslot-labels\tintent\nhi\n", r"train.tsv, line 2: too few"),
        ("train_RateBook_full.json", "{", r"full.json, line 1, column 2"),
        ("train_RateBook_full.json", '{"RateBook": [{}]}', r"full.json, sentence 1: the key 'data'"),
        ("RasaNlu_1.json", '{"rasa_nlu_data": {"common_examples": [3]}}', r"RasaNlu_1.json, example 1"),
        ("data.json", '{"A": {"log": [{"text": 1}]}}', r"data.json, dialogue A: 'text' holds int"),
    ],
)
def test_malformed_files_are_located(tmp_path: Path, name: str, content: str, complaint: str) -> None:
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(content)
    for split in ("val", "test"):
        (tmp_path / f"{split}ListFile.txt").touch()
    with pytest.raises(InputError, match=complaint):
        read_corpus(tmp_path, "train")
