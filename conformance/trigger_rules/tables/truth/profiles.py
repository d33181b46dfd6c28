"""The claims, with which every report on engines leads."""

from collections.abc import Sequence

from ...checking.output.claims import asked_of_any, in_brief, rules_text
from ..markup import Table
from .observations import Observations


def profiles_table(engines: Sequence[Observations]) -> Table:
    runs = [engine.checked for engine in engines]
    rows = [[name, *(in_brief(checked.claims[name]) for checked in runs)] for name in asked_of_any(runs)]
    return Table("Profiles", ["Profile", *(engine.title for engine in engines)], [*rows, *terms_rows(engines)])


def terms_rows(engines: Sequence[Observations]) -> list[list[str]]:
    """What each engine's claims are subject to. It is the same for all of its profiles."""
    claims = [engine.checked.claims["core"] for engine in engines]
    return [
        ["Declared rules", *(rules_text(one.rules) or "all" for one in claims)],
        ["Declared excuses", *(", ".join(one.excuses) or "none" for one in claims)],
    ]
