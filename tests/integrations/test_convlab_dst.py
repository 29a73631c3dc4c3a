"""The callers here do what ConvLab-3's dialog_agent/agent.py and dialog_agent/env.py do to a DST."""

import json
import runpy
from copy import deepcopy
from datetime import datetime

import pytest

from slotwise import InputError, Tracker
from slotwise.integrations.convlab import SlotwiseDST

TALK = [("Hello! How can I help?", "I'd like a table for four on Friday"), ("What time?", "at 7 pm")]
EMPTY = {"people": "", "day": "", "time": "", "name": "", "seating": ""}
BOOKED = {"Booking": EMPTY | {"people": "4", "day": "2027-03-12", "time": "19:00:00"}}
ACTS = [["inform", "Booking", "people", "4"]]


@pytest.fixture
def dst(tracker):
    return SlotwiseDST(tracker, now=datetime(2027, 3, 10, 14))


def agent(dst, asked, said):
    dst.state["history"] += [["sys", asked], ["user", said]]
    return dst.update(said)


def agent_with_nlu(dst, asked, said):
    dst.state["history"] += [["sys", asked], ["user", said]]
    return dst.update(ACTS)


def environment(dst, asked, said):
    state = agent(dst, asked, said)
    dst.state["history"] += [["sys", asked], ["usr", said]]
    return state


def bare_update(dst, asked, said):
    dst.state["history"].append(["sys", asked])
    return dst.update(said)


@pytest.mark.parametrize("caller", [agent, agent_with_nlu, environment, bare_update, SlotwiseDST.update_turn])
def test_every_caller_gets_each_message_read_once(dst, chat, caller):
    dst.state["history"].append(["sys", "null"])
    for asked, said in TALK:
        assert caller(dst, asked, said) is dst.state
        chat.assistant(asked)
        chat.user(said)
    assert dst.state["slotwise"]["conversation"] == chat.to_json()
    assert dst.state["belief_state"] == BOOKED


def test_a_new_session_has_convlabs_keys_and_every_slot_empty(dst):
    agent(dst, *TALK[0])
    dst.init_session()
    assert {key: value for key, value in dst.state.items() if key != "slotwise"} == {
        "user_action": [],
        "system_action": [],
        "belief_state": {"Booking": EMPTY},
        "booked": {},
        "request_state": {},
        "terminated": False,
        "history": [],
    }
    assert dst.update()["belief_state"] == {"Booking": EMPTY}


def test_the_state_carries_the_whole_session(dst, tracker):
    agent(dst, *TALK[0])
    cached, replaced = SlotwiseDST(tracker), SlotwiseDST(tracker)
    cached.from_cache(json.loads(json.dumps(dst.to_cache())))
    replaced.state = deepcopy(dst.state)
    assert [agent(other, *TALK[1])["belief_state"] for other in (cached, replaced)] == [BOOKED, BOOKED]


def test_system_acts_without_an_nlg_are_skipped(dst):
    assert agent(dst, ACTS, TALK[0][1])["slotwise"]["conversation"]["messages"] == 1


def test_values_are_text(tracker):
    slots = {"extras": {"list": True}, "size": ["small", "large"], "price": {"from_text": False}}
    dst = SlotwiseDST(Tracker({"service": "cafe", "slots": slots}, model=tracker.model))
    saved = dst.state["slotwise"]["conversation"]
    extras = {"source": "list", "items": [{"value": "milk"}, {"text": "hunny", "problem": "unknown"}]}
    saved["states"] = {"cafe": {"values": {"extras": extras, "size": {"source": "dontcare"}}, "requested": ["price"]}}
    assert dst.update()["belief_state"] == {"cafe": {"extras": "milk|hunny", "size": "dontcare"}}
    assert dst.state["request_state"] == {"cafe": {"price": 0}}


@pytest.mark.parametrize(
    ("history", "action", "cause"),
    [
        ([["user", ACTS]], ACTS, "words, not dialogue acts"),
        ([["bot", "hello"]], "hi", "history entry 0: unknown speaker 'bot'"),
        (["hello"], "hi", r"history entry 0: expected \[speaker, text\]"),
        ([], "a" * 50_001, "the limit for a message"),
    ],
    ids=["acts", "speaker", "entry", "length"],
)
def test_bad_input_is_named_and_changes_nothing(dst, history, action, cause):
    dst.state["history"] = history
    before = dst.to_cache()
    with pytest.raises(InputError, match=cause):
        dst.update(action)
    assert dst.state == before


def test_a_history_that_shrank_is_refused(dst):
    agent(dst, *TALK[0])["history"].clear()
    with pytest.raises(InputError, match="init_session"):
        dst.update("hello")


def test_the_example_runs(root, capsys):
    runpy.run_path(root / "examples" / "convlab_dst.py")
    assert capsys.readouterr().out.splitlines()[-1] == str(BOOKED)
