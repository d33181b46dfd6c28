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
  answered: 4934
  unsupported: 361
  cases: eNrtneuS4zaugN9lfsdViUn3Ja+ydSqlbqu7lbElH0meTm8q734IkJR4AWlA/ncyXbWbrPFRIkAQBG/av7+9deM0/zG2p7aZ2m+/f2v+RX/Xf8Nf8/Pv59/Pv59/P/9+/v38+/+QtmyQkODP3ODn38+/n38///4tf99++TZd2tdvv//9rXl9bS9ze9w1p8/ma9p1/e7Uze3YnHbv43C9fPt9Hq/tLyt3bi675s0Q8G8X80OMndpxhod0fW8QlO2mtjUPnuHhx/Yvj76MTf/6sXtpp+7Y+odN3zvzz3E3ts3rhyl1auBNWKG5G/rp2+9vzWlaS79+DMNkuKntp2FMHu2F88fYtolsHmI9d5/d/OGMkKOhqrvx2oM6OXU5NUbzW48DyXCd0SA/mtO1Ncr+2b6a/9UP80fXv3v+9dQ2/dVbe30sFG5M7aeZJkPTl/nR/DabfxyHz95UdOjbRPpibDrbJrPaADnNpmXOCYlvbXZj89pSkremO5n/Sl//0p6GT1MMxNexpYTTx2C86bUbX69dVvpr6I+madtFiwSw1iY08w320cyLixjLt+NnN2WoaY9p99K8fjetdB5+GCeInNhioIKRzM30nXqhcQp0wd00t5cplYF9bSOY2hgHouTmX3+YWl779q9LY34x3bA9v7QjxQ5vpjfMpu3n5jv2u93nx3BqSdR4hsHBiNZdzLNRWQrGXtwP1lSUFSxm39rYl2K0wLYso7ayphpWpaB/lMvYh2NJFgSPN8/ESAOtRBUy+NTuLs0Ibn8yRpiyKrhmaHYf7ck3t7EY9OTXj+50LNAIQhFSHvmV9coOY8EOsTYr1b+bFjAhCGxrSmIgLjHGF71djQmiUG1ReAgGtJf2bRhb1MXH4uE6Qo92EZfm4QXmyVAMIsxE4Naw9mm7d6MzeFEejlw1JZXp209nto8GfdNY49i9Jg+GDmFf/r01/c+WgIYxbZ2iRhvCs5efC0Yc+tOXCwJFgX9tGXD+QHg1RZmBsvKsiwm3xvOmqxm2p5RzHWF6HS5t5a1+DMZnnbtpMrGQ6D0GO0KUN/pNGEpwUEsZGOEgyxjPBUkY25qsJmEXca0I+cTcnilyCjvTZ1PpTZ6HeqP9HEV5wdgaexnnjEYlCO5UImSLhIGYHqbih2GFezPyGZtPqa8gWu/4Nn06Eq3keoD3X/smiBHoMVMJzt8wD8b4tqxTD+oNGiYguF57JCtjDfJiRpLFKhNFwDvMCN3ZujTRyH0cWtuuJmCUyoJ/TLYo2IxdzqZljUne6gQ+GaP7rUd7Q2MetHsdrv0MA5Qp9NGY4DabSJS6pk0Z4OmpbT67NNGaP4clrJlKtaf2R9vnCD6snszVhcP4PRq1YfSj/TpD/bBO4kvfdnEcGm73Ng5n027j9yD8x2WgUV366IcM3wMqBYaTyUegWj8w/SeGLUdis0SDETUKOTgcuP/32l7Nz2ugsgNyWpu47x/bVxOVTd/yb6zjtiNCnEimDCvqdPhyIctDENYxakN1m37XHt+Xd7Xny/y1zIzWuV6WpoPxvnbvV9OYu/PV+LTr77F8GTQb5wVYYEogP7uzKaYfnmwmtth67T12KroGVNPd1vQ2wFzFj11zNlOFMhDPHSl5MDSmYp/6J169Yi0Mi++mKxMyDL02DEDakwMmgzWlfUWwdXPITw4utssmicjKwfxs2qHNo3lmQLRvV5gNNaeTiQE9YVRTTVfrly/nFDYnectZTFEM9OfQ9WWpzdKjmU8KFac9N0G0LWiMvbBvzm2p6KfrvrbrEhS44xROftqpSJW9wQ2fJZ/yQTLpbGEGCb3JjYOFdYPEJd07s0nKW3cCt8K4ZSOVe46zCAxzwfCPJ0TsYGfXNvxUycdTTAiiqPtm/pchHWcHPS97N+1i323fZqrXnt5sb4EnnYbhsvR9G2YwuC5hwT0GJbb685AvMuFEDcLYCaf5YQy3QDC3DbwnfkmQTI6m3cYeKmKmBO/dj3YZrjx8wmzZz5KgOd8/8L3WgPZZ3bQkvks504d2zYvJ68KFGWfqqOFwwDLm7F9NhZrjcR28IglO7HHhK5KaZj8t2Uu0MpbK7eh9Gvr3dp2rOWiAeBQlvE4AY3YT+o393a5Jubyyg6dOc1IxNJyv0xLEYqSdd+8DhB4wf9yQllh/T8JgJnaJQlEeZVlWehmH4/XVtO71NHeXU7dGgFhOG9ZLsUlxnI3lUCGfayT93wFYsWlJcSD5opT8r3kO9iN8E66QfXQjAXU9DrTWXxJTg5zWAyQuscMJSeobICd0NP05zyX8K0Nh1PMDiV8IiNcEQ86FRVxuMwnhcPwi5bZP9cso5waokDQmOXaYkpzbuSLyE6FTd+6KXI8DUOVBY9PhZC+UQlK29CY36IVyOwi719t8HxLMFIHMuHkx6c1L2JlCKXpKWvm37i9jaozYiWAY39vZpo3NaLrASDcmhvdwZMDebWeCGeeCnE3jQmnX+6FysqsViXjZFsDp8KlJ/AYayHWoQiMtTbN7OQ2w4odpgKt3gg64Wjy1fel3E5ogQ0jkmGhjQ7rENhcb5UxmsqoTExO2rckfqW0QS6QLErT7J/MHl3+5uUreNBiPSO9YMs0JaoXTibk7r4rB6GcnEmsmcWzfGhM2o1wdx2UX9Vcto/UIXOpIJ7QuEizdfRmdbaewL02SoriMy9Pshk0znqcEc4sONvD0JsTZSV62yuPxE0zDXpenYwVsm4bJSEJT7VEsZGaHg2n8QIWKlitMvYMuY5eFSrZ2Uhge7ZLi7s+riVDHeG8hgtF//BriqtfaDaIycUXdlOZoBpSmn8N0gsRXNyvaLylg279xHhClV7DiEKRg8c/9cbcuCYcLWyj2TROvuhIiuyDkNsnWJVEk8Verjcvko8kCMusCzbLfkkPYd91eRbAihTL35GXFKtujCymXXi+LcXUmWv4NEdeowIwt/abC6hMi1nucddygg6td5JwsKJIZy21N4ahKFYhUSteZA843JjkPQC5crI/3wVCcbTfgr1H+GnpK1A1W0C7Tkl4X57rVZzldjE2vZ99KidN4ptZKble1gUnDMqF0jZYFnoWP5H7XFSd7iUKYlS8r8VQll3XO6NdgbudtQphr2bOMf43VLU3y3UplnJFHP/pkBMdHrM5Ec8friPPwtEuvRL6qFMud49lROFFopSBr+hyN105U91k5O5Wt6WtMZ/7h5m5Jk9gHLNuhvZ8D+/MPCUs0zPqrG5KX+XEw7BPOkJcjjgsk4NKZwx3KElOpv9e3sEBIw0tH9frBeIxtmKQdUeEzRjVTnTw8B5RrIf/kJM0av8PCAQ6eYKXOjHDjcV1pc8tp5+YLkj5sO7esYx054dijucXttlfb4ni1mKSwYuPidmIa07feIZcL93T9nqVdJLJrqfg8O5WIIVx/+cAV+GT27QlcDT8P2DGprYOIm+x2YryQFBJ+pyPpdwHhNhPsQmzyDmd8d3gqmjKXEWeCZDpJ82EjlQDM9cC2BXLJLnAjBaf2fe3JdD+OGbciniwE01Cyip1AJ5jHOgf0TkybBFTocS+z8Ci3UZQcYIkCiCtgd0FWV4wzTw+5oxJkJAr24eP0jSQKkSpE7FbzMvgOmeVxK+8NlnKNckvts4AW0jRCTKSWNQLsLWARXLGOOjxVzE7ck0GUAnGfPEk8POdildt0asd10yCY08AZEzcd9BEq2ocBl3ZyWBUN9r1Wwqi2roH4AOz2+xYKwu26JuVcah22iH0SW8TNLOhdoDS+REX85Kzr58EtvMGK0tAHW5xJAbvh4NYM4uONlnSvtSE32ZONg6Hju76bPnAn0qg+j11a18oijwVg9S43l1uSCSZXloYDpV6deNsgW31ZCyyekY5Jq7nCd7jgvazTRiWMANea1mDiCoWRaD1e5TZDl2ZtA3+PCpJj6GfTudX6KE5HBVcm3XkNYdg7m4IThk63IJg7bjmSZRS1Ln6krbQequqyKGcJ52YW8sdFsQHJg6FRIQxtbgR1SxXNe9Z37OrbPAymdYZM5k4mYYzG8TrO7R12XRb+nPuZX3qIhPYs9Ooyr811armF7UuJfaK1oNtx917f+T0UrzpdMk7NxvZywm1hvxwMZ/mi4GULwVrOMtqAx5ScKjyBdNv+6z7X4oREAL00Jh397bfwhEuzHoKKdptuoeGSTYnNVvk86LeyYAiI90wIwm33VJ7x3+5Sl6Z7b54ysQ4X4bHC0WC0EnDQB0PCcmrKHXWO0cdY++DgR5WrGf+Ra9DHmwZ9vGnQx6pBH1kGfbxp0ISA2VIO8Cyu2IZUfCdWN+qn2NXzp+ZxHzpbFMwRNwMqiaPl9DK2Jm5lhgz5BPa9qz1keIuT5RDBdR6fxnY9TFbpSiMIQ0dROId3IVDqL1VALfK+EEpzk4bSskVjKvGAUJiZKDj5F036URgfTsmfnMjhsElNnlvG3TzAquV9L5TS/hgSue0iaThNzqSp9yUyOoiFUG67UHqp1TtzplBIO21EpEYPheksLAeyJrFRs9QkoZRukpA4N4nNE2HozSUsjA8lJvPqSJgayAoLHmknQqFDRS9dpbFbFCDnFgXp2M7jV1Hq6hZKcXWJ7uSrKHfFVZY54irK3DAUYT1JWbROncrSZkl2WAs+RlG0r1Fk3k8pKg8WJJUFDYqi2iKDKPNmEGnMjCI7dQyic1/q5qJDNsHknSRaZXFGqI2dBF+qXDUyEkzRZBFUzB8omAy5FFiw3c0ATHGEjWHPudSPVlleCb9tRQSCpJHKXZAGC72QhomOSINEL6PBcv5TKMC2QO5pJS6LhDSYNwvN0f6RstichUSZhmknXh9RbPkMyaJbRuRWthP8QvCw19MKrw+EtLMFQB7DQ2HmVIEwtWEgyhrusqSvuZ54vqukSiAkWxnl+GBa01V+KYty86KLViq1SnP7hdKCu4UIZZBVmlkyFJbqTevrLhwVdAqltClDIneMUJqrFErpXrXecSJqHq24VetIkOWAR9NJT6WgLNLRUBrmKCpr4Bi6PaUmeLKnUFzmP0vblP0kIVLXzuWpPReg0NjGIKVQsX5uoVC7BMg7ZwJktYvvDWSVi8V5C6NFOclcCOZvCYREb4Ew23+5U1vm2XNrtwsjwq25L/uk8ZYEIsvZlmivBbcz7aZNRAc3ldaF7NZ9QSLYbl5gWAx325iW2MGZowh7H5v+aGu6PNKdmQ4oPH/XjOflVr87RJwiyUdLkj3LlQONVw2i0xcr5JffvV1evkpmjPDCHbIVDHZ3u3kiuup6aa0q7POjSSju3vsBDldZqy6fgsh8MEXHxKJGF3suGdc900rYPVt4w3LfJHdBE9Jn6AD2TEizO5qoCRt3MeTsa5/mvp+bPMftxQ2jPxJLQMuWSnDO7Nz1zszQZaNuFnxoxl3iSO5N2C5I3RtEybK3hQ2Ph8lwlzrcpbN7Y8mVjd21D7epY3btBHj+z537fu2mbt1bs6S/Zgp9DY7GR/OEClL4ng1dIvAtC7jrFG77NVpGD4B85zgQLnGGlK5XwfEzF6lK8U7teoBh7WiWs7u4diMsOrcRXhYIN8jobUz7a3BTPTlZN5qmubR2m5L6DYYAODBLygo3FR3jPkhE/1p4bnhNNPipQEMXPjZf/vM156Ff71dXkNLTLrDz35zwCz01WaE8nDrrDAKnZ0/BgiEtLjxk3VaNewMhzJ8AF3eP6/ER223dx1ngSKy9RZPz/qNfwWkZ+nRbUoRBBo9013Gic2ceiy4OAjjFl1EWbrkRFEe6TEyuykaYTR+NVZb98qkM2nBDVgmH4ra9lD4CEnJu766iIFyNcQ03tXA7bDleFq5vRTRcHrOfX/FffSphbgrjnh6BMOcqXwRI5SbwGDWSsASIjVfwb9HRUlLoj7fk4wgg9PE9KyNaOBHjuJ+f5onlGKntdm94ospBVtWuNxlqN4fRGaR49ffUQl7bje6kfBJDAQs/WDLNnVEm2W8NsPVjGnnWFGLJByDgodF3gEI2OkK3CLIbB07ij6itIxicdwFhl9Z4PXZi6tsPbjxAW8SgPTffXlx6EWUwkE+vZz5sluYvP/vxOfyqgP1WkYtl2TdjXHdx1+Xa4MYh3C9cXMB+6CGc4825QTKo3DUy1DZJ5P4Zk33+LyGDE+2QjdmDPNAMxxTszng+jL66SKNU1RahW2H8sX6yD+HYeDEdqB76ofXnV5Plv2BmGjak/WTQZM8OQRY2DIuMvKC4TFBqWPwND8yzXS9OjbecwmuSA804IV1VmIMryeFCAwrgpPySG5smb09TDNjjck1+o8R+NC74oiO2twEm6nRHQFeO+S10cGsgvDoWn9zKaNsP7dfDhjH/hsLctesHn7Cj2RN50ZcOAYKjjePwHe5wDtYuyelTgEzdws/mNNhvYZoUBayUtMrXYTupgQvV6814MRncFEoKrWsvzivC1RfoFtAr3M2dLKok8jTIe7E9kfrp428bV8MyeBkHLnvEObYXB58zCb8p48XrFbBFgjNCeB1eJe9xUkxN0CH02gGt9cEafgLfDZGoe07lATu/krV8F8ICn/a0EqbdE+ScENGXV33irPd0+sPmuzAU2t7wn99+/fW3/+FgPIoDaQ70xID2ew70wIAUp+KKU3HFqbjmVFyXKg7/cSdf/4PfSfml0ogULGH5qOajT2y02MQEyreX4qul+GopvlqarxbLDaCzc73AsQKUTWo2+cQlWQ5gSbahFFsjxdZIsTXSbI1YTX/ujsdTy238hRbBAlYL2Cc+y3IDzwrMpgS6KYFuSqCbFuhWcok/zl3/B/xzucLr5lbt0Y3dbmYiKLWlkN5S6GlDIXQIcaHD45ZSDxsKqS3mU1vMp7aYT28xn2YbIvj2SZR1bC58R1l9R9mn7WX5DkqU5fspUfiOVlJ3GFrdYWh1h6H1HYbe5tFBBrW17PaienvRp81FtzmzLbrNl9eUbltRtd3EaruJ1XYT6+0m3ubFUSq4vfQ9hfU9hZ/uKLzNn33hbR4dZqdbC6t7zK3uMbe6x9z6HnOXvRvXa6NExZ04KC9X1crs5UUexEX2v8qLaHkRdFFhmSdxESU3mZKbTMtNpuUm03L1eSUEK3C3S+63FnzYWJDpr0RBvbUg03eJklsbRG01q9pqVr3VrHqrWfVW48jL1VcYbxbcbyz3sK3cBg+35fTGchv82xbc2BJqo0HVRoPqjQbVGw2qN9pFXuzW6imj6H5zyYetJTc4uC+pN5fc4OS+6OZ2UZuNqzYbV282rt5sXL3ZQkRBt6GfrRffxnjUgUU9c6i9YlGU6xEYi1IsJRVLScVSUrOU1Kzal6HSAi2bFsEHCfwsgCseUVpVZdMSWEnMoSTmUBJzaIk5tERBHltO/IqwhD0I2Gc+y3SicvJWhAWsEhhCCQyhBIbQAkNogW48tJZcVXAZfRDRzxKa6Ua1BKmCi2glMooSGUWJjKJFRtEiLQl4uXF0ay2QBLncgck98zjKcUjuwNR4z+QUU2HFVFgxFdZMhTVTjwrGzHMquIw+iOhnCV1zE2ayU8FFtBIZRYmMokRG0SKjaJGWTLic9JRpEXyQwM8CmOtR5cynTEtgJTGHkphDScyhJebQEgWZbC0DqvFC/CDDn0U416dqaVCNl+FKZholM42SmUbLTKNlqlJ0uGdVPe9Pk1xQMTlmFffcF++53IHJPfM4xVRYMRXWTD00Uw/N1OPANXTleeCJbrWpdhehgotoJYEfBfBeVI+9CD5IYImtlcQcSmIOLVFQSxTUEgUPolbhPblyV6JMS2AlYB/57F5Sib2EPQhYgY2VwBBKYAgt0E0LdNMC3Q6SxuA9t3qRo8bLcCWiHyX0XlaVvYw+iGiRzZXIKEpkFC3SUou01CItD7LmyZ6NnzK5sbKWM+o28ngT2d9+ETGTIJjbyG211W2V1O266Nsq6dvV1bermxDwRY5wq7A8MSiTXHDP5B54XHqQochpJvfE4xRTD8XUQzP10Ew9NFOPCsZI42/gInovgR8EcM1FclhLYIn1lERBJVFQSxTUEgW1REEeW0i167QE3gvYBz7L9CLyGGCVFZhNCXRTAt20QDct0E0LdOOhxYT4Fi/D9yL6QUIz/ahw2u4GLTKiEmmpRFpqkZZapKUWaVmGyWutxTyWX3BjOb2x3EYF9/uN5dKcml3wYVs5tdGgaqNB1UaD6o0G1QK7MLaupcXvKq3vKv10T2mJ/zK2woXF72ozdZfR1V1GV3cZXd9l9K2efjMJZN6u3lxY31P46Y7CW52c3p2Xlb6nsdQ95lb3mFvdY259j7m3ejcjRWXfur6juL6v+NNdxbf6eenEgLT8fU2n7jO9us/06j7T6/tMT3p9dCCvukJIkooLPjLBPffVtCPRJBd8ZoKKq7bi1lFz1dZcZTRXmRqHXuSS31oSW+GVDH8U4XtZZeo+Q/EyXGZKJTONktVdy0yjZapqmapcupI+lnEloh8l9F5UE757kRv3N2iRDZXIKEpUby0yihZpqUVacuFq3lYroIT8o4zfC+vDd7DCrvtNXmhRJTSQEtZfCw2khfpqob4JDvT64d/SciRNKQ70yID2nNdlnlOgOBDHCIqjnuLUSXPU05yKa07FS8ztLdMKqtjkI5fcs99ebvqbRx0rJNtOiq28YtdTs5XXbI00WyMGSOcxZVJxwUcmuOe+muUdZLpSBrkGUly1FbeOmqu25iqjucowuFIaUmMVH31ko3t+BVj+Ucg2aijfXIpvAsWvq+abQPPV0ny1CJJ1rIt7qqvEMbEDD+NpsVc87JGFKZ4KiqeC4qmgeSpongplinGSS3SQqwpL2IOAfeazFdfIWYHZlEA3JdBNCXTTAt20QDcWWji8JTm7VWMF6IGPPrNRnt+Ql1lrJ7H4aim+WoqvluarpflqscjieS3Zca06LYIPEvhZAPOcp3BntX70SqKgkiioJApqiYJaoiDBss5kFcE9k3vgcemZvSKnmdyBqXF6oK94ZompsGIqrJkKa6bCmqlHBWMcfbqB70X0g4SuOQhBaxFdcxYCF9lQiYyiREbRIqNokVG0SEsmXE5YyvReAj8IYK5LkQfOZeeC6rTEeEpiDiUxh5aYQ0vMoSUKMtlaHlPj9zL8QYRzPapw9Fx6BucWLzOlkplGyUyjZabRMtNomaqe/ueXb/j/cPr3P//8H2bq6P0=
