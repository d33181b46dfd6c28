"""Tasks that start while work upstream of them is still running."""

from collections.abc import Iterator
from functools import partial

from trigger_rules_ref import Rule

from ....scenarios.model import Gap
from ....solver import WhatIfSpace, cut_short, several
from ....text import some_names
from ...fixes.candidates import candidate
from ...fixes.edits import SetRule
from ..findings import Finding
from ..gates import one_gate_closed
from ..subject import AuditedDag

PAGE = """\
A task starts before the work upstream of it has ended, in a run in which nothing goes wrong.

```python
script >> email_log  # email_log has always, and starts at once: that rule waits for nothing
[load_a, load_b] >> publish  # publish has one_success, and starts when the first of the two is done
```

**Usual fixes.** `all_done` for `always`. For `one_success`, `none_failed_min_one_success` or, from Airflow 3.1,
`all_done_min_one_success`.

`one_success` and `one_done` are findings only after two tasks that can both succeed in one run, so the arms of a branch
are none. Nor are sensors, where the first to succeed is what is wanted. It is a **warning**: it assumes that the task
needs all of its upstreams to have ended.
"""
# The rules that wait, the nearest in meaning first.
_WAITING_RULES: dict[Rule, list[Rule]] = {
    "always": ["all_done"],
    "one_success": ["none_failed_min_one_success", "all_done_min_one_success"],
    "one_done": ["all_done_min_one_success", "all_done", "none_failed_min_one_success"],
}


class StartsEarly(Finding):
    kind = "starts-early"
    position = 43
    meaning = "a task starts before the work upstream of it has ended"
    reported_on = "the task that starts"
    page = PAGE
    recipe_ids = ("partial-results", "wait-for-group")
    question = "starts before its upstreams have ended"
    fix_may = frozenset({"stop work"})

    @classmethod
    def check(cls, audited: AuditedDag) -> Iterator[Finding | Gap]:
        space, dag = audited.without_fail_fast, audited.without_fail_fast.dag
        for name in (name for name in dag.order if dag.tasks[name].rule in _WAITING_RULES and name not in dag.missing):
            rule, parents = dag.tasks[name].rule, dag.parents[name]
            work = [one for one in parents if not dag.tasks[one].sensor]
            if rule == "always" and parents:
                yield _finding(
                    space, name, f"starts as soon as the run does, without waiting for {some_names(parents)}"
                )
            elif rule != "always" and len(work) > 1:
                gates = audited.once(one_gate_closed)
                both_succeed = several(gates.bounds.must_end(one, "success") for one in work)
                if gates.holds_somewhere(both_succeed & gates.bounds.must_run(name)):
                    yield _finding(space, name, f"starts when the first of {some_names(work)} is done, not the last")
                elif not gates.follows_every_branch:
                    yield from cut_short([name])


def _finding(space: WhatIfSpace, name: str, what: str) -> Finding:
    rule = space.dag.tasks[name].rule
    edits = [candidate(SetRule(name, one), nth) for nth, one in enumerate(_WAITING_RULES[rule])]
    return StartsEarly(
        space.scenario,
        name,
        f"`{name}` ({rule}) {what}.",
        f"`{name}` should wait for all of its upstreams, even if a branch or short circuit then skips it.",
        assumes="This assumes that it needs them all to have ended.",
        edits_to_try=partial(iter, edits),
    )
