"""A run taken to its end, and read as a result."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from . import reasons
from .mapping import EMPTY
from .model import Event, Graph, Result, TaskState
from .nodes import SEEN_AS, Node
from .plan import Plan
from .rules import FAILURES
from .run import Run, Step, common


class ImpossibleOrder(ValueError):
    """An event of a forced order cannot happen at its place."""


def evaluate(graph: Graph, order: Sequence[Event] = ()) -> Result:
    """One run: the events of `order`, and then waves in which all queued tasks finish before the next pass.

    Where the finish order decides, this is one result among several. `simulate` gives them all.
    """
    run = Run(Plan(graph))
    return result(run, [*follow(run, order), *settle(run)])


def trace(graph: Graph, order: Sequence[Event] = (), held: Collection[str] = ()) -> tuple[Event, ...]:
    """The run of `evaluate`, as a `start` when each task is let go and a `finish` when it ends in any way.

    The `held` tasks finish only once nothing else can happen.
    """
    run = Run(Plan(graph))
    slow = {node for node in run.plan.nodes if node.name in held}
    empty = tuple(Event("finish", node.name) for node, phase in run.phase.items() if phase == "skipped")
    return empty + tuple(
        Event("start" if phase == "queued" else "finish", node.name, node.index)
        for step in [*follow(run, order), *settle(run, slow), *settle(run)]
        for node, (phase, _) in step.changes.items()
        if phase == "queued" or SEEN_AS.get(phase, "running") != "running"
        if node.placeholder not in step.changes or step.changes[node.placeholder][0] == "expanded"
    )


def walk(graph: Graph, pick: Callable[[int], int]) -> Iterator[Event]:
    """The events of one whole run. Given how many could come next, `pick` says which does."""
    run = Run(Plan(graph))
    while True:
        active = common(run.active, run.active)
        starts = [run.start(node) for node in active if run.phase[node] == "queued"]
        if not (steps := [step for step in (run.scheduler_pass(), *map(run.finish, active), *starts) if step.changes]):
            return
        run.take(step := steps[pick(len(steps))])
        yield step.event


def follow(run: Run, order: Iterable[Event]) -> Iterator[Step]:
    for event in order:
        run.take(step := forced_step(run, event))
        yield step


def forced_step(run: Run, event: Event) -> Step:
    if event.task is None:
        return run.scheduler_pass()
    indexes = run.plan.indexes.get(event.task, [])
    node = run.plan.whole.get(event.task) if event.index is None else next(iter(indexes[event.index :]), None)
    if node is None or node.expansion:
        raise ImpossibleOrder(f"`{event}`: the graph has no such task or index")
    phase = run.phase[node]
    if phase == "skipped":
        return Step(event, {})
    if phase == "queued" or (phase, event.kind) == ("running", "finish"):
        return run.start(node) if event.kind == "start" else run.finish(node)
    raise ImpossibleOrder(f"`{event}`: at that point `{node.label}` is not queued but {phase}")


def settle(run: Run, held: Collection[Node] = ()) -> Iterator[Step]:
    """Takes the run as far as it goes without finishing the `held` nodes."""
    ready = common(run.active, run.active)
    while True:
        for node in ready:
            if node not in held and node in run.active:
                run.take(step := run.finish(node))
                yield step
        step = run.scheduler_pass()
        if not step.changes:
            return
        run.take(step)
        yield step
        ready = list(step.changes)


def result(run: Run, steps: Sequence[Step]) -> Result:
    """The result of a run that these steps took to its end."""
    why = dict.fromkeys(run.plan.whole.values(), EMPTY[1])
    for step in steps:
        for node, (_, reason) in step.changes.items():
            if reason:
                why[node] = reason
            elif step.event.kind == "finish":
                why[node] = reasons.by_running(node.ends_as, why[node])

    plan, phase = run.plan, run.phase
    tasks: dict[str, TaskState] = {}
    shown: list[Node] = []
    for name in plan.graph.tasks:
        if (whole := plan.whole.get(name)) and phase[whole] != "expanded":
            shown.append(whole)
            tasks[name] = SEEN_AS[phase[whole]]
        else:
            indexes = [node for node in plan.indexes[name] if phase[node] != "absent"]
            shown += indexes
            tasks[name] = tuple(SEEN_AS[phase[node]] for node in indexes)
    return Result(
        tasks,
        "failed" if any(phase[node] in FAILURES for node in plan.leaves) else "success",
        reasons={node.label: f"{phase[node]}: {why[node]}" for node in shown},
        order=tuple(step.event for step in steps),
        repeatable=all(step.repeatable for step in steps),
    )
