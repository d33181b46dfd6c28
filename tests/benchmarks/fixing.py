"""`simulate --want`, with its three fixes and what else each changes."""

import subprocess

from auditing import models
from exploring import backfill
from inputs import branches, graph_file, layers, tables
from measuring import KIT, timed


def wanted_states():
    for size in (100, 1_000):
        chained, dbt = branches(size, count=5), models(size, 7)
        skipping = next(
            parent for task in dbt.values() for parent in task.get("after", ()) if dbt[parent].get("can_skip")
        )
        reader = next(name for name, task in dbt.items() if skipping in task.get("after", ()))
        questions = {
            "layers": (layers(size), f"--fail=t3 --want=t{size - 1}=ran"),
            "tables": (tables(size), "--skip=wait3 --want=end=success"),
            "branches": (chained, "--want=join4=success"),
            "models": (dbt, f"--skip={skipping} --want={reader}=ran"),
            "a backfill": (backfill(max(size, 151)), "--fail=pull0_3 --want-run=failed"),
        }
        for shape, (tasks, words) in questions.items():
            yield _row(f"--want, {len(tasks):,} tasks in {shape}", graph_file(tasks, "graph"), words.split())


def _row(work, file, words):
    texts = []
    command = [KIT, "simulate", file, *words]
    plain = timed(lambda: subprocess.run([word for word in command if "--want" not in str(word)], capture_output=True))
    cost = timed(lambda: texts.append(subprocess.run(command, capture_output=True, text=True).stdout))
    return f"{work}; without it", f"{cost.seconds:.2g} s", f"{plain.seconds:.2g} s", f"{texts[0].count('Fix ')} fixes"
