"""Tracks a dataset of conversations with Ray Data, on a private Ray that it starts on this machine.

pip install 'ray[data]'

On a cluster, keep `Track` and `track_all`, and connect as you usually do.
"""

import datetime
import json
import os
import site
import tempfile
from pathlib import Path

from pydantic import BaseModel, Field

from slotwise import Tracker
from slotwise.state import state_to_json


class Booking(BaseModel):
    """Book a table at a restaurant"""

    people: int = Field(description="Number of guests")
    day: datetime.date = Field(description="Day of the visit")
    time: datetime.time = Field(description="Time of arrival", ge=datetime.time(12), le=datetime.time(22))


class Track:
    """Ray makes one for each actor, which receives the tracker once."""

    def __init__(self, tracker: Tracker) -> None:
        self.tracker = tracker

    def __call__(self, row: dict) -> dict:
        line = json.loads(row["text"])
        chat = self.tracker.conversation(now=datetime.datetime.fromisoformat(line["now"]))
        chat.add(line["messages"])
        # As text, because a column has one type and slots have many.
        return {"id": line["id"], "state": json.dumps(state_to_json(chat.state))}


def track_all(path: Path) -> None:
    import ray

    tracker = Tracker(Booking, timezone="Europe/London")
    states = ray.data.read_text(str(path)).map(
        Track, fn_constructor_args=(tracker,), compute=ray.data.ActorPoolStrategy(size=2)
    )
    for row in states.iter_rows():
        print(row["id"], {slot: value["value"] for slot, value in json.loads(row["state"])["Booking"].items()})


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        # Without this file in its home, Ray asks the clouds' metadata addresses where it is, even with statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        os.environ.update(HOME=home, PYTHONUSERBASE=site.getuserbase(), RAY_USAGE_STATS_ENABLED="0")
        # Despite its name, this keeps Ray on loopback on Linux too. It is read on import.
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
        import ray

        # Two CPUs for the actors and one for reading.
        with ray.init("local", num_cpus=3, object_store_memory=200_000_000, include_dashboard=False):
            track_all(Path(__file__).with_name("conversations.jsonl").absolute())


if __name__ == "__main__":
    main()
