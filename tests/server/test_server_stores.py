import asyncio
import resource
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import pytest
from scripted_model import SCHEMA
from server_tools import eventually, refused, values

from slotwise import InputError
from slotwise.server.stores import redis, sqlite
from slotwise.server.stores.base import Reply, Stored
from slotwise.server.stores.choose import open_store


def test_a_retried_request_applies_once_on_any_replica(serve, store):
    one, other = serve(store=store), serve(store=store)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda client: client.say("a", "items=tea", key="k"), [one, other] * 4))
    assert len({answer.text for answer in answers}) == 1
    assert sum("Idempotent-Replayed" not in answer.headers for answer in answers) == 1
    one.say("a", "items=jam")
    assert other.say("a", "items=tea", key="k").text == answers[0].text
    assert other.say("a", "items=rum", key="k").status_code == 409
    assert one.read("a").json()["messages"] == 2
    assert values(other.say("b", "items=rum", key="k")) == {"items": ["rum"]}
    one.delete("/v1/conversations/a")
    assert values(other.say("a", "items=rum", key="k")) == {"items": ["rum"]}


def test_a_slow_writer_starts_again_from_what_another_replica_wrote(serve, store, model):
    slow, quick = serve(store=store), serve(store=store)
    quick.say("a", "name=Ana")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(slow.say, "a", "wait")
        assert model.waiting.acquire(timeout=20)
        quick.delete("/v1/conversations/a")
        quick.say("a", "name=Bo")
        model.released.set()
        assert (values(waiting.result()), waiting.result().json()["messages"]) == ({"name": "Bo"}, 2)


def test_no_turn_is_lost_or_doubled_when_one_of_two_replicas_is_killed(command, store):
    doomed, survivor = command("--store", store), command("--store", store)
    acknowledged, cut_off = [], []

    def write(writer):
        """Four writers share each conversation. What gets no answer is sent again to the other replica."""
        for number in range(20):
            item, replica = f"w{writer}n{number}", (doomed, survivor)[(writer // 2 + number) % 2]
            try:
                answer = replica.say(writer % 2, f"items={item}", key=item)
            except httpx2.TransportError:
                cut_off.append(item)
                answer = survivor.say(writer % 2, f"items={item}", key=item)
            assert item in values(answer)["items"]
            acknowledged.append((writer % 2, replica, item))
            if len(acknowledged) >= 60:
                doomed.process.kill()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(write, range(8)))
    assert cut_off
    assert any(replica is doomed and item not in cut_off for _, replica, item in acknowledged)
    for name in (0, 1):
        stored = survivor.read(name)
        assert sorted(values(stored)["items"]) == sorted(item for owner, _, item in acknowledged if owner == name)
        assert stored.json()["messages"] == 80


def test_an_acknowledged_turn_survives_a_kill_with_no_set_up(command, tmp_path):
    first = command()
    answer = first.say("a", "name=Ana", key="k")
    first.process.kill()
    second = command()
    assert second.read("a").text == second.say("a", "name=Ana", key="k").text == answer.text
    assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("slotwise.sqlite3*")} == {0o600}


def test_with_redis_down_requests_get_503_and_then_recover(serve, redis_server, caplog):
    client = serve(store=redis_server.url)
    client.say("a", "name=Ana")
    redis_server.kill()
    late = serve(store=redis_server.url)
    for answer in (client.say("a", "people=2"), client.read("a"), client.get("/health"), late.get("/health")):
        assert (answer.status_code, answer.headers["Retry-After"]) == (503, "1")
    assert client.post("/v1/step", json={}).status_code == 200
    redis_server.start()
    assert client.get("/health").json() == late.get("/health").json() == {"status": "ok"}
    assert values(client.say("a", "size=small")) == {"name": "Ana", "size": "small"}
    assert caplog.text.count("is unavailable") == caplog.text.count("available again") == 2

    # An outage between two requests leaves only dead connections behind.
    redis_server.kill()
    redis_server.start()
    assert client.say("a", "people=3").json()["messages"] == 3


def test_a_write_that_a_frozen_redis_applies_late_is_not_doubled(serve, redis_server, model, monkeypatch):
    monkeypatch.setattr(redis, "STORE_SECONDS", 0.5)
    client = serve(store=redis_server.url)
    client.say("a", "name=Ana")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.say, "a", "wait", key="k")
        assert model.waiting.acquire(timeout=20)
        redis_server.process.send_signal(signal.SIGSTOP)
        model.released.set()
        assert waiting.result().status_code == 503
    redis_server.process.send_signal(signal.SIGCONT)
    assert client.say("a", "wait", key="k").json()["messages"] == client.read("a").json()["messages"] == 2


