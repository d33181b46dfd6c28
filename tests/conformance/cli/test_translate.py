import json

import pytest

ADAPTER = """
    from trigger_rules import Adapter, Capabilities

    class Mine(Adapter):
        name, protocol = "mine", 2
        capabilities = Capabilities(
            rules=("all_done",), states=("success", "failed"), conditions={"picky": "All succeeded."}
        )

        def decide(self, decision):
            return "skipped" if decision.rule == "picky" and "failed" in decision.upstream else "run"
"""


@pytest.fixture
def translate(command):
    return lambda *words: json.loads(command("translate", *words, "--format=json").stdout)


def test_none_failed_differs_on_databricks_when_every_upstream_was_skipped(command, translate):
    answer = translate("none_failed", "--to=databricks")
    assert (answer["nearest"], answer["exact"], answer["evidence"]) == ("NONE_FAILED", False, "documented")
    assert answer["differences"] == [{"upstream": ["skipped"], "airflow": "run", "engine": "skipped"}]
    assert answer["ties"] == [{"name": "ALL_SUCCESS", "why_not": "its name is less alike"}]
    text = command("translate", "none_failed", "--to=databricks").stdout
    assert "documented, not observed" in text
    assert ["[skipped]", "runs", "Excluded"] in map(str.split, text.splitlines())


@pytest.mark.parametrize(
    ("engine", "condition", "rule"),
    [
        ("databricks", "NONE_FAILED", "none_failed_min_one_success"),
        ("databricks", "AT_LEAST_ONE_FAILED", "one_failed"),
        ("dagster", "separate_inputs", "all_success"),
        ("dagster", "fan_in", "none_failed_min_one_success"),
        ("prefect", "wait_for", "none_failed"),
        ("prefect", "allow_failure", "all_done"),
        ("github-actions", "always()", "all_done"),
    ],
)
def test_exact_pairs_hold_both_ways(translate, engine, condition, rule):
    there, back = translate(rule, "--to", engine), translate("--from", engine, condition)
    assert (there["nearest"], back["nearest"]) == (condition, rule)
    assert there["exact"] and back["exact"]


def test_a_condition_that_never_runs_with_the_rule_is_not_passed_off_as_near(command, translate):
    assert translate("all_failed", "--to=dagster")["unrelated"]
    assert not translate("none_failed", "--to=dagster")["unrelated"]
    assert "in none do both run" in command("translate", "all_failed", "--to=dagster").stdout


def test_another_end_state_is_told_apart_from_a_difference(translate):
    answer = translate("all_success", "--to=github-actions")
    assert answer["exact"]
    assert {"upstream": ["failed"], "airflow": "upstream_failed", "engine": "skipped"} in answer["other_ends"]


def test_what_was_not_observed_on_a_users_engine_is_no_agreement(write, command, translate):
    write("mine.py", ADAPTER)
    assert command("check", "--engine=mine:Mine", "--id=all_done-met", "--save=mine.json").exit_code == 0
    answer = translate("all_success", "--to=mine.json")
    assert (answer["nearest"], answer["exact"], answer["differences"]) == ("picky", False, [])
    assert len(answer["unobserved"]) == 12
    assert "12 cases not observed" in command("translate", "--from=mine.json", "picky").stdout


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["nonsense", "--to=dagster"], "all_done_min_one_success"),
        (["none_faild", "--to=dagster"], "all_done_min_one_success"),
        (["none_failed", "--to=dagstr"], "dagster, databricks, github-actions, prefect"),
        (["--from=prefect", "waitfor"], "`wait_for`, `allow_failure`"),
        (["none_failed"], "either --to ENGINE or --from ENGINE"),
        (["none_failed", "--to=dagster", "--from=prefect"], "either --to ENGINE or --from ENGINE"),
        (["none_failed", "--to=."], "cannot be read"),
    ],
)
def test_bad_input_is_told_what_is_valid(command, words, says):
    result = command("translate", *words)
    assert result.exit_code == 2
    assert says in result.output
