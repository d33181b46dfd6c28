import json
import subprocess
import sys

import pytest


def test_gives_the_outcome_the_reason_and_the_row(command):
    result = command("explain", "all_success", "success", "failed")
    assert result.exit_code == 0
    assert result.stdout.startswith("upstream_failed: all_success, and 1 upstream failed\n")
    assert "One failure is enough" in result.stdout
    assert "all_success-failure (some failed or upstream_failed)" in result.stdout


@pytest.mark.parametrize(
    ("words", "outcome", "row"),
    [
        (["TriggerRule.ONE_FAILED", "SUCCESS", "up_for_retry"], "wait", "one_failed-unfinished"),
        (["none_failed_or_skipped", "[skipped,", "success]"], "run", "none_failed_min_one_success-met"),
        (["one_success"], "run", "one_success-no-upstream"),
        (["all_done_setup_success", "failed", "--setup=skipped"], "skipped", "all_done_setup_success-setups-skipped"),
        (["all_success", "--setup=failed"], "upstream_failed", "all_success-failure"),
    ],
)
def test_json(command, words, outcome, row):
    answer = json.loads(command("explain", *words, "--format=json").stdout)
    assert (answer["outcome"], answer["row"]["id"]) == (outcome, row)


@pytest.mark.parametrize(("words", "meant"), [(["all_sucess"], "all_success"), (["always", "skiped"], "skipped")])
def test_a_typo_gets_a_suggestion(command, words, meant):
    result = command("explain", *words)
    assert result.exit_code == 2
    assert f"did you mean `{meant}`?" in result.output


def test_loads_nothing_heavy():
    run = [sys.executable, "-X", "importtime", "-m", "trigger_rules", "explain", "always"]
    log = subprocess.run(run, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert loaded & {"yaml", "pytest", "rich", "tabulate", "hypothesis", "trigger_rules.engines"} == {"yaml"}
