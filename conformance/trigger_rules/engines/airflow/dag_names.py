"""What a graph's tasks and groups are called in a DAG file. A name is any text; an id or a variable is not."""

import builtins
import keyword
import re
from collections.abc import Container, Iterable

from trigger_rules_ref import Graph

# Airflow takes 200 characters for a group and 250 for a task, whose id must also fit in the name of a log folder.
_LONGEST_ID = 200
_LONGEST_STAND_IN = 40


def airflow_ids(graph: Graph) -> dict[str, str]:
    """Each name itself if Airflow takes it, or else a stand-in, which keeps its place in the order where one can."""
    names = sorted([*graph.tasks, *graph.groups])
    ids = {name: name for name in names if _is_id(name, is_group=name in graph.groups)}
    taken = set(ids)
    ceilings = _next_ids(names, ids)
    last = stem = ""
    for number, name in enumerate(names):
        if name in ids:
            last = stem = name
            continue
        # Most of what an id cannot hold sorts before the underscore, and some of it before the hyphen.
        readable = [re.sub(r"[^\w-]", sign, name[:_LONGEST_STAND_IN]) or sign for sign in ("_", "--")]
        numbered = f"{stem[:_LONGEST_STAND_IN].replace('.', '_')}-{number:0{len(str(len(names)))}}"
        candidates = [_unused(one, taken) for one in (*readable, numbered)]
        in_place = (one for one in candidates if last < one and (name not in ceilings or one < ceilings[name]))
        ids[name] = last = next(in_place, candidates[0])
        stem = stem if last == candidates[-1] else last
        taken.add(last)
    return ids


def variables(ids: dict[str, str], reserved: Iterable[str]) -> dict[str, str]:
    """A Python name for each task and group, which hides none that the file needs."""
    taken = {*reserved, *keyword.kwlist, *dir(builtins)}
    found = {}
    for name, id_ in ids.items():
        word = re.sub(r"[^A-Za-z0-9_]", "_", id_)
        found[name] = _unused(word if word[0].isalpha() else f"task_{word}", taken)
        taken.add(found[name])
    return found


def _is_id(name: str, *, is_group: bool) -> bool:
    if not re.fullmatch(r"[\w-]+" if is_group else r"[\w.-]+", name):
        return False
    # Each group reserves `GROUP.upstream_join_id` and its like.
    return len(name.encode()) <= _LONGEST_ID and not name.endswith("stream_join_id")


def _next_ids(names: list[str], valid: Container[str]) -> dict[str, str]:
    """For each name, the first valid one that sorts after it, if there is any."""
    found, following = {}, None
    for name in reversed(names):
        if following is not None:
            found[name] = following
        if name in valid:
            following = name
    return found


def _unused(word: str, taken: Container[str]) -> str:
    candidate, number = word, 1
    while candidate in taken:
        number += 1
        candidate = f"{word}_{number}"
    return candidate
