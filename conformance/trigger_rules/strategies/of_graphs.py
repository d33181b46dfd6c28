"""Graphs that an engine with the given features and rules must run."""

from collections.abc import Collection, Sequence

from hypothesis import strategies as st

from trigger_rules_ref import RULES, Graph, Rule

from ..scenarios.features import FEATURES, Feature
from .builder import GraphBuilder

# Past two, past ten where "10" sorts before "2", and past the 16 tasks that Airflow runs at once by default.
SIZES = (3, 11, 17)
# A feature is drawn together with those that it cannot show without.
_NEEDS: dict[Feature, tuple[Feature, ...]] = {
    "map_lists": ("mapping",),
    "mapped_choices": ("mapping", "branch", "short_circuit"),
    "nested_maps": ("mapped_groups",),
}


@st.composite
def graphs(
    draw: st.DrawFn, features: Collection[Feature] = FEATURES, rules: Sequence[Rule] = RULES, max_tasks: int = 7
) -> Graph:
    """A graph that an engine with these features and rules must run."""
    builder = GraphBuilder(draw, _some_features(draw, features), rules)
    for name in _task_names(draw, 2, max_tasks):
        builder.add_task(name)
    return builder.with_choices()


@st.composite
def mapped_group_graphs(
    draw: st.DrawFn, features: Collection[Feature] = FEATURES, rules: Sequence[Rule] = RULES, max_tasks: int = 7
) -> Graph:
    """A graph with most of its tasks in one mapped group, whose members follow each other."""
    builder = GraphBuilder(draw, _some_features(draw, features), rules)
    builder.add_mapped_group(_task_names(draw, 3, max(3, max_tasks)), draw(st.sampled_from([2, 2, 3, 1])))
    return builder.with_choices()


@st.composite
def loop_graphs(
    draw: st.DrawFn, features: Collection[Feature] = FEATURES, rules: Sequence[Rule] = RULES, max_tasks: int = 7
) -> Graph:
    """A graph with one loop, and tasks before and after it."""
    builder = GraphBuilder(draw, _some_features(draw, set(features) - {"fail_fast"}), rules)
    gate, *names = _task_names(draw, 3, max(3, max_tasks))
    first = draw(st.integers(0, min(2, len(names) - 1)))
    last = draw(st.integers(first, min(first + 2, len(names) - 1)))
    for name in names[:first]:
        builder.add_task(name)
    builder.add_loop(names[first : last + 1], gate, draw(st.sampled_from([2, 2, 3, 1])))
    for name in names[last + 1 :]:
        builder.add_task(name)
    return builder.with_choices()


@st.composite
def large_graphs(draw: st.DrawFn, features: Collection[Feature] = FEATURES, rules: Sequence[Rule] = RULES) -> Graph:
    """A simple graph with 3, 11 or 17 of one thing: children, a branch's choices, lists, indexes or iterations."""
    size = draw(st.sampled_from(SIZES))
    builder = GraphBuilder(draw, ["skip"] if "skip" in features else [], rules)
    kinds: list[Feature | None] = ["branch", "map_lists", "mapping", "mapped_groups", "loops"]
    match draw(st.sampled_from([None, *(kind for kind in kinds if kind in features)])):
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


def _some_features(draw: st.DrawFn, features: Collection[Feature]) -> list[Feature]:
    """Half of the features, or just a few so that they meet: with all at once, few tasks would get to run."""
    offered = [feature for feature in FEATURES if feature in features]
    is_focused = draw(st.booleans())
    if offered and is_focused:
        few = draw(st.lists(st.sampled_from(offered), min_size=2, max_size=4))
        chosen = {one for feature in few for one in (feature, *_NEEDS.get(feature, ()))}
    else:
        chosen = {feature for feature in offered if draw(st.booleans())}
    return [feature for feature in offered if feature in chosen or feature == "skip"]


def _task_names(draw: st.DrawFn, fewest: int, most: int) -> list[str]:
    """Airflow goes through tasks by name, so the names must not always follow the edges."""
    return draw(st.permutations("abcdefghijklmnopqrstuvwxyz"[: draw(st.integers(fewest, most))]))
