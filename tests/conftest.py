import subprocess
import sys
import tarfile
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import settings

from slotwise import Tracker

ROOT = Path(__file__).parent.parent
SHARED_DATA = ROOT.parent / "shared" / "data"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def tracker():
    return Tracker(ROOT / "examples" / "booking.yaml")


@pytest.fixture
def chat(tracker):
    """It is Wednesday."""
    return tracker.conversation(now=datetime(2027, 3, 10, 14))


@pytest.fixture(scope="session")
def slotwise():
    """Runs the command, and checks that it never shows a traceback."""

    def run(*arguments, stdin=None):
        command = [sys.executable, "-m", "slotwise", *map(str, arguments)]
        result = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT, check=False)
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def real_data(tmp_path_factory):
    """Unpacks part of an archive of public data, or skips the test if there is none."""

    def unpack(archive, *prefixes):
        if not (SHARED_DATA / archive).exists():
            pytest.skip("the public data is not here")
        folder = tmp_path_factory.mktemp("data")
        with tarfile.open(SHARED_DATA / archive) as packed:
            packed.extractall(folder, (member for member in packed if member.name.startswith(prefixes)), filter="data")
        return folder

    return unpack
