import json
import random
import subprocess
from dataclasses import replace
from itertools import product

import pytest

from trigger_rules.diffing import compare
from trigger_rules.records.releases import NEWEST
from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits
from trigger_rules_ref import RULES, Graph, Task, simulate


def graph(dag="etl", **tasks):
    return json.dumps({"scenarios": [{"id": dag, "tasks": tasks}]})


def publishing(**settings):
    return graph(scrape={}, publish={"after": "scrape", **settings})


@pytest.fixture
def diff(write, command):
    return lambda old, new, *words: command("diff", write("old.yaml", old), write("new.yaml", new), *words)


def test_a_changed_rule(diff):
    result = diff(publishing(rule="all_done"), publishing())
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1:5] == [
        "  `publish`: rule was all_done, is now all_success",
        "    if `scrape` fails:",
        "      `publish`: was success, now upstream_failed",
        "      the run: was success, now failed",
    ]


def test_an_edit_that_changes_nothing(diff):
    result = diff(publishing(), publishing(rule="none_failed"))
    assert (result.exit_code, result.stdout) == (0, "")


def test_a_change_that_takes_many_failures(diff):
    sources = {f"s{n}": {} for n in range(12)}
    old, new = (graph(**sources, end={"after": [*sources], "rule": rule}) for rule in ("one_success", "all_done"))
    changes = json.loads(diff(old, new, "--format=json").stdout)["changes"]
    assert [(one["task"], one["when"]) for one in changes] == [(task, {"fail": [*sources]}) for task in ("end", None)]


@pytest.mark.parametrize("new", [publishing(retries=2), publishing(depends_on_past=True), "scenarios: ["])
def test_what_is_not_compared_is_unchecked(diff, new):
    result = diff(publishing(), new.replace('{"scenarios"', '{"version": 2, "scenarios"'), "--format=json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["changes"], found["removed"]) == (1, [], [])
    assert found["unchecked"]


def test_markdown_keeps_text_as_text(diff):
    result = diff(publishing(), publishing(rule="@team<img>"), "--format=markdown")
    assert "@team" in result.stdout
    assert not any("@" in prose or "<" in prose for prose in result.stdout.split("`")[::2])


def test_a_revision_is_read_with_its_own_modules(write, command, installed, tmp_path):
    write(
        "dags/etl.py",
        """
        from airflow.sdk import DAG, task
        from common.rules import RULE
        with DAG("etl"):
            task(lambda: 1, task_id="scrape")() >> task(lambda: 1, task_id="publish", trigger_rule=RULE)()
        """,
    )
    write("common/rules.py", "RULE = 'all_done'")
    for words in ("init -q", "add .", "-c user.name=t -c user.email=t@example.com commit -qm one"):
        subprocess.run(["git", *words.split()], check=True)
    write("common/rules.py", "RULE = 'all_success'")
    index = (tmp_path / ".git/index").read_bytes()
    result = command("diff", "dags", "--base=HEAD", "--python", installed(NEWEST))
    assert "`publish`: was success, now upstream_failed" in result.stdout
    assert (tmp_path / ".git/index").read_bytes() == index
    assert command("diff", "dags", "--base=nothing").exit_code == 2


def random_edit(draw):
    names = list("abcde")
    rules = [rule for rule in RULES if rule != "all_done_setup_success"]

    def task(position):
        after = tuple(draw.sample(names[:position], draw.randint(min(position, 1), min(position, 2))))
        return Task(after=after, rule=draw.choice([*rules, *["all_success"] * 6]) if after else "all_success")

    old = {name: task(position) for position, name in enumerate(names)}
    position = draw.randrange(1, len(names))
    field = draw.choice(["after", "rule"])
    new = old | {names[position]: replace(old[names[position]], **{field: getattr(task(position), field)})}
    return old, new, draw.sample(names, 1)


@pytest.mark.parametrize("seed", range(40))
def test_against_brute_force(seed):
    old, new, skipping = random_edit(random.Random(seed))

    def ends(tasks, doings):
        found = simulate(Graph({name: replace(task, does=doings.get(name, "succeed")) for name, task in tasks.items()}))
        return {name: set(states) for name, states in {**found.states, None: found.run}.items()}

    fewest = {}
    for actions in product(*(["succeed", "fail", *["skip"] * (name in skipping)] for name in old)):
        doings = {name: action for name, action in zip(old, actions, strict=True) if action != "succeed"}
        before, after = ends(old, doings), ends(new, doings)
        for name in (name for name in before if before[name] != after[name]):
            fewest[name] = min(fewest.get(name, len(old)), len(doings))

    traits = dict.fromkeys(skipping, Traits(can_skip=True))
    found = compare(
        *([(GraphScenario(id="g", place=NOWHERE, graph=Graph(one), traits=traits), None)] for one in (old, new))
    )
    assert not found.unchecked
    assert {change.task: len(change.when.acts) for change in found.changes} == fewest
    for change in found.changes:
        doings = {act.name: act.action for act in change.when.acts}
        assert [ends(one, doings)[change.task] for one in (old, new)] == [set(change.before), set(change.after)]
