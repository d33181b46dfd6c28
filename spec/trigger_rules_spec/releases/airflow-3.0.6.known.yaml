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
  answered: 4943
  unsupported: 348
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r207xYI0ZD21cKjPrHWf/jNHz2uqpDr8I3a+mrtupsG83qY8hp1m1zTkh4bbMbm6PCJG9N2+n/muZY+Kq64VMXM+LrqDDh9DFofzq24/HaZqW/hv6kG1ctWiSAtTeimW+yj2ZenETbXo2f7ZShukWm3Wtz/KHb6Tz81G4QubHFjApaMjfTD+yF2i3ACXfTrC5TKjP2tY2ga6NdCJPrf/2pa3nt1V+XRv+iO6I6v6oRY4c33R9m3fhz8wN63u7zY+gUimrX0LgxovUX/WxQFoOhH/eDNRVmBYvZtzb2pRAvoC3LqK2sroZVKegh5TL24VCSBJnH62dCrDGthBXS+KR2l2Y0bt9pI0xZFVwzNLsP1fnm1hYzffn40XanAg2gKYLKI7+yXtlCNNgBprJS/btuAR2EjG11SQjFJUb7orerNkEUrC1qHgIh7VW9DaMCXXw0Hq5j2qNT3DxfP9iUMhFmymlrVvus3bvW2PiQjUYRaivJqEqvPp3NPhpwTG2KU3tMnmt6g333D6U7ny1hWkU3dIpqXRC3Xn4uWHDouy8XAYoC/9oy4JwBcWmM0uNk5VkXHWu1201XPWpPKed6wXQcLqryVj8Ew7PO7TTpQIh0HY2dTIjX+k0QR2BMSxkzwJkkYzwXJGFga7KahP3DtaJJJ2Z1xsgp7EmfTaUred7UG+znKMwLRqXtpX0zGpJMZMfyIFskjML4GBU/DCrc62FP23xKfQXQeq+32dMJaSXXA7z/2jeZAAEeM5Xg/A3zoI1vyzr1TL2NhgloXE+d0MpYg7zqYWSxyoQR5h16eG5tXZpo2D4NyrarjhelssY/JlvU2IxczmZljc7d6gQ8GUL7rUfD2G/IVM/PNg1q8+ewhCj9AtWpn6rPEXhYPSurC4fxRzT8mmEM99EM9eMzii/91MVk0wi7t3E46zYYfwSRPMxE3bzCJYI+/Ht3RmK/LzB0OrMw9foJqXw+AjlwmnWwj8aV8kPDAfh/r+qqf15jjh1Y02JxNz6pow6wupv4F9Zx26dMl0+S/xV1Kny56OMhE6EhAJvqNv1Ond6Xd6nzZf5a5jjrrC1Lt43pvnbvV92Wu/NVx3rXdWP5Mv41zgmgwJRAfp5mU0U/0tiMamnxZTaws5PKNTbqnrOmqQHmKn5qm7NO+ctAPAvE5MEol4p9Cp849YopM8K9656MyCCK6kyngd4/5YDORHVpXxFo3RzySf7F9tgkp1g5M8+admDzaMYYEOrtamY1TdfpENAjRtXVdLV+/XJOYdOLt5yFbENDfw5tX5babDuawaRQcfpyEwTbGo2hF/bNWZWKfrrua7suQhl3nMJJjJqKVNkb3EhY8ikfI5POFiaDpje5Ia2wApC4pHtnNtl4azvjVhC3bKRyz3EWMSNWMJLDWQ87btlVCj/l8dEUxvYoPL7p/6VJxx2Ha7+G2XfdLvbd9m26eqp7s73FPKkbhsvS922YgeC6hAX3GJDY6s9DvlwEEy4TxjqYruchPJijBt4TvyTIC0fdbmNvKqKz+/f2p1pGKw93kPj66Y5pzvcPeK81oH1WOy057FJO96Fd86pTtHCBxZk6ajgYrrQ5+6OuUHNaw2kkgPl5sIJlhbrRuyUNqcrt0N0N/bta51wOGkw0ijJXJzADdhN6jf3dLi25BLE1T00fCVbzVUoimCPUvHsfTNgxpo8b0RLr7+gDArFLEYryKMGy0ss4nK5H3bLXbm4vXasmXI6b1UuhOWGMjeWmQj7NSPq+A6Bi05LcmLwLU/K/+jnQh+BNsMr10Y4I1PYwyFpnycW4GkbiUjqYVkxISURF3ZXzNMJ17UgYdfpA4mfz8bJeyLmICCtmOhMcTl+o3Hanfhng3NgUktoipxaykbOaKyI/nenac1vkehh7Kg8amxambKHU5GNLV3LjXSi34697vc30TW6ZIiYlbl51ZvNqnASTgqOklX9r/9KmhmCdCIbxXc02Y2xG3QNGvDEhsoeDAvRtO5/LOBffbAYXStvej5KTXXNIxMvaPkxquybxG9NArj8VGmlpmt1rN5hFO8gAXL0TdIAF30n1pd91ZDLJQSKHHBsa0uW0uVgrp5OSVZ2YmKBtdeqI7WVYIl1WwN0f4gva3EvWOJnXwNRgbs9rTc1IZicFa1ZwUm+NDoNR3g1jrAvia7WjZQJYgUjnpq5rL/13GWmtl9uXJglOXMblXHYbpRnPU4K5tQAbSXods+yELVh8WVUFvjNzquPyeKiBbaUws0joZHJWL6SneoNuzkCHiporjL0DL2OXa0rGdlIz3tmlvt2fVx1zTvGCfwSDA/m1vVWv1bGjMnFF3fzkpIeIpp/D7ADFVz8r2i8pYB2gcS4Q5Upm9SDIp+Kf+9NuXaoNF5xA7JsmXg1FRHZFzO1crUuVQMKvVhuXlkeZPzDrYsuyCZJD0HndBkKwUgQy9+RlJSnbOAsplysvi2R1JlqWDRHXqIYZFf6mwkoSINZ7nHXcMAIrV+gEKyiSGcvtF8E4iRWIVErXfwPONyaa1AMXLqLHm1MgzrYB4NcoIQ09JeoGK2iXT1Gvi5PX6rOcLtqm17NvpcRpPFNrJbfV2Zg5wDI7dI2WBZ6Fj+R+KxRmbolCkGYvK+RYJZc1y+jXYKLmbYKYa9lIjH+N1S3N2N2qY5xiRz/69AIGSKjOhHOn6wiT6rRLr0S+RBTLnePZYThRaKVMHvQ5aq+dsO6zcnZeWtNXm07/w83FkiaxD1j2KHs/ofXHEhIWaZj1VzcmL5PdYNxHnCEvh+zhJ+DSmcONwxJTqb/Xt7Dah8NLR/X6mfEY2jCaOieFzxDVdHXy8BxQroX8k5M8a/xhlgFg8DRWavUIN57WZTO3NnZuvkzWB23n1misIycceTS3uN2OUgrGq8UkheUXF7cT0+i+9W6SuXCv1e8l2hUfuzAKz7OTgxiCxZQPWE5PptOegKXt8wAdE9kFiLDJ7vLFi0Ih4Tctkm4XEG5jwC6q+nzTyZ3t3ZGmaA5cRpwFkvkhzodtVAIg1TOmLZBLcgF7IjBX72tPxrtxzLjV7WRRF4eSFekE6szE1Pmf92HcJEaFHrYYC49yez7JoZIofrgCdkdj9cQ48fSQO8CABqJgezzO3lCiEKhCxO4AL2PvkFkeduXezLKsVm6pfRbPQhpHkImUm1IngyEGwj50kkB4zsUctxOkxnUlP5ibmDMcbl7nI020OWJ808nNYmWwGbUSukevqxM+kLpNuIUyYXNdLXK+sQ4/yOaFLeJmCPjWTBoooiJ+ktX28+CWxMxaz9AHu59JAbsL4DYd49ODlnSvtaEz2SaNo5rj276dPmB7UKs+j21a18ryiwXMulpuLrdYEkySLG3Oa3p14rX8bF1kLbB4Rjq2rOYK3+Gi8LKAGpXQAlgFWqOCKxSGlPXwktuhXJpVBf4eFUTHws+mdYvoUcCNCq5Muh0awmZDawqO7zndgqjsuOXIk1bUuvgJt9J6aKnNwpUlnJtZyJ/FhAZET11GhSBGuaHQLTk071nfseti8zDo1hkymTv5A8EWBt44R3fYdVmSc+6nf+lNSLNHjVeXOTbXSVEL25cimzdrQbcN7r2+9XsbXnW8ZJxijerSwV6tX6g1J+Wi4GULmTWZZdgwHlNyqvCEz237r5tPixMiAfTS6LTyt9/CUyfNesgo2gS6hYZLLyU2OyvlQb/DZIaAaDMDAdw2TIX4b3upS9MdMU/pUAer41DfaCxaCXP2BiLCcijJHSOO0adY+eAwRpWr2f6Jas+nW/Z8umnPp6o9n0j2fLppz4Qwc54coBlckO0o6C4sbtRPkKvnD6TD1nC2tJcj0TwmF0er4mVsTdvKDBrwEexHW3vI8BbnvCECqzU+G217M+XEKw2gGTiKwjm8ZgBSf1/B1CLvCqE0N2koLVs0phIPCIWZiYKzeNHUHYTxeZH8yYncnP+oyXPLuEP9ULW874VS3B9DIrddJA1nu5k09b5EhsewEMptF0ovtXpnzhQKcaeNiNTooTCdTOVA1iQ2apaaJJTiTRISqVkTWcGZQ6oQHUIkc+lImFrHCgvuaOdAoTeFDhNI0W29FHI+UZCOah6/ilJXt1AKK0R4D19FuR+usswLV1Hmg6EI6onKoqXmVJY2S7JLWnAwjMIdDSPzTopReaRAqSxiYBTWFhmEmTeDUGNmFNqjYxCc+1I3Fx6vESbvJNECizNCbeBE+FLl8rCImD8KfiWbRVAxe8BgNOBiYMF4ePi9oQdmZbNxXOpJqyyvhd97QkJB0kzlToiDhX6Iw0hXxEGkn+FgecQoFCBbIO+fJS6LhTiYNwvO4b05ZaE5CyMhDuNevD6i2PIZksW3jMitbGf3hfBh734VXh8IcWcLgDyKh8LMqQJhasNAlDXcZclecz3h2FVJlUCItjLI4cG4pqv8Uhbl5gUXrVRqleb2C6UFdwsRzCCrNLNkKCzVG9fX3QAq6BRKcVOGRO4YoTRXKZTivWq9dITUPFpuq9YRIcsBD6eTnopBWaTDoTTMYVTWwDF0e0aN8GhPwbjMf5a2KftJQqSunctTey5AobG1QUqhYv2QQaF2CZB3zgTIahef5M8qF4vzFgaLUtK5EMzfEgiR3mLCbP/ljl7pZ8/KbvpFhFtwX3Y74/0IQJYDKtFGC2xK2h2biA7uDq2r2Mp9myHYNF5gsxLuNiMtsTMHhyLsfWz6k63p8kh3lDmg4BBdM56X+/LubG+KJB8ESTYsV85ovGoQHaFYIb/27u3y+lUyY4QXbnWtYLBH284T0lXXa2RVYZ+fLwJx+94P5oSUterykYXMB1N0TCyqdbGni2HZM62E3bA1b1gugeQuqEP6bDqAPdjR7E46appduxhy9rVPc9+mTZ7jNuKG0Z9rRaBlPyU4LHZue2dm02WjbhZ8xMVdrUiuM9guiN3ks/tdyQWJ3bUPt55jdvVtOJvnDmUf26ld98ss6e9zmi5kDqJH6X8FKX0BBi8S+IwF3O0Ft6carY4HQL4dHAiX+IFK1/vT8GmIVKd4+3U9lbB2IMvZrVm7uxWdqgjP5oe7XvjepP01uN6dHHsbddtclN17xH4zod2cZkVlhTuBjnHf8MF/LTw3vJAZ/FSgTdc8NV/+gy/noV9vMleQ0tMuZju/6eCbNjVZobw5EtZqxBxt7YKlQFxceMi6Vxp3B0SYP8FckT2tZ0Jsv3XfMzHnVe2llZz3H8oKjsCgR8+SErfB4IHu7kt0Jsxj0RU9A07xpZyFW67fxPErE6OrrRFmk0Jtk2ULfCqDNtqgVYIBVqlL6bsZIec25CoKmmsrrtkmZa5iLUe/wmWriDY3tewXS/xXkkqYm5i4p0egmUmVz+inch12tBpJUDKIjVbm36JTn6jQn1jJhxGD4EfrrAxp4UQMo3l+QCeWQ5y2e7jhISkHWVXbXued7RzGZiOFK7adMtlqO7pD7EkENVj4jY9pbrUyySZqgK3frMhzoRBLPrRgHhp9Oidko+OsiyC7DOAk/tTZOn6ZIyxG2KY1Xk+S6Pr2gxsNwBYxaI+0qwscIx/ivMRkyesxDpt7+UvGfnQOb+/bz/u4SJZ9ZsV1F3c3TQXX+8xlvsUF7AcVwpnbnBskg8pdI0Ntk0TunzHZB/MSMjhsbo5B2bM5phlOKdie4cgXfk8QR7GqLUK3bvhz/cTdLTjQPHRD685Hnbq/QroZtqP9yM5kTwOZFGwYFhly3Sr4NFkNiz+VAcmz68Sp7ZZzdU1y1hhmmasKc3D9N1w9AIE5w75kxrrFVTfFgD0A1+R3Pew31oJPIEJza2DCTmwEdOXg3kIH5/nDS13xWayMtt3Qfm9rGPNPFcytWj+RBP3MnrGLPgxoIHNYcRx+mOuVg7VLcp7UQLpu4ddpGui2Zu4TxauUtMrXYXuCzVxeXi+hs8ngDk9SaF1QcV4RLqmYbmF6hbtTkwWVRJ7GeC+2Z0w/ffhVcTUsA9dkzDWMOMH24uCrIeGnW7x4vZy1SGACaF4H17Z7mOlis24Tee14pnysNj8Z3w2RqHtO5fE6vyyVfIDh055Agpx7MhmnCejLqz5hKtt1f9hk14yEtjf857dff/3tfygYjaJAkgI9E6D9ngI9EiBBqbigVFxQKi4pFZelipv/uLOs/4HPkfxSaUQM5rB0VNLRZzJabGIEpdtL0NUSdLUEXS1JV4vkBqazU73AsQyUTEoy+UwlSQ5gSbKhBFkjQdZIkDWSZI1ITX9uT6dOURt/oVkwg5UM9pnOktzAswyzCYZugqGbYOgmGbqVXOKPc9v/Yf65XK51Uyt1cmO3m9UxSm0pJLcUet5QCByCXejwtKXU44ZCYov5xBbziS3mk1vMJ8mGCL5KEmUdmwvfUVbeUfZ5e1m6gyJl6X6KFL6jlcQdhhZ3GFrcYWh5h6G3eXSQQW0tu72o3F70eXPRbc5si27z5TWl21ZUbDex2G5isd3EcruJt3lxlApuL31PYXlP4ec7Cm/zZ194m0eH2enWwuIec4t7zC3uMbe8x9xl74b12ihRcccNystVtTJ7fpFHdpH9r/wikl8EXJRZ5pldRPBNJvgmk3yTSb7JJF99WgnGCtztkvutBR83FiT6K1JQbi1I9F2k5NYGEVvNKraaVW41q9xqVrnVOPxy9RXGmwX3G8s9biu3wcNtObmx3Ab/tgU3toTYaFCx0aByo0HlRoPKjXbhF7u1ekoout9c8nFryQ0O7kvKzSU3OLkvurldxGbjis3GlZuNKzcbV262EFLQbehn68W3MRp1IFEvFGovSBTmeghGogRJSUFSUpCUlCQlJan2Zai0QEumWfCBA78w4IpHlFZVyTQHFhxzCI45BMcckmMOyVGQxpYTvyLMYQ8M9oXOEp2onLwVYQYrGIYQDEMIhiEkwxCSoRsNrSVXFZxHH1j0C4cmulEtQargLFqwjCJYRhEso0iWUSRLSwRerhvdWgtEQSp3IHIvNA5zHJQ7EDXeEzlBVFgQFRZEhSVRYUnUo4IR85wKzqMPLPqFQ9fchJjsVHAWLVhGESyjCJZRJMsokqUlES4nPWWaBR848AsDpnpUOfMp0xxYcMwhOOYQHHNIjjkkR0EiW8uAajwTP/DwFxZO9alaGlTjebjgmUbwTCN4ppE800ieqhgd7llVz/vjJBUURI5YxT31xXsqdyByLzROEBUWRIUlUQ9J1EMS9ThQDV15nvFEt9pUu4tQwVm04MBPDHjPqseeBR84MMfWgmMOwTGH5CgoOQpKjoIHVqvQnly5K1GmObBgsE90ds+pxJ7DHhgsw8aCYQjBMIRk6CYZukmGbgdOY9CeW73IUeN5uGDRTxx6z6vKnkcfWDTL5oJlFMEyimRpKVlaSpaWB17zZM+GD5ncWFnLGXEbebqJ7G+/CJlJIMxt5Lba4rZK4nZd5G2V5O3qytvVTQjzQY5wq7A8MSiTVHBP5B5pXHqQochJIvdM4wRRD0HUQxL1kEQ9JFGPCkZI42/gLHrPgR8ZcM1FclhyYI71BEdBwVFQchSUHAUlR0EaW0i16zQH3jPYRzpL9CL0GGCVZZhNMHQTDN0kQzfJ0E0ydKOhxYT4Fs/D9yz6kUMT/ahw2u4GzTKiYGkpWFpKlpaSpaVkaVmG0WutxTyWXnBjObmx3EYF9/uN5dKcmlzwcVs5sdGgYqNBxUaDyo0GlQy7ELauucXvKi3vKv18T2mO/xK2wpnF72ozcZfRxV1GF3cZXd5l9K2efjMJJN6u3lxY3lP4+Y7CW50c353nlb6nscQ95hb3mFvcY255j7m3ejchRSXfur6juLyv+PNdxbf6eenEALf8fU0n7jO9uM/04j7Ty/tMj3p9dCCvukKIkoIKPhHBPfXVuCPhJBV8IYKCqrag1lFS1ZZUZSRVmRoHXuSS31oSW+EFD39i4XteZeo+g/E8nGdKwTON4NVd8kwjeapKnqpUupI+lnHBop849J5VE7p7oRv3N2iWDQXLKIJVb8kyimRpKVlaUuFq3lYrIJj8E4/fM+tDd7DCrvtNnmlRwTSQYNZfMg0kmfpKpr4Jbuj1w7+l5UicEhToiQDtKa/LPKdAUSCKEQRFPUGpk6SoJykVl5SKl5jbW6YVVJDJJyq5J7+93PQ3jzpWSLKdBFl5Qa6nJCsvyRpJskYEEM9jyqSggk9EcE99Nck70HSlDFINJKhqC2odJVVtSVVGUpUhcKU0pMYKOvpERvf0CpD8o5Bt1FC6uQTdBIJeV0k3gaSrJelqISTpWBf1VFeJI2IHGkbTYi9o2BMJEzQVBE0FQVNB0lSQNBXKFOEkF+sgVxXmsAcG+0JnK66RswyzCYZugqGbYOgmGbpJhm4ktHB4i3N2q8Yy0AMdfSGjNL9BL7PWTmLR1RJ0tQRdLUlXS9LVIpHF81q841p1mgUfOPALA6Y5T+HOav3oFUdBwVFQcBSUHAUlR0GEJZ3JKoJ7IvdI49Ize0VOErkDUeP0QF/xzBJRYUFUWBIVlkSFJVGPCkY4+nQD37PoRw5dcxCEliy65iwIzrKhYBlFsIwiWUaRLKNIlpZEuJywlOk9B35kwFSXQg+c884F1WmO8QTHHIJjDskxh+SYQ3IUJLK1PKbG73n4IwunelTh6Dn3DM4tnmdKwTON4JlG8kwjeaaRPFU9/c8vD/D/cPr3P//8H9yGnUA=
