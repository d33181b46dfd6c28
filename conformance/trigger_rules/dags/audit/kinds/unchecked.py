"""Gaps, as findings. An audit that could not look must not pass for having found nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trigger_rules_ref import Structure

from ....scenarios.model import Gap, GraphScenario
from ....text import some_names, some_of
from ...gaps import gaps_reaching
from ..assumptions import as_sentence, sentences
from ..findings import Finding, first_task
from ..subject import AuditedDag
from ..upgrading import UpgradedDag

PAGE = """\
The audit could not look: something in the DAG was not read or is not modelled, a search used up
[its budget](../../conformance/trigger_rules/budgets.py), or the kit has no model of the release. It is no fault in
the DAG, but the audit has not shown that there is none.

**What to do.** The finding says what would settle it. Otherwise check the tasks that it covers by hand, and accept it.

Another finding that such a gap could falsify says so, and is a warning.
"""


class Unchecked(Finding):
    kind = "unchecked"
    position = 1000
    meaning = "the audit [could not look](#what-is-unchecked)"
    reported_on = "the first task that it left open"
    page = PAGE

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding]:
        """What was not read from the DAG, or is not modelled."""
        scenario = audited.space.scenario
        for gap in scenario.gaps:
            what = f"`{gap.task}`, the tasks after it and the run end" if gap.task else "this DAG ends"
            yield _finding(scenario, [gap], gap.why, f"Cannot tell how {what}: {gap.why}")

    @classmethod
    def check_upgrade(cls, upgraded: UpgradedDag) -> Iterator[Finding]:
        before, version = upgraded.before, upgraded.target.version
        for gap in upgraded.loading.gaps.get(before.id, ()):
            yield _finding(before, [gap], "does not load", gap.why, version)
        for gap in upgraded.comparison.gaps.get(before.id, ()):
            yield _finding(upgraded.after or before, [gap], "loads as another graph", gap.why, version)


def gaps_of_a_check(kind: type[Finding], scenario: GraphScenario, gaps: Sequence[Gap]) -> Iterator[Finding]:
    """The gaps that one kind's check has left in a DAG are one finding."""
    if gaps:
        tasks = [gap.task for gap in gaps if gap.task]
        who = "each of " * (len(tasks) > 1) + some_names(tasks) if tasks else "any task"
        causes = "; ".join(dict.fromkeys(gap.why for gap in gaps))
        yield _finding(scenario, gaps, kind.kind, f"Cannot tell whether {who} {kind.question}: {causes}")


def _finding(
    scenario: GraphScenario, gaps: Sequence[Gap], about: str, problem: str, release: str | None = None
) -> Finding:
    tasks = [gap.task for gap in gaps if gap.task and gap.task in scenario.graph.tasks]
    should = gaps[0].settle.rstrip(".") or "check it by hand, and accept this finding"
    return unchecked(scenario, tasks, about, as_sentence(problem), as_sentence(should), release)


def unchecked(
    scenario: GraphScenario, tasks: Sequence[str], about: str, problem: str, should: str, release: str | None = None
) -> Finding:
    """With no `tasks` it is about the whole DAG."""
    task = tasks[0] if tasks else first_task(scenario)
    return Unchecked(scenario, task, problem, should, affected=tuple(tasks), release=release, about=about)


def with_doubts(finding: Finding, structure: Structure) -> Finding:
    """The finding, which now says so if a gap in the DAG could falsify it."""
    if isinstance(finding, Unchecked) or not (gaps := finding.scenario.gaps):
        return finding
    relevant = gaps if finding.is_about_the_run else gaps_reaching(gaps, structure, finding.task)
    if not relevant:
        return finding
    where = dict.fromkeys("the DAG" if gap.task is None else f"`{gap.task}`" for gap in relevant)
    doubt = f"This may not hold, since something about {some_of(list(where))} is unchecked."
    return replace(finding, assumes=sentences(finding.assumes, doubt))
