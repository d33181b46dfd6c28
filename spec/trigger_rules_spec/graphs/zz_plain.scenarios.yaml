# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Each feature with two rules
about: Graphs that an engine with only all_success and all_done can run, most of them with one feature alone.

scenarios:
  # Belongs in run_state.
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

  # Belongs in finish_order.
  - id: order-skipped-task-is-not-judged-again
    clause: pass-decides-once
    about: A skip has ended the task. The failure that comes later would have outranked it, and changes nothing.
    tasks:
      first: {does: skip}
      late: {does: fail}
      join: {after: [first, late]}
      last: {after: [join]}
    order: [pass, finish first, pass, finish late, pass]
    expect: {tasks: {join: skipped, last: skipped}, run: success}

  # Belongs in loops.
  - id: loop-gate-follows-the-last-task
    clause: loop-shape
    about: The gate names no parent, and the failure of the body's last task still blocks it.
    groups:
      g: {loop: {gate: gate, max_iterations: 3}}
    tasks:
      a: {group: g}
      b: {group: g, after: [a], does: [succeed, fail, succeed]}
      gate: {group: g}
    expect: {tasks: {a: [success, success], b: [success, failed], gate: [success, upstream_failed]}, run: failed}

  # Belongs in loops.
  - id: loop-never-met-blocks-what-follows
    clause: loop-never-met
    about: The last gate fails, which blocks all_success and not all_done.
    groups:
      g: {loop: {gate: gate, max_iterations: 3, until: never}}
    tasks:
      a: {group: g}
      gate: {group: g}
      next: {after: [gate]}
      log: {after: [gate], rule: all_done}
    expect:
      tasks: {a: [success, success, success], gate: [success, success, failed], next: upstream_failed, log: success}
      run: failed

  # Belongs in loops.
  - id: loop-met-before-the-limit
    clause: [loop-gate, loop-exit]
    about: The condition is met in the second of four iterations, and the task after the loop runs once.
    groups:
      g: {loop: {gate: gate, max_iterations: 4, until: 2}}
    tasks:
      a: {group: g}
      gate: {group: g}
      next: {after: [gate]}
    expect: {tasks: {a: [success, success], gate: [success, success], next: success}, run: success}

  # Belongs in loops.
  - id: loop-branch-with-an-all-done-join
    clause: loop-skips
    about: A branch skips only within its own iteration.
    groups:
      g: {loop: {gate: gate, max_iterations: 2}}
    tasks:
      pick: {group: g, branch: [[y], [x]]}
      x: {group: g, after: [pick]}
      y: {group: g, after: [pick]}
      join: {group: g, after: [x, y], rule: all_done}
      gate: {group: g}
    expect: {tasks: {x: [skipped, success], y: [success, skipped], join: [success, success]}, run: success}

  # Belongs in reading_values.
  - id: reads-value-of-a-success
    clause: [reads-value, graph-edges]
    about: A task follows the one that it reads, and finds its value.
    tasks:
      give: {}
      take: {reads: [give], rule: all_done}
    expect: {tasks: {give: success, take: success}, run: success}

  # Belongs in reading_values.
  - id: reads-after-a-failure-under-all-done
    clause: reads-value
    about: all_done lets both tasks run, and only the one that reads fails.
    tasks:
      give: {does: fail}
      take: {reads: [give], rule: all_done}
      log: {after: [give], rule: all_done}
    expect: {tasks: {take: failed, log: success}, run: failed}

  # Belongs in reading_values.
  - id: reads-does-not-change-the-decision
    clause: reads-value
    about: Under all_success the reader is blocked, so it never gets to miss the value.
    tasks:
      give: {does: fail}
      take: {reads: [give]}
    expect: {tasks: {take: upstream_failed}, run: failed}

  # Belongs in reading_values.
  - id: reads-from-a-blocked-task
    clause: reads-value
    about: A task that never ran has given no value.
    tasks:
      bad: {does: fail}
      give: {after: [bad]}
      take: {reads: [give], rule: all_done}
    expect: {tasks: {give: upstream_failed, take: failed}, run: failed}

  # Belongs in reading_values.
  - id: reads-needs-every-value
    clause: reads-value
    about: One missing value of two fails the reader. A failed parent that it does not read does not.
    tasks:
      good: {}
      bad: {does: fail}
      both: {reads: [good, bad], rule: all_done}
      one: {after: [bad], reads: [good], rule: all_done}
    expect: {tasks: {both: failed, one: success}, run: failed}

  # Belongs in missing_instances.
  - id: missing-parent-holds-all-done
    clause: missing-never-ends
    about: Even all_done waits for ever, and so does the task after it.
    tasks:
      retired: {has_instance: false}
      good: {}
      log: {after: [retired, good], rule: all_done}
      last: {after: [log]}
    expect: {tasks: {good: success, log: waiting, last: waiting}, run: failed}

  # Belongs in missing_instances.
  - id: missing-task-does-not-fail
    clause: missing-no-state
    about: A task without an instance does nothing, so it cannot fail the run.
    tasks:
      good: {}
      retired: {has_instance: false, does: fail}
    expect: {tasks: {good: success}, run: success}

  # Belongs in missing_instances.
  - id: missing-task-passes-nothing-on
    clause: [missing-no-state, missing-never-ends]
    about: A failure above a task without an instance does not reach the task below it.
    tasks:
      bad: {does: fail}
      retired: {after: [bad], has_instance: false}
      last: {after: [retired]}
    expect: {tasks: {bad: failed, last: waiting}, run: failed}

  # Belongs in retries.
  - id: retry-only-the-task-that-has-retries
    clause: [retry-unseen, retry-needs-retries]
    about: Of two tasks that fail once, only the one with a retry recovers.
    tasks:
      with_retry: {does: fail_once, retries: 1}
      without: {does: fail_once}
      a: {after: [with_retry]}
      b: {after: [without]}
    expect: {tasks: {with_retry: success, without: failed, a: success, b: upstream_failed}, run: failed}

  # Belongs in retries.
  - id: retry-every-try-fails-before-all-done
    clause: retry-unseen
    about: The last try fails, which blocks all_success and not all_done.
    tasks:
      bad: {does: fail, retries: 2}
      next: {after: [bad]}
      log: {after: [bad], rule: all_done}
    expect: {tasks: {bad: failed, next: upstream_failed, log: success}, run: failed}

  # Belongs in retries.
  - id: retry-in-each-task-of-a-chain
    clause: retry-unseen
    about: Each task has tries of its own.
    tasks:
      a: {does: fail_once, retries: 1}
      b: {after: [a], does: fail_once, retries: 1}
      c: {after: [b]}
    expect: {tasks: {a: success, b: success, c: success}, run: success}

  # Belongs in retries.
  - id: sensor-time-out-blocks-what-follows
    clause: sensor-time-out
    about: A sensor that times out fails, although it has a retry left.
    tasks:
      wait: {sensor: plain, does: time_out, retries: 1}
      next: {after: [wait]}
      log: {after: [wait], rule: all_done}
    expect: {tasks: {wait: failed, next: upstream_failed, log: success}, run: failed}

  # Belongs in stopping.
  - id: fail-fast-skips-a-whole-chain
    clause: fail-fast-stops
    about: Every task that waits is skipped, however far down. One that has ended keeps its state.
    fail_fast: true
    tasks:
      first: {}
      bad: {after: [first], does: fail}
      child: {after: [bad]}
      grandchild: {after: [child]}
    expect: {tasks: {first: success, bad: failed, child: skipped, grandchild: skipped}}

  # Belongs in stopping.
  - id: fail-fast-run-fails-by-a-failed-leaf
    clause: fail-fast-run
    about: The task that failed is a leaf, so the run fails.
    fail_fast: true
    tasks:
      a: {}
      b: {after: [a]}
      bad: {after: [b], does: fail}
    expect: {tasks: {a: success, b: success, bad: failed}, run: failed}

  # Belongs in stopping.
  - id: fail-fast-skips-a-join
    clause: fail-fast-stops
    about: A task that waits for the one that failed and for one that succeeded is skipped, not upstream_failed.
    fail_fast: true
    tasks:
      good: {}
      bad: {after: [good], does: fail}
      join: {after: [good, bad]}
    expect: {tasks: {good: success, bad: failed, join: skipped}}

  # Belongs in stopping.
  - id: timeout-keeps-what-has-ended
    clause: [stop-timeout, stop-moment]
    about: A failure and the task that it blocked keep their states. The running task and its all_done child are skipped.
    tasks:
      bad: {does: fail}
      blocked: {after: [bad]}
      slow: {}
      log: {after: [slow], rule: all_done}
    stop: {how: timeout, while: slow}
    expect: {tasks: {bad: failed, blocked: upstream_failed, slow: skipped, log: skipped}, run: failed}

  # Belongs in refusals.
  - id: refused-all-done-after-one-of-two-setups
    clause: refuse-rule-after-setup
    about: One setup among its parents is enough.
    tasks:
      prepare: {role: setup}
      other: {}
      work: {after: [other, prepare], rule: all_done}
    expect: refused

  # Belongs in refusals.
  - id: accepted-map-after-mapped-group
    clause: refuse-map-in-group
    tags: refusals
    about: A mapped task may follow a mapped group, so long as it is not in it.
    groups:
      g: {map: 2}
    tasks:
      inside: {group: g}
      outside: {after: [inside], map: 3}
    expect: {tasks: {inside: [success, success], outside: [success, success, success]}, run: success}

  # Belongs in several_lists.
  - id: mapped-short-circuit-skips-the-same-index
    clause: mapped-choice-same-index
    about: The index that does not pass skips that index of its child, whose rule is all_done, and no other.
    tasks:
      check: {map: 3, classic: true, short_circuit: {passes: [true, false, true]}}
      work: {after: [check], map: 3, rule: all_done}
    expect: {tasks: {check: [success, success, success], work: [success, skipped, success]}, run: success}

  # Belongs in several_lists.
  - id: mapped-short-circuit-spares-a-plain-child
    clause: mapped-choice-same-index
    about: No index passes, and a child without indexes still runs.
    tasks:
      check: {map: 2, classic: true, short_circuit: {passes: [false, false]}}
      report: {after: [check]}
    expect: {tasks: {report: success}, run: success}

  # Belongs in several_lists.
  - id: mapped-branch-index-that-fails-skips-nothing
    clause: [mapped-choice-same-index, skip-needs-success]
    about: The index that fails makes no choice, so all_done runs that index of both arms.
    tasks:
      route: {map: [succeed, fail], classic: true, branch: [[odd], [even]]}
      odd: {after: [route], map: 2, rule: all_done}
      even: {after: [route], map: 2, rule: all_done}
    expect: {tasks: {odd: [success, success], even: [skipped, success]}, run: success}

  # Belongs in map_timing.
  - id: order-map-is-skipped-as-its-source-is-blocked
    clause: [chance-same-pass, chance-tie]
    about: One pass blocks the source and finds the map's other parent skipped. The map may or may not see the first.
    tasks:
      quick: {does: skip}
      bad: {does: fail}
      all_files: {after: [bad]}
      each: {after: [quick], map: 2, map_over: all_files}
    order: [pass, finish quick, finish bad, pass]
    expect:
      - tasks: {all_files: upstream_failed, each: skipped}
      - tasks: {all_files: upstream_failed, each: upstream_failed}

  # Belongs in map_timing.
  - id: order-queued-index-below-a-late-short-circuit
    clause: chance-mid-run-skip
    about: A failure lets an all_done index be queued before the short circuit above it ends. It runs, or is skipped.
    groups:
      g: {map: 1}
    tasks:
      check: {group: g, short_circuit: {passes: false}}
      bad: {group: g, does: fail}
      middle: {group: g, after: [check, bad]}
      log: {group: g, after: [middle], rule: all_done}
    order: [pass, "finish bad[0]", pass, pass, "finish check[0]"]
    expect:
      - tasks: {middle: [upstream_failed], log: [success]}
      - tasks: {middle: [upstream_failed], log: [skipped]}

  # Belongs in finish_order.
  - id: order-all-done-starts-after-the-whole-chain
    clause: order-trace
    about: A failure on one arm does not let all_done start before the longer arm has ended.
    tasks:
      bad: {does: fail}
      a: {}
      b: {after: [a]}
      c: {after: [b]}
      log: {after: [bad, c], rule: all_done}
    expect: {tasks: {log: success}, run: success, starts_after: {log: [bad, c]}}

  # Belongs in finish_order.
  - id: order-join-starts-after-the-chosen-arm
    clause: [order-trace, branch-rejects]
    about: The rejected arm ends at once, and the all_done join still waits for the chosen one.
    tasks:
      pick: {branch: [long]}
      short: {after: [pick]}
      long: {after: [pick]}
      longer: {after: [long]}
      join: {after: [short, longer], rule: all_done}
    expect: {tasks: {short: skipped, join: success}, run: success, starts_after: {join: [longer]}}

  # Belongs in stopping.
  - id: fail-fast-after-a-diamond
    clause: fail-fast-stops
    about: Both arms had ended before the join failed, so they keep their success. Both tasks after it are skipped.
    fail_fast: true
    tasks:
      left: {}
      right: {}
      join: {after: [left, right], does: fail}
      publish: {after: [join]}
      archive: {after: [join, left]}
    expect: {tasks: {left: success, right: success, join: failed, publish: skipped, archive: skipped}}
