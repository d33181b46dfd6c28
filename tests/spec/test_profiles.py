from collections import Counter
from dataclasses import replace

from trigger_rules import FEATURES, Decision
from trigger_rules.scenarios import expand, load_spec
from trigger_rules.scenarios.clauses import load_clauses
from trigger_rules.scenarios.model import QUIRK
from trigger_rules.scenarios.profiles import load_profiles, profile_of, version_of

CASES = [case for scenario in load_spec() for case in expand(scenario)]
CHOICES = [profile.cases for profile in load_profiles().values() if profile.cases]


def test_every_case_but_the_quirks_is_in_a_profile():
    assert [case.id for case in CASES if (profile_of(case) is None) != (QUIRK in case.tags)] == []


def test_every_profile_has_several_cases():
    sizes = Counter(map(profile_of, CASES))
    assert [name for name in load_profiles() if sizes[name] < 3] == []


def test_every_feature_is_named_by_a_profile():
    """Otherwise the cases of a new feature would slip into profiles that engines already claim."""
    assert {"skip"}.union(*(choice.features for choice in CHOICES)) == set(FEATURES)


def test_a_profile_needs_the_features_that_it_is_about():
    """Nested maps occur only in a quirk."""
    for profile in (one for one in load_profiles().values() if one.cases):
        assert profile.cases.features - {"nested_maps"} <= set(profile.needs), profile.name


def test_each_clause_has_a_scenario_with_all_success_and_all_done_alone():
    def rules(question):
        if isinstance(question, Decision):
            return {question.rule}
        return {task.rule for task in question.graph.tasks.values() if task.role != "teardown"}

    plain = (case for case in CASES if rules(case.question) <= {"all_success", "all_done"})
    shown = {clause for case in plain for clause in case.scenario.clauses}
    about_other_rules = {"group-needs-a-success", "refuse-always-mapped"}
    binding = {one.id for one in load_clauses().values() if not one.is_term and not one.rule}
    assert binding - shown - about_other_rules == set()


def test_profiles_name_only_tags_and_clauses_that_exist():
    tags = {tag for case in CASES for tag in case.tags}
    assert all(choice.tags <= tags and choice.clauses <= load_clauses().keys() for choice in CHOICES)


def test_the_version_follows_the_cases_and_not_their_prose():
    first, second = CASES[0], CASES[-1]
    changed = [
        [first],
        [first, second],
        [replace(first, expect="refused")],
        [replace(first, question=second.question)],
        [replace(first, tags=frozenset([QUIRK]))],
    ]
    assert len(set(map(version_of, changed))) == len(changed)
    assert version_of([second, replace(first, scenario=replace(first.scenario, about="new"))]) == version_of(changed[1])
