# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Setup and teardown
about: >-
  A setup's scope is its descendants that are upstream of its teardown, or all of them if it has none. Tasks in scope
  wait for the setup and inherit its failure or skip, under any rule but `always`. A teardown runs after the scope if a
  direct setup succeeded, and is passed over when the run's state is decided.
mistakes:
  - >-
    Setting `on_failure_fail_dagrun` and expecting failed work to fail the run as well. The teardown becomes the leaf,
    so its success hides the work's failure.
  - Expecting an `all_done` task in scope to run after the setup has failed.
tags: setup_teardown

scenarios:
  - id: teardown-after-success
    clause: teardown-rule
    about: Setup, work and teardown run in turn.
    tasks:
      create: {role: setup}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {create: success, work: success, delete: success}
      run: success

  - id: teardown-after-failed-work
    clause: [teardown-rule, run-leaves]
    about: The teardown runs, and the work counts as the leaf, so the run fails.
    tasks:
      create: {role: setup}
      work: {after: [create], does: fail}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {work: failed, delete: success}
      run: failed

  - id: teardown-after-skipped-work
    clause: teardown-rule
    about: The teardown runs after skipped work.
    tasks:
      create: {role: setup}
      work: {after: [create], does: skip}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {work: skipped, delete: success}
      run: success

  - id: teardown-after-skipped-setup
    clause: teardown-rule
    about: A skipped setup skips both the work and the teardown.
    tasks:
      create: {role: setup, does: skip}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {work: skipped, delete: skipped}
      run: success

  - id: teardown-without-setup
    clause: teardown-rule
    about: With no direct setup, a teardown runs after anything.
    tasks:
      work: {does: fail}
      delete: {after: [work], role: teardown}
    expect:
      tasks: {delete: success}
      run: failed

  - id: teardown-ignores-indirect-setup
    clause: teardown-rule
    about: Only a direct setup can hold a teardown back.
    tasks:
      create: {role: setup, does: fail}
      work: {after: [create]}
      delete: {after: [work], role: teardown}
    expect:
      tasks: {work: upstream_failed, delete: success}
      run: failed

  - id: teardown-with-one-good-setup
    clause: teardown-rule
    about: One successful setup of two is enough for the teardown, but not for the work.
    tasks:
      good: {role: setup}
      bad: {role: setup, does: fail}
      work: {after: [good, bad]}
      delete: {after: [good, bad, work], role: teardown}
    expect:
      tasks: {work: upstream_failed, delete: success}
      run: failed

  - id: fails-run-teardown-fails
    clause: run-leaves
    about: With `fails_run`, a failed teardown fails the run.
    tasks:
      create: {role: setup}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown, fails_run: true, does: fail}
    expect:
      tasks: {work: success, delete: failed}
      run: failed

  - id: fails-run-teardown-hides-work
    clause: run-leaves
    about: With `fails_run` the teardown is the leaf, so its success hides failed work.
    tasks:
      create: {role: setup}
      work: {after: [create], does: fail}
      delete: {after: [create, work], role: teardown, fails_run: true}
    expect:
      tasks: {work: failed, delete: success}
      run: success

  - id: task-after-failed-teardown
    clause: teardown-rule
    about: A teardown's failure blocks its child like any other, and that leaf fails the run.
    tasks:
      create: {role: setup}
      work: {after: [create]}
      delete: {after: [create, work], role: teardown, does: fail}
      last: {after: [delete]}
    expect:
      tasks: {delete: failed, last: upstream_failed}
      run: failed

  - id: parent-of-teardown-and-task
    clause: run-leaves
    about: A parent of a teardown is no leaf if it has another child.
    tasks:
      create: {role: setup}
      work: {after: [create], does: fail}
      report: {after: [work], rule: all_done}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {report: success, delete: success}
      run: success

  - id: scope-inherits-setup-failure
    clause: setup-guards-scope
    about: In scope, even a failure handler is blocked by a failed setup.
    tasks:
      create: {role: setup, does: fail}
      work: {after: [create]}
      alert: {after: [work], rule: one_failed}
      delete: {after: [create, alert], role: teardown}
    expect:
      tasks: {work: upstream_failed, alert: upstream_failed, delete: upstream_failed}
      run: failed

  - id: scope-inherits-setup-skip
    clause: setup-guards-scope
    about: In scope, even none_failed is skipped with the setup.
    tasks:
      create: {role: setup, does: skip}
      work: {after: [create]}
      more: {after: [work], rule: none_failed}
      delete: {after: [create, more], role: teardown}
    expect:
      tasks: {work: skipped, more: skipped, delete: skipped}
      run: success

  - id: scope-ends-at-teardown
    clause: setup-scope
    about: A descendant that does not lead to the teardown is out of scope, and follows its own rule.
    tasks:
      create: {role: setup, does: fail}
      work: {after: [create]}
      alert: {after: [work], rule: one_failed}
      delete: {after: [create, work], role: teardown}
    expect:
      tasks: {alert: success, delete: upstream_failed}
      run: success

  - id: scope-without-teardown
    clause: setup-scope
    about: With no teardown, every descendant is in scope.
    tasks:
      create: {role: setup, does: fail}
      work: {after: [create]}
      a: {after: [work], rule: all_done}
      b: {after: [a], rule: all_done}
    expect:
      tasks: {a: upstream_failed, b: upstream_failed}
      run: failed

  - id: scope-waits-for-setup
    clause: setup-guards-scope
    about: A task in scope waits for the setup, although its own rule was met before.
    tasks:
      quick: {}
      a: {}
      b: {after: [a]}
      create: {after: [b], role: setup}
      work: {after: [create]}
      first: {after: [quick, work], rule: one_success}
    expect:
      tasks: {first: success}
      starts_after: {first: [create]}

  - id: always-ignores-setup
    clause: setup-guards-scope
    about: always is the one rule that a failed setup does not block.
    tasks:
      create: {role: setup, does: fail}
      work: {after: [create]}
      anyway: {after: [work], rule: always}
      delete: {after: [create, anyway], role: teardown}
    expect:
      tasks: {work: upstream_failed, anyway: success, delete: upstream_failed}
      run: success

  - id: nested-inner-setup-fails
    clause: teardown-rule
    about: The outer teardown runs, and the inner one does not.
    tasks:
      outer: {role: setup}
      inner: {after: [outer], role: setup, does: fail}
      work: {after: [inner]}
      undo_inner: {after: [inner, work], role: teardown}
      undo_outer: {after: [outer, undo_inner], role: teardown}
    expect:
      tasks: {work: upstream_failed, undo_inner: upstream_failed, undo_outer: success}
      run: failed

  - id: nested-outer-setup-fails
    clause: teardown-rule
    about: Nothing was set up, so nothing is torn down.
    tasks:
      outer: {role: setup, does: fail}
      inner: {after: [outer], role: setup}
      work: {after: [inner]}
      undo_inner: {after: [inner, work], role: teardown}
      undo_outer: {after: [outer, undo_inner], role: teardown}
    expect:
      tasks: {inner: upstream_failed, work: upstream_failed, undo_inner: upstream_failed, undo_outer: upstream_failed}
      run: failed

  - id: nested-inner-teardown-fails
    clause: [teardown-rule, run-leaves]
    about: A failed inner teardown neither stops the outer one nor fails the run.
    tasks:
      outer: {role: setup}
      inner: {after: [outer], role: setup}
      work: {after: [inner]}
      undo_inner: {after: [inner, work], role: teardown, does: fail}
      undo_outer: {after: [outer, undo_inner], role: teardown}
    expect:
      tasks: {work: success, undo_inner: failed, undo_outer: success}
      run: success

  - id: teardown-waits-for-whole-scope
    clause: teardown-waits-for-scope
    about: The teardown waits for slow work, although its own parent started early and has ended.
    source:
      - https://github.com/apache/airflow/issues/29332
      - https://github.com/apache/airflow/pull/64181
    tasks:
      create: {role: setup}
      quick: {after: [create]}
      a: {after: [create]}
      b: {after: [a]}
      c: {after: [b]}
      slow: {after: [c]}
      first: {after: [quick, slow], rule: one_success}
      delete: {after: [create, first], role: teardown}
    expect:
      tasks: {delete: success}
      starts_after: {delete: [slow]}

  - id: branch-skips-teardown
    clause: branch-rejects
    about: Unlike a short circuit, a branch skips a teardown that is its direct child.
    tasks:
      create: {role: setup}
      pick: {after: [create], branch: [work]}
      work: {after: [pick]}
      delete: {after: [create, pick], role: teardown}
    expect:
      tasks: {work: success, delete: skipped}
      run: success

  - id: branch-spares-teardown-below-choice
    clause: branch-spares-join
    about: A teardown that the chosen arm leads to is not skipped.
    tasks:
      create: {role: setup}
      pick: {after: [create], branch: [work]}
      work: {after: [pick]}
      delete: {after: [create, pick, work], role: teardown}
    expect:
      tasks: {work: success, delete: success}
      run: success

  - id: failed-teardown-stops-its-child
    about: The task after the work and the teardown needs both to succeed.
    clause: teardown-rule
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown, does: fail}
      report: {after: [work, delete]}
    expect: {tasks: {delete: failed, report: upstream_failed}, run: failed}

  - id: scope-of-two-teardowns
    about: The work of either teardown is in the scope, so neither all_done task runs after the setup fails.
    clause: setup-scope
    tasks:
      create: {role: setup, does: fail}
      load: {after: create}
      count: {after: load, rule: all_done}
      drop: {after: [create, count], role: teardown}
      fit: {after: create}
      score: {after: fit, rule: all_done}
      release: {after: [create, score], role: teardown}
    expect: {tasks: {count: upstream_failed, score: upstream_failed}, run: failed}

  - id: every-guard-must-succeed
    about: One of the two setups further up fails, so the all_done task does not run.
    clause: setup-guards-scope
    tasks:
      cluster: {role: setup}
      bucket: {role: setup, does: fail}
      work: {after: [cluster, bucket]}
      report: {after: work, rule: all_done}
    expect: {tasks: {report: upstream_failed}, run: failed}

  - id: setup-is-guarded-too
    about: A setup in the scope of a failed setup does not run, whatever its rule.
    clause: setup-guards-scope
    tasks:
      cluster: {role: setup, does: fail}
      work: {after: cluster}
      bucket: {after: work, role: setup, rule: all_done}
    expect: {tasks: {bucket: upstream_failed}, run: failed}

  - id: guard-is-no-parent
    about: The success of a setup further up is not the one success that the rule needs.
    clause: setup-guards-scope
    tasks:
      create: {role: setup}
      work: {after: create, does: fail}
      report: {after: work, rule: one_success}
    expect: {tasks: {report: upstream_failed}, run: failed}

  - id: every-index-of-a-setup-guards
    about: The second index of the setup fails, so the all_done task in its scope does not run.
    clause: [map-indexes-upstream, setup-guards-scope]
    tasks:
      create: {role: setup, map: [succeed, fail]}
      work: {after: create}
      report: {after: work, rule: all_done}
    expect: {tasks: {report: upstream_failed}, run: failed}
