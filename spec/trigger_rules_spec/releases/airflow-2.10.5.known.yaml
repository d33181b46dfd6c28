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
    about: Any mark turns a map over an empty literal list from skipped to removed.
    affects:
    - marked-empty-map
    cases:
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
coverage:
  answered: 4940
  unsupported: 344
  cases: eNrtnWtz8zaugP9LPtczrUnn0r+yc6aj2EyivrLkI8lvmu30vx8SJCVeQBqQv50mM7vtGg8lAgRB8Kb9++GtHaf5j1F1qpnUw+8Pzb/o7/pv+Gu+/77/vv++/77/vv++//4/pC0bJCj4nRt8/33/ff99//1b/h5+eZgu6vjw+98PzfGoLrM67Zrus/madm2/69pZjU23ex+H6+Xh93m8ql9W7txcds2bJsy/XfQPMdapcTYPafteIyDbTUrpB8/m4Sf1l0dfx6Y/fuxe1dSelH/Y9KPV/xx3o2qOH7pU15g3QYXmduinh9/fmm5aSx8/hmHS3KT6aRiTR3vh/DEqlcjmIdZz99nOH84IORqquhuvvVEnpy5dozW/9TgjGa4zGORn012VVvZPddT/qx/mj7Z/9/yxU01/9dZeH2sKN7r20xySo/5t1v84DZ+9fvHQq0T6qm002yawtTPkNGtLnxMS3tfsxuaoMMlb03b6v9LXv6pu+NTFjPg6Kkw4fQzaO47teLy2WemvoT/pplKLFglgrYdo5hvgo5mXJteWVONnO2Wotu+0e22OP7TVz8NP3aiRU1rMqKAlczP9wF6oGxlcajfN6jKlMmNf2wi6NtohMLn+15+6ltde/XVp9C+6W6nzqxox1jT38AaWsT6gC4AGGAxdrR+s/phqFpubH5prdp8fQwd9zzZQGZ3UrN+sq2HrGThxuYx9OJQkQebx+pkQDozpsUIan9Tu0ozGlztthCmrgrNts/tQnW9DbTHT3Y4fbXcq0ACaIqg8chbrai102B1gKivVv+sW0HHC2FaXhGhZYrSDebtqE0Tx1KLmIRB1XtXbMCrQxQfM4TqaburCIs6bF+gnm2ImbEz5061d7cN271pl40R5iHG15NSlV5/Oah8NuKY2xqk9Jg82NUS8dfm5YJih775cby0K7APUVAZcGyOeilF6hKo866Ljovam6arHyynlnHNPx+GiKm/1gx8869xOkw5aSI/Q2MmEY63fBOEBRpOUMUOLGd7Hc0ESBqEmq0no9j+UDnd2IJ/VGSOnsIN8NpUe4nlTb7CfozAvGJW2l/a4aPgwURjLQGwRG1BsiMHHk/hhUOFeD1Ha5lPqK4DWO7PNW05IK7k+5f3Xvsn0e/CYqQTnb5gHbXxb1qln6m00TEDjeuqEVsYa5FWPDotVJoww79BDaWvr0kRD7GlQtl11FCiVNf4x2aLGZuRyNh9qdNZUJ+DJELFvPRrGaUOmen62aXYzfw4+VpgXqE79VH2OwMPqGVRdOIw/olHVjE64j2aoH3ZRfOmnLtCaRti9jcNZt8H4I4jPcRnTQC5n8zHde3OlwNDpfMFU6yfk0Pmw4sBpbsY5GiywUcLB4bj6v1d11T+vMceOl+k74m58UkcdYHU38W+s47ZPmS6fpN0r6nT4ctHHQyZCQwA21W36nTq9L+9S58v8tcwu1vlSlhob233t3q+6LXfnq471ruvG8mX8a5wTQIEpgfwMyWaAfqSxidJi6yVz39np3Bobdc/plnoFmKv4qW3OOj0vA/H8C5MHo1wq9ul24tQrpswI9657MiKDKKrzlwZ6/5QDOsHUpX1FoHVzyCfkF9tjk5xi5cycaNqBzaO5WkCot6uZgTRdp0NAjxhVV9PV+vXLOYVNL95yFrINDf05tH1ZapPoaLaRQsWpxk0QbGs0hl7YN2dVKvrpuq/tughl3HEK5yZqKlJlb3AjYcmnfIxMOluYDJre5Ia0wtw7cUn3zmwO8dZ2xq0gbtlI5Z7jLGJGrGAkh1MWdtyy6wN+JuPDKYztUdB90/9Lk447Dtd+jbPvul3su+3bdPVU92Z7i3lSNwyXpe/bMAPBdQkL7jEgsdWfh3yhBuZRJox1MLUOY7gFgqln4D3xS4K8cNTtNvamIjq7f29/qmW08nAHia+fxJjmfP+A91oD2me105LDLuV0H9o1rzpFCxdDnKmjhoPxSpuzP+oKNac1nEYCmHYHa0dWqBu9W9KQqtwO3d3Qv6t1JuWgwUSjKHN1AjNgN6HX2N/tgppLEFvz1PSRYDVfpSSCOULNu/fBhB1j+rgRLbH+jj4gELscoSiPEiwrvYzD6XrULXvt5vbStWrC5bhZvRSaE8bYWG4q5POMpO87ACo2LdmNybswJf+rnwN9CN4EK1If7YhAbQ+DrHWWXIyrYSQupYNpxYSURFTUXTlPI1zXjoRRpw8kfo4eL8GFnIuIsLqlU8Hh9IXKbXfqlwHOjU0hqS1yaiEbOau5IvLTma49t0Wuh7Gn8qCxaWHKFkpNPrZ0JTfehXI7/rrX20zf5JYpYnLi5lVnNq/GSTApOEpa+bf2L21qCNaJYBjf1WwzxmbUPWDEGxMiezgoQN+287mMc/HNZnChtO39KDnZNYdEvKyqw6S2axK/MQ3k+lOhkZam2b12g1mLgwzA1TtBB1icnVRf+l1HJpMcJHLIsaEhXU6bi7VyOilZ1YmJCdpWp47YLoIl0mUF3P0hvqDNvWSNk3kNTA3m9rzW1IxkdlKwZgUn9dboMBjl3TDGuiC+VjtaJoAViHRu6rr20n+XkdZ6uX1pkuDEZVzOZTcwmvE8JZhbC7CRpNcxy07YssUXj3dmSnVcng4VsI0UJhYJnczN6oX0TG/QrRmoUNFyhbF34GXsak3J1k5qhju70rf786pDzsmm4igM/uOX9la9Vr+OysQVddOTkx4hmn4OkwMUX92saL+kgG3/xnlAlCqZxYMgnYp/7k+7daU2XG8CsW+aeDEUEdkFMbfJtK5UAgm/Wm1cVh4l/sCsay3L1kYOQd912wLBQhHI3JOXhaRsjyukXKq8rJHVmWhVNkRcoxpmVPibCgtJgFjvcdZxowgsXKHzq6BIZiy3CwTDJFYgUild/g0435hoTg9cuIYebzmBONsFgF+jfDT0lKgbrKBdPUW9Ls5dq89yumibXs++lRKn8UytldyuZGOmAMvk0DVaFngWPpL7XUuYuCUKQZa9LJBjlVyWLKNfg3matwlirmV7MP41Vrc0YXeLjnGGHf3oswsYH6E6E86driPMqdMuvRL5ClEsNwnO56j9ccI6xsrZCWdNE20U/Q83yUqMbR+w7Cn2fqbqd/oTFjH5+qsbbJdZbDCgI82cl0M20hNw6abhPl+JqdTf61tYxkvgM4Qc/cQ8dgaUM7JXPsmBxh9mig4jm1G01cPPeFqXtNy61bn5MhkZmN+tn1gvSzjyUGtxu1WkFAwmiwkKSyMuqEIeARmgzQVe1btJtHStVsO7fT67GmMXLeF5NnGPIVjo+ICl7mSq6wlYdj4P0GuQJfoIm+wOXLxgExJ+QyHpOQHhFu3tgqdPe53c2d4d9Inmp2XEWSCZu+F82EYlAPIwY9oCuYz8sGEB8+i+9mS8J8aMW3lOFlxxKFktTqDOTBqd/3kfxk1iVOhh+6/wKLchk5zjiEKAK2B3G1ZPjLNCD7kjA2gsCbau49QKJQqxJkTs7uwyMA6Z5WHH7M0smWrlltpnISmkcQSZ5LjpbjJSYSDsESeju+dczHG7NGpcV9mDiYM5NOHmXD7SRBsXxjed3CwkBhtFK6F79Lpy4AOp2yBbKBM215Uc5xvrCIJsLNgiLn3Ht03SQBEV8TOgtp8Ht1xl1mGGPtgTTArYFXq3IRifqbOke60NnckeZhzVHN/27fQBW3da9Xls07pWlkYsYNa8cnO5hYxgBmNpc4rRqxOvs2drFmuBxTPSsWU1V/gOF4WXxc2ohBbACs0aFVyhMKSsx4Xc7uHSrCrw96ggOhZ+Nq1b4I4CblRwZdKtyhA2m03TumXjdQuisuOWM0ZaUeviJ9xK64GiNgtXlnBuZiF/phEaED29GBWCGOWGQrce0LxnfceuWc3DoFtnyGTuVA4EWxh44wTaYddlucy5n/6lNyHNHsBdXebYXCdFLWxfimys2IJxojSqSwe7oX4p1Jwwi0KQLWSWPZbgb9q95BrhGZrbVly3dxZXQsLgpdHJ4W+/hec6mvUYT7TNcgsNVzdKbLYg5kG/h2MCebRdgABuo6NC/Le91KXpnpOndMCC9WeobzSirIQ53QL9ejn24w7VxuhTrHxw3KHK1Wz/RLXn0y17Pt2051PVnk8kez7dtGdCmJlLDtAMLsh2FHQXFjfqJ8jV88ezYfM1Wz3LkWg2koujdecytiZfZQYN2wj2o609ZHiLM9cQgQURn1O2vZk44pUG0IT/onAOD92D1J/eN7XIu0IozU0aSssWjanEA0JhZqLgtFs0AQdhfCIjf3IiNycsavLcMu40PFQt73uhFPfHkMhtF0nDOWsmTb0vkeExLIRy24XSS63emTOFQtxpIyI1eihMp0Q5kDWJjZqlJgmleJOERGrWRFZw5pAqRIcQyVw6EqbWscKCO9qZTOhNocME0tgnCpDziYJ0VPP4VZS6uoVSWOfBe/gqyv1wlWVeuIoyHwxFUE9UFq3mprK0WZJ9yIKDYRTuaBiZd1KMyiMFSmURA6OwtsggzLwZhBozo9AeHYPg3Je6ufB4jTB5J4mWSZwRagMnwpcqVw2LCFM0WQQVkwcMRuMtBhZsdzP6YhxiY7MzW+pHqyyvhN/cQQJB0kjlLoiDhV6Iw0hHxEGkl+FgebwoFCBbIPe0EpdFQhzMmwXncP9IWWjOwjiIw7gTr48otnyGZNEtI3Ir27l9IXjYu1WF1wdC3NkCII/hoTBzqkCY2jAQZQ13WXLXXE841lRSJRCirQxyeDCu6Sq/lEW5ecFFK5Vapbn9QmnB3UIEM8gqzSwZCkv1xvV1N2wKOoVS3JQhkTtGKM1VCqV4r1ov9SA1jxbbqnVEyHLAw+mkp2JQFulwKA1zGJU1cAzdnk8jPNpTMC7zn6Vtyn6SEKlr5/LUngtQaGxtkFKoWC/1F2qXAHnnTICsdvFJ+axysThvYbAoJZkLwfwtgRDpLSbM9l/ubJN+9qzsxl1EuEXzZccy3lMAxO7Cp5slsLFod10iOribs65hK/edgmDjd4HNOrjbULTEzpzMibD3selPtqbLI91R4YCCU2rNeF6umbuzsymSfOoi2XRcOaPxqkF0DGKF/Mq7t8vrV8mMEV64NbWCwT5rO09IV12vaVWF/dp8kbh97wdzBMladfk2QeaDKTomFtW62NO7sOiZVsJuupo3LJcschfUIX02HcAezmh2Jx01zc5bDDn72qe5r64mz3GbacPoD44i0LKbEpzGOre9M7PpslE3Cz5P4q4uJNcFbBfEbsrZPavkAsLu2ofbxzG7+jYcfnOHno/t1K57Xpb09yVNFzIHvaP0H0cCB7CAO+rvNjmjhe4AyPdnA+ESDFDpetkYvo6QVjDeD12PCay9wXJ2r9RuVEXHHMKD7OEGFr5ZaH8N7kInR8lGbeiLspuB2G8mTpuzn6iscIHOMe6rNPivheeGtxeDnwq06Wen5st/9OQ89Ou13wpSetrF7K83HXyspSYrlDdntFqNmIOgXbCqh4sLD1m3PWPfRoT5E8x90tN6SMN2QvdJD3O6097wyHn/PafgTAp6FiwpcRsMHuguikSHtDwW3Wcz4BTfYFm45a5KHIwyMbpwGmE2w9M2We7LTGXQfkcJrRKMlkpdSh+ZCDm3t1ZR0NzxcM02KXNvaTmLFS5BRbS51mQ/7wF3QSqYm2W4p0egmRaVT7Snch12tBpJUDKIjVbm36JjmKjQHyHJxwSD4GfdrAxp4UQMQ3N+YiaWQ5y227HhqSUHWVXbXieR7RzGZiOF+6idMqlnO7oj30kENVj4QYxpbrUyyX5ogK0feMgTmxBLvkpgHhp9ZyZko/OliyA7Ou8k/hjYOn6ZMyVG2KY1dl8fmKC+/eBGA7BFDNoD4OoCh66HOMkwKe96IsMmUv5Grh+dw6vu9ls4LpJl3yRx3cVd5FLBXThz821xAfv1gXAaNucGyaBy18hQ2ySR+2dM9l23hAwOcJtzSfaYjWmGUwq2ZziDhV+qw1GsaovQLQL+XL/ddgsONA/d0LrzUefhr5A7hu1ov0gz2YM9JgUbhkWGXE4KPs9Vw+LvSkAm7DpxarvloFuTHP6FKeOqwhzclQ2XAkBgDpUvaa5ucdVNMWBPpDX5zQj7nbHgS33Q3BqYsMMXAV05SbfQfgKuu0l4BSo+VpXRthvaj1MNY36vf27V+j0h6Gf20Fv0xTsDmdOD4/DD3EUcrF2SA54G0nULP+XSQLc1E5koXqWkVb4O28No5qbvemObTQY3XpJC6+qI84pwfcR0C9Mr3A2ULKgk8jTGe7E99Pnpw6+Kq2EZuHpi7kXECbYXB5/YCL9z4sXrVaZFArM58zq449zDtBWbQpvIa8cz5WO1+cn4bohE3XMqj9f51aLkawWf9jAR5NyTyThNQF9e9Qnz0q77wya7ZiS0veE/v/3662//Q8FoFAWSFOiZAO33FOiRAAlKxQWl4oJScUmpuCxV3PzHHS79D3y745dKI2Iwh6Wjko4+k9FiEyMo3V6CrpagqyXoakm6WiQ3MJ2d6gWOZaBkUpLJZypJcgBLkg0lyBoJskaCrJEka0Rq+nN7OnWK2vgLzYIZrGSwz3SW5AaeZZhNMHQTDN0EQzfJ0K3kEn+c2/4P88/lwqqbWqmTG7vdrI5RakshuaXQ84ZC4BDsQoenLaUeNxQSW8wntphPbDGf3GI+STZE8A2PKOvYXPiOsvKOss/by9IdFClL91Ok8B2tJO4wtLjD0OIOQ8s7DL3No4MMamvZ7UXl9qLPm4tuc2ZbdJsvryndtqJiu4nFdhOL7SaW2028zYujVHB76XsKy3sKP99ReJs/+8LbPDrMTrcWFveYW9xjbnGPueU95i57N6zXRomKO25QXq6qldnzizyyi+x/5ReR/CLgoswyz+wigm8ywTeZ5JtM8k0m+erTSjBW4G6X3G8t+LixINFfkYJya0Gi7yIltzaI2GpWsdWscqtZ5Vazyq3G4ZerrzDeLLjfWO5xW7kNHm7LyY3lNvi3LbixJcRGg4qNBpUbDSo3GlRutAu/2K3VU0LR/eaSj1tLbnBwX1JuLrnByX3Rze0iNhtXbDau3Gxcudm4crOFkIJuQz9bL76N0agDiXqhUHtBojDXQzASJUhKCpKSgqSkJCkpSbUvQ6UFWjLNgg8c+IUBVzyitKpKpjmw4JhDcMwhOOaQHHNIjoI0tpz4FWEOe2CwL3SW6ETl5K0IM1jBMIRgGEIwDCEZhpAM3WhoLbmq4Dz6wKJfODTRjWoJUgVn0YJlFMEyimAZRbKMIllaIvBy3ejWWiAKUrkDkXuhcZjjoNyBqPGeyAmiwoKosCAqLIkKS6IeFYyY51RwHn1g0S8cuuYmxGSngrNowTKKYBlFsIwiWUaRLC2JcDnpKdMs+MCBXxgw1aPKmU+Z5sCCYw7BMYfgmENyzCE5ChLZWgZU45n4gYe/sHCqT9XSoBrPwwXPNIJnGsEzjeSZRvJUxehwz6p63h8nqaAgcsQq7qkv3lO5A5F7oXGCqLAgKiyJekiiHpKox4Fq6MrzjCe61abaXYQKzqIFB35iwHtWPfYs+MCBObYWHHMIjjkkR0HJUVByFDywWoX25MpdiTLNgQWDfaKze04l9hz2wGAZNhYMQwiGISRDN8nQTTJ0O3Aag/bc6kWOGs/DBYt+4tB7XlX2PPrAolk2FyyjCJZRJEtLydJSsrQ88JonezZ8yOTGylrOiNvI001kf/tFyEwCYW4jt9UWt1USt+sib6skb1dX3q5uQpgPcoRbheWJQZmkgnsi90jj0oMMRU4SuWcaJ4h6CKIekqiHJOohiXpUMEIafwNn0XsO/MiAay6Sw5IDc6wnOAoKjoKSo6DkKCg5CtLYQqpdpznwnsE+0lmiF6HHAKssw2yCoZtg6CYZukmGbpKhGw0tJsS3eB6+Z9GPHJroR4XTdjdolhEFS0vB0lKytJQsLSVLyzKMXmst5rH0ghvLyY3lNiq4328sl+bU5IKP28qJjQYVGw0qNhpUbjSoZNiFsHXNLX5XaXlX6ed7SnP8l7AVzix+V5uJu4wu7jK6uMvo8i6jb/X0m0kg8Xb15sLynsLPdxTe6uT47jyv9D2NJe4xt7jH3OIec8t7zL3VuwkpKvnW9R3F5X3Fn+8qvtXPSycGuOXvazpxn+nFfaYX95le3md61OujA3nVFUKUFFTwiQjuqa/GHQknqeALERRUtQW1jpKqtqQqI6nK1DjwIpf81pLYCi94+BML3/MqU/cZjOfhPFMKnmkEr+6SZxrJU1XyVKXSlfSxjAsW/cSh96ya0N0L3bi/QbNsKFhGEax6S5ZRJEtLydKSClfztloBweSfePyeWR+6gxV23W/yTIsKpoEEs/6SaSDJ1Fcy9U1wQ68f/i0tR+KUoEBPBGhPeV3mOQWKAlGMICjqCUqdJEU9Sam4pFS8xNzeMq2ggkw+Uck9+e3lpr951LFCku0kyMoLcj0lWXlJ1kiSNSKAeB5TJgUVfCKCe+qrSd6BpitlkGogQVVbUOsoqWpLqjKSqgyBK6UhNVbQ0ScyuqdXgOQfhWyjhtLNJegmEPS6SroJJF0tSVcLIUnHuqinukocETvQMJoWe0HDnkiYoKkgaCoImgqSpoKkqVCmCCe5WAe5qjCHPTDYFzpbcY2cZZhNMHQTDN0EQzfJ0E0ydCOhhcNbnLNbNZaBHujoCxml+Q16mbV2EouulqCrJehqSbpakq4WiSye1+Id16rTLPjAgV8YMM15CndW60evOAoKjoKCo6DkKCg5CiIs6UxWEdwTuUcal57ZK3KSyB2IGqcH+opnlogKC6LCkqiwJCosiXpUMMLRpxv4nkU/cuiagyC0ZNE1Z0Fwlg0FyyiCZRTJMopkGUWytCTC5YSlTO858CMDproUeuCcdy6oTnOMJzjmEBxzSI45JMcckqMgka3lMTV+z8MfWTjVowpHz7lncG7xPFMKnmkEzzSSZxrJM43kqerpf355gP+H07//+ef/ACNbHXY=
