"""What a task can come to see of its upstreams, when their states or their timing are not known."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product

from ..nodes import SEEN_AS, Phase
from ..rules import Outcome, Rule, State
from ..setups import Role, View, judge
from .worlds import Masks, add

# For each view, the worlds in which a task might have it.
Views = dict[View, int]
ENDS: frozenset[State] = frozenset({"success", "failed", "upstream_failed", "skipped"})


def possible_views(members: Iterable[tuple[Role, Masks]], every: int) -> Views:
    """Every view in which each member is in one of its phases."""
    views = {View(): every}
    for role, masks in members:
        views = joined(views, ((_cached_view(role, phase), worlds) for phase, worlds in masks.items()))
    return views


def joined(views: Views, others: Iterable[tuple[View, int]]) -> Views:
    both: Views = {}
    for other, its_worlds in others:
        for view, worlds in views.items():
            add(both, view | other, worlds & its_worlds)
    return both


def _view(role: Role, phase: Phase) -> View:
    return View([(role, SEEN_AS[phase])] if phase in SEEN_AS else [])


def _outcomes(rule: Rule, view: View) -> frozenset[Outcome]:
    """How a rule can decide at some moment on the way to this view."""
    by_role: dict[Role, set[State]] = {}
    for role, state in view:
        by_role.setdefault(role, set()).add(state)
    moments = product(*(_moments(role, states) for role, states in by_role.items()))
    return frozenset(judge(rule, View().union(*parts)).outcome for parts in moments) - {"wait"}


def _moments(role: Role, states: set[State]) -> Iterator[View]:
    yield View((role, state) for state in states)
    for ended in _subsets(states):
        yield View((role, state) for state in (*ended, "running"))


def _may_block(rule: Rule, role: Role, state: State) -> bool:
    """Whether a task that ends in this state can be what stops a watcher from running."""
    if role != "upstream" or rule == "all_done_setup_success":
        return role != "scope" and (role, state) != ("guard", "success")

    def outcome(*states: State) -> Outcome:
        return judge(rule, View((role, one) for one in states)).outcome

    return any(outcome(*others, state) not in ("run", "wait", outcome(*others, "running")) for others in _subsets(ENDS))


def _subsets(states: Iterable[State]) -> Iterator[tuple[State, ...]]:
    pool = list(states)
    return (subset for size in range(len(pool) + 1) for subset in combinations(pool, size))


_cached_view, outcomes, may_block = cache(_view), cache(_outcomes), cache(_may_block)
