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
      missing-map-among-several-lists: {tasks: {send: [failed]}, run: failed}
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
    about: A mark of any task, or of the run, turns a map over an empty literal list into removed.
    affects:
    - marked-empty-map
    - stopped-run
    cases:
      marked-failed-leaves-empty-map: {tasks: {none: removed, train: failed}, run: failed}
      marked-success-leaves-skipped-teardown-of-empty-group: {tasks: {delete: removed, train: success}, run: success}
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
coverage:
  answered: 4947
  unsupported: 344
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r204yToenL/Kh/m/U/TsNnrys69CqRvmqbzrbJrDaGnGbdMueEhLc2u7E5Kkzy1rSd/q/09a+qGz51MSO+jgoTTh+D9qZjOx6vbVb6a+hPumnVokUCWGsjmvkG+2jmxUW05dX42U4Zqttj2r02xx+6lc7DT+0EkRNbzKigJXMz/cBeqJ0CXHA3zeoypTJjX9sIujbagTC5/tefupbXXv11afQvuhuq86saMXZ4071h1m0/Nz+g3+0+P4ZOoaj2DI0bI1p30c8GZTEYenE/WFNhVrCYfWtjXwrRAtqyjNrK6mpYlYL+US5jHw4lSZB5vH4mRBrTSlghjU9qd2lG4/adNsKUVcE1Q7P7UJ1vbm0x05OPH213KtAAmiKoPPIr65UtxIIdYCor1b/rFtAhyNhWl4RAXGK0L3q7ahNEodqi5iEQ0F7V2zAq0MXH4uE6mh7tIi7OmxfoJ5tiJsJM+dOtXe3Ddu9aZeNEeTRyteTUpVefzmofDbimNsapPSYPNv3BvvyH0t3PljDtops6RbUyiGMvPxdsOPTdl4sBRYF/bRlw7oA4NUbpcbLyrIuOttrxpqsetaeUc/1gOg4XVXmrH4LhWed2mnQoRDqPxk4myGv9JogkMKaljBngTJIxnguSMLQ1WU3CHuJa0aQTszpj5BT2pc+m0pk8b+oN9nMU5gWj0vbSzhkNSia2Y3mQLRLGYXyUih8GFe71wKdtPqW+Ami939vs6YS0kusB3n/tm0yIAI+ZSnD+hnnQxrdlnXqm3kbDBDSup05oZaxBXvVAslhlwgjzDj1At7YuTTRwnwZl21UHjFJZ4x+TLWpsRi5ns7JG5251Ap4Mwf3Wo2H0N2Sq52eb5kzz57CEKP0C1amfqs8ReFg9L6sLh/FHNACbgQz30Qz1IzSKL/3UxWTTCLu3cTjrNhh/BKE8LmMayGWCPvx7b64UGDqdWphq/YRMPh+BHDjNOtZH4wo2oDg4HIL/96qu+uc15tihNX1H3I1P6qgDrO4m/o113PYp0+WT5H9FnQ5fLvp4yERoCMCmuk2/U6f35V3qfJm/ljnOOmvLEm5ju6/d+1W35e581bHedd1Yvox/jXMCKDAlkJ+n2WTRjzQ2p1psvcwHdnZSucZG3XPWRDXAXMVPbXPWSX8ZiGeBmDwY5VKxT+ITp14xZUa4d92TERlEUZ3qNND7pxzQuagu7SsCrZtDPs2/2B6b5BQrZ2Za0w5sHs0YA0K9Xc28puk6HQJ6xKi6mq7Wr1/OKWx68ZazkG1o6M+h7ctSm29Hc5gUKk5gboJgW6Mx9MK+OatS0U/XfW3XRSjjjlM4jVFTkSp7gxsJSz7lY2TS2cJk0PQmN6QVVgASl3TvzKYbb21n3Arilo1U7jnOImbECkZyOOthxy27SuEnPT6cwtgeBd03/b806bjjcO3XOPuu28W+275NV091b7a3mCd1w3BZ+r4NMxBcl7DgHgMSW/15yJeLYMplwlgHE/YwhlsgmKUG3hO/JMgLR91uY28qorP79/anWkYrD3eQ+Pr5jmnO9w94rzWgfVY7LTnsUk73oV3zqlO0cInFmTpqOBivtDn7o65Qc1rDaSSAGXqwgmWFutG7JQ2pyu3Q3Q39u1onXQ4aTDSKMlcnMAN2E3qN/d2uLbkEsTVPTR8JVvNVSiKYI9S8ex9M2DGmjxvREuvv6AMCscsRivIowbLSyzicrkfdstdubi9dqyZcjpvVS6E5YYyN5aZCPs9I+r4DoGLTkt2YvAtT8r/6OdCH4E2wzvXRjgjU9jDIWmfJxbgaRuJSOphWTEhJREXdlfM0wnXtSBh1+kDip/Pxwl7IuYgIa2Y6FRxOX6jcdqd+GeDc2BSS2iKnFrKRs5orIj+d6dpzW+R6GHsqDxqbFqZsodTkY0tXcuNdKLfjr3u9zfRNbpkiJiduXnVm82qcBJOCo6SVf2v/0qaGYJ0IhvFdzTZjbEbdA0a8MSGyh4MC9G07n8s4F99sBhdK296PkpNdc0jEy9o+TGq7JvEb00CuPxUaaWma3Ws3mGU7yABcvRN0gCXfSfWl33VkMslBIoccGxrS5bS5WCunk5JVnZiYoG116ojtZVgiXVbA3R/iC9rcS9Y4mdfA1GBuz2tNzUhmJwVrVnBSb40Og1HeDWOsC+JrtaNlAliBSOemrmsv/XcZaa2X25cmCU5cxuVcdhulGc9Tgrm1ABtJeh2z7IQtW3zxeGemVMfl6VAB20hhYpHQydysXkjP9AbdmoEKFS1XGHsHXsau1pRs7aRmuLMrfbs/rzrknOIV/wgG//FLe6teq19HZeKKuunJSY8QTT+HyQGKr25WtF9SwLZ/4zwgSpXM4kGQTsU/96fdulIbrjeB2DdNvBiKiOyCmNu6WlcqgYRfrTYuK48Sf2DWtZZlFySHoO+6HYRgoQhk7snLQlK2cxZSLlVe1sjqTLQqGyKuUQ0zKvxNhYUkQKz3OOu4UQQWrtD5VVAkM5bbMIJhEisQqZQu/wacb0w0pwcuXEOPd6dAnO0CwK9RPhp6StQNVtCunqJeF+eu1Wc5XbRNr2ffSonTeKbWSm6vszFTgGVy6BotCzwLH8n9XihM3BKFIMteFsixSi5LltGvwTzN2wQx17KTGP8aq1uasLtFxzjDjn702QWMj1CdCedO1xHm1GmXXol8hSiWO8ezo3Ci0EqZNOhz1F47Yd1n5ey0tKavNp3+h5uKJU1iH7BsUvZ+PutPJSQs0jDrr25IXua6wbCPOENeDtnET8ClM4cbhyWmUn+vb2GxD4eXjur1M+MxtGGSdkSFzxDVdHXy8BxQroX8k5M0a/xhVgFg8DRWavUIN57WVTO3NHZuvkzSB23nlmisIycceTS3uN2NUgrGq8UkhdUXF7cT0+i+9W5yuXCr1W8l2gUfuy4Kz7NzgxiCtZQPWE1PZtOegJXt8wAdE9kFiLDJbvLFa0Ih4fcskm4XEG5fwK6p+szayZ3t3YmmaApcRpwFkukhzodtVAIg1TOmLZBLcgF7IjBV72tPxrtxzLjF7WRNF4eSBekE6sy81Pmf92HcJEaFHnYYC49yez7JqZIofrgCdkNj9cQ48fSQO8CABqJgdzzO3lCiEKhCxG4AL2PvkFkeNuXezKqsVm6pfRbPQhpHkHmUm1EngyEGwjZ0kkB4zsUctxGkxnUhP5ibmCMcblrnI020N2J808nNWmWwF7USukevixM+kLo9uIUyYXNdLHK+sQ4/yN6FLeJmCPjOTBoooiJ+ktX28+BWxMxSz9AH245JAbsJ4PYc48ODlnSvtaEz2SaNo5rj276dPmB3UKs+j21a18rqiwXMslpuLrdWEkySLG2Oa3p14qX8bFlkLbB4Rjq2rOYK3+Gi8LJ+GpXQAlgEWqOCKxSGlPXwktugXJpVBf4eFUTHws+mdWvoUcCNCq5MuhsawmY/awrO7zndgqjsuOXEk1bUuvgJt9J6ZqnNwpUlnJtZyB/GhAZEj11GhSBGuaHQLTk071nfscti8zDo1hkymTv4A8EWBt44R3fYdVmRc+6nf+lNSLMnjVeXOTbXSVEL25ciezdrQbcL7r2+9VsbXnW8ZJxijerSwVatX6c1J+Wi4GULmTWZZdgwHlNyqvCAz237r3tPixMiAfTS6LTyt9/CQyfNesYo2gO6hYZLLyU2W63zoN9gMkNAtJeBAG4XpkL8t73UpemGmKd0qIPFcahvNBathDl6AxFhOZPkzhHH6FOsfHAWo8rVbP9EtefTLXs+3bTnU9WeTyR7Pt20Z0KYOU8O0AwuyHYUdBcWN+onyNXzJ9JhZzhb2suRaB6Ti6NF8TK2pm1lBg34CPajrT1keItz3hCB1Rqfjba9mXLilQbQDBxF4RzeMwCpv7BgapF3hVCamzSUli0aU4kHhMLMRMFRvGjqDsL4uEj+5ERujn/U5Lll3Kl+qFre90Ip7o8hkdsukoaz3Uyael8iw2NYCOW2C6WXWr0zZwqFuNNGRGr0UJhOpnIgaxIbNUtNEkrxJgmJ1KyJrODMIVWIDiGSuXQkTK1jhQV3tHOg0JtChwmksU8UIOcTBemo5vGrKHV1C6WwQoT38FWU++Eqy7xwFWU+GIqgnqgsWmpOZWmzJJukBQfDKNzRMDLvpBiVRwqUyiIGRmFtkUGYeTMINWZGoT06BsG5L3Vz4fEaYfJOEi2wOCPUBk6EL1WuGhYRpmiyCComDxiMxlsMLNjuZvTFOMTGZtu41I9WWV4Jv/OEBIKkkcpdEAcLvRCHkY6Ig0gvw8HyeFEoQLZA7mklLouEOJg3C87h/pGy0JyFcRCHcSdeH1Fs+QzJoltG5Fa2c/tC8LAXvwqvD4S4swVAHsNDYeZUgTC1YSDKGu6y5K65nnDmqqRKIERbGeTwYFzTVX4pi3LzgotWKrVKc/uF0oK7hQhmkFWaWTIUluqN6+uu/xR0CqW4KUMid4xQmqsUSvFetd44QmoeLbZV64iQ5YCH00lPxaAs0uFQGuYwKmvgGLo9n0Z4tKdgXOY/S9uU/SQhUtfO5ak9F6DQ2NogpVCxfsegULsEyDtnAmS1i4/xZ5WLxXkLg0UpyVwI5m8JhEhvMWG2/3IHr/SzZ2W3/CLCLbcve53xbgQgy/GUaJsFtiTtfk1EBxeH1jVs5T7NEGwZL7BZB3dbkZbYmWNDEfY+Nv3J1nR5pDvHHFBwhK4Zz8t1eXewN0WSr4Ek25UrZzReNYgOUKyQX3n3dnn9KpkxwgtXulYw2KFt5wnpqusdsqqwz08Xgbh97wdzPspadfnGQuaDKTomFtW62KPFsOiZVsJu15o3LDdAchfUIX02HcAe62h2Jx01zZ5dDDn72qe5D9Mmz3HbcMPoT7Ui0LKbEhwVO7e9M7PpslE3C77g4u5VJHcZbBfErvHZ3a7kdsTu2ocbzzG7+jaczHMnso/t1K67ZZb0lzlNFzKn0KP0v4IUvv+ClwhcxgLu5oLbUI2WxgMg3wsOhEv4QKXr3Wn4LkSqUrz3uh5JWPuP5ey+rN3aio5UhOfywy0vfGPS/hpc7U7OvI26aS7Kbjxiv5nIbo6yorLCfUDHuA/44L8Wnhtexgx+KtCmZ56aL/+5l/PQr7eYK0jpaRezl9908EWbmqxQ3pwHazVizrV2wTogLi48ZN0ojXsDIsyfYK7HntYDIbbbuo+ZmMOq9sJKzvuPZAXnX9BzZ0mJ22DwQHfvJToQ5rHoep4Bp/hCzsItV2/i8JWJ0aXWCLM5obbJsv89lUEbbNAqwfiq1KX0zYyQc7txFQXNlRXXbJMy17CWc1/holVEm1ta9msl/htJJczNS9zTI9BMpMoH9FO5DjtajSQoGcRGK/Nv0ZFPVOiPq+SjiEHwc3VWhrRwIobBPD+dE8shTtsN3PCElIOsqm2v0852DmOzkcL12k6ZZLUd3Qn2JIIaLPy+xzS3WplkBzXA1u9V5KlQiCUfWTAPjT6bE7LRWdZFkN0EcBJ/5Gwdv8z5FSNs0xqvx0h0ffvBjQZgixi059nVBc6QD3FaYpLk9QyHTb38BWM/Ooc39+2nfVwkyz6x4rqLu5emgqt95iLf4gL2YwrhxG3ODZJB5a6RobZJIvfPmOxjeQkZnDQ3Z6DswRzTDKcUbM9w3gu/I4ijWNUWoVs2/Ll+4O4WHGgeuqF156PO3F8h2wzb0X5gZ7JHgUwKNgyLDLlrFXyYrIbFn8mA3Nl14tR2y6G6JjloDJPMVYU5uPobLh6AwBxgXxJj3eKqm2LAnn5r8ose9gtrwecPobk1MGHHNQK6cmpvoYPD/OGNrvggVkbbbmi/tTWM+WcK5latn0eCfmYP2EWfBTSQOak4Dj/M1crB2iU5TGogXbfwyzQNdFsz9YniVUpa5euwPb5mLi6vF9DZZHCBJym0rqc4rwhXVEy3ML3CXajJgkoiT2O8F9sDpp8+/Kq4GpaBOzLmDkacYHtx8MWQ8LMtXrzezFokMP8zr4Mr2z1MdLFJt4m8djxTPlabn4zvhkjUPafyeJ3flEo+vvBpjx9Bzj2ZjNME9OVVnzCT7bo/bLJrRkLbG/7z26+//vY/FIxGUSBJgZ4J0H5PgR4JkKBUXFAqLigVl5SKy1LFzX/cQdb/wKdIfqk0IgZzWDoq6egzGS02MYLS7SXoagm6WoKulqSrRXID09mpXuBYBkomJZl8ppIkB7Ak2VCCrJEgayTIGkmyRqSmP7enU6eojb/QLJjBSgb7TGdJbuBZhtkEQzfB0E0wdJMM3Uou8ce57f8w/1xu1rqplTq5sdvN6hilthSSWwo9bygEDsEudHjaUupxQyGxxXxii/nEFvPJLeaTZEMEnySJso7Nhe8oK+8o+7y9LN1BkbJ0P0UK39FK4g5DizsMLe4wtLzD0Ns8OsigtpbdXlRuL/q8ueg2Z7ZFt/nymtJtKyq2m1hsN7HYbmK53cTbvDhKBbeXvqewvKfw8x2Ft/mzL7zNo8PsdGthcY+5xT3mFveYW95j7rJ3w3ptlKi44wbl5apamT2/yCO7yP5XfhHJLwIuyizzzC4i+CYTfJNJvskk32SSrz6tBGMF7nbJ/daCjxsLEv0VKSi3FiT6LlJya4OIrWYVW80qt5pVbjWr3Gocfrn6CuPNgvuN5R63ldvg4bac3Fhug3/bghtbQmw0qNhoULnRoHKjQeVGu/CL3Vo9JRTdby75uLXkBgf3JeXmkhuc3Bfd3C5is3HFZuPKzcaVm40rN1sIKeg29LP14tsYjTqQqBcKtRckCnM9BCNRgqSkICkpSEpKkpKSVPsyVFqgJdMs+MCBXxhwxSNKq6pkmgMLjjkExxyCYw7JMYfkKEhjy4lfEeawBwb7QmeJTlRO3oowgxUMQwiGIQTDEJJhCMnQjYbWkqsKzqMPLPqFQxPdqJYgVXAWLVhGESyjCJZRJMsokqUlAi/XjW6tBaIglTsQuRcahzkOyh2IGu+JnCAqLIgKC6LCkqiwJOpRwYh5TgXn0QcW/cKha25CTHYqOIsWLKMIllEEyyiSZRTJ0pIIl5OeMs2CDxz4hQFTPaqc+ZRpDiw45hAccwiOOSTHHJKjIJGtZUA1nokfePgLC6f6VC0NqvE8XPBMI3imETzTSJ5pJE9VjA73rKrn/XGSCgoiR6zinvriPZU7ELkXGieICguiwpKohyTqIYl6HKiGrjzPeKJbbardRajgLFpw4CcGvGfVY8+CDxyYY2vBMYfgmENyFJQcBSVHwQOrVWhPrtyVKNMcWDDYJzq751Riz2EPDJZhY8EwhGAYQjJ0kwzdJEO3A6cxaM+tXuSo8TxcsOgnDr3nVWXPow8smmVzwTKKYBlFsrSULC0lS8sDr3myZ8OHTG6srOWMuI083UT2t1+EzCQQ5jZyW21xWyVxuy7ytkrydnXl7eomhPkgR7hVWJ4YlEkquCdyjzQuPchQ5CSRe6ZxgqiHIOohiXpIoh6SqEcFI6TxN3AWvefAjwy45iI5LDkwx3qCo6DgKCg5CkqOgpKjII0tpNp1mgPvGewjnSV6EXoMsMoyzCYYugmGbpKhm2ToJhm60dBiQnyL5+F7Fv3IoYl+VDhtd4NmGVGwtBQsLSVLS8nSUrK0LMPotdZiHksvuLGc3Fhuo4L7/cZyaU5NLvi4rZzYaFCx0aBio0HlRoNKhl0IW9fc4neVlneVfr6nNMd/CVvhzOJ3tZm4y+jiLqOLu4wu7zL6Vk+/mQQSb1dvLizvKfx8R+GtTo7vzvNK39NY4h5zi3vMLe4xt7zH3Fu9m5Cikm9d31Fc3lf8+a7iW/28dGKAW/6+phP3mV7cZ3pxn+nlfaZHvT46kFddIURJQQWfiOCe+mrckXCSCr4QQUFVW1DrKKlqS6oykqpMjQMvcslvLYmt8IKHP7HwPa8ydZ/BeB7OM6XgmUbw6i55ppE8VSVPVSpdSR/LuGDRTxx6z6oJ3b3QjfsbNMuGgmUUwaq3ZBlFsrSULC2pcDVvqxUQTP6Jx++Z9aE7WGHX/SbPtKhgGkgw6y+ZBpJMfSVT3wQ39Prh39JyJE4JCvREgPaU12WeU6AoEMUIgqKeoNRJUtSTlIpLSsVLzO0t0woqyOQTldyT315u+ptHHSsk2U6CrLwg11OSlZdkjSRZIwKI5zFlUlDBJyK4p76a5B1oulIGqQYSVLUFtY6SqrakKiOpyhC4UhpSYwUdfSKje3oFSP5RyDZqKN1cgm4CQa+rpJtA0tWSdLUQknSsi3qqq8QRsQMNo2mxFzTsiYQJmgqCpoKgqSBpKkiaCmWKcJKLdZCrCnPYA4N9obMV18hZhtkEQzfB0E0wdJMM3SRDNxJaOLzFObtVYxnogY6+kFGa36CXWWsnsehqCbpagq6WpKsl6WqRyOJ5Ld5xrTrNgg8c+IUB05yncGe1fvSKo6DgKCg4CkqOgpKjIMKSzmQVwT2Re6Rx6Zm9IieJ3IGocXqgr3hmiaiwICosiQpLosKSqEcFIxx9uoHvWfQjh645CEJLFl1zFgRn2VCwjCJYRpEso0iWUSRLSyJcTljK9J4DPzJgqkuhB85554LqNMd4gmMOwTGH5JhDcswhOQoS2VoeU+P3PPyRhVM9qnD0nHsG5xbPM6XgmUbwTCN5ppE800ieqp7+55cH+H84/fuff/4PJkScFA==
