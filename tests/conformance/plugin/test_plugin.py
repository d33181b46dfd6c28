from pathlib import Path
from xml.etree import ElementTree

import pytest

import toy_engines

MINE = """\
scenarios:
  - {id: good, tags: [quick, skip], rule: all_done, upstream: [success], expect: run}
  - {id: "bad <b>", rule: all_done, upstream: [failed], expect: skipped}
"""
WRONG = "--trigger-engine=toy_engines:none_failed_as_all_done"
SPEC_FILE = "trigger-rules-spec/rules/none_failed.scenarios.yaml"


@pytest.fixture
def project(pytester):
    (pytester.path / "mine.scenarios.yml").write_text(MINE)
    return pytester


def summary(result):
    text = result.stdout.str()
    return text[text.index("Engine: ") : text.index("\n", text.index(" cases: "))]


def test_it_does_nothing_and_loads_nothing_unasked(pytester):
    pytester.makepyfile(
        """
        import sys
        def test_light():
            ours = {name for name in sys.modules if name.startswith(("trigger_rules", "msgspec", "yaml", "click"))}
            assert ours == {"trigger_rules", "trigger_rules.plugin"}
        """
    )
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=1)
    assert "trigger rules" not in result.stdout.str()


def test_the_spec_runs_in_an_empty_folder(pytester):
    result = pytester.runpytest("--trigger-engine=reference", "--strict-markers")
    assert result.ret == 0 and result.parseoutcomes()["passed"] > 200
    assert "none_failed_min_one_success" in summary(result)


def test_a_projects_files_run_on_the_reference_with_short_failures(project):
    result = project.runpytest("--junitxml=out.xml")
    result.assert_outcomes(passed=1, failed=1)
    failure = ElementTree.parse(project.path / "out.xml").find(".//testcase[@name='bad <b>']/failure").text
    assert "mine.scenarios.yml:3" in failure and "Traceback" not in failure and len(failure.splitlines()) < 10
    assert "pytest mine.scenarios.yml '--trigger-id=bad <b>'" in failure


@pytest.mark.parametrize(
    "words",
    [
        ["-m", "quick"],
        ["-m", "tag_skip"],
        ["-k", "good and mine"],
        ["mine.scenarios.yml::good"],
        ["--trigger-id=good"],
        [f"{SPEC_FILE}::none_failed-no-upstream"],
    ],
)
def test_selection(project, words):
    result = project.runpytest("--strict-markers", "--trigger-engine=reference", *words)
    assert result.ret == 0 and "1 case: 1 passed" in result.stdout.str()


def test_last_failed_covers_the_spec_and_the_project(project):
    failed = project.runpytest(WRONG).parseoutcomes()["failed"]
    again = project.runpytest(WRONG, "--lf").parseoutcomes()
    assert again["failed"] == failed > 1 and "passed" not in again
    assert project.runpytest(WRONG, "-x").parseoutcomes()["failed"] == 1


@pytest.mark.slow
def test_xdist_gives_the_serial_summary_even_with_crashes(pytester):
    pytester.makepyfile(
        crashing="""
        import os, toy_engines
        def decide(rule, upstream):
            if (rule, upstream) == ("always", ["failed"]):
                os._exit(1)
            return toy_engines.swapped_labels(rule, upstream)
        """
    )
    pytester.makeini(f"[pytest]\npythonpath = {Path(toy_engines.__file__).parent}")
    serial = summary(pytester.runpytest("--trigger-engine=crashing:decide"))
    assert summary(pytester.runpytest_subprocess("--trigger-engine=crashing:decide", "-n2")) == serial
    assert serial.endswith(" 1 error")


@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_a_bad_file_exits_2(project, workers):
    (project.path / "other.scenarios.yaml").write_text(MINE)
    result = project.runpytest_subprocess(workers)
    assert result.ret == 2 and "other.scenarios.yaml:2: duplicate id `good`" in result.stdout.str()
    assert "Traceback" not in result.stdout.str()


def test_an_engine_that_cannot_start_is_one_error(pytester):
    result = pytester.runpytest("--trigger-engine=absent:decide")
    assert result.ret == 2 and result.parseoutcomes() == {"failed": 1}


@pytest.mark.parametrize("words", ["no-such-id", "graphs"])
def test_a_run_that_checked_nothing_fails(pytester, words):
    result = pytester.runpytest("--trigger-engine=toy_engines:right", "-k", words)
    assert result.ret == 2 and "Nothing was checked" in result.stdout.str()


def test_a_conftest_supplies_an_engine_and_its_failures_can_be_recorded(pytester):
    pytester.makeconftest("import toy_engines\ndef pytest_trigger_engine(): return toy_engines.none_failed_as_all_done")
    assert pytester.runpytest(SPEC_FILE).ret == 1
    assert pytester.runpytest("-k", "none_failed", "--trigger-known=known.yaml", "--trigger-record").ret == 0
    assert pytester.runpytest("--trigger-known=known.yaml").ret == 0

    known = pytester.path / "known.yaml"
    known.write_text(known.read_text().replace("causes:\n", "causes:\n  old: {cases: {gone: wait}}\n"))
    assert pytester.runpytest("--trigger-known=known.yaml", "-k", "none_failed").ret == 0
    result = pytester.runpytest("--trigger-known=known.yaml")
    assert result.ret == 1 and "pytest --trigger-known=known.yaml --trigger-record" in result.stdout.str()
