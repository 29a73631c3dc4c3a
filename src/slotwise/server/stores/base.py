"""What the server asks of a place to keep conversations."""

from typing import NamedTuple, Protocol


class Reply(NamedTuple):
    """The answer to a write that had an idempotency key."""

    key: str
    request: bytes
    """A digest of what was asked."""
    body: bytes


class Stored(NamedTuple):
    revision: int
    record: bytes
    reply: Reply | None = None


class Store(Protocol):
    """Each call is atomic, and raises `StoreError` if the store does not answer."""

    async def load(self, name: str, key: str | None) -> Stored | None:
        """The conversation, with the reply that was given under `key` if there is one."""

    async def save(self, name: str, expected: int | None, stored: Stored) -> bool:
        """Write, and restart the time to live, only if the revision is still `expected` (None: it does not exist)."""

    async def delete(self, name: str) -> None: ...

    async def ping(self) -> None: ...

    async def sweep(self) -> None:
        """Free the space of expired conversations."""

    async def close(self) -> None: ...
