# The sets of cases that an engine can claim to conform to. `trigger_rules.scenarios.profiles` explains the keys.
# A case belongs to the last profile that takes it, so no profile needs what a later one is about.
# Every profile needs the rules all_success and all_done, besides its own `needs`.
- name: core
  about: six common rules on ended upstreams, and plain graphs
  needs: [graphs, skip, all_failed, one_success, one_failed, none_failed]
  needing_at_most: [skip]

- name: all_rules
  about: the other seven rules
  needs: [graphs, skip, all_failed, one_success, one_failed, none_failed, all_done_min_one_success, all_done_setup_success,
    all_skipped, always, none_failed_min_one_success, none_skipped, one_done]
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
  needs: [decisions, running]
  cases: {states: [running]}
  not_if: [always_waits]

- name: branching
  about: tasks that choose among their children
  needs: [graphs, branch]
  cases: {features: [branch]}

- name: short_circuits
  about: tasks that skip what follows them
  needs: [graphs, short_circuit]
  cases: {features: [short_circuit]}

- name: setup_teardown
  about: setups, teardowns and their scope
  needs: [graphs, setup_teardown]
  cases: {features: [setup_teardown]}

- name: mapping
  about: mapped tasks
  needs: [graphs, mapping]
  cases: {features: [mapping]}

- name: task_groups
  about: task groups, mapped or not
  needs: [graphs, groups, mapped_groups]
  cases: {features: [groups, mapped_groups]}

- name: several_lists
  about: maps over lists that are concatenated, zipped or crossed
  needs: [graphs, map_lists, mapping]
  cases: {features: [map_lists]}

- name: mapped_choices
  about: branches and short circuits that are themselves mapped, and mapped groups inside each other
  needs: [graphs, mapped_choices, mapping, branch, short_circuit]
  cases: {features: [mapped_choices, nested_maps]}

- name: removed_upstreams
  about: deciding beside a removed upstream
  needs: [decisions, removed]
  cases: {states: [removed]}

- name: reading_values
  about: tasks that need an upstream's value
  needs: [graphs, reads]
  cases: {features: [reads]}

- name: missing_instances
  about: tasks that are left out of a run
  needs: [graphs, missing_instance]
  cases: {features: [missing_instance]}

- name: retries
  about: retries, and sensors that time out
  needs: [graphs, retries]
  cases: {features: [retries]}

- name: the_past
  about: tasks that wait for the previous run
  needs: [graphs, past]
  cases: {features: [past]}

- name: refusals
  about: the graphs that Airflow rejects, and their near misses
  needs: [graphs, refusal, setup_teardown, mapping, mapped_groups]
  cases: {features: [refusal], tags: [refusals]}

- name: feature_timing
  about: finish order among branches, teardowns and maps
  needs: [graphs, order, trace, branch, setup_teardown, mapping]
  cases: {features: [order, trace]}
  not_if: [always_waits]

- name: finish_order
  about: forced orders and start times in plain graphs
  needs: [graphs, order, trace]
  cases: {features: [order, trace]}
  needing_at_most: [skip, order, trace]
  not_if: [always_waits]

- name: loops
  about: task groups that run again until a gate stops them
  needs: [graphs, loops, groups]
  cases: {features: [loops]}

- name: fail_fast
  about: a failure that stops the other tasks
  needs: [graphs, fail_fast]
  cases: {features: [fail_fast]}

- name: stopping
  about: runs that time out or are marked
  needs: [graphs, stop]
  cases: {features: [stop]}

- name: clearing
  about: clearing and marking tasks once a run has ended
  needs: [graphs, clearing]
  cases: {features: [clearing]}
