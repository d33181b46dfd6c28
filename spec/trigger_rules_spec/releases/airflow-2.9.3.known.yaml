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
  answered: 4912
  unsupported: 358
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy8JUuINpAH52zaZOdvWeCARIEiCN+3fP17bcZr/GFWnmkn9+P1H8y/6u/4b/prvv++/77/vv++/77/vv/8PacsGCQp+5wbff99/33/ff/+Wvx+//Jgu6vjj979/NMejuszqtGu6z+Zr2rX9rmtnNTbd7m0crpcfv8/jVf3iuXNz2TWvmjD/dtE/RNjL2PTH992LmtqTWojpo9X/HHejao7vatp1jVGHt8zt0E8/fn9tuslrH9+HYdLc/D4qlTx5HuLy7T7b+d0VPkfDIu7Ga6/tm3Pq0jXa7FuPM5LhOusnTLufTXdV2p4/1VH/Vz/M723/tvDHTjXjrtnN+h+n4bPXjxt6lUhfJtXrZ/Un9Zd9pyGnWbvonJDg62Y3NkeFSV6bttP/Z5pj4Yvqhk+tZsTXUWHC6X0Y592xHY/XNtP+GvqTrgC1WpEA1ieIZYtb35t5rUjtHzV+tlOGaq9Nu5fm+KF9eR5+6qoCj8SYMUFL5mb6wF6oqw4CZTfN6jKlMuNfWwm6NLqaMbn+15+6lNde/XVp9C86yNX5RY0YayJgeAXP2IDRCmABBk9Kmeiw9mOmWWxuPjTX7D7fhw4aja2gMjqpWb9ZF8OWMwjNso59OGiSIPN4/Uxox8b1mJLGJ7W7NKOJ5U47YcqK4Hzb7N5Vt9Sh9phpRMf3tjsVaACNCiqPgsWGWgvNcAeYyrT6N10DuvUb32pN6LtKjA6wxa/aBVHvZlHzEOhLXtTrMCqwZenphuuYNtMUN8/XDzZaXTvNvvfzuPWrfdjuTZtsgsjA8ZN79elc8N5AnGnLTu0xocz7kNBbfy5YOfTdl2t6RYF9gJrKgKswJOwwSo8TlWdddCenQ2O66qFoSjkXqdNxuKjKW5chCJ51bqdJ90BIeGvsZPpWbd8EbR06/JQxvb8ZOcdzQRL2KE1WkjCGP5TuuyAm9OB2xsgpjPbPphLutvnaBo333lHPb5/Y6wFBO2VKKxPQetOxw/sJcaOL4CXA7JtMK4MqnUpw/oZ50N6xus48U25jYQKa2FAntDDWIS+6L169MmGEeYceuFpbliYa0E6Dso7XDbqkaypwsqrGZ2Q9m1M0OvOoE/Bk6B9vPRpGRUOmdn62aSc1fw5LYzYvUJ36qfocgYfV85W6cBg/ojHMjAV4jGboMsih+NqQXE9oKmH3Og5nXQfjB94zu2TWZUhL97xEc0Vh6PTobIr1E/JQpBd35DQ34xyNE8tTETgcxv73qq76Z98r2OEpLU3cjk/qqLtA3U6WN9Zx26hMm09z1xV1NuhpAfz3Apk+FLpIU9ym36nT2/oudb7MX2uK7icLWSZqnPe1e7vqytydr7o3dm03lq8jVOOiABSmBFpmEjbhWsYCm5esvl4T5Z2dy/jOUTedbi1XgLmCn9rmrLPhMqBT+WkYa/JgHErFS3abRLXHlBmD3nRTRmTQjep0oYHmP+WAzue09lIQqN0cMlOLaQe+jCYyAaFeryaRb7pOt+0ecZZ+vSvNy5erbDuwv+YsjPMa+nNo+7LU5qJR0p5CxYz9Jgg+MxZD6+qbsyqpfrpmaZskQpkwm8IUX01FqlzLbogrxcrS+SWNKEzDTCtxY1VhYpqEmntnloq/tp0JF+iPbA/knuM8YoaiYIiGowN2QLKT52VCsPSTMGhHvemr/i9NOu44XPt59dmbrhf7bvs2XTzVvdpWYJ7UDcNlbdO2+4BOc23u7jEgscWfB5tZhUkwTEdM99TBDDXsmy0QzOCC6IlfEmRko663sTcF0Xn1W/tTrcPQApu2oOf9OocK1wacy6IKgAFFu6U/6gc3p5MfXCIJTENhhSSS6urr1kwhWkJJ5XZ01TPqN+WnFg4aTH8RTQucwIypTVj/9ve279Waw7XmqdOcFKwzgbyUaZ1axIiad2+D6UKMG+MKsYT/PZmcZGI3kBflURZkpZdxOF2Pety7dnN76VrfkmM57thFClUK42AsNwVacoGkHTsACjatKYhJjjAj/6ufA+0B3gSLNO/tiEBtDwOhjZfE1UaO22EkLvGC5D+NDSNHbNTtMh/rl1eGwqgFB5JlDh0vS4Wc695gxUcnbMPpC5XbNtWvo5UbaEJSu+TUQspwVnNFtEw6uvbcFrkeBpLKg8amhYlVKDVJ09qa3OAVyu1g6l5v83GTAKaIyVybF51+vISNKZRCpKSFf23/0q6GnjcRDOObmm1a14y6CYx4ZUI3Hfbw0LrtrCvjXCdn06xQ2vbLkDfZqXsiXpeIYerZNUncmApyDapQSWvV7F66waxPwXDuyp2gAyxYTqov/a67JjPSJ3JIhKEiXeKZi7VxOsPw5sTEBHWr8ztsSdwSUeJeDH/oYNDq1v6F2ZgZz0zFmvlse/YlNQOhzdz9EH9Sr43uB6PkGAZM1437YkeTeVgnSGeQrmmv7XcdNm2U25cm2Uqs4xIou1TfjOcpwdyM3fYkve6z7Kwq26BY8M7Me47r06EAtpLCLCGhkwlUXUlPxwZdm4EJFSs9jL0D17FrKiVfO6kZ7+yC2e7Pq+5yTjavRmGIn2WFzNvl4zrSiQvqltxOeoRo+jnMD1Dch1nRf4mCrf/GRUCUL5kpfpBTxT/3p51f8AxXhUC8VE28poiI7LKV23jxC35Awq/WGpdiR1k8MH5FZF3uzyFou26pPFjOAZl78rrck+37hJTLe9eVrDoTLW6GiKtUw4wKf1NhuQcQGz3OO24UgeUldLIUqGTOcjsjMExiCpFJ6SpqwC2ViSbowIVL0fE2DIizxXT4NUpIw0iJmoEH7RonGnVx8lp9lrNF+/R6XmopCZqFqdWS26lrzCxgnem5Sss6npWP5MtOHszCEoMgzdaF1IN7jxdyXViMfg0mXYtPEHetW2bxr7G5pdm3WxqMU+zoxyW7gPERijPh3Ok6wgQ5bdKeyJdxYrlJcD5HHY8T1jA8B1tJVUu0U/Q/3DQrcbZ9wLrP1rt2se5pJyzicv+rG2yxTeIEXJtbuIdVYirl0PXwYaG8WwsoZ/8yxU7Sk/HDzKBh0DFlb/XIMJ780pFbHzo3XyZZAs+4dQobAAlHHgUtbvdalIJ+filvaQnC9XcwxENyZofpF/VmciBdKu9Lt5NlVz3soh88z+bUMQQLEe+wVJxMQxcClm3PAwQ0tsYdcZPdpItXRkJiWZJPojog3Kq3XVlM3uGc706URHPHMuJckMyrcD6spBIAOZLxbYFcR2VY8Yc5bl97sk17084wZtzSbbKyiUPJsmwCdWZC5wJwCWLcJcaEHjbQCo9yOxrJuYOoWTsFu1zvQzHO2BbIbXGj/UOwOxunPShR6D9CxO5vroPWkHke9pxezdqkNm4tfda5hTSOIBMQNxVNRhEMhF3WZORdONfpuG0OmNq65ewgqTfnAtx8aOlqopV/E5tObtb5gp0WT+gW7Wf1S0/qdphWyvSbfpXFxYYfFZAVfKviUuvl3M0yOcUPFUQqy+yk7efBLSWZNZKhDzbVEgW7FO521OKTXZZ0r7V9Z7ILGPdqjm/7dnqHvS9t+jy2aVkryxYWMOtRubvcIkMwu7C0OS63mBMvaGfrCV5hjYx0cPHuCt/heuF15THS0AJYPfG9glMKuxR/vsVtv63VqoJ4jxTRwfCzad36c9ThRoqeSff6Qtjs6kx+b2SxLeiVHbceo9GG2hA/4V7yZ2barLuyhAszCy1n8KAC0dN2kRL0UW4odHP15i1rO3Y9aR4GXTtDJnMHT6CzhYE3Tm4ddl2Xslz46V9606U1ndKF9CFzbK6Toirbl7bTWoxYMc6URqUn8kefgsCRqKgLskpmSWLt/E29l0IjPIVy24t+/2UNJaQbvDQ6O/ztt/BkROMPwkS7ILfQcOWhxGaLVQu4bLGYjjxey0cItw1RecZ/20tdmu4JLZTusWBxGAocDSmeMAdEoGGvJ2fcKdAYfYytDw4MVLma8x+pDn286dDHmw59rDr0keTQx5sOTQgzeckBmscF2ZGCHsTiRvkEuXjLgWLYH83WtnLETUhK4mhVuIz59KvMoB03gn20tYcMr3HuGiKwXLFklW1v5o54oQE0A0BROIfHxEG6nDc3pcjbQijNXRpKyx6NqSQCgkNh0TQbhPH5hlw5kZvzCjV5brw7og1Fy5tXKMVDLiRy90TScGKaSdMAS2R4PxVCue9C6aVW7ixeQiEelxGROj0UpvOeHMiqxHaMpSoJpXiVhMS5SXyeCMOALWFhF1BisrYdCVMHWWEhIu2MJQyo6KVeGodFAXJhUZCOah6/ilJXtlAK6zl4O/aiPBS9LAtEL8rCMBRBOVFZtKKaytJqSfYCCzGGUXisYWTeTjEq7yxQKus0MAqriwzC3JtBqDMzCm3UMQjBfam7C++yESZvJNFyiHNCbXhE+FLhqj0jwhRdFkHFFAGD0S4XAwu+u9kBYxziY7M7WmpHXpYXYtlgQTqCpJLKTRAHC60Qh5GGiINIK8PBcopTUCB7II+0Epf1hDiYVwvO4fGRslCdhVwYh/Eg9o8o1nyGZL1bRuRetnP4QudhrwkVXh8I8WALgLwPD4VZUAXC1IeBKKu4y5q+5nbC0aKSKYEQrWWQw4NxS738Uhbl7oUQrRTKS3P/hdJCuIUI5hAvzTwZCkvlxu11d1EKNoVS3JUhkQdGKM1NCqV4q/LXX5CSR4tq1TIiZLnDw+mkpWJQ1tPhUNrNYVRWwTF0e9aM8GhLwbgsfta6KcdJQqShnctTf65AobK1Q0pdhb9sXihdAuSNMwGy0sVH1rPCxeK8hsGjlGQuBPO3BEKktZhutv9y54v0s2dlN+giwi2OrzuT8d4BIHa7Pd0UgQ1Eu7sS0cFlF79Wrdz9+WCDd4XNerfbOLTEzpyOibC3selPtqTrI91x3YCCk2LNeF6vP7vzqymSfFgh2Vz0nLHYWxCdd/DQssK++OXlq+TGCE+2+XIw2E9t5wlpqv4+U1XY++qLxO1bP5hjQNar6535LAZTdEw8qm2xJ2hhaTMthN1cNW9YrzrkIai79Nk0AHsKo9mddK9pdthiyPnXPs19mzN5jts0G8bl8CYCrbsmwYmoc9s7N5smGzWz4GMY7v5AcmTfNkHsSpndm0ouAeyufbhNHLM+tuEAmjt4fGyn1u9tWXK5WGiakDlsHaX/OBIEgAXccXu3mRktZwdAvg8bCNfOAJX6a7lwaz8tYLzv6Y8D+NZgObsnajekouMM4WHycKMK3xS0vwa3hpPjXKN29EXZTT/sN9NPm/OXqKxwI80xJiz60Pzw18Jzw+uAwU8F2rSzU/O1fIzjPPT+fmwFKT3tYvbRmw4+IlKTFfTNYaxWI+YwZhes6uHiwkP89mYc24gwf4K5oHnyhzFsI3TfmjAnLO0ti5xfvvoTnD3BD30lKgQyeKS7rhEdx1qw6GKZAaf4HsnKrTdG4u4oE6NLpxFmczztlfXWylQGTZQ3eJFgvFQK3out44ec20OrGGhuWriKm5S5PbSeugoXoSLaXC6y36qAGxkVzM0z3NMj0EyMyufKU7nueLQZSbdkENtfmX+LTlyiwuWwSD4qGAQ/1WZlSA0nYhic87MxsRx6arvtGp5PcpA1te11GtnOYe9spHDFs1Mm+WxHd/A66UMNFn48YppbbUyy7xlg/mMIeWoTYskFfvPQ6KMpIRsdJV0F2QF2J1kOfPkRzJweMcI2LbG7qD9BefvBjQfgixi0x7DVBY4+D3GaYZJef/bCplLL5dhlfA5vj9sPu7i+LPt+h2su7jqVCm6kmftnawjYi/rhRGzOHZJB5aaRobZKovDPmOw7YgkZ3IsyJ5DsgRpTDacUbM9w2gq/2oajWNFWoVsG/Om/KgZw7LyYDkwP49DG81Gn4i+QPoYVaT/fMtkzPCYLG4ZVhtwRCr4ctWIm1XVtNHXNemKtSU7xwpzQF3AOLqSGc30QmOPhax6rK1R1UwzYo2VNfv1gnQXrSA3vAsVnmDLatgT7saNhzG+rz63yn7+BULcnzKLPoRnIHNUbhw9zKW+wZU9OUxpIly388EgDLcfMJqIuIyVt7lqH7ckvc+XV311mk8HVj0TJL1G4mgsXKUxgmrh0VzGydp3I0252EdsTlp9LD6jiYlgG7mCYWwhxlruIgw9HhF/lWMT+Ts8qgSmVeR1c9u1h7ojNY03nZ4cUtXSX5idNTCEStaOpPGTmd2zWm/sW+LTndiDxnUzWZ/rU9VWfMDnsuj9sxmkGIzvB+M9vv/762/9QMBpFgSQFeiJA+z0FeiBAglJwQSm4oBRcUgouSwU3/3MnOf8Dn/T4pVKJGMxh6aiko09ktFjFCEr3l6CbJehmCbpZkm4WKQxMY6dGgWMZKJmUZPKJSpICwJJkRwmyRYJskSBbJMkWkar+3J5OnaJW/kqzYAYrGewTnSWFwcIy3CYYtgmGbYJhm2TYVgqJP85t/4f553rj081u1MmN3W5uwNDaoiS3KD1tUIKAYCsdHrdoPWxQElvcJ7a4T2xxn9ziPkl2RPAxiyjr2Kx8h668Q/dpuy49QBFdepwiynfUkrjD0eIOR4s7HC3vcPS2iA4yqK2621XldtWnzarbgtmqbotln9JtUxXbXSy2u1hsd7Hc7uJtURylgtu171GW9yg/3aG8LZ4X5W0RHWanW5XFPe4W97hb3ONueY+7y9EN67VRouL2/MvLVTWdPV/lga2y/5WvIvkqEKJMnSe2iuC7TPBdJvkuk3yXSb75NA3GCtxtzf1WxYeNisR4RRTlVkVi7CKaWytEbHWr2OpWudWtcqtb5Vbn8PXqK4w3Ffcb9R626W2IcKsnN+ptiG+ruLEmxEaHio0OlRsdKjc6VG70C1/t1uopQXW/WfNhq+aGAF805WbNDUG+qG6uF7HZuWKzc+Vm58rNzpWbPYQoug39bL34NkajDiTqmULtBYnCQg/BSJQgGSlIRgqSkZJkpCSVvgyVFmjJNAs+cOBnBlyJiNKqKpnmwILjDsFxh+C4Q3LcITkG0thy4leEOeyBwT7TWWIQlZO3IsxgBcMRguEIwXCEZDhCMmyjobXkqoLz6AOLfubQxDCqJUgVnEULllMEyymC5RTJcopkWYnA652fW2uBKEjlDkTumcZhgYNyB6LFeyIniAYLosGCaLAkGiyJdlQwYp5TwXn0gUU/c+hamBCTnQrOogXLKYLlFMFyimQ5RbKsJMLlpKdMs+ADB35mwNSIKmc+ZZoDC447BMcdguMOyXGH5BhIZGsZUI1n4gce/szCqTFVS4NqPA8XPNcInmsEzzWS5xrJMxWjwz2r6nl/nKSCgsgRi7invnhP5Q5E7pnGCaLBgmiwJNohiXZIoh0HqqMrzzOR6FabancRKjiLFhz4kQHvWeXYs+ADB+b4WnDcITjukBwDJcdAyTHwwKoV2pMrdyXKNAcWDPaRzu45hdhz2AODZfhYMBwhGI6QDNskwzbJsO3AqQzac6sXOWo8Dxcs+pFD73lF2fPoA4tm+VywnCJYTpEsKyXLSsmy8sCrnuzZ8DGRGytrOSNuI483kf3tFyEzCYS5jdw2W9w2Sdwui7xtkrxdXHm7uAlhvokRbhWWJwZlkgruidwDjUsPMhQ5SeSeaJwg2iGIdkiiHZJohyTaUcEIafwNnEXvOfADA66FSA5LDszxnuAYKDgGSo6BkmOg5BhIYwupdp3mwHsG+0BniVGEHgOssgy3CYZtgmGbZNgmGbZJhm00tJgQ3+J5+J5FP3BoYhwVTtvdoFlOFCwrBctKybJSsqyULCvLMHqttZjH0hU36smNehsN3O836qU5NVnxYZue2OhQsdGhYqND5UaHSoZfCFvXXPW7tOVd2k/3aHPil7AVzlS/q87EXU4Xdzld3OV0eZfTt0b6zSSQeLt6s7K8R/npDuWtQY7vzvO076kscY+7xT3uFve4W97j7q3RTUhRybeu71CX96k/3aW+Nc5LJwa4+vdVnbjP9eI+14v7XC/vcz0a9dGBvOoKIUoKKvhIBPfUV+OBhJNU8JkICqrZglpGSTVbUo2RVGNqHESRS35rSWyFFzz8kYXveYWpxwzG83CeKwXPNYJXdslzjeSZKnmmUulK+ljGBYt+5NB7Vkno4YVu3N+gWT4ULKcIVrklyymSZaVkWUmFq3lbTUEw+Ucev2eWhx5ghV33mzzTo4LpIMEsv2Q6SDLtlUx7E9zQ/sO/peVInBIU6JEA7SmvyyKnQFEgihMExTxBKZOkmCcpBZeUgpeY21umFVSQyUcquSe/vVz1N486VkiynwTZeEEupyQbL8kWSbJFBBDPY8qkoIKPRHBPfTUpOtB0pQxSHSSoZgtqGSXVbEk1RlKNIXClNKTGCjr6SEb39AKQ4qOQbdRQursE3QWCXlZJd4GkmyXpZiEk6VgX9VRXiSNiBxpGs2IvaNgjCRM0EwTNBEEzQdJMkDQTyhThJBfrIFcV5rAHBvtMZyuhkbMMtwmGbYJhm2DYJhm2SYZtJLRweItzdqvGMtADHX0mo7S4QS+z1k5i0c0SdLME3SxJN0vSzSKRxfNavONadZoFHzjwMwOmBU/hzmr96BXHQMExUHAMlBwDJcdAhCWdySqCeyL3QOPSM3tFThK5A9Hi9EBf8cwS0WBBNFgSDZZEgyXRjgpGOPp0A9+z6AcOXQsQhJYsuhYsCM7yoWA5RbCcIllOkSynSJaVRLicsJTpPQd+YMDUkEIPnPPOBdVpjvMExx2C4w7JcYfkuENyDCSytTymxu95+AMLp0ZU4eg59wzOLZ7nSsFzjeC5RvJcI3mukTxTF/qfX37A/4fTv//55/8AB1k/YA==
