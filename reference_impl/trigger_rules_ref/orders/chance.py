"""What a pass of Airflow's scheduler may do otherwise, for reasons that no finish order controls."""

from collections.abc import Iterator
from itertools import product

from ..mapping import EMPTY, by_setups_alone, everywhere, expand, lost_source
from ..nodes import Node, Phase
from ..run import PASS, Change, Changes, Nodes, Run, Step, common
from .reach import BLOCKED


def passes(run: Run, among: Nodes) -> Iterator[Step]:
    """Every way for the next pass to go, the usual one first."""
    usual = run.scheduler_pass(among).changes
    options: dict[str, list[Changes]] = {}
    others = (*_ties(run, usual), *_early_news(run, usual, among), *_early_expansions(run, usual, among))
    for name, other in others if usual else _mid_run_skips(run, among):
        options.setdefault(name, [{}]).append(other)
    for picked in product(*options.values()):
        changes = dict(usual)
        for other in picked:
            changes |= other
        yield Step(PASS, changes, repeatable=not options)


def _ties(run: Run, usual: Changes) -> Iterator[tuple[str, Changes]]:
    """Airflow runs a task's checks in no fixed order. Where one says skip and another finds a failure, either wins."""
    by_task: dict[str, Changes] = {}
    for node, (phase, _) in usual.items():
        if node.placeholder in usual and usual[node.placeholder][0] != "expanded":
            continue
        checked_twice = _has_lost_source(run, node) or (phase == "skipped" and run.rejecter(node))
        by_rule = run.by_rule(node) if checked_twice else None
        if by_rule and by_rule[0] not in ("queued", phase):
            by_task.setdefault(node.name, {}).update(everywhere(node, by_rule))
    yield from by_task.items()


def _has_lost_source(run: Run, node: Node) -> bool:
    source = node.expansion and node.expansion.whole_source
    return bool(source and lost_source(source, run.phase[source], None))


def _early_news(run: Run, usual: Changes, among: Nodes) -> Iterator[tuple[str, Changes]]:
    """A pass goes through the tasks by name, and a placeholder sees at once what the pass did to its source."""
    news = [(node, phase) for node, (phase, _) in usual.items() if phase in BLOCKED]
    for source, phase in news:
        for node in source.supplies:
            if node in among and run.phase[node] == "waiting":
                lost = _on_early_news(run, source, phase, run.by_rule(node))
                if lost and lost[0] != usual.get(node, ("waiting",))[0]:
                    yield node.name, everywhere(node, lost)
                    news.append((node, lost[0]))


def _early_expansions(run: Run, usual: Changes, among: Nodes) -> Iterator[tuple[str, Changes]]:
    """Likewise, a placeholder may see at once that the pass has expanded an upstream in its group."""
    expanded = [node for node, (phase, _) in usual.items() if phase == "expanded"]
    for parent in expanded:
        for node in parent.leads:
            is_open = node in among and run.phase[node] == "waiting" and node not in expanded
            if node.expansion and is_open and by_setups_alone(run, node) == ("queued", ""):
                expanded.append(node)
                yield (
                    node.name,
                    dict.fromkeys(node.expansion.indexes, ("waiting", "")) | expand(run, node, node.expansion),
                )


def _on_early_news(run: Run, source: Node, phase: Phase, by_rule: Change | None) -> Change | None:
    if source.index is None:
        return lost_source(source, phase, by_rule)
    # The indexes of a source are blocked all at once, and leave an empty list to a placeholder that is let go.
    has_expanded = source.placeholder is None or run.phase[source.placeholder] == "expanded"
    return EMPTY if has_expanded and by_rule and by_rule[0] == "queued" else None


def _mid_run_skips(run: Run, among: Nodes) -> Iterator[tuple[str, Changes]]:
    """A pass with nothing else to do checks the tasks that were let go, by name, until it finds one in order."""
    for node in common(run.active, among):
        parents = run.plan.structure.parents[node.name]
        rejected = any(run.phase[other] == "success" and other.name in parents for other in node.rejected_by)
        if rejected or run.verdict(node).outcome == "skipped":
            yield node.label, {node: ("skipped", "it was let go, and then skipped in mid-run")}
