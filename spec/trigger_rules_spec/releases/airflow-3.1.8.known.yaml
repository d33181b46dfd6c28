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
      pair-branch-above-mapped-choice: {tasks: {a: success, b: [success], g: [skipped]}, run: success}
      pair-branch-above-skip: {tasks: {c: success, b: [success, skipped], e: failed, f: skipped}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: success, d: [skipped, success]}, run: success}
      pair-short-circuit-above-mapped-choice: [{tasks: {c: success, d: [failed, success, skipped], f: [upstream_failed, upstream_failed]}, run: failed}, {tasks: {c: success, d: [failed, success, skipped], f: [upstream_failed, skipped]}, run: failed}]
      pair-short-circuit-above-mark: {tasks: {a: success, b: [success, success]}, run: success, reruns: []}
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
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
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
    cases:
      clear-index-down-a-chain: {run: success, reruns: ['pull[1]', 'push[0]', 'push[1]', 'shape[0]', 'shape[1]']}
      clear-index-leaves-unexpanded-member: {tasks: {load: [success, success], check: upstream_failed}, reruns: ['load[0]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['create[0]', 'create[1]', 'delete[0]', 'delete[1]', 'work[0]']}
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success, reruns: ['check[0]', 'check[1]', 'load[1]', report]}
  clear-leaves-setups:
    about: A clear without downstream takes no setup or teardown along.
    affects:
    - cleared-setup
    cases:
      clear-setup-takes-teardown: {tasks: {work: failed}, run: failed, reruns: [create]}
      clear-takes-both-teardowns: {run: success, reruns: [work]}
      clear-work-takes-setup-and-teardown: {tasks: {create: success, work: success, delete: success}, run: success, reruns: [work]}
      clear-work-takes-setup-without-teardown: {tasks: {report: success}, run: success, reruns: [report]}
      pair-clear-above-mark: {tasks: {f: success, d: success, a: success}, run: success, reruns: [d]}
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
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
coverage:
  answered: 5227
  unsupported: 57
  cases: eNrtnW1v6ziugP/L+TwBZiKlaeevLC4GbqK23pPYubZzOt3B/vcrUZKtF0omnU8XaIHdmQ0f2SJFUdSb958fb+0wTn8N6qKaUf3480fz/ff99/33/ff99/33/ff99/33/ff99/33/ff99/33//zvx28/xps6/fjznx/N6aRukzrvmstn8zXu2m53aSc1NJfd+9Dfbz/+nIa7+m3hrs1t17xpwvzbTf8QYxc1TOYhbddpBGS7USn94Mk8/Kz+9ujr0HSnj92rGtuz8g8bf7b6n8NuUM3pQ5e6NOZNUKGp7bvxx59vzWVcSp8++n7U3Ki6sR+SR3vh9DEolcimPtZz99lOH84IORqquhvunVEnp26XRmu+9jgj6e8TGORXc7krrey/1Un/r66fPtru3fOni2q6u7f28lhTuNG1H6eQHPRvk/7Huf/s9Iv7TiXSV22jyTaBrZ0hx0lb+pqQ8L5mNzQnhUnemvai/yt9/au69J+6mBHfB4UJx49ee8epHU73Niv91Xdn3VRq1iIBrPUQzXwDfDTT3OTakmr4bMcM1fYdd6/N6ae2+rX/pRs1ckqLGRW0ZGrGn9gLdSODS+3GSd3GVGbsaxtB10Y7BCbX//pL1/Leqb9vjf5Fdyt1fVUDxprm7t/AMtYHdAHQAIOhq3W91R9TzWJT81Nzze7zo79A37MNVEZHNek362rYegZOXC5jHw4lSZB5vH4mhANjeqyQxke1uzWD8eWLNsKYVcHZttl9qItvQ20x091OH+3lXKABNEVQeeQs1tVa6LA7wFRWqnvXLaDjhLGtLgnRssRoB/N21SaI4qlFzUMg6ryqt35QoIsPmP19SLtpipvn6webUiZqjDltzWqftXvXGhsfyiOMqySjKp36dDb7aMAxtSnO7Sl5rqkg4qvzzwWz9N3ly/XVosA+QI1lwLUw4qcYpcenyrNuOipqXxrverQcU8659njqb6ryVj/0wbOu7TjqkIX0B42dTTDW+o0QHGAsSRkzsJjBfbgWJGEIarKahE7/U+lgZ4fxSV0xcgy7x2dT6R+eN/UG+zkK84JBaXtph4sGDxODsfzDFrHhxAYYfDSJHwYV7vQApW0+pr4CaL0r26zljLSS61Lef+2bTK8HjxlLcP6GqdfGt2WdeqbeRsMENK6nzmhlrEFe9dgwW2XECPMOPZC2ti5NNMCee2XbVQeBUlnjH6MtamxGLmezoUbnTHUCngzxeu3RMEobMtXzs00j1fTZ+1hhXqAu6pfqcgQeVs+f6sJ++BmNqWZswn00Q/2gi+JzP3WB1jTC7m3or7oNhp94eHbpvMvYfEj33lwp0F90tmCq9Qsy6HxUceA4NcMUjRXlh4aD6v/e1V3/vIQcO1imxeJefFYnHV91L/EvrOO2S5ken+TcC+pU+HLBx0MmQEP8NdVtup06v8/vUtfb9DVPLZbJUpYXG9N97d7vuil317sO9a7nxvJ5+GucD0CBMYH89Mimf36gsVnSPGOa0/adncstoVF3nMtcrwBzFT+3zVXn5mUgnnxh8mCQS8U+1058esGUGeDedUdGZBBEdfbSQOcfc0Bnl7q0rwi0bg75bPxmO2ySUiycmRCNO7B5NFELCPV2N9OP5nLREaBDjKqr6Wr9+uWcwmYXbzkLyYaG/t23XVlqM+hoqpFCxXnGKgi2NRpDL+yaqyoV/XTd13ZdhDLuOIYTEzUWqbI3uIGw5FM+RCadLcwFTW9yI1ph4p24pHtnNoF4ay/GrSBu2UjlnuMsYgasYCCHIxZ22LKLA34a46MpDO1ReHzT/0uTjjv1924Js++6Xey77dt09dTlzfYW86RL39/mvm/DDATXOSy4x4DEVn/q81UamESZMHaBeXUewoN5Z+A98UuCtHDQ7TZ0piI6uX9vf6l5sPLwBfJeP4Uxzfn+Ae+1BrTPasc5hZ3L6T60a151hhauhDhTRw0Hw5U2Z3fSFWrOSziNBDDnDhaOrFA3+mXOQqpyO3Jf+u5dLfMoB/UmGkWJqxOY8boJvcb+blfTXH7YmqemjwSr+SolEcwRatq99ybsGNPHjWiJ5Xf0AYHYpQhFeZRfWelt6M/3k27Z+2Vqb5dWjbgcN6uXQnPCGBvLTYV8mpH0fQdAxcY5uTFpF6bkf/RzoA/Bm2A56qMdEKjtYJC1zpKLcTWMxGV0MKsYkZKIiror52mE69qRMOr0gcTP0OP1t5BzERGWtnQm2J+/ULntTt08wLmxKSS1Rc4tZCNXNVVEfjZzaa9tketg7Kk8aGhamLGFUpOPzV3JjXeh3I6/7vU20Te5ZYqYlLh51ZnNq3ESTAqOklb+rf1bmxqCdSLoh3c12YyxGXQPGPDGhMgeDgrQt+10LuNcfLMZXChtOz9KjnbJIRHPS+owp700id+YBnL9qdBIc9PsXi+9WYiDDMDVO0F7WJkdVVf6XUcmkxwkcsixoSFdTpuLtXI6KVnUiYkR2lanjtgWgiXSVQXc/SG+oM09Z42jeQ1MDab2utTUjGR2UrBkBWf11ugwGOXdMMa6IL5UO1olgAWIdGrquvbcf+eR1nq5fWmS4MRlXM5ldy+a4TommFsKsJGk0zHLTtiytRePX8yU6jQ/HSpgGylMLBI6mZvVC+mZXq9bM1ChouUCY+/Ay9jFmpKtndQMd3ahb/fvuw45Z5uKozD4j1/ZW/Ra/DoqE1fUTU/OeoRouilMDlB8cbOi/ZICtv0b5wFRqmTWDoJ0Kv65O++WhdpwuQnEvmnitVBEZNfD3A7TslAJJPxqtXFZeZT4A7Mstcz7GjkEfdftCQTrRCBzT57XkbINrpByqfK8RFZnokXZEHGNaphB4W8qrCMBYr3HWceNIrBuhc6vgiKZsdwWEAyTWIFIpXT1N+B8Y6I5PXDhEnq83wTibBMAfo3y0dBTom6wgHbxFPW6OHetPsvpom16v/pWSpzGM7VWcluSjZkCzJND12hZ4Jn5SO63LGHiligEWfa8Po5Vcl6xjH4N5mneJoi55r3B+NdY3dKE3a05xhl29KPPLmB8hOqMOHe+DzCnTrv0QuQrRLHcJDifg/bHEesYC2cnnDVNtFH0P9wkKzG2fcC8odj5marf5k9YxOTLr26wnWexwYCONHNeDtlFT8C5m4a7fCWmUn+vb2EZL4GvEHL0E/PYGVDOyF75JAcafpopOoxsRtFWDz/DeVnScutW1+bLZGRgfrd+Yr0s4chDrcXtTpFSMJjMJigsjbigCnkEZIA2F3hV7ybR0rVaDO+2+exqjF20hOfZxD2GYKHjA5a6k6muJ2DZ+dpDr0FW6CNstBtw8YJNSPj9hKTnBIRbtA8XPL3Ymd4d8ommp2XEGSCZuuF82EQlANIwY9kCOQ/8sF0B0+iu9mS8I8aMW3hO1ltxKFksTqCLmTM690tcOAaNBh3s/RUAtxuTHOGIAoArYPcaFj+Mc0IPueMCaCQJ9q3jxAolCpEmROzW7Dws9pnhYbvszSyYauXm2mcBKaRxBJniuMluMk5hIGwQJ2O751zEcXs0aljW2INpgzkx4WZcPs5E2xbGNZ3cLCMG20QLofvzsm7gw6jbHpspEzSXdRznG8v4gWwr2CIuecc3TdIwERXx85+2m3q3WGVWYfrutEyXkwJ2fd5tB8bH6SzpXmsDZ7KBGcc0x7ddO37Axp1WfRratK6VhRELmBWv3FxuGSOYv1jaHGD06sSr7NmKxVJg9ox0ZFnMFb7DxeB5aTMqoQWwPrNEBVcojCjLUSG3dzg3qwr8PSqIjoSfTeuWt6N4GxVcmHSjMoTNVtO4bNh43YKg7Lj5gJFW1Lr4GbfScpqozcKVJZybWcgfZ4QGRA8uRoUgRrmB0K0GNO9Z37ErVlPf69bpM5k7kgPBFobdOH122H1eLHPup3/pTEizZ28Xlzk191FRC9uXItsqtmCcJg3qdoG9UL8Qak6XRSHIFjKLHnPwN+1eco3wAM26FZfNndmVkDB4a3Rq+Mcf4aGOZjnDE22yrKHh2kaJzZbDPOh3cEwgjzYLEMBtc1SI/7S3ujTdcfKUDliw+gz1jUaUhTBHW6Bfz2d+3HnaGD3GygeHHapczfZHqj2Pa/Y8rtrzWLXnkWTP46o9E8LMW3KAZnBBtqOgu7BYqZ8gV8+fzIat12ztLEeiuUgujlady9iSfJUZNGwj2M+29pD+Lc5cQwSWQ3xO2XZm2ohXGkAT/ovCKTxvD1J/cN/UIu8KoTQ3aSgtWzSmEg8IhZmJgqNu0fQbhPF5jPzJidycr6jJc8u4g/BQtbzvhVLcH0Mit10kDaesmTT1vkSGx7AQym0XSm+1emfOFApxp42I1OihMJ0S5UDWJDZqlpoklOJNEhKpWRNZwZlDqhAdQiRz6UiYWscKC+5oZzKhN4UOE0hjnyhAzicK0kFNw1dR6uoWSmGVB+/hiyj3w0WWeeEiynwwFEE9UVm0lpvK0mZJdiELDoZRuKNhZN5JMSqPFCiVRQyMwtoigzDzZhBqzIxCe3QMgnPf6ubC4zXC5J0kWiZxRqgNnAhfqlw1LCJM0WQRVEweMBiNtxhYsN1q9MU4xMZmX7bUjxZZXgm/tYMEgqSRyl0QBwu9EIeRjoiDSC/DwfJ4UShAtkDuaSUui4Q4mDcLzuH+kbLQnIVxEIdxJ14eUWz5DMmiW0bkVrZz+0LwsBerCq8PhLizBUAew0Nh5lSBMLVhIMoa7jbnrrmecKippEogRFsZ5PBgXNNFfiuLcvOCi1YqtUhz+4XSgruFCGaQRZpZMhSW6o3r667XFHQKpbgpQyJ3jFCaqxRK8V613OhBah4ttlXriJDlgIfTSU/FoCzS4VAa5jAqa+AYWp9PIzzaUzAu85+5bcp+khCpa+fy1J4zUGhsbZBSqFju8xdqlwB550yArHbxOfmscrE4b2GwKCWZC8H8LYEQ6S0mzHZf7mSTfvak7MZdRLhF83nHMt5TAMTuwaebJbCxaHddIjq4mbOsYSv3iYJg33eGzTq421C0xM6cy4mw96Hpzram8yPdQeGAgjNqzXCdb5i7k7MpknzlItl0XDij8aJBtIO8QH7l3dvl9atkxggv3JlawGCftZ1GpKsul7Sqwm5pvkjcvne9OYBkrTp/liDzwRQdEotqXezZXVj0TCthN13NG+YrFrkL6pA+mQ5gj2Y0u7OOmmbnLYacfe3T3AdXk+e4zbR+8MdGEWjeTQnOYl3bzpnZdNmomwVfJnEXF5LLArYLYvfk7J5Vcv1gd+/C7eOYXXwbjr65I8+ndmyXPS9L+tuSpguZY95R+o8jgQNYwB30d5uc0UJ3AOT7s4FwDgaodLlpDF9GSCsY74cuxwSW3mA5u1dqN6qiYw7hMfZwAwvfLLS/Bhehk4Nkgzb0TdnNQOw3E6fNyU9UVrg+5xj3QRr818Jzw7uLwU8F2vSzc/Plv3dy7bvl0m8FKT3tZvbXmwt8p6UmK5Q3J7RajZhjoJdprEsLz1h2PWPXRoT5E8xl0vNyRsP2Qfc1D3O0017vyHn/JafgSAp6ECwpsQ4GD3S3RKIjWh6LLrMZcIyvr8zcfFEljkWZGF03jTCb4GmbzJdlxjJov6CEVgkGS6VupQ9MhJzbWqsoaC54uGYblbm0NB/FClegItrcabKf9oCLIBXMTTLc0yPQzIrKx9lTuY46Wo0kJhnEBivzb9EZTFToT5DkQ4JB8JNuVoa0cCKGkTk/MBPLIUzb3djw0JKDrKptp3PIdgpDs5HCZdSLMplnO7jz3kkANVj4MYxxarUyyXZogC0fd8jzmhBLPklgHhp9YyZko8OlsyA7N+8k/hTYMnyZIyVG2KY1dp8eGKG+Xe8GA7BFDNrT3+oGJ677OMcwGe9yIMPmUf46rh+cw3vu9js4LpJl3yNx3cXd4lLBRThz7W12AfvpgXAWNuUGyaBy18hQ2ySR+2dM9kW3hAxOb5tjSfaUjWmGcwq2VziChd+ow1GsarPQrQH+Wr7atgYHmoduaN35pNPwV0gdw3a0X6MZ7bkek4H1/SxDbiYFH+aqYfFHJSARdp04td18zq1Jjv7CjHFRYQouyoYrASAwJ8rnLFe3uLqMMWAPpDX5tQj7hbHgG33Q3BoYsbMXAV05SDfTfv6tu0l4/yk+VZXRthvaD1P1Q36pf2rV8i0h6Gf2zFv0rTsDmcODQ//TXETsrV2S850G0nULv+PSQLc185goXqWkVb4O27No5prvcl2bTQbXXZJCy+KI84pwecR0C9Mr3PWTLKgk8jTGe7E98/npw6+Kq2EZuHdiLkXE+bUXB9/XCD9y4sXLPaZZApM58zq44NzBrBWbQZvIa8cz5WO1+cn4bohE3XMsj9f5vaLkUwWf9iwRpNyjyThNQJ9f9QnT0svlL5vsmpHQ9oZ//fH773/8DwWjURRIUqBnArTfU6AnAiQoFReUigtKxSWl4rJUcfMfd7b0X/Dhjt8qjYjBHJaOSjr6TEaLTYygdHsJulqCrpagqyXpapHcwHR2qhc4loGSSUkmn6kkyQEsSTaUIGskyBoJskaSrBGp6a/t+XxR1MafaRbMYCWDfaazJDfwLMNsgqGbYOgmGLpJhm4ll/jr2nZ/mX/Ot1Xd1Eqdy2N3vdCGMnJDmWd+mZIzVMscjhsKbbC22GA4scFwYoPh5AbDkT0u+GjHWqZBKru9qNxe9HlzUbJTIkXJvomU3d48YruJxXYTi+0mlttNvMmL65kSpejmknJzyeetJTc5sC25yX+rSdt6SbHZuGKzccVm48rNxt3kuWtpHq3wA2XlA2Wft5fd5MO+7CYvXsk5KWXFA4YWDxhaPGBo+YChix4N669RDuJOD1RS2EqZPb8Iv2b73/lFJL9I0TcrZZ7ZRQTfZIJvMsk3meSbTPLVp5VgrKitl9xvLfi0sSDRX5GCcmtBou8iJbc2iNhqVrHVrHKrWeVWs8qtxuGXW8mD1wruN5Z72lZug4fbcnJjuQ3+bQtubAmx0aBio0HlRoPKjQaVG+3CL7aaJq8X3W8u+bS15AYH9yXl5pIbnNwX3dwuYrNxxWbjys3GlZuNKzdbCCnoNujX1n8RjEYdSNQLhdoLEoW5HoKRKEFSUpCUFCQlJUlJSap9GSIuvpZpFnzgwC8MuOIRxGXTMs2BBcccgmMOwTGH5JhDchSkseXErwhz2AODfaGzRCcqJ29FmMEKhiEEwxCCYQjJMIRk6EZDa8lVBefRBxb9wqGJblRLkCo4ixYsowiWUQTLKJJlFMnSEoHn20Nra4EoSOUORO6FxmGOg3IHosZ7IieICguiwoKosCQqLIl6VDBinlPBefSBRb9w6JqbEJOdCs6iBcsogmUUwTKKZBlFsrQkwuWkp0yz4AMHfmHAVI8qZz5lmgMLjjkExxyCYw7JMYfkKEhkaxlQjWfiBx7+wsKpPlVLg2o8Dxc80wieaQTPNJJnGslTFaPDPavq+X2cpIKCyBGruKe+eE/lDkTuhcYJosKCqLAk6iGJekiiHgeqoSvPM57oVptqdwsqOIsWHPjIgPeseuxZ8IEDc2wtOOYQHHNIjoKSo6DkKHhgtQrtyZW7D2WaAwsGe6Sze04l9hz2wGAZNhYMQwiGISRDN8nQTTJ0O3Aag/bc6sWMGs/DBYs+cug9ryp7Hn1g0SybC5ZRBMsokqWlZGkpWVoeeM2TPRs+TLKyspYzYh05riL79RchMwmEWUfW1RbrKon1ush1leR6deV6dRPCfGAj3CosTwzKJBXcE7knGpceZChyksg90zhB1EMQ9ZBEPSRRD0nUo4IR0vgVnEXvOfATA665SA5LDsyxnuAoKDgKSo6CkqOg5ChIYwupdp3mwHsG+0RniV6EHgOssgyzCYZugqGbZOgmGbpJhm40tJgQr/E8fM+inzg00Y8Kp+1WaJYRBUtLwdJSsrSULC0lS8syjN5YLeax9IIby8mN5TYquN9vLJfm1OSCT9vKiY0GFRsNKjYaVG40qGTYhbB1zS3+UGn5UOnnR0pz/JewFc4s/lCbiYeMLh4yunjI6PIho2/19NUkkH+NmldYPlL4+YHCW50c353nlX6kscQj5haPmFs8Ym75iLm3ejchRd1y1ZpbXD5W/Pmh4lv9vHRigFv+saYTj5lePGZ68Zjp5WOmR70+OpBXXSFESUEFj0RwT3017kg4SQVfiKCgqi2odZRUtSVVGUlVpsaBF7nkt5bEVnjBw48sfM+rTN1nMJ6H80wpeKYRvLpLnmkkT1XJU5VKV9LHMi5Y9JFD71k1obsXunG/QrNsKFhGEax6S5ZRJEtLydKSClfztloBweSPPH7PrA/dwQq77qs806KCaSDBrL9kGkgy9ZVMfRPc0MuHfEvLkTglKNCRAO0pr8s8p0BRIIoRBEU9QamTpKgnKRWXlIqXmPUt0woqyOSRSu7Jby83/epRxwpJtpMgKy/I9ZRk5SVZI0nWiADieUyZFFTwSAT31FeTvANNV8og1UCCqrag1lFS1ZZUZSRVGQJXSkNqrKCjRzK6p1eA5B+FbKOG0s0l6CYQ9LpKugkkXS1JVwshSce6qKe6ShwRO9AwmhZ7QcOOJEzQVBA0FQRNBUlTQdJUKFOEk1ysg1xVmMMeGOwLna24Rs4yzCYYugmGboKhm2ToJhm6kdDC4S3O2a0ay0APdPSFjNL8Br3MWjuJRVdL0NUSdLUkXS1JV4tEFs9r8Y5r1WkWfODALwyY5jyFO6v1o1ccBQVHQcFRUHIUlBwFEZZ0JqsI7oncE41Lz+wVOUnkDkSN0wN9xTNLRIUFUWFJVFgSFZZEPSoY4ejTCr5n0U8cuuYgCC1ZdM1ZEJxlQ8EyimAZRbKMIllGkSwtiXA5YSnTew78xICpLoUeOOedC6rTHOMJjjkExxySYw7JMYfkKEhka3lMjd/z8CcWTvWowtFz7hmcNZ5nSsEzjeCZRvJMI3mmkTxVPf3f337A/2PpP//97/8BtED7YQ==
