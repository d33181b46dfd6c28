"""The Variables and Connections that DAG files may look up, and how their values stay out of messages."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

PREFIXES = {"Variable": "AIRFLOW_VAR_", "Connection": "AIRFLOW_CONN_"}
# A shorter value is hidden only where it stands as a word, or it would eat into every other word.
_DISTINCTIVE_LENGTH = 6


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
        """An error may quote a value, or a part of one."""
        parts = {part.strip() for value in self.environment.values() for part in _parts(value)} - {""}
        parts |= {repr(part)[1:-1] for part in parts}
        patterns = [
            re.escape(part) if len(part) >= _DISTINCTIVE_LENGTH else rf"(?<!\w){re.escape(part)}(?!\w)"
            for part in sorted(parts, key=len, reverse=True)
            if part in text
        ]
        return re.sub("|".join(patterns), "***", text) if patterns else text


def _parts(value: Any) -> Iterator[str]:
    """The value, the values inside it if it is JSON, and its password and parameters if it is a URI."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _parts(inner)
        return
    yield str(value)
    if isinstance(value, str):
        with suppress(ValueError):
            yield from _parts(json.loads(value))
        with suppress(ValueError):
            uri = urlsplit(value.replace("_", "-", value.partition("://")[0].count("_")))  # a scheme has no `_`
            for part in (uri.password or "", *(parameter for _, parameter in parse_qsl(uri.query))):
                yield part
                yield from _parts(unquote(part)) if part else ()
