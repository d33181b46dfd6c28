"""Tasks that can fail while the run succeeds. The task at which the failure stops is the one that hides it."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from trigger_rules_ref import Graph, Simulation, Structure, each_state

from ....scenarios.model import Gap
from ....solver import (
    ALWAYS,
    FAILED_STATES,
    NEVER,
    BitSweep,
    Condition,
    EveryChoice,
    ForcedResult,
    FormulaSweep,
    Goals,
    QuestionBudget,
    SearchAnswer,
    Sweep,
    WhatIfRun,
    WhatIfSpace,
    add,
    any_of,
    bit_sweeps,
    by_what_if,
    choice_combinations,
    choices_that_run,
    cut_short,
    simulate,
    smallest,
    tasks_that_might_run,
    under_every_choice,
)
from ....text import some_names
from ...fixes.candidates import Candidate, to_pass_failures_on
from ...fixes.edits import SetRule
from ...gaps import with_all_below
from ..assumptions import assumed_unread_choices, assumed_unusual_choices, sentences
from ..findings import Finding
from ..subject import AuditedDag

PAGE = """\
A task can fail while the run succeeds. Only the last tasks decide a run's state, and the failure does not reach them.

```python
crunch >> ship >> cleanup  # cleanup has all_done, and succeeds
```

**Usual fixes.** Add an empty last task after the work, or a `one_failed` watcher that fails. A cleanup task can also be
made a teardown, but then its own failure no longer fails the run.

The audit tries one failure at a time. It reports the task at which the failure stops, and the finding covers the hidden
tasks. Each of those fails in some finish order in which the run succeeds. If the failure is hidden when it comes as
late as it can, that order decides where it stops. Tasks with one rule that hide the same failures are one finding, on
the first of them. A teardown's own failure, and one that a `one_success` task falls back from, are not findings.

It is an **error** where a teardown with `on_failure_fail_dagrun` or `fail_fast` makes the run succeed, and nothing is
assumed. Otherwise it is a **warning** that states its assumption: that no later task looks at the failure and raises an
error, or that a branch or short circuit whose code was not read makes a certain choice. If the code of the task that
hides the failure can raise an error, the warning says so.
"""
# For each task that hides failures: the tasks that it hides, each with a what-if that shows it.
HiddenTasks = dict[str, dict[str, WhatIfRun]]


class HiddenFailure(Finding):
    kind = "hidden-failure"
    position = 50
    highest_severity = "error"
    meaning = "a task can fail while the run succeeds"
    reported_on = "the task at which the failure stops; it names the hidden ones"
    page = PAGE
    recipe_ids = ("cleanup", "alert")
    question = "hides a failure"
    is_about_the_run = True

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding | Gap]:
        space = audited.space
        if space.dag.graph.fail_fast:
            answer = _hidden_by_fail_fast(space, audited.without_fail_fast)
            yield from (_fail_fast_finding(space, leaf, hidden) for leaf, hidden in answer.found.items())
        else:
            answer = hidden_failures(space)
            yield from _findings(space, answer.found)
        yield from answer.gaps


# The search


class _Hiding(NamedTuple):
    """The task `by` hides the failure of the task `failing`."""

    by: str
    failing: str


def hidden_failures(space: WhatIfSpace) -> SearchAnswer[HiddenTasks]:
    """The single failures after which the run can succeed, under any choices. A teardown's own is left out."""
    dag = space.dag
    failures = space.failures_and_skips((name for name in dag.order if dag.tasks[name].role != "teardown"), ["fail"])
    search = _Search(space)
    if suspects := _suspects(space, failures):
        left = under_every_choice(space, lambda every: search.sweep_under_every_choice(every, suspects))
        if left:
            search.ask_sat_solver(left)
    hidden: HiddenTasks = {}
    for hiding, what_if in search.found.items():
        hidden.setdefault(hiding.by, {})[hiding.failing] = what_if
    return SearchAnswer(hidden, search.gaps)


