# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: one_success
about: Runs as soon as one upstream has succeeded, without waiting for the rest.
use_when: Any one of several sources will do, and the first is wanted.
mistakes:
  - Using it for a join that reads every upstream's result. It starts while the others still run.
  - >-
    Expecting `skipped` when nothing succeeded. It is skipped only if every upstream was; otherwise it ends
    `upstream_failed`.

scenarios:
  - id: one_success-met
    clause: rule-one-success
    about: One success is enough, whatever the others do.
    rule: one_success
    upstream: {some: success}
    expect: run

  - id: one_success-unfinished
    clause: rule-one-success
    about: Nothing has succeeded, but an upstream still may.
    rule: one_success
    upstream: {some: running, none: success}
    expect: wait

  - id: one_success-all-skipped
    clause: rule-one-success
    about: Every upstream was skipped, so the skip passes on.
    rule: one_success
    upstream: {only: skipped}
    expect: skipped

  - id: one_success-no-success
    clause: rule-one-success
    about: Every upstream has ended, not one succeeded, and not all were skipped.
    rule: one_success
    upstream: {some: [failed, upstream_failed, removed], none: [success, running]}
    expect: upstream_failed

  - id: one_success-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: one_success
    upstream: []
    expect: run

  # Worked examples.
  - id: one_success-example-starts-early
    clause: rule-one-success
    about: It starts while the other upstream still runs.
    tags: example
    rule: one_success
    upstream: [running, success]
    expect: run

  - id: one_success-example-two-successes
    clause: rule-one-success
    about: One means at least one.
    tags: example
    rule: one_success
    upstream: [success, success]
    expect: run

  - id: one_success-example-failure-and-skip
    clause: rule-one-success
    about: The failure is passed on, not hidden behind the skip.
    tags: example
    rule: one_success
    upstream: [skipped, failed]
    expect: upstream_failed
