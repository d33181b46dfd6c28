"""What can happen in a run of a given graph: an order of events, a stop, and clears and marks."""

from dataclasses import replace
from random import Random
from typing import Literal

from hypothesis import strategies as st

from trigger_rules_ref import Dag, Event, Graph, Intervention, Run, Stop, Structure, TaskInstance, walk

from ..scenarios.stops import HOWS
from .of_graphs import SIZES

# Hypothesis favours small values and ones that it has drawn before, which would make most runs alike.
_RANDOMS = st.randoms(use_true_random=True)
_MARKS: tuple[Literal["success", "failed", "skipped"], ...] = ("success", "success", "failed", "skipped")


def orders(graph: Graph) -> st.SearchStrategy[tuple[Event, ...]]:
    """The events of one run of this graph: passes, starts and finishes that can follow each other."""
    return _RANDOMS.map(lambda random: tuple(walk(graph, random.randrange)))


@st.composite
def stops(draw: st.DrawFn, graph: Graph) -> Stop | None:
    """A stop whose tasks run together at some point of some run, if any task of the graph runs."""
    run, moments = Run(Dag(graph)), []
    for event in draw(orders(graph)):
        run.follow([event])
        moments += [list(run.in_progress)] if run.in_progress else []
    if not moments or graph.loops:
        return None
    running = draw(st.lists(st.sampled_from(draw(st.sampled_from(moments))), min_size=1, max_size=3, unique=True))
    return Stop(draw(st.sampled_from(HOWS)), tuple(running))


def interventions(graph: Graph) -> st.SearchStrategy[tuple[Intervention, ...]]:
    """Up to three steps that clear or mark this graph's tasks, or none if it cannot have any."""
    if graph.loops or not any(task.has_instance for task in graph.tasks.values()):
        return st.just(())
    return _RANDOMS.map(lambda random: tuple(_step(graph, random) for _ in range(random.choice([1, 1, 1, 2, 2, 3]))))


def _step(graph: Graph, random: Random) -> Intervention:
    step = Intervention(downstream=random.random() < 0.5)
    kind = random.choice(["clear"] * 5 + ["mark"] * 4 + ["both"])
    if kind != "mark":
        step = replace(step, clear=_targets(graph, random), only_failed=random.random() < 0.25)
    if kind != "clear":
        state = random.choice(_MARKS)
        step = replace(step, mark=tuple((target, state) for target in _targets(graph, random)))
    return _with_new_results(step, graph, random)


def _targets(graph: Graph, random: Random) -> tuple[TaskInstance, ...]:
    """Mostly one or two tasks or indexes. In a large graph, at times many."""
    every = [
        TaskInstance(name, index)
        for name, task in graph.tasks.items()
        if task.has_instance
        for index in random.choice([[None], range(graph.map_length(task) or 0) or [None]])
    ]
    many = max(size for size in (1, *SIZES) if size <= len(every))
    return tuple(random.sample(every, min(len(every), random.choice([1, 1, 1, 2, many]))))


def _with_new_results(step: Intervention, graph: Graph, random: Random) -> Intervention:
    """At times a task fails from this step on, a branch chooses again, or a short circuit changes its mind."""
    children = Structure(graph).children
    name = random.choice([name for name, task in graph.tasks.items() if task.has_instance])
    if random.random() < 0.25:
        step = replace(step, does={name: "fail"})
    for name, task in graph.tasks.items():
        if task.branch is not None and children[name] and random.random() < 0.3:
            step = replace(step, branch={**step.branch, name: (random.choice(children[name]),)})
        if task.short_circuit and random.random() < 0.3:
            step = replace(step, passes={**step.passes, name: task.short_circuit.passes is not True})
    return step
