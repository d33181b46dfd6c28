"""Mistakes in running graphs, each written as a change to the question, which the reference then answers."""

from dataclasses import replace

from trigger_rules_ref import Structure, TaskInstance, evaluate


def each_step(change):
    return lambda run: replace(run, then=tuple(change(step, run) for step in run.then))


def each_task(change):
    def changed(run):
        tasks = {name: change(task, run.graph) for name, task in run.graph.tasks.items()}
        return replace(run, graph=replace(run.graph, tasks=tasks))

    return changed


def without_retries(where):
    return each_task(lambda task, graph: replace(task, retries=0) if where(task, graph) else task)


def marks_children_only(step, run):
    if not (step.mark and step.downstream):
        return step
    children = Structure(run.graph).children
    below = [(TaskInstance(child), state) for one, state in step.mark for child in children[one.task]]
    work = [(one, state) for one, state in below if run.graph.tasks[one.task].role != "teardown"]
    return replace(step, mark=(*step.mark, *work), downstream=False)


def takes_skips_for_failures(step, run):
    first = evaluate(run.graph, stop=run.stop).tasks
    return replace(step, only_failed=step.only_failed and all(first[one.task] != "skipped" for one in step.clear))


def any_child_releases(run):
    children, tasks = Structure(run.graph).children, run.graph.tasks
    released = {name for name in tasks if any(tasks[child].previous == "success" for child in children[name])}
    changed = {name: replace(tasks[name], wait_for_downstream=False) for name in released}
    return replace(run, graph=replace(run.graph, tasks={**tasks, **changed}))


def loops_of_at_most(most):
    def capped(loop):
        until = min(loop.until, most) if isinstance(loop.until, int) else loop.until
        return replace(loop, max_iterations=min(loop.max_iterations, most), until=until)

    def changed(run):
        groups = {name: replace(one, loop=one.loop and capped(one.loop)) for name, one in run.graph.groups.items()}
        cut = each_task(lambda task, graph: first_entries(task, most) if graph.loop_group(task) else task)(run).graph
        return replace(run, graph=replace(cut, groups=groups))

    return changed


def first_entries(task, most):
    return task if isinstance(task.does, str) else replace(task, does=task.does[:most])


def joins_two_lists(task, graph):
    if not task.map_lists:
        return task
    lists = replace(task.map_lists, parts=task.map_lists.parts[:2])
    if lists == task.map_lists:
        return task
    return replace(task, map_lists=lists, map=("succeed",) * lists.length(graph.most_items))


def indexes_sorted_as_text(task, _graph):
    return replace(task, map=tuple(task.map[at] for at in sorted(range(len(task.map)), key=str))) if task.map else task


MISTAKES = {
    "clears only the first task": each_step(lambda step, _: replace(step, clear=step.clear[:1])),
    "clears only two tasks": each_step(lambda step, _: replace(step, clear=step.clear[:2])),
    "marks only the first task": each_step(lambda step, _: replace(step, mark=step.mark[:1])),
    "marks every index": each_step(
        lambda step, _: replace(step, mark=tuple((TaskInstance(one.task), state) for one, state in step.mark))
    ),
    "marks only the children": each_step(marks_children_only),
    "only_failed takes skips": each_step(takes_skips_for_failures),
    "no retry in a mapped group": without_retries(lambda task, graph: graph.mapped_group(task)),
    "no retry in a loop": without_retries(lambda task, graph: graph.loop_group(task)),
    "no retry under fail_fast": without_retries(lambda task, graph: graph.fail_fast),
    "no retry of a setup": without_retries(lambda task, graph: task.role == "setup"),
    "no retry of a teardown": without_retries(lambda task, graph: task.role == "teardown"),
    "no retry of a short circuit": without_retries(lambda task, graph: task.short_circuit),
    "any child releases wait_for_downstream": any_child_releases,
    "three iterations at most": loops_of_at_most(3),
    "sixteen iterations at most": loops_of_at_most(16),
    "joins only two lists": each_task(joins_two_lists),
    "sorts indexes as text": each_task(indexes_sorted_as_text),
    "sixteen indexes at most": each_task(lambda task, _: replace(task, map=task.map and task.map[:16])),
    "stops only two tasks": lambda run: replace(run, stop=run.stop and replace(run.stop, running=run.stop.running[:2])),
}
