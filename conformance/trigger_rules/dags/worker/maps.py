"""A mapped task's or group's arguments, as a length and a source."""

from __future__ import annotations

from math import prod
from typing import Any, NamedTuple

from .callables import lineage
from .gaps import Gaps

UNKNOWN = "unknown"


class Map(NamedTuple):
    # The product of the literal lists' lengths.
    literal: int
    # The lists that come from tasks, as XComArgs.
    generated: list[Any]
    # The tasks that those come from, and any whose results are mere items of a literal list.
    sources: list[str]

    @classmethod
    def of(cls, mapped: Any) -> Map:
        is_group = "MappedTaskGroup" in lineage(type(mapped))
        given = (mapped._expand_input if is_group else mapped._get_specified_expand_input()).value
        lists = list(given.values()) if isinstance(given, dict) else [given]  # `expand`, or `expand_kwargs`
        generated = [one for one in lists if hasattr(one, "iter_references")]
        literal = prod(len(one) for one in lists if not hasattr(one, "iter_references"))
        return cls(literal, generated, list(dict.fromkeys(task.task_id for task in mapped.iter_mapped_dependencies())))

    @property
    def transforms(self) -> list[Any]:
        """The functions given to `.map`, which run as part of each index."""
        pending, found = list(self.generated), []
        while pending:
            own = _fields(pending.pop())
            found += own.get("callables", ())
            pending += [own["arg"]] if "arg" in own else own.get("args", ())
        return found

    @property
    def mirrors_source(self) -> bool:
        """Whether there is exactly one index for each item that the one source gives."""
        if self.literal != 1 or len(self.generated) != 1:
            return False
        return "args" not in _fields(_fields(self.generated[0]).get("arg", self.generated[0]))  # `zip` and `concat`


def resolve_maps(maps: dict[str, Map], tasks: dict[str, Any], groups: dict[str, Any], gaps: Gaps) -> None:
    """Adds `map` and `map_over` to the tasks and groups."""
    members: dict[str, list[str]] = {name: [] for name in groups if name in maps}
    for name, task in tasks.items():
        while "group" in task:
            members.get(task["group"], []).append(name)
            task = groups[task["group"]]
    in_mapped_groups = {name for names in members.values() for name in names}

    def can_supply(source: str, mapped: Map) -> bool:
        if source in in_mapped_groups or tasks[source].keys() & {"chooses", "can_choose", "short_circuit"}:
            return False
        return source not in maps or mapped.mirrors_source

    suppliers = {}
    for name, mapped in maps.items():
        listing = [task.task_id for one in mapped.generated for task, _ in one.iter_references()]
        supplier = suppliers[name] = next((source for source in listing if can_supply(source, mapped)), None)
        inside = {one: tasks[one] for one in members.get(name, [name])}
        if why := _unmodelled(name, mapped, supplier, inside):
            for first in _firsts(inside):
                gaps.add(first, why)

    for name in maps:
        written = groups[name] if name in groups else tasks[name]
        origin = name
        while (supplier := suppliers[origin]) in maps:
            origin = supplier
        written["map"] = UNKNOWN if maps[origin].generated and maps[origin].literal else str(maps[origin].literal)
        if suppliers[name]:
            written["map_over"] = suppliers[name]


def _unmodelled(name: str, mapped: Map, supplier: str | None, members: dict[str, Any]) -> str | None:
    """A graph knows one source. Any other must act as a plain upstream would, and under all_success it does."""
    for source in mapped.sources:
        if any(source not in members[first]["after"] for first in _firsts(members)):
            return f"`{name}` maps over `{source}`, which is not upstream of all its first tasks"
        for member, task in members.items():
            if source != supplier and task["rule"] != "all_success":
                return (
                    f"`{name}` takes its list from `{source}` in a way that is modelled only under all_success,"
                    f" and `{member}` has the rule {task['rule']}"
                )
    for task in (task for one in mapped.generated for task, _ in one.iter_references()):
        if getattr(task, "do_xcom_push", True) is False:
            return f"`{name}` maps over `{task.task_id}`, which has `do_xcom_push=False` and so gives no list"
    if mapped.generated and not supplier:
        return f"`{name}` takes its list from `{mapped.sources[0]}`, and is read as expanding even if that gives none"
    return None


def _firsts(members: dict[str, Any]) -> list[str]:
    return [name for name, task in members.items() if members.keys().isdisjoint(task["after"])]


def _fields(xcom_arg: Any) -> dict[str, Any]:
    return {name: getattr(xcom_arg, name) for name in ("arg", "args", "callables") if hasattr(xcom_arg, name)}
