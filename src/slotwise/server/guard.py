"""What every request passes through: who may call, how much, and what is recorded of it."""

import asyncio
import ipaddress
import logging
import secrets
import traceback
from functools import lru_cache
from time import perf_counter
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from slotwise.server.limits import MAX_BODY_BYTES, MAX_BODY_SECONDS
from slotwise.server.metrics import Metrics
from slotwise.server.refusals import BusyError, refusal

log = logging.getLogger("slotwise.server")
access_log = logging.getLogger("slotwise.server.access")

_METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE")
_POLICY = b"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'"
_RESPONSE_HEADERS = [
    (b"content-security-policy", _POLICY + b"; require-trusted-types-for 'script'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
]
_TOO_LARGE = f"the body is larger than the limit of {MAX_BODY_BYTES:,} bytes"


def is_loopback(host: str) -> bool:
    """By spelling alone: what a name resolves to is up to whoever owns it."""
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class Guard:
    def __init__(self, app: ASGIApp, *, api_key: str | None, max_queue: int, metrics: Metrics) -> None:
        self._app, self._api_key, self._max_queue, self._metrics = app, api_key, max_queue, metrics
        self._in_flight = 0
        metrics.in_flight.set_function(lambda: self._in_flight)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = perf_counter(), 0

        async def respond(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message = {**message, "headers": [*message["headers"], *_RESPONSE_HEADERS]}
            await send(message)

        try:
            refused = self._refusal(scope, Headers(scope=scope)) or await self._admit(scope, receive, respond)
        except Exception as error:
            # An exception's message may quote what a user said, so only its type and frames are logged.
            frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
            log.error("unexpected %s in %s\n%s", type(error).__name__, _route(scope), frames)
            refused = None if status else refusal(500, "an error in slotwise; the server's log says where")
        if refused:
            await refused(scope, receive, respond)
        self._record(scope, status, perf_counter() - began)

    def _refusal(self, scope: Scope, headers: Headers) -> Response | None:
        private = scope["path"].startswith(("/v1", "/metrics"))
        # Without a key, a page could point its own name at 127.0.0.1 and then call as the same origin.
        if self._api_key is None and not _names_loopback(headers.get("host", "")):
            return refusal(403, "without an API key, the Host must be localhost or a loopback address")
        if _from_another_origin(headers, links_allowed=not private):
            return refusal(403, "pages from other origins cannot call this server")
        if private and self._api_key is not None and not _has_key(headers, self._api_key):
            return refusal(401, "send the API key, as in 'Authorization: Bearer KEY'")
        # It would be decoded before routing, and the rest of the id then taken for a path.
        if b"%2f" in b"/".join(scope["raw_path"].lower().split(b"/")[:4]):
            return refusal(422, "a conversation's id cannot hold a slash")
        return refusal(413, _TOO_LARGE) if int(headers.get("content-length", 0)) > MAX_BODY_BYTES else None

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> Response | None:
        """Health checks and metrics do not queue, and no route of theirs reads a body."""
        if not scope["path"].startswith("/v1"):
            await self._app(scope, receive, send)
            return None
        if self._in_flight >= self._max_queue:
            return refusal(503, BusyError())
        self._in_flight += 1
        try:
            body = await _read_body(receive)
            if isinstance(body, Response):
                return body
            if body and not _is_json(Headers(scope=scope).get("content-type", "")):
                return refusal(415, "send the body as 'Content-Type: application/json'")
            pending: list[Message] = [{"type": "http.request", "body": body}]

            async def received() -> Message:
                return pending.pop() if pending else await receive()

            await self._app(scope, received, send)
            return None
        finally:
            self._in_flight -= 1

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        method, route = scope["method"] if scope["method"] in _METHODS else "other", _route(scope)
        self._metrics.requests.labels(method, route, status).inc()
        self._metrics.seconds.labels(route).observe(seconds)
        access_log.info("%s %s %d %.1f ms", method, route, status, seconds * 1000)


def _route(scope: Scope) -> str:
    """The path's template, since an id may well be a name or a phone number."""
    return str(getattr(scope.get("route"), "path_format", "other"))


@lru_cache(maxsize=8)
def _names_loopback(authority: str) -> bool:
    try:
        return "@" not in authority and is_loopback(urlsplit(f"//{authority}").hostname or "")
    except ValueError:
        return False


def _from_another_origin(headers: Headers, *, links_allowed: bool) -> bool:
    """Pages cannot set these headers. Sec-Fetch-Site also holds behind a proxy that rewrites the Host."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none") and not (
            links_allowed and headers.get("sec-fetch-mode") == "navigate"
        )
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2].lower() != headers.get("host", "?").lower()


def _has_key(headers: Headers, key: str) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and secrets.compare_digest(given.strip().encode(), key.encode())


def _is_json(content_type: str) -> bool:
    return content_type.partition(";")[0].strip().lower() == "application/json"


async def _read_body(receive: Receive) -> bytes | Response:
    body = bytearray()
    try:
        async with asyncio.timeout(MAX_BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > MAX_BODY_BYTES:
                    return refusal(413, _TOO_LARGE)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        return refusal(408, f"the body did not arrive within {MAX_BODY_SECONDS} seconds")
    return refusal(400, "the connection closed before the body's end")
