"""How far a search may go. One that stops early says so in its answer, with a gap. Limits on input are in `limits`."""


class Budget:
    """The work that is left for one question, shared by all the searches that answer it."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        self.left -= work

    @property
    def is_used_up(self) -> bool:
        return self.left <= 0


# The solver. Its work is counted in task states copied or compared, and ten million take a second or two.

# All the work for one question, such as "which tasks can never run?": about a minute.
QUESTION_WORK = 300_000_000
# For one call of the SAT solver, whose own work cannot be counted. Graphs of 10,000 tasks need far fewer.
SAT_CONFLICTS = 200_000
# For one task: what-ifs that the SAT solver proposes and the reference rejects. After so many, more will hardly help.
FALSE_ALARMS = 200
# Task instances that `diff` simulates in vain for races that its formulas leave in doubt.
COMPARED_RACE_TASKS = 2_500
# In a graph with more tasks, `diff` tries one finish order where its formulas leave a doubt, and does not search them.
SEARCHED_FOR_DIFF = 300
# For the what-if with the fewest failures and skips, `diff` counts them: up to this, divided by how many there can be.
COUNTED_INCIDENTS = 10_000
# Combinations of choices that are listed in full: more than a reader goes through.
LISTED_COMBINATIONS = 100
# Where there are more. Any two choices nearly always occur together in one of this many random combinations.
SAMPLED_COMBINATIONS = 24
# Steps in building the diagrams of one question's choices: about 15 s and 500 MB. Independent branches take a few
# each, and 200 short circuits that can each skip one join take most of these.
DIAGRAM_STEPS = 2_000_000
# `diff` looks for changes in every DAG of a pull request, and someone is waiting.
COMPARISON_WORK = QUESTION_WORK // 5
# One simulation, since a question may need many. Its races share this.
SIMULATION_WORK = QUESTION_WORK // 30
# A simulation that seldom finds more by going on: of a stopped run, or of one of the many runs that `diff` confirms.
BRIEF_WORK = SIMULATION_WORK // 25
# Mixes of states that are tried to prove an expectation from bounds alone. Nobody lists more allowed results.
STATE_MIXES = 1_000

# What-ifs.

# Tasks simulated over all the single events of one `--when` or invariant. This takes up to about a minute.
SINGLE_EVENT_WORK = 500_000
# The same, for work that only improves an answer with gaps: the exact rows of a `--when` that cannot have them all.
OPTIONAL_EVENT_WORK = 18_000
# The variants of one unknown that are tried one by one: how some tasks end, what the indexes of one branch choose,
# or which upstream ended first. Each multiplies the rest of the work.
MOST_VARIANTS = 20
# The results that are worked out and shown when there are too many to list, so that the reader sees some real ones.
MOST_EXAMPLES = 4

# Fixes.

# For what else a fix changes. Three fixes may need it, and only the first few changes are read.
BRIEF_COMPARISON_WORK = COMPARISON_WORK // 15
# For one call of the SAT solver there: its conflicts, times the tasks of the DAG.
BRIEF_SAT_WORK = 300_000
# Sets of edits that are tried for one finding. Each is audited. Nearly every fix is among the first five.
TRIES_FOR_A_FINDING = 12
# Tasks audited over all the tries for one DAG, and the largest DAG that gets any. `audit --all-fixes` lifts both.
FIXING_WORK = 2_000
MOST_TASKS_TO_FIX = 500


def tries_for_wanted_states(tasks: int) -> int:
    """Sets of edits that `simulate --want` tries. Each takes a sweep and a simulation. Most fixes need under ten."""
    return max(10, min(300, 50_000 // tasks))
