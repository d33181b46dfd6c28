"""The code that defines a graph's tasks, groups and loops, and adds them to the DAG."""

from trigger_rules_ref import Group, Task, sources_of

from . import source
from .bodies import Bodies
from .edges import edge_lines, edges_by_scope
from .imports import classic_operator, is_sensor
from .layout import Layout, Scope
from .maps import expand_arguments, expand_call


class Definitions:
    def __init__(self, layout: Layout, bodies: Bodies) -> None:
        self._layout, self._bodies = layout, bodies
        self._graph, self._structure = layout.graph, layout.structure
        self._ids, self._variables = layout.ids, layout.variables
        self._edges = edges_by_scope(layout)
        # These read a value from another group's function, which may be called only after them.
        self._late_readers = {
            name: task
            for name, task in self._graph.tasks.items()
            if any(layout.scopes[upstream] not in (None, layout.scopes[name]) for upstream in task.reads)
        }
        self._used_in_dag_block = self._find_used_in_dag_block()

    def _find_used_in_dag_block(self) -> set[str]:
        """The tasks that need a variable there, even if they are defined in a group's function."""
        used = set(self._late_readers)
        for upstream, downstream in self._edges[None].items():
            used.update(upstream, downstream)
        for task in self._late_readers.values():
            used.update(task.reads)
        for mapped in self._layout.tasks_and_groups:
            used.update(name for name in sources_of(mapped) if name in self._structure.loop)
        return used

    def of_scope(self, scope: Scope) -> list[str]:
        """First the functions, then their calls with parents before children, and last the edges."""
        layout = self._layout
        tasks, groups = layout.tasks_in[scope], layout.groups_in[scope]
        mapped = [name for name in groups if self._graph.groups[name].map is not None]
        loop_of_gate = {layout.loops[name].gate: name for name in groups if name in layout.loops}
        calls = []
        for name in sorted([*tasks, *loop_of_gate], key=self._structure.rank.__getitem__):
            calls += self._loop_call(loop_of_gate[name]) if name in loop_of_gate else [self._task_call(name)]
        return source.paragraphs(
            [self._plain_group(name) for name in groups if not layout.is_function(name)],
            *map(self._task_function, tasks),
            *map(self._group_function, [*mapped, *loop_of_gate.values()]),
            *(self._until_function(gate) for gate in loop_of_gate if gate not in layout.counting_gates),
            [*calls, *map(self._mapped_group_call, mapped)],
            edge_lines(layout, self._edges[scope]),
            [self._late_read(name) for name in self._late_readers] if scope is None else [],
        )

    # Tasks

    def _task_function(self, name: str) -> list[str]:
        task, body = self._graph.tasks[name], self._bodies.of_task(name)
        lines = []
        if task.previous != "success":
            lines.append(f"# Its state in the previous run must be {task.previous}.")
        parameters: list[str] = []
        if not task.classic:
            kind = "task.short_circuit" if task.short_circuit else "task.branch" if task.skips_others else "task"
            kind = "task.sensor" if is_sensor(task) else kind
            lines.append(source.decorator(kind, [*self._id_argument("task_id", name), *self._task_arguments(task)]))
            parameters += expand_arguments(self._layout, task)
        if task.reads:
            parameters.append("given=None" if name in self._late_readers else "given")
        if body.uses_context:
            parameters += ["ti=None", "*", "loop=None"] if name in self._structure.loop else ["ti=None"]
        return lines + source.function(self._variables[name], parameters, body.lines)

    def _task_call(self, name: str) -> str:
        task, variable = self._graph.tasks[name], self._variables[name]
        given = f"given={self._values_read_by(task)}" if task.reads and name not in self._late_readers else ""
        if task.classic:
            arguments = [f"task_id={source.literal(self._ids[name])}", f"python_callable={variable}"]
            arguments += self._task_arguments(task)
            if given:
                arguments.append(f"op_kwargs=dict({given})")
            call = source.call(f"{classic_operator(task)}.partial", arguments)
        elif task.map is None:
            call = f"{variable}({given})"
        else:
            call = f"{variable}.partial({given})" if given else variable
        if task.map is not None:
            call += expand_call(self._layout, task)
        if task.role == "setup":
            call += ".as_setup()"
        elif task.role == "teardown":
            call += ".as_teardown(on_failure_fail_dagrun=True)" if task.fails_run else ".as_teardown()"
        return f"{variable} = {call}"

    def _task_arguments(self, task: Task) -> list[str]:
        arguments = self._parent_argument("task_group", task)
        inherited_rule = self._gate_rule(self._graph.loop_group(task))
        if {task.rule, inherited_rule} != {"all_success"} and task.role != "teardown":
            arguments.append(f"trigger_rule={source.literal(task.rule)}")
        if task.short_circuit and task.short_circuit.skips == "children":
            arguments.append("ignore_downstream_trigger_rules=False")
        if is_sensor(task) and task.sensor == "soft_fail":
            arguments.append("soft_fail=True")
        if not task.has_instance:
            arguments.append("start_date=datetime(2999, 1, 1)")
        if task.retries:
            arguments += [f"retries={task.retries:d}", "retry_delay=0"]
        arguments += [f"{key}=True" for key in ("depends_on_past", "wait_for_downstream") if getattr(task, key)]
        return arguments

    def _late_read(self, name: str) -> str:
        task = self._graph.tasks[name]
        operator = self._variables[name] + ("" if task.classic else ".operator")
        op_kwargs = "op_kwargs" if task.map is None else 'partial_kwargs["op_kwargs"]'
        return f"{operator}.{op_kwargs} = dict(given={self._values_read_by(task)})"

    def _values_read_by(self, task: Task) -> str:
        values = ", ".join(f'{self._layout.output(upstream)}["value"]' for upstream in task.reads)
        return f"[{values}]"

    # Groups

    def _plain_group(self, name: str) -> str:
        arguments = [source.literal(self._ids[name]), *self._group_arguments(name)]
        return f"{self._variables[name]} = {source.call('TaskGroup', arguments)}"

    def _group_function(self, name: str) -> list[str]:
        body = self.of_scope(name)
        if name not in self._layout.loops and (members := self._returned_members(name)):
            body.append(f"return {members}")
        return [
            source.decorator("task_group", [*self._id_argument("group_id", name), *self._group_arguments(name)]),
            *source.function(self._variables[name], expand_arguments(self._layout, self._graph.groups[name]), body),
        ]

    def _group_arguments(self, name: str) -> list[str]:
        arguments = ["prefix_group_id=False", *self._parent_argument("parent_group", self._graph.groups[name])]
        if (rule := self._gate_rule(name)) != "all_success":
            arguments.append(f'default_args={{"trigger_rule": {source.literal(rule)}}}')
        return arguments

    def _mapped_group_call(self, name: str) -> str:
        call = self._variables[name] + expand_call(self._layout, self._graph.groups[name])
        return f"{members} = {call}" if (members := self._returned_members(name)) else call

    def _returned_members(self, mapped_group: str) -> str:
        """Edges go to and from these. An edge to the group itself would make Airflow check its members' rules."""
        members = self._structure.members[mapped_group]
        return ", ".join(self._variables[name] for name in members if name in self._used_in_dag_block)

    # Loops

    def _until_function(self, gate: str) -> list[str]:
        return source.function(self._variables[gate], ["loop"], self._bodies.of_gate(gate))

    def _loop_call(self, name: str) -> list[str]:
        """`loop()` does not pass on what the function returns, so the members that are needed outside are looked up."""
        loop, variable = self._layout.loops[name], self._variables[name]
        until = "" if loop.gate in self._layout.counting_gates else f", until={self._variables[loop.gate]}"
        lookups = [
            f"{self._variables[one]} = {variable}.dag.get_task({source.literal(self._ids[one])}).output"
            for one in self._structure.members[name]
            if one in self._used_in_dag_block
        ]
        return [f"{variable} = {variable}.loop(max_iterations={loop.max_iterations}{until})", *lookups]

    def _gate_rule(self, group: str | None) -> str:
        """A gate gets its rule from its loop's `default_args`, and so does each member that states none."""
        loop = None if group is None else self._layout.loops.get(group)
        return self._graph.tasks[loop.gate].rule if loop else "all_success"

    # Arguments that tasks and groups share

    def _id_argument(self, key: str, name: str) -> list[str]:
        """A decorator's default id is the name of its function."""
        return [] if self._ids[name] == self._variables[name] else [f"{key}={source.literal(self._ids[name])}"]

    def _parent_argument(self, key: str, member: Task | Group) -> list[str]:
        """A direct member of a mapped group or a loop needs none, as it is defined in the group's function."""
        if member.group is None or self._layout.is_function(member.group):
            return []
        return [f"{key}={self._variables[member.group]}"]
