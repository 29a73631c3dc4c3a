import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotwise import InputError
from slotwise.evaluation.compare import usual_protocol
from slotwise.formats.corpora import check_split, read_corpora, read_corpus, splits_of
from slotwise.formats.public.multiwoz import benchmark_schema, slot_name
from slotwise.formats.public.multiwoz_spelling import normalise

SERVICES = ("attraction", "hotel", "restaurant", "taxi", "train")
TEXTS = ["A guesthouse for two nights, any area", "Try Wren's Nest.", "Yes, and a cab at 5:45pm", "Done."]
HOTEL = {"type": ("guest house",), "area": ("dontcare",), "bookstay": ("2",)}
STATES = [{"hotel": HOTEL}, {"hotel": HOTEL | {"name": ("wrens nest",)}, "taxi": {"leaveat": ("17:45",)}}]
NAMES = {"train": "Wren's Nest", "dev": "the wren's nest", "test": "Otter Lodge"}


def raw_states(split):
    hotel = {"type": "guesthouse", "area": "don't care", "stay": "2", "parking": "not mentioned"}
    later = {"hotel": hotel | {"name": NAMES[split]}, "taxi": {"leaveAt": "5:45pm"}, "bus": {"day": "monday"}}
    return [{"hotel": hotel}, later]


