"""The lint of the spec: complete, unambiguous and explained."""

from collections import Counter
from hashlib import sha256
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path

import pytest

import trigger_rules_ref
from trigger_rules import FEATURES, Decision
from trigger_rules.scenarios import expand, load_spec, load_topic, matches, rule_file, spec_files, topic_of
from trigger_rules.scenarios.clauses import CITATION, load_clauses, load_sections
from trigger_rules.scenarios.model import EXAMPLE, QUIRK, GraphScenario
from trigger_rules_ref import RULES, STATES

SPEC = load_spec()
CASES = [case for scenario in SPEC for case in expand(scenario)]
CLAUSES = load_clauses()
BINDING = {clause.id for clause in CLAUSES.values() if not clause.is_term}
SETS = [states for size in range(7) for states in combinations(STATES, size)]
COMBINATIONS = {*SETS, *(states for size in range(5) for states in combinations_with_replacement(STATES, size))}


def rows(rule):
    return [scenario for scenario in topic_of(rule).scenarios if EXAMPLE not in scenario.tags]


def questions(rule):
    return [case.question for row in rows(rule) for case in expand(row)]


def in_order(states):
    return tuple(sorted(states, key=STATES.index))


@pytest.mark.parametrize("rule", RULES)
def test_every_combination_is_asked_exactly_once(rule):
    asked = Counter(in_order(one.upstream) for one in questions(rule) if not one.setups)
    assert len(COMBINATIONS) == 210 + 7
    assert {asked[states] for states in COMBINATIONS} == {1}
    assert sum(len(states) >= 50 for states in asked) >= 5


@pytest.mark.parametrize("rule", RULES)
def test_exactly_one_row_speaks_of_any_set_of_states(rule):
    table = rows(rule)
    for upstream, setups in product(SETS, SETS if rule == "all_done_setup_success" else [()]):
        assert sum(matches(row, Decision(rule, upstream, setups)) for row in table) == 1, (upstream, setups)


def test_every_set_of_states_meets_every_single_state_across_setups():
    asked = {(in_order(one.upstream), in_order(one.setups)) for one in questions("all_done_setup_success")}
    assert asked >= {pair for pair in product(SETS, SETS) if min(map(len, pair)) <= 1}


@pytest.mark.parametrize("rule", RULES)
def test_worked_examples_agree_with_the_table(rule):
    table = rows(rule)
    examples = [case for scenario in topic_of(rule).scenarios if EXAMPLE in scenario.tags for case in expand(scenario)]
    assert examples
    for case in examples:
        assert [row.expect for row in table if matches(row, case.question)] == [case.expect]


def test_upstreams_come_in_varied_orders():
    lists = [one.upstream for one in questions("all_done")]
    assert len({(states[0], states[-1]) for states in lists if states}) == len(STATES) ** 2


def test_ids_are_unique():
    assert len({case.id for case in CASES}) == len(CASES)


def test_the_expansion_of_a_pattern_is_stable():
    """Users' known-failure files cite these ids, and their engines' answers may depend on these orders."""
    cases = [case for rule in ("always", "all_done_setup_success") for row in rows(rule) for case in expand(row)]
    listing = "\n".join(f"{case.id} {case.question.upstream} {case.question.setups}" for case in cases)
    assert sha256(listing.encode()).hexdigest()[:12] == "2b242b267f7d"


def test_every_scenario_says_why():
    assert [scenario.id for scenario in SPEC if not scenario.about.endswith(".")] == []


def test_every_file_has_its_prose():
    assert all(topic.title and topic.about for topic in map(load_topic, spec_files()))
    assert all(topic.use_when and topic.mistakes for topic in map(load_topic, map(rule_file, RULES)))


def test_no_graph_scenario_repeats_another():
    graphs = [scenario for scenario in SPEC if isinstance(scenario, GraphScenario)]
    assert len({repr((one.graph, one.order, one.stop, one.then, one.expect)) for one in graphs}) == len(graphs)


def test_every_feature_is_exercised():
    assert {feature for case in CASES for feature in case.features} == set(FEATURES)


def test_the_only_quirk_of_a_rule_is_the_deadlock_on_removed():
    quirks = [case for case in CASES if QUIRK in case.tags and isinstance(case.question, Decision)]
    assert {(case.question.rule, case.expect, "removed" in case.tags) for case in quirks} == {
        ("all_skipped", "wait", True)
    }


def test_few_graphs_are_quirks():
    assert {case.id for case in CASES if QUIRK in case.tags and not isinstance(case.question, Decision)} == {
        "branch-to-literal-group-with-always",
        "mapped-decorated-branch-skips-nothing",
        "mapped-decorated-short-circuit-skips-nothing",
        "nested-mapped-group-never-expands",
        "clear-below-short-circuit",
        "mark-failed-leaves-the-rest",
        "mark-failed-with-downstream",
        "fail-fast-ends-green",
        "marked-failed-ends-green",
        "marked-failed-overwrites-indexes",
        "missing-map-as-only-parent",
        "missing-map-is-not-done",
        "missing-parent-starts-member-without-list",
        "past-setting-hides-a-deadlock",
        "sensor-time-out-with-never-fail-fails",
        "missing-parent-beside-map",
    }


def test_public_reports_link_to_their_sources():
    reports = [scenario for scenario in SPEC if "public_reports" in scenario.tags]
    assert len(reports) >= 28
    assert all(report.source[0].startswith("https://github.com/apache/airflow/") for report in reports)


def test_clauses_have_unique_ids_that_can_be_cited():
    ids = [clause.id for section in load_sections() for clause in section.clauses]
    assert ids == list(CLAUSES)
    assert [name for name in ids if not CITATION.fullmatch(f"[{name}]")] == []


def test_only_terms_lack_a_breach():
    assert CLAUSES.keys() - BINDING == {clause.id for clause in load_sections()[0].clauses}


def test_every_rule_has_its_clause():
    assert [clause.rule for clause in CLAUSES.values() if clause.rule] == list(RULES)


def test_every_scenario_names_a_clause():
    assert [scenario.id for scenario in SPEC if not scenario.clauses] == []


def test_scenarios_name_every_clause_and_no_other():
    assert {name for scenario in SPEC for name in scenario.clauses} == BINDING


def test_the_reference_cites_every_clause_and_no_other():
    sources = [file.read_text() for file in Path(trigger_rules_ref.__file__).parent.rglob("*.py")]
    assert {name for source in sources for name in CITATION.findall(source)} == BINDING


def test_clauses_cite_only_clauses():
    assert {name for clause in CLAUSES.values() for name in CITATION.findall(clause.text)} <= CLAUSES.keys()


def test_a_clause_amends_only_earlier_ones():
    for place, clause in enumerate(CLAUSES.values()):
        assert set(clause.amends) <= BINDING.intersection(list(CLAUSES)[:place]), clause.id
