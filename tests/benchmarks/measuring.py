"""Timing whole commands, as a user would meet them."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent
KIT = BIN / "trigger-rules"
# Without bytecode caches, every command would pay for compiling its libraries.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
# A child's peak memory starts at its parent's, so a small process must be the parent.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(command, exits=(0,), **variables):
    words = list(map(str, command))
    report = subprocess.check_output([sys.executable, "-Sc", _LAUNCHER, *words], env=ENVIRONMENT | variables)
    status, seconds, kilobytes = map(float, report.split())
    if status not in exits:
        raise SystemExit(f"{' '.join(words)} exited with {status:g}")
    return Cost(seconds, kilobytes / 1024)


def in_turns(rounds, *measures):
    """The least cost of each, since noise only adds. They take turns, so that a slow spell falls on all alike."""
    costs = [[measure() for measure in measures] for _ in range(rounds)]
    return [Cost(*map(min, zip(*each, strict=True))) for each in zip(*costs, strict=True)]


def timed(call):
    start = time.perf_counter()
    call()
    return Cost(time.perf_counter() - start, 0)
