"""Bounds: the states that each task instance might end in, in any finish order, found without trying any order.

One sweep goes through the tasks, parents first. For each task instance, `Bounds._add` asks:

1. What might its trigger rule decide, given how its upstreams might end?
2. Might a branch or short circuit (a "skipper") skip it, and might the rule decide before that?
3. If it runs, how might it end?

Each upstream is taken on its own, though two of them may depend on the same race. So the bounds never have too few
states, and now and then have too many. "Might" means that the bounds allow it; "must", that they allow nothing else.

Every answer is a `Condition`, so one sweep covers many what-ifs. This restates the reference's steps, and the tests
hold the two together.

A graph may have overrides, for the known defects of a release. The bounds follow most of them by themselves, since they
ask the reference whom a task watches, and what a skipper rejects, reaches and overwrites. Any other defect also
overrides one of the functions at the end of this file. It may allow too much there: the search of finish orders then
decides.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from trigger_rules_ref import (
    ENDS_AS,
    Dag,
    Role,
    RunState,
    TaskInstance,
    fails_to_choose,
    overridable,
)
from trigger_rules_ref.seams import (
    action_of,
    choices_looked_up,
    leaves_decision_to_indexes,
    lost_source,
    pass_looks_up_choices,
    reached_at_once,
    sees_every_index,
    skippable_states,
    worker_ignores_skips,
)

from .conditions import ALWAYS, NEVER, Condition, add, all_of, any_of, at_least, several
from .list_bounds import MinimumLengths, where_at_least
from .rule_bounds import (
    BLOCKED,
    FAILED_STATES,
    EndConditions,
    WatchedEnds,
    might_be,
    might_not_be,
    must_be,
    outcomes,
    skip_races_failure,
)

# How each task instance looks at some moment of the run.
_EndsOf = Callable[[TaskInstance], EndConditions]
_NOT_RUN = (*BLOCKED, "waiting")


class SkipCondition(NamedTuple):
    """Where a skipper that succeeds might skip a task, and where it must."""

    might: Condition
    must: Condition


class LengthBounds(NamedTuple):
    """For each length, where a map might be at least that long, and where it must be."""

    might_reach: list[Condition]
    must_reach: list[Condition]


class _DecisionWithSkips(NamedTuple):
    decided: EndConditions
    # Where the rule might decide the task instance before a skip reaches it.
    races_a_skip: Condition
    # Where a skipper skips it on finishing, without a scheduler pass. Such a skip overwrites upstream_failed.
    skipped_at_once: SkipCondition
    # Where it might be upstream_failed by the time that a skipper finishes.
    fails_first: Condition


class TaskResults:
    """How each task ends if it gets to run, and what it skips: as the graph is written. Sweeps override this."""

    def __init__(self, dag: Dag) -> None:
        self.dag = dag
        # The only ends that some task instances can have, if a search has shown that or a question assumes it.
        self.only_ends: dict[TaskInstance, EndConditions] = {}

    def ends(self, instance: TaskInstance) -> EndConditions:
        end = ENDS_AS[action_of(self.dag, self.dag.tasks[instance.task], self.dag.entry(instance))]
        return {"failed" if end == "success" and self.fails_to_choose(instance) else end: ALWAYS}

    def fails_to_choose(self, instance: TaskInstance) -> bool:
        return fails_to_choose(self.dag, self.dag.tasks[instance.task], self.dag.entry(instance))

    def skips(self, skipper: TaskInstance) -> Mapping[str, SkipCondition]:
        return dict.fromkeys(self.dag.rejected_by(skipper), SkipCondition(ALWAYS, ALWAYS))


class Bounds:
    """A mapped task that never expands has one state. Here each of its indexes has that state too."""

    def __init__(self, results: TaskResults) -> None:
        self.dag, self._results = results.dag, results
        self.final: dict[TaskInstance, EndConditions] = {}
        # What might be decided for each task instance: to run it, or a state that it gets without running.
        self.decided: dict[TaskInstance, EndConditions] = {}
        # Where each task instance might get to run.
        self.runs: dict[TaskInstance, Condition] = {}
        # Where its end might depend on timing, and not only on how its upstreams end.
        self.racing: dict[TaskInstance, Condition] = {}
        # For each task instance, the skippers that might skip it.
        self.skippers: dict[TaskInstance, dict[TaskInstance, SkipCondition]] = {}
        # Those whose upstreams may decide their end: they might not run, or might lack a value to read.
        self.blockable: set[TaskInstance] = set()
        # Under `fail_fast`: those that might fail, or be queued or running when another one fails.
        self.stoppable: set[TaskInstance] = set()
        # Where each might be skipped after its rule has let it go.
        self.interrupted: dict[TaskInstance, Condition] = {}
        # Where an override might decide it otherwise. The timing of all its inputs then matters.
        self.overridden: dict[TaskInstance, Condition] = {}

        # What the tasks downstream might see: `final`, and any upstream_failed that a skip overwrites later.
        self._visible: dict[TaskInstance, EndConditions] = {}
        self._overwritten: dict[TaskInstance, Condition] = {}
        # For each skipper, the task instances that it skips as it finishes, and not by the next scheduler pass.
        self._reached_at_once: dict[TaskInstance, set[TaskInstance]] = {}
        # For each skipper, how the task instances that it can skip might end while it has not finished.
        self._before_skipper: dict[TaskInstance, dict[TaskInstance, EndConditions]] = {}
        # For the maps that expand during the run.
        self._map_lengths: dict[str, LengthBounds] = {}
        self._outcomes_cache: dict[object, EndConditions] = {}
        self._races_cache: dict[object, Condition] = {}

        for name in self.dag.order:
            # Of a loop, only the first iteration for now. The others follow once its gate is reached.
            for instance in self.dag.indexes[name][:1] if name in self.dag.loop else self.instances(name):
                self._add(instance)
            if name in self.dag.gates:
                self._add_later_iterations(name)
        self.left_unfinished = left_unfinished(self.dag, self)
        for instance, where in self.left_unfinished.items():
            self.final[instance] = dict(self.final[instance])
            add(self.final[instance], "waiting", where)
            add(self.racing, instance, where)
        self.kept_beside_indexes = kept_beside_indexes(self.dag, self)
        for name, where in self.kept_beside_indexes.items():
            whole = self.dag.whole[name]
            self.final[whole] = dict(self.final[whole])
            add(self.final[whole], "skipped", where)
            add(self.racing, whole, where)

    # Task instances

    def instances(self, name: str) -> list[TaskInstance]:
        """All that the task can ever have: its `parts`, and a map's single instance before it expands."""
        if self.dag.expands_in_the_run(name) and name not in self.dag.missing:
            return [self.dag.whole[name], *self.dag.indexes[name]]
        return self.parts(name)

    def parts(self, name: str) -> list[TaskInstance]:
        """The task's indexes or iterations, or else its only instance."""
        if name in self.dag.missing:
            return []
        return self.dag.indexes.get(name) or [self.dag.whole[name]]

    def watched(self, instance: TaskInstance) -> list[tuple[Role, TaskInstance]]:
        """The task instances whose states decide this one: its upstreams, its setups, or a teardown's scope."""
        name, index = instance
        sees_all = name in self.dag.mapped_group and sees_every_index(self.dag, instance)
        found: list[tuple[Role, TaskInstance]] = []
        for other, role in self.dag.watched[name].items():
            if other in self.dag.missing:
                continue
            if other not in self.dag.indexes or (other in self.dag.gates and not self.dag.share_indexes(name, other)):
                found.append((role, self.dag.whole[other]))
            elif sees_all or not self.dag.share_indexes(name, other):
                found += [(role, part) for part in self.parts(other)]
            else:
                found.append((role, TaskInstance(other, index)))
        return found

    def is_unexpanded(self, instance: TaskInstance) -> bool:
        return instance.map_index is None and instance.task in self.dag.indexes and instance.task not in self.dag.loop

    def expand_together(self, name: str, other: str) -> bool:
        """Whether two tasks of one mapped group are sure to expand in the same pass, if both do."""
        passes = pass_of_expansion(self.dag)
        return self.dag.share_indexes(name, other) and passes.get(name, name) == passes.get(other, other)

    # What the sweep found

    def might_run(self, name: str) -> Condition:
        return any_of(self.runs[part] for part in self.parts(name))

    def must_run(self, name: str) -> Condition:
        """Where some index of the task is sure to run."""
        expands = must_be(self.final[self.dag.whole[name]], ["expanded"]) if name in self._map_lengths else ALWAYS
        return expands & any_of(must_be(self.decided[part], ["run"]) for part in self.parts(name))

    def might_end(self, name: str, *states: str) -> Condition:
        """Where some index of the task might end in one of these states."""
        return any_of(might_be(self.final[part], states) for part in self.parts(name))

    def must_end(self, name: str, *states: str) -> Condition:
        """Where some index of the task must end in one of these states."""
        return any_of(must_be(self.final[part], states) for part in self.parts(name))

    def has_several_ends(self, name: str) -> Condition:
        return any_of(several(self.final[instance].values()) for instance in self.instances(name))

    def run_might_end(self) -> dict[RunState, Condition]:
        dag = self.dag
        might_wait = dag.order if dag.missing or dag.held or self.overridden or self.left_unfinished else []
        # A failed leaf fails the run. So does a task that is left waiting, unless it waits for the previous run.
        failing: list[tuple[str, tuple[str, ...]]] = [(name, FAILED_STATES) for name in dag.leaves()]
        failing += [(name, ("waiting",)) for name in might_wait]
        keep_it_running = [name for name in might_wait if dag.tasks[name].depends_on_past]
        might_end = ~any_of(self.must_end(name, "waiting") for name in keep_it_running)
        return {
            "failed": might_end & any_of(self.might_end(name, *states) for name, states in failing),
            "running": any_of(self.might_end(name, "waiting") for name in keep_it_running),
            "success": ~any_of(self.must_end(name, *states) for name, states in failing),
        }

    def might_show(self, instance: TaskInstance, *states: str) -> Condition:
        """Where other tasks might see it in one of these states, at the end or before a skip overwrites it."""
        return might_be(self._visible.get(instance, {}), states)

    def must_show(self, instance: TaskInstance, *states: str) -> Condition:
        return must_be(self._visible.get(instance, {}), states)

    def might_be_queued(self, instance: TaskInstance) -> Condition:
        """Where its rule might let it go."""
        return self._rule_outcomes(instance).get("run", NEVER)

    def might_end_without(self, instance: TaskInstance, other: str) -> Condition:
        """Where its rule, a skipper or its list might let it end while no instance of the other task has ended."""

        def ends_of(one: TaskInstance) -> EndConditions:
            return {} if one.task == other else self._visible[one]

        by_rule = outcomes(self.dag.tasks[instance.task].rule, self._watched_ends(instance, ends_of))
        by_skippers = any_of(skip.might for skip in self.skippers.get(instance, {}).values())
        return by_skippers | might_not_be(self._decision(instance, ends_of, by_rule), ["waiting", "expanded"])

    def might_run_without_a_success(self, instance: TaskInstance, other: str) -> Condition:
        """Where its rule might let it go while no instance of the other task has succeeded."""

        def ends_of(one: TaskInstance) -> EndConditions:
            return _restricted(self._visible[one], {"success": NEVER} if one.task == other else {}, default=ALWAYS)

        by_rule = outcomes(self.dag.tasks[instance.task].rule, self._watched_ends(instance, ends_of))
        return by_rule.get("run", NEVER)

    def might_lack_the_list(self, instance: TaskInstance, parent: str) -> Condition:
        """Where its rule might let it go while a task that gives the list for this parent has not given it."""
        whole = self.dag.whole[parent]
        never_expands = might_not_be(self._visible.get(whole, {"absent": ALWAYS}), ["expanded"])
        return never_expands | self._runs_before(instance, parent)

    def _runs_before(self, instance: TaskInstance, other: str) -> Condition:
        """Where its rule might let it go while the other task has not ended."""
        if other not in self.dag.watched[instance.task]:
            return ALWAYS
        watched = self._watched_ends(instance, lambda one: {} if one.task == other else self._visible[one])
        return outcomes(self.dag.tasks[instance.task].rule, watched).get("run", NEVER)

    @property
    def might_end_early(self) -> Condition:
        """Where an override might end the run with work left."""
        return any_of(self.left_unfinished.values())

    @property
    def may_overwrite_a_state(self) -> bool:
        return bool(self._overwritten)

    def seen_as(self, instance: TaskInstance) -> EndConditions:
        """The states that the tasks downstream might see it in: its ends, and any that is overwritten later."""
        return self._visible[instance]

    def is_overwritten(self, instance: TaskInstance) -> Condition:
        """Where it might have one state first, and be skipped later."""
        return self._overwritten.get(instance, NEVER)

    def sees_overwritten_state(self, instance: TaskInstance) -> Condition:
        """Where one of its upstreams might show one state first, and another later: a skip can overwrite it."""
        watched = self.watched(instance) if self._overwritten else ()
        return any_of(self._overwritten.get(other, NEVER) for _, other in watched)

    def might_lack_a_value(self, instance: TaskInstance) -> Condition:
        """Where, if it runs, an XCom that it must read might not be there."""
        sources = (self.final.get(source, {}) for source in self.dag.values_read(instance))
        return any_of(~must_be(ends, ["success"]) for ends in sources) | self.reads_too_soon(instance)

    def reads_too_soon(self, instance: TaskInstance) -> Condition:
        """Where its rule might let it run before a task whose value it reads has succeeded."""

        def runs_without(source: TaskInstance) -> Condition:
            watched = self._watched_ends(instance, lambda other: {} if other == source else self._visible[other])
            return outcomes(self.dag.tasks[instance.task].rule, watched).get("run", NEVER)

        sources = (source for source in self.dag.values_read(instance) if source in self.final)
        return any_of(self.final[source].get("success", NEVER) & runs_without(source) for source in sources)

    # The sweep

    def _add(self, instance: TaskInstance) -> None:
        name = instance.task
        decided = self._decision(instance, self._visible.__getitem__, self._rule_outcomes(instance))
        races_a_skip = must_be_skipped = overwritten = NEVER
        if instance in self.skippers:
            decided, races_a_skip, (might_be_skipped, must_be_skipped), fails_first = self._with_skips(
                instance, decided
            )
            overwritten = might_be_skipped & fails_first & decided.get("upstream_failed", NEVER)
        if self.dag.overrides:
            overwritten |= self._note_interruptions(instance, decided, races_a_skip)
        might_not_run = not decided.keys().isdisjoint(_NOT_RUN) or self.dag.whole[name] in self.blockable
        if might_not_run or self.dag.values_read(instance):
            self.blockable.add(instance)
        if name in self.dag.loop:
            decided = self._if_iteration_exists(instance, decided)
        self.decided[instance], self.runs[instance] = decided, decided.get("run", NEVER)

        visible = final = self._after_running(instance, decided)
        if overwritten:
            final = _restricted(final, {"upstream_failed": ~must_be_skipped}, default=ALWAYS)
        if instance.map_index is not None and name in self._map_lengths:
            whole = self.dag.whole[name]
            visible = self._with_ends_of_map(instance, visible, self._visible[whole])
            final = self._with_ends_of_map(instance, final, self.final[whole])
            overwritten |= self._overwritten.get(whole, NEVER)
        if only := self._results.only_ends.get(instance):
            final, visible = _restricted(final, only), _restricted(visible, only, also=overwritten)
        self.final[instance], self._visible[instance] = final, visible
        add(self._overwritten, instance, overwritten)

        if len(final) > 1 and (timing_matters := self._timing_matters(instance, races_a_skip)):
            add(self.racing, instance, timing_matters & several(final.values()))
        if "success" in final and self.dag.tasks[name].skips_others:
            self._record_skips(instance)

    def _note_interruptions(self, instance: TaskInstance, decided: EndConditions, races_a_skip: Condition) -> Condition:
        """Says where a task instance that ran might show its own state and `skipped`, one after the other."""
        is_exposed = races_a_skip | self.sees_overwritten_state(instance)
        where = is_exposed & decided.get("run", NEVER) & decided.get("skipped", NEVER)
        add(self.interrupted, instance, where)
        return where if "success" in skippable_states(self.dag) or worker_ignores_skips(self.dag) else NEVER

    def _timing_matters(self, instance: TaskInstance, races_a_skip: Condition) -> Condition:
        if self.is_unexpanded(instance):
            return ALWAYS
        if (key := self._view_of(instance)) not in self._races_cache:
            watched = self._watched_ends(instance, self._visible.__getitem__)
            by_rule = skip_races_failure(self.dag.tasks[instance.task].rule, watched)
            self._races_cache[key] = by_rule | self.sees_overwritten_state(instance)
        by_upstreams = races_a_skip | self._races_cache[key]
        by_override = self.overridden.get(instance, NEVER)
        return by_upstreams | by_override | (self.runs[instance] & self.reads_too_soon(instance))

    def _watched_ends(self, instance: TaskInstance, ends_of: _EndsOf) -> list[WatchedEnds]:
        name = instance.task
        found = [(role, ends_of(other)) for role, other in self.watched(instance)]
        for position, (role, other) in enumerate(self.watched(instance) if name in self.dag.loop else ()):
            if self.dag.share_indexes(name, other.task):
                # Wherever this instance exists, so does the rest of its iteration.
                found[position] = role, _restricted(ends_of(other), {"absent": NEVER}, default=ALWAYS)
        for seen in self.dag.stand_ins.get(name, ()):
            found.append((seen.role, {"waiting" if seen.state == "running" else seen.state: ALWAYS}))
        for upstream, ends in other_upstreams(self.dag, self, instance).items() if self.dag.overrides else ():
            found.append((self.dag.watched[name][upstream], ends if ends_of(self.dag.whole[upstream]) else {}))
            add(self.overridden, instance, might_not_be(ends, ["absent"]))
        return found

    def _view_of(self, instance: TaskInstance) -> object:
        """Equal for task instances with one rule and the same upstreams: a map's indexes, and often a whole layer."""
        name = instance.task
        watches_by_index = name in self.dag.mapped_group or name in self.dag.loop
        if watches_by_index or (self.dag.overrides and other_upstreams(self.dag, self, instance)):
            return instance
        return self.dag.tasks[name].rule, *self.dag.watched[name].items()

    def _rule_outcomes(self, instance: TaskInstance) -> EndConditions:
        if (key := self._view_of(instance)) not in self._outcomes_cache:
            watched = self._watched_ends(instance, self._visible.__getitem__)
            self._outcomes_cache[key] = outcomes(self.dag.tasks[instance.task].rule, watched)
        return self._outcomes_cache[key]

    def _decision(self, instance: TaskInstance, ends_of: _EndsOf, by_rule: EndConditions) -> EndConditions:
        """What a scheduler pass might decide, if no skipper skips it: to run, block or expand it, or nothing."""
        name, index = instance
        if self.dag.overrides:
            by_rule = self._with_other_decisions(instance, by_rule)
        if self.is_unexpanded(instance):
            return self._decision_for_map(name, ends_of, by_rule)
        if name in self.dag.held:  # by `depends_on_past`
            by_rule = dict(by_rule)
            add(by_rule, "waiting", by_rule.pop("run", NEVER))
        if index is None or name not in self._map_lengths:
            return by_rule
        might_exist = self._map_lengths[name].might_reach[index + 1]
        return _restricted(by_rule, {}, default=might_exist & ends_of(self.dag.whole[name]).get("expanded", NEVER))

    def _with_other_decisions(self, instance: TaskInstance, usual: EndConditions) -> EndConditions:
        decided = other_decisions(self.dag, self, instance, dict(usual))
        for decision in {**usual, **decided}:
            if (before := usual.get(decision, NEVER)) is not (after := decided.get(decision, NEVER)):
                add(self.overridden, instance, (before & ~after) | (after & ~before))
        return {decision: where for decision, where in decided.items() if where}

    def _after_running(self, instance: TaskInstance, decided: EndConditions) -> EndConditions:
        """The decision, with `run` replaced by the states that running might give."""
        ends = dict(decided)
        if runs := ends.pop("run", NEVER):
            if sources := self.dag.values_read(instance):
                add(ends, "failed", runs & self.might_lack_a_value(instance))
                runs &= all_of(self.final.get(source, {}).get("success", NEVER) for source in sources)
            for end, condition in self._own_ends(instance).items():
                add(ends, "failed" if end == "success" and self._exhausts_loop(instance) else end, runs & condition)
        return ends

    def _own_ends(self, instance: TaskInstance) -> EndConditions:
        """A what-if may make a sensor fail where an override skips it on an error."""
        task, ends = self.dag.tasks[instance.task], self._results.ends(instance)
        if task.sensor and "failed" in ends and action_of(self.dag, replace(task, does="fail", map=None), 0) == "skip":
            ends = dict(ends)
            add(ends, "skipped", ends.pop("failed"))
        return ends

    # Maps

    def _with_ends_of_map(self, instance: TaskInstance, own: EndConditions, of_map: EndConditions) -> EndConditions:
        """An index takes its map's state where that does not expand, and is absent where the list is too short."""
        ends = dict(own)
        for state in _NOT_RUN:
            add(ends, state, of_map.get(state, NEVER))
        assert instance.map_index is not None
        must_exist = self._map_lengths[instance.task].must_reach[instance.map_index + 1]
        add(ends, "absent", of_map.get("expanded", NEVER) & ~must_exist)
        return ends

    def _decision_for_map(self, name: str, ends_of: _EndsOf, by_rule: EndConditions) -> EndConditions:
        """For a map that has not expanded. The reference's `decide_unexpanded` has the same cases."""
        dag, decided = self.dag, dict(by_rule)
        might_reach, must_reach = self._map_lengths[name] = self._length_bounds(name)
        is_ready = decided.pop("run", NEVER)
        if leaves_decision_to_indexes(dag, name):
            # Once an upstream in its group has expanded, it expands too, and each index decides for itself.
            in_group = (dag.whole[parent] for parent in dag.parents[name] if dag.share_indexes(name, parent))
            by_index = any_of(ends_of(one).get("expanded", NEVER) for one in in_group if one.task not in dag.missing)
            by_index = ALWAYS if dag.lacks_a_parent(name) else by_index
            is_ready |= by_index
            watched = self._watched_ends(dag.whole[name], ends_of)
            add(decided, "waiting", by_index & any_of(ends.get("waiting", NEVER) for _, ends in watched))
        if name in dag.held:
            add(decided, "waiting", is_ready)
            is_ready = NEVER
        has_its_list = is_ready
        for source in dag.sources.get(name, ()):
            add(decided, "upstream_failed", is_ready & self._is_ready_before_source(name, source))
            gives_no_list = source in dag.mapped_group or (source in dag.missing and source not in dag.indexes)
            if gives_no_list:
                add(decided, "upstream_failed", is_ready)
                has_its_list = NEVER
            if dag.whole[source] in self._visible:
                ends = ends_of(dag.whole[source])
                if lost_source(dag, {dag.whole[source]: "skipped"}, name):
                    add(decided, "skipped", ends.get("skipped", NEVER))
                    add(decided, "upstream_failed", might_be(ends, FAILED_STATES))
                    has_its_list &= might_be(ends, ("success", "expanded"))
                elif source not in dag.indexes:  # an override lets the map go on, and it finds no list
                    add(decided, "upstream_failed", is_ready & might_be(ends, ("skipped", *FAILED_STATES)))
                    has_its_list &= ends.get("success", NEVER)
        add(decided, "expanded", has_its_list & might_reach[1])
        add(decided, "skipped", has_its_list & ~must_reach[1])  # the list is empty
        return decided

    def _length_bounds(self, name: str) -> LengthBounds:
        mapped, longest = self.dag.graph.map_of(self.dag.tasks[name]), len(self.dag.indexes[name])
        if mapped.map_lists is not None:
            return LengthBounds(
                where_at_least(mapped.map_lists, lambda source: self._list_lengths(source, might_be), longest),
                where_at_least(mapped.map_lists, lambda source: self._list_lengths(source, must_be), longest),
            )
        source = mapped.map_over
        is_mapped = source is not None and source in self.dag.indexes and source not in self.dag.mapped_group
        items = self._item_givers(source) if source and is_mapped else [{"success": ALWAYS}] * longest
        # With NEVER added, even an empty map has an entry for the length 1.
        return LengthBounds(
            at_least([NEVER, *(ends.get("success", NEVER) for ends in items)]),
            at_least([NEVER, *(must_be(ends, ["success"]) for ends in items)]),
        )

    def _list_lengths(
        self, source: str, might_or_must_be: Callable[[EndConditions, Sequence[str]], Condition]
    ) -> MinimumLengths:
        if source not in self.dag.indexes:
            return {self.dag.graph.most_items(source): ALWAYS}
        reached = at_least([NEVER, *(might_or_must_be(ends, ["success"]) for ends in self._item_givers(source))])
        # Of the lengths that are reached in the same what-ifs, only the longest is needed.
        return {length: where for length, (where, longer) in enumerate(pairwise(reached)) if where != longer}

    def _item_givers(self, source: str) -> list[EndConditions]:
        """How each index of a mapped source might end, except for those that return None."""
        return [self._visible.get(part, {}) for part in self.dag.indexes[source][: self.dag.tasks[source].items]]

    def _is_ready_before_source(self, name: str, source: str) -> Condition:
        """Where a map's rule might be met before the task that gives its list has ended."""
        if leaves_decision_to_indexes(self.dag, name) and self.dag.lacks_a_parent(name):
            return ALWAYS

        def while_source_runs(other: TaskInstance) -> EndConditions:
            if source in self.dag.sources.get(other.task, ()):  # it cannot have expanded either
                return _restricted(self._visible[self.dag.whole[other.task]], dict.fromkeys(BLOCKED, ALWAYS))
            return {} if other == (source, None) else self._visible[other]

        watched = self._watched_ends(self.dag.whole[name], while_source_runs)
        return outcomes(self.dag.tasks[name].rule, watched, source in self.dag.parents[name]).get("run", NEVER)

    # Loops

    def _add_later_iterations(self, gate: str) -> None:
        """Afterwards the gate without an index stands for its latest iteration, which the tasks after the loop see."""
        dag = self.dag
        members, iterations = sorted(dag.members[dag.loop[gate]], key=dag.rank.__getitem__), dag.indexes[gate]
        for iteration in iterations[1:]:
            for name in members:
                self._add(TaskInstance(name, iteration.map_index))
        for table in (self.final, self._visible):
            latest: EndConditions = {}
            for iteration in iterations:
                for end, where in table[iteration].items():
                    goes_on = end == "success" and iteration != iterations[-1]
                    if end != "absent" and not goes_on:
                        add(latest, end, where)
            table[dag.whole[gate]] = latest
        add(self._overwritten, dag.whole[gate], any_of(self._overwritten.get(one, NEVER) for one in iterations))
        if not self.blockable.isdisjoint(iterations):
            self.blockable.add(dag.whole[gate])

    def _if_iteration_exists(self, instance: TaskInstance, decided: EndConditions) -> EndConditions:
        """An iteration exists only where the gate before it succeeded."""
        if not (previous := self.dag.entry(instance)):
            return decided
        gate = self.final[TaskInstance(self.dag.graph.loops[self.dag.loop[instance.task]].gate, previous)]
        ends = _restricted(decided, {}, default=gate.get("success", NEVER))
        add(ends, "absent", might_not_be(gate, ["success"]))
        return ends

    def _exhausts_loop(self, instance: TaskInstance) -> bool:
        """Whether it is the last gate of a loop whose condition is never met. That gate fails."""
        if instance.task not in self.dag.gates:
            return False
        loop = self.dag.graph.loops[self.dag.loop[instance.task]]
        return loop.until == "never" and instance.map_index == loop.iterations

    # Branches and short circuits

    def _record_skips(self, skipper: TaskInstance) -> None:
        """Enters the skipper in `skippers`, for each task instance that it might skip."""
        self._reached_at_once[skipper] = at_once = set()
        for name, skip in self._skips_of(skipper).items():
            at_once.update(reached := self._reach_at_once(skipper, name))
            for instance in reached:
                can_escape = self._may_not_exist_yet(instance, skipper)
                self.skippers.setdefault(instance, {})[skipper] = skip._replace(must=NEVER) if can_escape else skip
            for instance in self._looking_up(skipper, name):
                self.skippers.setdefault(instance, {})[skipper] = skip

    def _skips_of(self, skipper: TaskInstance) -> Mapping[str, SkipCondition]:
        return self._results.skips(skipper)

    def _reach_at_once(self, skipper: TaskInstance, name: str) -> list[TaskInstance]:
        if name in self.dag.missing:
            return []
        has_whole = name not in self.dag.indexes or self.dag.expands_in_the_run(name)
        return [one for one in reached_at_once(self.dag, skipper, name) if has_whole or one.map_index is not None]

    def _looking_up(self, skipper: TaskInstance, name: str) -> list[TaskInstance]:
        """The instances of a task for which each pass looks up the choice of this one instance of a skipper."""
        if skipper.task not in self.dag.skippers[name]:
            return []
        position = self.dag.entry(skipper)
        instances = self.instances(name) if position is None else self.parts(name)[position : position + 1]
        return [one for one in instances if skipper in choices_looked_up(self.dag, one)]

    def _may_not_exist_yet(self, instance: TaskInstance, skipper: TaskInstance) -> bool:
        """Whether it may be created after the skipper has finished, and so escape a skip that is applied only then."""
        name, index = instance
        if name in self.dag.loop:
            return index != 1 and not self.dag.share_indexes(skipper.task, name)
        is_late_index = index is not None and self.dag.expands_in_the_run(name)
        if not is_late_index or self.expand_together(name, skipper.task):
            return False
        return self.dag.whole[name] not in self._reached_at_once[skipper]

    def _with_skips(self, instance: TaskInstance, unskipped: EndConditions) -> _DecisionWithSkips:
        # A skipper skips only where it succeeds.
        skips = {
            skipper: SkipCondition(
                might & self.final[skipper]["success"],
                must and must & must_be(self.final[skipper], ["success"]),
            )
            for skipper, (might, must) in self.skippers[instance].items()
        }
        by_any, by_two = any_of(skip.might for skip in skips.values()), several(skip.might for skip in skips.values())
        decided, surely_skipped, races_a_skip, fails_first = dict(unskipped), NEVER, NEVER, NEVER
        for skipper, (might, must) in skips.items():
            # Once one skipper has left it nothing but `skipped`, the others can add nothing.
            if might & (~surely_skipped | might_not_be(decided, ["skipped"])):
                early = self._decision_before(skipper, instance, skipped_by_another=by_two | (by_any & ~might))
                # Where the skip is certain, any other decision must have come before it.
                decided = _restricted(decided, early, also=~must)
                races_a_skip |= might & any_of(early.values())
                fails_first |= might & early.get("upstream_failed", NEVER)
            surely_skipped |= must
        add(decided, "skipped", by_any & any_of(unskipped.values()))

        at_once = [skip for skipper, skip in skips.items() if self._skips_at_once(skipper, instance)]
        might_at_once, must_at_once = any_of(skip.might for skip in at_once), any_of(skip.must for skip in at_once)
        if may_come_late := any(self._may_not_exist_yet(instance, skipper) for skipper in skips):
            must_at_once = NEVER
            for skipper in (one for one in skips if not self.skippers[instance][one].must):
                races_a_skip |= skips[skipper].might if self._skips_at_once(skipper, instance) else NEVER
        if may_come_late or len(at_once) < len(skips):
            # In the pass that applies the skip, the rule may find a failure too, and either can win.
            add(decided, "upstream_failed", unskipped.get("upstream_failed", NEVER))
            races_a_skip |= by_any & unskipped.get("upstream_failed", NEVER)
            fails_first = ALWAYS
            # An override may leave the skip to the worker, which gets only what the rule lets go.
            for decision in () if pass_looks_up_choices(self.dag) else ("waiting", "expanded"):
                add(decided, decision, unskipped.get(decision, NEVER))
        return _DecisionWithSkips(decided, races_a_skip, SkipCondition(might_at_once, must_at_once), fails_first)

    def _skips_at_once(self, skipper: TaskInstance, instance: TaskInstance) -> bool:
        """Whether the skip is applied as the skipper finishes, and not by the next scheduler pass."""
        return instance in self._reached_at_once[skipper]

    def _decision_before(
        self, skipper: TaskInstance, instance: TaskInstance, skipped_by_another: Condition
    ) -> EndConditions:
        """What a pass might decide for the task instance while the skipper has not finished."""
        before = self._before_skipper.setdefault(skipper, {skipper: {}})

        def while_skipper_runs(other: TaskInstance) -> EndConditions:
            return before.get(other, self._visible[other])

        by_rule = outcomes(self.dag.tasks[instance.task].rule, self._watched_ends(instance, while_skipper_runs))
        decided = self._decision(instance, while_skipper_runs, by_rule)
        decided.pop("waiting", None)  # that is no decision: the skip will still reach it
        ends = self._after_running(instance, decided)
        if instance.map_index is not None and instance.task in self._map_lengths:
            ends = self._with_ends_of_map(instance, ends, while_skipper_runs(self.dag.whole[instance.task]))
        add(ends, "skipped", skipped_by_another)
        before[instance] = ends
        return decided


