"""Tasks whose state depends on the finish order."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from trigger_rules_ref import STARTS_ON_ONE, Graph, Simulation, Structure, TaskState, distinct

from ....scenarios.model import Gap
from ....solver import (
    ALWAYS,
    FAILED_STATES,
    NEVER,
    BitSweep,
    Bounds,
    Condition,
    FormulaSweep,
    Goals,
    SearchAnswer,
    WhatIfRun,
    WhatIfSpace,
    above,
    any_of,
    between,
    bit_sweeps,
    cut_short,
    find_plain_races,
    gets_to_run,
    keeping,
    might_be,
    might_not_be,
    several,
    simulate,
    smallest,
    with_open_choices,
)
from ....text import some_names, state_text
from ...fixes.candidates import Candidate, candidate, to_pass_failures_on
from ...fixes.edits import AddUpstream, SetRule
from ...gaps import with_all_below
from ..assumptions import assumed_unusual_choices, sentences
from ..findings import Finding
from ..subject import AuditedDag
from .never_runs import never_running

PAGE = """\
Which task finishes first decides whether a task runs, or how the run ends.

```python
[soft_sensor, extract] >> load  # if one skips and the other fails, load is skipped or upstream_failed
```

Here the run is green if the skip comes first. A race that only gives a task one of two labels is no finding.

**Usual fixes.** Add a last task after the work that can fail, or put the sensor after that work. A task that can start
before a branch upstream has chosen needs a rule that waits for all.

