"""The spec's profiles: the named sets of cases that an engine can claim to conform to.

To add one, add an entry with the fields of `Profile` to the spec's `profiles.yaml`. Scenarios fall into it by
themselves. The tests fail if a case is in no profile, if no profile names a feature, or if a clause that is not about
another rule has no scenario with `all_success` and `all_done` alone.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec

from trigger_rules_ref import Rule, State

from ..questions import Decision
from .features import Feature
from .files import SPEC, load_spec
from .model import QUIRK, Case, Scenario

Need = Literal[Rule, State, Feature, "decisions", "graphs"]


class CaseFacts(NamedTuple):
    """All that a profile can choose a case by."""

    rules: tuple[Rule, ...]
    # Those of a decision's upstreams.
    states: frozenset[State]
    features: frozenset[Feature]
    tags: frozenset[str]
    clauses: tuple[str, ...]
    # The most upstreams that one task has.
    fan_in: int


class CaseFilter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The cases that have any of these."""

    rules: frozenset[Rule] = frozenset()
    states: frozenset[State] = frozenset()
    features: frozenset[Feature] = frozenset()
    tags: frozenset[str] = frozenset()
    clauses: frozenset[str] = frozenset()
    fan_in_over: int | None = None

    def takes(self, facts: CaseFacts) -> bool:
        return bool(
            self.rules.intersection(facts.rules)
            or self.states & facts.states
            or self.features & facts.features
            or self.tags & facts.tags
            or self.clauses.intersection(facts.clauses)
            or (self.fan_in_over is not None and facts.fan_in > self.fan_in_over)
        )


class Profile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    # What an engine must declare to conform. A case that needs anything else is asked only if the engine has that too.
    needs: tuple[Need, ...] = ()
    # Without it, every case.
    cases: CaseFilter | None = None
    # It leaves out the cases that need any other feature.
    needing_at_most: frozenset[Feature] | None = None
    # Capabilities that excuse the very behaviour that it is about. An engine that declares one cannot conform.
    not_if: tuple[Literal["always_waits", "any_failure_fails_run"], ...] = ()

    def takes(self, facts: CaseFacts) -> bool:
        is_in_reach = self.needing_at_most is None or facts.features <= self.needing_at_most
        return is_in_reach and (self.cases is None or self.cases.takes(facts))


@cache
def load_profiles() -> dict[str, Profile]:
    """By name, from the most basic to the most advanced."""
    profiles = msgspec.yaml.decode((SPEC / "profiles.yaml").read_bytes(), type=list[Profile])
    return {profile.name: profile for profile in profiles}


def profile_of(case: Case) -> str | None:
    """The last profile that takes the case, so that none depends on a later one. Airflow's quirks are in none."""
    if QUIRK in case.tags:
        return None
    question = case.question
    named_states, narrow = _what_profiles_tell_apart()
    rules: tuple[Rule, ...]
    if isinstance(question, Decision):
        upstream = question.upstream + question.setups
        rules, states, fan_in = (question.rule,), named_states.intersection(upstream), len(upstream)
    else:
        tasks = question.graph.tasks.values()
        rules, states = tuple(task.rule for task in tasks), frozenset()
        fan_in = max((len(task.after) for task in tasks), default=0)
    return _last_to_take(rules, states, case.features, case.tags, case.scenario.clauses, max(fan_in, narrow))


@cache
def _what_profiles_tell_apart() -> tuple[frozenset[State], int]:
    """The states that profiles name, and the fan-in up to which none cares. Most cases then have the same needs."""
    choices = [profile.cases for profile in load_profiles().values() if profile.cases]
    widths = (choice.fan_in_over for choice in choices if choice.fan_in_over is not None)
    return frozenset(state for choice in choices for state in choice.states), min(widths, default=0)


@cache
def _last_to_take(*parts: Any) -> str | None:
    facts = CaseFacts(*parts)
    return next((one.name for one in reversed(load_profiles().values()) if one.takes(facts)), None)


@cache
def bundled_scenarios() -> tuple[Scenario, ...]:
    """The spec, loaded once for both a run and its claims."""
    return tuple(load_spec())


def version_of(cases: Iterable[Case]) -> str:
    """A digest of what the cases ask and expect, and of their profiles. Prose and layout do not change it."""
    import hashlib

    ordered = sorted(cases, key=lambda case: case.id)
    content = [(case.id, case.question, case.expect, profile_of(case)) for case in ordered]
    return hashlib.sha256(msgspec.json.encode(content, order="deterministic")).hexdigest()[:12]
