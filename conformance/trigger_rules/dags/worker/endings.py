"""How a task ends where its code leaves no doubt, as a watcher's does."""

from __future__ import annotations

import re
from collections.abc import Iterable
from types import FunctionType

from .branches import results_of_callable
from .callables import SKIP, certainly_raised
from .expressions import is_plain
from .operators import Operator

_BASH_ENDING = re.compile(r"(?:echo\b[^;&|\n]*(?:;|&&|\n)\s*)*(?:exit +(?P<code>\d+)|(?:/usr)?(?:/bin/)?false);?")
# What a sensor's check can raise to end the waiting.
_GIVING_UP = {"AirflowSensorTimeout", "AirflowTaskTimeout", "AirflowFailException"}


def does(operator: Operator) -> str:
    if operator.is_empty():
        return "succeed"
    # A branch or short circuit may have skipped others, or left its task, before the second hook.
    after = [] if operator.is_a("SkipMixin") else operator.hooks("post_execute")
    return _ending(operator.hooks("pre_execute")) or _ending_of_work(operator) or _ending(after) or "succeed"


def _ending_of_work(operator: Operator) -> str | None:
    if execute := operator.own_method("execute"):
        return _ending(execute)
    # The other methods through which Airflow's operators run a subclass's code.
    if method := operator.own_method("choose_branch") or operator.own_method("execute_callable"):
        return _ending(method)
    if operator.is_a("BaseSensorOperator"):
        return _ending_of_sensor(operator)
    if isinstance(command := operator.field("bash_command"), str) and (end := _BASH_ENDING.fullmatch(command.strip())):
        code = int(end["code"] or 1) % 256
        if code in operator.skip_codes():
            return "skip"
        return "fail" if code else None
    ending = _ending(operator.callables("python_callable")[:1])
    # An exception cannot leave another interpreter, so there even the skip exception is a failure.
    return "fail" if ending and operator.is_a("_BasePythonVirtualenvOperator") else ending


def _ending_of_sensor(operator: Operator) -> str | None:
    own_check = operator.own_method("poke")
    raised = next(map(certainly_raised, own_check or operator.callables("python_callable")), set[str]())
    timing_out = "skip" if operator.field("soft_fail") else "fail"  # `never_fail` does not cover a time-out
    if not raised:
        results = [] if own_check else results_of_callable(operator)
        return timing_out if results and is_plain(results) and not any(results) else None
    if SKIP in raised:
        return "skip"
    if raised & _GIVING_UP:
        return "skip" if operator.field("never_fail") else timing_out
    if operator.field("silent_fail"):
        return timing_out
    return "skip" if operator.never_fails() else "fail"


def _ending(functions: Iterable[FunctionType]) -> str | None:
    for raised in filter(None, map(certainly_raised, functions)):
        return "skip" if SKIP in raised else "fail"
    return None
