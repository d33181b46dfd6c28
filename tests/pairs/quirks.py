"""Whether a run's result may rest on one of Airflow's quirks, which no other engine must copy.

It errs on the side of yes, so that a drawn scenario never holds an engine to one.
"""

from trigger_rules_ref import Dag, each_state


def rests_on_a_quirk(run, result):
    dag = Dag(run.graph)
    return any(shows(run, dag, result) for shows in _QUIRKS)


def _fails_for_no_good_reason(run, dag, result):
    in_nested_map = (name for name, sources in dag.sources.items() if not dag.mapped_group.keys().isdisjoint(sources))
    chooses_always = any(reason.kind == "bad_group" for reason in result.why.values())
    return chooses_always or any(result.tasks.get(name) == "upstream_failed" for name in in_nested_map)


def _decorated_mapped_choice(run, dag, result):
    return any(task.map is not None and task.skips_others and not task.classic for task in dag.tasks.values())


def _never_fail_sensor_times_out(run, dag, result):
    return any(task.sensor == "never_fail" and "time_out" in task.scripts for task in dag.tasks.values())


def _missing_beside_a_map(run, dag, result):
    def is_mapped(name):
        return name in dag.indexes and name not in dag.loop

    return any(any(map(is_mapped, dag.watched[name])) for name in dag.stand_ins)


def _stop_overwrites_indexes(run, dag, result):
    return run.stop and run.stop.how != "timeout" and any(one.map_index is not None for one in run.stop.running)


def _runs_again_below_a_short_circuit(run, dag, result):
    gates = [name for name, task in dag.tasks.items() if task.short_circuit]
    further_down = dag.descendants(child for name in gates for child in dag.children[name])
    return any(one.task in further_down for one in result.reruns)


def _mark_of_failed_is_undone_below(run, dag, result):
    return any(state == "failed" and step.downstream for step in run.then for _, state in step.mark)


_QUIRKS = [
    _fails_for_no_good_reason,
    _decorated_mapped_choice,
    _never_fail_sensor_times_out,
    _missing_beside_a_map,
    _stop_overwrites_indexes,
    _runs_again_below_a_short_circuit,
    _mark_of_failed_is_undone_below,
]


def run_state_is_a_quirk(run, result):
    """Then a scenario can still expect the tasks' states."""
    dag = Dag(run.graph)
    if result.run == "running":
        return not any("waiting" in each_state(result.tasks[name]) for name in dag.held)
    has_failure = any(state == "failed" for _, state in result.instances())
    is_stopped = (run.graph.fail_fast and has_failure) or (run.stop and run.stop.how == "failed")
    leaves = {state for name in dag.leaves() for state in each_state(result.tasks.get(name, ()))}
    by_leaves = "success" if leaves <= {"success", "skipped", "removed"} else "failed"
    is_marked = any(step.mark for step in run.then)
    return (is_stopped and result.run == "success") or (is_marked and result.run != by_leaves)
