"""Clearing and marking: pure functions of the states of a run that has ended, which say what changes."""

from collections.abc import Collection, Iterable

from .dag import Dag
from .model import Intervention, TaskInstance
from .overrides import overridable
from .reasons import Reason
from .rules import FAILURES, State
from .states import Changes, StateChange, States, instances_of


# [clear-resets]
@overridable
def clear(dag: Dag, states: States, target: TaskInstance, downstream: bool, only_failed: bool) -> Changes:
    name, index = target
    reached = {target}
    if downstream and index is None:  # [clear-downstream]
        reached.update(_relatives(dag, [name]))
    elif downstream:  # [clear-index]
        below = dag.descendants([name])
        outside = [other for other in below if not dag.share_indexes(name, other)]
        reached.update(TaskInstance(other, index) for other in below.difference(outside))
        reached.update(map(TaskInstance, outside), _relatives(dag, outside))
    names = {one.task for one in reached}
    reached.update(map(TaskInstance, _setups_and_teardowns(dag, names) - names))
    return _reset(dag, states, reached, only_failed)


# [mark-sets]
@overridable
def mark(dag: Dag, states: States, target: TaskInstance, state: State, downstream: bool) -> Changes:
    below = dag.descendants([target.task]) if downstream else ()  # [mark-downstream]
    targets = [target, *(TaskInstance(name) for name in below if dag.tasks[name].role != "teardown")]
    marked = StateChange(state, Reason("noted", note="it was marked so"))
    changes = {one: marked for one in _instances(dag, states, targets) if states[one] != state}
    # [mark-clears-failures]
    if not changes:
        return {}
    others = [one for one in _relatives(dag, [target.task]) if one.task != target.task]
    return changes | _reset(dag, {**states, **dict.fromkeys(changes, state)}, others, only_failed=True)


@overridable
def within_reach(dag: Dag, step: Intervention) -> set[str]:
    """The tasks whose states the step could change, whatever those are."""
    names = {one.task for one in (*step.clear, *(target for target, _ in step.mark))}
    names |= dag.descendants(names) if step.downstream or step.mark else set()
    names |= _setups_and_teardowns(dag, names)
    return names | _setups_and_teardowns(dag, names)


def _relatives(dag: Dag, names: Collection[str]) -> list[TaskInstance]:
    """The tasks downstream of these, and the setups and teardowns of all the work."""
    below = dag.descendants(names)
    work = [name for name in (*names, *below) if dag.tasks[name].role is None]
    return [TaskInstance(name) for name in below | _setups_and_teardowns(dag, work)]


# [clear-setups]
def _setups_and_teardowns(dag: Dag, names: Collection[str]) -> set[str]:
    """Work takes along each setup in whose scope it lies, and a setup its teardowns."""
    work = {name for name in names if dag.tasks[name].role is None}
    found: set[str] = set()
    for setup in (name for name in dag.order if dag.tasks[name].role == "setup"):
        teardowns = [child for child in dag.children[setup] if dag.tasks[child].role == "teardown"]
        scope = dag.descendants([setup], up_to=teardowns or None)
        if teardowns:
            scope &= dag.ancestors(teardowns, back_to=[setup])
        if setup in names or not work.isdisjoint(scope):
            found.update([setup], teardowns)
    return found


# [clear-only-failed]
def _reset(dag: Dag, states: States, targets: Iterable[TaskInstance], only_failed: bool) -> Changes:
    instances = _instances(dag, states, targets)
    return {one: StateChange("waiting") for one in instances if states[one] in FAILURES or not only_failed}


def _instances(dag: Dag, states: States, targets: Iterable[TaskInstance]) -> list[TaskInstance]:
    """An index that the run does not have names nothing."""
    each = (instances_of(dag, states, one.task) if one.map_index is None else [one] for one in targets)
    return [instance for instances in each for instance in instances if instance in states]