def _suspects(space: WhatIfSpace, failures: list[ForcedResult]) -> list[ForcedResult]:
    """The failures that might be hidden. Most fail the run whatever is chosen."""
    suspects: list[ForcedResult] = []
    for sweep in bit_sweeps(space, (WhatIfRun({}, (failure,)) for failure in failures)):
        sweep.assume_the_failures_happen()
        suspects += (what_if.forced[0] for what_if in sweep.where(any_of(_might_hide(sweep).values())))
    return suspects


class _Search:
    def __init__(self, space: WhatIfSpace) -> None:
        self._space, self._budget = space, QuestionBudget()
        # Each with the first what-if that showed it.
        self.found: dict[_Hiding, WhatIfRun] = {}
        self.gaps: tuple[Gap, ...] = ()

    def sweep_under_every_choice(self, every: EveryChoice, failures: list[ForcedResult]) -> list[ForcedResult]:
        """Records what the bounds prove, and gives the failures that they leave in doubt."""
        proved: dict[_Hiding, tuple[ForcedResult, Condition]] = {}
        doubtful: list[tuple[str, ForcedResult]] = []
        for sweep in every.sweeps([(failure,) for failure in failures]):
            hides, might_hide = _where_tasks_hide(sweep)
            for by in might_hide:
                for at, where in by_what_if(hides.get(by, NEVER), len(sweep.what_ifs)).items():
                    [failure] = sweep.what_ifs[at].forced
                    proved.setdefault(_Hiding(by, failure.name), (failure, where))
                doubtful += (
                    (by, sweep.what_ifs[at].forced[0]) for at in by_what_if(might_hide[by], len(sweep.what_ifs))
                )
        examples = every.examples(where for _, where in proved.values())
        self.found = {hiding: WhatIfRun(examples[where], (failure,)) for hiding, (failure, where) in proved.items()}
        left = {failure for by, failure in doubtful if _Hiding(by, failure.name) not in self.found}
        return [failure for failure in failures if failure in left]

    def ask_sat_solver(self, failures: list[ForcedResult]) -> None:
        """Finds all that hide these failures under any choices, or else leaves gaps."""
        dag, sweep = self._space.dag, FormulaSweep(self._space, failures)
        goals, made_to_fail = Goals(sweep, _where_tasks_hide(sweep).might, self._budget), sweep.made_to_fail()

        def rule_out_found(start: int) -> None:
            for hiding in islice(self.found, start, None):
                goals.rule_out(hiding.by, [made_to_fail.get(hiding.failing, NEVER)])

        rule_out_found(start=0)
        for what_if, candidates in goals.candidates([sweep.at_most_one_does("fail")]):
            known, failing = len(self.found), what_if.forced[0].name
            # Many other failures are often hidden under the same choices.
            for others in bit_sweeps(self._space, (what_if._replace(forced=(one,)) for one in failures)):
                self._confirm(others)
            if self._not_found(candidates, failing):
                simulation = self._budget.simulate(self._space.graph_in(what_if))
                self._add(_tasks_that_hide(simulation, failing), what_if)
                for by in self._not_found(candidates, failing):
                    deciding = {failing, *dag.ancestors([by, *dag.descendants([failing])])}
                    goals.false_alarm(by, sweep.as_found(deciding), simulation.complete)
            rule_out_found(start=known)
        self.gaps = cut_short(goals.given_up)

    def _confirm(self, sweep: BitSweep) -> None:
        """By the bounds, or else by the reference."""
        failing = [what_if.forced[0].name for what_if in sweep.what_ifs]
        hides, might_hide = _where_tasks_hide(sweep)
        # For each what-if's position, the tasks that might hide its failure.
        doubtful: dict[int, list[str]] = {}
        for by in might_hide:
            for what_if in sweep.where(hides.get(by, NEVER)):
                self._add([by], what_if)
            for position in sweep.positions(might_hide[by]):
                if _Hiding(by, failing[position]) not in self.found:
                    doubtful.setdefault(position, []).append(by)
        # After one false alarm, the failures that seem to stop at the same tasks are left to the SAT solver.
        false_alarms: set[tuple[str, ...]] = set()
        for position, candidates in sorted(doubtful.items()):
            what_if, name = sweep.what_ifs[position], failing[position]
            key = tuple(candidates)
            if key not in false_alarms and self._not_found(candidates, name) and not self._budget.is_used_up:
                confirmed = _tasks_that_hide(self._budget.simulate(self._space.graph_in(what_if)), name)
                self._add(confirmed, what_if)
                if not set(candidates).issubset(confirmed):
                    false_alarms.add(key)

    def _add(self, hiding_tasks: list[str], what_if: WhatIfRun) -> None:
        for by in hiding_tasks:
            self.found.setdefault(_Hiding(by, what_if.forced[0].name), what_if)

    def _not_found(self, candidates: list[str], failing: str) -> list[str]:
        return [by for by in candidates if _Hiding(by, failing) not in self.found]


