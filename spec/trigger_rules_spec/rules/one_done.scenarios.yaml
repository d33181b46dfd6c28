# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: one_done
about: >-
  Runs as soon as one upstream has ended `success` or `failed`, that is, has really run. If none does, it is skipped.
use_when: The task should react to the first upstream that runs to its end, whatever the result.
mistakes:
  - Counting `skipped` or `upstream_failed` as done. They count for `all_done`, but not here.
  - Expecting it to pass a failure on. After `upstream_failed` alone it is skipped, which can leave the run green.

scenarios:
  - id: one_done-met
    clause: rule-one-done
    about: An upstream has run to its end, well or badly.
    rule: one_done
    upstream: {some: [success, failed]}
    expect: run

  - id: one_done-unfinished
    clause: rule-one-done
    about: No upstream has run to its end, but one still may.
    rule: one_done
    upstream: {some: running, none: [success, failed]}
    expect: wait

  - id: one_done-none-ran
    clause: rule-one-done
    about: Every upstream has ended, and not one as success or failed.
    rule: one_done
    upstream: {only: [upstream_failed, skipped, removed]}
    expect: skipped

  - id: one_done-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: one_done
    upstream: []
    expect: run

  # Worked examples.
  - id: one_done-example-starts-early
    clause: rule-one-done
    about: A failure starts it as a success would.
    tags: example
    rule: one_done
    upstream: [failed, running]
    expect: run

  - id: one_done-example-blocked-parent
    clause: rule-one-done
    about: A parent that never ran is not done.
    tags: example
    rule: one_done
    upstream: [upstream_failed]
    expect: skipped

  - id: one_done-example-skipped-parent
    clause: rule-one-done
    about: A skip does not start it.
    tags: example
    rule: one_done
    upstream: [skipped, running]
    expect: wait
