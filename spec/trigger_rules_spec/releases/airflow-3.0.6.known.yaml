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
  branch-cannot-choose-nothing:
    about: A branch that returns None fails, with versions 1.5.0 and 1.6.0 of the standard provider.
    affects:
    - branch-chooses-nothing
    cases:
      branch-chooses-none: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, join: upstream_failed, anyway: upstream_failed}, run: failed}
      branch-none-plain: {tasks: {pick: failed, a: upstream_failed}, run: failed}
      branch-without-children: {tasks: {pick: failed}, run: failed}
      clear-rejected-unexpanded-map: {tasks: {each: upstream_failed}, run: failed, reruns: []}
      failed-index-of-branch-rejects-nothing: {tasks: {route: [failed, failed], tidy: [success, success]}, run: success}
      group-branch-ignored: {tasks: {pick: [success, failed, success], a: [success, upstream_failed, success]}, run: failed}
      mark-failed-keeps-the-choice: {tasks: {route: failed, full: success}, run: success, reruns: [full]}
      new-choice-needs-a-clear: {tasks: {full: upstream_failed}, run: failed, reruns: []}
      order-branch-rejects-queued-always: {tasks: {notify: success}, run: success}
      pair-branch-above-lists: {tasks: {f: failed, g: success, c: upstream_failed}, run: failed}
      pair-branch-above-mapped-choice: {tasks: {a: failed, b: [upstream_failed], g: [upstream_failed]}, run: failed}
      pair-branch-above-nested-map: {tasks: {a: failed, d: [success], f: upstream_failed}, run: failed}
      pair-branch-above-skip: {tasks: {c: failed, b: [upstream_failed, upstream_failed], e: failed, f: upstream_failed}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: failed, d: [upstream_failed, upstream_failed]}, run: failed}
      pair-branch-with-trace: {tasks: {c: success, a: failed, b: upstream_failed}, run: failed}
      pair-clear-above-mapped-choice: {tasks: {d: success, e: [failed], b: [upstream_failed]}, run: failed, reruns: [d, 'e[0]']}
      pair-clear-above-skip: {tasks: {b: success, e: [success, failed, success], d: [success, success]}, run: failed, reruns: [b, 'e[0]', 'e[1]', 'e[2]']}
      pair-mapped-choice-above-lists: {tasks: {c: success, e: [failed], f: upstream_failed}, run: failed}
      pair-mapped-choice-above-mark: {tasks: {a: [success, failed, success], f: [upstream_failed, upstream_failed, skipped]}, run: failed, reruns: []}
  skip-overwrites-finished-task:
    about: The skip from a branch or short circuit overwrites a task that started early, even one that has ended.
    link: https://github.com/apache/airflow/pull/43368
    affects:
    - skip-of-early-starter
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}, reruns: [route]}
      order-early-child-finishes-first: {tasks: {early: skipped}}
      order-running-child-finishes: {tasks: {early: skipped}}
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [skipped, skipped, success], tidy: [success, success, success]}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child. On Airflow 3, nor does a short circuit.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
      pair-short-circuit-above-mapped-choice: {tasks: {c: success, d: [failed, failed, skipped], f: [upstream_failed, upstream_failed]}, run: failed}
      pair-short-circuit-above-mark: {tasks: {a: success, b: [success, failed]}, run: failed, reruns: []}
      pair-short-circuit-above-stop: {tasks: {d: success, a: [success, success], b: skipped}, run: failed}
      two-branches-above-two-maps: {tasks: {left: [success], right: [success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  short-circuit-reaches-index-late:
    about: A short circuit's skip reaches the indexes of a mapped child only in the next pass, so one that is queued or upstream_failed stays so.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - short-circuit-of-mapped-join
    - skip-of-mapped-child
    cases:
      order-short-circuit-replaces-failure-of-index: {tasks: {each: [upstream_failed]}, run: failed}
  one-rules-see-every-index:
    about: In a mapped group, one_success, one_failed and one_done look at every index, not their own.
    link: https://github.com/apache/airflow/issues/50210
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: [success, success, success], ok: [upstream_failed, success, success]}, run: failed}
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: [success, success]}, run: success}
      mapped-group-alert-for-later-index: {tasks: {alert: [failed, failed]}, run: failed}
      mapped-group-rules-by-index: {tasks: {alert: [success, success, success], lenient: [success, upstream_failed, success], fallback: [skipped, skipped, success]}, run: failed}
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
  skipped-member-stays-beside-indexes:
    about: In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands. That instance stays beside its indexes, so the tasks after it are skipped or wait for ever.
    link: https://github.com/apache/airflow/issues/39801
    affects:
    - unexpanded-member-needs-one
    cases:
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
      task-after-member-that-needs-a-success: {tasks: {join: [success, success], report: skipped}, run: success}
  map-forgets-its-source:
    about: The scheduler does not pass the failure or skip of a source on to the task that maps over it.
    link: https://github.com/apache/airflow/issues/37091
    affects:
    - lenient-map-over-task
    cases:
      clear-source-of-group-that-then-fails: {tasks: {load: [upstream_failed, upstream_failed], log: [success, success]}, run: success, reruns: [list_files, 'log[0]', 'log[1]']}
      group-skipped-before-its-source: {tasks: {source: skipped, a: skipped, b: upstream_failed}, run: failed}
      held-map-loses-its-source: {tasks: {each: running}, run: running}
      lists-one-source-skipped: {tasks: {load: upstream_failed}, run: failed}
      lists-skip-before-failure: {tasks: {load: upstream_failed}, run: failed}
      map-source-skipped: {tasks: {src: skipped, other: success, m: upstream_failed}, run: failed}
      mark-source-failed-then-clear-map: {tasks: {load: [success, success]}, run: success, reruns: ['load[0]', 'load[1]']}
      mark-source-skipped-then-clear-map: {tasks: {list_files: skipped, load: [success, success]}, run: success, reruns: ['load[0]', 'load[1]']}
      order-later-member-loses-its-source-at-once: {tasks: {load: skipped, check: upstream_failed}, run: failed}
      tie-at-end-of-blocked-maps: {tasks: {c: skipped, d: skipped}, run: success}
      tie-of-rejection-and-failed-source: {tasks: {each: [success]}, run: success, reruns: ['each[0]', route]}
      unexpanded-source-is-lost: {tasks: {split: upstream_failed, each: skipped}, run: success}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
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
  fail-fast-overwrites-upstream-failed:
    about: Under fail_fast, a failure turns the tasks that are upstream_failed already into skipped.
    affects:
    - fail-fast
    cases:
      fail-fast-leaves-upstream-failed: {tasks: {pull: failed, push: skipped, train: failed}, run: failed, reruns: [train]}
  task-after-group-without-list-cannot-start:
    about: Airflow's API crashes as a task starts that follows a mapped group which has no list. The task is taken to fail.
    affects:
    - after-group-over-task
    cases: {}
  run-ends-as-member-expands:
    about: If a mapped task is the last one left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      last-map-runs-though-its-first-index-is-rejected: {tasks: {load: [skipped, running]}, run: success}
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
  success-mark-overwrites-teardown:
    about: Marking a run success marks a teardown that has ended success too, even one that failed.
    affects:
    - stopped-run
    cases:
      marked-success-leaves-failed-teardown: {tasks: {delete: success, train: success}, run: success}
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
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases: {}
  clear-of-index-takes-whole-task:
    about: A clear of one index that takes any other task along clears every index of its own task too.
    link: https://github.com/apache/airflow/pull/56346
    affects:
    - cleared-map
    cases:
      clear-index-down-a-chain: {run: success, reruns: ['pull[0]', 'pull[1]', 'push[0]', 'push[1]', 'shape[0]', 'shape[1]']}
      clear-index-leaves-unexpanded-member: {tasks: {load: [success, success], check: upstream_failed}, reruns: ['load[0]', 'load[1]']}
      clear-index-out-of-the-group-and-back: {run: success, reruns: ['pull[0]', 'pull[1]', 'scale[0]', 'scale[1]', total]}
      clear-index-takes-a-whole-map-below: {run: success, reruns: ['pull[0]', 'pull[1]', 'push[0]', 'push[1]']}
      clear-index-takes-setup-of-member-without-it: {tasks: {check: upstream_failed}, run: failed, reruns: [create, 'load[0]', 'load[1]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['create[0]', 'create[1]', 'delete[0]', 'delete[1]', 'work[0]', 'work[1]']}
      clear-index-takes-whole-setup-of-outside-task: {run: success, reruns: ['create[0]', 'create[1]', 'load[0]', 'load[1]', total]}
      clear-one-index: {tasks: {load: [success, success], report: success}, run: success, reruns: ['load[0]', 'load[1]', report]}
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success, reruns: ['check[0]', 'check[1]', 'load[0]', 'load[1]', report]}
      cleared-map-that-is-not-queued-keeps-its-length: {tasks: {each: [upstream_failed, upstream_failed]}, run: failed, reruns: ['split[0]', 'split[1]']}
  cleared-map-keeps-its-length:
    about: An index that runs again keeps its old XComs. If it now fails, a map over it keeps its length; if it is a short circuit that now passes, it still skips.
    affects:
    - cleared-map
    cases:
      clear-leaves-removed-index-that-is-not-cleared: {tasks: {each: [success, success]}, run: success}
      clear-removed-index-keeps-its-item: {tasks: {each: [success, success], last: [success, success]}, run: success}
      clear-removes-index-that-was-not-cleared: {tasks: {split: [success, failed], each: [success, success]}, run: success, reruns: ['each[0]', 'split[1]']}
      clear-reopens-short-circuit-in-mapped-group: {tasks: {gate: [success], work: [skipped]}, run: success, reruns: ['gate[0]']}
      clear-shortens-map-over-map: {tasks: {load: [success, success]}, run: success, reruns: ['fetch[0]', 'fetch[1]', 'load[0]', 'load[1]']}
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
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [success, success]}, run: failed, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
coverage:
  answered: 4938
  unsupported: 346
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r207xYw6Cj/nHW/zgNn71+89Cr8EFa+qqNNNs2sNUz5DRrU58TEl7Y7MbmqDDJW9N2+r+mORa+qm741MWM+DoqTDh9DNo9ju14vLZZ6a+hP+m2UosWCWDNh2jmW+CjmZc216ZU42c7Zag28LR7bY4/tNnPw0/dqpFXWsyooCVzM/3AXqhbGXxqN83qMqUyY1/bCLo22iMwuf7Xn7qW1179dWn0L7pfqfOrGjHWtPfwBpaxTqALgAYYDH2tH6z+mGoWm5sfmmt2nx9DB53PNlAZndSs36yrYesZeHG5jH04lCRB5vH6mRAPjOmxQhqf1O7SjMaXO22EKauCs22z+1Cdb0NtMdPfjh9tdyrQAJoiqDxyFutqLfTYHWAqK9W/6xbQgcLYVpeEcFlitIN5u2oTRAHVouYhEHZe1dswKtDFR8zhOqbdNMXN8/WDTSkTNqactma1z9q9a42ND9kQE6G2koyq9OrT2eyjAcfUpji1x+S5poKIry4/F8wy9N2X66tFgX2AmsqAa2HETzFKD1CVZ110VNS+NF31cDmlnHPt6ThcVOWtfuyDZ53badIhC+kPGjuZYKz1myA4wGCSMmZkMaP7eC5IwhDUZDUJnf6H0sHOjuOzOmPkFHaPz6bSPzxv6g32cxTmBaPS9tIOFw0eJgZjCYgtYsOJDTD4aBI/DCrc6wFK23xKfQXQele2acsJaSXXpbz/2jeZXg8eM5Xg/A3zoI1vyzr1TL2NhgloXE+d0MpYg7zqsWGxyoQR5h16IG1tXZpogD0NyrarDgKlssY/JlvU2IxczqZDjU6a6gQ8GeL1rUfDKG3IVM/PNo1U8+fgY4V5gerUT9XnCDysnj/VhcP4IxpTzdiE+2iG+kEXxZd+6gKtaYTd2zicdRuMP4LwHOaMLqF3KZuP6d6dkYDuCwydThdMvX5CDp0PKw6c5maco8Gi/NBwVP3fq7rqn9eYY0fLtFjcjU/qqAOs7ib+hXXc9inT5ZOse0WdCl8u+njIRGgIwKa6Tb9Tp/flXep8mb+WycU6XcoSY2O6r937Vbfl7nzVsd513Vi+jH+NcwIoMCWQnyDZ/M+PNDZNWlp8ydt3dja3xkbdc7qlXgHmKn5qm7NOzstAPP3C5MEol4p9sp049YopM8K9656MyCCK6vSlgd4/5YBOL3VpXxFo3Rzy6fjF9tgkp1g5MyOadmDzaKoWEOrtauYfTdfpENAjRtXVdLV+/XJOYdOLt5yFbENDfw5tX5baFDqaa6RQcaJxEwTbGo2hF/bNWZWKfrrua7suQhl3nMKZiZqKVNkb3EhY8ikfI5POFiaDpje5Ia0w9U5c0r0zm0G8tZ1xK4hbNlK55ziLmBErGMnhkIUdt+zygJ/H+GgKY3sUHt/0/9Kk447DtV/D7LtuF/tu+zZdPdW92d5intQNw2Xp+zbMQHBdwoJ7DEhs9echX6eBWZQJYx1MrPMQHkw8A++JXxLkhaNut7E3FdHZ/Xv7Uy2jlYc7SHz9HMY05/sHvNca0D6rnZYcdimn+9CuedUpWrgU4kwdNRwMV9qc/VFXqDmt4TQSwKQ7WDqyQt3o3ZKGVOV26O6G/l2tEykHDSYaRZmrE5gBuwm9xv5u19Ncgtiap6aPBKv5KiURzBFq3r0PJuwY08eNaIn1d/QBgdilCEV5lGBZ6WUcTtejbtlrN7eXrlUTLsfN6qXQnDDGxnJTIZ9mJH3fAVCxaUluTN6FKflf/RzoQ/AmWI/6aEcEansYZK2z5GJcDSNxKR1MKyakJKKi7sp5GuG6diSMOn0g8VP0eAEu5FxEhLUtnQkOpy9UbrtTvwxwbmwKSW2RUwvZyFnNFZGfznTtuS1yPYw9lQeNTQtTtlBq8rGlK7nxLpTb8de93mb6JrdMEZMSN686s3k1ToJJwVHSyr+1f2lTQ7BOBMP4rmabMTaj7gEj3pgQ2cNBAfq2nc9lnItvNoMLpW3vR8nJrjkk4mVRHSa1XZP4jWkg158KjbQ0ze61G8xKHGQArt4JOsDS7KT60u86MpnkIJFDjg0N6XLaXKyV00nJqk5MTNC2OnXENhEskS4r4O4P8QVt7iVrnMxrYGowt+e1pmYks5OCNSs4qbdGh8Eo74Yx1gXxtdrRMgGsQKRzU9e1l/67jLTWy+1LkwQnLuNyLrt/0YznKcHcWoCNJL2OWXbCFiy+rKoC35k51XF5PNTAtlKYWSR0MjmrF9JTvUE3Z6BDRc0Vxt6Bl7HLNSVjO6kZ7+xS3+7Pq445J5uLozA4kF/bW/VaHTsqE1fUzU9Oeoho+jnMDlB89bOi/ZIC1gEa5wJRrmRWD4J8Kv65P+3WpdpwwQnEvmni1VBEZFfE3B7TulQJJPxqtXFpeZT5A7Mutiw7GzkEndftCgQrRSBzT15WkrItrpByufKySFZnomXZEHGNaphR4W8qrCQBYr3HWccNI7ByhU6wgiKZsdwmEIyTWIFIpXT9N+B8Y6JJPXDhInq84wTibBsAfo0S0tBTom6wgnb5FPW6OHmtPsvpom16PftWSpzGM7VWcpuSjZkDLLND12hZ4Fn4SO43LWHmligEafayQo5VclmzjH4NJmreJoi5lt3B+NdY3dKM3a06xil29KNPL2CAhOpMOHe6jjCpTrv0SuRLRLHcZDifo/bHCesYK2dnnDVNtFH0P9wsKzG2fcCypdj7qarf6U9YxOTrr260XaaxwYiONHNeDtlHT8Clm4b7fCWmUn+vb2EdL4HPEHL0E/PYGVDOyF75JAkaf5g5OoxsRtFWDz/jaV3TcgtX5+bLpGRgfreAYr0s4chDrcXtXpFSMJgsJiisjbigCnkEpIA2F3hV7ybT0rVaDe82+uxyjF21hOfZzD2GYKXjA9a6k7muJ2Dd+TxAr0GW6CNssltw8YpNSPgdhaTnBIRbtbcrnj4ZdHJne3fQJ5qglhFngWTyhvNhG5UAyMOMaQvkMvLDhgVMpPvak/GeGDNu6TlZccWhZLk4gToza3T+530YN4lRoYf9v8Kj3IZMcowjCgGugN1uWD0xzgo95I4MoLEk2LuOUyuUKMSaELHbs8vAOGSWhy2zN7NmqpVbap+FpJDGEWSW4+a7yUiFgbBJnIzunnMxx23TqHFdZg8mDubUhJt0+UgT7VwY33Rys5IY7BSthO7R69KBD6Ruh2yhTNhcl3Kcb6wjCLKzYIu49B3fN0kDRVTEz4Dafh7cepVZiBn6YGsyKWCX6N2OYHymzpLutTZ0JnuYcVRzfNu30wfs3WnV57FN61pZG7GAWfTKzeVWMoIZjKXNKUavTrzQni1arAUWz0jHltVc4TtcFF5WN6MSWgBLNGtUcIXCkLIeF3Lbh0uzqsDfo4LoWPjZtG6FOwq4UcGVSfcqQ9jsNk3rno3XLYjKjlsOGWlFrYufcCutJ4raLFxZwrmZhfyRRmhA9PBiVAhilBsK3XpA8571HbtoNQ+Dbp0hk7ljORBsYeCNE2iHXZf1Mud++pfehDR7AHd1mWNznRS1sH0psrNiC8aJ0qguHWyH+rVQc8IsCkG2kFn2WIK/afeSa4SHaG5bcd3fWVwJCYOXRieHv/0WHuxo1nM80T7LLTRc3Six2XEkD/pNHBPIo/0CBHA7HRXiv+2lLk03nTylAxYsQEN9oxFlJczxFujXy7kfd6Y2Rp9i5YPzDlWuZvsnqj2fbtnz6aY9n6r2fCLZ8+mmPRPCzFxygGZwQbajoLuwuFE/Qa6eP50Nu6/Z6lmORLORXBwtPJexNfkqM2jYRrAfbe0hw1ucuYYILIj4nLLtzcQRrzSAJvwXhXN45h6k/vC+qUXeFUJpbtJQWrZoTCUeEAozEwXH3aIJOAjjIxn5kxO5OWJRk+eWcYfhoWp53wuluD+GRG67SBrOWTNp6n2JDI9hIZTbLpReavXOnCkU4k4bEanRQ2E6JcqBrEls1Cw1SSjFmyQkUrMmsoIzh1QhOoRI5tKRMLWOFRbc0c5kQm8KHSaQojtnKeR8oiAd1Tx+FaWubqEU1nnwHr6Kcj9cZZkXrqLMB0MR1BOVRau5qSxtlmQjsuBgGIU7GkbmnRSj8kiBUlnEwCisLTIIM28GocbMKLRHxyA496VuLjxeI0zeSaJlEmeE2sCJ8KXK5WERMX8U/Eo2i6Bi9oDBaMDFwILx8PB7Qw/MymZvttSTVlleC7+9g4SCpJnKnRAHC/0Qh5GuiINIP8PB8ohRKEC2QN4/S1wWC3Ewbxacw3tzykJzFkZCHMa9eH1EseUzJItvGZFb2c7uC+HDXq8qvD4Q4s4WAHkUD4WZUwXC1IaBKGu4y5K95nrCyaaSKoEQbWWQw4NxTVf5pSzKzQsuWqnUKs3tF0oL7hYimEFWaWbJUFiqN66vu2RT0CmU4qYMidwxQmmuUijFe9V6rwepebTcVq0jQpYDHk4nPRWDskiHQ2mYw6isgWPo9owa4dGegnGZ/yxtU/aThEhdO5en9lyAQmNrg5RCxXqrv1C7BMg7ZwJktYsPy2eVi8V5C4NFKelcCOZvCYRIbzFhtv9yp5v0s2dlt+4iwi2bL3uW8a4CIHYfPt0uga1Fu+8S0cH1nHUVW7kPFQRbvwtsVsLdlqIlduZsToS9j01/sjVdHulOCwcUnFNrxvNyz9wdn02R5GMXybbjyhmNVw2igxAr5NfevV1ev0pmjPDCxakVDHZa23lCuup6U6sq7Nfmi8Ttez+YQ0jWqsvHCTIfTNExsajWxR7ghWXPtBJ229W8YblnkbugDumz6QD2eEazO+moafbeYsjZ1z7NfXc1eY7bThtGf3QUgZb9lOA81rntnZlNl426WfCBEnd7IbkxYLsgdlnO7loldxB21z7cQI7Z1bfh+Js793xsp3bd9bKkvzJpupA56x2l/zgSOIAF3Gl/t80ZLXUHQL5DGwiXYIBK1/vG8H2EtILxjuh6UGDtDZazu6V2qyo66BCeZQ+3sPDtQvtrcB06OUw2akNflN0OxH4zcdqc/kRlhTt0jnHfpcF/LTw3vMAY/FSgTT87NV/+qyfnoV9v/laQ0tMuZoe96eBrLTVZobw5pdVqxBwF7YJ1PVxceMi68Rn7NiLMn2CulJ7WYxq2E7qPepjznfaSR877LzoFp1LQ02BJidtg8EB3VyQ6puWx6EqbAaf4EsvCLddV4mCUidGl0wizGZ62yXJlZiqD9ktKaJVgtFTqUvrORMi53bWKguaah2u2SZmrS8tprHANKqLNzSb7hQ+4DlLB3CzDPT0CzbSofKY9leuwo9VIgpJBbLQy/xYdxESF/hBJPiYYBD/tZmVICydiGJrzMzOxHOK03ZANzy05yKra9jqJbOcwNhspXEntlEk929Ed+k4iqMHCb2JMc6uVSXZEA2z9xkOe2IRY8mEC89DoUzMhG50wXQTZ4Xkn8QfB1vHLnCoxwjatsfsAwQT17Qc3GoAtYtAeAVcXOHY9xEmGSXnXMxk2kfKXcv3oHN52t5/DcZEs+yyJ6y7uLpcKrsOZy2+LC9gPEITTsDk3SAaVu0aG2iaJ3D9jsi+7JWRwhNucTLIHbUwznFKwPcMpLPxeHY5iVVuEbhHw5/rxtltwoHnohtadjzoPf4XcMWxH+1GayR7tMSnYMCwy5HpS8H2uGhZ/WgIyYdeJU9stR92a5PgvTBlXFebgumy4FAACc6x8SXN1i6tuigF7Jq3J70bYD40F3+qD5tbAhB2/COjKWbqF9hNw3U3CS1DxwaqMtt3Qfp9qGPOr/XOr1k8KQT+zx96iT94ZyJwfHIcf5jriYO2SHPE0kK5b+DWXBrqtmchE8SolrfJ12B5HM5d910vbbDK485IUWldHnFeE6yOmW5he4e6gZEElkacx3ovtsc9PH35VXA3LwOUTczMiTrC9OPjKRvipEy9eLzMtEpjNmdfBNecepq3YFNpEXjueKR+rzU/Gd0Mk6p5TebzOLxclHyz4tMeJIOeeTMZpAvryqk+Yl3bdHzbZNSOh7Q3/+e3XX3/7HwpGoyiQpEDPBGi/p0CPBEhQKi4oFReUiktKxWWp4uY/7njpf+DzHb9UGhGDOSwdlXT0mYwWmxhB6fYSdLUEXS1BV0vS1SK5gensVC9wLAMlk5JMPlNJkgNYkmwoQdZIkDUSZI0kWSNS05/b06lT1MZfaBbMYCWDfaazJDfwLMNsgqGbYOgmGLpJhm4ll/jj3PZ/mH8uV1bd1Eqd3NjtZnWMUlsKyS2FnjcUAodgFzo8bSn1uKGQ2GI+scV8Yov55BbzSbIhgq94RFnH5sJ3lJV3lH3eXpbuoEhZup8ihe9oJXGHocUdhhZ3GFreYehtHh1kUFvLbi8qtxd93lx0mzPbott8eU3pthUV200stptYbDex3G7ibV4cpYLbS99TWN5T+PmOwtv82Rfe5tFhdrq1sLjH3OIec4t7zC3vMXfZu2G9NkpU3HGD8nJVrcyeX+SRXWT/K7+I5BcBF2WWeWYXEXyTCb7JJN9kkm8yyVefVoKxAne75H5rwceNBYn+ihSUWwsSfRcpubVBxFaziq1mlVvNKreaVW41Dr9cfYXxZsH9xnKP28pt8HBbTm4st8G/bcGNLSE2GlRsNKjcaFC50aByo134xW6tnhKK7jeXfNxacoOD+5Jyc8kNTu6Lbm4Xsdm4YrNx5Wbjys3GlZsthBR0G/rZevFtjEYdSNQLhdoLEoW5HoKRKEFSUpCUFCQlJUlJSap9GSot0JJpFnzgwC8MuOIRpVVVMs2BBcccgmMOwTGH5JhDchSkseXErwhz2AODfaGzRCcqJ29FmMEKhiEEwxCCYQjJMIRk6EZDa8lVBefRBxb9wqGJblRLkCo4ixYsowiWUQTLKJJlFMnSEoGX60a31gJRkModiNwLjcMcB+UORI33RE4QFRZEhQVRYUlUWBL1qGDEPKeC8+gDi37h0DU3ISY7FZxFC5ZRBMsogmUUyTKKZGlJhMtJT5lmwQcO/MKAqR5VznzKNAcWHHMIjjkExxySYw7JUZDI1jKgGs/EDzz8hYVTfaqWBtV4Hi54phE80wieaSTPNJKnKkaHe1bV8/44SQUFkSNWcU998Z7KHYjcC40TRIUFUWFJ1EMS9ZBEPQ5UQ1eeZzzRrTbV7iJUcBYtOPATA96z6rFnwQcOzLG14JhDcMwhOQpKjoKSo+CB1Sq0J1fuSpRpDiwY7BOd3XMqseewBwbLsLFgGEIwDCEZukmGbpKh24HTGLTnVi9y1HgeLlj0E4fe86qy59EHFs2yuWAZRbCMIllaSpaWkqXlgdc82bPhQyY3VtZyRtxGnm4i+9svQmYSCHMbua22uK2SuF0XeVslebu68nZ1E8J8kCPcKixPDMokFdwTuUcalx5kKHKSyD3TOEHUQxD1kEQ9JFEPSdSjghHS+Bs4i95z4EcGXHORHJYcmGM9wVFQcBSUHAUlR0HJUZDGFlLtOs2B9wz2kc4SvQg9BlhlGWYTDN0EQzfJ0E0ydJMM3WhoMSG+xfPwPYt+5NBEPyqctrtBs4woWFoKlpaSpaVkaSlZWpZh9FprMY+lF9xYTm4st1HB/X5juTSnJhd83FZObDSo2GhQsdGgcqNBJcMuhK1rbvG7Ssu7Sj/fU5rjv4StcGbxu9pM3GV0cZfRxV1Gl3cZfaun30wCiberNxeW9xR+vqPwVifHd+d5pe9pLHGPucU95hb3mFveY+6t3k1IUcm3ru8oLu8r/nxX8a1+XjoxwC1/X9OJ+0wv7jO9uM/08j7To14fHcirrhCipKCCT0RwT3017kg4SQVfiKCgqi2odZRUtSVVGUlVpsaBF7nkt5bEVnjBw59Y+J5XmbrPYDwP55lS8EwjeHWXPNNInqqSpyqVrqSPZVyw6CcOvWfVhO5e6Mb9DZplQ8EyimDVW7KMIllaSpaWVLiat9UKCCb/xOP3zPrQHayw636TZ1pUMA0kmPWXTANJpr6SqW+CG3r98G9pORKnBAV6IkB7yusyzylQFIhiBEFRT1DqJCnqSUrFJaXiJeb2lmkFFWTyiUruyW8vN/3No44VkmwnQVZekOspycpLskaSrBEBxPOYMimo4BMR3FNfTfIONF0pg1QDCaraglpHSVVbUpWRVGUIXCkNqbGCjj6R0T29AiT/KGQbNZRuLkE3gaDXVdJNIOlqSbpaCEk61kU91VXiiNiBhtG02Asa9kTCBE0FQVNB0FSQNBUkTYUyRTjJxTrIVYU57IHBvtDZimvkLMNsgqGbYOgmGLpJhm6SoRsJLRze4pzdqrEM9EBHX8gozW/Qy6y1k1h0tQRdLUFXS9LVknS1SGTxvBbvuFadZsEHDvzCgGnOU7izWj96xVFQcBQUHAUlR0HJURBhSWeyiuCeyD3SuPTMXpGTRO5A1Dg90Fc8s0RUWBAVlkSFJVFhSdSjghGOPt3A9yz6kUPXHAShJYuuOQuCs2woWEYRLKNIllEkyyiSpSURLicsZXrPgR8ZMNWl0APnvHNBdZpjPMExh+CYQ3LMITnmkBwFiWwtj6nxex7+yMKpHlU4es49g3OL55lS8EwjeKaRPNNInmkkT1VP//PLA/w/nP79zz//ByUjHgw=
