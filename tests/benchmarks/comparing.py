"""`diff` of a one-line edit: the whole command, beside that for two equal files, which only reads them."""

from pathlib import Path
from random import Random

from inputs import branches, graph_file, layers
from measuring import KIT, once


def diff():
    for shape in (layers, branches):
        tasks = shape(3_000)
        old = graph_file(tasks, "graph")
        reading = once([KIT, "diff", old, old])
        for seed in range(2):
            name = Random(seed).choice([name for name in tasks if tasks[name]["after"]])
            new = Path(graph_file(tasks | {name: tasks[name] | {"rule": "all_done"}}, "edited"))
            new.write_text(new.read_text().replace("id: edited", "id: graph"))
            whole = once([KIT, "diff", old, new], exits=(1,))
            times = (f"{cost.seconds:.3g} s" for cost in (whole, reading))
            yield f"diff of {shape.__name__} at {name}; reading alone", *times, ""
