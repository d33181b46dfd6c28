# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: The state of the run
about: >-
  A run fails if one of its leaves, the tasks with nothing after them, ends `failed` or `upstream_failed`. Otherwise it
  succeeds, even with failed tasks in it.
mistakes:
  - >-
    Ending a DAG with an `all_done` report or a `one_failed` alert. When that task succeeds, the run is green. Add a
    watcher, or leave the main path's last task a leaf.
tags: run_state

scenarios:
  - id: run-fails-with-failed-leaf
    clause: run-by-leaves
    about: A failed leaf fails the run.
    tasks:
      a: {}
      b: {after: [a], does: fail}
    expect:
      tasks: {b: failed}
      run: failed

  - id: run-fails-with-blocked-leaf
    clause: run-by-leaves
    about: An upstream_failed leaf fails the run.
    tasks:
      a: {does: fail}
      b: {after: [a]}
    expect:
      tasks: {b: upstream_failed}
      run: failed

  - id: run-fails-with-one-bad-leaf
    clause: run-by-leaves
    about: One bad leaf among good ones is enough.
    tasks:
      a: {}
      b: {after: [a]}
      c: {after: [a], does: fail}
      d: {after: [a]}
    expect:
      tasks: {b: success, c: failed, d: success}
      run: failed

  - id: run-succeeds-with-all-skipped
    clause: run-by-leaves
    about: A run in which every task was skipped succeeds.
    tasks:
      a: {does: skip}
      b: {after: [a]}
    expect:
      tasks: {a: skipped, b: skipped}
      run: success

  - id: run-fails-beside-skipped-leaf
    clause: run-by-leaves
    about: A skipped leaf does not make up for a failed one.
    tasks:
      a: {does: skip}
      b: {does: fail}
    expect:
      tasks: {a: skipped, b: failed}
      run: failed

  - id: all-done-leaf-hides-failure
    clause: run-by-leaves
    about: A successful all_done leaf leaves the run green.
    tasks:
      work: {does: fail}
      report: {after: [work], rule: all_done}
    expect:
      tasks: {work: failed, report: success}
      run: success

  - id: alert-leaf-hides-failure
    clause: run-by-leaves
    about: A successful alert that is the only leaf leaves the run green.
    tasks:
      work: {does: fail}
      alert: {after: [work], rule: one_failed}
    expect:
      tasks: {work: failed, alert: success}
      run: success

  - id: skipped-leaf-hides-failure
    clause: run-by-leaves
    about: A leaf that a failure skips leaves the run green.
    tasks:
      good: {}
      bad: {does: fail}
      last: {after: [good, bad], rule: all_failed}
    expect:
      tasks: {bad: failed, last: skipped}
      run: success

  - id: alert-beside-main-path
    clause: run-by-leaves
    about: With the main path's last task still a leaf, an alert hides nothing.
    tasks:
      work: {does: fail}
      publish: {after: [work]}
      alert: {after: [work], rule: one_failed}
    expect:
      tasks: {publish: upstream_failed, alert: success}
      run: failed

  - id: watcher-fails-the-run
    clause: run-by-leaves
    about: A one_failed watcher that always fails brings a hidden failure back.
    tasks:
      work: {does: fail}
      cleanup: {after: [work], rule: all_done}
      watcher: {after: [work, cleanup], rule: one_failed, does: fail}
    expect:
      tasks: {cleanup: success, watcher: failed}
      run: failed

  - id: watcher-stays-quiet
    clause: run-by-leaves
    about: With no failure the watcher is skipped, and the run succeeds.
    tasks:
      work: {}
      cleanup: {after: [work], rule: all_done}
      watcher: {after: [work, cleanup], rule: one_failed, does: fail}
    expect:
      tasks: {cleanup: success, watcher: skipped}
      run: success

  - id: run-waits-for-inner-tasks
    clause: run-ends
    about: The run ends only once every task has, even if its only leaf ended long before.
    tasks:
      quick: {}
      a: {}
      b: {after: [a]}
      slow: {after: [b], does: fail}
      first: {after: [quick, slow], rule: one_success}
    expect:
      tasks: {slow: failed, first: success}
      run: success

  - id: run-of-teardowns-alone
    clause: run-teardowns-alone
    about: If every task is a teardown, the last ones decide the run after all.
    tasks:
      first: {role: teardown}
      second: {after: [first], role: teardown, does: fail}
    expect:
      tasks: {first: success, second: failed}
      run: failed

  - id: run-waits-for-tasks-above-a-blocked-leaf
    clause: run-ends
    about: The only leaf is blocked at once, and the other arm still runs to its end.
    tasks:
      bad: {does: fail}
      a: {}
      b: {after: [a]}
      c: {after: [b]}
      last: {after: [bad, c]}
    expect: {tasks: {b: success, c: success, last: upstream_failed}, run: failed}

  - id: setup-can-be-a-leaf
    about: Only a teardown follows the setup, so the setup's failure fails the run.
    clause: run-leaves
    tasks:
      create: {role: setup, does: fail}
      delete: {after: create, role: teardown}
      other: {}
    expect: {tasks: {delete: upstream_failed, other: success}, run: failed}

  - id: leaf-above-a-teardown-with-a-child
    about: The work's only child does not count, so it is a leaf although a task follows further down.
    clause: run-leaves
    tasks:
      create: {role: setup}
      work: {after: create, does: fail}
      delete: {after: [create, work], role: teardown}
      report: {after: delete}
    expect: {tasks: {work: failed, report: success}, run: failed}

  - id: only-the-last-teardown-decides
    about: Of two teardowns alone, the one that fails has a child, and is no leaf.
    clause: run-teardowns-alone
    tasks:
      drop: {role: teardown, does: fail}
      release: {after: drop, role: teardown}
    expect: {tasks: {drop: failed, release: success}, run: success}
