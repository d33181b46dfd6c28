"""The bounds of a run that begins in given states: one that is under way, or that has been cleared or marked."""

from collections.abc import Mapping

from trigger_rules_ref import ENDS, STARTS_ON_ONE, Dag, States, Task, TaskInstance, has_value, instances_of, sources_of
from trigger_rules_ref.seams import skippable_states

from .bounds import Bounds, LengthBounds, SkipCondition, TaskResults
from .conditions import ALWAYS, NEVER, Condition, add
from .rule_bounds import FAILED_STATES, EndConditions, might_be

_UNFINISHED = ("waiting", "queued", "running")


def can_resume(dag: Dag, states: States) -> bool:
    """Whether `ResumedBounds` apply. They cover no loop, no failure under `fail_fast`, and no map that is resized."""
    if dag.graph.fail_fast and ("failed" in states.values() or any(map(_may_fail, dag.tasks.values()))):
        return False
    # Only an override removes a map's own instance, or keeps it beside its indexes.
    wholes = (dag.whole[name] for name in dag.indexes if dag.whole[name] in states)
    if any(states[whole] == "removed" or TaskInstance(whole.task, 0) in states for whole in wholes):
        return False
    if dag.overrides and any(_may_go_on_without_its_list(dag, states, group) for group in dag.graph.groups):
        return False
    cleared = {one.task for one, state in states.items() if state == "waiting" and one.map_index is not None}
    return not dag.loop and not (dag.is_reopened and any(_may_be_resized(dag, states, name) for name in cleared))


def _may_fail(task: Task) -> bool:
    return "fail" in task.actions or bool(task.reads or task.branch or sources_of(task))


def _may_go_on_without_its_list(dag: Dag, states: States, group: str) -> bool:
    """With a known defect, a member then sees other indexes. No member goes on if all are cleared, and wait for it."""
    members = dag.members[group]
    sources = (one for source in sources_of(dag.graph.groups[group]) for one in instances_of(dag, states, source))
    if len(members) < 2 or all(states[one] not in _UNFINISHED for one in sources):
        return False
    stages = {(states[one], one.map_index is None) for name in members for one in instances_of(dag, states, name)}
    starts_early = any(dag.tasks[name].rule in STARTS_ON_ONE for name in members)
    return any(state == "waiting" for state, _ in stages) and (len(stages) > 1 or starts_early)


def _may_be_resized(dag: Dag, states: States, name: str) -> bool:
    mapped_sources = [source for source in dag.sources.get(name, ()) if source in dag.indexes]
    if not mapped_sources:
        return False
    # A map that has all its indexes, and waits for every index of its sources to succeed, is as long as before.
    waits_for_all = dag.tasks[name].rule == "all_success" and set(mapped_sources) <= set(dag.parents[name])
    has_all_indexes = all(one in states for other in (name, *mapped_sources) for one in dag.indexes[other])
    lacks_an_item = any(dag.left_nothing(one) for source in mapped_sources for one in dag.indexes[source])
    return lacks_an_item or not (waits_for_all and has_all_indexes)


