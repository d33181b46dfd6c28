"""The Variables and Connections that DAG files may look up, and how secrets stay out of messages."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, groupby
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from ..scenarios.model import GraphScenario

PREFIXES = {"Variable": "AIRFLOW_VAR_", "Connection": "AIRFLOW_CONN_"}
# The words that make Airflow mask a field, and those in the names of its own secret settings.
_SECRET_NAME = re.compile(
    r"(access|api|private|service|fernet)_?key|auth_header|authorization|bearer|connection_string|credential|dsn"
    r"|keyfile_dict|pass(phrase|wd|word)|prox(y|ies)|secret|service_account|token|webhook_url"
    r"|sql_alchemy_conn|broker_url|result_backend",
    re.IGNORECASE,
)
# Any run of this many characters from a secret is hidden.
_RUN = 8
# A shorter value is hidden only where it stands as a word, or it would eat into every other word.
_DISTINCTIVE_LENGTH = 6
# How often a part is unpacked in turn, as with JSON in a parameter of a URI in JSON.
_LAYERS = 6
# One character, which may be the percent-encoded bytes of its UTF-8.
_CHARACTER = re.compile(r"%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|.", re.IGNORECASE | re.DOTALL | re.ASCII)
_WORD = re.compile(r"\w")

Span = tuple[int, int]


def environment_name(kind: str, name: str) -> str:
    return PREFIXES[kind] + name.upper()


class Secrets:
    def __init__(self, variables: Mapping[str, str], connections: Mapping[str, str]) -> None:
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.startswith(tuple(PREFIXES.values()))},
            **{environment_name("Variable", name): value for name, value in variables.items()},
            **{environment_name("Connection", name): value for name, value in connections.items()},
        }

    def hide(self, text: str) -> str:
        """For words that come from a DAG's code, which may quote a value of any length, or a part of one."""
        return _masked(text, with_runs=self._runs, with_values=self._short_values)

    def hide_runs(self, message: str) -> str:
        """For a whole message, in which a short value such as `3` would also match a line number."""
        return _masked(message, with_runs=self._runs, with_values=set())

    def hide_in_gaps(self, scenario: GraphScenario) -> GraphScenario:
        gaps = (replace(gap, why=self.hide_runs(gap.why), settle=self.hide_runs(gap.settle)) for gap in scenario.gaps)
        return replace(scenario, gaps=tuple(gaps))

    @cached_property
    def _runs(self) -> set[str]:
        named = [value for name, value in os.environ.items() if _SECRET_NAME.search(name)]
        parts = _parts([*self.environment.values(), *named])
        spellings = {_as_compared(one) for part in parts for one in (*_spellings(part), part.upper(), part.lower())}
        return {one[start : start + _RUN] for one in spellings for start in range(len(one) - _RUN + 1)}

    @cached_property
    def _short_values(self) -> set[str]:
        parts = {part.strip() for part in _parts(self.environment.values())}
        return {_as_compared(one) for part in parts for one in _spellings(part) if 0 < len(one) < _RUN}


def _masked(text: str, with_runs: set[str], with_values: set[str]) -> str:
    """Looks at the text as it is and percent-decoded, in time that grows with its length alone."""
    is_secret = [False] * len(text)
    written = _CHARACTER.findall(text)
    decoded = "".join(unquote(character)[0] for character in written)
    for view, offsets in ((text, range(len(text) + 1)), (decoded, [0, *accumulate(map(len, written))])):
        for start, end in _spans(_as_compared(view), with_runs, with_values):
            is_secret[offsets[start] : offsets[end]] = [True] * (offsets[end] - offsets[start])
    stretches = groupby(zip(is_secret, text, strict=True), key=lambda pair: pair[0])
    return "".join("***" if secret else "".join(one for _, one in stretch) for secret, stretch in stretches)


def _spans(text: str, runs: set[str], values: set[str]) -> Iterator[Span]:
    yield from ((start, start + _RUN) for start in range(len(text)) if text[start : start + _RUN] in runs)
    for length in set(map(len, values)):
        for start in range(len(text) - length + 1):
            end = start + length
            if text[start:end] in values:
                neighbours = text[max(start - 1, 0) : start] + text[end : end + 1]
                if length >= _DISTINCTIVE_LENGTH or not _WORD.search(neighbours):
                    yield start, end


def _as_compared(text: str) -> str:
    """A URI's query writes a space as `+`."""
    return text.replace("+", " ")


def _spellings(part: str) -> set[str]:
    """As it is, and as Python and JSON quote it."""
    as_bytes = repr(part.encode(errors="backslashreplace"))[2:-1]
    return {part, repr(part)[1:-1], ascii(part)[1:-1], as_bytes, json.dumps(part)[1:-1]}


def _parts(values: Iterable[str]) -> set[str]:
    parts = fresh = set(values)
    for _ in range(_LAYERS):
        fresh = {part for value in fresh for part in _unpacked(value)} - parts
        parts = parts | fresh
    return parts


def _unpacked(value: str) -> Iterator[str]:
    """The value percent-decoded, the values inside it if it is JSON, and its password and parameters if it is a URI."""
    yield unquote(value)
    with suppress(ValueError, RecursionError):
        pending: list[Any] = [json.loads(value)]
        while pending:
            if isinstance(inner := pending.pop(), dict | list):
                pending += inner.values() if isinstance(inner, dict) else inner
            else:
                yield str(inner)
    with suppress(ValueError):
        uri = urlsplit(value.replace("_", "-", value.partition("://")[0].count("_")))  # a scheme has no `_`
        yield uri.password or ""
        yield from (parameter for _, parameter in parse_qsl(uri.query))
