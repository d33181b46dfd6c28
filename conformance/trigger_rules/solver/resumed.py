"""The bounds of a run that begins in given states."""

from trigger_rules_ref import ENDS, Dag, States, Task, TaskInstance, has_value, instances_of

from .bounds import Bounds, Doings, _Lengths
from .conditions import ALWAYS, NEVER, Condition
from .rule_bounds import Ends

_OPEN = ("waiting", "queued", "running")


def can_resume(dag: Dag, states: States) -> bool:
    """Whether these bounds hold. They follow no loop, no failure under `fail_fast`, and no map of a new length."""
    if dag.graph.fail_fast and ("failed" in states.values() or any(map(_may_fail, dag.tasks.values()))):
        return False
    cleared = {one.task for one, state in states.items() if state == "waiting" and one.map_index is not None}
    return not dag.loop and not (dag.is_reopened and any(_may_be_revised(dag, states, name) for name in cleared))


def _may_fail(task: Task) -> bool:
    return "fail" in task.actions or bool(task.reads or task.branch)


def _may_be_revised(dag: Dag, states: States, name: str) -> bool:
    mapped_sources = [source for source in dag.sources.get(name, ()) if source in dag.indexes]
    if not mapped_sources:
        return False
    # A whole map that waits for every index of its sources to succeed is as long as before if it gets to run.
    is_strict = dag.tasks[name].rule == "all_success" and set(mapped_sources) <= set(dag.parents[name])
    has_mark = any(dag.left_nothing(one) for source in mapped_sources for one in dag.indexes[source])
    is_whole = all(one in states for other in (name, *mapped_sources) for one in dag.indexes[other])
    return has_mark or not (is_strict and is_whole)


class ResumedBounds(Bounds):
    """What has ended stays so, and what was let go runs. Where more could happen, it is left to the race search."""

    def __init__(self, doings: Doings, states: States) -> None:
        self._given = states
        super().__init__(doings)

    def _add(self, instance: TaskInstance) -> None:
        state = self._given.get(instance)
        if self.is_unexpanded(instance) and state != "waiting":
            length = len(instances_of(self.dag, self._given, instance.task))
            reached = [ALWAYS if one <= length else NEVER for one in range(len(self.dag.indexes[instance.task]) + 2)]
            self._exists[instance.task] = _Lengths(reached, reached)
            self._add_decided(instance, state or "expanded")
        elif state is None or state == "waiting":
            super()._add(instance)
            if self._meets_a_mark(instance):
                self.racing[instance] = ALWAYS
                self.blockable.add(instance)
        else:
            self._add_decided(instance, state)

    def _add_decided(self, instance: TaskInstance, state: str) -> None:
        ends = {state: ALWAYS}
        skippers = self.skippers.get(instance, {})
        if state in _OPEN:
            ends = self._ended(instance, {"run": ALWAYS})
            if self.dag.values_read(instance):
                ends["failed"] = ALWAYS
            if skippers or "skipped" in self._outcomes_now(instance):
                ends["skipped"] = ALWAYS
        elif state == "upstream_failed" and any(self._lands_at_once(one, instance) for one in skippers):
            ends["skipped"] = self._replaced[instance] = ALWAYS
        if only := self._doings.only_ends.get(instance):
            self.final[instance] = {end: ALWAYS for end in ends if end in only}
        else:
            self.final[instance] = ends
        self._shown[instance], self.runs[instance] = ends, ALWAYS if state in _OPEN else NEVER
        if len(ends) > 1:
            self.racing[instance] = ALWAYS
            self.blockable.add(instance)
        if "success" in ends and self.dag.tasks[instance.task].skips_others:
            self._wire_skips(instance)

    def _meets_a_mark(self, instance: TaskInstance) -> bool:
        """Whether it needs an XCom of a task whose state, being marked, does not say if that is there."""
        dag, name = self.dag, instance.task
        if not dag.left_xcoms:
            return False
        needed = [*dag.tasks[name].reads, *dag.skippers[name], *dag.sources.get(name, ())]
        instances = (one for other in needed for one in instances_of(dag, self._given, other))
        return any(has_value(dag, self._given, one) != (self._given[one] == "success") for one in instances)

    def _ended(self, instance: TaskInstance, decided: Ends) -> Ends:
        ends = super()._ended(instance, decided)
        if self._meets_a_mark(instance):
            own = ["expanded"] if self.is_unexpanded(instance) else []
            ends |= dict.fromkeys([*ENDS, *own], ALWAYS)
        return ends

    def _wire_skips(self, skipper: TaskInstance) -> None:
        super()._wire_skips(skipper)
        if self._has_ended(skipper):
            # Its skips have landed. Only the tasks for which a pass looks its choice up are skipped again.
            for name in (name for name in self._doings.skips(skipper) if skipper.task not in self.dag.skippers[name]):
                for instance in self.instances(name):
                    self.skippers.get(instance, {}).pop(skipper, None)
                    if not self.skippers.get(instance, True):
                        del self.skippers[instance]

    def _lands_at_once(self, skipper: TaskInstance, instance: TaskInstance) -> bool:
        return not self._has_ended(skipper) and super()._lands_at_once(skipper, instance)

    def _decided_before(self, instance: TaskInstance, skipper: TaskInstance, hit_by_another: Condition) -> Ends:
        return {} if self._has_ended(skipper) else super()._decided_before(instance, skipper, hit_by_another)

    def _has_ended(self, instance: TaskInstance) -> bool:
        return self._given.get(instance, "waiting") not in _OPEN
