"""Tasks with none_failed that run although a gate (LatestOnly, a short circuit or a branch) has closed every path."""

from collections.abc import Iterator
from functools import partial

from trigger_rules_ref import Graph, Simulation, Structure, TaskInstance, each_state

from ....scenarios.model import Gap
from ....solver import (
    ALWAYS,
    Choice,
    Condition,
    FormulaSweep,
    WhatIfRun,
    WhatIfSpace,
    above,
    all_of,
    any_of,
    choice_text,
    find_what_ifs,
    inherited_marks,
    might_be,
    positions,
    simulate,
    smallest,
)
from ...fixes.candidates import Candidate, candidate
from ...fixes.edits import AddUpstream, SetRule
from ..assumptions import assumed_unusual_choices, sentences
from ..findings import Finding
from ..subject import AuditedDag

PAGE = """\
A `none_failed` task runs although LatestOnly, a short circuit or an outer branch has closed every path to it: the rule
is met when all upstreams are skipped. What comes after it then runs too.

```python
latest_only >> pick() >> [full, delta] >> load  # load has none_failed, and runs in every backfill
```

**Usual fixes.** Use `none_failed_min_one_success`. If the task must also run after an empty map, put it after the task
that gives the list as well.

The audit tries any choices, while nothing fails or skips itself, and reports the task that runs. One gate must be
upstream of all of its upstreams. The join of a branch's own arms is no leak, even if the branch chooses none of them.
Below a short circuit, only a task that joins the arms of a branch is one: `ignore_downstream_trigger_rules=False` and
then `none_failed` is the usual way to make a step optional. It is a **warning**: it assumes that the gate is meant to
stop this task too.
"""


class GateLeak(Finding):
    kind = "gate-leak"
    position = 40
    meaning = "a `none_failed` task runs although a gate has closed every path to it"
    reported_on = "the task that runs"
    page = PAGE
    recipe_ids = ("join",)
    question = "runs past a closed gate"
    fix_may = frozenset({"stop work"})

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding | Gap]:
        space = audited.without_fail_fast
        if not (closing := _closing_choices(space)):
            return
        sweep = FormulaSweep(space, [])
        bounds = sweep.bounds
        closed = {
            name: {gate: _is_closed(sweep, gate, choices) for gate, choices in gates.items()}
            for name, gates in closing.items()
        }
        sweep.circuit.make_readable(where for gates in closed.values() for where in gates.values())
        goals = {}
        for name in closed:
            upstreams = (bounds.final[part] for parent in space.dag.parents[name] for part in bounds.parts(parent))
            all_skipped = all_of(might_be(ends, ("skipped", "absent")) for ends in upstreams)
            goals[name] = bounds.might_run(name) & all_skipped & any_of(closed[name].values())

        def leaking_gate(simulation: Simulation, name: str) -> str:
            gate = next(gate for gate, where in closed[name].items() if sweep.circuit.holds(where))
            return gate if _leaks(simulation, gate, name) else ""

        answer = find_what_ifs(sweep, goals, leaking_gate)
        yield from (_finding(space, name, what_if, gate) for name, (what_if, gate) in answer.found.items())
        yield from answer.gaps


