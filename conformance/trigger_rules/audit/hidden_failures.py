"""Tasks that can fail while the run succeeds, reported on the task that hides the failure."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from trigger_rules_ref import FAILURES, Graph, State, Structure, simulate
from trigger_rules_ref.orders.possible import possible_runs
from trigger_rules_ref.orders.worlds import add, several, union

from ..analysis.subgraphs import smallest
from ..analysis.sweep import World
from ..running.differences import each_state
from ..text import some_names
from .findings import Finding
from .subject import Subject

# Given a task and some states, the worlds in which an index of it ends in one of them.
Where = Callable[..., int]
# The tasks that may be worked through to settle the failures that a sweep leaves open.
_MOST_SIMULATED = 20_000


def hidden_failures(subject: Subject) -> Iterator[Finding]:
    structure = subject.structure
    worlds = (
        World(way, (failure,))
        for position, way in enumerate(subject.ways)
        for failure in subject.failures(subject.running(position))
        if subject.task(failure.name).role != "teardown"
    )
    # For each task that hides: the tasks that it hides, each with a world that shows it.
    sure: dict[str, dict[str, World]] = {}
    unsure: dict[str, dict[str, World]] = {}
    for sweep in subject.explorer.sweeps(worlds):
        green = possible_runs(subject.explorer.plan, sweep.bounds).get("success", 0)
        open_ended = union(map(several, sweep.bounds.final.values())) if green else 0
        for hider, mask in _hiders(structure, sweep.ends_in, sweep.must_end_in, green).items():
            for found, where in ((sure, mask & ~open_ended), (unsure, mask & open_ended)):
                for world in sweep.where(where):
                    found.setdefault(hider, {}).setdefault(world.acts[0].name, world)

    tries = max(1, _MOST_SIMULATED // len(structure.order) // max(len(unsure), 1))
    for hider in (name for name in structure.order if name in sure or name in unsure):
        hidden = sure.get(hider, {})
        doubtful = [name for name in unsure.get(hider, ()) if name not in hidden]
        for name in sorted(doubtful, key=structure.rank.__getitem__)[-tries:]:
            if _hides(subject.graph_in(unsure[hider][name]), hider):
                hidden[name] = unsure[hider][name]
        if hidden:
            yield _finding(subject, hider, hidden, perhaps_more=len(doubtful) > tries)


def _hiders(structure: Structure, might_end_in: Where, must_end_in: Where, green: int) -> dict[str, int]:
    """The tasks at which a failure comes to its end, each with the green worlds in which it does."""
    tasks = structure.graph.tasks
    hiders: dict[str, int] = {}
    for name in structure.order if green else ():
        if failing := might_end_in(name, *FAILURES) & green:
            children = [
                one for one in structure.children[name] if tasks[one].role != "teardown" or tasks[one].fails_run
            ]
            passed_on = union(must_end_in(child, *FAILURES) for child in children)
            for child in children:
                add(hiders, child, failing & ~passed_on)
                if tasks[child].rule == "one_success":
                    green &= ~(failing & must_end_in(child, "success"))  # a fallback took over, as intended
    return {name: worlds & green for name, worlds in hiders.items() if worlds & green}


def _hides(graph: Graph, hider: str) -> bool:
    """Whether the task hides a failure in some finish order."""
    structure, results = Structure(graph), simulate(graph).results

    def ends_in(name: str, *states: State) -> int:
        return sum(1 << n for n, one in enumerate(results) if not set(states).isdisjoint(each_state(one.tasks[name])))

    green = sum(1 << n for n, one in enumerate(results) if one.run == "success" and one.repeatable)
    return hider in _hiders(structure, ends_in, ends_in, green)


def _finding(subject: Subject, hider: str, hidden: Mapping[str, World], perhaps_more: bool) -> Finding:
    task = subject.task(hider)
    names = sorted(hidden, key=subject.structure.rank.__getitem__)
    who = some_names(names) + (", and perhaps others," if perhaps_more else "")
    problem = f"{who} can fail while the run succeeds: the failure goes no further than `{hider}` ({task.rule})."
    if task.role == "teardown":
        fix = "With on_failure_fail_dagrun the teardown alone decides the run. Add a last task beside it."
    elif task.rule in ("one_failed", "all_failed"):
        fix = "Let the handler fail when it is done, or add a last task after the work, beside the handler."
    elif task.rule in ("all_success", "none_failed", "none_failed_min_one_success"):
        fix = "A skip wins over the failure. Join with none_failed_min_one_success, or add a watcher that fails."
    else:
        fix = "If it cleans up, make it a teardown. Otherwise add a one_failed watcher that fails, after every task."

    def example() -> Graph:
        graph = subject.graph_in(hidden[names[-1]])
        return smallest(Structure(graph), [hider, names[-1]], partial(_hides, hider=hider))

    return Finding("hidden-failure", subject.original, hider, problem, fix, example, hidden=tuple(names))
