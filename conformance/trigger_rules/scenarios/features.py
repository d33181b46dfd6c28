"""The one table of features: what a case can need of an engine, beyond rules and states.

The versions of scenario files and of the protocol, what an engine is asked, what `diff` tries out, and what a failure
is blamed on are all read from here. CONTRIBUTING.md lists what else a new feature touches.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from trigger_rules_ref import Graph, Task, from_then_on

from ..questions import GraphRun

Feature = Literal[
    "skip",
    "branch",
    "short_circuit",
    "setup_teardown",
    "mapping",
    "groups",
    "mapped_groups",
    "reads",
    "missing_instance",
    "fail_fast",
    "stop",
    "loops",
    "retries",
    "past",
    "clearing",
    "map_lists",
    "mapped_choices",
    "nested_maps",
    "refusal",
    "order",
    "trace",
]


@dataclass(frozen=True)
class Key:
    """A field of a task, a group, a graph or a run. Scenario files and the protocol use the same name for it."""

    owner: Literal["task", "group", "graph", "run"]
    name: str
    # What `diff` does about an edit to it: try out its effects, ignore it because it has none of its own, or report a
    # gap. A gap is the default, so that a new key cannot pass as "no change".
    in_diff: Literal["tried", "ignored", "gap"] = "gap"
    # For such a gap, the option of `simulate` under which the key matters.
    option: str = ""
    # A field of `Traits`, which only saved DAGs have. It is never sent to an engine.
    is_trait: bool = False
    # The version of scenario files that added it, if that came after its feature.
    since: int = 1


@dataclass(frozen=True)
class FeatureRow:
    # Whether a case uses it. Each feature has the test that suits it, and `refusal` is known from the expectation.
    in_task: Callable[[Task], bool] | None = None
    in_graph: Callable[[Graph], bool] | None = None
    in_run: Callable[[GraphRun], bool] | None = None
    keys: tuple[Key, ...] = ()
    # The version of scenario files and of the protocol that added it.
    since: int = 1
    # Whether it can give a task another state than its rule does, other than by an upstream that skips it.
    overrides_rules: bool = True
    # Whether a graph that ends wrongly may be blamed on it.
    can_be_blamed: bool = True


def _has_nested_maps(graph: Graph) -> bool:
    return any(group.map is not None and graph.mapped_group(group) for group in graph.groups.values())


def _has_several_lists(graph: Graph) -> bool:
    return any(task.items is not None or graph.map_of(task).map_lists for task in graph.tasks.values())


_LENGTH = "--length SOURCE=N"
_ITERATIONS = "--iterations GROUP=N"

# From the most basic to the most particular.
TABLE: dict[Feature, FeatureRow] = {
    # A task can end `skipped` by itself.
    "skip": FeatureRow(
        in_task=lambda task: "skip" in task.actions,
        keys=(Key("task", "can_skip", "tried", is_trait=True),),
        can_be_blamed=False,
    ),
    "branch": FeatureRow(
        in_task=lambda task: task.branch is not None,
        # `diff` compares the choices that these come to, and not how they are written.
        keys=(
            Key("task", "branch", "ignored"),
            Key("task", "chooses", "ignored", is_trait=True),
            Key("task", "open_choice", "ignored", is_trait=True),
            Key("task", "can_choose", "ignored", is_trait=True, since=2),
            Key("task", "picks_several", "ignored", is_trait=True, since=2),
            Key("task", "annotated", "ignored", is_trait=True, since=3),
            Key("task", "bad_targets", "tried", is_trait=True, since=2),
        ),
        overrides_rules=False,
    ),
    "short_circuit": FeatureRow(
        in_task=lambda task: task.short_circuit is not None,
        keys=(Key("task", "short_circuit", "tried"),),
        overrides_rules=False,
    ),
    "setup_teardown": FeatureRow(
        in_task=lambda task: task.role is not None,
        keys=(Key("task", "role", "tried"), Key("task", "fails_run", "tried")),
    ),
    "mapping": FeatureRow(
        in_task=lambda task: task.map is not None,
        keys=(
            Key("task", "map", "tried"),
            Key("task", "map_over", "tried"),
            Key("task", "open_length", option=_LENGTH, is_trait=True),
        ),
    ),
    "groups": FeatureRow(
        in_graph=lambda graph: any(group.map is None for group in graph.groups.values()),
        keys=(Key("task", "group", "ignored"), Key("group", "group", "ignored")),
        overrides_rules=False,
    ),
    "mapped_groups": FeatureRow(
        in_graph=lambda graph: any(group.map is not None for group in graph.groups.values()),
        keys=(Key("group", "map", "tried"), Key("group", "map_over", "tried")),
    ),
    # A task fails for want of an upstream's value.
    "reads": FeatureRow(in_task=lambda task: bool(task.reads), keys=(Key("task", "reads", "tried"),), since=2),
    # A task can be left out of a run.
    "missing_instance": FeatureRow(
        in_task=lambda task: not task.has_instance, keys=(Key("task", "has_instance", "tried"),), since=2
    ),
    # The first failure stops the other tasks.
    "fail_fast": FeatureRow(
        in_graph=lambda graph: graph.fail_fast, keys=(Key("graph", "fail_fast", "tried"),), since=2
    ),
    # A run times out, or is marked.
    "stop": FeatureRow(in_run=lambda run: run.stop is not None, keys=(Key("run", "stop"),), since=2),
    # A group runs again until its gate stops it.
    "loops": FeatureRow(
        in_graph=lambda graph: bool(graph.loops),
        keys=(Key("group", "loop", option=_ITERATIONS), Key("group", "open_until", option=_ITERATIONS, is_trait=True)),
        since=2,
    ),
    # Tasks have several tries, and sensors time out.
    "retries": FeatureRow(
        in_task=lambda task: bool(task.retries or task.sensor or "fail_once" in task.scripts),
        keys=(
            Key("task", "retries", option="--fail-once TASK"),
            Key("task", "retry_policy", option="--fail-once TASK", is_trait=True, since=3),
            Key("task", "sensor", option="--fail TASK"),
            Key("task", "never_fails", option="--fail TASK", is_trait=True),
            Key("task", "deferrable", option="--fail TASK", is_trait=True),
        ),
        since=2,
    ),
    # The previous run can hold a task back.
    "past": FeatureRow(
        in_task=lambda task: task.depends_on_past or task.previous != "success",
        keys=(
            Key("task", "depends_on_past", option="--previous TASK=failed"),
            Key("task", "wait_for_downstream", option="--previous TASK=failed"),
            Key("task", "previous", "tried"),
        ),
        since=2,
    ),
    # Tasks are cleared or marked once the run has ended, and the engine reports `Ended.reruns`.
    "clearing": FeatureRow(in_run=lambda run: bool(run.then), keys=(Key("run", "then"),), since=2),
    # A map goes over several lists.
    "map_lists": FeatureRow(
        in_graph=_has_several_lists,
        keys=(
            Key("task", "map_lists", option=_LENGTH),
            Key("group", "map_lists", option=_LENGTH),
            Key("task", "items", "tried"),
            Key("task", "open_items", option=_LENGTH, is_trait=True),
        ),
        since=2,
    ),
    # A branch or a short circuit is itself mapped.
    "mapped_choices": FeatureRow(
        in_task=lambda task: task.map is not None and task.skips_others,
        keys=(Key("task", "classic", "tried"),),
        since=2,
    ),
    # A mapped group is inside another.
    "nested_maps": FeatureRow(
        in_graph=_has_nested_maps, keys=(Key("group", "nested_map", option=_LENGTH, is_trait=True),), since=2
    ),
    # The engine rejects the graphs that Airflow rejects.
    "refusal": FeatureRow(can_be_blamed=False),
    # The engine follows a forced order of events.
    "order": FeatureRow(in_run=lambda run: bool(run.order), keys=(Key("run", "order"),), can_be_blamed=False),
    # The engine reports `Ended.trace`.
    "trace": FeatureRow(in_run=lambda run: run.wants_trace, can_be_blamed=False),
}
FEATURES = tuple(TABLE)
# The keys that belong to no feature.
_BASIC_KEYS = (
    Key("task", "after", "ignored"),  # `diff` compares the edges themselves, implied ones too
    Key("task", "rule", "tried"),
    Key("task", "does", "tried"),
    Key("task", "can_fail", "tried", is_trait=True),
    Key("task", "can_succeed", is_trait=True, since=3),
    Key("task", "can_raise", "ignored", is_trait=True, since=3),
    Key("task", "defined_at", "ignored", is_trait=True),
)


def keys_with_versions() -> Iterator[tuple[Key, int]]:
    """Every key, with the version that added it."""
    yield from ((key, key.since) for key in _BASIC_KEYS)
    yield from ((key, max(key.since, row.since)) for row in TABLE.values() for key in row.keys)


def features_of(graph: Graph) -> frozenset[Feature]:
    """What an engine must have to run this graph."""
    tasks = graph.tasks.values()
    return frozenset(
        feature
        for feature, row in TABLE.items()
        if (row.in_graph and row.in_graph(graph)) or (row.in_task and any(map(row.in_task, tasks)))
    )


def features_of_run(run: GraphRun) -> frozenset[Feature]:
    """What an engine must have to answer this question. After a clear or a mark, tasks may do something new."""
    graphs = [run.graph, *(from_then_on(run.graph, step) for step in run.then)]
    own = frozenset(feature for feature, row in TABLE.items() if row.in_run and row.in_run(run))
    return own.union(*map(features_of, graphs))
