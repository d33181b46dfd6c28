import subprocess

import pytest


@pytest.fixture
def go_test(examples, need):
    need("go", "install Go 1.21 or later")
    words = ["go", "test", "-v", "-vet=off", "-count=1"]
    return lambda: subprocess.run(words, cwd=examples / "go", capture_output=True, text=True)


def test_the_table_test_passes_every_rule_that_it_has(go_test):
    ran = go_test()
    assert ran.returncode == 0, ran.stdout[-2000:] + ran.stderr
    for rule in ["all_success", "all_done", "one_failed", "none_failed"]:
        assert ran.stdout.count(f"--- PASS: TestTriggerRules/{rule}-") >= 70


def test_the_table_test_names_the_case_that_a_mistake_breaks(examples, go_test):
    engine = examples / "go" / "rules.go"
    engine.write_text(engine.read_text().replace(' + count["upstream_failed"]', ""))
    ran = go_test()
    assert ran.returncode == 1
    assert "--- FAIL: TestTriggerRules/all_success-failure[upstream_failed]" in ran.stdout
