import re

import pytest


@pytest.mark.parametrize("page", ["README.md", "docs/tracking.md"])
def test_the_python_examples_print_what_they_say(root, page, capsys, monkeypatch):
    monkeypatch.chdir(root)
    code = "\n".join(re.findall(r"```python\n(.*?)```", (root / page).read_text(), re.DOTALL))
    exec(code, {"__name__": "example"})
    promised = re.findall(r"^print\(.*\)  # (.*)$", code, re.MULTILINE)
    assert promised
    assert capsys.readouterr().out.splitlines() == promised


def test_links_between_pages_lead_somewhere(root):
    for page in [root / "README.md", root / "corpus" / "README.md", *(root / "docs").glob("*.md")]:
        prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
