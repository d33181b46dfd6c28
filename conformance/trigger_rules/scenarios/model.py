"""Scenarios as loaded from a file, and the cases that they expand to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from trigger_rules_ref import Event, Graph, Intervention, Outcome, Rule, RunState, State, States, Stop, TaskState

from ..questions import Question
from .features import Feature
from .versions import VERSIONS

# The tag of Airflow behaviour that is on record, but that no other engine must copy.
QUIRK = "airflow_quirk"
# The tag of a worked example in a rule's file. The other scenarios there are the rows of its truth table.
EXAMPLE = "example"
# The tag of the scenarios that were drawn at random, and so make poor examples.
DRAWN = "drawn"
# The tag of the fan-ins that an engine which is slow to run a task may want to leave out.
WIDE = "wide"
# How a file writes the pattern without conditions, and a map length that is still open.
ANY = "any"
UNKNOWN = "unknown"
# For a loop whose end is unknown. Two show an iteration that goes on, and one that stops.
STAND_IN_ITERATIONS = 2


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


# The place of a scenario that was made, not read.
NOWHERE = Place(Path("-"), 1)


@dataclass(frozen=True, kw_only=True)
class Scenario:
    id: str
    place: Place = field(compare=False)
    about: str = ""
    tags: frozenset[str] = frozenset()
    source: tuple[str, ...] = ()
    # The ids of the clauses of the specification that it shows.
    clauses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pattern:
    """Every list of states that meets all the conditions given: has `some` of these, `none` of those, `only` those."""

    some: frozenset[State] | None = None
    none: frozenset[State] | None = None
    only: frozenset[State] | None = None

    def admits(self, states: Collection[State]) -> bool:
        return (
            (self.some is None or not self.some.isdisjoint(states))
            and (self.none is None or self.none.isdisjoint(states))
            and (self.only is None or self.only.issuperset(states))
        )


@dataclass(frozen=True)
class Among:
    """Further upstreams, all in one state, that fill a fan-in up to each of these widths."""

    state: State
    widths: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class DecisionScenario(Scenario):
    rule: Rule
    upstream: tuple[State, ...] | Pattern
    setups: tuple[State, ...] | Pattern = ()
    among: Among | None = None
    expect: Outcome | None = None


@dataclass(frozen=True)
class Expected:
    """One allowed result of a graph. What it leaves out is not checked."""

    tasks: Mapping[str, TaskState] = field(default_factory=dict)
    run: RunState | None = None
    # Each of these tasks starts only after all of its listed tasks have ended.
    starts_after: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # All the task instances that run after a step of `then`, by label and sorted.
    reruns: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Traits:
    """What a saved DAG knows of a task or group beyond one run: what it could do, and what is still open."""

    can_fail: bool = True
    can_skip: bool = False
    # False for code that never returns, and may either fail or skip.
    can_succeed: bool = True
    # Its own code has a `raise` or an `assert`. It is read only for a task whose rule can let it see a failure.
    can_raise: bool = False
    # In a graph that was read from a DAG, `one` is one id of any task, which can also lead to all children or to none.
    chooses: Literal["one", "any", "all_or_none"] = "one"
    # The graph holds a stand-in for what is open: no choice, a short circuit that passes, or a map of two.
    open_choice: bool = False
    open_length: bool = False
    # Likewise for the `items` of a source.
    open_items: bool = False
    # A group that is mapped inside a mapped group, and stands in the graph as a plain one.
    nested_map: bool = False
    defined_at: str | None = None
    # Exactly the choices that a branch's code can return. It overrides `chooses`.
    can_choose: tuple[tuple[str, ...], ...] | None = None
    # `can_choose` comes from the function's return annotation, which nothing enforces.
    annotated: bool = False
    # Ids that a branch can return, and that make it fail.
    bad_targets: tuple[str, ...] = ()
    # A failure ends it skipped, as with a `never_fail` sensor.
    never_fails: bool = False
    # A sensor that waits in the triggerer, where other code handles its timeout.
    deferrable: bool = False
    # A policy decides whether a failed try is retried, whatever `retries` says.
    retry_policy: bool = False
    # The branch is known to pick several at times. Otherwise a DAG's `chooses: any` says only that it was not read.
    picks_several: bool = False
    # It is not known when the loop's condition is met, and the graph holds a stand-in.
    open_until: bool = False


@dataclass(frozen=True)
class Gap:
    """What the kit could not read, did not model or stopped searching. It is the one way to say "cannot tell".

    It affects its task, all tasks downstream, and the run. `task` is None for the whole DAG.
    """

    task: str | None
    why: str
    # What would settle it.
    settle: str


_PLAIN = Traits()


@dataclass(frozen=True, kw_only=True)
class GraphScenario(Scenario):
    graph: Graph
    order: tuple[Event, ...] = ()
    # The states that the run begins in, if it is under way or over already.
    states: States | None = None
    stop: Stop | None = None
    then: tuple[Intervention, ...] = ()
    expect: tuple[Expected, ...] | Literal["refused"] | None = None
    # Only for the tasks and groups whose traits are not the defaults.
    traits: Mapping[str, Traits] = field(default_factory=dict)
    # The release that read the DAG, for a scenario saved from one.
    airflow: str | None = None
    gaps: tuple[Gap, ...] = ()
    # The tasks of a DAG file whose rule has a name that only Airflow 2 knows, each with that name.
    old_rules: Mapping[str, str] = field(default_factory=dict, compare=False)
    # The version of the format that its file states. A DAG saved in version 1 was read less closely.
    stored_version: int = field(default=VERSIONS[-1], compare=False)

    @property
    def nested_maps(self) -> list[str]:
        """The groups that are mapped inside a mapped group."""
        return [
            name
            for name, group in self.graph.groups.items()
            if self.traits_of(name).nested_map or (group.map is not None and self.graph.mapped_group(group))
        ]

    def traits_of(self, name: str) -> Traits:
        return self.traits.get(name, _PLAIN)

    @property
    def open_choices(self) -> set[str]:
        return {name for name, traits in self.traits.items() if traits.open_choice}


@dataclass(frozen=True, kw_only=True)
class Topic:
    """A whole file: its scenarios, and the prose that a manual puts around them."""

    path: Path
    scenarios: tuple[Scenario, ...]
    title: str = ""
    about: str = ""
    use_when: str = ""
    mistakes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    """One question for an engine, with the answer that its scenario expects."""

    id: str
    scenario: Scenario
    question: Question
    expect: Outcome | tuple[Expected, ...] | Literal["refused"]
    features: frozenset[Feature] = frozenset()
    tags: frozenset[str] = frozenset()
