"""Conversations in a SQLite file, which the processes of one machine can share."""

import sqlite3
import time
from collections.abc import Callable
from itertools import starmap
from pathlib import Path

from slotwise.errors import InputError
from slotwise.server.limits import REMEMBERED_WRITES, STORE_SECONDS
from slotwise.server.refusals import StoreError
from slotwise.server.stores.base import Reply, Stored
from slotwise.server.stores.batches import Batches
from slotwise.server.workers import Result, Workers

APPLICATION_ID = int.from_bytes(b"slot")
LAYOUT_VERSION = 1
_SWEPT_AT_ONCE = 200

# A commit in WAL mode outlives the process at once, and a power cut from the next checkpoint on.
_SET_UP = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
BEGIN IMMEDIATE;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {LAYOUT_VERSION};
CREATE TABLE IF NOT EXISTS conversations (
    name TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires REAL NOT NULL, record BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS by_expiry ON conversations (expires);
CREATE TABLE IF NOT EXISTS replies (
    name TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    key TEXT NOT NULL, place INTEGER NOT NULL, request BLOB NOT NULL, body BLOB NOT NULL,
    UNIQUE (name, key), UNIQUE (name, place)
);
COMMIT;
"""
_LOAD = """
SELECT revision, record, key, request, body FROM conversations
LEFT JOIN replies ON replies.name = conversations.name AND key = ? WHERE conversations.name = ? AND expires > ?
"""
_SWEEP = "DELETE FROM conversations WHERE name IN (SELECT name FROM conversations WHERE expires <= ? LIMIT ?)"

_Load = tuple[str, str | None]
_Save = tuple[str, int | None, Stored]


class SqliteStore:
    def __init__(self, path: Path, seconds_to_live: float) -> None:
        self._seconds_to_live = seconds_to_live
        try:
            if not path.exists():
                path.touch(0o600)  # It will hold what users said.
            self._db = sqlite3.connect(path.absolute(), STORE_SECONDS, isolation_level=None, check_same_thread=False)
            self._set_up(path)
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"{path}: cannot open the store: {getattr(error, 'strerror', error)}") from None
        self._thread = Workers("store", 1, STORE_SECONDS)
        self._loads = Batches[_Load, Stored | None](lambda loads: self._run(lambda: [*starmap(self._load, loads)]))
        self._saves = Batches[_Save, bool](lambda saves: self._run(lambda: self._commit(saves)))

    def _set_up(self, path: Path) -> None:
        owner, version, tables = self._db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise InputError(f"{path}: this database belongs to another program; give a new file")
        if version > LAYOUT_VERSION:
            raise InputError(f"{path}: the store has version {version}, from a later release; upgrade slotwise")
        self._db.executescript(_SET_UP)

    async def _run(self, job: Callable[[], Result]) -> Result:
        try:
            return await self._thread.run(job)
        except sqlite3.Error as error:
            raise StoreError(f"the store is unavailable ({error})") from None

    async def load(self, name: str, key: str | None) -> Stored | None:
        return await self._loads.add((name, key))

    def _load(self, name: str, key: str | None) -> Stored | None:
        for revision, record, *reply in self._db.execute(_LOAD, (key, name, time.time())).fetchall():
            return Stored(revision, record, None if reply[0] is None else Reply(*reply))
        return None

    async def save(self, name: str, expected: int | None, stored: Stored) -> bool:
        return await self._saves.add((name, expected, stored))

    def _commit(self, saves: list[_Save]) -> list[bool]:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return [*starmap(self._save, saves)]

    def _save(self, name: str, expected: int | None, stored: Stored) -> bool:
        db, now = self._db, time.time()
        row = (stored.revision, now + self._seconds_to_live, stored.record, name)
        if expected is None:
            db.execute("DELETE FROM conversations WHERE name = ? AND expires <= ?", (name, now))
            written = db.execute(
                "INSERT OR IGNORE INTO conversations (revision, expires, record, name) VALUES (?, ?, ?, ?)", row
            ).rowcount
        else:
            written = db.execute(
                "UPDATE conversations SET revision = ?, expires = ?, record = ? WHERE name = ? AND revision = ?",
                (*row, expected),
            ).rowcount
        if written and stored.reply:
            # The places form a ring, so a new reply pushes out one that is old enough.
            db.execute(
                "INSERT OR REPLACE INTO replies (name, place, key, request, body) VALUES (?, ?, ?, ?, ?)",
                (name, stored.revision % (REMEMBERED_WRITES + 1), *stored.reply),
            )
        return bool(written)

    async def delete(self, name: str) -> None:
        await self._run(lambda: self._db.execute("DELETE FROM conversations WHERE name = ?", (name,)).rowcount)

    async def ping(self) -> None:
        """Writes a page, since a store that is locked or whose disk is full is of no use."""
        await self._run(lambda: self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}").close())

    async def sweep(self) -> None:
        while await self._run(lambda: self._db.execute(_SWEEP, (time.time(), _SWEPT_AT_ONCE)).rowcount):
            pass
        await self._run(self._empty_log)

    def _empty_log(self) -> None:
        """The write-ahead log still holds what was deleted. If a reader is in the way, the next sweep tries again."""
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {round(STORE_SECONDS * 1000)}")

    async def close(self) -> None:
        self._thread.close()
        self._db.close()
