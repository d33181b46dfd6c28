# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: all_done
about: Runs once every upstream has ended, in whatever state.
use_when: The task must follow its upstreams whatever becomes of them. As the only last task it turns a failed run green, so make a cleanup a teardown.
mistakes:
  - >-
    Ending a DAG with it. The run's state comes from its last tasks, so its success hides every failure above it; make a
    cleanup a teardown.
  - Expecting it to survive a branch or a short circuit. Those skip tasks whatever their rule.

scenarios:
  - id: all_done-unfinished
    clause: rule-all-done
    about: An upstream has yet to end.
    rule: all_done
    upstream: {some: running}
    expect: wait

  - id: all_done-met
    clause: rule-all-done
    about: Every upstream has ended, and how does not matter.
    rule: all_done
    upstream: {none: running}
    expect: run

  - id: all_done-no-upstream
    clause: decision-no-upstream
    about: With no upstreams there is nothing to wait for.
    rule: all_done
    upstream: []
    expect: run

  # Worked examples.
  - id: all_done-example-after-failure
    clause: rule-all-done
    about: Neither a failure nor a skip stops it.
    tags: example
    rule: all_done
    upstream: [failed, skipped]
    expect: run

  - id: all_done-example-never-early
    clause: rule-all-done
    about: It waits for the last upstream even after a failure.
    tags: example
    rule: all_done
    upstream: [failed, running]
    expect: wait
