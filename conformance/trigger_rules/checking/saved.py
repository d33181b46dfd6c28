"""A run as a results file. It holds its own scenarios, so it opens whole whatever becomes of the spec."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from trigger_rules_ref import Outcome, State

from .. import limits
from ..engines import Broken, Capabilities, EngineInfo
from ..errors import UserError
from ..questions import Answer, Ended, Refused, Unsupported
from ..releases.known_file import Observed
from ..saving import refuse_to_lose_code, save
from ..scenarios import expand
from ..scenarios.files import SPEC, is_bundled
from ..scenarios.model import DecisionScenario, GraphScenario, Scenario
from ..text import decoded, short_path
from .conditions import Conditions, ObservedOutcome
from .profiles import Claim, spec_version
from .results import CaseResult, CheckedRun, Difference, Status

FORMAT = "trigger-rules results"
VERSION = 2
_START = re.compile(rf'\s*\{{\s*"format":\s*"{FORMAT}"')
# Stands for the bundled spec's folder, which is somewhere else on each machine.
_SPEC_FOLDER = "<spec>"

_Tables = dict[str, list[tuple[list[State], ObservedOutcome]]]


class _Strict(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class _Result(_Strict):
    """How a case ended. Logs and traces differ from run to run, and are left out."""

    status: Status
    answer: Outcome | Ended | None = None
    refused: str | None = None
    unsupported: str | None = None
    broken: str | None = None
    observed: Observed | None = None
    differences: tuple[Difference, ...] = ()
    why: str = ""
    cause: str | None = None
    recorded: Observed | None = None
    intended: bool = False


class _Entry(_Strict):
    """A scenario. Each of `results` is a number of its cases in a row, and how they ended if they were run."""

    results: list[tuple[Annotated[int, msgspec.Meta(ge=1, le=limits.CASES)], _Result | None]]
    decision: DecisionScenario | None = None
    graph: GraphScenario | None = None


class _Engine(_Strict):
    title: str
    capabilities: Capabilities
    airflow_release: str | None
    makes_more_passes: bool
    version: str


class _File(_Strict):
    format: str
    version: Literal[1, 2]
    engine: _Engine
    spec_version: str
    command: str
    # As they were on that version of the spec. They are for other readers: the kit works them out again.
    profiles: dict[str, Claim]
    quick: bool
    stale: tuple[str, ...]
    conditions: _Tables
    scenarios: list[_Entry]
    # Since version 2.
    conditions_below: dict[State, _Tables] | None = None
    # The grounds of `profiles` and the rules' claims, likewise for other readers.
    claims: dict[str, Any] | None = None


def check_destination(path: Path, known: Path | None) -> None:
    """Call before a run. Only a results file is ever replaced, so no input can be lost."""
    target = Path(os.path.realpath(path))
    try:
        if target.is_dir():
            raise UserError(f"{path}: cannot be written: it is a folder")
        if not target.parent.is_dir():
            raise UserError(f"{path}: cannot be written: there is no folder {path.parent}")
        if known and target == Path(os.path.realpath(known)):
            raise UserError(f"{path}: this is the input {known}, and would be overwritten; choose another name")
        refuse_to_lose_code(path)
        if target.is_file():
            with target.open("rb") as file:
                start = decoded(file.read(200), path, "replace")
            if start and not _START.match(start):
                raise UserError(f"{path}: this is not a results file, and would be overwritten; choose another name")
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from None


def save_results(path: Path, checked: CheckedRun, command: str) -> None:
    below = checked.conditions_below
    head = {
        "format": FORMAT,
        "version": VERSION,
        "engine": {**checked.engine._asdict(), "capabilities": msgspec.to_builtins(checked.engine.capabilities)},
        "spec_version": checked.spec_version or spec_version(),
        "command": command,
        "profiles": checked.profiles,
        "claims": checked.claims_as_json(),
        "quick": checked.is_quick,
        "stale": checked.stale,
        "conditions": _as_lists(checked.conditions),
        "conditions_below": None if below is None else {state: _as_lists(one) for state, one in below.items()},
    }
    # A line for each scenario, so that a change shows in a diff.
    lines = [b'"%s":%s' % (key.encode(), _encoded(value)) for key, value in head.items()]
    entries = b",\n".join(map(_encoded, _entries(checked.results)))
    save(path, b'{\n%s,\n"scenarios":[\n%s\n]}\n' % (b",\n".join(lines), entries))


def load_results(path: Path) -> CheckedRun:
    """Raises `UserError` for a file that is missing, foreign, newer or damaged."""
    try:
        document = msgspec.json.decode(decoded(path.read_bytes(), path))
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: not a results file, or a damaged one: {error}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UserError(f"{path}: not a results file; `trigger-rules check --save FILE` writes one")
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise UserError(f"{path}: results of version {version}, and this kit reads {VERSION}; upgrade the kit")
    try:
        file = msgspec.convert(document, _File, dec_hook=_local_path)
        results = [result for entry in file.scenarios for result in _results(entry)]
    except (ValueError, LookupError, UserError) as error:
        raise UserError(f"{path}: a damaged results file: {error!s:.300}") from None
    if len({result.case.id for result in results}) < len(results):
        raise UserError(f"{path}: a damaged results file: it holds a case twice")
    below = file.conditions_below
    engine = EngineInfo(**msgspec.structs.asdict(file.engine))
    return CheckedRun(
        engine,
        results,
        file.stale,
        conditions=_as_sets(file.conditions),
        conditions_below=None if below is None else {state: _as_sets(tables) for state, tables in below.items()},
        command=file.command,
        spec_version=file.spec_version,
        is_quick=file.quick,
    )


def _as_lists(conditions: Conditions) -> _Tables:
    return {name: sorted((sorted(case), seen) for case, seen in table.items()) for name, table in conditions.items()}


def _as_sets(tables: _Tables) -> Conditions:
    return {name: {frozenset(case): seen for case, seen in table} for name, table in tables.items()}


def _entries(results: Sequence[CaseResult]) -> Iterator[_Entry]:
    by_id = {result.case.id: result for result in results}
    for scenario in {result.case.scenario.id: result.case.scenario for result in results}.values():
        each = (_stored(by_id[case.id]) if case.id in by_id else None for case in expand(scenario))
        rows = [(len(list(same)), result) for result, same in groupby(each)]
        if isinstance(scenario, DecisionScenario):
            yield _Entry(rows, decision=scenario)
        elif isinstance(scenario, GraphScenario):
            yield _Entry(rows, graph=scenario)


def _stored(result: CaseResult) -> _Result:
    stored = _Result(
        result.status,
        observed=result.observed,
        differences=result.differences,
        why=result.why,
        cause=result.cause,
        recorded=result.recorded,
        intended=result.intended,
    )
    match result.answer:
        case Refused(why):
            stored.refused = why
        case Unsupported(why):
            stored.unsupported = why
        case Broken(why):
            stored.broken = why
        case Ended() as ended:
            stored.answer = replace(ended, tasks=dict(sorted(ended.tasks.items())), trace=())
        case outcome:
            stored.answer = outcome
    return stored


def _results(entry: _Entry) -> Iterator[CaseResult]:
    scenario: Scenario | None = entry.decision or entry.graph
    if scenario is None:
        raise ValueError("results without a scenario")
    cases = expand(scenario)
    if sum(number for number, _ in entry.results) != len(cases):
        raise ValueError(f"`{scenario.id}` has not one result for each of its cases")
    for case, one in zip(cases, (one for number, one in entry.results for _ in range(number)), strict=True):
        if one:
            yield CaseResult(
                case,
                one.status,
                _answer(one),
                one.observed,
                one.differences,
                why=one.why,
                cause=one.cause,
                recorded=one.recorded,
                intended=one.intended,
            )


def _answer(stored: _Result) -> Answer | Broken | None:
    if stored.refused is not None:
        return Refused(stored.refused)
    if stored.unsupported is not None:
        return Unsupported(stored.unsupported)
    return stored.answer if stored.broken is None else Broken(stored.broken)


def _encoded(value: object) -> bytes:
    return msgspec.json.encode(_as_plain_data(value))


def _as_plain_data(value: Any) -> Any:
    """Without the fields that have their defaults, with sets in order, and without this machine's paths."""
    if isinstance(value, msgspec.Struct):
        defaults = {one.name: one.default for one in msgspec.structs.fields(value)}
    elif is_dataclass(value):
        defaults = {one.name: one.default for one in fields(value)}
        defaults |= {one.name: one.default_factory() for one in fields(value) if one.default_factory is not MISSING}
    elif isinstance(value, Mapping):
        return {key: _as_plain_data(one) for key, one in value.items()}
    elif isinstance(value, list | tuple | frozenset):
        return list(map(_as_plain_data, sorted(value) if isinstance(value, frozenset) else value))
    elif isinstance(value, Path):
        return _portable_path(value)
    else:
        return value
    return {name: _as_plain_data(one) for name, default in defaults.items() if (one := getattr(value, name)) != default}


def _portable_path(path: Path) -> str:
    if is_bundled(path):
        return f"{_SPEC_FOLDER}/{path.resolve().relative_to(SPEC.resolve()).as_posix()}"
    return short_path(path)


def _local_path(kind: type, text: str) -> Path:
    path = Path(text)
    return SPEC / path.relative_to(_SPEC_FOLDER) if path.is_relative_to(_SPEC_FOLDER) else path
