"""The stated limits, all well above real use. Past one, input is refused at once."""

# Scenario files: docs/format.md.
FILE_BYTES = 64 * 2**20
NESTING = 64  # of lists and mappings in a file, and of groups in a graph
VALUES = 10_000_000  # in a file, where an alias counts as all that it stands for
TASKS = 100_000  # in a graph, groups included
MAP_LENGTH = 10_000
WIDTH = 2_000  # of a fan-in made by `among`
MAX_MAP_LENGTH = 1_024  # Airflow's default `max_map_length`: a task that gives a longer list to map over fails
TASK_INSTANCES = 1_000_000  # in a file, once every map has expanded
CASES = 1_000_000  # in all the files of one run, once every pattern has expanded

# Stepping Airflow for `simulate` and `audit`: docs/simulating.md.
STEPPED_DEPTHS = 250_000  # the sum of each task's depth
STEPPED_WHOLE = 50  # tasks; in a larger graph, only the part that a cause can affect is stepped
SEARCHED_STEPS = 2_000  # passes, starts and finishes in all the searches of Airflow's orders for one answer
STEPPED_FOR_WHEN = 50_000  # tasks stepped over all the events of one `--when` or invariant; past it, there is a gap
STEPPED_FOR_AUDIT = 5_000  # tasks that `audit` steps for one graph on one release; past it, the rest is `unchecked`
SEARCHED_MEMBERS = 5  # of groups mapped over a task; with more, only a few orders of each run are tried
SEARCHED_FOR_AUDIT = 100  # of those runs, how many are tried in every order that can matter

# Questions that put many others to the solver. One that reaches its bound says so in its answer.
SIMULATED_FOR_WHEN = 100_000  # tasks worked through for the events of one `--when` that a sweep leaves open
SIMULATED_FOR_INVARIANT = 500_000  # the same for the failures of one invariant, which is of no use without proof
SIMULATED_FOR_INCOMPLETE_WHEN = 12_500  # once that is sure not to be enough, a few exact rows will do
EXAMPLE_ALTERNATIVES = 4  # worked out in full when choices have too many combinations to list, to show some real ends
MIXED_CHOICES = 16  # listed for one branch in a mapped group, whose indexes each make their own choice
STATE_MIXES = 1_000  # tried to prove an expectation from bounds alone; nobody lists more allowed results than that

# A page that explores DAGs: docs/exploring.md.
EXPLORED_WORK = 250_000  # tasks times task instances, summed over its DAGs: each task's events are worked out in full
STEPPED_FOR_PAGE = 30  # tasks; a larger DAG has the spec's answers, with a gap wherever its release may differ

# A real run: docs/why.md.
EXPORT_BYTES = 256 * 2**20  # the REST API takes over a kilobyte for each task instance
MOMENTS_PER_STATE = 20  # of one task's upstreams in one state, how many are tried as the first to end

# Fuzzing: docs/fuzzing.md.
FUZZ_ROUND = 200  # cases; Hypothesis starts each round with small ones, and goes on to larger
LEFT_OUT_PER_TRIED = 20  # past this, the engine supports too little of what is drawn for the budget to be reached

# The solver's searches. One that reaches its bound says so in its answer.
RACE_WORK = 10_000_000  # states copied or compared in all the races of one graph, which takes a second or two
BRIEF_RACE_WORK = 400_000  # the same for each situation that a comparison confirms
LEAST_RACE_WORK = 100_000  # what each race gets even so, enough for a dozen tasks
FEWEST_DIVES = 8  # no one order may use up a race's work, or an incomplete answer would have a single example
LISTED_WAYS = 100  # combinations of choices; more than a reader goes through
SAMPLED_WAYS = 24  # any two choices nearly always meet in one of this many random combinations
FIRST_WAYS = 3  # tried with every failure before the SAT solver is asked; they find most of what is hidden
SITUATIONS_AT_ONCE = 2**15  # longer rows of bits save little, and each task holds several
PAIRS_AT_ONCE = 2**13  # of a skip and a failure, tried for races; three sweeps of them are made
PAIRS_PER_TASK = (2, 200)  # in each round; the tasks that are left go to the SAT solver
SAT_CONFLICTS = 200_000  # for one question; graphs of 10,000 tasks need far fewer
WITNESS_WORK = 1_500_000  # tasks gone through to confirm what the SAT solver found, which takes about a minute
FALSE_ALARMS = 200  # for one task: situations that the bounds allow and the reference does not
COMPARED_WORK = 300_000  # tasks gone through to confirm the changes in one graph
COMPARED_RACE_WORK = 2_500  # and to try the races that two versions seem to share
# The iterations that one loop may run. Each takes its own passes, one after another.
ITERATIONS = 1_000

# The work, in states copied, of the search for every way that a stopped run can end: about a second.
STOP_WORK = 400_000
# The clears and marks of one scenario.
STEPS = 20
