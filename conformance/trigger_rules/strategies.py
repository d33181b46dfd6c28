"""Hypothesis strategies for decisions, graphs and runs. Each graph shrinks towards plain, succeeding tasks."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import TypeVar

from hypothesis import strategies as st

from trigger_rules_ref import RULES, STATES, Event, Graph, Intervention, Rule, State, Stop

from .questions import Decision
from .random_cases import runs
from .random_cases.decisions import decision, wide_decision
from .random_cases.graphs import MOST_TASKS, large_graph, loop_graph, mapped_group_graph, small_graph
from .random_cases.picking import Pick
from .scenarios.features import FEATURES, Feature

__all__ = [
    "decisions",
    "graphs",
    "interventions",
    "large_graphs",
    "loop_graphs",
    "mapped_group_graphs",
    "orders",
    "stops",
    "wide_decisions",
]

T = TypeVar("T")


def decisions(rules: Sequence[Rule] = RULES, states: Sequence[State] = STATES) -> st.SearchStrategy[Decision]:
    """A rule and the states of its upstreams: mostly up to eight, and at times a wide fan-in."""
    return _shrinkable(lambda pick: decision(pick, rules, states))


def wide_decisions(rules: Sequence[Rule] = RULES, states: Sequence[State] = STATES) -> st.SearchStrategy[Decision]:
    """From 7 to 1,001 upstreams in one state, but for one that stands first, last or anywhere."""
    return _even(lambda pick: wide_decision(pick, rules, states))


def graphs(
    features: Collection[Feature] = FEATURES, rules: Sequence[Rule] = RULES, max_tasks: int = MOST_TASKS
) -> st.SearchStrategy[Graph]:
    """A graph that an engine with these features and rules must run."""
    return _shrinkable(lambda pick: small_graph(pick, features, rules, max_tasks))


def mapped_group_graphs(
    features: Collection[Feature] = FEATURES, rules: Sequence[Rule] = RULES, max_tasks: int = MOST_TASKS
) -> st.SearchStrategy[Graph]:
    """A graph with most of its tasks in one mapped group, whose members follow each other."""
    return _shrinkable(lambda pick: mapped_group_graph(pick, features, rules, max_tasks))


def loop_graphs(
    features: Collection[Feature] = FEATURES, rules: Sequence[Rule] = RULES, max_tasks: int = MOST_TASKS
) -> st.SearchStrategy[Graph]:
    """A graph with one loop, and tasks before and after it."""
    return _shrinkable(lambda pick: loop_graph(pick, features, rules, max_tasks))


def large_graphs(features: Collection[Feature] = FEATURES, rules: Sequence[Rule] = RULES) -> st.SearchStrategy[Graph]:
    """A simple graph with 3, 11 or 17 of one thing: children, a branch's choices, lists, indexes or iterations."""
    return _shrinkable(lambda pick: large_graph(pick, features, rules))


def orders(graph: Graph) -> st.SearchStrategy[tuple[Event, ...]]:
    """The events of one run of this graph: passes, starts and finishes that can follow each other."""
    return _even(lambda pick: runs.order(pick, graph))


def stops(graph: Graph) -> st.SearchStrategy[Stop | None]:
    """A stop whose tasks run together at some point of some run, if any task of the graph runs."""
    return _even(lambda pick: runs.stopped(pick, graph).stop)


def interventions(graph: Graph) -> st.SearchStrategy[tuple[Intervention, ...]]:
    """Up to three steps that clear or mark this graph's tasks, or none if it cannot have any."""
    return _even(lambda pick: runs.steps(pick, graph))


@st.composite
def _shrinkable(draw: st.DrawFn, make: Callable[[Pick], T]) -> T:
    return make(lambda options: options[draw(_below(len(options)))])


def _even(make: Callable[[Pick], T]) -> st.SearchStrategy[T]:
    """Hypothesis favours small values and ones that it has drawn before, and would seldom come to a telling case."""
    return st.randoms(use_true_random=True).map(lambda random: make(random.choice))


@cache
def _below(count: int) -> st.SearchStrategy[int]:
    """Making a strategy costs more than drawing from it."""
    return st.sampled_from(range(count))
