import io
import json
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from slotwise import InputError
from slotwise.cli.data import app
from slotwise.formats import downloads


def exchange(**hotel):
    return [{"text": "A room please", "metadata": {}}, {"text": "Yes", "metadata": {"hotel": {"semi": hotel}}}]


LOG = exchange(area="east") + exchange(area="east", stars="dontcare") + exchange(area="west", stars="dontcare")
FILES = {
    "data.json": json.dumps({f"{name}.json": {"log": LOG} for name in "ABCD"}),
    "valListFile.txt": "A.json",
    "testListFile.txt": "B.json",
}


def packed(files, root="MultiWOZ_2.1/"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(root + name, content)
    return buffer.getvalue()


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_text() for file in folder.rglob("*") if file.is_file()}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, start = self.server, 0
        if server.status != 200:
            return self.send_error(server.status)
        if server.ranges and self.headers["If-Range"] == server.tag:
            start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        server.starts.append(start)
        self.send_response(206 if start else 200)
        self.send_header("ETag", server.tag)
        self.send_header("Content-Length", str(len(server.body) - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(server.body) - 1}/{len(server.body)}")
        self.end_headers()
        self.wfile.write(server.body[start : server.cut])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        vars(server).update(body=packed(FILES), tag='"1"', status=200, ranges=True, cut=None, starts=[])
        server.url = f"http://127.0.0.1:{server.server_port}/corpus.zip"
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def fetch(server, folder, corpus="multiwoz21"):
    return run("fetch", corpus, folder, "--url", server.url)


def test_what_is_fetched_can_be_summarised(server, tmp_path):
    assert "MIT" in fetch(server, tmp_path / "woz")
    assert contents(tmp_path) == {f"woz/{name}": content for name, content in FILES.items()}
    train, dev, _ = json.loads(run("stats", tmp_path / "woz", "--json"))
    assert (train["dialogues"], train["user_turns"], train["slots"], train["values"]) == (2, 6, 30, 6)
    assert (dev["dontcare"], dev["services"]["taxi"]["dialogues"]) == (1, 0)
    assert dev["services"]["hotel"]["slots"]["area"] == {"values": 2, "distinct": 2, "dontcare": 0}
    assert "hotel.stars" in run("stats", tmp_path / "woz", "--split", "dev", "--by-slot")


def test_stats_of_a_marked_up_file(root):
    file = root / "benchmarks" / "businesses" / "film_lab" / "train.yaml"
    (summary,) = json.loads(run("stats", file, "--json"))
    assert (summary["format"], summary["dialogues"]) == ("markup", 30)
    with pytest.raises(InputError, match="no split 'dev'"):
        run("stats", file, "--split", "dev")


def test_only_the_corpus_is_taken_from_a_repository(server, tmp_path):
    corpus = {"schema.json": "[]", "dev/dialogues_001.json": "[]"}
    files = {f"data/MultiWOZ_2.2/{name}": content for name, content in corpus.items()}
    server.body = packed(files | {"train.py": ""}, "multiwoz-master/")
    (tmp_path / "woz").mkdir()
    fetch(server, tmp_path / "woz", "multiwoz22")
    assert contents(tmp_path / "woz") == corpus


@pytest.mark.parametrize(("change", "start"), [({}, 499), ({"ranges": False}, 0), ({"tag": '"2"'}, 0)])
def test_a_broken_download_resumes_if_the_file_is_the_same(server, tmp_path, change, start):
    server.cut = 500
    with pytest.raises(InputError, match="broke off after 500 of"):
        fetch(server, tmp_path / "woz")
    assert [path.name for path in tmp_path.iterdir()] == ["woz.download"]
    vars(server).update(change, cut=None)
    progress = []
    source = downloads.SOURCES["multiwoz21"]._replace(url=server.url)
    downloads.fetch(source, tmp_path / "woz", lambda *counts: progress.append(counts))
    assert (server.starts, progress[-1]) == ([0, start], (len(server.body), len(server.body)))
    assert (list(tmp_path.iterdir()), contents(tmp_path / "woz")) == ([tmp_path / "woz"], FILES)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"status": 404}, "the server answered 404"),
        ({"body": b"<html>"}, "not a readable zip"),
        ({"body": packed(FILES).replace(b"A room", b"A boom")}, "not a readable zip"),
        ({"body": packed({"README": ""})}, "has no data.json"),
        ({"body": packed(FILES | {"../stray": ""})}, "outside its own folder"),
        ({"body": packed(FILES | {"..\\stray": ""})}, "outside its own folder"),
    ],
    ids=["missing", "not a zip", "damaged", "another corpus", "parent folder", "parent folder on Windows"],
)
def test_a_bad_download_leaves_nothing(server, tmp_path, change, complaint):
    vars(server).update(change)
    with pytest.raises(InputError, match=f"corpus.zip: .*{complaint}"):
        fetch(server, tmp_path / "woz")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("limit", ["MAX_DOWNLOAD_BYTES", "MAX_UNPACKED_BYTES", "MAX_FILES"])
def test_limits(server, tmp_path, monkeypatch, limit):
    monkeypatch.setattr(downloads, limit, 2)
    with pytest.raises(InputError, match="the limit of"):
        fetch(server, tmp_path / "woz")
    assert not list(tmp_path.iterdir())


def test_a_folder_in_use_is_left_alone(server, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="name a new or empty folder"):
        fetch(server, tmp_path)
    assert (contents(tmp_path), server.starts) == ({"notes.txt": "mine"}, [])
