"""Small DAGs with the usual mistakes, drawn at random."""

from random import Random

from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits
from trigger_rules_ref import Graph, ShortCircuit, Task

RULES = ["all_success"] * 5 + ["none_failed", "none_failed_min_one_success", "all_done", "one_success", "one_failed"]


def random_scenario(seed):
    random, tasks, traits = Random(seed), {}, {}
    for name in "abcde":
        after = tuple(sorted(random.sample(list(tasks), min(len(tasks), random.choice([1, 1, 2, 2])))))
        after = () if name == "b" and seed % 2 else after
        rule, kind = random.choice(RULES) if after else "all_success", random.random()
        gate = ShortCircuit(True, random.choice(["descendants", "children"])) if kind < 0.2 and name < "d" else None
        tasks[name] = Task(after, rule, short_circuit=gate)
        traits[name] = Traits(open_choice=bool(gate), can_skip=not gate and kind > 0.75)
    children = [name for name, task in tasks.items() if "a" in task.after]
    if len(children) > 1 and seed % 3 == 0:
        tasks["a"] = Task(branch=())
        traits["a"] = Traits(open_choice=True, can_choose=tuple((child,) for child in children))
    return GraphScenario(id="drawn", place=NOWHERE, graph=Graph(tasks), traits=traits)