class ResumedBounds(Bounds):
    """What has ended stays so, and what is queued runs. Where more could happen, the race search finds out."""

    def __init__(self, results: TaskResults, states: States) -> None:
        self._given = states
        super().__init__(results)

    def expand_together(self, name: str, other: str) -> bool:
        return False

    def _add(self, instance: TaskInstance) -> None:
        state = self._given.get(instance)
        if self.is_unexpanded(instance) and state != "waiting":
            length = len(instances_of(self.dag, self._given, instance.task))
            reached = [ALWAYS if one <= length else NEVER for one in range(len(self.dag.indexes[instance.task]) + 2)]
            self._map_lengths[instance.task] = LengthBounds(reached, reached)
            self._add_decided(instance, state or "expanded")
        elif state is None or state == "waiting":
            super()._add(instance)
            if self._can_end_in_any_way(instance):
                self.racing[instance] = ALWAYS
                self.blockable.add(instance)
        else:
            self._add_decided(instance, state)

    def _add_decided(self, instance: TaskInstance, state: str) -> None:
        ends = {state: ALWAYS}
        self.decided[instance] = {"run" if state in _UNFINISHED else state: ALWAYS}
        skippers = self.skippers.get(instance, {})
        if state in _UNFINISHED:
            ends = self._after_running(instance, {"run": ALWAYS})
            if self.dag.values_read(instance):
                ends["failed"] = ALWAYS
            if skippers or "skipped" in self._rule_outcomes(instance):
                ends["skipped"] = ALWAYS
                add(self._overwritten, instance, self._note_interruptions(instance, {"run": ALWAYS, **ends}, ALWAYS))
            ends = self._after_running(instance, self._with_other_decisions(instance, ends))
        elif state in skippable_states(self.dag) and any(self._skips_at_once(one, instance) for one in skippers):
            ends["skipped"] = self._overwritten[instance] = ALWAYS
        if only := self._results.only_ends.get(instance):
            self.final[instance] = {end: ALWAYS for end in ends if end in only}
        else:
            self.final[instance] = ends
        self._visible[instance], self.runs[instance] = ends, ALWAYS if state in _UNFINISHED else NEVER
        if len(ends) > 1:
            self.racing[instance] = ALWAYS
            self.blockable.add(instance)
        if "success" in ends and self.dag.tasks[instance.task].skips_others:
            self._record_skips(instance)

    def _can_end_in_any_way(self, instance: TaskInstance) -> bool:
        """These bounds do not model two effects of a clear or a mark, and leave them to the race search."""
        return self._needs_xcom_of_marked_task(instance) or self._may_lose_its_source(instance)

    def _may_lose_its_source(self, instance: TaskInstance) -> bool:
        """For a cleared index. Under all_success, a parent's failure or skip ends it in the same way by its rule."""
        dag, name = self.dag, instance.task
        if instance.map_index is None or self._given.get(instance) != "waiting":
            return False
        by_rule = dag.parents[name] if dag.tasks[name].rule == "all_success" else ()
        sources = (dag.whole[source] for source in dag.sources.get(name, ()) if source not in by_rule)
        return any(might_be(self._visible.get(source, {}), (*FAILED_STATES, "skipped")) for source in sources)

    def _needs_xcom_of_marked_task(self, instance: TaskInstance) -> bool:
        """A marked task's state does not say whether its XComs are there."""
        dag, name = self.dag, instance.task
        if not dag.left_xcoms:
            return False
        needed = [*dag.tasks[name].reads, *dag.skippers[name], *dag.sources.get(name, ())]
        instances = (one for other in needed for one in instances_of(dag, self._given, other))
        unusual = (one for one in instances if has_value(dag, self._given, one) != (self._given[one] == "success"))
        return not all(self._is_renewed_first(one, instance) for one in unusual)

    def _is_renewed_first(self, other: TaskInstance, instance: TaskInstance) -> bool:
        """A release may keep a cleared task's XComs. That cannot matter if it succeeds before the instance goes on."""
        waits = self.dag.tasks[instance.task].rule in ("all_success", "none_failed", "all_done")
        is_awaited = waits and other.task in self.dag.parents[instance.task]
        return is_awaited and self._given[other] == "waiting" and self._visible[other].keys() <= {"success", "expanded"}

    def _after_running(self, instance: TaskInstance, decided: EndConditions) -> EndConditions:
        ends = super()._after_running(instance, decided)
        if self._can_end_in_any_way(instance):
            ends |= dict.fromkeys([*ENDS, "expanded"] if self.is_unexpanded(instance) else ENDS, ALWAYS)
        return ends

    def _skips_of(self, skipper: TaskInstance) -> Mapping[str, SkipCondition]:
        if not self._has_ended(skipper):
            return super()._skips_of(skipper)
        return dict.fromkeys(self.dag.rejected_in_xcom(skipper), SkipCondition(ALWAYS, ALWAYS))

    def _reach_at_once(self, skipper: TaskInstance, name: str) -> list[TaskInstance]:
        """One that has ended has applied these skips already."""
        return [] if self._has_ended(skipper) else super()._reach_at_once(skipper, name)

    def _decision_before(
        self, skipper: TaskInstance, instance: TaskInstance, skipped_by_another: Condition
    ) -> EndConditions:
        return {} if self._has_ended(skipper) else super()._decision_before(skipper, instance, skipped_by_another)

    def _has_ended(self, instance: TaskInstance) -> bool:
        return self._given.get(instance, "waiting") not in _UNFINISHED
