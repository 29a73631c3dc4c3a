"""A LangGraph graph that asks until it can call its tool, with no LLM.

pip install 'slotwise[langgraph]'
"""

import datetime
from typing import Annotated

from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from slotwise import Tracker
from slotwise.integrations.langgraph import FillArguments, SlotwiseState


@tool
def book_table(
    people: Annotated[int, "Number of guests"],
    day: Annotated[datetime.date, "Day of the visit"],
    time: Annotated[datetime.time, "Time of arrival"],
) -> str:
    """Book a table at a restaurant"""
    return f"Booked for {people} on {day:%A %d %B} at {time:%H:%M}."


QUESTIONS = {"people": "For how many people?", "day": "On which day?", "time": "At what time?"}


def ask(state: SlotwiseState) -> dict:
    found = state["slotwise"]
    wanted = [*found["unclear"].get("book_table", []), *found["missing"].get("book_table", [])]
    return {"messages": [("ai", QUESTIONS[wanted[0]] if wanted else "Anything else?")]}


builder = StateGraph(SlotwiseState)
builder.add_node("fill", FillArguments(Tracker(book_table.tool_call_schema), now=datetime.datetime(2027, 3, 10, 14)))
builder.add_node("tools", ToolNode([book_table]))
builder.add_node("ask", ask)
builder.add_edge(START, "fill")
builder.add_conditional_edges("fill", tools_condition, {"tools": "tools", "__end__": "ask"})
graph = builder.compile(checkpointer=InMemorySaver())

for said in ("I'd like a table for four on Friday", "at 7 pm"):
    state = graph.invoke({"messages": [("user", said)]}, {"configurable": {"thread_id": "ada"}})
    print(f"> {said}\n{state['messages'][-1].content}")
