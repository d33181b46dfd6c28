"""The ends that a task can surely reach, for all what-ifs at once. Bounds alone show only those that it might.

A running task can take as long as it likes. So if a task must end skipped while all that fail are held back, then some
finish order skips it. A few such orders show both ends of nearly every race, however many races there are.
"""

from collections.abc import Callable, Collection, Iterator, Mapping

from trigger_rules_ref import Dag, Result, Run, RunState, TaskInstance, finish

from .bounds import Bounds, SkipCondition, TaskResults
from .conditions import NEVER, Condition, add, all_of, any_of
from .rule_bounds import FAILED_STATES, EndConditions, might_be, must_be
from .sweeps import Sweep

# For a task, the ends before which it is held back.
HeldBefore = Callable[[str], Collection[str]]


def orders_to_try(dag: Dag, first: Collection[str]) -> Iterator[HeldBefore]:
    """Failures come last, or skips do. The `first` tasks are let through in some of the orders."""
    if dag.graph.fail_fast or dag.loop:
        return  # the bounds of these do not provide for a task that never ends

    def skipping(name: str) -> Collection[str]:
        return ["skipped", "success"] if dag.tasks[name].skips_others else ["skipped"]

    yield lambda name: ["failed"]
    yield lambda name: () if name in first else skipping(name)
    yield lambda name: ["skipped"]
    if any(task.skips_others for task in dag.tasks.values()):
        yield skipping


def with_failures_first(dag: Dag) -> Result:
    """One run by the reference. Until the failures, only what leads to them finishes, and that as late as it can.

    This shows a failure that outruns a skip by a few passes, which the bounds cannot tell.
    """
    (usual := Run(dag)).settle()
    why = usual.result().why
    passes_before = {one: 0 for one, state in usual.states.items() if state == "failed"}
    for instance in sorted(why, key=lambda one: -dag.rank[one.task]):
        # A skipper needs no pass to skip it.
        passes = why[instance].kind not in ("branch", "short_circuit")
        for seen in why[instance].causes if instance in passes_before else ():
            for cause in seen.instances:
                passes_before[cause] = max(passes_before.get(cause, 0), passes_before[instance] + passes)
    run = Run(dag)
    for passes_left in range(max(passes_before.values(), default=0), -1, -1):
        run.take(run.next_pass())
        for instance in [one for one in run.in_progress if passes_before.get(one, -1) >= passes_left]:
            if instance in run.in_progress:
                run.take(finish(run.dag, run.states, instance))
    run.settle(held={one for one in why if one not in passes_before})
    run.settle()
    return run.result()


class HeldBack(TaskResults):
    """The same task results, in the finish orders that hold some tasks back. `dag` may be a part of the graph."""

    def __init__(self, unheld: Sweep, dag: Dag, held_before: HeldBefore) -> None:
        super().__init__(dag)
        self._unheld, self._held_before = unheld, held_before
        self.bounds = Bounds(self)
        self._goes_on = ~unheld.bounds.might_end_early

    def ends(self, instance: TaskInstance) -> EndConditions:
        ends = dict(self._unheld.ends(instance))
        for end in self._held_before(instance.task):
            add(ends, "waiting", ends.pop(end, NEVER))
        return ends

    def skips(self, skipper: TaskInstance) -> Mapping[str, SkipCondition]:
        return {name: skip for name, skip in self._unheld.skips(skipper).items() if name in self.dag.tasks}

    def sure_ends(self, instance: TaskInstance) -> EndConditions:
        """Where it reaches each end in these orders, and keeps it once the held tasks go on."""
        final = self.bounds.final[instance]
        ends = {end: must_be(final, [end]) for end in final if end != "waiting"}
        if not self.dag.values_read(instance):
            # It may be among the held tasks itself. Once it is queued, it can be the first to go on.
            is_queued = must_be(self.bounds.decided[instance], ["run"])
            for end, where in self._unheld.ends(instance).items():
                add(ends, end, is_queued & where)
        stays = ~self._unheld.bounds.is_overwritten(instance)
        return {end: self._goes_on & (where if end == "skipped" else where & stays) for end, where in ends.items()}

    def sure_run_ends(self) -> dict[RunState, Condition]:
        leaves = [self.sure_ends(part) for name in self.dag.leaves() for part in self.bounds.parts(name)]
        # Then the leaves alone decide it.
        all_end = ~any_of(ends.get("waiting", NEVER) for ends in self._unheld.bounds.final.values())
        return {
            "failed": all_end & any_of(might_be(ends, FAILED_STATES) for ends in leaves),
            "success": all_end & all_of(might_be(ends, ["success", "skipped"]) for ends in leaves),
        }
