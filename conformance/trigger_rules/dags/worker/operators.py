"""What kind of task an operator makes: whether it branches, short-circuits, can fail or can skip."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from types import FunctionType
from typing import Any

from .by_release import NEVER_FAIL, RUNS_EMPTY_OPERATOR
from .callables import SKIP, functions_in, lineage, names_in, names_reached
from .places import Places

# The fields that let Airflow's operators skip.
_SKIP_FIELDS = ("soft_fail", "never_fail", "skipped_states", "skip_when_already_exists", "skip_on_exit_code")
_HOOKS = ("pre_execute", "post_execute", "_pre_execute_hook", "_post_execute_hook")
_CALLBACKS = tuple(f"on_{event}_callback" for event in ("execute", "success", "failure", "retry", "skipped"))
_STATE_SETTERS = {
    "set_state",
    "set_task_instance_state",
    "set_dag_run_state_to_failed",
    "set_dag_run_state_to_success",
    "clear_task_instances",
}
_MIXINS = {"SkipMixin", "BranchMixIn"}
_BASH_SKIP_CODE = 99


class Operator:
    """One view of classic, TaskFlow and mapped tasks, whose classes and fields lie in different places."""

    def __init__(self, task: Any, places: Places) -> None:
        self.task, self._places = task, places
        self.is_mapped = "MappedOperator" in lineage(type(task))
        self.cls: type = task.operator_class if self.is_mapped else type(task)
        self._lineage = lineage(self.cls)

    def field(self, name: str, default: Any = None) -> Any:
        if self.is_mapped and name in self.task.partial_kwargs:
            return self.task.partial_kwargs[name]
        return getattr(self.task, name, default)

    def is_a(self, name: str) -> bool:
        return name in self._lineage

    def is_branch(self) -> bool:
        return self.is_a("BranchMixIn") or self._calls("skip_all_except")

    def short_circuit_reach(self) -> str | None:
        """What a short circuit skips; None for any other task."""
        is_approval = self.is_a("ApprovalOperator")
        if self.is_a("ShortCircuitOperator") or (is_approval and not self.field("fail_on_reject")):
            return "descendants" if self.field("ignore_downstream_trigger_rules", not is_approval) else "children"
        return None

    def skips_by_own_rule(self) -> bool:
        if self.is_a("SubDagOperator"):
            return bool(self.field("propagate_skipped_state"))
        if self.is_a("ApprovalOperator") or self.is_branch() or self.short_circuit_reach():
            return any("skip" in names_in(method.__code__) for method in self.own_method("execute"))
        return self._calls("skip")

    def sets_states(self) -> str | None:
        """A name by which the user's code, in the task or its callbacks, goes round the scheduler."""
        given = self.callables("python_callable", "until", *_HOOKS, *_CALLBACKS) + self.own_method("execute")
        own = [function for function in given if self._places.is_own(function.__code__.co_filename)]
        setters = _STATE_SETTERS if self.is_a("SkipMixin") else _STATE_SETTERS | _MIXINS | {"skip_all_except"}
        return min((name for function in own for name in setters & _names(function, self._places)), default=None)

    def is_empty(self) -> bool:
        """The scheduler marks such a task a success unrun, hooks and all, unless it has callbacks or assets."""
        has_code = self.own_method("execute") or self.hooks("pre_execute") or self.hooks("post_execute")
        return self.is_a("EmptyOperator") and not (has_code and any(map(self.field, RUNS_EMPTY_OPERATOR)))

    def sensor(self) -> str | None:
        if not self.is_a("BaseSensorOperator"):
            return None
        return next((setting for setting in ("soft_fail", "never_fail") if self.field(setting)), "plain")

    def is_deferrable_sensor(self) -> bool:
        if not self.sensor():
            return False
        # A sensor without the switch defers if it has code of its own for coming back.
        return bool(self.field("deferrable", hasattr(self.cls, "execute_complete")))

    def never_fails(self) -> bool:
        """Whether an error in a sensor's check ends it skipped."""
        return self.is_a("BaseSensorOperator") and bool(self.field(NEVER_FAIL)) and not self.field("silent_fail")

    def hooks(self, name: str) -> list[FunctionType]:
        """The user's `pre_execute` or `post_execute`, as an argument or a method."""
        return self.callables(name, f"_{name}_hook") + self.own_method(name)

    def can_skip(self, more_code: Iterable[Any] = ()) -> bool:
        if self.is_empty():
            return False
        if self._skips_by_exit_code() or any(self.field(name) for name in _SKIP_FIELDS if name != "skip_on_exit_code"):
            return True
        given = [
            *self.callables("python_callable", "until", *_HOOKS),
            *(one for any_ in more_code for one in functions_in(any_)),
        ]
        return any(SKIP in _names(function, self._places) for function in given) or _class_skips(self.cls, self._places)

    def _skips_by_exit_code(self) -> bool:
        """Every Bash task skips on 99, which counts only if the user has shown that they know."""
        if "BashOperator" not in self._lineage or self.skip_codes() != [_BASH_SKIP_CODE]:
            return bool(self.skip_codes())
        given = self.task.partial_kwargs if self.is_mapped else self.task._BaseOperator__init_kwargs
        texts = [self.field("bash_command"), *(one.__code__.co_consts for one in self.callables("python_callable"))]
        return "skip_on_exit_code" in given or any(
            re.search(rf"\bexit +{_BASH_SKIP_CODE}\b", str(text)) for text in texts if isinstance(text, (str, tuple))
        )

    def skip_codes(self) -> Any:
        codes = self.field("skip_on_exit_code", _BASH_SKIP_CODE if "BashOperator" in self._lineage else None)
        return [codes] if isinstance(codes, int) else codes or []

    def callables(self, *fields: str) -> list[FunctionType]:
        values = [one for value in map(self.field, fields) for one in (value if type(value) is list else [value])]
        # A hook's name gives a method too, which is the business of `_class_skips`.
        given = [value for value in values if callable(value) and getattr(value, "__self__", None) is not self.task]
        return [one for value in given for one in (*functions_in(value), *functions_in(type(value).__call__))]

    def own_method(self, name: str) -> list[FunctionType]:
        """The method, if a class outside Airflow gives it, without the wrappers that Airflow adds."""
        owner = next((base for base in self.cls.__mro__ if name in vars(base)), None)
        return [] if owner is None or _is_airflows(owner) else list(functions_in(_unwrapped(vars(owner)[name])))

    def _calls(self, method: str) -> bool:
        return "SkipMixin" in self._lineage and method in _names_in_class(self.cls)


