"""A scratch folder and the programs that run in it, none of which outlives the kit."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

from . import warden


@dataclass(frozen=True)
class Launch:
    """How to start a program. Without `env` or `cwd` it gets the kit's own."""

    command: Sequence[str]
    env: Mapping[str, str] | None = None
    cwd: Path | None = None


class Scratch:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="trigger-rules-"))
        # Sessions of their own keep Ctrl-C away from the warden and the programs, and make groups that can be killed.
        watch = [sys.executable, "-I", "-S", warden.__file__, str(self.folder)]
        self._warden = subprocess.Popen(watch, stdin=PIPE, stdout=DEVNULL, bufsize=0, start_new_session=True)
        assert self._warden.stdin
        self._leash = self._warden.stdin
        self._programs: list[subprocess.Popen[bytes]] = []

    def start(self, how: Launch, ending: int = signal.SIGKILL, **options: Any) -> "subprocess.Popen[bytes]":
        """The folder is the program's TMPDIR. `ending` is the signal that it gets first. Raises `OSError`."""
        env = {
            **(os.environ if how.env is None else how.env),
            "TMPDIR": str(self.folder),
            warden.MARK: str(self.folder),
        }
        program = subprocess.Popen(how.command, env=env, cwd=how.cwd, start_new_session=True, **options)
        self._programs.append(program)
        self._leash.write(b"%d %d\n" % (program.pid, ending))
        return program

    def remove(self) -> None:
        """Safe from any thread, and more than once."""
        self._leash.close()
        # The programs come first: to the warden, one that nobody has waited for is still there.
        for program in [*self._programs, self._warden]:
            program.wait()
