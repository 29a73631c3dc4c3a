"""Schemas and conversations that clients send."""

import copy
import gc
import json
import random
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
import schemathesis
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from scripted_model import SCHEMA
from server_tools import refused

from slotwise import Tracker
from slotwise.formats.stored import dump_record
from slotwise.server.client_schemas import ClientSchemas
from slotwise.state import Passage, Record, ServiceState, Value

SAID = [{"role": "assistant", "content": "Small or large?"}, {"role": "user", "content": "large, on Friday, no jam"}]


def named(name, **slots):
    return {"service": name, "slots": slots or {"to": "Destination"}}


def held_conversation():
    jam = Value(value="jam", text="jam", message=0, span=(0, 3))
    day = Value(value="2027-03-12", text="Friday", message=0, span=(7, 13))
    held = {"day": day, "items": Value(value=("jam",), source="list", items=(jam,))}
    states = {"Order": ServiceState(values=held, mentions={"name": (jam,)}, last_turn=0)}
    return dump_record(Record(messages=2, turn=1, assistant=(Passage(1, 0, "Anything else?"),), states=states))


def test_a_schema_never_names_a_file(client, tmp_path):
    path, catalogue = tmp_path / "private.json", tmp_path / "private.txt"
    path.write_text(json.dumps(named("Private")))
    catalogue.write_text("Private")
    schemas = [str(path), [str(path)], [[str(path)]], json.dumps([str(path)]), f"- {path}", {"services": [str(path)]}]
    for key in ("choices_file", " Choices_File "):
        service = named("Taxi", to={key: str(catalogue)})
        schemas += [service, [service], {"services": {"Taxi": service}}, json.dumps(service)]
    schemas += [f"slots:\n  to:\n    <<: {{choices_file: {catalogue}}}"]
    schemas += [{"properties": {"to": {"$ref": reference}}} for reference in (str(path), path.as_uri())]

    def answers():
        return [refused(client.post("/v1/schema", json={"schema": schema})) for schema in schemas]

    with_files = answers()
    assert {status for status, _ in with_files} == {422}
    path.unlink()
    catalogue.unlink()
    assert answers() == with_files


def test_a_large_schema_is_refused_before_the_model_sees_it(client, model):
    aliases = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
        f"{new}: &{new} [{', '.join([f'*{old}'] * 8)}]\n" for old, new in zip("abcde", "bcdef", strict=True)
    )
    for schema, cause in [
        (named("Taxi", to="x" * 140_000), "the limit is 131,072"),
        (named("Taxi", **{f"slot{n}": "far " * 50 for n in range(100)}), "the limit is 16,000"),
        ([named(f"Taxi{n}") for n in range(33)], "33 services"),
        ({"anyOf": [{"$ref": "#"}] * 257}, "257 uses of $ref"),
        (aliases, "30,000 values"),
    ]:
        status, detail = refused(client.post("/v1/step", json={"schema": schema}))
        assert (status, cause in detail) == (413, True), detail
    assert model.bound == ["Order"]


def test_a_fault_in_a_schemas_text_is_named(client):
    for text, cause in [
        ("a: b\nc: d: e", "line 2: not YAML"),
        ("a: b\nc: é\x07", "line 2: not YAML"),
        ('{"service": "S", "slots": {"a": "\\ud800"}}', "surrogate"),
        ('{"service": "S", "slots": {"\\ud800": {"\\ud800": NaN}}}', "surrogate"),
        ('{"\\ud800": {"a": "\\ud800"}}', "surrogate"),
    ]:
        status, detail = refused(client.post("/v1/step", json={"schema": text}))
        assert (status, cause in detail) == (422, True), detail


def test_a_schema_is_prepared_once_and_those_least_used_make_room(model):
    schemas = ClientSchemas(lambda schema: Tracker(schema, model=model), budget=200)
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(schemas.tracker, [named("A")] * 8))) == 1
    for name in "BACAB":
        schemas.tracker(named(name))
    assert (model.bound, len(schemas)) == (list("ABCB"), 2)


def test_evicted_schemas_are_freed_and_all_share_one_model(tracker):
    schemas, alive = ClientSchemas(lambda schema: Tracker(schema, model=tracker.model), budget=200), weakref.WeakSet()
    gc.disable()
    try:
        for name in "ABCDEF":
            alive.add(schemas.tracker(named(name)).predictor)
        assert len(alive) == 2
    finally:
        gc.enable()
    assert {id(predictor.vocabulary) for predictor in alive} == {id(tracker.model.vocabulary)}


def test_a_held_conversation_is_bounded(serve, tracker):
    client, item = serve(model=tracker.model), {"value": "x"}

    def state(**parts):
        return {"states": {"Order": parts}}

    for change, cause in [
        ({"assistant": [[0, 0, "so " * 600]]}, "too long"),
        ({"assistant": [[0, 0, ""]] * 600}, "too long"),
        ({"zone": "../zone"}, "time zone"),
        ({"now": "0001-01-01T00:00:00+14:00"}, "between the years"),
        ({"turn": -1}, "out of range"),
        ({"format_version": 2}, "format_version 1"),
        ({"zone": "x" * 300_000}, "the limit is 262,144"),
        (state(mentions={"name": [item] * 7}), "too many"),
        (state(values={"items": {"items": [item] * 201}}), "too long"),
        (state(values={"items": {"items": [{"items": [item]}]}}), "holds a list"),
        (state(values={"name": {"confidence": "nan"}}), "confidence"),
    ]:
        answer = client.post("/v1/step", json={"conversation": held_conversation() | change, "messages": SAID})
        assert answer.status_code in (413, 422)
        assert cause in answer.text

    step = {"messages": [{"role": "assistant", "content": "antidisestablishment" * 4 + " so," * 400}] * 2}
    saved = client.post("/v1/step", json=step).json()["conversation"]
    assert client.post("/v1/step", json={"conversation": saved, "messages": SAID}).status_code == 200


def places(data):
    for key, inner in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield data, key
        yield from places(inner)


def test_no_change_to_a_held_conversation_or_a_schema_gives_a_5xx(serve, tracker):
    client, chance, statuses = serve(model=tracker.model), random.Random(0), set()
    odd = [None, True, -1, 10**30, 1e308, "", " ", "list", "choice", "dontcare", "Order", [], [None], [[]], {}, [{}]]
    for round in range(200):
        body = {"conversation": held_conversation(), "schema": copy.deepcopy(SCHEMA), "messages": SAID}
        for holder, key in chance.sample(list(places(body["conversation" if round % 4 else "schema"])), 1 + round % 2):
            holder[key] = chance.choice(odd)
        statuses.add(status := client.post("/v1/step", json=body).status_code)
        assert status < 500, body
    assert statuses == {200, 422}


@pytest.mark.filterwarnings("ignore::hypothesis.errors.HypothesisWarning")
def test_schemathesis_finds_no_5xx(serve, tracker, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    client, succeeded = serve(model=tracker.model), set()
    api = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    operations = [result.ok() for result in api.get_all_operations()]
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
    for operation in operations:
        modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

        @seed(5)
        @settings(max_examples=25, suppress_health_check=list(HealthCheck))
        @given(st.one_of(modes))
        def call(case):
            if case.call_and_validate(base_url=client.url, checks=checks).status_code < 300:
                succeeded.add(case.operation.label)

        call()
    assert len(operations) == 11
    assert {"POST /v1/conversations/{id}/messages", "POST /v1/step"} <= succeeded
