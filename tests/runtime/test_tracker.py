import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from slotwise import IncompleteError, InputError, SchemaError, Tracker

TAXI = {
    "service": "Taxi",
    "description": "Order a taxi",
    "slots": {"pickup_address": "Where the taxi collects the passenger", "destination": "Where the taxi goes"},
}


def values(chat, service="Booking"):
    return {slot: value.value for slot, value in chat.state[service].items()}


def test_a_value_comes_with_its_evidence(chat):
    chat.assistant("Hello!")
    changes = chat.user("A table for two on Friday please")
    day = changes["Booking"]["day"]
    assert (day.value, day.text, day.message, day.span, day.source) == ("2027-03-12", "Friday", 1, (19, 25), "span")
    assert 0.5 < day.confidence <= 1
    assert values(chat) == {"people": 2, "day": "2027-03-12"}
    assert chat.missing == {"Booking": ["time"]}


def test_only_what_changed_is_returned(chat):
    chat.user("A table for two on Friday please")
    chat.assistant("Certainly. At what time?")
    assert list(chat.user("7 pm")["Booking"]) == ["time"]
    chat.assistant("Done.")
    assert chat.user("Thank you") == {}


def test_a_step_leaves_its_record_alone(tracker, chat):
    before = chat.to_json()
    messages = [{"role": "user", "content": "two of us on Friday"}]
    assert tracker.step(chat.record, messages) == tracker.step(chat.record, messages) != chat.record
    assert chat.to_json() == before


def test_a_failed_call_changes_nothing(chat):
    with pytest.raises(InputError, match="message 1: unknown role 'waiter'"):
        chat.add([{"role": "user", "content": "two of us on Friday"}, {"role": "waiter", "content": "hi"}])
    assert (chat.record.messages, values(chat)) == (0, {})


def test_system_and_tool_messages_are_numbered_but_not_read(chat):
    chat.add(
        [
            {"role": "system", "content": "Book tables for 9 people on Monday."},
            {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
            {"role": "tool", "content": "Tuesday"},
            {"role": "assistant", "content": "Welcome!"},
            {"role": "assistant", "content": [{"type": "text", "text": "Which day would you like?"}]},
            {"role": "user", "content": [{"type": "image_url", "image_url": {}}, {"type": "text", "text": "Friday"}]},
            {"role": "user", "content": "for 4 people"},
        ]
    )
    assert {slot: (value.text, value.message) for slot, value in chat.state["Booking"].items()} == {
        "day": ("Friday", 5),
        "people": ("4", 6),
    }


def test_a_long_message_is_read_from_start_to_end(chat):
    filler = "We have heard so many good things about your cooking and we are really looking forward to it. " * 60
    text = f"I would like a table for 6 people. {filler}Please book it for Saturday."
    chat.user(text)
    assert values(chat) == {"people": 6, "day": "2027-03-13"}
    assert text[slice(*chat.state["Booking"]["day"].span)] == "Saturday"


def test_an_offer_at_the_start_of_a_long_answer_is_remembered(chat):
    chat.assistant("I can offer you a table on Saturday. " + "Our chef cooks only with local produce. " * 60)
    assert [mention.text for mention in chat.record.states["Booking"].mentions["day"]] == ["Saturday"]


def test_a_message_past_the_limit_is_refused(chat):
    with pytest.raises(InputError, match="50,001 characters; the limit for a message is 50,000"):
        chat.user("a" * 50_001)


def test_the_record_does_not_grow(chat):
    def talk(turns):
        for number in range(turns):
            chat.assistant("We have 6 pm or 8 pm. Anything else?")
            chat.user(f"make it {number % 7 + 2} people on Friday")
        return len(json.dumps(chat.to_json()))

    assert talk(140) < 2_500
    for _ in range(500):
        chat.assistant("Still there?")
    assert len(json.dumps(chat.to_json())) < 8_000


def test_threads_do_not_affect_each_other(tracker):
    def track(number):
        chat = tracker.conversation(now=datetime(2027, 3, 10))
        chat.user(f"a table for {number % 9 + 2} on Friday at {number % 4 + 6} pm")
        return chat.state

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(track, range(40))) == list(map(track, range(40)))


