"""The edits that a fix is made of. Each changes a scenario, and says so in words and in Airflow's code."""

import json
import keyword
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from trigger_rules_ref import Rule, Task

from ...scenarios.model import GraphScenario, Traits
from ...text import some_names


@dataclass(frozen=True)
class DagEdit(ABC):
    # For JSON: Airflow's own argument or method, where there is one.
    field: ClassVar[str]
    task: str

    @property
    @abstractmethod
    def to(self) -> object:
        """For JSON: the new value of `field`."""

    @property
    def target(self) -> object:
        """What it sets. No two edits of one fix set the same."""
        return self

    @property
    def near(self) -> str:
        """The task at whose line the code goes."""
        return self.task

    @abstractmethod
    def applied(self, scenario: GraphScenario) -> GraphScenario: ...

    @abstractmethod
    def words(self) -> str: ...

    @abstractmethod
    def code(self) -> list[str]: ...


def edited(scenario: GraphScenario, edits: Iterable[DagEdit]) -> GraphScenario:
    for edit in edits:
        scenario = edit.applied(scenario)
    return scenario


@dataclass(frozen=True)
class SetRule(DagEdit):
    field = "trigger_rule"
    rule: Rule

    @property
    def to(self) -> str:
        return self.rule

    @property
    def target(self) -> object:
        return self.task, SetRule.field

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        return _changed(scenario, self.task, rule=self.rule)

    def words(self) -> str:
        return f"give `{self.task}` the rule {self.rule}"

    def code(self) -> list[str]:
        return [f'trigger_rule="{self.rule}"']


@dataclass(frozen=True)
class IgnoreRules(DagEdit):
    """Whether a short circuit skips all that is downstream of it, or only its children."""

    field = "ignore_downstream_trigger_rules"
    ignores: bool

    @property
    def to(self) -> bool:
        return self.ignores

    @property
    def target(self) -> object:
        return self.task, self.field

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        gate = scenario.graph.tasks[self.task].short_circuit
        assert gate
        changed = replace(gate, skips="descendants") if self.ignores else replace(gate, skips="children")
        return _changed(scenario, self.task, short_circuit=changed)

    def words(self) -> str:
        return f"let `{self.task}` skip {'all that comes after it' if self.ignores else 'only its children'}"

    def code(self) -> list[str]:
        return [f"{self.field}={self.ignores}"]


@dataclass(frozen=True)
class MakeTeardown(DagEdit):
    field = "as_teardown"
    setups: tuple[str, ...] = ()
    fails_run: bool = False

    @property
    def to(self) -> object:
        return {"setups": self.setups, "on_failure_fail_dagrun": self.fails_run}

    @property
    def target(self) -> object:
        return self.task, SetRule.field  # a teardown has a rule of its own

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        for setup in self.setups:
            scenario = _changed(scenario, setup, role="setup")
        scenario = _changed(scenario, self.task, role="teardown", fails_run=self.fails_run)
        return AddUpstream(self.task, self.setups).applied(scenario)

    def words(self) -> str:
        of_setups = f" of {some_names(self.setups)}" if self.setups else ""
        whose_failure = "fails" if self.fails_run else "does not fail"
        return f"make `{self.task}` a teardown{of_setups}, whose own failure {whose_failure} the run"

    def code(self) -> list[str]:
        arguments = [f"setups={_in_code(*self.setups)}"] if self.setups else []
        arguments += ["on_failure_fail_dagrun=True"] if self.fails_run else []
        return [f"{_in_code(self.task)}.as_teardown({', '.join(arguments)})"]


@dataclass(frozen=True)
class AddUpstream(DagEdit):
    field = "set_upstream"
    upstream: tuple[str, ...]

    @property
    def to(self) -> object:
        return self.upstream

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        after = dict.fromkeys([*scenario.graph.tasks[self.task].after, *self.upstream])
        return _changed(scenario, self.task, after=tuple(after))

    def words(self) -> str:
        return f"put `{self.task}` after {some_names(self.upstream)} too"

    def code(self) -> list[str]:
        return [f"{_in_code(*self.upstream)} >> {_in_code(self.task)}"]


@dataclass(frozen=True)
class MoveAfter(DagEdit):
    """The task leaves its place above a short circuit, and comes between that and its children."""

    field = "move_after"
    gate: str
    # The present edges, for the code.
    parents: tuple[str, ...]
    children: tuple[str, ...]
    gated: tuple[str, ...]

    @property
    def to(self) -> str:
        return self.gate

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        for child in self.children:
            scenario = _rewired(scenario, child, self.task, self.parents)
        for child in self.gated:
            scenario = _rewired(scenario, child, self.gate, [self.task])
        return _changed(scenario, self.task, after=(self.gate,))

    def words(self) -> str:
        return f"move `{self.task}` to just after `{self.gate}`"

    def code(self) -> list[str]:
        lines = [f"# in place of the edges of {_in_code(self.task)}, and of those from {_in_code(self.gate)}:"]
        lines += [f"{_in_code(*self.parents)} >> {_in_code(child)}" for child in self.children if self.parents]
        chain = [(self.gate,), (self.task,), self.gated]
        return [*lines, " >> ".join(_in_code(*names) for names in chain if names)]


@dataclass(frozen=True)
class _NewTask(DagEdit):
    after: tuple[str, ...]

    @property
    def to(self) -> object:
        return {"after": self.after}

    @property
    def near(self) -> str:
        return self.after[-1]

    def _added(self, scenario: GraphScenario, task: Task, traits: Traits) -> GraphScenario:
        graph = replace(scenario.graph, tasks={**scenario.graph.tasks, self.task: task})
        return replace(scenario, graph=graph, traits={**scenario.traits, self.task: traits})


