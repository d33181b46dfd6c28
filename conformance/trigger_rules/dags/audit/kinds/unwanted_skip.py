"""Tasks that are skipped in a run without failures, where the DAG's own shape says that they should run."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from trigger_rules_ref import Graph, Rule, Structure

from ....scenarios.model import Gap
from ....solver import Condition, WhatIfRun, WhatIfSpace, above, all_of, any_of, by_what_if, choice_text, cut_short
from ..assumptions import assumed_unread_choices, sentences
from ..findings import Finding, to_let_it_run
from ..gates import ClosedGate, OneGateClosed, one_gate_closed
from ..subject import AuditedDag
from .never_runs import never_running

PAGE = """\
A task is skipped while nothing fails, although the DAG's shape says that it should run. The run is green, so nobody
is told. There are three cases.

```python
is_monday() >> weekly >> upload  # either gate alone skips upload, though the other half has run
is_new_month() >> monthly >> upload
```

```python
has_data() >> load >> report  # report has none_failed, but a short circuit skips all below it, whatever the rule
refresh >> report
```

```python
pick() >> [fix, publish]  # if pick chooses publish, then fix is skipped, and all_success skips publish too
fix >> publish
```

**Usual fixes.** Give the join `none_failed_min_one_success`. Give each short circuit above it
`ignore_downstream_trigger_rules=False`, or that rule is never asked.

