"""Writes a random DAG file for a seed. It knows Airflow's syntax, and nothing of how a run will end."""

import random
import textwrap
from dataclasses import dataclass, field

from proof import callables

RULES = [
    *("all_done", "all_failed", "all_skipped", "always", "none_failed", "none_failed_min_one_success"),
    *("none_skipped", "one_done", "one_failed", "one_success", "none_failed", "none_failed_min_one_success"),
]
KINDS = {
    **{"task": 30, "branch": 14, "gate": 6, "empty": 9, "sensor": 5, "bash": 3},
    **{"mapped": 11, "group": 5, "mapped_group": 6, "setup": 5, "teardown": 5},
}
GROUPS = ("group", "mapped_group")
# Where the kit steps Airflow for its answer, a larger DAG can take it minutes.
MOST_INSTANCES = 10

IMPORTS_2 = """\
from airflow import DAG
from airflow.decorators import task, task_group
from airflow.exceptions import AirflowFailException, AirflowSkipException
from airflow.models.baseoperator import chain
from airflow.operators.bash import BashOperator
from airflow.operators.branch import BaseBranchOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.sensors.python import PythonSensor
from airflow.utils.edgemodifier import Label
from airflow.utils.task_group import TaskGroup
"""
IMPORTS_3 = """\
from airflow.exceptions import AirflowFailException, AirflowSkipException
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.branch import BaseBranchOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, Label, TaskGroup, chain, task, task_group
"""


@dataclass
class Sample:
    """A DAG file, and the what-if that tells the kit what the file's code does not show."""

    id: str
    source: str = ""
    fail: list = field(default_factory=list)
    time_out: list = field(default_factory=list)
    skip: list = field(default_factory=list)
    lengths: dict = field(default_factory=dict)


@dataclass(eq=False)
class Node:
    """A task or a group. `name` is also its variable."""

    name: str
    kind: str
    group: "Node | None"
    after: list = field(default_factory=list)
    children: list = field(default_factory=list)
    members: list = field(default_factory=list)
    returns: list | dict | None = None
    # For a map: its length, and the task that supplies the list if that is no literal.
    length: int | None = None
    source: "Node | None" = None
    # What to write for its XCom, once it has been written itself.
    output: str = ""

    @property
    def id(self):
        return f"{self.group.id}.{self.name}" if self.group else self.name

    @property
    def map(self):
        """The node that maps this one, which may be itself."""
        return self if self.length is not None else self.group and self.group.map

    @property
    def instances(self):
        return (sum(member.instances for member in self.members) or 1) * (self.length or 1)

    @property
    def allows_always(self):
        """Airflow rejects it in a map over a task, and in a mapped group as soon as it goes through the members."""
        if (mapped := self.map) and mapped.members:
            return not (mapped.after or mapped.children or mapped.group)
        return not self.source

    @property
    def first_ids(self):
        roots = [id_ for member in self.members if not member.after for id_ in member.first_ids]
        return roots or [self.id]


def random_dag(seed, release, mode="step"):
    return _Writer(seed, release, mode).sample


