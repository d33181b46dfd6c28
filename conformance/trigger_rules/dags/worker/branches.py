"""What a branch can choose: from its code or fields, or failing that from its return annotation."""

from __future__ import annotations

import inspect
import typing
from types import FunctionType, SimpleNamespace
from typing import Any

from .by_release import KNOWN_CONTEXT_KEYS
from .callables import functions_in, lineage
from .expressions import UNKNOWN, is_plain, untemplated
from .operators import Operator
from .returns import possible_returns
from .several import returns_several

# What a function annotated with `str` returns.
_ONE_ID = object()
_WITH_TWO_ARMS = {"BranchDateTimeOperator", "BranchDayOfWeekOperator", "BranchSQLOperator"}
# A subclass with one of these can choose otherwise than its function or fields say.
_DECIDING_METHODS = ("execute", "execute_callable", "execute_complete", "do_branch", "skip_all_except")


def branch_keys(operator: Operator) -> dict[str, Any]:
    """`chooses` or `can_choose`, and `bad_targets`."""
    if operator.is_a("LatestOnlyOperator") and not operator.own_method("choose_branch"):
        return {"chooses": "all_or_none"}
    task, results = operator.task, _results(operator)
    dag = task.dag
    # The SQL branch does not take a group for its first tasks, and nor does any branch before 2.10.
    groups = dag.task_group_dict if hasattr(operator.cls, "_expand_task_group_roots") else {}
    choices, bad = [], set()
    for ids in (_ids(result) for result in results if is_plain(result)):
        # Any id in the DAG will do, child or not: Airflow follows the children that it leads to.
        wrong = {
            str(one) or repr(one) for one in ids if type(one) is not str or not (dag.has_task(one) or one in groups)
        }
        bad |= wrong
        choices += [] if wrong else [sorted(set(ids))]
    keys: dict[str, Any] = {"bad_targets": sorted(bad)} if bad else {}
    if not results or any(result is not _ONE_ID and not is_plain(result) for result in results):
        several = any(len(choice) > 1 for choice in choices) or _shows_several(operator)
        return {**keys, "chooses": "any", **({"picks_several": "true"} if several else {})}
    if any(result is _ONE_ID for result in results):
        children = task.downstream_task_ids
        singles = [[child] for child in sorted(children)]
        choices += [
            [name] for name, group in groups.items() if sum(root.task_id in children for root in group.roots) > 1
        ]
        if all(choice in singles for choice in choices):
            return {**keys, "chooses": "one"}
        choices += singles
    return {**keys, "can_choose": [list(choice) for choice in sorted({tuple(choice) for choice in choices})]}


def results_of_callable(operator: Operator) -> list[Any]:
    """What `python_callable` can return, given the arguments that the DAG fixes."""
    function = operator.field("python_callable")
    if type(function) is not FunctionType or operator.is_mapped:
        return [UNKNOWN]
    # A default counts unless the context has a value of that name.
    parameters = inspect.signature(function, follow_wrapped=False).parameters.values()
    keywords = {one.name: one.default for one in parameters if one.name not in KNOWN_CONTEXT_KEYS}
    arguments, given = operator.field("op_args") or [], operator.field("op_kwargs") or {}
    is_native = operator.field("render_template_as_native_obj") or operator.task.dag.render_template_as_native_obj
    if is_native or type(arguments) not in (list, tuple) or type(given) is not dict:
        return possible_returns(function, [], {})
    keywords = {name: untemplated(value) for name, value in {**keywords, **given}.items()}
    return possible_returns(function, [untemplated(value) for value in arguments], keywords)


def _shows_several(operator: Operator) -> bool:
    deciders = [operator.field("python_callable"), *(operator.own_method("choose_branch") or ())]
    arms = [operator.field(f"follow_task_ids_if_{answer}") for answer in ("true", "false")]
    return (
        operator.field("multiple") is True
        or any(type(arm) in (list, tuple, set) and len(arm) > 1 for arm in arms)
        or any(returns_several(function) for decider in deciders for function in functions_in(decider))
    )


def _results(operator: Operator) -> list[Any]:
    if any(map(operator.own_method, _DECIDING_METHODS)):
        return [UNKNOWN]
    if method := operator.own_method("choose_branch"):
        return _narrowed(possible_returns(method[0], [operator.task], {}), method[0])
    if any(map(operator.is_a, _WITH_TWO_ARMS)):
        arms = [operator.field(f"follow_task_ids_if_{answer}", UNKNOWN) for answer in ("true", "false")]
        return [untemplated(arm) for arm in arms]
    if operator.is_a("HITLBranchOperator") and not operator.field("multiple"):
        renamed = operator.field("options_mapping") or {}
        return [untemplated(renamed.get(option, option)) for option in operator.field("options")]
    if operator.is_a("PythonOperator"):
        return _narrowed(results_of_callable(operator), operator.field("python_callable"))
    return [UNKNOWN]


def _narrowed(results: list[Any], function: Any) -> list[Any]:
    """What could not be read is taken to be what the annotation says."""
    known = [result for result in results if is_plain(result)]
    if len(known) == len(results):
        return known
    try:
        # On its own, since the parameters' annotations often name what is imported only for type checkers.
        alone = SimpleNamespace(__annotations__={"return": function.__annotations__["return"]})
        annotation = typing.get_type_hints(alone, inspect.unwrap(function).__globals__)["return"]
    except Exception:  # there is none, or it is any code
        return results
    return known + _allowed_by(annotation)


def _allowed_by(annotation: Any) -> list[Any]:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        return list(arguments)
    if origin is typing.Union or "UnionType" in lineage(type(annotation)):
        return [result for one in arguments for result in _allowed_by(one)]
    if annotation is type(None):
        return [None]
    return [_ONE_ID if annotation is str else UNKNOWN]


def _ids(result: Any) -> list[Any]:
    if result is None:
        return []
    return [result] if type(result) in (str, int, bool) else list(result)
