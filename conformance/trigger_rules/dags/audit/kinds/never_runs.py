"""Tasks that nothing can start."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from trigger_rules_ref import STARTS_ON_ONE, Graph, Rule, Structure, rejected_tasks

from ....scenarios.model import Gap, GraphScenario, Traits
from ....solver import (
    BitSweep,
    FormulaSweep,
    Goals,
    SearchAnswer,
    WhatIfRun,
    WhatIfSpace,
    above,
    choosing,
    cut_short,
    sampled_combinations,
    smallest,
    with_choices,
    with_open_choices,
)
from ....text import counted, some_names
from ...fixes.candidates import candidate
from ...fixes.edits import SetRule
from ..assumptions import sentences, unread_branches
from ..findings import Finding
from ..subject import AuditedDag
from .bad_branch_target import arms_lost_to_a_wrong_id

PAGE = """\
Nothing can start the task, under any choices and any number of failures and skips.

```python
pick() >> [full, delta] >> publish  # one arm is always skipped, so all_success is never met
```

**Usual fixes.** Join a branch's arms with `none_failed_min_one_success`. Otherwise give the task a rule that its
upstreams can meet.

It is reported on the first such task, and counts those that it blocks. It is an **error** if it holds even when any
task fails or skips itself. It is a **warning** where a skip that the code does not show would let it run, where it
rests on a branch's annotation or on an unread branch picking one arm, or where the task's own dates leave it out.
"""
_NO_UNSEEN_SKIP = "This assumes that no task before it skips itself, unless it is marked or seen to."
_TRUE_ANNOTATIONS = "This assumes that each branch before it keeps to its return annotation."


class NeverRuns(Finding):
    kind = "never-runs"
    position = 10
    highest_severity = "error"
    meaning = "nothing can start the task, under any number of failures and skips"
    reported_on = "the first such task; those that it blocks are counted"
    page = PAGE
    recipe_ids = ("join",)
    question = "can ever run"
    fix_may = frozenset({"start work"})

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding | Gap]:
        answer = audited.once(never_running)
        # An arm that never runs because its id is misspelt is no second finding.
        explained = set(arms_lost_to_a_wrong_id(audited))
        yield from (finding for finding in answer.found if finding.task not in explained)
        yield from answer.gaps


def never_running(audited: AuditedDag) -> SearchAnswer[list[Finding]]:
    space, scenario = audited.with_one_arm_each, audited.without_fail_fast.scenario
    unread = unread_branches(scenario)
    answer = tasks_that_never_run(space)
    blocked = set(answer.found)
    first = [name for name in answer.found if blocked.isdisjoint(space.dag.parents[name])]
    # A task that could run after all, if less were taken for granted, is only a warning.
    any_skips = _with_any_skips(space.scenario)
    after_a_skip = _might_run(any_skips, first)
    is_annotated = any(traits.annotated for traits in scenario.traits.values())
    against_annotations = _might_run(_without_annotations(any_skips), first) - after_a_skip if is_annotated else set()
    findings = []
    for name in first:
        assumes = sentences(
            _assumed_one_arm(space, name, unread),
            _NO_UNSEEN_SKIP if name in after_a_skip else "",
            _TRUE_ANNOTATIONS if name in against_annotations else "",
        )
        finding = _finding(space, name, len(space.dag.descendants([name]) & blocked), assumes)
        findings.append(replace(finding, scenario=scenario))
    return SearchAnswer(findings, answer.gaps)


def tasks_that_never_run(space: WhatIfSpace, among: Collection[str] | None = None) -> SearchAnswer[list[str]]:
    """Under any choices, and any number of failures and skips."""
    dag = space.dag
    # Most tasks run under one of a few combinations of choices, and need no SAT solver.
    sample = BitSweep(space, list(map(WhatIfRun, sampled_combinations(space))))
    suspects = [
        name for name in among or dag.order if not any(sample.where(sample.bounds.must_end(name, "success", "failed")))
    ]
    if not suspects:
        return SearchAnswer([])
    sweep = FormulaSweep(space, space.failures_and_skips_by_index(dag.ancestors(suspects)), may_choose_nothing=True)
    goals = Goals(sweep, {name: sweep.bounds.might_run(name) for name in suspects})
    ran: set[str] = set()
    for what_if, names in goals.candidates():
        simulation = goals.budget.simulate(above(Structure(space.graph_in(what_if)), names))
        ran.update(one.task for result in simulation.results for one, why in result.why.items() if why.ran)
        for name in names:
            if name in ran:
                goals.close(name)
            else:
                goals.false_alarm(name, sweep.as_found(dag.ancestors([name])), simulation.complete)
    unknown = [name for name in goals.given_up if name not in ran]
    return SearchAnswer([name for name in suspects if name not in ran and name not in unknown], cut_short(unknown))


def _might_run(scenario: GraphScenario, names: list[str]) -> set[str]:
    return set(names) - set(tasks_that_never_run(with_open_choices(scenario), among=names).found) if names else set()


def _with_any_skips(scenario: GraphScenario) -> GraphScenario:
    """Any task that runs code can skip itself or fail, whether or not the code shows it."""
    traits = {name: scenario.traits_of(name) for name in scenario.graph.tasks}
    widened = {name: replace(one, can_skip=True, never_fails=False) for name, one in traits.items() if one.can_fail}
    return replace(scenario, traits={**scenario.traits, **widened})


def _without_annotations(scenario: GraphScenario) -> GraphScenario:
    annotated = {name: traits for name, traits in scenario.traits.items() if traits.annotated}
    widened = {name: replace(traits, chooses="any", can_choose=None) for name, traits in annotated.items()}
    return replace(scenario, traits={**scenario.traits, **widened})


def _fork(structure: Structure, name: str) -> str | None:
    """The nearest task that leads to two of this one's upstreams, and of several such a branch."""
    reached = Counter(one for parent in structure.parents[name] for one in (parent, *structure.ancestors([parent])))
    shared = {one for one, count in reached.items() if count > 1}
    nearest = shared - structure.ancestors(shared)
    return max(
        nearest, key=lambda one: (structure.graph.tasks[one].branch is not None, structure.rank[one]), default=None
    )


