"""Each release's model gives that release's recorded answers, and each defect has a case that shows it."""

from functools import cache

import pytest

from trigger_rules.checking.modelled import as_cause, defects_behind_answer, result_by_model
from trigger_rules.checking.release_records import filed_by_defect
from trigger_rules.errors import UserError
from trigger_rules.releases.coverage import key_of
from trigger_rules.releases.defects import DEFECTS
from trigger_rules.releases.known_file import changes, read_known, wrong_answers
from trigger_rules.releases.models import SPEC, Model, model_of
from trigger_rules.releases.recorded import MODELLED, RELEASES, release_record
from trigger_rules.releases.shapes import STOPPED_RUN, places_of
from trigger_rules.scenarios import expand, load_spec
from trigger_rules_ref import Structure

each_record = pytest.mark.parametrize("release", RELEASES)


@cache
def cases():
    return {case.id: case for scenario in load_spec() for case in expand(scenario)}


@cache
def record_of(release):
    return read_known(release_record(release))


def answer(model, case_id):
    return result_by_model(model, cases()[case_id]).observed


@each_record
def test_a_model_gives_its_releases_answer_on_every_case(release):
    record, model = record_of(release), model_of(release)
    recorded = {case_id: entry for cause in record.causes.values() for case_id, entry in cause.cases.items()}
    answered = [case for case in cases().values() if record.coverage.answered[key_of(case)]]

    def agrees(case):
        result = result_by_model(model, case)
        if case.id not in recorded:
            return result.status == "passed"
        return any(not changes(one, result.observed) for one in wrong_answers(recorded[case.id]))

    assert len(answered) > 0.9 * len(cases())
    assert [case.id for case in answered if not agrees(case)] == []


@each_record
def test_a_records_causes_are_the_defects_of_its_model(release):
    """If this fails, run `python -m trigger_rules.checking.release_records`."""
    assert record_of(release) == filed_by_defect(record_of(release), model_of(release))
    for name, cause in record_of(release).causes.items():
        defect = as_cause(DEFECTS[name])
        assert (cause.about, cause.link, cause.affects) == (defect.about, defect.link, defect.affects)


@each_record
def test_each_recorded_case_stands_under_a_defect_that_explains_it(release):
    model = model_of(release)
    for name, cause in record_of(release).causes.items():
        for case_id in cause.cases:
            is_needed = answer(model.without(DEFECTS[name]), case_id) != answer(model, case_id)
            assert is_needed or answer(Model((DEFECTS[name],)), case_id) == answer(model, case_id), case_id


def test_a_recorded_case_that_no_defect_explains_is_an_error():
    with pytest.raises(UserError, match="no defect explains"):
        filed_by_defect(record_of(RELEASES[0]), SPEC)


@pytest.mark.parametrize("name", [name for name, defect in DEFECTS.items() if defect.witness])
def test_a_witness_differs_from_the_spec_with_its_defect_and_not_without(name):
    defect = DEFECTS[name]
    case = cases()[defect.witness]

    def shows_in(model):
        """Once the other defects that spoil the same case are taken out."""
        while result_by_model(others := model.without(defect), case).status == "failed":
            model = model.without(*defects_behind_answer(others, case))
        return result_by_model(model, case).status == "failed"

    models = [model_of(release) for release in MODELLED if defect.is_in(release)]
    assert models
    assert all(result_by_model(model, case).status == "failed" for model in models)
    assert any(map(shows_in, models))
    run = case.question
    if hasattr(run, "graph"):
        has_shape = places_of(defect.affects, Structure(run.graph), run.then)
        assert has_shape or (run.stop and STOPPED_RUN in defect.affects)
