"""Branches that can return an id that is not their child."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import partial

from trigger_rules_ref import Graph, Structure, each_state, rejected_tasks

from ....scenarios.model import Gap
from ....solver import (
    BadTarget,
    Choice,
    FormulaSweep,
    SearchAnswer,
    WhatIfRun,
    WhatIfSpace,
    above,
    choosing,
    find_what_ifs,
    gets_to_run,
    simulate,
    smallest,
)
from ....text import some_names
from ...fixes import Candidate
from ...fixes.edits import ReturnId
from ..assumptions import is_read_exactly
from ..findings import Finding
from ..subject import AuditedDag

PAGE = """\
A branch can return an id that is not its child. One that the DAG lacks fails the branch. One that lies elsewhere in the
DAG raises no error, and the branch skips each child that does not come after it.

```python
with TaskGroup("load"):
    pick() >> [full, delta]  # pick returns "full", but the id is "load.full"
```

**Usual fixes.** Return the id of a task or group directly after the branch, with its group's prefix.

It is reported on the branch, and covers the wrong ids. An arm that never runs for this reason is no second finding. It
is an **error** if the branch fails, or the task that it named is skipped. If that task runs all the same, as a
`none_failed` join does, it is a **warning**. So is an id that shows in a branch whose code
[could not all be read](../reading-dags.md#branches).
"""


class BadBranchTarget(Finding):
    kind = "bad-branch-target"
    position = 20
    highest_severity = "error"
    meaning = "a branch can return an id that is not its child"
    reported_on = "the branch"
    page = PAGE
    question = "gets to return a wrong id"
    fix_may = frozenset({"start work", "stop work", "turn the run green"})

    @classmethod
    def check(cls, audited: AuditedDag) -> list[Finding | Gap]:
        answer = audited.once(_bad_branch_targets)
        return [*answer.found, *answer.gaps]


def arms_lost_to_a_wrong_id(audited: AuditedDag) -> Iterator[str]:
    """The children that a branch with such an error skips whenever it succeeds."""
    space = audited.without_fail_fast
    for branch in (finding.task for finding in audited.once(_bad_branch_targets).found if finding.severity == "error"):
        accepted = [choice for choice in space.options[branch] if not space.is_bad(branch, choice)]
        skipped = (rejected_tasks(space.dag, branch, choosing(space.dag.tasks[branch], one)) for one in accepted)
        yield from set(space.dag.children[branch]).intersection(*skipped)


def _bad_branch_targets(audited: AuditedDag) -> SearchAnswer[list[Finding]]:
    """Only a branch that gets to run, under some choices, failures and skips, is a finding."""
    space = audited.without_fail_fast
    wrong = {name: choices for name in space.options if (choices := _wrong_choices(space, name))}
    if not wrong:
        return SearchAnswer([])
    sweep = FormulaSweep(space, space.failures_and_skips_by_index(space.dag.ancestors(wrong)))
    answer = find_what_ifs(sweep, {name: sweep.bounds.might_run(name) for name in wrong}, gets_to_run)
    findings = [_finding(space, name, what_if, wrong[name]) for name, (what_if, _) in answer.found.items()]
    return SearchAnswer(findings, answer.gaps)


def _wrong_choices(space: WhatIfSpace, name: str) -> list[Choice]:
    stated = {*(space.scenario.traits_of(name).can_choose or ()), *space.dag.tasks[name].choices}
    return [
        choice
        for choice in space.options[name]
        if isinstance(choice, BadTarget) or (choice in stated and _not_children(space.dag, name, choice))
    ]


def _not_children(structure: Structure, branch: str, choice: Iterable[str]) -> list[str]:
    """The tasks and groups of a choice that do not come directly after the branch."""
    children = set(structure.children[branch])
    return [one for one in choice if children.isdisjoint(structure.first_tasks(one))]


def _finding(space: WhatIfSpace, name: str, reaching_it: WhatIfRun, choices: list[Choice]) -> Finding:
    dag = space.dag

    def graph_with(choice: Choice) -> Structure:
        forced = tuple(one for one in reaching_it.forced if one.name != name)
        return Structure(space.graph_in(WhatIfRun({**reaching_it.choices, name: choice}, forced)))

    unknown = [one for choice in choices if isinstance(choice, BadTarget) for one in choice]
    # For each id that the DAG has elsewhere, whether its task is then skipped.
    elsewhere: dict[str, bool] = {}
    for choice in (choice for choice in choices if not isinstance(choice, BadTarget)):
        for target in _not_children(dag, name, choice):
            first = dag.first_tasks(target)
            results = simulate(above(graph_with(choice), [name, *first])).results
            ends = {end for result in results for one in first for end in each_state(result.tasks.get(one, ()))}
            elsewhere[target] = elsewhere.get(target, False) or ends == {"skipped"}
    skipped = [target for target, is_skipped in elsewhere.items() if is_skipped]

    problem = []
    if unknown:
        problem.append(f"`{name}` can return {some_names(unknown)}, which the DAG does not have, and then fails.")
    if elsewhere:
        problem.append(f"`{name}` can return {some_names(list(elsewhere))}, which is not directly after it.")
        problem.append(f"With no error, {some_names(skipped)} is then skipped." if skipped else "That chooses no arm.")
    should = f"It should return only the ids of its children, {some_names(dag.children[name])}, "
    should += "and so skip the others, without an error."
    if not dag.children[name]:
        should = "It should have children to choose from."
    if any(child.endswith(f".{one}") for one in unknown for child in dag.children[name]):
        should += " An id includes its group's prefix."
    assumes = ""
    if not (unknown or skipped):
        assumes = "This assumes that the id was meant to choose an arm."
    elif not is_read_exactly(space.scenario, name):
        assumes = (
            "This assumes that the id, which the code shows, is really returned; not all of the code could be read."
        )

    def example() -> Graph:
        targets = () if isinstance(choices[0], BadTarget) else choices[0]
        focus = sorted({name, *dag.children[name], *(one for target in targets for one in dag.first_tasks(target))})
        graph = above(graph_with(choices[0]), focus)
        return smallest(Structure(graph), focus, lambda smaller: gets_to_run(simulate(smaller), name))

    affected = (*unknown, *elsewhere)
    edits = partial(_right_ids, space, name, affected)
    return BadBranchTarget(
        space.scenario, name, " ".join(problem), should, example, assumes, affected=affected, edits_to_try=edits
    )


def _right_ids(space: WhatIfSpace, name: str, wrong_ids: Sequence[str]) -> Iterator[Candidate]:
    """For each wrong id the child that was meant, if its name or its place leaves little doubt."""
    dag, children = space.dag, space.dag.children[name]
    returned = {one for choice in space.scenario.traits_of(name).can_choose or () for one in choice}
    unchosen = [child for child in children if child not in returned]
    edits = []
    for wrong in wrong_ids:
        meant = [child for child in children if child.endswith(f".{wrong}")]
        if not meant and wrong in dag.tasks:
            meant = [child for child in unchosen if child in dag.ancestors([wrong])]
        meant = meant or get_close_matches(wrong, unchosen, n=1) or (unchosen if len(wrong_ids) == 1 else [])
        if len(meant) != 1:
            return
        edits.append(ReturnId(name, wrong, meant[0]))
    yield Candidate(tuple(edits))
