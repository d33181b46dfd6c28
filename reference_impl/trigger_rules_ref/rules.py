"""The 13 trigger rules. Only the set of upstream states matters, not their number or order."""

from collections.abc import Iterable
from typing import Literal, get_args

Rule = Literal[
    "all_success",
    "all_failed",
    "all_done",
    "all_done_min_one_success",
    "all_done_setup_success",
    "one_success",
    "one_failed",
    "one_done",
    "none_failed",
    "none_failed_min_one_success",
    "none_skipped",
    "all_skipped",
    "always",
]
State = Literal["success", "failed", "upstream_failed", "skipped", "removed", "running"]
Outcome = Literal["run", "wait", "skipped", "upstream_failed"]

RULES: tuple[Rule, ...] = get_args(Rule)
STATES: tuple[State, ...] = get_args(State)
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
FAILURES: frozenset[State] = frozenset({"failed", "upstream_failed"})
# These run on one upstream of some kind, without waiting for the rest.
STARTS_ON_ONE: frozenset[Rule] = frozenset({"one_success", "one_failed", "one_done"})

# The upstream states that settle a task without waiting for the rest. The first match wins.
_AT_ONCE: dict[Rule, list[tuple[Iterable[State], Outcome]]] = {
    "all_success": [(FAILURES, "upstream_failed"), ({"skipped"}, "skipped")],  # [rule-all-success]
    "all_failed": [({"success", "skipped"}, "skipped")],  # [rule-all-failed]
    "all_done": [],  # [rule-all-done]
    "all_done_min_one_success": [({"skipped"}, "skipped")],  # [rule-all-done-min-one-success]
    "all_done_setup_success": [],  # [rule-all-done-setup-success]
    "one_success": [({"success"}, "run")],  # [rule-one-success]
    "one_failed": [(FAILURES, "run")],  # [rule-one-failed]
    "one_done": [({"success", "failed"}, "run")],  # [rule-one-done]
    "none_failed": [(FAILURES, "upstream_failed")],  # [rule-none-failed]
    "none_failed_min_one_success": [(FAILURES, "upstream_failed")],  # [rule-none-failed-min-one-success]
    "none_skipped": [({"skipped"}, "skipped")],  # [rule-none-skipped]
    "all_skipped": [({"success", *FAILURES}, "skipped")],  # [rule-all-skipped]
    "always": [],  # [rule-always]
}


def decide(rule: Rule, upstream: Iterable[State], setups: Iterable[State] = ()) -> Outcome:
    """What happens now to a task whose direct upstreams are in these states.

    Upstreams that are setup tasks go in `setups`, the others in `upstream`.
    """
    return weigh(rule, frozenset(upstream), frozenset(setups))[0]


# [decision-by-states]
def weigh(rule: Rule, upstream: frozenset[State], setups: frozenset[State]) -> tuple[Outcome, frozenset[State]]:
    """The outcome, and the upstream states that are its cause."""
    states = upstream | setups
    if unknown := ({rule} - _AT_ONCE.keys()) | states.difference(STATES):
        raise ValueError(f"not a rule or a state: {', '.join(sorted(map(repr, unknown)))}")
    if rule == "always" or not states:  # [decision-no-upstream]
        return "run", frozenset()
    for triggers, outcome in _AT_ONCE[rule]:
        if cause := states.intersection(triggers):
            return outcome, cause
    if "running" in states:
        return "wait", frozenset({"running"})
    return _once_all_ended(rule, states, setups), states


def _once_all_ended(rule: Rule, states: frozenset[State], setups: frozenset[State]) -> Outcome:
    match rule:
        case "one_failed" | "one_done":
            return "skipped"
        case "one_success" | "none_failed_min_one_success" | "all_done_min_one_success":
            return _needs_a_success(states)
        case "all_done_setup_success" if setups:
            return _needs_a_success(setups)
        case "all_skipped" if "removed" in states:
            return "wait"  # for ever: a quirk of Airflow's that other engines need not copy
        case _:
            return "run"


def _needs_a_success(states: frozenset[State]) -> Outcome:
    if "success" in states:
        return "run"
    return "skipped" if states == {"skipped"} else "upstream_failed"
