"""How a graph ends on real Airflow, stepped in each of the orders that tell the spec's results apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from trigger_rules_ref import Event, Result, RunState, Simulation, Structure, label
from trigger_rules_ref.orders.possible import States, distinct

from .. import limits
from ..engines import Broken, Engine
from ..errors import UserError
from ..questions import Ended, GraphRun
from ..running import ask
from ..running.differences import each_state


class NotRunnable(UserError):
    """The engine rejects the graph, or lacks something in it."""


class NotStepped(UserError):
    """The engine broke down, or would take too long. The caller adds which graph it was."""


@dataclass(frozen=True)
class Stepped:
    """Reads as a `Simulation` does."""

    results: tuple[Result, ...]
    complete: bool
    # The results that the spec does not allow, each beside the spec's nearest.
    departures: tuple[tuple[Result, Result], ...]

    @property
    def examples(self) -> tuple[Result, ...]:
        return self.results

    @property
    def states(self) -> States:
        return {name: distinct(one.tasks[name] for one in self.results) for name in self.results[0].tasks}

    @property
    def run(self) -> tuple[RunState, ...]:
        return distinct(one.run for one in self.results)


def step(engine: Engine, by_spec: Simulation, opening: tuple[Event, ...] = ()) -> Stepped:
    graph = by_spec.structure.graph
    if (depths := _summed_depths(by_spec.structure)) > limits.STEPPED_DEPTHS:
        raise NotStepped(
            f"too deep to step on {engine.profile.title}: the depths of its tasks add up to {depths:,}, and the limit "
            f"is {limits.STEPPED_DEPTHS:,}. For the spec's answer, use the file that `simulate --save` writes"
        )
    expected = by_spec.results if by_spec.complete else by_spec.examples
    orders = [opening, *(one.order for one in expected if len(expected) > 1)]
    if not opening and any(group.map_over for group in graph.groups.values()):
        # Members expand one pass after another, and most tasks outlast a pass. So slower tasks are tried too.
        orders.append(tuple(_with_each_pass_twice(expected[0].order)))
    replies = ask(engine, [GraphRun(graph, order) for order in orders])
    if not isinstance(first := replies[0].answer, Ended):
        problem = f"{engine.profile.title} cannot run it: {getattr(first, 'why', first)}"
        raise NotStepped(f"{problem}\n{replies[0].log}") if isinstance(first, Broken) else NotRunnable(problem)

    results: list[Result] = []
    departures = []
    # Where the release goes another way than the spec, it may be unable to follow one of the spec's orders.
    for order, (answer, _) in zip(orders, replies, strict=True):
        if isinstance(answer, Ended) and (got := Result(dict(answer.tasks), answer.run, order=order)) not in results:
            nearest = min(expected, key=lambda one: sum(one.tasks[name] != got.tasks[name] for name in graph.tasks))
            results.append(replace(got, reasons=_reasons(by_spec.structure, got, nearest, engine.profile.title)))
            if any(got.tasks[name] not in by_spec.states[name] for name in graph.tasks) or got.run not in by_spec.run:
                departures.append((results[-1], nearest))
    if not departures:
        results += [one for one in expected if not one.repeatable and one not in results]
    # Once the release has left the spec, only a run with no race in sight is known to be its only one.
    seen = {state for one in results for whole in one.tasks.values() for state in each_state(whole)}
    alone = len(expected) == len(results) == 1 and not ("skipped" in seen and seen & {"failed", "upstream_failed"})
    as_the_spec = len(results) == len(expected) and all(one in expected for one in results)
    return Stepped(tuple(results), by_spec.complete and (as_the_spec or alone), tuple(departures))


def _with_each_pass_twice(order: Iterable[Event]) -> Iterator[Event]:
    for event in order:
        yield event
        if event.kind == "pass":
            yield event


def _summed_depths(structure: Structure) -> int:
    """Every pass of Airflow's looks at every waiting task, and a task waits for as many passes as it is deep."""
    depth: dict[str, int] = {}
    for name in structure.order:
        depth[name] = 1 + max((depth[parent] for parent in structure.parents[name]), default=0)
    return sum(depth.values())


def _reasons(structure: Structure, got: Result, nearest: Result, title: str) -> dict[str, str]:
    """The spec's reason holds for a task as long as it and its upstreams end as the spec has them."""
    reasons = {}
    for name, whole in got.tasks.items():
        same_upstream = all(got.tasks[parent] == nearest.tasks[parent] for parent in structure.parents[name])
        for index, state in [(None, whole)] if isinstance(whole, str) else enumerate(whole):
            by_spec = nearest.reasons.get(label(name, index)) or nearest.reasons.get(name)
            if by_spec is None or by_spec.startswith(f"{state}:"):
                why = by_spec if by_spec and same_upstream else f"{state}: as stepped on {title}"
            else:
                why = f"{state}: on {title}; the spec has {by_spec}"
            reasons[label(name, index)] = why
    return reasons
