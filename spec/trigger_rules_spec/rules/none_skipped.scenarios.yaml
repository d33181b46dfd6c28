# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: none_skipped
about: Runs once every upstream has ended, unless one was skipped. Failures do not stop it.
use_when: The task should follow every real attempt, good or bad, but not a path that was skipped.
mistakes:
  - Expecting a failure to block it. It runs after `failed` and `upstream_failed`, and as a last task it hides them.

scenarios:
  - id: none_skipped-skip
    clause: rule-none-skipped
    about: One skip is enough, and it passes on at once.
    rule: none_skipped
    upstream: {some: skipped}
    expect: skipped

  - id: none_skipped-unfinished
    clause: rule-none-skipped
    about: Nothing was skipped, but an upstream still may be.
    rule: none_skipped
    upstream: {some: running, none: skipped}
    expect: wait

  - id: none_skipped-met
    clause: rule-none-skipped
    about: Every upstream has ended and none was skipped. Failures do not matter.
    rule: none_skipped
    upstream: {none: [skipped, running]}
    expect: run

  - id: none_skipped-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: none_skipped
    upstream: []
    expect: run

  # Worked examples.
  - id: none_skipped-example-after-failure
    clause: rule-none-skipped
    about: Failures do not stop it.
    tags: example
    rule: none_skipped
    upstream: [failed, upstream_failed]
    expect: run

  - id: none_skipped-example-decides-early
    clause: rule-none-skipped
    about: The task is settled while its other upstream still runs.
    tags: example
    rule: none_skipped
    upstream: [running, skipped]
    expect: skipped
