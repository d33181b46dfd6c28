"""The glossary: the terms of the specification, and those of the tools."""

import re
from functools import cache
from typing import NamedTuple

import msgspec

from ..scenarios.clauses import load_clauses
from ..scenarios.files import SPEC


class Term(NamedTuple):
    id: str
    title: str
    # Markdown, which may cite clauses.
    text: str


@cache
def load_terms() -> list[Term]:
    of_the_spec = [Term(one.id, one.title, one.text) for one in load_clauses().values() if one.is_term]
    texts = msgspec.yaml.decode((SPEC / "glossary.yaml").read_bytes(), type=dict[str, str])
    of_the_tools = [Term("term-" + re.sub(r"\W+", "-", title.lower()), title, text) for title, text in texts.items()]
    return sorted(of_the_spec + of_the_tools, key=lambda term: term.title)
