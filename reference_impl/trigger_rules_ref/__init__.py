"""The reference evaluator for trigger rules: standard library only, and no I/O."""

from .model import Action, Event, Graph, Group, Result, RunState, ShortCircuit, Task, TaskState, label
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
    "InvalidGraph",
    "Outcome",
    "Result",
    "Rule",
    "RunState",
    "ShortCircuit",
    "State",
    "Structure",
    "Task",
    "TaskState",
    "decide",
    "label",
]