The audit tries at most one failure and one skip. Races of a skip with a failure are one finding, on the task that
skips, which covers each task at which such a race starts. A task that several skips reach is listed under one of them.
Any other race is reported on the task at which it starts. It is a **warning**: it assumes that the difference matters.
"""


class OrderDependent(Finding):
    kind = "order-dependent"
    position = 60
    meaning = "which task finishes first decides whether a task runs, or how the run ends"
    reported_on = "the task whose skip races a failure, or else the one at which the race starts"
    page = PAGE
    question = "depends on the finish order"
    fix_may = frozenset({"stop work"})

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding | Gap]:
        space = audited.without_fail_fast
        if audited.space.dag.graph.fail_fast:
            # After a failure, every unfinished task's state depends on the order. That is what `fail_fast` asks for.
            space = _where_no_task_can_fail(space)
        # If a task never runs, that is the finding. Whether it is skipped or upstream_failed adds nothing.
        answer = order_dependent_tasks(space, except_for={one.task for one in audited.once(never_running).found})
        mattering = _races_that_matter(space, answer.found)
        by_cause = _by_cause(answer.found)
        for cause in (cause for cause in space.dag.order if cause in by_cause):
            if name := next((name for name in by_cause[cause] if name in mattering.found), None):
                yield _finding(space, cause, list(by_cause[cause]), name, mattering.found[name])
        yield from (*answer.gaps, *mattering.gaps)


class RaceExample(NamedTuple):
    what_if: WhatIfRun
    states: tuple[TaskState, ...]
    # The task that skips itself or others, if this is a race of a skip with a failure.
    skipping: str | None


def _by_cause(races: Mapping[str, RaceExample]) -> dict[str, list[str]]:
    by_cause: dict[str, list[str]] = {}
    for name, race in races.items():
        by_cause.setdefault(race.skipping or name, []).append(name)
    return by_cause


def _races_that_matter(space: WhatIfSpace, races: Mapping[str, RaceExample]) -> SearchAnswer[dict[str, RaceExample]]:
    """For each cause that has any, at least one, with a what-if in which it matters. Most do in their first."""
    if not races:
        return SearchAnswer({})
    matters = _where_an_end_matters(BitSweep(space, [race.what_if for race in races.values()]).bounds)
    found = {name: race for at, (name, race) in enumerate(races.items()) if matters[name] & 1 << at}
    others = [name for names in _by_cause(races).values() if found.keys().isdisjoint(names) for name in names]
    rest = _search_with_sat(space, _that_might_matter(space, others), must_matter=True)
    return SearchAnswer(found | rest.found, rest.gaps)


def _that_might_matter(space: WhatIfSpace, names: list[str]) -> list[str]:
    """Often each failure settles all that matters, as under a watcher. The SAT solver is slow to prove that."""
    upstream = sorted(space.dag.ancestors(names), key=space.dag.rank.__getitem__)
    failures = (WhatIfRun({}, (one,)) for one in space.failures_and_skips(upstream, ["fail"]))
    found: set[str] = set()
    for sweep in bit_sweeps(space, [WhatIfRun({}), *failures]) if names else ():
        sweep.allow_any_skips()
        sweep.assume_the_failures_happen()
        bounds, matters = sweep.bounds, _where_an_end_matters(sweep.bounds)
        found.update(name for name in names if sweep.count(matters[name] & bounds.might_end(name, *FAILED_STATES)))
    return [name for name in names if name in found]


def _where_an_end_matters(bounds: Bounds) -> dict[str, Condition]:
    """For each task, where it has several ends, and these may decide whether a task runs or how the run ends."""
    dag, run_is_open = bounds.dag, several(bounds.run_might_end().values())
    leaves, matters = set(dag.leaves()), dict[str, Condition]()
    for name in reversed(dag.order):
        downstream = any_of(matters.get(other, NEVER) for other in dag.readers[name])
        decides = _may_run_or_not(bounds, name) | downstream | (run_is_open if name in leaves else NEVER)
        matters[name] = decides and decides & bounds.has_several_ends(name)
    return matters


def _may_run_or_not(bounds: Bounds, name: str) -> Condition:
    decisions = (bounds.decided[instance] for instance in bounds.instances(name))
    return any_of(might_be(one, ("run", "expanded")) & might_not_be(one, ("run", "expanded")) for one in decisions)


def _where_no_task_can_fail(space: WhatIfSpace) -> WhatIfSpace:
    scenario = space.scenario
    traits = {name: replace(scenario.traits_of(name), can_fail=False) for name in scenario.graph.tasks}
    return with_open_choices(replace(scenario, traits={**scenario.traits, **traits}))


def order_dependent_tasks(space: WhatIfSpace, except_for: Collection[str] = ()) -> SearchAnswer[dict[str, RaceExample]]:
    """The tasks at which a race starts, under any choices and at most one failure and one skip."""
    might_race = BitSweep(space, [WhatIfRun({})], anything_else=True).bounds.racing
    if not (suspects := list(dict.fromkeys(one.task for one in might_race if one.task not in except_for))):
        return SearchAnswer({})
    found = {
        name: RaceExample(race.what_if, ("skipped", "upstream_failed"), race.skipping)
        for name, race in find_plain_races(space, suspects).items()
    }
    rest = _search_with_sat(space, [name for name in suspects if name not in found])
    found |= rest.found
    return SearchAnswer({name: found[name] for name in space.dag.order if name in found}, rest.gaps)


def _search_with_sat(
    space: WhatIfSpace, suspects: list[str], must_matter: bool = False
) -> SearchAnswer[dict[str, RaceExample]]:
    """Each example has as few failures and skips as can be."""
    if not suspects:
        return SearchAnswer({})
    dag = space.dag
    relevant = sorted({*suspects, *dag.ancestors(suspects)}, key=dag.rank.__getitem__)
    sweep = FormulaSweep(space, space.failures_and_skips(relevant))
    bounds = sweep.bounds

    def race_starts_at(name: str) -> Condition:
        racing = any_of(bounds.racing.get(instance, NEVER) for instance in bounds.instances(name))
        return racing and racing & ~any_of(map(bounds.has_several_ends, dag.parents[name]))

    matters = _where_an_end_matters(bounds) if must_matter else {}
    goals = Goals(sweep, {name: race_starts_at(name) & matters.get(name, ALWAYS) for name in suspects})
    succeeds = {name: ~bounds.might_end(name, *FAILED_STATES, "skipped") for name in relevant}
    sweep.circuit.make_readable(succeeds.values())

    def tasks_in_race(names: Collection[str]) -> set[str]:
        """These tasks and those upstream, as far as the first that simply succeed. The rest cannot change the race."""
        found, pending = set(names), list(names)
        while pending:
            name = pending.pop()
            skippers = (one.task for part in bounds.instances(name) for one in bounds.skippers.get(part, ()))
            new = {*skippers, *dag.inputs(name)} - found
            found |= new
            pending += [one for one in new if not sweep.circuit.holds(succeeds[one])]
        return between(dag, found)

    no_failure, no_skip = sweep.no_task_does("fail"), sweep.no_task_does("skip")
    at_most_one = [sweep.at_most_one_does("fail"), sweep.at_most_one_does("skip")]
    found: dict[str, RaceExample] = {}
    for fewest in ([no_failure, no_skip], [no_skip], [no_failure], []):
        for what_if, names in goals.candidates([*at_most_one, *fewest]):
            simulation = goals.budget.simulate(keeping(dag, tasks_in_race(names), space.graph_in(what_if)))
            racing = states_by_order(simulation)
            for name in names:
                if name in racing:
                    found[name] = RaceExample(what_if, racing[name], _source_of_skip(simulation, name))
                    goals.close(name)
                else:
                    near = tasks_in_race([name])
                    succeeding = (succeeds[one] for one in sorted(near) if one in succeeds)
                    as_now = [*sweep.as_found(near), *filter(sweep.circuit.holds, succeeding)]
                    is_proved = len(simulation.states[name]) == len(_shown_states(simulation, name))
                    goals.false_alarm(name, as_now, is_proved)
    return SearchAnswer(found, cut_short(goals.given_up))


def states_by_order(simulation: Simulation) -> dict[str, tuple[TaskState, ...]]:
    """The tasks that can end in several states although each of their upstreams has only one, with those states."""
    parents = simulation.structure.parents
    ends = {name: _shown_states(simulation, name) for name in parents}
    return {
        name: states
        for name, states in ends.items()
        if len(states) > 1 and all(len(ends[parent]) == 1 for parent in parents[name])
    }


def _shown_states(simulation: Simulation, name: str) -> tuple[TaskState, ...]:
    results = simulation.results if simulation.complete else simulation.examples
    return distinct(one.tasks.get(name, ()) for one in results)


def _source_of_skip(simulation: Simulation, name: str) -> str | None:
    """The task from which a skip comes down to this one, unless this one can also run."""
    if gets_to_run(simulation, name):
        return None
    for result in simulation.results:
        states = dict(result.instances())
        for instance in (one for one, state in states.items() if one.task == name and state == "skipped"):
            while states.get(instance) == "skipped" and not (why := result.why[instance]).ran:
                causes = [seen for seen in why.causes if seen.state == "skipped"] or why.causes
                if not causes or not causes[0].instances:
                    break
                instance = causes[0].instances[0]
            return instance.task
    return None


def _finding(space: WhatIfSpace, cause: str, racing: list[str], name: str, race: RaceExample) -> Finding:
    """The race at `name` stands for all."""
    task, states = space.dag.tasks[name], sorted(map(state_text, race.states))
    events = " and ".join(map(space.in_words, race.what_if.forced))
    problem = f"`{name}` ({task.rule}) ends {' or '.join(states)}, by which task finishes first"
    problem += f", if {events}." if events else "."
    skips = [one for one in race.what_if.forced if one.action == "skip" and cause in space.tasks_in(one)]
    source = f"the empty list of `{skips[0].name}`" if skips and space.is_empty_list(skips[0]) else f"`{cause}`"
    if others := [one for one in racing if one != name]:
        problem += f" A skip from {source} also races at {some_names(others, most=3)}."
    elif cause != name and not skips:
        problem += f" The skip comes from {source}."
    assumes = sentences(
        "This assumes that it matters which of these ends it takes.", assumed_unusual_choices(space, race.what_if, name)
    )
    should = "Which tasks run, and how the run ends, should not depend on timing."
    if race.skipping is None:
        should += f" `{name}` should wait, even if it is then skipped."

    def example() -> Graph:
        graph = above(Structure(space.graph_in(race.what_if)), [name])
        return smallest(
            Structure(graph), sorted({name, cause}), lambda smaller: name in states_by_order(simulate(smaller))
        )

    edits = partial(_edits, space, cause, racing, race.skipping is not None)
    return OrderDependent(
        space.scenario, cause, problem, should, example, assumes, affected=tuple(racing), edits_to_try=edits
    )


def _edits(space: WhatIfSpace, cause: str, racing: list[str], is_a_skip_against_a_failure: bool) -> Iterator[Candidate]:
    dag = space.dag
    if not is_a_skip_against_a_failure:
        rule = dag.tasks[cause].rule
        if rule == "always" or rule in STARTS_ON_ONE - {"one_failed"}:
            yield candidate(SetRule(cause, "none_failed_min_one_success" if rule == "one_success" else "all_done"))
        return
    skipped = with_all_below(dag, [cause])
    beside = {parent: None for name in racing for parent in dag.parents[name] if parent not in skipped}
    yield from to_pass_failures_on(dag, beside or (parent for name in racing for parent in dag.parents[name]))
    if beside:
        yield candidate(AddUpstream(cause, tuple(beside)), 3)
