"""Decisions as small graphs, for engines that can only run graphs."""

from functools import cache
from typing import Literal

from trigger_rules_ref import ENDS_AS, Graph, Outcome, Rule, State, Task, refusal

from ..engines import Broken, Capabilities
from ..questions import Answer, Decision, Ended, GraphRun, Unsupported
from ..solver import simulate

DECIDED = "task"
OUTCOME_OF: dict[object, Outcome] = {
    "success": "run",
    "skipped": "skipped",
    "upstream_failed": "upstream_failed",
    "running": "wait",
    "waiting": "wait",
    "never_started": "wait",
}
_ACTION_FOR = {state: action for action, state in ENDS_AS.items()}


def as_graph(decision: Decision, capabilities: Capabilities) -> GraphRun | Unsupported:
    for state in ("running", "removed"):
        if state in decision.upstream or state in decision.setups:
            return Unsupported(f"the engine only runs graphs, and a graph cannot hold an upstream `{state}`")
    skip_by_branch = "branch" in capabilities.features and "skip" not in capabilities.features
    graph = _graph(decision, skip_by_branch)
    if decision.setups and refusal(graph):
        return Unsupported("the engine only runs graphs, and no graph may put this rule directly after a setup")
    return GraphRun(graph)


def as_outcome(decision: Decision, answer: Answer | Broken, capabilities: Capabilities) -> Answer | Broken:
    """The outcome that the graph's answer stands for. If it stands for none, the tasks that show why not."""
    if not isinstance(answer, Ended):
        return answer
    intended = upstream_states(decision)
    for name in (*intended, DECIDED):
        if not isinstance(answer.tasks.get(name), str):
            return Broken(f"a nonsense answer: it needs one state for the task `{name}`")
    stand_in = {} if "upstream_failed" in capabilities.states else {"upstream_failed": "skipped"}
    wrong_tasks = {
        name: answer.tasks[name]
        for name, state in intended.items()
        if answer.tasks[name] not in (state, stand_in.get(state))
    }
    ended = answer.tasks[DECIDED]
    if not wrong_tasks and ended in OUTCOME_OF:
        return OUTCOME_OF[ended]
    return Ended(wrong_tasks or {DECIDED: ended}, answer.run)


def upstream_states(decision: Decision) -> dict[str, State]:
    """The graph's direct upstreams, and how each is meant to end."""
    named = [("upstream", decision.upstream), ("setup", decision.setups)]
    return {f"{stem}_{number}": state for stem, states in named for number, state in enumerate(states, 1)}


def is_teardown(decision: Decision) -> bool:
    return bool(decision.setups) and decision.rule == "all_done_setup_success"


def outcomes_in_any_order(decision: Decision) -> frozenset[Outcome]:
    return _outcomes(decision.rule, frozenset(decision.upstream), frozenset(decision.setups))


@cache
def _outcomes(rule: Rule, upstream: frozenset[State], setups: frozenset[State]) -> frozenset[Outcome]:
    # Repeats add no outcome, so one upstream in each state stands for a fan-in of any width.
    simulation = simulate(_graph(Decision(rule, tuple(sorted(upstream)), tuple(sorted(setups))), skip_by_branch=False))
    return frozenset(OUTCOME_OF[result.tasks[DECIDED]] for result in simulation.results)


def _graph(decision: Decision, skip_by_branch: bool) -> Graph:
    tasks: dict[str, Task] = {}
    intended = upstream_states(decision)
    for name, state in intended.items():
        role: Literal["setup"] | None = "setup" if name.startswith("setup") else None
        if state == "upstream_failed" or (state == "skipped" and skip_by_branch):
            tasks[f"before_{name}"] = Task(branch=()) if state == "skipped" else Task(does="fail")
            tasks[name] = Task(after=(f"before_{name}",), role=role)
        else:
            tasks[name] = Task(does=_ACTION_FOR[state], role=role)
    tasks[DECIDED] = Task(after=tuple(intended), rule=decision.rule, role="teardown" if is_teardown(decision) else None)
    return Graph(tasks)
