import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from stand_in import StandIn

from slotwise import Schema, Service, Slot, Tracker
from slotwise.features.word_index import WordIndex, words_of
from slotwise.runtime.dsgfnet import DsgfnetPredictor
from slotwise.runtime.first_pass import ALL_READ_UP_TO, FIRST_READ, MOST_READ
from slotwise.runtime.mast import MastPredictor
from slotwise.state import Reading, Value

PURPOSES = {
    "taxi": "Order a taxi ride to a destination such as the airport",
    "restaurant": "Book a table for dinner at a restaurant",
    "hotel": "Reserve a hotel room",
    "weather": "Get the weather forecast",
    "music": "Play a song or an album",
    "bank": "Transfer money between accounts",
    "dentist": "Make an appointment with a dentist",
    "flights": "Buy airline tickets",
    "plumber": "Call out a plumber for a leak",
    "florist": "Send a bouquet of flowers",
    "vet": "Have a pet examined",
    "gym": "Join a fitness class",
}
SLOTS = (Slot(name="day", description="The day"), Slot(name="item"))
SCHEMA = Schema(tuple(Service(name=name, description=text, slots=SLOTS) for name, text in PURPOSES.items()))


class Claimer(StandIn):
    """A model by which the `claiming` services take every message as their day. It notes what it reads."""

    schema, reads_apart = SCHEMA, True

    def __init__(self, real, claiming=PURPOSES):
        self.vocabulary, self.windows = real.vocabulary, real.windows
        self.claiming, self.services_read = claiming, []

    def read(self, record, user, services):
        self.services_read += services
        changes = {"day": Value(text=user.text)} if user.text != "hello" else {}
        return [
            Reading(
                relevance=0.9 if name in self.claiming else 0.1, changes=changes, mentions={}, intent=None, requested=()
            )
            for name in services
        ]


@pytest.fixture
def model(tracker):
    return Claimer(tracker.predictor)


@pytest.fixture
def talk(model):
    return Tracker(model=model).conversation()


@pytest.mark.parametrize(
    ("text", "service"),
    [("I need a cab", "taxi"), ("my teeth hurt", "dentist"), ("some roses and tulips, please", "florist")],
)
def test_a_service_is_found_by_related_words_and_the_others_claims_are_refused(talk, model, text, service):
    assert list(talk.user(text)) == [service]
    assert len(model.services_read) <= FIRST_READ


def test_a_bare_answer_stays_with_the_service_and_a_new_subject_leaves_it(talk, model):
    talk.user("I need a taxi")
    assert list(talk.user("the 12th")) == ["taxi"]
    model.services_read.clear()
    talk.user("what is the weather forecast, will it rain?")
    assert talk.service == "weather"
    assert "taxi" in model.services_read
    assert list(talk.user("the 13th")) == ["weather"]


def test_a_greeting_gives_no_service_a_share_in_the_next_turn(talk):
    talk.user("hello")
    assert list(talk.user("send a bouquet of flowers")) == ["florist"]


def test_the_assistants_words_count(talk):
    talk.assistant("When would you like the plumber to look at the leak?")
    assert list(talk.user("Friday")) == ["plumber"]


def test_one_message_may_concern_two_services(talk):
    assert set(talk.user("book a restaurant for dinner, and a taxi from the airport")) == {"restaurant", "taxi"}


def test_more_are_read_only_while_none_claims_the_turn(talk, model):
    model.claiming = [list(PURPOSES)[FIRST_READ + 1]]
    assert list(talk.user("12")) == model.claiming
    assert model.services_read == list(PURPOSES)[: FIRST_READ + 2]


@pytest.mark.parametrize("text", ["?!", "12", "ይህ ምንድን ነው", "x" * 300])
def test_a_turn_that_nothing_claims_costs_a_bounded_number_of_readings(talk, model, text):
    model.claiming = []
    assert len(talk.user(text)) == 1
    assert len(model.services_read) <= MOST_READ


def test_about_overrides_the_first_pass(talk, model):
    assert list(talk.add([{"role": "user", "content": "I need a taxi"}], about=["gym"])) == ["gym"]
    assert model.services_read == ["gym"]


def test_only_the_conversations_services_are_read(model):
    named = list(PURPOSES)[1:]
    Tracker(model=model).conversation(services=named).user("I need a taxi")
    assert model.services_read
    assert "taxi" not in model.services_read


def test_a_few_services_are_all_read_but_not_every_claim_is_taken(model):
    few = list(PURPOSES)[:ALL_READ_UP_TO]
    assert list(Tracker(model=model).conversation(services=few).user("I need a taxi")) == ["taxi"]
    assert sorted(model.services_read) == sorted(few)


@pytest.mark.parametrize("architecture", [MastPredictor, DsgfnetPredictor])
def test_models_that_read_services_together_get_them_all(talk, model, architecture):
    model.reads_apart = architecture.reads_apart
    talk.user("I need a taxi")
    assert model.services_read == list(PURPOSES)


def test_the_start_of_a_long_opening_message_is_read_for_a_few_services(talk, model):
    talk.assistant("The gym has a fitness class at nine. " * 30)
    assert "gym" in model.services_read
    assert len(model.services_read) <= FIRST_READ


@pytest.mark.parametrize("others", [3, 5_000])
def test_choices_catalogues_and_synonyms_point_to_their_service(model, others):
    values = {f"item {number}": [] for number in range(others)} | {"The Zorvath Quill": ["Blixendorf"]}
    tracker = Tracker(model=model).with_catalogue("item", values, service="vet")
    assert [list(tracker.conversation().user(text)) for text in ("zorvath quill", "a Blixendorf")] == [["vet"]] * 2


def test_a_word_of_every_service_and_a_repeated_word_say_nothing(model):
    index = WordIndex(SCHEMA, model.vocabulary)
    shared, own, repeated = index.evidence(words_of("item, taxi, taxi"), list(PURPOSES))
    assert own.argmax() == 0
    assert abs(shared).max() < own.max() / 10
    assert not repeated.any()


def test_a_new_catalogue_keeps_the_settings(model):
    model.calibrate = lambda probability: 0.5
    doubting = Tracker(model=model, threshold=0.6).with_catalogue("item", ["a"], service="vet")
    assert doubting.conversation().user("I need a taxi") == {}


def test_the_bundled_model_gives_the_same_on_any_thread_and_after_pickling(tracker):
    def hear(many, text):
        chat = many.conversation()
        chat.user(text)
        return chat.service, chat.to_json()

    many = Tracker(SCHEMA, model=tracker.model)
    texts = ["I need a taxi to the airport on Friday", "Reserve a hotel room for Monday"] * 3
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(hear, [many] * len(texts), texts))
    assert [service for service, _ in together] == ["taxi", "hotel"] * 3
    copy = pickle.loads(pickle.dumps(many))
    assert [hear(copy, text) for text in texts[::-1]] == together[::-1]