def _is_airflows(cls: type) -> bool:
    return cls.__module__.startswith("airflow.")


def _unwrapped(method: Any) -> Any:
    while hasattr(method, "__wrapped__") and getattr(method, "__globals__", {}).get("__name__", "").startswith(
        "airflow."
    ):
        method = method.__wrapped__
    return method


def _methods(cls: type) -> list[FunctionType]:
    return [one for method in functions_in(cls) for one in functions_in(_unwrapped(method))]


@cache
def _names_in_class(cls: type) -> frozenset[str]:
    methods = [method for base in cls.__mro__ if base.__name__ not in _MIXINS for method in _methods(base)]
    return frozenset().union(*(names_in(method.__code__) for method in methods))


@cache
def _names(function: FunctionType, places: Places) -> set[str]:
    return names_reached(function, places.is_own)


@cache
def _class_skips(cls: type, places: Places) -> bool:
    """Code that looks at one of the skip fields is taken to skip only when that field says so."""
    has_skip_field = not _names_in_class(cls).isdisjoint(_SKIP_FIELDS)
    for base in (base for base in cls.__mro__ if base.__module__ not in ("abc", "typing")):
        for method in _methods(base):
            names = names_in(method.__code__)
            if _is_airflows(base):
                if SKIP in names and not has_skip_field:
                    return True
            elif names.isdisjoint(_SKIP_FIELDS) and SKIP in _names(method, places):
                return True
    return False