def test_the_turns_service_is_found(tracker):
    chat = Tracker([tracker.schema, TAXI], model=tracker.model).conversation(now=datetime(2027, 3, 10))
    chat.user("Book me a table for four on Friday")
    assert (chat.service, values(chat, "Taxi")) == ("Booking", {})
    chat.assistant("Done. Anything else?")
    chat.user("I need a taxi from 12 Mill Road to the station")
    assert chat.service == "Taxi"
    assert values(chat, "Taxi")["pickup_address"] == "12 Mill Road"
    assert values(chat) == {"people": 4, "day": "2027-03-12"}


def test_intents_and_requested_slots(tracker):
    hotel = {
        "service": "Hotel",
        "slots": {
            "city": "City of the hotel",
            "phone": {"description": "Phone number of the hotel", "from_text": False},
        },
        "intents": {
            "FindHotel": {"description": "Search for a hotel in a city", "required": ["city"]},
            "CancelBooking": {"description": "Cancel an existing booking"},
        },
    }
    chat = Tracker(hotel, model=tracker.model).conversation()
    chat.user("I am looking for a hotel")
    assert (chat.intents, chat.missing) == ({"Hotel": "FindHotel"}, {"Hotel": ["city"]})
    chat.assistant("I found the Harbour Inn.")
    chat.user("What is their phone number?")
    assert chat.requested == {"Hotel": ["phone"]}
    chat.assistant("It is 555-0101.")
    chat.user("Thanks, mine is 555-0199")
    assert (chat.requested, values(chat, "Hotel")) == ({}, {})


def test_an_unknown_service_is_named(tracker):
    with pytest.raises(InputError, match="unknown service 'booking'; did you mean 'Booking'"):
        tracker.conversation(services=["booking"])


def test_the_bundled_model_needs_a_schema():
    with pytest.raises(SchemaError, match="no schema was given"):
        Tracker()


def test_the_application_sets_clears_and_locks(chat):
    chat.set("day", date(2027, 3, 20), lock=True)
    chat.lock("name")
    chat.set("people", 8)
    chat.user("A table for two on Friday, under the name Okafor")
    assert values(chat) == {"people": 2, "day": "2027-03-20"}
    assert chat.state["Booking"]["day"].source == "application"
    chat.unlock("day")
    chat.clear("people")
    chat.user("I would like it on Saturday")
    assert values(chat) == {"day": "2027-03-13"}


def test_a_value_out_of_bounds_is_flagged_and_blocks_the_result(chat):
    chat.user("A table for 40 people on Friday at 7 pm")
    assert chat.unclear == {"Booking": ["people"]}
    with pytest.raises(IncompleteError, match=r"people: .*maximum"):
        chat.result()


def test_a_complete_state_becomes_the_users_object(tracker):
    class Booking(BaseModel):
        """Book a table"""

        people: int = Field(description="Number of guests")
        day: date = Field(description="Day of the visit")
        seating: Literal["inside", "terrace"] = "inside"

    chat = Tracker(Booking, model=tracker.model).conversation(now=datetime(2027, 3, 10))
    chat.user("two of us on Friday")
    assert "seating" not in chat.state["Booking"]
    assert chat.result() == Booking(people=2, day=date(2027, 3, 12))


@pytest.mark.parametrize(
    ("options", "text", "value", "candidates"),
    [
        ({"timezone": "Pacific/Auckland"}, "tomorrow", "2027-03-12", ()),
        ({"timezone": "America/Chicago"}, "tomorrow", "2027-03-11", ()),
        ({"day_first": True}, "on 5/6", "2027-06-05", ()),
        ({}, "on 5/6", None, ("2027-05-06", "2027-06-05")),
    ],
)
def test_dates_follow_the_zone_and_the_order(tracker, options, text, value, candidates):
    local = Tracker(tracker.schema, model=tracker.model, **options)
    chat = local.conversation(now=datetime(2027, 3, 10, 20, tzinfo=UTC))
    day = chat.user(f"I want to book a table {text}")["Booking"]["day"]
    assert (day.value, tuple(sorted(day.candidates))) == (value, candidates)


def test_the_threshold_leaves_out_what_is_less_sure(tracker, chat):
    confidence = chat.user("a table on Friday")["Booking"]["day"].confidence
    strict = Tracker(tracker.schema, model=tracker.model, threshold=min(1, confidence + 0.0002))
    assert strict.conversation().user("a table on Friday") == {}


