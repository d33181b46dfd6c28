"""Who comes after whom: the edges of a graph, checked and sorted."""

from collections.abc import Container, Iterable, Iterator, Mapping

from .model import Graph, Group, Loop, Task, sources_of
from .overrides import overrides_of

_NESTED = "a mapped group inside a mapped group is modelled only with `map_over` a task of the outer one"


class InvalidGraph(ValueError):
    """The graph describes nothing that could be built, or nothing that the evaluator models."""

    def __init__(self, name: str, field: str, problem: str, unknown: str | None = None) -> None:
        super().__init__(f"`{name}`: {problem}")
        self.name, self.field, self.unknown = name, field, unknown


class Structure:
    """Raises `InvalidGraph`, with the task or group and the field at fault."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.overrides = graph, overrides_of(graph)
        _check_groups(graph)
        self.members: dict[str, list[str]] = {name: [] for name in graph.groups}
        for name, task in graph.tasks.items():
            _check_task(graph, name, task)
            for group in graph.groups_around(task):
                self.members[group].append(name)

        for name, loop in graph.loops.items():
            _check_loop(graph, name, loop, self.members[name])

        # [graph-edges]
        self.parents = {name: list(dict.fromkeys(task.after + task.reads)) for name, task in graph.tasks.items()}
        for name, task in graph.tasks.items():
            self._follow_source([name], sources_of(task))
        # Inner groups first: a task that follows an inner group's source is no first task of the outer group.
        for name in sorted(graph.groups, key=lambda name: -len([*graph.groups_around(graph.groups[name])])):
            self._follow_source(self.first_tasks(name), sources_of(graph.groups[name]))
        # For each task in a loop, the loop's group.
        self.loop = {name: group for group in graph.loops for name in self.members[group]}
        self.gates = {loop.gate for loop in graph.loops.values()}
        self._join_gates()
        self.children: dict[str, list[str]] = {name: [] for name in graph.tasks}
        for name, parents in self.parents.items():
            for parent in parents:
                self.children[parent].append(name)
        self.order = self._parents_first()
        self.rank = {name: rank for rank, name in enumerate(self.order)}

    def first_tasks(self, group: str) -> list[str]:
        """The members with no upstream inside the group. A task's name stands for that task."""
        if group not in self.members:
            return [group]
        inside = set(self.members[group])
        return [name for name in self.members[group] if inside.isdisjoint(self.parents[name])]

    def last_tasks(self, group: str) -> list[str]:
        """The members of a loop, its gate aside, that no other such member follows."""
        body = [name for name in self.members[group] if name not in self.gates]
        followed = {parent for name in body for parent in self.parents[name]}
        return [name for name in body if name not in followed]

    def descendants(self, tasks: Iterable[str], up_to: Iterable[str] | None = None) -> set[str]:
        """With `up_to`, the walk stops where it can no longer reach one of those tasks."""
        last = len(self.order) if up_to is None else max((self.rank[name] for name in up_to), default=-1)
        return self._walk(tasks, self.children, range(last + 1))

    def ancestors(self, tasks: Iterable[str], back_to: Iterable[str] | None = None) -> set[str]:
        """With `back_to`, the walk stops where it can no longer reach one of those tasks."""
        end = len(self.order)
        first = 0 if back_to is None else min((self.rank[name] for name in back_to), default=end)
        return self._walk(tasks, self.parents, range(first, end))

    def _walk(self, tasks: Iterable[str], edges: Mapping[str, list[str]], ranks: Container[int]) -> set[str]:
        found: set[str] = set()
        pending = list(tasks)
        while pending:
            for name in edges[pending.pop()]:
                if name not in found and self.rank[name] in ranks:
                    found.add(name)
                    pending.append(name)
        return found

    def _follow_source(self, tasks: Iterable[str], sources: tuple[str, ...]) -> None:
        for name in tasks if sources else ():
            self.parents[name] += [source for source in sources if source not in self.parents[name]]

    # [loop-shape] [loop-exit]
    def _join_gates(self) -> None:
        """A gate follows its loop's last task, and takes over the edges that leave the loop."""
        for group, loop in self.graph.loops.items():
            inside = set(self.members[group])
            self.parents[loop.gate] = list(dict.fromkeys(self.parents[loop.gate] + self.last_tasks(group)))
            for name in self.parents.keys() - inside:
                self.parents[name] = list(
                    dict.fromkeys(loop.gate if one in inside else one for one in self.parents[name])
                )

    def _parents_first(self) -> list[str]:
        missing = {name: len(parents) for name, parents in self.parents.items()}
        # Depth first, so that related tasks get close ranks and bounded walks stay short.
        ready = [name for name, count in reversed(missing.items()) if not count]
        order = []
        while ready:
            order.append(name := ready.pop())
            for child in reversed(self.children[name]):
                missing[child] -= 1
                if not missing[child]:
                    ready.append(child)
        if len(order) < len(missing):
            cycle = self._cycle({name: None for name, count in missing.items() if count})
            raise InvalidGraph(cycle[0], "after", "a cycle: " + " after ".join(f"`{name}`" for name in cycle))
        return order

    def _cycle(self, stuck: Mapping[str, None]) -> list[str]:
        path: dict[str, int] = {}
        name = next(iter(stuck))
        while name not in path:
            path[name] = len(path)
            name = next(parent for parent in self.parents[name] if parent in stuck)
        return [*list(path)[path[name] :], name]


