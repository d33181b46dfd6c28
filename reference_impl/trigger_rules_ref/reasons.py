"""Why a task is in its state, in words."""

from collections.abc import Iterable, Mapping, Sequence

from .nodes import Node
from .rules import STATES, Rule, State, weigh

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

Upstreams = Mapping[str, State] | Iterable[State]


def explain(rule: Rule, upstream: Upstreams, setups: Upstreams = ()) -> str:
    """The outcome of `decide` and its reason. Give a mapping from names to states, and it names the upstreams."""
    others, setup = _named(upstream), _named(setups)
    outcome, cause = weigh(rule, frozenset(state for _, state in others), frozenset(state for _, state in setup))
    facts = [*_facts(others, cause, "upstream"), *_facts(setup, cause, "setup")]
    return f"{outcome}: {_joined(rule, facts)}"


def by_rule(rule: Rule, causes: Sequence[tuple[str, State]]) -> str:
    return _joined(rule, _facts(causes))


def by_guard(causes: Sequence[tuple[str, State]]) -> str:
    return "it is in a setup's scope, and " + " and ".join(_facts(causes))


def by_rejection(skipper: Node) -> str:
    if skipper.task.branch is not None:
        return f"the branch `{skipper.label}` did not choose it"
    return f"the short circuit `{skipper.label}` did not pass"


def by_source(source: Node, state: State) -> str:
    return f"it maps over `{source.name}`, which {_DID[state][0]}"


def by_running(state: State, why_it_ran: str) -> str:
    return f"{_RAN[state]} ({why_it_ran})"


def _named(upstream: Upstreams) -> list[tuple[str | None, State]]:
    return list(upstream.items()) if isinstance(upstream, Mapping) else [(None, state) for state in upstream]


def _joined(rule: Rule, facts: list[str]) -> str:
    if rule == "always":
        return "always, whatever its upstreams do"
    return f"{rule}, and " + (" and ".join(facts) or "it has no upstreams")


def _facts(
    upstream: Sequence[tuple[str | None, State]], states: Iterable[State] = STATES, noun: str = "upstream"
) -> list[str]:
    names: dict[State, list[str | None]] = {}
    for name, state in upstream:
        if state in states:
            names.setdefault(state, []).append(name)
    return [f"{_subject(found, noun)} {_DID[state][len(found) > 1]}" for state, found in names.items()]


def _subject(names: list[str | None], noun: str) -> str:
    if names[0] is None:
        return f"{len(names)} {noun}{'s' * (len(names) > 1)}"
    more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
    return "`" + "`, `".join(map(str, names[:_MOST_NAMES])) + "`" + more
