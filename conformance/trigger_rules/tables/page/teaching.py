"""What the spec teaches: the recipes, each rule's use, tables, mistakes and examples, and how to join a branch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from trigger_rules_ref import RULES, Rule

from ...scenarios import load_topic, spec_files, topic_of
from ...scenarios.model import GraphScenario, Topic
from ..examples import Example, worked_examples
from ..markup import Prose, Sheet
from ..recipes import ABOUT_THE_CODE, load_recipes, recipes_with
from ..truth import Observations, compact, truth_tables
from .drawing import draw
from .sheets import html_sheet
from .templating import render


def recipes() -> Markup:
    shown = [(recipe, _drawn(recipe.picture()), html_sheet(recipe.table())) for recipe in load_recipes().values()]
    return render("recipes.html", about_the_code=ABOUT_THE_CODE, recipes=shown)


def rules(engines: Sequence[Observations]) -> Markup:
    return Markup().join(_rule(rule, engines) for rule in RULES)


def joins() -> Markup:
    by_end: dict[str, list[Rule]] = {}
    for rule in RULES:
        by_end.setdefault(str(_join(rule).states["join"][0]), []).append(rule)
    pictures = [_drawn(_join("all_success")), _drawn(_join("none_failed_min_one_success"))]
    return render("joins.html", topic=_branching(), pictures=pictures, by_end=by_end)


def _rule(rule: Rule, engines: Sequence[Observations]) -> Markup:
    tables = [replace(compact(rule, ()), title="Any number of upstreams")]
    if engines:
        tables.append(replace(compact(rule, engines), title="As observed"))
    return render(
        "rule.html",
        rule=rule,
        topic=topic_of(rule),
        recipes=recipes_with(rule),
        tables=html_sheet(Sheet([*tables, *truth_tables("grid", [rule]).tables])),
        pictures=[_drawn(example) for example in (*worked_examples(rule), _join(rule))],
    )


def _drawn(example: Example) -> Markup:
    return draw(example.graph, example.states, title=Prose(example.about))


def _join(rule: Rule) -> Example:
    """The spec has the same branch and join once for each rule."""
    name = f"join-under-{rule.replace('_', '-')}"
    scenario = next(one for one in _branching().scenarios if one.id == name)
    assert isinstance(scenario, GraphScenario) and isinstance(scenario.expect, tuple)
    (result,) = scenario.expect
    return Example(scenario.about, scenario.graph, {task: [state] for task, state in result.tasks.items()})


@cache
def _branching() -> Topic:
    return load_topic(next(file for file in spec_files() if file.name.startswith("branching.")))
