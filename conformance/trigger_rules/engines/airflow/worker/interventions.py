"""The steps of `then`: what they tell a graph's tasks to do, and the clears and marks that they make."""

from __future__ import annotations

from typing import Any

from . import database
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
    instances = database.states(session.connection(), run.dag_id)

    def is_there(name: str, index: int | None) -> bool:
        """The UI has no button for an index that the run lacks."""
        return index is None or (graph.ids[name], index) in instances

    for (name, index), state in (one for one in step["mark"] if is_there(*one[0])):
        clearing.mark(session, as_scheduler_sees(graph.dag), run_id, graph.ids[name], index, state, downstream)
        session.commit()
    for name, index in (one for one in step["clear"] if is_there(*one)):
        clearing.clear(
            session, as_scheduler_sees(graph.dag), run_id, graph.ids[name], index, downstream, step["only_failed"]
        )
        session.commit()
