# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Well-known examples
about: The small DAGs that tutorials use to introduce trigger rules, with what really happens in them.
mistakes:
  - Tutorials often show `all_success` and `none_failed` as skipped after a failure. They end `upstream_failed`.
tags: examples

scenarios:
  - id: one-succeeds-one-fails
    clause: decision-by-states
    about: all_success and none_failed end upstream_failed, not skipped; one_success runs.
    tasks:
      good: {}
      bad: {does: fail}
      needs_all: {after: [good, bad]}
      needs_one: {after: [good, bad], rule: one_success}
      needs_no_failure: {after: [good, bad], rule: none_failed}
    expect:
      tasks: {needs_all: upstream_failed, needs_one: success, needs_no_failure: upstream_failed}
      run: failed

  - id: both-fail
    clause: decision-by-states
    about: After two failures, all_failed and one_failed both run, and the default rule is blocked.
    tasks:
      a: {does: fail}
      b: {does: fail}
      if_all_failed: {after: [a, b], rule: all_failed}
      if_one_failed: {after: [a, b], rule: one_failed}
      default: {after: [a, b]}
    expect:
      tasks: {if_all_failed: success, if_one_failed: success, default: upstream_failed}
      run: failed

  - id: only-one-fails
    clause: decision-by-states
    about: After one failure of two, all_failed is skipped and one_failed runs.
    tasks:
      a: {does: fail}
      b: {}
      if_all_failed: {after: [a, b], rule: all_failed}
      if_one_failed: {after: [a, b], rule: one_failed}
      default: {after: [a, b]}
    expect:
      tasks: {if_all_failed: skipped, if_one_failed: success, default: upstream_failed}
      run: failed

  - id: weekday-without-join
    clause: branch-rejects
    about: On a weekday, the weekend task is skipped.
    tasks:
      pick: {branch: [weekday]}
      weekday: {after: [pick]}
      weekend: {after: [pick]}
    expect:
      tasks: {weekday: success, weekend: skipped}
      run: success

  - id: weekend-without-join
    clause: branch-rejects
    about: At the weekend, the weekday task is skipped.
    tasks:
      pick: {branch: [weekend]}
      weekday: {after: [pick]}
      weekend: {after: [pick]}
    expect:
      tasks: {weekday: skipped, weekend: success}
      run: success

  - id: weekday-with-join
    clause: branch-rejects
    about: A none_failed_min_one_success join runs after the weekday arm.
    tasks:
      pick: {branch: [weekday]}
      weekday: {after: [pick]}
      weekend: {after: [pick]}
      summary: {after: [weekday, weekend], rule: none_failed_min_one_success}
    expect:
      tasks: {weekday: success, weekend: skipped, summary: success}
      run: success

  - id: weekend-with-join
    clause: branch-rejects
    about: A none_failed_min_one_success join runs after the weekend arm.
    tasks:
      pick: {branch: [weekend]}
      weekday: {after: [pick]}
      weekend: {after: [pick]}
      summary: {after: [weekday, weekend], rule: none_failed_min_one_success}
    expect:
      tasks: {weekday: skipped, weekend: success, summary: success}
      run: success

  - id: weekday-with-default-join
    clause: branch-rejects
    about: The skipped weekend arm skips a join with the default rule.
    tasks:
      pick: {branch: [weekday]}
      weekday: {after: [pick]}
      weekend: {after: [pick]}
      summary: {after: [weekday, weekend]}
    expect:
      tasks: {weekday: success, weekend: skipped, summary: skipped}
      run: success

  - id: weekend-with-default-join
    clause: branch-rejects
    about: The skipped weekday arm skips a join with the default rule.
    tasks:
      pick: {branch: [weekend]}
      weekday: {after: [pick]}
      weekend: {after: [pick]}
      summary: {after: [weekday, weekend]}
    expect:
      tasks: {weekday: skipped, weekend: success, summary: skipped}
      run: success
