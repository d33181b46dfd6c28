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
  task-after-inner-group-without-list-cannot-start:
    about: Airflow's API crashes as a task starts that follows a plain group inside a mapped one which has no list. The task is taken to fail.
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
      marked-success-leaves-skipped-teardown-of-empty-group: {tasks: {delete: success, train: success}, run: success}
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
  answered: 4946
  unsupported: 349
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r207xYI0ZD21cKjPrHWf/jNHz2uqpDr8I3a+mrtupsG83qY8hp1m1zTkh4bbMbm6PCJG9N2+n/muZY+Kq64VMXM+LrqDDh9DFofzq24/HaZqW/hv6kG1ctWiSAtTeimW+yj2ZenETbXo2f7ZShukWm3Wtz/KHb6Tz81G4QubHFjApaMjfTD+yF2i3ACXfTrC5TKjP2tY2ga6NdCJPrf/2pa3nt1V+XRv+iO6I6v6oRY4c33R9m3fhz8wN63u7zY+gUimrX0LgxovUX/WxQFoOhH/eDNRVmBYvZtzb2pRAvoC3LqK2sroZVKegh5TL24VCSBJnH62dCrDGthBXS+KR2l2Y0bt9pI0xZFVwzNLsP1fnm1hYzffn40XanAg2gKYLKI7+yXtlCNNgBprJS/btuAR2EjG11SQjFJUb7orerNkEUrC1qHgIh7VW9DaMCXXw0Hq5j2qNT3DxfP9iUMhFmymlrVvus3bvW2PiQjUYRaivJqEqvPp3NPhpwTG2KU3tMnmt6g333D6U7ny1hWkU3dIpqXRC3Xn4uWHDouy8XAYoC/9oy4JwBcWmM0uNk5VkXHWu1201XPWpPKed6wXQcLqryVj8Ew7PO7TTpQIh0HY2dTIjX+k0QR2BMSxkzwJkkYzwXJGFga7KahP3DtaJJJ2Z1xsgp7EmfTaUred7UG+znKMwLRqXtpX0zGpJMZMfyIFskjML4GBU/DCrc62FP23xKfQXQeq+32dMJaSXXA7z/2jeZAAEeM5Xg/A3zoI1vyzr1TL2NhgloXE+d0MpYg7zqYWSxyoQR5h16eG5tXZpo2D4NyrarjhelssY/JlvU2IxczmZljc7d6gQ8GUL7rUd7Q0MStDsO1342o5Mu9NHo2DbrSJS6ps0XzNNT23y2aSCcP4clrOlKqU79VH2OwMPqmVxdOIw/oiHbDH24X2eoH9NRfOnbLo6bhtu9jcNZt9v4I4j+Yfbq5iIuefRDhu8CyHjhCwydzkZMvX5C+p+PWg6EZonGovJDw0H7f6/qqn9e45QdjNNicdc/qaMOyrpr+RfWcdsPTZhIJgwr6lT4chHLQyaqQ9A21W36nTq9L+9S58v8tcyL1plelqIb033t3q+6LXfnq3Zp191j+TJmNs4JoMCUQH5uZ9NLPzrZLGxp8bXz2InoGk91b1tT2wBzFT+1zVlPE8pAPHPE5MHImIp92p849YopMyq+656MyCDy2ihgkp4c0NmrLu0rAq2bQ35icLE9NslDVs7MzaYd2DyaZQaEeruamVDTdToE9IhRdTVdrV+/nFPYlOQtZyFD0dCfQ9uXpTZDj2Y9KVSc8twEwbZGY+iFfXNWpaKfrvvarotQxh2ncOKjpiJV9gY3epZ8ysfIpLOFCaTpTW4YLKwaJC7p3plNUN7azrgVxC0bqdxznEXMKBeM/nA+xI51dmXDT5N8NIV8IAqPb/p/adJxdszzsnfdLvbd9m26eqp7s73FPKkbhsvS922YgeC6hAX3GJDY6s9DvsQEkzQTxjqY4uchPJjXBt4TvyTIJUfdbmNvKqJnBO/tT7WMVh7uIFn2UyTTnO8f8F5rQPusdlry3qWc7kO75lWndeGijDN11HAwXGlz9kddoea0htNIAHP6YNXLCnWjd0vqUpXbobsb+ne1ztMcNJhoFGW7TmAG7Cb0Gvu7XY5ySWVrnpo+Eqzmq5REMEeoefc+mLBjTB83oiXW39EHBGKXIhTlUYJlpZdxOF2PumWv3dxeulZNuBw3q5dCc8IYG8tNhXyakfR9B0DFpiW5MXkXpuR/9XOgD8GbYGXsox0RqO1hkLXOkotxNYzEpXQwFZmQkoiKuivnaYTr2pEw6vSBxK8AxEuBIeciIqyy6UxwOH2hctud+mWAc2NTSGqLnFrIRs5qroj8FKhrz22R62HsqTxobFqY5oVSk48tXcmNd6Hcjr/u9TbTN7llipiUuHnVmc2rcRJMCo6SVv6t/UubGoJ1IhjGdzXbjLEZdQ8Y8caEyB4OCtC37Rww41x8sxlcKG17P0pOdp0iES/7ATAR7prEb0wDuf5UaKSlaXav3WAW+iADcPVO0AEWiSfVl37XkckkB4kccmxoSJfT5mKtnE5KVnViYoK21akjtv9hiXQpAnf/ZOrgUi83TcmbBsIR6h1LkjmZWsFMYm7Pq2Jm4LNziDWJOKm3RkfNKE2HIdnF/FXLaCUCFjnSqayLBEt3XwZm2ynsS5N8KC7jUjS7U9OM5ynB3HKDDTy9DnF2fhes76yqAt+ZKdhxeTzUwDZqmIgkNNYgxUJ6Zjjo1g90qKi5wtg78DJ2RahkbCc1w6NdTdz9edUh6hTvKUQwOJBfPlz1WvtBVCauqJvOnPSI0vRzmEyg+OpnRfslBawDNM4FotTKLDYE6Vf8c3/aravB4ZoWiH3TxAuuiMiuBbnNsXU1FEj41WrjsvhoogDMujaz7LPkEHRet0cRLEaBzD15WazK9uZCyqXWyzpcnYlWfkPENaphRoW/qbDwBIj1HmcdN+rAQhc6HwuKZMZyW1IwrGIFIpXSJeaA842JzgGAC9fp4/0vEGc7DfBrlL+GnhJ1gxW0K7So18W5bvVZThdt0+vZt1LiNJ6ptZLbTW3MlGGZTLpGywLPwkdyv9sKE71EIcjKl0V4rJLLEmf0azCv8zZBzLXsVca/xuqWJvhukTLOyKMffTYCAyRUZ8K503WEOXjapVciX1GK5c7x7DCcKLRSJm36HLXXTlj3WTk7ja3pq02n/+GmbkmT2Acs26C9n//6kw8JizTM+qsbk5e5cTDuI86Ql0OOCSTg0pnDvckSU6m/17ewOIjDS0f1+pnxGNowmmknhc8Q1XR18vAcUK6F/JOTPGv8YVYNYPA0Vmr1CDee1lU2t5R2br5M1gdt55Z0rCMnHHk0t7jd8VIKxqvFJIXVGhe3E9PovvVukrlwO9dvV9oFIruOCs+zc4kYgrWXD1h9T2bfnoCV8PMAHRPZNIiwyW4kxmtIIeH3OJJuFxBuH8Guwfp808md7d2pqWjKXEacBZLpJM6HbVQCINUzpi2QS3IBWygwte9rT8a7ccy4xfBkDRiHkgXsBOrMPNb5n/dh3CRGhR52MQuPcltEybmVKH64AnYDZPXEOPH0kDsjgQaiYAc+zt5QohCoQsRuMi9j75BZHjbx3swqrlZuqX0Wz0IaR5CJ1LJGAL3FWAQWq6P+jhWzE/dkDMVA2CFP8g7PuVDl9pvUuO4XBFMac7rETQd9gIq2YIxLO7lZEg22vFZCq7augfj467b6FspE23VNyrnUOmohWyS2iJtY4BtAaXyJivi5WdvPg1t4MytKQx/ssSYF7F6DWzOIzzVa0r3WRtxkMzYOho5v+3b6gE1Irfo8tmldK4s8FjCrd7m53JJMMLeytDlJ6tWJdwyy1Ze1wOIZ6ZC0mit8hwveyzJtVEILYK1pDSauUBiJ1mNVbh90aVYV+HtUEB1CP5vWLdVHcToquDLppmsIm22zKThY6HQLgrnjlsNYWlHr4ifcSutxqjaLcpZwbmYhf0oUGhA9DxoVgtDmRlC3UtG8Z33Hrr7Nw6BbZ8hk7kwSxGgYr+PU3mHXZeHPuZ/+pTeR0B6CXl3m2FwnRS1sX4psEa0F3Wa79/rW76B41fGScWY2qksHO8J+Odic4YuCly1klnKW0cZ4TMmpwrNHt+2/bnEtTogE0Eujs9HffgvPtjTr8adoq+kWGq7YlNjsFJcH/T6WGQKiLRMEcJs9FeK/7aUuTffdPKVDHazBQ32jsWglzAkfiAjLcSl3wDlGn2LlgyMfVa5m+yeqPZ9u2fPppj2fqvZ8Itnz6aY9E8JMlXKAZnBBtqOgu7C4UT9Brp4/Kg8b0NmKYI5E059cHC2ml7E1bSszaMBHsB9t7SHDW5wqhwgs8vgktu3NTBWvNIBm4CgK5/ACBEj9TQpTi7wrhNLcpKG0bNGYSjwgFGYmCk78RTN+EManUvInJ3JzyqQmzy3jrhtA1fK+F0pxfwyJ3HaRNJwkZ9LU+xIZHsNCKLddKL3U6p05UyjEnTYiUqOHwnQOlgNZk9ioWWqSUIo3SUikZk1kBWcOqUJ0CJHMpSNhah0rLLijnQOF3hQ6TCBFdwNTyPlEQTqqefwqSl3dQiksLOE9fBXlfrjKMi9cRZkPhiKoJyqLVqhTWdosyeZqwcEwCnc0jMw7KUblkQKlsoiBUVhbZBBm3gxCjZlRaI+OQXDuS91ceLxGmLyTRAsszgi1gRPhS5XLwyJi/ij4lWwWQcXsAYPRgIuBBePh4feGHpiVzX5zqSetsrwWfssKCQVJM5U7IQ4W+iEOI10RB5F+hoPlEaNQgGyBvH+WuCwW4mDeLDiH9+aUheYsjIQ4jHvx+ohiy2dIFt8yIreynd0Xwoe9lVZ4fSDEnS0A8igeCjOnCoSpDQNR1nCXJXvN9YTDXSVVAiHayiCHB+OarvJLWZSbF1y0UqlVmtsvlBbcLUQwg6zSzJKhsFRvXF93z6igUyjFTRkSuWOE0lylUIr3qvVqE1LzaLmtWkeELAc8nE56KgZlkQ6H0jCHUVkDx9DtGTXCoz0F4zL/Wdqm7CcJkbp2Lk/tuQCFxtYGKYWK9RMLhdolQN45EyCrXXxfIKtcLM5bGCxKSedCMH9LIER6iwmz/Zc7saWfPSu7VxgRbsF92SSN9yMAWc61RBstsJdpd2wiOrihtK5iK/fViGCveYHNSrjbw7TEzpw3irD3selPtqbLI92B6YCCs3fNeF5u8rsTxCmSfKok2bBcOaPxqkF08mKF/Nq7t8vrV8mMEV64O7aCwdZuO09IV10vq1WFfX4sCcTtez+Yg1XWqsvnHzIfTNExsajWxR5KhmXPtBJ2w9a8YblqkrugDumz6QD2PEizO+moaXbtYsjZ1z7NfTU3eY7biBtGfxwWgZb9lOCM2bntnZlNl426WfB5GXeBI7k0Ybsgdl8QJMvGFjQ8HCSDLepwi85ujCX3NXbXPtyjjtm1E8DZP3fo+9hO7bqxZkl/vdT0NXMuPponVJDSR2zwIoFzWcBdpnCbr9EyegDk+8aBcAk0qHS9Ag5ft0h1ivdp1+MLa0+znN3Dtdtg0amN8KpAuD2Gb2LaX4Mb6smxulG3zUXZTUrsNzMGmNOyqKxwRdEx7jNE+K+F54b3Q4OfCrTpw6fmy3+z5jz068XqClJ62sXs+zcdfJanJiuUN0fOWo2Yo7NdsGaIiwsPWTdV4+6ACPMnmBu7p/XwiO237pMs5jysvUOT8/5bX8FZGfRoW1LiNhg80F3Fic6ceSy6MWjAKb6IsnDLbaA40GVidFk2wmz2qG2y7JVPZdBGG7RKMBIrdSl9+iPk3M5dRUFzLcY126TMzbDlaFm4vhXR5uKY/eiK/9BTCXMzGPf0CDRTrvIdgFSuw45WIwlKBrHRyvxbdKoUFfqjLfkwYhD86J6VIS2ciGHYz0/yxHKI03azNzxN5SCratvrBLWdw9hspHDjt1MmrW1Hd0g+iaAGCz9TMs2tVibZbQ2w9RMaedIUYsl3H8xDo6//hGx0fG4RZJcNnMQfT1vHL3PWxQjbtMbrkRNd335wowHYIgbtkXl1cdlFlMCYdHo972GTNH/n2Y/O4ccE7BeKXCTLvhTjuou7KqeC24bmbuHiAvb7DuEUb84NkkHlrpGhtkki98+Y7Jt/CRkcZjfJmD3EY5rhlILtGc6G4dcWcRSr2iJ0C4w/16/03YIDzUM3tO581Dn+K+SlYTva7wRN9tiQScGGYZGhdxOX6UkNi7/cAVm268Sp7ZYDeE1ylhmmo6sKc3AbOVxmAIE5I79kxrrFVTfFgD0p1+R3Sexn4oKvOEJza2DCjnYEdOWE30IH9wXCS2Pxoa2Mtt3QfjJsGPMvJ8ytWr/yBP3MHsaLvm1oIHOqcRx+mOubg7VLcvDUQLpu4cdyGui2ZpIUxauUtMrXYTulMXep1zvxbDK4I5QUWldenFeEay+mW5he4e7sZEElkacx3ovtYdRPH35VXA3LwDUcc80jTrC9OPiISfglGS9eL38tEpgPmtfBLfIepsTY9NxEXjueKR+rzU/Gd0Mk6p5TebzOL2Ml34P4tEeVIOeeTMZpAvryqk+Y83bdHzbZNSOh7Q3/+e3XX3/7HwpGoyiQpEDPBGi/p0CPBEhQKi4oFReUiktKxWWp4uY/7tDrf+DrKL9UGhGDOSwdlXT0mYwWmxhB6fYSdLUEXS1BV0vS1SK5gensVC9wLAMlk5JMPlNJkgNYkmwoQdZIkDUSZI0kWSNS05/b06lT1MZfaBbMYCWDfaazJDfwLMNsgqGbYOgmGLpJhm4ll/jj3PZ/mH8ul3fd1Eqd3NjtZnWMUlsKyS2FnjcUAodgFzo8bSn1uKGQ2GI+scV8Yov55BbzSbIhgq+eRFnH5sJ3lJV3lH3eXpbuoEhZup8ihe9oJXGHocUdhhZ3GFreYehtHh1kUFvLbi8qtxd93lx0mzPbott8eU3pthUV200stptYbDex3G7ibV4cpYLbS99TWN5T+PmOwtv82Rfe5tFhdrq1sLjH3OIec4t7zC3vMXfZu2G9NkpU3HGD8nJVrcyeX+SRXWT/K7+I5BcBF2WWeWYXEXyTCb7JJN9kkm8yyVefVoKxAne75H5rwceNBYn+ihSUWwsSfRcpubVBxFaziq1mlVvNKreaVW41Dr9cfYXxZsH9xnKP28pt8HBbTm4st8G/bcGNLSE2GlRsNKjcaFC50aByo134xW6tnhKK7jeXfNxacoOD+5Jyc8kNTu6Lbm4Xsdm4YrNx5Wbjys3GlZsthBR0G/rZevFtjEYdSNQLhdoLEoW5HoKRKEFSUpCUFCQlJUlJSap9GSot0JJpFnzgwC8MuOIRpVVVMs2BBcccgmMOwTGH5JhDchSkseXErwhz2AODfaGzRCcqJ29FmMEKhiEEwxCCYQjJMIRk6EZDa8lVBefRBxb9wqGJblRLkCo4ixYsowiWUQTLKJJlFMnSEoGX60a31gJRkModiNwLjcMcB+UORI33RE4QFRZEhQVRYUlUWBL1qGDEPKeC8+gDi37h0DU3ISY7FZxFC5ZRBMsogmUUyTKKZGlJhMtJT5lmwQcO/MKAqR5VznzKNAcWHHMIjjkExxySYw7JUZDI1jKgGs/EDzz8hYVTfaqWBtV4Hi54phE80wieaSTPNJKnKkaHe1bV8/44SQUFkSNWcU998Z7KHYjcC40TRIUFUWFJ1EMS9ZBEPQ5UQ1eeZzzRrTbV7iJUcBYtOPATA96z6rFnwQcOzLG14JhDcMwhOQpKjoKSo+CB1Sq0J1fuSpRpDiwY7BOd3XMqseewBwbLsLFgGEIwDCEZukmGbpKh24HTGLTnVi9y1HgeLlj0E4fe86qy59EHFs2yuWAZRbCMIllaSpaWkqXlgdc82bPhQyY3VtZyRtxGnm4i+9svQmYSCHMbua22uK2SuF0XeVslebu68nZ1E8J8kCPcKixPDMokFdwTuUcalx5kKHKSyD3TOEHUQxD1kEQ9JFEPSdSjghHS+Bs4i95z4EcGXHORHJYcmGM9wVFQcBSUHAUlR0HJUZDGFlLtOs2B9wz2kc4SvQg9BlhlGWYTDN0EQzfJ0E0ydJMM3WhoMSG+xfPwPYt+5NBEPyqctrtBs4woWFoKlpaSpaVkaSlZWpZh9FprMY+lF9xYTm4st1HB/X5juTSnJhd83FZObDSo2GhQsdGgcqNBJcMuhK1rbvG7Ssu7Sj/fU5rjv4StcGbxu9pM3GV0cZfRxV1Gl3cZfaun30wCiberNxeW9xR+vqPwVifHd+d5pe9pLHGPucU95hb3mFveY+6t3k1IUcm3ru8oLu8r/nxX8a1+XjoxwC1/X9OJ+0wv7jO9uM/08j7To14fHcirrhCipKCCT0RwT3017kg4SQVfiKCgqi2odZRUtSVVGUlVpsaBF7nkt5bEVnjBw59Y+J5XmbrPYDwP55lS8EwjeHWXPNNInqqSpyqVrqSPZVyw6CcOvWfVhO5e6Mb9DZplQ8EyimDVW7KMIllaSpaWVLiat9UKCCb/xOP3zPrQHayw636TZ1pUMA0kmPWXTANJpr6SqW+CG3r98G9pORKnBAV6IkB7yusyzylQFIhiBEFRT1DqJCnqSUrFJaXiJeb2lmkFFWTyiUruyW8vN/3No44VkmwnQVZekOspycpLskaSrBEBxPOYMimo4BMR3FNfTfIONF0pg1QDCaraglpHSVVbUpWRVGUIXCkNqbGCjj6R0T29AiT/KGQbNZRuLkE3gaDXVdJNIOlqSbpaCEk61kU91VXiiNiBhtG02Asa9kTCBE0FQVNB0FSQNBUkTYUyRTjJxTrIVYU57IHBvtDZimvkLMNsgqGbYOgmGLpJhm6SoRsJLRze4pzdqrEM9EBHX8gozW/Qy6y1k1h0tQRdLUFXS9LVknS1SGTxvBbvuFadZsEHDvzCgGnOU7izWj96xVFQcBQUHAUlR0HJURBhSWeyiuCeyD3SuPTMXpGTRO5A1Dg90Fc8s0RUWBAVlkSFJVFhSdSjghGOPt3A9yz6kUPXHAShJYuuOQuCs2woWEYRLKNIllEkyyiSpSURLicsZXrPgR8ZMNWl0APnvHNBdZpjPMExh+CYQ3LMITnmkBwFiWwtj6nxex7+yMKpHlU4es49g3OL55lS8EwjeKaRPNNInmkkT1VP//PLA/w/nP79zz//B7qK5Xk=
