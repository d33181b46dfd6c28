"""What a pass of Airflow's scheduler may do differently, for reasons that no finish order controls."""

from collections.abc import Iterator
from itertools import product

from .dag import Dag
from .mapping import lost_source, rule_of_unexpanded
from .model import TaskInstance
from .overrides import overridable
from .reasons import Reason
from .skips import skip_in_a_pass
from .states import Changes, StateChange, States, apply, instances_of
from .steps import PASS, Step, decide_task
from .upstreams import by_rule, upstreams


@overridable
def possible_passes(dag: Dag, states: States, usual: Step) -> Iterator[Step]:
    """All that the next pass may do, given what `scheduler_pass` does. That comes first."""
    alternatives = _deciding_passes(dag, states, usual.changes) if usual.changes else _mid_run_skips(dag, states)
    first, second = next(alternatives), next(alternatives, None)
    yield Step(PASS, first, repeatable=second is None)
    if second is not None:
        yield Step(PASS, second, repeatable=False)
        yield from (Step(PASS, changes, repeatable=False) for changes in alternatives)


@overridable
def tasks_in_doubt(dag: Dag, states: States, usual: Changes) -> set[str]:
    """Those that a pass may decide otherwise than `usual`."""
    unexpanded = {name for name in dag.sources if states.get(dag.whole[name]) == "waiting"}
    skipped = {one.task for one, change in usual.items() if change.state == "skipped" and dag.skippers[one.task]}
    cleared = {one.task for one in usual if one.task in dag.sources} if dag.is_reopened else set()
    return unexpanded | skipped | cleared


def _deciding_passes(dag: Dag, states: States, usual: Changes) -> Iterator[Changes]:
    in_doubt = tasks_in_doubt(dag, states, usual)
    names = sorted(in_doubt, key=dag.rank.__getitem__)
    # Each entry has the changes so far, and how many of the names they cover.
    pending = [({one: change for one, change in usual.items() if one.task not in in_doubt}, 0)]
    while pending:
        changes, done = pending.pop()
        if done == len(names):
            yield changes
        else:
            alternatives = _alternatives_for_task(dag, states, names[done], changes)
            pending += [(changes | alternative, done + 1) for alternative in reversed(alternatives)]


def _alternatives_for_task(dag: Dag, states: States, name: str, so_far: Changes) -> list[Changes]:
    alternatives: dict[object, Changes] = {}
    for seen in views_in_a_pass(dag, states, name, so_far):
        decided = decide_task(dag, states, name, seen)
        for alternative in (decided, decided | _ties(dag, states, decided, seen)):
            alternatives.setdefault(tuple((one, change.state) for one, change in alternative.items()), alternative)
    return list(alternatives.values())


# [chance-same-pass]
@overridable
def views_in_a_pass(dag: Dag, states: States, name: str, so_far: Changes) -> list[States]:
    """A pass goes through the tasks by name. A map may come after its source and its group, and see them decided."""
    inputs = set(dag.inputs(name))
    latest = {one: states[one] for other in inputs for one in instances_of(dag, states, other)}
    apply({one: change for one, change in so_far.items() if one.task in inputs}, latest)
    return [states, latest]


# [chance-tie]
def _ties(dag: Dag, states: States, decided: Changes, latest: States) -> Changes:
    """Airflow runs a task's checks in no fixed order. Where two of them end it, either wins."""
    ties: Changes = {}
    for instance, (state, _) in decided.items():
        lost = lost_source(dag, latest, instance.task)
        if instance.map_index is None and lost:
            verdict = rule_of_unexpanded(dag, states, instance.task, latest)
        elif skip_in_a_pass(dag, states, instance) or lost:
            verdict = _verdict(dag, states, instance)
        else:
            continue
        if verdict and verdict.state not in ("queued", state):
            ties[instance] = verdict
        elif lost and lost.state == "upstream_failed" != state:  # only a rejection comes before a failed source
            ties[instance] = lost
    return ties


# [chance-mid-run-skip]
def _mid_run_skips(dag: Dag, states: States) -> Iterator[Changes]:
    """A pass with nothing else to do checks the queued and running tasks, by name, until one needs no change."""
    at_risk = []
    for instance in (one for one, state in states.items() if state in ("queued", "running")):
        verdict = skip_in_a_pass(dag, states, instance) or _verdict(dag, states, instance)
        if verdict and verdict.state == "skipped":
            at_risk.append(instance)
    for hits in product([False, True], repeat=len(at_risk)):
        yield {one: StateChange("skipped", Reason("mid_run")) for one, hit in zip(at_risk, hits, strict=True) if hit}


def _verdict(dag: Dag, states: States, instance: TaskInstance) -> StateChange | None:
    return by_rule(dag, instance, upstreams(dag, states, instance))
