"""`fail_fast`: what the failure of one task does to the others."""

from .dag import Dag
from .model import TaskInstance
from .overrides import overridable
from .reasons import Reason, Seen
from .states import Changes, StateChange, States


# [fail-fast-stops] [fail-fast-spares] [fail-fast-run]
@overridable
def stopped_by(dag: Dag, states: States, failed: TaskInstance) -> Changes:
    reason = Reason("fail_fast", [Seen("upstream", "failed", [failed])])
    return {
        instance: StateChange("failed" if state == "running" else "skipped", reason)
        for instance, state in states.items()
        if state in ("waiting", "queued", "running")
        if instance.task != failed.task and dag.tasks[instance.task].role != "teardown"
    }
