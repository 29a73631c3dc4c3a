from types import SimpleNamespace

import pytest

from slotwise import InputError
from slotwise.formats.messages import read_message


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ({"role": "User", "content": "hi"}, ("user", "hi")),
        ({"role": "assistant", "content": None}, ("assistant", "")),
        ({"role": "assistant", "tool_calls": [{}]}, ("assistant", "")),
        ({"role": "user", "content": ["a", {"type": "input_text", "text": "b"}, {"type": "image"}]}, ("user", "a\nb")),
        ({"role": "user", "content": [{"type": "tool_result", "content": "Friday"}]}, ("user", "")),
        ({"role": "model", "parts": [{"text": "hm", "thought": True}, {"text": "hi"}]}, ("assistant", "hi")),
        ({"role": "tool", "content": {"any": "thing"}}, ("other", "")),
        ({"type": "function_call_output", "output": "{}"}, ("other", "")),
        (SimpleNamespace(type="human", content="hi"), ("user", "hi")),
    ],
)
def test_messages_as_apis_send_them(raw, expected):
    assert read_message(raw) == expected


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        ("hello", 'expected an object with a "role"'),
        ({"role": "user", "text": "hi"}, '"content" is missing'),
        ({"role": "user", "content": 4}, "not int"),
        ({"role": "user", "content": [{"type": "text"}]}, "needs a string"),
        ({"role": "user", "content": "a\ud800"}, "character 1 is half of a surrogate pair"),
    ],
)
def test_a_bad_message_names_its_fault(raw, message):
    with pytest.raises(InputError, match=message):
        read_message(raw)
