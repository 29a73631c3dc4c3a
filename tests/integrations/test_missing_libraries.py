import sys
from importlib import import_module

import pytest

from slotwise import MissingExtraError


@pytest.mark.parametrize(("extra", "library"), [("rasa", "rasa_sdk"), ("langgraph", "langgraph")])
def test_a_missing_library_is_named(monkeypatch, extra, library):
    for name in [name for name in sys.modules if name.startswith((library, f"slotwise.integrations.{extra}"))]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(MissingExtraError, match=rf"{library}.* is not installed.*pip install 'slotwise\[{extra}\]'"):
        import_module(f"slotwise.integrations.{extra}")
