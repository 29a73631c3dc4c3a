"""A model that reads `slot=value`, so that the server's tests do not depend on what a network makes of a sentence.

As a script, it runs the `slotwise` command with this model.
"""

import re
import threading

from slotwise.state import Reading, ServiceState, Value

SCHEMA = {
    "service": "Order",
    "slots": {
        "name": {"description": "Name of the customer", "required": True},
        "people": {"type": "integer", "minimum": 1, "maximum": 12},
        "day": {"type": "date", "required": True},
        "size": ["small", "large"],
        "items": {"list": True},
    },
}


class ScriptedModel:
    """The message "wait" blocks until `released` is set, and one that starts with "crash" raises."""

    schema = None

    def __init__(self):
        self.waiting, self.released, self.bound = threading.Semaphore(0), threading.Event(), []

    def bind(self, schema):
        self.bound.append(schema.services[0].name)
        return _Predictor(self, schema)

    def calibrate(self, probability):
        return probability


class _Predictor:
    history, reads_apart = 0, False

    def __init__(self, model, schema):
        self.model, self.schema = model, schema

    def prepare(self, service):
        pass

    def windows(self, passages, role):
        return [tuple(passages)]

    def read(self, record, user, services):
        if user.text == "wait":
            self.model.waiting.release()
            self.model.released.wait(20)
        if user.text.startswith("crash"):
            raise RuntimeError(user.text)
        return [self._reading(record, user, self.schema.service(name)) for name in services]

    def _reading(self, record, user, service):
        values, changes = dict(record.states.get(service.name, ServiceState()).values), {}
        for found in re.finditer(r"(\w+)=(\S+)", user.text):
            if (name := found[1]) in service.positions:
                value = Value(value=found[2], text=found[2], message=user.message, span=found.span(2), confidence=0.9)
                if service.slot(name).is_list:
                    value = Value(source="list", items=(*values.get(name, Value()).items, value))
                changes[name] = values[name] = value
        return Reading(relevance=float(bool(changes)), changes=changes, mentions={}, intent=None, requested=())


if __name__ == "__main__":
    from slotwise.cli import main
    from slotwise.server import engine

    engine.OnnxModel = lambda folder: ScriptedModel()
    main()
