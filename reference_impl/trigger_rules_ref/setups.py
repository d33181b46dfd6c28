"""Setups and teardowns: their scopes, and how a scope adds to a task's own rule."""

from functools import cache
from typing import Literal

from .overrides import overridable
from .rules import Outcome, Rule, State, weigh
from .structure import Structure

# Why one task watches another: as a direct upstream, as one that is a setup, as a setup further up whose scope it is
# in (a guard), or as work in the scope that it tears down.
Role = Literal["upstream", "setup", "guard", "scope"]
DIRECT: tuple[Role, ...] = ("upstream", "setup")
# All that a decision depends on.
View = frozenset[tuple[Role, State]]


@overridable
def watched_tasks(structure: Structure) -> dict[str, dict[str, Role]]:
    """For each task, the tasks whose states decide it."""
    tasks = structure.graph.tasks
    watched: dict[str, dict[str, Role]] = {
        name: {parent: "setup" if tasks[parent].role == "setup" else "upstream" for parent in parents}
        for name, parents in structure.parents.items()
    }
    for setup in (name for name in structure.order if tasks[name].role == "setup"):
        # [setup-scope]
        teardowns = [child for child in structure.children[setup] if tasks[child].role == "teardown"]
        below = structure.descendants([setup], up_to=teardowns or None)
        work = {teardown: below & structure.ancestors([teardown], back_to=[setup]) for teardown in teardowns}
        for teardown, names in work.items():
            for name in sorted(names):
                watched[teardown].setdefault(name, "scope")
        for name in set().union(*work.values()) if teardowns else below:
            if tasks[name].role != "teardown" and tasks[name].rule != "always":
                watched[name].setdefault(setup, "guard")
    return watched


@cache
def judge(rule: Rule, view: View) -> tuple[Outcome, View]:
    """The outcome of a task's rule and its setups together, and the part of the view that is the cause."""

    def states(wanted: Role) -> frozenset[State]:
        return frozenset(state for role, state in view if role == wanted)

    by_guards, cause = weigh("all_success", states("guard"), frozenset())  # [setup-guards-scope]
    if by_guards in ("skipped", "upstream_failed"):
        return by_guards, frozenset(("guard", state) for state in cause)
    outcome, cause = weigh(rule, states("upstream"), states("setup"))
    # [setup-guards-scope] [teardown-waits-for-scope]
    if outcome == "run" and (by_guards == "wait" or "running" in states("scope")):
        outcome = "wait"
    return outcome, frozenset((role, state) for role, state in view if role in DIRECT and state in cause)