def entry(split):
    log = [{"text": text, "metadata": {}} for text in TEXTS]
    for reply, state in zip(log[1::2], raw_states(split), strict=True):
        for domain, values in state.items():
            book = {"booked": [{"name": "x"}], "stay": values.get("stay", "")}
            reply["metadata"][domain] = {"semi": {k: v for k, v in values.items() if k != "stay"}, "book": book}
    return {"log": log}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def pack(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def release(suffix="txt"):
    return {
        "data.json": json.dumps({f"{split}.json": entry(split) for split in NAMES}),
        f"valListFile.{suffix}": "dev.json\n",
        f"testListFile.{suffix}": "test.json\n",
    }


def unzipped(folder):
    return write(folder, release())


def zipped_on_a_mac(folder):
    files = {f"MULTIWOZ2 2/{name}": content for name, content in release("json").items()}
    return pack(folder / "MultiWOZ_2.0.zip", files | {"__MACOSX/MULTIWOZ2 2/data.json": "?"})


def only_data_zipped(folder):
    files = release()
    pack(folder / "data.json.zip", {"data.json": files.pop("data.json")})
    return write(folder, files)


def zipped_by_split(folder):
    for split, stem in (("train", "train"), ("dev", "val"), ("test", "test")):
        pack(folder / f"{stem}.json.zip", {f"{stem}.json": json.dumps({f"{split}.json": entry(split)})})
    return folder


def as_sgd(folder):
    slots = {service.name: list(service.positions) for service in benchmark_schema().services} | {"bus": ["day"]}
    schema = [{"service_name": name, "slots": [{"name": f"{name}-{s}"} for s in own]} for name, own in slots.items()]
    for split in NAMES:
        turns = [{"speaker": ("USER", "SYSTEM")[n % 2], "utterance": t, "frames": []} for n, t in enumerate(TEXTS)]
        for turn, state in zip(turns[::2], raw_states(split), strict=True):
            for domain, values in state.items():
                named = {f"{domain}-{slot_name(domain, slot) or slot}": [value] for slot, value in values.items()}
                turn["frames"].append({"service": domain, "state": {"slot_values": named}})
        dialogue = {"dialogue_id": f"{split}.json", "services": ["hotel"], "turns": turns}
        write(folder, {f"{split}/dialogues_001.json": json.dumps([dialogue])})
    return write(folder, {"schema.json": json.dumps(schema)})


def as_unified(folder):
    dialogues, renamed = [], {"stay": "book stay", "leaveAt": "leave at"}
    for split in NAMES:
        turns = [{"speaker": ("user", "system")[n % 2], "utterance": text} for n, text in enumerate(TEXTS)]
        for turn, state in zip(turns[::2], raw_states(split), strict=True):
            turn["state"] = {name: {renamed.get(k, k): v for k, v in values.items()} for name, values in state.items()}
        ids = {"dialogue_id": f"multiwoz21-{split}-0", "original_id": f"{split}.json"}
        dialogues.append(
            {"dataset": "multiwoz21", "data_split": split.replace("dev", "validation"), "turns": turns} | ids
        )
    pack(folder / "data.zip", {"data/dialogues.json": json.dumps(dialogues), "data/ontology.json": "{}"})
    return folder


def marked(turn):
    return [(mark.slot, turn.text[mark.start : mark.end]) for frame in turn.frames for mark in frame.marks]


@pytest.mark.parametrize("layout", [unzipped, zipped_on_a_mac, only_data_zipped, zipped_by_split, as_sgd, as_unified])
def test_every_layout_gives_the_same_benchmark(tmp_path, layout):
    path = layout(tmp_path)
    corpus = read_corpus(path, "dev")
    (dialogue,) = corpus.dialogues
    assert (dialogue.id, dialogue.services, usual_protocol(corpus)) == ("dev.json", SERVICES, "multiwoz")
    assert [turn.text for turn in dialogue.turns] == TEXTS
    for turn, state in zip(dialogue.turns[::2], STATES, strict=True):
        assert [(frame.service, frame.state) for frame in turn.frames] == [(s, state.get(s, {})) for s in SERVICES]
    assert list(map(marked, dialogue.turns)) == [
        [("type", "guesthouse"), ("bookstay", "two")],
        [("name", "Wren's Nest")],
        [("leaveat", "5:45pm")],
        [],
    ]
    assert splits_of(path) == ["train", "dev", "test"]
    assert read_corpus(path, "test").ontology["hotel", "name"] == ("wrens nest",)
    (spoken,) = read_corpora([path], "train", spoken=True)
    assert (spoken.dialogues[0].services, usual_protocol(spoken)) == (("hotel", "taxi"), "exact")


def test_the_ontology_adds_the_makers_values_and_no_test_label(tmp_path):
    makers = {"hotel-semi-name": ["The Heron", "none"], "hotel-book stay": ["3"], "taxi-leave at": ["dontcare"]}
    write(tmp_path, release() | {"ontology.json": json.dumps(makers | {"bus-day": ["monday"]})})
    ontology = read_corpus(tmp_path, "test").ontology
    assert len(ontology) == 30
    assert {key: values for key, values in ontology.items() if values} == {
        ("hotel", "name"): ("heron", "wrens nest"),
        ("hotel", "bookstay"): ("2", "3"),
        ("hotel", "type"): ("guest house",),
        ("taxi", "leaveat"): ("17:45",),
    }


def test_a_split_folder_of_2_2_is_not_passed_off_as_another(tmp_path):
    folder = as_sgd(tmp_path) / "test"
    assert read_corpus(folder, "dev").name == "MultiWOZ 2.2 test"
    check_split(folder, "test")
    with pytest.raises(InputError, match="no split 'dev'"):
        check_split(folder, "dev")


@pytest.mark.parametrize(
    ("files", "split", "complaint"),
    [
        ({"testListFile.txt": "lost.json"}, "dev", "lacks dialogue lost, which the test list names"),
        ({"data.json": "[]"}, "dev", "data.json: not in the layout"),
        ({"valListFile.txt": ""}, "dev", "no dialogues in MultiWOZ dev"),
        ({"ontology.json": '{"hotel-area": 3}'}, "dev", "ontology.json: 'hotel-area' holds int"),
        ({"ontology.json.zip": "cut short"}, "dev", "ontology.json.zip: not a readable zip"),
        ({}, "val", "unknown split 'val'"),
    ],
)
def test_a_damaged_release_is_refused(tmp_path, files, split, complaint):
    with pytest.raises(InputError, match=complaint):
        read_corpus(write(tmp_path, release() | files), split)


@pytest.mark.parametrize(
    ("slot", "value", "spelt"),
    [
        ("name", " The King ' s Head B&B ", "kings head bed and breakfast"),
        ("name", "St. Anne’s Guesthouse", "saint annes guest house"),
        ("bookpeople", "Two", "2"),
        ("area", "Center|north", "centre|north"),
        ("area", "do n't care", "dontcare"),
        ("area", "not mentioned", ""),
        ("parking", "free", "yes"),
        ("name", "free", "free"),
        ("pricerange", "nice", "nice"),
        ("leaveat", "9:05", "09:05"),
        ("leaveat", "845", "08:45"),
        ("leaveat", "24:15", "00:15"),
        ("booktime", "12 a.m.", "00:00"),
        ("booktime", "17 : 30", "17:30"),
        ("booktime", "9", "9"),
        ("arriveby", "after 9:30", "after 9:30"),
    ],
)
def test_spelling(slot, value, spelt):
    assert normalise(slot, value) == spelt


PIECES = ["the", "b", "&", "two", "st", "'s", "|", "none", "free", "restaurant", "9", ":", "30", "pm", "-", " ", " "]


@given(st.sampled_from(["name", "parking", "leaveat"]), st.lists(st.sampled_from(PIECES)).map("".join))
def test_normalising_twice_changes_nothing(slot, value):
    assert normalise(slot, normalise(slot, value)) == normalise(slot, value)


def test_the_real_test_split_is_whole_and_agrees_with_stars_labels(real_data):
    folder = real_data("multiwoz21.tar.xz", "multiwoz21") / "multiwoz21"
    corpus, stars = read_corpus(folder, "test"), json.loads((folder / "normalised_labels.json").read_text())
    pairs = [pair for found in corpus.dialogues for pair in zip(found.turns[::2], stars[found.id], strict=True)]
    assert (len(corpus.dialogues), len(pairs)) == (1000, 7372)
    agreeing = 0
    for turn, labels in (pair for pair in pairs if pair[1] is not None):
        theirs = {(key.split("-")[0], slot_name(*key.split("-"))): value for key, value in labels.items()}
        ours = {(frame.service, slot): value for frame in turn.frames for slot, (value,) in frame.state.items()}
        agreeing += ours == {key: spelt for key, value in theirs.items() if (spelt := normalise(key[1], value))}
    assert agreeing == 7254


def test_convlabs_real_copy_of_2_0(real_data):
    folder = real_data("formats.tar.xz", "formats/multiwoz20") / "formats" / "multiwoz20"
    corpus = read_corpus(folder, "dev")
    assert (splits_of(folder), len(corpus.dialogues)) == (["dev", "test"], 999)
    assert all(corpus.ontology.values())
