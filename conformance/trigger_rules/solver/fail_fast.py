"""The bounds of a `fail_fast` graph: until the first failure it runs as any other, and that failure stops the rest."""

from copy import copy

from trigger_rules_ref import Dag, TaskInstance

from .bounds import Bounds, TaskResults
from .conditions import NEVER, Condition, add, any_of
from .rule_bounds import EndConditions


def bounds_of(results: TaskResults) -> Bounds:
    return _FailFastBounds(results) if results.dag.graph.fail_fast else Bounds(results)


class _FailFastBounds(Bounds):
    def __init__(self, results: TaskResults) -> None:
        dag = results.dag
        self._failing = _own_failures(results)
        ended_before = _ended_before(dag)
        # For each task, where another one might fail while it is unfinished.
        self._stopped = {
            name: any_of(
                where for other, where in self._failing.items() if other != name and not ended_before[other] >> rank & 1
            )
            for name, rank in dag.rank.items()
            if dag.tasks[name].role != "teardown"
        }
        # A map whose list never comes, or comes late, is upstream_failed although nothing has failed.
        has_early_map = any(dag.tasks[name].rule != "all_success" for name in dag.sources)
        has_nested_map = any(source in dag.mapped_group for sources in dag.sources.values() for source in sources)
        self._map_may_lack_its_list = bool(dag.missing) or has_early_map or has_nested_map
        super().__init__(results)

    def _after_running(self, instance: TaskInstance, decided: EndConditions) -> EndConditions:
        name, ends = instance.task, super()._after_running(instance, decided)
        if stopped := self._stopped.get(name, NEVER):
            add(ends, "skipped", stopped & any_of(ends.values()))
            add(ends, "failed", stopped & decided.get("run", NEVER))
            # A failure skips a task before it can see that failure. Only the failing task's other indexes are spared.
            is_spared = name in self._failing and name in self.dag.indexes
            if not (is_spared or self._map_may_lack_its_list):
                ends.pop("upstream_failed", None)
        if "run" in decided and (stopped or name in self._failing):
            self.stoppable.add(instance)
        return ends


def _own_failures(results: TaskResults) -> dict[str, Condition]:
    """Where each task might fail by itself, and not because `fail_fast` stops it."""
    unrestricted = copy(results)
    unrestricted.only_ends = {}  # those are ends under `fail_fast`
    plain = Bounds(unrestricted)
    failing: dict[str, Condition] = {}
    for name in results.dag.order:
        add(failing, name, plain.might_end(name, "failed"))
    # After a first failure, a teardown may run and fail that would not have run without `fail_fast`.
    any_failure = any_of(failing.values())
    for name, task in results.dag.tasks.items():
        for part in plain.parts(name) if task.role == "teardown" else ():
            add(failing, name, any_failure if task.reads else any_failure & results.ends(part).get("failed", NEVER))
    return failing


def _ended_before(dag: Dag) -> dict[str, int]:
    """For each task, those whose every index has ended whenever it runs, as one bit for each rank."""
    ended: dict[str, int] = {}
    for name in dag.order:
        ended[name] = 0
        for parent in (parent for parent in dag.parents[name] if parent not in dag.missing):
            ended[name] |= 0 if dag.share_indexes(name, parent) else 1 << dag.rank[parent]
            # Under any other rule the parent may have been skipped, and so have waited for nothing.
            ended[name] |= ended[parent] if dag.tasks[name].rule == "all_success" else 0
    return ended
