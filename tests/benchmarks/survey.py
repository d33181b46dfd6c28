"""The other commands, on small and large inputs of several shapes. A row has the work, and then the two times."""

from inputs import SHAPES, branches, dag_file, dense, graph_file
from measuring import KIT, once
from targets import AIRFLOW

SIZES = (300, 3_000)


def shapes():
    for shape in SHAPES:
        graphs = [shape(size) for size in SIZES]
        files = [graph_file(tasks, f"{shape.__name__}{n}") for n, tasks in enumerate(graphs)]
        lasts = [list(tasks)[-1] for tasks in graphs]
        for name, words in [("simulate", []), ("simulate", ["--when"]), ("audit", [])]:
            commands = (
                [KIT, name, file, *words, *[last] * len(words)] for file, last in zip(files, lasts, strict=True)
            )
            yield f"{' '.join([name, *words])}, {shape.__name__}", *(_time(command) for command in commands), ""


def dag_files():
    for shape in (dense, branches):
        files = [dag_file(shape(size), f"{shape.__name__}{size}") for size in SIZES]
        for name in ("simulate", "audit"):
            yield (
                f"{name}, a DAG file, {shape.__name__}",
                *(_time([KIT, name, f, "--engine", AIRFLOW]) for f in files),
                "",
            )


def others():
    for engine in ("reference", AIRFLOW):
        budgets = (_time([KIT, "fuzz", "--engine", engine, "--seed", 1, "--budget", budget]) for budget in (100, 1_000))
        yield f"fuzz on {engine}: 100 graphs; 1,000", *budgets, ""
        tables = (_time([KIT, "table", *rules, "--engine", engine]) for rules in (["all_success"], []))
        yield f"table on {engine}: one rule; all", *tables, ""


def _time(command):
    return f"{once(command, exits=(0, 1)).seconds:.2g} s"
