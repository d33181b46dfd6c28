"""A real run, explained: each state's roots, and why the run is green or red."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trigger_rules_ref import Run, TaskInstance

from ...records.causes import affecting, release_causes
from ...scenarios.model import Gap
from ...solver import Choice
from ...text import some_names
from ..gaps import reaching, with_all_below
from ..run_reason import run_reason
from .export import Row
from .fitting import RealRun
from .tracing import Finding, Kind, Tracer


class Explained(NamedTuple):
    row: Row
    finding: Finding
    # The task instances at the far end of its chain. A root is among its own.
    roots: frozenset[TaskInstance]


@dataclass(frozen=True)
class Explanation:
    real: RealRun
    # Upstreams first.
    tasks: dict[str, dict[TaskInstance, Explained]]
    run: str
    run_reason: str
    # By task, the recorded defects of the release that can reach it.
    defects: dict[str, list[str]] = field(default_factory=dict)

    def __getitem__(self, one: TaskInstance) -> Explained:
        return self.tasks[one.task][one]

    def kind(self, root: TaskInstance) -> Kind:
        if kind := self[root].finding.root:
            return kind
        return "choice" if root in self.real.choices else "success"

    def gaps(self, task: str | None = None) -> list[Gap]:
        gaps = self.real.scenario.gaps
        return reaching(gaps, self.real.dag, task) if task in self.real.dag.tasks and task else list(gaps)

    def likely_reasons(self, one: TaskInstance) -> list[str]:
        """For a state that is unexplained."""
        if one.task not in self.real.rows:
            return ["the DAG has changed since the run"]
        reasons = ["it or an upstream was marked by hand", "an upstream was cleared without it"]
        if self[one].row.state in ("skipped", "failed"):
            reasons.append("the run timed out, or was marked")
        return [*reasons, "the DAG has changed since the run", *self.defects.get(one.task, ())]


def explain_run(real: RealRun, release: str | None = None) -> Explanation:
    tracer = Tracer(real)
    tasks: dict[str, dict[TaskInstance, Explained]] = {}
    roots = _Roots(tracer)
    for name in real.dag.order:
        if name in real.rows:
            tasks[name] = {
                one: Explained(row, tracer.findings[one], roots.of(one)) for one, row in real.rows[name].items()
            }
    for name in sorted(real.export.tasks.keys() - real.rows.keys()):
        why = "it is not mapped in the DAG" if name in real.dag.tasks else "the DAG has no such task"
        tasks[name] = {
            one: Explained(
                row, Finding(why, root="removed" if row.state == "removed" else "unexplained"), frozenset([one])
            )
            for one, row in real.export.tasks[name][-1].items()
        }
    has_unexplained = any(finding.root == "unexplained" for finding in tracer.findings.values())
    return Explanation(real, tasks, *_run(tracer), _defects(real, release) if release and has_unexplained else {})


class _Roots:
    """Asked upstreams first, it never goes more than a step back."""

    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer
        self._known: dict[TaskInstance, frozenset[TaskInstance]] = {}
        # The indexes of a map mostly have the same causes, which may be thousands.
        self._last: tuple[object, frozenset[TaskInstance]] = ((), frozenset())

    def of(self, one: TaskInstance) -> frozenset[TaskInstance]:
        finding = self._tracer.findings[one]
        if (key := (finding.after, self._tracer.states[one] == "skipped")) != self._last[0]:
            steps = [self._through(other, may_be_replaced=not key[1]) for other in finding.after]
            self._last = key, steps[0] if len(steps) == 1 else frozenset().union(*steps)
        self._known[one] = self._last[1] | {one} if finding.root else self._last[1]
        return self._known[one]

    def _through(self, cause: TaskInstance, may_be_replaced: bool) -> frozenset[TaskInstance]:
        if cause not in self._tracer.states:
            return frozenset()
        if may_be_replaced and cause in self._tracer.replaced:
            return frozenset().union(*(self._through(one, True) for one in self._tracer.replaced[cause].after))
        if self._tracer.states[cause] == "success":
            return frozenset([cause])
        return self._known.get(cause) or frozenset([cause])


def _run(tracer: Tracer) -> tuple[str, str]:
    """An export does not have the run's state, so this is the one that its tasks call for."""
    if active := [one for one, state in tracer.states.items() if state in ("queued", "running")]:
        return "running", f"it waits for {some_names([str(one) for one in active])}"
    if tracer.due:
        due = some_names([str(one) for one in tracer.due])
        return "running", f"the scheduler has yet to decide {due}; if the run has ended, it timed out or was marked"
    result = Run(tracer.dag, tracer.states).result()
    reason = run_reason(tracer.dag, result)
    # A time-out skips what runs, and fails the run whatever its leaves say.
    if result.run == "success" and any(one.root in ("skip", "unexplained") for one in tracer.findings.values()):
        reason += "; if Airflow shows it failed, it timed out or was marked"
    return result.run, reason


def _defects(real: RealRun, release: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for cause, places in affecting(release_causes(release) or {}, real.dag).items():
        for name in with_all_below(real.dag, places):
            found.setdefault(name, []).append(f"`{cause}`, a recorded defect of Airflow {release}")
    return found


def choice_in_words(choice: Choice) -> str:
    if isinstance(choice, bool):
        return "it passed" if choice else "it did not pass"
    return f"it chose {some_names(choice) or 'nothing'}"
