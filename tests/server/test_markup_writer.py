import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted_model import SCHEMA
from server_tools import refused, values

from slotwise import InputError, Tracker
from slotwise.dialogue import Message, plain
from slotwise.formats.markup import read_markup
from slotwise.formats.markup_writer import Moment, find_words, write_markup
from slotwise.formats.schemas.load import load_schema
from slotwise.state import ServiceState, Value

ORDER = load_schema(SCHEMA).services[0]


@pytest.fixture(scope="module")
def read_back(tmp_path_factory):
    path = tmp_path_factory.mktemp("markup") / "conversation.yaml"

    def read(text):
        path.write_text(text, encoding="utf-8")
        return read_markup([path])

    return read


def final_state(corpus):
    return {f.service: f.state for turn in corpus.dialogues[0].turns if turn.role == "user" for f in turn.frames}


def transcript(*texts, **fields):
    roles = {"U": "user", "A": "assistant", "S": "system"}
    messages = [{"role": roles[text[0]], "content": text[3:]} for text in texts]
    return {"messages": messages, "now": "2027-03-10T14:00:00", **fields}


def fix(slot, message, *words, **fields):
    return {"slot": slot, "message": message, "values": words, **fields}


def test_corrections_become_marks_where_they_belong(client, read_back):
    body = transcript(
        "S: Be brief",
        "U: 😀 two of us, items=tea items=jam name=nobody",
        "A: Is Friday [the 12th] good?\nU: is not a speaker",
        "U: yes, a big one, no jam. people=9",
        "U: any size, really. name=Ana",
        corrections=[
            fix("people", 1, "TWO", through=3),
            fix("name", 1),
            fix("day", 3, "friday"),
            fix("size", 3, "large"),
            fix("items", 3, "tea"),
            fix("size", 4, dontcare=True),
        ],
    )
    state = {"name": "Ana", "people": 2, "day": "2027-03-12", "size": None, "items": ["tea"]}
    assert values(client.post("/v1/replay", json=body)) == state
    text = client.post("/v1/markup", json=body).text
    assert text.partition("  - |\n")[2].splitlines() == [
        "    U: 😀 [two](people) of us, items=[tea](items) items=[jam](items) name=nobody",
        "    A: Is [Friday](day) \\[the 12th\\] good? U: is not a speaker",
        "    U: yes, a big one, no jam. people=9 {day=Friday} {size=large} {-items=jam}",
        "    U: any size, really. name=[Ana](name) {size=dontcare}",
    ]
    assert read_back(text).schema.services == (ORDER,)
    assert final_state(read_back(text)) == {
        "Order": {"name": ("Ana",), "people": ("two",), "day": ("Friday",), "size": ("dontcare",), "items": ("tea",)}
    }


def test_a_correction_that_could_not_be_trained_on_is_refused(client):
    for correction, cause in [
        (fix("name", 0, "An"), "nobody has said"),
        (fix("name", 0, "Bo"), "nobody has said"),
        (fix("name", 0, " "), "nobody has said"),
        (fix("name", 1, "Ana"), "not one in which the user speaks"),
        (fix("name", 9, "Ana"), "not one in which the user speaks"),
        (fix("name", 0, "I", "Ana"), "takes one value"),
        (fix("size", 0, "Ana"), "one of: small, large"),
    ]:
        body = transcript("U: I am Ana", "A: Not Bo?", corrections=[correction])
        status, detail = refused(client.post("/v1/markup", json=body))
        assert (status, cause in detail) == (422, True), detail


def test_several_services_are_named_in_the_marks(client, read_back):
    schema = [SCHEMA, {"service": "Taxi", "slots": {"name": "The passenger", "to": "Destination"}}]
    text = client.post("/v1/markup", json=transcript("U: name=Ana", "U: to=Rome", schema=schema)).text
    assert final_state(read_back(text)) == {"Order": {"name": ("Ana",)}, "Taxi": {"name": ("Ana",), "to": ("Rome",)}}


@settings(max_examples=150)
@given(st.lists(st.text() | st.text("[]{}()\\=?@#:-|U A\n\r\t\x85\u2028\ufeff\0name"), min_size=3, max_size=3))
def test_any_text_reads_back_with_its_mark(read_back, parts):
    before, words, after = parts[0], f"x{parts[1]}y", parts[2]
    value = Value(value=words, text=words, message=0, span=(len(before), len(before + words)))
    moment = Moment(Message("user", before + words + after), {"Order": ServiceState(values={"name": value})})
    (turn,) = read_back(write_markup([ORDER], [moment])).dialogues[0].turns
    (mark,) = turn.frames[0].marks

    def ink(text):
        return [character for character in text if character.isprintable() and not character.isspace()]

    assert list(map(ink, (turn.text[: mark.start], turn.text[mark.start : mark.end], turn.text[mark.end :]))) == [
        ink(part) for part in (before, words, after)
    ]


def test_what_the_model_tracks_reads_back(root, tracker, read_back):
    corpus = read_markup([root / "corpus" / "dev" / "orders_04.yaml"])
    own = Tracker(corpus.schema, model=tracker.model)
    for dialogue in corpus.dialogues[::3]:
        chat, moments = own.conversation(services=dialogue.services), []
        for message in (Message(turn.role, turn.text) for turn in dialogue.turns):
            chat.add([message])
            moments.append(Moment(message, chat.record.states))
        services = tuple(map(corpus.schema.service, dialogue.services))
        written = read_back(write_markup(services, moments))
        assert written.schema.services == services
        assert [turn.text for turn in written.dialogues[0].turns] == [turn.text for turn in dialogue.turns]
        for name, state in chat.state.items():
            labels = final_state(written).get(name, {})
            assert labels.keys() <= state.keys()
            for slot, value in ((slot, value) for slot, value in state.items() if not value.problem):
                tracked = {"dontcare" if item.dontcare else plain(item.label) for item in value.items or [value]}
                assert set(map(plain, labels[slot])) == tracked


def test_what_the_format_cannot_hold_is_refused():
    said = Message("user", "hello {there}")
    for slot, value, cause in [
        ("a=b", Value(source="dontcare"), "cannot refer to 'a=b'"),
        ("name", Value(value="Ana", source="application"), "not whole words"),
        ("name", Value(value="{there}", source="application"), "braces"),
    ]:
        services = load_schema({"service": "S", "slots": {slot: ""}}).services
        with pytest.raises(InputError, match=cause):
            write_markup(services, [Moment(said, {"S": ServiceState(values={slot: value})})])
    with pytest.raises(InputError, match="no user message"):
        write_markup([ORDER], [Moment(Message("assistant", "Hello"), {})])


def test_words_are_found_whole():
    assert [find_words("12 at 2pm, Anna", words) for words in ("2", "pm", "anna", "Ann", "1")] == [
        (6, 7),
        (7, 9),
        (11, 15),
        None,
        None,
    ]
