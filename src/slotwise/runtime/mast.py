"""Runs MAST: the next state from the previous one and the last exchange (eq. 1)."""

from collections.abc import Sequence
from typing import ClassVar

from slotwise.dialogue import Role
from slotwise.errors import located
from slotwise.features.mast.decode import Decoder, wording_of
from slotwise.features.mast.inputs import ASSISTANT_PIECES, USER_PIECES, InputWriter
from slotwise.features.mast.ontology import Ontology
from slotwise.features.windows import windows
from slotwise.runtime.predictor import Parts
from slotwise.schema import Schema
from slotwise.state import Passage, Reading, Record, ServiceState

_STILL_THE_TOPIC = 0.25
"""The relevance of the last turn's services, which counts only if this turn changes nothing."""


class MastPredictor:
    graphs: ClassVar[tuple[str, ...]] = ("turn",)
    reads_apart: ClassVar[bool] = False
    history = 0
    explains = False

    def __init__(self, parts: Parts, schema: Schema) -> None:
        self.backend, self.vocabulary, self.schema = parts.run, parts.vocabulary, schema
        self.ontology = Ontology(parts.config["ontology"])
        self.ontology.check(schema)
        self.writer = InputWriter(self.ontology, self.vocabulary, parts.config["max_pieces"])

    def prepare(self, service: str) -> None:
        """The memory is among the weights, so there is nothing to compute."""

    def windows(self, passages: Sequence[Passage], role: Role) -> list[tuple[Passage, ...]]:
        return windows(passages, self.vocabulary, USER_PIECES if role == "user" else ASSISTANT_PIECES)

    def read(self, record: Record, user: Passage, services: Sequence[str]) -> list[Reading]:
        if not user.text:  # asked only for the assistant's mentions, of which MAST keeps none
            return [Reading(relevance=0, changes={}, mentions={}, intent=None, requested=()) for _ in services]
        assistant = () if record.answered else record.assistant
        state = {
            self.ontology.numbers[service, slot]: wording_of(value)
            for service, held in record.states.items()
            for slot, value in held.values.items()
            if (service, slot) in self.ontology.numbers
        }
        with located(f"message {user.message}"):
            written = self.writer.write(state, self.writer.exchange([said.text for said in assistant], user.text))
        outputs = self.backend("turn", self.writer.arrays(written))
        decoder = Decoder(self.ontology, outputs, written.held, (*assistant, user), record.turn)
        return [self._reading(decoder, name, record.states.get(name) or ServiceState()) for name in services]

    def _reading(self, decoder: Decoder, name: str, state: ServiceState) -> Reading:
        service, details = self.schema.service(name), {}
        changes = decoder.changes(service, state.values)
        if self.explains:
            after = {**state.values, **changes}
            filled = [slot.name for slot in service.slots if after.get(slot.name)]
            details["attention"] = {slot: decoder.attention(name, slot) for slot in filled}
        relevance = 1.0 if changes else _STILL_THE_TOPIC if state.last_turn == decoder.turn - 1 else 0.0
        return Reading(
            relevance=relevance,
            changes=changes,
            removals={slot: decoder.emptiness(name, slot) for slot, value in changes.items() if value is None},
            mentions={},
            intent=state.intent,
            requested=(),
            details=details,
        )


PREDICTOR = MastPredictor
