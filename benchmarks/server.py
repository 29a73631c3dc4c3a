"""Loads `slotwise serve` over loopback, against the bare API on the same cores: python benchmarks/server.py --help.

The conversations are those of corpus/dev, one request a turn, each with an idempotency key. The clients run on the
same cores as the server, so their work counts against it.
"""

import argparse
import asyncio
import json
import multiprocessing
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

import aiohttp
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
def serving(model, store):
    schemas = [argument for path in FILES for argument in ("--schema", path)]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "slotwise", "serve", *schemas, "--model", model, "--port", "0"]
        server = subprocess.Popen([*command, "--store", store or f"{folder}/store"], stderr=subprocess.PIPE, text=True)
        try:
            if "serving on" not in (line := server.stderr.readline()):
                sys.exit(line + server.stderr.read())
            yield line.split()[-1], psutil.Process(server.pid)
        finally:
            server.terminate()
            sys.stderr.write(server.communicate()[1])


async def load(url, server, work, clients, total):
    """Sends whole conversations until `total` turns are done. `work` yields them with their expected states."""
    latencies, faults, memory = [], Counter(), []

    async def client(session):
        while len(latencies) < total:
            (services, turns), expected = next(work)
            path = f"{url}/v1/conversations/{uuid.uuid4().hex}/messages"
            for number, messages in enumerate(turns):
                body, began = {"messages": messages, "services": services, "now": NOW}, time.perf_counter()
                try:
                    async with session.post(path, json=body, headers={"Idempotency-Key": str(number)}) as response:
                        status, answer = response.status, await response.read()
                except aiohttp.ClientError as error:
                    status = type(error).__name__
                latencies.append(time.perf_counter() - began)
                if len(latencies) % max(total // MEMORY_SAMPLES, 1) == 0:
                    memory.append(server.memory_info().rss / 2**20)
                if status != 200:
                    faults[status] += 1
            if status == 200 and json.loads(answer)["state"] != expected:
                faults["a state unlike the API's"] += 1

    began = time.perf_counter()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=clients)) as session:
        await asyncio.gather(*(client(session) for _ in range(clients)))
    return time.perf_counter() - began, latencies, faults, memory


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=BUNDLED)
    parser.add_argument("--store", help="a redis:// URL; default: a temporary SQLite file")
    parser.add_argument("--turns", type=int, default=100_000)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--conversations", type=int, help="use only the first so many")
    parser.add_argument("--seconds", type=float, default=20, help="of each run of the bare API, before and after")
    options = parser.parse_args()

    tracker, conversations = Tracker(FILES, model=options.model), read_conversations()[: options.conversations]
    expected = [state_to_json(track(tracker, *conversation).state) for conversation in conversations]
    work, cores = cycle(zip(conversations, expected, strict=True)), default_threads()

    def bare():
        return [way(tracker, conversations, options.seconds, cores) for way in (bare_threads, bare_processes)]

    before = bare()
    with serving(options.model, options.store) as (url, server):
        # One pass encodes every service, as finding the expected states did for the bare API.
        uvloop.run(load(url, server, work, options.clients, sum(len(turns) for _, turns in conversations)))
        processes = (server, psutil.Process())
        idle = list(map(cpu_seconds, processes))
        seconds, latencies, faults, memory = uvloop.run(load(url, server, work, options.clients, options.turns))
        cpu = [1000 * (cpu_seconds(p) - start) / len(latencies) for p, start in zip(processes, idle, strict=True)]
    after = bare()

    rate, percentiles = len(latencies) / seconds, quantiles(latencies, n=100)
    print(f"server, {options.clients} clients: {len(latencies):,} turns, {rate:.0f} a second")
    for way, first, second in zip(("threads", "processes"), before, after, strict=True):
        share = 2 * rate / (first + second)
        print(f"bare API, {cores} {way}: {first:.0f} a second before, {second:.0f} after; the server has {share:.0%}")
    print(f"latency: p50 {1000 * percentiles[49]:.1f} ms, p99 {1000 * percentiles[98]:.1f} ms")
    print(f"CPU a turn: server {cpu[0]:.2f} ms, clients {cpu[1]:.2f} ms")
    print(f"server's memory after each tenth, MB: {' '.join(f'{size:.0f}' for size in memory[:MEMORY_SAMPLES])}")
    print(f"errors: {dict(faults) or 'none'}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
