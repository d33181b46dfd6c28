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
  decorated-mapped-choice-skips:
    about: A mapped branch or short circuit that is made with a decorator skips the same index of a mapped child, as a classic one does.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    cases:
      mapped-decorated-branch-skips-nothing: {tasks: {odd: [success, skipped], even: [skipped, success]}, run: success}
      mapped-decorated-short-circuit-skips-nothing: {tasks: {haul: [success, skipped, success], tally: skipped}, run: success}
  mapped-branch-skips-at-once:
    about: A mapped branch skips the same index of a child as it succeeds, and not in the next pass.
    affects:
    - skip-in-mapped-group
    - mapped-choice-above-map
    cases: {}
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
      pair-branch-above-mapped-choice: {tasks: {a: success, b: [success], g: [skipped]}, run: success}
      pair-branch-above-skip: {tasks: {c: success, b: [success, skipped], e: failed, f: skipped}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: success, d: [skipped, success]}, run: success}
      two-branches-above-two-maps: {tasks: {left: [success], right: [success]}, run: success}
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
      missing-map-among-several-lists: {tasks: {send: [failed]}, run: failed}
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
  success-mark-leaves-run-open:
    about: If the DAG has a teardown, marking a run success does not end it, so a teardown that failed can fail it.
    affects:
    - stopped-run
    cases:
      marked-success-after-teardown-that-fails-the-run: {tasks: {train: success}, run: failed}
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
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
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
  answered: 4944
  unsupported: 344
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r204yToenL/Kh/m/U/TsNnrys69CqRvmqbzrbJrDaGnGbdMueEhLc2u7E5Kkzy1rSd/q/09a+qGz51MSO+jgoTTh+D9qZjOx6vbVb6a+hPumnVokUCWGsjmvkG+2jmxUW05dX42U4Zqttj2r02xx+6lc7DT+0EkRNbzKigJXMz/cBeqJ0CXHA3zeoypTJjX9sIujbagTC5/tefupbXXv11afQvuhuq86saMXZ4071h1m0/Nz+g3+0+P4ZOoaj2DI0bI1p30c8GZTEYenE/WFNhVrCYfWtjXwrRAtqyjNrK6mpYlYL+US5jHw4lSZB5vH4mRBrTSlghjU9qd2lG4/adNsKUVcE1Q7P7UJ1vbm0x05OPH213KtAAmiKoPPIr65UtxIIdYCor1b/rFtAhyNhWl4RAXGK0L3q7ahNEodqi5iEQ0F7V2zAq0MXH4uE6mh7tIi7OmxfoJ5tiJsJM+dOtXe3Ddu9aZeNEeTRyteTUpVefzmofDbimNsapPSYPNjVEvHX5uWCYoe++XMcuCuwD1FQGXBsjnopRevCrPOuiQ6j2pumqh+Ip5ZxzT8fhoipv9eMqPOvcTpOOb0iP0NjJRG6t3wThAQaqlDGjlskcxnNBEsarJqtJ6PY/lI6MNkeY1Rkjp7CDfDaVHuJ5U2+wn6MwLxiVtpf2uGikMQEbS25skTC44kNP/DCocK9HM23zKfUVQOud2aZEJ6SVXJ/y/mvfZPo9eMxUgvM3zIM2vi3r1DP1NhomoHE9dUIrYw3yqkeHxSoTRph36FG3tXVpotH4NCjbrjoKlMoa/5hsUWMzcjmbajU6IasT8GSI2LceDUO6IVM9P9s0EZo/Bx8rzAtUp36qPkfgYfVkqy4cxh/RqGpGJ9xHM9QPuyi+9FMXaE0j7N7G4azbYPwRxOe4jGkgl975mO69uVJg6HS+YKr1E9LzfFhx4DQ34xwNFtgo4eBwXP3fq7rqn9eYY8fL9B1xNz6pow6wupv4N9Zx26dMl08y+hV1Ony56OMhE6EhAJvqNv1Ond6Xd6nzZf5aJi7rVCzLoo3tvnbvV92Wu/NVx3rXdWP5Mv41zgmgwJRAfvJlM0A/0thEabH1kuTv7ExxjY2656zZZ4C5ip/a5qwz+TIQT+0weTDKpWKfmSdOvWLKjHDvuicjMoiiOn9poPdPOaATTF3aVwRaN4d87n6xPTbJKVbOTJ+mHdg8mgYGhHq7mslK03U6BPSIUXU1Xa1fv5xT2PTiLWch29DQn0Pbl6U2iY4mJilUnJXcBMG2RmPohX1zVqWin6772q6LUMYdp3BuoqYiVfYGNxKWfMrHyKSzhcmg6U1uSCtM6xOXdO/M5hBvbWfcCuKWjVTuOc4iZsQKRnI4wGHHLbv04GcyPpzC2B4F3Tf9vzTpuONw7dc4+67bxb7bvk1XT3VvtreYJ3XDcFn6vg0zEFyXsOAeAxJb/XnI14BgHmXCWAez8DCGWyCYegbeE78kyAtH3W5jbyqis/v39qdaRisPd5D4+kmMac73D3ivNaB9VjstOexSTvehXfOqU7Rw3cSZOmo4GK+0OfujrlBzWsNpJIBpd7AsZYW60bslDanK7dDdDf27WmdSDhpMNIoyVycwA3YTeo393S4YuQSxNU9NHwlW81VKIpgj1Lx7H0zYMaaPG9ES6+/oAwKxyxGK8ijBstLLOJyuR92y125uL12rJlyOm9VLoTlhjI3lpkI+z0j6vgOgYtOS3Zi8C1Pyv/o50IfgTbB49dGOCNT2MMhaZ8nFuBpG4lI6mFZMSElERd2V8zTCde1IGHX6QOLn6PFqXci5iAgLYToVHE5fqNx2p34Z4NzYFJLaIqcWspGzmisiP53p2nNb5HoYeyoPGpsWpmyh1ORjS1dy410ot+Ove73N9E1umSImJ25edWbzapwEk4KjpJV/a//SpoZgnQiG8V3NNmNsRt0DRrwxIbKHgwL0bTufyzgX32wGF0rb3o+Sk11zSMTLgj1Marsm8RvTQK4/FRppaZrdazeYtTjIAFy9E3SAddxJ9aXfdWQyyUEihxwbGtLltLlYK6eTklWdmJigbXXqiG1QWCJdVsDdH+IL2txL1jiZ18DUYG7Pa03NSGYnBWtWcFJvjQ6DUd4NY6wL4mu1o2UCWIFI56auay/9dxlprZfblyYJTlzG5Vx2b6QZz1OCubUAG0l6HbPshC1bfPF4Z6ZUx+XpUAHbSGFikdDJ3KxeSM/0Bt2agQoVLVcYewdexq7WlGztpGa4syt9uz+vOuSc4mX8CAb/8Ut7q16rX0dl4oq66clJjxBNP4fJAYqvbla0X1LAtn/jPCBKlcziQZBOxT/3p926UhuuN4HYN028GIqI7IKY249aVyqBhF+tNi4rjxJ/YNa1lmVrI4eg77ptgWChCGTuyctCUrYdFlIuVV7WyOpMtCobIq5RDTMq/E2FhSRArPc467hRBBau0PlVUCQzltsFgmESKxCplC7/BpxvTDSnBy5cQ4+3nECc7QLAr1E+GnpK1A1W0K6eol4X567VZzldtE2vZ99KidN4ptZKbgOzMVOAZXLoGi0LPAsfyf0GJ0zcEoUgy14WyLFKLkuW0a/BPM3bBDHXsj0Y/xqrW5qwu0XHOMOOfvTZBYyPUJ0J507XEebUaZdeiXyFKJY7x7OjcKLQSpk06HPUXjth3Wfl7LS0pq82nf6Hm4olTWIfsOw89n4+648aJCzSMOuvbkhe5rrBsI84Q14O2ZlPwKUzh7uBJaZSf69vYbEvgc8QmPQT8wgbUM7IXvkkUxp/mIk8jH9G0VYPUuNpXfhyq1vn5svkbWB+t8pifTHhyAOyxe2GklIw5CwmKCyguNAL2QZ4qM0YXtW7Scd0rVbDu91Au2ZjlzbheTa9jyFYDvmABfFkQuwJWJw+D9C3kIX8CJvsPl28rBMSftsh6TkB4Zb27bKoT46d3NnenTSKZrFlxFkgmeHhfNhGJQCyNWPaArnkB7CtAbPtvvZkvCfGjFufTpZlcShZU06gzkwtnf95H8ZNYlToYZOw8Ci3bZOc9ohCgCtg9yRWT4xzRw+5gwVoLAk2uOMEDCUKsSZE7B7uMnwOmeVhX+3NLKxq5ZbaZyEppHEEmQq5SXEynmEg7CQnOYDnXMxxezlqXNfig+mFOVrhZmY+0kTbG8Y3ndwsNwbbSSuhe/S6vuADqdtGWygTNtf1Hucb6wiCbD/YIi7JxzdX0kARFfHzpLafB7eoZVZrhj7YOUwK2HV8t20YH+qzpHutDZ3JTmcc1Rzf9u30ARt8WvV5bNO6VhZQLGBWxnJzueWOYJ5jaXOM0qsTr8ZnKxtrgcUz0rFlNVf4DheFlyXQqIQWwDrOGhVcoTCkrIeK3B7j0qwq8PeoIDoWfjatWwaPAm5UcGXSDc0QNltSU3CuzukWRGXHLSeRtKLWxU+4ldZjR20Wrizh3MxC/pAkNCB6HDIqBDHKDYVu1aB5z/qOXdmah0G3zpDJ3NkdCLYw8MZptsOuy6Kacz/9S29Cmj0BvLrMsblOilrYvhTZflkLuo1s7/Wt353wquMl4xRrVJcOdlv9Uqs5wRYFL1vILKssw4bxmJJThWd0btt/3T5anBAJoJdGp5W//RaeG2nWY0LRNs4tNFw9KbHZgpsH/R6RGQKi7QgEcBspFeK/7aUuTfe0PKVDHaxvQ32jsWglzOkZiAjLsSJ3vjdGn2Llg+MUVa5m+yeqPZ9u2fPppj2fqvZ8Itnz6aY9E8LMeXKAZnBBtqOgu7C4UT9Brp4/KQ6bu9nqXI5E85hcHK1rl7E1bSszaMBHsB9t7SHDW5zzhggsuPhstO3NlBOvNIBm4CgK5/D8P0j9RQJTi7wrhNLcpKG0bNGYSjwgFGYmCk7TRVN3EMYnPvInJ3JzgqMmzy3jTttD1fK+F0pxfwyJ3HaRNJztZtLU+xIZHsNCKLddKL3U6p05UyjEnTYiUqOHwnQylQNZk9ioWWqSUIo3SUikZk1kBWcOqUJ0CJHMpSNhah0rLLijnQOF3hQ6TCCNfaIAOZ8oSEc1j19FqatbKIUVIryHr6LcD1dZ5oWrKPPBUAT1RGXRanEqS5sl2ecsOBhG4Y6GkXknxag8UqBUFjEwCmuLDMLMm0GoMTMK7dExCM59qZsLj9cIk3eSaIHFGaE2cCJ8qXLVsIgwRZNFUDF5wGA03mJgwXY3oy/GITY2O7+lfrTK8kr4zSMkECSNVO6COFjohTiMdEQcRHoZDpbHi0IBsgVyTytxWSTEwbxZcA73j5SF5iyMgziMO/H6iGLLZ0gW3TIit7Kd2xeCh727VXh9IMSdLQDyGB4KM6cKhKkNA1HWcJcld831hGNTJVUCIdrKIIcH45qu8ktZlJsXXLRSqVWa2y+UFtwtRDCDrNLMkqGwVG9cX3eDp6BTKMVNGRK5Y4TSXKVQiveq9dIQUvNosa1aR4QsBzycTnoqBmWRDofSMIdRWQPH0O35NMKjPQXjMv9Z2qbsJwmRunYuT+25AIXG1gYphYr1+wKF2iVA3jkTIKtdfBI/q1wszlsYLEpJ5kIwf0sgRHqLCbP9lzs7pZ89K7vlFxFuuX3Z64x3IwBZTphE2yywJWn3ayI6uPuzrmEr98mEYMt4gc06uNuKtMTOnPyJsPex6U+2pssj3VHkgIJTcM14Xq6xu7O5KZJ8pSPZrlw5o/GqQXSAYoX8yru3y+tXyYwRXriVtYLBDm07T0hXXa+BVYV9fkAIxO17P5gjTtaqy7cPMh9M0TGxqNbFng6GRc+0Ena71rxhucSRu6AO6bPpAPZYR7M76ahp9uxiyNnXPs19MDZ5jtuGG0Z/MBWBlt2U4LTXue2dmU2XjbpZ8GUVdzUiuY5guyB2E8/udiUXHHbXPtx4jtnVt+FwnTtUfWyndt0ts6S/j2m6kDlIHqX/OBI4gAXcVQK3PRotdAdAvrMbCJdggErXy8zw9YW0gvFO6nrAYO0NlrO7rHajKjogER6UDzew8G1G+2tw1zo5hDZqQ1+U3UbEfjNx2pwtRWWFC3qOcZ/JwX8tPDe8HRn8VKBNPzs1X/6jKuehX68VV5DS0y5mZ77p4LsxNVmhvDnd1WrEHDTtglU9XFx4yLrtGfs2IsyfYO6rntbjHbYTuk+GmNOj9gZJzvtPUQWnWdBTZEmJ22DwQHcRJTre5bHovpwBp/iGzMItd2HiYJSJ0YXTCLMZnrbJsps9lUH7SSe0SjBaKnUpfcQi5NzeWkVBc4fENdukzL2o5RRXuAQV0ebalP18iP8SUQlzswz39Ag006LyiflUrsOOViMJSgax0cr8W3SAExX6wyf5mGAQ/JSclSEtnIhhaM7P2sRyiNN2OzY87+Qgq2rb6ySyncPYbKRw37VTJvVsR3ekPImgBgs/uDHNrVYm2Q8NsPUDEnliE2LJVw/MQ6Pv2IRsdDJ1EWRH853EHyBbxy9zGsUI27TG66EQXd9+cKMB2CIG7QFzdYFD3UOcZJiUdz2RYRMpf+PXj87hVXr7rR0XybJvnrju4i6KqeCunblZt7iA/bpBOA2bc4NkULlrZKhtksj9Myb7JF1CBke/zYkme8zGNMMpBdsznN7CL+3hKFa1RegWAX+un5G7BQeah25o3fmo8/BXyB3DdrRfvJnswR6Tgg3DIkMuPwWf/6ph8XcrIBN2nTi13XJErkmODcOUcVVhDu7ihksBIDDH0Zc0V7e46qYYsGfZmvzmhf2OWfCRQWhuDUzY4YuArpzBW2g/AdfdJLxiFR+rymjbDe3Hr4Yx/27A3Kr1e0XQz+xxuejjewYy5w7H4Ye56zhYuyRHQw2k6xZ+KqaBbmsmMlG8SkmrfB22h9HMTeL1RjibDG7UJIXW1RHnFeH6iOkWple4Gy5ZUEnkaYz3Yntc9NOHXxVXwzJwacXcqIgTbC8OPuERfkfFi9erUosEZnPmdXCHuodpKzaFNpHXjmfKx2rzk/HdEIm651Qer/OrS8nXED7tYSLIuSeTcZqAvrzqE+alXfeHTXbNSGh7w39++/XX3/6HgtEoCiQp0DMB2u8p0CMBEpSKC0rFBaXiklJxWaq4+Y87lvof+DbIL5VGxGAOS0clHX0mo8UmRlC6vQRdLUFXS9DVknS1SG5gOjvVCxzLQMmkJJPPVJLkAJYkG0qQNRJkjQRZI0nWiNT05/Z06hS18ReaBTNYyWCf6SzJDTzLMJtg6CYYugmGbpKhW8kl/ji3/R/mn8tVVze1Uic3drtZHaPUlkJyS6HnDYXAIdiFDk9bSj1uKCS2mE9sMZ/YYj65xXySbIjgGyFR1rG58B1l5R1ln7eXpTsoUpbup0jhO1pJ3GFocYehxR2GlncYeptHBxnU1rLbi8rtRZ83F93mzLboNl9eU7ptRcV2E4vtJhbbTSy3m3ibF0ep4PbS9xSW9xR+vqPwNn/2hbd5dJidbi0s7jG3uMfc4h5zy3vMXfZuWK+NEhV33KC8XFUrs+cXeWQX2f/KLyL5RcBFmWWe2UUE32SCbzLJN5nkm0zy1aeVYKzA3S6531rwcWNBor8iBeXWgkTfRUpubRCx1axiq1nlVrPKrWaVW43DL1dfYbxZcL+x3OO2chs83JaTG8tt8G9bcGNLiI0GFRsNKjcaVG40qNxoF36xW6unhKL7zSUft5bc4OC+pNxccoOT+6Kb20VsNq7YbFy52bhys3HlZgshBd2GfrZefBujUQcS9UKh9oJEYa6HYCRKkJQUJCUFSUlJUlKSal+GSgu0ZJoFHzjwCwOueERpVZVMc2DBMYfgmENwzCE55pAcBWlsOfErwhz2wGBf6CzRicrJWxFmsIJhCMEwhGAYQjIMIRm60dBaclXBefSBRb9waKIb1RKkCs6iBcsogmUUwTKKZBlFsrRE4OW60a21QBSkcgci90LjMMdBuQNR4z2RE0SFBVFhQVRYEhWWRD0qGDHPqeA8+sCiXzh0zU2IyU4FZ9GCZRTBMopgGUWyjCJZWhLhctJTplnwgQO/MGCqR5UznzLNgQXHHIJjDsExh+SYQ3IUJLK1DKjGM/EDD39h4VSfqqVBNZ6HC55pBM80gmcayTON5KmK0eGeVfW8P05SQUHkiFXcU1+8p3IHIvdC4wRRYUFUWBL1kEQ9JFGPA9XQlecZT3SrTbW7CBWcRQsO/MSA96x67FnwgQNzbC045hAcc0iOgpKjoOQoeGC1Cu3JlbsSZZoDCwb7RGf3nErsOeyBwTJsLBiGEAxDSIZukqGbZOh24DQG7bnVixw1nocLFv3Eofe8qux59IFFs2wuWEYRLKNIlpaSpaVkaXngNU/2bPiQyY2VtZwRt5Gnm8j+9ouQmQTC3EZuqy1uqyRu10XeVknerq68Xd2EMB/kCLcKyxODMkkF90TukcalBxmKnCRyzzROEPUQRD0kUQ9J1EMS9ahghDT+Bs6i9xz4kQHXXCSHJQfmWE9wFBQcBSVHQclRUHIUpLGFVLtOc+A9g32ks0QvQo8BVlmG2QRDN8HQTTJ0kwzdJEM3GlpMiG/xPHzPoh85NNGPCqftbtAsIwqWloKlpWRpKVlaSpaWZRi91lrMY+kFN5aTG8ttVHC/31guzanJBR+3lRMbDSo2GlRsNKjcaFDJsAth65pb/K7S8q7Sz/eU5vgvYSucWfyuNhN3GV3cZXRxl9HlXUbf6uk3k0Di7erNheU9hZ/vKLzVyfHdeV7pexpL3GNucY+5xT3mlveYe6t3E1JU8q3rO4rL+4o/31V8q5+XTgxwy9/XdOI+04v7TC/uM728z/So10cH8qorhCgpqOATEdxTX407Ek5SwRciKKhqC2odJVVtSVVGUpWpceBFLvmtJbEVXvDwJxa+51Wm7jMYz8N5phQ80whe3SXPNJKnquSpSqUr6WMZFyz6iUPvWTWhuxe6cX+DZtlQsIwiWPWWLKNIlpaSpSUVruZttQKCyT/x+D2zPnQHK+y63+SZFhVMAwlm/SXTQJKpr2Tqm+CGXj/8W1qOxClBgZ4I0J7yusxzChQFohhBUNQTlDpJinqSUnFJqXiJub1lWkEFmXyiknvy28tNf/OoY4Uk20mQlRfkekqy8pKskSRrRADxPKZMCir4RAT31FeTvANNV8og1UCCqrag1lFS1ZZUZSRVGQJXSkNqrKCjT2R0T68AyT8K2UYNpZtL0E0g6HWVdBNIulqSrhZCko51UU91lTgidqBhNC32goY9kTBBU0HQVBA0FSRNBUlToUwRTnKxDnJVYQ57YLAvdLbiGjnLMJtg6CYYugmGbpKhm2ToRkILh7c4Z7dqLAM90NEXMkrzG/Qya+0kFl0tQVdL0NWSdLUkXS0SWTyvxTuuVadZ8IEDvzBgmvMU7qzWj15xFBQcBQVHQclRUHIURFjSmawiuCdyjzQuPbNX5CSROxA1Tg/0Fc8sERUWRIUlUWFJVFgS9ahghKNPN/A9i37k0DUHQWjJomvOguAsGwqWUQTLKJJlFMkyimRpSYTLCUuZ3nPgRwZMdSn0wDnvXFCd5hhPcMwhOOaQHHNIjjkkR0EiW8tjavyehz+ycKpHFY6ec8/g3OJ5phQ80wieaSTPNJJnGslT1dP//PIA/w+nf//zz/8BJzBidA==
