"""A DAG object as the `tasks`, `groups` and `gaps` of a scenario file, with every value a string."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timezone
from typing import Any

from .....engines.airflow.worker.release import AIRFLOW_2, FAIL_FAST
from ..by_release import has_own_deps, special_kind
from ..code.callables import class_names
from ..faults import one_line
from ..places import Places
from .branches import branch_keys, callable_results
from .endings import can_raise, endings
from .gaps import BY_HAND, RAISED, Gaps
from .loops import is_loop, loop_keys, unmodelled_loop
from .maps import UNKNOWN, Map, resolve_maps
from .operators import Operator
from .other_tasks import add_gaps
from .xcoms import needed_sources


def describe(dag: Any, places: Places) -> dict[str, Any]:
    """The DAG's `id`, `line` and `graph`."""
    return {"id": dag.dag_id, "line": places.line_of(dag), "graph": _Description(dag, places).graph()}


class _Description:
    def __init__(self, dag: Any, places: Places) -> None:
        self._dag, self._places, self._gaps = dag, places, Gaps()
        self._maps: dict[str, Map] = {}
        self._loops: set[str] = set()
        self._date = _date_of_run(dag.tasks)

    def graph(self) -> dict[str, Any]:
        fail_fast = self._fail_fast()
        groups, homes = {}, {}
        for name, member, home in _members(self._dag.task_group):
            homes[name] = home
            if _is_group(member):
                groups[name] = _given(group=home, defined_at=self._places.of(member))
                groups[name] |= self._group(name, member)
                if name in self._loops:
                    groups[name]["loop"] = loop_keys(member)
        tasks = {
            name: self._task(task) | _given(group=homes.get(name), defined_at=self._places.of(task))
            for name, task in self._dag.task_dict.items()
        }
        for source in {source for mapped in self._maps.values() for source in mapped.listing}.intersection(self._maps):
            tasks[source] |= _given(items=self._items(Operator(self._dag.task_dict[source], self._places)))
        resolve_maps(self._maps, tasks, groups, self._gaps)
        for name, task in tasks.items():
            # A mapped task says what it does index by index, for which it needs to know how many there are.
            if "map" in task and (action := task.pop("does", "succeed")) != "succeed":
                if task["map"] == UNKNOWN:
                    self._gaps.add(name, f"every index of it will {action}, and their number is not known", BY_HAND)
                elif task["map"] != "0":
                    task["map"] = [action] * int(task["map"])
        return {"tasks": tasks, "groups": groups, "gaps": self._gaps.written} | fail_fast

    def _fail_fast(self) -> dict[str, str]:
        if not getattr(self._dag, FAIL_FAST):
            return {}
        if any(_is_group(member) and is_loop(member) for _, member, _ in _members(self._dag.task_group)):
            self._gaps.add(None, f"it has `{FAIL_FAST}` beside a loop, and is read without it")
            return {}
        # Airflow checks a rule as the task joins the DAG, and so misses one that is set later.
        if all(task.trigger_rule in ("all_success", "all_done_setup_success") for task in self._dag.tasks):
            return {"fail_fast": "true"}
        self._gaps.add(None, f"it has `{FAIL_FAST}` beside a rule that this does not allow, and is read without it")
        return {}

    def _group(self, name: str, group: Any) -> dict[str, str]:
        why, keys = None, {}
        kind = special_kind(group)
        if is_loop(group):
            tasks = [member for _, member, _ in _members(group) if not _is_group(member)]
            if not (kind := unmodelled_loop(group, tasks, all(_includes(task, self._date) for task in tasks))):
                self._loops.add(name)
        if kind:
            why = f"`{name}` is {kind}, which is read as a plain group that runs once"
        elif _is_mapped_group(group) and any(map(_is_mapped_group, _groups_around(group))):
            why = f"`{name}` is a mapped group inside a mapped group, which Airflow does not support"
            keys["nested_map"] = "true"
            if _maps_over_outer_member(group):
                self._maps[name] = Map.of(group)
        elif _is_mapped_group(group) and self._is_in_a_loop(group):
            why = f"`{name}` is a mapped group inside a loop, which is read as a plain one"
        elif _is_mapped_group(group):
            self._maps[name] = Map.of(group)
        if why:
            # Not by going through the group itself, at which a mapped one checks its members' rules.
            inside = {name: member for name, member, _ in _members(group) if not _is_group(member)}
            for first in (name for name, task in inside.items() if task.upstream_task_ids.isdisjoint(inside)):
                self._gaps.add(first, why)
        return keys

    def _is_in_a_loop(self, group: Any) -> bool:
        return any(one.group_id in self._loops for one in (group, *_groups_around(group)))

    def _task(self, task: Any) -> dict[str, Any]:
        wiring = _given(
            after=sorted(task.upstream_task_ids),
            rule=_rule_as_written(task),
            role=_role(task),
            fails_run="true" if task.is_teardown and task.on_failure_fail_dagrun else None,
            has_instance=None if _includes(task, self._date) else "false",
        )
        try:
            return wiring | self._behaviour(Operator(task, self._places))
        except Exception as error:  # an operator's fields can be any code
            self._gaps.add(task.task_id, f"{RAISED} {one_line(error)}", BY_HAND)
            return wiring

    def _behaviour(self, operator: Operator) -> dict[str, Any]:
        task, name = operator.task, operator.task.task_id
        if has_own_deps(task):
            self._gaps.add(name, "it has `deps` of its own, which decide when it runs")
        add_gaps(operator, self._gaps)
        if operator.is_mapped and task.get_closest_mapped_task_group():
            self._gaps.add(name, "it is mapped inside a mapped group, and is read as a plain task there")
        elif operator.is_mapped and self._is_in_a_loop(task.task_group):
            self._gaps.add(name, "it is mapped inside a loop, and is read as one plain task in each iteration")
        elif operator.is_mapped:
            self._maps[name] = Map.of(task)
        mapped, ends = self._maps.get(name), endings(operator)
        can_skip = "skip" in ends or operator.can_skip(mapped.transforms if mapped else ())
        return self._choice(operator) | _given(
            does=min(ends) if len(ends) == 1 else "succeed",
            can_succeed="false" if len(ends) > 1 else None,
            can_raise="true" if task.trigger_rule != "all_success" and not ends and can_raise(operator) else None,
            reads=self._reads(operator) or None,
            can_fail="false" if operator.is_empty() else None,
            can_skip="true" if can_skip else None,
            retries=str(int(operator.field("retries") or 0)) if operator.field("retries") else None,
            retry_policy="true" if operator.field("retry_policy") else None,
            sensor=operator.sensor(),
            deferrable="true" if operator.is_deferrable_sensor() else None,
            depends_on_past="true" if task.depends_on_past else None,
            # Only a task that is not mapped gets `depends_on_past` from it.
            wait_for_downstream="true" if task.depends_on_past and task.wait_for_downstream else None,
            never_fails="true" if operator.never_fails() else None,
        )

    def _choice(self, operator: Operator) -> dict[str, Any]:
        reach = operator.short_circuit_reach()
        if not (reach or operator.is_branch()):
            return {}
        keys = {"short_circuit": {"skips": reach}} if reach else branch_keys(operator)
        is_classic = operator.task.task_id in self._maps and "DecoratedMappedOperator" not in class_names(
            type(operator.task)
        )
        return keys | _given(classic="true" if is_classic else None)

    def _items(self, operator: Operator) -> str | None:
        """For a mapped task that another is mapped over. An index that returns None gives no item."""
        if not operator.is_a("PythonOperator") or operator.is_a("SkipMixin"):
            return None
        results = callable_results(operator)
        if results and all(one is None for one in results) and operator.returns_what_its_callable_does():
            return "0"
        shown = results + callable_results(operator, is_strict=False)
        return UNKNOWN if any(one is None for one in shown) else None

    def _reads(self, operator: Operator) -> list[str]:
        task, reads = operator.task, []
        for source in needed_sources(operator):
            name, group = source.task_id, source.get_closest_mapped_task_group()
            has_indexes = "MappedOperator" in class_names(type(source)) or group not in (
                None,
                task.get_closest_mapped_task_group(),
            )
            if name not in task.upstream_task_ids and self._is_in_a_loop(source.task_group):
                # The edge is the gate's now. The values of a loop's task come as a sequence, which may be empty.
                if task.trigger_rule != "all_success":
                    self._gaps.add(task.task_id, f"it needs an XCom of `{name}`, and may fail if no iteration gave one")
            elif name not in task.upstream_task_ids:
                self._gaps.add(task.task_id, f"it needs an XCom of `{name}`, which is not directly upstream")
            elif not has_indexes:
                reads.append(name)
            # Airflow 3 gives a mapped task's values as a sequence, which may be empty.
            elif (task.trigger_rule != "all_success" or not _includes(source, self._date)) and (AIRFLOW_2 or group):
                self._gaps.add(task.task_id, f"it needs an XCom of `{name}`, and may fail if no index gave one")
        return sorted(reads)


