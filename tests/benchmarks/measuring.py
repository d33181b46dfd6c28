"""Timing whole commands, as a user would meet them."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

BIN = Path(sys.executable).parent
KIT = BIN / "trigger-rules"
# Without bytecode caches, every command would pay for compiling its libraries.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(command, exits=(0,), **variables):
    start = time.perf_counter()
    env = ENVIRONMENT | variables
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=env)
    _, status, usage = os.wait4(child.pid, 0)
    seconds, child.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
    if child.returncode not in exits:
        raise SystemExit(f"{' '.join(child.args)} exited with {child.returncode}")
    return Cost(seconds, usage.ru_maxrss / 1024)


def in_turns(rounds, *measures):
    """The median cost of each. They take turns, so that a slow spell of the machine falls on all alike."""
    costs = [[measure() for measure in measures] for _ in range(rounds)]
    return [Cost(*map(median, zip(*each, strict=True))) for each in zip(*costs, strict=True)]


def timed(call):
    start = time.perf_counter()
    call()
    return Cost(time.perf_counter() - start, 0)
