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
  unexpanded-member-skipped:
    about: In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands.
    link: https://github.com/apache/airflow/issues/39801
    affects:
    - unexpanded-member-needs-one
    cases:
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, skipped, skipped], b: [skipped, success, success], join: [skipped, skipped, skipped]}, run: success}
      group-min-one-success: {tasks: {a: [success, success, success], b: [skipped, skipped, skipped]}, run: success}
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: [skipped, skipped]}, run: success}
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [skipped, skipped], join: skipped}}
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
  always-accepted-in-map:
    about: The rule always is accepted on a task that must wait for a list.
    link: https://github.com/apache/airflow/issues/30334
    affects:
    - always-in-mapped-group
    cases:
      group-always: accepted
      refused-always-in-mapped-group: accepted
      refused-always-over-source: accepted
  run-ends-as-member-expands:
    about: If a group's member is the last task left, and its first index is blocked as it expands, the run ends without its other indexes.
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
  worker-checks-rule-again:
    about: The worker checks a queued task's rule again. If a skip has replaced the state that let the task go, the task fails without running.
    affects:
    - skip-replaces-failure
    - skip-of-early-starter
    - cleared-map
    cases:
      clear-new-index-has-no-verdict: {tasks: {load: [success, failed], check: [success, failed]}, run: failed}
      order-queued-task-is-not-judged-again: {tasks: {child: skipped, alert: failed}, run: failed}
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
  mapped-choice-skips-nothing:
    about: A mapped branch or short circuit does not skip the same index of a mapped child.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    cases:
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
      marked-success-while-teardown-fails: {tasks: {work: success, delete: success}, run: success}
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
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
      fail-fast-skips-unexpanded-member-whatever-its-name: {tasks: {first: [failed], next: [skipped], then: [skipped]}}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
  mark-removes-empty-map:
    about: Any mark turns a map over an empty literal list from skipped to removed.
    affects:
    - marked-empty-map
    cases:
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
  cleared-task-keeps-its-xcoms:
    about: A cleared task keeps its value, list and choice until it starts again, so the tasks after it still use them if it does not run.
    affects:
    - cleared-map
    - cleared-skipper
    - cleared-value
    cases:
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [running, running]}, run: running, reruns: ['each[0]', 'each[1]']}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  rejected-map-expands-first:
    about: A cleared map that a branch has rejected expands before it is skipped, so it ends with a skipped state for each index.
    affects:
    - cleared-skipper
    cases:
      clear-rejected-unexpanded-map: {tasks: {each: [skipped, skipped]}, run: success, reruns: []}
  mark-without-change-clears-failures:
    about: Marking a task with the state that it has already still clears the failures below it.
    affects:
    - marked-parent
    cases:
      mark-that-changes-nothing-clears-nothing: {tasks: {push: success}, run: success, reruns: [push]}
