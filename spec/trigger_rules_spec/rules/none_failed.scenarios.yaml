# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: none_failed
about: Runs once every upstream has ended without a failure. Skips do not stop it, even if every upstream was skipped.
use_when: The task should follow optional steps, whether or not any of them ran.
mistakes:
  - Expecting `skipped` after a failure. The task ends `upstream_failed`.
  - >-
    Using it for the join of a nested branch. It runs even when its whole arm was skipped; use
    `none_failed_min_one_success`.

scenarios:
  - id: none_failed-failure
    clause: rule-none-failed
    about: One failure is enough, and it passes on at once.
    rule: none_failed
    upstream: {some: [failed, upstream_failed]}
    expect: upstream_failed

  - id: none_failed-unfinished
    clause: rule-none-failed
    about: Nothing has failed, but an upstream still may.
    rule: none_failed
    upstream: {some: running, none: [failed, upstream_failed]}
    expect: wait

  - id: none_failed-met
    clause: rule-none-failed
    about: Every upstream has ended without a failure.
    rule: none_failed
    upstream: {only: [success, skipped, removed]}
    expect: run

  - id: none_failed-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: none_failed
    upstream: []
    expect: run

  # Worked examples.
  - id: none_failed-example-one-of-two-failed
    clause: rule-none-failed
    about: A failure blocks the task as upstream_failed, not as skipped.
    tags: example
    rule: none_failed
    upstream: [success, failed]
    expect: upstream_failed

  - id: none_failed-example-everything-skipped
    clause: rule-none-failed
    about: It needs no success.
    tags: example
    rule: none_failed
    upstream: [skipped, skipped]
    expect: run

  - id: none_failed-example-failure-further-up
    clause: rule-none-failed
    about: A failure two hops up blocks it too.
    tags: example
    rule: none_failed
    upstream: [upstream_failed, success]
    expect: upstream_failed
