"""What the spec must cover."""

from itertools import combinations

from trigger_rules.random_cases.graphs import SIZES
from trigger_rules_ref import JOINED_LENGTH

from .covered import Size, above, together
from .features import FEATURES

COUNTED = {
    "indexes of a literal map": "map",
    "indexes of a map over a task": "map",
    "indexes of a map over a map": "map",
    "indexes of a mapped group": "mapped group",
    **{f"lists in a {join}": "lists" for join in JOINED_LENGTH},
    "iterations": "loop",
    "tasks that a branch chooses": "branch",
    "targets of a clear": "clear",
    "targets of a mark": "mark",
}
# For each reason, the goals that no scenario can meet.
CANNOT_MEET = {
    "Airflow refuses it": [f"{one} in a mapped group" for one in ("map", "mapped choice", "loop")],
    "the spec does not model it": [
        *(f"{one} in a loop" for one in ("map", "lists", "mapped choice", "mapped group", "nested map")),
        *(f"{one} in a loop" for one in ("setup", "teardown", "missing instance", "past", "clear", "mark")),
        *(f"loop and {one}" for one in ("fail_fast", "stop", "clear", "mark")),
        *(f"loop {when} a {step}" for when in ("before", "after") for step in ("clear", "mark")),
    ],
    "a trace is of one attempt that ends by itself": ["stop and trace", "clear and trace", "mark and trace"],
    "it is in one by definition": ["nested map in a mapped group"],
    "it has no state to change": ["missing instance after a clear", "missing instance after a mark"],
}


def _every_goal():
    """Each goal's name, and what meets it: any one of these."""
    for one, other in combinations(FEATURES, 2):
        yield f"{one} and {other}", {together(one, other), above(one, other), above(other, one)}
    for one in FEATURES.keys() - {"fail_fast", "stop", "order", "trace"}:  # these are of the whole run
        for place in {"mapped group", "loop"} - {one}:
            yield f"{one} in a {place}", {together(one, place)}
        for step in {"clear", "mark"} - {one}:
            yield f"{one} before a {step}", {above(one, step)}
            yield f"{one} after a {step}", {together(one, step), above(step, one)}
    for size in (Size(count, what) for what in COUNTED for count in SIZES):
        yield str(size), {size}


EVERY_GOAL = dict(_every_goal())
IMPOSSIBLE = {name for names in CANNOT_MEET.values() for name in names}


def missing(covered):
    return sorted(name for name, ways in EVERY_GOAL.items() if name not in IMPOSSIBLE and ways.isdisjoint(covered))


def features_in(way):
    return [COUNTED[way.what]] if isinstance(way, Size) else [way.first, way.second]
