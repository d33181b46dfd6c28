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
  answered: 4941
  unsupported: 347
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8pAgRB8CLt3w9v7TjNf4yqU82kHn5/aP5Ff9d/w1/z/ff99/33/ff99/33/ff/IW3ZIEHB79zg++/77/vv++/f8vfwy8N0UceH3/9+aI5HdZnVadd0n83XtGv7XdfOamy63fs4XC8Pv8/jVf2ycufmsmveNGH+7aJ/iLFOjbOppO17jYBsNymlK55N5Sf1l0dfx6Y/fuxe1dSelK9s+tHqf467UTXHD12qa8yToEFzO/TTw+9vTTetpY8fwzBpblL9NIxJ1V44f4xKJbJ5iPXcfbbzhzNCjoaq7sZrb9TJqUvXaM1vVWckw3UGg/xsuqvSyv6pjvp/9cP80fbvnj92qumv3tprtaZwo1s/zYs1YjS0faXAqH+c9T9Ow2evmzr0Knyylr5qq86206w+hpxm3TfnhITHNruxOSpM8ta0nf6vaY6Fr6obPnUxI76OChNOH4P2p2M7Hq9tVvpr6E+6c9WiRQJYeyOa+S77aObFSbTt1fjZThmqe2TavTbHH7qfzsNP7QaRG1vMqKAlczP9wB6o3QKccDfN6jKlMmNf2wm6NdqFMLn+15+6ldde/XVp9C96IKrzqxoxdnjT42HWnT83P2Dk7T4/hk6hqHYNjRsjWn/RdYOyGAzjuB+sqTArWMw+tbEPhXgBfVlGbWN1M6xKwQgpl7GVQ0kSZKrXdUKsMb2EFdL4pHaXZjRu32kjTFkTXDc0uw/V+e7WFjNj+fjRdqcCDaApgsojv7Je2UI02AGmslL9u+4BHYSMbXVJCMUlRvuit6s2QRSsLWoqgZD2qt6GUYEuPhoP1zEd0Slu6tcVm1Imwkw5bc1q69q9a42ND9loFKG2kYym9OrT2eyjAcfUpji1x6Re00DEV5efC2YZ+u7LDeuiwFagpjLgehjxU4zSk1+lrosOoNqXpqueiqeUc649HYeLqjzVz6tQ17mdJh3dkPGgsZOJ21q/CYIDTFQpY2YtkzmM54IkjFZN1pLQ6X8oHRdtjjCrM0ZO4fD4bCrjw/Om3WA/R2FeMCptL+1w0TxjwjWW3NgiYWjFJ564Mmhwr+cybfMp9RVA60PZpkQnpJfckPL+a59kRj14zFSC8yfMgza+LevUM+02GiagcT11QhtjDfKq54bFKhNGmGfoObe1bWmiufg0KNuvOgiUyhr/mGxRYzNyOZtqNTohqxNQM8TrW1XDhG7IVM/PNo1U8+fgY4V5gOrUT9XnCFRWT7XqwmH8Ec2pZm7CfTRD/aSL4ss4dYHWdMLubRzOug/GH0F4DtNLt1hw2Z2P6d6dkYDuCwydThdMu35Cfp5PKw6c5maco8miXGk4q/7vVV31z2vMsbNlWiwexid11AFWDxP/wDpux5QZ8klGv6JOhS8XfTxkIjQEYNPcpt+p0/vyLHW+zF/LwmVdimU5tDHd1+79qvtyd77qWO+Gbixf5r/GOQEUmBLIL75s/udnGpsmLT2+pPg7u1JcY6MeOWvuGWCu4ae2Oes8vgzESztMHsxyqdjn5YlTr5gyM9y7HsmIDKKoTl8aGP1TDuj0Upf2DYHezSGfuV/siE1yipUzi6dpBzaPloEBod6uZqnSdJ0OAT1iVN1M1+rXL+cUNr14y1nINjT059D2ZalNoaNlSQoV1yQ3QbCt0RhGYd+cVanopxu+dugilHHHKVyZqKlIlb3BzYQln/IxMhlsYTJoRpOb0grL+sQl3TOzFcRb2xm3grhlI5Wrx1nEzFjBTA4XOOy8Zbce/DrGR1OY26Pw+Kb/lyYddxyu/Rpm33W/2Gfbp+nmqe7NjhZTUzcMl2Xs2zADwXUJC64akNjmz0O+BwSrKBPGOliD5yE8WHgG3hM/JMgLR91vY28aorP79/anWmYrD3eQ+Po1jOnO9w94rjWgraudlhx2KafH0K551SlauGviTB11HExX2pz9UTeoOa3hNBLAojvYlrJC3endkoZU5Xbq7ob+Xa0LKQcNJhpFmasTmAm7Cb3G/m73i1yC2Jpa0yrBar5JSQRzhJp374MJO8b0cSdaYv0drSAQuxShKI8SLCu9jMPpetQ9e+3m9tK1asLluFm9FLoT5thYbhrk04xk7DsAGjYtyY3JuzAl/6vrgTEET4Ktq492RKC2h0nWOksuxtUwEpfSwbJiQkoiKuqhnKcRbmhHwmjQBxK/RI/36kLORUTYBtOZ4HD6QuV2OPXLBOfmppDUFjm1kI2c1VwR+eVM157bItfD3FOpaGxaWLKFUpOPLUPJzXeh3M6/7vE20ze5ZYqYlLh51ZnNq3ESTAqOkjb+rf1LmxqCdSIYxnc124yxGfUIGPHOhMgeTgowtu16LuNcfLMZXChtez9LTnbPIREvG/awqO2axG9MB7nxVOikpWt2r91gduIgA3DtTtABdnEn1Zd+15HJJAeJHHJs6EiX0+ZirZxOSlZ1YmKCvtWpI3ZAYYl0WwF3f4gvaHcvWeNkHgNLg7k9ry01M5ldFKxZwUm9NToMRnk3zLEuiK/NjrYJYAciXZu6ob2M32WmtV5uH5okOHEZl3PZs5FmPE8J5vYCbCTpdcyyC7Zg82VVFfjOrKmOS/XQAttLYWaR0MnirF5IL/UG3Z2BDhU1Vxh7Bl7GbteUjO2kZr6zW327P6865pziXfwIBgfye3urXqtjR2Xihrr1yUlPEU0/h9kBiq9+VrRfUsA6QONcIMqVzO5BkE/FP/en3bpVG244gdh3Tbwbiojsjpg7jlq3KoGEX602Li2PMn9g1s2W5WQjh2DwulOBYKcIZK7mZScpOw0LKZcrL5tkdSbalg0R16mGGRX+pMJOEiDWe5x13DQCO1foAisokhnLHQLBPIkViFRK938DzncmmtQDF26ixydOIM6OAeDXKCENPSUaBitot09Rr4uT12pdThdt0+vZ91LiNJ6p9ZI7v2zMGmBZHbpOywLPwkdyf74JK7dEIUizlx1yrJHLnmX0a7BQ8zZBzLWcDsa/xuqWVuxu1zFOsaMffXoBEyQ0Z8K503WERXU6pFci3yKK5c7x7DScKLRSJg/6HLXXTtjwWTm7Lq3pq02n/+HWYkmX2AqWg8feL2j9XYOERTpm/dXNyctiN5j3EWfIyyEH8wm4DObwNLDEVNrv9S3s9iXwGQKTrjGPsAHljOyVT1Kl8YdZycP8ZxRt9SQ1ntadL7e9dW6+TOIG5nfbLNYXE448IVvcnigpBVPOYoLCDooLvZBtgIfajOFVvZt8TLdqNbw7DrSbNnZvE+qz+X0MwX7IB+yIJytiT8Du9HmAsYVs5EfYZA/q4n2dkPDnDsnICQi3t2/3RX3K6OTO9u6qUbSMLSPOAskSD+fDPioBkK0Z0xbIJT+AYw1Ybve1mvGRGDNugzrZl8WhZFM5gTqztnT+530YN4lRoYdTwkJV7tgmuewRhQBXwB5KrJ4Y544echcL0FgSnHDHCRhKFGJNiNhD3GX6HDLLw8Ham9lZ1cotrc9CUkjjCLIWcqviZD7DQDhKTnIAz7mY4w5z1LhuxgfLC3O3wi3NfKSJzjeMbzq52W8MzpNWQo/odYPBB1J3jrZQJmyuGz7ON9YZBDl/sEVcko+frqSBIiri10ltPw9uV8ts1wx9cICZFLAb+e7cML7VZ0n3WBs6k5POOKo5vu3b6QNO+LTq89imba3soFjAbI3l5nL7HcE6x9LmHqVXJ96Oz7Y21gKLZ6Rzy2qu8BkuCi97oFEJLYCNnDUquEJhSFkvFblDxqVbVeDvUUF0LvxsWrcPHgXcqODKpCeaIWzOpKbgWp3TLYjKjluuImlFrYufcCut947aLFxZwrmZhfwdSehA9DZkVAhilJsK3a5B856NHbu1NQ+D7p0hk7nLOxBsYeKN02yHXZddNed++pfehDR7BXh1mWNznRS1sH0ocv6yFnQn2d7rW3884VXHS8Yp1qguHRy3+r1Wc4MtCl62kNlWWaYN4zElpwov6dy2/3p+tDghEkAvjU4rf/stvDjSrPeEonOcW2i4e1Jis+tOHvSHRGYKiM4jEMCdpFSI/7aXujQ91PKUDnWwwQ3tjeailTDXZyAiLPeK3PXeGH2KlQ/uU1S5mu2fqPZ8umXPp5v2fKra84lkz6eb9kwIs+bJAZrBBdmOgu7C4kb7BLl5/qI4nO5mu3M5Eq1jcnG0sV3G1rStzKABH8F+tLVKhrc45w0R2HDx2WjbmyUn3mgAzcRRFM7h9X+Q+vcITCvyoRBKc5OG0rJFYyrxgFCYmSi4Thct3UEYX/nIa07k5gpHTZ5bxl22h6blYy+U4v4YErntImm42s2kqfclMjyGhVBuu1B6qbU7c6ZQiDttRKRGD4XpYioHsi6xUbPUJaEU75KQSM2ayArOHFKF6BAimUtHwtQ6VlhwR7sGCr0pdJhAip7MpZDziYJ0VPP4VZS6toVS2CHCR/gqyv1wlWVeuIoyHwxF0E5UFu0Wp7K0W5KDzoKDYRTuaBiZD1KMyiMFSmURA6OwvsggzLwZhBozo9ARHYPg3Je6ufB4jTD5IIk2WJwRahMnwpcal4dFxPxR8CvZLIKK2QMGowEXAwvGw8PvDT0wK5uz39JIWmV5K/zxERIKkm4qD0IcLIxDHEaGIg4i4wwHyzNGoQDZAvn4LHFZLMTBvFtwDh/NKQvdWZgJcRj34rWKYs9nSBbfMiK3sl3dF8KHfX2r8PhAiDtbAORRPBRmThUIUxsGoqzjLkv2musJN6dKqgRCtJdBDhXjmq7yS1mUmxdctNKoVZrbL5QW3C1EMIOs0sySobDUblxf9xJPQadQipsyJHLHCKW5SqEUH1Xre0NIy6PttmobEbIc8HA6GakYlEU6HErDHEZlHRxDt1fUCI+OFIzL/Gfpm7KfJETq2rk8tecCFDpbG6QUKtYPDBRalwD54EyArHXxZfyscbE472GwKCWdC8H8KYEQGS0mzPZf7vaUrntW9tAvItyG+3LaGZ9HALLcMYkOWuBQ0p7YRHTw+s+6i63cNxOCQ+MFNjvh7jDSEjtz9yfC3semP9mWLlW628gBBffgmvG8vMfuruemSPKhjuTAcuWMxqsG0RWKFfJ7794ur18lM0Z44cWsFQzOaNt5Qobq+iZYVdjnV4RA3L73g7nkZK26fPwg88EUHROLal3sBWHY9kwbYQ9szROW9zhyF9QhfTYDwF7saHYnHTXNqV0MOfva2tw3Y5N63EHcMPqrqQi0nKcE973Obe/MbIZsNMyCj6u4tyOSNxLsEMRexrPnXck7DrtrHx49x+zq23C9zt2rPrZTu56XWdK/kmmGkLlLHqX/OBI4gAXc2wTugDTa6g6A/Gw3EC7BAJWu7zPD9xfSBsZnqesVg3U0WM6es9qjquiKRHhXPjzCwg8a7a/B69bJNbRRG/qi7EEi9puJ0+Z2KSorvKPnGPehHPzXQr3hC5LBTwXajLNT8+W/qnIe+vXN4gpSqu1izuabDj4cU5MVypv7Xa1GzFXTLtjXw8WFStaDz9i3EWFeg3ll9bRe8LCD0H00xNwftS+R5Lz/GlVwnwW9R5aUuA0GFbp3UaILXh6LXpkz4BS/JLNwy+swcTDKxOjWaYTZDE/bZDnPnsqg/agT2iSYLZW6lL5jEXLudK2ioHmNxHXbpMyrUcs9rnAPKqLNm1P2CyL+U0QlzK0yXO0RaJZF5TvzqVyHHa1GEpQMYqOV+bfoCicq9NdP8jnBIPg9OStDejgRw9Sc37aJ5RCn7YFseOPJQVbVttdJZDuHsdlI4ZXXTpnUsx3dpfIkghos/ObGNLdameRENMDWb0jkiU2IJR8+MJVGn7IJ2ehu6iLILuc7ib9Cts5f5j6KEbZpi9drIbq9/eBmA7BFDNor5uoC17qHOMkwKe96J8MmUv6lXz87h2/T28/tuEiWffbEDRf3rpgKXrczL9ctLmA/cBAuw+bcIBlUHhoZarskcv+Myb5Kl5DB5W9zp8letDHdcErB9gz3t/D39nAUa9oidJuAP9fvyN2CA81DN7TufNR5+CvkjmE/2o/eTPZqj0nBhmGRIa8/Bd//qmHxpysgE3aDOLXdckmuSS4Ow5JxVWEOXscNtwJAYC6kL2mu7nHVTTFgb7M1+bsX9kNmwXcGobs1MGHXLwK6cgtvof0CXA+T8CWr+GJVRtthaL9/NYz5pwPmVq2fLIJxZi/MRV/fM5C5eTgOP8zrjoO1S3I51EC6beHXYhoYtmYhE8WrlLTK12F7Hc28TLy+FM4mg3dqkkLr7ojzinB/xAwLMyrcOy5ZUEnkaYz3Ynth9NOHXxU3wzLw2op5pyJOsL04+IpH+CkVL15flloksJozj4PXqHtYtmJLaBN57XymfKw2PxnfDZFoeE7l+Tp/eSn5IMKnvU4EOfdkMk4T0JdHfcK6tOv+sMmumQntaPjPb7/++tv/UDAaRYEkBXomQPs9BXokQILScEFpuKA0XFIaLksNN/9xF1P/A58H+aXSiRjMYemopKPPZLTYxQhKt5egqyXoagm6WpKuFskNzGCneoFjGSiZlGTymUqSHMCSZEMJskaCrJEgayTJGpG6/tyeTp2idv5Cs2AGKxnsM50luYFnGWYTDN0EQzfB0E0ydCu5xB/ntv/D/HN52dUtrdTJzd1uVccotaWQ3FLoeUMhcAh2ocPTllKPGwqJLeYTW8wntphPbjGfJBsi+EpIlHVsLnxHWXlH2eftZekOipSl+ylS+I5eEncYWtxhaHGHoeUdht7m0UEGtbXs9qJye9HnzUW3ObMtus2X15RuW1Gx3cRiu4nFdhPL7Sbe5sVRKri99D2F5T2Fn+8ovM2ffeFtHh1mp1sLi3vMLe4xt7jH3PIec5e9G/Zro0TFXTcob1fVyuz5RR7ZRfa/8otIfhFwUWaZZ3YRwTeZ4JtM8k0m+SaTfPVpJRg7cLdL7rcWfNxYkOivSEG5tSDRd5GSWztEbDWr2GpWudWscqtZ5Vbj8MvVdxhvFtxvLPe4rdwGD7fl5MZyG/zbFtzYE2KjQcVGg8qNBpUbDSo32oVf7NbuKaHofnPJx60lNzi4Lyk3l9zg5L7o5n4Rm40rNhtXbjau3GxcudlCSEF3oJ/tF9/GaNSBRL1QqL0gUZjrIRiJEiQlBUlJQVJSkpSUpNaXodIGLZlmwQcO/MKAKx5R2lUl0xxYcMwhOOYQHHNIjjkkR0EaW078ijCHPTDYFzpLdKJy8laEGaxgGEIwDCEYhpAMQ0iGbjS0llxVcB59YNEvHJroRrUEqYKzaMEyimAZRbCMIllGkSwtEXh53ejWXiAKUrkDkXuhcZjjoNyBqPGeyAmiwoKosCAqLIkKS6IeFYyY51RwHn1g0S8cuuYmxGSngrNowTKKYBlFsIwiWUaRLC2JcDnpKdMs+MCBXxgw1aPKmU+Z5sCCYw7BMYfgmENyzCE5ChLZWgZU45n4gYe/sHCqT9XSoBrPwwXPNIJnGsEzjeSZRvJUxejwzKp63x8nqaAgcsQm7qkP3lO5A5F7oXGCqLAgKiyJekiiHpKox4Fq6Ep9xhPdblPtXYQKzqIFB35iwHtWO/Ys+MCBObYWHHMIjjkkR0HJUVByFDyweoVWc+VdiTLNgQWDfaKze04j9hz2wGAZNhYMQwiGISRDN8nQTTJ0O3A6g1Zv9UWOGs/DBYt+4tB7XlP2PPrAolk2FyyjCJZRJEtLydJSsrQ88Lonqxs+ZHJjZy1nxG3k6Sayv/0gZCWBMLeR22qL2yqJ222Rt1WSt5srbzc3IcwHOcKjwvLCoExSwT2Re6Rx6UWGIieJ3DONE0Q9BFEPSdRDEvWQRD0qGCGNv4Gz6D0HfmTANRfJYcmBOdYTHAUFR0HJUVByFJQcBWlsIdWu0xx4z2Af6SzRi9BrgFWWYTbB0E0wdJMM3SRDN8nQjYYWE+JbPA/fs+hHDk30o8Jtuxs0y4iCpaVgaSlZWkqWlpKlZRlGX2st5rH0ghvLyY3lNiq4328sl+bU5IKP28qJjQYVGw0qNhpUbjSoZNiFcHTNLX5XaXlX6ed7SnP8l3AUzix+V5+Ju4wu7jK6uMvo8i6jb/X0m0kg8e3qzYXlPYWf7yi81cnx03le6Xs6S9xjbnGPucU95pb3mHurdxNSVPJb13cUl/cVf76r+FY/L90Y4Ja/r+vEfaYX95le3Gd6eZ/pUa+PLuRVdwhRUlDBJyK4pz4adyScpIIvRFBQ1RbUNkqq2pKqjKQqU+PAi1zyW0tiK7zg4U8sfM9rTN1nMJ6H80wpeKYRvLZLnmkkT1XJU5VKV9LHMi5Y9BOH3rNaQncv9OD+Bs2yoWAZRbDaLVlGkSwtJUtLKlzN22oFBJN/4vF7ZnvoDlY4db/JMy0qmAYSzPZLpoEkU1/J1DfBDb1++Le0HYlTggI9EaA95XGZ5xQoCkQxgqCoJyhtkhT1JKXhktLwEnP7yLSCCjL5RCX35KeXu/7mVccKSbaTICsvyO2UZOUlWSNJ1ogA4nlMmRRU8IkI7qmPJnkHmq6UQaqBBFVtQW2jpKotqcpIqjIErpSG1FhBR5/I6J7eAJJ/FLKNGko3l6CbQNDbKukmkHS1JF0thCRd66Le6ipxROxAw2ha7AUNeyJhgqaCoKkgaCpImgqSpkKZItzkYl3kqsIc9sBgX+hsxTVylmE2wdBNMHQTDN0kQzfJ0I2EFi5vce5u1VgGeqCjL2SU5jfoy6y1m1h0tQRdLUFXS9LVknS1SGTxvhbvuladZsEHDvzCgGnOU3hntX71iqOg4CgoOApKjoKSoyDCku5kFcE9kXukcemdvSInidyBqHF6oa94Z4mosCAqLIkKS6LCkqhHBSNcfbqB71n0I4euOQhCSxZdcxYEZ9lQsIwiWEaRLKNIllEkS0siXE5YyvSeAz8yYKpLoRfOefeC6jTHeIJjDsExh+SYQ3LMITkKEtlaHlPj9zz8kYVTPapw9Zx7B+cWzzOl4JlG8EwjeaaRPNNInqqe/ueXB/h/OP37n3/+D9dHY1U=
