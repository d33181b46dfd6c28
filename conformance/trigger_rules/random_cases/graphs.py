"""Graphs that an engine with the given features and rules must run."""

from collections.abc import Collection, Sequence
from string import ascii_lowercase

from trigger_rules_ref import Graph, Rule

from ..scenarios.features import FEATURES, Feature
from .builder import GraphBuilder
from .picking import Pick, one_in, sample

# Past two, past ten where "10" sorts before "2", and past the 16 tasks that Airflow runs at once by default.
SIZES = (3, 11, 17)
MOST_TASKS = 7
_FEW_FEATURES = 6
# A feature is drawn together with those that it cannot show without.
_NEEDS: dict[Feature, tuple[Feature, ...]] = {
    "map_lists": ("mapping",),
    "mapped_choices": ("mapping", "branch", "short_circuit"),
    "nested_maps": ("mapped_groups",),
}


def any_graph(pick: Pick, features: Collection[Feature], rules: Sequence[Rule]) -> Graph:
    kinds = [small_graph] * 4
    # Most of Airflow's defects are in mapped groups, and an even draw seldom puts enough tasks in one.
    kinds += [mapped_group_graph] * 2 if "mapped_groups" in features else []
    kinds += [loop_graph] * 2 if "loops" in features else []
    return large_graph(pick, features, rules) if one_in(pick, 5) else pick(kinds)(pick, features, rules, MOST_TASKS)


def small_graph(pick: Pick, features: Collection[Feature], rules: Sequence[Rule], max_tasks: int) -> Graph:
    builder = GraphBuilder(pick, _some_features(pick, features), rules)
    for name in _task_names(pick, 2, max_tasks):
        builder.add_task(name)
    return builder.with_choices()


def mapped_group_graph(pick: Pick, features: Collection[Feature], rules: Sequence[Rule], max_tasks: int) -> Graph:
    builder = GraphBuilder(pick, _some_features(pick, features), rules)
    builder.add_mapped_group(_task_names(pick, 3, max_tasks), pick([2, 2, 3, 1]))
    return builder.with_choices()


def loop_graph(pick: Pick, features: Collection[Feature], rules: Sequence[Rule], max_tasks: int) -> Graph:
    builder = GraphBuilder(pick, _some_features(pick, set(features) - {"fail_fast"}), rules)
    gate, *names = _task_names(pick, 3, max_tasks)
    first = pick(range(min(3, len(names))))
    last = pick(range(first, min(first + 3, len(names))))
    for name in names[:first]:
        builder.add_task(name)
    builder.add_loop(names[first : last + 1], gate, pick([2, 2, 3, 1]))
    for name in names[last + 1 :]:
        builder.add_task(name)
    return builder.with_choices()


def large_graph(pick: Pick, features: Collection[Feature], rules: Sequence[Rule]) -> Graph:
    size = pick([*SIZES, SIZES[-1]])  # the largest shows most limits
    builder = GraphBuilder(pick, ["skip"] if "skip" in features else [], rules)
    kinds: list[Feature | None] = ["branch", "map_lists", "mapping", "mapped_groups", "loops"]
    match pick([None, *(kind for kind in kinds if kind in features)]):
        case "map_lists" if "mapping" in features:
            builder.add_map_of_lists("map", size)
        case "mapping":
            builder.add_maps(["first", "second", "third"], size)
        case "mapped_groups":
            builder.add_mapped_group(["source", "first", "second"], size)
        case "loops":
            builder.add_loop(["body"], "gate", size)
        case kind:
            builder.add_fan_out("head", size, is_branch=kind == "branch")
    builder.add_join("end")
    return builder.graph_so_far()


def _some_features(pick: Pick, features: Collection[Feature]) -> list[Feature]:
    """Half of the features, or just a few so that they meet: with all at once, few tasks would get to run."""
    offered = [feature for feature in FEATURES if feature in features]
    if len(offered) <= _FEW_FEATURES:
        chosen = {feature for feature in offered if pick([False, True, True, True, True])}
    elif one_in(pick, 2):
        chosen = {one for feature in sample(pick, offered, 4) for one in (feature, *_NEEDS.get(feature, ()))}
    else:
        chosen = {feature for feature in offered if one_in(pick, 2)}
    return [feature for feature in offered if feature in chosen or feature == "skip"]


def _task_names(pick: Pick, fewest: int, most: int) -> tuple[str, ...]:
    """Airflow goes through tasks by name, so the names must not always follow the edges."""
    count = pick(range(fewest, max(fewest, most) + 1))
    return sample(pick, ascii_lowercase[:count], count)
