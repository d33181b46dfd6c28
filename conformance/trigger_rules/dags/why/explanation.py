"""A real run, explained: each state's roots, and why the run is green or red."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trigger_rules_ref import Run, Structure, TaskInstance

from ...releases.models import model_of
from ...text import some_names
from ..gaps import with_all_below
from ..what_if.run_reason import run_reason
from .causes import find_causes
from .choices import FittingChoices, with_choices_made
from .export import ExportedState
from .fitting import RealRun
from .tracing import RootKind, StateCause, Tracer


class RootCauses(NamedTuple):
    """The root causes of a state: the task instances at the start of its chain. A root cause is its own root."""

    # Each of these had a part in the state, whatever else happened.
    proved: frozenset[TaskInstance] = frozenset()
    # The states neither prove nor rule out these.
    possible: frozenset[TaskInstance] = frozenset()


class ExplainedInstance(NamedTuple):
    exported: ExportedState
    cause: StateCause
    roots: RootCauses


@dataclass(frozen=True)
class RunExplanation:
    real: RealRun
    # Upstreams first.
    tasks: dict[str, dict[TaskInstance, ExplainedInstance]]
    run: str
    run_reason: str
    # By task, the known defects of the release that can affect it.
    defects: dict[str, list[str]] = field(default_factory=dict)
    assumes: str = ""

    def __getitem__(self, one: TaskInstance) -> ExplainedInstance:
        return self.tasks[one.task][one]

    def kind(self, root: TaskInstance) -> RootKind:
        if kind := self[root].cause.root:
            return kind
        return "choice" if root in self.real.skippers else "success"

    def likely_reasons(self, one: TaskInstance) -> list[str]:
        """For a state that is unexplained."""
        if one.task not in self.real.instances:
            return ["the DAG has changed since the run"]
        reasons = ["it or an upstream was marked by hand", "an upstream was cleared without it"]
        if self[one].exported.state in ("skipped", "failed"):
            reasons.append("the run timed out, or was marked")
        return [*reasons, "the DAG has changed since the run", *self.defects.get(one.task, ())]


def explain_run(real: RealRun, release: str | None = None) -> RunExplanation:
    tracer = Tracer(real)
    choices = FittingChoices(tracer, release)
    causes = find_causes(tracer, choices)
    tasks: dict[str, dict[TaskInstance, ExplainedInstance]] = {}
    roots = _RootFinder(tracer, causes)
    for name in real.dag.order:
        if name in real.instances:
            tasks[name] = {
                one: ExplainedInstance(exported, causes[one], roots.of(one))
                for one, exported in real.instances[name].items()
            }
    for name in sorted(real.export.tasks.keys() - real.instances.keys()):
        why = "it is not mapped in the DAG" if name in real.dag.tasks else "the DAG has no such task"
        tasks[name] = {}
        for one, exported in real.export.tasks[name][-1].items():
            cause = StateCause(why, root="removed" if exported.state == "removed" else "unexplained")
            tasks[name][one] = ExplainedInstance(exported, cause, RootCauses(frozenset([one])))
    kinds = {cause.root for cause in causes.values()}
    defects = _defects(real, choices, release) if release and "unexplained" in kinds else {}
    run, reason = _run_state(tracer, may_have_timed_out=bool(kinds & {"skip", "unexplained"}))
    return RunExplanation(real, tasks, run, reason, defects, choices.assumption())


class _RootFinder:
    """It must be asked about upstreams first. Then it never has to go more than one step back."""

    def __init__(self, tracer: Tracer, causes: dict[TaskInstance, StateCause]) -> None:
        self._tracer, self._causes = tracer, causes
        self._known: dict[TaskInstance, RootCauses] = {}
        self._replaced: dict[TaskInstance, RootCauses] = {}
        # The indexes of a map mostly have the same causes, which may be thousands.
        self._last: tuple[object, RootCauses] = ((), RootCauses())

    def of(self, one: TaskInstance) -> RootCauses:
        if replaced := self._tracer.replaced.get(one):
            self._replaced[one] = self._roots_behind(replaced)
        cause = self._causes[one]
        if (key := cause._replace(why="")) != self._last[0]:
            self._last = key, self._roots_behind(cause)
        roots = self._last[1]
        if cause.root:
            roots = RootCauses(roots.proved | {one}, roots.possible - {one})
        elif any(other.root for other in cause.possible):
            roots = RootCauses(roots.proved, roots.possible | {one})
        self._known[one] = roots
        return roots

    def _roots_behind(self, cause: StateCause) -> RootCauses:
        steps = [self._roots_through(upstream, cause.saw_replaced) for upstream in cause.upstreams]
        if len(steps) == 1 and not cause.possible:
            return steps[0]
        others = [self._roots_behind(other) for other in cause.possible]
        proved = frozenset().union(*(roots.proved for roots in steps))
        if others and not (cause.upstreams or cause.root):
            proved = frozenset.intersection(*(roots.proved for roots in others))
        possible = frozenset().union(*(roots.possible for roots in steps + others), *(roots.proved for roots in others))
        return RootCauses(proved, possible - proved)

    def _roots_through(self, upstream: TaskInstance, saw_replaced: bool) -> RootCauses:
        if upstream not in self._tracer.states:
            return RootCauses()
        if saw_replaced and upstream in self._replaced:
            return self._replaced[upstream]
        known = self._known.get(upstream, RootCauses())
        return known if self._tracer.states[upstream] != "success" and any(known) else RootCauses(frozenset([upstream]))


def _run_state(tracer: Tracer, may_have_timed_out: bool) -> tuple[str, str]:
    """An export does not have the run's state, so this is the one that its tasks imply."""
    if active := [one for one, state in tracer.states.items() if state in ("queued", "running")]:
        return "running", f"it waits for {some_names([str(one) for one in active])}"
    if tracer.due:
        due = some_names([str(one) for one in tracer.due])
        return "running", f"the scheduler has yet to decide {due}; if the run has ended, it timed out or was marked"
    result = Run(tracer.dag, tracer.states).result()
    reason = run_reason(tracer.dag, result)
    # A timeout skips what runs, and fails the run whatever its leaves say.
    if result.run == "success" and may_have_timed_out:
        reason += "; if Airflow shows it failed, it timed out or was marked"
    return result.run, reason


def _defects(real: RealRun, choices: FittingChoices, release: str) -> dict[str, list[str]]:
    structure = Structure(with_choices_made(real, choices.example()).graph)
    found: dict[str, list[str]] = {}
    for defect, tasks in model_of(release).places(structure).items():
        for name in with_all_below(real.dag, tasks):
            found.setdefault(name, []).append(f"`{defect.name}`, a known defect of Airflow {release}")
    return found