def test_a_catalogue_is_replaced_without_training(tracker):
    shop = Tracker({"service": "Trip", "slots": {"destination": "City to travel to"}}, model=tracker.model)
    towns = {f"Town {number}": () for number in range(500)}
    listed = shop.with_catalogue("destination", towns | {"Ljubljana": (), "Munich": ["München"]})
    for words, expected in (("Ljubjana", "Ljubljana"), ("München", "Munich"), ("Lisbon", None)):
        value = listed.conversation().user(f"I want to travel to {words}")["Trip"]["destination"]
        assert (value.value, value.text, bool(value.problem)) == (expected, words, expected is None)
    assert shop.conversation().user("I want to travel to Lisbon")["Trip"]["destination"].value == "Lisbon"


def test_list_items_come_and_go(tracker):
    schema = {"service": "Salad", "slots": {"toppings": {"description": "Toppings on the salad", "list": True}}}
    chat = Tracker(schema, model=tracker.model).conversation()
    chat.user("I'd like a salad with feta and walnuts")
    chat.assistant("Sure. Anything else?")
    chat.user("Add olives too")
    assert values(chat, "Salad") == {"toppings": ("feta", "walnuts", "olives")}
    chat.assistant("Added.")
    chat.user("Actually, remove the walnuts")
    assert values(chat, "Salad") == {"toppings": ("feta", "olives")}


def test_an_accent_of_its_own_stays_with_its_word(chat):
    assert chat.user("Please put it under the name Jose\u0301")["Booking"]["name"].text == "Jose\u0301"


def test_no_preference_does_not_settle_a_required_slot(chat):
    chat.assistant("At what time would you like to come?")
    assert chat.user("Any time is fine")["Booking"]["time"].dontcare
    assert chat.unclear == {"Booking": ["time"]}


def test_tomorrow_said_again_days_later_is_another_day(tracker, chat):
    chat.user("A table for tomorrow")
    assert chat.user("Yes, a table for tomorrow") == {}
    chat = tracker.resume(chat.to_json(), now=datetime(2027, 3, 14))
    assert chat.user("A table for tomorrow")["Booking"]["day"].value == "2027-03-15"


def test_too_long_a_description_is_refused_on_loading(tracker):
    services = [TAXI | {"service": f"Taxi{number}"} for number in range(6)]
    with pytest.raises(SchemaError, match="'notes' come to 603 word pieces"):
        Tracker([*services, {"service": "Last", "slots": {"notes": "word " * 600}}], model=tracker.model)


def test_a_few_long_choices_are_a_catalogue_too(tracker):
    names = [f"Galaxy S{number} Ultra 5G 256GB Phantom Black" for number in range(45)]
    shop = Tracker({"service": "Shop", "slots": {"phone": names}}, model=tracker.model)
    assert shop.conversation().user("hello") == {}


WORDS = ["Friday", "two", "7 pm", "terrace", "Zoë", "😋", "not", "for", "İ", "[SEP]", "\n", ",", "한글", "\0", "ﬁve"]
TEXTS = st.text(max_size=40) | st.lists(st.sampled_from(WORDS), max_size=120).map(" ".join)


@settings(max_examples=120)
@given(st.lists(st.fixed_dictionaries({"role": st.sampled_from(["user", "assistant"]), "content": TEXTS}), max_size=6))
def test_no_value_is_invented_and_saving_loses_nothing(tracker, messages):
    chat = tracker.conversation(now=datetime(2027, 3, 10))
    resumed = tracker.conversation(now=datetime(2027, 3, 10))
    chat.add(messages)
    for message in messages:
        resumed = tracker.resume(json.loads(json.dumps(resumed.to_json())))
        resumed.add([message])
    assert resumed.to_json() == chat.to_json()
    for name, value in chat.state["Booking"].items():
        if value.source == "choice":
            assert value.value in tracker.schema.service("Booking").slot(name).choices
        if value.source == "span" or value.text is not None:
            assert messages[value.message]["content"][slice(*value.span)] == value.text


@pytest.mark.parametrize(
    ("reply", "people"), [("inside please, actually there will be five of us", 5), ("make it three", 3)]
)
def test_a_correction_need_not_answer_the_question(chat, reply, people):
    chat.user("two of us on Friday")
    chat.assistant("Inside or on the terrace?")
    chat.user(reply)
    assert values(chat)["people"] == people
