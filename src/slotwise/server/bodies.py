"""What requests may hold."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, WithJsonSchema

from slotwise.schema import MAX_SERVICES
from slotwise.server.limits import MAX_EDITS, MAX_MESSAGES

_MESSAGE = {
    "type": "object",
    "description": "As a chat API has it",
    "properties": {
        "role": {"type": "string", "enum": ["user", "assistant", "system", "developer", "tool"]},
        "content": {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "object"}}, {"type": "null"}]},
    },
    "required": ["role", "content"],
}
_EXAMPLE = [{"role": "user", "content": "A table for two on Friday"}]

Messages = Annotated[
    list[Annotated[dict[str, Any], WithJsonSchema(_MESSAGE)]], Field(max_length=MAX_MESSAGES, examples=[_EXAMPLE])
]
Services = Annotated[
    list[str] | None,
    Field(min_length=1, max_length=MAX_SERVICES, description="The services to track from here on. At first: all"),
]
Now = Annotated[
    str | None,
    Field(description="What dates are relative to from here on. At first: the clock", examples=["2027-03-10T14:00:00"]),
]
ServiceName = Annotated[str | None, Field(description="Needed if the conversation has several")]
Lock = Annotated[
    StrictBool | None, Field(description="Whether the user is kept from changing the slot. Default: as it was")
]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewMessages(_Body):
    messages: Messages
    services: Services = None
    now: Now = None
    about: list[str] | None = Field(
        None, max_length=MAX_SERVICES, description="The services that these messages concern, if you know"
    )
    id: Any = Field(None, description="Ignored, so that a line for slotwise track can be sent as it is")


class SlotValue(_Body):
    value: Any = Field(description="As a state has it. Null empties the slot", examples=[4])
    service: ServiceName = None
    lock: Lock = None


class Edit(SlotValue):
    slot: str


class OwnSchema(_Body):
    own_schema: dict[str, Any] | list[Any] | str | None = Field(
        None,
        alias="schema",
        description="A schema in any format, as data or as its YAML or JSON text. Default: the server's",
        examples=[{"service": "Booking", "slots": {"people": "integer", "day": "date"}}],
    )


class Step(OwnSchema, NewMessages):
    conversation: dict[str, Any] | None = Field(None, description="From the last step's answer. Default: a new one")
    edits: list[Edit] = Field([], max_length=MAX_EDITS, description="Slots to set or empty before the messages")
    messages: Messages = []


class Correction(_Body):
    slot: str
    service: ServiceName = None
    values: list[str] = Field(
        [], max_length=MAX_EDITS, description="Choices, or words as they were said. None at all empties the slot"
    )
    dontcare: StrictBool = False
    message: StrictInt = Field(ge=0, description="The user message that should have had this effect")
    through: StrictInt = Field(0, ge=0, description="No message up to this one changes the slot again")


class Transcript(OwnSchema):
    messages: Messages
    services: Services = None
    now: Now = None
    corrections: list[Correction] = Field([], max_length=MAX_EDITS, description="A later one overrules an earlier")
