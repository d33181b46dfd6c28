# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: How states travel
about: >-
  A task sees only its direct upstreams. A failure travels on as `upstream_failed` and a skip as `skipped`, hop by hop,
  until a rule stops it or changes it into the other.
mistakes:
  - Turning a failure into a skip one hop on. A `none_failed` task two hops below a failure must not run.
  - Stopping the whole run at the first failure. Tasks that do not depend on it go on.
tags: propagation

scenarios:
  - id: single-task
    clause: decision-no-upstream
    about: A task with no upstreams runs.
    tasks:
      a: {}
    expect:
      tasks: {a: success}
      run: success

  - id: chain-succeeds
    clause: task-runs
    about: Each task of a chain runs after the one before.
    tasks:
      a: {}
      b: {after: [a]}
      c: {after: [b]}
    expect:
      tasks: {a: success, b: success, c: success}
      run: success

  - id: chain-starts-in-order
    clause: [order-trace, pass-decides]
    about: A task starts only after its upstream has ended.
    tasks:
      a: {}
      b: {after: [a]}
      c: {after: [b]}
    expect:
      starts_after: {b: [a], c: [b]}

  - id: diamond-succeeds
    clause: pass-decides
    about: A join runs once both of its arms have succeeded.
    tasks:
      top: {}
      left: {after: [top]}
      right: {after: [top]}
      join: {after: [left, right]}
    expect:
      tasks: {left: success, right: success, join: success}
      run: success

  - id: diamond-one-arm-fails
    clause: pass-decides
    about: One failed arm blocks the join, and the other arm still runs.
    tasks:
      top: {}
      left: {after: [top], does: fail}
      right: {after: [top]}
      join: {after: [left, right]}
    expect:
      tasks: {left: failed, right: success, join: upstream_failed}
      run: failed

  - id: failure-travels
    clause: pass-decides
    about: A failure reaches the end of a chain as upstream_failed.
    tasks:
      a: {does: fail}
      b: {after: [a]}
      c: {after: [b]}
      d: {after: [c]}
    expect:
      tasks: {a: failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}
      run: failed

  - id: skip-travels
    clause: pass-decides
    about: A skip reaches the end of a chain.
    tasks:
      a: {does: skip}
      b: {after: [a]}
      c: {after: [b]}
      d: {after: [c]}
    expect:
      tasks: {a: skipped, b: skipped, c: skipped, d: skipped}
      run: success

  - id: failure-spares-other-paths
    clause: pass-decides
    about: Tasks that do not depend on a failure run, even those that start long after it.
    tasks:
      bad: {does: fail}
      a: {}
      b: {after: [a]}
      c: {after: [b]}
    expect:
      tasks: {bad: failed, a: success, b: success, c: success}
      run: failed

  - id: blocked-task-does-nothing
    clause: task-runs
    about: A task that would fail is only upstream_failed if it never gets to run.
    tasks:
      a: {does: fail}
      b: {after: [a], does: fail}
      done: {after: [b], rule: one_done}
    expect:
      tasks: {b: upstream_failed, done: skipped}
      run: success

  - id: skipped-task-does-nothing
    clause: task-runs
    about: A task that would fail is only skipped if it never gets to run.
    tasks:
      a: {does: skip}
      b: {after: [a], does: fail}
      alert: {after: [b], rule: one_failed}
    expect:
      tasks: {b: skipped, alert: skipped}
      run: success

  - id: failure-reaches-none-failed
    clause: [pass-decides, decision-by-states]
    about: A failure two hops up blocks none_failed; it does not fade into a skip.
    tasks:
      a: {does: fail}
      b: {after: [a]}
      c: {after: [b], rule: none_failed}
    expect:
      tasks: {b: upstream_failed, c: upstream_failed}
      run: failed

  - id: failure-reaches-one-failed
    clause: [pass-decides, decision-by-states]
    about: A failure three hops up fires one_failed.
    tasks:
      a: {does: fail}
      b: {after: [a]}
      c: {after: [b]}
      alert: {after: [c], rule: one_failed}
    expect:
      tasks: {c: upstream_failed, alert: success}
      run: success

  - id: failure-reaches-all-failed
    clause: [pass-decides, decision-by-states]
    about: A rollback under all_failed fires after any earlier failure, not only its parent's.
    tasks:
      extract: {does: fail}
      load: {after: [extract]}
      rollback: {after: [load], rule: all_failed}
    expect:
      tasks: {load: upstream_failed, rollback: success}
      run: success

  - id: failure-is-not-all-skipped
    clause: [pass-decides, decision-by-states]
    about: A blocked parent is not a skipped one, so all_skipped does not run.
    tasks:
      a: {does: fail}
      b: {after: [a]}
      c: {after: [b], rule: all_skipped}
    expect:
      tasks: {b: upstream_failed, c: skipped}
      run: success

  - id: failure-passes-none-skipped
    clause: [pass-decides, decision-by-states]
    about: A blocked parent is not a skipped one, so none_skipped runs.
    tasks:
      a: {does: fail}
      b: {after: [a]}
      c: {after: [b], rule: none_skipped}
    expect:
      tasks: {b: upstream_failed, c: success}
      run: success

  - id: failure-passes-through-one-success
    clause: [pass-decides, decision-by-states]
    about: With no success above it, one_success hands the failure on.
    tasks:
      a: {does: fail}
      b: {after: [a], rule: one_success}
      c: {after: [b], rule: none_failed}
    expect:
      tasks: {b: upstream_failed, c: upstream_failed}
      run: failed

  - id: all-done-stops-failure
    clause: [pass-decides, decision-by-states]
    about: Below a successful all_done task, the failure is out of sight.
    tasks:
      a: {does: fail}
      b: {after: [a], rule: all_done}
      c: {after: [b]}
      alert: {after: [b], rule: one_failed}
    expect:
      tasks: {b: success, c: success, alert: skipped}
      run: success

  - id: none-failed-stops-skip
    clause: [pass-decides, decision-by-states]
    about: Below a successful none_failed task, the skip is out of sight.
    tasks:
      a: {does: skip}
      b: {after: [a]}
      c: {after: [b], rule: none_failed}
      d: {after: [c]}
    expect:
      tasks: {b: skipped, c: success, d: success}
      run: success

  - id: skip-reaches-all-skipped
    clause: [pass-decides, decision-by-states]
    about: A skip two hops up fires all_skipped.
    tasks:
      a: {does: skip}
      b: {after: [a]}
      c: {after: [b], rule: all_skipped}
    expect:
      tasks: {b: skipped, c: success}
      run: success

  - id: skip-reaches-none-skipped
    clause: [pass-decides, decision-by-states]
    about: A skip two hops up skips none_skipped.
    tasks:
      a: {does: skip}
      b: {after: [a]}
      c: {after: [b], rule: none_skipped}
    expect:
      tasks: {b: skipped, c: skipped}
      run: success

  - id: unneeded-handler-skips-its-tail
    clause: pass-decides
    about: A handler that is not needed is skipped, and so is what follows it.
    tasks:
      a: {}
      handler: {after: [a], rule: one_failed}
      tail: {after: [handler]}
    expect:
      tasks: {handler: skipped, tail: skipped}
      run: success

  - id: handler-runs-its-tail
    clause: pass-decides
    about: What follows a handler that ran is run as usual.
    tasks:
      a: {does: fail}
      handler: {after: [a], rule: one_failed}
      tail: {after: [handler]}
    expect:
      tasks: {handler: success, tail: success}
      run: success

  - id: failing-handler-fires-the-next
    clause: pass-decides
    about: A handler's own failure is a failure like any other.
    tasks:
      a: {does: fail}
      first: {after: [a], rule: all_failed, does: fail}
      second: {after: [first], rule: all_failed}
    expect:
      tasks: {first: failed, second: success}
      run: success

  - id: fallback-rejoins
    clause: rule-one-success
    about: A fallback stands in for a failed task, and one_success takes either.
    tasks:
      primary: {does: fail}
      fallback: {after: [primary], rule: all_failed}
      use: {after: [primary, fallback], rule: one_success}
    expect:
      tasks: {fallback: success, use: success}
      run: success

  - id: fallback-not-needed
    clause: rule-one-success
    about: The fallback is skipped after a success, and one_success still runs.
    tasks:
      primary: {}
      fallback: {after: [primary], rule: all_failed}
      use: {after: [primary, fallback], rule: one_success}
    expect:
      tasks: {fallback: skipped, use: success}
      run: success

  - id: roots-ignore-their-rules
    clause: decision-no-upstream
    about: A task with no upstreams runs under any rule.
    tasks:
      a: {rule: one_failed}
      b: {rule: all_failed}
      c: {rule: one_success}
      d: {rule: all_skipped}
    expect:
      tasks: {a: success, b: success, c: success, d: success}
      run: success

  - id: all-done-waits-for-slow-path
    clause: [rule-all-done, order-trace]
    about: all_done starts only after its last upstream, though another has long failed.
    tasks:
      bad: {does: fail}
      a: {}
      b: {after: [a]}
      c: {after: [b]}
      last: {after: [bad, c], rule: all_done}
    expect:
      tasks: {last: success}
      starts_after: {last: [bad, c]}

  - id: always-runs-after-failure
    clause: rule-always
    about: always runs whatever its upstream does, and its own child follows it as usual.
    tasks:
      a: {does: fail}
      b: {after: [a], rule: always}
      c: {after: [b]}
    expect:
      tasks: {b: success, c: success}
      run: success

  - id: all-done-starts-after-blocked-task
    clause: [rule-all-done, order-trace]
    about: A task that is blocked has ended too, and all_done starts only once that is settled.
    tasks:
      bad: {does: fail}
      blocked: {after: [bad]}
      report: {after: [blocked], rule: all_done}
    expect:
      tasks: {blocked: upstream_failed, report: success}
      starts_after: {report: [blocked]}

  - id: fourth-parent-counts
    about: The last of four parents fails, and that is enough.
    clause: decision-by-states
    tasks:
      a: {}
      b: {}
      c: {}
      d: {does: fail}
      join: {after: [a, b, c, d]}
    expect: {tasks: {join: upstream_failed}, run: failed}
