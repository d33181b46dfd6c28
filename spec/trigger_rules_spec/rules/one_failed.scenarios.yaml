# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: one_failed
about: >-
  Runs as soon as one upstream has ended `failed` or `upstream_failed`, without waiting for the rest. If none does, it
  is skipped.
use_when: The task is an alert or a handler for any failure above it. Keep another last task, or the run turns green.
mistakes:
  - Making it the only last task. When the handler succeeds, so does the run.
  - Using it for a cleanup. It starts while other upstreams still run, and not at all when they succeed.

scenarios:
  - id: one_failed-met
    clause: rule-one-failed
    about: One failure is enough, in an upstream itself or further up.
    rule: one_failed
    upstream: {some: [failed, upstream_failed]}
    expect: run

  - id: one_failed-unfinished
    clause: rule-one-failed
    about: Nothing has failed, but an upstream still may.
    rule: one_failed
    upstream: {some: running, none: [failed, upstream_failed]}
    expect: wait

  - id: one_failed-no-failure
    clause: rule-one-failed
    about: Every upstream has ended without a failure, so the task is not needed.
    rule: one_failed
    upstream: {only: [success, skipped, removed]}
    expect: skipped

  - id: one_failed-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: one_failed
    upstream: []
    expect: run

  # Worked examples.
  - id: one_failed-example-starts-early
    clause: rule-one-failed
    about: The alert fires while the other upstream still runs.
    tags: example
    rule: one_failed
    upstream: [running, failed]
    expect: run

  - id: one_failed-example-failure-further-up
    clause: rule-one-failed
    about: A parent that was blocked by an earlier failure fires it too.
    tags: example
    rule: one_failed
    upstream: [success, upstream_failed]
    expect: run

  - id: one_failed-example-not-needed
    clause: rule-one-failed
    about: It is skipped, not left waiting.
    tags: example
    rule: one_failed
    upstream: [success, success]
    expect: skipped
