"""A LangGraph node that fills a tool's arguments from the conversation, and calls it once they are complete."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import dropwhile, takewhile
from typing import Any, NamedTuple
from uuid import uuid4

from pydantic import BaseModel

from slotwise.dialogue import Message, Role
from slotwise.errors import IncompleteError, InputError, located, needs_extra
from slotwise.formats.messages import read_message
from slotwise.integrations.backlog import reading_message
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.tracker import Tracker
from slotwise.state import state_to_json

with needs_extra("langgraph"):
    from langgraph.graph import MessagesState  # isort: skip (first, so that the error names it)
    from langchain_core.messages import AIMessage

Saved = dict[str, Any]


class SlotwiseState(MessagesState):
    slotwise: dict[str, Any]
    """Plain data: `state`, `service`, `missing`, `unclear`, `problem`, `arguments`, and the node's own `memory`."""


class _Said(NamedTuple):
    id: str
    role: Role
    text: str
    at: str
    """When it was first read, so that "tomorrow" stays the same day if it is read again."""


class FillArguments:
    """Each service of the tracker is the tool of that name. The node holds no conversation's state."""

    def __init__(self, tracker: Tracker, *, now: datetime | None = None) -> None:
        self.tracker, self.now = tracker, now

    def __call__(self, state: Any) -> dict[str, Any]:
        # `state` is not annotated: LangGraph would take that for the node's input schema, and hide the graph's own.
        fields = state if isinstance(state, Mapping) else vars(state)
        if "messages" not in fields:
            raise InputError("the graph's state has no messages; derive it from SlotwiseState")
        memory = (fields.get("slotwise") or {}).get("memory") or self._blank_memory()
        memory = memory | self._follow(memory, fields["messages"])
        chat = self.tracker.resume(memory["latest"])
        service, (arguments, problem) = chat.service, _arguments(chat)
        update: dict[str, Any] = {}
        if service and arguments is not None and arguments != memory["called"].get(service):
            memory["called"] = memory["called"] | {service: arguments}
            call = {"name": service, "args": arguments, "id": f"call_{uuid4().hex}"}
            update["messages"] = [AIMessage("", tool_calls=[call])]
        update["slotwise"] = {
            "state": state_to_json(chat.state),
            "service": service,
            "missing": chat.missing,
            "unclear": chat.unclear,
            "problem": problem,
            "arguments": arguments,
            "memory": memory,
        }
        return update

    def _blank_memory(self) -> dict[str, Any]:
        """`read` lists the messages that lead from the conversation `base` to the conversation `latest`."""
        blank = self.tracker.conversation().to_json()
        return {"base": blank, "read": [], "latest": blank, "called": {}}

    def _follow(self, memory: Mapping[str, Any], messages: Sequence[Any]) -> dict[str, Any]:
        """Messages trimmed from the front still count. After any other change the list is read again from there."""
        read = [_Said(*said) for said in memory["read"]]
        listed = self._spoken(messages, {said.id: said.at for said in read})
        kept = {said.id for said in read} & {said.id for said in listed}
        if kept:  # What was put in front of them is a summary.
            listed = list(dropwhile(lambda said: said.id not in kept, listed))
        trimmed = list(takewhile(lambda said: said.id not in kept, read))
        read = read[len(trimmed) :]
        base = self._after(memory["base"], trimmed) if read else memory["latest"]
        start, unread = (memory["latest"], listed[len(read) :]) if listed[: len(read)] == read else (base, listed)
        latest = self._after(start, unread, newest=next((said for said in unread[-1:] if said not in read), None))
        return {"base": base, "read": [list(said) for said in listed], "latest": latest}

    def _spoken(self, messages: Sequence[Any], times: Mapping[str, str]) -> list[_Said]:
        now, spoken = (self.now or datetime.now().astimezone()).isoformat(), []
        for number, raw in enumerate(messages):
            if not getattr(raw, "id", None):
                raise InputError(f"message {number} has no id; give the state's messages the add_messages reducer")
            with reading_message(newest=raw is messages[-1]), located(f"message {number}"):
                message = read_message(raw)
                if message.role != "other" and message.text.strip():
                    spoken.append(_Said(raw.id, message.role, message.text, times.get(raw.id, now)))
        return spoken

    def _after(self, saved: Saved, messages: Sequence[_Said], newest: _Said | None = None) -> Saved:
        for said in messages:
            chat = self.tracker.resume(saved, now=datetime.fromisoformat(said.at))
            with reading_message(newest=said is newest):
                chat.add([Message(said.role, said.text)])
            saved = chat.to_json()
        return saved


def _arguments(chat: Conversation) -> tuple[dict[str, Any] | None, str | None]:
    """The current service's arguments, or else why there are none."""
    # A tool without required arguments is complete from the start, which is no reason to call it.
    if not chat.service or not (chat.state[chat.service] or chat.missing.get(chat.service)):
        return None, "no argument has been given"
    try:
        result = chat.result(chat.service)
    except IncompleteError as error:
        return None, str(error)
    if isinstance(result, BaseModel):
        return result.model_dump(mode="json", by_alias=True, exclude_unset=True), None
    return result, None
