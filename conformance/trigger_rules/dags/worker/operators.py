"""What kind of task an operator makes: whether it branches, short-circuits, can fail or can skip."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from types import FunctionType
from typing import Any

from .callables import SKIP, certain_ending, functions_in, lineage, names_in, names_reached, returns_several
from .places import Places

# The fields that let Airflow's operators skip. The first three turn a sensor's errors into something else.
_SOFTENERS = ("soft_fail", "never_fail", "silent_fail")
_SKIP_FIELDS = ("soft_fail", "never_fail", "skipped_states", "skip_when_already_exists", "skip_on_exit_code")
_HOOKS = ("pre_execute", "post_execute", "_pre_execute_hook", "_post_execute_hook")
_MIXINS = {"SkipMixin", "BranchMixIn"}
_BASH_SKIP_CODE = 99
_BASH_ENDING = re.compile(r"(?:echo\b[^;&|\n]*(?:;|&&|\n)\s*)*(?:exit +(?P<code>\d+)|(?:/usr)?(?:/bin/)?false);?")


class Unpredictable(Exception):
    """The DAG does something that a graph cannot describe."""


class Operator:
    """One view of classic, TaskFlow and mapped tasks, whose classes and fields lie in different places."""

    def __init__(self, task: Any, places: Places) -> None:
        self.task, self._places = task, places
        self.is_mapped = "MappedOperator" in lineage(type(task))
        self._class: type = task.operator_class if self.is_mapped else type(task)
        self._lineage = lineage(self._class)

    def field(self, name: str, default: Any = None) -> Any:
        if self.is_mapped and name in self.task.partial_kwargs:
            return self.task.partial_kwargs[name]
        return getattr(self.task, name, default)

    def chooses(self) -> str | None:
        """How a branch chooses; None for any other task."""
        if "LatestOnlyOperator" in self._lineage:
            return "all_or_none"
        if not ("BranchMixIn" in self._lineage or self._calls("skip_all_except")):
            return None
        arms = [self.field(f"follow_task_ids_if_{answer}") for answer in ("true", "false")]
        deciders = [*self._callables("python_callable"), *self._own_method("choose_branch")]
        several = any(isinstance(arm, (list, tuple, set)) and len(arm) > 1 for arm in arms) or self.field("multiple")
        return "any" if several or any(map(returns_several, deciders)) else "one"

    def short_circuit_reach(self) -> str | None:
        """What a short circuit skips; None for any other task."""
        is_approval = "ApprovalOperator" in self._lineage
        if "ShortCircuitOperator" in self._lineage or (is_approval and not self.field("fail_on_reject")):
            return "descendants" if self.field("ignore_downstream_trigger_rules", not is_approval) else "children"
        never_skips = is_approval or ("SubDagOperator" in self._lineage and not self.field("propagate_skipped_state"))
        if self._calls("skip") and not never_skips and not self.chooses():
            raise Unpredictable(f"`{self.task.task_id}`: {self._class.__name__} skips tasks by a rule of its own")
        return None

    def is_empty(self) -> bool:
        """The scheduler marks such a task a success unrun, unless it has callbacks or assets."""
        is_run = any(self.field(name) for name in ("on_execute_callback", "on_success_callback", "outlets", "inlets"))
        return "EmptyOperator" in self._lineage and not (is_run and self._own_method("execute"))

    def does(self) -> str:
        """`fail` or `skip` where the code leaves no doubt, as in a watcher."""
        if self.is_empty() or any(map(self.field, _SOFTENERS)):
            return "succeed"
        if execute := self._own_method("execute"):
            return certain_ending(execute[0]) or "succeed"
        if isinstance(command := self.field("bash_command"), str) and (end := _BASH_ENDING.fullmatch(command.strip())):
            code = int(end["code"] or 1) % 256
            if code in self._skip_codes():
                return "skip"
            return "fail" if code else "succeed"
        ending = next(map(certain_ending, self._callables("python_callable")), None)
        # An exception cannot leave another interpreter, so there even the skip exception is a failure.
        return "fail" if ending and "_BasePythonVirtualenvOperator" in self._lineage else ending or "succeed"

    def can_skip(self, more_code: Iterable[Any] = ()) -> bool:
        if self.is_empty():
            return False
        if self._skips_by_exit_code() or any(self.field(name) for name in _SKIP_FIELDS if name != "skip_on_exit_code"):
            return True
        given = [
            *self._callables("python_callable", *_HOOKS),
            *(one for any_ in more_code for one in functions_in(any_)),
        ]
        return any(_names_skip(function, self._places) for function in given) or _class_skips(self._class, self._places)

    def _skips_by_exit_code(self) -> bool:
        """Every Bash task skips on 99, which counts only if the user has shown that they know."""
        if "BashOperator" not in self._lineage or self._skip_codes() != [_BASH_SKIP_CODE]:
            return bool(self._skip_codes())
        given = self.task.partial_kwargs if self.is_mapped else self.task._BaseOperator__init_kwargs
        texts = [self.field("bash_command"), *(one.__code__.co_consts for one in self._callables("python_callable"))]
        return "skip_on_exit_code" in given or any(
            re.search(rf"\bexit +{_BASH_SKIP_CODE}\b", str(text)) for text in texts if isinstance(text, (str, tuple))
        )

    def _skip_codes(self) -> Any:
        codes = self.field("skip_on_exit_code", _BASH_SKIP_CODE if "BashOperator" in self._lineage else None)
        return [codes] if isinstance(codes, int) else codes or []

    def _callables(self, *fields: str) -> list[FunctionType]:
        values = [self.field(name) for name in fields]
        # A hook's name gives a method too, which is the business of `_class_skips`.
        given = [value for value in values if callable(value) and getattr(value, "__self__", None) is not self.task]
        return [one for value in given for one in (*functions_in(value), *functions_in(type(value).__call__))]

    def _own_method(self, name: str) -> list[FunctionType]:
        """The method, if a class outside Airflow gives it, without the wrappers that Airflow adds."""
        owner = next((base for base in self._class.__mro__ if name in vars(base)), None)
        return [] if owner is None or _is_airflows(owner) else list(functions_in(_unwrapped(vars(owner)[name])))

    def _calls(self, method: str) -> bool:
        return "SkipMixin" in self._lineage and method in _names_in_class(self._class)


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
def _names_skip(function: FunctionType, places: Places) -> bool:
    return SKIP in names_reached(function, places.is_own)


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
            elif names.isdisjoint(_SKIP_FIELDS) and _names_skip(method, places):
                return True
    return False
