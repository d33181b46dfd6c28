"""cronstable as an engine. Its own state machine decides everything, and this only plays the tasks that it launches."""

import json
import sys
from importlib.metadata import version

from cronstable import dag

HELLO = {
    "protocol": 2,
    "name": "cronstable",
    "version": version("cronstable"),
    "answers": ["graphs"],
    "rules": ["all_success", "all_done"],
    "states": ["success", "failed", "upstream_failed", "skipped"],
    "features": ["skip", "mapping", "retries"],
    "always_waits": True,
    "any_failure_fails_run": True,
}
# No time passes, since no retry has a delay.
NOW = 0.0


def why_unsupported(tasks):
    for task in tasks.values():
        if task["sensor"]:
            return "the adapter has no sensors"
        if task["map"] is not None and task["map_over"] is None:
            return "cronstable maps only over a task's list"
        if task["map_over"] and tasks[task["map_over"]]["map"] is not None:
            return "cronstable does not map over a mapped task"
        if "skip" in (task["map"] or ()):
            return "only an approval gate can end skipped, and it cannot be mapped"
    return None


def task_spec(name, task):
    return dag.TaskSpec(
        id=name,
        type=dag.APPROVAL if task["does"] == "skip" else dag.TASK,
        depends_on=tuple(task["after"]),
        trigger_rule=task["rule"],
        max_attempts=task["retries"] + 1,
        expand=task["map_over"] and dag.ExpandSpec(from_task=task["map_over"], key=name),
        on_reject=dag.SKIPPED,
    )


class Run:
    """It holds the run's document, which cronstable's daemon would keep in its store."""

    def __init__(self, tasks):
        self.tasks = tasks
        self.spec = dag.DagSpec.build("scenario", [task_spec(name, task) for name, task in tasks.items()])
        dag.validate_graph(self.spec)
        self.body = dag.new_run_body(
            dag="scenario", run_key="run", run_id="run", logical_date=None, kind="manual", now=NOW, spec=self.spec
        )

    def apply(self, transform):
        body, result = transform(self.body)
        if not dag.is_keep(body):
            self.body = body
        return result

    def advance(self):
        """One pass, and the end of each task that it launches. False if nothing changed."""
        ready = dag.tasks_awaiting_expansion(self.spec, self.body)
        lists = {name: self.tasks[name]["map"] for name, _, _ in ready}
        result = self.apply(dag.plan_and_claim(self.spec, NOW, "adapter", "localhost", lists))
        for launch in result.launches:
            self.finish(launch)
        for name in [name for name, entry in self.body["tasks"].items() if entry.get("awaitingApproval")]:
            on_reject = self.spec.by_id[name].on_reject
            self.apply(dag.apply_approval(name, approved=False, by="adapter", now=NOW, on_reject=on_reject))
        return result.changed

    def finish(self, launch):
        does = launch.map_item or self.tasks[launch.task_id]["does"]
        succeeds = does == "succeed" or (does == "fail_once" and launch.attempt > 0)
        task = self.spec.by_id[launch.task_id]
        self.apply(
            dag.mark_task_finished(
                launch.taskkey, success=succeeds, exit_code=int(not succeeds), fail_reason=None, now=NOW, task=task
            )
        )

    def state(self, name):
        if items := self.body["mapped"].get(name, {}).get("items"):
            return [self.body["tasks"][dag.task_display_key(name, index)]["state"] for index in range(len(items))]
        return dag.effective_state(self.spec, self.body, name)


def answer(tasks):
    if why := why_unsupported(tasks):
        return {"unsupported": why}
    run = Run(tasks)
    while run.advance():
        pass
    return {"tasks": {name: run.state(name) for name in tasks}, "run": run.body["state"]}


print(json.dumps(HELLO), flush=True)
for line in sys.stdin:
    for case in json.loads(line)["cases"]:
        print(json.dumps({"id": case["id"], **answer(case["run"]["graph"]["tasks"])}), flush=True)
