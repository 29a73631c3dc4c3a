import json
import shutil
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from slotwise import InputError, ModelError, Tracker
from slotwise.runtime.folder import BUNDLED

# Written by format version 1. It must open in every later release.
SAVED = {
    "format_version": 1,
    "services": None,
    "now": "2027-03-10T14:00:00",
    "zone": None,
    "messages": 2,
    "turn": 1,
    "assistant": [[1, 0, "At what time?"]],
    "answered": False,
    "history": [],
    "states": {
        "Booking": {
            "values": {
                "people": {
                    "value": 2,
                    "text": "two",
                    "confidence": 0.98,
                    "message": 0,
                    "span": [0, 3],
                    "source": "span",
                    "candidates": [],
                    "problem": None,
                    "items": [],
                    "turn": 0,
                }
            },
            "mentions": {},
            "intent": None,
            "requested": [],
            "last_turn": 0,
            "locked": ["people"],
        }
    },
}


def test_a_version_1_conversation_opens_whole(tracker):
    chat = tracker.resume(SAVED)
    assert chat.to_json() == SAVED
    chat.user("7 pm")
    assert {slot: value.value for slot, value in chat.state["Booking"].items()} == {"people": 2, "time": "19:00:00"}


def test_a_conversation_outlives_a_slot_that_the_schema_drops(tracker):
    smaller = Tracker({"service": "Booking", "slots": {"time": "time"}}, model=tracker.model)
    chat = smaller.resume(SAVED)
    chat.user("7 pm")
    assert list(chat.state["Booking"]) == ["time"]
    assert tracker.resume(chat.to_json()).state["Booking"]["people"].value == 2


def test_a_value_that_no_longer_fits_is_flagged(tracker):
    stricter = {"service": "Booking", "slots": {"people": {"type": "integer", "minimum": 4}}}
    chat = Tracker(stricter, model=tracker.model).resume(SAVED)
    assert (chat.state["Booking"]["people"].value, chat.unclear) == (2, {"Booking": ["people"]})


def test_the_zone_of_now_survives_saving(tracker):
    saved = tracker.conversation(now=datetime(2027, 3, 27, 18, tzinfo=ZoneInfo("Europe/London"))).to_json()
    calls = {"service": "Call", "slots": {"when": {"description": "When to call back", "type": "datetime"}}}
    chat = Tracker(calls, model=tracker.model).resume(saved)
    assert chat.user("Call me back at 3pm")["Call"]["when"].value == "2027-03-28T15:00:00+01:00"


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (SAVED | {"format_version": 2}, "format version 2"),
        (SAVED | {"turn": "many"}, "damaged saved conversation: turn"),
        (SAVED | {"services": ["Gone"]}, "none of the saved conversation's services: Gone"),
        ("text", "not a saved conversation"),
    ],
)
def test_a_bad_saved_conversation_is_refused(tracker, saved, message):
    with pytest.raises(InputError, match=message):
        tracker.resume(saved)


def edit_manifest(folder, **changes):
    (folder / "model.json").write_text(json.dumps(json.loads((folder / "model.json").read_text()) | changes))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "turn.onnx").write_bytes(b"x"), r"turn\.onnx: damaged: its checksum"),
        (lambda folder: (folder / "weights.safetensors").unlink(), r"weights\.safetensors: .* is missing"),
        (lambda folder: (folder / "model.json").write_text("{"), r"model\.json, line 1, column 2: not JSON"),
        (lambda folder: (folder / "model.json").unlink(), r"it has no model\.json"),
        (lambda folder: edit_manifest(folder, format_version=99), "format version 99.*upgrade slotwise"),
        (lambda folder: edit_manifest(folder, sha256={}), "does not list"),
        (lambda folder: edit_manifest(folder, architecture="other"), "damaged: architecture"),
        (shutil.rmtree, "there is no such folder"),
    ],
)
def test_a_damaged_model_folder_is_named(tracker, tmp_path, damage, message):
    folder = shutil.copytree(BUNDLED, tmp_path / "model")
    damage(folder)
    with pytest.raises(ModelError, match=message):
        Tracker(tracker.schema, model=folder)


def test_the_bundled_model_is_small_and_has_a_card():
    assert sum(file.stat().st_size for file in BUNDLED.iterdir()) < 50 * 10**6
    assert "CC BY-SA 4.0" in (BUNDLED / "README.md").read_text()
