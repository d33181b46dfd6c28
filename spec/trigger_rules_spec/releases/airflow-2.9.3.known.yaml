# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 3
causes:
  removed-upstream-blocks:
    about: A `removed` upstream keeps a task waiting for ever.
    link: https://github.com/apache/airflow/issues/33164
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
    about: Any mark turns a map over an empty literal list from skipped to removed.
    affects:
    - marked-empty-map
    cases:
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
coverage:
  answered: 4924
  unsupported: 360
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r20xySo/5t1v84DZ+9fvHQq0T6qm002yawtTPkNGtLnxMS3tfsxuaoMMlb03b6v9LXv6pu+NTFjPg6Kkw4fQzaO47teLy2WemvoT/pplKLFglgrYdo5hvgo5mXJteWVONnO2Wotu+0e22OP7TVz8NP3aiRU1rMqKAlczP9wF6oGxlcajfN6jKlMmNf2wi6NtohMLn+15+6ltde/XVp9C+6W6nzqxox1jT38AaWsT6gC4AGGAxdrR+s/phqFpubH5prdp8fQwd9zzZQGZ3UrN+sq2HrGThxuYx9OJQkQebx+pkQDozpsUIan9Tu0ozGlztthCmrgrNts/tQnW9DbTHT3Y4fbXcq0ACaIqg8chbrai102B1gKivVv+sW0HHC2FaXhGhZYrSDebtqE0Tx1KLmIRB1XtXbMCrQxQfM4TqaburCIs6bF+gnm2ImbEwIbg1rn7Z71zobL8pjjKsmpzK9+nRm+2jAN7U1Tu0xebCpIuKuy88Fywx99+W6a1FgH6CmMuAaGXFVjNJDVOVZFx0YtTtNVz1gTinnvHs6DhdVeasf/eBZ53aadNRCuoTGTiYea/0miA8wnKSMGVvM+D6eC5IwCjVZTUK//6F0vLMj+azOGDmFPeSzqXQRz5t6g/0chXnBqLS9tMdF44cJw1gKYovYiGJjDD6gxA+DCvd6jNI2n1JfAbTem23ickJayfUp77/2Tabjg8dMJTh/wzxo49uyTj1Tb6NhAhrXUye0MtYgr3p4WKwyYYR5hx5LW1uXJhpjT4Oy7aqjQKms8Y/JFjU2I5ezCVGj06Y6AU+GkH3r0TBQGzLV87NN05v5c/CxwrxAdeqn6nMEHlZPoerCYfwRDatmeMJ9NEP9uIviSz91gdY0wu5tHM66DcYfQXyOy5gGckmbj+nemysFhk4nDKZaPyGJRsYVR05zM87RaIENEw4OR9b/vaqr/nkNOnbETGsT9+OTOuoIq/uJf2Mdt53K9Pkk8V5Rp8OXCz8eMiEaIrCpbtPv1Ol9eZc6X+avZX6xzpiy5NgY72v3ftWNuTtfdbB3fTeWLwNg47wACkwJ5OdINgf0Q41NlRZbL7n7zk7o1uCou0631CvAXMVPbXPWCXoZiGdgmDwY5lKxT7gTr14xZYa4d92VERmEUZ3ANND9pxzQKaYu7SsCrZtDPiW/2C6bJBUrZ2ZF0w5sHs3WAkK9Xc0cpOk6HQN6xKi6mq7Wr1/OKWx+8ZazkG5o6M+h7ctSm0ZH840UKk42boJgW6Mx9MK+OatS0U/XfW3XRSjjjlM4O1FTkSp7gxsKSz7lg2TS2cJs0PQmN6YVZt+JS7p3ZrOIt7YzbgVxy0Yq9xxnETNkBUM5nLOwA5ddIfBzGR9PYXCPou6b/l+adNxxuPbzYrN33S723fZtunqqe7O9xTypG4bL0vdtmIHguoQF9xiQ2OrPQ75UAzMpE8Y6mFyHMdwCweQz8J74JUFiOOp2G3tTEZ3ev7c/1TJcebiDzNdPY0xzvn/Ae60B7bPaaUlil3K6D+2aV52jhcshztRRw8GApc3ZH3WFmtNpHbwiCcy8Yfkokupm75ZMJFpfSuV29O6G/l2tkykHDSYeRcmrE5gxuwn9xv5uF9Vcjtiap05zUjEwnK/TEsRiRM2798GEHmP+uCEtsf6ehMFM7BKFojzKsqz0Mg6n61G37rWb20vXrhEgluOG9VJoUhhnY7mpkM81kv7vAKjYtKQ4JvnClPyvfg70I3gTrEt9tCMCtT0MtNZfElMbOa6HkbjEDiYXqW8YOaKj7s95LuFfGQqjnh9I/Ew9XokLORcWYZFLJ4TD6QuV2z7VL6OcG6BCUpvk1EJKclZzReQnNV17botcDwNQ5UFj08LELZSapGzpTW7QC+V2EHavt/m+STBTxGTGzatOb17DzhRKwVPSyr+1f2lTQ8ROBMP4rmabNjaj7gIj3pgQ3sORAXq3ndVlnAtyNo0LpW3vh8rJrjwk4mVxHaa2XZP4jWkg16EKjbQ0ze61G8ySHKQBrt4JOsAa7aT60u86NJkMIZFDog0N6RLbXKyV05nJqk5MTNC2On/ENhMskS4u4O4PAQZt7iV1nMxrYH4wt+e1pmY4szODNTU4qbdGx8Eo+YaB1oXxtdrRYgGsQ6QzVNe1l/67DLfWy+1LkywnLuMSL7uP0YznKcHcioCNJL2OWXbWli3BeLwz86rj8nSogG2kMLtI6GSCVi+kp3uDbs1AhYqWK4y9Ay9j12xKtnZSM97Z9b7dn1cdck42H0dh8B+/wLfqtfp1VCauqJujnPQI0fRzmB+g+OpmRfslBWz7N84DonzJLCEEOVX8c3/areu14aoTiH3TxEuiiMgui7m9pnW9Ekj41WrjUvMo+wdmXXFZdjhyCPqu2x0IlotA5p68LCdlW10h5fLlZaWszkRrsyHiGtUwo8LfVFhOAsR6j7OOG0Vg+QqdZAVFMmO5zSAYJrECkUrpInDA+cZEE3vgwpX0eOcJxNleAPwaJaShp0TdYAXtGirqdXHyWn2W00Xb9Hr2rZQ4jWdqreQ2JxszC1hmiK7RssCz8JHcb17C7C1RCNLsZZkcq+SycBn9GkzWvE0Qcy27hPGvsbqlWbtbeoxT7OhHn13A+AjVmXDudB1hYp126ZXIl4liuUlwPkftjxPWMVbOzjprmmij6H+4aVZibPuAZWux99NVv+GfsIjJ11/dYLtMZYMBHWnmvByyn56ASzcNd/tKTKX+Xt/CWl4CnyHk6CfmsTOgnJG98kkONP4w03QY2YyirR5+xtO6ruUWr87Nl8nIwPxuEcV6WcKRh1qL2w0jpWAwWUxQWB9xQRXyCMgAbS7wqt5NoqVrtRre7fbZJRm7cgnPs4l7DMFqxwesdydzXU/A2vN5gF6DLdRH3GQ34uJlm5Dw+wpJ1wkIt3Rvlz2TdzjjuwM/0QS1jDgTJJM3nA8bqQRAImZsWyCXoR+2LWAi3deejHfFmHHrz8myKw4la8YJ1JlZo3NA78S4SYwKPewCFh7ltmWS8xxRDHAF7J7D6opxWughd3IADSbBDnacW6FEIdiEiN2kXUbGIbM8bJy9mYVTrdxS+ywmhTSOILMcN99NhioMhK3iZHj3nAs6bq9GjetaezBzMGcn3KTLh5po+8L4ppObxcRgu2gldI9elw58JHXbZAtl4ua6lON8Yx1CkO0FW8Tl7/jmSRoooiJ+CtT28+DWq8xCzNAHO4NJAbtO77YF47N1lnSvtbEz2cqMo5rj276dPmADT6s+j21a18raiAXMolduLreSEUxhLG1OM3p14tX2bNFiLbB4Rjq4rOYK3+Gi8LK8GZXQAliiWaOCKxSGlPXYkNtDXJpVBf4eFUQHw8+mdYvcUcCNCq5MumEZwmbLaVo3brxuQVR23HLUSCtqXfyEW2k9V9Rm4coSzs0s5M82QgOipxijQhCj3FDoFgSa96zv2EWreRh06wyZzB3OgWALA2+cQTvsuqyXOffTv/QmpNmDuKvLHJvrpKiF7UuR7RVbMM6URnXpYE/Ur4Wak2ZRCLKFzLrHEvxNu5dcIzxKc9uK6ybP4kpIGLw0Ojv87bfweEeznuaJtlpuoeHyRonNVsQ86PdxTCCPNwwQwu11VJ7x3/ZSl6YbT57SEQtWoKHC0ZCyEuaUC3Ts5fiPO10bo0+x9sGphypXM/4T1aBPNw36dNOgT1WDPpEM+nTToAlhJi85QLO4IBtS0J1Y3KifIFfPH9SGTdhsAS1H3ISkJI6WnsvYmn6VGTRwI9iPtvaQ4S3OXUME1kR8Vtn2Zu6IVxpAMwAUhXN4/B6k/hy/qUXeF0JpbtJQWrZoTCUeEAozEwXH3qI5OAjjkxn5kxO5OWlRk+eWcefioWp53wuluD+GRG67SBrOWjNp6n2JDA9iIZTbLpReavXOnCkU4k4bEanRQ2E6KcqBrEls1Cw1SSjFmyQkzk1i80QYenMJC+NDicm8OhKmBrLCgkfa6UzoUNFLV2nsFgXIuUVBOqp5/CpKXd1CKSz24J18FeWuuMoyR1xFmRuGIqgnKovWdFNZ2izJbmTBxzAK9zWMzPspRuXBAqWyoIFRWFtkEGbeDEKNmVFop45BcO5L3Vx4yEaYvJNEayXOCLWxE+FLlatGRoQpmiyCivkDBqMhFwMLtrsZgDEOsbHZny31o1WWV8Jv8SCBIGmkchfEwUIvxGGkI+Ig0stwsJz/FAqQLZB7WonLIiEO5s2Cc7h/pCw0ZyFRxmHciddHFFs+Q7LolhG5le0EvxA87D2rwusDIe5sAZDH8FCYOVUgTG0YiLKGuyzpa64nHG4qqRII0VYGOTwY13SVX8qi3LzgopVKrdLcfqG04G4hghlklWaWDIWleuP6uts2BZ1CKW7KkMgdI5TmKoVSvFetF3yQmkcrbtU6ImQ54OF00lMxKIt0OJSGOYzKGjiGbk+pER7tKRiX+c/SNmU/SYjUtXN5as8FKDS2NkgpVKw3/Au1S4C8cyZAVrv40HxWuVictzBYlJLMhWD+lkCI9BYTZvsvd8JJP3tWdvcuItzK+bJtGW8sAGL34tMdE9hdtFsvER1c01kXspX7aEGw+7vAZjHc7SpaYmfO50TY+9j0J1vT5ZHuwHBAwVm1Zjwvd87dCdoUSb57kew8rpzReNUgOgyxQn753dvl9atkxggvXKBawWCztZ0npKuuN7aqwn5tvkjcvveDOYhkrbp8qCDzwRQdE4tqXewZXlj3TCthd17NG5bLFrkL6pA+mw5gj2g0u5OOmmb7LYacfe3T3CdYk+e4HbVh9MdHEWjZUgnOZJ3b3pnZdNmomwXfKnE3GJJLA7YLYpfm7MZVcg1hd+3DPeSYXX0bjsC5o8/HdmrXjS9L+quTpguZ495R+o8jgQNYwB34dzud0Vp3AOSbtIFwCQaodL14DF9KSCsYb4quZwXW3mA5u2Fqd6uisw7hcfZwFwvfMbS/BveikwNlozb0RdkdQew3E6fNCVBUVrhL5xj3iRr818Jzw4uMwU8F2vSzU/Plv4ByHvr1BnAFKT3tYjbZmw6+3FKTFcqbk1qtRsxx0C5Y1cPFhYese5+xbyPC/AnmaulpPalhO6H7voc542nveeS8/7hTcDAFPxGWFCGQwSPdhZHorJbHoqttBpzimywLt9xZicNRJkaXTiPM5njaKsu9makM2s8qoVWC8VKpS+mTEyHnNtgqCpq7Hq7hJmXuLy1HssJFqIg215vsxz7gTkgFc/MM9/QINBOj8sn2VK4Dj1YjCUsGsfHK/Ft0HBMV+pMk+ahgEPzIm5UhLZyIYXDOD87EcojUdk82PLzkIKtq2+s0sp3D6GykcDm1Uyb5bEd39DuJoQYLP48xza1WJtkUDbD1cw95ahNiyScKzEOjr86EbHTOdBFkR+idxJ8GW0cwc7TECNu0xu5TBBPUtx/ceAC2iEF7EFxd4PD1EKcZJuldD2bYVMpfz/Xjc3jv3X4Zx8Wy7Aslrru4C10quBNnbsAtLmA/RRBOxObcIBlU7hoZapskcv+MyT7zlpDBQW5zPMmetjHNcErB9gxHsfDLdTiKVW0RumXAn+un3ACOjRfTgeqhH1p/PupU/BXSx7Ah7QdqJnvAx2Rhw7DIkFtKwee6alj8lQlIhl0vTo23HHhrkkPAMGtcVZiDS7PhagAIzOnyJdPVTa66KQbsybQmvyJhvzsWfLkP2lsDE3YEI6ArJ+oW2s/BdT8J70LFx6sy2vZD+62qYcxv+c+tWj8vBB3NHn6LvoBnIHOKcBx+mEuJg7VLctDTQLpu4YddGui3Zi4TBayUtMrXYXsozVz5Xe9us8ng6ktSaF0gcV4RLpGYbmF6hbuKkkWVRJ4GeS+2hz8/ffxVcTUsA3dQzAWJOMf24uCDG+FXT7x4vdO0SGBCZ14Hl517mLlis2gTeu2ApnywNj8Z3w2RqHtO5QE7v2O0fLnAAp/2SBGk3ZPJOU1EX171CVPTrvvD5rtmKLS94T+//frrb/9DwWgUBZIU6JkA7fcU6JEACUrFBaXiglJxSam4LFXc/McdMv0PfMnjl0ojYjCHpaOSjj6T0WITIyjdXoKulqCrJehqSbpaJDcwnZ3qBY5loGRSkslnKklyAEuSDSXIGgmyRoKskSRrRGr6c3s6dYra+AvNghmsZLDPdJbkBp5lmE0wdBMM3QRDN8nQreQSf5zb/g/zz+XmqptbqZMbu93MhFFqSyG5pdDzhkLgEOxCh6ctpR43FBJbzCe2mE9sMZ/cYj5JNkTwMY8o69hc+I6y8o6yz9vL0h0UKUv3U6TwHa0k7jC0uMPQ4g5DyzsMvc2jgwxqa9ntReX2os+bi25zZlt0my+vKd22omK7icV2E4vtJpbbTbzNi6NUcHvpewrLewo/31F4mz/7wts8OsxOtxYW95hb3GNucY+55T3mLns3rNdGiYo7cVBerqqV2fOLPLKL7H/lF5H8IuCizDLP7CKCbzLBN5nkm0zyTSb56tNKMFbgbpfcby34uLEg0V+RgnJrQaLvIiW3NojYalax1axyq1nlVrPKrcbhl6uvMN4suN9Y7nFbuQ0ebsvJjeU2+LctuLElxEaDio0GlRsNKjcaVG60C7/YrdVTQtH95pKPW0tucHBfUm4uucHJfdHN7SI2G1dsNq7cbFy52bhys4WQgm5DP1svvo3RqAOJeqFQe0GiMNdDMBIlSEoKkpKCpKQkKSlJtS9DpQVaMs2CDxz4hQFXPKK0qkqmObDgmENwzCE45pAcc0iOgjS2nPgVYQ57YLAvdJboROXkrQgzWMEwhGAYQjAMIRmGkAzdaGgtuargPPrAol84NNGNaglSBWfRgmUUwTKKYBlFsowiWVoi8HLj6NZaIApSuQORe6FxmOOg3IGo8Z7ICaLCgqiwICosiQpLoh4VjJjnVHAefWDRLxy65ibEZKeCs2jBMopgGUWwjCJZRpEsLYlwOekp0yz4wIFfGDDVo8qZT5nmwIJjDsExh+CYQ3LMITkKEtlaBlTjmfiBh7+wcKpP1dKgGs/DBc80gmcawTON5JlG8lTF6HDPqnreHyepoCByxCruqS/eU7kDkXuhcYKosCAqLIl6SKIekqjHgWroyvOMJ7rVptpdhArOogUHfmLAe1Y99iz4wIE5thYccwiOOSRHQclRUHIUPLBahfbkyl2JMs2BBYN9orN7TiX2HPbAYBk2FgxDCIYhJEM3ydBNMnQ7cBqD9tzqRY4az8MFi37i0HteVfY8+sCiWTYXLKMIllEkS0vJ0lKytDzwmid7NnzK5MbKWs6I28jTTWR/+0XITAJhbiO31Ra3VRK36yJvqyRvV1ferm5CmC9yhFuF5YlBmaSCeyL3SOPSgwxFThK5ZxoniHoIoh6SqIck6iGJelQwQhp/A2fRew78yIBrLpLDkgNzrCc4CgqOgpKjoOQoKDkK0thCql2nOfCewT7SWaIXoccAqyzDbIKhm2DoJhm6SYZukqEbDS0mxLd4Hr5n0Y8cmuhHhdN2N2iWEQVLS8HSUrK0lCwtJUvLMoxeay3msfSCG8vJjeU2KrjfbyyX5tTkgo/byomNBhUbDSo2GlRuNKhk2IWwdc0tfldpeVfp53tKc/yXsBXOLH5Xm4m7jC7uMrq4y+jyLqNv9fSbSSDxdvXmwvKews93FN7q5PjuPK/0PY0l7jG3uMfc4h5zy3vMvdW7CSkq+db1HcXlfcWf7yq+1c9LJwa45e9rOnGf6cV9phf3mV7eZ3rU66MDedUVQpQUVPCJCO6pr8YdCSep4AsRFFS1BbWOkqq2pCojqcrUOPAil/zWktgKL3j4Ewvf8ypT9xmM5+E8UwqeaQSv7pJnGslTVfJUpdKV9LGMCxb9xKH3rJrQ3QvduL9Bs2woWEYRrHpLllEkS0vJ0pIKV/O2WgHB5J94/J5ZH7qDFXbdb/JMiwqmgQSz/pJpIMnUVzL1TXBDrx/+LS1H4pSgQE8EaE95XeY5BYoCUYwgKOoJSp0kRT1JqbikVLzE3N4yraCCTD5RyT357eWmv3nUsUKS7STIygtyPSVZeUnWSJI1IoB4HlMmBRV8IoJ76qtJ3oGmK2WQaiBBVVtQ6yipakuqMpKqDIErpSE1VtDRJzK6p1eA5B+FbKOG0s0l6CYQ9LpKugkkXS1JVwshSce6qKe6ShwRO9AwmhZ7QcOeSJigqSBoKgiaCpKmgqSpUKYIJ7lYB7mqMIc9MNgXOltxjZxlmE0wdBMM3QRDN8nQTTJ0I6GFw1ucs1s1loEe6OgLGaX5DXqZtXYSi66WoKsl6GpJulqSrhaJLJ7X4h3XqtMs+MCBXxgwzXkKd1brR684CgqOgoKjoOQoKDkKIizpTFYR3BO5RxqXntkrcpLIHYgapwf6imeWiAoLosKSqLAkKiyJelQwwtGnG/ieRT9y6JqDILRk0TVnQXCWDQXLKIJlFMkyimQZRbK0JMLlhKVM7znwIwOmuhR64Jx3LqhOc4wnOOYQHHNIjjkkxxySoyCRreUxNX7Pwx9ZONWjCkfPuWdwbvE8UwqeaQTPNJJnGskzjeSp6ul/fnmA/4fTv//55/8AJ7giJg==
