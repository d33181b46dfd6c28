"""Holding an engine to its recorded differences, and recording them."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from trigger_rules_ref import Structure, each_state

from ..engines import Engine, EngineInfo
from ..errors import UserError
from ..questions import Ended, GraphRun
from ..records.known_file import BUNDLED, Cause, KnownFile, Observed, read_known, write_known
from ..records.releases import release_record
from ..saving import locked
from ..scenarios import load, spec_files
from ..scenarios.files import SPEC
from ..scenarios.model import Case
from .diagnosis import diagnose
from .results import CaseResult, Checked

_SPEC = SPEC.resolve()


class Known:
    """With `only_bundled`, the entries never apply to a user's scenario that happens to share an id.

    `more_passes` says that the engine makes more passes between finishes than the one that was recorded.
    """

    def __init__(
        self, path: Path, *, only_bundled: bool = False, may_be_new: bool = False, more_passes: bool = False
    ) -> None:
        self.path, self.only_bundled, self._more_passes = path, only_bundled, more_passes
        if may_be_new and not path.parent.is_dir():
            raise UserError(f"{path}: cannot be written: there is no folder {path.parent}")
        self._use(KnownFile() if may_be_new and not path.exists() else read_known(path))

    @property
    def causes(self) -> dict[str, Cause]:
        return self._file.causes

    def covers(self, case: Case) -> bool:
        return case.id in self._entries and (not self.only_bundled or is_bundled(case.scenario.place.path))

    def apply(self, results: Sequence[CaseResult]) -> list[CaseResult]:
        """A recorded case is `known` if it fails exactly as recorded. Otherwise it fails, even if it is mended."""
        return [self._applied(result) if self.covers(result.case) else result for result in results]

    def stale(self, results: Sequence[CaseResult], *, partial: bool) -> tuple[str, ...]:
        """The recorded ids that no case has, if the run took in every scenario that they could have come from."""
        unmet = self._entries.keys() - {result.case.id for result in results if self.covers(result.case)}
        return tuple(sorted(unmet)) if unmet and not partial and self._ran_every_source(results) else ()

    def record(self, results: Sequence[CaseResult], *, partial: bool) -> None:
        """Takes results that `apply` has not seen. An error, or a case outside the run, leaves its entry as it is."""
        with locked(self.path):
            # Another run may have recorded since this one began.
            if self.path.exists():
                self._use(read_known(self.path))
            self._merge(results, partial)

    def _merge(self, results: Sequence[CaseResult], partial: bool) -> None:
        dropped = {*self.stale(results, partial=partial)}
        dropped.update(result.case.id for result in results if result.status in ("passed", "unsupported"))
        failed = [result for result in results if result.status == "failed"]
        answers = {result.case.id: result.observed for result in failed if result.observed is not None}

        causes = {}
        for name, cause in self.causes.items():
            cases = {one: answers.get(one, answer) for one, answer in cause.cases.items() if one not in dropped}
            causes[name] = Cause(cause.about, cause.link, cause.affects, cases)
        for diagnosis in diagnose(result for result in failed if result.case.id not in self._entries):
            name = "-".join(re.findall(r"\w+", diagnosis.title))
            cases = causes.setdefault(name, Cause(cases={})).cases
            cases.update({result.case.id: answers[result.case.id] for result in diagnosis.results})
        # A cause that never had cases was put there by hand, for the graphs that it `affects`.
        causes = {name: cause for name, cause in causes.items() if cause.cases or not self.causes[name].cases}

        sources = {self._source(result) for result in failed}
        if any(one not in answers for cause in causes.values() for one in cause.cases):
            sources.update(self._file.scenarios)
        unsupported = self._unsupported(results, partial)
        updated = KnownFile(scenarios=sorted(sources) or [BUNDLED], causes=causes, unsupported=unsupported)
        if updated != self._file or not self.path.exists():
            write_known(self.path, updated)
        self._use(updated)

    def _unsupported(self, results: Sequence[CaseResult], partial: bool) -> dict[str, int]:
        ran = {result.case.scenario.id for result in results}
        kept = {name: cases for name, cases in self._file.unsupported.items() if name not in ran}
        if kept and not partial and self._ran_every_source(results):
            kept = {}
        return kept | Counter(result.case.scenario.id for result in results if result.status == "unsupported")

    def _use(self, file: KnownFile) -> None:
        self._file = file
        self._entries: dict[str, tuple[str, Observed]] = {
            case_id: (name, answer) for name, cause in file.causes.items() for case_id, answer in cause.cases.items()
        }

    def _applied(self, result: CaseResult) -> CaseResult:
        cause, recorded = self._entries[result.case.id]
        # One shipped record serves every way of driving its release, and some of those support fewer cases.
        if result.status == "error" or (result.status == "unsupported" and self.only_bundled):
            return result
        if self._more_passes and result.status == "passed" and _passes_can_matter(result):
            why = "it ended as the spec allows, and its recorded difference may need an order that cannot be forced"
            return result._replace(status="unsupported", why=why)
        is_known = result.status == "failed" and result.observed == recorded
        return result._replace(status="known" if is_known else "failed", cause=cause, recorded=recorded)

    def _source(self, result: CaseResult) -> str:
        path = result.case.scenario.place.path
        return BUNDLED if is_bundled(path) else os.path.relpath(path.resolve(), self.path.resolve().parent)

    def _ran_every_source(self, results: Sequence[CaseResult]) -> bool:
        scenarios = {id(result.case.scenario): result.case.scenario for result in results}.values()
        ran = {one.id for one in scenarios if not self.only_bundled or is_bundled(one.place.path)}
        folder = self.path.resolve().parent
        files = [file for one in self._file.scenarios for file in (spec_files() if one == BUNDLED else [folder / one])]
        return all(scenario.id in ran for file in files if file.exists() for scenario in load([file]))


class KnownChoice:
    """The user's file if one is given, or else the record shipped for the engine's release, unless `shipped` is off."""

    def __init__(self, path: Path | None = None, *, record: bool = False, shipped: bool = True) -> None:
        if record and path is None:
            raise UserError("recording needs a known-failure file to write to")
        self._own = Known(path, may_be_new=record) if path else None
        self._record, self._shipped = record, shipped

    def for_engine(self, engine: EngineInfo) -> Known | None:
        if self._own or not self._shipped or not engine.airflow_release:
            return self._own
        path = release_record(engine.airflow_release)
        return Known(path, only_bundled=True, more_passes=engine.makes_more_passes) if path.is_file() else None

    def prepare(self, engine: Engine, cases: Iterable[Case]) -> None:
        """Call before the cases are asked. What is recorded, or about to be, must not be left to chance."""
        if self._record:
            engine.make_repeatable([case.question for case in cases])
        elif known := self.for_engine(engine.info):
            engine.make_repeatable([case.question for case in cases if known.covers(case)])

    def conclude(self, engine: EngineInfo, results: list[CaseResult], *, partial: bool) -> Checked:
        """Records the run if asked to, and holds it to the record. `partial` says that cases were filtered out."""
        if (known := self.for_engine(engine)) is None:
            return Checked(engine, results)
        if self._record and any(result.status in ("passed", "failed") for result in results):
            known.record(results, partial=partial)
        return Checked(engine, known.apply(results), known.stale(results, partial=partial))


def _passes_can_matter(result: CaseResult) -> bool:
    """Whether a task has an upstream that did not run, beside another. More passes tell it of that one sooner."""
    question, answer = result.case.question, result.answer
    if not (isinstance(question, GraphRun) and isinstance(answer, Ended)):
        return False
    blocked = {name for name, state in answer.tasks.items() if {"skipped", "upstream_failed"} & {*each_state(state)}}
    return any(len(parents) > 1 and blocked & {*parents} for parents in Structure(question.graph).parents.values())


@cache
def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(_SPEC)
