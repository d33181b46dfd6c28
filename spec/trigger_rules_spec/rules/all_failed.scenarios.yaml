# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: all_failed
about: Runs once every upstream has ended `failed` or `upstream_failed`. One success or one skip skips it at once.
use_when: The task is a last resort, wanted only when every alternative has failed.
mistakes:
  - Using it for an alert that should fire on any failure. One success skips it; use `one_failed`.
  - >-
    Expecting it to fire only when its own parent fails. `upstream_failed` counts, so a failure anywhere further up
    fires it too.

scenarios:
  - id: all_failed-not-failed
    clause: rule-all-failed
    about: An upstream that succeeded or was skipped can never fail, so the task is not needed.
    rule: all_failed
    upstream: {some: [success, skipped]}
    expect: skipped

  - id: all_failed-unfinished
    clause: rule-all-failed
    about: An upstream has yet to end, and may still succeed.
    rule: all_failed
    upstream: {some: running, none: [success, skipped]}
    expect: wait

  - id: all_failed-met
    clause: rule-all-failed
    about: Every upstream failed, itself or further up. A removed one is not held against the task.
    rule: all_failed
    upstream: {only: [failed, upstream_failed, removed]}
    expect: run

  - id: all_failed-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: all_failed
    upstream: []
    expect: run

  # Worked examples.
  - id: all_failed-example-both-failed
    clause: rule-all-failed
    about: Both alternatives failed, so the last resort runs.
    tags: example
    rule: all_failed
    upstream: [failed, failed]
    expect: run

  - id: all_failed-example-only-one-failed
    clause: rule-all-failed
    about: One failure of two is not enough.
    tags: example
    rule: all_failed
    upstream: [failed, success]
    expect: skipped

  - id: all_failed-example-failure-further-up
    clause: rule-all-failed
    about: A parent that never ran, because of an earlier failure, counts as failed.
    tags: example
    rule: all_failed
    upstream: [upstream_failed]
    expect: run
