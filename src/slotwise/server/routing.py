"""What the routes under /v1 have in common."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json, to_json

from slotwise.server.refusals import Problem

_REFUSALS = {
    400: "The body is not JSON",
    401: "The API key is missing or wrong",
    403: "Another origin, or a Host that is not allowed",
    404: "There is no such conversation, or the server has no schema",
    413: "Past a limit",
    415: "The body is not application/json",
    422: "The request is malformed, and nothing was changed",
    503: "The server is busy or the store is unavailable; try again",
}


class _StrictRequest(Request):
    async def json(self) -> Any:
        """Unlike `json.loads`, this refuses NaN, half a surrogate pair and deep nesting."""
        try:
            return from_json(await self.body(), allow_inf_nan=False)
        except ValueError as error:
            raise HTTPException(400, f"the body is not JSON: {error}") from None


class _StrictRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_strictly(request: Request) -> Response:
            return await handle(_StrictRequest(request.scope, request.receive))

        return handle_strictly


def api_router(prefix: str, tag: str) -> APIRouter:
    responses: dict[int | str, dict[str, Any]] = {
        status: {"model": Problem, "description": meaning} for status, meaning in _REFUSALS.items()
    }
    return APIRouter(prefix=prefix, tags=[tag], route_class=_StrictRoute, responses=responses)


def encoded(data: Any) -> bytes:
    return to_json(data, inf_nan_mode="null")


def json_answer(body: bytes, headers: dict[str, str] | None = None) -> Response:
    return Response(body, headers=headers, media_type="application/json")
