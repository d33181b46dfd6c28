# The sets of cases that an engine can claim to conform to. docs/claims.md explains the keys.
# A case belongs to the last profile that takes it, so no profile needs what a later one is about.
- name: core
  about: six common rules on ended upstreams, and plain graphs
  needing_at_most: [skip]

- name: all_rules
  about: the other seven rules
  cases:
    rules:
      - all_done_min_one_success
      - all_done_setup_success
      - all_skipped
      - always
      - none_failed_min_one_success
      - none_skipped
      - one_done

- name: wide_fan_ins
  about: tasks with more than six upstreams
  cases: {fan_in_over: 6}

- name: early_decisions
  about: deciding while an upstream still runs
  cases: {states: [running]}
  not_if: [always_waits]

- name: branching
  about: tasks that choose among their children
  cases: {features: [branch]}

- name: short_circuits
  about: tasks that skip what follows them
  cases: {features: [short_circuit]}

- name: setup_teardown
  about: setups, teardowns and their scope
  cases: {features: [setup_teardown]}

- name: mapping
  about: mapped tasks
  cases: {features: [mapping]}

- name: task_groups
  about: task groups, mapped or not
  cases: {features: [groups, mapped_groups]}

- name: several_lists
  about: maps over lists that are concatenated, zipped or crossed
  cases: {features: [map_lists]}

- name: mapped_choices
  about: branches and short circuits that are themselves mapped, and mapped groups inside each other
  cases: {features: [mapped_choices, nested_maps]}

- name: removed_upstreams
  about: deciding beside a removed upstream
  cases: {states: [removed]}

- name: reading_values
  about: tasks that need an upstream's value
  cases: {features: [reads]}

- name: missing_instances
  about: tasks that are left out of a run
  cases: {features: [missing_instance]}

- name: retries
  about: retries, and sensors that time out
  cases: {features: [retries]}

- name: the_past
  about: tasks that wait for the previous run
  cases: {features: [past]}

- name: refusals
  about: the graphs that Airflow rejects, and their near misses
  cases: {features: [refusal], tags: [refusals]}

- name: feature_timing
  about: finish order among branches, teardowns and maps
  cases: {features: [order, trace]}

- name: finish_order
  about: forced orders and start times in plain graphs
  cases: {features: [order, trace]}
  needing_at_most: [skip, order, trace]

- name: loops
  about: task groups that run again until a gate stops them
  cases: {features: [loops]}

- name: fail_fast
  about: a failure that stops the other tasks
  cases: {features: [fail_fast]}

- name: stopping
  about: runs that time out or are marked
  cases: {features: [stop]}

- name: clearing
  about: clearing and marking tasks once a run has ended
  cases: {features: [clearing]}
