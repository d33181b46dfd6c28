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
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
  one-rules-see-every-index:
    about: In a mapped group, one_success, one_failed and one_done look at every index, not their own.
    link: https://github.com/apache/airflow/issues/50210
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: [success, success, success], ok: [upstream_failed, success, success]}, run: failed}
      mapped-group-alert-for-later-index: {tasks: {alert: [failed, failed]}, run: failed}
      mapped-group-rules-by-index: {tasks: {alert: [success, success, success], lenient: [success, upstream_failed, success], fallback: [skipped, skipped, success]}, run: failed}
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
  teardown-starts-early:
    about: A teardown waits for its direct upstreams only, and can start while work in its scope is running.
    link: https://github.com/apache/airflow/issues/29332
    affects:
    - teardown-of-wide-scope
    cases:
      teardown-early: {tasks: {bad: failed, w4: success, join: upstream_failed, t: success}, run: failed, starts_before: {t: [w4]}}
      teardown-waits-for-whole-scope: {tasks: {delete: success}, starts_before: {delete: [slow]}}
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
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  short-circuit-reaches-index-late:
    about: A short circuit's skip reaches the indexes of a mapped child only in the next pass, so one that is queued or upstream_failed stays so.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - short-circuit-of-mapped-join
    cases:
      order-short-circuit-replaces-failure-of-index: {tasks: {each: [upstream_failed]}, run: failed}
  success-mark-reaches-every-task:
    about: Marking a run success marks all of its work success, even tasks that had failed or not started.
    affects:
    - stopped-run
    cases:
      marked-success: {tasks: {broken: success, slow: success, last: success}, run: success}
  time-out-leaves-waiting-tasks:
    about: When a run times out, the tasks that had no state yet are left without one.
    affects:
    - stopped-run
    cases:
      timeout-runs-no-cleanup: {tasks: {create: success, slow: skipped, delete: running, tidy: running, alert: running}, run: failed}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success, reruns: ['check[0]', 'check[1]', 'load[1]', report]}
  clear-leaves-setups:
    about: A clear without downstream takes no setup or teardown along.
    affects:
    - cleared-setup
    cases:
      clear-setup-takes-teardown: {tasks: {work: failed}, run: failed, reruns: [create]}
      clear-work-takes-setup-and-teardown: {tasks: {create: success, work: success, delete: success}, run: success, reruns: [work]}
      clear-work-takes-setup-without-teardown: {tasks: {report: success}, run: success, reruns: [report]}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
  does-not-decide-a-cleared-task-again-or-touches-others:
    cases:
      clear-index-down-a-chain: {run: success, reruns: ['pull[1]', 'push[0]', 'push[1]', 'shape[0]', 'shape[1]']}
      clear-index-leaves-unexpanded-member: {tasks: {load: [success, success], check: upstream_failed}, reruns: ['load[0]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['create[0]', 'create[1]', 'delete[0]', 'delete[1]', 'work[0]']}
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [success, success]}, run: failed, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-both-teardowns: {run: success, reruns: [work]}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
      pair-clear-above-mark: {tasks: {f: success, d: success, a: success}, run: success, reruns: [d]}
      pair-short-circuit-above-mark: {tasks: {a: success, b: [success, success]}, run: success, reruns: []}
  stops-a-run-at-the-wrong-moment:
    cases:
      marked-success-after-the-teardown: {tasks: {work: success, delete: success, train: success}, run: success}
      pair-group-above-stop: {tasks: {a: success, c: success, d: success}, run: success}
      pair-lists-above-stop: {tasks: {a: [success, success], c: [success, skipped], b: running}, run: failed}
      pair-mapped-choice-with-stop: {tasks: {b: [skipped, success], d: running}, run: failed}
      pair-mark-above-stop: {tasks: {a: skipped, c: success, b: success}, run: success, reruns: []}
      pair-missing-instance-above-stop: {tasks: {e: running, c: skipped}, run: failed}
      pair-past-above-stop: {tasks: {c: success, b: success, a: success}, run: success}
      pair-retry-above-stop: {tasks: {b: success, c: success, e: success, f: success}, run: success}
      pair-short-circuit-above-stop: {tasks: {d: success, a: [success, success], b: skipped}, run: failed}
      pair-stop-with-order: {tasks: {a: success, c: success, b: success, e: success}, run: success}
      teardown-waits-only-for-its-index: {tasks: {delete: [success, running]}, run: failed}
      timeout-keeps-what-has-ended: {tasks: {bad: failed, blocked: upstream_failed, slow: skipped, log: running}, run: failed}
  skips-the-wrong-tasks-after-a-branch:
    cases:
      order-rejected-child-has-failed: {tasks: {notify: skipped}, run: success}
      pair-branch-above-mapped-choice: {tasks: {a: success, b: [success], g: [skipped]}, run: success}
      pair-branch-above-skip: {tasks: {c: success, b: [success, skipped], e: failed, f: skipped}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: success, d: [skipped, success]}, run: success}
      pair-short-circuit-above-mapped-choice: {tasks: {c: success, d: [failed, success, skipped], f: [upstream_failed, upstream_failed]}, run: failed}
      two-branches-above-two-maps: {tasks: {left: [success], right: [success]}, run: success}
  does-not-keep-the-indexes-of-a-mapped-group-apart:
    cases:
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: [success, success]}, run: success}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [skipped, skipped, success], tidy: [success, success, success]}, run: success}
  does-not-wait-for-a-task-that-has-no-instance:
    cases:
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      missing-work-further-up-holds-teardown: {tasks: {report: [success], delete: success}, run: success}
  a-task-starts-too-early:
    cases:
      order-teardown-waits-for-every-index: {tasks: {delete: success}, starts_before: {delete: [work]}}
