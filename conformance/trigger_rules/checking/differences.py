"""How a run's end differs from an expectation, and how serious each difference is."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from trigger_rules_ref import (
    Event,
    ImpossibleOrder,
    ImpossibleStop,
    RefusedGraph,
    State,
    TaskInstance,
    TaskState,
    each_state,
    evaluate,
)

from ..engines import Capabilities
from ..questions import Decision, Ended, EndState, GraphRun, TaskEnd, each_end
from ..releases.known_file import ObservedRun
from ..scenarios.model import Expected
from ..text import state_text
from .results import DIFFERENCE_KINDS, Difference, DifferenceKind

_RAN = {"run", "success", "failed"}
_UNDECIDED = {"wait", "waiting", "running", "never_started"}
# What a decision got, if it was put as a graph whose run ended without deciding the task.
NEVER_DECIDED = "never decided"


def decision_kind(decision: Decision, expected: str, got: str) -> DifferenceKind:
    """For two outcomes that differ. Waiting is a matter of timing only while there is something to wait for."""
    if got == "wait" and "running" in decision.upstream + decision.setups:
        return "timing"
    return _kind_of(expected, got)


def _kind_of(expected: str, got: str) -> DifferenceKind:
    """For two states or outcomes that differ, where nothing is left that could change `got`."""
    if expected in _UNDECIDED:
        return "timing"
    return "verdict" if expected in _RAN or got in _RAN else "label"


def _kind_of_expansion(states: set[str]) -> DifferenceKind:
    if states & _RAN:
        return "verdict"
    return "timing" if states & _UNDECIDED else "label"


def agrees(expected: str, got: str, capabilities: Capabilities) -> bool:
    if expected == "running":  # which stands for every way not to have ended
        return got in ("running", "waiting", "never_started")
    if expected == "waiting" and got == "never_started":
        return True
    return got == expected or (
        expected == "upstream_failed" and got == "skipped" and expected not in capabilities.states
    )


def task_difference(name: str, expected: TaskState, got: TaskEnd, capabilities: Capabilities) -> Difference | None:
    wanted, found = each_end(expected), each_end(got)
    kinds: list[DifferenceKind]
    if _indexes(expected) == _indexes(got):
        kinds = [_kind_of(*pair) for pair in zip(wanted, found, strict=True) if not agrees(*pair, capabilities)]
    else:  # One side expanded and the other did not, or to another length.
        kinds = [_kind_of_expansion({*wanted, *found})]
    if not kinds:
        return None
    return Difference(min(kinds, key=DIFFERENCE_KINDS.index), "task", name, state_text(expected), state_text(got))


def _indexes(state: TaskEnd) -> int | None:
    return None if isinstance(state, str) else len(state)


def differences(expected: Expected, ended: Ended, run: GraphRun, capabilities: Capabilities) -> list[Difference]:
    found = [task_difference(name, state, ended.tasks[name], capabilities) for name, state in expected.tasks.items()]
    for name in (name for name in ended.tasks if not run.graph.tasks[name].has_instance):
        found.append(Difference("verdict", "task", name, "no instance", state_text(ended.tasks[name])))
    if expected.run not in (None, ended.run) and not _fails_as_declared(ended, run, capabilities):
        found.append(Difference("verdict", "run", None, str(expected.run), ended.run))
    if expected.reruns is not None and expected.reruns != (reruns := rerun_labels(ended.reruns)):
        found.append(Difference("verdict", "reruns", None, state_text(expected.reruns), state_text(reruns)))
    for name, other in early_starts(expected.starts_after, ended.tasks, ended.trace):
        found.append(Difference("timing", "start", name, f"starts after `{other}` has ended", "it started before"))
    return [difference for difference in found if difference]


def rerun_labels(reruns: Iterable[TaskInstance]) -> tuple[str, ...]:
    """As `Expected.reruns` has them."""
    return tuple(sorted(map(str, reruns)))


def early_starts(
    starts_after: Mapping[str, Iterable[str]], tasks: Mapping[str, TaskEnd], trace: Sequence[Event]
) -> Iterator[tuple[str, str]]:
    """Each task that started while one that it must wait for, or any index of that one, had yet to end."""
    first_start: dict[str | None, int] = {}
    finishes: dict[str | None, dict[int | None, int]] = {}
    for position, event in enumerate(trace):
        if event.kind == "start":
            first_start.setdefault(event.task, position)
        elif event.kind == "finish":
            finishes.setdefault(event.task, {})[event.index] = position
    for name, others in starts_after.items():
        for other in others if name in first_start else ():
            ended = finishes.get(other, {})
            if len(ended) < len(each_end(tasks[other])) or max(ended.values(), default=-1) > first_start[name]:
                yield name, other


def observed(allowed: Sequence[Expected], ended: Ended) -> ObservedRun:
    """What the scenario checks of the answer, so that a race among unchecked tasks does not change it."""
    states = {name: on_record(ended.tasks[name]) for expected in allowed for name in expected.tasks}
    early: dict[str, tuple[str, ...]] = {}
    for name, other in sorted(
        {pair for one in allowed for pair in early_starts(one.starts_after, ended.tasks, ended.trace)}
    ):
        early[name] = (*early.get(name, ()), other)
    checks_run = any(expected.run for expected in allowed)
    checks_reruns = any(expected.reruns is not None for expected in allowed)
    reruns = rerun_labels(ended.reruns) if checks_reruns else None
    return ObservedRun(states, ended.run if checks_run else None, early, reruns)


def on_record(state: TaskEnd) -> TaskState:
    """A record has protocol 1's words, so that it holds for an engine whichever protocol that speaks."""
    each = tuple(map(as_state, each_end(state)))
    return each[0] if isinstance(state, str) else each


def as_state(end: EndState) -> State:
    """To other tasks, every way not to have ended is `running`."""
    return "running" if end == "waiting" or end == "never_started" else end


def _fails_as_declared(ended: Ended, run: GraphRun, capabilities: Capabilities) -> bool:
    """Only a task that can fail is an excuse, since the scenario may not check that task."""
    if not capabilities.any_failure_fails_run or ended.run != "failed":
        return False
    failed = {name for name, state in ended.tasks.items() if "failed" in each_end(state)}
    if any("fail" in task.actions or task.branch or task.reads for task in map(run.graph.tasks.__getitem__, failed)):
        return True
    # A task also fails by a mark, by what it does after a clear, or as the gate of a loop that never ends.
    with suppress(RefusedGraph, ImpossibleOrder, ImpossibleStop):
        usual = evaluate(run.graph, run.order, stop=run.stop, then=run.then).tasks
        return any("failed" in each_state(usual.get(name, ())) for name in failed)
    return False
