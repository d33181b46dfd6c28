import re
from pathlib import Path

import pytest

from trigger_rules.scenarios import expand, load_spec

DOCS = Path(__file__).resolve().parents[2] / "docs"
ENGINE = "--engine=exec:node javascript/adapter.js"
WHOLE_RUNS = "--engine=exec:node javascript/whole_runs/adapter.js"


@pytest.fixture(autouse=True)
def node(examples, need):
    need("node", "install Node.js")


def mend(examples):
    engine = examples / "javascript" / "engine.js"
    engine.write_text(engine.read_text().replace('needs.includes("error")', "needs.some(bad)"))


def test_the_toys_one_mistake_is_one_finding(command):
    result = command("check", ENGINE)
    assert result.exit_code == 1
    assert "1. a failure is lost once it has blocked a task" in result.stdout
    assert "\n2. " not in result.stdout


def test_a_record_holds_until_the_mistake_is_fixed(examples, check_json):
    recorded = check_json(ENGINE, "--known=toy.known.yaml", "--record")
    assert recorded["exit"] == check_json(ENGINE, "--known=toy.known.yaml")["exit"] == 0
    assert recorded["summary"]["known"] > 0

    mend(examples)
    assert check_json(ENGINE, "--known=toy.known.yaml")["exit"] == 1
    fixed = check_json(ENGINE)
    assert fixed["exit"] == 0
    assert fixed["summary"]["passed"] == recorded["summary"]["passed"] + recorded["summary"]["known"]


def test_the_guide_shows_the_adapter_as_it_is():
    guide = DOCS / "guide-engines.md"
    assert Path("javascript/adapter.js").read_text() in guide.read_text()


def test_fuzzing_finds_the_mistake_and_does_not_blame_the_declared_waiting(examples, command):
    assert command("fuzz", ENGINE, "--seed=1", "--budget=500", "-o", "found.yaml").exit_code == 1
    assert "rule: one_failed" in Path("found.yaml").read_text()
    mend(examples)
    assert command("check", ENGINE, "found.yaml").exit_code == 0
    assert command("fuzz", ENGINE, "--seed=1", "--budget=500").exit_code == 0


@pytest.mark.slow
def test_the_engine_written_from_the_specification_conforms_to_every_profile(check_json):
    checked = check_json(WHOLE_RUNS)
    assert checked["exit"] == 0
    assert set(checked["profiles"].values()) == {"conforms"}
    cases = sum(1 for scenario in load_spec() for _ in expand(scenario))
    assert checked["summary"] == {"passed": cases, "failed": 0, "known": 0, "unsupported": 0, "error": 0}


def test_the_engine_cites_only_clauses_of_the_specification():
    specification = (DOCS / "specification.md").read_text()
    code = "".join(path.read_text() for path in Path("javascript/whole_runs").glob("*.js"))
    cited = set(re.findall(r"\[([a-z]+(?:-[a-z]+)+)\]", code))
    assert cited
    assert cited <= set(re.findall(r'<a id="(.+)">', specification))


def test_fuzzing_finds_no_fault_in_the_engine_written_from_the_specification(command):
    result = command("fuzz", WHOLE_RUNS, "--seed=1", "--budget=200")
    assert result.exit_code == 0
    assert "tried 200 cases" in result.stdout
