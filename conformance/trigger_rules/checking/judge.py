"""A case and an engine's reply to a result."""

from collections.abc import Sequence
from typing import Literal

from trigger_rules_ref import Outcome

from ..engines import Broken, Capabilities, Engine, Reply
from ..engines.reference import ReferenceEngine
from ..questions import Answer, Decision, Ended, GraphRun, Refused, Unsupported, each_end
from ..releases.known_file import Observed, ObservedRun
from ..scenarios.model import QUIRK, Case, Expected
from . import small_graphs
from .differences import NEVER_DECIDED, agrees, decision_kind, differences, observed, on_record, task_difference
from .every_order import differences_in_any_order
from .exporting.waiting import allowed_by_waiting
from .results import CaseResult, Difference

Judged = tuple[Observed, Sequence[Difference]] | Broken
# How a decision was put to the engine.
AskedHow = Literal["directly", "as a graph", "again as a graph"]


def judge(case: Case, reply: Reply, engine: Engine, how: AskedHow = "directly") -> CaseResult:
    answer, log = reply
    if isinstance(answer, Unsupported):
        return CaseResult(case, "unsupported", answer, why=answer.why or "the engine gave no reason", log=log)
    judged = answer if isinstance(answer, Broken) else _judged(case, answer, engine, how)
    if isinstance(judged, Broken):
        return CaseResult(case, "error", answer, why=judged.why, log=log)
    seen, wrong = judged
    if not wrong:
        return CaseResult(case, "passed", answer, seen, log=log)
    if QUIRK in case.tags and not (engine.is_airflow or isinstance(engine, ReferenceEngine)):
        return CaseResult(case, "unsupported", answer, seen, why="an Airflow quirk, which no engine must copy", log=log)
    return CaseResult(case, "failed", answer, seen, tuple(wrong), log=log)


def _judged(case: Case, answer: Answer, engine: Engine, how: AskedHow) -> Judged:
    question, expect = case.question, case.expect
    if isinstance(answer, Refused):
        wanted = "a run" if isinstance(question, GraphRun) else str(expect)
        return "refused", [] if expect == "refused" else [Difference("verdict", "refusal", None, wanted, "refused")]
    if expect == "refused":
        return "accepted", [Difference("verdict", "refusal", None, "refused", "accepted")]
    if isinstance(question, Decision):
        assert isinstance(expect, str) and isinstance(answer, str | Ended)
        return _decision(question, expect, answer, engine.capabilities, how)
    assert isinstance(expect, tuple) and isinstance(answer, Ended)
    if fault := _why_not_judgeable(question, expect, answer):
        return Broken(f"a nonsense answer: {fault}")
    capabilities = engine.capabilities
    allowed = [*expect, *(allowed_by_waiting(question, expect) if capabilities.always_waits else ())]
    found = [differences(one, answer, question, capabilities) for one in allowed]
    nearest = min(found[: len(expect)], key=len) if all(found) else []
    needs_every_order = not nearest and isinstance(engine, ReferenceEngine)
    wrong = differences_in_any_order(question, expect) if needs_every_order else nearest
    return wrong if isinstance(wrong, Broken) else (observed(expect, answer), wrong)


def _decision(
    decision: Decision, expect: Outcome, answer: Outcome | Ended, capabilities: Capabilities, how: AskedHow
) -> Judged:
    if answer == expect:
        return expect, ()
    if isinstance(answer, Ended):
        return _wrong_small_graph(decision, expect, answer, capabilities)
    allowed = {expect}
    if capabilities.always_waits and "running" in decision.upstream + decision.setups:
        allowed.add("wait")
    # Only an engine that decides early has a race. It is excused only if the expectation is one order's result too.
    has_race = how != "directly" and not capabilities.always_waits
    if has_race and expect in (possible := small_graphs.outcomes_in_any_order(decision)):
        allowed |= possible
    if any(agrees(one, answer, capabilities) for one in allowed):
        return answer, ()
    kind = decision_kind(decision, expect, answer)
    got = NEVER_DECIDED if answer == "wait" and how != "directly" else answer
    return answer, [Difference(kind, "outcome_in_run" if how == "again as a graph" else "outcome", None, expect, got)]


def _wrong_small_graph(decision: Decision, expect: Outcome, ended: Ended, capabilities: Capabilities) -> Judged:
    intended = small_graphs.upstream_states(decision)
    wrong = [
        task_difference(name, intended[name], state, capabilities)
        if name in intended
        else Difference(decision_kind(decision, expect, str(state)), "outcome", None, expect, str(state))
        for name, state in ended.tasks.items()
    ]
    seen = ObservedRun({name: on_record(state) for name, state in ended.tasks.items()})
    return seen, [difference for difference in wrong if difference]


def _why_not_judgeable(run: GraphRun, allowed: Sequence[Expected], ended: Ended) -> str | None:
    """Why the answer cannot be judged."""
    timed = [name for one in allowed for name in one.starts_after]
    awaited = [other for one in allowed for others in one.starts_after.values() for other in others]
    for name in (*(name for one in allowed for name in one.tasks), *timed, *awaited):
        if name not in ended.tasks:
            return f"it has no state for the task `{name}`"
        is_mapped = run.graph.map_length(run.graph.tasks[name]) is not None
        if not isinstance(ended.tasks[name], str) and not (is_mapped or run.graph.iterations(run.graph.tasks[name])):
            return f"it has a list of states for `{name}`, which is not mapped"
    started = {event.task for event in ended.trace if event.kind == "start"}
    for name in timed:
        if name not in started and not {"success", "failed"}.isdisjoint(each_end(ended.tasks[name])):
            if not ended.trace:
                return "it has no `trace`, though the case wants one"
            return f"`{name}` ran, but the trace has no `start` for it"
    return None
