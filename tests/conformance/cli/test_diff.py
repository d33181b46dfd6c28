import json
import random
from dataclasses import replace
from itertools import combinations, product

import pytest

from trigger_rules import budgets, solver
from trigger_rules.dags.diff import compare
from trigger_rules.dags.what_if.question import WhatIf
from trigger_rules.scenarios import load_file
from trigger_rules.scenarios.model import NOWHERE, GraphScenario, Traits
from trigger_rules_ref import RULES, Graph, Group, Task, simulate


def graph(dag="etl", groups=None, **tasks):
    return json.dumps({"version": 2, "scenarios": [{"id": dag, "groups": groups or {}, "tasks": tasks}]})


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
    result = diff(publishing(), publishing(defined_at="moved.py:3"))
    assert (result.exit_code, result.stdout) == (0, "")


def gated(rule, skips="descendants", **more):
    gate = {"short_circuit": {"skips": skips}}
    return graph(monday=gate, weekly={"after": "monday"}, upload={"after": "weekly", "rule": rule}, **more)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (gated("all_success"), gated("none_failed"), "the short circuit `monday` skips it whatever its rule"),
        (publishing(), publishing(rule="none_failed"), "both rules decide alike on all that its upstreams can do"),
        (graph(a={}), graph(a={"rule": "all_done"}), "it has no upstreams"),
    ],
)
def test_a_rule_that_changes_nothing_says_why(diff, old, new, why):
    result = diff(old, new)
    assert (result.exit_code, f"to no effect: {why}" in " ".join(result.stdout.split())) == (0, True)
    assert [one["why"] for one in json.loads(diff(old, new, "--format=json").stdout)["no_effect"]] == [why]


def test_a_rule_without_effect_is_found_beside_other_edits(diff):
    new = gated("none_failed", extra={})
    found = json.loads(diff(gated("all_success"), new, "--format=json").stdout)
    assert [one["task"] for one in found["no_effect"]] == ["upload"]
    found = json.loads(diff(gated("all_success"), gated("none_failed", "children"), "--format=json").stdout)
    assert found["no_effect"] == []


@pytest.mark.parametrize(
    ("old", "new", "early"),
    [
        (publishing(rule="all_done"), publishing(rule="always"), [("publish", "scrape")]),
        (publishing(rule="always"), publishing(rule="all_done"), []),
        (publishing(rule="all_done"), graph(scrape={}, publish={"rule": "all_done"}), [("publish", "scrape")]),
        (graph(a={}, b={"after": "a"}, c={"after": "b"}), graph(a={}, c={}), [("c", "a")]),
        (graph(a={}, b={"after": "a"}, c={"after": ["a", "b"]}), graph(a={}, b={"after": "a"}, c={"after": "b"}), []),
    ],
)
def test_a_task_that_no_longer_waits(diff, old, new, early):
    result = diff(old, new, "--format=json")
    found = json.loads(result.stdout)
    assert [(one["task"], one["before_end_of"]) for one in found["starts_early"]] == early
    assert (result.exit_code, found["no_effect"]) == (int(bool(early)), [])


def test_the_join_of_a_branch_waits_under_one_success_too(diff):
    def joined(rule):
        arms = {"a": {"after": "pick"}, "b": {"after": "pick"}}
        return graph(pick={"can_choose": [["a"], ["b"]]}, **arms, join={"after": ["a", "b"], "rule": rule})

    found = json.loads(diff(joined("none_failed_min_one_success"), joined("one_success"), "--format=json").stdout)
    assert found["starts_early"] == []


def test_a_change_that_takes_many_failures(diff):
    sources = {f"s{n}": {} for n in range(12)}
    old, new = (graph(**sources, end={"after": [*sources], "rule": rule}) for rule in ("one_success", "all_done"))
    changes = json.loads(diff(old, new, "--format=json").stdout)["changes"]
    assert [(one["task"], one["when"]) for one in changes] == [(task, {"fail": [*sources]}) for task in ("end", None)]


