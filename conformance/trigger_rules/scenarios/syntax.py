"""The keys of a scenario file and the shapes of their values: the source of both validation and the JSON Schema.

Every scalar arrives as text. `written` says how it looks to other YAML readers, which is what the schema describes.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from . import words
from .model import ANY, UNKNOWN
from .versions import VERSIONS


def _written(schema: dict[str, Any]) -> Meta:
    return Meta(min_length=1, extra_json_schema={"written": schema})


def _word(vocabulary: words.Vocabulary[Any], *more: str) -> Meta:
    # Editors offer the enum's words, and accept the other spellings.
    spellings = "|".join(f"{word}|{word.upper()}" for word in vocabulary.meanings)
    enums = rf"(({'|'.join(vocabulary.enums)})\.)?" if vocabulary.enums else ""
    others = {"type": "string", "pattern": f"^{enums}({spellings})$"}
    return _written({"anyOf": [{"enum": [*vocabulary.words, *more]}, others]})


def _doc(description: str) -> Meta:
    return Meta(description=description)


Name = Annotated[str, _written({"type": ["string", "number", "boolean"]})]
Names = Name | list[Name]
Flag = Annotated[str, _written({"enum": [True, False, "yes", "no", "on", "off"]})]
Length = Annotated[str, _written({"anyOf": [{"type": "integer", "minimum": 0}, {"const": UNKNOWN}]})]
Width = Annotated[str, _written({"type": "integer", "minimum": 1})]
Until = Annotated[str, _written({"anyOf": [{"type": "integer", "minimum": 1}, {"enum": ["never", UNKNOWN]}]})]
Count = Annotated[str, _written({"type": "integer", "minimum": 0})]
Nothing = Annotated[Literal["", "~", "null"], Meta(extra_json_schema={"written": {"type": "null"}})]
Rule = Annotated[str, _word(words.RULE)]
State = Annotated[str, _word(words.STATE)]
States = State | Annotated[list[State], Meta(min_length=1)]
FinalState = Annotated[str, _word(words.FINAL_STATE)]
FinalStates = FinalState | Annotated[list[FinalState], Meta(min_length=1)]
Action = Annotated[str, _word(words.ACTION)]
Rerun = Annotated[str, _word(words.RERUN)]


class Shape(Struct, forbid_unknown_fields=True, kw_only=True):
    """`None` stands for a key that is left out: no value in a file is ever `None`."""


class Pattern(Shape):
    """Every list of states that meets all the conditions given."""

    some: Annotated[States | None, _doc("At least one is in one of these states.")] = None
    none: Annotated[States | None, _doc("Not one is in any of these states.")] = None
    only: Annotated[States | None, _doc("Each is in one of these states.")] = None


Upstream = Annotated[str, _word(words.STATE, ANY)] | list[State] | Pattern


class Among(Shape):
    """Fan-ins of these widths, with `upstream` first, in the middle and last among upstreams in one state."""

    state: State
    widths: Annotated[list[Width], Meta(min_length=1)]


class ShortCircuit(Shape):
    """A task that skips what follows unless it passes."""

    passes: Annotated[Flag | list[Flag] | None, _doc("Left out, it may go either way.")] = None
    skips: Annotated[str, _word(words.SKIPS)] = "descendants"


class Lists(Shape):
    """One way to join lists. Each is a source's name, further lists, or in a product the length of a literal."""

    concat: "list[Name | Lists] | None" = None
    zip: "list[Name | Lists] | None" = None
    zip_longest: "list[Name | Lists] | None" = None
    product: "list[Name | Lists] | None" = None


class Member(Shape):
    map_lists: Annotated[Lists | None, _doc("In place of `map_over`, for a map over several lists.")] = None
    map_over: Annotated[Name | None, _doc("The task that supplies the list, and is thereby upstream.")] = None
    group: Annotated[Name | None, _doc("The key in `groups` of the group that holds it.")] = None
    defined_at: Annotated[Name | None, _doc("Where a DAG's source creates it.")] = None


class Task(Member):
    """What a task waits for, and what it does if it gets to run."""

    after: Annotated[Names, _doc("Its direct upstreams.")] = []
    rule: Annotated[Rule | None, _doc("The default is all_success.")] = None
    does: Action | list[Action] = "succeed"
    branch: Annotated[Name | list[Names] | None, _doc("The tasks or groups that it chooses.")] = None
    short_circuit: ShortCircuit | None = None
    role: Annotated[str, _word(words.ROLE)] | None = None
    fails_run: Annotated[Flag | None, _doc("A teardown's on_failure_fail_dagrun.")] = None
    map: Annotated[Length | list[Action] | None, _doc("What each index does, or how many succeed.")] = None
    chooses: Annotated[Annotated[str, _word(words.CHOOSES)] | None, _doc("How a branch may choose.")] = None
    items: Annotated[Length | None, _doc("The length of its list. With `map`, later indexes give None.")] = None
    classic: Annotated[Flag | None, _doc("A mapped branch or short circuit is made without a decorator.")] = None
    can_fail: Flag | None = None
    can_skip: Flag | None = None
    can_succeed: Annotated[Flag | None, _doc("False if it always fails or skips, and may do either.")] = None
    can_raise: Annotated[Flag | None, _doc("Its own code can raise an error on purpose.")] = None
    reads: Annotated[Names, _doc("The tasks whose keyed XCom it must read, and which are thereby upstream.")] = []
    has_instance: Annotated[Flag | None, _doc("False if its own start or end date leaves it out of the run.")] = None
    retries: Annotated[Count | None, _doc("How many more tries it has after a failure.")] = None
    sensor: Annotated[Annotated[str, _word(words.SENSOR)] | None, _doc("It is a sensor, and can time out.")] = None
    depends_on_past: Flag | None = None
    wait_for_downstream: Flag | None = None
    previous: Annotated[State | None, _doc("Its state in the previous run. The default is success.")] = None
    can_choose: Annotated[list[Names] | None, _doc("Every choice that a branch can make. Overrides `chooses`.")] = None
    annotated: Annotated[Flag | None, _doc("Its `can_choose` rests on a return annotation.")] = None
    retry_policy: Annotated[Flag | None, _doc("A policy decides whether a failed try is retried.")] = None
    bad_targets: Annotated[Names, _doc("The ids that a branch can return and that make it fail.")] = []
    never_fails: Annotated[Flag | None, _doc("A failure ends it skipped, as with a never_fail sensor.")] = None
    deferrable: Annotated[Flag | None, _doc("A sensor that waits in the triggerer.")] = None
    picks_several: Annotated[Flag | None, _doc("A branch with `chooses: any` is known to pick several.")] = None


