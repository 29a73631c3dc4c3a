"""Loads `slotwise serve` over loopback, against the bare API on the same cores: python benchmarks/server.py --help.

The conversations are those of corpus/dev, one request a turn, each with an idempotency key. The clients run on the
same cores as the server, so their work counts against it.
"""

import argparse
import asyncio
import json
import multiprocessing
import random
import re
import subprocess
import sys
import tempfile
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from itertools import cycle
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlsplit

import psutil
import uvloop

from slotwise import Tracker
from slotwise.formats.markup import read_markup
from slotwise.runtime.folder import BUNDLED
from slotwise.server.workers import default_threads
from slotwise.state import state_to_json

FILES = sorted((Path(__file__).parent.parent / "corpus" / "dev").glob("*.yaml"))
NOW = "2027-03-10T14:00:00"
MEMORY_SAMPLES = 10
REQUEST = (
    b"POST /v1/conversations/%b/messages HTTP/1.1\r\nHost: 127.0.0.1\r\nUser-Agent: benchmark\r\nAccept: */*\r\n"
    b"Content-Type: application/json\r\nIdempotency-Key: %d\r\nContent-Length: %d\r\n\r\n%b"
)
CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def read_conversations():
    """Each one's services, and its turns: the assistant's messages with the user's reply."""
    conversations = []
    for dialogue in read_markup(FILES).dialogues:
        turns, pending = [], []
        for turn in dialogue.turns:
            pending.append({"role": turn.role, "content": turn.text})
            if turn.role == "user":
                turns.append(pending)
                pending = []
        conversations.append((list(dialogue.services), turns))
    random.Random(0).shuffle(conversations)  # So that a short run of the bare API has the same mix as a long one.
    return conversations


def track(tracker, services, turns):
    chat = tracker.conversation(services=services, now=datetime.fromisoformat(NOW))
    for messages in turns:
        chat.add(messages)
    return chat


def bare_rate(tracker, conversations, seconds):
    began, count = time.perf_counter(), 0
    for services, turns in cycle(conversations):
        track(tracker, services, turns)
        count += len(turns)
        if (spent := time.perf_counter() - began) > seconds:
            return count / spent


def bare_threads(tracker, conversations, seconds, threads):
    with ThreadPoolExecutor(threads) as pool:
        return sum(pool.map(lambda n: bare_rate(tracker, conversations[n::threads], seconds), range(threads)))


def bare_processes(tracker, conversations, seconds, processes):
    forking = multiprocessing.get_context("fork")
    rates = forking.SimpleQueue()
    for number in range(processes):
        part = conversations[number::processes]
        forking.Process(target=lambda part=part: rates.put(bare_rate(tracker, part, seconds))).start()
    return sum(rates.get() for _ in range(processes))


@contextmanager
def serving(model, store, threads=None):
    schemas = [argument for path in FILES for argument in ("--schema", path)]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "slotwise", "serve", *schemas, "--model", model, "--port", "0"]
        command += ["--threads", str(threads)] if threads else []
        server = subprocess.Popen([*command, "--store", store or f"{folder}/store"], stderr=subprocess.PIPE, text=True)
        try:
            if "serving on" not in (line := server.stderr.readline()):
                sys.exit(line + server.stderr.read())
            yield line.split()[-1], psutil.Process(server.pid)
        finally:
            server.terminate()
            sys.stderr.write(server.communicate()[1])


async def post(reader, writer, request):
    """As little as a client can do, since its work is taken from the server's cores. Gives the status and the body."""
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    return int(head.split(b" ", 2)[1]), await reader.readexactly(int(CONTENT_LENGTH.search(head)[1]))


def as_requests(services, turns):
    return [json.dumps({"messages": messages, "services": services, "now": NOW}).encode() for messages in turns]


async def load(url, server, work, clients, total):
    """Sends whole conversations until `total` turns are done. `work` yields their bodies and expected states."""
    latencies, faults, memory, address = [], Counter(), [], urlsplit(url)

    async def client():
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        while len(latencies) < total:
            (bodies, expected), name = next(work), uuid.uuid4().hex.encode()
            for number, body in enumerate(bodies):
                began = time.perf_counter()
                try:
                    status, answer = await post(reader, writer, REQUEST % (name, number, len(body), body))
                except (OSError, EOFError) as error:
                    faults[type(error).__name__] += 1
                    return
                latencies.append(time.perf_counter() - began)
                if len(latencies) % max(total // MEMORY_SAMPLES, 1) == 0:
                    memory.append(server.memory_info().rss / 2**20)
                if status != 200:
                    faults[status] += 1
            if status == 200 and json.loads(answer)["state"] != expected:
                faults["a state unlike the API's"] += 1
        writer.close()

    began = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(clients)))
    return time.perf_counter() - began, latencies, faults, memory


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=BUNDLED)
    parser.add_argument("--store", help="a redis:// URL; default: a temporary SQLite file")
    parser.add_argument("--turns", type=int, default=100_000)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--threads", type=int, help="the server's; default: its own")
    parser.add_argument("--conversations", type=int, help="use only so many")
    parser.add_argument("--seconds", type=float, default=10, help="of each run of the bare API, before and after")
    options = parser.parse_args()

    tracker, conversations = Tracker(FILES, model=options.model), read_conversations()[: options.conversations]
    cores = default_threads()
    with ThreadPoolExecutor(cores) as pool:
        work = list(pool.map(lambda c: (as_requests(*c), state_to_json(track(tracker, *c).state)), conversations))
    # A conversation for each service has the server encode it, as finding the expected states did for the bare API.
    warm_up = {tuple(services): one for (services, _), one in zip(conversations, work, strict=True)}.values()

    def bare():
        return [way(tracker, conversations, options.seconds, cores) for way in (bare_threads, bare_processes)]

    before = bare()
    with serving(options.model, options.store, options.threads) as (url, server):
        uvloop.run(load(url, server, cycle(warm_up), options.clients, sum(len(bodies) for bodies, _ in warm_up)))
        processes = (server, psutil.Process())
        idle = list(map(cpu_seconds, processes))
        seconds, latencies, faults, memory = uvloop.run(load(url, server, cycle(work), options.clients, options.turns))
        cpu = [1000 * (cpu_seconds(p) - start) / len(latencies) for p, start in zip(processes, idle, strict=True)]
    after = bare()

    rate, percentiles = len(latencies) / seconds, quantiles(latencies, n=100)
    print(f"server, {options.clients} clients: {len(latencies):,} turns, {rate:.0f} a second")
    for way, first, second in zip(("threads", "processes"), before, after, strict=True):
        share = 2 * rate / (first + second)
        print(f"bare API, {cores} {way}: {first:.0f} a second before, {second:.0f} after; the server has {share:.0%}")
    print(f"latency: p50 {1000 * percentiles[49]:.1f} ms, p99 {1000 * percentiles[98]:.1f} ms")
    print(f"CPU a turn: server {cpu[0]:.2f} ms, clients {cpu[1]:.2f} ms; {sum(cpu) * rate / 1000:.2f} cores busy")
    print(f"server's memory after each tenth, MB: {' '.join(f'{size:.0f}' for size in memory[:MEMORY_SAMPLES])}")
    print(f"errors: {dict(faults) or 'none'}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