def _finding(space: WhatIfSpace, name: str, blocked_count: int, assumes: str) -> Finding:
    tasks, fork = space.dag.tasks, _fork(space.dag, name)
    rule = tasks[name].rule
    problem = f"`{name}` can never run: "
    should = f"`{name}` should be able to run, or else be removed."
    # A rule that waits for failures or skips was chosen for a reason, which no other rule would serve.
    can_be_fixed = rule not in ("one_failed", "all_failed", "all_skipped")
    if not tasks[name].has_instance:
        problem += "its own start or end date leaves it out of a run of today."
        should, can_be_fixed = "Remove the task, or accept this finding if the date is meant.", False
        assumes = "This assumes that it is still meant to run."
    elif branch := _branch_that_always_skips(space, name):
        problem += f"the branch `{branch}` never chooses it."
        should, can_be_fixed = "Let the branch return it, or remove it.", False
    elif space.dag.sources.get(name) and rule in STARTS_ON_ONE and len(space.dag.parents[name]) > 1:
        problem += f"its upstreams do not meet {rule}, or one of them lets it start before its list is there."
    elif fork is not None and tasks[fork].branch is not None:
        problem += f"whatever the branch `{fork}` chooses, its upstreams do not meet {rule}."
        should = f"`{name}` should run after the arm that is chosen."
    elif fork is not None:
        problem += f"however `{fork}` ends, its upstreams do not meet {rule}."
    else:
        problem += f"its upstreams cannot end in a way that meets {rule}, or it maps over an empty list."
    if blocked_count:
        problem += f" It blocks {counted(blocked_count, 'task')} after it."
    rules: list[Rule] = ["none_failed_min_one_success", "none_failed"]
    edits = [candidate(SetRule(name, one), nth) for nth, one in enumerate(rules) if can_be_fixed and one != rule]
    example = partial(_example, space, name, fork)
    return NeverRuns(space.scenario, name, problem, should, example, assumes, edits_to_try=partial(iter, edits))


def _branch_that_always_skips(space: WhatIfSpace, name: str) -> str | None:
    """A branch directly upstream of the task, all of whose possible choices are known and skip it."""
    for parent in space.dag.parents[name]:
        branch, choices = space.dag.tasks[parent], space.scenario.traits_of(parent).can_choose
        if choices and all(name in rejected_tasks(space.dag, parent, choosing(branch, one)) for one in choices):
            return parent
    return None


def _assumed_one_arm(space: WhatIfSpace, name: str, unread: Collection[str]) -> str:
    """A sentence on the branches upstream of a task that are only guessed to pick one arm, the nearest first."""
    upstream = sorted(space.dag.ancestors([name]), key=space.dag.rank.__getitem__, reverse=True)
    branches = {one: space.scenario.traits_of(one) for one in upstream if space.dag.tasks[one].branch is not None}
    guessed = [
        one
        for one, traits in branches.items()
        if traits.chooses == "one" and traits.can_choose is None and (one in unread or not traits.open_choice)
    ]
    who = some_names(guessed) + (" each" if len(guessed) > 1 else "")
    return f"This assumes that {who} picks one task or group; if not, say so with --picks-several." if guessed else ""


def _with_choices_left_in(graph: Graph, traits: Traits) -> Traits:
    """A branch cannot choose what a smaller graph has lost."""
    if not traits.can_choose:
        return traits
    left = (tuple(one for one in choice if one in graph.tasks or one in graph.groups) for choice in traits.can_choose)
    return replace(traits, can_choose=tuple(dict.fromkeys(left)))


def _example(space: WhatIfSpace, name: str, fork: str | None) -> Graph:
    def space_of(graph: Graph) -> WhatIfSpace:
        traits = {one: _with_choices_left_in(graph, its) for one, its in space.scenario.traits.items()}
        return with_open_choices(replace(space.scenario, graph=graph, traits=traits))

    def shows(graph: Graph) -> bool:
        parents = Structure(graph).parents[name]
        return tasks_that_never_run(space_of(graph), among=[name, *parents]).found == [name]

    all_open = with_choices(space.dag.graph, {one: () for one in space.options if space.dag.tasks[one].choices})
    graph = smallest(Structure(all_open), [name, fork] if fork else [name], shows)
    return with_choices(graph, {skipper: choices[0] for skipper, choices in space_of(graph).options.items()})
