"""A mutant of the evaluator faces cases, in a process of its own."""

import gc
import os
import pickle
import resource
import signal
import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path

import trigger_rules_ref
from trigger_rules.engines.reference import ReferenceEngine
from trigger_rules.running import check

EVALUATOR = Path(trigger_rules_ref.__file__).parent
COMPILED = {str(file): compile(file.read_bytes(), file, "exec") for file in EVALUATOR.rglob("*.py")}
BYTES = 2**31


def verdict(module, source, batches, noticed, seconds):
    """`survived`, or how the mutant was killed: `wrong answer`, `crash` or `time-out`.

    A result whose status is in `noticed` kills it. `seconds` are the processor's, so that a busy machine kills nothing.
    """
    found, position = _in_child(lambda: _first_failure(module, source, batches, noticed), seconds) or ("time-out", 0)
    # Neighbouring mutants tend to die of the same scenario.
    batches.insert(0, batches.pop(position))
    return found


def _in_child(function, seconds):
    """What the function returns, or None if it runs out of time."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            gc.freeze()
            resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
            signal.setitimer(signal.ITIMER_PROF, seconds)
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(function(), pipe)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        answer = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status not in (0, -signal.SIGPROF):
        raise RuntimeError(f"a trial ended with the status {status}, which says nothing about its mutant")
    return pickle.loads(answer) if status == 0 else None


def _first_failure(module, source, batches, noticed):
    position = 0
    try:
        _swap_in(module, source)
        for position, cases in enumerate(batches):
            if any(result.status in noticed for result in check(ReferenceEngine(), cases)):
                return "wrong answer", position
    except Exception:
        return "crash", position
    return "survived", 0


def _swap_in(module, source):
    """Imports the evaluator afresh, and points the kit at it. The model stays: the cases are made of its classes."""
    code = COMPILED | {str(EVALUATOR / module): compile(source, module, "exec")}
    get_code = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: code.get(loader.path) or get_code(loader, name)
    for name in [name for name in sys.modules if name.startswith("trigger_rules_ref") and not name.endswith(".model")]:
        del sys.modules[name]
    fresh = import_module("trigger_rules_ref")
    for user in [one for name, one in sys.modules.items() if name.startswith("trigger_rules.")]:
        for name in vars(user).keys() & set(fresh.__all__):
            if getattr(user, name) is getattr(trigger_rules_ref, name):
                setattr(user, name, getattr(fresh, name))