@dataclass(frozen=True)
class AddWatcher(_NewTask):
    field = "watcher"

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        return self._added(scenario, Task(self.after, "one_failed", does="fail"), Traits())

    def words(self) -> str:
        return f"add a watcher that fails the run, after {some_names(self.after)}"

    def code(self) -> list[str]:
        return [
            '@task(trigger_rule="one_failed", retries=0)',
            f"def {self.task}():",
            '    raise RuntimeError("a task upstream has failed")',
            f"{_in_code(*self.after)} >> {self.task}()",
        ]


@dataclass(frozen=True)
class AddLastTask(_NewTask):
    """An empty leaf. Only leaves decide the run's state."""

    field = "empty_task"
    rule: Rule = "all_success"

    @property
    def to(self) -> object:
        return {"after": self.after, "trigger_rule": self.rule}

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        return self._added(scenario, Task(self.after, self.rule), Traits(can_fail=False))

    def words(self) -> str:
        return f"add an empty last task after {some_names(self.after)}, which counts for the run's state"

    def code(self) -> list[str]:
        rule = "" if self.rule == "all_success" else f', trigger_rule="{self.rule}"'
        return [f"{_in_code(*self.after)} >> EmptyOperator(task_id={_quoted(self.task)}{rule})"]


@dataclass(frozen=True)
class AddTaskBetween(_NewTask):
    """A branch or short circuit skips its child whatever that child's rule. It then skips the empty task instead."""

    field = "empty_task"
    before: str
    # Whether the branch can return the child's id, and so must now return the new one.
    is_chosen: bool = False

    @property
    def to(self) -> object:
        return {"after": self.after, "before": self.before}

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        [skipper] = self.after
        scenario = self._added(scenario, Task(self.after), Traits(can_fail=False))
        scenario = _rewired(scenario, self.before, skipper, [self.task])
        return ReturnId(skipper, self.before, self.task).applied(scenario) if self.is_chosen else scenario

    def words(self) -> str:
        return f"put an empty task between `{self.near}` and `{self.before}`"

    def code(self) -> list[str]:
        skipper, child = _in_code(self.near), _in_code(self.before)
        lines = [f"{skipper} >> EmptyOperator(task_id={_quoted(self.task)}) >> {child}  # not {skipper} >> {child}"]
        return lines + (ReturnId(self.near, self.before, self.task).code() if self.is_chosen else [])


@dataclass(frozen=True)
class ReturnId(DagEdit):
    """A branch returns another id."""

    field = "return"
    wrong: str
    right: str

    @property
    def to(self) -> str:
        return self.right

    @property
    def target(self) -> object:
        return self.task, self.field, self.wrong

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        def renamed(choice: Any) -> Any:
            if isinstance(choice, tuple):
                return tuple(dict.fromkeys(map(renamed, choice)))
            return self.right if choice == self.wrong else choice

        task, traits = scenario.graph.tasks[self.task], scenario.traits_of(self.task)
        can_choose = traits.can_choose
        if can_choose is not None and self.wrong in traits.bad_targets:
            can_choose = (*can_choose, (self.wrong,))
        bad_targets = tuple(one for one in traits.bad_targets if one != self.wrong)
        traits = replace(traits, can_choose=renamed(can_choose), bad_targets=bad_targets)
        scenario = replace(scenario, traits={**scenario.traits, self.task: traits})
        by_index = task.branch and not isinstance(task.branch[0], str)
        return _changed(
            scenario, self.task, branch=tuple(map(renamed, task.choices)) if by_index else renamed(task.branch)
        )

    def words(self) -> str:
        return f"let `{self.task}` return `{self.right}` in place of `{self.wrong}`"

    def code(self) -> list[str]:
        return [f"return {_quoted(self.right)}  # not {_quoted(self.wrong)}"]


@dataclass(frozen=True)
class PullInside(DagEdit):
    """A value that is pulled in the task's own code is None if it is missing. One that is passed in fails the task."""

    field = "xcom_pull"
    sources: tuple[str, ...]

    @property
    def to(self) -> object:
        return self.sources

    def applied(self, scenario: GraphScenario) -> GraphScenario:
        reads = tuple(one for one in scenario.graph.tasks[self.task].reads if one not in self.sources)
        return AddUpstream(self.task, self.sources).applied(_changed(scenario, self.task, reads=reads))

    def words(self) -> str:
        return f"let `{self.task}` pull what it needs from {some_names(self.sources)} itself, and cope with None"

    def code(self) -> list[str]:
        pulls = [f"ti.xcom_pull(task_ids={_quoted(one)}, key=...)  # in place of the argument" for one in self.sources]
        return [*pulls, *AddUpstream(self.task, self.sources).code()]


def _changed(scenario: GraphScenario, name: str, **fields: Any) -> GraphScenario:
    tasks = {**scenario.graph.tasks, name: replace(scenario.graph.tasks[name], **fields)}
    return replace(scenario, graph=replace(scenario.graph, tasks=tasks))


def _rewired(scenario: GraphScenario, name: str, old_parent: str, new_parents: Sequence[str]) -> GraphScenario:
    kept = [parent for parent in scenario.graph.tasks[name].after if parent != old_parent]
    return _changed(scenario, name, after=tuple(dict.fromkeys([*kept, *new_parents])))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _in_code(*names: str) -> str:
    """One task, or a list of them. A task is usually in a variable of its own name."""
    each = [
        name if name.isidentifier() and not keyword.iskeyword(name) else f"dag.get_task({_quoted(name)})"
        for name in names
    ]
    return each[0] if len(each) == 1 else f"[{', '.join(each)}]"
