"""Which orders of events can be forced on a scheduler from outside."""

from trigger_rules_ref import Dag, Run, TaskInstance

from ....questions import GraphRun


def why_not_forceable(question: GraphRun) -> str | None:
    """Once a DAG is unpaused, the scheduler makes several passes and starts what it queues. Neither may matter.

    The reference evaluator is asked only whether they would, and never how the run ends. On a release that decides at
    other moments than the reference does, the further passes could still matter unnoticed.
    """
    graph, order = question.graph, question.order
    run = Run(Dag(graph))
    # Whether a skip may have reached a running task, or one upstream of it. Airflow then judges that task again, in a
    # pass that has nothing to start. The reference does not, and so cannot tell what one more pass would change.
    may_be_judged_again = False
    for event, following in zip(order, [*order[1:], None], strict=True):
        active = {instance: run.states[instance] for instance in run.in_progress}
        run.follow([event])
        if event.task is None:
            if following and following.task and (may_be_judged_again or run.next_pass().changes):
                return f"a real scheduler cannot be stopped after the one pass before `{following}`"
        elif graph.fail_fast and run.states.get(TaskInstance(event.task, event.index)) == "failed":
            for instance in (one for one in active if active[one] == "queued" and run.states[one] == "skipped"):
                return f"a real scheduler starts `{instance}`, which must stay queued until `{event}`"
        elif event.kind == "finish" and graph.tasks[event.task].skips_others:
            below = run.dag.descendants([event.task])
            for instance in (instance for instance in active if instance.task in below):
                if active[instance] == "queued":
                    return f"a real scheduler starts `{instance}`, which must stay queued until `{event}`"
                may_be_judged_again = True
    return None
