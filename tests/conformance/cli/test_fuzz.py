import json
from importlib import import_module
from pathlib import Path

import pytest

from airflows import NEWEST_2
from trigger_rules.engines.model import ModelEngine
from trigger_rules.releases.models import model_of
from trigger_rules.releases.recorded import RELEASES
from trigger_rules.scenarios import load_file


@pytest.fixture
def fuzz(command):
    def fuzz(*words):
        result = command("fuzz", "--format=json", "--seed=1", *words)
        return {**json.loads(result.stdout), "exit": result.exit_code}

    return fuzz


def test_a_right_engine_spends_the_budget_and_leaves_nothing_behind(fuzz):
    report = fuzz("--engine=toy_engines:Whole", "--budget=60")
    assert (report["exit"], report["tried"], report["disagreement"]) == (0, 60, None)
    assert {"branch", "mapping", "mapped_groups", "setup_teardown"} <= report["by_feature"].keys()
    assert list(Path().iterdir()) == []
    assert fuzz("--engine=toy_engines:Whole", "--budget=60") == report


def test_only_declared_features_are_drawn(fuzz):
    report = fuzz("--engine=toy_engines:Sequential", "--budget=40")
    assert (report["exit"], list(report["by_feature"])) == (0, ["skip"])


def test_a_disagreement_is_shrunk_to_a_file_that_the_engine_fails_and_the_reference_passes(fuzz, check_json):
    report = fuzz("--engine=toy_engines:Leaky", "--budget=500", "--seed=2")
    [scenario] = load_file(report["disagreement"])
    assert (report["exit"], len(scenario.graph.tasks)) == (1, 3)
    assert check_json(report["disagreement"])["exit"] == 0
    assert check_json(report["disagreement"], "--engine=toy_engines:Leaky")["summary"]["failed"] == 1


def test_a_function_is_given_decisions(command):
    result = command("fuzz", "--engine=toy_engines:none_failed_as_all_done", "--seed=1", "-o", "found.yaml")
    [scenario] = load_file("found.yaml")
    assert (result.exit_code, scenario.rule) == (1, "none_failed")
    assert scenario.upstream in (("failed",), ("upstream_failed",))
    assert "trigger-rules check found.yaml" in result.stdout


def test_an_existing_file_is_not_overwritten(command, write):
    write("mine.yaml", "mine")
    assert command("fuzz", "-o", "mine.yaml").exit_code == 2
    assert Path("mine.yaml").read_text() == "mine"


def test_an_unknown_shape_is_named(command, write):
    write("known.yaml", "version: 1\ncauses: {slow: {affects: [skip-in-maped-group]}}")
    result = command("fuzz", "--known=known.yaml")
    assert (result.exit_code, "did you mean `skip-in-mapped-group`" in result.stderr) == (2, True)


@pytest.mark.parametrize("engine", ["none_failed_as_all_done", "Leaky"])
def test_it_goes_on_past_recorded_differences(fuzz, check_json, engine):
    words = f"--engine=toy_engines:{engine}", "--known=known.yaml"
    causes = {case["cause"] for case in check_json(*words, "--record")["known"]}
    report = fuzz(*words, "--budget=500", "--seed=2")
    assert (report["exit"], report["tried"]) == (0, 500)
    assert causes & report["left_out"].keys()


def test_a_new_difference_is_found_among_recorded_ones(fuzz, command, write):
    source = """\
from toy_engines import none_failed_as_all_done as old

def new(rule, upstream):
    return "wait" if rule == "none_failed" and len(upstream) > 4 and "failed" in upstream else old(rule, upstream)
"""
    write("changed.py", source)
    command("check", "--engine=changed:old", "--known=known.yaml", "--record")
    [scenario] = load_file(fuzz("--engine=changed:new", "--known=known.yaml", "--budget=2000")["disagreement"])
    assert (scenario.rule, len(scenario.upstream)) == ("none_failed", 5)


@pytest.mark.airflow
@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_a_release_agrees_with_its_model(fuzz, installed, release):
    installed(release)
    report = fuzz(f"--engine=airflow=={release}", "--budget=60")
    assert (report["exit"], report["tried"], report["held_to"]) == (0, 60, "model")
    assert min(report["by_feature"][feature] for feature in ("mapped_groups", "clearing")) > 5
    assert report["left_out"].keys() <= {"unsupported", "too many results to list"}


@pytest.mark.airflow
@pytest.mark.slow
def test_no_known_holds_a_release_to_the_spec(fuzz, installed):
    installed(NEWEST_2)
    report = fuzz(f"--engine=airflow=={NEWEST_2}", "--no-known", "--budget=200")
    assert (report["exit"], report["held_to"]) == (1, "spec")


@pytest.fixture
def old_airflow(monkeypatch):
    """An engine that says that it is Airflow 2.11.2, and answers as the model of the given release."""

    def old_airflow(like):
        engine = ModelEngine(model_of(like))
        engine.version = "2.11.2"
        monkeypatch.setattr(import_module("trigger_rules.cli.fuzz"), "open_engine", lambda *words, timeout: engine)
        return "--engine=airflow==2.11.2"

    return old_airflow


def test_a_release_is_held_to_its_model(command, fuzz, old_airflow):
    assert "No disagreement with its model." in command("fuzz", old_airflow("2.11.2"), "--seed=1", "--budget=40").stdout
    assert fuzz(old_airflow("2.11.2"), "--no-known")["exit"] == 1


def test_a_release_that_lacks_a_defect_disagrees_with_its_model(command, old_airflow):
    result = command("fuzz", old_airflow("3.3.2"), "--seed=1", "--budget=40", "-o", "found.yaml")
    assert (result.exit_code, "Airflow 2.11.2 disagrees with its model" in result.stdout) == (1, True)
    assert "It expects what the model gives." in load_file("found.yaml")[0].about
