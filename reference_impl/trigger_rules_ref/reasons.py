"""Why a task is in its state: as a value, and in words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from .model import TaskInstance
from .rules import Rule, State, weigh
from .setups import Role

_MOST_NAMES = 3
_DID: dict[State, tuple[str, str]] = {
    "success": ("succeeded", "succeeded"),
    "failed": ("failed", "failed"),
    "upstream_failed": ("is upstream_failed", "are upstream_failed"),
    "skipped": ("was skipped", "were skipped"),
    "removed": ("was removed", "were removed"),
    "running": ("has not ended", "have not ended"),
}
_RAN: dict[State, str] = {"success": "it ran", "failed": "it ran and failed", "skipped": "it ran and skipped itself"}


class Seen(NamedTuple):
    """Task instances that a task watches, all in one role and one state."""

    role: Role
    state: State
    instances: Sequence[TaskInstance]


class Reason(NamedTuple):
    """What decided a task instance. `str` gives it in words."""

    # `noted` has only its note: the state was there from the start, or is an engine's own.
    kind: Literal[
        "rule",
        "setup",
        "branch",
        "short_circuit",
        "source",
        "no_list",
        "empty_list",
        "nested",
        "mid_run",
        "no_value",
        "no_item",
        "bad_group",
        "fail_fast",
        "never_met",
        "waiting",
        "past",
        "noted",
    ]
    causes: Sequence[Seen] = ()
    rule: Rule = "all_success"
    # How the task ended, if it got to run.
    ran: State | None = None
    note: str = ""

    def __str__(self) -> str:
        why = self._why()
        return f"{_RAN[self.ran]} ({why})" if self.ran else why

    def _why(self) -> str:
        first = self.causes[0].instances[0] if self.causes else TaskInstance("")
        match self.kind:
            case "rule":
                return _by_rule(self.rule, _named_facts(self.causes))
            case "setup":
                return "it is in a setup's scope, and " + " and ".join(_named_facts(self.causes))
            case "branch":
                return f"the branch `{first}` did not choose it"
            case "short_circuit":
                return f"the short circuit `{first}` did not pass"
            case "source":
                return f"it maps over `{first}`, which {_DID[self.causes[0].state][0]}"
            case "no_list":
                return f"its rule let it start before `{first.task}` gave its list"
            case "empty_list":
                return "it maps over an empty list"
            case "nested":
                return "its group is mapped inside a mapped group, and Airflow finds no list for it"
            case "mid_run":
                return "it was queued, and then skipped in mid-run"
            case "no_value":
                return f"it reads a value that `{first}` had not given"
            case "no_item":
                return "its source was running again, and had not given this index's item"
            case "bad_group":
                return "it chose a group in which a mapped group has an always task"
            case "never_met":
                return "the loop's condition was still not met at max_iterations"
            case "past":
                return f"it has {self.note}, and in the previous run {' and '.join(_named_facts(self.causes))}"
            case "fail_fast":
                return f"`{first}` failed, and fail_fast stopped it"
            case "waiting":
                return f"it waits for `{first}`, which never gets a state"
        return self.note


Upstreams = Mapping[str, State] | Iterable[State]


def explain(rule: Rule, upstream: Upstreams, setups: Upstreams = ()) -> str:
    """The outcome of `decide` and its reason. Give a mapping from names to states, and it names the upstreams."""
    others, setup = _by_state(upstream), _by_state(setups)
    outcome, cause = weigh(rule, frozenset(others), frozenset(setup))
    facts = [
        _fact(state, [name for name in names if name is not None], len(names), noun)
        for noun, by_state in (("upstream", others), ("setup", setup))
        for state, names in by_state.items()
        if state in cause
    ]
    return f"{outcome}: {_by_rule(rule, facts)}"


def _by_state(upstream: Upstreams) -> dict[State, list[str | None]]:
    names: dict[State, list[str | None]] = {}
    for name, state in upstream.items() if isinstance(upstream, Mapping) else ((None, one) for one in upstream):
        names.setdefault(state, []).append(name)
    return names


def _by_rule(rule: Rule, facts: list[str]) -> str:
    if rule == "always":
        return "always, whatever its upstreams do"
    return f"{rule}, and " + (" and ".join(facts) or "it has no upstreams")


def _named_facts(causes: Sequence[Seen]) -> list[str]:
    facts = []
    for state in dict.fromkeys(seen.state for seen in causes):
        alike = [seen.instances for seen in causes if seen.state == state]
        names = [str(instance) for instances in alike for instance in instances[:_MOST_NAMES]]
        facts.append(_fact(state, names, sum(map(len, alike))))
    return facts


def _fact(state: State, names: list[str], count: int, noun: str = "") -> str:
    subject = "`" + "`, `".join(names[:_MOST_NAMES]) + "`" if names else f"{count} {noun}{'s' * (count > 1)}"
    more = f" and {count - _MOST_NAMES} more" if names and count > _MOST_NAMES else ""
    return f"{subject}{more} {_DID[state][count > 1]}"
