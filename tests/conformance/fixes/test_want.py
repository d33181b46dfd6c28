"""`simulate --want`, and the fix that a failing `expect` shows."""

import json
from itertools import product
from random import Random

import pytest

from small_dags import random_scenario
from trigger_rules.dags.fixes import Question, answer_want
from trigger_rules.dags.fixes.edits import edited
from trigger_rules.dags.what_if.expectations import Wanted
from trigger_rules.dags.what_if.prediction import predict
from trigger_rules.dags.what_if.question import WhatIf
from trigger_rules.solver import WhatIfRun, with_open_choices
from trigger_rules_ref import simulate

SAFE = "none_failed_min_one_success"
CASCADE = "yearly: {can_skip: true}, daily: {after: yearly, defined_at: 'etl.py:12'}, publish: {after: daily}"
JOIN = "pick: {can_choose: [[a], [b]]}, a: {after: pick}, b: {after: pick}, join: {after: [a, b]}, end: {after: join}"
GATES = "g: {short_circuit: {}}, h: {short_circuit: {}}, a: {after: g}, b: {after: h}, c: {}, j: {after: [a, b, c]}"
CLUSTER = "create_vm: {}, job: {after: create_vm}, delete_vm: {after: job}"
FLAG = "ignore_downstream_trigger_rules"


@pytest.fixture
def ask(write, command):
    def ask(tasks, words, release=""):
        file = write("dag.yaml", f"version: 3\nscenarios: [{{id: dag, {release} tasks: {{{tasks}}}}}]")
        return command("simulate", file, *words.split())

    return ask


@pytest.fixture
def want(ask):
    def want(tasks, words, release=""):
        result = ask(tasks, f"{words} --format=json", release)
        answer = json.loads(result.stdout)["scenarios"][0]["want"]
        assert result.exit_code == int(not answer["holds"])
        return answer

    return want


def edits_of(answer):
    return [
        {(one["task"], one["to"] if one["field"] == "trigger_rule" else one["field"]) for one in fix["edits"]}
        for fix in answer["fixes"]
    ]


@pytest.mark.parametrize(
    ("tasks", "words", "first"),
    [
        (CASCADE, "--skip yearly --want daily=success --want publish=ran", {("daily", "none_failed")}),
        (CASCADE, "--fail yearly --want daily=ran", {("daily", "all_done")}),
        (JOIN, "--want end=success", {("join", SAFE)}),
        (GATES, "--want j=success", {("g", FLAG), ("h", FLAG), ("j", SAFE)}),
        ("a: {}, x1: {after: a}, x2: {after: a}", "--fail a --want x*=ran", {("x1", "all_done"), ("x2", "all_done")}),
        ("a: {}, tell: {after: a, rule: all_done}", "--fail a --want tell=not_ran", {("tell", "all_success")}),
        ("a: {}, tell: {after: a}", "--want tell=skipped", {("tell", "one_failed")}),
        ("a: {}, b: {}", "--fail a --want b=not_ran", {("b", "set_upstream")}),
        ("a: {}, clean: {after: a, rule: all_done}", "--fail a --want-run failed", {("clean", "as_teardown")}),
        (
            "a: {}, tell: {after: a}",
            "--fail a --want tell=ran --want-run failed",
            {("tell", "all_done"), ("done", "empty_task")},
        ),
        (
            "reset: {}, g: {after: reset, short_circuit: {}}, a: {after: g}",
            "--choose g=false --want reset=skipped",
            {("reset", "move_after")},
        ),
        (
            "g: {short_circuit: {skips: children}}, a: {after: g}",
            "--choose g=false --want a=ran",
            {("a_start", "empty_task"), ("a", "none_failed")},
        ),
    ],
)
def test_the_usual_fix_comes_first(want, tasks, words, first):
    offered = edits_of(want(tasks, words))
    assert (offered[0], len(offered) <= 3) == (first, True)


def test_only_a_cleanup_is_made_a_teardown(want):
    [teardown] = (fix["edits"][0] for fix in want(CLUSTER, "--fail job --want delete_vm=ran")["fixes"][1:2])
    assert teardown["code"] == ["delete_vm.as_teardown(setups=create_vm)"]
    assert "as_teardown" not in str(want(CASCADE, "--fail yearly --want daily=ran"))


