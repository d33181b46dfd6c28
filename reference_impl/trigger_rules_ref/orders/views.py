"""What a task can come to see of its upstreams, when their states or their timing are not known."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product

from ..nodes import SEEN_AS, Phase
from ..rules import Outcome, Rule, State
from ..setups import Role, View, judge

Phases = frozenset[Phase]
Views = frozenset[View]
ENDS: frozenset[State] = frozenset({"success", "failed", "upstream_failed", "skipped"})


def possible_views(members: Iterable[tuple[Role, Phases]]) -> Views:
    """Every view in which each member is in one of its phases."""
    alike: dict[tuple[Role, Phases], int] = {}
    for member in members:
        # More members than they have phases can show nothing new.
        alike[member] = min(alike.get(member, 0) + 1, len(member[1]))
    return _cached_views(frozenset(alike.items()))


def _views(alike: frozenset[tuple[tuple[Role, Phases], int]]) -> Views:
    views = frozenset([View()])
    for (role, phases), count in alike:
        one = frozenset(View([(role, SEEN_AS[phase])] if phase in SEEN_AS else []) for phase in phases)
        for _ in range(count):
            views = joined(views, one)
    return views


def joined(views: Views, others: Views) -> Views:
    return frozenset(view | other for view in views for other in others)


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


_cached_views, outcomes, may_block = cache(_views), cache(_outcomes), cache(_may_block)
