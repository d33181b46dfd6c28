# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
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
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [skipped, skipped, skipped], b: [skipped, skipped, skipped]}, run: success}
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
  one-rules-decided-before-expansion:
    about: In a group mapped over a task, one_success, one_failed and one_done are decided before the group expands.
    link: https://github.com/apache/airflow/issues/34023
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed: {tasks: {a: [failed, failed, failed], b: [upstream_failed, upstream_failed, upstream_failed], handler: skipped}, run: success}
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: skipped, ok: [upstream_failed, success, success]}, run: failed}
      mapped-group-alert-for-later-index: {tasks: {alert: skipped}, run: success}
      mapped-group-one-success-judged-whole: {tasks: {b: skipped}, run: success}
  skip-overwrites-finished-task:
    about: The skip from a branch or short circuit overwrites a task that started early, even one that has ended.
    link: https://github.com/apache/airflow/pull/43368
    affects:
    - skip-of-early-starter
    - cleared-skipper
    cases:
      clear-branch-alone: {tasks: {quick: skipped, full: skipped, verify: skipped}}
      order-early-child-finishes-first: {tasks: {early: skipped}}
  teardown-starts-early:
    about: A teardown waits for its direct upstreams only, and can start while work in its scope is running.
    link: https://github.com/apache/airflow/issues/29332
    affects:
    - teardown-of-wide-scope
    cases:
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
  mapped-choice-skips-nothing:
    about: A mapped branch or short circuit does not skip the same index of a mapped child.
    link: https://github.com/apache/airflow/issues/43883
    affects:
    - mapped-choice-above-map
    cases:
      mapped-classic-branch-skips-same-index: {tasks: {odd: [success, success], even: [success, success]}, run: success}
      mapped-classic-short-circuit-skips-same-index: {tasks: {haul: [success, success, success], tally: success}, run: success}
  mark-drops-teardowns:
    about: Marking a run ends it at once, so a teardown never runs, or is marked with the rest.
    link: https://github.com/apache/airflow/pull/45530
    affects:
    - stopped-run
    cases:
      marked-failed-during-setup: {tasks: {create: failed, work: running, delete: running}}
      marked-failed-ends-green: {tasks: {slow: failed, last: running, delete: running}, run: failed}
      marked-failed-runs-teardown: {tasks: {slow: failed, delete: running}, run: failed}
      marked-success-while-teardown-fails: {tasks: {work: success, delete: success}, run: success}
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
  failed-mark-leaves-waiting-tasks:
    about: Marking a run failed leaves the tasks that had no state yet without one.
    link: https://github.com/apache/airflow/issues/43475
    affects:
    - stopped-run
    cases:
      marked-failed: {tasks: {done: success, east: failed, west: failed, tidy: running}, run: failed}
      marked-failed-before-map-expands: {tasks: {list: failed, load: running}, run: failed}
  clear-of-index-takes-every-index:
    about: A clear of one index with downstream clears every index of the tasks below it in its mapped group.
    link: https://github.com/apache/airflow/issues/41278
    affects:
    - cleared-map
    cases:
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member: {tasks: {bad: [failed], after_bad: [skipped]}}
coverage:
  answered: 4519
  unsupported: 306
  cases: eNrtnd2Sq7YShd9lrjdVO3T7L6+SOrWLseUZsjH4AM5kTirvfiQBNmBJ9BJ3yVCVypT1NWgtNVKD5eSvl3NeN+2PWhUqa9TLry/Zv+i4/RuO7Ov4Or6Or+Pr+Dq+jn9C2RLR4gS/aoOv4+v4Or6Of8vx8u2luarjy69/vWTHo7q26pRkxUf22SR5mRR5q+qsSN7q6nZ9+bWtb+rby2udlcf3pK2mzclH3r73sQN6LFRWJ6+qqD6SLDlneXGrlauxea/qNjnm9fGWtzOgu1xWVKVytrTvmQ59r6pGNUnVvqv6I29mqLm0VtZmzU/XmQpVvunAskku2TWp/lC1+WPK6CBtyUn96fk4qc5Tn4b24rO/vLdBXz/7Q3e+Ue08vFa/q6MdlPoybbGwVvRTB7b6g1P1Uc4IY2pYVFPd6qMyXX9qaj/y48wmO8LmOk1bq2zWn4+q/tl3p+taVp6eOmb0atFNm3TZ9uh6Ut8K5cDOOsXuw+c9mypPjXZfKUeb+atJPkyW1LeyeQbq7Kg7rbRBn+17Xr45CHW+mezKikLrLx39bH7m1ya5lerPq9at+3pRl1dV+0Dbm7xJ/ntTt0dijKhrVg/Z3KWXaryU3xYzYNWtnd95Rd5o549VedS9yE4nfepzVjT3lnNeFH9kxU3146lvmDfVtNPwc1Xre3qS8X1DXV10yyihus8L1SZvVfL6ae+ZLvOmxOPz2R3z1GxcvM7br3V1uh3b5HIr2vxa5A/Lpu02jdXl2n5O281J9XykhSm3Y93Fm+HqNsNdHf1fPtyY3S04t860OzpRVdc+30dz5TAwprGf8PTErPMiea1On9N2PaKnvM2rUmdfG2hK9LCbMxT5JfdypbIzhv9Edaan2Wbaqk5v6p4A/R0wbu9lJdlrU9WvxjdXq72b5z07539qy4/VrZw1vGWt6heffhIZt2qzsm5C0qNxrK7zZrOCGTmNnSELk7Tj9rKya0tjJhb35zqnzZ06a58saP4RsynnlKv7aydZ3Xd9DZWZhS6/PHqvby+Tgn1K9DPBtciM3vpyz/weOxZZ0+THO24noSa7zJa0GT0VsRB0UsdKWznqk+W1UeM59Ql2XcMd01UZdhK46cWjaZLfbzrdTnoyrR5LxwS29tbGPDXueaLnxCY/jWL00jX0ujv3pGm6SpuRrEf39BjxrJAWmay1zusMuvTZb5fhSrdyzKj5jDP5cJi9zAW6lahxc6dbrQ2eFhxT4nlFnbabu+Wj1rdPM1+fppxZcp9WqB5xePD4VA+rPsGjPrDL+B3NdYJqAXpIzsm7HspmPmMPhLEia7pqy9wkZTsnuk+1dSYlxsvWDOjqiPmYTBkzLZRKnUbj0wO2PNKJenp2o9TJZCqGceZ2s+9sDKv6ZKdkM68ObcOQ9yn9mDfUU2BXbHRFcG7vsuEOyt70vDGF9TlMV6tK5201b7vdZ71+wdKflEZlVih9Nxe2FM9NjZHdHqX4UvBRD/jJ9GwoeqeB05miVnqyOz7G3dxXk2npasvH8rMvoprWLBN2ACZEd9FuYEyPpzlyHQrI7vY/63tbdc4pU91Oc+EOm+70Q90RiV53ptibnm1O3bXvp+zXthH1rgpb+Q/DNaxEc8Qk+aNnNjGeoWHch+pFF2IewRP8nlDTeceCev5ozch1d2Cmp/XsVFTHn1Oov591vdjPx/ar5ekwfGR6TE1J+Zg8k0te9oNi7n+DDSFdctrqKTElVVdyTGpRNzK6uzvAftov5KNHrFHjvdhztlqX7BPom14ckvn1n1dL933VPWDoHLuXLOav+2L/3DyeLNyYXYraD/2Ubvw1/Wz8oHlIyCz0xNwfHrs+NXOqrT+7Z6fE/DWZpbvG0izZhTrrIcjrflWz88QU0/dvdl+EW/0EMjzTP2FPT+Jdi80zpc01ZXlZ9XORveYA6lHWdactpJLhucjbaA3s5uH+icrCvXAn3VTn7qRdITOc2UCG6Vfdp/7P2ufrw9Bsl1ItzDxvl49MG5pHT5bj59wPsyroB9cf5sHVPsH2N+Rvv3z//st/JJiMkkAsgfYCKE0l0FYAkaTjJOk4STrOko6zr+Pmn365/M1u1PkWGEQXjLBylOXoXox6h9iByv0iuSySyyK5LJbLEqWBmd6lWdCzAComWUzupaQoATpSbBSJFZFYEYkVsViRaOgv+elUKOng32kIBlgG2L2cFaXBwAK2EaCNAG0EaGNAmy8lfug6+Yf591Bom5WkK9b7tbsvWYComCCOCdpHBNmEgIM2u5iobUQQxdhHMfZRjH0cYx+LjRi9oJtUHdHBK2J5Rew+PlaeoI5YeZ46gleMEq0wmlYYTSuM5hVGx2X0qIKKjY0P5fjQfXRoXDJ3oXG5/Cjp4kIp3mKKt5jiLeZ4i+OyeFIKxkevCeY1wfsVwXH5PATHZfS4Oo0NpjV20xq7aY3dvMZuf3bbb64mhUr/ntb/uioUk+IhWzgk/Y6HMB5iUxSM2cMhhFtGuGWMW8a4ZYzLl0UAb+CWI9PYwG1koDBfHYEcGyjMXUdk7IBQrK0UayvH2sqxtnKsOXhc+A3jYmAaGbeNi4vI8C6OI+Mi8rsLjBwJijSUIg3lSEM50lCO9AUPW3p7KghNoyO3sZERCT5EcnRkRJIPodHjQtHmUrS5HG0uR5vL0Q45AvuNLU/vi5cxGbURUQcJlZKIcqWeAxNRJBJJIpEkEskikSzqvR/yvaAV0xC8QeADAAcywvdWVUwjMCF2EGIHIXYwYgcjAmWsv/Dzwgi7AdiDnBUmkb9488IAS4ARBBhBgBEMGMGANhkaKq4COEZvIPqA0MI0ChVIARyiCTKFIFMIMoUhUxhS6YDv+zSX3gU6QSm3EXIHGedKHCe3ESpOhRwJBZNQMAkFs1AwC3UEMGGdE8AxegPRB4QOpYmw2AngEE2QKQSZQpApDJnCkEoh7C96/DQEbxD4AMDSjPJXPn4agQmxgxA7CLGDETsYEShkQxVQiAfxDYYfIFyaU6EyKMRjOGHWEGYNYdYwZg1jUl30+Dur4H5/NykFScgJu5hKL5xKuY2QO8g4EgomoWAW6mChDhbq2EiNDpzPZGL/tin0W4QADtGEwDsATqF+pBC8QWDEa0LsIMQORgQyIpARgRtoVGRnDvxWwk8jMAHsTs6mSCdShN0ALOAxAUYQYAQD2hjQxoC2DTIYsvMGf8gR4jGcIHqH0CnWlRSjNxANeU6QKQSZwpBKhlQypHKDDc/Tue1/EGzhzdozQ8vIbhFJly/keJJwMMvIsmxalkTLfeFlSbzcXV7u7owwv8Qef1XofzDwk1IwFXJbGTffyODlWMjtZRwJdZBQBwt1sFAHC3UEMEEZv4BDdIrAWwAOpcgzzAiMuEeIQEIEMiKQEYGMCJSxnlI7TCNwCrBbOSvMIuc2wCAL2EaANgK0MaCNAW0MaJOh3oJ4icfwFKK3CC3MI89uuwUaMpEglQSpZEglQyoZUumHnT9r9dax8sDIOI6MixSYppFx85paHLiNi6NIQynSUIo0lCMNZcAXwVfXaPiqaF4VvV8TjeSv4KtwMHzVmNEq02mV6bTKdF5lemymLxaBwl9XRwfzmuD9iuDYJHd/O49FrxksWmM3rbGb1tjNa+yOzW5BiSr+1fWKcF4Xvl8VHpvnvh0DaPy6oaN11tM662md9bzOemfWTzbkBd8QOkmSgjshmEov7U4kNykFD0KQpLJJ2keWymapGJaKCXE2i/riN1TEBnjC8B2Ep1hnwjnj4jEcs5IwawjrO2PWMCaVMalSOlA++nGC6B1Cp1BP5Onl/OJ+gYY8JMgUgvrNkCkMqWRIpRQO1m2hAAL5HcanYH/kCeb51n2RBx0l0CAC+8+gQQzqZVDvDDf04z/863sd6aZIAu0EUCq53FPmeCgJJDGBJPJI0ieWyGNJx1nScR+z/JVpACUxuZOSqfjq/qFf3OoYIMU+kVg8ifvJYvEsVsRiRQLQXcf4SZKCOyGYSi8tyg5nueIHpQaRVDZJ+8hS2SwVw1IxAs5XhoRYkqM7MZrKOyDKD0+1EULldpHcApL3leUWsFwWy2U5SNG2LumuLh8nxDYyTKYiJRm2E2Ekk0AyCSSTwDIJLJPgpwQ7uaCNXEEYYTcAe5CzgdR4ZgHbCNBGgDYCtDGgjQFtItSzeQvZuxViAXQjRw9iVJY3zh+zhnZiyWWRXBbJZbFcFstliUjvfi1su1aYhuANAh8AWJY8nt+shrdeIQIJEUiIQEYEMiLQwYr2ZHnBVMhtZdx8z56XYyG3ESqeb+jz7lkSCiahYBYKZqFgFuoIYIKtTwt4CtFbhA4liINmiA4liwOHPCTIFIJMYcgUhkxhSKUQ9hcsfjpF4C0AS1PKueEc2xcUphHzCLGDEDsYsYMROxgRKGRDdUyITzF8C+HSjPJsPUf34CzxmJWEWUOYNYxZw5g1jEkd6L+/vdj/2edff//9f/kJvqo=
