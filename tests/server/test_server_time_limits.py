"""No request holds a thread, a conversation or the server's exit without bound."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from scripted_model import SCHEMA
from server_tools import refused

from slotwise.server import conversations
from slotwise.server.workers import Workers


def test_a_turn_does_not_wait_long_for_its_conversation(client, model, monkeypatch):
    monkeypatch.setattr(conversations, "MAX_WAIT_SECONDS", 0.3)
    with ThreadPoolExecutor() as pool:
        begun = pool.submit(client.say, "a", "wait")
        assert model.waiting.acquire(timeout=20)
        assert client.say("a", "people=2").status_code == 503
        assert not begun.done()
        model.released.set()
        assert begun.result().status_code == 200
    assert client.say("a", "people=2").json()["messages"] == 2


def test_much_text_for_many_services_is_refused_unread(serve):
    client = serve([SCHEMA | {"service": f"Order{number}"} for number in range(32)])
    for messages in ([{"role": "user", "content": "crash" * 10_000}], [{"role": "user", "content": "crash"}] * 500):
        for path in ("conversations/a/messages", "step", "replay", "markup"):
            status, detail = refused(client.post(f"/v1/{path}", json={"messages": messages}))
            assert (status, "fewer services" in detail) == (413, True), detail
    assert client.read("a").status_code == 404
    assert client.say("a", "well " * 10_000, services=["Order0", "Order1"]).status_code == 200


def test_corrections_are_bounded_in_all(client):
    def status(*values):
        corrections = [{"slot": "items", "message": 0, "values": words} for words in values]
        messages = [{"role": "user", "content": "a " * 300}]
        return client.post("/v1/replay", json={"messages": messages, "corrections": corrections}).status_code

    assert status(["a"] * 128, ["a"] * 128) == status(["a " * 250]) == 200
    assert status(["a"] * 128, ["a"] * 129) == status(["a " * 251]) == 413


def test_closing_need_not_wait_for_a_job_that_has_begun():
    workers, begun, released, finished = Workers("test", 1, 20), *(threading.Event() for _ in range(3))

    def job():
        begun.set()
        released.wait(20)
        finished.set()

    async def close_under_it():
        running = asyncio.create_task(workers.run(job))
        await asyncio.to_thread(begun.wait)
        workers.close(wait=False)
        assert not finished.is_set()
        released.set()
        await running

    asyncio.run(close_under_it())
