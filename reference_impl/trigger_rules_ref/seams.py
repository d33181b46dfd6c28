"""The functions that a model of an engine may override, and the others that an override needs. See `overrides`."""

from .chance import possible_passes, tasks_in_doubt, views_in_a_pass
from .choices import fails_to_choose, rejected_tasks
from .clearing import clear, mark, within_reach
from .fail_fast import stopped_by
from .life import with_earlier_xcoms
from .mapping import (
    decide_unexpanded,
    expand,
    is_past_its_list,
    leaves_decision_to_indexes,
    list_length,
    lost_source,
    revise,
    rule_of_unexpanded,
    unfinished_parts,
)
from .refusals import first_refusal
from .setups import DIRECT, watched_tasks
from .skips import (
    choices_looked_up,
    pass_looks_up_choices,
    reached_at_once,
    skip_by_choice,
    skip_in_a_pass,
    skippable_states,
    skips_at_once,
    worker_ignores_skips,
)
from .states import Changes, StateChange, apply, first_states, instances_of, run_state, seen_as, task_state
from .steps import action_of, decide_task, end_at_start, loses_xcoms, own_end, scheduler_pass, worker_starts
from .stopping import stop_run
from .upstreams import by_rule, inside_group, sees_every_index, upstreams

__all__ = [
    "DIRECT",
    "Changes",
    "StateChange",
    "action_of",
    "apply",
    "by_rule",
    "choices_looked_up",
    "clear",
    "decide_task",
    "decide_unexpanded",
    "end_at_start",
    "expand",
    "fails_to_choose",
    "first_refusal",
    "first_states",
    "inside_group",
    "instances_of",
    "is_past_its_list",
    "leaves_decision_to_indexes",
    "list_length",
    "loses_xcoms",
    "lost_source",
    "mark",
    "own_end",
    "pass_looks_up_choices",
    "possible_passes",
    "reached_at_once",
    "rejected_tasks",
    "revise",
    "rule_of_unexpanded",
    "run_state",
    "scheduler_pass",
    "seen_as",
    "sees_every_index",
    "skip_by_choice",
    "skip_in_a_pass",
    "skippable_states",
    "skips_at_once",
    "stop_run",
    "stopped_by",
    "task_state",
    "tasks_in_doubt",
    "unfinished_parts",
    "upstreams",
    "views_in_a_pass",
    "watched_tasks",
    "with_earlier_xcoms",
    "within_reach",
    "worker_ignores_skips",
    "worker_starts",
]