@pytest.mark.parametrize("new", [publishing(retries=2), publishing(depends_on_past=True), "scenarios: ["])
def test_what_is_not_compared_is_unchecked(diff, new):
    result = diff(publishing(), new, "--format=json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["changes"], found["removed"]) == (1, [], [])
    assert found["unchecked"]


def test_markdown_keeps_text_as_text(diff):
    result = diff(publishing(), publishing(rule="@team<img>"), "--format=markdown")
    assert "@team" in result.stdout
    assert not any("@" in prose or "<" in prose for prose in result.stdout.split("`")[::2])


def over(source, **settings):
    return {"map": "unknown", "map_over": source, **settings}


@pytest.mark.parametrize("in_a_group", [False, True])
def test_a_map_over_another_source(diff, in_a_group):
    def version(source):
        load = {"after": ["files", "new"], **({"group": "each"} if in_a_group else over(source))}
        groups = {"each": over(source)} if in_a_group else None
        return graph(groups=groups, files={}, new={}, load=load, publish={"after": "load", "can_fail": False})

    changes = json.loads(diff(version("files"), version("new"), "--format=json").stdout)["changes"]
    load, publish, _run = changes
    assert load["when"] == publish["when"]
    ends = {"files": (["skipped"], ["success"]), "new": (["success"], ["skipped"])}
    [source] = publish["when"]["empty"]
    assert (publish["before"], publish["after"]) == ends[source]
    assert ["skipped"] in (load["before"], load["after"])


def test_two_maps_over_one_list_are_empty_together(diff):
    old, new = (
        graph(files={}, a=over("files"), b=over("files"), end={"after": ["a", "b"], "rule": rule})
        for rule in ("all_success", "none_failed_min_one_success")
    )
    result = diff(old, new, "--format=json")
    assert (result.exit_code, json.loads(result.stdout)["changes"]) == (0, [])


def test_another_gap_at_the_same_task_is_unchecked(diff):
    def version(why):
        scenario = {"id": "etl", "tasks": {"load": {}}, "gaps": [{"task": "load", "why": why, "settle": "run it"}]}
        return json.dumps({"version": 2, "scenarios": [scenario]})

    assert (
        "unchecked at `load`: it maps over `b`" in diff(version("it maps over `a`"), version("it maps over `b`")).stdout
    )
    assert diff(version("see old/etl.py:3"), version("see new/etl.py:4")).exit_code == 0


@pytest.mark.parametrize("seed", range(25))
def test_maps_against_every_length(seed, write):
    draw, sources = random.Random(seed), ["one", "two"]
    rules = ["all_success", "all_done", "none_failed", "none_failed_min_one_success", "all_skipped", "none_skipped"]

    def tasks():
        maps = {name: over(draw.choice(sources), after=sources, can_fail=False) for name in "abc"}
        return {"one": {}, "two": {}, **maps, "end": {"after": draw.sample("abc", 2), "rule": draw.choice(rules)}}

    before, edited = tasks(), draw.choice(["a", "b", "end"])
    old, new = (load_file(write("v.yaml", graph(**one)))[0] for one in (before, before | {edited: tasks()[edited]}))

    def ends(scenario, empty, failing):
        used = {task.map_over for task in scenario.graph.tasks.values()}
        what_if = WhatIf.of(fail=failing, lengths={source: 0 for source in empty if source in used})
        found = simulate(what_if.applied(scenario).graph)
        return {name: set(states) for name, states in {**found.states, None: found.run}.items()}

    changed = set()
    for empty, failing in product(subsets(sources), subsets([*sources, "end"])):
        was, now = ends(old, empty, failing), ends(new, empty, failing)
        changed |= {name for name in was if was[name] != now[name]}

    found = compare([old], [new])
    assert not found.gaps
    assert {change.task for change in found.changes} == changed
    for change in found.changes:
        replayed = [ends(one, change.empty_lists, [act.name for act in change.when.forced]) for one in (old, new)]
        assert [one[change.task] for one in replayed] == [set(change.before), set(change.after)]


def subsets(names):
    return [subset for size in range(len(names) + 1) for subset in combinations(names, size)]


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
    found = compare(*([GraphScenario(id="g", place=NOWHERE, graph=Graph(one), traits=traits)] for one in (old, new)))
    assert not found.gaps
    assert {change.task: len(change.when.forced) for change in found.changes} == fewest
    for change in found.changes:
        doings = {act.name: act.action for act in change.when.forced}
        assert [ends(one, doings)[change.task] for one in (old, new)] == [set(change.before), set(change.after)]


def branching_edit(draw):
    """A branch whose arms may meet again under any rule, beside a task that can skip."""
    rules = [*["all_success"] * 5, "none_failed", "none_failed_min_one_success", "all_done", "one_success"]
    old = {"wait": Task(), "pick": Task(draw.choice([(), ("wait",)]), branch=("left",))}
    old |= {"left": Task(("pick",)), "right": Task(draw.choice([("pick",), ("pick", "wait")]))}
    for name in ("join", "last"):
        old[name] = Task(tuple(draw.sample([one for one in old if one != "pick"], 2)), draw.choice(rules))
    edited = draw.choice(["left", "right", "join", "join"])
    rule = draw.choice([rule for rule in rules if rule != old[edited].rule])
    return old, old | {edited: replace(old[edited], rule=rule)}


@pytest.mark.parametrize("seed", range(12))
def test_branches_against_brute_force(seed, monkeypatch):
    """Every other one is compared as a large graph is: without a search of its races, and with little counting."""
    versions = branching_edit(random.Random(seed))
    if as_if_large := seed % 2:
        monkeypatch.setattr(budgets, "SEARCHED_FOR_DIFF", 0)
        monkeypatch.setattr(budgets, "COUNTED_INCIDENTS", 0)

    def ends(tasks, doings, choice):
        tasks = {name: replace(task, does=doings.get(name, "succeed")) for name, task in tasks.items()}
        found = simulate(Graph(tasks | {"pick": replace(tasks["pick"], branch=choice)}))
        return {name: set(states) for name, states in {**found.states, None: found.run}.items()}

    changed, choices = set(), [("left",), ("right",)]
    for failing, wait, choice in product(subsets(["left", "right", "join"]), ["succeed", "fail", "skip"], choices):
        before, after = (ends(one, {"wait": wait, **dict.fromkeys(failing, "fail")}, choice) for one in versions)
        changed |= {name for name in before if before[name] != after[name]}

    traits = {"wait": Traits(can_skip=True), "last": Traits(can_fail=False)}
    traits["pick"] = Traits(can_fail=False, can_choose=tuple(choices), open_choice=True)
    found = compare(*([GraphScenario(id="g", place=NOWHERE, graph=Graph(one), traits=traits)] for one in versions))
    if not (as_if_large and found.gaps):
        assert ({change.task for change in found.changes}, found.gaps) == (changed, {})
    for change in found.changes:
        doings = {act.name: act.action for act in change.when.forced}
        for choice in [change.when.choices["pick"]] if change.when.choices else choices:
            before, after = (ends(one, doings, choice)[change.task] for one in versions)
            assert before != after
            assert before <= set(change.before)
            assert after <= set(change.after)


@pytest.mark.parametrize("seed", range(8))
def test_a_mapped_group_against_every_result_of_each_index(seed):
    draw = random.Random(seed)
    rules = ["all_success", "all_done", "none_failed", "none_failed_min_one_success", "one_success", "one_failed"]
    was, now = draw.sample(rules, 2)
    old = {"list": Task(), "a": Task(group="each"), "b": Task(("a",), was, group="each")}
    old["end"] = Task(("b", *draw.choice([(), ("a",)])), draw.choice(rules))
    versions = [Graph(tasks, {"each": Group(2, "list")}) for tasks in (old, old | {"b": replace(old["b"], rule=now)})]

    def ends(version, doings):
        tasks = {name: replace(task, does=doings[name]) for name, task in version.tasks.items()}
        found = solver.simulate(replace(version, tasks=tasks))
        return {name: set(states) for name, states in {**found.states, None: found.run}.items()}

    changed, two = set(), ["succeed", "fail"]
    for a, b, end in product(product([*two, "skip"], repeat=2), product(two, repeat=2), two):
        before, after = (ends(one, {"list": "succeed", "a": a, "b": b, "end": end}) for one in versions)
        changed |= {name for name in before if before[name] != after[name]}

    traits = {"list": Traits(can_fail=False), "a": Traits(can_skip=True)}
    found = compare(*([GraphScenario(id="g", place=NOWHERE, graph=one, traits=traits)] for one in versions))
    assert ({change.task for change in found.changes}, found.gaps) == (changed, {})


@pytest.mark.parametrize(
    ("task", "rule", "changed"),
    [
        ("wait7", "all_done", {}),
        ("join7", "one_success", {}),
        ("full7", "none_skipped", {"full7": 1}),
        ("end", "none_failed", {"end": 1, "watcher": 2, None: 2}),
    ],
)
def test_many_independent_races_are_checked_in_full(diff, task, rule, changed):
    """`end` races wherever one table is skipped and another fails."""
    tasks = {"start": {"can_fail": False}}
    for n in range(20):
        arms = [f"full{n}", f"delta{n}"]
        tasks[f"wait{n}"] = {"after": "start", "can_skip": True}
        tasks[f"pick{n}"] = {"after": f"wait{n}", "can_choose": [[arm] for arm in arms]}
        tasks |= {arm: {"after": f"pick{n}"} for arm in arms}
        tasks[f"join{n}"] = {"after": arms, "rule": "none_failed_min_one_success"}
    tasks["end"] = {"after": [f"join{n}" for n in range(20)]}
    tasks["watcher"] = {"after": list(tasks), "rule": "one_failed", "does": "fail"}
    edited = tasks | {task: tasks[task] | {"rule": rule}}
    found = json.loads(diff(graph(**tasks), graph(**edited), "--format=json").stdout)
    events = {
        one["task"]: len([*one["when"].get("fail", []), *one["when"].get("skip", [])]) for one in found["changes"]
    }
    assert (events, found["unchecked"]) == (changed, [])


def test_a_change_that_takes_more_failures_than_are_counted(diff):
    sources = {f"s{n}": {} for n in range(200)}
    old, new = (
        graph(**sources, other={}, end={"after": [*sources], "rule": rule}) for rule in ("one_success", "all_done")
    )
    found = json.loads(diff(old, new, "--format=json").stdout)
    assert [one["when"] for one in found["changes"]] == [{"fail": [*sources]}] * 2
    assert not found["unchecked"]


@pytest.mark.parametrize(("join", "empty"), [("zip", 1), ("concat", 2)])
def test_how_many_empty_lists_it_takes_to_skip_a_map(write, command, join, empty):
    def version(rule):
        lists = "a: {items: unknown, can_fail: false}, b: {items: unknown, can_fail: false}"
        tasks = f"{lists}, each: {{map_lists: {{{join}: [a, b]}}, can_fail: false}}, end: {{after: each, rule: {rule}}}"
        return write(f"{rule}.yaml", f"scenarios: [{{id: dag, tasks: {{{tasks}}}}}]")

    found = json.loads(command("diff", version("all_success"), version("none_failed"), "--format=json").stdout)
    assert [len(change["when"]["empty"]) for change in found["changes"] if change["task"] == "end"] == [empty]