def test_a_full_redis_is_not_healthy(serve, redis_server):
    client = serve(store=redis_server.url)
    redis_server.client.config_set("maxmemory", 1)
    assert client.say("a", "name=Ana").status_code == client.get("/health").status_code == 503


def test_a_locked_sqlite_file_gives_503_and_then_recovers(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "STORE_SECONDS", 0.3)
    client = serve()
    with closing(sqlite3.connect(tmp_path / "store.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert client.say("a", "name=Ana").status_code == client.get("/health").status_code == 503
    assert client.say("a", "name=Ana").json()["messages"] == 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it needs Linux")
def test_a_sqlite_file_that_cannot_grow_is_not_healthy(command):
    client = command()
    client.say("a", "name=Ana")
    usual = resource.prlimit(client.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(client.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    assert client.say("a", "people=2").status_code == client.get("/health").status_code == 503
    resource.prlimit(client.process.pid, resource.RLIMIT_FSIZE, usual)
    assert (client.get("/health").status_code, client.say("a", "people=2").json()["messages"]) == (200, 2)


def test_keys_work_with_a_redis_url_that_asks_for_decoding(serve, redis_server):
    client = serve(store=f"{redis_server.url}?decode_responses=True")
    assert [values(client.say("a", "items=tea", key="k")) for _ in range(2)] == [{"items": ["tea"]}] * 2


def test_conversations_expire_with_their_keys(serve, store):
    client = serve(store=store, ttl=0.3)
    client.say("a", "name=Ana", key="k")
    eventually(lambda: client.read("a").status_code == 404)
    assert values(client.say("a", "people=2", key="k")) == {"people": 2}


def test_a_sweep_leaves_no_expired_words_in_the_files_of_a_running_store(tmp_path):
    async def use(store):
        for number in range(250):
            await store.save(str(number), None, Stored(1, b"Okafor", Reply("k", b"", b"Okafor")))
        await store.sweep()
        files = b"".join(path.read_bytes() for path in tmp_path.iterdir())
        await store.close()
        return files

    assert b"Okafor" not in asyncio.run(use(open_store(str(tmp_path / "store"), 0)))


def test_only_the_latest_keys_are_kept(serve, store, monkeypatch):
    for module in (redis, sqlite):
        monkeypatch.setattr(module, "REMEMBERED_WRITES", 2)
    client = serve(store=store)
    for key in "abcd":
        client.say("a", "hello", key=key)
    assert [client.say("a", "hello", key=key).json()["messages"] for key in "dcba"] == [4, 3, 2, 5]


def test_a_conversation_opens_under_a_later_schema_and_model(serve, tracker):
    old = serve()
    old.say("a", "name=Ana people=9 size=large", services=["Order"])
    slots = {"people": {"type": "integer", "maximum": 4}, "name": "The customer's name", "colour": "Its colour"}
    new = serve({"service": "Order", "slots": slots}, model=tracker.model)
    assert values(new.read("a")) == {"people": 9, "name": "Ana"}
    assert new.say("a", "Thank you").json()["unclear"] == {"Order": ["people"]}
    assert values(old.read("a"))["size"] == "large"
    assert values(serve(SCHEMA | {"service": "Renamed"}).say("a", "people=2"), "Renamed") == {"people": 2}


def test_a_damaged_conversation_is_named_and_can_be_deleted(serve, redis_server):
    client = serve(store=redis_server.url)
    client.say("a", "name=Ana")
    redis_server.client.hset(redis.PREFIX + "a", "record", "{")
    assert refused(client.read("a")) == (422, "the stored conversation is damaged; delete it")
    assert client.delete("/v1/conversations/a").status_code == 204


def test_what_is_not_a_store_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes").write_text("not a database " * 20)
    with closing(sqlite3.connect(tmp_path / "theirs")) as theirs:
        theirs.execute("CREATE TABLE conversations (x)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for place, cause in {
        tmp_path / "notes": "not a database",
        tmp_path / "theirs": "another program",
        tmp_path / "no" / "folder": "No such file",
        "postgres://127.0.0.1": "not postgres://",
        "redis://:hunter2@127.0.0.1:port": "malformed",
    }.items():
        with pytest.raises(InputError, match=cause) as raised:
            open_store(str(place), 60)
        assert "hunter2" not in str(raised.value)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
