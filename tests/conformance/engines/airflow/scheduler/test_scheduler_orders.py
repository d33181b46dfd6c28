"""The orders that a real scheduler is not asked to follow."""

import pytest

from trigger_rules.engines.airflow.scheduler.orders import why_not_forceable
from trigger_rules.scenarios import expand, load_file

CHAIN = "{bad: {does: fail}, slow: {}, a: {after: [bad]}, b: {after: [a]}}"
BRANCH = "{pick: {branch: [other]}, other: {after: [pick]}, early: {after: [pick], rule: always}}"


@pytest.mark.parametrize(
    ("tasks", "order", "why"),
    [
        (CHAIN, "pass, finish bad, finish slow, pass", None),
        (CHAIN, "pass, finish bad, pass, pass, finish slow", None),
        (CHAIN, "pass, finish bad, pass, finish slow", "the one pass before `finish slow`"),
        (BRANCH, "pass, start early, finish pick", None),
        (BRANCH, "pass, start early, finish pick, pass, finish other", "the one pass before `finish other`"),
        (BRANCH, "pass, finish pick", "`early`, which must stay queued"),
        (BRANCH, "pass, finish pick, start early", "`early`, which must stay queued"),
    ],
)
def test_an_order_must_not_mind_more_passes_or_earlier_starts(write, tasks, order, why):
    path = write("a.yaml", f"scenarios: [{{id: a, tasks: {tasks}, order: [{order}], expect: {{run: success}}}}]")
    (case,) = expand(*load_file(path))
    found = why_not_forceable(case.question)
    assert why in found if why else found is None
