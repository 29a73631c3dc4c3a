"""Listens, and serves the application with uvicorn."""

import gc
import logging
import os
import socket

import uvicorn
from fastapi import FastAPI

from slotwise.errors import InputError
from slotwise.server.guard import access_log, is_loopback, log
from slotwise.server.limits import MAX_WAIT_SECONDS

MIN_KEY_CHARACTERS = 16
_KEEP_ALIVE_SECONDS = 75
"""Longer than load balancers keep an idle connection, so that none is closed under a request."""


def check_exposure(host: str, api_key: str | None) -> None:
    if api_key is None and not is_loopback(host):
        raise InputError(f"other machines could reach {host!r}, so it needs an API key: set SLOTWISE_API_KEY")
    if api_key is not None and not (len(api_key) >= MIN_KEY_CHARACTERS and all("!" <= c <= "~" for c in api_key)):
        raise InputError(
            f"an API key needs {MIN_KEY_CHARACTERS} or more ASCII characters and no spaces; try `openssl rand -hex 16`"
        )


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "there is no such address"
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None
    # Connections inherit it. Otherwise a body would wait for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(app: FastAPI, listener: socket.socket, *, log_requests: bool = False) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO)
    access_log.setLevel(logging.INFO if log_requests else logging.WARNING)
    config = uvicorn.Config(
        app,
        http="h11",  # It bounds the size of headers, which httptools does not.
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2 * MAX_WAIT_SECONDS,
    )
    host, port = listener.getsockname()[:2]
    log.info("serving on http://%s:%d", f"[{host}]" if ":" in host else host, port)
    # What is loaded by now stays for good, and collections that skip it hold the GIL only briefly.
    gc.collect()
    gc.freeze()
    uvicorn.Server(config).run([listener])
