"""`report` of large DAGs: the whole command, with its audit, and the size of the page."""

from pathlib import Path

from auditing import models
from inputs import graph_file, tables
from measuring import KIT, once


def backfill(size):
    """Batches of 30 small pipelines, one batch after another. A batch goes on whatever became of the one before."""
    tasks = {"gather0": {}}
    for batch in range(size // 151):
        for n in range(30):
            pull, table, copy, load, drop = (f"{step}{batch}_{n}" for step in ("pull", "table", "copy", "load", "drop"))
            tasks[pull] = {"after": [f"gather{batch}"], "can_skip": True}
            tasks |= {name: {"after": [pull], "rule": "none_skipped"} for name in (table, copy)}
            tasks |= {load: {"after": [table, copy]}, drop: {"after": [load], "rule": "all_done"}}
        tasks[f"gather{batch + 1}"] = {"after": [f"drop{batch}_{n}" for n in range(30)], "rule": "all_done"}
    return tasks


def report():
    shapes = [("a backfill", backfill(size)) for size in (1_000, 3_000)]
    for shape, tasks in [*shapes, ("tables", tables(1_000)), ("models", models(1_000, 1))]:
        file = Path(graph_file(tasks, "graph"))
        # With an expectation, `report` would check the file.
        file.write_text(file.read_text().replace("    expect: {run: success}\n", ""))
        cost = once([KIT, "report", file, "-o", "page.html", "--force"])
        page = f"a page of {Path('page.html').stat().st_size / 2**20:.1f} MB"
        yield f"report, {len(tasks):,} tasks in {shape}", f"{cost.seconds:.2g} s", f"{cost.megabytes:.0f} MB", page
