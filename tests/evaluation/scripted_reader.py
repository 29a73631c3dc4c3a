"""A model that reads `slot=value` and explains itself, so that reports can be checked by hand."""

import re

from stand_in import StandIn

from slotwise import Schema, Service, Slot
from slotwise.dialogue import Corpus, Dialogue, Frame, Turn
from slotwise.state import Reading, Value

SLOTS = (Slot(name="drink"), Slot(name="size"), Slot(name="name"), Slot(name="extras", is_list=True))
SCHEMA = Schema((Service(name="cafe", slots=SLOTS),))


def talk(name, *turns):
    """Each turn is the user's words and the state after them. The assistant answers every one."""
    said = []
    for text, state in turns:
        labels = {slot: value if isinstance(value, tuple) else (value,) for slot, value in state.items()}
        said += [Turn("user", text, (Frame("cafe", state=labels),)), Turn("assistant", "Anything else?")]
    return Dialogue(name, ("cafe",), tuple(said))


def cafe(*dialogues):
    return Corpus(SCHEMA, dialogues, "markup", name="cafe")


class Reader(StandIn):
    """Its first hop favours "water", and it takes any two slots of one message to be co-updated."""

    schema, explains = SCHEMA, False

    def __init__(self):
        relations = ["co-reference", "co-update", "co-occurrence"]
        self.config = {"design": {"fully_connected": False, "relations": relations}, "companions": {}}

    def bind(self, schema):
        return Reader()

    def read(self, record, user, services):
        heard = dict(re.findall(r"\b(drink|size|name)=(\S+)", user.text))
        changes = {slot: Value(value=text, text=text, confidence=0.9) for slot, text in heard.items()}
        details = {
            "attention": {slot: [{"water": 0.7, text: 0.3}, {"water": 0.1, text: 0.9}] for slot, text in heard.items()},
            "relations": [["cafe", a, "cafe", b, "co-update"] for a in heard for b in heard if a > b],
        }
        details = details if self.explains else {}
        return [Reading(relevance=1, changes=changes, mentions={}, intent=None, requested=(), details=details)]
