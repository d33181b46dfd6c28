"""Rules about skips that never get to matter."""

from collections.abc import Iterator
from functools import partial

from trigger_rules_ref import Graph, Simulation, Structure, each_state

from ....scenarios.model import Gap
from ....solver import BitSweep, FormulaSweep, WhatIfRun, WhatIfSpace, above, any_of, find_what_ifs, simulate
from ...fixes.candidates import candidate
from ...fixes.edits import SetRule
from ...gaps import with_all_below
from ...what_if.expectations import ends_with_reasons
from ..assumptions import assumed_unusual_choices, sentences
from ..findings import Finding, to_let_it_run
from ..gates import one_gate_closed
from ..subject import AuditedDag
from .never_runs import never_running
from .unwanted_skip import UnwantedSkip

PAGE = """\
A task has a rule about skips, and that rule never does what it was written for. There are two cases.

```python
has_changed() >> publish >> clean_up  # clean_up has none_failed, but the short circuit skips it whatever its rule
```

`none_failed` and `none_failed_min_one_success` are there to run past a skip. This task's upstreams can be skipped, and
whenever one is, so is the task.

```python
wait_for_file >> load  # load has none_skipped, but without soft_fail a sensor that times out fails, and load runs
```

**Usual fixes.** Give the short circuit `ignore_downstream_trigger_rules=False`. After a single upstream, use
`none_failed`. After the sensor, use `all_success`.

The audit tries any choices and skips, while nothing fails. It leaves out tasks with a mapped upstream, and those below
another finding about a skip. It is a **warning**: it assumes that the rule was chosen for this task.
"""
_ASSUMES = "This assumes that the rule was chosen for this task, and is no default of its DAG."


class RuleWithoutEffect(Finding):
    kind = "rule-without-effect"
    position = 36
    meaning = "a rule about skips never gets to matter"
    reported_on = "the first such task"
    page = PAGE
    recipe_ids = ("optional-step",)
    question = "has a rule without effect"
    fix_may = frozenset({"start work"})

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding | Gap]:
        yield from _never_past_a_skip(audited)
        yield from _after_a_sensor_that_never_skips(audited.without_fail_fast)


def _never_past_a_skip(audited: AuditedDag) -> Iterator[Finding | Gap]:
    space, dag = audited.without_fail_fast, audited.without_fail_fast.dag
    if not (suspects := _suspects(audited)):
        return
    sweep = FormulaSweep(
        space, space.failures_and_skips(sorted(dag.ancestors(suspects), key=dag.rank.__getitem__), ["skip"])
    )
    bounds = sweep.bounds
    sees_a_skip = {name: any_of(bounds.might_end(one, "skipped") for one in dag.parents[name]) for name in suspects}
    past = find_what_ifs(
        sweep, {name: sees_a_skip[name] & bounds.might_run(name) for name in suspects}, _runs_past_a_skip
    )
    settled = {*past.found, *(gap.task for gap in past.gaps)}
    blocked = find_what_ifs(
        sweep, {name: sees_a_skip[name] for name in suspects if name not in settled}, _skipped_upstream
    )
    yield from (*past.gaps, *blocked.gaps)
    below = dag.descendants(blocked.found)
    yield from (_finding(space, name, *found) for name, found in blocked.found.items() if name not in below)


def _suspects(audited: AuditedDag) -> list[str]:
    """Most tasks with these rules either see no skip, or run past one that a single gate or a branch makes."""
    space, dag = audited.without_fail_fast, audited.without_fail_fast.dag
    names = [name for name in dag.order if dag.tasks[name].rule in ("none_failed", "none_failed_min_one_success")]
    names = [name for name in names if name not in dag.missing and dag.indexes.keys().isdisjoint(dag.parents[name])]
    if not names:
        return []
    others = [*audited.once(never_running).found, *audited.results_of(UnwantedSkip.check)]
    explained = with_all_below(dag, [one.task for one in others if isinstance(one, Finding)])
    anything = BitSweep(space, [WhatIfRun({})], anything_else=True).bounds
    names = [name for name in names if any(anything.might_end(one, "skipped") for one in dag.parents[name])]
    if not (names := [name for name in names if name not in explained]):
        return []
    gates = audited.once(one_gate_closed)
    return [
        name
        for name in names
        if not gates.holds_somewhere(
            gates.bounds.must_run(name) & any_of(gates.bounds.must_end(one, "skipped") for one in dag.parents[name])
        )
    ]


def _skipped_upstream(simulation: Simulation, name: str) -> str:
    parents = simulation.structure.parents[name]
    return next((one for result in simulation.results for one in parents if result.tasks.get(one) == "skipped"), "")


def _runs_past_a_skip(simulation: Simulation, name: str) -> bool:
    parents = simulation.structure.parents[name]
    return any(
        any(why.ran for _, why in ends_with_reasons(result, name))
        and any("skipped" in each_state(result.tasks.get(one, ())) for one in parents)
        for result in simulation.results
    )


def _finding(space: WhatIfSpace, name: str, what_if: WhatIfRun, skipped: str) -> Finding:
    def example() -> Graph:
        return above(Structure(space.graph_in(what_if)), [name])

    [(_, why), *_] = ends_with_reasons(simulate(example()).results[0], name)
    problem = f"`{name}` has {space.dag.tasks[name].rule}, yet never runs past a skip. "
    if why.kind in ("branch", "short_circuit"):
        skipper = f"the {why.kind.replace('_', ' ')} `{why.causes[0].instances[0]}`"
        problem += f"When `{skipped}` is skipped, {skipper} skips it too, whatever its rule."
    elif why.kind == "rule":
        problem += f"When `{skipped}` is skipped, no upstream has succeeded, so it is skipped too."
    else:
        problem += f"When `{skipped}` is skipped, so is it: {why}."
    should = f"`{name}` should run when `{skipped}` is skipped, or else have the default rule."
    assumes = sentences(_ASSUMES, assumed_unusual_choices(space, what_if, name))
    edits = partial(to_let_it_run, space, what_if, name)
    return RuleWithoutEffect(space.scenario, name, problem, should, example, assumes, edits_to_try=edits)


def _after_a_sensor_that_never_skips(space: WhatIfSpace) -> Iterator[Finding]:
    dag = space.dag
    for name in (name for name in dag.order if dag.tasks[name].rule == "none_skipped" and name not in dag.missing):
        sensors = [one for one in dag.parents[name] if dag.tasks[one].sensor and space.may_do(one) == ["fail"]]
        for sensor in sensors[:1]:
            problem = f"`{name}` has none_skipped, but the sensor `{sensor}` never skips itself. "
            problem += f"If it times out it fails, which does not stop `{name}`."
            should = f"`{name}` should not run when `{sensor}` times out."
            edits = partial(iter, [candidate(SetRule(name, "all_success"))])
            yield RuleWithoutEffect(space.scenario, name, problem, should, None, _ASSUMES, edits_to_try=edits)
