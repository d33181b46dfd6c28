"""Tasks without an instance, and what the tasks that watch them see in their place."""

from collections.abc import Mapping

from .model import Graph, TaskInstance
from .reasons import Seen
from .rules import Rule, State
from .setups import DIRECT, Role

# With no upstream instance to count, these rules end as they would after one upstream in this state. The others run.
_WITH_NONE_TO_COUNT: dict[Rule, State] = {
    "one_success": "skipped",
    "one_failed": "skipped",
    "one_done": "skipped",
    "none_failed_min_one_success": "skipped",
    "all_done_min_one_success": "upstream_failed",
}


# [missing-never-ends] [missing-beside-map]
def stand_ins(graph: Graph, rule: Rule, watched: Mapping[str, Role]) -> list[Seen]:
    """Airflow counts the tasks to wait for, unless one of them is mapped: then it counts their instances."""
    seen = []
    for roles in (DIRECT, ("guard",), ("scope",)):
        names = [name for name, role in watched.items() if role in roles]
        missing = [name for name in names if not graph.tasks[name].has_instance]
        if all(graph.map_length(graph.tasks[name]) is None for name in names):
            seen += [Seen(watched[name], "running", [TaskInstance(name)]) for name in missing]
        elif missing == names and roles == DIRECT and rule in _WITH_NONE_TO_COUNT:
            seen.append(Seen("upstream", _WITH_NONE_TO_COUNT[rule], list(map(TaskInstance, missing))))
    return seen
