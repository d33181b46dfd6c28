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
      two-short-circuits-in-a-mapped-group: {tasks: {load: [skipped, skipped, success], tidy: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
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
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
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
coverage:
  answered: 5215
  unsupported: 57
  cases: eNrtneuO6zYOgN/l/G6ANlLm0ldZLApPoplxJ7GztnOms0XffSVKsnWhZNL5tcAE6J5zwo+2SFESdcv+/eO1Hcbpj0GdVTOqH7//aL4/35/vz/fn+/P9+f58f74/35/vz/fn+/P9+f78n39+/PJjvKrjj9///tEcj+o6qdOuOX82X+Ou7XbndlJDc969Df3t+uP3abipXxbu0lx3zasmzN+u+osIexma7vi+e1Fje1KeGD9a/eewG1RzfFfj7twYdXjL1Pbd+OP31+Y8LtrH974fNTe9D0olT576uHy7z3Z6d4XP0bCIu+HWafumnLqeG2322uOMpL9N+gnj7mdzviltz5/qqP/V9dN72715/nhWzbBrdpP+49R/dvpxfacS6cuoOv2s7qT+su805DhpF10SEnzd7IbmqDDJa9Oe9f+MUyx8Uef+U6sZ8W1QmHB874dpd2yH463NtL/67qQrQM1WJID1CWKZd+t7M80Vqf2jhs92zFDttXH30hw/tC8v/U9dVeCRGDMmaMnUjB/YC3XVQaDsxkldx1Rm/GsrQZdGVzMm13/9qUt569Rf10Z/o4NcXV7UgLEmAvpX8IwNGK0AFmDwqJSJDms/ZprFpuZDc83u870/Q6OxFVRGRzXpN+ti2HIGoVnWsQ8HTRJkHq+fCe3YuB5T0viodtdmMLF81k4YsyI43za7d3X2dag9ZhrR8b09nwo0gEYFlUfBYkOthWa4A0xlWt2brgHd+o1vtSb0XSVGB5j3q3ZB1LtZ1DwE+pIX9doPCmzxPV1/G9JmmuLm+frBRuvcjtOY09at9lm7N22xiSHDxminPp0H3hsIM23YqT0mlHkdEnnz1wUj++785VpeUWAfoMYy4OoLiTqM0sNE5VlX3cfpyBhveiQaU84F6njsr6ryVj8CwbMu7TjqDgiJbo2dTNeq7RuhqUN/nzKm8zcD53ApSMIOpclKEobwh9JdF4SEHtsuGDmGwf7ZVKLdtl7bnvHOO+r47RM7PR5op4xpZQJabzl2dD8hbnQR7APMvsk0MqjSsQTnb5h67R2r68wz5TYWJqCJDXVCC2Md8qK74tkrI0aYd+hxq7VlaaLx7NQr63jdnku6pgJHq2p8RtazKUWjE486AU+G7nHt0TAoGjK187NN+6jps/eN2bxAndVP1eUIPKyertSF/fARDWFmKMBjNEP9GIfic0NyPaGphN3r0F90HQwfeMfsclmXIPne2UdzRaE/68HZFOsnpKF5J+7AcWqGKRolyg8Nx7D/3NRNf730CXZsStXiVnxSR90B6lbiX1jHbZMyLT5NXGfUmaDnBPBvD5keFDpIU9ym26nT2/wudblOX3N+vswUsjTUuO5r93bTVbm73HRf7FpuLJ/Hp8bFACiMCeSnETbb8iOBTUrmmcWcJe/sRGbpGnXDOc/lCjBX8FPbXHQqXAZ0Hj/2Q00ejEKp2Ke2SUwvmDIj0JtuyIgMOlGdLDTQ+Mcc0Mmc1vYFgdrNITOvGHfgy2gWExDq9Way+OZ81i27Q5ylX+9K8/LlKtsO6685C6O8hv7s264stYlolLGnUDFdXwXBZ8ZiaF1dc1El1U/XLG2TRCgTZmOY36uxSJVr2Q1wpVjxXV/SiMIkzLQSN1IVZqVJqLl3Znn4a3s24QL9ke2B3HOcR8xAFAzQcG7ADkd25uxnA76XhCE76vZe9b806bhjf+uW7vNN14t9t32bLp46v9pWYJ507vvr3KZt9wGd5tzc3WNAYos/9TavClNgmIuY7ukM09O8aw6mb0H0xC8J8rFB19vQmYLorPqt/anmQcjDZ0g4/UzAVOfbO7zXOtA+qx3n3HHW021o17zozCtcUHCujioOhiHtzu6oC9Sclm4yEsDUNVhVsUJd6ec5u6jK7YisJ+FvapmOOKg3vUw0lXACMw43YdTY79uuU3Pe15qnpo8Er/kiJbMRR6hp99abbse4Pq5ESyzfow8IxG7oL8qjvMlKr0N/uh11zd7OU3s9t2rE5bhbvRSqE8bOWG4K5NOHpO07AAo2zkmLSacwI/+rnwNtCN4Eqzrv7YBAbQeDpw2WXIybYSQuU4PZwohoIibqppynB65pR8Ko0QcSP+eOl7FCzvWIsEKkM7z+9IXKbXPq5gHOjU0hqT1yaiHLuKipIvKzlHN7aYtcB2NP5UFD08JMLJSaPGtuSm68C+V2/HWvtwm8yRlTxKS6zYvOWF5MkGBSCJS08K/tX9rV0Fkngn54U5PNBJtBt4ABr0zo2cNBAdq2naZlnOvfbGYWStvOj5Kjnesn4nlJGeaq5yaJG1NBrj0VKmmumt3LuTfrWZABuHInaA8LnKPqSt/rnskkB4kccmeoSJer5mJtnE5KFnNiYoS61SkhtoRuiSjXL4Y/9C9odWv/wvTNDIGmYs0EuL0sJTUjmU32l6zgpF4b3Q1G+TSMsa4TX4odzf5hYSGdcrqmPbffeaS1UW5fmiQ4sY7LuezSfjNcxgRzU3zbk3S6z7ITsWxDw+NnM1U6zk+HAthKChOLhE7mXHUlPYPrdW0GJlSsXGDsHbiOXYQp+dpJzXBnV9h2f950l3OyqTgKQ/z4JbXFriWuI524oG6N7qRHiKabwuQAxZcwK/ovUbD137gIiFIlsyYQpFPx191pt6yQhstIIPZVEy9CIiK7zuU2apYVQiDhW2uNy8qjxB+YZQll3h7IIWi7bmk9WP8BmXvyvD6U7ROFlEuV56WvOhOthoaIq1TDDAp/U2F9CBAbPc47bhSB9Sh0fhWoZM5yOykwTGIKkUnpsmvA+cpEc3rgwrXreNsGxNnqO3wb5aNhpETNYAHtoigadXHuWn2Ws0X79HbxtZQEjWdqteR29hozBZgnh67Sso5n5iO53/mDiVtiEGTZupB6cO/wQs4rkdG3wTzN+wRx17zFFn8bm1uasLu1xDjDjr702QWMj1CcEedOtwHm1GmTXoh85SeWmwTnc9DxOGINY+HshLNmiXaK/sNNshJn2wfM+3Kdn6n6PfCERVy+fOsGW2xTOQHn5hZuepWYSjl0PXxYKO/WAsrZ72fXSXoyfJjZMww6puytHhmG07La5JaULs2XSZbAM25pwwZAwpFHQYvbzRmloJ/35S2tWrj+DoZ4SM7sMP2i3kwOpEu1+NJtfdmFErtOCM+zOXUMwRrEO6wuJ7NQT8BK76WHgEYWxSNstJt68VpKSPgl/CSoA8Ktk4drkV7sXO/On0QzxzLiHJDMqnA+rKISABmS8WyBnMdk2CGAGW5Xe7JNetOuMGbcWm+yFIpDyTpuAp3NdM6FXxLCMWgs6GC7rQC4DZDkkELUpp2CXd5f4jBO1zzkNsTRziHYy41zHpQodB4hYndD5xGrzxwPO1SvZi1TGzeXPuvZQhpHkNmHm4cmQwgGwp5sMux6zvU4blsE5rVu+TvI6M0pAjcZ8v1MtFNgQtPJzQpfsDOzELo9L1N63426HamZMp3mssTiYmMZEpAVf6vi8mp/SMfPTPEjCJGKn5q03dS7dSSzQNJ3x2UmmyjYpXO3AxcfA7Oke63tOJM9w7hPc3zbteM77JVp06ehTctaWbOwgFmMyt3lVhiCqYWlzdk6b068AJ4tJiwKc2SkI8virvAdrg+eVx0jDS2ApZOlV3BKYY+yHIZx23Vztaog3iNFdCT8bFq38hz1t5HiwqR7gyFsdoHGZS/F2xZ0yo6bD91oQ22In3AvLSds2qy7soQLMwv5A3tQgejRvEgJ+ig3ELqJevOWtR27mDT1va6dPpO5YyrQ2cKwG2e2DrvN61gu/PQ3nenSmrPShVxC5tjcRkVVti9FdjysYpwmDUrP4o9L/gHnp6IuyCqZ9Yi58zf1XgqN8MzKuheXfZc5lJBu8Nro1PC338JzFM1ybCba/1hDw2WHEputVHnQb66Yjjxax0cAtwNRIf7bXuvSdDPIU7rDgoVhKG80oiyEOU0C7Xo+ZuNOjMboY2x8cL6gytV8/0j15+OaPx9X/flY9ecjyZ+Pq/5MCDNvyQGawwXZj4IewmKlfIJcPH/2GHZFs2WtHInmIrk4WhAuY0vyVWbQbhvBPtraQ/rXOHMNEVip8Dll25lpI15oAE33XxRO4YlykPqj6aYUeVMIpblLQ2nZozGVREAozFwUnC6Lpt8gjI9K5E9O5OboQ02ee8Yd9Yai5W0vlOLxGBK57yJpOGXNpGn0JTK8Dwuh3Heh9FordxZMoRAP2ohInR4K0ylRDmRVYnvNUpWEUrxKQiJ1ayIrBHNIFXqHEMlCOhKm3rHCQjjamUwYTWHABNI4JgqQi4mCdFDT8FWUurKFUljlwVv4IsrjcJFlUbiIshgMRVBOVBYts6aytFqSDcJCgGEUHmgYmTdSjMp7CpTKegyMwuoigzD3ZhDqzIxCW3QMQnBf6+7C+2uEyRtJtEzinFAbOBG+VLhqt4gwRZdFUDF5wGC0v8XAgu9We1+MQ3xstkxL7WiR5YXwuy5IR5BUUrkJ4mChFeIw0hBxEGllOFgeLwoKZA/kkVbisp4QB/NqwTk8PlIWqrMwDuIwHsTLI4o1nyFZ75YRuZft3L7QedjLRoXXB0I82AIg78NDYRZUgTD1YSDKKu465665nXDeqGRKIERrGeTwYNzSRX4ti3L3QohWCrVIc/+F0kK4hQjmkEWaeTIUlsqN2+tutBRsCqW4K0MiD4xQmpsUSvFWtVyiQUoeLbZVy4iQ5Q4Pp5OWikFZT4dDaTeHUVkFx9D6fBrh0ZaCcVn8zHVTjpOESEM7l6f+nIFCZWuHlLqK5cZ6oXQJkDfOBMhKFx9hzwoXi/MaBo9SkrkQzN8SCJHWYrrZ7ssdOtLPnpTduIsIt2g+71jGewqA2D34dLMENhbtrktEB5dmljVs5S7hB/u+M2zWwd2GoiV25shMhL0NTXeyJZ0f6c7wBhQcH2uGy3yH2h1qTZHk1xmSTceFMxYvFkQ7yAvkV969X16+Sm6M8GT7LweDfdZ2GpGmutyLqgq7pfoicfvW9eZskPXqfPE+i8EUHRKPalvssVpY9EwLYTddzRvm2w95COoufTINwB7NaHYn3WuanbcYcv61T3M/8Jk8x22m9YM/0YlA825KcEzq0nbOzabJRs0s+EUNd6cgOcdvmyB2Nc3uWSU3A3a3Ltw+jtkltuFUmjuNfGzHdtnzsqS/oGiakDmBHaX/OBIEgAXcGXy3yRktdAdAvj8bCOfOAJUul3vh7n9awHg/dDkmsLQGy9m9UrtRFR1zCE+YhxtY+Gah/Ta4e5yc8Rq0o6/KbgZi35l+2hzKRGWFm22OMWHRheaH3xaeG14rDL4q0KadnZov/4sel75b7tlWkNLTrmZ/vTnDL5HUZAV9c0Kr1Yg5oXmexrq08Ixl1zMObUSYP8Hc8zwtZzRsG3S/V2FOXdqbFznvfzkoOJKCHgRLNNbB4IHuAkd0RMtj0T0zA47xzZKZm++QxH1RJkbXTSPMJnjaJ/M9lrEMmhBv8CLBYKkUvBdbwQ85t7VWMdDcvXDVNipzn2g+ihWuQEW0uW5kf+4C7mhUMDfJcE+PQDMrKp80T+W619FmJH2SQWxnZf4WncFEhf4EST4kGAQ/6WZlSA0nYhiZ8wMzsRy6absbGx5acpA1te10DtlOYddspHBP9KxM5tkO7ih20oEaLPz9iXFqtTHJdmiALb+nkOc1IZb8CoB5aPS7KyEbHS6dBdmRdifxp8CW4cscKTHCNi2xu+0/Qnm73g0G4IsYtAez1RUOQ/dxjmEy3uVAhs2j/E1ZPziHV9Dtb8O4niz7CRDXXNwFKxXcUTM30uYQsLf9w1nYlDskg8pNI0NtlUThnzHZL5ElZHBTyhxLsqdsTDWcUrC9wBEs/LIbjmJFm4VuDfDn8rtka3BgeRiGNpyPOg1/gdQxrEf7AzCjPddjMrC+n2XIpaHgp6dmzKS5rommnplPsTXJwV6YDy4FnIIbquE8HwTmvPicw+r6VOcxBuxxsya/jzDPgHWghpeD4nNNGW0bgv25pH7Ib7xPrVp+QAci3Z46i35PzUDm+N7Qf5hber0te3LC0kC6bOGPlzTQcMxMIuoxUtLmrXXYngYzd2CXu8xsMrgLkigtyxOu5sIFChOYJi7d3YysWSfytJf1Ynvq8tN3gCouhmXgUoa5lhBnuF4c/PhE+MseXrxc8pklMJ0yr4Pbvx3MG7E5rOn77IiifG9pvtLEGCJROxrLI2Z+6Sa5x/9pT/NA0juanM90qfOrPmFieD7/YdNNMxbZycW/fvv119/+TcFoFAWSFOiJAO33FOiBAAlKwQWl4IJScEkpuCwV3PznTnf+C37V4pdKJWIwh6Wjko4+kdFiFSMo3V+CbpagmyXoZkm6WaQwMI2dGgWOZaBkUpLJJypJCgBLkh0lyBYJskWCbJEkW0Sq+kt7Op0VtfJnmgUzWMlgn+gsKQw8y3CbYNgmGLYJhm2SYVspJP64tN0f5s/5Cqib3KhTeeyuK23QkRt0nvg6pWCo6hweNyht8LbY4DixwXFig+PkBseRIy74RYu1TIOku11Vbld92qxKDkpElRybiO726hHbXSy2u1hsd7Hc7uJNUVzPlCiqmzXlZs2nrZqbAthqborfatK2rik2O1dsdq7Y7Fy52bmbInctzaMp36Er79B92q67KYa97qYoXsk5KbriDkeLOxwt7nC0vMPRxYiG9dcoB3H795UUtqKz56vwS7b/la8i+SrF2KzoPLFVBN9lgu8yyXeZ5LtM8s2naTBW1NY191sVHzYqEuMVUZRbFYmxi2hurRCx1a1iq1vlVrfKrW6VW53D11vJg9cU9xv1HrbpbYhwqyc36m2Ib6u4sSbERoeKjQ6VGx0qNzpUbvQLX201TV5X3W/WfNiquSHAvabcrLkhyL3q5noRm50rNjtXbnau3OxcudlDiKLboF9b/0UwGnUgUc8Uai9IFBZ6CEaiBMlIQTJSkIyUJCMlqfRliLj4WqZZ8IEDPzPgSkQQl03LNAcWHHcIjjsExx2S4w7JMZDGlhO/IsxhDwz2mc4Sg6icvBVhBisYjhAMRwiGIyTDEZJhGw2tJVcVnEcfWPQzhyaGUS1BquAsWrCcIlhOESynSJZTJMtKBJ7v76ytBaIglTsQuWcahwUOyh2IFu+JnCAaLIgGC6LBkmiwJNpRwYh5TgXn0QcW/cyha2FCTHYqOIsWLKcIllMEyymS5RTJspIIl5OeMs2CDxz4mQFTI6qc+ZRpDiw47hAcdwiOOyTHHZJjIJGtZUA1nokfePgzC6fGVC0NqvE8XPBcI3iuETzXSJ5rJM9UjA73rKrn93GSCgoiRyzinvriPZU7ELlnGieIBguiwZJohyTaIYl2HKiOrjzPRKJbbardLajgLFpw4EcGvGeVY8+CDxyY42vBcYfguENyDJQcAyXHwAOrVmhPrtx9KNMcWDDYRzq75xRiz2EPDJbhY8FwhGA4QjJskwzbJMO2A6cyaM+tXsyo8TxcsOhHDr3nFWXPow8smuVzwXKKYDlFsqyULCsly8oDr3qyZ8NPg6ysrOWMWEceV5H9+ouQmQTCrCPrZot1k8R6WeS6SXK9uHK9uAlhfuIi3CosTwzKJBXcE7kHGpceZChyksg90ThBtEMQ7ZBEOyTRDkm0o4IR0vgVnEXvOfADA66FSA5LDszxnuAYKDgGSo6BkmOg5BhIYwupdp3mwHsG+0BniVGEHgOssgy3CYZtgmGbZNgmGbZJhm00tJgQr/E8fM+iHzg0MY4Kp+1WaJYTBctKwbJSsqyULCsly8oyjN5YLeaxdMWNenKj3kYD9/uNemlOTVZ82KYnNjpUbHSo2OhQudGhkuEXwtY1V/0ubXmX9tM92pz4JWyFM9XvqjNxl9PFXU4Xdzld3uX0rZG+mgTyr1HzlOU9yk93KG8Ncnx3nqd9T2WJe9wt7nG3uMfd8h53b41uQoq65ao1V13ep/50l/rWOC+dGODq31d14j7Xi/tcL+5zvbzP9WjURwfyqiuEKCmo4CMR3FNfjQcSTlLBZyIoqGYLahkl1WxJNUZSjalxEEUu+a0lsRVe8PBHFr7nFaYeMxjPw3muFDzXCF7ZJc81kmeq5JlKpSvpYxkXLPqRQ+9ZJaGHF7pxv0KzfChYThGsckuWUyTLSsmykgpX87aagmDyjzx+zywPPcAKu+6rPNOjgukgwSy/ZDpIMu2VTHsT3NDLD/mWliNxSlCgRwK0p7wui5wCRYEoThAU8wSlTJJinqQUXFIKXmLWt0wrqCCTj1RyT357uepXjzpWSLKfBNl4QS6nJBsvyRZJskUEEM9jyqSggo9EcE99NSk60HSlDFIdJKhmC2oZJdVsSTVGUo0hcKU0pMYKOvpIRvf0ApDio5Bt1FC6uwTdBYJeVkl3gaSbJelmISTpWBf1VFeJI2IHGkazYi9o2CMJEzQTBM0EQTNB0kyQNBPKFOEkF+sgVxXmsAcG+0xnK6GRswy3CYZtgmGbYNgmGbZJhm0ktHB4i3N2q8Yy0AMdfSajtLhBL7PWTmLRzRJ0swTdLEk3S9LNIpHF81q841p1mgUfOPAzA6YFT+HOav3oFcdAwTFQcAyUHAMlx0CEJZ3JKoJ7IvdA49Ize0VOErkD0eL0QF/xzBLRYEE0WBINlkSDJdGOCkY4+rSC71n0A4euBQhCSxZdCxYEZ/lQsJwiWE6RLKdIllMky0oiXE5YyvSeAz8wYGpIoQfOeeeC6jTHeYLjDsFxh+S4Q3LcITkGEtlaHlPj9zz8gYVTI6pw9Jx7BmeN57lS8FwjeK6RPNdInmskz1RP//PLD/h/LP37n3/+ByLiOHU=
