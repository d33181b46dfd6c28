"""`python FOLDER HOME MODE RULE...`: MODE is `step`, `execute` or `read`, and HOME a folder that the kit removes."""

import importlib
import os
import sys
import types
from pathlib import Path

# The folder becomes a package and leaves the path, so that its modules can shadow nobody's.
PACKAGE = "trigger_rules_worker"
sys.modules[PACKAGE] = types.ModuleType(PACKAGE)
sys.modules[PACKAGE].__path__ = [sys.path.pop(0)]

home, mode, *rules = sys.argv[1:]
output = importlib.import_module(f"{PACKAGE}.isolation").start_airflow(Path(home))
if mode == "read":
    importlib.import_module(f"{PACKAGE}.reading.serving").serve(Path(home), sys.stdin.buffer, output)
else:
    importlib.import_module(f"{PACKAGE}.serving").serve(mode, rules, sys.stdin.buffer, output)
# Taking Airflow's thousands of modules apart costs half a second and saves nothing.
os._exit(0)
