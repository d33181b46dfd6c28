"""The three statements agree: the spec, the evaluator, and each Airflow release up to its record."""

import pytest

from airflows import BOTH_MAJORS, WITH_MAPPING_DEFECTS
from trigger_rules.releases.causes import affecting, release_causes
from trigger_rules.releases.recorded import NEWEST, RELEASES
from trigger_rules.releases.shapes import SHAPES, STOPPED_RUN
from trigger_rules.scenarios import expand, load_spec
from trigger_rules_ref import Structure


def sample_for(release, recorded_cases):
    """The whole spec takes minutes on each release. So the older ones get what they fail, and a fifth of the rest."""
    failing = {case.partition("[")[0] for case in recorded_cases}
    fifth = load_spec()[RELEASES.index(release) % 5 :: 5]
    return sorted(failing | {scenario.id for scenario in fifth})


def test_the_reference_passes_every_case(check_json):
    cases = sum(len(expand(scenario)) for scenario in load_spec())
    assert check_json()["summary"] == {"passed": cases, "failed": 0, "known": 0, "unsupported": 0, "error": 0}


@pytest.mark.airflow
def test_the_newest_release_passes_the_quick_cases(check_json, installed):
    installed(NEWEST)
    report = check_json(f"--engine=airflow=={NEWEST}", "--quick")
    assert (report["exit"], report["summary"]["unsupported"]) == (0, 0), report


@pytest.mark.airflow
@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_a_release_differs_exactly_as_recorded(check_json, installed, release):
    installed(release)
    recorded = [case for cause in release_causes(release).values() for case in cause.cases]
    only = [] if release in BOTH_MAJORS else [f"--id={one}" for one in sample_for(release, recorded)]
    report = check_json(f"--engine=airflow=={release}", *only)
    assert (report["exit"], report["summary"]["known"]) == (0, len(recorded)), report
    # Older releases lack loops, and some a rule. Their records fail them if they lose any other case.
    assert bool(report["summary"]["unsupported"]) == (release != NEWEST)


@pytest.mark.airflow
def test_without_its_record_a_release_is_caught_ignoring_a_branch_in_a_mapped_group(check_json, installed):
    installed(WITH_MAPPING_DEFECTS)
    report = check_json(f"--engine=airflow=={WITH_MAPPING_DEFECTS}", "--no-known", "--id=group-branch-ignored")
    assert (report["exit"], report["summary"]["failed"]) == (1, 1)


@pytest.mark.parametrize("release", RELEASES)
def test_each_cause_is_explained_and_affects_the_graphs_recorded_under_it(release):
    graphs = {one.id: (Structure(one.graph), one.then) for one in load_spec() if hasattr(one, "graph")}
    stopped = {one.id for one in load_spec() if getattr(one, "stop", None)}
    for name, cause in release_causes(release).items():
        assert cause.about, f"say what `{name}` is"
        assert set(cause.affects) <= SHAPES.keys()
        cases = (case for case in cause.cases if case in graphs)
        if STOPPED_RUN in cause.affects:
            cases = (case for case in cases if case not in stopped)
        missed = [case for case in cases if not affecting({name: cause}, *graphs[case])]
        assert missed == []
