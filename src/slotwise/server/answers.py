"""What answers hold. The classes describe them for OpenAPI; the JSON itself is that of `slotwise track`."""

from typing import Any

from pydantic import BaseModel, Field

from slotwise.runtime.conversation import Conversation
from slotwise.schema import Scalar, Schema, ValueType
from slotwise.state import Source, state_to_json


class Value(BaseModel):
    value: Scalar | list[Scalar | None] | None = Field(description="The choice, the typed value or the text")
    text: str | None = Field(description="The words as written, at `span` of message number `message`")
    dontcare: bool
    confidence: float
    message: int | None
    span: tuple[int, int] | None = Field(description="In Unicode code points")
    source: Source
    candidates: list[Scalar] = Field([], description="The readings of ambiguous text")
    problem: str | None = Field(None, description="Why the value cannot be used as it is")
    items: list["Value"] = []


class Tracked(BaseModel):
    state: dict[str, dict[str, Value]] = Field(description="Values by service and slot")
    service: str | None = Field(description="The service last spoken of")
    intents: dict[str, str]
    requested: dict[str, list[str]] = Field(description="The slots that the last user message asked about")
    missing: dict[str, list[str]] = Field(description="Required slots still empty")
    unclear: dict[str, list[str]] = Field(description="Slots whose value has a problem")
    messages: int = Field(description="How many messages the conversation has had")


class Stepped(Tracked):
    conversation: dict[str, Any] = Field(description="To send with the next step")


class SlotOutline(BaseModel):
    name: str
    description: str
    type: ValueType
    choices: list[str]
    is_list: bool
    required: bool
    from_text: bool


class ServiceOutline(BaseModel):
    name: str
    description: str
    slots: list[SlotOutline]


class Outline(BaseModel):
    services: list[ServiceOutline]


class Health(BaseModel):
    status: str


def tracked(chat: Conversation) -> dict[str, Any]:
    return {
        "state": state_to_json(chat.state),
        "service": chat.service,
        "intents": chat.intents,
        "requested": chat.requested,
        "missing": chat.missing,
        "unclear": chat.unclear,
        "messages": chat.record.messages,
    }


def outline(schema: Schema) -> dict[str, Any]:
    plain = SlotOutline.model_fields.keys() - {"choices"}
    services = [
        {
            "name": service.name,
            "description": service.description,
            "slots": [{key: getattr(s, key) for key in plain} | {"choices": list(s.labels)} for s in service.slots],
        }
        for service in schema.services
    ]
    return {"services": services}
