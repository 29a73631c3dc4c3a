"""Servers for the tests to talk to, each on a loopback port of its own."""

import shutil
import socket
import subprocess
import time

import httpx2
import pytest
import redis

KEY = "0123456789abcdef0123"


class Client(httpx2.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=url, trust_env=False, verify=False, timeout=30, **options)
        self.url = url

    def say(self, name, text, *, key=None, role="user", **fields):
        body = {"messages": [{"role": role, "content": text}], **fields}
        return self.post(
            f"/v1/conversations/{name}/messages", json=body, headers={"Idempotency-Key": key} if key else {}
        )

    def read(self, name):
        return self.get(f"/v1/conversations/{name}")


def values(response, service="Order"):
    assert response.status_code == 200, response.text
    return {slot: value["value"] for slot, value in response.json()["state"][service].items()}


def refused(response):
    return response.status_code, response.json()["detail"]


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH; `make test` installs it", pytrace=False)


class RedisServer:
    """Keeps its data and its port across a kill."""

    def __init__(self, folder):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)
        self.start()

    def start(self):
        log = self.folder / "redis.log"
        log.write_text("")
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--appendonly", "yes", "--save", ""]
        self.process = subprocess.Popen([program("redis-server"), *options, "--logfile", log], cwd=self.folder)
        eventually(lambda: "Ready to accept" in log.read_text())

    def kill(self):
        self.process.kill()
        self.process.wait()
