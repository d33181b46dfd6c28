"""The tasks that a name in a question stands for: a task, one index of it, a group or a glob."""

import re
from fnmatch import fnmatchcase

from trigger_rules_ref import Graph

_INDEXED = re.compile(r"(.+)\[([0-9]{1,9})\]", re.DOTALL)


def name_and_index(graph: Graph, text: str) -> tuple[str, int | None]:
    indexed = None if text in graph.tasks else _INDEXED.fullmatch(text)
    return (indexed[1], int(indexed[2])) if indexed else (text, None)


def tasks_named(graph: Graph, name: str) -> list[str]:
    """A task's own name comes first, then a group's, and only then is it a glob."""
    if name in graph.tasks:
        return [name]
    if name in graph.groups:
        return [one for one, task in graph.tasks.items() if name in graph.groups_around(task)]
    return [one for one in graph.tasks if fnmatchcase(one, name)]
