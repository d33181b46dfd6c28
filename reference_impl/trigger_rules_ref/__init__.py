"""The reference evaluator for trigger rules: standard library only, and no I/O.

`decide` settles one task, `evaluate` runs a graph once, and `simulate` finds every way that it can end.
An id in square brackets cites the clause of docs/specification.md that the code there implements.
"""

from .chance import possible_passes
from .choices import fails_to_choose, rejected_tasks
from .dag import Dag
from .evaluation import evaluate, trace, walk
from .life import Life, all_succeeding, from_then_on, simulate
from .lists import JOINED_LENGTH, Join, Lists
from .mapping import NEEDS_A_SUCCESS
from .model import (
    ENDS_AS,
    Action,
    Event,
    FinalState,
    Graph,
    Group,
    Intervention,
    Loop,
    RunState,
    ShortCircuit,
    Stop,
    Task,
    TaskInstance,
    TaskState,
    each_state,
    label,
    sources_of,
)
from .overrides import OverriddenGraph, Overrides, overridable, overrides_of
from .past import held_tasks
from .reasons import Reason, Seen, explain
from .refusals import RefusedGraph, refusal
from .rules import FAILURES, OUTCOMES, RULES, STARTS_ON_ONE, STATES, Outcome, Rule, State, decide
from .run import ImpossibleOrder, Result, Run
from .setups import Role
from .simulation import (
    ENDS,
    FINAL_STATES,
    MOST_RESULTS,
    PerIndex,
    PossibleStates,
    Simulation,
    distinct,
    every_order,
    next_steps,
)
from .states import InstanceState, States, has_value, instances_of
from .steps import Step, finish, scheduler_pass, start
from .stopping import ImpossibleStop, stop_run
from .structure import InvalidGraph, Structure
from .tries import Script, Sensor

__all__ = [
    "ENDS",
    "ENDS_AS",
    "FAILURES",
    "FINAL_STATES",
    "JOINED_LENGTH",
    "MOST_RESULTS",
    "NEEDS_A_SUCCESS",
    "OUTCOMES",
    "RULES",
    "STARTS_ON_ONE",
    "STATES",
    "Action",
    "Dag",
    "Event",
    "FinalState",
    "Graph",
    "Group",
    "ImpossibleOrder",
    "ImpossibleStop",
    "InstanceState",
    "Intervention",
    "InvalidGraph",
    "Join",
    "Life",
    "Lists",
    "Loop",
    "Outcome",
    "OverriddenGraph",
    "Overrides",
    "PerIndex",
    "PossibleStates",
    "Reason",
    "RefusedGraph",
    "Result",
    "Role",
    "Rule",
    "Run",
    "RunState",
    "Script",
    "Seen",
    "Sensor",
    "ShortCircuit",
    "Simulation",
    "State",
    "States",
    "Step",
    "Stop",
    "Structure",
    "Task",
    "TaskInstance",
    "TaskState",
    "all_succeeding",
    "decide",
    "distinct",
    "each_state",
    "evaluate",
    "every_order",
    "explain",
    "fails_to_choose",
    "finish",
    "from_then_on",
    "has_value",
    "held_tasks",
    "instances_of",
    "label",
    "next_steps",
    "overridable",
    "overrides_of",
    "possible_passes",
    "refusal",
    "rejected_tasks",
    "scheduler_pass",
    "simulate",
    "sources_of",
    "start",
    "stop_run",
    "trace",
    "walk",
]
