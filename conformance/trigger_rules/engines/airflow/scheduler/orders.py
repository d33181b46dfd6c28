"""Which orders of events can be forced on a scheduler from outside."""

from trigger_rules_ref import Structure
from trigger_rules_ref.evaluation import forced_step
from trigger_rules_ref.plan import Plan
from trigger_rules_ref.run import Run

from ....questions import GraphRun


def why_not_forceable(question: GraphRun) -> str | None:
    """A scheduler that is let go makes several passes, and starts what it queues. The order must not mind either.

    The reference evaluator says whether it does. It has no say in how the run ends.
    """
    graph, order = question.graph, question.order
    run, structure = Run(Plan(graph)), Structure(graph)
    for event, following in zip(order, [*order[1:], None], strict=True):
        queued = [node for node in run.active if run.phase[node] == "queued"]
        run.take(forced_step(run, event))
        if event.task is None:
            if following and following.task and run.scheduler_pass().changes:
                return f"a real scheduler cannot be stopped after the one pass before `{following}`"
        elif event.kind == "finish" and (graph.tasks[event.task].choices or graph.tasks[event.task].short_circuit):
            below = structure.descendants([event.task]) - {event.task}
            for node in queued:
                if node.name in below:
                    return f"a real scheduler starts `{node.label}`, which must stay queued until `{event}`"
    return None
