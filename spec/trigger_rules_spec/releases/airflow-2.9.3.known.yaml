# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 3
causes:
  removed-upstream-blocks:
    about: A `removed` upstream keeps a task waiting for ever.
    link: https://github.com/apache/airflow/issues/33164
    affects:
    - unexpanded-member-needs-one
    - cleared-map
    cases:
      all_failed-met[failed,failed,failed,removed]: wait
      all_failed-met[failed,failed,removed,removed]: wait
      all_failed-met[failed,failed,removed]: wait
      all_failed-met[failed,failed,upstream_failed,removed]: wait
      all_failed-met[failed,removed,removed,removed]: wait
      all_failed-met[failed,removed,removed]: wait
      all_failed-met[failed,removed]: wait
      all_failed-met[failed,upstream_failed,removed,removed]: wait
      all_failed-met[failed,upstream_failed,removed]: wait
      all_failed-met[failed,upstream_failed,upstream_failed,removed]: wait
      all_failed-met[removed,removed,removed,removed]: wait
      all_failed-met[removed,removed,removed]: wait
      all_failed-met[removed,removed]: wait
      all_failed-met[removed]: wait
      all_failed-met[upstream_failed,removed,removed,removed]: wait
      all_failed-met[upstream_failed,removed,removed]: wait
      all_failed-met[upstream_failed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,removed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,removed]: wait
      all_failed-met[upstream_failed,upstream_failed,upstream_failed,removed]: wait
      all_success-met[removed,removed,removed,removed]: wait
      all_success-met[removed,removed,removed]: wait
      all_success-met[removed,removed]: wait
      all_success-met[removed]: wait
      all_success-met[success,removed,removed,removed]: wait
      all_success-met[success,removed,removed]: wait
      all_success-met[success,removed]: wait
      all_success-met[success,success,removed,removed]: wait
      all_success-met[success,success,removed]: wait
      all_success-met[success,success,success,removed]: wait
      none_failed-met[removed,removed,removed,removed]: wait
      none_failed-met[removed,removed,removed]: wait
      none_failed-met[removed,removed]: wait
      none_failed-met[removed]: wait
      none_failed-met[skipped,removed,removed,removed]: wait
      none_failed-met[skipped,removed,removed]: wait
      none_failed-met[skipped,removed]: wait
      none_failed-met[skipped,skipped,removed,removed]: wait
      none_failed-met[skipped,skipped,removed]: wait
      none_failed-met[skipped,skipped,skipped,removed]: wait
      none_failed-met[success,removed,removed,removed]: wait
      none_failed-met[success,removed,removed]: wait
      none_failed-met[success,removed]: wait
      none_failed-met[success,skipped,removed,removed]: wait
      none_failed-met[success,skipped,removed]: wait
      none_failed-met[success,skipped,skipped,removed]: wait
      none_failed-met[success,success,removed,removed]: wait
      none_failed-met[success,success,removed]: wait
      none_failed-met[success,success,skipped,removed]: wait
      none_failed-met[success,success,success,removed]: wait
      none_failed_min_one_success-met[success,removed,removed,removed]: wait
      none_failed_min_one_success-met[success,removed,removed]: wait
      none_failed_min_one_success-met[success,removed]: wait
      none_failed_min_one_success-met[success,skipped,removed,removed]: wait
      none_failed_min_one_success-met[success,skipped,removed]: wait
      none_failed_min_one_success-met[success,skipped,skipped,removed]: wait
      none_failed_min_one_success-met[success,success,removed,removed]: wait
      none_failed_min_one_success-met[success,success,removed]: wait
      none_failed_min_one_success-met[success,success,skipped,removed]: wait
      none_failed_min_one_success-met[success,success,success,removed]: wait
      none_failed_min_one_success-no-success[removed,removed,removed,removed]: wait
      none_failed_min_one_success-no-success[removed,removed,removed]: wait
      none_failed_min_one_success-no-success[removed,removed]: wait
      none_failed_min_one_success-no-success[removed]: wait
      none_failed_min_one_success-no-success[skipped,removed,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,removed,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,removed]: wait
      none_failed_min_one_success-no-success[skipped,skipped,skipped,removed]: wait
  no-all-done-min-one-success:
    about: The rule all_done_min_one_success came with 3.1.
    affects:
    - all-done-min-one-success
    cases: {}
  no-loops:
    about: Loops came with 3.4.
    affects:
    - loop
    cases: {}
  always-accepted-in-map:
    about: The rule always is accepted on a task that must wait for a list.
    link: https://github.com/apache/airflow/issues/30334
    affects:
    - always-in-mapped-group
    cases:
      group-always: accepted
      refused-always-in-mapped-group: accepted
      refused-always-over-source: accepted
  teardown-starts-early:
    about: A teardown waits for its direct upstreams only, and can start while work in its scope is running.
    link: https://github.com/apache/airflow/issues/29332
    affects:
    - teardown-of-wide-scope
    cases:
      missing-work-further-up-holds-teardown: {tasks: {report: [success], delete: success}, run: success}
      order-teardown-waits-for-every-index: {tasks: {delete: success}, starts_before: {delete: [work]}}
      teardown-early: {tasks: {bad: failed, w4: success, join: upstream_failed, t: success}, run: failed, starts_before: {t: [w4]}}
      teardown-waits-for-whole-scope: {tasks: {delete: success}, starts_before: {delete: [slow]}}
  branch-cannot-choose-group:
    about: A branch that names a task group fails.
    link: https://github.com/apache/airflow/issues/34526
    affects:
    - branch-chooses-group
    cases:
      branch-chooses-group: {tasks: {a: upstream_failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      branch-chooses-inner-group: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-outer-group: {tasks: {a: upstream_failed, b: upstream_failed, other: upstream_failed}, run: failed}
      branch-to-group: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, other: upstream_failed, join: upstream_failed}, run: failed}
      branch-to-mapped-group-runs-it: {tasks: {route: failed, load: [upstream_failed, upstream_failed], other: upstream_failed}, run: failed}
      branch-to-plain-group-with-always: {tasks: {route: failed, load: upstream_failed, notify: success}, run: success}
  skip-overwrites-finished-task:
    about: The skip from a branch or short circuit overwrites a task that started early, even one that has ended.
    link: https://github.com/apache/airflow/pull/43368
    affects:
    - skip-of-early-starter
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}, reruns: [route]}
      order-early-child-finishes-first: {tasks: {early: skipped}}
      order-rejected-child-has-failed: {tasks: {notify: skipped}, run: success}
  mapped-choice-skips-nothing:
    about: A mapped branch or short circuit does not skip the same index of a mapped child.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    - skip-in-mapped-group
    cases:
      last-map-runs-though-its-first-index-is-rejected: {tasks: {load: [success, success]}, run: success}
      mapped-branch-index-that-fails-skips-nothing: {tasks: {odd: [success, success], even: [success, success]}, run: success}
      mapped-choice-after-nested-mapped-group: {tasks: {copy: skipped, route: [success, success], load: [success, success]}, run: success}
      mapped-classic-branch-skips-same-index: {tasks: {odd: [success, success], even: [success, success]}, run: success}
      mapped-classic-short-circuit-skips-same-index: {tasks: {haul: [success, success, success], tally: success}, run: success}
      mapped-short-circuit-skips-the-same-index: {tasks: {check: [success, success, success], work: [success, success, success]}, run: success}
      pair-clear-above-mapped-choice: {tasks: {d: success, e: [success], b: [success]}, run: success, reruns: ['b[0]', d, 'e[0]']}
      pair-clear-above-skip: {tasks: {b: success, e: [success, success, success], d: [success, success]}, run: success, reruns: [b, 'd[0]', 'd[1]', 'e[0]', 'e[1]', 'e[2]']}
      pair-map-above-order: {tasks: {c: [success, success], g: failed, a: [upstream_failed, upstream_failed], b: upstream_failed}, run: failed}
      pair-map-above-retry: {tasks: {a: [success, success], d: [success, success], c: [success, skipped]}, run: success}
      pair-mapped-choice-above-clear: {tasks: {b: [success, success], c: [success, success]}, run: success, reruns: ['c[0]', 'c[1]']}
      pair-mapped-choice-above-fail-fast: {tasks: {e: [success, success], a: [failed, success], c: skipped}, run: success}
      pair-mapped-choice-above-group: {tasks: {c: [success, success, success], d: [success, success, success]}, run: success}
      pair-mapped-choice-above-lists: {tasks: {c: success, e: [success], f: [success]}, run: success}
      pair-mapped-choice-above-mark: {tasks: {a: [success, success, success], f: [success, success, skipped]}, run: success, reruns: []}
      pair-mapped-choice-above-read: {tasks: {d: [success, skipped], e: skipped, b: [failed]}, run: failed}
      pair-mapped-choice-above-setup: {tasks: {b: [success, success], g: [success, success], f: success}, run: success}
      pair-mapped-choice-above-teardown: {tasks: {c: [success, success, success], b: [success, success], a: [success, success]}, run: success}
      pair-mapped-choice-with-trace: {tasks: {c: success, b: [success, success, success], e: [success, success, success]}, run: success}
  rejected-map-expands-first:
    about: The scheduler does not look up a choice, so a rejected index or cleared task goes by its rule, and is skipped only as it starts.
    affects:
    - skip-of-mapped-child
    - cleared-skipper
    cases:
      clear-rejected-unexpanded-map: {tasks: {each: [skipped, skipped]}, run: success, reruns: []}
  mapped-branch-skips-at-once:
    about: A mapped branch skips the same index of a child as it succeeds, and not in the next pass.
    affects:
    - skip-in-mapped-group
    - mapped-choice-above-map
    cases: {}
  short-circuit-in-mapped-group-skips-every-index:
    about: A short circuit that closes at one index of a mapped group skips the other indexes too.
    link: https://github.com/apache/airflow/issues/48845
    affects:
    - skip-in-mapped-group
    cases:
      mapped-group-short-circuit-by-index: {tasks: {a: [skipped, skipped], b: [success, success]}, run: success}
      mapped-group-skip-reaches-same-index-outside: {tasks: {each: [skipped, skipped, skipped], plain: skipped}, run: success}
      member-short-circuit-leaves-distant-map: {tasks: {total: skipped, send: [skipped, skipped]}, run: success}
      order-queued-index-below-a-late-short-circuit: {tasks: {middle: [skipped], log: [skipped]}}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [skipped, skipped, skipped], b: [skipped, skipped, skipped]}, run: success}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [skipped, skipped, skipped], tidy: [skipped, skipped, skipped]}, run: success}
  one-rules-decided-before-expansion:
    about: In a group mapped over a task, one_success, one_failed and one_done are decided before the group expands.
    link: https://github.com/apache/airflow/issues/34023
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed: {tasks: {a: [failed, failed, failed], b: [upstream_failed, upstream_failed, upstream_failed], handler: skipped}, run: success}
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: skipped, ok: [upstream_failed, success, success]}, run: failed}
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: upstream_failed}, run: success}
      mapped-group-alert-for-later-index: {tasks: {alert: skipped}, run: success}
      mapped-group-one-success-judged-whole: {tasks: {b: skipped}, run: success}
  one-rules-in-inner-group-decided-before-expansion:
    about: In a plain group inside a group that is mapped over a task, one_success, one_failed and one_done are decided before the outer group expands.
    affects:
    - one-rule-in-inner-group
    cases:
      alert-in-inner-group-sees-its-index: {tasks: {alert: skipped}, run: success}
  unexpanded-member-judged-whole:
    about: In a group mapped over a task, a member whose rule needs a success is judged before it expands, without its upstreams' indexes, and can be blocked at all of its own.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
  unexpanded-member-skipped:
    about: In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands, and its indexes inherit that state.
    link: https://github.com/apache/airflow/issues/39801
    affects:
    - unexpanded-member-needs-one
    cases:
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, skipped, skipped], b: [skipped, success, success], join: [skipped, skipped, skipped]}, run: success}
      group-min-one-success: {tasks: {a: [success, success, success], b: [skipped, skipped, skipped]}, run: success}
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: [skipped, skipped]}, run: success}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [skipped, skipped], join: skipped}}
      task-after-member-that-needs-a-success: {tasks: {join: [skipped, skipped], report: skipped}, run: success}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  no-values-from-map-fails-reader:
    about: A task that reads a keyed XCom from a mapped task fails if no index gave one, instead of getting an empty list.
    affects:
    - reads-from-map
    cases:
      reads-empty-list-from-group: {tasks: {gather: failed}, run: failed}
      reads-empty-list-from-map: {tasks: {gather: failed}, run: failed}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
      fail-fast-skips-unexpanded-member-whatever-its-name: {tasks: {first: [failed], next: [skipped], then: [skipped]}}
  pass-in-row-order:
    about: A scheduler pass takes the tasks in whatever order the database returns them.
    affects:
    - fail-fast-before-member-expands
    - member-can-expand-last
    cases: {}
  worker-checks-rule-again:
    about: The worker checks a queued task's rule again. If a skip has replaced the state that let the task go, the task fails without running.
    affects:
    - skip-replaces-failure
    - skip-of-early-starter
    - cleared-map
    cases:
      clear-new-index-has-no-verdict: {tasks: {load: [success, failed], check: [success, failed]}, run: failed}
      order-queued-task-is-not-judged-again: {tasks: {child: skipped, alert: failed}, run: failed}
  worker-overwrites-skip:
    about: A task that is skipped while it runs can still end with a state of its own.
    affects:
    - skip-of-early-starter
    - skip-replaces-failure
    cases: {}
  fail-fast-overwrites-upstream-failed:
    about: Under fail_fast, a failure turns the tasks that are upstream_failed already into skipped.
    affects:
    - fail-fast
    cases:
      fail-fast-leaves-upstream-failed: {tasks: {pull: failed, push: skipped, train: failed}, run: failed, reruns: [train]}
  soft-fail-hides-errors:
    about: A sensor with soft_fail is skipped on any error of its check, and is not retried.
    affects:
    - soft-fail-sensor
    cases:
      sensor-soft-fail-still-fails: {tasks: {wait: skipped}, run: success}
  index-fails-while-source-runs:
    about: The worker crashes on a cleared index while its mapped source is running again. The index is taken to fail.
    affects:
    - cleared-map
    cases: {}
  run-ends-as-member-expands:
    about: If a mapped task is the last one left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      mapped-group-later-index-fails-the-run: {tasks: {load: [skipped, upstream_failed]}, run: success}
  run-deadlocks-after-mid-run-skip:
    about: If the scheduler skips a task that is queued or running, and has nothing else to start, it takes that for a deadlock and fails the run.
    affects:
    - skip-of-running-child
    - skip-replaces-failure
    cases:
      order-run-goes-on-after-running-alert-loses-its-cause: {tasks: {last: running}, run: failed}
  success-mark-reaches-every-task:
    about: Marking a run success marks all of its work success, even tasks that had failed or not started.
    affects:
    - stopped-run
    cases:
      marked-success: {tasks: {broken: success, slow: success, last: success}, run: success}
      marked-success-after-the-teardown: {tasks: {work: success, delete: success, train: success}, run: success}
      pair-group-above-stop: {tasks: {a: success, c: success, d: success}, run: success}
      pair-mark-above-stop: {tasks: {a: skipped, c: success, b: success}, run: success, reruns: []}
      pair-past-above-stop: {tasks: {c: success, b: success, a: success}, run: success}
      pair-retry-above-stop: {tasks: {b: success, c: success, e: success, f: success}, run: success}
      pair-stop-with-order: {tasks: {a: success, c: success, b: success, e: success}, run: success}
  mark-drops-teardowns:
    about: Marking a run ends it at once, so a teardown never runs, or is marked with the rest.
    link: https://github.com/apache/airflow/pull/45530
    affects:
    - stopped-run
    cases:
      marked-failed-during-setup: {tasks: {create: failed, work: running, delete: running}}
      marked-failed-ends-green: {tasks: {slow: failed, last: running, delete: running}, run: failed}
      marked-failed-runs-teardown: {tasks: {slow: failed, delete: running}, run: failed}
      marked-success-gives-no-value: {tasks: {create: success, delete: success}}
      marked-success-leaves-failed-teardown: {tasks: {delete: success, train: success}, run: success}
      marked-success-while-teardown-fails: {tasks: {work: success, delete: success}, run: success}
  time-out-leaves-waiting-tasks:
    about: When a run times out, the tasks that had no state yet are left without one.
    affects:
    - stopped-run
    cases:
      pair-lists-above-stop: {tasks: {a: [success, success], c: [success, skipped], b: running}, run: failed}
      pair-mapped-choice-with-stop: {tasks: {b: [skipped, success], d: running}, run: failed}
      pair-missing-instance-above-stop: {tasks: {e: running, c: skipped}, run: failed}
      teardown-waits-only-for-its-index: {tasks: {delete: [success, running]}, run: failed}
      timeout-keeps-what-has-ended: {tasks: {bad: failed, blocked: upstream_failed, slow: skipped, log: running}, run: failed}
      timeout-runs-no-cleanup: {tasks: {create: success, slow: skipped, delete: running, tidy: running, alert: running}, run: failed}
  failed-mark-leaves-waiting-tasks:
    about: Marking a run failed leaves the tasks that had no state yet without one.
    link: https://github.com/apache/airflow/issues/43475
    affects:
    - stopped-run
    cases:
      marked-failed: {tasks: {done: success, east: failed, west: failed, tidy: running}, run: failed}
      marked-failed-before-map-expands: {tasks: {list: failed, load: running}, run: failed}
      marked-failed-while-three-run: {tasks: {plan: success, north: failed, south: failed, east: failed, merge: running}, run: failed}
      tie-of-teardown-after-a-mark: {tasks: {list: failed, create: running, delete: running}}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-index-down-a-chain: {run: success, reruns: ['pull[1]', 'push[0]', 'push[1]', 'shape[0]', 'shape[1]']}
      clear-index-leaves-unexpanded-member: {tasks: {load: [success, success], check: upstream_failed}, reruns: ['load[0]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['create[0]', 'create[1]', 'delete[0]', 'delete[1]', 'work[0]']}
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success, reruns: ['check[0]', 'check[1]', 'load[1]', report]}
  clear-of-setup-index-leaves-others:
    about: A clear of one index of a setup with downstream leaves its other indexes, which the cleared work needs too.
    affects:
    - cleared-setup
    cases:
      clear-index-of-setup-takes-it-whole: {run: success, reruns: ['create[1]', work]}
  removed-index-runs:
    about: The first cleared index of a map runs even if its list has become too short for it.
    affects:
    - cleared-map
    cases:
      clear-removes-the-only-cleared-index: {tasks: {load: [success, success]}, run: success, reruns: ['fetch[0]', 'load[1]']}
  cleared-task-keeps-its-xcoms:
    about: A cleared task keeps its value, list and choice until it starts again, so the tasks after it still use them if it does not run.
    affects:
    - cleared-map
    - cleared-skipper
    - cleared-value
    cases:
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
  mark-without-change-clears-failures:
    about: Marking a task with the state that it has already still clears the failures below it.
    affects:
    - marked-parent
    cases:
      mark-that-changes-nothing-clears-nothing: {tasks: {push: success}, run: success, reruns: [push]}
  mark-removes-empty-map:
    about: A mark of any task, or of the run as failed, turns a map over an empty literal list into removed.
    affects:
    - marked-empty-map
    - stopped-run
    cases:
      marked-failed-leaves-empty-map: {tasks: {none: removed, train: failed}, run: failed}
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
coverage:
  answered: 4928
  unsupported: 360
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r204yToenL/Kh/m/U/TsNnrys69CqRvmqbzrbJrDaGnGbdMueEhLc2u7E5Kkzy1rSd/q/09a+qGz51MSO+jgoTTh+D9qZjOx6vbVb6a+hPumnVokUCWGsjmvkG+2jmxUW05dX42U4Zqttj2r02xx+6lc7DT+0EkRNbzKigJXMz/cBeqJ0CXHA3zeoypTJjX9sIujbagTC5/tefupbXXv11afQvuhuq86saMXZ4071h1m0/Nz+g3+0+P4ZOoaj2DI0bI1p30c8GZTEYenE/WFNhVrCYfWtjXwrRAtqyjNrK6mpYlYL+US5jHw4lSZB5vH4mRBrTSlghjU9qd2lG4/adNsKUVcE1Q7P7UJ1vbm0x05OPH213KtAAmiKoPPIr65UtxIIdYCor1b/rFtAhyNhWl4RAXGK0L3q7ahNEodqi5iEQ0F7V2zAq0MXH4uE6mh7tIi7OmxfoJ5tiJsJMCG4Na5+2e9c6Gy/Kw5GrJqcyvfp0ZvtowDe1NU7tMXmwqSLirsvPBcsMffflenZRYB+gpjLgGhlxVYzSo1/lWRcdQ7U7TVc9Fk8p57x7Og4XVXmrH1jhWed2mnSAQ7qExk4mdGv9JogPMFKljBm2TOownguSMGA1WU1Cv/+hdGi0ScKszhg5hT3ks6l0Ec+beoP9HIV5wai0vbTHRUONidhYdmOLhNEVH3vih0GFez2caZtPqa8AWu/NNic6Ia3k+pT3X/sm0/HBY6YSnL9hHrTxbVmnnqm30TABjeupE1oZa5BXPTwsVpkwwrxDD7utrUsTDcenQdl21VGgVNb4x2SLGpuRy9lcq9EZWZ2AJ0PIvvVoGNMNmer52aaZ0Pw5+FhhXqA69VP1OQIPq2dbdeEw/oiGVTM84T6aoX7cRfGln7pAaxph9zYOZ90G448gPsdlTAO5/M7HdO/NlQJDpxMGU62fkJ8j44ojp7kZ52i0wIYJB4cj6/9e1VX/vAYdO2KmtYn78UkddYTV/cS/sY7bTmX6fJLTr6jT4cuFHw+ZEA0R2FS36Xfq9L68S50v89cydVknY1kebYz3tXu/6sbcna862Lu+G8uXAbBxXgAFpgTy0y+bA/qhxqZKi62XNH9n54prcNRdZ80/A8xV/NQ2Z53Ll4F4cofJg2EuFfvcPPHqFVNmiHvXXRmRQRjVCUwD3X/KAZ1i6tK+ItC6OeSz94vtsklSsXJmAjXtwObRRDAg1NvVTFeartMxoEeMqqvpav365ZzC5hdvOQvphob+HNq+LLVpdDQ1SaHivOQmCLY1GkMv7JuzKhX9dN3Xdl2EMu44hbMTNRWpsje4obDkUz5IJp0tzAZNb3JjWmFin7ike2c2i3hrO+NWELdspHLPcRYxQ1YwlMMRDjtw2cUHP5fx8RQG9yjqvun/pUnHHYdrPy82e9ftYt9t36arp7o321vMk7phuCx934YZCK5LWHCPAYmt/jzkq0AwkzJhrIN5eBjDLRBMPgPviV8SJIajbrexNxXR6f17+1Mtw5WHO8h8/TTGNOf7B7zXGtA+q52WJHYpp/vQrnnVOVq4cuJMHTUcDFjanP1RV6g5ndbBK5LAzBtWpiKpbvZuyUSipatUbkfvbujf1TqZctBg4lGUvDqBGbOb0G/s73bRyOWIrXnqNCcVA8P5Oi1BLEbUvHsfTOgx5o8b0hLr70kYzMQuUSjKoyzLSi/jcLoedeteu7m9dO0aAWI5blgvhSaFcTaWmwr5XCPp/w6Aik1LimOSL0zJ/+rnQD+CN8ES1kc7IlDbw0Br/SUxtZHjehiJS+xgcpH6hpEjOur+nOcS/pWhMOr5gcTP1ONFu5BzYRHWw3RCOJy+ULntU/0yyrkBKiS1SU4tpCRnNVdEflLTtee2yPUwAFUeNDYtTNxCqUnKlt7kBr1Qbgdh93qb75sEM0VMZty86vTmNexMoRQ8Ja38W/uXNjVE7EQwjO9qtmljM+ouMOKNCeE9HBmgd9tZXca5IGfTuFDa9n6onOzKQyJe1u1hats1id+YBnIdqtBIS9PsXrvBLMlBGuDqnaADLOdOqi/9rkOTyRASOSTa0JAusc3FWjmdmazqxMQEbavzR2yfwhLp4gLu/hBg0OZeUsfJvAbmB3N7XmtqhjM7M1hTg5N6a3QcjJJvGGhdGF+rHS0WwDpEOkN1XXvpv8twa73cvjTJcuIyLvGyWyTNeJ4SzK0I2EjS65hlZ23ZEozHOzOvOi5PhwrYRgqzi4ROJmj1Qnq6N+jWDFSoaLnC2DvwMnbNpmRrJzXjnV3v2/151SHnFK/mRzD4j1/gW/Va/ToqE1fUzVFOeoRo+jnMD1B8dbOi/ZICtv0b5wFRvmSWEIKcKv65P+3W9dpw1QnEvmniJVFEZJfF3LbUul4JJPxqtXGpeZT9A7OuuCw7HDkEfdftDgTLRSBzT16Wk7JdsZBy+fKyUlZnorXZEHGNaphR4W8qLCcBYr3HWceNIrB8hU6ygiKZsdxmEAyTWIFIpXQROOB8Y6KJPXDhSnq88wTibC8Afo0S0tBTom6wgnYNFfW6OHmtPsvpom16PftWSpzGM7VWcvuYjZkFLDNE12hZ4Fn4SO73OWH2ligEafayTI5Vclm4jH4NJmveJoi5ll3C+NdY3dKs3S09xil29KPPLmB8hOpMOHe6jjCxTrv0SuTLRLHcOZ4dhROFVsqkQZ+j9toJ6z4rZ+emNX216fQ/3GQsaRL7gGUDsveTWn/iIGGRhll/dUPyMuENhn3EGfJyyAZ9Ai6dOdwTLDGV+nt9Cyt+CXyGwKSfmEfYgHJG9sonmdL4w0zmYfwzirZ6kBpP6+qXW+I6N18mbwPzu6UW64sJRx6QLW63lZSCIWcxQWEVxYVeyDbAQ23G8KreTTqma7Ua3u0J2oUbu74Jz7PpfQzBmsgHrIonM2JPwAr1eYC+hS3nR9xkt+vixZ2Q8LsPSdcJCLfAbxdHk3c447sTR9E0tow4EyRTPJwPG6kEQLpmbFsglwQBNjdgut3Xnox3xZhxq9TJ4iwOJSvLCdSZuaVzQO/EuEmMCj3sFRYe5TZvklMfUQxwBezOxOqKcfLoIXe+AA0mwT53nIGhRCHYhIjdyl3GzyGzPGyvvZnlVa3cUvssJoU0jiBzITcrTgY0DIQN5SQJ8JwLOm5HR43rinwwvzAnLNzUzIeaaJPD+KaTmyXHYFNpJXSPXhcYfCR1m2kLZeLmuuDjfGMdQpBNCFvEZfn4FksaKKIifqLU9vPgVrXMcs3QB/uHSQG7mu82D+PDfZZ0r7WxM9nwjKOa49u+nT5gm0+rPo9tWtfKCooFzNJYbi633hFMdCxtjlN6deI1+WxpYy2weEY6uKzmCt/hovCyCBqV0AJYyFmjgisUhpT1cJHbaVyaVQX+HhVEB8PPpnVL4VHAjQquTLqtGcJmY2oKztc53YKo7LjlQJJW1Lr4CbfSevqozcKVJZybWcgfloQGRI9FRoUgRrmh0C0bNO9Z37FLW/Mw6NYZMpk7wgPBFgbeOM922HVZVXPup3/pTUizJ4FXlzk210lRC9uXIpswa0G3ne29vvUbFF51vGScY43q0sGeq19rNSfZouBlC5l1lWXYMB5TcqrwqM5t+6+bSIsTIgH00ui88rffwuMjzXpaKNrKuYWGyyclNltx86DfJzJDQLwhgRBuL6XyjP+2l7o03djylI51sMINFY4Go5Uwp2ggJCzHi9xB3xh9irUPTlVUuZrxn6gGfbpp0KebBn2qGvSJZNCnmwZNCDPtyQGaxQXZkILuxOJG/QS5ev7MOGzyZgt0OeKmMiVxtLRdxtbErcygIR/BfrS1hwxvcdYbIrDm4vPRtjezTrzSAJqhoyicw5sAIPVXCkwt8r4QSnOThtKyRWMq8YBQmJkoOFYXzd5BGJ/8yJ+cyM1Jjpo8t4w7dw9Vy/teKMX9MSRy20XScL6bSVPvS2R4EAuh3Hah9FKrd+ZMoRB32ohIjR4K0+lUDmRNYqNmqUlCKd4kIXFuEpsnwtCbS1gYH0pM5tWRMDWQFRY80k6EQoeKXrpKY7coQM4tCtJRzeNXUerqFkphmQjv5Ksod8VVljniKsrcMBRBPVFZtGacytJmSXY7Cz6GUbivYWTeTzEqDxYolQUNjMLaIoMw82YQasyMQjt1DIJzX+rmwkM2wuSdJFplcUaojZ0IX6pcNTIiTNFkEVTMHzAYDbkYWLDdzQCMcYiNzf5vqR+tsrwSfgsJCQRJI5W7IA4WeiEOIx0RB5FehoPl/KdQgGyB3NNKXBYJcTBvFpzD/SNloTkLiTIO4068PqLY8hmSRbeMyK1sJ/iF4GHvcRVeHwhxZwuAPIaHwsypAmFqw0CUNdxlSV9zPeHwVEmVQIi2Msjhwbimq/xSFuXmBRetVGqV5vYLpQV3CxHMIKs0s2QoLNUb19fd5inoFEpxU4ZE7hihNFcplOK9ar1AhNQ8WnGr1hEhywEPp5OeikFZpMOhNMxhVNbAMXR7So3waE/BuMx/lrYp+0lCpK6dy1N7LkChsbVBSqFi/dhAoXYJkHfOBMhqFx/KzyoXi/MWBotSkrkQzN8SCJHeYsJs/+VOUOlnz8ru+0WEW3NfNjzjLQlAlnMm0V4L7EvaTZuIDq4BrQvZyn0/Idg3XmCzGO72Iy2xM+d/Iux9bPqTrenySHcgOaDgLFwznpc77e6Ebookn+xI9ixXzmi8ahAdo1ghv/zu7fL6VTJjhBcuaK1gsE3bzhPSVdcbYVVhnx8TAnH73g/moJO16vIhhMwHU3RMLKp1sWeEYd0zrYTdszVvWC5z5C6oQ/psOoA93NHsTjpqmo27GHL2tU9zX49NnuP24obRH09FoGVLJTjzdW57Z2bTZaNuFnxmxd2QSC4l2C6IXcqzW17JNYfdtQ93n2N29W04YueOVh/bqV23zCzpr2aaLmSOk0fpP44EDmABd6HA7ZFGa90BkG/vBsIlGKDS9WIzfIkhrWC8nbqeMlh7g+XsVqvdrYpOSYTH5cNdLHyv0f4a3LtOjqKN2tAXZfcSsd9MnDYnTFFZ4a6eY9w3c/BfC88NL0oGPxVo089OzZf/wsp56NcbxhWk9LSL2Z5vOviITE1WKG/OeLUaMcdNu2BVDxcXHrLufca+jQjzJ5irq6f1jIfthO77IeYMqb1HkvP+u1TBkRb8LFlShEAGj3QXUqJTXh6Lrs4ZcIpvyizccicmDkeZGF06jTCb42mrLJvaUxm0X3hCqwTjpVKX0ictQs5tsFUUNHdJXMNNytyPWg5zhYtQEW2uT9mPifgPE5UwN89wT49AMzEqn5xP5TrwaDWSsGQQG6/Mv0UHOVGhP4OSjwoGwQ/LWRnSwokYBuf8yE0sh0ht92TDY08Osqq2vU4j2zmMzkYKl187ZZLPdnRHy5MYarDw8xvT3Gplkk3RAFs/J5GnNiGWfALBPDT6qk3IRidUF0F2RN9J/DmydQQzh1KMsE1rvJ4N0fXtBzcegC1i0B40Vxc43D3EaYZJeteDGTaV8td//fgc3qu3X95xsSz7AorrLu7CmAru3JkbdosL2E8dhBOxOTdIBpW7RobaJoncP2OyL9QlZHAE3BxssqdtTDOcUrA9wyEu/PIejmJVW4RuGfDn+lU5gGPjxXSgeuiH1p+POhV/hfQxbEj7AZzJHvAxWdgwLDLkFlTwObAaFn/FApJh14tT4y1H5Zrk+DDMGlcV5uBSbrgaAAJzLn3JdHWTq26KAXumrcmvYNjvmgUfHYT21sCEHcEI6MpZvIX2c3DdT8K7VvHxqoy2/dB+C2sY868IzK1aP18EHc0em4s+xmcgc/5wHH6YS4+DtUtyRNRAum7hh2Ma6LdmLhMFrJS0ytdheyjNXCle74azyeBqTVJoXSBxXhEukZhuYXqFu+qSRZVEngZ5L7bHRj99/FVxNSwDt1fM1Yo4x/bi4IMe4VdVvHi9M7VIYEJnXgeXqXuYuWKzaBN67YCmfLA2PxnfDZGoe07lATu/w7R8GcECn/ZIEaTdk8k5TURfXvUJU9Ou+8Pmu2YotL3hP7/9+utv/0PBaBQFkhTomQDt9xTokQAJSsUFpeKCUnFJqbgsVdz8xx1P/Q98KeSXSiNiMIelo5KOPpPRYhMjKN1egq6WoKsl6GpJulokNzCdneoFjmWgZFKSyWcqSXIAS5INJcgaCbJGgqyRJGtEavpzezp1itr4C82CGaxksM90luQGnmWYTTB0EwzdBEM3ydCt5BJ/nNv+D/PP5c6rm1upkxu73cyEUWpLIbml0POGQuAQ7EKHpy2lHjcUElvMJ7aYT2wxn9xiPkk2RPCxkCjr2Fz4jrLyjrLP28vSHRQpS/dTpPAdrSTuMLS4w9DiDkPLOwy9zaODDGpr2e1F5faiz5uLbnNmW3SbL68p3baiYruJxXYTi+0mlttNvM2Lo1Rwe+l7Cst7Cj/fUXibP/vC2zw6zE63Fhb3mFvcY25xj7nlPeYuezes10aJijtxUF6uqpXZ84s8sovsf+UXkfwi4KLMMs/sIoJvMsE3meSbTPJNJvnq00owVuBul9xvLfi4sSDRX5GCcmtBou8iJbc2iNhqVrHVrHKrWeVWs8qtxuGXq68w3iy431jucVu5DR5uy8mN5Tb4ty24sSXERoOKjQaVGw0qNxpUbrQLv9it1VNC0f3mko9bS25wcF9Sbi65wcl90c3tIjYbV2w2rtxsXLnZuHKzhZCCbkM/Wy++jdGoA4l6oVB7QaIw10MwEiVISgqSkoKkpCQpKUm1L0OlBVoyzYIPHPiFAVc8orSqSqY5sOCYQ3DMITjmkBxzSI6CNLac+BVhDntgsC90luhE5eStCDNYwTCEYBhCMAwhGYaQDN1oaC25quA8+sCiXzg00Y1qCVIFZ9GCZRTBMopgGUWyjCJZWiLwcuPo1logClK5A5F7oXGY46DcgajxnsgJosKCqLAgKiyJCkuiHhWMmOdUcB59YNEvHLrmJsRkp4KzaMEyimAZRbCMIllGkSwtiXA56SnTLPjAgV8YMNWjyplPmebAgmMOwTGH4JhDcswhOQoS2VoGVOOZ+IGHv7Bwqk/V0qAaz8MFzzSCZxrBM43kmUbyVMXocM+qet4fJ6mgIHLEKu6pL95TuQORe6FxgqiwICosiXpIoh6SqMeBaujK84wnutWm2l2ECs6iBQd+YsB7Vj32LPjAgTm2FhxzCI45JEdByVFQchQ8sFqF9uTKXYkyzYEFg32is3tOJfYc9sBgGTYWDEMIhiEkQzfJ0E0ydDtwGoP23OpFjhrPwwWLfuLQe15V9jz6wKJZNhcsowiWUSRLS8nSUrK0PPCaJ3s2fMrkxspazojbyNNNZH/7RchMAmFuI7fVFrdVErfrIm+rJG9XV96ubkKYL3KEW4XliUGZpIJ7IvdI49KDDEVOErlnGieIegiiHpKohyTqIYl6VDBCGn8DZ9F7DvzIgGsuksOSA3OsJzgKCo6CkqOg5CgoOQrS2EKqXac58J7BPtJZohehxwCrLMNsgqGbYOgmGbpJhm6SoRsNLSbEt3gevmfRjxya6EeF03Y3aJYRBUtLwdJSsrSULC0lS8syjF5rLeax9IIby8mN5TYquN9vLJfm1OSCj9vKiY0GFRsNKjYaVG40qGTYhbB1zS1+V2l5V+nne0pz/JewFc4sflebibuMLu4yurjL6PIuo2/19JtJIPF29ebC8p7Cz3cU3urk+O48r/Q9jSXuMbe4x9ziHnPLe8y91bsJKSr51vUdxeV9xZ/vKr7Vz0snBrjl72s6cZ/pxX2mF/eZXt5netTrowN51RVClBRU8IkI7qmvxh0JJ6ngCxEUVLUFtY6SqrakKiOpytQ48CKX/NaS2AovePgTC9/zKlP3GYzn4TxTCp5pBK/ukmcayVNV8lSl0pX0sYwLFv3EofesmtDdC924v0GzbChYRhGsekuWUSRLS8nSkgpX87ZaAcHkn3j8nlkfuoMVdt1v8kyLCqaBBLP+kmkgydRXMvVNcEOvH/4tLUfilKBATwRoT3ld5jkFigJRjCAo6glKnSRFPUmpuKRUvMTc3jKtoIJMPlHJPfnt5aa/edSxQpLtJMjKC3I9JVl5SdZIkjUigHgeUyYFFXwignvqq0negaYrZZBqIEFVW1DrKKlqS6oykqoMgSulITVW0NEnMrqnV4DkH4Vso4bSzSXoJhD0ukq6CSRdLUlXCyFJx7qop7pKHBE70DCaFntBw55ImKCpIGgqCJoKkqaCpKlQpggnuVgHuaowhz0w2Bc6W3GNnGWYTTB0EwzdBEM3ydBNMnQjoYXDW5yzWzWWgR7o6AsZpfkNepm1dhKLrpagqyXoakm6WpKuFoksntfiHdeq0yz4wIFfGDDNeQp3VutHrzgKCo6CgqOg5CgoOQoiLOlMVhHcE7lHGpee2StyksgdiBqnB/qKZ5aICguiwpKosCQqLIl6VDDC0acb+J5FP3LomoMgtGTRNWdBcJYNBcsogmUUyTKKZBlFsrQkwuWEpUzvOfAjA6a6FHrgnHcuqE5zjCc45hAcc0iOOSTHHJKjIJGt5TE1fs/DH1k41aMKR8+5Z3Bu8TxTCp5pBM80kmcayTON5Knq6X9+eYD/h9O///nn/wBEY2ck
