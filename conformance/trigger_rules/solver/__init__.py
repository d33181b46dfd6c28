"""Answers questions about graphs that are too large to try in every order. The reference gives the same, only slower.

`bounds` sweeps a graph once for the states that each task might end in. From there:

- For one what-if, `races` finds the parts where timing matters, and `race_search` tries their orders with the
  reference's own steps. That is `simulate`.
- For a list of what-ifs, a `BitSweep` computes the bounds of them all at once.
- For a list of failures and skips under every combination of choices, `EveryChoice` adds diagrams to those bits.
- For all possible what-ifs, a `FormulaSweep` computes the bounds as formulas, and `Goals` asks a SAT solver about them.

Bits answer "what does each of these 30,000 failures do?" in one sweep. SAT answers "is there any what-if in which...?"
without sampling. Decision diagrams serve only for choices: with a variable for each failure too, a BDD library (CUDD)
had not built the bounds of 300 tasks in ten layers after 20 s, where the formulas take 0.01 s.

The other modules, by job:

- More bounds: `rule_bounds`, `list_bounds`, `possible`, `fail_fast`, and `resumed` for a run begun in given states.
- What may happen: `what_ifs`, `choices`, `open_choices` and `single_failures`.
- Races of a skip with a failure, proved for many tasks at once: `plain_races` and `ancestry`.
- For `diff`: `versions`, `comparison`, `influence` and `held_back`. For fixes: `side_effects`.
- Doing less: `reruns` runs only the tasks that one event reaches, and `subgraphs` cuts out what a question needs.

A search that is cut short has gaps in its answer. A simulation that is cut short is not `complete`.
"""

from .ancestry import inherited_marks
from .bounds import Bounds, kept_beside_indexes, left_unfinished, other_decisions, other_upstreams, pass_of_expansion
from .choices import BadTarget, ByIteration, Choice, Choices, at_index, choice_text, choosing, with_choices
from .comparison import ChangeExample, differences
from .conditions import ALWAYS, NEVER, Condition, add, all_of, any_of, positions, several
from .diagrams import by_what_if, example, holds, holds_in_some, in_every_what_if, in_one_what_if
from .every_choice import EveryChoice, under_every_choice
from .formulas import GaveUp
from .goals import Goals, QuestionBudget, SearchAnswer, cut_short, find_what_ifs
from .open_choices import (
    Combinations,
    PossibleEnds,
    choice_combinations,
    choices_that_run,
    ends_under_any_choices,
    sampled_combinations,
    tasks_that_might_run,
)
from .plain_races import find_plain_races
from .reruns import Reruns
from .rule_bounds import BLOCKED, FAILED_STATES, EndConditions, might_be, might_not_be, must_be
from .side_effects import SideEffect, SideEffects
from .simulation import gets_to_run, simulate
from .single_failures import AfterFailure, after_each_failure
from .subgraphs import above, between, keeping, smallest
from .sweeps import BitSweep, FormulaSweep, Sweep, bit_sweeps
from .task_ends import TaskEnds, ends_in_each
from .versions import RUN, TwoVersions
from .what_ifs import ForcedResult, WhatIfRun, WhatIfSpace, with_open_choices

__all__ = [
    "ALWAYS",
    "BLOCKED",
    "FAILED_STATES",
    "NEVER",
    "RUN",
    "AfterFailure",
    "BadTarget",
    "BitSweep",
    "Bounds",
    "ByIteration",
    "ChangeExample",
    "Choice",
    "Choices",
    "Combinations",
    "Condition",
    "EndConditions",
    "EveryChoice",
    "ForcedResult",
    "FormulaSweep",
    "GaveUp",
    "Goals",
    "PossibleEnds",
    "QuestionBudget",
    "Reruns",
    "SearchAnswer",
    "SideEffect",
    "SideEffects",
    "Sweep",
    "TaskEnds",
    "TwoVersions",
    "WhatIfRun",
    "WhatIfSpace",
    "above",
    "add",
    "after_each_failure",
    "all_of",
    "any_of",
    "at_index",
    "between",
    "bit_sweeps",
    "by_what_if",
    "choice_combinations",
    "choice_text",
    "choices_that_run",
    "choosing",
    "cut_short",
    "differences",
    "ends_in_each",
    "ends_under_any_choices",
    "example",
    "find_plain_races",
    "find_what_ifs",
    "gets_to_run",
    "holds",
    "holds_in_some",
    "in_every_what_if",
    "in_one_what_if",
    "inherited_marks",
    "keeping",
    "kept_beside_indexes",
    "left_unfinished",
    "might_be",
    "might_not_be",
    "must_be",
    "other_decisions",
    "other_upstreams",
    "pass_of_expansion",
    "positions",
    "sampled_combinations",
    "several",
    "simulate",
    "smallest",
    "tasks_that_might_run",
    "under_every_choice",
    "with_choices",
    "with_open_choices",
]