def test_a_fix_has_its_place_its_code_and_what_else_it_changes(ask):
    text = ask(CASCADE, "--skip yearly --want daily=success").stdout
    first, second = text.split("Fix 1: ")[1].split("Fix 2: ")
    assert 'etl.py:12: trigger_rule="none_failed"' in first
    assert ("stays green" in first, "the run now stays green if `yearly` fails" in second) == (False, True)


def test_work_that_now_runs_after_a_failure_is_not_lost_behind_the_wanted_change(ask):
    tasks = "g: {short_circuit: {skips: children}}, x: {after: g}, y: {after: x}"
    text = ask(tasks, "--choose g=false --want y=ran").stdout
    assert "`y` now ends success instead of upstream_failed" in text.split("the rule all_done")[1]


def test_what_holds_needs_no_fix(want):
    assert want(CASCADE, "--skip yearly --want yearly=ran --want daily=not_ran --want-run success")["holds"]
    assert not want(CASCADE, "--skip yearly --want yearly=not_ran")["holds"]
    assert not want(JOIN, "--want a=ran")["holds"]


def test_no_rule_is_offered_that_the_release_lacks(want):
    tasks, words = "a: {}, b: {}, c: {after: [a, b], rule: one_failed}", "--fail a --want c=not_ran"
    assert "all_done_min_one_success" not in str(want(tasks, words, "airflow: 2.11.2,"))


def test_nothing_is_proved_across_a_gap(want):
    answer = want(CASCADE, "--want publish=success", "gaps: [{task: daily, why: unread}],")
    assert (answer["holds"], answer["fixes"], "gap" in answer["why_no_fix"]) == (False, [], True)


def test_a_fix_that_rests_on_a_length_is_not_called_one(want):
    tasks = "f: {}, a: {map: unknown, map_over: f}, b: {map: unknown, map_over: a}"
    answer = want(tasks, "--fail a[0] --want b=ran")
    assert (answer["fixes"], "all_done, but then" in answer["why_no_fix"]) == ([], True)
    assert edits_of(want(tasks, "--fail a[0] --length a=2 --want b=ran"))[0] == {("b", "all_done")}


def test_a_stopped_run_gets_a_fix_too(want):
    answer = want("job: {}, clean_up: {after: job}", "--stop failed --while job --want clean_up=ran")
    assert edits_of(answer) == [{("clean_up", "as_teardown")}]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--want dayly=ran", "did you mean `daily`"),
        ("--want daily=sucess", "did you mean `success`"),
        ("--want daily", "TASK=STATE"),
        ("--want daily=ran --when daily", "neither --when"),
    ],
)
def test_a_mistake_is_named(ask, words, message):
    result = ask(CASCADE, words)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_a_failing_expect_shows_the_first_fix(what_if, write):
    file = write("dag.yaml", f"scenarios: [{{id: dag, tasks: {{{CASCADE}}}}}]")
    what_if(file, skip="yearly").expect({"*": "not_ran", "yearly": "ran"})
    with pytest.raises(pytest.fail.Exception, match="Fix: Give `daily` the rule none_failed") as failure:
        what_if(file, skip="yearly").expect({"d*": "success"})
    assert "all_done" not in str(failure.value)


@pytest.mark.parametrize("seed", range(60))
def test_a_fix_holds_in_every_order_and_for_every_choice(seed):
    random, scenario = Random(seed), random_scenario(seed)
    first, *_, last = scenario.graph.tasks
    what_if = WhatIf(does={first: random.choice(["fail", "skip"])})
    asked = what_if.applied(scenario)
    prediction = predict(asked)
    state = "not_ran" if "success" in prediction.states[last] else "ran"
    wanted = Wanted({last: state}, random.choice([None, "failed", "success"]))
    for fix in answer_want(Question(scenario, what_if, None), prediction, wanted).fixes:
        space = with_open_choices(edited(asked, fix.edits))
        for choices in product(*space.options.values()):
            graph = space.graph_in(WhatIfRun(dict(zip(space.options, choices, strict=True))))
            assert all(map(wanted.holds_in, simulate(graph).results)), fix.edits