The audit closes one gate at a time, under any choices of the branches. A gate is a short circuit, or a task that can
skip itself. A join of sensors or short circuits alone is no finding, since no work is lost. Only the first such task is
reported, and not those below it. It is a **warning**: it assumes that the task is meant to run.
"""
_GO_PAST_A_SKIP: set[Rule] = {"none_failed", "none_failed_min_one_success", "all_done", "one_success", "one_done"}
# These are meant to be skipped in a run that goes well.
_HANDLERS: set[Rule] = {"one_failed", "all_failed", "all_skipped"}


class UnwantedSkip(Finding):
    kind = "unwanted-skip"
    position = 33
    meaning = "a task is skipped although work for it has run, its rule allows skips, or its branch chose it"
    reported_on = "the first such task"
    page = PAGE
    recipe_ids = ("optional-step", "one-day-of-the-month")
    question = "is skipped where it should run"
    fix_may = frozenset({"start work"})

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding | Gap]:
        space = audited.without_fail_fast
        joins = {name for name, parents in space.dag.parents.items() if len(parents) > 1} - space.dag.missing
        if not joins or not (space.options or space.failures_and_skips(space.dag.order, ["skip"])):
            return
        gates = audited.once(one_gate_closed)
        if not gates.follows_every_branch:
            yield from cut_short(_joins_in_doubt(gates, joins))
        explained = {finding.task for finding in audited.once(never_running).found}
        for name in space.dag.order:
            if not explained.isdisjoint(space.dag.parents[name]):
                explained.add(name)
            elif name in joins and name not in explained:
                finding = _needs_two_gates(gates, name) or _is_overridden(gates, name) or _is_chosen(gates, name, space)
                if finding:
                    explained.add(name)
                    yield replace(finding, scenario=space.scenario)


def _joins_in_doubt(gates: OneGateClosed, joins: set[str]) -> list[str]:
    """If the branches were too entangled to follow: the joins for which that may hide a finding."""
    dag = gates.space.dag
    branches = [name for name in gates.space.options if dag.tasks[name].branch is not None]
    below_both = dag.descendants(branches) & dag.descendants(gates.gates[1:])
    in_doubt = joins & below_both.union(*(dag.children[name] for name in branches))
    return [name for name in dag.order if name in in_doubt]


def _skipped_by_a_gate(gates: OneGateClosed, name: str) -> Condition:
    bounds = gates.bounds
    return gates.with_all_open(bounds.might_run(name)) & ~bounds.might_run(name) & bounds.must_end(name, "skipped")


def _needs_two_gates(gates: OneGateClosed, name: str) -> Finding | None:
    """Each of two upstreams can be skipped while the other succeeds, and that skips the task."""
    dag, bounds = gates.space.dag, gates.bounds
    if not (skipped := _skipped_by_a_gate(gates, name)):
        return None
    work = [one for one in dag.parents[name] if not (dag.tasks[one].sensor or dag.tasks[one].skips_others)]
    succeeds = {one: skipped & bounds.must_end(one, "success") for one in work}
    beside_a_success = any_of(succeeds.values())
    # Upstreams behind the same gates are alike, so one stands for them all.
    by_gates: dict[frozenset[int], tuple[str, Condition]] = {}
    for one in work if beside_a_success else ():
        usually_succeeds = gates.with_all_open(bounds.must_end(one, "success"))
        if where := beside_a_success & usually_succeeds & (~bounds.might_run(one) | gates.closed_by(one)):
            by_gates.setdefault(frozenset(by_what_if(where, len(gates.gates))), (one, where))
    sides = list(by_gates.values())
    for nth, (one, is_skipped) in enumerate(sides):
        for other, other_is_skipped in sides[nth + 1 :]:
            first = gates.example(is_skipped & succeeds[other])
            if first and (second := gates.example(other_is_skipped & succeeds[one])):
                problem = f"`{name}` ({dag.tasks[name].rule}) is skipped if {first}, although `{other}` has succeeded, "
                problem += f"and likewise if {second}. So it runs only when both are open."
                return _finding(gates.space, name, first, problem, "when only one of them is")
    return None


def _is_overridden(gates: OneGateClosed, name: str) -> Finding | None:
    dag, rule = gates.space.dag, gates.space.dag.tasks[name].rule
    if rule not in _GO_PAST_A_SKIP or not (skipped := _skipped_by_a_gate(gates, name) & gates.skips_all_below):
        return None
    for one in (one for one in dag.parents[name] if not dag.tasks[one].skips_others):
        if closed := gates.example(skipped & gates.bounds.must_end(one, "success")):
            problem = f"The short circuit `{closed.gate}` skips `{name}` whatever its rule ({rule}), "
            problem += f"although `{one}` has succeeded."
            return _finding(gates.space, name, closed, problem, f"when {closed}")
    return None


def _is_chosen(gates: OneGateClosed, name: str, as_read: WhatIfSpace) -> Finding | None:
    space, bounds = gates.space, gates.bounds
    if space.dag.tasks[name].rule in _HANDLERS:
        return None
    for branch in (one for one in space.dag.parents[name] if space.dag.tasks[one].branch is not None):
        for choice, is_made in _choices_of(gates, branch, name):
            is_chosen = is_made & bounds.must_end(branch, "success")
            if not gates.holds_somewhere(is_chosen & bounds.might_run(name)) and (example := gates.example(is_chosen)):
                problem = f"`{name}` ({space.dag.tasks[name].rule}) is skipped even when the branch chooses it "
                problem += f"({choice_text(branch, choice)}), since another of its upstreams is then skipped."
                assumes = assumed_unread_choices(as_read, [WhatIfRun({branch: choice})], [name])
                return _finding(space, name, example, problem, f"when `{branch}` chooses it", assumes)
    return None


def _choices_of(gates: OneGateClosed, branch: str, name: str) -> Iterator[tuple[object, Condition]]:
    """The branch's choices that name the task, each with where all its indexes make that choice and no other."""
    space, traits = gates.space, gates.space.scenario.traits_of(branch)
    made = [gates.sweep.chosen.get(part, {}) for part in gates.bounds.parts(branch)]
    for choice in made[0] if made and not traits.picks_several else ():
        is_written = traits.can_choose is not None or choice == (name,)
        if (
            is_written
            and not space.is_bad(branch, choice)
            and any(name in space.dag.first_tasks(one) for one in choice)
        ):
            yield choice, all_of(where if one == choice else ~where for its in made for one, where in its.items())


def _finding(space: WhatIfSpace, name: str, closed: ClosedGate, problem: str, when: str, assumes: str = "") -> Finding:
    def example() -> Graph:
        return above(Structure(space.graph_in(closed.what_if)), [name])

    return UnwantedSkip(
        space.scenario,
        name,
        problem,
        f"`{name}` should run {when}.",
        example,
        sentences("This assumes that the skip is not meant.", assumes),
        edits_to_try=partial(to_let_it_run, space, closed.what_if, name),
    )
