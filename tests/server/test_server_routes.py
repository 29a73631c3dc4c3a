import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from scripted_model import SCHEMA
from server_tools import refused, values

from slotwise import Tracker
from slotwise.formats.markup import read_markup
from slotwise.state import state_to_json

NOW = "2027-03-10T14:00:00"
TAXI = {"service": "Taxi", "slots": {"to": "Destination", "via/stop": "A stop on the way"}}


def test_the_api_the_command_and_http_agree_whatever_else_is_in_flight(root, tracker, slotwise, command):
    path = root / "corpus" / "dev" / "dining_04.yaml"
    lines = [
        {
            "id": number,
            "messages": [{"role": turn.role, "content": turn.text} for turn in dialogue.turns],
            "services": list(dialogue.services),
            "now": NOW,
        }
        for number, dialogue in enumerate(read_markup([path]).dialogues[:8])
    ]
    own, expected = Tracker(path, model=tracker.model), []
    for line in lines:
        chat = own.conversation(services=line["services"], now=datetime.fromisoformat(NOW))
        chat.add(line["messages"])
        expected.append(state_to_json(chat.state))
    # Some of these conversations end with nothing filled, but empty states alone would agree too easily.
    assert sum(any(state.values()) for state in expected) >= len(lines) // 2

    printed = slotwise("track", "--schema", path, "-", stdin="\n".join(map(json.dumps, lines))).stdout
    assert [json.loads(line)["state"] for line in printed.splitlines()] == expected

    client = command("--schema", path, "--threads", 3, scripted=False)

    def at_once(line):
        return client.post(f"/v1/conversations/whole{line['id']}/messages", json=line)

    def one_by_one(line):
        for message in line["messages"]:
            client.post(f"/v1/conversations/{line['id']}/messages", json=line | {"messages": [message]})
        return client.read(line["id"])

    def held(line):
        saved = None
        for message in line["messages"]:
            response = client.post("/v1/step", json=line | {"messages": [message], "conversation": saved})
            saved = response.json()["conversation"]
        return response

    with ThreadPoolExecutor(24) as pool:
        for responses in [pool.map(way, lines) for way in (at_once, one_by_one, held)]:
            assert [response.json()["state"] for response in responses] == expected


def test_a_conversation_from_start_to_deletion(client):
    assert client.read("a").status_code == 404
    assert client.say("a", "Hello", role="assistant", now=NOW).json()["missing"] == {"Order": ["name", "day"]}
    answer = client.say("a", "people=two day=Friday")
    assert values(answer) == {"people": 2, "day": "2027-03-12"}
    assert answer.json()["state"]["Order"]["day"]["span"] == [15, 21]
    assert client.read("a").json() == answer.json()
    assert client.say("a", "people=40").json()["unclear"] == {"Order": ["people"]}
    assert [client.delete("/v1/conversations/a").status_code for _ in range(2)] == [204, 204]
    assert client.read("a").status_code == 404


def test_a_request_applies_whole_or_not_at_all(client):
    client.say("a", "people=2")
    messages = [{"role": "user", "content": "people=3"}, {"role": "user", "content": "items=x " * 201}]
    assert client.post("/v1/conversations/a/messages", json={"messages": messages}).status_code == 422
    assert (values(client.read("a")), client.read("a").json()["messages"]) == ({"people": 2}, 1)


def test_slots_are_set_locked_and_cleared(client):
    slot = "/v1/conversations/a/slots/people"
    assert client.delete(slot).status_code == 404
    assert values(client.put(slot, json={"value": 4, "lock": True})) == {"people": 4}
    assert values(client.put(slot, json={"value": 5})) == values(client.say("a", "people=2")) == {"people": 5}
    client.put(slot, json={"value": 5, "lock": False})
    assert values(client.say("a", "people=2")) == {"people": 2}
    assert refused(client.put(slot, json={"value": 99})) == (
        422,
        "slot 'people': expected a value of type integer, at least 1, at most 12",
    )
    assert "did you mean 'people'" in client.delete(slot + "s").text
    assert values(client.delete(slot)) == values(client.read("a")) == {}


def test_services_can_be_narrowed_and_widened(serve):
    client = serve([SCHEMA, TAXI])
    assert list(client.say("a", "people=2 to=Rome", services=["Order"]).json()["state"]) == ["Order"]
    assert list(client.say("a", "to=Oslo", services=["Taxi"]).json()["state"]) == ["Taxi"]
    assert values(client.say("a", "hello", services=["Taxi", "Order"])) == {"people": 2}
    slot = "/v1/conversations/a/slots/via%2Fstop"
    assert "say which" in client.put(slot, json={"value": "Bonn"}).text
    assert values(client.put(slot, json={"value": "Bonn", "service": "Taxi"}), "Taxi")["via/stop"] == "Bonn"
    assert values(client.delete(slot, params={"service": "Taxi"}), "Taxi") == {"to": "Oslo"}
    assert client.say("b", "hello", services=["Tram"]).status_code == 422
    assert client.read("b").status_code == 404


def test_a_step_carries_its_conversation_and_edits(client):
    first = client.post("/v1/step", json={"schema": TAXI, "messages": [{"role": "user", "content": "to=Rome"}]})
    assert values(first, "Taxi") == {"to": "Rome"}
    edits = [{"slot": "to", "value": None}, {"slot": "via/stop", "value": "Bonn"}]
    second = client.post(
        "/v1/step", json={"schema": TAXI, "conversation": first.json()["conversation"], "edits": edits}
    )
    assert values(second, "Taxi") == {"via/stop": "Bonn"}


def test_a_server_without_a_schema_takes_those_of_clients(serve):
    client = serve(None)
    assert "--schema" in client.say("a", "hello").text
    assert client.post("/v1/schema", json={"schema": TAXI}).json()["services"][0]["slots"][0]["name"] == "to"


def test_metrics_count_by_route_and_not_by_id(client):
    for _ in range(2):
        client.say("5551234", "people=2", key="k")
    client.get("/5551234")
    text = client.get("/metrics").text
    assert 'slotwise_requests_total{method="POST",route="/v1/conversations/{id}/messages",status="200"} 2.0' in text
    assert "slotwise_turns_total 1.0" in text
    assert "slotwise_replays_total 1.0" in text
    assert '5551234"' not in text
