"""The application: its routes, its errors, and what starts and stops with it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from slotwise.errors import SlotwiseError
from slotwise.server.answers import Health
from slotwise.server.engine import Engine
from slotwise.server.guard import Guard, log
from slotwise.server.limits import MAX_QUEUE, MAX_WAIT_SECONDS
from slotwise.server.metrics import Metrics
from slotwise.server.refusals import Problem, RefusalError, refusal
from slotwise.server.stateless_routes import stateless_routes
from slotwise.server.stored_routes import stored_routes
from slotwise.server.stores.base import Store
from slotwise.server.stores.watched import WatchedStore
from slotwise.server.workers import Workers, default_threads

PAGES = Path(__file__).parent / "pages"
_SWEEP_SECONDS = 60


def create_app(
    engine: Engine, store: Store, *, api_key: str | None = None, threads: int | None = None, max_queue: int = MAX_QUEUE
) -> FastAPI:
    metrics, workers = Metrics(), Workers("tracker", threads or default_threads(), MAX_WAIT_SECONDS)
    metrics.cached_schemas.set_function(lambda: len(engine.client_schemas))
    store = WatchedStore(store, log, metrics)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        upkeep = asyncio.create_task(_keep_up(store))
        yield
        upkeep.cancel()
        workers.close(wait=False)  # Nobody is waiting any more for a turn that still runs.
        await store.close()

    app = FastAPI(
        title="slotwise",
        summary="Dialogue state tracking from a schema",
        version=version("slotwise"),
        lifespan=lifespan,
        # FastAPI's own pages load from a CDN, and its telemetry logs would quote requests.
        docs_url=None,
        redoc_url=None,
        telemetry={"logs": False},
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={SlotwiseError: _refused, RequestValidationError: _malformed},
    )
    app.add_middleware(Guard, api_key=api_key, max_queue=max_queue, metrics=metrics)
    app.include_router(stored_routes(engine, store, workers, metrics))
    app.include_router(stateless_routes(engine, workers, metrics))

    @app.get("/health", tags=["Operations"], responses={503: {"model": Problem, "description": "The store is down"}})
    async def health() -> Health:
        """Whether the store takes writes. It needs no key, and does not wait behind turns."""
        await store.ping()
        return Health(status="ok")

    @app.get("/metrics", tags=["Operations"], response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    async def read_metrics() -> Response:
        """In Prometheus's text format."""
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    for path, page in (("/", "playground.html"), ("/docs", "docs.html")):
        app.get(path, include_in_schema=False)(_page(page))
    app.mount("/pages", StaticFiles(directory=PAGES))
    if api_key is not None:
        _describe_key(app.openapi())
    return app


def _page(name: str) -> Callable[[], Coroutine[Any, Any, Response]]:
    html = (PAGES / name).read_bytes()

    async def page() -> Response:
        return Response(html, media_type="text/html")

    return page


def _describe_key(description: dict[str, Any]) -> None:
    description["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    description["security"] = [{"key": []}]
    description["paths"]["/health"]["get"]["security"] = []


async def _keep_up(store: Store) -> None:
    while True:
        with suppress(RefusalError):
            await store.ping()
            await store.sweep()
        await asyncio.sleep(_SWEEP_SECONDS)


async def _refused(_: Request, error: SlotwiseError) -> Response:
    return refusal(error.status if isinstance(error, RefusalError) else 422, error)


async def _malformed(_: Request, error: RequestValidationError) -> Response:
    """FastAPI's own answer would repeat the input."""
    first = error.errors()[0]
    place = ".".join(str(part)[:60] for part in first["loc"][1:] or first["loc"])
    return refusal(413 if first["type"] == "too_long" else 422, f"{place}: {first['msg']}")