# What it means to hide a failure


def _tasks_that_hide(simulation: Simulation, failing: str) -> list[str]:
    """The tasks that hide this task's failure in some finish order."""
    results = [result for result in simulation.results if result.run == "success"]

    def ends_in(name: str, *states: str) -> Condition:
        """With one bit for each of the results."""
        ends = (each_state(result.tasks.get(name, ())) for result in results)
        return sum(1 << position for position, end in enumerate(ends) if not set(states).isdisjoint(end))

    return list(
        _where_failures_stop(simulation.structure, {failing: ALWAYS}, ends_in, ends_in, (1 << len(results)) - 1)
    )


class _WhereTasksHide(NamedTuple):
    """For each task, where it hides the failure that is forced."""

    must: dict[str, Condition]
    might: dict[str, Condition]


def _where_tasks_hide(sweep: Sweep) -> _WhereTasksHide:
    """Other finish orders count only where the failure is not sure to be hidden when it comes last.

    Each race between the failure and a skip moves the place where the failure stops, and they are too many to try.
    """
    in_any_order = _might_hide(sweep)
    if not sweep.bounds.racing or not in_any_order:
        return _WhereTasksHide(_must_hide(sweep), in_any_order)
    failure_last = sweep.with_these_last(sweep.made_to_fail())
    must, might = _must_hide(failure_last), _might_hide(failure_last)
    is_open = ~any_of(must.values())
    return _WhereTasksHide(must, {by: where & (is_open | might.get(by, NEVER)) for by, where in in_any_order.items()})


def _might_hide(sweep: Sweep) -> dict[str, Condition]:
    bounds = sweep.bounds
    run_might_succeed = bounds.run_might_end()["success"]
    return _where_failures_stop(sweep.dag, sweep.made_to_fail(), bounds.might_end, bounds.must_end, run_might_succeed)


def _must_hide(sweep: Sweep) -> dict[str, Condition]:
    bounds = sweep.bounds
    run = bounds.run_might_end()
    run_must_succeed = run["success"] & ~run["failed"] & ~run["running"]
    return _where_failures_stop(sweep.dag, sweep.made_to_fail(), bounds.must_end, bounds.might_end, run_must_succeed)


