"""Whether a prediction proves what a test expects, or what `simulate --want` asks for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from trigger_rules_ref import FinalState, Reason, Result, Structure, TaskInstance

from ...errors import UserError, suggestion
from ...scenarios import parse_state
from ...scenarios.model import Gap, GraphScenario
from ..gaps import gaps_reaching
from .caveats import every_state
from .prediction import Prediction
from .question import tasks_named

T = TypeVar("T")
# One state, which for a mapped task means each of its indexes, or one state for each index.
WantedState = str | Sequence[str]
NOT_EVERY_RESULT = Gap(None, "not every result was worked out", "settle more choices, or fail fewer tasks at once")
# Two words that stand for several states. A task that skips itself has run too.
RAN_OR_NOT = {"ran": ("success", "failed"), "not_ran": ("skipped", "upstream_failed", "waiting")}


class Wanted(NamedTuple):
    """How some tasks, and perhaps the run, should end."""

    tasks: Mapping[str, WantedState]
    run: str | None = None

    @classmethod
    def of(cls, scenario: GraphScenario, tasks: Sequence[tuple[str, WantedState]], run: str | None) -> "Wanted":
        """The names may be those of tasks or groups, or globs."""
        if not tasks and run is None:
            raise UserError("`expect` was given nothing to expect")
        states = [(name, _parsed(state)) for name, state in tasks]
        return cls(for_each_task(scenario, states), run)

    def first_wrong(self, result: Result, order: Iterable[str]) -> str | None:
        """The first task in this order that does not end as wanted."""
        wanted = (name for name in order if name in self.tasks)
        return next((name for name in wanted if not ends_as_wanted(result, name, self.tasks[name])), None)

    def holds_in(self, result: Result) -> bool:
        return self.run in (None, result.run) and self.first_wrong(result, self.tasks) is None


def _parsed(state: WantedState) -> WantedState:
    if isinstance(state, str):
        return state if state in RAN_OR_NOT else wanted_state(state)
    return tuple(map(wanted_state, state))


def wanted_state(word: str) -> str:
    return word if word == "waiting" else parse_state(word)


def for_each_task(scenario: GraphScenario, states: Sequence[tuple[str, T]]) -> dict[str, T]:
    """With each group and glob replaced by its tasks, except those that are named too."""
    graph, found = scenario.graph, dict[str, T]()
    named = {name for name, _ in states if name in graph.tasks}
    for name, state in states:
        if not (tasks := tasks_named(graph, name)):
            raise UserError(f"there is no task `{name}`{suggestion(name, [*graph.tasks, *graph.groups])}")
        if not (tasks := [task for task in tasks if graph.tasks[task].has_instance]):
            raise UserError(f"`{name}` has no state: its own start or end date leaves it out of the run")
        for task in (task for task in tasks if name in named or task not in named):
            if found.setdefault(task, state) != state:
                raise UserError(f"`{task}` cannot end both {found[task]} and {state}; give it one state, by name")
    return found


def ends_with_reasons(result: Result, name: str) -> list[tuple[FinalState, Reason]]:
    """For the task, or for each of its indexes."""
    end = result.tasks[name]
    if isinstance(end, str):
        return [(end, result.why[TaskInstance(name)])]
    return [(one, result.why[TaskInstance(name, at)]) for at, one in enumerate(end, int(name in result.in_loops))]


def ends_as_wanted(result: Result, name: str, wanted: WantedState) -> bool:
    if wanted == "ran":
        return all(why.ran for _, why in ends_with_reasons(result, name))
    if wanted == "not_ran":
        ends = ends_with_reasons(result, name)
        return all(state in RAN_OR_NOT["not_ran"] and not why.ran and why.kind != "mid_run" for state, why in ends)
    return _is_wanted(result.tasks[name], wanted)


def _is_wanted(end: object, wanted: WantedState) -> bool:
    if isinstance(wanted, str):
        return every_state([end]).issubset(RAN_OR_NOT.get(wanted, [wanted]))
    return end == wanted


def unmet_expectations(prediction: Prediction, wanted: Wanted) -> Iterator[str]:
    """A line for each expectation that is wrong, or that has no proof."""
    structure = Structure(prediction.scenario.graph)
    if wanted.run is not None:
        yield from _unmet_by_run(prediction, wanted.run)
    for name, state in wanted.tasks.items():
        yield from _unmet_by_task(prediction, name, state, gaps_reaching(prediction.gaps, structure, name))


def _unmet_by_run(prediction: Prediction, wanted: str) -> Iterator[str]:
    in_each_result = all(result.run == wanted for _, result in prediction.results)
    yield from _lines("the run", wanted, prediction.run, prediction.run == (wanted,), in_each_result, prediction.gaps)


def _unmet_by_task(prediction: Prediction, name: str, wanted: WantedState, gaps: list[Gap]) -> Iterator[str]:
    scenario, ends = prediction.scenario, prediction.states[name]
    task = scenario.graph.tasks[name]
    mapped = scenario.graph.mapped_group(task) or name
    if not isinstance(wanted, str) and scenario.traits_of(mapped).open_length:
        why = f"the length of `{mapped}` is known only at run time"
        gaps.append(Gap(name, why, "give it in `lengths`, or expect one state for every index"))
    loop = scenario.graph.loop_group(task)
    if not isinstance(wanted, str) and loop and scenario.traits_of(loop).open_until:
        why = f"the end of the loop `{loop}` is known only at run time"
        gaps.append(Gap(name, why, "give it in `iterations`, or expect one state for every iteration"))
    in_each_result = all(ends_as_wanted(result, name, wanted) for _, result in prediction.results)
    always = all(_is_wanted(end, wanted) for end in ends)
    if wanted in RAN_OR_NOT and not states_show_who_ran(scenario, name):
        always = in_each_result and prediction.lists_every_result
    yield from _lines(f"`{name}`", wanted, ends, always and in_each_result, in_each_result, gaps)


def states_show_who_ran(scenario: GraphScenario, name: str) -> bool:
    """They do not if the task may skip itself, or if something else can stop it or set its state."""
    task, traits = scenario.graph.tasks[name], scenario.traits_of(name)
    may_skip_itself = "skip" in task.actions or not traits.can_succeed or traits.deferrable
    return not (may_skip_itself or scenario.graph.fail_fast or scenario.stop or scenario.then or scenario.states)


def _lines(
    what: str, wanted: WantedState, ends: Sequence[object], always: bool, in_each_result: bool, gaps: Sequence[Gap]
) -> Iterator[str]:
    """`always` is about the possible `ends`, which can be too many if not every result was listed."""
    got = f"{what}: expected {wanted if isinstance(wanted, str) else list(wanted)}, got {' or '.join(map(str, ends))}"
    if gaps:
        yield f"{what if always else got}: {cannot_tell(gaps)}"
    elif not always:
        yield f"{got}: {cannot_tell([NOT_EVERY_RESULT])}" if in_each_result else got


def cannot_tell(gaps: Sequence[Gap]) -> str:
    causes = dict.fromkeys(gap.why.rstrip(".") + (f" ({gap.settle})" if gap.settle else "") for gap in gaps)
    return f"cannot tell, since {'; and '.join(causes)}"
