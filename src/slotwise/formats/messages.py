"""Messages as chat APIs send them."""

from collections.abc import Mapping
from typing import Any

from slotwise.dialogue import Message, Role
from slotwise.errors import InputError, unknown

MAX_MESSAGE_CHARACTERS = 50_000

_ROLES: dict[str, Role] = {
    "user": "user",
    "assistant": "assistant",
    "system": "other",
    "tool": "other",
    "developer": "other",
    "function": "other",
    "human": "user",
    "ai": "assistant",
    "model": "assistant",
}
_TEXT_PARTS = (None, "text", "input_text", "output_text")
_ABSENT = object()


def _get(holder: Any, key: str, default: Any = None) -> Any:
    """SDKs give objects where the wire format has dicts."""
    return holder.get(key, default) if isinstance(holder, Mapping) else getattr(holder, key, default)


def read_message(raw: Any) -> Message:
    message = raw if isinstance(raw, Message) else _convert(raw)
    if message.role == "other":
        return message
    if not isinstance(message.text, str):
        raise InputError(f"expected text, not {type(message.text).__name__}")
    if len(message.text) > MAX_MESSAGE_CHARACTERS:
        raise InputError(f"{len(message.text):,} characters; the limit for a message is {MAX_MESSAGE_CHARACTERS:,}")
    try:
        message.text.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"character {error.start} is half of a surrogate pair, so the text is not Unicode") from None
    return message


def _convert(raw: Any) -> Message:
    role, kind = _get(raw, "role"), _get(raw, "type")
    if role is None and isinstance(kind, str):
        # LangChain puts the role in `type`; OpenAI's Responses API lists tool calls and reasoning without any.
        role = kind if kind.lower() in _ROLES else "tool" if "_call" in kind or kind == "reasoning" else None
    if not isinstance(role, str):
        raise InputError('expected an object with a "role" and a "content"')
    if role.strip().lower() not in _ROLES:
        raise InputError(unknown("role", role, _ROLES))
    speaker = _ROLES[role.strip().lower()]
    if speaker == "other":
        return Message(speaker, "")
    content = _get(raw, "content", _get(raw, "parts", _ABSENT))
    if content is _ABSENT:
        if speaker == "user" or not (_get(raw, "tool_calls") or _get(raw, "function_call")):
            raise InputError('the key "content" is missing')
        content = None
    if content is None or isinstance(content, str):
        return Message(speaker, content or "")
    if not isinstance(content, list | tuple):
        raise InputError(f'"content" must be text, a list of parts or null, not {type(content).__name__}')
    return Message(speaker, "\n".join(text for part in content if (text := _text_of(part)) is not None))


def _text_of(part: Any) -> str | None:
    if isinstance(part, str):
        return part
    if part is None or isinstance(part, int | float | list):
        raise InputError(f'a part of "content" must be text or an object, not {type(part).__name__}')
    kind, text = _get(part, "type"), _get(part, "text")
    if isinstance(transcript := _get(part, "transcript"), str):
        return transcript
    if (kind and str(kind).lower()) not in _TEXT_PARTS or (kind is None and text is None) or _get(part, "thought"):
        return None
    if not isinstance(text, str):
        raise InputError('a text part needs a string under "text"')
    return text
