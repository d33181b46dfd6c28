# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: all_success
about: >-
  Runs once every upstream has succeeded. This is the default rule. A failure or a skip above it passes straight on,
  without waiting for the other upstreams.
use_when: The task needs the work of all of its upstreams.
mistakes:
  - >-
    Using it for the join after a branch. The arm that was not chosen is skipped, so the join is too; use
    `none_failed_min_one_success`.
  - Expecting `skipped` after a failure. The task ends `upstream_failed`.
  - >-
    Mixing an upstream that may skip with one that may fail. Whichever ends first decides, and an early skip can leave
    the run green.

scenarios:
  - id: all_success-failure
    clause: rule-all-success
    about: One failure is enough, and it outranks a skip that is seen at the same time.
    rule: all_success
    upstream: {some: [failed, upstream_failed]}
    expect: upstream_failed

  - id: all_success-skip
    clause: rule-all-success
    about: A skipped upstream can never succeed, so the skip passes on at once.
    rule: all_success
    upstream: {some: skipped, none: [failed, upstream_failed]}
    expect: skipped

  - id: all_success-unfinished
    clause: rule-all-success
    about: Nothing has gone wrong so far, but an upstream has yet to end.
    rule: all_success
    upstream: {some: running, only: [success, removed, running]}
    expect: wait

  - id: all_success-met
    clause: rule-all-success
    about: Every upstream succeeded. A removed one is not held against the task.
    rule: all_success
    upstream: {only: [success, removed]}
    expect: run

  - id: all_success-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: all_success
    upstream: []
    expect: run

  # Worked examples.
  - id: all_success-example-one-of-two-failed
    clause: rule-all-success
    about: A failure blocks the task as upstream_failed, not as skipped.
    tags: example
    rule: all_success
    upstream: [success, failed]
    expect: upstream_failed

  - id: all_success-example-join-after-branch
    clause: rule-all-success
    about: The arm that a branch did not choose skips the join.
    tags: example
    rule: all_success
    upstream: [success, skipped]
    expect: skipped

  - id: all_success-example-decides-early
    clause: rule-all-success
    about: The task is settled while its other upstream still runs.
    tags: example
    rule: all_success
    upstream: [running, failed]
    expect: upstream_failed