class _Writer:
    def __init__(self, seed, release, mode):
        self.random, self.mode = random.Random(seed), mode
        self.sample = Sample(f"random_{seed}")
        is_2 = release.startswith("2.")
        self.rules = RULES if is_2 else [*RULES, "all_done_min_one_success"]
        self.definitions = ["def as_text(item):\n    return str(item)"]
        body = self.block(self.small_shape())
        params = {"mode": self.random.randrange(callables.MODES), "trouble": True}
        arguments = f'"{self.sample.id}", schedule="@daily", start_date=datetime(2024, 1, 1), params={params}'
        if self.chance(0.1):
            arguments += ', default_args={"on_success_callback": print}'
        self.sample.source = "\n\n".join(
            [
                "import functools\nimport json\nimport random\nfrom datetime import datetime",
                IMPORTS_2 if is_2 else IMPORTS_3,
                *self.definitions,
                f"with DAG({arguments}) as dag:\n{_indented(body)}\n",
            ]
        )

    def chance(self, odds):
        return self.random.random() < odds

    # The shape

    def small_shape(self):
        while True:
            self.count = 0
            nodes = self.nodes(self.random.randint(3, 7), None)
            if sum(node.instances for node in nodes) <= MOST_INSTANCES:
                return nodes

    def nodes(self, count, group):
        nodes = []
        for position in range(count):
            self.count += 1
            kind = self.kind(nodes, group, is_last=position == count - 1)
            node = Node(f"{self.random.choice('abcxyz')}{self.count}_{kind}", kind, group)
            node.after = self.upstreams(node, nodes)
            if kind == "task":
                node.returns = self.random.choice([None, {"path": "p"}, list(range(self.length()))])
            if kind in ("mapped", "mapped_group"):
                self.give_list(node, nodes)
            if kind in GROUPS:
                node.members = self.nodes(self.random.randint(1, 3), node)
            for upstream in node.after:
                upstream.children.append(node)
            nodes.append(node)
        return nodes

    def kind(self, earlier, group, is_last):
        if earlier and earlier[-1].kind == "setup":
            return "task"
        barred = {"setup", "branch", "gate"} if is_last else set()
        barred |= set() if earlier else {"teardown"}
        barred |= {"mapped", "mapped_group"} if group and group.map else set()
        barred |= set(GROUPS) if group and group.group else set()
        kinds = [kind for kind in KINDS if kind not in barred]
        return self.random.choices(kinds, [KINDS[kind] for kind in kinds])[0]

    def upstreams(self, node, earlier):
        # Airflow wants `all_success` below a setup, which is simpler to keep to for a task than for a group.
        able = [one for one in earlier if one.kind != "setup" or node.kind not in GROUPS]
        wanted = {"branch": 2, "gate": 1, "setup": 1}
        waiting = [one for one in able if len(one.children) < wanted.get(one.kind, 0)]
        others = self.random.sample(able, min(len(able), self.random.choice([0, 1, 1, 1, 2, 2, 3])))
        return list(dict.fromkeys([*waiting, *others]))

    def length(self):
        return self.random.choice([0, 1, 2, 2, 2, 3, 3])

    def give_list(self, node, earlier):
        sources = [one for one in earlier if isinstance(one.returns, list) or one.kind == "mapped"]
        if not sources or self.chance(0.2):
            node.length = self.length()
            return
        node.source = source = self.random.choice(sources)
        node.length = source.length if source.kind == "mapped" else len(source.returns)
        node.after = list(dict.fromkeys([*node.after, source]))

    # The text

    def block(self, nodes):
        lines = []
        for node in nodes:
            unlinked = [one for one in node.after if one is not node.source]
            lines += [getattr(self, f"write_{node.kind}")(node, unlinked), *self.edges(node, unlinked)]
        return "\n".join(lines)

    def edges(self, node, upstreams):
        names = [one.name for one in upstreams]
        if len(names) > 1 and self.chance(0.5):
            return [self.random.choice(["[{}] >> {}", "chain([{}], {})"]).format(", ".join(names), node.name)]
        forms = ["{0} >> {1}", "{0} >> {1}", "{1} << {0}", "chain({0}, {1})", "{1}.set_upstream({0})"]
        forms += [] if node.group or node.members else ['{0} >> Label("then") >> {1}']
        return [self.random.choice(forms).format(name, node.name) for name in names]

    def options(self, node):
        """The keyword arguments that any operator takes."""
        options = [f'task_id="{node.name}"']
        has_fixed_rule = {"setup", "teardown"} & {node.kind} or any(one.kind == "setup" for one in node.after)
        if not has_fixed_rule and self.chance(0.5 if node.after or node.group else 0.05):
            rule = self.random.choice(self.rules)
            if rule != "always" or node.allows_always:
                options.append(f'trigger_rule="{rule}"')
        if self.chance(0.012):
            options.append(self.random.choice(["end_date=datetime(2024, 6, 1)", "start_date=datetime(2999, 1, 1)"]))
        return options

    def operator(self, node, kind, *options):
        node.output = f"{node.name}.output"
        return f"{node.name} = {kind}({', '.join([*self.options(node), *options])})"

    def python(self, node, body, kind, decorator, *options, arguments=()):
        """A task that runs `body`, in TaskFlow or as a classic operator."""
        function = f"def do_{node.name}(first=None, second=None, params=None, ti=None):\n{_indented(body)}"
        if self.chance(0.5):
            node.output = node.name
            decoration = f"@{decorator}({', '.join([*self.options(node), *options])})"
            return f"{decoration}\n{function}\n{node.name} = do_{node.name}({', '.join(arguments)})"
        self.definitions.append(function)
        passed = [f"op_args=[{', '.join(arguments)}]"] if arguments else []
        return self.operator(node, kind, f"python_callable=do_{node.name}", *passed, *options)

    def trouble(self, node, is_hidden=False):
        """The first lines of a callable that may fail or skip. The what-if has it, unless it plainly does."""
        if not self.chance(0.25):
            return ""
        told, errors = self.random.choice(
            [(self.sample.fail, ["ValueError", "AirflowFailException"]), (self.sample.skip, ["AirflowSkipException"])]
        )
        raising = f'raise {self.random.choice(errors)}("not today")\n'
        if node.map and node.map.length and self.chance(0.6):
            index = self.random.randrange(node.map.length)
            told.append(f"{node.id}[{index}]")
            return f"if ti.map_index == {index}:\n    {raising}"
        if self.chance(0.25) and not is_hidden:
            return raising
        if self.chance(0.15):
            return f'if not params["trouble"]:\n    {raising}'
        told.append(node.id)
        return f'if params["trouble"]:\n    {raising}'

    def arguments(self, node, unlinked):
        """XComs of some upstreams, which then need no edge of their own."""
        arguments = ["item"] if node.group and node.group.length is not None and self.chance(0.5) else []
        for upstream in [one for one in unlinked if one.kind in ("task", "mapped")]:
            if len(arguments) < 2 and self.chance(0.6):
                unlinked.remove(upstream)
                special = {dict: '["path"]', list: ".map(as_text)"}.get(type(upstream.returns), "")
                form = self.random.choice(["{}", "{}", "{}", "[{}]", '{{"value": {}}}'])
                arguments.append(form.format(upstream.output + (special if self.chance(0.6) else "")))
        return arguments

    def write_task(self, node, unlinked):
        body = self.trouble(node)
        body += 'ti.xcom_push("path", "p")\n' if isinstance(node.returns, dict) else ""
        body += f"return {node.returns}"
        return self.python(node, body, "PythonOperator", "task", arguments=self.arguments(node, unlinked))

    def write_setup(self, node, unlinked):
        return f"{self.write_task(node, unlinked)}\n{node.name}.as_setup()"

    def write_teardown(self, node, unlinked):
        setups = [one for one in unlinked if one.kind == "setup"]
        unlinked[:] = [one for one in unlinked if one not in setups]
        options = f"setups=[{', '.join(one.name for one in setups)}], on_failure_fail_dagrun={self.chance(0.3)}"
        return f"{self.write_task(node, unlinked)}\n{node.name}.as_teardown({options})"

    def write_branch(self, node, unlinked):
        arms = [child.first_ids for child in node.children]
        others = [
            one.id for child in node.children for one in (child, *child.children) if one.members or one is not child
        ]
        style = self.random.randrange(10)
        is_wrapped = style == 1
        # A mistyped id, and one without its group's prefix.
        wrong_ids = [] if is_wrapped else ["no_such_task", node.children[0].name]
        definitions, body = callables.branch(self.random, node.name, arms, others, wrong_ids)
        self.definitions += definitions
        if not is_wrapped and self.chance(0.03):
            body = callables.HIDDEN_WRONG_ID
            self.sample.fail.append(node.id)
        else:
            body = self.trouble(node, is_hidden=is_wrapped) + body
        if style == 0:
            body = f'params, ti = context["params"], context["ti"]\n{body}'
            method = f"def choose_branch(self, context):\n{_indented(body)}"
            self.definitions.append(f"class Choose_{node.name}(BaseBranchOperator):\n{_indented(method)}")
            return self.operator(node, f"Choose_{node.name}")
        if is_wrapped:
            definition, wrapped = callables.wrapped(self.random, node.name, body, arms)
            self.definitions.append(definition)
            return self.operator(node, "BranchPythonOperator", f"python_callable={wrapped}")
        return self.python(node, body, "BranchPythonOperator", "task.branch", arguments=self.arguments(node, unlinked))

    def write_gate(self, node, unlinked):
        body = self.trouble(node) + self.random.choice(callables.GATES)
        options = ["ignore_downstream_trigger_rules=False"] if self.chance(0.4) else []
        arguments = self.arguments(node, unlinked)
        return self.python(node, body, "ShortCircuitOperator", "task.short_circuit", *options, arguments=arguments)

    def write_empty(self, node, _unlinked):
        hooks = [f"{name}=print" for name in ("on_success_callback", "on_execute_callback") if self.chance(0.2)]
        if self.chance(0.35):
            # Without a callback, a scheduler passes over the hook and `dag.test()` runs it. The kit is for the former.
            hooks = hooks or (["on_success_callback=print"] if self.mode == "execute" else [])
            action = self.random.choice(["raise AirflowSkipException", "raise ValueError", "pass"])
            self.definitions.append(f"def hook_{node.name}(context, result=None):\n    {action}")
            hooks.append(f"{self.random.choice(['pre_execute', 'pre_execute', 'post_execute'])}=hook_{node.name}")
        return self.operator(node, "EmptyOperator", *hooks)

    def write_sensor(self, node, _unlinked):
        leniency = self.random.choice([[], ["soft_fail=True"], ["never_fail=True"]])
        poke = self.random.choice(['params["trouble"]', 'not params["trouble"]', 'params["missing"]'])
        if poke != 'params["trouble"]':
            (self.sample.time_out if poke.startswith("not") else self.sample.fail).append(node.id)
        timing = ["timeout=0", "poke_interval=0"]
        return self.python(node, f"return {poke}", "PythonSensor", "task.sensor", *timing, *leniency)

    def write_bash(self, node, _unlinked):
        command = self.random.choice(["echo done", "exit 1", "echo none; exit 99", "test -e no_such_file"])
        if command.startswith("test"):
            self.sample.fail.append(node.id)
        return self.operator(node, "BashOperator", f'bash_command="{command}"')

    def items(self, node):
        if not node.source:
            return str(list(range(node.length)))
        self.sample.lengths[node.id] = node.length
        return node.source.output + (".map(as_text)" if self.chance(0.2) else "")

    def write_mapped(self, node, _unlinked):
        options = ", ".join(self.options(node))
        function = f"def do_{node.name}(item, params=None, ti=None):\n{_indented(self.trouble(node) + 'return 1')}"
        if self.chance(0.6):
            node.output = node.name
            return f"@task({options})\n{function}\n{node.name} = do_{node.name}.expand(item={self.items(node)})"
        node.output = f"{node.name}.output"
        lists = f"{self.items(node)}.map(lambda item: [item])" if node.source else [[n] for n in range(node.length)]
        partial = f"PythonOperator.partial({options}, python_callable=do_{node.name})"
        return f"{function}\n{node.name} = {partial}.expand(op_args={lists})"

    def write_group(self, node, _unlinked):
        members = _indented(self.block(node.members))
        if self.chance(0.5):
            return f'with TaskGroup("{node.name}") as {node.name}:\n{members}'
        return f'@task_group(group_id="{node.name}")\ndef do_{node.name}():\n{members}\n{node.name} = do_{node.name}()'

    def write_mapped_group(self, node, _unlinked):
        function = f"def do_{node.name}(item):\n{_indented(self.block(node.members))}"
        expansion = f"{node.name} = do_{node.name}.expand(item={self.items(node)})"
        return f'@task_group(group_id="{node.name}")\n{function}\n{expansion}'


def _indented(text):
    return textwrap.indent(text, "    ")
