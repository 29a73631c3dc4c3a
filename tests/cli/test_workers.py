import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

TRACK = ("track", "--schema", "examples/booking.yaml")
PATIENCE = 60


def line(number, turns=1):
    messages = [{"role": "user", "content": f"a table for {number % 9 + 1} on Friday, café"}] * turns
    return json.dumps({"id": number, "now": "2027-03-10T14:00", "messages": messages}) + "\n"


def same_with_workers(slotwise, *arguments):
    one, two = (slotwise(*TRACK, "--workers", workers, *arguments) for workers in (1, 2))
    assert (two.returncode, two.stdout, two.stderr) == (one.returncode, one.stdout, one.stderr)
    return two


def test_output_errors_and_status_are_those_of_one_worker(slotwise, tmp_path):
    lines = [line(number, turns=20 if number % 25 == 0 else 1).encode() for number in range(50)]
    lines[3], lines[20], lines[21], lines[49] = b"{\n", b'"caf\xe9"\n', b"\n", b'{"messages": [{}]}'
    (tmp_path / "talks.jsonl").write_bytes(b"".join(lines))
    result = same_with_workers(slotwise, "--every-turn", tmp_path / "talks.jsonl")
    tracked = [json.loads(text)["id"] for text in result.stdout.splitlines()]
    assert tracked == [number for number in range(49) if number not in (3, 20, 21)]
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 3)


def test_a_file_that_cannot_be_read_gets_the_same_line(slotwise, tmp_path):
    (tmp_path / "wide.jsonl").write_text(line(0), encoding="utf-16")
    assert "wide.jsonl: line 1: not UTF-8" in same_with_workers(slotwise, tmp_path / "wide.jsonl").stderr


@pytest.mark.parametrize("workers", [0, 100_000])
def test_an_impossible_number_of_workers_is_refused(slotwise, workers):
    result = slotwise(*TRACK, "--workers", workers, "-", stdin="")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "workers must be between 1 and" in result.stderr


class Running:
    """The command, which has answered one line and whose input stays open."""

    def __init__(self, process):
        self.process = process
        self.send(0)
        assert json.loads(process.stdout.readline())["id"] == 0
        children = psutil.Process(process.pid).children()
        self.workers = [child for child in children if "--multiprocessing-fork" in child.cmdline()]

    def send(self, number):
        self.process.stdin.write(line(number).encode())

    def end(self):
        """Workers share standard error, so it ends only when they have all gone."""
        return self.process.wait(PATIENCE), self.process.stderr.read().decode()


@pytest.fixture
def running(root, request):
    command = [sys.executable, "-m", "slotwise", *TRACK, "--workers", str(getattr(request, "param", 2)), "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=root, bufsize=0, start_new_session=True, **pipes) as process:
        try:
            yield Running(process)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_lines_are_answered_as_they_come(running):
    running.send(1)
    assert json.loads(running.process.stdout.readline())["id"] == 1
    running.process.stdin.close()
    assert (len(running.workers), *running.end()) == (2, 0, "")


def test_a_dead_worker_gets_one_line_that_says_where_to_go_on(running):
    for worker in running.workers:
        worker.kill()
    running.send(1)
    status, complaint = running.end()
    assert (status, complaint.count("\n")) == (1, 1)
    assert "standard input: not tracked from line 2 on: a worker process was killed by signal 9" in complaint


@pytest.mark.parametrize("running", [1, 2], indirect=True)
def test_a_closed_pipe_is_a_quiet_exit(running):
    running.process.stdout.close()
    running.send(1)
    assert running.end() == (1, "")


def test_ctrl_c_is_a_quiet_exit(running):
    os.killpg(running.process.pid, signal.SIGINT)
    assert running.end() == (130, "")


def test_workers_do_not_outlive_a_killed_command(running):
    running.process.kill()
    assert running.end() == (-signal.SIGKILL, "")
