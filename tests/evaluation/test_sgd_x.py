import json
from statistics import fmean

import pytest
import typer
from typer.testing import CliRunner

from slotwise import InputError, SchemaError
from slotwise.cli.evaluate import evaluate
from slotwise.formats.corpora import read_corpus
from slotwise.formats.sgd_x import read_variants, reworded

FROM, TO = "City to leave from", "City to travel to"


def write_schema(folder, service, slots, intent="Find"):
    folder.mkdir(parents=True, exist_ok=True)
    listed = [{"name": name, "description": description} for name, description in slots.items()]
    intents = [{"name": intent, "description": "Find a bus", "required_slots": list(slots)}]
    (folder / "schema.json").write_text(json.dumps([{"service_name": service, "slots": listed, "intents": intents}]))


def dialogue(origin, destination):
    values = {"origin": [origin], "destination": [destination]}
    state = {"active_intent": "Find", "requested_slots": ["origin"], "slot_values": values}
    said = {"speaker": "USER", "utterance": f"I need a bus from {origin} to {destination}."}
    return {"dialogue_id": origin, "turns": [said | {"frames": [{"service": "Buses_1", "state": state}]}]}


@pytest.fixture
def sgd(tmp_path):
    """The last variant describes each slot as the other, so a model that reads it gets every label wrong."""
    for split in ("train", "dev"):
        write_schema(tmp_path / split, "Buses_1", {"origin": FROM, "destination": TO})
    dialogues = [dialogue("Fresno", "Seattle"), dialogue("Boston", "Denver")]
    (tmp_path / "dev/dialogues_001.json").write_text(json.dumps(dialogues))
    for number in range(1, 6):
        slots = {"from_city": FROM, "to_city": TO} if number < 5 else {"destination": TO, "origin": FROM}
        write_schema(tmp_path / f"sgd_x/data/v{number}/dev", f"Buses_1{number}", slots, "Search")
    return tmp_path


def run(*arguments):
    app = typer.Typer()
    app.command()(evaluate)
    return CliRunner().invoke(app, ["--sgd-x", *map(str, arguments)], catch_exceptions=False)


def test_labels_take_the_variants_names_by_position(sgd):
    corpus = reworded(read_corpus(sgd, "dev"), read_variants(sgd / "dev")["v5"])
    (frame,) = corpus.dialogues[0].turns[0].frames
    assert (corpus.dialogues[0].services, corpus.seen) == (("Buses_15",), {"Buses_15"})
    assert (frame.service, frame.intent, frame.requested) == ("Buses_15", "Search", ("destination",))
    assert frame.state == {"destination": ("Fresno",), "origin": ("Seattle",)}


def test_the_mean_is_over_the_five_variants(sgd):
    summary = json.loads(run("--data", sgd, "--json").stdout)
    original, *variants = (r["all"]["joint_goal_accuracy"] for r in (summary["original"], *summary["variants"]))
    assert len(variants) == 5
    assert variants[4] < variants[0]
    assert summary["mean"]["all"]["joint_goal_accuracy"] == pytest.approx(fmean(variants))
    assert summary["mean"]["difference"]["mean"] == pytest.approx(fmean(variants) - original)


def test_the_table_ends_on_the_mean_which_must_pass(sgd):
    result = run("--data", sgd / "dev", "--fail-under", 99)
    assert (result.stdout.strip().splitlines()[-1].split()[0], result.exit_code) == ("mean", 1)


def test_what_cannot_be_scored_is_refused(sgd):
    with pytest.raises(InputError, match="--sgd-x takes one model"):
        run("--data", sgd, "--predictions", sgd / "out.json")
    write_schema(sgd / "sgd_x/data/v3/dev", "Buses_13", {"from_city": FROM})
    with pytest.raises(SchemaError, match="do not line up"):
        run("--data", sgd)
    (sgd / "sgd_x/data/v3/dev/schema.json").unlink()
    with pytest.raises(InputError, match=r"v3/dev/schema\.json: no such file"):
        run("--data", sgd)
