"""Work that is done several at a time gives each caller its own answer."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from slotwise.server import workers as workers_module
from slotwise.server.refusals import BusyError, StoreError
from slotwise.server.stores.base import Reply, Stored
from slotwise.server.stores.choose import open_store
from slotwise.server.workers import Workers


def test_a_result_does_not_wait_for_the_jobs_behind_it():
    workers, queued, released = Workers("test", 1, 20), threading.Event(), threading.Event()

    async def use():
        first = asyncio.create_task(workers.run(lambda: queued.wait(20) and "first"))
        others = [asyncio.create_task(workers.run(lambda n=n: released.wait(20) and n)) for n in range(30)]
        await asyncio.sleep(0)
        queued.set()
        assert await asyncio.wait_for(first, 10) == "first"
        released.set()
        assert await asyncio.gather(*others) == list(range(30))

    asyncio.run(use())


def test_a_short_queue_is_answered_without_a_tick(monkeypatch):
    monkeypatch.setattr(workers_module, "_TICK_SECONDS", 3600)
    workers = Workers("test", 2, 20)

    async def use():
        return await asyncio.wait_for(asyncio.gather(*(workers.run(lambda n=n: n) for n in range(50))), 10)

    assert asyncio.run(use()) == list(range(50))


def test_jobs_that_are_dropped_from_a_long_queue_never_run():
    workers, begun, released, ran = Workers("test", 1, 0.1), threading.Event(), threading.Event(), []

    async def use():
        first = asyncio.create_task(workers.run(lambda: begun.set() or released.wait(20)))
        await asyncio.to_thread(begun.wait)
        late = await asyncio.gather(*(workers.run(lambda: ran.append(1)) for _ in range(30)), return_exceptions=True)
        released.set()
        return await first, set(map(type, late))

    assert asyncio.run(use()) == (True, {BusyError})
    workers.close()
    assert not ran


def test_saves_in_one_commit_each_check_their_revision(tmp_path):
    async def use(store):
        saves = [("a", None, Stored(1, b"first")), ("a", None, Stored(7, b"rival")), ("b", None, Stored(2, b"other"))]
        gone, *kept = (asyncio.create_task(store.save(*save)) for save in [("z", None, Stored(1, b"")), *saves])
        await asyncio.sleep(0)
        gone.cancel()
        assert await asyncio.gather(*kept) == [True, False, True]
        loaded = await asyncio.gather(*(store.load(name, None) for name in "bca"))
        assert loaded == [Stored(2, b"other"), None, Stored(1, b"first")]
        await store.close()

    asyncio.run(use(open_store(str(tmp_path / "store"), 60)))


def test_no_save_is_acknowledged_from_a_commit_that_fails(tmp_path):
    store = open_store(str(tmp_path / "store"), 60)
    with closing(sqlite3.connect(tmp_path / "store")) as other:
        other.execute("CREATE TRIGGER fault BEFORE INSERT ON replies BEGIN SELECT raise(ABORT, 'fault'); END")

    async def use():
        good = asyncio.create_task(store.save("a", None, Stored(1, b"")))
        bad = asyncio.create_task(store.save("b", None, Stored(1, b"", Reply("key", b"", b""))))
        for save in (good, bad):
            with pytest.raises(StoreError):
                await save
        assert [await store.load(name, None) for name in "ab"] == [None, None]
        assert await store.save("a", None, Stored(1, b""))
        await store.close()

    asyncio.run(use())
