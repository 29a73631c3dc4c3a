import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright
from scripted_reader import Reader, cafe, talk

from slotwise.evaluation.page.write import write_page
from slotwise.evaluation.runs import compare, model_run, score_run

MARKUP = "</script><!--<img/src=x/onerror=document.title='run'>$style"
ORDER = {"drink": "tea", "size": "small"}
CORPUS = cafe(
    talk(MARKUP, (f"drink={MARKUP} size=small", ORDER), ("thanks", ORDER)),
    talk("silent", ("a small tea", ORDER)),
    talk("fine", ("drink=tea size=small", ORDER)),
)


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report on a phone's screen, and checks at the end that nothing failed and nothing else was loaded."""
    page, path, faults, requests = browser.new_page(), tmp_path / "report.html", [], []
    page.set_viewport_size({"width": 380, "height": 800})
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: faults.append(line.text))
    page.on("request", lambda request: requests.append(request.url))

    def open_report(*runs, **options):
        compare(runs)
        write_page(runs, path, **options)
        page.goto(path.as_uri())
        return page

    yield open_report
    assert page.evaluate("document.documentElement.scrollWidth") == 380
    page.close()
    assert (faults, requests) == ([], [path.as_uri()])


def perfect(corpus=CORPUS):
    return score_run("labels", corpus, corpus.dialogues, "exact", subset=False)


def test_runs_are_compared_and_browsed_with_users_words_as_text(show):
    page = show(model_run(MARKUP, Reader(), replace(CORPUS, name=MARKUP), "exact", explain=True), perfect())
    assert page.locator(".figure b").all_inner_texts() == ["25.0%", "100.0%"]
    assert "+75.0" in page.locator("#overall").inner_text()
    assert page.locator("h1").inner_text() == page.locator(".reader h3").inner_text() == MARKUP
    assert page.locator(".miss q").all_inner_texts() == ["tea", MARKUP]
    expect(page.locator(".reader .heat").first).to_have_text("0.30")
    page.locator(".reader").get_by_text("Relations, F1 100.0").click()
    expect(page.locator(".reader .arc.right")).to_have_count(1)
    assert page.locator("img").count() == 0

    page.locator("#errors").get_by_role("button", name="missed").click()
    assert page.locator(".list button").all_inner_texts() == ["silent"]
    page.get_by_label("Kind", exact=True).select_option("error or not")
    page.get_by_label("Search").fill("DRINK=TEA")
    assert page.locator(".list button").all_inner_texts() == ["fine"]


def test_the_cap_is_stated(show):
    page = show(model_run("reader", Reader(), CORPUS, "exact"), dialogues=1)
    assert "a random 1 of the 2 dialogues with an error" in page.locator("#dialogues").inner_text()
    assert page.locator(".list button").count() == 1


def test_one_dialogue_without_an_error(show):
    page = show(perfect(cafe(CORPUS.dialogues[-1])))
    assert "No dialogue has an error" in page.locator("#dialogues").inner_text()
    assert page.locator(".figure").inner_text() == "100.0%"
