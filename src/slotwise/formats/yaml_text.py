"""YAML in which every scalar stays as it was typed (`no`, `08:45`, `007`) and remembers its line."""

from pathlib import Path
from typing import Any

import yaml

from slotwise.errors import InputError
from slotwise.formats.files import read_text

MAX_DEPTH = 64
MAX_ALIASED_NODES = 1_000_000


class Text(str):
    """A scalar. `line` is where its text starts; `quoted` tells `"null"` from `null`."""

    line: int
    quoted: bool
    folded: bool
    """Whether YAML has turned its line breaks into spaces."""


def read_yaml(path: Path, *, max_bytes: int | None = None) -> list[Any]:
    """The file's non-empty documents, as dicts, lists and `Text`."""
    return parse_yaml(read_text(path, max_bytes=max_bytes), path)


def parse_yaml(source: str, place: Path | str) -> list[Any]:
    """As `read_yaml`, from text. `place` is what errors call it."""
    try:
        documents = _Builder(place).build(source)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{place}, line {line}: not YAML: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        line = source.encode().count(b"\n", 0, error.position) + 1  # libyaml counts bytes.
        raise InputError(f"{place}, line {line}: not YAML: {error.reason}") from None
    return [document for document in documents if document]


class _Builder:
    """Builds from parser events, so that depth and aliases are bounded before they cost anything."""

    def __init__(self, place: Path | str) -> None:
        self.place = place
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = self.aliased_nodes = 0

    def build(self, source: str) -> list[Any]:
        self.events = yaml.parse(source, Loader=yaml.CBaseLoader)
        return [self.node(next(self.events), 0) for event in self.events if isinstance(event, yaml.DocumentStartEvent)]

    def error(self, event: Any, cause: str) -> InputError:
        return InputError(f"{self.place}, line {event.start_mark.line + 1}: {cause}")

    def node(self, event: Any, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise self.error(event, f"nested more than {MAX_DEPTH} deep")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        nodes_before = self.nodes
        self.nodes += 1
        built: Any
        if isinstance(event, yaml.MappingStartEvent):
            built = self.mapping(depth)
        elif isinstance(event, yaml.SequenceStartEvent):
            built = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                built.append(self.node(item, depth + 1))
        else:
            built = Text(event.value)
            built.line = event.start_mark.line + (2 if event.style in ("|", ">") else 1)
            built.quoted = bool(event.style)
            built.folded = event.style != "|" and event.start_mark.line < event.end_mark.line
        if event.anchor:
            self.anchors[event.anchor] = built, self.nodes - nodes_before
        return built

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.error(event, f"*{event.anchor} refers to no anchor; quote text that starts with *")
        built, size = self.anchors[event.anchor]
        self.nodes += size
        self.aliased_nodes += size
        if self.aliased_nodes > MAX_ALIASED_NODES:
            raise self.error(event, f"aliases expand to more than {MAX_ALIASED_NODES:,} values")
        return built

    def mapping(self, depth: int) -> dict[str, Any]:
        built: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, depth + 1)
            if not isinstance(key, str):
                raise self.error(event, "a key must be plain text")
            if key in built:
                raise self.error(event, f"the key {key!r} appears twice")
            built[key] = self.node(next(self.events), depth + 1)
        merged = built.pop("<<", [])
        for inherited in merged if isinstance(merged, list) else [merged]:
            if not isinstance(inherited, dict):
                raise self.error(event, "<< must refer to a mapping")
            built = inherited | built
        return built
