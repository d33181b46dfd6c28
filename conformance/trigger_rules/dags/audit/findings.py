"""What an audit finds. Each kind of finding is a subclass of `Finding`, in `kinds/`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from trigger_rules_ref import Dag, Graph, Structure, evaluate

from ...scenarios.model import Expected, Gap, GraphScenario
from ...solver import WhatIfRun, WhatIfSpace, above, simulate
from ..fixes import Candidate, Fix
from ..fixes.candidates import Candidates
from ..fixes.edits import MakeTeardown, SetRule
from .assumptions import as_sentence
from .subject import AuditedDag
from .upgrading import UpgradedDag

if TYPE_CHECKING:
    from ...tables.recipes import Recipe

# An error is certain and hardly ever intended.
Severity = Literal["error", "warning"]
# What a fix may do only if it is the point of the finding. Work may stop or start only where its `should` says so.
IntendedEffect = Literal["stop work", "start work", "start after a failure", "turn the run green"]


class Advice(NamedTuple):
    """Both are empty for a finding that no edit to the graph can fix."""

    fix: Fix | None = None
    why_no_fix: str = ""


@dataclass(frozen=True)
class Finding:
    # The id that users see, and write in baselines, comments and settings.
    kind: ClassVar[str]
    # Findings are reported by kind, lowest first.
    position: ClassVar[int]
    # The severity of a finding that assumes nothing. One that does is always a warning.
    highest_severity: ClassVar[Severity] = "warning"
    # For the docs: the kind's row in the table of all kinds, and its own page, in Markdown.
    meaning: ClassVar[str]
    reported_on: ClassVar[str]
    page: ClassVar[str]
    # The recipes that avoid it.
    recipe_ids: ClassVar[tuple[str, ...]] = ()
    # For the gaps of `check`. It completes "Cannot tell whether `task` ...".
    question: ClassVar[str] = "has this problem"
    # Whether a finding is about the run's state, which a gap anywhere in the DAG can affect.
    is_about_the_run: ClassVar[bool] = False
    fix_may: ClassVar[frozenset[IntendedEffect]] = frozenset()

    scenario: GraphScenario
    task: str
    problem: str
    # What should hold, or else what to do. It is never called a fix, since it was not simulated.
    should: str
    # A function, since shrinking takes time and few examples are shown. By default, the task and all upstream of it.
    smallest_graph: Callable[[], Graph] | None = None
    # Whole sentences on what the finding takes for granted. They are no part of `problem`.
    assumes: str = ""
    # The tasks whose failure is hidden.
    hidden: tuple[str, ...] = ()
    # Where one cause shows at several tasks: all of them.
    affected: tuple[str, ...] = ()
    release: str | None = None
    # For `unchecked`: the kind whose search was cut short, or else the cause.
    about: str = ""
    # Where the search for a fix starts. None if no edit to the graph could be one.
    edits_to_try: Callable[[], Iterable[Candidate]] | None = None
    # The audit sets this. A function, since the search takes time, and an accepted finding needs none.
    advice: Callable[[], Advice] = Advice

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterable["Finding | Gap"]:
        """The findings of this kind, and a gap for each task that the check could not decide."""
        return ()

    @classmethod
    def check_upgrade(cls, upgraded: UpgradedDag) -> Iterable["Finding"]:
        """Under `--upgrade`, the findings from reading the DAG's file again with the new release."""
        return ()

    @classmethod
    def from_obstacles(cls, upgraded: UpgradedDag) -> Iterator["Finding"]:
        """A finding for each obstacle of this kind that keeps the file from loading on the new release."""
        for obstacle in upgraded.loading.obstacles:
            if obstacle.kind == cls.kind:
                task = obstacle.task or first_task(upgraded.before)
                problem, should = as_sentence(obstacle.why), as_sentence(obstacle.settle)
                yield cls(upgraded.before, task, problem, should, release=upgraded.target.version)

    @classmethod
    def recipes(cls) -> list["Recipe"]:
        from ...tables.recipes import load_recipes  # late, so that an audit does not pay for the tables' imports

        return [load_recipes()[name] for name in cls.recipe_ids]

    @property
    def severity(self) -> Severity:
        return "warning" if self.assumes else self.highest_severity

    @property
    def covers(self) -> tuple[str, ...]:
        """The tasks that the finding stands for. To a baseline, one more is a new finding."""
        return tuple(sorted({*self.hidden, *self.affected}))

    @property
    def place(self) -> str:
        return self.scenario.traits_of(self.task).defined_at or str(self.scenario.place)

    @property
    def origin(self) -> tuple[str, ...]:
        """Findings have one origin if one line of source made their tasks, with one rule."""
        made_by_code = self.scenario.traits_of(self.task).defined_at is not None
        source = (self.place,) if made_by_code else (self.scenario.id, self.task)
        return self.kind, self.release or "", self.about, self.scenario.graph.tasks[self.task].rule, *source

    def example(self) -> GraphScenario:
        """The smallest graph that shows the finding, expecting what the spec says of it."""
        graph = self.smallest_graph() if self.smallest_graph else above(Structure(self.scenario.graph), [self.task])
        return GraphScenario(
            id=f"{self.kind}/{self.scenario.id}/{self.task}" + (f"/{self.release}" if self.release else ""),
            place=self.scenario.place,
            graph=graph,
            expect=tuple(Expected(result.tasks, result.run) for result in simulate(graph).results),
        )


def to_let_it_run(space: WhatIfSpace, what_if: WhatIfRun, name: str) -> Iterator[Candidate]:
    """For a task that is skipped in the what-if. Only the usual rules for that, and none that runs after a failure."""
    graph = space.graph_in(what_if)
    for one in Candidates(Dag(graph), evaluate(graph)).for_task(name, "ran"):
        [edit] = one.edits
        if isinstance(edit, SetRule):
            yield from (
                [one] if edit.task == name and edit.rule in ("none_failed_min_one_success", "none_failed") else []
            )
        elif not isinstance(edit, MakeTeardown):
            yield one


def first_task(scenario: GraphScenario) -> str:
    """A finding about a whole DAG is reported on this."""
    return next(iter(scenario.graph.tasks))


def file_and_line(place: str) -> tuple[str, int]:
    file, _, line = place.rpartition(":")
    return (file, int(line)) if line.isdecimal() else (place, 1)
