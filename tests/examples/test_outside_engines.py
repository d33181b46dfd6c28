"""Real engines that others wrote, held to their records."""

import os
import shlex
from pathlib import Path

import pytest
import yaml

RECORDS = {
    "cronstable": "cronstable/cronstable.known.yaml",
    "dagprobe": "dagprobe/dagprobe.known.yaml",
    "act": "github_actions/act.known.yaml",
}


@pytest.fixture
def holds_to_record(examples, command):
    def holds_to_record(engine, record):
        # These start a process for each graph, so the whole spec takes them many minutes.
        options = ["--timeout=60", "--quick"]
        result = command("check", "--engine", engine, "--known", record, *options)
        assert result.exit_code == 0, result.output

    return holds_to_record


@pytest.mark.slow
def test_dagprobe(need, holds_to_record):
    python = need(os.environ.get("DAGPROBE_PYTHON"), "set DAGPROBE_PYTHON to a Python with dagprobe 0.5.0 and pendulum")
    holds_to_record(f"exec:{shlex.quote(python)} dagprobe/adapter.py", RECORDS["dagprobe"])


@pytest.mark.slow
def test_cronstable(need, examples, check_json):
    python = need(os.environ.get("CRONSTABLE_PYTHON"), "set CRONSTABLE_PYTHON to a Python with cronstable 1.2.72")
    report = check_json(f"--engine=exec:{shlex.quote(python)} cronstable/adapter.py", "--known", RECORDS["cronstable"])
    earned = [name for name, one in report["claims"].items() if one["claim"] == "conforms"]
    assert (report["exit"], earned) == (0, ["wide_fan_ins", "all_success", "all_done"])
    assert (report["profiles"]["mapping"], report["profiles"]["retries"]) == ("fails", "partial")


@pytest.mark.slow
def test_github_actions(need, holds_to_record):
    need("act", "install act 0.2.87")
    holds_to_record("github_actions.adapter:GitHubActions", RECORDS["act"])


@pytest.mark.parametrize("engine", RECORDS)
def test_every_recorded_cause_is_explained(examples, engine):
    causes = yaml.safe_load(Path(RECORDS[engine]).read_text())["causes"]
    assert causes
    assert [name for name, cause in causes.items() if not cause.get("about")] == []
