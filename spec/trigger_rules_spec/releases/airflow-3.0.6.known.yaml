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
  answered: 4940
  unsupported: 347
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r207xYI0ZD21cKjPrHWf/jNHz2uqpDr8I3a+mrtupsG83qY8hp1m1zTkh4bbMbm6PCJG9N2+n/muZY+Kq64VMXM+LrqDDh9DFofzq24/HaZqW/hv6kG1ctWiSAtTeimW+yj2ZenETbXo2f7ZShukWm3Wtz/KHb6Tz81G4QubHFjApaMjfTD+yF2i3ACXfTrC5TKjP2tY2ga6NdCJPrf/2pa3nt1V+XRv+iO6I6v6oRY4c33R9m3fhz8wN63u7zY+gUimrX0LgxovUX/WxQFoOhH/eDNRVmBYvZtzb2pRAvoC3LqK2sroZVKegh5TL24VCSBJnH62dCrDGthBXS+KR2l2Y0bt9pI0xZFVwzNLsP1fnm1hYzffn40XanAg2gKYLKI7+yXtlCNNgBprJS/btuAR2EjG11SQjFJUb7orerNkEUrC1qHgIh7VW9DaMCXXw0Hq5j2qNT3DxfP9iUMhFmymlrVvus3bvW2PiQjUYRaivJqEqvPp3NPhpwTG2KU3tMnmsqiPjq8nPBLEPffbluXRTYB6ipDLgWRvwUo/TgV3nWRQdQ7UvTVQ/FU8o5156Ow0VV3urHVXjWuZ0mHd2Q/qCxk4nbWr8JggMMVCljRi2TOYzngiSMVk1Wk9DpfygdF22OMKszRk5h9/hsKv3D86beYD9HYV4wKm0v7XDROGPCNZbc2CJhaMUHnvhhUOFej2Xa5lPqK4DWu7JNiU5IK7ku5f3Xvsn0evCYqQTnb5gHbXxb1qln6m00TEDjeuqEVsYa5FWPDYtVJoww79Bjbmvr0kRj8WlQtl11ECiVNf4x2aLGZuRyNtVqdEJWJ+DJEK9vPRoGdEOmen62aaSaPwcfK8wLVKd+qj5H4GH1VKsuHMYf0ZhqxibcRzPUD7oovvRTF2hNI+zexuGs22D8EYTnML10kwWX3fmY7t0ZCei+wNDpdMHU6yfk5/mw4sBpbsY5GizKDw1H1f+9qqv+eY05drRMi8Xd+KSOOsDqbuJfWMdtnzJdPsnoV9Sp8OWij4dMhIYAbKrb9Dt1el/epc6X+WuZuKxTsSyHNqb72r1fdVvuzlcd613XjeXL+Nc4J4ACUwL5yZfN//xIY9OkpcWXFH9nZ4prbNQ9Z809A8xV/NQ2Z53Hl4F4aofJg1EuFfu8PHHqFVNmhHvXPRmRQRTV6UsDvX/KAZ1e6tK+ItC6OeQz94vtsUlOsXJm8jTtwObRNDAg1NvVTFWartMhoEeMqqvpav365ZzCphdvOQvZhob+HNq+LLUpdDQtSaHinOQmCLY1GkMv7JuzKhX9dN3Xdl2EMu44hTMTNRWpsje4kbDkUz5GJp0tTAZNb3JDWmFan7ike2c2g3hrO+NWELdspHLPcRYxI1YwksMBDjtu2aUHP4/x0RTG9ig8vun/pUnHHYdrv4bZd90u9t32bbp6qnuzvcU8qRuGy9L3bZiB4LqEBfcYkNjqz0O+BgSzKBPGOpiD5yE8mHgG3hO/JMgLR91uY28qorP79/anWkYrD3eQ+Po5jGnO9w94rzWgfVY7LTnsUk73oV3zqlO0cNXEmTpqOBiutDn7o65Qc1rDaSSASXewLGWFutG7JQ2pyu3Q3Q39u1onUg4aTDSKMlcnMAN2E3qN/d2uF7kEsTVPTR8JVvNVSiKYI9S8ex9M2DGmjxvREuvv6AMCsUsRivIowbLSyzicrkfdstdubi9dqyZcjpvVS6E5YYyN5aZCPs1I+r4DoGLTktyYvAtT8r/6OdCH4E2wdPXRjgjU9jDIWmfJxbgaRuJSOphWTEhJREXdlfM0wnXtSBh1+kDip+jxWl3IuYgIy2A6ExxOX6jcdqd+GeDc2BSS2iKnFrKRs5orIj+d6dpzW+R6GHsqDxqbFqZsodTkY0tXcuNdKLfjr3u9zfRNbpkiJiVuXnVm82qcBJOCo6SVf2v/0qaGYJ0IhvFdzTZjbEbdA0a8MSGyh4MC9G07n8s4F99sBhdK296PkpNdc0jEy4I9TGq7JvEb00CuPxUaaWma3Ws3mJU4yABcvRN0gFXcSfWl33VkMslBIoccGxrS5bS5WCunk5JVnZiYoG116ohtUFgiXVbA3R/iC9rcS9Y4mdfA1GBuz2tNzUhmJwVrVnBSb40Og1HeDWOsC+JrtaNlAliBSOemrmsv/XcZaa2X25cmCU5cxuVcdm+kGc9Tgrm1ABtJeh2z7IQtWHxZVQW+M3Oq4/J4qIFtpTCzSOhkclYvpKd6g27OQIeKmiuMvQMvY5drSsZ2UjPe2aW+3Z9XHXNO8Sp+BIMD+bW9Va/VsaMycUXd/OSkh4imn8PsAMVXPyvaLylgHaBxLhDlSmb1IMin4p/7025dqg0XnEDsmyZeDUVEdkXMbUetS5VAwq9WG5eWR5k/MOtiy7KzkUPQed2uQLBSBDL35GUlKdsNCymXKy+LZHUmWpYNEdeohhkV/qbCShIg1nucddwwAitX6AQrKJIZy20CwTiJFYhUStd/A843JprUAxcuosc7TiDOtgHg1yghDT0l6gYraJdPUa+Lk9fqs5wu2qbXs2+lxGk8U2slt3/ZmDnAMjt0jZYFnoWP5H5/E2ZuiUKQZi8r5FgllzXL6NdgouZtgphr2R2Mf43VLc3Y3apjnGJHP/r0AgZIqM6Ec6frCJPqtEuvRL5EFMud49lhOFFopUwe9Dlqr52w7rNydl5a01ebTv/DzcWSJrEPWDYeez+h9WcNEhZpmPVXNyYvk91g3EecIS+HbMwn4NKZw93AElOpv9e3sNqXwGcITPqJeYQNKGdkr3ySKo0/zEwexj+jaKsHqfG0rny55a1z82USNzC/W2axvphw5AHZ4nZHSSkYchYTFFZQXOiFbAM81GYMr+rd5GO6Vqvh3XagXbSxa5vwPJvfxxCsh3zAingyI/YErE6fB+hbyEJ+hE12oy5e1wkJv++Q9JyAcGv7dl3Up4xO7mzvjhpF09gy4iyQTPFwPmyjEgDZmjFtgVzyA9jWgOl2X3sy3hNjxi1QJ+uyOJQsKidQZ+aWzv+8D+MmMSr0sEtYeJTbtkkOe0QhwBWwmxKrJ8a5o4fcwQI0lgQ73HEChhKFWBMidhN3GT6HzPKwsfZmVla1ckvts5AU0jiCzIXcrDgZzzAQtpKTHMBzLua4zRw1rovxwfTCnK1wUzMfaaL9DeObTm7WG4P9pJXQPXpdYPCB1O2jLZQJm+uCj/ONdQRB9h9sEZfk47sraaCIivh5UtvPg1vVMss1Qx9sYCYF7EK+2zeMT/VZ0r3Whs5kpzOOao5v+3b6gB0+rfo8tmldKysoFjBLY7m53HpHMM+xtDlH6dWJl+OzpY21wOIZ6diymit8h4vCyxpoVEILYCFnjQquUBhS1kNFbpNxaVYV+HtUEB0LP5vWrYNHATcquDLpjmYImz2pKThW53QLorLjlqNIWlHr4ifcSuu5ozYLV5ZwbmYhf0YSGhA9DRkVghjlhkK3atC8Z33HLm3Nw6BbZ8hk7vAOBFsYeOM022HXZVXNuZ/+pTchzR4BXl3m2FwnRS1sX4rsv9iCcaI0qksHm6Z+xdScQ4tCkC1kFkeW4G/aveQa4VGb21Zcd4EWV0LC4KXRyeFvv4XHP5r1tE+0G3MLDddASmx2aMmDfqvHBPJoVwEB3H5Ihfhve6lL060pT+mABcvUUN9oRFkJcwgG+vVyOsgd0o3Rp1j54FRElavZ/olqz6db9ny6ac+nqj2fSPZ8umnPhDAzlxygGVyQ7SjoLixu1E+Qq+ePe8MebbbGliPRbCQXR8vTZWxNvsoMGrYR7Edbe8jwFmeuIQLLJj6nbHszccQrDaAJ/0XhHB7iB6m/DWBqkXeFUJqbNJSWLRpTiQeEwsxEwaG4aAIOwvjgRv7kRG4OYtTkuWXckXmoWt73QinujyGR2y6ShnPWTJp6XyLDY1gI5bYLpZdavTNnCoW400ZEavRQmE6JciBrEhs1S00SSvEmCYnUrIms4MwhVYgOIZK5dCRMrWOFBXe0M5nQm0KHCaTo/loKOZ8oSEc1j19FqatbKIV1HryHr6LcD1dZ5oWrKPPBUAT1RGXRmm8qS5sl2a4sOBhG4Y6GkXknxag8UqBUFjEwCmuLDMLMm0GoMTMK7dExCM59qZsLj9cIk3eSaJnEGaE2cCJ8qXJ5WETMHwW/ks0iqJg9YDAacDGwYDw8/N7QA7Oy2cEt9aRVltfCbwIhoSBppnInxMFCP8RhpCviINLPcLA8YhQKkC2Q988Sl8VCHMybBefw3pyy0JyFkRCHcS9eH1Fs+QzJ4ltG5Fa2s/tC+LCXsAqvD4S4swVAHsVDYeZUgTC1YSDKGu6yZK+5nnD+qaRKIERbGeTwYFzTVX4pi3LzgotWKrVKc/uF0oK7hQhmkFWaWTIUluqN6+uu4hR0CqW4KUMid4xQmqsUSvFetd7+QWoeLbdV64iQ5YCH00lPxaAs0uFQGuYwKmvgGLo9o0Z4tKdgXOY/S9uU/SQhUtfO5ak9F6DQ2NogpVCxfiagULsEyDtnAmS1i4/UZ5WLxXkLg0Up6VwI5m8JhEhvMWG2/3JnoPSzZ2W37iLCLZsve5bxrgIgy0mRaLsEthbtvktEB5d41lVs5b58EGz9LrBZCXdbipbYmRM8EfY+Nv3J1nR5pDtTHFBwmq0Zz8ttdHfINkWSz20k244rZzReNYgOQqyQX3v3dnn9KpkxwgvXq1Yw2Glt5wnpqut9rqqwzw/6gLh97wdzVMladfmEQeaDKTomFtW62GO+sOyZVsJuu5o3LLcxchfUIX02HcAez2h2Jx01zd5bDDn72qe5L78mz3HbacPoD5gi0LKfEpzaOre9M7PpslE3Cz6R4u44JPcKbBfErtTZXavkpsLu2ocbyDG7+jYcknOno4/t1K67Xpb0FytNFzInwqP0H0cCB7CAuxPgtjmjpe4AyHdoA+ESDFDpeisZvqKQVjDeEV0PCqy9wXJ2t9RuVUUHHcIT7+EWFr5daH8NLk0nh8lGbeiLstuB2G8mTpszoqiscNPOMe5zN/ivheeG1xyDnwq06Wen5st/G+U89Ov94ApSetrF7LA3HXz+pSYrlDentFqNmAOjXbCuh4sLD1k3PmPfRoT5E8zF09N6TMN2QvfpD3MK1F4FyXn/TangVAp6GiwpcRsMHuhulETHtDwWXXwz4BRfdVm45VJLHIwyMbp0GmE2w9M2WS7WTGXQfpoJrRKMlkpdSl+jCDm3u1ZR0FwGcc02KXPBaTmNFa5BRbS5/2S/A+I/KFTC3CzDPT0CzbSofPI9leuwo9VIgpJBbLQy/xYdxESF/hBJPiYYBD/tZmVICydiGJrzMzOxHOK03ZANzy05yKra9jqJbOcwNhspXFztlEk929EdDU8iqMHCL2dMc6uVSXZEA2z9EkSe2IRY8vkC89DogzQhG50wXQTZEXsn8QfB1vHLnCoxwjatsftMwQT17Qc3GoAtYtAeFFcXOJw9xEmGSXnXMxk2kfJXd/3oHN6Jtx/NcZEs+3iJ6y7uxpcKLs2ZK3KLC9jPFITTsDk3SAaVu0aG2iaJ3D9jsm/LJWRwhNucTLIHbUwznFKwPcMpLPz2HY5iVVuEbhHw5/o1uFtwoHnohtadjzoPf4XcMWxH++mayR7tMSnYMCwy5BJT8BWvGhZ/gAIyYdeJU9stR92a5PgvTBlXFebgUm24FAACc6x8SXN1i6tuigF7Jq3Jb1DYz5EFXwuE5tbAhB2/COjKWbqF9hNw3U3Cq1LxwaqMtt3QfsVqGPMPAMytWj88BP3MHnuLvqFnIHN+cBx+mEuLg7VLcsTTQLpu4TdfGui2ZiITxauUtMrXYXsczVwJXq92s8ngZkxSaF0dcV4Rro+YbmF6hbupkgWVRJ7GeC+2xz4/ffhVcTUsA5dPzM2IOMH24uBbHOEHUbx4vfK0SGA2Z14Hl6F7mLZiU2gTee14pnysNj8Z3w2RqHtO5fE6v4KUfNbg0x4ngpx7MhmnCejLqz5hXtp1f9hk14yEtjf857dff/3tfygYjaJAkgI9E6D9ngI9EiBBqbigVFxQKi4pFZelipv/uOOl/4GPfPxSaUQM5rB0VNLRZzJabGIEpdtL0NUSdLUEXS1JV4vkBqazU73AsQyUTEoy+UwlSQ5gSbKhBFkjQdZIkDWSZI1ITX9uT6dOURt/oVkwg5UM9pnOktzAswyzCYZugqGbYOgmGbqVXOKPc9v/Yf65XFl1Uyt1cmO3m9UxSm0pJLcUet5QCByCXejwtKXU44ZCYov5xBbziS3mk1vMJ8mGCL71EWUdmwvfUVbeUfZ5e1m6gyJl6X6KFL6jlcQdhhZ3GFrcYWh5h6G3eXSQQW0tu72o3F70eXPRbc5si27z5TWl21ZUbDex2G5isd3EcruJt3lxlApuL31PYXlP4ec7Cm/zZ194m0eH2enWwuIec4t7zC3uMbe8x9xl74b12ihRcccNystVtTJ7fpFHdpH9r/wikl8EXJRZ5pldRPBNJvgmk3yTSb7JJF99WgnGCtztkvutBR83FiT6K1JQbi1I9F2k5NYGEVvNKraaVW41q9xqVrnVOPxy9RXGmwX3G8s9biu3wcNtObmx3Ab/tgU3toTYaFCx0aByo0HlRoPKjXbhF7u1ekoout9c8nFryQ0O7kvKzSU3OLkvurldxGbjis3GlZuNKzcbV262EFLQbehn68W3MRp1IFEvFGovSBTmeghGogRJSUFSUpCUlCQlJan2Zai0QEumWfCBA78w4IpHlFZVyTQHFhxzCI45BMcckmMOyVGQxpYTvyLMYQ8M9oXOEp2onLwVYQYrGIYQDEMIhiEkwxCSoRsNrSVXFZxHH1j0C4cmulEtQargLFqwjCJYRhEso0iWUSRLSwRerhvdWgtEQSp3IHIvNA5zHJQ7EDXeEzlBVFgQFRZEhSVRYUnUo4IR85wKzqMPLPqFQ9fchJjsVHAWLVhGESyjCJZRJMsokqUlES4nPWWaBR848AsDpnpUOfMp0xxYcMwhOOYQHHNIjjkkR0EiW8uAajwTP/DwFxZO9alaGlTjebjgmUbwTCN4ppE800ieqhgd7llVz/vjJBUURI5YxT31xXsqdyByLzROEBUWRIUlUQ9J1EMS9ThQDV15nvFEt9pUu4tQwVm04MBPDHjPqseeBR84MMfWgmMOwTGH5CgoOQpKjoIHVqvQnly5K1GmObBgsE90ds+pxJ7DHhgsw8aCYQjBMIRk6CYZukmGbgdOY9CeW73IUeN5uGDRTxx6z6vKnkcfWDTL5oJlFMEyimRpKVlaSpaWB17zZM+GD5ncWFnLGXEbebqJ7G+/CJlJIMxt5Lba4rZK4nZd5G2V5O3qytvVTQjzQY5wq7A8MSiTVHBP5B5pXHqQochJIvdM4wRRD0HUQxL1kEQ9JFGPCkZI42/gLHrPgR8ZcM1FclhyYI71BEdBwVFQchSUHAUlR0EaW0i16zQH3jPYRzpL9CL0GGCVZZhNMHQTDN0kQzfJ0E0ydKOhxYT4Fs/D9yz6kUMT/ahw2u4GzTKiYGkpWFpKlpaSpaVkaVmG0WutxTyWXnBjObmx3EYF9/uN5dKcmlzwcVs5sdGgYqNBxUaDyo0GlQy7ELauucXvKi3vKv18T2mO/xK2wpnF72ozcZfRxV1GF3cZXd5l9K2efjMJJN6u3lxY3lP4+Y7CW50c353nlb6nscQ95hb3mFvcY255j7m3ejchRSXfur6juLyv+PNdxbf6eenEALf8fU0n7jO9uM/04j7Ty/tMj3p9dCCvukKIkoIKPhHBPfXVuCPhJBV8IYKCqrag1lFS1ZZUZSRVmRoHXuSS31oSW+EFD39i4XteZeo+g/E8nGdKwTON4NVd8kwjeapKnqpUupI+lnHBop849J5VE7p7oRv3N2iWDQXLKIJVb8kyimRpKVlaUuFq3lYrIJj8E4/fM+tDd7DCrvtNnmlRwTSQYNZfMg0kmfpKpr4Jbuj1w7+l5UicEhToiQDtKa/LPKdAUSCKEQRFPUGpk6SoJykVl5SKl5jbW6YVVJDJJyq5J7+93PQ3jzpWSLKdBFl5Qa6nJCsvyRpJskYEEM9jyqSggk9EcE99Nck70HSlDFINJKhqC2odJVVtSVVGUpUhcKU0pMYKOvpERvf0CpD8o5Bt1FC6uQTdBIJeV0k3gaSrJelqISTpWBf1VFeJI2IHGkbTYi9o2BMJEzQVBE0FQVNB0lSQNBXKFOEkF+sgVxXmsAcG+0JnK66RswyzCYZugqGbYOgmGbpJhm4ktHB4i3N2q8Yy0AMdfSGjNL9BL7PWTmLR1RJ0tQRdLUlXS9LVIpHF81q841p1mgUfOPALA6Y5T+HOav3oFUdBwVFQcBSUHAUlR0GEJZ3JKoJ7IvdI49Ize0VOErkDUeP0QF/xzBJRYUFUWBIVlkSFJVGPCkY4+nQD37PoRw5dcxCEliy65iwIzrKhYBlFsIwiWUaRLKNIlpZEuJywlOk9B35kwFSXQg+c884F1WmO8QTHHIJjDskxh+SYQ3IUJLK1PKbG73n4IwunelTh6Dn3DM4tnmdKwTON4JlG8kwjeaaRPFU9/c8vD/D/cPr3P//8HxlDTdg=
