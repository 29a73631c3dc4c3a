"""The routes that keep nothing, and so work without the store."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response

from slotwise.errors import located
from slotwise.formats.markup_writer import Moment, write_markup
from slotwise.runtime.conversation import Conversation
from slotwise.server import turns
from slotwise.server.answers import Outline, Stepped, Tracked, outline, tracked
from slotwise.server.bodies import OwnSchema, Step, Transcript
from slotwise.server.engine import Engine
from slotwise.server.metrics import Metrics
from slotwise.server.records import open_held, packed
from slotwise.server.replay import replay
from slotwise.server.routing import api_router, encoded, json_answer
from slotwise.server.workers import Workers

_YAML = "application/yaml"


def stateless_routes(engine: Engine, workers: Workers, metrics: Metrics) -> APIRouter:
    router = api_router("/v1", "Stateless")

    async def answer(job: Callable[[], Any]) -> Response:
        return json_answer(await workers.run(lambda: encoded(job())))

    def stepped(body: Step) -> dict[str, Any]:
        messages, now = turns.read_messages(body.messages), turns.read_now(body.now)
        tracker = engine.tracker(body.own_schema)
        chat = tracker.conversation() if body.conversation is None else open_held(tracker, body.conversation)
        turns.redirect(chat, body.services, now)
        turns.check_work(chat, messages)
        for number, edit in enumerate(body.edits):
            with located(f"edits.{number}"):
                turns.edit(chat, edit.slot, edit)
        chat.add(messages, about=body.about)
        packed(saved := chat.to_json())  # Hand out nothing that the next step would refuse.
        metrics.count_turns(messages)
        return tracked(chat) | {"conversation": saved}

    def replayed(body: Transcript) -> tuple[Conversation, list[Moment]]:
        messages, now = turns.read_messages(body.messages), turns.read_now(body.now)
        chat = engine.tracker(body.own_schema).conversation(services=body.services, now=now)
        turns.check_work(chat, messages)
        return chat, replay(chat, messages, body.corrections, engine.corrector)

    def marked_up(body: Transcript) -> str:
        chat, moments = replayed(body)
        return write_markup([chat.tracker.schema.service(name) for name in chat.state], moments)

    @router.post("/step", response_model=Stepped)
    async def step(body: Step) -> Response:
        """Take a conversation that the client holds one step further."""
        return await answer(lambda: stepped(body))

    @router.post("/schema", response_model=Outline)
    async def outline_schema(body: OwnSchema) -> Response:
        """Check a schema, get it ready, and list its slots."""
        return await answer(lambda: outline(engine.tracker(body.own_schema).schema))

    @router.post("/replay", response_model=Tracked)
    async def replay_conversation(body: Transcript) -> Response:
        """Track a whole conversation, with corrections."""
        return await answer(lambda: tracked(replayed(body)[0]))

    @router.post("/markup", response_class=Response, responses={200: {"content": {_YAML: {}}}})
    async def mark_up_conversation(body: Transcript) -> Response:
        """The same conversation in the marked-up format, ready for `slotwise train`."""
        return Response(await workers.run(lambda: marked_up(body)), media_type=_YAML)

    return router
