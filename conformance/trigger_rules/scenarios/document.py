"""A YAML file as dicts, lists and text, with the line of each.

The data is built from the parser's events, because PyYAML's own loader accepts duplicate keys, reads `no` and `2.10`
as a boolean and a number, and recurses in C without a limit.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from .. import limits
from ..errors import UserError, suggestion
from .model import Place

# The keys and indexes that lead to a value.
At = tuple[str | int, ...]

_MERGE = object()
_PLAIN_TAGS = {"!", *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "map", "seq"))}
# Long text counts as several values, so that aliases cannot multiply it without bound either.
_CHARACTERS_A_VALUE = 64


class Fault(Exception):
    """Something wrong with the value at `at`. `Document.error` turns it into a message with a file and a line."""

    def __init__(self, at: At, problem: str) -> None:
        super().__init__(problem)
        self.at = at


@dataclass(slots=True)
class _Open:
    """A list or mapping that is still being read."""

    items: Any
    line: int
    anchor: str | None
    values_before: int
    # The line of each item, in a list or a dict like `items`.
    lines: Any
    key: Any = None


class Document:
    """Raises `UserError` unless the file holds one YAML document, within the limits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[int, Any] = {}
        content = self._read()
        try:
            self.data = self._build(iter(yaml.CBaseLoader(content).get_event, None))
        except yaml.MarkedYAMLError as error:
            raise self._not_yaml(error, content) from None
        except yaml.reader.ReaderError as error:
            line = content.count(b"\n", 0, error.position) + 1
            raise self._refuse(line, f"not UTF-8 text: {error.reason}") from None

    def place(self, at: At) -> Place:
        """Where the value is written, or else the nearest thing around it."""
        value, line = self.data, 1
        for step in at:
            if isinstance(value, str) or not (step in value if isinstance(value, dict) else isinstance(step, int)):
                break
            value, line = value[step], self._lines[id(value)][step]
        return Place(self.path, line)

    def error(self, fault: Fault) -> UserError:
        return UserError(f"{self.place(fault.at)}: {fault}")

    def _read(self) -> bytes:
        try:
            with self.path.open("rb") as file:
                content = file.read(limits.FILE_BYTES + 1)
        except OSError as error:
            raise UserError(f"{self.path}: {error.strerror}") from None
        if len(content) > limits.FILE_BYTES:
            raise UserError(f"{self.path}: larger than the limit of {limits.FILE_BYTES // 2**20} MiB")
        return content

    def _build(self, events: Iterator[Any]) -> Any:
        documents = inner = _Open([], 1, None, 0, [])
        outer: list[_Open] = []
        anchors: dict[str, tuple[Any, int]] = {}
        values = 0
        for event in events:
            kind, line = type(event), event.start_mark.line + 1
            if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
                raise self._refuse(line, f"the YAML tag `{tag}` has no meaning here; quote text that starts with `!`")
            if kind is yaml.ScalarEvent:
                value, anchor = event.value, event.anchor
                values += (size := 1 + len(value) // _CHARACTERS_A_VALUE)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                if len(outer) == limits.NESTING:
                    raise self._refuse(line, f"nested deeper than the limit of {limits.NESTING} levels")
                outer.append(inner)
                container = dict if kind is yaml.MappingStartEvent else list
                inner = _Open(container(), line, event.anchor, values, container())
                values += 1
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                value, line, anchor, size = inner.items, inner.line, inner.anchor, values - inner.values_before
                if kind is yaml.MappingEndEvent and _MERGE in value:
                    self._merge(inner)
                if value:
                    self._lines[id(value)] = inner.lines
                inner = outer.pop()
            elif kind is yaml.AliasEvent:
                if event.anchor not in anchors:
                    hint = suggestion(event.anchor, anchors)
                    raise self._refuse(line, f"no anchor `{event.anchor}` has ended above this alias{hint}")
                (value, size), anchor = anchors[event.anchor], None
                values += size
            else:
                continue

            if values > limits.VALUES:
                raise self._refuse(line, f"more than the limit of {limits.VALUES:,} values, with aliases written out")
            if anchor:
                anchors[anchor] = value, size
            if type(inner.items) is list:
                inner.items.append(value)
                inner.lines.append(line)
            elif inner.key is not None:
                inner.items[inner.key], inner.key = value, None
            elif type(value) is not str:
                raise self._refuse(line, "a key must be a name, not a list or a mapping")
            else:
                inner.key = key = _MERGE if value == "<<" and kind is yaml.ScalarEvent and not event.style else value
                if key in inner.lines:
                    raise self._refuse(line, f"duplicate key `{value}`, first on line {inner.lines[key]}")
                inner.lines[key] = line
        return self._only_document(documents)

    def _merge(self, mapping: _Open) -> None:
        sources = mapping.items.pop(_MERGE)
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                raise self._refuse(mapping.lines[_MERGE], "`<<` merges a mapping, or a list of mappings")
            for key, value in source.items():
                if key not in mapping.items:
                    mapping.items[key], mapping.lines[key] = value, self._lines[id(source)][key]

    def _only_document(self, documents: _Open) -> Any:
        filled = [(data, line) for data, line in zip(documents.items, documents.lines, strict=True) if data]
        if not filled:
            raise self._refuse(1, "the file is empty")
        if len(filled) > 1:
            raise self._refuse(filled[1][1], "a second YAML document; a file holds one")
        return filled[0][0]

    def _not_yaml(self, error: yaml.MarkedYAMLError, content: bytes) -> UserError:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = f"not valid YAML: {error.problem}"
        if error.context_mark and error.context_mark.line + 1 != line:
            problem += f" ({error.context} from line {error.context_mark.line + 1})"
        if b"\t" in b"".join(content.split(b"\n", line)[line - 1 : line]):
            problem += "; indent with spaces, not tabs"
        return self._refuse(line, problem)

    def _refuse(self, line: int, problem: str) -> UserError:
        return UserError(f"{Place(self.path, line)}: {problem}")
