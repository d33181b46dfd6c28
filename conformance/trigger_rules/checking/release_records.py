"""Files each case of the shipped records under the defect that explains it. The recorded answers stay as they are.

Run `python -m trigger_rules.checking.release_records` after recording a release, or after changing a defect.
"""

from dataclasses import replace

from ..errors import UserError
from ..releases.defects import Defect
from ..releases.known_file import KnownFile, read_known, write_known
from ..releases.models import Model, model_of
from ..releases.recorded import RELEASES, release_record
from ..scenarios import expand, load_spec
from ..scenarios.model import Case
from .modelled import as_cause, defects_behind_answer, result_by_model


def filed_by_defect(record: KnownFile, model: Model) -> KnownFile:
    """The record with one cause for each of the model's defects. Raises `UserError` for a case that none explains."""
    cases = {case.id: case for scenario in load_spec() for case in expand(scenario)}
    causes = {defect.name: as_cause(defect) for defect in model.defects}
    for name, cause in record.causes.items():
        for case_id, answer in cause.cases.items():
            causes[_explaining(model, cases[case_id], name).name].cases[case_id] = answer
    return replace(record, causes=causes)


def _explaining(model: Model, case: Case, so_far: str) -> Defect:
    """A defect without which the model answers otherwise: the case's cause so far, or else one that alone fails it."""
    if (modelled := result_by_model(model, case)).status != "failed":
        raise UserError(f"no defect explains `{case.id}`, which is recorded under `{so_far}`")
    explaining = []
    for defect in sorted(model.defects, key=lambda one: one.name != so_far):
        without = result_by_model(model.without(defect), case)
        if without.observed != modelled.observed:
            if defect.name == so_far or without.status == "passed":
                return defect
            explaining.append(defect)
    # Two defects may each give the answer alone, so that neither is missed.
    return (explaining or defects_behind_answer(model, case))[0]


if __name__ == "__main__":
    for release in RELEASES:
        path = release_record(release)
        write_known(path, filed_by_defect(read_known(path), model_of(release)))
