"""Files that a release wrote still open whole.

Each folder is named for a release, whose own commands made its files from `input.yaml`: `simulate --save`,
`audit --record`, `export`, and `check --record` on a wrong engine, with both sides of that exchange kept.
They are never written again.
"""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from trigger_rules.records.known_file import read_known
from trigger_rules.scenarios import load_file

# Says what the engine said then, and keeps what it is asked now.
REPLAY = """
    import sys

    answers = open("answers.jsonl")
    print(next(answers), end="", flush=True)
    for request in sys.stdin:
        with open("asked.jsonl", "a") as asked:
            asked.write(request)
        print(next(answers), end="", flush=True)
"""
ENGINE = f"--engine=exec:{shlex.quote(sys.executable)} replay.py"


@pytest.fixture(autouse=True, params=["0.1.0"])
def stored(request, write):
    folder = write("replay.py", REPLAY).parent
    shutil.copytree(Path(__file__).with_name(request.param), folder, dirs_exist_ok=True)


def json_lines(name):
    return list(map(json.loads, Path(name).read_text().splitlines()))


def test_a_saved_scenario(check_json):
    assert load_file("saved.yaml") == load_file("input.yaml")[1:]
    assert check_json("saved.yaml")["summary"]["passed"] == 1


def test_an_audit_baseline(command):
    assert command("audit", "input.yaml").exit_code == 1
    assert command("audit", "input.yaml", "--baseline=baseline.yaml").exit_code == 0
    assert command("audit", "input.yaml", "--baseline=baseline.yaml", "--record").exit_code == 0
    assert "{dag: nightly, task: done, kind: hidden-failure, covers: [" in Path("baseline.yaml").read_text()


def test_exported_cases(command):
    assert json.loads(command("export", "input.yaml").stdout) == json.loads(Path("cases.json").read_text())


def test_a_protocol_exchange(check_json):
    report = check_json("input.yaml", ENGINE)
    assert json_lines("asked.jsonl") == json_lines("requests.jsonl")
    assert (report["summary"]["failed"], report["summary"]["error"]) == (2, 0)


def test_a_known_failure_file(check_json):
    report = check_json("input.yaml", ENGINE, "--known=engine.known.yaml")
    assert (report["exit"], report["summary"]["known"]) == (0, 2)
    assert {case["id"]: case["recorded"] for case in report["known"]} == {
        "join": "run",
        "nightly": {"tasks": {"load": ["success", "failed"], "gate": "skipped", "done": "skipped"}, "run": "failed"},
    }


def test_recording_upgrades_a_known_failure_file(check_json):
    before = read_known(Path("engine.known.yaml"))
    assert check_json("input.yaml", ENGINE, "--known=engine.known.yaml", "--record", "--id=join")["exit"] == 0
    after = read_known(Path("engine.known.yaml"))
    assert (after.version, after.scenarios, after.causes) == (2, before.scenarios, before.causes)
