"""Whether a prediction proves what a test expects."""

from collections.abc import Iterator, Sequence

from trigger_rules_ref import Structure

from ...errors import UserError, suggestion
from ...scenarios import parse_state
from ...scenarios.model import Gap
from ..gaps import gaps_reaching
from .caveats import every_state
from .prediction import Prediction

# One state, which for a mapped task means each of its indexes, or one state for each index.
WantedState = str | Sequence[str]
NOT_EVERY_RESULT = Gap(None, "not every result was worked out", "settle more choices, or fail fewer tasks at once")


def unmet_expectations(
    prediction: Prediction, tasks: Sequence[tuple[str, WantedState]], run: str | None
) -> Iterator[str]:
    """A line for each expectation that is wrong, or that has no proof."""
    if not tasks and run is None:
        raise UserError("`expect` was given nothing to expect")
    if run is not None:
        yield from _unmet_by_run(prediction, run)
        if "run" in prediction.states and "run" not in dict(tasks):
            hint = 'a task is called `run` too, so `run=` applies to both; give the task its own with {"run": STATE}'
            yield from (f"{line}; {hint}" for line in _unmet_by_task(prediction, "run", run))
    for name, wanted in tasks:
        yield from _unmet_by_task(prediction, name, wanted)


def _unmet_by_run(prediction: Prediction, wanted: str) -> Iterator[str]:
    in_each_result = all(result.run == wanted for _, result in prediction.results)
    yield from _lines("the run", wanted, prediction.run, prediction.run == (wanted,), in_each_result, prediction.gaps)


def _unmet_by_task(prediction: Prediction, name: str, wanted: WantedState) -> Iterator[str]:
    scenario = prediction.scenario
    if (task := scenario.graph.tasks.get(name)) is None:
        raise UserError(f"there is no task `{name}`{suggestion(name, scenario.graph.tasks)}")
    if not (ends := prediction.states.get(name)):
        raise UserError(f"`{name}` has no state: its own start or end date leaves it out of the run")
    state = wanted_state(wanted) if isinstance(wanted, str) else tuple(map(wanted_state, wanted))

    def holds(end: object) -> bool:
        return every_state([end]) == {state} if isinstance(state, str) else end == state

    gaps = gaps_reaching(prediction.gaps, Structure(scenario.graph), name)
    mapped = scenario.graph.mapped_group(task) or name
    if not isinstance(state, str) and scenario.traits_of(mapped).open_length:
        why = f"the length of `{mapped}` is known only at run time"
        gaps.append(Gap(name, why, "give it in `lengths`, or expect one state for every index"))
    if not isinstance(state, str) and (loop := scenario.graph.loop_group(task)) and scenario.traits_of(loop).open_until:
        why = f"the end of the loop `{loop}` is known only at run time"
        gaps.append(Gap(name, why, "give it in `iterations`, or expect one state for every iteration"))
    in_each_result = all(holds(result.tasks[name]) for _, result in prediction.results)
    yield from _lines(f"`{name}`", wanted, ends, all(map(holds, ends)), in_each_result, gaps)


def _lines(
    what: str, wanted: WantedState, ends: Sequence[object], always: bool, in_each_result: bool, gaps: Sequence[Gap]
) -> Iterator[str]:
    """`always` is about the possible `ends`, which can be too many if not every result was listed."""
    got = f"{what}: expected {wanted}, got {' or '.join(map(str, ends))}"
    if gaps:
        yield f"{what if always else got}: {cannot_tell(gaps)}"
    elif not always:
        yield f"{got}: {cannot_tell([NOT_EVERY_RESULT])}" if in_each_result else got


def cannot_tell(gaps: Sequence[Gap]) -> str:
    causes = dict.fromkeys(gap.why.rstrip(".") + (f" ({gap.settle})" if gap.settle else "") for gap in gaps)
    return f"cannot tell, since {'; and '.join(causes)}"


def wanted_state(word: str) -> str:
    return word if word == "waiting" else parse_state(word)
