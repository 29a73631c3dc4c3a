"""`slotwise serve`."""

from typing import Annotated

import typer

from slotwise.cli.options import DayFirst, ModelFolder, SchemaFiles, Threshold, TimeZone
from slotwise.errors import needs_extra
from slotwise.runtime.folder import BUNDLED
from slotwise.server.limits import MAX_QUEUE

_DAY = 24 * 3600


def serve(
    schema: SchemaFiles = None,
    model: ModelFolder = BUNDLED,
    store: Annotated[
        str, typer.Option(envvar="SLOTWISE_STORE", help="A SQLite file, or a redis:// URL.")
    ] = "slotwise.sqlite3",
    host: Annotated[str, typer.Option(help="Any address but loopback needs an API key.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    api_key: Annotated[
        str | None, typer.Option(envvar="SLOTWISE_API_KEY", help="Clients send it as a bearer token.")
    ] = None,
    ttl: Annotated[
        int, typer.Option(min=1, max=3650 * _DAY, help="Seconds that a conversation is kept after its last change.")
    ] = _DAY,
    threads: Annotated[
        int | None, typer.Option(min=1, max=256, help="Turns tracked at once.", show_default="one a core, up to 4")
    ] = None,
    max_queue: Annotated[
        int, typer.Option(min=1, help="Requests in flight, past which the answer is 503.")
    ] = MAX_QUEUE,
    access_log: Annotated[
        bool, typer.Option("--access-log", help="Log each request's route, status and time.")
    ] = False,
    threshold: Threshold = 0.0,
    timezone: TimeZone = None,
    day_first: DayFirst = None,
) -> None:
    """Track conversations over HTTP, with a playground at /."""
    with needs_extra("serve"):
        from slotwise.server.app import create_app
        from slotwise.server.engine import Engine
        from slotwise.server.run import check_exposure, listen, run
        from slotwise.server.stores.choose import open_store

    check_exposure(host, api_key)
    engine = Engine(schema or None, model=model, threshold=threshold, timezone=timezone, day_first=day_first)
    with listen(host, port) as listener:
        app = create_app(engine, open_store(store, ttl), api_key=api_key, threads=threads, max_queue=max_queue)
        run(app, listener, log_requests=access_log)