def _check_groups(graph: Graph) -> None:
    for name, group in graph.groups.items():
        if name in graph.tasks:
            raise InvalidGraph(name, "group", "both a task and a group have this name")
        _check_names(name, "group", [group.group], "group", graph.groups)
    for name, group in graph.groups.items():
        for depth, _ in enumerate(graph.groups_around(group)):
            if depth > len(graph.groups):
                raise InvalidGraph(name, "group", "a cycle: a group around it is nested in itself")
    for name, task in graph.tasks.items():
        _check_names(name, "group", [task.group], "group", graph.groups)
    for name, group in graph.groups.items():
        _check_source(graph, name, group)
        if group.map is not None and group.map < 0:
            raise InvalidGraph(name, "map", "a map cannot have a negative length")
        if group.map is not None and graph.mapped_group(group) is not None and group.map_over is None:
            raise InvalidGraph(name, "map", _NESTED)


def _check_task(graph: Graph, name: str, task: Task) -> None:
    _check_names(name, "after", task.after, "task", graph.tasks)
    _check_names(name, "reads", task.reads, "task", graph.tasks)
    _check_source(graph, name, task)
    for chosen in task.choices:
        _check_names(name, "branch", (one for one in chosen if one not in graph.groups), "task or group", graph.tasks)
    if task.branch is not None and task.short_circuit is not None:
        raise InvalidGraph(name, "short_circuit", "a task is a branch or a short circuit, not both")
    if task.sensor is None and "time_out" in task.scripts:
        raise InvalidGraph(name, "map" if task.map else "does", "only a task with `sensor` can time out")
    if task.fails_run and task.role != "teardown":
        raise InvalidGraph(name, "fails_run", "only a teardown has `fails_run`")
    if task.classic and not (task.map is not None and task.skips_others):
        raise InvalidGraph(name, "classic", "only a mapped branch or short circuit has `classic`")
    if task.items is not None and task.map is not None and (task.items > len(task.map) or task.short_circuit):
        raise InvalidGraph(name, "items", "with `map`, `items` counts indexes, and is not for a short circuit")
    if task.items is not None and task.items < 0:
        raise InvalidGraph(name, "items", "`items` is the length of a list, and cannot be negative")
    if task.map is not None and task.does != "succeed":
        raise InvalidGraph(name, "does", "`map` says what each index does, so a mapped task has no `does`")
    for field, entries in _per_index(name, task):
        if (iterations := graph.iterations(task)) is not None:
            if entries != iterations:
                raise InvalidGraph(name, field, f"{entries} entries for the {iterations} iterations of its loop")
        elif (length := graph.map_length(task)) is None:
            raise InvalidGraph(
                name, field, "only a task in a mapped group or a loop, or with `map`, has one entry per index"
            )
        elif entries != length:
            mapped = graph.mapped_group(task) or name
            raise InvalidGraph(name, field, f"{entries} entries for the {length} indexes of `{mapped}`")


def _check_loop(graph: Graph, name: str, loop: Loop, members: list[str]) -> None:
    _check_names(name, "loop", [loop.gate], "task", graph.tasks)
    gate = graph.tasks[loop.gate]
    if gate.group != name:
        raise InvalidGraph(name, "loop", f"its gate `{loop.gate}` must have `{name}` as its group")
    if gate.skips_others or gate.reads or gate.sensor or "fail_once" in gate.scripts:
        raise InvalidGraph(
            name, "loop", f"its gate `{loop.gate}` cannot choose, read a value, be a sensor or fail once"
        )
    if graph.fail_fast:
        raise InvalidGraph(name, "loop", "a loop in a graph with `fail_fast` is not modelled")
    if loop.max_iterations < 1:
        raise InvalidGraph(name, "loop", "`max_iterations` must be 1 or more")
    if not 1 <= loop.iterations <= loop.max_iterations:
        raise InvalidGraph(name, "loop", f"`until` must be an iteration from 1 to {loop.max_iterations}, or `never`")
    if graph.groups[name].map is not None:
        raise InvalidGraph(name, "loop", "a group is mapped or a loop, not both")
    if graph.mapped_group(graph.groups[name]) is not None:
        return  # it is refused
    for member in members:
        if what := _unmodelled_in_a_loop(graph, graph.tasks[member]):
            raise InvalidGraph(member, "group", f"{what} in a loop is not modelled")


