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
  failed-branch-gives-values:
    about: A branch whose choice is refused fails only once its code has run, so its XComs can still be read.
    affects:
    - reads-from-branch
    cases: {}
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
  member-sees-every-index-without-list:
    about: While the source of a mapped group is cleared, a member is judged by every index of its upstreams in the group, and not only by its own.
    affects:
    - cleared-map
    cases:
      clear-of-source-keeps-indexes-apart: {tasks: {fetch: [success, failed], load: [upstream_failed, upstream_failed]}, run: failed, reruns: ['list[0]', 'list[1]']}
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
      reads-empty-list-from-group-without-a-list: {tasks: {each: upstream_failed, gather: failed}, run: failed}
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
      marked-success-leaves-skipped-teardown-of-empty-group: {tasks: {delete: success, train: success}, run: success}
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
    about: A mark of any task, or of the run, turns a map over an empty literal list into removed.
    affects:
    - marked-empty-map
    - stopped-run
    cases:
      marked-failed-leaves-empty-map: {tasks: {none: removed, train: failed}, run: failed}
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
coverage:
  answered: 4931
  unsupported: 360
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EqivrLkI8lvmu30vx8SJMUbSAPyt9NkZrdd46FEgCAI3rR/P7x107z8MbV928ztw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgv7fHh978fmuOxvSztadf0n83XvOuGXd8t7dT0u/dpvF4efl+ma/uL587NZde8KUL/20X9EGN9Oy36Id0wKARku7lt1YMX/fBT+5dDX6dmOH7sXtu5O7XuYfOPTv1z2k1tc/xQpfpGvwkqtHTjMD/8/tb0sy99/BjHWXFzO8zjlDzaCZePqW0T2TLGeu4+u+XDGiFHQ1V303XQ6uTUpW+U5rcepyXjdQGD/Gz6a6uU/bM9qv81jMtHN7w7/ti3zXB11vaP1YUbVft5wcnQ9GV+Ur8t6h+n8XNQFR2HNpG+KpsupsmMNpqcF9Uy54SEtza7qTm2mOSt6Xr1X+nrX9t+/FTFtPg6tZhw/hiVNx276XjtstJf43BSTduuWiSAsTaimWuwj2ZZXURZvp0+uzlDVXvMu9fm+EO10nn8qZwgcmKDaRWUZGnmH9gLlVOAC+7mpb3MqUzb1zSCqo1yIEyu/vWnquV1aP+6NOoX1Q3b82s7Yez4pnrDotp+aX5Av9t9fox9i6LKMxSujWjcRT0blMVg6MXDaEyFWcFg5q2NeSlEC2jLMmoqq6phVAr6R7mMeTiUJEH68eqZEGl0K2GFFD63u0szabfvlRHmrAq2GZrdR9u75lYW0z35+NH1pwINoC6CyiO/Ml7ZQSzYAdZmpYZ31QIqBGnbqpIQiEuM8kVnV2WCKFQbVD8EAtpr+zZOLejiYvF4nXSPthEX5/UL1JN1MR1hZgQ3hjVP270rnbUX5eHIVpNTmaH9tGb7aMA3lTVO3TF5sO4Q5uU/WtX/TAndMKqtU1Rpg3j2+nPBiOPQf9kgUBS415YB6w+IV2OUGigrz7qocKs8b76qYXtOOdsR5uN4aStvdWMwPOvczbOKhUjvUdhJR3ml3wyhBAa1lNEjnM4ypnNBEsa2JqtJ2EVsK+p8YmnPGDmHnemzqfQmx+t6g/0shXnB1Cp7KeeMRiUd3LFEyBQJAzE+TMUPgwoPauRTNp9TXwG03vFN+nRCWsn2AOe/5k06RoDHzCU4f8MyKuObslY9XW+tYQJq12tPaGWMQV7VSLJaZcYI/Q41QnemLk00cp/G1rSrChilsto/ZlNU24xczqRljUre6gQ8GaL7rUfD8K/JVM/PLk2als9xDVHqBW3f/myHHIGH1ROzunCcfkQjsB7JcB/NUDdEo/jaT21M1o2we5vGs2qD6UcQyuMyuoFsKujCv/PmSoGxV7mFrtZPSOWRIciS86KCfTSwYCOKhcNB+H+v7VX97IOOGVzT2sT9+NQeVYRV/cS9sY6bTqX7fJL+e9Tq8GXDj4N0iIYIrKvbDLv29L6+qz1flq91luPnbVnKrY33tXu/qsbcna8q2Nu+G8vXAbCxXgAF5gRyMzWTLrqhxmRVq63XGcHOTCt9cFRdx6eqAWYrfuqas0r7y0A8D8TkwTCXil0an3i1x1o9xL2rrozIIIyqXKeB7j/ngMpGVWlXEWjdHHKJ/sV02SSp8Jyea807sHk0ZwyI9u2qZzZN36sYMCBGVdW0tX79sk5h8ou3nIV0Q0F/jt1QlpqMO5rFpFBxCnMTBNtqjaEXDs25LRX9tN3XdF2E0u44hxOZdi5SZW+wQ2HJp1yQTDpbmA3q3mTHtMIaQOKS9p3ZhOOt67VbQdwykco+x1pED1nBUA6nPczAZdYp3LTHxVMY3KOo+6b+lyItdxyvw7La7F21i3m3eZuqXtu/md6in9SP42Xt+ybMQHBdw4J9DEhM9ZcxXzCCSZcOYz1M2cMYboBgnhp4T/ySIDGcVLtNg66ISu/fu5/tOlw5uIfM1814dHO+f8B7jQHNs7p5TWLXcqoP7ZpXlaOFiyzW1FHDwYClzDkcVYWa08kPXpEEJumwiBVJVbP3ayYSrXKlcjN69+Pw3vp5l4VGHY+i5NUK9JjdhH5jfjfrSzZH7PRT5yWpGBjO1WkNYjHSLrv3UYcebf64IQ3hf0/CYCa2iUJRHmVZRnqZxtP1qFr32i/dpe98BIjluGGdFJoUxtlYrivkco2k/1sAKjavKY5OvjAl/6ueA/0I3gSrXR/dhEDdAAOt8ZfE1FqO66ElNrGDyUXqG1qO6Kj6c55LuFeGwqjnBxI3qY/X90LOhkVYOlMJ4Xj6QuWmTw3rKGcHqJBUJjl1kJKc26UicpOavjt3RW6AAajyoKnpYOIWSnVStvYmO+iFcjMI29ebfF8nmCmiM+PmVaU3r2FnCqXgKWnl37q/lKkhYieCcXpvF5M2NpPqAhPemBDew5EBereZ1WWcDXImjQul3eCGytmsPCTidYkfprZ9k/iNbiDboQqNtDbN7rUf9eodpAG23gk6wsrv3A6l31Vo0hlCIodEGxrSJra5WCmnMhOvTkzM0LYqf8S2NAyRLi7g7g8BBm3uNXWc9WtgfrB0Z19TPZyZmYFPDU7tW6PiYJR8w0Brw7ivdrRYAOsQ6QzVdu21/67DrfFy89Iky4nL2MTL7KY003lOMLsiYCLJoGKWmbVlSzAO7/W86rg+HSpgGinMLhI6maDVC6np3qhaM1ChoqWHsXfgZcyaTcnWVqrHO7Pet/vzqkLOKV74j2DwH7fA5/Xyfh2ViStq5ygnNUI0wxLmByju3axov6SAaf/GekCUL+klhCCnin8eTju/XhuuOoHYNU28JIqIzLKY3cHy65VAwq9GG5uaR9k/MH7FZd0MySHou3YjIVguApl98rqclG2ghZTNl9eVsjoTrc2GiG1UzUwt/qbCchIgxnusdewoAstX6CQrKJIZy+4bwTCJFYhUSheBA841JprYAxeupMebVCDO9gLg1yghDT0l6gYeNGuoqNfFyWv1WVYXZdPr2bVS4jSOqbWS3fJs9CxgnSHaRssCz8pHcrclCrO3RCFIs9dlcqyS68Jl9GswWXM2Qcy1bijGv8bqlmbtdukxTrGjH112AeMjVGfGudN1gol12qU9kS8TxXLreGYUThTylE6DPifltTPWfTxn5qY1fZXp1D/sZCxpEvOAda9ycJNadzghYZGG8b/aIXmd8AbDPuIMeTlkLz8B184cbh+WmEr9nb6FFT8cXjuq00+Px9CGSdoRFT5DVFPVycNzQNkWck9O0qzph14JgMFTW6lTI9x08ktndn3s3HzppA/azq7TGEdOOPJobnCzJ9W2MF6tJikswdi4nZhG9a13ncuFG65uQ9Gs+pjFUXiemRvEECyofMCSejKddgQsb59H6JjYXkDEzWavL14ZCgm3dZH0u4CwuwNmZTV5hzW+PdkUzYHLiDVBMj/E+bCRSgDketq2BXLNLmBnBObqQ+3JeD+OGbvEnazs4lCyLJ1AvZ6YWgd0ToybRKswwEZj4VF25yc5XRIFEFvAbGt4V4wzTwfZcwxoJAo2yeP0DSUKkSpEzD7wOviOmeVhb+5Nr80q5dbaZwEtpHEEmUjZKXUyGmIg7EYnGYTjbNCx20Ht5Jfzg8mJPslh53Uu1EQ7JNo3rVyvVwY7Up5QPdqvTrhIanfiVkrHTb9aZH3Djz/IDoYpYqcI+P5MGiiiIm6W1Q3LaJfE9FrPOASbj0kBsxVgdx7jQ4SGtK81sTPZLY2jmuW7oZs/YI9Qqb5MXVrXyvKLAfS6Wm4uu1gSzJIMrY9tOnXiBf1sXcQXWD0jHVy8ucJ32Ci8rqBGJZQAVoF8VLCFwpDiDzHZbcq1WdvA36OC6GD42XR2HT0KuFFBz6R7oiGsd7Xm4Byf1S2IypZbDz4pRY2Ln3Ar+aNLXRauDGHdzEDuUCY0IHr8MioEMcoOhXbNoXnP+o5ZF1vGUbXOmMns+R8ItjDwxkm6xa7rkpx1P/XLoEOaOXHsXebYXOeWWti8FNnB8QXtXrjz+s7tbjjV8ZJxjjW1lx42bN1CrT4xFwUvU0gvyqzDhvaYklOF53xu29/vQK1OiATQS6Pyyt9+C8+eNP6oUbQPdAsN115KbLZc50C3yaSHgHg3AyHsRkzlGf/tLnVpuivmKBXrYHkcKhwNRp7QR3AgJKxnk+yB4hh9irUPjmRUuZrxn6gGfbpp0KebBn2qGvSJZNCnmwZNCD3tyQGaxQXZkILuxOJG/QS5eu5sOuwQZ6t7OWKnMiVxtC5exnziVmbQkI9gP7raQ8a3OOsNEViwcfloN+hZJ15pAPXQURQu4Y0DkLqrC7oWeV8IpblJQ2nZojGVeEAozEwUnMmLZu8gjI+N5E9O5PoYSE2eW8ae74eq5X0vlOL+GBK57SJpON/NpKn3JTI8iIVQbrtQeqnVO3OmUIg7bUSkRg+F6XQqB7ImMVGz1CShFG+SkDg3ic0TYejNJSyMDyUm8+pImBrICAseaSZCoUNFL/XS2C0KkHWLgnRql+mrKLV1C6WwTIR3ci/KXdHLMkf0oswNQxHUE5VFC86pLG2WZKu04GMYhfsaRub9FKPyYIFSWdDAKKwtMggzbwahxswotFPHIDj3pW4uPGQjTN5JolUWa4Ta2InwpcpVIyPCFE0WQcX8AYPRkIuBBdvdDMAYh9hYbx6X+pGX5ZVw+09IIEgaqdwFcbDQC3EY6Yg4iPQyHCznP4UCZAvknlbiskiIg3mz4BzuHykLzVlIlHEYd2L/iGLLZ0gW3TIit7KZ4BeCh7kEVnh9IMSdLQDyGB4KM6cKhKkNA1HWcJc1fc31hJNXJVUCIdrKIIcH45p6+aUsys0LLlqplJfm9gulBXcLEcwgXppZMhSW6o3ra68CFXQKpbgpQyJ3jFCaqxRK8V7lbx8hNY9W3Kp1RMhywMPppKdiUBbpcCgNcxiVNXAM3Z5SIzzaUzAu85+1bcp+khCpa+fy1J4rUGhsZZBSqPAfNSjULgHyzpkAWe3iE/1Z5WJx3sJgUUoyF4L5WwIh0lt0mB2+7PEr9eylNft+EWHX3NcNz3hLApD1kEq01wL7kmbTJqKDO0R+Ibu132kI9o1XWC+G2/1IQ+z04aEIe5+a4WRquj7SnmYOKDhI10zn9e68Pd6bIsmnQZI9S89pjb0G0TEKD7nld2eX16+SGSO8cLvLg8E2bbfMSFf118mqwiE/YwTi7n0Y9SkpY9X1gwuZD6bolFhU6WIOGMO6Z1oJs2er37DeBMldUIX0RXcAc7ij2Z1U1NQbdzFk7WueZr9SmzzH7sWNkzvbikDrlkpwYOzcDdbMustG3Sz4nIu9XpHcaDBdELvRZ7a8kjsSu+sQ7j7HrPdtOJ9nz2Ufu7nzW2aGdPc6dRfSZ9Gj9L+CFD4Gg5cIXMYA9v6C3VWNVscDIN8QDoRr+ECl/h41fCMiVSnegPXnEnz/MZzZnDX7W9G5ivB0frjvhe9Oml+Da97JybdJNc2lNbuP2G86susDraiscDXQMvZrPvivheeG9zKDnwq07pmn5st9++U8Dv5CcwUpPe2iN/SbHj5vU5MVyutTYZ1C9OnWPlgHxMWFh/jd0rg3IML8Cfqm7MmfCjHd1n7ZRB9ZNddWct59MSs4BIOfPkuKEMjgkfb+S3QuzGHRTT0NzvHFnJVbr+DEASwTo4utEWayQmWVdRt8LoMm3KBVghG2bS+lL2iEnN2Sqyior67YhptbfR1rPf4VLltFtL6tZb5d4j6ZVMLszMQ+PQL1VKp8UD+Vq8Cj1EjCkkZMvNL/Fh39RIXu1Eo+jmgEP15nZEgLJ2IYzvNDOrEcIrXZxQ0PSlnIqNoNKvHsljA6ayncte1bna52kz3JnsRQjYVf+5iXTimTbKMGmP96RZ4MhVjyxQX90OgjOiEbnWldBdmNACtxJ8/8CKaPsWhhl9bYnyZR9R1GOx6ALWLQnGtvL3CWfIwTE50m+6McJvlyt43d+Bxe4zcf+rGxLPvgiu0u9n5aG1zx0xf6VhcwX1YIp25LbpAMKneNDDVNErl/xmTfzkvI4MS5PgplzufoZjilYHeGY1/4XUEcxaq2Cu3C4U//vTuAY+PFdKB66IfGn48qeX+FhDNsSPO9ndkcCdJZ2DiuMuTSVfChshoWfzQD0mfbi1PjrYfrmuTAMcwzvQpLcAc4XD8AgT7JvubGqsnbfo4BcwquyW98mC+uBZ9DhPZWwIwd2gjoyum9lQ5O9YdXu+IDWRlt+qH59NY45R8tWLrWfy0JOpo5aBd9JlBD+sTiNP7QdyxHY5fkUKmGVN3C79Q00G/17CcKWClplK/D5hibvsHsr6KzyeAmT1LIL6lYrwgXVXS30L3C3qzJokoiT4O8E5uDpp8u/rZxNQwDl2X0ZYw4x3bi4Psh4UdcnNhf0VolMAXUr4O72wPMdbF5tw69ZkBrXbDWP2nfDZGoe87lATu/MrV+iMEAn+YQEqTds845dURfX/UJk9m+/8Pku3ooNL3hP7/9+utv/0PBaBQFkhTomQDt9xTokQAJSsUFpeKCUnFJqbgsVVz/xx5o/Q98mOSXSiNiMIelo5KOPpPRYhMjKN1egq6WoKsl6GpJulokN9CdneoFlmWgZFKSyWcqSXIAQ5INJcgaCbJGgqyRJGtEavpzdzr1LbXxV5oFM1jJYJ/pLMkNHMswm2DoJhi6CYZukqFbySX+OHfDH/qf6xVbO7dqT3bstjMTRqktheSWQs8bCoFDsAsdnraUetxQSGwxn9hiPrHFfHKL+STZEMG3SaKsY3PhO8rKO8o+by9Ld1CkLN1PkcJ3tJK4w9DiDkOLOwwt7zD0No8OMqitZbcXlduLPm8uus2ZTdFtvuxTum1FxXYTi+0mFttNLLebeJsXR6ng9tL3FJb3FH6+o/A2f3aFt3l0mJ1uLSzuMbe4x9ziHnPLe8xd9m5Yr40SFXvioLxcVSuz5xd5ZBfZ/8ovIvlFwEWZZZ7ZRQTfZIJvMsk3meSbTPLVp5VgrMDdLrnfWvBxY0GivyIF5daCRN9FSm5tELHVrGKrWeVWs8qtZpVbjcMvV19hvFlwv7Hc47ZyGzzclJMby23wb1NwY0uIjQYVGw0qNxpUbjSo3GgXfrFbq6eEovvNJR+3ltzg4K6k3Fxyg5O7opvbRWw2rthsXLnZuHKzceVmCyEF7YZ+tl58G6NRBxL1QqH2gkRhrodgJEqQlBQkJQVJSUlSUpJqX4ZKC7RkmgUfOPALA654RGlVlUxzYMExh+CYQ3DMITnmkBwFaWw58SvCHPbAYF/oLNGJyslbEWawgmEIwTCEYBhCMgwhGbrR0FpyVcF59IFFv3BoohvVEqQKzqIFyyiCZRTBMopkGUWytETg9cbRrbVAFKRyByL3QuMwx0G5A1HjPZETRIUFUWFBVFgSFZZEPSoYMc+p4Dz6wKJfOHTNTYjJTgVn0YJlFMEyimAZRbKMIllaEuFy0lOmWfCBA78wYKpHlTOfMs2BBcccgmMOwTGH5JhDchQksrUMqMYz8QMPf2HhVJ+qpUE1nocLnmkEzzSCZxrJM43kqYrR4Z5V9bw/TlJBQeSIVdxTX7yncgci90LjBFFhQVRYEvWQRD0kUY8D1dCV52lPtKtNtbsIFZxFCw78xID3rHrsWfCBA3NsLTjmEBxzSI6CkqOg5Ch4YLUK7cmVuxJlmgMLBvtEZ/ecSuw57IHBMmwsGIYQDENIhm6SoZtk6HbgNAbtudWLHDWehwsW/cSh97yq7Hn0gUWzbC5YRhEso0iWlpKlpWRpeeA1T/Zs+JTJjZW1nBG3kaebyP72i5CZBMLcRm6rLW6rJG7XRd5WSd6urrxd3YTQX+QItwrLE4MySQX3RO6RxqUHGYqcJHLPNE4Q9RBEPSRRD0nUQxL1qGCENP4GzqL3HPiRAddcJIclB+ZYT3AUFBwFJUdByVFQchSksYVUu05z4D2DfaSzRC9CjwFWWYbZBEM3wdBNMnSTDN0kQzcaWkyIb/E8fM+iHzk00Y8Kp+1u0CwjCpaWgqWlZGkpWVpKlpZlGL3WWsxj6QU3lpMby21UcL/fWC7NqckFH7eVExsNKjYaVGw0qNxoUMmwC2Hrmlv8rtLyrtLP95Tm+C9hK5xZ/K42E3cZXdxldHGX0eVdRt/q6TeTQOLt6s2F5T2Fn+8ovNXJ8d15Xul7GkvcY25xj7nFPeaW95h7q3cTUlTyres7isv7ij/fVXyrn5dODHDL39d04j7Ti/tML+4zvbzP9KjXRwfyqiuEKCmo4BMR3FNfjTsSTlLBFyIoqGoLah0lVW1JVUZSlalx4EU2+a0lsRVe8PAnFr7nVabuMxjPw3mmFDzTCF7dJc80kqeq5KlKpSvpYxkXLPqJQ+9ZNaG7F7pxf4Nm2VCwjCJY9ZYso0iWlpKlJRWu5m21AoLJP/H4PbM+dAcr7Lrf5JkWFUwDCWb9JdNAkqmvZOqb4Jr2H/4tLUfilKBATwRoT3ld5jkFigJRjCAo6glKnSRFPUmpuKRUvMTc3jKtoIJMPlHJPfnt5aa/edSxQpLtJMjKC3I9JVl5SdZIkjUigHgeUyYFFXwignvqq0negaYrZZBqIEFVW1DrKKlqS6oykqoMgSulITVW0NEnMrqnV4DkH4Vso4bSzSXoJhD0ukq6CSRdLUlXCyFJx7qop7pKHBE70DCaFntBw55ImKCpIGgqCJoKkqaCpKlQpggnuVgHuaowhz0w2Bc6W3GNnGWYTTB0EwzdBEM3ydBNMnQjoYXDW5yzWzWWgR7o6AsZpfkNepm1dhKLrpagqyXoakm6WpKuFoksntfiHdeq0yz4wIFfGDDNeQp3VutHrzgKCo6CgqOg5CgoOQoiLOlMVhHcE7lHGpee2StyksgdiBqnB/qKZ5aICguiwpKosCQqLIl6VDDC0acb+J5FP3LomoMgtGTRNWdBcJYNBcsogmUUyTKKZBlFsrQkwuWEpUzvOfAjA6a6FHrgnHcuqE5zjCc45hAcc0iOOSTHHJKjIJGt5TE1fs/DH1k41aMKR8+5Z3Bu8TxTCp5pBM80kmcayTON5Knq6H9+eYD/h9O///nn/wCBTqDE
