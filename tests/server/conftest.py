import json
import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest
import scripted_model
import uvicorn
from scripted_model import SCHEMA, ScriptedModel
from server_tools import Client, RedisServer, eventually

from slotwise.server import engine
from slotwise.server.app import create_app
from slotwise.server.run import listen
from slotwise.server.stores.choose import open_store


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def serve(tmp_path, model, monkeypatch):
    """Starts a server in a thread of this process, and gives a client of it."""
    running = []

    def start(schema=SCHEMA, *, model=model, store=None, ttl=60, **options):
        store = open_store(str(store or tmp_path / "store.sqlite3"), ttl)
        monkeypatch.setattr(engine, "OnnxModel", lambda folder: model)
        app = create_app(engine.Engine(schema), store, **options)
        server = uvicorn.Server(uvicorn.Config(app, http="h11", ws="none", log_config=None, access_log=False))
        listener = listen("127.0.0.1", 0)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        client = Client(f"http://127.0.0.1:{listener.getsockname()[1]}")
        running.append((server, thread, client))
        thread.start()
        return client

    yield start
    model.released.set()
    for server, _, client in running:
        client.close()
        server.should_exit = True
    for _, thread, _ in running:
        thread.join()


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture
def command(tmp_path):
    """Starts `slotwise serve` as a process. Its client has `process` and `log` too."""
    schema = tmp_path / "schema.json"
    schema.write_text(json.dumps(SCHEMA))
    logs = []

    def start(*arguments, scripted=True):
        head = [scripted_model.__file__, "serve", "--schema", schema] if scripted else ["-m", "slotwise", "serve"]
        logs.append(log := tmp_path / f"server{len(logs)}.log")
        with log.open("w") as output:
            line = [sys.executable, *head, "--port", "0", *map(str, arguments)]
            process = stack.enter_context(subprocess.Popen(line, cwd=tmp_path, stdout=output, stderr=output))
        stack.callback(process.kill)
        eventually(lambda: "\n" in log.read_text(), 60)
        first = log.read_text().splitlines()[0]
        assert "serving on" in first
        client = stack.enter_context(Client(first.split()[-1]))
        client.process, client.log = process, log
        return client

    with ExitStack() as stack:
        yield start


@pytest.fixture
def redis_server(tmp_path):
    server = RedisServer(tmp_path)
    yield server
    server.kill()


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    return request.getfixturevalue("redis_server").url if request.param == "redis" else tmp_path / "shared.sqlite3"
