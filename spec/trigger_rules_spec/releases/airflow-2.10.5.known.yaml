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
  answered: 4943
  unsupported: 344
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r204yToenL/Kh/m/U/TsNnrys69CqRvmqbzrbJrDaGnGbdMueEhLc2u7E5Kkzy1rSd/q/09a+qGz51MSO+jgoTTh+D9qZjOx6vbVb6a+hPumnVokUCWGsjmvkG+2jmxUW05dX42U4Zqttj2r02xx+6lc7DT+0EkRNbzKigJXMz/cBeqJ0CXHA3zeoypTJjX9sIujbagTC5/tefupbXXv11afQvuhuq86saMXZ4071h1m0/Nz+g3+0+P4ZOoaj2DI0bI1p30c8GZTEYenE/WFNhVrCYfWtjXwrRAtqyjNrK6mpYlYL+US5jHw4lSZB5vH4mRBrTSlghjU9qd2lG4/adNsKUVcE1Q7P7UJ1vbm0x05OPH213KtAAmiKoPPIr65UtxIIdYCor1b/rFtAhyNhWl4RAXGK0L3q7ahNEodqi5iEQ0F7V2zAq0MXH4uE6mh7tIi7OmxfoJ5tiJsJM+dOtXe3Ddu9aZeNEeTRyteTUpVefzmofDbimNsapPSYPNjVEvHX5uWCYoe++XMcuCuwD1FQGXBsjnopRevCrPOuiQ6j2pumqh+Ip5ZxzT8fhoipv9eMqPOvcTpOOb0iP0NjJRG6t3wThAQaqlDGjlskcxnNBEsarJqtJ6PY/lI6MNkeY1Rkjp7CDfDaVHuJ5U2+wn6MwLxiVtpf2uGikMQEbS25skTC44kNP/DCocK9HM23zKfUVQOud2aZEJ6SVXJ/y/mvfZPo9eMxUgvM3zIM2vi3r1DP1NhomoHE9dUIrYw3yqkeHxSoTRph36FG3tXVpotH4NCjbrjoKlMoa/5hsUWMzcjmbajU6IasT8GSI2LceDUO6IVM9P9s0EZo/Bx8rzAtUp36qPkfgYfVkqy4cxh/RqGpGJ9xHM9QPuyi+9FMXaE0j7N7G4azbYPwRxOe4jGkgl975mO69uVJg6HS+YKr1E9LzfFhx4DQ34xwNFtgo4eBwXP3fq7rqn9eYY8fL9B1xNz6pow6wupv4N9Zx26dMl08y+hV1Ony56OMhE6EhAJvqNv1Ond6Xd6nzZf5aJi7rVCzLoo3tvnbvV92Wu/NVx3rXdWP5Mv41zgmgwJRAfvJlM0A/0thEabH1kuTv7ExxjY2656zZZ4C5ip/a5qwz+TIQT+0weTDKpWKfmSdOvWLKjHDvuicjMoiiOn9poPdPOaATTF3aVwRaN4d87n6xPTbJKVbOTJ+mHdg8mgYGhHq7mslK03U6BPSIUXU1Xa1fv5xT2PTiLWch29DQn0Pbl6U2iY4mJilUnJXcBMG2RmPohX1zVqWin6772q6LUMYdp3BuoqYiVfYGNxKWfMrHyKSzhcmg6U1uSCtM6xOXdO/M5hBvbWfcCuKWjVTuOc4iZsQKRnI4wGHHLbv04GcyPpzC2B4F3Tf9vzTpuONw7dc4+67bxb7bvk1XT3VvtreYJ3XDcFn6vg0zEFyXsOAeAxJb/XnI14BgHmXCWAez8DCGWyCYegbeE78kyAtH3W5jbyqis/v39qdaRisPd5D4+kmMac73D3ivNaB9VjstOexSTvehXfOqU7Rw3cSZOmo4GK+0OfujrlBzWsNpJIBpd7AsZYW60bslDanK7dDdDf27WmdSDhpMNIoyVycwA3YTeo393S4YuQSxNU9NHwlW81VKIpgj1Lx7H0zYMaaPG9ES6+/oAwKxyxGK8ijBstLLOJyuR92y125uL12rJlyOm9VLoTlhjI3lpkI+z0j6vgOgYtOS3Zi8C1Pyv/o50IfgTbB49dGOCNT2MMhaZ8nFuBpG4lI6mFZMSElERd2V8zTCde1IGHX6QOLn6PFqXci5iAgLYToVHE5fqNx2p34Z4NzYFJLaIqcWspGzmisiP53p2nNb5HoYeyoPGpsWpmyh1ORjS1dy410ot+Ove73N9E1umSImJ25edWbzapwEk4KjpJV/a//SpoZgnQiG8V3NNmNsRt0DRrwxIbKHgwL0bTufyzgX32wGF0rb3o+Sk11zSMTLgj1Marsm8RvTQK4/FRppaZrdazeYtTjIAFy9E3SAddxJ9aXfdWQyyUEihxwbGtLltLlYK6eTklWdmJigbXXqiG1QWCJdVsDdH+IL2txL1jiZ18DUYG7Pa03NSGYnBWtWcFJvjQ6DUd4NY6wL4mu1o2UCWIFI56auay/9dxlprZfblyYJTlzG5Vx2b6QZz1OCubUAG0l6HbPshC1bfPF4Z6ZUx+XpUAHbSGFikdDJ3KxeSM/0Bt2agQoVLVcYewdexq7WlGztpGa4syt9uz+vOuSc4mX8CAb/8Ut7q16rX0dl4oq66clJjxBNP4fJAYqvbla0X1LAtn/jPCBKlcziQZBOxT/3p926UhuuN4HYN028GIqI7IKY249aVyqBhF+tNi4rjxJ/YNa1lmVrI4eg77ptgWChCGTuyctCUrYdFlIuVV7WyOpMtCobIq5RDTMq/E2FhSRArPc467hRBBau0PlVUCQzltsFgmESKxCplC7/BpxvTDSnBy5cQ4+3nECc7QLAr1E+GnpK1A1W0K6eol4X567VZzldtE2vZ99KidN4ptZKbgOzMVOAZXLoGi0LPAsfyf0GJ0zcEoUgy14WyLFKLkuW0a/BPM3bBDHXsj0Y/xqrW5qwu0XHOMOOfvTZBYyPUJ0J507XEebUaZdeiXyFKJY7x7OjcKLQSpk06HPUXjth3Wfl7LS0pq82nf6Hm4olTWIfsOw89n4+648aJCzSMOuvbkhe5rrBsI84Q14O2ZlPwKUzh7uBJaZSf69vYbEvgc8QmPQT8wgbUM7IXvkkUxp/mIk8jH9G0VYPUuNpXfhyq1vn5svkbWB+t8pifTHhyAOyxe2GklIw5CwmKCyguNAL2QZ4qM0YXtW7Scd0rVbDu91Au2ZjlzbheTa9jyFYDvmABfFkQuwJWJw+D9C3kIX8CJvsPl28rBMSftsh6TkB4Zb27bKoT46d3NnenTSKZrFlxFkgmeHhfNhGJQCyNWPaArnkB7CtAbPtvvZkvCfGjFufTpZlcShZU06gzkwtnf95H8ZNYlToYZOw8Ci3bZOc9ohCgCtg9yRWT4xzRw+5gwVoLAk2uOMEDCUKsSZE7B7uMnwOmeVhX+3NLKxq5ZbaZyEppHEEmQq5SXEynmEg7CQnOYDnXMxxezlqXNfig+mFOVrhZmY+0kTbG8Y3ndwsNwbbSSuhe/S6vuADqdtGWygTNtf1Hucb6wiCbD/YIi7JxzdX0kARFfHzpLafB7eoZVZrhj7YOUwK2HV8t20YH+qzpHutDZ3JTmcc1Rzf9u30ARt8WvV5bNO6VhZQLGBWxnJzueWOYJ5jaXOM0qsTr8ZnKxtrgcUz0rFlNVf4DheFlyXQqIQWwDrOGhVcoTCkrIeK3B7j0qwq8PeoIDoWfjatWwaPAm5UcGXSDc0QNltSU3CuzukWRGXHLSeRtKLWxU+4ldZjR20Wrizh3MxC/pAkNCB6HDIqBDHKDYVu1aB5z/qOXdmah0G3zpDJ3NkdCLYw8MZptsOuy6Kacz/9S29Cmj0BvLrMsblOilrYvhTZfrEF40RpVJcO9kz9gqk5hxaFIFvILI4swd+0e8k1wpM2t624bgItroSEwUujk8PffgtPfzTrYZ9oM+YWGq6BlNhs2cyDfqfHBPJoUwEB3HZIhfhve6lL050pT+mABavUUN9oRFkJcwYG+vVyOMid0o3Rp1j54FBElavZ/olqz6db9ny6ac+nqj2fSPZ8umnPhDAzlxygGVyQ7SjoLixu1E+Qq+fPe8MWbbbGliPRbCQXR6vTZWxNvsoMGrYR7Edbe8jwFmeuIQLLJj6nbHszccQrDaAJ/0XhHJ7iB6m/DmBqkXeFUJqbNJSWLRpTiQeEwsxEwZm4aAIOwvjcRv7kRG7OYdTkuWXcmXmoWt73QinujyGR2y6ShnPWTJp6XyLDY1gI5bYLpZdavTNnCoW400ZEavRQmE6JciBrEhs1S00SSvEmCYnUrIms4MwhVYgOIZK5dCRMrWOFBXe0M5nQm0KHCaSxTxQg5xMF6ajm8asodXULpbDOg/fwVZT74SrLvHAVZT4YiqCeqCxa801labMku5UFB8Mo3NEwMu+kGJVHCpTKIgZGYW2RQZh5Mwg1ZkahPToGwbkvdXPh8Rph8k4SLZM4I9QGToQvVa4aFhGmaLIIKiYPGIzGWwws2O5m9MU4xMZm/7bUj1ZZXgm/BYQEgqSRyl0QBwu9EIeRjoiDSC/DwfJ4UShAtkDuaSUui4Q4mDcLzuH+kbLQnIVxEIdxJ14fUWz5DMmiW0bkVrZz+0LwsDewCq8PhLizBUAew0Nh5lSBMLVhIMoa7rLkrrmecPippEogRFsZ5PBgXNNVfimLcvOCi1YqtUpz+4XSgruFCGaQVZpZMhSW6o3r6+7hFHQKpbgpQyJ3jFCaqxRK8V61Xv1Bah4ttlXriJDlgIfTSU/FoCzS4VAa5jAqa+AYuj2fRni0p2Bc5j9L25T9JCFS187lqT0XoNDY2iClULF+JaBQuwTIO2cCZLWLz9NnlYvFeQuDRSnJXAjmbwmESG8xYbb/cieg9LNnZTfuIsItmi87lvGeAiDLOZFoswQ2Fu2uS0QHN3jWNWzlPnwQbPwusFkHdxuKltiZ8zsR9j42/cnWdHmkO1AcUHCWrRnPy2V0d8I2RZJvbSSbjitnNF41iI5BrJBfefd2ef0qmTHCC3erVjDYZ23nCemq62WuqrDPj/mAuH3vB3NQyVp1+YJB5oMpOiYW1brYM76w6JlWwm66mjcsVzFyF9QhfTYdwB7OaHYnHTXNzlsMOfvap7nPvibPcZtpw+iPlyLQspsSnNk6t70zs+myUTcLvo/iLjgklwpsF8Tu09k9q+Sawu7ah9vHMbv6NhyRc0ejj+3UrntelvS3Kk0XMsfBo/QfRwIHsIC7EOA2OaOF7gDI92cD4RIMUOl6JRm+oZBWMN4PXY8JrL3Bcnav1G5URcccwuPu4QYWvllofw1uTCdHyUZt6Iuym4HYbyZOmxOiqKxwzc4x7mM3+K+F54Z3HIOfCrTpZ6fmy38a5Tz06+XgClJ62sXsrzcdfP2lJiuUN2e0Wo2Y46JdsKqHiwsPWbc9Y99GhPkTzK3T03pIw3ZC9+EPcwbU3gPJef9BqeBMCnoWLClxGwwe6K6TRIe0PBbdejPgFN9zWbjlRkscjDIxunAaYTbD0zZZbtVMZdB+mAmtEoyWSl1Kn6IIObe3VlHQ3ARxzTYpc7tpOYsVLkFFtLn8ZD8C4r8nVMLcLMM9PQLNtKh87j2V67Cj1UiCkkFstDL/Fh3DRIX+CEk+JhgEP+tmZUgLJ2IYmvMTM7Ec4rTdjg1PLTnIqtr2Ools5zA2GyncWu2UST3b0R0MTyKowcLPZkxzq5VJ9kMDbP0MRJ7YhFjy7QLz0OhrNCEbnS9dBNkBeyfxx8DW8cucKTHCNq2x+0bBBPXtBzcagC1i0B4TVxc4mj3ESYZJedcTGTaR8vd2/egcXoi3X8xxkSz7conrLu66lwpuzJn7cYsL2G8UhNOwOTdIBpW7RobaJoncP2OyD8slZHCA25xLssdsTDOcUrA9wxks/OodjmJVW4RuEfDn+jG4W3CgeeiG1p2POg9/hdwxbEf73ZrJHuwxKdgwLDLkClPwEa8aFn99AjJh14lT2y0H3Zrk8C9MGVcV5uBGbbgUAAJzqHxJc3WLq26KAXsircnvT9ivkQWfCoTm1sCEHb4I6MpJuoX2E3DdTcKLUvGxqoy23dB+wmoY89v/c6vWrw5BP7OH3qJP6BnInB4chx/mxuJg7ZIc8DSQrlv4wZcGuq2ZyETxKiWt8nXYHkYz94HXe91sMrgXkxRaV0ecV4TrI6ZbmF7h7qlkQSWRpzHei+2hz08fflVcDcvA1RNzLyJOsL04+BBH+DUUL14vPC0SmM2Z18FN6B6mrdgU2kReO54pH6vNT8Z3QyTqnlN5vM4vICXfNPi0h4kg555MxmkC+vKqT5iXdt0fNtk1I6HtDf/57ddff/sfCkajKJCkQM8EaL+nQI8ESFAqLigVF5SKS0rFZani5j/ucOl/4Asfv1QaEYM5LB2VdPSZjBabGEHp9hJ0tQRdLUFXS9LVIrmB6exUL3AsAyWTkkw+U0mSA1iSbChB1kiQNRJkjSRZI1LTn9vTqVPUxl9oFsxgJYN9prMkN/Asw2yCoZtg6CYYukmGbiWX+OPc9n+Yfy4XVt3USp3c2O1mdYxSWwrJLYWeNxQCh2AXOjxtKfW4oZDYYj6xxXxii/nkFvNJsiGCL31EWcfmwneUlXeUfd5elu6gSFm6nyKF72glcYehxR2GFncYWt5h6G0eHWRQW8tuLyq3F33eXHSbM9ui23x5Tem2FRXbTSy2m1hsN7HcbuJtXhylgttL31NY3lP4+Y7C2/zZF97m0WF2urWwuMfc4h5zi3vMLe8xd9m7Yb02SlTccYPyclWtzJ5f5JFdZP8rv4jkFwEXZZZ5ZhcRfJMJvskk32SSbzLJV59WgrECd7vkfmvBx40Fif6KFJRbCxJ9Fym5tUHEVrOKrWaVW80qt5pVbjUOv1x9hfFmwf3Gco/bym3wcFtObiy3wb9twY0tITYaVGw0qNxoULnRoHKjXfjFbq2eEoruN5d83Fpyg4P7knJzyQ1O7otubhex2bhis3HlZuPKzcaVmy2EFHQb+tl68W2MRh1I1AuF2gsShbkegpEoQVJSkJQUJCUlSUlJqn0ZKi3QkmkWfODALwy44hGlVVUyzYEFxxyCYw7BMYfkmENyFKSx5cSvCHPYA4N9obNEJyonb0WYwQqGIQTDEIJhCMkwhGToRkNryVUF59EHFv3CoYluVEuQKjiLFiyjCJZRBMsokmUUydISgZfrRrfWAlGQyh2I3AuNwxwH5Q5EjfdEThAVFkSFBVFhSVRYEvWoYMQ8p4Lz6AOLfuHQNTchJjsVnEULllEEyyiCZRTJMopkaUmEy0lPmWbBBw78woCpHlXOfMo0BxYccwiOOQTHHJJjDslRkMjWMqAaz8QPPPyFhVN9qpYG1XgeLnimETzTCJ5pJM80kqcqRod7VtXz/jhJBQWRI1ZxT33xnsodiNwLjRNEhQVRYUnUQxL1kEQ9DlRDV55nPNGtNtXuIlRwFi048BMD3rPqsWfBBw7MsbXgmENwzCE5CkqOgpKj4IHVKrQnV+5KlGkOLBjsE53dcyqx57AHBsuwsWAYQjAMIRm6SYZukqHbgdMYtOdWL3LUeB4uWPQTh97zqrLn0QcWzbK5YBlFsIwiWVpKlpaSpeWB1zzZs+FDJjdW1nJG3EaebiL72y9CZhIIcxu5rba4rZK4XRd5WyV5u7rydnUTwnyQI9wqLE8MyiQV3BO5RxqXHmQocpLIPdM4QdRDEPWQRD0kUQ9J1KOCEdL4GziL3nPgRwZcc5EclhyYYz3BUVBwFJQcBSVHQclRkMYWUu06zYH3DPaRzhK9CD0GWGUZZhMM3QRDN8nQTTJ0kwzdaGgxIb7F8/A9i37k0EQ/Kpy2u0GzjChYWgqWlpKlpWRpKVlalmH0Wmsxj6UX3FhObiy3UcH9fmO5NKcmF3zcVk5sNKjYaFCx0aByo0Elwy6ErWtu8btKy7tKP99TmuO/hK1wZvG72kzcZXRxl9HFXUaXdxl9q6ffTAKJt6s3F5b3FH6+o/BWJ8d353ml72kscY+5xT3mFveYW95j7q3eTUhRybeu7ygu7yv+fFfxrX5eOjHALX9f04n7TC/uM724z/TyPtOjXh8dyKuuEKKkoIJPRHBPfTXuSDhJBV+IoKCqLah1lFS1JVUZSVWmxoEXueS3lsRWeMHDn1j4nleZus9gPA/nmVLwTCN4dZc800ieqpKnKpWupI9lXLDoJw69Z9WE7l7oxv0NmmVDwTKKYNVbsowiWVpKlpZUuJq31QoIJv/E4/fM+tAdrLDrfpNnWlQwDSSY9ZdMA0mmvpKpb4Ibev3wb2k5EqcEBXoiQHvK6zLPKVAUiGIEQVFPUOokKepJSsUlpeIl5vaWaQUVZPKJSu7Jby83/c2jjhWSbCdBVl6Q6ynJykuyRpKsEQHE85gyKajgExHcU19N8g40XSmDVAMJqtqCWkdJVVtSlZFUZQhcKQ2psYKOPpHRPb0CJP8oZBs1lG4uQTeBoNdV0k0g6WpJuloISTrWRT3VVeKI2IGG0bTYCxr2RMIETQVBU0HQVJA0FSRNhTJFOMnFOshVhTnsgcG+0NmKa+Qsw2yCoZtg6CYYukmGbpKhGwktHN7inN2qsQz0QEdfyCjNb9DLrLWTWHS1BF0tQVdL0tWSdLVIZPG8Fu+4Vp1mwQcO/MKAac5TuLNaP3rFUVBwFBQcBSVHQclREGFJZ7KK4J7IPdK49MxekZNE7kDUOD3QVzyzRFRYEBWWRIUlUWFJ1KOCEY4+3cD3LPqRQ9ccBKEli645C4KzbChYRhEso0iWUSTLKJKlJREuJyxles+BHxkw1aXQA+e8c0F1mmM8wTGH4JhDcswhOeaQHAWJbC2PqfF7Hv7IwqkeVTh6zj2Dc4vnmVLwTCN4ppE800ieaSRPVU//88sD/D+c/v3PP/8HpRVM9w==
