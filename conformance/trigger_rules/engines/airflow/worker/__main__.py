"""`python FOLDER HOME PROGRAM ARGUMENT...`: starts Airflow in HOME, a folder that the kit removes, and serves the kit.

PROGRAM is a module of the kit with a `serve` function, such as `engines.airflow.worker.serving`.
"""

import importlib
import importlib.metadata
import os
import sys
import types
from pathlib import Path

# The kit's folder becomes a package of another name, and this one leaves the path, so that nobody's module is shadowed.
PACKAGE = "trigger_rules_worker"
KIT = Path(sys.path.pop(0)).parents[2]


def import_alone(module: str) -> types.ModuleType:
    """Without running the `__init__` of the packages around its own, which need the kit's dependencies."""
    folders = module.split(".")[:-1]
    for depth in range(len(folders)):
        name = ".".join([PACKAGE, *folders[:depth]])
        sys.modules.setdefault(name, types.ModuleType(name)).__path__ = [str(KIT.joinpath(*folders[:depth]))]
    return importlib.import_module(f"{PACKAGE}.{module}")


home, program, *arguments = sys.argv[1:]
try:
    output = import_alone("engines.airflow.worker.isolation").start_airflow(Path(home))
    import_alone(program).serve(arguments, sys.stdin.buffer, output)
except Exception as error:
    # A fault in one case or file is reported with it. One that comes this far is internals that have moved.
    version, first_line = importlib.metadata.version("apache-airflow"), str(error).partition("\n")[0]
    sys.exit(
        f"cannot drive the internals of Airflow {version} ({type(error).__name__}: {first_line});"
        f" a real scheduler can still run the spec on it: `check --engine airflow=={version}+scheduler`"
    )
# Taking Airflow's thousands of modules apart costs half a second and saves nothing.
os._exit(0)