def _where_failures_stop(
    structure: Structure,
    made_to_fail: Mapping[str, Condition],
    evidence_for: Callable[..., Condition],
    evidence_against: Callable[..., Condition],
    run_succeeds: Condition,
) -> dict[str, Condition]:
    """For each task, where a forced failure reaches it and goes no further, in a run that succeeds.

    Both functions take a task and some states, and say where it ends in one of them. To learn where a task might hide a
    failure, pass `might_end` and `must_end`. To learn where it must, swap them.
    """
    tasks = structure.graph.tasks
    stops_at: dict[str, Condition] = {}
    reaches: dict[str, Condition] = {}
    has_a_fallback = NEVER
    for name in structure.order if run_succeeds else ():
        children = [one for one in structure.children[name] if tasks[one].role != "teardown" or tasks[one].fails_run]
        for child in (child for child in children if tasks[child].rule == "one_success"):
            has_a_fallback |= evidence_against(name, *FAILED_STATES) & evidence_against(child, "success")
        failing = made_to_fail[name] & evidence_for(name, "failed") if name in made_to_fail else NEVER
        failing |= reaches[name] & evidence_for(name, *FAILED_STATES) if name in reaches else NEVER
        if failing:
            no_child_fails = failing & ~any_of(evidence_against(child, *FAILED_STATES) for child in children)
            for child in structure.children[name]:
                add(reaches, child, failing)
            for child in children:
                add(stops_at, child, no_child_fails)
    return {name: hides for name, where in stops_at.items() if (hides := where & (run_succeeds & ~has_a_fallback))}


# The findings


def _findings(space: WhatIfSpace, hidden: HiddenTasks) -> Iterator[Finding]:
    tasks = space.dag.tasks
    # Tasks with one rule that hide the same failures are one finding: one watcher fixes them all.
    alike: dict[tuple[object, ...], list[str]] = {}
    for by in (name for name in space.dag.order if name in hidden):
        alike.setdefault((frozenset(hidden[by]), tasks[by].rule), []).append(by)
    # A teardown is there to clean up. Any other task that runs after a failure may be there to check the work.
    maybe_checked = {name for by, names in hidden.items() if tasks[by].role != "teardown" for name in names}
    return (_finding(space, first, others, hidden[first], maybe_checked) for first, *others in alike.values())


def _finding(
    space: WhatIfSpace, by: str, others: list[str], hidden: Mapping[str, WhatIfRun], maybe_checked: set[str]
) -> Finding:
    dag, task = space.dag, space.dag.tasks[by]
    names = sorted(hidden, key=dag.rank.__getitem__)
    problem = f"{some_names(names, most=3)} can fail while the run succeeds: "
    problem += f"the failure goes no further than {some_names([by, *others], most=3)} ({task.rule})."
    if raising := [one for one in (by, *others) if space.scenario.traits_of(one).can_raise]:
        no_error = f"The code of {some_names(raising, most=3)} can raise an error, so it may be there to fail the run. "
        no_error += "This assumes that it does not on seeing the failure."
    elif any(dag.tasks[one].role != "teardown" for one in (by, *dag.descendants([by, *others]))):
        no_error = f"This assumes that neither `{by}` nor a task after it raises an error on seeing the failure."
    elif not maybe_checked.isdisjoint(names):
        no_error = "This assumes that no other task raises an error on seeing the failure."
    else:
        no_error = ""
    # Many what-ifs share one object for their choices, so each is looked at once.
    what_ifs = {id(hidden[name].choices): hidden[name] for name in names}.values()
    unusual = dict.fromkeys(assumed_unusual_choices(space, what_if, by) for what_if in what_ifs)
    assumes = sentences(no_error, *unusual) or _assumed_choices(space, hidden)
    should = (
        "The run should fail when one of them does."
        if len(names) > 1
        else f"The run should fail when `{names[0]}` does."
    )

    def edits() -> Iterator[Candidate]:
        hiding, failing = [by, *others], with_all_below(dag, names)
        # An empty last task does no work that another rule could stop.
        if not any(space.scenario.traits_of(one).can_fail or dag.children[one] for one in hiding):
            yield Candidate(tuple(SetRule(one, "none_failed") for one in hiding))
            yield Candidate(tuple(SetRule(one, "none_failed_min_one_success") for one in hiding))
        yield from to_pass_failures_on(dag, (one for name in hiding for one in dag.parents[name] if one in failing))

    def example() -> Graph:
        last = names[-1]
        structure = Structure(space.graph_in(hidden[last]))
        return smallest(structure, [by, last], lambda smaller: by in _tasks_that_hide(simulate(smaller), last))

    return HiddenFailure(
        space.scenario, by, problem, should, example, assumes, tuple(names), tuple(others), edits_to_try=edits
    )


