"""The routes of conversations that the server keeps."""

import hashlib
import json
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Header, Path, Response

from slotwise.runtime.conversation import Conversation
from slotwise.server import turns
from slotwise.server.answers import Tracked, tracked
from slotwise.server.bodies import NewMessages, SlotValue
from slotwise.server.conversations import Conversations
from slotwise.server.engine import Engine
from slotwise.server.limits import MAX_NAME_CHARACTERS
from slotwise.server.metrics import Metrics
from slotwise.server.records import open_stored, packed
from slotwise.server.refusals import NotFoundError, Problem
from slotwise.server.routing import api_router, encoded, json_answer
from slotwise.server.stores.base import Store
from slotwise.server.workers import Workers

# Bytes that are not UTF-8 all decode to U+FFFD, and different ids would then meet.
Id = Annotated[str, Path(max_length=MAX_NAME_CHARACTERS, pattern="^[^\\x00-\\x1f/\ufffd]+$", examples=["call-42"])]
SlotName = Annotated[str, Path(examples=["people"])]
Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=MAX_NAME_CHARACTERS,
        description="A request that is sent again with the same key gets the first answer, and changes nothing",
    ),
]

_ABSENT = "there is no such conversation; it may have expired"
_WRITE: dict[str, Any] = {
    "response_model": Tracked,
    "responses": {409: {"model": Problem, "description": "The idempotency key was used for a different request"}},
}


def stored_routes(engine: Engine, store: Store, workers: Workers, metrics: Metrics) -> APIRouter:
    router, conversations = api_router("/v1/conversations", "Stored"), Conversations(store, workers, metrics)

    async def write(
        id: str, key: str | None, request: object, apply: Callable[[Conversation], object], *, create: bool = True
    ) -> Response:
        tracker = engine.tracker()

        def change(old: bytes | None) -> tuple[bytes, bytes]:
            if old is None and not create:
                raise NotFoundError(_ABSENT)
            chat = tracker.conversation() if old is None else open_stored(tracker, old)
            apply(chat)
            return packed(chat.to_json()), encoded(tracked(chat))

        digest = b"" if key is None else hashlib.sha256(json.dumps(request, sort_keys=True).encode()).digest()
        body, replayed = await conversations.write(id, change, key, digest)
        return json_answer(body, {"Idempotent-Replayed": "true"} if replayed else None)

    @router.post("/{id}/messages", **_WRITE)
    async def add_messages(id: Id, body: NewMessages, key: Key = None) -> Response:
        """Track some more messages: all of them, or none. The first request creates the conversation."""
        messages, now = turns.read_messages(body.messages), turns.read_now(body.now)

        def apply(chat: Conversation) -> None:
            turns.redirect(chat, body.services, now)
            turns.check_work(chat, messages)
            chat.add(messages, about=body.about)

        answer = await write(id, key, (messages, body.services, body.now, body.about), apply)
        if "Idempotent-Replayed" not in answer.headers:
            metrics.count_turns(messages)
        return answer

    @router.get("/{id}", response_model=Tracked)
    async def get_conversation(id: Id) -> Response:
        """The state as it stands. Reading does not put off the conversation's expiry."""
        tracker = engine.tracker()
        if (stored := await store.load(id, None)) is None:
            raise NotFoundError(_ABSENT)
        return json_answer(await workers.run(lambda: encoded(tracked(open_stored(tracker, stored.record)))))

    @router.delete("/{id}", status_code=204)
    async def delete_conversation(id: Id) -> Response:
        """Forget a conversation and its idempotency keys. It need not exist."""
        await store.delete(id)
        return Response(status_code=204)

    @router.put("/{id}/slots/{slot:path}", **_WRITE)
    async def set_slot(id: Id, slot: SlotName, body: SlotValue, key: Key = None) -> Response:
        """Fill a slot from the application. This creates the conversation if need be."""
        return await write(id, key, (slot, body.model_dump()), lambda chat: turns.edit(chat, slot, body))

    @router.delete("/{id}/slots/{slot:path}", **_WRITE)
    async def clear_slot(id: Id, slot: SlotName, service: str | None = None, key: Key = None) -> Response:
        """Empty a slot, and forget what the assistant put forward for it. A lock stays."""
        empty = SlotValue(value=None, service=service, lock=None)
        return await write(id, key, (slot, service), lambda chat: turns.edit(chat, slot, empty), create=False)

    return router
