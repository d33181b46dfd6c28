"""The code inside each task's function: what the task does when it runs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trigger_rules_ref import Graph, Task, TaskInstance

from ....scenarios.graphs import length_of
from . import source
from .imports import is_sensor
from .layout import Layout

_FAIL_ONCE = 'assert ti.try_number > 1, "the first try fails"'
_PUSH_VALUE = 'ti.xcom_push("value", 1)'
# As a call, a sensor can also time out in a branch, or at one index of a map.
_TIME_OUT = 'PythonSensor(task_id="sensor", python_callable=lambda: False, timeout=0{}).execute({{}})'


class Body(NamedTuple):
    lines: list[str]
    # Whether the function needs Airflow to pass it `ti`, and in a loop `loop`.
    uses_context: bool


class Bodies:
    """`attempts` has the graph, and then for each step of `then` a copy that says what its tasks do from there on."""

    def __init__(
        self, layout: Layout, attempts: Sequence[Graph], sleeps: Mapping[TaskInstance, int], harness: bool
    ) -> None:
        self._layout, self._attempts, self._sleeps, self._harness = layout, attempts, sleeps, harness
        # A gate's `until` function gets no `ti`, and so cannot push a value.
        self._pushing = {name for task in layout.graph.tasks.values() for name in task.reads} - layout.structure.gates
        self._in_joined_lists = {
            name for mapped in layout.tasks_and_groups if mapped.map_lists for name in mapped.map_lists.sources
        }

    def of_task(self, name: str) -> Body:
        first, *later = (self._in_one_attempt(name, graph.tasks[name]) for graph in self._attempts)
        lines = ["task_started()"] if self._harness else []
        for steps, body in enumerate(later, 1):
            if body != first:
                lines += [f"if steps_taken() == {steps}:", *source.indented([*body.lines, "return None"])]
        return Body(lines + first.lines, any(body.uses_context for body in (first, *later)))

    def of_gate(self, name: str) -> list[str]:
        """The body of its loop's `until` function. A graph with a loop is never cleared, so it has one attempt."""
        loop = self._layout.loops[self._layout.structure.loop[name]]
        is_done = "False" if loop.until == "never" else f"loop.index == {loop.iterations}"
        return [*self._in_one_attempt(name, self._layout.graph.tasks[name]).lines, f"return {is_done}"]

    def _in_one_attempt(self, name: str, task: Task) -> Body:
        # Each list has one statement for each index, or "" for none.
        indexes = self._indexes(name)
        sleeps = [self._sleep(name, index) for index in indexes]
        first_tries = [_FAIL_ONCE if task.script(index) == "fail_once" else "" for index in indexes]
        is_read = name in self._pushing
        pushes = [_PUSH_VALUE if is_read and task.action(index) == "succeed" else "" for index in indexes]
        endings = [self._last_statement(name, task, index or 0) for index in indexes]

        lines = []
        for statements in (sleeps, first_tries, pushes, endings):
            lines += _by_index(statements, in_loop=name in self._layout.structure.loop)
        differs_by_index = len(set(sleeps)) > 1 or len(set(endings)) > 1
        return Body(lines, differs_by_index or any(first_tries) or any(pushes))

    def _indexes(self, name: str) -> Sequence[int | None]:
        """The task's map indexes, or its iterations counted from 0."""
        graph, scope = self._layout.graph, self._layout.scopes[name]
        task = graph.tasks[name]
        if task.map is not None:
            return range(len(task.map))
        if iterations := graph.iterations(task):
            return range(iterations)
        return [None] if scope is None else range(length_of(graph.groups[scope]))

    def _sleep(self, name: str, index: int | None) -> str:
        if index is not None and name in self._layout.structure.loop:
            index += 1
        seconds = self._sleeps.get(TaskInstance(name, index))
        return f"sleep({seconds:d})" if seconds else ""

    def _last_statement(self, name: str, task: Task, index: int) -> str:
        match task.script(index):
            case "fail":
                return 'raise RuntimeError("this task fails")'
            case "skip":
                return 'raise AirflowSkipException("this task skips")'
            case "time_out":
                return _TIME_OUT.format("" if task.sensor == "plain" else f", {task.sensor}=True")
        value = self._returned(name, task, index)
        if is_sensor(task):
            return f"return PokeReturnValue(True, {value or None})"
        return f"return {value}" if value else ""

    def _returned(self, name: str, task: Task, index: int) -> str:
        """The expression that the task returns, or "" if nothing depends on it."""
        if task.branch is not None:
            chosen = task.choices[index if len(task.choices) > 1 else 0]
            ids = [self._layout.ids[one] for one in chosen]
            # None is the documented way to choose nothing.
            return source.literal(ids) if ids or task.items == 0 else "None"
        if task.short_circuit:
            passes = task.short_circuit.passes
            return str(bool(passes if isinstance(passes, bool) else passes[index]))
        if task.items is not None:
            return source.list_of(task.items) if task.map is None or index < task.items else "None"
        if lengths := self._layout.map_lengths.get(name):
            return source.list_of(max(lengths) if len(lengths) == 1 else 1)
        # A map over a mapped task counts the indexes that returned something.
        return "1" if name in self._in_joined_lists else ""


def _by_index(statements: list[str], in_loop: bool) -> list[str]:
    """Code that runs, at each index, the statement that the list has for it."""
    indexes_of = defaultdict(list)
    for index, statement in enumerate(statements, 1 if in_loop else 0):
        if statement:
            indexes_of[statement].append(index)
    if len(set(statements)) == 1:
        return list(indexes_of)
    lines, current = [], "loop.index" if in_loop else "ti.map_index"
    for statement, indexes in indexes_of.items():
        condition = f"{current} == {indexes[0]}" if len(indexes) == 1 else f"{current} in {indexes}"
        lines += [f"if {condition}:", f"    {statement}"]
    return lines