def _unmodelled_in_a_loop(graph: Graph, task: Task) -> str | None:
    if graph.map_length(task) is not None:
        return "a mapped task or group"
    if task.role is not None:
        return f"a {task.role}"
    if task.depends_on_past:
        return "a task that depends on the past"
    return None if task.has_instance else "a task without an instance"


def _per_index(name: str, task: Task) -> Iterator[tuple[str, int]]:
    """The fields that hold one entry per index, and how many."""
    if not isinstance(task.does, str):
        yield "does", len(task.does)
    if task.short_circuit and not isinstance(task.short_circuit.passes, bool):
        yield "short_circuit", len(task.short_circuit.passes)
    if task.branch and (lists := sum(not isinstance(choice, str) for choice in task.branch)):
        if lists < len(task.branch):
            raise InvalidGraph(name, "branch", "give a list of names, or one list per index, not a mix")
        yield "branch", lists


def _check_source(graph: Graph, name: str, mapped: Task | Group) -> None:
    if mapped.map_over is None and mapped.map_lists is None:
        return
    field = "map_over" if mapped.map_lists is None else "map_lists"
    _check_names(name, field, sources_of(mapped), "task", graph.tasks)
    length = len(mapped.map) if isinstance(mapped.map, tuple) else mapped.map
    if length is None:
        raise InvalidGraph(name, field, f"`{field}` needs `map`")
    outer = graph.mapped_group(mapped) if isinstance(mapped, Group) else None
    for source in map(graph.tasks.__getitem__, sources_of(mapped)):
        if graph.mapped_group(source) != outer:
            raise InvalidGraph(name, field, _NESTED if outer else "a map over a task in a mapped group is not modelled")
        if source.branch is not None or (source.short_circuit and source.map is None):
            raise InvalidGraph(name, field, "a map over the result of a branch or short circuit is not modelled")
    if mapped.map_over is None:
        _check_lists(graph, name, mapped, length)
    elif mapped.map_lists is not None:
        raise InvalidGraph(name, field, "a map has `map_over` or `map_lists`, not both")
    elif _has_length(source) and (items := graph.most_items(mapped.map_over)) != length:
        raise InvalidGraph(name, "map", f"a map over `{mapped.map_over}` has its {items} indexes")


def _check_lists(graph: Graph, name: str, mapped: Task | Group, length: int) -> None:
    lists = mapped.map_lists
    assert lists is not None
    for one in lists.walk():
        has_literal = any(isinstance(part, int) for part in one.parts)
        if not one.parts or any(isinstance(part, int) and part < 0 for part in one.parts):
            raise InvalidGraph(name, "map_lists", f"`{one.join}` needs one list or more, and none of a negative length")
        if (one is not lists) if one.join == "product" else has_literal:
            raise InvalidGraph(name, "map_lists", "Airflow can `zip` and `concat` neither a literal list nor a product")
    if isinstance(mapped, Task) and mapped.classic and lists.join == "product" and len(lists.parts) > 3:
        raise InvalidGraph(name, "map_lists", "with `classic`, a product of more than three lists is not modelled")
    if not lists.sources:
        raise InvalidGraph(name, "map_lists", "no list comes from a task, so give `map` alone")
    for source in lists.sources:
        if not _has_length(graph.tasks[source]):
            raise InvalidGraph(
                name, "map_lists", f"give `{source}` its `items`, the length of the list that it returns"
            )
    if (made := lists.length(graph.most_items)) != length:
        raise InvalidGraph(name, "map", f"a map over {lists} has {made} indexes, not {length}")


def _has_length(source: Task) -> bool:
    return source.map is not None or source.items is not None


def _check_names(name: str, field: str, names: Iterable[str | None], kind: str, known: Container[str]) -> None:
    for other in names:
        if other is not None and other not in known:
            raise InvalidGraph(name, field, f"unknown {kind} `{other}`", unknown=other)
