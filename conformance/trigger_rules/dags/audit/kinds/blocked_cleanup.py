"""Clusters and the like that are left running, since a failure or a skip blocks the task that deletes them."""

from collections.abc import Iterator
from functools import partial

from trigger_rules_ref import Graph, Structure

from ....scenarios.model import Gap
from ....solver import (
    EveryChoice,
    WhatIfRun,
    WhatIfSpace,
    above,
    any_of,
    by_what_if,
    cut_short,
    under_every_choice,
)
from ....text import some_names
from ...fixes.candidates import as_teardown, candidate
from ...fixes.cleanups import creator_for, machine_deleted_by
from ...fixes.edits import SetRule
from ..findings import Finding
from ..subject import AuditedDag

PAGE = """\
One task creates a cluster, a VM, a disk or the like, and another deletes it. A failure between the two blocks the
second, so it is left running.

```python
create_cluster >> job >> delete_cluster  # if job fails, delete_cluster is upstream_failed
```

**Usual fixes.** Make the second a teardown of the first, or give it `all_done`. Either can hide the failure from the
run's state, so the fix may add a last task after the work.

The two tasks are known only by their names, such as `create_cluster` and `delete_cluster`, or `start_vm` and `stop_vm`.
The audit tries one failure or skip at a time, under any choices. It is no finding if another task deletes it then. It
is a **warning**: it assumes that the names say what the tasks do.
"""


class BlockedCleanup(Finding):
    kind = "blocked-cleanup"
    position = 46
    meaning = "a failure leaves a cluster, VM or the like running"
    reported_on = "the task that deletes it"
    page = PAGE
    recipe_ids = ("cleanup",)
    question = "is blocked by a failure"
    fix_may = frozenset({"start work", "start after a failure"})

    @classmethod
    def check(cls, audited: AuditedDag) -> list[Finding | Gap]:
        space, dag = audited.without_fail_fast, audited.without_fail_fast.dag
        deleting: dict[str, list[str]] = {}
        for name in (name for name in dag.order if machine_deleted_by(name) and name not in dag.missing):
            if creator := creator_for(dag, name):
                deleting.setdefault(creator, []).append(name)
        return under_every_choice(space, lambda every: list(_blocked(every, deleting))) if deleting else []


def _blocked(every: EveryChoice, deleting: dict[str, list[str]]) -> Iterator[Finding | Gap]:
    """`deleting` has, for each task that creates something, those that delete it."""
    space, dag = every.space, every.space.dag
    between = {creator: dag.descendants([creator]) & dag.ancestors(names) for creator, names in deleting.items()}
    upstream = set().union(*between.values()).difference(*deleting.values())
    events = space.failures_and_skips(sorted(upstream, key=dag.rank.__getitem__))
    sweep = every.sweep([(), *((one,) for one in events)])
    bounds = sweep.bounds
    for creator, names in deleting.items():
        left_running = bounds.must_end(creator, "success") & ~any_of(map(bounds.might_run, names))
        by_event = by_what_if(left_running, len(sweep.what_ifs))
        # Only where the event makes the difference.
        blocking = {events[at - 1]: where & ~by_event.get(0, 0) for at, where in sorted(by_event.items()) if at}
        blocking = {one: where for one, where in blocking.items() if where and one.name in between[creator]}
        if blocking:
            event = min(blocking, key=lambda one: one.action != "fail")
            what_if = WhatIfRun(every.examples([blocking[event]])[blocking[event]], (event,))
            others = list(dict.fromkeys(one.name for one in blocking if one.name != event.name))
            yield _finding(space, creator, names[-1], what_if, others)
        elif every.followed != space.options.keys():
            yield from cut_short(names)


def _finding(space: WhatIfSpace, creator: str, name: str, what_if: WhatIfRun, others: list[str]) -> Finding:
    event = space.in_words(what_if.forced[0])
    problem = (
        f"If {event}, `{name}` ({space.dag.tasks[name].rule}) does not run, and what `{creator}` made is left running."
    )
    problem += f" It is blocked by {some_names(others, most=3)} too." if others else ""
    # Without on_failure_fail_dagrun, a cleanup that fails would no longer fail the run.
    edits = [candidate(as_teardown(space.dag, name, fails_run=True)), candidate(SetRule(name, "all_done"), 1)]

    def example() -> Graph:
        return above(Structure(space.graph_in(what_if)), [name])

    return BlockedCleanup(
        space.scenario,
        name,
        problem,
        f"`{name}` should run whenever `{creator}` has succeeded.",
        example,
        "This assumes that the two do what their names say, and that it does not shut down by itself.",
        edits_to_try=partial(iter, edits),
    )
