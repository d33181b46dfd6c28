"""What a task sees of the changes that one scheduler pass has made before it. The spec leaves that order to chance."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from trigger_rules_ref import Dag, States, Step, instances_of, overridable
from trigger_rules_ref.seams import Changes, decide_task, scheduler_pass, views_in_a_pass

from .defect import Defect, Usual

member_expands_in_the_same_pass = Defect(
    name="fail-fast-finds-member-expanded",
    about=(
        "A member of a mapped group expands in the same pass as its upstream in the group,"
        " so fail_fast skips it index by index."
    ),
    affects=["fail-fast-before-member-expands"],
    witness="fail-fast-skips-unexpanded-member-whatever-its-name",
)


@overridable
def comes_first(dag: Dag, name: str, other: str) -> bool:
    """Whether a pass takes the one task before the other."""
    return name < other


@overridable
def order_is_sure(dag: Dag, name: str, other: str) -> bool:
    """Not if it depends on the database's collation, which may ignore case and punctuation."""
    letters, other_letters = ("".join(filter(str.isalnum, one.casefold())) for one in (name, other))
    return (letters < other_letters) == (name < other)


@member_expands_in_the_same_pass.override(views_in_a_pass)
def _of_earlier_tasks(usual: Usual[list[States]], dag: Dag, states: States, name: str, so_far: Changes) -> list[States]:
    changed = dict.fromkeys(one.task for one in so_far).keys() & set(dag.inputs(name))
    earlier = {other for other in changed if comes_first(dag, other, name)}
    _, latest = usual(dag, states, name, {one: change for one, change in so_far.items() if one.task in earlier})
    is_sure = all(order_is_sure(dag, other, name) for other in changed)
    return [latest] if is_sure else [latest, *usual(dag, states, name, so_far)]


@member_expands_in_the_same_pass.override(scheduler_pass)
def _in_order(usual: Usual[Step], dag: Dag, states: States, among: Iterable[str] | None = None) -> Step:
    """Only maps can see a change of the same pass. Going by rank, each finds its inputs decided."""
    step = usual(dag, states, among)
    changes = dict(step.changes)
    pending = [dag.rank[one] for name in {one.task for one in changes} for one in _maps_reading(dag, name)]
    heapify(pending)
    done = None
    while pending:
        if (name := dag.order[heappop(pending)]) == done:
            continue
        done, latest = name, views_in_a_pass(dag, states, name, changes)[0]
        for one in (dag.whole[name], *dag.indexes[name]):
            changes.pop(one, None)
        changes |= (own := decide_task(dag, states, name, latest))
        for reader in _maps_reading(dag, name) if own else ():
            heappush(pending, dag.rank[reader])
    return step._replace(changes=changes)


def _maps_reading(dag: Dag, name: str) -> list[str]:
    return [reader for reader in dag.readers[name] if reader in dag.sources]


@member_expands_in_the_same_pass.override(decide_task)
def _see_expansions(usual: Usual[Changes], dag: Dag, states: States, name: str, latest: States) -> Changes:
    if latest is states or name not in dag.mapped_group:
        return usual(dag, states, name, latest)
    in_group = (other for other in dag.watched[name] if dag.share_indexes(name, other))
    if expanded := [other for other in in_group if dag.whole[other] in states and dag.whole[other] not in latest]:
        states = dict(states)
        for other in expanded:
            del states[dag.whole[other]]
            states |= dict.fromkeys(instances_of(dag, latest, other), "waiting")
    return usual(dag, states, name, latest)


pass_in_row_order = Defect(
    name="pass-in-row-order",
    about="A scheduler pass takes the tasks in whatever order the database returns them.",
    until="3.2.0",
    affects=["fail-fast-before-member-expands", "member-can-expand-last"],
    witness=None,
)


@pass_in_row_order.override(comes_first)
def _as_defined(usual: Usual[bool], dag: Dag, name: str, other: str) -> bool:
    """SQLite returns the rows as they were inserted."""
    return next(one for one in dag.tasks if one in (name, other)) == name


@pass_in_row_order.override(order_is_sure, by_chance=True)
def _never_sure(usual: Usual[bool], dag: Dag, name: str, other: str) -> bool:
    return False