class Loop(Shape):
    """Makes a group run again and again."""

    gate: Annotated[Name, _doc("The member that follows the last task, and checks the condition.")]
    max_iterations: Width
    until: Annotated[Until | None, _doc("The iteration that meets the condition. Left out, the count is fixed.")] = None


class Group(Member):
    """A task group."""

    map: Annotated[Length | None, _doc("The number of indexes of a mapped group.")] = None
    loop: Loop | None = None
    nested_map: Annotated[Flag | None, _doc("It is mapped inside a mapped group, and read as a plain one.")] = None


class Result(Shape):
    """One allowed result. What it leaves out is not checked."""

    tasks: Annotated[dict[Name, FinalStates], _doc("A state, or one per index for a task that expands.")] = {}
    run: Annotated[str, _word(words.RUN_STATE)] | None = None
    reruns: Annotated[Names | None, _doc("All the task instances that run after a step of `then`.")] = None
    starts_after: Annotated[dict[Name, Names], _doc("Each task starts only after these have ended.")] = {}


class Stop(Shape):
    """The run times out or is marked, once all else that can end has ended."""

    how: Annotated[str, _written({"enum": ["timeout", "failed", "success"]})]
    running: Annotated[Names, _doc("The tasks or indexes that are running at that moment.")] = field(name="while")


class Step(Shape):
    """What someone does to a run that has ended. The run then goes on to its end."""

    clear: Annotated[Names, _doc("The tasks to clear, or single indexes such as `load[2]`.")] = []
    mark: Annotated[dict[Name, Annotated[str, _word(words.MARK)]], _doc("The state to give each, first.")] = {}
    downstream: Flag | None = None
    only_failed: Flag | None = None
    does: Annotated[dict[Name, Rerun | list[Rerun]], _doc("What tasks do from now on. The default is succeed.")] = {}
    branch: Annotated[dict[Name, Name | list[Names]], _doc("What branches choose from now on.")] = {}
    passes: Annotated[dict[Name, Flag | list[Flag]], _doc("Whether short circuits pass from now on.")] = {}


class Gap(Shape, kw_only=True):
    """Something about a DAG that was not read or is not modelled."""

    task: Annotated[Name | None, _doc("Left out, the gap is in the whole DAG.")] = None
    why: Name
    settle: Annotated[str, _doc("What would settle it.")] = ""


class Scenario(Shape, kw_only=True):
    id: Annotated[Name, _doc("Stable and unique: known-failure files and docs cite it.")]
    about: str = ""
    tags: Names = []
    source: Annotated[Names, _doc("Links that show the behaviour.")] = []
    clause: Annotated[Names, _doc("The ids of the clauses of the specification that it shows.")] = []


class Decision(Scenario, kw_only=True):
    """A rule, and its upstreams' states right now."""

    rule: Rule
    upstream: Upstream
    setups: Annotated[Upstream, _doc("Further direct upstreams, which are setup tasks.")] = []
    among: Among | None = None
    expect: Annotated[str, _word(words.OUTCOME)] | None = None


class Graph(Scenario, kw_only=True):
    """A whole run."""

    tasks: Annotated[dict[Name, Task | Nothing], Meta(min_length=1)]
    groups: dict[Name, Group | Nothing] = {}
    fail_fast: Annotated[Flag | None, _doc("The first task to fail stops all others, except teardowns.")] = None
    order: Annotated[list[Name], _doc("The events that open the run: `pass`, `start a`, `finish m[0]`.")] = []
    stop: Stop | None = None
    expect: Annotated[str, _word(words.REFUSED)] | Result | Annotated[list[Result], Meta(min_length=1)] | None = None
    airflow: Annotated[Name | None, _doc("The release that read the DAG that this was saved from.")] = None
    gaps: list[Gap] = []
    then: Annotated[list[Step], _doc("Clears and marks, each made once the run has ended.")] = []


class File(Shape, kw_only=True):
    """Scenarios for pytest-trigger-rules."""

    version: Annotated[str, _written({"enum": list(VERSIONS)})] = ""
    title: str = ""
    about: str = ""
    use_when: str = ""
    mistakes: list[str] = []
    tags: Annotated[Names, _doc("Tags for every scenario in the file.")] = []
    anchors: Annotated[Any, _doc("Ignored: a place to define YAML anchors.")] = None
    # msgspec cannot tell a Decision from a Graph, so each is validated by itself.
    scenarios: Annotated[list[dict[str, Any]], Meta(min_length=1)]