def _date_of_run(tasks: list[Any]) -> datetime:
    """Today, or the nearest day on which the DAG has any task."""
    date = datetime.now(timezone.utc)
    if tasks and all(task.start_date for task in tasks):
        date = max(date, min(task.start_date for task in tasks))
    if tasks and all(task.end_date for task in tasks):
        date = min(date, max(task.end_date for task in tasks))
    return date


def _includes(task: Any, date: datetime) -> bool:
    return bool((task.start_date or date) <= date <= (task.end_date or date))


def _role(task: Any) -> str | None:
    if task.is_setup:
        return "setup"
    return "teardown" if task.is_teardown else None


def _members(group: Any) -> Iterator[tuple[str, Any, str | None]]:
    """The id of each task and group inside, the object, and the id of the group around it."""
    for member in group.children.values():
        yield member.node_id, member, group.group_id
        if _is_group(member):
            yield from _members(member)


def _maps_over_outer_member(group: Any) -> bool:
    """Whether its one list comes from a task of the mapped group around it."""
    outer, sources = next(filter(_is_mapped_group, _groups_around(group))), list(group.iter_mapped_dependencies())
    homes = [getattr(source.get_closest_mapped_task_group(), "group_id", None) for source in sources]
    is_outermost = not any(map(_is_mapped_group, _groups_around(outer)))
    return is_outermost and homes == [outer.group_id] and Map.of(group).mirrors_source


def _groups_around(group: Any) -> Iterator[Any]:
    while (group := group.parent_group) is not None:
        yield group


def _is_group(member: Any) -> bool:
    return "TaskGroup" in class_names(type(member))


def _is_mapped_group(member: Any) -> bool:
    return "MappedTaskGroup" in class_names(member.__class__)  # a group's parent can be a weak proxy


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _rule_as_written(task: Any) -> str:
    """Airflow 2 swaps an old name for today's as it makes a task, and an upgrade must know of it."""
    given = getattr(task, "_BaseOperator__init_kwargs", {}).get("trigger_rule")
    is_old = (given, task.trigger_rule) in [
        ("dummy", "always"),
        ("none_failed_or_skipped", "none_failed_min_one_success"),
    ]
    rule = given if is_old else task.trigger_rule
    return str(getattr(rule, "value", rule))