def _assumed_choices(space: WhatIfSpace, hidden: Mapping[str, WhatIfRun]) -> str:
    return assumed_unread_choices(space, hidden.values(), [*hidden, *space.dag.descendants(hidden)])


# Under `fail_fast`, a failure skips the leaves that would have failed the run


def _hidden_by_fail_fast(space: WhatIfSpace, without_fail_fast: WhatIfSpace) -> SearchAnswer[HiddenTasks]:
    """Each failure is reported at the first leaf downstream of it."""
    dag, leaves = space.dag, set(space.dag.leaves())
    leaf_of: dict[str, str] = {}
    for name in reversed(dag.order):
        if downstream := [child if child in leaves else leaf_of.get(child) for child in dag.children[name]]:
            leaf_of[name] = next(filter(None, downstream), "")
    inner = [name for name in dag.order if name not in leaves and dag.tasks[name].role != "teardown"]
    suspects = {name for name in inner if leaf_of.get(name) and "fail" in space.may_do(name)}
    # Without these, no leaf can fail by another's failure, unless it happens to be running.
    needs_simulating = bool(dag.missing) or any(dag.tasks[name].role == "teardown" for name in leaves)

    listed = choice_combinations(without_fail_fast)
    combinations, unsure = listed.choices, set[str]()
    if listed.gaps:
        examples = choices_that_run(without_fail_fast, suspects)
        combinations, unsure = [*combinations, *examples.choices], examples.might_run
    budget = QuestionBudget()
    found: dict[str, WhatIfRun] = {}
    for choices, running in zip(combinations, tasks_that_might_run(without_fail_fast, combinations), strict=True):
        for name in (name for name in running if name in suspects and name not in found):
            what_if = WhatIfRun(choices, (ForcedResult(name, None, "fail"),))
            if not needs_simulating:
                found[name] = what_if
            elif budget.is_used_up:
                unsure.add(name)
            elif _succeeds_despite(simulation := budget.simulate(space.graph_in(what_if)), name):
                found[name] = what_if
            elif "success" in simulation.run:
                unsure.add(name)

    hidden: HiddenTasks = {}
    for name in (name for name in inner if name in found):
        hidden.setdefault(leaf_of[name], {})[name] = found[name]
    open_leaves = dict.fromkeys(leaf_of[name] for name in inner if name in unsure and name not in found)
    return SearchAnswer(hidden, cut_short(open_leaves))


def _succeeds_despite(simulation: Simulation, failing: str) -> bool:
    results = (result for result in simulation.results if result.run == "success")
    return any(one.task == failing and why.ran == "failed" for result in results for one, why in result.why.items())


def _fail_fast_finding(space: WhatIfSpace, leaf: str, hidden: Mapping[str, WhatIfRun]) -> Finding:
    *_, last = names = tuple(hidden)
    problem = f"{some_names(names)} can fail while the run succeeds: fail_fast skips what has not started, "
    problem += f"so the failure never reaches the leaf `{leaf}`."
    assumes = assumed_unusual_choices(space, hidden[last], leaf) or _assumed_choices(space, hidden)
    should = "Alert on the failure of tasks, not of the run. Or drop fail_fast, so that the leaf ends upstream_failed."

    def example() -> Graph:
        structure = Structure(space.graph_in(hidden[last]))
        return smallest(structure, [leaf, last], lambda smaller: _succeeds_despite(simulate(smaller), last))

    return HiddenFailure(space.scenario, leaf, problem, should, example, assumes, hidden=names)
