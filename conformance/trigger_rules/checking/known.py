"""Checking an engine against its known failures, and recording them."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from trigger_rules_ref import Structure

from ..engines import Engine, EngineInfo
from ..errors import UserError
from ..questions import Ended, GraphRun, each_end
from ..releases.known_file import (
    BUNDLED,
    PASSES,
    Cause,
    KnownAnswer,
    KnownFile,
    changes,
    read_known,
    write_known,
    wrong_answers,
)
from ..releases.recorded import is_modelled, release_record
from ..saving import locked
from ..scenarios import expand, load, spec_files
from ..scenarios.files import is_bundled
from ..scenarios.model import Case, Scenario
from ..text import some_of
from .diagnosis import diagnose
from .lost import updated_coverage, with_lost_cases_failed
from .results import CaseResult, CheckedRun, Status


class KnownFailures:
    """With `only_bundled`, the entries never apply to a user's scenario that happens to share an id.

    `more_passes` says that the engine makes more passes between finishes than the one that was recorded, and
    `fewer_cases` that it is driven in a way that supports fewer cases. `entries` stand in for the file.
    """

    def __init__(
        self,
        path: Path,
        *,
        only_bundled: bool = False,
        may_be_new: bool = False,
        more_passes: bool = False,
        fewer_cases: bool = False,
        entries: KnownFile | None = None,
    ) -> None:
        self.path, self.only_bundled, self._more_passes = path, only_bundled, more_passes
        self._fewer_cases = fewer_cases
        if may_be_new and not path.parent.is_dir():
            raise UserError(f"{path}: cannot be written: there is no folder {path.parent}")
        self._use(entries or (KnownFile() if may_be_new and not path.exists() else read_known(path)))

    @property
    def causes(self) -> dict[str, Cause]:
        return self._file.causes

    def covers(self, case: Case) -> bool:
        return case.id in self._entries and self._applies_to(case.scenario)

    def cases(self) -> list[Case]:
        """Those that have a recorded answer."""
        return [case for scenario in self._scenarios() for case in expand(scenario) if self.covers(case)]

    def apply(self, results: Sequence[CaseResult]) -> list[CaseResult]:
        """A recorded case is `known` if it fails exactly as recorded. Otherwise it fails, even if it is fixed.

        So does a case that passed and is now unsupported. Give each scenario's results in one call.
        """
        applied = [self._applied(result) if self.covers(result.case) else result for result in results]
        return applied if self._fewer_cases else with_lost_cases_failed(applied, self._file, self._applies_to)

    def stale(self, results: Sequence[CaseResult], *, partial: bool) -> tuple[str, ...]:
        """The recorded ids that no case has, if the run took in every scenario that they could have come from."""
        unseen = self._entries.keys() - {result.case.id for result in results if self.covers(result.case)}
        return tuple(sorted(unseen)) if unseen and not partial and self._ran_every_source(results) else ()

    def record(self, results: Sequence[CaseResult], *, partial: bool) -> None:
        """Takes results that `apply` has not seen. An error, or a case outside the run, leaves its entry as it is."""
        with locked(self.path):
            # Another run may have recorded since this one began.
            if self.path.exists():
                self._use(read_known(self.path))
            self._merge(results, partial)

    def _merge(self, results: Sequence[CaseResult], partial: bool) -> None:
        stale = self.stale(results, partial=partial)
        latest = {result.case.id: result for result in results}
        failed = [result for result in results if result.status == "failed"]
        answers = {result.case.id: result.observed for result in failed if result.observed is not None}

        causes = {}
        for name, cause in self.causes.items():
            entries = {one: _updated(entry, latest.get(one)) for one, entry in cause.cases.items() if one not in stale}
            causes[name] = replace(cause, cases={one: entry for one, entry in entries.items() if entry is not None})
        new = [result for result in failed if result.case.id not in self._entries]
        for diagnosis in diagnose([*new, *(result for result in results if result.status == "passed")]):
            name = "-".join(re.findall(r"\w+", diagnosis.title))
            cases = causes.setdefault(name, Cause(cases={})).cases
            cases.update({result.case.id: answers[result.case.id] for result in diagnosis.results})
        # A cause that never had cases was put there by hand, for the graphs that it `affects`.
        causes = {name: cause for name, cause in causes.items() if cause.cases or not self.causes[name].cases}

        sources = {self._source(result) for result in failed}
        if any(one not in answers for cause in causes.values() for one in cause.cases):
            sources.update(self._file.scenarios)
        coverage = updated_coverage(self._file.coverage, results)
        updated = KnownFile(scenarios=sorted(sources) or [BUNDLED], causes=causes, coverage=coverage)
        if updated != self._file or not self.path.exists():
            write_known(self.path, updated)
        self._use(updated)

    def _use(self, file: KnownFile) -> None:
        self._file = file
        self._entries: dict[str, tuple[str, KnownAnswer]] = {
            case_id: (name, entry) for name, cause in file.causes.items() for case_id, entry in cause.cases.items()
        }

    def _applied(self, result: CaseResult) -> CaseResult:
        cause, entry = self._entries[result.case.id]
        if result.status == "error" or (result.status == "unsupported" and self._fewer_cases):
            return result
        if self._more_passes and result.status == "passed" and _passes_can_matter(result):
            why = "it ended as the spec allows, and its recorded difference may need an order that cannot be forced"
            return result._replace(status="unsupported", why=why)
        nearest, *_ = answers = wrong_answers(entry)
        if result.status == "failed" and (observed := result.observed) is not None:
            nearest = min(answers, key=lambda answer: len(changes(answer, observed)))
            is_known = not changes(nearest, observed)
            result = result if is_known else result._replace(why=some_of(changes(nearest, observed)))
        else:
            # A race that went well this time has not been fixed.
            is_known = result.status == "passed" and isinstance(entry, list) and PASSES in entry
        status: Status = "known" if is_known else "failed"
        return result._replace(status=status, cause=cause, recorded=nearest, intended=self.causes[cause].intended)

    def _applies_to(self, scenario: Scenario) -> bool:
        return not self.only_bundled or is_bundled(scenario.place.path)

    def _source(self, result: CaseResult) -> str:
        path = result.case.scenario.place.path
        return BUNDLED if is_bundled(path) else os.path.relpath(path.resolve(), self.path.resolve().parent)

    def _ran_every_source(self, results: Sequence[CaseResult]) -> bool:
        scenarios = {id(result.case.scenario): result.case.scenario for result in results}.values()
        ran = {one.id for one in scenarios if self._applies_to(one)}
        return all(scenario.id in ran for scenario in self._scenarios())

    def _scenarios(self) -> list[Scenario]:
        folder = self.path.resolve().parent
        files = [file for one in self._file.scenarios for file in (spec_files() if one == BUNDLED else [folder / one])]
        return [scenario for file in files if file.exists() for scenario in load([file])]


class KnownFailuresChoice:
    """The user's file if one is given, or else the record shipped for the engine's release, unless `shipped` is off."""

    def __init__(self, path: Path | None = None, *, record: bool = False, shipped: bool = True) -> None:
        if record and path is None:
            raise UserError("recording needs a known-failure file to write to")
        self._own = KnownFailures(path, may_be_new=record) if path else None
        self._record, self._shipped = record, shipped

    def for_engine(self, engine: EngineInfo) -> KnownFailures | None:
        if self._own or not self._shipped or not engine.airflow_release:
            return self._own
        path = release_record(engine.airflow_release)
        if not path.is_file():
            return by_model(engine) if is_modelled(engine.airflow_release) else None
        # The record was made by plain stepping, and also serves `+execute` and `+scheduler`.
        fewer_cases = engine.makes_more_passes or any(mode in engine.title for mode in ("+execute", "+scheduler"))
        return KnownFailures(path, only_bundled=True, more_passes=engine.makes_more_passes, fewer_cases=fewer_cases)

    def prepare(self, engine: Engine, cases: Iterable[Case]) -> None:
        """Call before the cases are asked. What is recorded, or about to be, must not be left to chance."""
        if self._record:
            engine.make_repeatable([case.question for case in cases])
        elif known := self.for_engine(engine.info):
            engine.make_repeatable([case.question for case in cases if known.covers(case)])

    def conclude(self, engine: EngineInfo, results: list[CaseResult], *, partial: bool) -> CheckedRun:
        """Records the run if asked to, and holds it to the record. `partial` says that cases were filtered out."""
        if (known := self.for_engine(engine)) is None:
            return CheckedRun(engine, results)
        # A run that checked nothing starts no record, but one that exists must learn what is unsupported.
        worth_recording = ("passed", "failed", "unsupported") if known.path.exists() else ("passed", "failed")
        if self._record and any(result.status in worth_recording for result in results):
            known.record(results, partial=partial)
        return CheckedRun(engine, known.apply(results), known.stale(results, partial=partial))


def by_model(engine: EngineInfo) -> KnownFailures:
    """What the model of the engine's release fails. It does not say which cases the engine cannot be asked."""
    from .modelled import known_by_model  # slow to import, and only for a release without a record

    assert engine.airflow_release
    path, entries = release_record(engine.airflow_release), known_by_model(engine.airflow_release)
    more_passes = engine.makes_more_passes
    return KnownFailures(path, only_bundled=True, more_passes=more_passes, fewer_cases=True, entries=entries)


def _updated(entry: KnownAnswer, result: CaseResult | None) -> KnownAnswer | None:
    """A new answer replaces the old. It is added only to a list, by which the user has said that the case races."""
    if result is None or result.status == "error":
        return entry
    if result.status == "unsupported" or result.observed is None:
        return None
    if not isinstance(entry, list):
        return result.observed if result.status == "failed" else None
    answer = result.observed if result.status == "failed" else PASSES
    if answer in entry:
        return entry
    # An answer that was recorded without its `reruns` gives way to the same one with them.
    return [*(old for old in entry if old == PASSES or answer == PASSES or changes(old, answer)), answer]


def _passes_can_matter(result: CaseResult) -> bool:
    """Whether a task has an upstream that did not run, beside another. More passes tell it of that one sooner."""
    question, answer = result.case.question, result.answer
    if not (isinstance(question, GraphRun) and isinstance(answer, Ended)):
        return False
    blocked = {name for name, state in answer.tasks.items() if {"skipped", "upstream_failed"} & {*each_end(state)}}
    return any(len(parents) > 1 and blocked & {*parents} for parents in Structure(question.graph).parents.values())