def _closing_choices(space: WhatIfSpace) -> dict[str, dict[str, list[Choice]]]:
    """For each none_failed task, the gates upstream of all of its parents, each with the choices that close it.

    A branch that chooses nothing closes only what lies past an inner branch: the join of its own arms is meant to run.
    """
    dag, gates = space.dag, list(space.options)
    # Each gate has a bit. So has each choice of a branch, on the tasks that it names.
    marks = {gate: 1 << position for position, gate in enumerate(gates)}
    choice_bits: dict[str, dict[Choice, int]] = {gate: {} for gate in gates}
    next_bit = 1 << len(gates)
    for gate in (gate for gate in gates if dag.tasks[gate].branch is not None):
        arms = [(child,) for child in dag.children[gate]] if space.picks_several(gate) else []
        for choice in [*arms, ()] if arms else space.options[gate]:
            if not space.is_bad(gate, choice):
                choice_bits[gate][choice] = next_bit
                for first in (first for one in choice for first in dag.first_tasks(one)):
                    marks[first] = marks.get(first, 0) | next_bit
                next_bit <<= 1
    upstream = inherited_marks(dag, marks)

    def closing(gate: str, name: str, inner_gates: list[str]) -> list[Choice]:
        if dag.tasks[gate].short_circuit:
            # `gate >> optional_step >> task` is the usual way to make a step optional.
            branches = (other for other in inner_gates if dag.tasks[other].branch is not None)
            joins_arms = any(upstream[other] >> gates.index(gate) & 1 for other in branches)
            return [False] if joins_arms and len(dag.parents[name]) > 1 else []
        leading_elsewhere = [choice for choice, bit in choice_bits[gate].items() if not upstream[name] & bit]
        is_latest_only = space.scenario.traits_of(gate).chooses == "all_or_none"
        is_outer = any(upstream[other] >> gates.index(gate) & 1 for other in inner_gates)
        return [choice for choice in leading_elsewhere if choice or is_latest_only or is_outer]

    found: dict[str, dict[str, list[Choice]]] = {}
    for name in dag.order:
        if dag.tasks[name].rule == "none_failed" and (parents := dag.parents[name]):
            common = [gates[nth] for nth in positions(all_of(upstream[one] for one in parents), len(gates))]
            for nth, gate in enumerate(common):
                if gate not in parents and (choices := closing(gate, name, common[nth + 1 :])):
                    found.setdefault(name, {})[gate] = choices
    return found


def _is_closed(sweep: FormulaSweep, gate: str, closing: list[Choice]) -> Condition:
    """Where the gate succeeds, and each of its indexes makes none but the closing choices."""

    def closes(part: TaskInstance) -> Condition:
        made = sweep.chosen[part]
        others = any_of(where for choice, where in made.items() if choice not in closing)
        return ~others & (ALWAYS if () in closing else any_of(made.values()))

    return sweep.bounds.might_end(gate, "success") & all_of(map(closes, sweep.bounds.parts(gate)))


def _leaks(simulation: Simulation, gate: str, name: str) -> bool:
    """Whether, in some finish order, the gate succeeds and the task runs with every upstream skipped."""
    parents = simulation.structure.parents[name]
    return bool(parents) and any(
        "success" in each_state(result.tasks.get(gate, ()))
        and all(set(each_state(result.tasks.get(parent, ()))) == {"skipped"} for parent in parents)
        and any(one.task == name and why.ran for one, why in result.why.items())
        for result in simulation.results
    )


def _finding(space: WhatIfSpace, name: str, what_if: WhatIfRun, gate: str) -> Finding:
    problem = f"`{name}` (none_failed) runs although `{gate}` has closed every path to it"
    is_latest_only = space.scenario.traits_of(gate).chooses == "all_or_none"
    problem += "." if is_latest_only else f" ({choice_text(gate, what_if.choices[gate])})."
    should = f"`{name}` should not run when all of its upstreams are skipped, nor should the tasks after it."
    assumes = sentences(
        f"This assumes that `{gate}` is meant to stop `{name}` too.", assumed_unusual_choices(space, what_if, name)
    )

    def example() -> Graph:
        graph = above(Structure(space.graph_in(what_if)), [name])
        return smallest(Structure(graph), [name, gate], lambda smaller: _leaks(simulate(smaller), gate, name))

    return GateLeak(space.scenario, name, problem, should, example, assumes, edits_to_try=partial(_edits, space, name))


def _edits(space: WhatIfSpace, name: str) -> Iterator[Candidate]:
    dag, parents = space.dag, space.dag.parents[name]
    # After the task that gives the list too, it still runs when a map is empty.
    lists = {source: None for parent in parents for source in dag.sources.get(parent, ()) if source not in parents}
    if lists:
        yield Candidate((SetRule(name, "none_failed_min_one_success"), AddUpstream(name, tuple(lists))))
    elif len(parents) > 1 or parents[0] in dag.indexes:
        yield candidate(SetRule(name, "none_failed_min_one_success"))
    if not lists:
        yield candidate(SetRule(name, "all_success"), 1)
