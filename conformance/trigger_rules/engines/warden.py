"""A program that waits for its input to end, then removes an engine's processes and scratch folder.

The kit holds the other end of that input, so the cleaning happens however the kit ends, SIGKILL included.
Run as `warden.py FOLDER`; the input is the engine's process id. It imports little, so that it starts quickly.
"""

import os
import shutil
import signal
import sys
from contextlib import suppress

# Set to the scratch folder in an engine's environment, from where its descendants inherit it.
MARK = "TRIGGER_RULES_SCRATCH"


def marked_processes(scratch: str) -> set[int]:
    """Finds even the descendants that left the engine's process group, on systems that have /proc."""
    found, mark = set(), os.fsencode(f"{MARK}={scratch}")
    with suppress(OSError):
        for entry in os.scandir("/proc"):
            if entry.name.isdigit():
                with suppress(OSError), open(f"{entry.path}/environ", "rb") as environment:  # noqa: PTH123
                    if mark in environment.read().split(b"\0"):
                        found.add(int(entry.name))
    return found


def watch(scratch: str) -> None:
    if leader := sys.stdin.read():
        with suppress(OSError):
            os.killpg(int(leader), signal.SIGKILL)
    killed: set[int] = set()
    while strays := marked_processes(scratch) - killed:
        for stray in strays:
            with suppress(OSError):
                os.kill(stray, signal.SIGKILL)
        killed |= strays
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    watch(sys.argv[1])
