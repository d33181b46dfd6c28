"""What a run lets an engine claim: of each of the spec's profiles, and of each rule."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec.structs import replace

from trigger_rules_ref import RULES, Rule, Structure

from ..engines import Capabilities
from ..errors import UserError
from ..questions import Decision
from ..scenarios import expand
from ..scenarios.files import is_bundled
from ..scenarios.model import QUIRK, Case, DecisionScenario, Scenario
from ..scenarios.patterns import combinations
from ..scenarios.profiles import Profile, bundled_scenarios, load_profiles, profile_of, version_of
from .needs import lack_for

Claim = Literal["conforms", "partial", "fails"]
_NOT_RUN = "not run"
# Without these, an engine would be asked next to nothing.
_LEAST_FOR_A_RULE = ("success", "failed", "all_success")
_LEAST_FOR_A_PROFILE = (*_LEAST_FOR_A_RULE, "all_done")


class CaseStatus(NamedTuple):
    case: Case
    status: str
    # The task that each of its differences is about, or None for one about the case as a whole.
    wrong_tasks: Sequence[str | None] = ()


class ProfileResult(NamedTuple):
    """A claim and its grounds."""

    claim: Claim
    # The rules that the claim holds for.
    rules: tuple[Rule, ...]
    # How many of the cases that count ended with each status, or were not run.
    cases: Counter[str]
    # How many other cases there are, by what they need that the engine does not declare and the claim does not need.
    not_asked: Counter[str]
    excuses: tuple[str, ...]
    # What else keeps the engine from conforming.
    obstacle: str = ""

    @property
    def was_asked(self) -> bool:
        return bool(self.cases.keys() - {"unsupported", _NOT_RUN})

    def as_json(self) -> dict[str, object]:
        counts = {"cases": dict(sorted(self.cases.items())), "not_asked": dict(sorted(self.not_asked.items()))}
        return self._asdict() | counts


@cache
def claimable() -> dict[str, Profile]:
    """The profiles, and then one of the same form for each rule."""
    rules = {rule: Profile(rule, "this rule alone", needs=(rule,)) for rule in RULES}
    # Each of these two would otherwise be claimed by an engine that decides it as `all_done`.
    rules["always"] = replace(rules["always"], needs=("always", "decisions", "running"), not_if=("always_waits",))
    teardown: Rule = "all_done_setup_success"
    rules[teardown] = replace(rules[teardown], needs=(teardown, "setup_teardown"))
    return {profile.name: profile for profile in (*load_profiles().values(), *rules.values())}


def claim_results(
    results: Iterable[CaseStatus], capabilities: Capabilities, *, is_quick: bool
) -> dict[str, ProfileResult]:
    lacking = {name: _lacking(profile, capabilities) for name, profile in claimable().items()}
    cases: dict[str, Counter[str]] = defaultdict(Counter)
    not_asked: dict[str, Counter[str]] = defaultdict(Counter)
    ran = list(_of_the_spec(results))
    for one in (*ran, *_not_run(ran)):
        lack = lack_for(one.case, capabilities) if one.status in ("unsupported", _NOT_RUN) else None
        for name in _counts_for(one):
            if lack and not lacking[name]:
                not_asked[name][lack.name] += 1
            else:
                cases[name][one.status] += 1

    found = {}
    for name, profile in claimable().items():
        obstacles = [
            *(["a quick run earns no claim"] if is_quick else []),
            *(f"the engine declares `{one}`" for one in profile.not_if if getattr(capabilities, one)),
            *(f"the engine lacks `{one}`" for one in lacking[name]),
        ]
        claim: Claim = "conforms" if cases[name].keys() == {"passed"} and not obstacles else "partial"
        if cases[name]["failed"] or cases[name]["known"]:
            claim = "fails"
        rules = tuple(rule for rule in RULES if rule in capabilities.rules and (name not in RULES or rule == name))
        obstacle = obstacles[0] if obstacles and claim == "partial" else ""
        found[name] = ProfileResult(claim, rules, cases[name], not_asked[name], _excuses(capabilities), obstacle)
    return found


def check_names(required: Iterable[str]) -> None:
    for name in required:
        if name not in claimable():
            raise UserError(f"there is no profile or rule `{name}`; choose from {', '.join(claimable())}")


@cache
def spec_version() -> str:
    return version_of(case for scenario in bundled_scenarios() for case in expand(scenario))


def _excuses(capabilities: Capabilities) -> tuple[str, ...]:
    """The declarations that make the kit accept answers which are not the spec's."""
    declared = {
        "always_waits": capabilities.always_waits,
        "any_failure_fails_run": capabilities.any_failure_fails_run,
        "no upstream_failed": "upstream_failed" not in capabilities.states,
    }
    return tuple(name for name, is_declared in declared.items() if is_declared)


def _lacking(profile: Profile, capabilities: Capabilities) -> list[str]:
    declared = {*capabilities.answers, *capabilities.rules, *capabilities.states, *capabilities.features}
    least = _LEAST_FOR_A_RULE if profile.name in RULES else _LEAST_FOR_A_PROFILE
    return [one for one in (*profile.needs, *least) if one not in declared]


def _counts_for(one: CaseStatus) -> Iterator[str]:
    """The claims that a case counts for. A rule's claim rests on its decisions, and on the plain graphs that use it."""
    case, question = one.case, one.case.question
    if QUIRK in case.tags:
        return
    yield str(profile_of(case))
    if isinstance(question, Decision):
        yield question.rule
    elif case.features <= {"skip"}:
        names = set(question.graph.tasks)
        if one.wrong_tasks:
            # A graph that goes wrong says nothing against its other rules.
            wrong = {name for name in one.wrong_tasks if name}
            structure = Structure(question.graph)
            names = {name for name in wrong if wrong.isdisjoint(structure.ancestors([name]) - {name})}
        yield from {question.graph.tasks[name].rule for name in names}


def _of_the_spec(results: Iterable[CaseStatus]) -> Iterator[CaseStatus]:
    """Those whose case is the bundled spec's own, as it is now. A user's scenario may share an id."""
    for scenario, its_results in groupby(results, key=lambda result: result.case.scenario):
        if not is_bundled(scenario.place.path) or not (now := _bundled_by_id().get(scenario.id)):
            continue
        if scenario is now or scenario == now:
            yield from its_results
            continue
        # The run was saved, and the scenario has changed since. Some of its cases may not have.
        cases = {case.id: case for case in expand(now)}
        for then in its_results:
            case = cases.get(then.case.id)
            if case and (case.question, case.expect) == (then.case.question, then.case.expect):
                yield then._replace(case=case)


def _not_run(ran: Sequence[CaseStatus]) -> Iterator[CaseStatus]:
    """The rest of the spec. A run of a user's files alone is spared loading it."""
    ids: dict[str, set[str]] = defaultdict(set)
    for one in ran:
        ids[one.case.scenario.id].add(one.case.id)
    for scenario in bundled_scenarios() if ran else ():
        size = len(combinations(scenario)) if isinstance(scenario, DecisionScenario) else 1
        if len(ids[scenario.id]) < size:
            yield from (CaseStatus(case, _NOT_RUN) for case in expand(scenario) if case.id not in ids[scenario.id])


@cache
def _bundled_by_id() -> dict[str, Scenario]:
    return {scenario.id: scenario for scenario in bundled_scenarios()}
