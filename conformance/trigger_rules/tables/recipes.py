"""The recipes: Airflow code for what people most often want of a DAG, each beside the usual mistake."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import ndiff
from functools import cache

import msgspec

from trigger_rules_ref import Dag, Graph, Result, Rule, Run, Task, evaluate

from ..scenarios import load_file
from ..scenarios.files import SPEC
from ..scenarios.model import GraphScenario
from .examples import Example
from .markup import Prose, Sheet, Table

ABOUT_THE_CODE = (
    "The code goes inside a DAG, and the functions that it only calls are your own `@task` functions. Import `task` "
    "and `TaskGroup` from `airflow.sdk`, or in Airflow 2 from `airflow.decorators` and `airflow.utils.task_group`. "
    "Classic operators take the same arguments. Each row of the tables is tested by running the code on Airflow."
)


class RecipeWhatIf(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One row of a recipe's table."""

    fail: Sequence[str] = ()
    still_running: str | None = None
    # A recipe has at most one branch or short circuit.
    chooses: str | None = None
    passes: bool = True

    def result(self, graph: Graph) -> Result:
        """No recipe has a race, so one finish order speaks for all."""
        if self.still_running is None:
            return evaluate(self.applied(graph))
        run = Run(Dag(self.applied(graph)))
        run.settle(held=[run.dag.whole[self.still_running]])
        return replace(run.result(), run="running")

    def applied(self, graph: Graph) -> Graph:
        return replace(graph, tasks={name: self._changed(name, task) for name, task in graph.tasks.items()})

    def _changed(self, name: str, task: Task) -> Task:
        if task.branch is not None and self.chooses:
            task = replace(task, branch=(self.chooses,))
        if task.short_circuit:
            task = replace(task, short_circuit=replace(task.short_circuit, passes=self.passes))
        return replace(task, does="fail" if name in self.fail else "succeed")


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """recipes.yaml explains the fields."""

    id: str
    title: str
    about: str
    code: str
    mistake: str
    mistaken_code: str
    task: str
    what_ifs: Mapping[str, RecipeWhatIf]

    @property
    def scenario(self) -> GraphScenario:
        return _scenarios()[f"recipe-{self.id}"]

    @property
    def mistaken_scenario(self) -> GraphScenario:
        return _scenarios()[f"recipe-{self.id}-mistake"]

    @property
    def rules(self) -> set[Rule]:
        """Those that it or its mistake is about."""
        graphs = (self.scenario.graph, self.mistaken_scenario.graph)
        return {graph.tasks[self.task].rule for graph in graphs}

    @property
    def fix_as_diff(self) -> str:
        lines = ndiff(self.mistaken_code.splitlines(), self.code.splitlines())
        return "\n".join(line for line in lines if line[0] in "+-" and line[1:].strip())

    def picture(self) -> Example:
        graph = self.scenario.graph
        return Example(self.scenario.about, graph, {name: [state] for name, state in evaluate(graph).tasks.items()})

    def table(self) -> Sheet:
        rows = []
        for words, what_if in self.what_ifs.items():
            right, wrong = (what_if.result(one.graph) for one in (self.scenario, self.mistaken_scenario))
            differences = []
            if wrong.tasks[self.task] != right.tasks[self.task]:
                differences.append(f"`{self.task}`: {wrong.tasks[self.task]}")
            if wrong.run != right.run:
                differences.append(f"the run: {wrong.run}")
            with_the_mistake = Prose("; ".join(differences) or "the same")
            rows.append([Prose(words), str(right.tasks[self.task]), right.run, with_the_mistake])
        return Sheet([Table("", ["If", Prose(f"`{self.task}`"), "The run", "With the mistake"], rows)])


@cache
def load_recipes() -> dict[str, Recipe]:
    recipes = msgspec.yaml.decode((SPEC / "recipes.yaml").read_bytes(), type=list[Recipe])
    return {recipe.id: recipe for recipe in recipes}


def recipes_with(rule: Rule) -> list[Recipe]:
    return [recipe for recipe in load_recipes().values() if rule in recipe.rules]


@cache
def _scenarios() -> dict[str, GraphScenario]:
    return {one.id: one for one in load_file(SPEC / "graphs/recipes.scenarios.yaml") if isinstance(one, GraphScenario)}
