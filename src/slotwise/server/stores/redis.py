"""Conversations in Redis, one hash each, for any number of replicas."""

import math
from collections.abc import Awaitable
from typing import Any

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from slotwise.errors import InputError
from slotwise.server.limits import REMEMBERED_WRITES, STORE_SECONDS
from slotwise.server.refusals import StoreError
from slotwise.server.stores.base import Reply, Stored

PREFIX = "slotwise:1:"
MAX_CONNECTIONS = 64

# The places form a ring, so a new reply pushes out one that is old enough.
_SAVE = """
local name, expected, revision, record, milliseconds, place, key, request, body = KEYS[1], unpack(ARGV)
if (redis.call('HGET', name, 'revision') or '') ~= expected then return 0 end
redis.call('HSET', name, 'revision', revision, 'record', record)
redis.call('PEXPIRE', name, milliseconds)
if key then
    local old = redis.call('HGET', name, 'place:' .. place)
    if old then redis.call('HDEL', name, 'request:' .. old, 'body:' .. old) end
    redis.call('HSET', name, 'place:' .. place, key, 'request:' .. key, request, 'body:' .. key, body)
end
return 1
"""


class RedisStore:
    def __init__(self, url: str, seconds_to_live: float) -> None:
        self._milliseconds = math.ceil(seconds_to_live * 1000)
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=MAX_CONNECTIONS,
                timeout=STORE_SECONDS,
                socket_timeout=STORE_SECONDS,
                socket_connect_timeout=STORE_SECONDS,
                # A save that was sent again would take its own first try for another writer, and the turn would double.
                retry=Retry(NoBackoff(), 0),
            )
            pool.connection_kwargs["decode_responses"] = False  # A URL shared with other programs may ask for it.
            pool.make_connection()  # type: ignore[no-untyped-call]  # Checks the URL's options, without connecting.
        except (ValueError, TypeError, RedisError):
            raise InputError("the store's URL is malformed; write it as redis://[:password@]host:port/0") from None
        self._redis = Redis.from_pool(pool)
        self._save = self._redis.register_script(_SAVE)

    async def load(self, name: str, key: str | None) -> Stored | None:
        fields = ["revision", "record", *([] if key is None else [f"request:{key}", f"body:{key}"])]
        revision, record, *reply = await _answer(self._redis.hmget(PREFIX + name, fields))
        if revision is None:
            return None
        return Stored(int(revision), record, Reply(key, *reply) if key is not None and reply[0] else None)

    async def save(self, name: str, expected: int | None, stored: Stored) -> bool:
        arguments: list[Any] = ["" if expected is None else expected, stored.revision, stored.record]
        arguments += [self._milliseconds, stored.revision % (REMEMBERED_WRITES + 1), *(stored.reply or ())]
        return bool(await _answer(self._save([PREFIX + name], arguments)))

    async def delete(self, name: str) -> None:
        await _answer(self._redis.delete(PREFIX + name))

    async def ping(self) -> None:
        """A write, since a store that is full or read-only is of no use."""
        await _answer(self._redis.set("slotwise:health", "", ex=1))

    async def sweep(self) -> None:
        """Redis does this itself."""

    async def close(self) -> None:
        await self._redis.aclose()


async def _answer(call: Awaitable[Any]) -> Any:
    try:
        return await call
    except (RedisError, OSError) as error:
        # Its message may hold the address, or a command's arguments.
        raise StoreError(f"the store is unavailable ({type(error).__name__})") from None
