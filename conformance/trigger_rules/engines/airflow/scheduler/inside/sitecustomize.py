"""Isolates Airflow in every Python that starts, including those that Airflow itself starts."""

import gc
import importlib
import json
import os
import sys
import traceback
from pathlib import Path


def _isolate() -> None:
    settings = json.loads(Path(__file__).with_name("settings.json").read_bytes())
    gc.disable()  # imports make many objects and little garbage
    importlib.import_module("trigger_rules_isolation").import_airflow(settings)
    gc.freeze()
    gc.enable()


# Python would print an error in this module and carry on, with an Airflow that nobody has checked.
try:
    _isolate()
except SystemExit as refusal:
    print(refusal, file=sys.stderr, flush=True)
    os._exit(1)
except BaseException:
    traceback.print_exc()
    os._exit(1)
