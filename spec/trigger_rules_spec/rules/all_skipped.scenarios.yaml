# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: all_skipped
about: Runs once every upstream has been skipped. One success or one failure skips it at once.
use_when: The task is the fallback for when no optional path was taken.
mistakes:
  - Expecting it to pass a failure on. After a failure it is skipped, which can leave the run green.
  - Putting it directly under the branch. A branch skips the children that it did not choose, whatever their rule.

scenarios:
  - id: all_skipped-not-skipped
    clause: rule-all-skipped
    about: An upstream succeeded or failed, so they cannot all be skipped.
    rule: all_skipped
    upstream: {some: [success, failed, upstream_failed]}
    expect: skipped

  - id: all_skipped-unfinished
    clause: rule-all-skipped
    about: An upstream has yet to end, and may still be skipped.
    rule: all_skipped
    upstream: {some: running, only: [skipped, removed, running]}
    expect: wait

  - id: all_skipped-met
    clause: rule-all-skipped
    about: Every upstream was skipped.
    rule: all_skipped
    upstream: {only: skipped}
    expect: run

  - id: all_skipped-removed-deadlock
    clause: rule-all-skipped
    about: Airflow neither runs nor skips the task, and fails the run as deadlocked. No other engine must copy this.
    tags: airflow_quirk
    rule: all_skipped
    upstream: {some: removed, only: [skipped, removed]}
    expect: wait

  - id: all_skipped-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: all_skipped
    upstream: []
    expect: run

  # Worked examples.
  - id: all_skipped-example-nothing-taken
    clause: rule-all-skipped
    about: Neither optional path was taken.
    tags: example
    rule: all_skipped
    upstream: [skipped, skipped]
    expect: run

  - id: all_skipped-example-after-failure
    clause: rule-all-skipped
    about: A failure makes it skipped, not upstream_failed.
    tags: example
    rule: all_skipped
    upstream: [skipped, failed]
    expect: skipped
