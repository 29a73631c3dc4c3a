import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright
from scripted_model import SCHEMA
from server_tools import KEY, program

from slotwise.formats.markup import read_markup

MARKUP = "<img/src=x/onerror=document.title='run'><b>bold</b>"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium", "chromium-browser"))


@pytest.fixture
def visit(browser):
    """Opens a page, and checks at the end that no script failed and that nothing was asked of another server."""
    context, faults, requests, servers = browser.new_context(), [], [], []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    context.on("request", lambda request: requests.append(request.url))

    def open_page(client, path="/"):
        servers.append(client.url)
        page = context.new_page()
        page.goto(client.url + path)
        return page

    yield open_page
    context.close()
    assert not faults
    assert all(url.removeprefix("blob:").startswith(tuple(servers)) for url in requests)


def say(page, text, speaker="User"):
    expect(page.locator(".slot").first).to_be_visible()
    count = page.locator(".message").count()
    page.locator(".sides").get_by_text(speaker).click()
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".message")).to_have_count(count + 1)


def slot(page, name):
    return page.locator(".slot", has=page.locator(".name").get_by_text(name, exact=True))


def paste_schema(page, text):
    page.get_by_role("button", name="Edit or paste").click()
    page.locator("#schema-text").fill(text)
    page.get_by_role("button", name="Use this schema").click()


def test_a_conversation_is_typed_corrected_and_downloaded(client, visit):
    page = visit(client)
    expect(page.locator("#summary")).to_have_text("2 missing")
    say(page, "😀😀 people=two name=nobody")
    expect(page.locator("mark")).to_have_text(["two", "nobody"])
    expect(slot(page, "people")).to_contain_text("2“two”90%")
    expect(slot(page, "day")).to_contain_text("missing")
    say(page, "Would tomorrow do, Ana?", "Assistant")
    say(page, "Yes")

    page.get_by_label("Fix day").click()
    page.locator("#fix-words").fill("Monday")
    page.keyboard.press("Enter")
    expect(page.locator("#fix-dialog .error")).to_contain_text("nobody has said")
    page.locator("#fix-words").fill("tomorrow")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".assistant mark")).to_have_text("tomorrow")
    expect(page.locator("#summary")).to_have_text("Nothing missing")
    page.get_by_label("Fix size").click()
    page.locator("#fix-choices").get_by_text("large").click()
    page.get_by_role("button", name="Save").click()
    expect(slot(page, "size")).to_contain_text("largefixed")
    for name in ("name", "people"):
        page.get_by_label(f"Fix {name}").click()
        page.get_by_role("button", name="Empty it").click()
        expect(slot(page, name).locator(".value")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    first, _, last = read_markup([download.value.path()]).dialogues[0].turns
    assert first.frames[0].state == {"people": ("two",)}
    assert last.frames[0].state == {"people": ("two",), "day": ("tomorrow",), "size": ("large",)}


def test_words_carried_over_from_another_service_are_not_dated_back(serve, visit):
    page = visit(serve([SCHEMA, {"service": "Hotel", "slots": {"guest": "text", "nights": "integer"}}]))
    say(page, "name=Ana")
    say(page, "nights=2 for her")
    page.get_by_label("Fix guest").click()
    page.locator("#fix-words").fill("Ana")
    page.get_by_role("button", name="Save").click()
    expect(slot(page, "guest")).to_contain_text("fixed")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    first, last = read_markup([download.value.path()]).dialogues[0].turns
    assert [frame.service for frame in first.frames] == ["Order"]
    assert last.frames[0].state == {"guest": ("Ana",), "nights": ("2",)}


def test_markup_in_a_message_or_a_schema_stays_text(client, visit):
    page = visit(client)
    say(page, f"{MARKUP} name={MARKUP}")
    paste_schema(page, json.dumps({"service": "S", "slots": {"name": {MARKUP: 1}}}))
    expect(page.locator("#schema-dialog .error")).to_contain_text(MARKUP)
    page.keyboard.press("Escape")
    slots = {"name": MARKUP, "constructor": {"required": True}, MARKUP: {"description": MARKUP, "choices": [MARKUP]}}
    paste_schema(page, json.dumps({"service": MARKUP, "description": MARKUP, "slots": slots}))
    for place in ("h3", ".service header .hint", "mark", ".value"):
        expect(page.locator(place)).to_have_text(MARKUP)
    expect(page.locator(".message")).to_have_text(f"{MARKUP} name={MARKUP}")
    expect(slot(page, "constructor")).to_contain_text("missing")
    page.get_by_label(f"Fix {MARKUP}").click()
    expect(page.locator("#fix-choices")).to_have_text(MARKUP)
    assert (page.locator("b").count(), page.locator("img").count(), page.title()) == (0, 1, "slotwise playground")


def test_an_example_fills_its_state_and_fits_a_phone(serve, tracker, visit):
    page = visit(serve(None, model=tracker.model))
    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_role("button", name="Play an example").click()
    expect(page.locator(".message")).to_have_count(5)
    expect(page.locator("#chips .filled", has_text="day")).to_be_visible()
    expect(page.locator("mark", has_text="Friday")).to_be_visible()
    say(page, "long" * 60)
    assert page.locator("html").evaluate("html => html.scrollWidth") == 360
    for number, name in ((1, "order_pizza"), (2, "Train")):
        page.get_by_role("combobox", name="Schema").select_option(index=number)
        expect(page.locator("h3").first).to_have_text(name)


def test_the_key_is_asked_for_and_a_refused_message_is_kept(serve, visit):
    page = visit(serve(SCHEMA, api_key=KEY))
    for key, hint in (("wrong", "keeps it"), (KEY, "not the key")):
        expect(page.locator("#key-hint")).to_contain_text(hint)
        page.locator("#key").fill(key)
        page.keyboard.press("Enter")
    say(page, "name=Ana")
    page.locator("#text").fill("crash")
    page.keyboard.press("Enter")
    expect(page.locator("#error")).to_be_visible()
    expect(page.locator("#text")).to_have_value("crash")


def test_a_page_from_another_origin_changes_nothing(client, browser, tmp_path):
    (tmp_path / "index.html").write_text("<title>Another site</title>")
    post = """([url, mode]) => fetch(url, {method: "POST", mode, body: '{"messages": []}',
        headers: {"Content-Type": "application/json"}}).catch(() => {})"""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as other:
        threading.Thread(target=other.serve_forever, args=(0.05,), daemon=True).start()
        with browser.new_page() as page:
            page.goto(f"http://127.0.0.1:{other.server_port}")
            for mode in ("cors", "no-cors"):
                page.evaluate(post, [f"{client.url}/v1/conversations/a/messages", mode])
        other.shutdown()
    assert 'method="POST",route="other",status="403"' in client.get("/metrics").text
    assert client.read("a").status_code == 404


def test_the_api_page_lists_every_route(client, visit):
    page = visit(client, "/docs")
    expect(page.locator("summary b")).to_have_count(11)
    page.get_by_text("/v1/conversations/{id}/messages").click()
    expect(page.locator("details[open]")).to_contain_text("Idempotency-Key")
