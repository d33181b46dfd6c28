# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: all_done_min_one_success
about: Runs once every upstream has ended, if at least one succeeded and none was skipped. Airflow has it from 3.1.
use_when: The task can work with partial results, but wants every attempt to be over first.
mistakes:
  - Using it for the join after a branch. One skipped upstream skips it, whatever else succeeded.

scenarios:
  - id: all_done_min_one_success-skip
    clause: rule-all-done-min-one-success
    about: A skip passes on at once, even beside a success.
    rule: all_done_min_one_success
    upstream: {some: skipped}
    expect: skipped

  - id: all_done_min_one_success-unfinished
    clause: rule-all-done-min-one-success
    about: An upstream has yet to end; a success does not start the task early.
    rule: all_done_min_one_success
    upstream: {some: running, none: skipped}
    expect: wait

  - id: all_done_min_one_success-met
    clause: rule-all-done-min-one-success
    about: Every upstream has ended and one succeeded. Failures beside it do not matter.
    rule: all_done_min_one_success
    upstream: {some: success, none: [skipped, running]}
    expect: run

  - id: all_done_min_one_success-no-success
    clause: rule-all-done-min-one-success
    about: Every upstream has ended and not one succeeded.
    rule: all_done_min_one_success
    upstream: {only: [failed, upstream_failed, removed]}
    expect: upstream_failed

  - id: all_done_min_one_success-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: all_done_min_one_success
    upstream: []
    expect: run

  # Worked examples.
  - id: all_done_min_one_success-example-partial-results
    clause: rule-all-done-min-one-success
    about: One good result is enough once both have ended.
    tags: example
    rule: all_done_min_one_success
    upstream: [failed, success]
    expect: run

  - id: all_done_min_one_success-example-skip-beside-success
    clause: rule-all-done-min-one-success
    about: The name does not say so, but a skip skips it.
    tags: example
    rule: all_done_min_one_success
    upstream: [success, skipped]
    expect: skipped

  - id: all_done_min_one_success-example-never-early
    clause: rule-all-done-min-one-success
    about: Unlike one_success, it waits for the rest.
    tags: example
    rule: all_done_min_one_success
    upstream: [success, running]
    expect: wait
