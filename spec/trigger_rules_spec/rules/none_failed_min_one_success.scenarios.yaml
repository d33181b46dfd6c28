# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: none_failed_min_one_success
about: >-
  Runs once every upstream has ended without a failure, if at least one succeeded. Airflow 2 also calls it
  `none_failed_or_skipped`.
use_when: The task joins the arms of a branch.
mistakes:
  - Expecting it to run when the branch chose no arm. With every upstream skipped it is skipped; use `none_failed`.

scenarios:
  - id: none_failed_min_one_success-failure
    clause: rule-none-failed-min-one-success
    about: One failure is enough, even beside a success, and it passes on at once.
    rule: none_failed_min_one_success
    upstream: {some: [failed, upstream_failed]}
    expect: upstream_failed

  - id: none_failed_min_one_success-unfinished
    clause: rule-none-failed-min-one-success
    about: Nothing has failed, but an upstream still may.
    rule: none_failed_min_one_success
    upstream: {some: running, none: [failed, upstream_failed]}
    expect: wait

  - id: none_failed_min_one_success-met
    clause: rule-none-failed-min-one-success
    about: Every upstream has ended without a failure, and one succeeded.
    rule: none_failed_min_one_success
    upstream: {some: success, only: [success, skipped, removed]}
    expect: run

  - id: none_failed_min_one_success-all-skipped
    clause: rule-none-failed-min-one-success
    about: Every upstream was skipped, so the skip passes on.
    rule: none_failed_min_one_success
    upstream: {only: skipped}
    expect: skipped

  - id: none_failed_min_one_success-no-success
    clause: rule-none-failed-min-one-success
    about: Not one upstream succeeded, and not all were skipped.
    rule: none_failed_min_one_success
    upstream: {some: removed, only: [skipped, removed]}
    expect: upstream_failed

  - id: none_failed_min_one_success-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: none_failed_min_one_success
    upstream: []
    expect: run

  # Worked examples.
  - id: none_failed_min_one_success-example-join-after-branch
    clause: rule-none-failed-min-one-success
    about: The chosen arm succeeded and the other was skipped.
    tags: example
    rule: none_failed_min_one_success
    upstream: [skipped, success]
    expect: run

  - id: none_failed_min_one_success-example-chosen-arm-failed
    clause: rule-none-failed-min-one-success
    about: The chosen arm's failure reaches the join.
    tags: example
    rule: none_failed_min_one_success
    upstream: [skipped, failed]
    expect: upstream_failed

  - id: none_failed_min_one_success-example-never-early
    clause: rule-none-failed-min-one-success
    about: Unlike one_success, it waits for the rest.
    tags: example
    rule: none_failed_min_one_success
    upstream: [success, running]
    expect: wait
