import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import assume, given, settings

from trigger_rules import simulate
from trigger_rules.dags.audit import audit
from trigger_rules.dags.what_if.question import WhatIf
from trigger_rules.releases.recorded import NEWEST
from trigger_rules.scenarios import dump, load_file
from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits
from trigger_rules.solver import WhatIfSpace
from trigger_rules.strategies import graphs
from trigger_rules_ref import Graph

HAZARDS = load_file(Path(__file__).with_name("hazards.yaml"))
OPEN = Traits(open_choice=True)
JOIN = "{pick: {chooses: one}, a: {after: pick}, b: {after: pick}, join: {after: [a, b], defined_at: 'make.py:7'}}"


@pytest.fixture
def findings(command):
    def findings(*words):
        result = command("audit", "--format=json", *words)
        found = json.loads(result.stdout)["findings"]
        assert result.exit_code == (1 if found else 0)
        return found

    return findings


@pytest.mark.parametrize("scenario", HAZARDS, ids=lambda scenario: scenario.id.split()[0])
def test_hazards_are_found_and_sound_patterns_give_no_finding(findings, write, scenario):
    found = findings(write("one.yaml", dump([scenario])))
    assert [f"{one['kind']}:{one['task']}" for one in found] == scenario.id.split()[1:]


@pytest.mark.airflow
def test_the_examples_reproduce_on_real_airflow(check_json, write, installed):
    installed(NEWEST)
    examples = [finding.example() for scenario in HAZARDS for finding in audit(scenario)]
    assert max(len(example.graph.tasks) for example in examples) <= 5
    summary = check_json(write("examples.yaml", dump(examples)), f"--engine=airflow=={NEWEST}")["summary"]
    assert summary["passed"] == len(examples) == 13


def test_a_hiding_task_names_what_it_hides(findings, write):
    [finding] = findings(write("one.yaml", dump([one for one in HAZARDS if one.id.startswith("cleanup")])))
    assert finding["hidden"] == ["a", "b"]


@pytest.fixture
def two_dags(write):
    return write("dags.yaml", f"scenarios: [{{id: east, tasks: {JOIN}}}, {{id: west, tasks: {JOIN}}}]")


def test_findings_with_one_origin_are_one_entry(findings, two_dags):
    never, hidden = findings(two_dags)
    assert (never["place"], never["dag"], [one["dag"] for one in never["also"]]) == ("make.py:7", "east", ["west"])
    assert (never["severity"], never["assumes"]) == ("error", "")
    assert hidden["kind"] == "hidden-failure"


def test_a_branch_can_be_declared_to_pick_several(findings, two_dags, write):
    assert "never-runs" not in [one["kind"] for one in findings(two_dags, "--picks-several=pick")]
    write("pyproject.toml", '[tool.trigger-rules.audit]\npicks-several = [{dag = "east", task = "p*"}]')
    assert [one["dag"] for one in findings(two_dags) if one["kind"] == "never-runs"] == ["west"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_findings_are_accepted_by_pattern(findings, two_dags, write, encoding):
    settings = '[tool.trigger-rules.audit]\naccept = [{kind = "hidden-failure"}, {dag = "ea*"}]'
    write("pyproject.toml", "").write_text(settings, encoding)
    assert [(one["kind"], one["dag"], one["also"]) for one in findings(two_dags)] == [("never-runs", "west", [])]


@pytest.mark.parametrize(
    ("text", "message"),
    [('accept = [{kind = "never-run"}]', "'never-run'"), ("acept = []", "`acept`"), ("accept = [{}]", "everything")],
)
def test_bad_settings_are_named(command, two_dags, write, text, message):
    write("pyproject.toml", f"[tool.trigger-rules.audit]\n{text}")
    result = command("audit", two_dags)
    assert (result.exit_code, "pyproject.toml" in result.stderr, message in result.stderr) == (2, True, True)


def test_a_baseline_accepts_what_is_there_and_keeps_other_dags_entries(findings, two_dags):
    assert findings(two_dags, "--dag=east", "--baseline=base.yaml", "--record") == []
    assert {one["dag"] for one in findings(two_dags, "--baseline=base.yaml")} == {"west"}
    assert findings(two_dags, "--dag=west", "--baseline=base.yaml", "--record") == []
    assert findings(two_dags, "--baseline=base.yaml") == []


def test_recording_does_not_overwrite_another_kind_of_file(command, two_dags):
    before = two_dags.read_text()
    assert command("audit", two_dags, f"--baseline={two_dags}", "--record").exit_code == 2
    assert two_dags.read_text() == before


def test_a_large_graph_with_many_branches(findings, write):
    lines, last = ["j: {}"], "j"
    for n in range(20):
        rule = "all_success" if n == 19 else "none_failed_min_one_success"
        lines += [f"p{n}: {{after: {last}, chooses: one}}"]
        lines += [
            f"{arm}{n}_{k}: {{after: {f'{arm}{n}_{k - 1}' if k else f'p{n}'}}}" for arm in "ab" for k in range(74)
        ]
        lines += [f"{(last := f'j{n}')}: {{after: [a{n}_73, b{n}_73], rule: {rule}}}"]
    found = findings(write("large.yaml", f"scenarios: [{{id: large, tasks: {{{', '.join(lines)}}}}}]"))
    assert {one["task"] for one in found} == {"j19"}
    assert len(load_file(write("example.yaml", found[0]["example"]))[0].graph.tasks) == 4


@settings(max_examples=120)
@given(graphs(["branch", "short_circuit", "setup_teardown"], max_tasks=5))
def test_findings_hold_when_every_choice_and_failure_is_simulated(drawn):
    graph = Graph({name: replace(task, does="succeed") for name, task in drawn.tasks.items()})
    skippers = [name for name, task in graph.tasks.items() if task.skips_others]
    scenario = GraphScenario(id="g", place=NOWHERE, graph=graph, traits=dict.fromkeys(skippers, OPEN))
    options = WhatIfSpace(scenario, skippers).options
    combinations = list(product(*options.values()))
    assume(len(combinations) <= 8)
    found = audit(scenario)

    assert "unchecked" not in {one.kind for one in found}
    ran, hidden, racing = set(), set(), set()
    for choices, fails in product(combinations, product([False, True], repeat=len(graph.tasks))):
        failing = [name for name, fail in zip(graph.tasks, fails, strict=True) if fail]
        what_if = WhatIf.of(fail=failing, choose=dict(zip(options, choices, strict=True)))
        simulation = simulate(what_if.applied(scenario).graph)
        ran |= {name for name, states in simulation.states.items() if {"success", "failed"} & set(states)}
        if len(failing) < 2:
            racing |= {name for name, states in simulation.states.items() if len(states) > 1}
            green = [one for one in simulation.results if one.run == "success"]
            hidden |= {name for name in failing if any(one.tasks[name] == "failed" for one in green)}

    assert ran.isdisjoint(one.task for one in found if one.kind == "never-runs")
    assert {name for one in found for name in one.hidden} <= hidden
    # The audit leaves out a teardown's own failure, and one that a one_success task falls back from.
    if not any(task.rule == "one_success" or task.role for task in graph.tasks.values()):
        assert {name for one in found for name in one.hidden} == hidden
    reported = {name for one in found if one.kind == "order-dependent" for name in one.covers}
    assert reported <= racing
    assert bool(reported) == bool(racing)
    for one in found:
        assert one.task in one.example().graph.tasks
