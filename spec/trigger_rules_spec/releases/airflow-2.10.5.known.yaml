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
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
  unexpanded-member-skipped:
    about: In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands.
    link: https://github.com/apache/airflow/issues/39801
    affects:
    - unexpanded-member-needs-one
    cases:
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, skipped, skipped], b: [skipped, success, success], join: [skipped, skipped, skipped]}, run: success}
      group-min-one-success: {tasks: {a: [success, success, success], b: [skipped, skipped, skipped]}, run: success}
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: [skipped, skipped]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [skipped, skipped], join: skipped}}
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
  worker-checks-rule-again:
    about: The worker checks a queued task's rule again. If a skip has replaced the state that let the task go, the task fails without running.
    affects:
    - skip-replaces-failure
    - skip-of-early-starter
    cases:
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
  decorated-mapped-choice-skips:
    about: A mapped branch or short circuit that is made with a decorator skips the same index of a mapped child, as a classic one does.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    cases:
      mapped-decorated-branch-skips-nothing: {tasks: {odd: [success, skipped], even: [skipped, success]}, run: success}
      mapped-decorated-short-circuit-skips-nothing: {tasks: {haul: [success, skipped, success], tally: skipped}, run: success}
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
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [running, running]}, run: running, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-new-index-has-no-verdict: {tasks: {load: [success, failed], check: [success, failed]}, run: failed}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
      pair-nested-map-above-mark: {tasks: {c: removed, a: skipped, b: success}, run: success, reruns: []}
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
      pair-stop-with-order: {tasks: {a: success, c: success, b: success, e: success}, run: success}
      teardown-waits-only-for-its-index: {tasks: {delete: [success, running]}, run: failed}
      timeout-keeps-what-has-ended: {tasks: {bad: failed, blocked: upstream_failed, slow: skipped, log: running}, run: failed}
  skips-the-wrong-tasks-after-a-branch:
    cases:
      order-rejected-child-has-failed: {tasks: {notify: skipped}, run: success}
      pair-branch-above-mapped-choice: {tasks: {a: success, b: [success], g: [skipped]}, run: success}
      pair-branch-above-skip: {tasks: {c: success, b: [success, skipped], e: failed, f: skipped}, run: failed}
      pair-branch-above-soft-fail: {tasks: {b: success, d: [skipped, success]}, run: success}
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
  answered: 4924
  unsupported: 341
  cases: eNrtnWtz87aOgP/L+7meaU06l/6VMzsdxWYSNbLkleQ3zen0vy9BUuINpAH52zaZOdvWeCARIEiCN+3fP17bcZr/GFWnmkn9+P1H8y/6u/4b/prvv++/77/vv++/77/vv/8PacsGCQp+5wbff99/33/ff/+Wvx+//Jgu6vjj979/NMejuszqtGu6z+Zr2rX9rmtnNTbd7m0crpcfv8/jVf3iuXNz2TWvmoB/u+gfIuxlbPrj++5FTe1JLcT00ep/jrtRNcd3Ne26BtTNW+Z26Kcfv7823eS1j+/DMGlufh+VSp48D3H5dp/t/O4Kn6NhEXfjtdf2zTl16Rpt9q3HgWS4zvoJ0+5n012VtudPddT/1Q/ze9u/LfyxU824a3az/sdp+Oz144ZeJdKXSfX6Wf1J/WXfCeQ0axedE9L4utmNzVFhktem7fT/meZY+KK64VOrgfg6Kkw4vQ/jvDu24/HaZtpfQ3/SFaBWKxLA+gSxbHHrezOvFan9o8bPdspQ7bVp99IcP7Qvz8NPXVXGIzEGJmjJ3Ewf2At11ZlA2U2zukypDPxrK0GXRlczJtf/+lOX8tqrvy6N/kUHuTq/qBFjIQKGV+MZGzBawViAwZNSEB3Wfsw0i83Nh+aa3ef70JlGYyuojE5q1m/WxbDlDEKzrGMfbjRJEDxeP9O0Y3A9pqTxSe0uzQix3GknTFkRnG+b3bvqljrUHoNGdHxvu1OBNiCooPIoWGyotaYZ7gymMq3+TdeAbv3gW61p+q4SowNs8at2QdS7WRQeYvqSF/U6jMrYsvR0w3VMm2mKw/P1g0Gra6d5ymnrVvus3Zu2GGII2Bjt1afzwHtjwkwbdmqPCQWvQyJv/blg5NB3X67lFQX2AWoqA66+kKjDKD1MVJ510X2cjozpqkeiKeVcoE7H4aIqb11GIPOscztNugNColtjJ+hatX2Taeqmv08Z6Pxh4BzPBUnYoTRZScIQ/lC66zIhoce2M0ZOYbB/NpVot63Xtme88446fvvEXo8H2ilTWpkGrbccO7qfEDe6CF4CzL4JGpmp0qkE52+YB+0dq+vMg3KDhQkIsaFOaGGsQ150V7x6ZcIIeIcet1pbliYaz06Dso7X7bmkCxU4WVXwGVnPphSNTjzqhHmy6R5vPdoMikCmdn62aR81fw5LY4YXqE79VH2OmIfV05W6cBg/oiEMhgI8RjN0GeNQfG1IrieESti9jsNZ18H4gXfMLpd1CdLSOy/RXFYIh5v/vaqr/tk3XzuMpGpxgzupo+6rdEAvQ0Idt9EPjTPNMVcUijXNkL6b/14g6OxMXwbFbfqdOr2t71Lny/y1ptI+qc8yRh0J49fu7aq9vjtfdbfpGlksX4eSxlWXUZgSaMn4bWK0dNo2f1gnAWtCu7NzDt+L6Rjv1nIFmCv4qW3OOmstAzrlnoaxJg8GjFS8ZKFJ+HlMwWDxptscIjP9nR7XG9NOpxzQeZfWXgpiajeHYAow7YwvowlHQKjXKyTcTdfpRtgjztKvd6V5+XKVbUfg15w1A7KG/hzaviy1OWOUXKdQMbNOwU/Xtmy7QiiIlSnMp9VUpMpV5QaUUoUvXU3SEsKkB0LdjQyFWWASL+6dWd772nZQ56ZTsd2Ie47zCHT8wYBo9ult929nqkv2/Tp0espg+bjvetX/pUnHHYdr73PONz0Tt++2b9PFU92rDWV4UjcMl7Vh2j7A9Hxrm3WPMRJb/HmweUyYcprcH/qYzkwHQR6XMZguBbESvyTIf0Zdb2MPBdFZ7Fv7U62d/gJDQOtJts5Ywom4c1lUASYH127pj/rBzcn3WZHATPmC1Qgr1JXXraNyVW5HMj15fVM+jXfQAE0+SsGdAMavJqx9+3vb92rNl1p4avrIDqJ4KVKSxTtCzbu3AfoAcGFcGZbwv6MPCMRuyCzKo3zDSi/jcLoe9cB17eb20rVqwuW4WxepqU4zkMVyKNAynidt2AGmYNM62EMaghn5X/0c0xbMm8xqyHs7IlDbm5HMBksuxs0AictwTJY9IZqIibpJ5mO1a6KRMGq8gWSZq8bLPyHnejazsqIzo+H0hcptc+rX0cYNFCGpPXJqzZB/VnNFtGT3XXtui1yvzASk/KCxac0MJpRC0rM2JTf4hHI7GLrX28QXErgUgRSxedHpwwsECSY1gZIW/rX9S7vadLqJYBjf1GzTsmbULWDEK9P00GHnbtq2nd5knOvfbJoUStt+Ge0mO0dOxOtSrJnjdU0SN1BBrj0VKmmtmt1LN8A6kBnJXbkTdDALg5PqS7/rngkG+URuEllTkS5xzMXauOasvDkxMZm61fkZtvRsiSjxLoa/6V/Q6tb+NdMeGMqgYmHi2J59SWEMtJm3H91P6rXR3WCU3Jqx0nXivtjRrNlMyNOpmmvaa/tdR0wb5falSaIS67jcyS6JN+N5SjA3NbY9Sa/7LDsryjYCFryDectxfbopgK2kMEFI6GQCVFfS06lB12ZgQsVKD2PvwHXs4kXJ104Kw51dmdr9edVdzsnmxShs4mdZivJ2+biOdOKCurWtkx4hmn4OkwMU92FW9F+iYOu/cREQpUowlw7Sqfjn/rTzK4vh8osRL1UTL94hIrs+5DY4/MqaIc2v1hqXXUcJvGH80sO6rJ5Dpu26Jelg3cTI3JPXdZVsfyWkXMq7LhnVmWgVMURcpQIzKvxNhXUVg9jocd5xo4hZx0HnSYFK5iy3A2GGSUwhMildrgy4pTLR3Nxw4ZpvvN1hxNmqtfk1ykfDSImagQftYiIadXHuWn2Ws0X79HpeaikJmoWp1ZLdEbOVtMzx3A6YmVAlBTRZs36pHqx7/KXrilz0azB/WmxEzF+3muJf4+KXJtJuTS3OmKMfl2zBjHemOBPOna6jmeumTdQT+bJKLIeE5XPU8TVhge45swVTtUQ7Rf/DTZoSZ9sHrPtTvYvzdS84YRGX+1/d4Iltribg2nzCzZ8SUymHrocPC+XdVEA5+5fZcpJujB8wGzaDCJS91T39ePJLOW7L7Nx8QfJjPOOWHGwAJBx5VLO43aRQyvTbS3lLqwmu/zJDtkm27LD7ot4gp9Gl8r50W0B2AcMuwpnn2Rw5hsyawrtZuk1mlQthllEnu2sVL16ExLJGnURrQLjVZbuCt6SOTu6c6k5YRHO8MuJMS+Y/OB86vwSYXAZ8ViDX0VPX5zibuWhfe7JNT9NOLmbcEmmygohDyfJnAnUw8XKBtQQn7hIwoTc7SoVHGfumdB8+aq5OwS6L+xCLM6sFcnu+aLsPtivj9AQlCv1CiNgNv3UwGjLPm02YV1g+1Matpc86rZDGEWSi4KaMyeiAgWbbMUnNF851Jm47wUxBbU2EyTdslLt5y9KFRCvsEJtODotxwY6GJ3SL9rPvpYd0OzkrBf2hXw1xseF7e2Sl3Kq4FHg5h7JMIvFd9khlmUW0/Ty4JR9Yyxj6o+85EgW7Wu12ruKTTpZ0r7V9YrItFvdqjm/7dno3e0za9Hls07JWlhcsAOtGubvcYkAwC7A0HB9bzInXnLN5v1dYIyMdNLy7wne4XnhdIIw0tMCscvhewSmFXYo/7+G2udZqVUG8R4roIPfZtG6ROOpwI0XPpHtqIdw35/UYAawrONuCXtlx67kSbagN8RPuJX+IpM26K0u4MLPQcibNVCB6+ixSMn2UGwrdnLp5y9qOXfeZh0HXzpDJ3EkM09magTdOWh12XZecXPjpX3ro0ppO6UL6kDk210lRle1L22ktRqwYZ0Cj0hPuo08tzBGhqAuySrB0sHb+UO+l0AiPZdz2ot8iWUMJ6QYvjc76fvstPCrQ+JMh0VbFLTRcISix2aLSAi77INCRR0vuCOA2CyrEf9tLXZru2yyU7rDMGq4pbzSieAIOTJh2vZ4kcYciY/QxNj7Yl69yNd8/Uv35eMufjzf9+Vj15yPJn483/ZkQMCXJAZrDBdmPgh7C4kb5BLl4y/Fas4GZrUDlSHSQMBdHa7dlzCdfZQbtthHso609ZHiNM9cQMYsQS07Z9jAjxAttQOj+i8I5PDRtpMvpayhF3hRCae7SUFr2aEwlERCckYomz0YYH0DIlRM5HCioyXPj3YFlU7S8eYVSPORCIndPJA2npZk0DbBEhndTIZT7LpReauXO4iUU4nEZEanTQ2E668mBrEpsx1iqklCKV0lIpG5NZIV4DalCBxAiWcOOhKl3rLAQjnayEkZTGDCBNI6JAuRioiAd1Tx+FaWubKHULOXgjdiL8jj0siwKvSiLwVBkyonKokXSVJZWS7JdVwgwjMIDDSPzRopReU+BUlmPgVFYXWQQ5t4MQp2ZUWiLjkET3Je6u/D+GmHyRhKthDgn1MZGhC8VrtotIkzRZRFUzA8wGO1vMbDgu5u9L8YhPoYNzFI78rK8EMueCdIRJJVUboI4WGiFOIw0RBxEWhkOlseLggLZA3mklbisJ8TBvFpwDo+PlDXVWRgHcRgPYv+IYs1nSNa7ZUTuZTt9L3Qe9spM4fWBEA+2AMj78FCYBVUgTH0YiLKKu6y5a26nOf1TMiUQorVs5ObBuKVefimLcveaEK0Uyktz/4XSQriFCOYQL808GQpL5cbtdfcyCjaFUtyVIZEHRijNTQqleKvyV0GQkkfradUyImS5w8PppKViUNbT4VDazWFUVsExdHvKjPBoS8G4LH7WuinHSUKkoZ3LU3+uQKGytUNKXYW/d10oXQLkjTMBstLFB8qzwsXivIaNRynJXAjmbwmESGuBbrb/ckeA9LNnZffmIsKti6+bkvG2gUHsDnq6H2L2Du3GSkQH90n8MrVyV8mDvd0VhqVut2doiR0ceImwt7HpT7ak6yPdidqAMoe5mvG83gR2R0xTJPnGQLKv6Dmw2FsQHWHw0LK4vvjl5avkxghPdvhyMNhKbecJaar+ylBV2Pvqi8TtWz/AyR7r1fX6eBaDKTomHtW22EOuZl0zLYTdV4U3rHcR8hDUXfoMDcAerGh2J91rwuZaDDn/2qe5z1Qmz3H7ZcO4nK9EoHXDJDjkdG5752ZoslEzC74L4U74J6fqbRPEbm3ZbanknP7u2oc7xDHrY/u96d+UOxt8bKfWb2tZcrm7B00IzkNH6T+OBAFgAXci3u1jRmvZAZBvwQbCtTNApf6KqrnBnhYw3vL0JwF8a7Cc3Q61e1HRSYbwvHe4R4XvB9pfgxu0yQmtUTv6oux+H/Yb9NNwRBKVFe6LOQbCog/ND38tPDe8cRf8VKChnZ2ar+W7FOeh91dQK0jpaRfYQm868z2NmqygD+erWo3AeckuWNXDxYWH+J3NOLYRYf4EuAN58ucwbCN0n12AQ5P2IkTOLx/ACY6dwOF72IiLcoRE4zYYPNDdp4jOYS1YdO0LwCm+6LFy65WOuDPKxOjCaYTZDE/7ZL1WMpVBiPEGL5IZLZUy78WW8EPObZ9VDISrEK7aJgXXe9bjVuESVETD7R/71QZzZaKCuVmGe3oEwrSofPA7letuR5uRdEqA2N4K/i06QokKl1Mi+ZgACH6czcqQGk7EZmjOD8XEctNP2x3X8GCSg6ypba+TyHYO+2aQmuuXnYLUsx3dyeikBwUs/IzCNLfamGTLM8D8ZwHyxCbEkhvy8NDo8yEhG50NXQXZCXMnWU56+fELjo2AsE1L7G7CT6a8/eBGA+OLGLTnqtXFnGUe4iQDUl5/6MImUsvF1WV0Dq9n20+cuJ4s+5KFay7uvpMKrozBBbE1BOxN+HAaNucOyaBy08hQWyVR+GdM9kGthAwuLsHRI3uSBqrhlILt2Ryzwu+e4ShWtFXoFgF/+s9r3YIDy8MwtOF81Hn4i8kdw3q03zGZ7NkdSMGGYZUhd3iCLyitGOS5rommnllPqjXJ6V0zIfQFnIMLo+FE3wjguPeaxOr6VN0UA/ZIWZNfJ1inwDpQw7s68dmljLYNwX71Zxjzi+Rzq/x3YEyk25Nl0WfBAIIjeuPwAZfmBlv25BQlQLps4Yc9GtNwYCoR9RgpaRPXOmxPfMGVVH+1mE0GVzkSJb8+4WouXKGAwIS4dFcrsmadyNNedhHbk5WfSweo4mJYxtypgFsFcYq7iINvOoRfvVjE/s7NKjHzKXiduYzbm4kjNomFvs+OKGrpLeEnTUwhErWjqTxi5ndmkmv1n/bEjsl6J8j5oEtdX/VpZoZd94dNN2EssrOL//z266+//Q8Fo1EUSFKgJwK031OgBwIkKAUXlIILSsElpeCyVHD4nzvB+R/ztY1fKpWIwRyWjko6+kRGi1WMoHR/CbpZgm6WoJsl6WaRwgAaOzUKHMtAyaQkk09UkhQAliQ7SpAtEmSLBNkiSbaIVPXn9nTqFLXyV5oFM1jJYJ/oLCkMFpbhNsGwTTBsEwzbJMO2Ukj8cW77P+Cf6w1ON7lRJzd2u3kVQ2uLktyi9LRByQQEW+nwuEXrYYOS2OI+scV9Yov75Bb3SbIjgo9NRFnHZuU7dOUduk/bdekBiujS4xRRvqOWxB2OFnc4WtzhaHmHo7dFdJBBbdXdriq3qz5tVt0WzFZ1Wyz7lG6bqtjuYrHdxWK7i+V2F2+L4igV3K59j7K8R/npDuVt8bwob4voMDvdqizucbe4x93iHnfLe9xdjm6zXhslKm7Dv7xcVdPZ81Ue2Cr7X/kqkq9iQpSp88RWEXyXCb7LJN9lku8yyTefpsFYgbutud+q+LBRkRiviKLcqkiMXURza4WIrW4VW90qt7pVbnWr3Oocvl59hfGm4n6j3sM2vQ0RbvXkRr0N8W0VN9aE2OhQsdGhcqND5UaHyo1+4avdWj0lqO43az5s1dwQ4Ium3Ky5IcgX1c31IjY7V2x2rtzsXLnZuXKzhxBFt6GfrRffxmjUgUQ9U6i9IFFY6CEYiRIkIwXJSEEyUpKMlKTSl6HSAi2ZZsEHDvzMgCsRUVpVJdMcWHDcITjuEBx3SI47JMdAGltO/Iowhz0w2Gc6SwyicvJWhBmsYDhCMBwhGI6QDEdIhm00tJZcVXAefWDRzxyaGEa1BKmCs2jBcopgOUWwnCJZTpEsKxF4vfBzay0QBancgcg90zgscFDuQLR4T+QE0WBBNFgQDZZEgyXRjgpGzHMqOI8+sOhnDl0LE2KyU8FZtGA5RbCcIlhOkSynSJaVRLic9JRpFnzgwM8MmBpR5cynTHNgwXGH4LhDcNwhOe6QHAOJbC0DqvFM/MDDn1k4NaZqaVCN5+GC5xrBc43guUbyXCN5pmJ0uGdVPe+Pk1RQEDliEffUF++p3IHIPdM4QTRYEA2WRDsk0Q5JtONAdXTleRCJbrWpdhehgrNowYEfGfCeVY49Cz5wYI6vBccdguMOyTFQcgyUHAMPrFqhPblyV6JMc2DBYB/p7J5TiD2HPTBYho8FwxGC4QjJsE0ybJMM2w6cyqA9t3qRo8bzcMGiHzn0nleUPY8+sGiWzwXLKYLlFMmyUrKslCwrD7zqyZ5tPiVyY2UtZ8Rt5PEmsr/9ImQmgTC3kdtmi9smidtlkbdNkreLK28XNyHgkxjhVmF5YlAmqeCeyD3QuPQgQ5GTRO6JxgmiHYJohyTaIYl2SKIdFYyQxt/AWfSeAz8w4FqI5LDkwBzvCY6BgmOg5BgoOQZKjoE0tpBq12kOvGewD3SWGEXoMcAqy3CbYNgmGLZJhm2SYZtk2EZDiwnxLZ6H71n0A4cmxlHhtN0NmuVEwbJSsKyULCsly0rJsrIMo9dai3ksXXGjntyot9HA/X6jXppTkxUftumJjQ4VGx0qNjpUbnSoZPiFsHXNVb9LW96l/XSPNid+CVvhTPW76kzc5XRxl9PFXU6Xdzl9a6TfTAKJt6s3K8t7lJ/uUN4a5PjuPE/7nsoS97hb3ONucY+75T3u3hrdhBSVfOv6DnV5n/rTXepb47x0YoCrf1/ViftcL+5zvbjP9fI+16NRHx3Iq64QoqSggo9EcE99NR5IOEkFn4mgoJotqGWUVLMl1RhJNabGmShyyW8tia3wgoc/svA9rzD1mMF4Hs5zpeC5RvDKLnmukTxTJc9UKl1JH8u4YNGPHHrPKgk9vNCN+xs0y4eC5RTBKrdkOUWyrJQsK6lwNW+rKQgm/8jj98zy0AOssOt+k2d6VDAdJJjll0wHSaa9kmlvggPtP/xbWo7EKUGBHgnQnvK6LHIKFAWiOEFQzBOUMkmKeZJScEkpeIm5vWVaQQWZfKSSe/Lby1V/86hjhST7SZCNF+RySrLxkmyRJFtEAPE8pkwKKvhIBPfUV5OiA01XyiDVQYJqtqCWUVLNllRjJNUYAldKQ2qsoKOPZHRPLwApPgrZRg2lu0vQXSDoZZV0F0i6WZJuFkKSjnVRT3WVOCJ2oGE0K/aChj2SMEEzQdBMEDQTJM0ESTOhTBFOcrEOclVhDntgsM90thIaOctwm2DYJhi2CYZtkmGbZNhGQguHtzhnt2osAz3Q0WcySosb9DJr7SQW3SxBN0vQzZJ0syTdLBJZPK/FO65Vp1nwgQM/M2Ba8BTurNaPXnEMFBwDBcdAyTFQcgxEWNKZrCK4J3IPNC49s1fkJJE7EC1OD/QVzywRDRZEgyXRYEk0WBLtqGCEo0838D2LfuDQtQBBaMmia8GC4CwfCpZTBMspkuUUyXKKZFlJhMsJS5nec+AHBkwNKfTAOe9cUJ3mOE9w3CE47pAcd0iOOyTHQCJby2Nq/J6HP7BwakQVjp5zz+Dc4nmuFDzXCJ5rJM81kucayTN1of/55Yf5/3D69z///B+GYeQw
