"""`python FOLDER HOME MODE RULE...`: answer the kit's cases. HOME is a scratch folder, which the kit removes."""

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
importlib.import_module(f"{PACKAGE}.serving").serve(mode, rules, sys.stdin.buffer, output)
# Taking Airflow's thousands of modules apart costs half a second and saves nothing.
os._exit(0)
