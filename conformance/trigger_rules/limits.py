"""Limits on input, all well above real use. Past one, input is refused at once. Searches have `budgets` instead."""

# Scenario files, and the graphs of DAGs: docs/format.md.
FILE_BYTES = 64 * 2**20
NESTING = 64  # of lists and mappings in a file, and of groups in a graph
VALUES = 10_000_000  # in a file, where an alias counts as all that it stands for
TASKS = 100_000  # in a graph, groups included
MAP_LENGTH = 10_000
ITERATIONS = 1_000  # of one loop; each takes its own scheduler passes, one after another
WIDTH = 2_000  # of a fan-in made by `among`
STEPS = 20  # the clears and marks of one scenario
TASK_INSTANCES = 1_000_000  # in a file, once every map has expanded
CASES = 1_000_000  # in all the files of one run, once every pattern has expanded

# The states of a real run: docs/why.md.
EXPORT_BYTES = 256 * 2**20  # the REST API takes over a kilobyte for each task instance

# Airflow's own default for `max_map_length`. A longer list is not refused: the task that gives it fails.
MAX_MAP_LENGTH = 1_024

# The page that explores DAGs: docs/exploring.md.
PAGE_ANSWERS = 1_000_000  # each for one task instance in one event: about two minutes of work
