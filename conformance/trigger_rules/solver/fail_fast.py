"""The bounds of a `fail_fast` graph: until the first failure it runs as any other, and that failure stops the rest."""

from trigger_rules_ref import Dag, TaskInstance

from .bounds import Bounds, Doings
from .conditions import NEVER, Condition, add, any_of
from .rule_bounds import Ends


def bounds_of(doings: Doings) -> Bounds:
    return _FailFastBounds(doings) if doings.dag.graph.fail_fast else Bounds(doings)


class _FailFastBounds(Bounds):
    def __init__(self, doings: Doings) -> None:
        dag = doings.dag
        self._failing = _failures(doings)
        ended = _ended_before(dag)
        # Where a failure might find the task unfinished.
        self._stopped = {
            name: any_of(
                where for other, where in self._failing.items() if other != name and not ended[other] >> rank & 1
            )
            for name, rank in dag.rank.items()
            if dag.tasks[name].role != "teardown"
        }
        # Only a map whose list never comes, or comes late, is upstream_failed with no failure above it.
        has_early_map = any(dag.tasks[name].rule != "all_success" for name in dag.sources)
        self._needs_no_failure = bool(dag.missing) or has_early_map
        super().__init__(doings)

    def _ended(self, instance: TaskInstance, decided: Ends) -> Ends:
        name, ends = instance.task, super()._ended(instance, decided)
        if stopped := self._stopped.get(name, NEVER):
            add(ends, "skipped", stopped & any_of(ends.values()))
            add(ends, "failed", stopped & decided.get("run", NEVER))
            # The other indexes of a task that fails are spared, and so can see a failure above them.
            is_spared = name in self._failing and name in self.dag.indexes
            if not (is_spared or self._needs_no_failure):
                ends.pop("upstream_failed", None)
        if "run" in decided and (stopped or name in self._failing):
            self.stoppable.add(instance)
        return ends


def _failures(doings: Doings) -> dict[str, Condition]:
    """Where each task might fail by itself. After the first, so may a teardown that would not have run otherwise."""
    only_ends, doings.only_ends = doings.only_ends, {}  # those are ends under `fail_fast`
    plain = Bounds(doings)
    doings.only_ends = only_ends
    failing: dict[str, Condition] = {}
    for name in doings.dag.order:
        add(failing, name, plain.might_end(name, "failed"))
    first = any_of(failing.values())
    for name, task in doings.dag.tasks.items():
        for part in plain.parts(name) if task.role == "teardown" else ():
            add(failing, name, first if task.reads else first & doings.ends(part).get("failed", NEVER))
    return failing


def _ended_before(dag: Dag) -> dict[str, int]:
    """For each task, those that have wholly ended whenever it runs, as a bit for each rank."""
    ended: dict[str, int] = {}
    for name in dag.order:
        ended[name] = 0
        for parent in (parent for parent in dag.parents[name] if parent not in dag.missing):
            ended[name] |= 0 if dag.share_indexes(name, parent) else 1 << dag.rank[parent]
            # Under any other rule the parent may have been skipped, and so have waited for nothing.
            ended[name] |= ended[parent] if dag.tasks[name].rule == "all_success" else 0
    return ended
