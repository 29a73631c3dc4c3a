"""rasa-sdk pins older libraries than the other tests use, so `make test` runs this file in its own environment."""

import asyncio
import json
import subprocess
import sys
from datetime import datetime

import pytest

from slotwise import InputError, SchemaError, Tracker

ActionExecutor = pytest.importorskip("rasa_sdk.executor", reason="it runs in .venv-rasa").ActionExecutor

MEMORY = "slotwise_memory"
SLOTS = ("people", "day", "time", "name", "seating", MEMORY)
WEDNESDAY = datetime(2027, 3, 10, 14).timestamp()
OPENING = "I'd like a table for four on Friday"


class Bot:
    """Rasa's side: it keeps the events, works the slots out from them, and sends both to the SDK as JSON."""

    def __init__(self, tracker, slots=SLOTS):
        from slotwise.integrations.rasa import SlotwiseAction

        self.executor, self.names, self.events = ActionExecutor(), slots, []
        self.executor.register_action(type("Track", (SlotwiseAction,), {"slotwise": tracker, "__module__": __name__}))

    @property
    def slots(self):
        import rasa_sdk

        slots = dict.fromkeys(self.names)
        for event in rasa_sdk.Tracker.from_dict({"sender_id": "a", "events": self.events}).applied_events():
            if event["event"] in ("reset_slots", "session_started"):
                slots = dict.fromkeys(self.names)
            elif event["event"] == "slot":
                slots[event["name"]] = event["value"]
        return slots

    def run(self):
        conversation = json.loads(json.dumps({"sender_id": "a", "slots": self.slots, "events": self.events}))
        call = {"next_action": "action_slotwise", "tracker": conversation, "domain": {}}
        events = asyncio.run(self.executor.run(call)).events
        assert all(event["event"] == "slot" for event in events)
        self.events += events
        return {event["name"]: event["value"] for event in events if event["name"] != MEMORY}

    def hear(self, text, asked=None):
        self.events += [
            {"event": "bot", "text": asked},
            {"event": "action", "name": "action_listen"},
            {"event": "user", "text": text, "timestamp": WEDNESDAY},
        ]
        return self.run()

    def set(self, name, value):
        self.events.append({"event": "slot", "name": name, "value": value})

    def remembered(self):
        return {name: value["value"] for name, value in self.slots[MEMORY]["states"]["Booking"]["values"].items()}


@pytest.fixture
def bot(tracker):
    return Bot(tracker)


def test_each_turn_sets_the_slots_that_changed(bot, chat):
    assert bot.hear(OPENING) == {"people": 4, "day": "2027-03-12"}
    assert bot.hear("at 7 pm", asked="What time?") == {"time": "19:00:00"}
    chat.user(OPENING), chat.assistant("What time?"), chat.user("at 7 pm")
    assert bot.slots[MEMORY]["states"] == chat.to_json()["states"]


def test_a_second_run_in_one_turn_does_nothing(bot):
    """Rasa extracts slots again when a form starts."""
    bot.hear(OPENING)
    count = len(bot.events)
    bot.run()
    assert len(bot.events) == count


def test_an_unusable_value_empties_the_slot(bot):
    assert bot.hear("I'd like a table for 40 people on Friday") == {"people": None, "day": "2027-03-12"}


def test_what_rasa_does_to_the_slots_is_taken_over(bot):
    bot.hear(OPENING)
    bot.set("day", None), bot.set("name", "Okafor"), bot.set("people", "a crowd")
    assert bot.hear("at 7 pm", asked="What time?") == {"time": "19:00:00"}
    assert bot.remembered() == {"name": "Okafor", "time": "19:00:00"}


@pytest.mark.parametrize("kind", ["restart", "reset_slots", "session_started", "rewind"])
def test_what_rasa_takes_back_is_forgotten(bot, kind):
    bot.hear(OPENING)
    bot.events.append({"event": kind})
    bot.hear("at 7 pm", asked="What time?")
    assert bot.remembered() == {"time": "19:00:00"}


@pytest.mark.parametrize("payload", ['/inform{"people": 4}', "EXTERNAL: remind"])
def test_payloads_are_not_words(bot, payload):
    assert (bot.hear(payload), bot.slots[MEMORY]) == ({}, None)


def test_a_refused_message_does_not_end_the_conversation(bot, caplog):
    with pytest.raises(InputError, match="the limit for a message"):
        bot.hear("a" * 50_001)
    assert bot.hear(OPENING)["people"] == 4
    assert "passed over" in caplog.text


def test_slots_missing_from_the_domain_are_named(tracker):
    with pytest.raises(SchemaError, match="add these slots to the Rasa domain: seating, slotwise_memory"):
        Bot(tracker, SLOTS[:4]).hear(OPENING)


def test_a_schema_with_nothing_to_track_is_refused(tracker):
    with pytest.raises(SchemaError, match="no slot"):
        Bot(Tracker({"slots": {"name": {"from_text": False}}}, model=tracker.model)).hear(OPENING)


def test_the_action_server_finds_the_example(root):
    code = "import rasa_sdk.executor as e; x = e.ActionExecutor(); x.register_package('rasa_action'); print(*x.actions)"
    found = subprocess.check_output([sys.executable, "-B", "-c", code], cwd=root / "examples", text=True)
    assert found.split() == ["action_slotwise"]


def test_the_example_runs(root):
    assert subprocess.check_output([sys.executable, root / "examples" / "rasa_action.py"], text=True).splitlines() == [
        "{'event': 'slot', 'timestamp': None, 'name': 'people', 'value': 4}",
        "{'event': 'slot', 'timestamp': None, 'name': 'day', 'value': '2027-03-12'}",
    ]
