"""How a task ends if its code has no way to succeed, as a watcher's has not, and whether it can raise at all."""

from __future__ import annotations

import ast
import builtins
import inspect
import re
from collections.abc import Iterable
from types import FunctionType

from ..code.callables import SKIP, class_names, enclosed, has_instruction, reached_from
from ..code.expressions import is_plain
from ..code.source import body_of, walk
from .branches import callable_results
from .operators import Operator

_BASH_ENDING = re.compile(r"(?:echo\b[^;&|\n#\\]*(?:;|&&|\n)\s*)*(?:exit +(?P<code>\d+)|(?:/usr)?(?:/bin/)?false);?")
# The names by which code waits, or leaves without failing.
_EXITS = {
    *("TaskDeferred", "AirflowRescheduleException", "DownstreamTasksSkipped", "SystemExit"),
    *("defer", "exit", "_exit", "quit", "skip", "skip_all_except", "do_branch"),
}
# What a sensor's check can raise to end the waiting.
_STOPS_WAITING = {"AirflowSensorTimeout", "AirflowTaskTimeout", "AirflowFailException"}


def endings(operator: Operator) -> set[str]:
    """`fail`, `skip` or both. Empty for a task that can succeed."""
    if operator.is_empty():
        return set()
    before = operator.hooks("pre_execute")
    # A branch or short circuit may have skipped others, or left its task, before the second hook.
    after = [] if operator.is_a("SkipMixin") else operator.hooks("post_execute")
    if found := _endings_of(before, operator):
        return found
    if found := _endings_of_work(operator):
        can_skip_first = any(SKIP in reached_from(hook, operator.places).names for hook in before)
    elif found := _endings_of(after, operator):
        can_skip_first = operator.can_skip()
    return found | {"skip"} if found and can_skip_first else found


def can_raise(operator: Operator) -> bool:
    """Whether the user's code, or a helper of theirs, fails the task on purpose at times."""
    if isinstance(command := operator.field("bash_command"), str):
        return any(int(code) not in operator.skip_codes() for code in re.findall(r"\bexit +([1-9]\d*)", command))
    functions = [*operator.callables("python_callable"), *operator.own_method("execute")]
    for code in (code for function in functions for code in reached_from(function, operator.places).code):
        if operator.places.is_own(code.co_filename) and has_instruction(code, "RAISE_VARARGS"):
            errors = {name for name in code.co_names if name.endswith(("Error", "Exception"))}
            if errors != {SKIP}:
                return True
    return False


def _endings_of_work(operator: Operator) -> set[str]:
    # The methods through which Airflow's operators run a subclass's code.
    for name in ("execute", "choose_branch", "execute_callable"):
        if method := operator.own_method(name):
            return _endings_of(method, operator)
    # A provider's own `execute` may run the code elsewhere, or catch what it raises.
    if "execute" in operator.overridden_methods():
        return set()
    if operator.is_a("BaseSensorOperator"):
        return _endings_of_sensor(operator)
    if isinstance(command := operator.field("bash_command"), str) and (end := _BASH_ENDING.fullmatch(command.strip())):
        code = int(end["code"] or 1) % 256
        if code in operator.skip_codes():
            return {"skip"}
        return {"fail"} if code else set()
    found = _endings_of(operator.callables("python_callable")[:1], operator)
    # An exception cannot leave another interpreter, so there even the skip exception is the exit code 1.
    if found and operator.is_a("_BasePythonVirtualenvOperator"):
        return {"skip" if 1 in operator.skip_codes() else "fail"}
    return found


def _endings_of_sensor(operator: Operator) -> set[str]:
    own_check = operator.own_method("poke")
    timing_out = "skip" if operator.field("soft_fail") else "fail"  # `never_fail` does not cover a timeout

    def ending(exception: set[str]) -> str:
        if SKIP in exception:
            return "skip"
        if exception & _STOPS_WAITING:
            return "skip" if operator.field("never_fail") else timing_out
        if operator.field("silent_fail"):
            return timing_out
        return "skip" if operator.never_fails() else "fail"

    for check in (own_check or operator.callables("python_callable"))[:1]:
        if raised := _always_raised(check, operator):
            return set(map(ending, raised))
    results = callable_results(operator) if not own_check and operator.field("python_callable") else []
    return {timing_out} if results and is_plain(results) and not any(results) else set()


def _endings_of(functions: Iterable[FunctionType], operator: Operator) -> set[str]:
    raised = next(filter(None, (_always_raised(function, operator) for function in functions)), [])
    return {"skip" if SKIP in exception else "fail" for exception in raised}


def _always_raised(function: FunctionType, operator: Operator) -> list[set[str]]:
    """The class names of each exception that can end a function which never returns. Empty if it might return."""
    body = body_of(function.__code__) if has_instruction(function.__code__, "RAISE_VARARGS") else []
    nodes = list(walk(_up_to_certain_raise(body)))
    if not nodes or any(isinstance(node, (ast.Return, ast.Yield, ast.YieldFrom)) for node in nodes):
        return []
    names = operator.names_used_by(function)
    if names & _EXITS:
        return []
    raised = [one for node in nodes if isinstance(node, ast.Raise) for one in _exceptions(node, function)]
    return [*raised, {SKIP}] if SKIP in names else raised


def _up_to_certain_raise(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Empty if the code can get past them all."""
    for count, one in enumerate(statements, 1):
        both_arms = isinstance(one, ast.If) and _up_to_certain_raise(one.body) and _up_to_certain_raise(one.orelse)
        if isinstance(one, ast.Raise) or both_arms:
            return statements[:count]
    return []


def _exceptions(statement: ast.Raise, function: FunctionType) -> list[set[str]]:
    raised = statement.exc.func if isinstance(statement.exc, ast.Call) else statement.exc
    first, *rest = path = ast.unparse(raised).split(".") if raised else [""]
    value = {**vars(builtins), **function.__globals__, **enclosed(function)}.get(first)
    for name in rest:
        value = getattr(value, name, None) if inspect.ismodule(value) else None
    if inspect.isclass(value):
        return [class_names(value)]
    if re.fullmatch(r"Airflow\w*Exception", path[-1]):  # which the function imports for itself
        return [{path[-1]}]
    return [{"Exception"}, {SKIP}]
