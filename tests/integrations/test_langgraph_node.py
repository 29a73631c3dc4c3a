import asyncio
import datetime
import json
import runpy
from typing import Annotated

import pytest
from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage, SystemMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages
from langgraph.prebuilt import ToolNode, tools_condition
from pydantic import BaseModel

from slotwise import InputError, Tracker
from slotwise.integrations.langgraph import FillArguments, SlotwiseState

NOW = datetime.datetime(2027, 3, 10, 14)
THREAD = {"configurable": {"thread_id": "a"}}
OPENING = HumanMessage("I'd like a table for four on Friday", id="opening")
QUESTION, ANSWER = AIMessage("At what time?", id="question"), HumanMessage("at 7 pm", id="answer")
STARTED = {"people": 4, "day": "2027-03-12"}
COMPLETE = STARTED | {"time": "19:00:00"}


@tool
def book_table(
    people: Annotated[int, "Number of guests"],
    day: Annotated[datetime.date, "Day of the visit"],
    time: Annotated[datetime.time, "Time of arrival"],
    name: Annotated[str, "Name that the booking is under"] = "nobody",
) -> str:
    """Book a table at a restaurant"""
    return f"{people} {day:%A} {time:%H:%M} {name}"


@pytest.fixture(autouse=True)
def no_tracing(monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING_V2", "false")


@pytest.fixture
def node(tracker):
    return FillArguments(Tracker(book_table.tool_call_schema, model=tracker.model), now=NOW)


def build(node, state=SlotwiseState):
    builder = StateGraph(state).add_node("fill", node).add_node("tools", ToolNode([book_table]))
    builder.add_edge(START, "fill").add_conditional_edges("fill", tools_condition)
    return builder.compile(checkpointer=InMemorySaver())


@pytest.fixture
def graph(node):
    return build(node)


def send(graph, *messages, thread=THREAD):
    return graph.invoke({"messages": list(messages)}, thread)


def values(state):
    return {slot: value["value"] for slot, value in state["slotwise"]["state"]["book_table"].items()}


def tool_results(state):
    return [message.content for message in state["messages"] if message.type == "tool"]


def test_the_tool_is_called_once_its_arguments_are_complete_and_again_only_if_they_change(graph):
    state = send(graph, SystemMessage("Tables are for two."), OPENING)
    assert (values(state), state["slotwise"]["missing"]) == (STARTED, {"book_table": ["time"]})
    assert (state["slotwise"]["arguments"], tool_results(state)) == (None, [])
    assert "missing time" in state["slotwise"]["problem"]
    state = send(graph, QUESTION, ANSWER)
    assert (state["slotwise"]["arguments"], tool_results(state)) == (COMPLETE, ["4 Friday 19:00 nobody"])
    assert len(tool_results(send(graph, HumanMessage("thank you")))) == 1
    state = send(graph, HumanMessage("actually make it six people"))
    assert tool_results(state)[1:] == ["6 Friday 19:00 nobody"]
    assert json.loads(json.dumps(state["slotwise"])) == state["slotwise"]


def test_threads_are_apart(graph):
    send(graph, OPENING)
    assert values(send(graph, QUESTION, ANSWER, thread={"configurable": {"thread_id": "b"}})) == {"time": "19:00:00"}


def test_a_turn_reads_only_its_own_messages(graph, node, monkeypatch):
    send(graph, OPENING)
    step, read = node.tracker.step, []
    monkeypatch.setattr(node.tracker, "step", lambda record, new, about: read.extend(new) or step(record, new))
    send(graph, QUESTION, ANSWER)
    assert [message.text for message in read] == [QUESTION.content, ANSWER.content]


def test_an_edited_message_is_read_again(graph):
    send(graph, OPENING, QUESTION, ANSWER)
    state = send(graph, HumanMessage("I'd like a table for two", id=OPENING.id))
    assert values(state) == {"people": 2, "time": "19:00:00"}


def test_messages_removed_from_the_end_are_taken_back(graph):
    send(graph, OPENING, QUESTION, ANSWER)
    assert values(send(graph, RemoveMessage(ANSWER.id))) == STARTED


@pytest.mark.parametrize("trimmed", [[OPENING], [OPENING, QUESTION]])
def test_messages_trimmed_from_the_front_still_count_even_after_an_edit(graph, trimmed):
    send(graph, OPENING, QUESTION)
    state = send(graph, *(RemoveMessage(message.id) for message in trimmed), ANSWER)
    assert values(state) == COMPLETE
    assert OPENING.content not in json.dumps(state["slotwise"])
    assert values(send(graph, HumanMessage("at 8 pm", id=ANSWER.id))) == COMPLETE | {"time": "20:00:00"}


def test_a_summary_in_front_is_not_read(graph):
    send(graph, OPENING, QUESTION)
    summary = HumanMessage("Summary: a table for nine on Monday")
    assert values(send(graph, RemoveMessage("__remove_all__"), summary, QUESTION, ANSWER)) == COMPLETE


def test_a_message_read_again_keeps_its_day(graph, node):
    send(graph, OPENING, QUESTION, ANSWER)
    node.now = NOW + datetime.timedelta(days=30)
    assert values(send(graph, HumanMessage("at 8 pm", id=ANSWER.id)))["day"] == STARTED["day"]


def test_an_earlier_checkpoint_can_be_forked(graph):
    send(graph, OPENING)
    earlier = graph.get_state(THREAD).config
    send(graph, QUESTION, ANSWER)
    assert values(send(graph, HumanMessage("thank you"), thread=earlier)) == STARTED


def test_a_pydantic_state_and_an_async_run(node):
    class State(BaseModel):
        messages: Annotated[list, add_messages]
        slotwise: dict = {}

    state = asyncio.run(build(node, State).ainvoke({"messages": [OPENING, QUESTION, ANSWER]}, THREAD))
    assert tool_results(state) == ["4 Friday 19:00 nobody"]


def test_a_tool_without_required_arguments_waits_for_one(tracker):
    node = FillArguments(Tracker({"service": "search", "slots": {"day": "date"}}, model=tracker.model))
    assert "messages" not in node({"messages": [HumanMessage("hello", id="1")]})


def test_a_refused_message_does_not_end_the_conversation(graph, caplog):
    with pytest.raises(InputError, match=r"message 0: .* the limit for a message"):
        send(graph, HumanMessage("a" * 50_001))
    assert values(send(graph, OPENING)) == STARTED
    assert "passed over" in caplog.text


@pytest.mark.parametrize(("state", "cause"), [({}, "no messages"), ({"messages": [("user", "hi")]}, "add_messages")])
def test_a_state_of_the_wrong_shape_is_named(node, state, cause):
    with pytest.raises(InputError, match=cause):
        node(state)


def test_the_example_runs(root, capsys):
    runpy.run_path(root / "examples" / "langgraph_tool.py")
    assert capsys.readouterr().out.splitlines()[1::2] == ["At what time?", "Booked for 4 on Friday 12 March at 19:00."]
