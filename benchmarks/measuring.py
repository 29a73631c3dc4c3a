"""Clocks, cores and memory, for the benchmarks (Linux)."""

import os
import platform
import re
import subprocess
import sys
import time
from pathlib import Path

# A child's peak memory starts at its parent's, so a command is started from a small process of its own.
_LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(1000 * (time.perf_counter() - started), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def timed(function, *arguments):
    """In milliseconds, as all times here are."""
    started = time.perf_counter()
    function(*arguments)
    return 1000 * (time.perf_counter() - started)


class Stopwatch:
    """Takes the place of an object's function, and adds up the time spent in it."""

    def __init__(self, owner, name):
        self.function, self.total = getattr(owner, name), 0.0
        setattr(owner, name, self)

    def __call__(self, *arguments, **options):
        started = time.perf_counter()
        result = self.function(*arguments, **options)
        self.total += 1000 * (time.perf_counter() - started)
        return result


def restart_on_one_core():
    """Libraries size their thread pools on import, so pinning the running process would come too late."""
    if len(cores := os.sched_getaffinity(0)) > 1:
        os.sched_setaffinity(0, {min(cores)})
        os.execv(sys.executable, sys.orig_argv)


def processor():
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return named[1] if named else platform.machine()


def peak_megabytes():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def run_slotwise(*arguments):
    """The command's time, and the peak megabytes of its largest process."""
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, "-m", "slotwise", *map(str, arguments)]
    return tuple(map(float, subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.split()))