coverage:
  answered: 4913
  unsupported: 358
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JUuINpAH52zaZOdvWeCARIEiCN+3fP17bcZr/GFWnmkn9+P1H8y/6u/4b/prvv++/77/vv++/77/vv/8PacsGCQp+5wbff99/33/ff/+Wvx+//Jgu6vjj979/NMejuszqtGu6z+Zr2rX9rmtnNTbd7m0crpcfv8/jVf3iuXNz2TWvmjD/dtE/RNjL2PTH992LmtqTWojpo9X/HHejao7vatp1jVGHt8zt0E8/fn9tuslrH9+HYdLc/D4qlTx5HuLy7T7b+d0VPkfDIu7Ga6/tm3Pq0jXa7FuPM5LhOusnTLufTXdV2p4/1VH/Vz/M723/tvDHTjXjrtnN+h+n4bPXjxt6lUhfJtXrZ/Un9Zd9pyGnWbvonJDg62Y3NkeFSV6bttP/Z5pj4Yvqhk+tZsTXUWHC6X0Y592xHY/XNtP+GvqTrgC1WpEA1ieIZYtb35t5rUjtHzV+tlOGaq9Nu5fm+KF9eR5+6qoCj8SYMUFL5mb6wF6oqw4CZTfN6jKlMuNfWwm6NLqaMbn+15+6lNde/XVp9C86yNX5RY0YayJgeAXP2IDRCmABBk9Kmeiw9mOmWWxuPjTX7D7fhw4aja2gMjqpWb9ZF8OWMwjNso59OGiSIPN4/Uxox8b1mJLGJ7W7NKOJ5U47YcqK4Hzb7N5Vt9Sh9phpRMf3tjsVaACNCiqPgsWGWgvNcAeYyrT6N10DuvUb32pN6LtKjA6wxa/aBVHvZlHzEOhLXtTrMCqwZenphuuYNtMUN8/XDzZaXTvNvvfzuPWrfdjuTZtsgsjA8ZN79elc8N5AnGnLTu0xocz7kNBbfy5YOfTdl2t6RYF9gJrKgKswJOwwSo8TlWdddCenQ2O66qFoSjkXqdNxuKjKW5chCJ51bqdJ90BIeGvsZPpWbd8EbR06/JQxvb8ZOcdzQRL2KE1WkjCGP5TuuyAm9OB2xsgpjPbPphLutvnaBo333lHPb5/Y6wFBO2VKKxPQetOxw/sJcaOL4CXA7JtMK4MqnUpw/oZ50N6xus48U25jYQKa2FAntDDWIS+6L169MmGEeYceuFpbliYa0E6Dso7XDbqkaypwsqrGZ2Q9m1M0OvOoE/Bk6B9vPRpGRUOmdn62aSc1fw5LYzYvUJ36qfocgYfV85W6cBg/ojHMjAV4jGboMsih+NqQXE9oKmH3Og5nXQfjB94zu2TWZUhL97xEc0Vh6PTobIr1E/JQpBd35DQ34xyNE8tTETgcxv73qq76Z98r2OEpLU3cjk/qqLtA3U6WN9Zx26hMm09z1xV1NuhpAfz3Apk+FLpIU9ym36nT2/oudb7MX2uK7icLWSZqnPe1e7vqytydr7o3dm03lq8jVOOiABSmBFpmEjbhWsYCm5esvl4T5Z2dy/jOUTedbi1XgLmCn9rmrLPhMqBT+WkYa/JgHErFS3abRLXHlBmD3nRTRmTQjep0oYHmP+WAzue09lIQqN0cMlOLaQe+jCYyAaFeryaRb7pOt+0ecZZ+vSvNy5erbDuwv+YsjPMa+nNo+7LU5qJR0p5CxYz9Jgg+MxZD6+qbsyqpfrpmaZskQpkwm8IUX01FqlzLbogrxcrS+SWNKEzDTCtxY1VhYpqEmntnloq/tp0JF+iPbA/knuM8YoaiYIiGowN2QLKT52VCsPSTMGhHvemr/i9NOu44XPt59dmbrhf7bvs2XTzVvdpWYJ7UDcNlbdO2+4BOc23u7jEgscWfB5tZhUkwTEdM99TBDDXsmy0QzOCC6IlfEmRko663sTcF0Xn1W/tTrcPQApu2oOf9OocK1wacy6IKgAFFu6U/6gc3p5MfXCIJTENhhSSS6urr1kwhWkJJ5XZ01TPqN+WnFg4aTH8RTQucwIypTVj/9ve279Waw7XmqdOcFKwzgbyUaZ1axIiad2+D6UKMG+MKsYT/PZmcZGI3kBflURZkpZdxOF2Pety7dnN76VrfkmM57thFClUK42AsNwVacoGkHTsACjatKYhJjjAj/6ufA+0B3gSLNO/tiEBtDwOhjZfE1UaO22EkLvGC5D+NDSNHbNTtMh/rl1eGwqgFB5JlDh0vS4Wc695gxUcnbMPpC5XbNtWvo5UbaEJSu+TUQspwVnNFtEw6uvbcFrkeBpLKg8amhYlVKDVJ09qa3OAVyu1g6l5v83GTAKaIyVybF51+vISNKZRCpKSFf23/0q6GnjcRDOObmm1a14y6CYx4ZUI3Hfbw0LrtrCvjXCdn06xQ2vbLkDfZqXsiXpeIYerZNUncmApyDapQSWvV7F66waxPwXDuyp2gAyxYTqov/a67JjPSJ3JIhKEiXeKZi7VxOsPw5sTEBHWr8ztsSdwSUeJeDH/oYNDq1v6F2ZgZz0zFmvlse/YlNQOhzdz9EH9Sr43uB6PkGAZM1437YkeTeVgnSGeQrmmv7XcdNm2U25cm2Uqs4xIou1TfjOcpwdyM3fYkve6z7Kwq26BY8M7Me47r06EAtpLCLCGhkwlUXUlPxwZdm4EJFSs9jL0D17FrKiVfO6kZ7+yC2e7Pq+5yTjavRmGIn2WFzNvl4zrSiQvqltxOeoRo+jnMD1Dch1nRf4mCrf/GRUCUL5kpfpBTxT/3p51f8AxXhUC8VE28poiI7LKV23jxC35Awq/WGpdiR1k8MH5FZF3uzyFou26pPFjOAZl78rrck+37hJTLe9eVrDoTLW6GiKtUw4wKf1NhuQcQGz3OO24UgeUldLIUqGTOcjsjMExiCpFJ6SpqwC2ViSbowIVL0fE2DIizxXT4NUpIw0iJmoEH7RonGnVx8lp9lrNF+/R6XmopCZqFqdWS26lrzCxgnem5Sss6npWP5MtOHszCEoMgzdaF1IN7jxdyXViMfg0mXYtPEHetW2bxr7G5pdm3WxqMU+zoxyW7gPERijPh3Ok6wgQ5bdKeyJdxYrlJcD5HHY8T1jA8B1tJVUu0U/Q/3DQrcbZ9wLrP1rt2se5pJyzicv+rG2yxTeIEXJtbuIdVYirl0PXwYaG8WwsoZ/8yxU7Sk/HDzKBh0DFlb/XIMJ780pFbHzo3XyZZAs+4dQobAAlHHgUtbvdalIJ+filvaQnC9XcwxENyZofpF/VmciBdKu9Lt5NlVz3soh88z+bUMQQLEe+wVJxMQxcClm3PAwQ0tsYdcZPdpItXRkJiWZJPojog3Kq3XVlM3uGc706URHPHMuJckMyrcD6spBIAOZLxbYFcR2VY8Yc5bl97sk17084wZtzSbbKyiUPJsmwCdWZC5wJwCWLcJcaEHjbQCo9yOxrJuYOoWTsFu1zvQzHO2BbIbXGj/UOwOxunPShR6D9CxO5vroPWkHke9pxezdqkNm4tfda5hTSOIBMQNxVNRhEMhF3WZORdONfpuG0OmNq65ewgqTfnAtx8aOlqopV/E5tObtb5gp0WT+gW7Wf1S0/qdphWyvSbfpXFxYYfFZAVfKviUuvl3M0yOcUPFUQqy+yk7efBLSWZNZKhDzbVEgW7FO521OKTXZZ0r7V9Z7ILGPdqjm/7dnqHvS9t+jy2aVkryxYWMOtRubvcIkMwu7C0OS63mBMvaGfrCV5hjYx0cPHuCt/heuF15THS0AJYPfG9glMKuxR/vsVtv63VqoJ4jxTRwfCzad36c9ThRoqeSff6Qtjs6kx+b2SxLeiVHbceo9GG2hA/4V7yZ2barLuyhAszCy1n8KAC0dN2kRL0UW4odHP15i1rO3Y9aR4GXTtDJnMHT6CzhYE3Tm4ddl2Xslz46V9606U1ndKF9CFzbK6Toirbl7bTWoxYMc6URqUn8kefgsCRqKgLskpmSWLt/E29l0IjPIVy24t+/2UNJaQbvDQ6O/ztt/BkROMPwkS7ILfQcOWhxGaLVQu4bLGYjjxey0cItw1RecZ/20tdmu4JLZTusWBxGAocDSmeMAdEoGGvJ2fcKdAYfYytDw4MVLma8x+pDn286dDHmw59rDr0keTQx5sOTQgzeckBmscF2ZGCHsTiRvkEuXjLgWLYH83WtnLETUhK4mhVuIz59KvMoB03gn20tYcMr3HuGiKwXLFklW1v5o54oQE0A0BROIfHxEG6nDc3pcjbQijNXRpKyx6NqSQCQmHmouDEWDQHB2F8+CF/ciI3hxlq8twz7vw2FC1ve6EUj8eQyH0XScNZayZNoy+R4Z1YCOW+C6WXWrmzYAqFeNBGROr0UJhOinIgqxLba5aqJJTiVRIS5ybxeSIMo7mEhf1DicmiOhKmDrLCQkTa6UwYUNFLvTQOiwLkwqIgHdU8fhWlrmyhFBZ78EbuRXkoelkWiF6UhWEognKismi5NZWl1ZJsFBZiDKPwWMPIvJ1iVN5ZoFTWaWAUVhcZhLk3g1BnZhTaqGMQgvtSdxfeZSNM3kiitRLnhNrYifClwlV7RoQpuiyCivkDBqNdLgYWfHezA8Y4xMdm67TUjrwsL8Sy+4J0BEkllZsgDhZaIQ4jDREHkVaGg+X8p6BA9kAeaSUu6wlxMK8WnMPjI2WhOguJMg7jQewfUaz5DMl6t4zIvWwn+IXOw94hKrw+EOLBFgB5Hx4Ks6AKhKkPA1FWcZc1fc3thHNHJVMCIVrLIIcH45Z6+aUsyt0LIVoplJfm/gulhXALEcwhXpp5MhSWyo3b6y6qFGwKpbgrQyIPjFCamxRK8Vbl78YgJY9W3KplRMhyh4fTSUvFoKynw6G0m8OorIJj6PaUGuHRloJxWfysdVOOk4RIQzuXp/5cgUJla4eUugp/E71QugTIG2cCZKWLz7NnhYvFeQ2DRynJXAjmbwmESGsx3Wz/5Q4f6WfPyu7eRYRbOV+3LeONBUDsXny6YwK7i3brJaKDmzB+IVu5y/XB7u8Km8Vwt6toiZ05OhNhb2PTn2xJ10e6s7wBBcfImvG83o12h1tTJPnqQrLz6DljsbcgOgzhoWX5ffHLy1fJjRGe7AHmYLDZ2s4T0lT9ZaeqsPfVF4nbt34wZ4SsV9cL9VkMpuiYeFTbYo/XwrpnWgi782resN6DyENQd+mzaQD2iEazO+le02y/xZDzr32a+3Bn8hy3ozaMy8lOBFq3VILjUue2d242TTZqZsGXMtzlguQ8v22C2H0zu3GV3BDYXftwDzlmfWzD6TR3KvnYTq3f+LLkcuvQNCFzEjtK/3EkCAALuLP4bqczWusOgHyTNhCunQEq9Xd24Up/WsB4U9SfFfCtwXJ2w9TuVkVnHcKT5uEuFr5jaH8NrhQnZ71G7eiLsjuC2G+mnzaHM1FZ4bqaY0xY9KH54a+F54Z3BYOfCrRpZ6fma/lSx3no/eXZClJ62sVssjcdfGGkJivom5NarUbMSc0uWNXDxYWH+L3POLYRYf4Ec3vz5E9q2EboPkRhjl/aKxg5v3wSKDiYgp8IS1QIZPBId5cjOqu1YNGtMwNO8SWTlVuvk8TdUSZGl04jzOZ42ivrlZapDJoob/AiwXipFLwXW8cPObfBVjHQXMNwFTcpc7VoPZIVLkJFtLl5ZD9kAdc1KpibZ7inR6CZGJUPnady3fFoM5JuySC2vzL/Fh3HRIXLSZJ8VDAIfuTNypAaTsQwOOcHZ2I59NR2TzY8vOQga2rb6zSyncPe2Ujh/menTPLZju5UdtKHGiz8ssQ0t9qYZFM0wPyXEvLUJsSS2/3modEXVUI2Ome6CrLT7U6ynAbzI5g5WmKEbVpid4t/gvL2gxsPwBcxaM9oqwucix7iNMMkvf5ghk2llpuzy/gcXi23X31xfVn2cQ/XXNxdKxVcVzOX09YQsLf4w4nYnDskg8pNI0NtlUThnzHZR8YSMrg0ZY4n2dM2phpOKdie4SgWfu8NR7GirUK3DPjTf3IM4Nh5MR2YHsahjeejTsVfIH0MK9J+22WyB3xMFjYMqwy5QBR8VmrFTKrr2mjqmvU4W5Mc8YU5oS/gHNxWDef6IDBnx9c8Vleo6qYYsOfOmvxuwjoL1pEaXhSKDzhltG0J9ktIw5hfZZ9b5b+NA6Fuj59F30ozkDnHNw4f5sbeYMueHLU0kC5b+FWSBlqOmU1EXUZK2ty1DttjYeY+rL/YzCaDeyGJkl+icDUXLlKYwDRx6e5pZO06kafd7CK2xy8/lx5QxcWwDFzQMFcU4ix3EQdflQg/2bGI/YWfVQJTKvM6uAncw9wRm8eazs8OKWrpLs1PmphCJGpHU3nIzC/grNf6LfBpD/VA4juZrM/0qeurPmFy2HV/2IzTDEZ2gvGf33799bf/oWA0igJJCvREgPZ7CvRAgASl4IJScEEpuKQUXJYKbv7njnn+B7738UulEjGYw9JRSUefyGixihGU7i9BN0vQzRJ0syTdLFIYmMZOjQLHMlAyKcnkE5UkBYAlyY4SZIsE2SJBtkiSLSJV/bk9nTpFrfyVZsEMVjLYJzpLCoOFZbhNMGwTDNsEwzbJsK0UEn+c2/4P88/1Oqib3aiTG7vd3IChtUVJblF62qAEAcFWOjxu0XrYoCS2uE9scZ/Y4j65xX2S7IjgSxdR1rFZ+Q5deYfu03ZdeoAiuvQ4RZTvqCVxh6PFHY4Wdzha3uHobREdZFBbdberyu2qT5tVtwWzVd0Wyz6l26YqtrtYbHex2O5iud3F26I4SgW3a9+jLO9RfrpDeVs8L8rbIjrMTrcqi3vcLe5xt7jH3fIed5ejG9Zro0TF7fmXl6tqOnu+ygNbZf8rX0XyVSBEmTpPbBXBd5ngu0zyXSb5LpN882kajBW425r7rYoPGxWJ8Yooyq2KxNhFNLdWiNjqVrHVrXKrW+VWt8qtzuHr1VcYbyruN+o9bNPbEOFWT27U2xDfVnFjTYiNDhUbHSo3OlRudKjc6Be+2q3VU4LqfrPmw1bNDQG+aMrNmhuCfFHdXC9is3PFZufKzc6Vm50rN3sIUXQb+tl68W2MRh1I1DOF2gsShYUegpEoQTJSkIwUJCMlyUhJKn0ZKi3QkmkWfODAzwy4EhGlVVUyzYEFxx2C4w7BcYfkuENyDKSx5cSvCHPYA4N9prPEIConb0WYwQqGIwTDEYLhCMlwhGTYRkNryVUF59EHFv3MoYlhVEuQKjiLFiynCJZTBMspkuUUybISgdc7P7fWAlGQyh2I3DONwwIH5Q5Ei/dEThANFkSDBdFgSTRYEu2oYMQ8p4Lz6AOLfubQtTAhJjsVnEULllMEyymC5RTJcopkWUmEy0lPmWbBBw78zICpEVXOfMo0BxYcdwiOOwTHHZLjDskxkMjWMqAaz8QPPPyZhVNjqpYG1XgeLniuETzXCJ5rJM81kmcqRod7VtXz/jhJBQWRIxZxT33xnsodiNwzjRNEgwXRYEm0QxLtkEQ7DlRHV55nItGtNtXuIlRwFi048CMD3rPKsWfBBw7M8bXguENw3CE5BkqOgZJj4IFVK7QnV+5KlGkOLBjsI53dcwqx57AHBsvwsWA4QjAcIRm2SYZtkmHbgVMZtOdWL3LUeB4uWPQjh97zirLn0QcWzfK5YDlFsJwiWVZKlpWSZeWBVz3Zs+FjIjdW1nJG3EYebyL72y9CZhIIcxu5bba4bZK4XRZ52yR5u7jydnETwnwTI9wqLE8MyiQV3BO5BxqXHmQocpLIPdE4QbRDEO2QRDsk0Q5JtKOCEdL4GziL3nPgBwZcC5EclhyY4z3BMVBwDJQcAyXHQMkxkMYWUu06zYH3DPaBzhKjCD0GWGUZbhMM2wTDNsmwTTJskwzbaGgxIb7F8/A9i37g0MQ4Kpy2u0GznChYVgqWlZJlpWRZKVlWlmH0Wmsxj6UrbtSTG/U2Grjfb9RLc2qy4sM2PbHRoWKjQ8VGh8qNDpUMvxC2rrnqd2nLu7Sf7tHmxC9hK5ypfledibucLu5yurjL6fIup2+N9JtJIPF29WZleY/y0x3KW4Mc353nad9TWeIed4t73C3ucbe8x91bo5uQopJvXd+hLu9Tf7pLfWucl04McPXvqzpxn+vFfa4X97le3ud6NOqjA3nVFUKUFFTwkQjuqa/GAwknqeAzERRUswW1jJJqtqQaI6nG1DiIIpf81pLYCi94+CML3/MKU48ZjOfhPFcKnmsEr+yS5xrJM1XyTKXSlfSxjAsW/cih96yS0MML3bi/QbN8KFhOEaxyS5ZTJMtKybKSClfztpqCYPKPPH7PLA89wAq77jd5pkcF00GCWX7JdJBk2iuZ9ia4of2Hf0vLkTglKNAjAdpTXpdFToGiQBQnCIp5glImSTFPUgouKQUvMbe3TCuoIJOPVHJPfnu56m8edayQZD8JsvGCXE5JNl6SLZJkiwggnseUSUEFH4ngnvpqUnSg6UoZpDpIUM0W1DJKqtmSaoykGkPgSmlIjRV09JGM7ukFIMVHIduooXR3CboLBL2sku4CSTdL0s1CSNKxLuqprhJHxA40jGbFXtCwRxImaCYImgmCZoKkmSBpJpQpwkku1kGuKsxhDwz2mc5WQiNnGW4TDNsEwzbBsE0ybJMM20ho4fAW5+xWjWWgBzr6TEZpcYNeZq2dxKKbJehmCbpZkm6WpJtFIovntXjHteo0Cz5w4GcGTAuewp3V+tErjoGCY6DgGCg5BkqOgQhLOpNVBPdE7oHGpWf2ipwkcgeixemBvuKZJaLBgmiwJBosiQZLoh0VjHD06Qa+Z9EPHLoWIAgtWXQtWBCc5UPBcopgOUWynCJZTpEsK4lwOWEp03sO/MCAqSGFHjjnnQuq0xznCY47BMcdkuMOyXGH5BhIZGt5TI3f8/AHFk6NqMLRc+4ZnFs8z5WC5xrBc43kuUbyXCN5pi70P7/8gP8Pp3//88//AR5DScg=
