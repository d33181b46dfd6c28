"""The fix for a finding. It is found by the search of `simulate --want`, and each try is audited in turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from trigger_rules_ref import evaluate

from ... import budgets
from ...budgets import Budget
from ...solver import GaveUp, SideEffects, WhatIfSpace
from ..diff import Change
from ..diff.edits import has_other_choices
from ..fixes import Candidate, EditSearch, fix_from
from ..fixes.candidates import Candidates
from ..fixes.edits import ReturnId, SetRule, edited
from ..fixes.fix import tasks_to_watch
from ..fixes.search import Edits
from ..gaps import with_all_below
from .findings import Advice, Finding
from .kinds import KINDS
from .subject import AuditedDag

FindingsOf = Callable[[AuditedDag, type[Finding]], Sequence[Finding]]
_NO_SAFE_FIX = "No safe fix was found: each edit that was tried leaves this, adds a finding, or does other harm."
_NO_EDIT = "No fix was found: no edit to its rules or edges would help."
_NOT_SEARCHED = "The search for a fix was left out, to keep the audit quick. `audit --all-fixes` makes it."


class _Identity(NamedTuple):
    """Findings of two versions of a DAG are the same if these are, and the newer covers no more tasks."""

    kind: str
    task: str
    release: str | None
    about: str

    @classmethod
    def of(cls, finding: Finding) -> "_Identity":
        return cls(finding.kind, finding.task, finding.release, finding.about)


class Fixer:
    """For the findings of one DAG, which share a budget unless there is `no_limit`."""

    def __init__(self, audited: AuditedDag, findings_of: FindingsOf, no_limit: bool) -> None:
        self._audited, self._findings_of = audited, findings_of
        self._budget = None if no_limit else Budget(budgets.FIXING_WORK)

    def advice_for(self, finding: Finding) -> Advice:
        if finding.edits_to_try is None:
            return Advice()
        size, tries = len(finding.scenario.graph.tasks), budgets.TRIES_FOR_A_FINDING
        if self._budget:
            tries = min(tries, self._budget.left // size) if size <= budgets.MOST_TASKS_TO_FIX else 0
        if tries <= 0:
            return Advice(why_no_fix=_NOT_SEARCHED)
        if not (first := list(finding.edits_to_try())):
            return Advice(why_no_fix=_NO_EDIT)
        alike = [one for one in self._findings_of(self._audited, type(finding)) if one.origin == finding.origin]
        check = _FixCheck(self._audited, self._findings_of, finding, alike)
        search = EditSearch(check, tries)
        edits = next(search.fixes([*_for_all(alike), *first]), None)
        if self._budget:
            self._budget.spend(search.tries * size)
        if edits:
            return Advice(fix_from(self._audited.space.scenario, edits, check.is_the_point))
        is_out_of_budget = search.is_cut_short and tries < budgets.TRIES_FOR_A_FINDING
        return Advice(why_no_fix=_NOT_SEARCHED if is_out_of_budget else _NO_SAFE_FIX)


def _for_all(alike: Sequence[Finding]) -> Iterator[Candidate]:
    """One line made these tasks, so the same rule for them all is one edit to the file, and is tried first."""
    each = [list(one.edits_to_try()) if one.edits_to_try else [] for one in alike]
    for candidates in zip(*each, strict=False) if len(alike) > 1 else ():
        edits = tuple(dict.fromkeys(edit for one in candidates for edit in one.edits))
        if all(isinstance(edit, SetRule) and edit.to == edits[0].to for edit in edits):
            yield Candidate(edits, candidates[0].unusual - 4)


class _FixCheck:
    """Edits are a fix if the finding is gone, they do no harm, and there is no new finding."""

    def __init__(
        self, audited: AuditedDag, findings_of: FindingsOf, finding: Finding, alike: Sequence[Finding]
    ) -> None:
        self._audited, self._findings_of, self._finding = audited, findings_of, finding
        self._tasks = {name for one in alike for name in (one.task, *one.affected) if name in audited.space.dag.tasks}

    def __call__(self, edits: Edits) -> Iterable[Candidate] | None:
        """Where there is an objection, it says what else to try."""
        old, own_kind = self._audited, type(self._finding)
        new = AuditedDag(edited(old.space.scenario, edits), old.releases)
        for release in old.releases:
            WhatIfSpace(release.applied_to(new.space.scenario), ())  # raises `RefusedGraph`
        # Only the choices that both versions have can be compared.
        meant = {edit.task for edit in edits if isinstance(edit, ReturnId)}
        if any(has_other_choices(old.space, new.space, name) for name in old.space.options.keys() - meant):
            return ()
        try:
            return next(self._objections(new, own_kind), None)
        except GaveUp:
            return ()

    def _objections(self, new: AuditedDag, own_kind: type[Finding]) -> Iterator[Iterable[Candidate]]:
        """The cheapest checks come first."""
        yield from self._findings_left(new, own_kind)
        yield from self._harms(new.space)
        for kind in KINDS.values():
            yield from self._findings_left(new, kind) if kind is not own_kind else ()

    def _findings_left(self, new: AuditedDag, kind: type[Finding]) -> Iterator[Iterable[Candidate]]:
        """The finding itself, and any that the DAG did not have."""
        others = {_Identity.of(one): one.covers for one in self._findings_of(self._audited, kind)}
        others.pop(_Identity.of(self._finding), None)
        for finding in self._findings_of(new, kind):
            covered = others.get(_Identity.of(finding))
            if covered is None or not set(finding.covers).issubset(covered):
                yield finding.edits_to_try() if finding.edits_to_try else ()

    def _harms(self, new: WhatIfSpace) -> Iterator[Iterable[Candidate]]:
        old, may = self._audited.space, self._finding.fix_may
        effects, names = SideEffects(old, new), tasks_to_watch(old, new)
        may_stop = with_all_below(old.dag, self._tasks) if "stop work" in may else set()
        meant_to_stop = [name for name in names if name in may_stop]
        if "turn the run green" not in may and (green := effects.failed_run_turns_green(meant_to_stop)):
            yield Candidates(new.dag, evaluate(green.graph)).for_run("failed")
        if effects.work_stops(name for name in names if name not in may_stop):
            yield ()
        if "start work" not in may:
            started = effects.work_starts(names)
        else:
            exempt = self._tasks if "start after a failure" in may else set()
            started = effects.work_starts((name for name in names if name not in exempt), only_after_a_failure=True)
        if started:
            first = next(iter(started.example.changed))
            yield Candidates(new.dag, evaluate(started.graph)).for_task(first, "not_ran")

    def is_the_point(self, change: Change) -> bool:
        """That the finding's own task ends otherwise goes without saying. So does a failure that now fails the run."""
        if change.task is None:
            return change.after == ("failed",) and (self._finding.is_about_the_run or "failed" in change.before)
        has_a_failure = any(one.action == "fail" for one in change.when.forced)
        return change.task in self._tasks and (not has_a_failure or "start after a failure" in self._finding.fix_may)
