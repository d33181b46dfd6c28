import json
from pathlib import Path

import pytest

from trigger_rules.scenarios import expand, load_spec

KEPT = Path(__file__).resolve().parents[3] / "spec" / "cases.json"


@pytest.fixture
def export(write, command):
    return lambda text: json.loads(command("export", write("my.scenarios.yaml", text)).stdout)


def test_the_kept_file_is_fresh(command):
    is_fresh = command("export").stdout == KEPT.read_text()
    assert is_fresh, "run: trigger-rules export -o spec/cases.json"


def test_each_case_of_the_spec_has_a_line_of_its_own(command):
    text = command("export").stdout
    whole = json.loads(text)
    by_line = [json.loads(line.rstrip(",")) for line in text.splitlines() if line.startswith('{"id"')]
    assert whole["version"] == 1
    assert by_line == whole["decisions"] + whole["graphs"]
    assert sorted(case["id"] for case in by_line) == sorted(case.id for one in load_spec() for case in expand(one))


def test_a_decision_says_whether_the_task_runs_and_what_it_needs(export):
    early, waiting = export("""
        scenarios:
          - {id: early, rule: one_success, upstream: [running, success, removed], expect: run, tags: mine}
          - {id: waiting, rule: all_success, upstream: [success], setups: [running], expect: wait}
    """)["decisions"]
    states = ["removed", "running", "success"]
    assert early == {
        "id": "early",
        "rule": "one_success",
        "upstream": ["running", "success", "removed"],
        "setups": [],
        "expect": "run",
        "runs": True,
        "tags": ["mine", "removed"],
        "needs": {"rules": ["one_success"], "states": states, "features": [], "decides_early": True},
    }
    assert waiting["runs"] is False
    assert (waiting["needs"]["features"], waiting["needs"]["decides_early"]) == (["setup_teardown"], False)


def test_a_graph_says_which_tasks_run_only_where_its_results_tell(export):
    [case] = export("""
        scenarios:
          - id: race
            tasks:
              each: {map: [succeed], map_over: bad}
              quits: {does: skip}
              bad: {does: fail}
              join: {after: [quits, bad]}
              alert: {after: join, rule: one_failed}
              unchecked: {}
            expect:
              - tasks: {quits: skipped, bad: failed, each: upstream_failed, join: skipped, alert: skipped}
              - tasks: {quits: skipped, bad: failed, each: upstream_failed, join: upstream_failed, alert: success}
    """)["graphs"]
    assert case["runs"] == {"bad": True, "each": False, "join": False}
    assert [one["tasks"]["alert"] for one in case["expect"]] == ["skipped", "success"]
    assert case["needs"]["rules"] == ["all_success", "one_failed"]
    assert case["needs"]["features"] == ["mapping", "skip"]
    names = list(case["graph"]["tasks"])
    assert names.index("bad") < names.index("each")
    assert case["graph"]["tasks"]["each"]["after"] == ["bad"]


def test_a_refusal_allows_no_result(export):
    [case] = export("""
        scenarios:
          - {id: "no\\u2028way", tasks: {a: {role: setup}, b: {after: a, rule: all_done}}, expect: refused}
    """)["graphs"]
    assert (case["id"], case["refused"], case["expect"], case["runs"]) == ("no\u2028way", True, [], {})
    assert "refusal" in case["needs"]["features"]


@pytest.mark.parametrize(
    ("expect", "output", "problem"),
    [("", "cases.json", "has no `expect`"), (", expect: run", "my.yaml", "would be overwritten")],
)
def test_bad_input_costs_no_file(write, command, expect, output, problem):
    write("cases.json", "earlier")
    write("my.yaml", f"scenarios: [{{id: a, rule: always, upstream: []{expect}}}]")
    before = Path(output).read_text()
    result = command("export", "my.yaml", "-o", output)
    assert (result.exit_code, Path(output).read_text()) == (2, before)
    assert problem in result.output
