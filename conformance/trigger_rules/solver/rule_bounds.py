"""How a rule might decide, at any moment, given the states that each upstream might end in.

Nothing here knows a rule. Each outcome's demands are worked out once, by asking the reference about sets of states.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from trigger_rules_ref import ENDS, Outcome, Role, Rule, State, decide

from .conditions import ALWAYS, NEVER, Condition, add, all_of, any_of

# For each state, or `expanded` or `absent`, where a task instance might end in it. With no entry, it has not ended.
# `waiting` is where it might never end.
Ends = dict[str, Condition]
Member = tuple[Role, Ends]
BLOCKED: tuple[Outcome, ...] = ("skipped", "upstream_failed")
# A task that has given way to its indexes, and an index past the end of its list, are not there to be seen.
_UNSEEN = ("expanded", "absent")
_DIRECT: tuple[Role, ...] = ("upstream", "setup")


class Demand(NamedTuple):
    """An outcome needs `some` upstream in one of these states, and `each` in one of those. Empty asks nothing."""

    some: tuple[str, ...]
    each: tuple[str, ...]


def might_be(ends: Ends, states: Iterable[str]) -> Condition:
    found = NEVER
    for state in states:
        if state in ends:
            found |= ends[state]
    return found


def surely(ends: Ends, states: Iterable[str]) -> Condition:
    return might_be(ends, states) & ~might_be(ends, ends.keys() - states)


def outcomes(rule: Rule, members: Sequence[Member], one_is_running: bool = False) -> Ends:
    """`one_is_running` adds a direct upstream that does not end."""
    found = _by_rule(rule, members, one_is_running)
    if guards := [ends for role, ends in members if role == "guard"]:
        by_guards = _meeting(_demands("all_success"), guards)
        may_run = found.pop("run", NEVER) & by_guards.pop("run", NEVER)
        for outcome, condition in (*by_guards.items(), ("run", may_run)):
            add(found, outcome, condition)
    if any("waiting" in ends for _, ends in members):
        if may_run := found.pop("run", NEVER):
            scope = (ends for role, ends in members if role == "scope" and "waiting" in ends)
            add(found, "run", may_run & all_of(might_be(ends, ends.keys() - {"waiting"}) for ends in scope))
        add(found, "waiting", _waits_for_ever(rule, members))
    return found


def _waits_for_ever(rule: Rule, members: Sequence[Member]) -> Condition:
    def unsettled(rule: Rule, roles: Iterable[Role]) -> Condition:
        """Where no upstream is sure to settle the rule without the rest."""
        at_once = [state for some, each in _demands(rule).values() if not each for state in some]
        return ~any_of(surely(ends, at_once) for role, ends in members if role in roles)

    def stuck(roles: Iterable[Role]) -> Condition:
        return any_of(ends.get("waiting", NEVER) for role, ends in members if role in roles)

    by_rule = NEVER if rule == "always" else stuck(_DIRECT) & unsettled(rule, _DIRECT)
    by_setups = stuck(["guard", "scope"]) & _by_rule(rule, members).get("run", NEVER)
    return (by_rule | by_setups) & unsettled("all_success", ["guard"])


def by_timing(rule: Rule, members: Sequence[Member]) -> Condition:
    """Where the same ends might give two outcomes: one upstream can skip the task, and another can fail it first."""
    racing = NEVER
    if all(outcome in _demands(rule) and not _demands(rule)[outcome].each for outcome in BLOCKED):
        racing = _two_blocks(_meeting(_demands(rule), [ends]) for role, ends in members if role in _DIRECT)
    if guards := [_meeting(_demands("all_success"), [ends]) for role, ends in members if role == "guard"]:
        racing |= _two_blocks([*guards, _by_rule(rule, members)])
    return racing


@cache
def may_block(rule: Rule, role: Role, state: State) -> bool:
    """Whether a task that ends in this state can be what stops a task that watches it from running."""
    if role != "upstream" or rule == "all_done_setup_success":
        return role != "scope" and (role, state) != ("guard", "success")
    return any(
        decide(rule, [*others, state]) not in ("run", "wait", decide(rule, [*others, "running"]))
        for others in _subsets(ENDS)
    )


def _by_rule(rule: Rule, members: Sequence[Member], one_is_running: bool = False) -> Ends:
    direct = [ends for role, ends in members if role in _DIRECT]
    if rule == "always" or not direct:
        return {"run": ALWAYS}
    if one_is_running:
        direct.append({})
    if rule != "all_done_setup_success" or not (setups := [ends for role, ends in members if role == "setup"]):
        return _meeting(_demands(rule), direct)
    all_ended = _meeting(_demands("all_done"), direct).get("run", NEVER)
    by_setups = _meeting(_demands(rule, of_setups=True), setups)
    add(by_setups, "run", all_of(might_be(ends, _UNSEEN) for ends in setups))
    return {outcome: both for outcome, condition in by_setups.items() if (both := condition & all_ended)}


def _meeting(demands: dict[Outcome, Demand], upstreams: Sequence[Ends]) -> Ends:
    found: Ends = {}
    for outcome, (some, each) in demands.items():
        condition = any_of([might_be(ends, some) for ends in upstreams]) if some else ALWAYS
        if condition and each:
            condition &= all_of([might_be(ends, each) for ends in upstreams])
        if condition:
            found[outcome] = condition
    return found


def _two_blocks(each: Iterable[Ends]) -> Condition:
    skips = fails = both = NEVER
    for one in each:
        its_skip, its_failure = one.get("skipped", NEVER), one.get("upstream_failed", NEVER)
        both |= (skips & its_failure) | (fails & its_skip)
        skips, fails = skips | its_skip, fails | its_failure
    return both


@cache
def _demands(rule: Rule, of_setups: bool = False) -> dict[Outcome, Demand]:
    def outcome_of(*states: State) -> Outcome:
        return decide(rule, (), states) if of_setups else decide(rule, states)

    demands = {}
    for outcome in ("run", *BLOCKED):
        some = tuple(state for state in ENDS if outcome_of(state) == outcome)
        if any(outcome_of(state, "running") == outcome for state in some):
            demands[outcome] = Demand(some, ())
        elif some:
            each = {state for states in _subsets(ENDS) if outcome_of(*states) == outcome for state in states}
            runs_on_none = outcome == "run" and each == set(some)
            demands[outcome] = Demand(() if runs_on_none else some, (*sorted(each), *_UNSEEN))
    return demands


def _subsets(states: Sequence[State]) -> Iterator[tuple[State, ...]]:
    return (subset for size in range(len(states) + 1) for subset in combinations(states, size))
