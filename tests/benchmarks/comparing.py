"""`diff` of one changed rule: the whole command, beside that for two equal files, which only reads them."""

import json
import subprocess
from pathlib import Path
from random import Random

from auditing import models
from inputs import branches, graph_file, layers, tables
from measuring import KIT, timed


def models_with_branches(size, seed):
    """One model in 50 chooses among those that follow it. Most of the last layers are then below two of its arms."""
    tasks, random = models(size, seed), Random(seed)
    followed = {parent for task in tasks.values() for parent in task.get("after", ())}
    for name in (name for name in tasks if name in followed and random.random() < 1 / 50):
        tasks[name] = tasks[name] | {"chooses": "one"}
    return tasks


def diff():
    for shape in (layers, branches):
        tasks = shape(3_000)
        names = [Random(seed).choice([name for name in tasks if tasks[name]["after"]]) for seed in range(2)]
        yield from _rows(shape.__name__, tasks, dict.fromkeys(names, "all_done"))
    edits = {"wait7": "all_done", "pick70": "none_failed", "join500": "one_success", "end": "none_failed"}
    yield from _rows("tables", tables(3_000), edits)
    edits = {"model2_7": "none_failed", "model5_7": "all_done", "model8_7": "one_success", "end": "all_done"}
    yield from _rows("models", models(3_000, 1), edits)
    yield from _rows("branching models", models_with_branches(3_000, 1), edits)


def _rows(shape, tasks, edits):
    old = graph_file(tasks, "graph")
    reading, _ = _compared(old, old)
    for name, rule in edits.items():
        new = Path(graph_file(tasks | {name: tasks[name] | {"rule": rule}}, "edited"))
        new.write_text(new.read_text().replace("id: edited", "id: graph"))
        whole, found = _compared(old, new)
        outcome = f"{len(found['changes'])} changes, {'partly unchecked' if found['unchecked'] else 'in full'}"
        yield f"diff of {shape} at {name}; reading alone", f"{whole:.3g} s", f"{reading:.3g} s", outcome


def _compared(old, new):
    done = []
    cost = timed(lambda: done.append(subprocess.run([KIT, "diff", old, new, "--format=json"], capture_output=True)))
    return cost.seconds, json.loads(done[0].stdout)
