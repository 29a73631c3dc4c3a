import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from server_tools import KEY, eventually, refused

from slotwise import InputError
from slotwise.server import app, guard
from slotwise.server.limits import MAX_BODY_BYTES
from slotwise.server.run import check_exposure, listen

JSON = {"Content-Type": "application/json"}
SECRET = "Okafor"


def test_any_address_but_loopback_needs_a_good_key():
    for host in ("127.0.0.1", "localhost", "::1"):
        check_exposure(host, None)
    for host in ("0.0.0.0", "", "::", "localhost.example"):
        check_exposure(host, KEY)
        with pytest.raises(InputError, match="needs an API key"):
            check_exposure(host, None)
    with pytest.raises(InputError, match="16 or more"):
        check_exposure("127.0.0.1", "secret")


def test_a_port_in_use_is_named():
    with listen("127.0.0.1", 0) as taken, pytest.raises(InputError, match="already in use"):
        listen("127.0.0.1", taken.getsockname()[1])


def test_a_key_guards_all_but_health_and_the_pages(command, monkeypatch):
    monkeypatch.setenv("SLOTWISE_API_KEY", KEY)
    client = command()
    for wrong in ("", "Bearer", f"Bearer {KEY}x", f"Basic {KEY}", "Bearer é".encode()):
        assert client.post("/v1/step", json={}, headers={"Authorization": wrong}).status_code == 401
    assert client.get("/metrics").status_code == client.get("/%761/conversations/a").status_code == 401
    assert {client.get(path).status_code for path in ("/health", "/", "/docs", "/openapi.json")} == {200}
    assert client.get("/openapi.json").json()["security"] == [{"key": []}]
    behind_a_proxy = {"Authorization": f"Bearer {KEY}", "Host": "tracker.example"}
    assert client.post("/v1/step", json={}, headers=behind_a_proxy).status_code == 200


def test_other_origins_and_rebound_names_are_refused(client):
    def status(**headers):
        return client.post(
            "/v1/step", json={}, headers={k.replace("_", "-"): v for k, v in headers.items()}
        ).status_code

    assert status(origin=client.url) == status(host="localhost:1") == status(host="[::1]:1") == 200
    for origin in ("https://other.example", "null", "http://127.0.0.1:1", f"{client.url}.example", ""):
        assert status(origin=origin) == 403
    for host in ("rebound.example", "127.0.0.1.example", "x@127.0.0.1", "["):
        assert status(host=host, origin=f"http://{host}", sec_fetch_site="same-origin") == 403
    assert status(sec_fetch_site="same-site") == status(sec_fetch_site="cross-site", sec_fetch_mode="navigate") == 403
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}).status_code == 200
    assert client.post("/v1/step", content="{}", headers={"Content-Type": "text/plain"}).status_code == 415


def test_limits_are_refused_with_their_size(client):
    large = b" " * (MAX_BODY_BYTES + 1)
    for content in (large, iter([large])):
        assert "1,048,576 bytes" in client.post("/v1/step", content=content, headers=JSON).text
    assert refused(client.say("a", "x" * 50_001)) == (
        422,
        "messages.0: 50,001 characters; the limit for a message is 50,000",
    )
    for count, text in ((501, "hi"), (5, "x" * 50_000), (1, [{}] * 5001)):
        messages = [{"role": "user", "content": text}] * count
        assert client.post("/v1/step", json={"messages": messages}).status_code == 413
    assert client.put("/v1/conversations/a/slots/name", json={"value": "x" * 300_000}).status_code == 413
    for name in ("x" * 201, "a%00", "a%FF", "a%2Fslots%2Fname"):
        assert client.delete(f"/v1/conversations/{name}").status_code == 422
    for body in ("{", '{"id": NaN}', '{"id": "\\ud800"}', "[" * 5000, b'{"id": "\xff"}'):
        assert client.post("/v1/step", content=body, headers=JSON).status_code == 400


def test_a_body_that_stalls_gives_up_its_place(client, monkeypatch):
    monkeypatch.setattr(guard, "MAX_BODY_SECONDS", 0.1)
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as connection:
        connection.sendall(b"POST /v1/step HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert connection.recv(100).startswith(b"HTTP/1.1 408")


def test_a_full_queue_gets_503_while_health_still_answers(serve, model):
    client = serve(threads=1, max_queue=2)
    with ThreadPoolExecutor() as pool:
        waiting = [pool.submit(client.say, name, "wait") for name in "ab"]
        assert model.waiting.acquire(timeout=20)
        eventually(lambda: "slotwise_requests_in_flight 2.0" in client.get("/metrics").text)
        assert (client.say("c", "hello").status_code, client.get("/health").status_code) == (503, 200)
        model.released.set()
        assert [one.result().status_code for one in waiting] == [200, 200]
    assert client.say("c", "hello").json()["messages"] == 1


def test_a_turn_that_waits_too_long_is_dropped(serve, model, monkeypatch):
    monkeypatch.setattr(app, "MAX_WAIT_SECONDS", 0.3)
    client = serve(threads=1)
    with ThreadPoolExecutor() as pool:
        begun = pool.submit(client.say, "a", "wait")
        assert model.waiting.acquire(timeout=20)
        assert client.say("b", "hello").status_code == 503
        model.released.set()
        assert (begun.result().status_code, client.read("b").status_code) == (200, 404)


def test_neither_errors_nor_logs_quote_a_user(command):
    client = command("--access-log")
    assert client.say(SECRET, f"name={SECRET}", key=SECRET).status_code == 200
    slots = f"/v1/conversations/{SECRET}/slots"
    fix = {"slot": "name", "values": [SECRET], "message": 0}
    answers = [
        client.say(SECRET, f"crash {SECRET}"),
        client.say(SECRET, "hello", role=SECRET),
        client.say(SECRET, {"text": SECRET}),
        client.say(SECRET, SECRET * 10_000),
        client.say(SECRET, "hello", now=SECRET),
        client.get(f"/{SECRET}?q={SECRET}"),
        client.post("/v1/step", content=f'{{"messages": {SECRET}', headers=JSON),
        client.post("/v1/replay", json={"messages": [{"role": "user", "content": "hello"}], "corrections": [fix]}),
        *(client.put(f"{slots}/{slot}", json={"value": SECRET}) for slot in ("people", "size", "day")),
        *(client.post("/v1/step", json=body) for body in (SECRET, {"messages": SECRET}, {"messages": [SECRET]})),
        *(
            client.post("/v1/step", json={"conversation": {"format_version": 1, key: SECRET}})
            for key in ("format_version", "turn", "now", "zone", "assistant")
        ),
    ]
    assert [answer.status_code // 100 for answer in answers] == [5] + [4] * (len(answers) - 1)
    assert not [answer.text for answer in answers if SECRET in answer.text]
    client.process.terminate()
    client.process.wait()
    log = client.log.read_text()
    assert "unexpected RuntimeError" in log
    assert "POST /v1/conversations/{id}/messages 200" in log
    assert SECRET not in log


def test_the_extra_is_named_and_other_commands_do_not_load_it():
    script = """
import sys
from slotwise.cli import main
assert not {"fastapi", "starlette", "uvicorn", "redis", "prometheus_client", "sqlite3"} & sys.modules.keys()
sys.modules["fastapi"] = None
main()
"""
    result = subprocess.run([sys.executable, "-c", script, "serve"], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "pip install 'slotwise[serve]'" in result.stderr
