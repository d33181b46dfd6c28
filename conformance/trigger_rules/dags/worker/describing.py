"""A DAG object as the `tasks` and `groups` of a scenario file, with every value a string, as the kit loads them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .by_release import FAIL_FAST, has_own_deps, special_kind
from .callables import lineage
from .faults import one_line
from .maps import UNKNOWN, Map, resolve_maps
from .operators import Operator, Unpredictable
from .places import Places


def describe(dag: Any, places: Places) -> dict[str, Any]:
    """The DAG's `id` and `line`, and either its `graph` or why it is `refused`."""
    described = {"id": dag.dag_id, "line": places.line_of(dag)}
    try:
        return {**described, "graph": _graph(dag, places)}
    except Unpredictable as why:
        return {**described, "refused": str(why)}
    except Exception as error:  # an operator's fields can be any code
        return {**described, "refused": f"looking at its tasks raised {one_line(error)}"}


def _graph(dag: Any, places: Places) -> dict[str, Any]:
    if getattr(dag, FAIL_FAST):
        raise Unpredictable(f"with `{FAIL_FAST}`, a failure stops whichever tasks happen to be unfinished")
    tasks, groups, maps, homes = {}, {}, {}, {}
    for name, member, home in _members(dag.task_group):
        homes[name] = home
        if _is_group(member):
            if kind := special_kind(member):
                raise Unpredictable(f"`{name}` is {kind}, which a graph cannot describe")
            groups[name] = _given(group=home, defined_at=places.of(member))
            if "MappedTaskGroup" in lineage(type(member)):
                maps[name] = Map.of(member)
    for name, task in dag.task_dict.items():
        operator = Operator(task, places)
        if operator.is_mapped:
            maps[name] = Map.of(task)
        tasks[name] = _task(operator, maps.get(name)) | _given(group=homes.get(name), defined_at=places.of(task))
    resolve_maps(maps, tasks, groups)
    for task in tasks.values():
        # A mapped task says what it does index by index, for which it needs to know how many there are.
        if "map" in task and (does := task.pop("does")) != "succeed" and task["map"] not in (UNKNOWN, "0"):
            task["map"] = [does] * int(task["map"])
    return {"tasks": tasks, "groups": groups}


def _task(operator: Operator, mapped: Map | None) -> dict[str, Any]:
    task = operator.task
    if has_own_deps(task):
        raise Unpredictable(f"`{task.task_id}` has `deps` of its own, which decide when it runs")
    reach = operator.short_circuit_reach()
    return _given(
        after=sorted(task.upstream_task_ids),
        rule=getattr(task.trigger_rule, "value", task.trigger_rule),
        does=operator.does(),
        role=_role(task),
        fails_run="true" if task.is_teardown and task.on_failure_fail_dagrun else None,
        chooses=operator.chooses(),
        short_circuit={"skips": reach} if reach else None,
        can_fail="false" if operator.is_empty() else None,
        can_skip="true" if operator.can_skip(mapped.transforms if mapped else ()) else None,
    )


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


def _is_group(member: Any) -> bool:
    return "TaskGroup" in lineage(type(member))


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
