"""A slow audit prints findings as it goes, and they are the findings of a quick one."""

import json

import pytest

from trigger_rules import budgets
from trigger_rules.cli import progress
from trigger_rules.dags.audit import streaming
from trigger_rules.dags.audit.kinds.unchecked import Unchecked


def dag(name, line):
    arms = {"pick": {"chooses": "one"}, "a": {"after": "pick"}, "b": {"after": "pick"}}
    return {"id": name, "tasks": {**arms, "join": {"after": ["a", "b"], "defined_at": f"make.py:{line}"}}}


@pytest.fixture
def audit(write, command):
    def audit(dags, *words):
        return command("audit", write("dags.yaml", json.dumps({"version": 2, "scenarios": dags})), *words)

    return audit


@pytest.fixture
def slow(monkeypatch):
    return lambda: monkeypatch.setattr(streaming, "_PATIENCE_SECONDS", 0)


def test_a_finding_is_printed_before_the_last_check_of_its_dag(audit, slow, monkeypatch):
    def interrupted(audited):
        raise KeyboardInterrupt

    monkeypatch.setattr(Unchecked, "check", interrupted)
    # As in a DAG that is large enough to be slow. A fix needs all of its DAG's checks.
    monkeypatch.setattr(budgets, "MOST_TASKS_TO_FIX", 0)
    assert "never-runs" not in audit([dag("one", 1)]).stdout
    slow()
    assert "never-runs: `join` in `one`" in audit([dag("one", 1)]).stdout


@pytest.mark.parametrize("words", [[], ["--fail-on=error"], ["--format=json"], ["--format=github"], ["--examples"]])
def test_only_the_order_of_the_text_changes(audit, slow, words):
    dags = [dag("one", 1), dag("two", 2)]
    quick = audit(dags, *words)
    slow()
    streamed = audit(dags, *words)
    assert (streamed.exit_code, quick.exit_code) == (1, 1)
    assert sorted(streamed.stdout.split("\n\n")) == sorted(quick.stdout.split("\n\n"))


def test_a_line_that_was_shown_is_not_shown_again(audit, slow):
    slow()
    text = audit([dag("one", 1), dag("two", 1)]).stdout
    assert text.count("can never run") == 1
    assert "make.py:1: never-runs: as above, also for `two.join`." in text
    assert "2 findings in 2 graphs" in text


@pytest.mark.parametrize("recorded", [["one"], ["one", "two"]])
def test_what_a_baseline_accepts_is_not_printed_early(audit, slow, recorded):
    audit([dag(name, 1) for name in recorded], "--baseline=base.yaml", "--record")
    dags = [dag(name, 1) for name in ("new", *recorded)]
    quick = audit(dags, "--baseline=base.yaml").stdout
    slow()
    assert audit(dags, "--baseline=base.yaml").stdout == quick


def test_progress_names_the_dag(audit, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0)
    assert "auditing: 1 of 2, at two" in audit([dag("one", 1), dag("two", 2)]).stderr
