import json
import subprocess
import sys

import pytest

SCHEMA = ("--schema", "examples/booking.yaml")
GOOD = json.dumps(
    {"id": "ok", "now": "2027-03-10T14:00", "messages": [{"role": "user", "content": "a table on Friday"}]}
)
TALKS = """\
service: Booking
conversations:
  - |
    U: a table for [four](people) on [Friday](day)
  - |
    U: I would like a table on [Monday](name)
"""


def test_track_prints_a_line_for_each_conversation(slotwise):
    result = slotwise("track", *SCHEMA, "--every-turn", "examples/conversations.jsonl")
    first, second = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, first["id"], second["id"]) == (0, "a", "b")
    day = first["state"]["Booking"]["day"]
    assert 0 < day.pop("confidence") <= 1
    assert day == {
        "value": "2027-03-12",
        "text": "Friday",
        "dontcare": False,
        "message": 0,
        "span": [13, 19],
        "source": "span",
    }
    assert [state["Booking"]["people"]["value"] for state in first["states"]] == [2, 3]
    assert second["state"]["Booking"]["time"]["value"] == "19:30:00"


def test_bad_lines_are_named_and_good_ones_still_tracked(slotwise, tmp_path):
    bad = {
        b'{"id": 1, "messages": [': "not JSON at column",
        b'{"id": "caf\xe9", "messages": []}': "not UTF-8",
        b'{"messages": [], "services": ["Taxi"]}': "unknown service 'Taxi'",
        b'{"messages": [], "now": "10/03/2027"}': "ISO 8601",
        b'{"messages": [{"content": "hi"}]}': "message 0: expected an object",
        b"[1]": "expected an object",
        b"[" * 100_000: "nested too deeply",
    }
    path = tmp_path / "talks.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join([GOOD.encode(), *bad, b"", GOOD.encode()]))
    result = slotwise("track", *SCHEMA, path)
    assert (result.returncode, [json.loads(line)["id"] for line in result.stdout.splitlines()]) == (1, ["ok", "ok"])
    for number, (complaint, cause) in enumerate(zip(result.stderr.splitlines(), bad.values(), strict=True), 2):
        assert f"talks.jsonl, line {number}: " in complaint
        assert cause in complaint


def test_track_reads_standard_input(slotwise):
    assert json.loads(slotwise("track", *SCHEMA, "-", stdin=GOOD).stdout)["missing"] == {"Booking": ["people", "time"]}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("track", "--schema", "examples/conversations.jsonl", "-"), "examples/conversations.jsonl: "),
        (("track", *SCHEMA, "absent.jsonl"), "absent.jsonl: No such file"),
        (("track", *SCHEMA, "--model", "examples", "-"), "examples: not a model folder"),
        (("track", *SCHEMA, "--timezone", "Mars", "-"), "unknown time zone 'Mars'"),
        (("evaluate", "--data", "src"), "src: found neither"),
        (("train", "--recipe", "hybird", "--data", "corpus", "--out", "x"), "did you mean 'hybrid'"),
    ],
)
def test_a_fault_gets_one_line_and_a_failing_exit(slotwise, arguments, cause):
    result = slotwise(*arguments, stdin="")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert cause in result.stderr


def test_demo_ends_on_the_corrected_state(slotwise):
    last = slotwise("demo").stdout.rpartition("Noor Haddad. Sorry")[2]
    assert all(text in last for text in ("20:15:00", "Noor Haddad", "terrace"))


def test_chat_shows_markup_as_text(slotwise):
    shown = slotwise("chat", *SCHEMA, stdin="A: How many guests?\n[/bold] five people\n/quit\n").stdout
    assert "[/bold]" in shown
    assert "people │ 5" in shown


def test_evaluate_shows_each_miss_and_score_agrees(slotwise, tmp_path):
    (tmp_path / "talks.yaml").write_text(TALKS)
    data = ("--data", tmp_path / "talks.yaml", *SCHEMA)
    result = slotwise("evaluate", *data, "--predictions", tmp_path / "p.json", "--fail-under", 100)
    assert result.returncode == 1
    assert "talks.yaml:6\n  U: I would like a table on Monday\n" in result.stdout
    assert "Booking.name: expected 'Monday', got nothing" in result.stdout
    assert "talks.yaml:4" not in result.stdout
    assert (
        json.loads(slotwise("score", tmp_path / "p.json", *data, "--json").stdout)["all"]["joint_goal_accuracy"] == 0.5
    )


def run_without_torch(root, *arguments):
    program = "import sys; sys.modules['torch'] = None; from slotwise.cli import main; main()"
    return subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True, cwd=root, check=False
    )


def test_only_training_needs_torch(root):
    assert run_without_torch(root, "track", *SCHEMA, "examples/conversations.jsonl").returncode == 0
    result = run_without_torch(root, "train", "--recipe", "hybrid", "--data", "corpus", "--out", "x")
    assert result.returncode == 1
    assert "pip install 'slotwise[train]'" in result.stderr
