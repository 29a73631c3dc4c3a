import datetime
import os
import pickle
import shutil
from itertools import count, islice

import pytest
from pydantic import BaseModel, Field

from slotwise import InputError, ModelError, Tracker
from slotwise.runtime.folder import BUNDLED
from slotwise.runtime.settle import Settler
from slotwise.runtime.workers import ITEMS_AHEAD, WorkerError, map_in_workers
from slotwise.state import Reading, Record, ServiceState, Value

# In Auckland it is already the 11th.
NOW = datetime.datetime(2027, 3, 10, 20, tzinfo=datetime.UTC)


class Order(BaseModel):
    """Order a pizza"""

    pizza: str = Field(description="The kind of pizza")
    day: datetime.date = Field(description="Day of the delivery")


def hear(tracker, text):
    chat = tracker.conversation(now=NOW)
    chat.user(text)
    return os.getpid(), chat.to_json(), chat.result()


def act(tracker, item):
    if item == "refuse":
        raise InputError("refused")
    if item == "exit":
        os._exit(3)
    return item


def test_another_process_keeps_the_class_the_catalogue_and_the_settings(tracker):
    pizzas = {"Margherita": ["cheese and tomato"], "Diavola": ["pepperoni"]} | {f"No. {n}": [] for n in range(60)}
    sent = Tracker(Order, model=tracker.model, timezone="Pacific/Auckland", day_first=True)
    sent = sent.with_catalogue("pizza", pizzas)
    texts = ["I'd like a pepperoni pizza delivered tomorrow", "I'd like a margherita pizza delivered on 3/4"]
    there = list(map_in_workers(sent, hear, texts, 2))
    assert os.getpid() not in [process for process, _, _ in there]
    assert [saved for _, saved, _ in there] == [hear(sent, text)[1] for text in texts]
    assert [order for _, _, order in there] == [
        Order(pizza="Diavola", day="2027-03-12"),
        Order(pizza="Margherita", day="2027-04-03"),
    ]


def test_the_weights_stay_behind_and_are_opened_once(tracker):
    sent = pickle.dumps(tracker)
    assert len(sent) < 10_000
    assert pickle.loads(sent).model is pickle.loads(sent).model


def test_a_settler_keeps_its_calibration_threshold_zone_and_date_order(tracker):
    settler = Settler(tracker.model.calibrate, threshold=0.5, timezone="Pacific/Auckland", day_first=True)
    copy, service = pickle.loads(pickle.dumps(settler)), tracker.schema.services[0]
    for text, day in [("tomorrow", "2027-03-12"), ("3/4", "2027-04-03")]:
        changes = {"day": Value(text=text, confidence=0.999), "name": Value(text="Ada", confidence=0.001)}
        reading = Reading(relevance=1, changes=changes, mentions={}, intent=None, requested=())
        there, here = (one.settle(service, ServiceState(), reading, Record(now=NOW)) for one in (copy, settler))
        assert there == here
        assert {slot: value.value for slot, value in there.values.items()} == {"day": day}


def test_a_model_that_a_worker_cannot_open_is_named(tracker, tmp_path):
    sent = Tracker(tracker.schema, model=shutil.copytree(BUNDLED, tmp_path / "model"))
    (tmp_path / "model" / "model.json").unlink()
    with pytest.raises(ModelError, match="model: not a model folder"):
        list(map_in_workers(sent, act, [1], 2))


@pytest.mark.parametrize(
    ("item", "error", "cause"), [("refuse", InputError, "refused"), ("exit", WorkerError, "status 3")]
)
def test_a_failure_comes_after_the_results_before_it(tracker, item, error, cause):
    results = map_in_workers(tracker, act, [0, 1, 2, item, 4], 2)
    assert list(islice(results, 3)) == [0, 1, 2]
    with pytest.raises(error, match=cause):
        next(results)


def test_endless_input_is_read_only_a_little_ahead(tracker):
    endless = count()
    results = map_in_workers(tracker, act, endless, 2)
    assert list(islice(results, 500)) == list(range(500))
    results.close()
    assert next(endless) <= 500 + 2 * ITEMS_AHEAD + 2
