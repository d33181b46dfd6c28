"""The reference evaluator for trigger rules: standard library only, and no I/O.

`decide` settles one task, `evaluate` runs a graph once, and `simulate` finds every way that it can end.
"""

from .evaluation import ImpossibleOrder, evaluate, trace, walk
from .model import Action, Event, Graph, Group, Result, RunState, ShortCircuit, Task, TaskState, label
from .orders import Simulation, simulate
from .reasons import explain
from .refusals import RefusedGraph, refusal
from .rules import FAILURES, OUTCOMES, RULES, STATES, Outcome, Rule, State, decide
from .structure import InvalidGraph, Structure

__all__ = [
    "FAILURES",
    "OUTCOMES",
    "RULES",
    "STATES",
    "Action",
    "Event",
    "Graph",
    "Group",
    "ImpossibleOrder",
    "InvalidGraph",
    "Outcome",
    "RefusedGraph",
    "Result",
    "Rule",
    "RunState",
    "ShortCircuit",
    "Simulation",
    "State",
    "Structure",
    "Task",
    "TaskState",
    "decide",
    "evaluate",
    "explain",
    "label",
    "refusal",
    "simulate",
    "trace",
    "walk",
]
