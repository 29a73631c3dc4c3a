import re
import textwrap

import pytest

from slotwise import InputError
from slotwise.dialogue import Mark
from slotwise.formats.corpora import read_corpus
from slotwise.formats.markup import read_markup

HEAD = """\
service: cafe
slots:
  day: Day of the visit
  size: [small, extra_large]
  extras: {list: true}
conversations:
  - |
"""


@pytest.fixture
def read(tmp_path):
    def read(script, head=HEAD):
        (tmp_path / "talks.yaml").write_text(head + textwrap.indent(script, "    "))
        return read_markup([tmp_path / "talks.yaml"]).dialogues[0]

    return read


def states(dialogue):
    return [turn.frames[0].state for turn in dialogue.turns if turn.role == "user"]


def test_marks_become_spans_and_states(read):
    dialogue = read("U: a [huge](size=extra_large) one\nA: [Friday](day)?\n   Or not?\nU: yes {day=Friday} {?size}")
    assert [turn.text for turn in dialogue.turns] == ["a huge one", "Friday?\nOr not?", "yes"]
    assert dialogue.turns[0].frames[0].marks == (Mark("size", 2, 6, "extra_large"),)
    assert states(dialogue) == [{"size": ("extra_large",)}, {"size": ("extra_large",), "day": ("Friday",)}]
    assert dialogue.turns[2].frames[0].requested == ("size",)


def test_clearing_no_preference_and_the_last_mark(read):
    dialogue = read("U: [Monday](day) no [Friday](day)\nU: any {day=dontcare}\nU: forget it {day=}")
    assert states(dialogue) == [{"day": ("Friday",)}, {"day": ("dontcare",)}, {}]


def test_lists(read):
    dialogue = read("U: [jam](extras), [tea](extras)\nU: no [jam](-extras)\nU: only [ice](extras) {extras=}")
    assert [state["extras"] for state in states(dialogue)] == [("jam", "tea"), ("tea",), ("ice",)]


def test_links_escapes_and_json_stay_text(read):
    text = 'see [menu](https://example.com) \\[a\\](b) {"a": 1}'
    assert read(f"U: {text}").turns[0].text == text.replace("\\", "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("U: [x](dya)", "unknown slot 'dya'; did you mean 'day'"),
        ("U: [tiny](size)", "unknown choice 'tiny'"),
        ("U: ok {day=Sunday}", "nobody has said 'Sunday'"),
        ("U: no [jam](-extras)", "'jam' is not in 'extras'"),
        ("A: fine {day=}", "belongs in a user message"),
        ("U: ok {day=h}", "nobody has said 'h'"),
        ("U: [Friday] (day)", "looks like a broken mark"),
        ("U: ok {day: Friday}", "looks like a broken mark"),
        ("U: [ ](day)", "has no text"),
        (" A: [Friday](day)?", "line up each 'U:' and 'A:'"),
        ("hello", "start a message with 'U:' or 'A:'"),
    ],
)
def test_a_fault_is_named_with_its_line(read, line, message):
    with pytest.raises(InputError, match=rf"talks\.yaml, line 9: .*{message}"):
        read(f"U: hi\n{line}")


def test_a_folded_block_is_refused(read):
    with pytest.raises(InputError, match="line 8: line up"):
        read("U: hi\nA: [Friday](day)?\nU: no", HEAD.replace("- |", "- >"))


def test_a_windows_file_reads_the_same(read, tmp_path):
    clean = read("U: on [Friday](day)\n\nA: ok")
    path = tmp_path / "talks.yaml"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n").replace(b"U:", b"user:"))
    assert read_markup([path]).dialogues[0] == clean


def test_the_examples_in_the_docs(root, tmp_path):
    first, second = re.findall(r"```yaml\n(.*?)```", (root / "docs" / "markup.md").read_text(), re.DOTALL)[:2]
    taxi = "service: taxi\nslots: {day: date, passenger: Who rides}\n"
    (tmp_path / "docs.yaml").write_text("---\n".join([first, taxi, second]))
    one, two = read_markup([tmp_path / "docs.yaml"]).dialogues
    assert states(one)[-1]["parts"] == ("chain",)
    assert two.turns[-1].frame("taxi").state == {"day": ("Friday",), "passenger": ("Ana Reyes",)}


def test_the_corpus_is_whole_and_its_splits_share_no_service(root):
    train, dev = (read_corpus(root / "corpus", split) for split in ("train", "dev"))
    assert not train.schema.by_name.keys() & dev.schema.by_name.keys()
    assert len(train.schema.services) >= 1000
    assert len(dev.schema.services) >= 60
    assert sum(turn.role == "user" for dialogue in train.dialogues for turn in dialogue.turns) >= 20_000
