"""`python FOLDER HOME MODE RULE...`: MODE is `step`, `execute` or `read`, and HOME a folder that the kit removes."""

import importlib
import importlib.metadata
import os
import sys
import types
from pathlib import Path

# The folder becomes a package and leaves the path, so that its modules can shadow nobody's.
PACKAGE = "trigger_rules_worker"
sys.modules[PACKAGE] = types.ModuleType(PACKAGE)
sys.modules[PACKAGE].__path__ = [sys.path.pop(0)]

home, mode, *rules = sys.argv[1:]
try:
    output = importlib.import_module(f"{PACKAGE}.isolation").start_airflow(Path(home))
    if mode == "read":
        importlib.import_module(f"{PACKAGE}.reading.serving").serve(Path(home), sys.stdin.buffer, output)
    else:
        importlib.import_module(f"{PACKAGE}.serving").serve(mode, rules, sys.stdin.buffer, output)
except Exception as error:
    # A fault in one case or file is reported with it. One that comes this far is internals that have moved.
    version, first_line = importlib.metadata.version("apache-airflow"), str(error).partition("\n")[0]
    sys.exit(
        f"cannot drive the internals of Airflow {version} ({type(error).__name__}: {first_line});"
        f" a real scheduler can still run the spec on it: `check --engine airflow=={version}+scheduler`"
    )
# Taking Airflow's thousands of modules apart costs half a second and saves nothing.
os._exit(0)
