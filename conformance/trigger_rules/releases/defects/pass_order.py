"""What a task sees of the changes that one scheduler pass has made before it. The spec leaves that order to chance."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush

from trigger_rules_ref import STARTS_ON_ONE, Dag, States, Step, instances_of, overridable
from trigger_rules_ref.seams import Changes, decide_task, scheduler_pass, sees_every_index, views_in_a_pass

from ...solver import pass_of_expansion
from .defect import Defect, Usual
from .members import removed_wholes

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
    """Maps can see a change of the same pass, and any task a removal. Going by rank, each finds its inputs decided."""
    step = usual(dag, states, among)
    changes = dict(step.changes)
    pending = [dag.rank[one] for name in {one.task for one in changes} for one in _maps_reading(dag, name)]
    pending += [dag.rank[one] for name in removed_wholes(changes) for one in dag.readers[name]]
    heapify(pending)
    done = None
    while pending:
        if (name := dag.order[heappop(pending)]) == done:
            continue
        done, latest = name, views_in_a_pass(dag, states, name, changes)[0]
        for one in (dag.whole[name], *dag.indexes.get(name, ())):
            changes.pop(one, None)
        changes |= (own := decide_task(dag, states, name, latest))
        for reader in dag.readers[name] if removed_wholes(own) else _maps_reading(dag, name) if own else ():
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


@member_expands_in_the_same_pass.override(pass_of_expansion)
def _with_its_upstreams(usual: Usual[Mapping[str, str]], dag: Dag) -> Mapping[str, str]:
    return _leaders(dag)


@lru_cache(maxsize=8)
def _leaders(dag: Dag) -> dict[str, str]:
    """For each member of a mapped group, the first of the members that are sure to expand in the same pass."""
    leaders: dict[str, str] = {}
    roots: dict[object, str] = {}
    for name, group in dag.mapped_group.items():
        inside = [other for other in dag.watched[name] if dag.share_indexes(name, other)]
        if not _expands_once_all_have_ended(dag, name):
            leaders[name] = name
        elif not inside:
            leaders[name] = roots.setdefault((group, dag.tasks[name].rule, _outside(dag, name)), name)
        else:
            leader = leaders[inside[0]]
            follows = all(leaders[other] == leader and _surely_comes_first(dag, other, name) for other in inside)
            waits_for_no_more = _outside(dag, name) <= _outside(dag, leader)
            is_with_them = follows and waits_for_no_more and _expands_once_all_have_ended(dag, leader)
            leaders[name] = leader if is_with_them else name
    return leaders


def _expands_once_all_have_ended(dag: Dag, name: str) -> bool:
    """Of its upstreams outside the group. It waits for those in the group only until they have expanded."""
    waits = dag.tasks[name].rule not in (*STARTS_ON_ONE, "always") and not sees_every_index(dag, dag.whole[name])
    lacks_an_instance = not dag.missing.isdisjoint([name, *dag.watched[name]])
    return (
        waits and not lacks_an_instance and name not in dag.held and _outside(dag, name).isdisjoint(dag.skippers[name])
    )


def _outside(dag: Dag, name: str) -> frozenset[str]:
    return frozenset(other for other in dag.watched[name] if not dag.share_indexes(name, other))


def _surely_comes_first(dag: Dag, name: str, other: str) -> bool:
    return comes_first(dag, name, other) and order_is_sure(dag, name, other)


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
    return _positions(dag)[name] < _positions(dag)[other]


@lru_cache(maxsize=8)
def _positions(dag: Dag) -> dict[str, int]:
    return {name: position for position, name in enumerate(dag.tasks)}


@pass_in_row_order.override(views_in_a_pass)
def _new_rows_last(usual: Usual[list[States]], dag: Dag, states: States, name: str, so_far: Changes) -> list[States]:
    """A map's own instance is removed for an index, whose row was inserted after those that the run began with."""
    first, *others = usual(dag, states, name, so_far)
    wholes = (dag.whole[other] for other in removed_wholes(so_far))
    return [{**first, **{one: states[one] for one in wholes if one in first and one in states}}, *others]


@pass_in_row_order.override(order_is_sure, by_chance=True)
def _never_sure(usual: Usual[bool], dag: Dag, name: str, other: str) -> bool:
    return False
