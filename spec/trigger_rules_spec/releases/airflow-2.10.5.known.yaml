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
  answered: 4950
  unsupported: 345
  cases: eNrtneuS4zaugN9lfsdViUn3Ja+ydSqlbqu7lbElH0meTm8q734IkJR4AWlA/ncyXbWbrPFRIkAQBG/av7+9deM0/zG2p7aZ2m+/f2v+RX/Xf8Nf8/Pv59/Pv59/P/9+/v38+/+QtmyQkODP3ODn38+/n38///4tf99++TZd2tdvv//9rXl9bS9ze9w1p8/ma9p1/e7Uze3YnHbv43C9fPt9Hq/tLyt3bi675s0Q8G8X80OMndpxhod0fW8QlO2mtjUPnuHhx/Yvj76MTf/6sXtpp+7Y+odN3zvzz3E3ts3rhyl1auBNWKG5G/rp2+9vzWlaS79+DMNkuKntp2FMHu2F88fYtolsHmI9d5/d/OGMkKOhqrvx2oM6OXU5NUbzW48DyXCd0SA/mtO1Ncr+2b6a/9UP80fXv3v+9dQ2/dVbe30sFG5M7aeZJkPTl/nR/DabfxyHz95UdOjbRPpibDrbJrPaADnNpmXOCYlvbXZj89pSkremO5n/Sl//0p6GT1MMxNexpYTTx2C86bUbX69dVvpr6I+madtFiwSw1iY08w320cyLixjLt+NnN2WoaY9p99K8fjetdB5+GCeInNhioIKRzM30nXqhcQp0wd00t5cplYF9bSOY2hgHouTmX3+YWl779q9LY34x3bA9v7QjxQ5vpjfMpu3n5jv2u93nx3BqSdR4hsHBiNZdzLNRWQrGXtwP1lSUFSxm39rYl2K0wLYso7ayphpWpaB/lMvYh2NJFgSPN8/ESAOtRBUy+NTuLs0Ibn8yRpiyKrhmaHYf7ck3t7EY9OTXj+50LNAIQhFSHvmV9coOY8EOsTYr1b+bFjAhCGxrSmIgLjHGF71djQmiUG1ReAgGtJf2bRhb1MXH4uE6Qo92EZfm4QXmyVAMIsyUP93a1T5s925UBifKo5GrpaQuffvprPbRoGsaYxy71+TB0B/sy7+3pvvZEtAupqlT1ChDOPbyc8GGQ3/6cjGgKPCvLQPOHQinpigzTlaedTHR1jjedDWj9pRyrh9Mr8OlrbzVD8H4rHM3TSYUEp3HYEcI8ka/CSMJjmkpAwMcJBnjuSAJQ1uT1STsIa4VIZ2Y2zNFTmFf+mwqncnzUG+0n6MoLxhbYy/jnNGgBLGdyoNskTAO06NU/DCscG8GPmPzKfUVROv93mZPR6KVXA/w/mvfBCECPWYqwfkb5sEY35Z16kG9QcMEBNdrj2RlrEFezECyWGWiCHiHGaA7W5cmGriPQ2vb1QSMUlnwj8kWBZuxy9msrDG5W53AJ2Nwv/Vob2hMg3avw7WfYXwyhT4aE9xmE4lS17QZAzw9tc1nl+ZZ8+ewhDVTqfbU/mj7HMGH1XO5unAYv0eDNgx+tF9nqB/VSXzp2y6OQ8Pt3sbhbNpt/B6E/7gMNKrLHv2Q4XtApcBwMukIVOsHZv/5qOVAbJVoLKIGIQeHw/b/Xtur+XmNU3Y4Tt8Rd/1j+2qCsula/o113PZDCBPJhGFFnQ5fLmJ5CKI6Bm2obtPv2uP78q72fJm/lnnROtPLknSw3dfu/Wracne+Gpd23T2WL2Nm45wAC0wJ5Od2NsH0o5PNwxZbr53HTkTXeGp625rcBpir+LFrzmaiUAbimSMlD0bGVOwT/8SpV6yFUfHd9GRChpHXRgHIenLA5K+mtK8Itm4O+anBxfbYJA9ZOZidTTu0eTTLDIj27QpzoeZ0MiGgJ4xqqulq/fLlnMKmJG85ixmKgf4cur4stTl6NO9JoeKk5yaItgWNsRf2zbktFf103dd2XYICd5zCqU87FamyN7jRs+RTPkYmnS1MIKE3uWGwsGqQuKR7ZzZFeetO4FYYt2ykcs9xFoFRLhj98XyIHevsyoafKPlwivlAFHTfzP8ypOPsmOdl76Zd7Lvt20z12tOb7S3wpNMwXJa+b8MMBtclLLjHoMRWfx7yJSacpkEYO+EkP4zhFghmtoH3xC8JcsnRtNvYQ0XMjOC9+9Euo5WHT5gs+zkSNOf7B77XGtA+q5uWvHcpZ/rQrnkxaV24LONMHTUcjlfGnP2rqVBzXMNpJMBZfbDqZYWm0U9L6lKV26H7NPTv7TpRc9AA0SjKdp0ABuwm9Br7u12PckllB09NH4lW81VKIpgj2nn3PkDYAdPHjWiJ9XfyAYHY5QhFeZRgWellHI7XV9Oy19PcXU5dO9Fy2qxeis2JY2wshwr5PCPp+w7Aik1LdgN5F6Xkf81zsA/hm3Bt7KMbCajrcZC1zpKLaTVA4lI6nIpMRElCRdOV8zTCde1IGHX6QOKXAOLFwJBzERHX2UwqOBy/SLntTv0ywLmxKSSNRY4dZiPndq6I/BTo1J27Itfj2FN50Nh0OM0LpZCPLV3JjXeh3I6/7vU204fcMkUgJ25eTGbzAk5CSdFR0sq/dX8ZU2OwTgTD+N7ONmNsRtMDRroxMbKHgwL2bTsHzDgX32wGF0q73o+Sk12nSMTLfgBOhE9N4jfQQK4/FRppaZrdy2mApT7MAFy9E3TAZeKp7Uu/m8gEyUEixxwbG9LltLnYKGeSklWdmJiwbU3qSO1/WCJdiqDdP5k6uNTLTVPypsFwRHrHkmROUCucSczdeVUMBj47h1iTiGP71pioGaXpOCS7mL9qGa1E4CJHOpV1kWDp7svAbDuFfWmSD8VlXIpmd2qa8TwlmFtusIGnNyHOzu+y9R2Pn2AG9ro8HStg2zTMQxKaao9iITMxHEzjBypUtFxh6h10GbsgVLK1k8LoaBcTd39eTYQ6xpsKEYz+41cPV73WbhCViSvqZjNHM6A0/RzmEiS+ulnRfkkB2/6N84Aos4K1hiD7in/uj7t1MThc0kKxb5p4vZUQ2aUgtzu2LoYiib9abVwSH80TkFmXZpaNlhzCvus2KYK1KJS5Jy9rVdnmXEi5zHpZhqsz0cJviLhGBWZs6TcV1p0Qsd7jrOMGHVznIqdjQZHMWG5PCkdVqkCkUrrCHHC+MckpAHLhMn28AYbibKMBf43S19BTom6wgnaBlvS6ONWtPsvpYmx6PftWSpzGM7VWctupDcwYlrmka7Qs8Cx8JPfbrTjPSxTCpHxZg6cquaxwRr8G0zpvE8Jcy2Zl/Gusbml+79Yo44Q8+tEnIzg+YnUmmjteR5yCp116JfIFpVjuHM+OwolCKwVZ0+dovHaius/K2VlsTV9jOvMPN3NLmsQ+YNkH7f301x98SFiiYdZf3ZC8TI2DYZ9whrwccU4gAZfOHO5NlphK/b2+hbVBGl46qtcPxmNswyTtiAqfMaqZ6uThOaBcC/knJ2nW+B0WDXDwBCt1ZoQbj+sim1tJOzdfkPRh27kVHevICccezS1uN7zaFserxSSFxRoXtxPTmL71DrlcuJvrdyvt+pBdRsXn2alEDOHSywcuvieTb0/gQvh5wI5JbBpE2GT3EeMlpJDwWxxJtwsIt41gl2B9Zu3kzvbu0FQ0Yy4jzgLJbJLmwzYqAZjqgWkL5JJc4BYKzuz72pPpbhwzbi08WQKmoWT9OoFOMI11/ud9mDYJqNDjJmbhUW6LKDm4EsUPV8Duf6yeGCeeHnJnJMhAFGzAx9kbSRQCVYjYPeZl7B0yy+Me3hss4hrlltpn8SykaYSYRy1LBNhbwCK4Vh31d6qYnbcnYygF4gZ5knd4zoUqt93Ujut2QTClgcMlbjboA1S0AwMu7eSwIhrseK2EUW1dAvHx1+30LRRE23VJyrnUOmoROyS2iJtY0Ps/aXyJivi5WdfPg1t3gwWloQ82N5MCdqvBLRnExxot6V5rI26yGRsHQ8d3fTd94B6kUX0eu7SulTUeC8DiXW4utyITzK0sDQdJvTrxhkG2+LIWWDwjHZJWc4XvcMF7WaWNShgBLjWtwcQVCiPReqzKbYMuzdoG/h4VJIfQz6ZzK/VRnI4Krky65xrCsGs2BScLnW5BMHfcchbLKGpd/EhbaT1N1WVRzhLOzSzkj4liA5IHQqNCGNrcCOpWKpr3rO/Yxbd5GEzrDJnMHUnCGI3jdZzaO+y6rPs59zO/9BAJ7Rno1WVem+vUcgvblxI7RGtBt9fuvb7zGyhedbpknJmN7eWEG8J+NRjO8EXByxaCpZxltAGPKTlVePTotv3XHa7FCYkAemlMNvrbb+HRlmY9/RTtNN1CwxWbEpst8nnQb2PBEBDtmBCA2+upEP/tLnVpuu3mKRPqcAke6xuNRSsBB3wwIiynpdwJ5xh9jJUPTnxUuZrtH7n2fLxlz8eb9nys2vORZc/Hm/ZMCJgq5QDP4IptR8V3YXWjfopdPX9WHvefsxXBHImmP7k4WksvY2vaVmbIgE9g37vaQ4a3OFUOEVzk8Uls18NMla40gjBwFIVzeAMCpf4qBdQi7wqhNDdpKC1bNKYSDwiFmYmCA3/RjB+F8aGU/MmJHA6Z1OS5Zdx9A6xa3vdCKe2PIZHbLpKGk+RMmnpfIqNjWAjltgull1q9M2cKhbTTRkRq9FCYzsFyIGsSGzVLTRJK6SYJidSsiazgzCFViA4hkrl0JEytY4UFd7RzoNCbQocJpLFPFCDnEwXp2M7jV1Hq6hZKcWGJ7uGrKPfDVZZ54SrKfDAUYT1JWbRCncrSZkn2VgsORlG0o1Fk3kkpKo8UJJVFDIqi2iKDKPNmEGnMjCJ7dAyic1/q5qLjNcHknSRaYHFGqA2cBF+qXDUsEkzRZBFUTB4omIy3FFiw3c3oS3GEjWG3udSPVlleCb9hRQSCpJHKXZAGC72QhomOSINEL6PB8nhRKMC2QO5pJS6LhDSYNwvN0f6RstichXGQhmknXh9RbPkMyaJbRuRWtnP7QvCwV9IKrw+EtLMFQB7DQ2HmVIEwtWEgyhrusuSuuZ54squkSiAkWxnl+GBa01V+KYty86KLViq1SnP7hdKCu4UIZZBVmlkyFJbqTevrLhkVdAqltClDIneMUJqrFErpXrXeayJqHi22VetIkOWAR9NJT6WgLNLRUBrmKCpr4Bi6PZ8meLKnUFzmP0vblP0kIVLXzuWpPReg0NjGIKVQsX5hoVC7BMg7ZwJktYsvC2SVi8V5C6NFOclcCOZvCYREb4Ew23+581rm2XNrdwojwi23L1uk8W4EIsuplmibBXcy7X5NRAfXk9Y17NZ9NCLYaV5gWAd3O5iW2MFpowh7H5v+aGu6PNKdlg4oPHnXjOflIr87PpwiyXdKku3KlQONVw2icxcr5FfevV1evkpmjPDCxbEVDDZ2u3kiuup6U60q7PNDSSju3vsBjlVZqy5ff8h8MEXHxKJGF3siGRc900rY7Vp4w3LPJHdBE9Jn6AD2NEizO5qoCXt2MeTsa5/mPpmbPMdtww2jPwxLQMtuSnDC7Nz1zszQZaNuFnxbxt3eSG5M2C5IXRZEybKthQ2Px8hwgzrcoLPbYslljd21D3eoY3btBHjyz534fu2mbt1Ws6S/Wwp9DQ7FR/OEClL4hA1dIvAtC7iLFG7nNVpDD4B80zgQLnGGlK7Xv/HTFqlK8SbtenZh7WiWsxu4dg8sOrIRXhMI98boHUz7a3A7PTlTN5qmubR2h5L6DYYAOCpLygrXEx3jvkFE/1p4bng3NPipQEMXPjZf/os156FfL1VXkNLTLrDp35zwozw1WaE8nDfrDALnZk/BgiEtLjxk3VGNewMhzJ8At3WP68kR223d91jgMKy9P5Pz/jtfwUEZ8lxbUuI2GDzQXcOJDpx5LLotCOAUX0JZuOUmUBznMjG5JhthNnk0Nlk2yqcyaIMNWSUciNv2UvrsR8i5bbuKgnAlxjXb1MKtsOVcWbi6FdFwacx+cMV/5qmEuQmMe3oEwoyrfAEglZuwY9RIghIgNlrBv0VHSkmhP9eSjyKA0Of2rIxo4USMo35+jCeWY5y2O73hUSoHWVW73uSn3RzGZpDibd9TC1ltN7oT8kkEBSz8RMk0d0aZZKs1wNbPZ+Q5U4gl33yAh0Zf/gnZ6OzcIshuGjiJP5u2jl9w0AWEXVrj9byJqW8/uNEAbRGD9rx8e3HJRZS/QDa9HvawOZq/7+xH5/BDAvbrRC6SZV+Jcd3FXZNrg5uGcK9wcQH7bYdwhjfnBsmgctfIUNskkftnTPa9v4QMTrJDLmZP8EAzHFOwO+PBMPrKIo1SVVuEbn3xx/qNvltwoHnohtadX02K/4JpadiO9htBkz0zBCnYMCwy8l7iMjupYfFXOzDJdp04td1y+q5JDjLjbHRVYQ5uIoerDCiAA/JLYmxavD1NMWCPyTX5RRL7kbjgC47Y3AaYqHMdAV053rfQwWWB8MZYfGIro203tJ8LG8b8qwlz165feMJ+Zk/iRV82BAiONI7Dd7i6OVi7JKdOATJ1Cz+U02C3hTlSFK9S0ipfh+2MBu5Rr/fhxWRwQSgptC68OK8Il16gW0CvcBd2sqCSyNMY78X2JOqnD79tXA3L4B0cuOMRJ9heHHzAJPyKjBevN78WCU4H4XV4g7zHGTE1O4fIa8ez1sdq+Al8N0Si7jmVx+v8JlbyLYhPe04Jc+4JMk4I6MurPnHKezr9YZNdGAltb/jPb7/++tv/cDAexYE0B3piQPs9B3pgQIpTccWpuOJUXHMqrksVh/+4E6//wS+j/FJpRAqWsHxU89EnNlpsYgLl20vx1VJ8tRRfLc1Xi+UG0Nm5XuBYAcomNZt84pIsB7Ak21CKrZFia6TYGmm2RqymP3fH46nlNv5Ci2ABqwXsE59luYFnBWZTAt2UQDcl0E0LdCu5xB/nrv8D/rnc3HVTq/boxm43qxOU2lJIbyn0tKEQOoS40OFxS6mHDYXUFvOpLeZTW8ynt5hPsw0RfPIkyjo2F76jrL6j7NP2snwHJcry/ZQofEcrqTsMre4wtLrD0PoOQ2/z6CCD2lp2e1G9vejT5qLbnNkW3ebLa0q3rajabmK13cRqu4n1dhNv8+IoFdxe+p7C+p7CT3cU3ubPvvA2jw6z062F1T3mVveYW91jbn2Pucvejeu1UaLijhuUl6tqZfbyIg/iIvtf5UW0vAi6qLDMk7iIkptMyU2m5SbTcpNpufq8EoIVuNsl91sLPmwsyPRXoqDeWpDpu0TJrQ2itppVbTWr3mpWvdWseqtx5OXqK4w3C+43lnvYVm6Dh9tyemO5Df5tC25sCbXRoGqjQfVGg+qNBtUb7SIvdmv1lFF0v7nkw9aSGxzcl9SbS25wcl90c7uozcZVm42rNxtXbzau3mwhoqDb0M/Wi29jPOrAop451F6xKMr1CIxFKZaSiqWkYimpWUpqVu3LUGmBlk2L4IMEfhbAFY8oraqyaQmsJOZQEnMoiTm0xBxaoiCPLSd+RVjCHgTsM59lOlE5eSvCAlYJDKEEhlACQ2iBIbRANx5aS64quIw+iOhnCc10o1qCVMFFtBIZRYmMokRG0SKjaJGWBLxcN7q1FkiCXO7A5J55HOU4JHdgarxncoqpsGIqrJgKa6bCmqlHBWPmORVcRh9E9LOErrkJM9mp4CJaiYyiREZRIqNokVG0SEsmXE56yrQIPkjgZwHM9ahy5lOmJbCSmENJzKEk5tASc2iJgky2lgHVeCF+kOHPIpzrU7U0qMbLcCUzjZKZRslMo2Wm0TJVKTrcs6qe96dJLqiYHLOKe+6L91zuwOSeeZxiKqyYCmumHpqph2bqceAauvI88ES32lS7i1DBRbSSwI8CeC+qx14EHySwxNZKYg4lMYeWKKglCmqJggdRq/CeXLkrUaYlsBKwj3x2L6nEXsIeBKzAxkpgCCUwhBbopgW6aYFuB0lj8J5bvchR42W4EtGPEnovq8peRh9EtMjmSmQUJTKKFmmpRVpqkZYHWfNkz8YPmdxYWcsZdRt5vInsb7+ImEkQzG3kttrqtkrqdl30bZX07erq29VNCPggR7hVWJ4YlEkuuGdyDzwuPchQ5DSTe+JxiqmHYuqhmXpoph6aqUcFY6TxN3ARvZfADwK45iI5rCWwxHpKoqCSKKglCmqJglqiII8tpNp1WgLvBewDn2V6EXkMsMoKzKYEuimBblqgmxbopgW68dBiQnyLl+F7Ef0goZl+VDhtd4MWGVGJtFQiLbVISy3SUou0LMPktdZiHssvuLGc3lhuo4L7/cZyaU7NLviwrZzaaFC10aBqo0H1RoNqgV0YW9fS4neV1neVfrqntMR/GVvhwuJ3tZm6y+jqLqOru4yu7zL6Vk+/mQQyb1dvLqzvKfx0R+GtTk7vzstK39NY6h5zq3vMre4xt77H3Fu9m5Gism9d31Fc31f86a7iW/28dGJAWv6+plP3mV7dZ3p1n+n1faYnvT46kFddISRJxQUfmeCe+2rakWiSCz4zQcVVW3HrqLlqa64ymqtMjUMvcslvLYmt8EqGP4rwvawydZ+heBkuM6WSmUbJ6q5lptEyVbVMVS5dSR/LuBLRjxJ6L6oJ373IjfsbtMiGSmQUJaq3FhlFi7TUIi25cDVvqxVQQv5Rxu+F9eE7WGHX/SYvtKgSGkgJ66+FBtJCfbVQ3wQHev3wb2k5kqYUB3pkQHvO6zLPKVAciGMExVFPceqkOeppTsU1p+Il5vaWaQVVbPKRS+7Zby83/c2jjhWSbSfFVl6x66nZymu2RpqtEQOk85gyqbjgIxPcc1/N8g4yXSmDXAMprtqKW0fNVVtzldFcZRhcKQ2psYqPPrLRPb8CLP8oZBs1lG8uxTeB4tdV802g+WppvloEyTrWxT3VVeKY2IGH8bTYKx72yMIUTwXFU0HxVNA8FTRPhTLFOMklOshVhSXsQcA+89mKa+SswGxKoJsS6KYEummBblqgGwstHN6SnN2qsQL0wEef2SjPb8jLrLWTWHy1FF8txVdL89XSfLVYZPG8luy4Vp0WwQcJ/CyAec5TuLNaP3olUVBJFFQSBbVEQS1RkGBZZ7KK4J7JPfC49MxekdNM7sDUOD3QVzyzxFRYMRXWTIU1U2HN1KOCMY4+3cD3IvpBQtcchKC1iK45C4GLbKhERlEio2iRUbTIKFqkJRMuJyxlei+BHwQw16XIA+eyc0F1WmI8JTGHkphDS8yhJebQEgWZbC2PqfF7Gf4gwrkeVTh6Lj2Dc4uXmVLJTKNkptEy02iZabRMVU//88s3/H84/fuff/4P8LnkTQ==
