"""The tracker: a schema, a model, and the pure function that takes a conversation one step further."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import MAXYEAR, MINYEAR, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from slotwise.dialogue import Message
from slotwise.errors import InputError, SchemaError, located, unknown
from slotwise.features.word_index import WordIndex
from slotwise.formats.messages import read_message
from slotwise.formats.schemas.load import SchemaSource, load_schema
from slotwise.formats.stored import load_record
from slotwise.runtime.conversation import Conversation
from slotwise.runtime.first_pass import ALL_READ_UP_TO, CLAIM, Ranking
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.onnx_model import OnnxModel
from slotwise.runtime.predictor import Model, Predictor
from slotwise.runtime.results import rechecked
from slotwise.runtime.settle import Settler
from slotwise.schema import Schema, Service
from slotwise.state import Passage, Reading, Record, ServiceState
from slotwise.values import prepare


class Tracker:
    """Holds no conversation's state, so one tracker can serve many threads."""

    def __init__(
        self,
        schema: "SchemaSource | None" = None,
        *,
        model: str | Path | Model = BUNDLED,
        threshold: float = 0.0,
        timezone: str | None = None,
        day_first: bool | None = None,
    ) -> None:
        """
        schema: a Pydantic model, a path, a dict, or a list of them; optional if `model` carries its own
        model: a model folder, or another tracker's `model` to share it
        threshold: values of lower confidence are not taken
        timezone: the IANA name of the users' time zone, in which "today" is reckoned
        day_first: whether 3/4 is the 3rd of April; if None, such a date gives both candidates
        """
        given = None if schema is None else load_schema(schema)
        self.model = OnnxModel(model) if isinstance(model, str | Path) else model
        if not (known := given or self.model.schema):
            raise SchemaError("no schema was given, and the model does not carry one")
        self._settler = Settler(self.model.calibrate, threshold=threshold, timezone=timezone, day_first=day_first)
        self._adopt(known)

    def _adopt(self, schema: Schema) -> None:
        self.schema = schema
        self._predictor = self.model.bind(schema)
        # Of many services, few may ever be read. They are encoded when first needed, so that the schema opens quickly.
        if len(schema.services) <= ALL_READ_UP_TO:
            for service in schema.services:
                self._predictor.prepare(service.name)
        for slot in (slot for service in schema.services for slot in service.slots):
            prepare(slot)

    @property
    def predictor(self) -> Predictor:
        """The model, bound to the schema."""
        return self._predictor

    @cached_property
    def _word_index(self) -> WordIndex:
        """Built when first needed, since a conversation about one service never needs it."""
        return WordIndex(self.schema, self._predictor.vocabulary)

    def __getstate__(self) -> dict[str, Any]:
        """What is compiled is rebuilt on the other side."""
        return {"model": self.model, "schema": self.schema, "_settler": self._settler}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._adopt(self.schema)

    def with_catalogue(
        self, slot: str, values: Iterable[str] | Mapping[str, Iterable[str]], *, service: str | None = None
    ) -> "Tracker":
        """A new tracker in which a slot takes only these values, given alone or with their synonyms."""
        tracker = Tracker(self.schema.with_choices(service, slot, values), model=self.model)
        tracker._settler = self._settler
        return tracker

    def conversation(self, *, services: Iterable[str] | None = None, now: datetime | None = None) -> Conversation:
        """Start a conversation about `services` (default: all), with dates relative to `now` (default: the clock)."""
        if isinstance(services, str):
            services = [services]
        names = None if services is None else tuple(dict.fromkeys(self.schema.service(name).name for name in services))
        if names == ():
            raise InputError("the list of services is empty; leave it out to track them all")
        return Conversation(self, _at(Record(services=names), now))

    def resume(self, saved: Mapping[str, Any], *, now: datetime | None = None) -> Conversation:
        """Go on from `Conversation.to_json()`, at a new `now` if one is given."""
        record = _at(load_record(saved), now)
        if not self.services_of(record):
            raise InputError(
                f"the schema has none of the saved conversation's services: {', '.join(record.services or ())}"
            )
        known = self.schema.by_name
        states = {
            name: rechecked(known[name], state) if name in known else state for name, state in record.states.items()
        }
        return Conversation(self, replace(record, states=states))

    def services_of(self, record: Record) -> Sequence[str]:
        known = self.schema.by_name
        return list(known) if record.services is None else [name for name in record.services if name in known]

    def service_in(self, record: Record, name: str) -> Service:
        if record.services is not None and name not in record.services:
            raise InputError(f"in this conversation: {unknown('service', name, record.services)}")
        return self.schema.service(name)

    def step(self, record: Record, messages: Iterable[Any], *, about: Sequence[str] | None = None) -> Record:
        """The record after some more messages. `about` names the services that they concern, if the caller knows."""
        about = [about] if isinstance(about, str) else about or None
        for name in about or ():
            self.service_in(record, name)
        for raw in messages:
            with located(f"message {record.messages}"):
                message = read_message(raw)
            if message.role != "other" and message.text.strip():
                record = self._hear(record, message, about)
            record = replace(record, messages=record.messages + 1)
        return record

    def _hear(self, record: Record, message: Message, about: Sequence[str] | None) -> Record:
        passage = Passage(record.messages, 0, message.text)
        if message.role == "user":
            states = {
                name: replace(state, requested=()) if state.requested else state
                for name, state in record.states.items()
            }
            record = replace(record, states=states)
            for (window,) in self._predictor.windows([passage], "user"):
                record = self._read_exchange(record, window, about)
            return record
        # The assistant's words wait for the reply. What does not fit beside it is read now, for its mentions.
        waiting = () if record.answered else record.assistant
        *earlier, last = self._predictor.windows([*waiting, passage], "assistant")
        for passages in earlier:
            record = replace(record, assistant=passages, answered=False)
            services = self._mentioned(record)
            record = _with_mentions(record, self._read(record, Passage(passage.message, 0, ""), services))
        return replace(record, assistant=last, answered=False)

    def _mentioned(self, record: Record) -> Sequence[str]:
        """The services for which the assistant's words are read when no reply stands beside them."""
        services = self.services_of(record)
        if active := _just_active(record, services):
            return active
        ranking = self._rank(record, "", services)
        return ranking.shortlist() if ranking else services

    def _rank(self, record: Record, user: str, services: Sequence[str]) -> Ranking | None:
        """None where there is nothing to choose between, or the model chooses for itself."""
        if len(services) == 1 or not self._predictor.reads_apart:
            return None
        return Ranking(self._word_index, record, user, services, _just_active(record, services))

    def _read(self, record: Record, user: Passage, services: Sequence[str]) -> dict[str, Reading]:
        return dict(zip(services, self._predictor.read(record, user, services), strict=True))

    def _read_exchange(self, record: Record, user: Passage, about: Sequence[str] | None) -> Record:
        services = self.services_of(record)
        active = _just_active(record, services)
        if about is None and (ranking := self._rank(record, user.text, services)):
            readings = ranking.read(partial(self._read, record, user))
            about = likeliest_last = ranking.about(readings)
        else:
            readings = self._read(record, user, services if about is None else list(dict.fromkeys([*about, *active])))
            if about is None:
                surest = max((reading.relevance for reading in readings.values()), default=0)
                about = [name for name, reading in readings.items() if reading.relevance >= min(surest, CLAIM)]
            likeliest_last = sorted(dict.fromkeys(about), key=lambda name: readings[name].relevance)
        record = _with_mentions(record, {name: readings[name] for name in (*about, *active)})
        states = dict(record.states)
        for name in likeliest_last:
            states[name] = self._settler.settle(self.schema.service(name), states.pop(name), readings[name], record)
        if kept := self._predictor.history:
            heard = [*((False, passage) for passage in record.assistant if not record.answered), (True, user)]
            record = replace(record, history=(*record.history, *heard)[-kept:])
        return replace(record, states=states, turn=record.turn + 1, answered=bool(record.assistant))


def _at(record: Record, now: datetime | None) -> Record:
    if now is None:
        return record
    if not isinstance(now, datetime) or not MINYEAR < now.year < MAXYEAR:
        raise InputError(f"now must be a datetime between the years 2 and 9998, not {now!r}")
    return replace(record, now=now, zone=getattr(now.tzinfo, "key", None))


def _just_active(record: Record, services: Sequence[str]) -> list[str]:
    return [name for name in services if name in record.states and record.states[name].last_turn == record.turn - 1]


def _with_mentions(record: Record, readings: Mapping[str, Reading]) -> Record:
    states = dict(record.states)
    for name, reading in readings.items():
        state = states.get(name) or ServiceState()
        states[name] = replace(state, mentions={**state.mentions, **reading.mentions}) if reading.mentions else state
    return replace(record, states=states)
