"""What a scenario covers: the pairs of features that meet in it, and its sizes.

A feature counts only where it matters: without it, the run would end in a way that the scenario rejects.
"""

from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import NamedTuple

from trigger_rules.checking.differences import rerun_labels
from trigger_rules.random_cases.graphs import SIZES
from trigger_rules.scenarios import expand
from trigger_rules.scenarios.model import Expected, GraphScenario
from trigger_rules_ref import ImpossibleOrder, ImpossibleStop, InvalidGraph, RefusedGraph, Structure, evaluate

from .features import FEATURES, uses, with_scripts, with_step, with_task

_THE_RUN = ""


class Pair(NamedTuple):
    """Both are at one task, or the first is at a parent and changes how a task with the second ends."""

    first: str
    how: str
    second: str

    def __str__(self):
        return " ".join(self)


class Size(NamedTuple):
    count: int
    what: str

    def __str__(self):
        return f"{self.count} {self.what}"


def together(one, other):
    first, second = sorted([one, other], key=list(FEATURES).index)
    return Pair(first, "with", second)


def above(one, other):
    return Pair(one, "above", other)


def covered_by_all(scenarios):
    graphs = (one for one in scenarios if isinstance(one, GraphScenario) and one.expect != "refused")
    return {way for one in graphs for case in expand(one) for way in covered_by(case.question, case.expect)}


def covered_by(run, expect):
    sizes = (Size(min(count, SIZES[-1]), what) for what, count in _counts(run, expect))
    return _pairs(run, expect) | {size for size in sizes if size.count in SIZES}


def _pairs(run, expect):
    parents = Structure(run.graph).parents
    changes = []
    for use in uses(run, expect):
        changed = _wrong(use.without(run), expect) if use.without else _reach(use, run, expect)
        racing = {one for name in changed - {_THE_RUN} for one in (name, *parents[name])}
        changes.append((use._replace(tasks=use.tasks or racing), changed))
    found = set()
    for (one, by_one), (other, by_other) in permutations(changes, 2):
        pairs = set()
        if one.feature != other.feature and one.tasks & other.tasks:
            pairs.add(together(one.feature, other.feature))
        if any(one.tasks.intersection(parents[name]) for name in (other.tasks - one.tasks) & by_one):
            pairs.add(above(one.feature, other.feature))
        if by_one and pairs - found and (by_other or _is_overridden(run, other, by=one)):
            found |= pairs
    return found


def _is_overridden(run, use, by):
    """Whether it would matter but for the other feature, as the retries of a task that a branch skips."""
    if by.without is None or (result := _result(alone := by.without(run))) is None:
        return False
    expect = [expected(result, alone)]
    return bool(_wrong(use.without(alone), expect) if use.without else _reach(use, alone, expect))


def _reach(use, run, expect):
    """For a feature that cannot be taken out: every task, unless it is a map that ends without indexes."""
    has_indexes = any(not isinstance(expect[0].tasks.get(name, ""), str) for name in use.tasks)
    return set(run.graph.tasks) if has_indexes or use.feature not in ("map", "lists", "mapped group") else set()


def _counts(run, expect):
    """Each thing that is counted, with its count, if the last one of them matters."""
    graph = run.graph
    for name, task in graph.tasks.items():
        states = expect[0].tasks.get(name, "")
        has_indexes = not isinstance(states, str)
        if has_indexes and graph.loop_group(task):
            yield "iterations", len(states)
        elif has_indexes and (lists := graph.map_of(task).map_lists):
            fewer = replace(lists, parts=lists.parts[:-1])
            if fewer.parts and fewer.length(graph.most_items) != len(states):
                yield f"lists in a {lists.join}", len(lists.parts)
        elif has_indexes and len(task.scripts) > 2:
            last_like_first = partial(with_scripts, scripts=(*task.scripts[:-1], task.scripts[0]))
            if _wrong(with_task(run, name, last_like_first), expect) - {name}:
                yield f"indexes of a {_kind_of_map(graph, task)}", len(states)
        one_fewer = partial(replace, branch=(task.branch or ())[:-1])
        if len(task.choices) == 1 and _wrong(with_task(run, name, one_fewer), expect):
            yield "tasks that a branch chooses", len(set(task.branch).intersection(Structure(graph).children[name]))
    for at, step in enumerate(run.then):
        if step.clear and _wrong(with_step(run, at, clear=step.clear[:-1]), expect):
            yield "targets of a clear", len(step.clear)
        if step.mark and _wrong(with_step(run, at, mark=step.mark[:-1]), expect):
            yield "targets of a mark", len(step.mark)


def _kind_of_map(graph, task):
    if task.map is None:
        return "mapped group"
    if task.map_over is None:
        return "literal map"
    return "map over a task" if graph.tasks[task.map_over].map is None else "map over a map"


def expected(result, run):
    return Expected(result.tasks, result.run, reruns=rerun_labels(result.reruns) if run.then else None)


def _result(run):
    try:
        return evaluate(run.graph, run.order, then=run.then, stop=run.stop)
    except (InvalidGraph, RefusedGraph, ImpossibleOrder, ImpossibleStop):
        return None


def _wrong(run, expect):
    """The tasks that this run gets wrong, beside the nearest of the expected results. None if it cannot be run."""
    if (result := _result(run)) is None:
        return set()

    def wrong(one):
        found = {name for name, state in one.tasks.items() if result.tasks.get(name) != state}
        if one.reruns is not None:
            found |= {label.partition("[")[0] for label in set(one.reruns) ^ set(rerun_labels(result.reruns))}
        return found if one.run in (None, result.run) else found | {_THE_RUN}

    return min(map(wrong, expect), key=len)
