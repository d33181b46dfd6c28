"""The steps of `then`: what they tell a graph's tasks to do, and the clears and marks that they make."""

from __future__ import annotations

from typing import Any

from .dags import GraphDag
from .release import as_scheduler_sees, clearing


def rescript(graph: GraphDag, step: dict[str, Any], is_first: bool) -> None:
    """After the first attempt, a task succeeds unless a step says otherwise."""
    for name, does in {**dict.fromkeys(graph.tasks if is_first else (), "succeed"), **step["does"]}.items():
        task = graph.tasks[name]
        if task["map"] is None:
            task["does"] = does
        else:
            task["map"] = [does] * len(task["map"]) if isinstance(does, str) else does
    for name, choice in step["branch"].items():
        graph.tasks[name]["branch"] = choice
    for name, passes in step["passes"].items():
        graph.tasks[name]["short_circuit"]["passes"] = passes


def intervene(session: Any, graph: GraphDag, run: Any, step: dict[str, Any]) -> None:
    """Each request gets a copy of the DAG, since taking a part of one spoils its nested groups for the scheduler."""
    run_id, downstream = run.run_id, step["downstream"]
    clearing.pin_version(session, run)
    for (name, index), state in step["mark"]:
        clearing.mark(session, as_scheduler_sees(graph.dag), run_id, graph.ids[name], index, state, downstream)
        session.commit()
    for name, index in step["clear"]:
        clearing.clear(
            session, as_scheduler_sees(graph.dag), run_id, graph.ids[name], index, downstream, step["only_failed"]
        )
        session.commit()
