"""Placeholders: when a mapped task expands into its indexes, and when it ends without doing so."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import reasons
from .nodes import Expansion, Node, Phase
from .rules import FAILURES
from .setups import judge

if TYPE_CHECKING:
    from .run import Change, Changes, Run

EMPTY: Change = ("skipped", "it maps over an empty list")


def decide_placeholder(run: Run, node: Node, expansion: Expansion) -> Changes:
    by_rule = run.by_rule(node)
    if any(run.phase[parent] == "expanded" for parent in expansion.expands_with):
        by_rule = by_setups_alone(run, node)

    source = expansion.whole_source
    if source and (lost := lost_source(source, run.phase[source], by_rule)):
        return everywhere(node, lost)
    if by_rule is None:
        return {}
    if by_rule[0] != "queued":
        return everywhere(node, by_rule)
    if ("upstream", "running") in run.view[expansion.source]:
        late = expansion.source.members[0][0].name
        return everywhere(node, ("upstream_failed", f"its rule let it start before `{late}` gave its list"))

    return expand(run, node, expansion)


def by_setups_alone(run: Run, node: Node) -> Change | None:
    """With the rule left to the indexes, only a setup further up can hold a placeholder back."""
    view = run.view[node.watches[0]] | run.view[node.watches[-1]]
    outcome = judge("always", view).outcome
    return None if outcome == "wait" else ("queued", "") if outcome == "run" else run.by_rule(node)


def expand(run: Run, node: Node, expansion: Expansion) -> Changes:
    indexes = [index for index in expansion.indexes if index_exists(run, index, expansion)]
    if not indexes:
        return everywhere(node, EMPTY)
    changes: Changes = {node: ("expanded", "")}
    changes |= dict.fromkeys(expansion.indexes[len(indexes) :], ("absent", ""))
    return changes | run.decide_nodes(indexes)


def lost_source(source: Node, phase: Phase, by_rule: Change | None) -> Change | None:
    """A source that ends without a list takes the map with it, unless the rule has already found a failure."""
    if by_rule and by_rule[0] == "upstream_failed":
        return None
    if phase in FAILURES:
        return "upstream_failed", reasons.by_source(source, "failed" if phase == "failed" else "upstream_failed")
    return ("skipped", reasons.by_source(source, "skipped")) if phase == "skipped" else None


def index_exists(run: Run, node: Node, expansion: Expansion) -> bool:
    """A map over a mapped task has one index for each of that task's successes."""
    source = expansion.source
    if not source.members or source.members[0][0].index is None or ("upstream", "running") in run.view[source]:
        return True
    return (node.index or 0) < run.tally[source].get(("upstream", "success"), 0)


def everywhere(node: Node, change: Change) -> Changes:
    """A placeholder's single state goes for its indexes too, which are what the tasks downstream look at."""
    return dict.fromkeys([node, *(node.expansion.indexes if node.expansion else ())], change)
