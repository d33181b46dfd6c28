"""Tasks that can start without a value that they must read, and then fail."""

from collections.abc import Iterator
from functools import partial

from trigger_rules_ref import Graph, Simulation, Structure

from ....scenarios.model import Gap
from ....solver import (
    FormulaSweep,
    SearchAnswer,
    WhatIfRun,
    WhatIfSpace,
    above,
    any_of,
    find_what_ifs,
    simulate,
    smallest,
)
from ....text import some_names, some_of
from ...fixes.candidates import candidate
from ...fixes.edits import PullInside
from ..assumptions import assumed_unread_choices, sentences
from ..findings import Finding
from ..subject import AuditedDag

PAGE = """\
A task's rule can let it start without a value that it must read, and it then fails. Such a value is an XCom with a key
of its own, or one passed through `.map()`, `.zip()` or `.concat()`. A plain return value that is missing is only
`None`.

```python
pick() >> [full, delta]
join(full["path"], delta["path"])  # none_failed_min_one_success, and one of the two is always skipped
```

**Usual fixes.** Pull the value inside the task with `xcom_pull`, which gives `None`, or use a rule that waits for a
success.

The audit tries any choices, failures and skips, and reports the task that reads. It is an **error** if nothing need go
wrong first, and each choice was read from the code. Otherwise it is a **warning**, which names what it assumes.
"""


class MissingInput(Finding):
    kind = "missing-input"
    position = 30
    highest_severity = "error"
    meaning = "a task can start without a value that it must read"
    reported_on = "the task that reads"
    page = PAGE
    question = "can start without a value"
    fix_may = frozenset({"start work", "stop work", "turn the run green"})

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding | Gap]:
        space = audited.without_fail_fast
        answer = missing_inputs(space)
        for name, (what_if, sources) in answer.found.items():
            # Under `fail_fast`, only a teardown starts after a failure.
            is_stopped = audited.space.dag.graph.fail_fast and any(one.action == "fail" for one in what_if.forced)
            if not is_stopped or space.dag.tasks[name].role == "teardown":
                yield _finding(space, name, what_if, sources)
        yield from answer.gaps


def missing_inputs(space: WhatIfSpace) -> SearchAnswer[dict[str, tuple[WhatIfRun, list[str]]]]:
    """For each such task, a what-if that shows it, and the tasks whose values it lacks there."""
    dag = space.dag
    readers = [name for name in dag.order if dag.tasks[name].reads]
    # Under all_success, a task waits for each value.
    readers = [name for name in readers if dag.tasks[name].rule != "all_success" or dag.missing or dag.indexes]
    if not readers:
        return SearchAnswer({})
    sweep = FormulaSweep(space, space.failures_and_skips_by_index(dag.ancestors(readers)))
    bounds = sweep.bounds
    goals = {
        name: any_of(bounds.might_lack_a_value(part) & bounds.runs[part] for part in bounds.parts(name))
        for name in readers
    }
    return find_what_ifs(sweep, goals, _lacked_sources)


def _lacked_sources(simulation: Simulation, name: str) -> list[str]:
    """The tasks whose missing value makes this one fail, in some finish order."""
    reasons = (why for result in simulation.results for one, why in result.why.items() if one.task == name)
    causes = (seen for why in reasons if why.kind == "no_value" for seen in why.causes)
    return sorted({source.task for seen in causes for source in seen.instances})


def _finding(space: WhatIfSpace, name: str, what_if: WhatIfRun, sources: list[str]) -> Finding:
    rule = space.dag.tasks[name].rule
    problem = f"`{name}` ({rule}) can start without the value that it reads from {some_names(sources)}, and then fails."
    should = f"`{name}` should not fail for lack of a value, nor the run because of that."
    upstream = space.dag.ancestors([name])
    events = [space.in_words(forced) for forced in what_if.forced if not upstream.isdisjoint(space.tasks_in(forced))]
    assumes = sentences(
        f"This assumes that {some_of(events)}." if events else "", assumed_unread_choices(space, [what_if], [name])
    )

    def example() -> Graph:
        graph = above(Structure(space.graph_in(what_if)), [name])
        return smallest(Structure(graph), [name], lambda smaller: bool(_lacked_sources(simulate(smaller), name)))

    edits = [candidate(PullInside(name, space.dag.tasks[name].reads))]
    return MissingInput(space.scenario, name, problem, should, example, assumes, edits_to_try=partial(iter, edits))
