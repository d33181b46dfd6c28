"""`audit` of a dbt project's shape, in which a few tasks that skip race with failures nearly everywhere,
and of many independent branches.
"""

import os
from random import Random

from inputs import graph_file, tables
from measuring import KIT, once


def models(size, seed):
    """Ten layers. A third of the first can skip, a tenth of the rest have none_failed, and every other has a branch."""
    random, width = Random(seed), size // 10
    tasks = {f"source{n}": {"can_skip": n % 3 == 0} for n in range(width)}
    last = list(tasks)
    for depth in range(1, 10):
        layer = {}
        for n in range(width):
            parents = random.sample(last, random.randint(1, 3))
            parents += [random.choice(list(tasks))] if random.random() < 0.3 else []
            rule = random.choices(["all_success", "none_failed"], [9, 1])[0]
            layer[f"model{depth}_{n}"] = {"after": sorted(set(parents)), "rule": rule}
        if depth % 2:
            tasks[f"pick{depth}"] = {"after": [random.choice(last)], "chooses": "one"}
            arms = {f"{arm}{depth}": {"after": [f"pick{depth}"]} for arm in ("left", "right")}
            tasks |= arms
            layer[f"join{depth}"] = {"after": list(arms), "rule": "none_failed_min_one_success"}
        tasks |= layer
        last = list(layer)
    return tasks | {"end": {"after": last, "rule": "none_failed"}}


def large_audits():
    for size in (1_000, 10_000):
        for seed in (1, 2, 3, 4, 5):
            yield _row(f"audit, {size:,} models, seed {seed}", graph_file(models(size, seed), f"models-{size}-{seed}"))
        yield _row(f"audit, {size:,} tasks in tables", graph_file(tables(size), f"tables-{size}"))


def _row(work, file):
    before = os.times().children_user
    cost = once([KIT, "audit", file], exits=(1,))
    cpu = f"{os.times().children_user - before:.2g} s of CPU"
    return work, f"{cost.seconds:.2g} s", f"{cost.megabytes:.0f} MB", cpu
