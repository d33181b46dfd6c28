"""The conditions that an engine offers, each with its truth table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Literal

import msgspec

from trigger_rules_ref import Outcome, State

from ..errors import UserError, suggestion
from ..running.conditions import Seen
from ..running.saved import load_results

SHIPPED = Path(__file__).with_name("engines")

# The states that a task's upstreams ended in. `removed` is Airflow's alone, so it has no translation.
Upstreams = tuple[State, ...]
_ENDED: Upstreams = ("success", "skipped", "failed", "upstream_failed")
CASES: tuple[Upstreams, ...] = tuple(case for size, _ in enumerate(_ENDED, 1) for case in combinations(_ENDED, size))


@dataclass(frozen=True)
class Condition:
    name: str
    # A case that could not be observed is left out.
    outcomes: Mapping[Upstreams, Seen]
    about: str = ""
    # The rule of Airflow's that the adapter offers it as.
    rule: str | None = None


@dataclass(frozen=True)
class Dialect:
    title: str
    evidence: Literal["observed", "documented"]
    # The command that observed it, or the address of the docs.
    source: str
    conditions: Sequence[Condition]
    state_names: Mapping[str, str]
    notes: Sequence[str] = ()

    @property
    def basis(self) -> str:
        return "observed" if self.evidence == "observed" else "documented, not observed"

    def condition(self, name: str) -> Condition:
        by_name = {one.rule: one for one in self.conditions if one.rule} | {one.name: one for one in self.conditions}
        if found := by_name.get(name) or {key.lower(): one for key, one in by_name.items()}.get(name.lower()):
            return found
        names = [one.name for one in self.conditions]
        valid = ", ".join(f"`{one}`" for one in names)
        raise UserError(f"{self.title} has no condition `{name}`{suggestion(name, names)}\nIts conditions: {valid}")


def shipped_names() -> list[str]:
    return list(_shipped())


def dialect(engine: str) -> Dialect:
    """`engine` is a shipped engine's name, or else the path of a results file."""
    shipped = _shipped()
    if path := shipped.get(engine.lower().replace("_", "-")):
        return _documented(path) if path.suffix == ".yaml" else _observed(path)
    if Path(engine).exists():
        return _observed(Path(engine))
    raise UserError(
        f"`{engine}` is neither a known engine nor a results file{suggestion(engine, shipped)}\n"
        f"The engines: {', '.join(shipped)}"
    )


def _shipped() -> dict[str, Path]:
    return {path.name.partition(".")[0]: path for path in sorted(SHIPPED.glob("[a-z]*"))}


def _observed(path: Path) -> Dialect:
    checked = load_results(path)
    has = checked.engine.capabilities
    own_names: dict[str, str] = {rule: has.rule_names.get(rule, rule) for rule in has.rules}
    conditions = [
        Condition(
            own_names.get(name, name),
            {case: table[frozenset(case)] for case in CASES if frozenset(case) in table},
            has.conditions.get(name, ""),
            name if name in own_names else None,
        )
        for name, table in checked.conditions.items()
    ]
    if not any(condition.outcomes for condition in conditions):
        raise UserError(f"{path}: no condition was observed in this run, so there is nothing to compare")
    return Dialect(checked.engine.title, "observed", checked.command, conditions, has.state_names)


class _Row(msgspec.Struct, forbid_unknown_fields=True):
    then: Outcome
    only: frozenset[State] = frozenset(_ENDED)
    any: frozenset[State] = frozenset(_ENDED)


class _Described(msgspec.Struct, forbid_unknown_fields=True):
    about: str
    rows: list[_Row]

    def outcome(self, case: Upstreams) -> Outcome:
        return next(row.then for row in self.rows if row.only.issuperset(case) and row.any.intersection(case))


class _Docs(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    source: str
    state_names: dict[str, str]
    reading: list[str]
    conditions: dict[str, _Described]


def _documented(path: Path) -> Dialect:
    docs = msgspec.yaml.decode(path.read_bytes(), type=_Docs)
    conditions = [
        Condition(name, {case: described.outcome(case) for case in CASES}, described.about)
        for name, described in docs.conditions.items()
    ]
    return Dialect(docs.title, "documented", docs.source, conditions, docs.state_names, docs.reading)
