"""The stated limits, all well above real use. Past one, input is refused at once."""

# Scenario files: docs/format.md.
FILE_BYTES = 64 * 2**20
NESTING = 64  # of lists and mappings in a file, and of groups in a graph
VALUES = 10_000_000  # in a file, where an alias counts as all that it stands for
TASKS = 100_000  # in a graph, groups included
MAP_LENGTH = 10_000
TASK_INSTANCES = 1_000_000  # in a file, once every map has expanded
CASES = 1_000_000  # in all the files of one run, once every pattern has expanded

# Stepping Airflow for `simulate` and `audit`: docs/simulating.md.
STEPPED_DEPTHS = 250_000  # the sum of each task's depth
SEARCHED_STEPS = 1_500  # passes, starts and finishes in one search of Airflow's orders, which is some ten seconds