@overridable
def other_decisions(dag: Dag, bounds: Bounds, instance: TaskInstance, decided: EndConditions) -> EndConditions:
    """What an override makes of the rule's decisions, which it may change in place. The upstreams have been swept."""
    return decided


@overridable
def other_upstreams(dag: Dag, bounds: Bounds, instance: TaskInstance) -> dict[str, EndConditions]:
    """The maps of which an override might show the task instance one more instance, and how that might end."""
    return {}


@overridable
def pass_of_expansion(dag: Dag) -> Mapping[str, str]:
    """Members of a mapped group that have the same value here are sure to expand in one pass."""
    return {}


@overridable
def kept_beside_indexes(dag: Dag, bounds: Bounds) -> dict[str, Condition]:
    """Where each of these maps might expand, and end with a `skipped` after its indexes."""
    return {}


@overridable
def left_unfinished(dag: Dag, bounds: Bounds) -> dict[TaskInstance, Condition]:
    """Where an override might end the run without each of these task instances. The whole graph has been swept."""
    return {}


def _restricted(
    ends: EndConditions, allowed: EndConditions, default: Condition = NEVER, also: Condition = NEVER
) -> EndConditions:
    """Each end only where it is `allowed` (by `default`, if that has no entry for it) or where `also` holds."""
    return {end: kept for end, where in ends.items() if (kept := where & (allowed.get(end, default) | also))}