coverage:
  answered: 5211
  unsupported: 57
  cases: eNrtnetu6zYSgN8lv2ugNek46asUiwPFZhI1suSV5JOmRd99OSQl8TKkZuRfC8RA95zj+UbiDIfk8Ob95+G17ofxR68aVQ3q4feH6vvz/fn+fH++P9+f78/35/vz/fn+fH++P9+f78//+efhl4fhqk4Pv//zUJ1O6jqq865qPquvYVe3u6YeVV81u7e+u10ffh/7m/pl4S7VdVe9agL+dtVfBNhLX7Wn992LGuqzmojho9Z/9rteVad3NeyaCtTNW8a6a4eH31+rZli0T+9dN2hufO+Vip48dmH5dp/1+O4Kn6J+EXf9rdX2jSl1bSpt9trjQNLdRv2EYfezam5K2/OnOul/td34XrdvE39qVNXvqt2o/zh3n61+XNeqSPoyqFY/qz2rv+w7gRxG7aJLRBpfV7u+OilM8lrVjf6fYQyFL6rpPrUaiG+9woTDe9ePu1Pdn251ov3VtWddAWq2IgKsTxDLJre+V+Nckdo/qv+shwTVXht2L9XpQ/vy0v3UVWU8EmJggpaM1fCBvVBXnQmU3TCq6xDLwL+2EnRpdDVjcv3Xn7qUt1b9da30NzrI1eVF9RgLEdC9Gs/YgNEKxgIMHpSC6LD2Y6ZZbKw+NFftPt+7xjQaW0F5dFCjfrMuhi2nF5p5Hftwo0mC4PH6maYdg+sxJY0PaneteojlRjthSIrgfFvt3lUz1aH2GDSi03vdnDO0AUEFlQfBYkOtNs1wZzCVaLVvugZ06wffak3Td+UYHWCTX7ULgt7NovAQ05e8qNeuV8aWqafrbn3cTGMcnq8fDFpNPYxDSlu32mft3rTFEEPAhmirPp0H3isTZtqwc32KKHgdEnnz1xkju7b5ci0vK7APUEMecPWFRB1G6WGi8Kyr7uN0ZAw3PRINMecCdTh1V1V46zQCmWdd6mHQHRAS3Ro7Q9eq7RtMUzf9fcxA5w8DZ3/JSPwOpUpK4ofwh9JdlwkJPbZdMHLwg/2zKkS7bb22PeOdd9Dx2ye2ejzQThniyjRoueXY0f2MuNFF8BRg9k3QyEyVDjk4fcPYae9YXWcelBssjECIDXVGC2Md8qK74tkrA0bAO/S4VduyVMF4du6UdbxuzzldqMDBqoLPyHo2pah04lEmzJNN97j2aDMoAhnb+VnHfdT42U2NGV6gGvVTtSliHlZOV8rCrv8IhjAYCvAYTdBpjEPxuSG5nhAqYffadxddB/0H3jG7XNYlSFPvPEVzQaFr9OAMxfpp0tC0E3fgMFb9GIwS+Yf6Y9h/b+qmv176BDs2xWphKz6rk+4AdSuZXljGbZOCFh8nrjPqTNBzAvPvCYIe1HSQUNyq3anz2/wudbmOX3N+vswUkjQUXPe1e7vpqtxdbrovdi03lM/jU+ViwCgMETRNI2y2NY0ENimZZxZzlryzE5mla9QNp5nL5WGu4Oe6uuhUOA/oPH7o+pLcG4Vi8ZTaRjG9YApGoDfdkBGZ6UR1slCZxj+kgE7mtPZUEFO7KQTzimFnfBnMYjxCvd4gi6+aRrfsFnGWfr0rzcuXq2w7rL+mrBnlNfRnV7d5qU1Eg4w9hrLpegx+urZl2xVCQawMfpKuhiyVryo3SuUqfOq/opbgZ1IQ6m64yUwto3hx70yS6de6gTo3nYrtRtxznEdgNPFGWbP5b8cUO/2dUvqpqzPjbtB3vep/adJxp+7WLn3gm57e23fbt+niqebVhjI8qem669wwbR9ger65zbrHGIkt/tjZ5MjPY82EAvqYxswx0/7Vm4N5sRK+xEuqel1vfQsF0anxW/1TzSPJBENA65m7ToP82b1zWVABZkzQbmlP+sHVeemzAoGZR3pLHFaoK6+Zh/qi3A6Pekb8ppa5gYM6aPJBXu8EMChWfu3b7+u2VXMSVsNT40c2EMVTkaKpgSPUuHvroA8AF4aVYYnle/QBntiNw1l5kMRY6bXvzreTHrhuzVhfm1oNuBx36yQ11WkGslAOBZrG8qgNO8AUbJgzCMhtMCP/1s8xbcG8ySyxvNc9AtWtGclssKRi3AyQuLTJpO4DoomYqJtkOla7JhoIg8brSaYJcLim5HOuZzPLNTrd6s5fqNw2p3YebdxA4ZPaI+faDPkXNRZE05ShqS91lmuVmdXkH9RXtZkW+VJIeuam5AYfX24HQ/d6m01DAhcjkHdWLzp9eIEgwaQmUOLCv9Z/aVebTjcSdP2bGm1aVvW6BfR4ZZoe2u/cTdu2c6aEc/2bTZN8ad1Oo91gJ96ReF7fNRPHporiBirItadMJc1Vs3tpOlhcMiO5K3eEdma1cVBt7nvdM8EgH8lNImsq0iWOqVgbV13UYk5IDKZudX6GrWdbIki8s+Fv+he0urV/zVwKhjKoWJiN1pelpDAG2sx7Gd3P6rXS3WCQ3Jqx0nXiS7GDqbiZ5cfzP9e05/Y7j5g2yu1Lo0Ql1HG5k11nr/rLEGFuvm17klb3WXZWlOwuTHgD85bT/HRTAFtJfoIQ0dEEqKykp1Odrk3PhIKVC4y9A9exKyI5XzspDHd2uWv35013OWebF6OwiZ9pfWuxa4nrQCcsqFswO+sRompHPzlA8SXMsv6LFGz9Vy4CglQJJuheOhV+3Z53y3Klv6ZjxFPVhCuCiMguOrldk2W5zpDmW2uNy66DBN4wy3rGvFafQqbtunVubzHGyNyT58WaZNPGp1zKO69DlZlgadJHXKUC0yv8TZnFGoPY6HHecaOIWRxC50meSuIst61hhklMITApXgP1uKky0dzccP5CcriHYsTJUrj5NshH/UgJmsEC2hVKNOrC3LX4LGeL9untMtVSFDQTU6olu81mK2ma47ltNTOhigposmb9Uj1Yt/hL52W+4Ftv/jTZiJg/71+F34bFz02k3UJdmDEHX07ZghnvTHEGnDvfejPXjZvoQqTLKqEcEpbPXsfXgAX6wpl9naIl2in6DzdpipxtHzBverUuzucN5ohFXL586wZPbMc2Aufm4+8o5ZhCOXQ9fFgo7aY8ytk/zZajdKP/gNmwGUSg7LXu6fvzspTj9uEu1RckP8YzbsnBBkDEkUc1i9udD6VMvz2VN7ea4PovM2SbZMsOuy/qDXIaXarFl25fyS5g2EU48zybI4eQWVN4N0u30axyIswy6qUzAY2sOAfYYHfMwjUOn5jWx6Og9gi3CO0v9E1i53p3uCOYCeYR54BoloTzfhXlAJPxgGcz5DzGmuV3M2NtS0+2SWzcFYaMW0iN1hlxKFokjaAGpmcu/KIQDkGwoDV7WRnA7S5EJwCCNu0U7Nr5Eodh+jVBbrcZ7Ry8jdIwh0GJTOfhI3arcR6xusTxZvvnFdYYtXFz6ZOezadxBJlNuHllNIRgoNnwjPL3iXM9jttzMPNUWxN+hg5b9G5yM/UzwTI8hKaTw4qdt+2xELo9L1P0qRt12z0zBZ3msmTiYmMZEpDldKvi8uTpBMw008T39wOVaapRt2Pn1oVgwaNrT8vMNFKwS9pueys8Y2VJ91rbcUYbcmGf5vi6rYd3sxGlTR/7Oi5rYQ3CArC4lLrLrRh4UwVLw8G1yZxwYTpZHFgU5siIR5bFXf47XB88ryIGGlpglkKWXsEp+T3KctLE7YXN1aq8eA8U0ZHws6rdSnLQ3waKCxNvvPlwW13mAwyw+OBs8zplx80nWrShNsTPuJeW4yt10l1ZwoWZhabTcKYC0XNvgZLpo9xA6Cbe1VvSduzi0Nh1una6RObOgJjO1gy7YWbrsNu8LuXCT3/TQpdWNUoXcgmZU3UbFFXZvrQe5mKEimGa1Cs9Kz8t+Yc5nBR0QVYJ1hfmzh/qPRca/oGQdS8u+yhzKCHd4LXSqeFvv/mHFKrlTEqwn7GG+ssIOTZZeZrAabMEOvJgXR4B3I5Cgfi7vpal8ebOROkOyyz0mvIGI8pCwFEN067nMyzuOGaIHkPjvc37Ilfy/ZHqz+OaP4+r/jwW/Xkk+fO46s+IgHlLCtAcLsh+FPQQFivlE+TiTQd7zS5nskyVIsFcJBUHC7x5bEm+8gzabSPYR116SPcaZq4+YlYqppyybmHaiBfagND9Z4Wjf1zbSKdz31CKtCn40tSlvjTv0ZCKIsA7nRXMsI0wPKWQKkdyOHVQkqfGu6PSpmhp8/KleMj5ROqeQOrPShNpHGCRDO+mfCj1nS+9lsqdxIsvxOMyIGKn+8J41pMCSZXYjjFXJb4UrxKfiN0ayTLx6lOZDsBHkoYdCGPvWGEmHO1kxY8mP2A8aRgTGcjFREbaq7H/ykpd2XypWcjBG/EiSuNwkSVRuIiSGPRFppyoLFhJjWVxtUR7epkAwyg80DAybaQYlfYUKJX0GBiF1UUCYe5NINSZCYW26BA0wX0tuwvvrxEmbSTBSohzQmlsRPhc4YrdIsJkXRZA2fwAg9H+FgMzvlvtfTEO8THscuba0SJLCzFtrCAdQVRJ+SaIg5lWiMNIQ8RBpJXhYH68yCiQPZBGWo5LekIcTKsF5/D4iFlTnZlxEIfxIF4eka35BEl6t4RIvWyn75nOw17WybzeE+LB5gFpH+4Lk6DyhLEPPVFScdc5d03tNEeEcqZ4QrSWjdw8GLd0kV/zotS9JkQLhVqkqf98aSbcfARzyCJNPOkLc+XG7XU3QjI2+VLclT6RBoYvTU3ypXirWi6hICUP1tOKZUTIfIeH01FLxaCkp8OhuJvDqKSCQ2h9yozwaEvBuCR+5rrJx0lExKGdymN/zkCmsrVDcl3FcuM7U7oISBtnBCSlC0+dJ4ULxWkNG49SkjkfTN/iCZHWAt1s++XOCelnj8ruzQWEWxefNyXDbQOD2G32eD/E7B3ajZWA9i6dLMvUyl1i97Z2ZxiWut2eoSV2cComwN76qj3bks6PdMduPcqc+Kr6y3wH2Z1DjZHo1w2ifcWFA4sXC4JN4gWaFtcnv7x85dwY4NEOXwp6W6n1OCBNdblXVBS2S/UF4vqt7eD4j/XqfHE9icEY7SOPalvsSVizrhkXwu6rwhvmCwtpCOoufYQGYE9fVLuz7jVhcy2EnH/t09wPZEbPcftlXT8dwkSgecPEOwl1qVvnZmiyQTPzfpHCXQOIjt7bJohd7bLbUtFh/t2t9XeIQ3aJ7feqfVPuAPGpHuplW8uS0wU/aEJwaDpI/3HECwALuGPzbh8zWMv2gHQL1hPOnQEqXS7HmrvzcQHDLc/lJMDSGixnt0PtXlRwksE/FO7vUeH7gfZb7+5udIyr146+Krvfh30H/TSco0RlmUtljoGwaH3z/W8zz/Wv5XlfZWhoZ+fqa/pFjEvXLvdUC0juaVfYQq8a80seJVlGHw5h1RqBQ5XNOJSlmWcsG5thaCPC9AlwT/K8HMOwbdD93gMcrLSXJVJ++uUd79QJetYr0lgHvQe6OxfBKawJC66GATiEl0Fmbr72EfZFiRhdNw0wm+Bpn8xXT4Y8CCFe4UUyg6VS5r3YCr7Pud2zgoFwXcJV26DgCtB82spfgQpouCFkfy7CXKsoYG6S4Z4egDAryh8Oj+W619FmRH0SILazgr8FxyxR4XRIJB0SAMEPs1kZUsOR2IzM6ZmYUG66abvh6p9LcpA1tW51DlmPftcMUnNFs1GQeda9Oz0ddaCA+b/fMIy1Niba8fSw5fcI0rzGx6Jb9PDQ4HdLfDY4PzoLklPoTjId9FqGLzg1AsI6LrG7LT+Y8radGwyML0LQnr1WV3PeuQtzDMh4lzMXNo+aLrdOg7N/hdv+torryZKf0HDNxd2JUt61MrhENoeAvS3vz8LG1CEJlG8aCWqrJAj/hEl+ySsivctNcPLIHqSBajjHYH0xp6zw+2k4ihVtFro1wJ/L73qtwZ7lfhjacD7pNPzFpI5+PdofUBns0R3IwLpuliH3fLyfbpoxSHNdE409Mx9Uq6Kzu2Y+uBRw9C6V+vN8I4Aj4XMOq+tTNUMI2BNlVXrlYJ4B60D17/OER5cS2jYE+3NDXZ9eNh9rtfwAjYl0e7As+D0ygOCEXt99wMW6zpY9OkQJkC6b/+MflWk4MJMIeoyYtHlrGbYHvuDa6nL9mE161z0ipWV5wtWcv0ABgQlx6a5fJM06kse97CS2Bys/pw5QhcWwjLl3ATcPwgx3Enu/++D/MsYkXu7lzBIznYLXmQu7rZk3YnNY6PvsiKKm3hK+0sTgI0E7GvIjZnqvJrp6/2kP7Jikd4CcD7rU+VWfZmLYND9sugljkZ1c/PHbr7/+9h8KRqMokKRATwRov6dAjwRIUAouKAUXlIJLSsFlruDwnzvA+Yf5RY5fCpWIwRyWjko6+kRGs1WMoHR/CbpZgm6WoJsl6WaRwgAaOzUKHMtAyaQkk09UkhQAliQ7SpAtEmSLBNkiSbaIVPWX+nxuFLXyZ5oFM1jJYJ/oLCkMJpbhNsGwTTBsEwzbJMO2XEj8uNTtD/hzvuXpJjfqnB+7y0obdOQGnSe+Ti4YijqH4walDd4WGxwnNjhObHCc3OA4csR5P0KxlmmQdLeryu2qT5tVyUGJqJJjE9HdXj1iu4vFdheL7S6W2128KYrLmRJFdbOm3Kz5tFVzUwBbzU3xW0za1jXFZueKzc4Vm50rNzt3U+SupXk05Tt05R26T9t1N8XwpLspildyToquuMPR4g5HizscLe9wdDaizfprkIO4/ftCClvQ2fNV+CXb/8pXkXyVbGwWdJ7YKoLvMsF3meS7TPJdJvnm0zQYK2rrmvutio8bFYnxiijKrYrE2EU0t1aI2OpWsdWtcqtb5Va3yq3O4eut5MFrivuNeo/b9DZEuNWTG/U2xLdV3FgTYqNDxUaHyo0OlRsdKjf6ha+2miavq+43az5u1dwQ4JOm3Ky5Icgn1c31IjY7V2x2rtzsXLnZuXKzhxBFt0G/tv6LYDTqQKKeKdRekCgs9BCMRAmSkYJkpCAZKUlGSlLp8xBx8TVPs+ADB35mwIWIIC6b5mkOLDjuEBx3CI47JMcdkmMgjc0nflmYwx4Y7DOdJQZRPnnLwgxWMBwhGI4QDEdIhiMkwzYaWkquCjiPPrDoZw5NDKNSglTAWbRgOUWwnCJYTpEsp0iWlQg8399ZWwtEQSp3IHLPNA4LHJQ7EC3eEzlBNFgQDRZEgyXRYEm0o4AR85wCzqMPLPqZQ5fChJjsFHAWLVhOESynCJZTJMspkmUlEc4nPXmaBR848DMDpkZUPvPJ0xxYcNwhOO4QHHdIjjskx0AiW8qASjwTP/DwZxZOjalSGlTiebjguUbwXCN4rpE810ieqRjt71kVz+/jJBUURI5YxD31xXsqdyByzzROEA0WRIMl0Q5JtEMS7ThQHV14HkSiW20q3S0o4CxacOAjA96zyrFnwQcOzPG14LhDcNwhOQZKjoGSY+CBVSu0JxfuPuRpDiwY7JHO7jmF2HPYA4Nl+FgwHCEYjpAM2yTDNsmw7cCpDNpzixczSjwPFyz6yKH3vKLsefSBRbN8LlhOESynSJaVkmWlZFl54FVP8mzz0yArK2spI9aR4yqyX38RMpNAmHVk3WyxbpJYL4tcN0muF1euFzci4Ccu/K3C/MQgT1LBPZF7pHHxQYYsJ4ncE40TRDsE0Q5JtEMS7ZBEOwoYIY1fwVn0ngM/MuBSiKSw5MAc7wmOgYJjoOQYKDkGSo6BNDaTapdpDrxnsI90lhhF6DHAIstwm2DYJhi2SYZtkmGbZNhGQ7MJ8RrPw/cs+pFDE+Moc9puhWY5UbCsFCwrJctKybJSsqzMw+iN1WweS1fcqCc36m00cL/fqBfn1GTFx216YqNDxUaHio0OlRsdKhl+IWxdc9Xv0pZ3aT/do82JX8JWOFP9rjoTdzld3OV0cZfT5V1O3xrpq0kg/xo1T1neo/x0h/LWIMd353na91SWuMfd4h53i3vcLe9x99boJqSoW65ac9XlfepPd6lvjfPciQGu/n1VJ+5zvbjP9eI+18v7XI9GfXAgr7hCiJKCCh6J4J76ajyQcJIKPhNBQTVbUMsoqWZLqjGSakyJM1Hkkt9SElvgBQ8/svA9rzDlmMF4Hs5zpeC5RvDKLnmukTxTJc9UKl1IH/O4YNFHDr1nlYQeXujG/QrN8qFgOUWwyi1ZTpEsKyXLSipczNtKCoLJH3n8nlkeeoBldt1XeaZHBdNBgll+yXSQZNormfZGONDLD/nmliNxSlCgIwHaU16XRE6GokAUJwiKeYJSJkkxT1IKLikFzzHrW6YFVJDJI5Xck9+er/rVo44FkuwnQTZekMspycZLskWSbBEBxPOYPCmo4JEI7qmvJkUHmq7kQaqDBNVsQS2jpJotqcZIqjEELpeGlFhBR49kdE8vACk+MtlGCaW7S9BdIOhllXQXSLpZkm4WQpKOdVFPdeU4InagYTQr9oKGHUmYoJkgaCYImgmSZoKkmZCnCCe5WAe5ijCHPTDYZzpbCI2UZbhNMGwTDNsEwzbJsE0ybCOhmcNbnLNbJZaBHujoMxmlxQ16mbV0EotulqCbJehmSbpZkm4Wicye1+Id1yrTLPjAgZ8ZMC14MndWy0evOAYKjoGCY6DkGCg5BiIs6UxWFtwTuUcaF5/Zy3KSyB2IFscH+rJnlogGC6LBkmiwJBosiXYUMMLRpxV8z6IfOXQpQBBasuhSsCA4y4eC5RTBcopkOUWynCJZVhLhfMKSp/cc+JEBU0MKPXDOOxdUpjnOExx3CI47JMcdkuMOyTGQyJbymBK/5+GPLJwaUZmj59wzOGs8z5WC5xrBc43kuUbyXCN5pk70v788mP/H0n/+/fd/OI/xNQ==
