"""The clauses of the specification, which scenarios name and the reference cites."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from trigger_rules_ref import Rule

from .files import SPEC

# A clause's id in square brackets, where it is neither a subscript nor the text of a link.
CITATION = re.compile(r"(?<![\w\]])\[([a-z]+(?:-[a-z]+)+)\](?!\()")


@dataclass(frozen=True)
class Clause:
    id: str
    # Its place on the page, such as 4.2. Unlike the id, it may change.
    number: str
    title: str
    # Markdown, with citations of other clauses.
    text: str
    # Ends the sentence "The engine ...". A term has none.
    breach: str | None = None
    # The rule whose table belongs to it.
    rule: Rule | None = None
    # The ids of the earlier clauses to which it makes an exception or an addition.
    amends: Sequence[str] = field(default=(), hash=False)
    # The id of the scenario that the page shows, if not the smallest.
    example: str | None = None

    @property
    def is_term(self) -> bool:
        return self.breach is None


@dataclass(frozen=True)
class Section:
    number: int
    title: str
    clauses: tuple[Clause, ...]


@cache
def load_sections() -> tuple[Section, ...]:
    import yaml  # late, so that importing this package does not cost YAML

    sections = []
    for number, section in enumerate(yaml.safe_load((SPEC / "clauses.yaml").read_bytes()), 1):
        clauses = (Clause(number=f"{number}.{nth}", **fields) for nth, fields in enumerate(section["clauses"], 1))
        sections.append(Section(number, section["title"], tuple(clauses)))
    return tuple(sections)


@cache
def load_clauses() -> dict[str, Clause]:
    """By id, in the order of the page."""
    return {clause.id: clause for section in load_sections() for clause in section.clauses}
