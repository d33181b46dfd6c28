"""The graphs that Airflow rejects before it runs anything."""

from .model import Graph, Group, Task, sources_of
from .overrides import overridable
from .structure import Structure


class RefusedGraph(ValueError):
    """An engine must reject this graph."""


def refusal(graph: Graph) -> str | None:
    """Why an engine must reject the graph, or None if it must run it."""
    return first_refusal(Structure(graph))


@overridable
def first_refusal(structure: Structure) -> str | None:
    graph = structure.graph
    for name, task in graph.tasks.items():
        if graph.fail_fast and task.rule not in ("all_success", "all_done_setup_success"):  # [refuse-fail-fast-rule]
            return f"the graph has fail_fast, so the rule of `{name}` cannot be {task.rule}"
        if task.rule != "all_success" and task.role != "teardown":  # [refuse-rule-after-setup]
            for parent in structure.parents[name]:
                if graph.tasks[parent].role == "setup":
                    return f"`{name}` follows the setup `{parent}` directly, so its rule must be all_success"
        if task.rule == "always" and (sources := sources_of(task)):  # [refuse-always-mapped]
            return f"`{name}` must wait for the list from `{sources[0]}`, so its rule cannot be always"
        if task.rule == "always" and task.group is not None and sources_of(graph.groups[task.group]):
            return f"`{name}` is in `{task.group}`, a group mapped over a task's list, so its rule cannot be always"
        if task.map is not None and (group := graph.mapped_group(task)) is not None:  # [refuse-map-in-group]
            return f"`{name}` is mapped, so it cannot be in the mapped group `{group}`"
    return _loop_refusal(structure) if structure.gates else None


# [refuse-loop]
def _loop_refusal(structure: Structure) -> str | None:
    graph = structure.graph
    for name in graph.loops:
        if (outer := graph.loop_group(graph.groups[name])) is not None:
            return f"`{name}` is a loop, so it cannot be in the loop `{outer}`"
        if (outer := graph.mapped_group(graph.groups[name])) is not None:
            return f"`{name}` is a loop, so it cannot be in the mapped group `{outer}`"
    for name in graph.loops:
        if (count := len(structure.last_tasks(name))) != 1:
            return f"the loop `{name}` must have exactly one last task, and has {count}"
    members: dict[str, Task | Group] = {**graph.tasks, **graph.groups}
    for name, mapped in members.items():
        for source in sources_of(mapped):
            if source in structure.loop:
                return f"`{name}` cannot map over `{source}`, which is in a loop and gives a list in each iteration"
    return None
