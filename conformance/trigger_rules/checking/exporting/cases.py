"""Cases as plain JSON, for projects that test themselves without the kit. docs/protocol.md describes it."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from trigger_rules_ref import Task, each_state

from ...engines.protocol import spelled_out
from ...engines.versions import lowest_version, run_in
from ...questions import Decision, GraphRun
from ...scenarios.model import Case, Expected
from .waiting import allowed_by_waiting


def exported(cases: Sequence[Case]) -> str:
    """One document, with a case on each line. Decisions and graphs are apart, so that each list has one type."""
    version = lowest_version({feature for case in cases for feature in case.features})
    decisions = [_decision(case, case.question) for case in cases if isinstance(case.question, Decision)]
    graphs = [_graph(case, case.question, version) for case in cases if isinstance(case.question, GraphRun)]
    return f'{{"version":{version},\n"decisions":{_lines(decisions)},\n"graphs":{_lines(graphs)}}}\n'


def _decision(case: Case, decision: Decision) -> dict[str, Any]:
    states = decision.upstream + decision.setups
    return {
        "id": case.id,
        **vars(decision),
        "expect": case.expect,
        "runs": case.expect == "run",
        "tags": sorted(case.tags),
        "needs": _needs(case, [decision.rule], states, early="running" in states and case.expect != "wait"),
    }


def _graph(case: Case, run: GraphRun, version: int) -> dict[str, Any]:
    allowed = () if isinstance(case.expect, str) else case.expect
    tasks = run.graph.tasks
    rules = [task.rule for task in tasks.values() if task.role != "teardown"]
    early = bool(run.order or run.stop or run.graph.fail_fast) or any(
        waited not in allowed for waited in allowed_by_waiting(run, allowed)
    )
    return {
        "id": case.id,
        **run_in(version, spelled_out(run)),
        "refused": case.expect == "refused",
        "expect": [{key: value for key, value in vars(one).items() if key != "reruns" or run.then} for one in allowed],
        "runs": {
            name: runs
            for name, task in tasks.items()
            if (runs := _runs(name, task, () if run.then else allowed)) is not None
        },
        "tags": sorted(case.tags),
        "needs": _needs(case, rules, case.tags & {"removed"}, early),
    }


def _runs(name: str, task: Task, allowed: Sequence[Expected]) -> bool | None:
    """Whether the task runs. None unless all allowed results agree on that, for every index."""
    if not allowed or any(name not in one.tasks for one in allowed):
        return None
    states = {state for one in allowed for state in each_state(one.tasks[name])}
    if states and states <= {"success", "failed"}:
        return True
    # A task that can skip itself ends `skipped` whether it ran or not.
    blocked = {"upstream_failed", "waiting"} | (set() if "skip" in task.actions else {"skipped"})
    return False if states <= blocked else None


def _needs(case: Case, rules: Iterable[str], states: Iterable[str], early: bool) -> dict[str, Any]:
    return {
        "rules": sorted(set(rules)),
        "states": sorted(set(states)),
        "features": sorted(case.features),
        "decides_early": early,
    }


def _lines(entries: Iterable[dict[str, Any]]) -> str:
    # json's own escaping leaves only ASCII, so that no reader finds a line break inside a case.
    lines = (json.dumps(msgspec.to_builtins(entry), separators=(",", ":")) for entry in entries)
    return "[" + ",".join(f"\n{line}" for line in lines) + "\n]"
