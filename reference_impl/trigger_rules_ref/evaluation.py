"""One run of a graph, from its beginning to its end."""

from collections.abc import Callable, Collection, Iterator, Sequence

from .dag import Dag
from .life import Life
from .model import Event, Graph, Intervention, Stop
from .run import Result, Run
from .simulation import Simulation
from .states import States, first_states, seen_as
from .steps import finish, worker_starts


def evaluate(
    graph: Graph,
    order: Sequence[Event] = (),
    states: States | None = None,
    then: Sequence[Intervention] = (),
    stop: Stop | None = None,
) -> Result:
    """One run: the events of `order`, and then waves in which all queued tasks finish before the next pass.

    Where the finish order decides, this is one result among several. `simulate` gives them all.
    """
    first = _in_waves(Dag(graph), states, order, stop)
    return (Life(first, then, _in_waves) if then else first).results[0]


def _in_waves(dag: Dag, states: States | None, order: Sequence[Event] = (), stop: Stop | None = None) -> Simulation:
    run = Run(dag, states, stop)
    run.follow(order)
    run.settle()
    return Simulation(dag, [run.result()], complete=True)


# [order-trace]
def trace(graph: Graph, order: Sequence[Event] = (), held: Collection[str] = ()) -> tuple[Event, ...]:
    """The run of `evaluate`, as a `start` when each task is queued and a `finish` when it ends in any way.

    The `held` tasks finish only once nothing else can happen.
    """
    run = Run(dag := Dag(graph))
    run.follow(order)
    run.settle({instance for name in held for instance in (dag.whole[name], *dag.indexes.get(name, ()))})
    run.settle()
    changes = [*first_states(dag).items()]
    changes += [(one, change.state) for step in run.steps for one, change in step.changes.items() if change.state]
    return tuple(
        Event("start" if state == "queued" else "finish", *instance)
        for instance, state in changes
        if state == "queued" or seen_as(state) != "running"
    )


def walk(graph: Graph, pick: Callable[[int], int]) -> Iterator[Event]:
    """The events of one whole run. Given how many could come next, `pick` says which does."""
    run = Run(Dag(graph))
    while True:
        steps = [run.next_pass(), *(finish(run.dag, run.states, one) for one in run.in_progress)]
        steps += [worker_starts(run.dag, run.states, one) for one in run.in_progress if run.states[one] == "queued"]
        if not (steps := [step for step in steps if step.changes]):
            return
        run.take(step := steps[pick(len(steps))])
        yield step.event
