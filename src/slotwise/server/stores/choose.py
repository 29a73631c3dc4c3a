"""The store that a path or a URL names."""

from pathlib import Path

from slotwise.errors import InputError
from slotwise.server.stores.base import Store
from slotwise.server.stores.redis import RedisStore
from slotwise.server.stores.sqlite import SqliteStore


def open_store(place: str, seconds_to_live: float) -> Store:
    scheme, is_url, _ = place.partition("://")
    if not is_url:
        return SqliteStore(Path(place), seconds_to_live)
    if scheme not in ("redis", "rediss", "unix"):
        raise InputError(f"a store is a SQLite file's path or a redis://, rediss:// or unix:// URL, not {scheme}://")
    return RedisStore(place, seconds_to_live)
