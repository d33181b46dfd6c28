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
  unsupported: 307
  cases: eNrtnd2Sq7YShd9lrjdVO3T7L6+SOrWLseUZsjH4AM5kTirvfiQBNmBJ9BJ3yVCVypT1NWgtNVKD5eSvl3NeN+2PWhUqa9TLry/Zv+i4/RuO7Ov4Or6Or+Pr+Dq+jn9C2RLR4gS/aoOv4+v4Or6Of8vx8u2luarjy69/vWTHo7q26pRkxUf22SR5mRR5q+qsSN7q6nZ9+bWtb+rby2udlcf3pK2mzclH3r73sQN6LFRWJ6+qqD6SLDlneXGrlauxea/qNjnm9fGWtzOgu1xWVKVytrTvmQ59r6pGNUnVvqv6I29mqLm0VtZmzU/XmQpVvunAskku2TWp/lC1+WPK6CBtyUn96fk4qc5Tn4b24rO/vLdBXz/7Q3e+Ue08vFa/q6MdlPoybbGwVvRTB7b6g1P1Uc4IY2pYVFPd6qMyXX9qaj/y48wmO8LmOk1bq2zWn4+q/tl3p+taVp6eOmb0atFNm3TZ9uh6Ut8K5cDOOsXuw+c9mypPjXZfKUeb+atJPkyW1LeyeQbq7Kg7rbRBn+17Xr45CHW+mezKikLrLx39bH7m1ya5lerPq9at+3pRl1dV+0Dbm7xJ/ntTt0dijKhrVg/Z3KWXaryU3xYzYNWtnd95Rd5o549VedS9yE4nfepzVjT3lnNeFH9kxU3146lvmDfVtNPwc1Xre3qS8X1DXV10yyihus8L1SZvVfL6ae+ZLvOmxOPz2R3z1GxcvM7br3V1uh3b5HIr2vxa5A/Lpu02jdXl2n5O281J9XykhSm3Y93Fm+HqNsNdHf1fPtyY3S04t860OzpRVdc+30dz5TAwprGf8PTErPMiea1On9N2PaKnvM2rUmdfG2hK9LCbMxT5JfdypbIzhv9Edaan2Wbaqk5v6p4A/R0wbu9lJdlrU9WvxjdXq72b5z07539qy4/VrZw1vGWt6heffhIZt2qzsm5C0qNxrK7zZrOCGTmNnSELk7Tj9rKya0tjJhb35zqnzZ06a58saP4RsynnlKv7aydZ3Xd9DZWZhS6/PHqvby+Tgn1K9DPBtciM3vpyz/weOxZZ0+THO24noSa7zJa0GT0VsRB0UsdKWznqk+W1UeM59Ql2XcMd01UZdhK46cWjaZLfbzrdTnoyrR5LxwS29tbGPDXueaLnxCY/jWL00jX0ujv3pGm6SpuRrEf39BjxrJAWmay1zusMuvTZb5fhSrdyzKj5jDP5cJi9zAW6lahxc6dbrQ2eFhxT4nlFnbabu+Wj1rdPM1+fppxZcp9WqB5xePD4VA+rPsGjPrDL+B3NdYJqAXpIzsm7HspmPmMPhLEia7pqy9wkZTsnuk+1dSYlxsvWDOjqiPmYTBm9xjX9xNcPwOOGnZJmAimVOo1GsgdsIaVT+vTsW6nTztQW4xzv5unZaFf1yU7eo440Q3L0yf+YYdRTYFeWdOVybu/H4V7L3vQMM4X1OUxXq0pneDVvu93nx35p05+URmVWKH3fF7Zoz001kt0eRftS8FGnxsn0bCiPp4HTOaVWelo8PjLE3IGTCexqC83ysy+3mtYsKHYAJkR30W5gTI+n2XQdSs1uojjrWUB1zilTB0+z5g6b7vRD3RGJXqGm2Juel07dte+n7FfBEfWuCvuMMAzXsGbNEXM7PHrWZ+gcGsZ9qHN0yeYRPMHvCTWdoSyoZ5rWjFx3r2Z6AchORXX8OYX6O19Xlv3Mbb+Eng7DR6bH1BSfj2k2ueRlPyhmpjDYENIlp62zElN8dcXJpGp1I6N5oAPsp/2SP3oYGzXey0Jnq3XJPqu+6WUkmV//eV1131fdo4jOsXtxY/66zzLPzePJwo3ZRav90M/zxl/Tz8YPmseJzEJPzP0xs+tTM6fa+rN7ykrMX5P5vGsszeJeqLMegrzu1z87T0wxff9m9+W61c8qw9P/E/b0zN612DxT2lxTwJdVPxfZaw6gHmVdodqSKxmeoLyN1sBuHu6fvSzcC3fSTXXuTtqVPMOZDWSYfn1+6v+sfb4+DM120dXCzJN5+ci0oXn0DDp+Iv4wq4J+xP1hHnHts25/Q/72y/fvv/xHgskoCcQSaC+A0lQCbQUQSTpOko6TpOMs6Tj7Om7+6ZfL3+yWnm+BQXTBCCtHWY7uxah3iB2o3C+SyyK5LJLLYrksURqY6V2aBT0LoGKSxeReSooSoCPFRpFYEYkVkVgRixWJhv6Sn06Fkg7+nYZggGWA3ctZURoMLGAbAdoI0EaANga0+VLih66Tf5h/D4W2WUm6Yr1fu/uSBYiKCeKYoH1EkE0IOGizi4naRgRRjH0UYx/F2Mcx9rHYiNGrvEnVER28IpZXxO7jY+UJ6oiV56kjeMUo0QqjaYXRtMJoXmF0XEaPKqjY2PhQjg/dR4fGJXMXGpfLj5IuLpTiLaZ4iyneYo63OC6LJ6VgfPSaYF4TvF8RHJfPQ3BcRo+r09hgWmM3rbGb1tjNa+z2Z7f9jmtSqPTvaf2vq0IxKR6yhUPS73gI4yE2RcGYPRxCuGWEW8a4ZYxbxrh8WQTwBm45Mo0N3EYGCvPVEcixgcLcdUTGDgjF2kqxtnKsrRxrK8eag8eF3zAuBqaRcdu4uIgM7+I4Mi4iv7vAyJGgSEMp0lCONJQjDeVIX/CwpbengtA0OnIbGxmR4EMkR0dGJPkQGj0uFG0uRZvL0eZytLkc7ZAjsN/Y8vS+eBmTURsRdZBQKYkoV+o5MBFFIpEkEkkikSwSyaLe+yHfC1oxDcEbBD4AcCAjfG9VxTQCE2IHIXYQYgcjdjAiUMb6Cz8vjLAbgD3IWWES+Ys3LwywBBhBgBEEGMGAEQxok6Gh4iqAY/QGog8ILUyjUIEUwCGaIFMIMoUgUxgyhSGVDvi+T3PpXaATlHIbIXeQca7EcXIboeJUyJFQMAkFk1AwCwWzUEcAE9Y5ARyjNxB9QOhQmgiLnQAO0QSZQpApBJnCkCkMqRTC/qLHT0PwBoEPACzNKH/l46cRmBA7CLGDEDsYsYMRgUI2VAGFeBDfYPgBwqU5FSqDQjyGE2YNYdYQZg1j1jAm1UWPv7MK7vd3k1KQhJywi6n0wqmU2wi5g4wjoWASCmahDhbqYKGOjdTowPlMJvZvm0K/RQjgEE0IvAPgFOpHCsEbBEa8JsQOQuxgRCAjAhkRuIFGRXbmwG8l/DQCE8Du5GyKdCJF2A3AAh4TYAQBRjCgjQFtDGjbIIMhO2/whxwhHsMJoncInWJdSTF6A9GQ5wSZQpApDKlkSCVDKjfY8Dyd2/6nwxberD0ztIzsFpF0+UKOJwkHs4wsy6ZlSbTcF16WxMvd5eXuzgjzS+zxV4X+BwM/KQVTIbeVcfONDF6OhdxexpFQBwl1sFAHC3WwUEcAE5TxCzhEpwi8BeBQijzDjMCIe4QIJEQgIwIZEciIQBnrKbXDNAKnALuVs8Iscm4DDLKAbQRoI0AbA9oY0MaANhnqLYiXeAxPIXqL0MI88uy2W6AhEwlSSZBKhlQypJIhlX7Y+bNWbx0rD4yM48i4SIFpGhk3r6nFgdu4OIo0lCINpUhDOdJQBnwRfHWNhq+K5lXR+zXRSP4KvgoHw1eNGa0ynVaZTqtM51Wmx2b6YhEo/HV1dDCvCd6vCI5Ncve381j0msGiNXbTGrtpjd28xu7Y7BaUqOJfXa8I53Xh+1XhsXnu2zGAxq8bOlpnPa2zntZZz+usd2b9ZENe8A2hkyQpuBOCqfTS7kRyk1LwIARJKpukfWSpbJaKYamYEGezqC9+Q0VsgCcM30F4inUmnDMuHsMxKwmzhrC+M2YNY1IZkyqlA+WjHyeI3iF0CvVEnl7OL+4XaMhDgkwhqN8MmcKQSoZUSuFg3RYKIJDfYXwK9keeYJ5v3Rd50FECDSKw/wwaxKBeBvXOcEM//sO/vteRbook0E4ApZLLPWWOh5JAEhNIIo8kfWKJPJZ0nCUd9zHLX5kGUBKTOymZiq/uH/rFrY4BUuwTicWTuJ8sFs9iRSxWJADddYyfJCm4E4Kp9NKi7HCWK35QahBJZZO0jyyVzVIxLBUj4HxlSIglOboTo6m8A6L88FQbIVRuF8ktIHlfWW4By2WxXJaDFG3rku7q8nFCbCPDZCpSkmE7EUYyCSSTQDIJLJPAMgl+SrCTC9rIFYQRdgOwBzkbSI1nFrCNAG0EaCNAGwPaGNAmQj2bt5C9WyEWQDdy9CBGZXnj/DFraCeWXBbJZZFcFstlsVyWiPTu18K2a4VpCN4g8AGAZcnj+c1qeOsVIpAQgYQIZEQgIwIdrGhPlhdMhdxWxs337Hk5FnIboeL5hj7vniWhYBIKZqFgFgpmoY4AJtj6tICnEL1F6FCCOGiG6FCyOHDIQ4JMIcgUhkxhyBSGVAphf8Hip1ME3gKwNKWcG86xfUFhGjGPEDsIsYMROxixgxGBQjZUx4T4FMO3EC7NKM/Wc3QPzhKPWUmYNYRZw5g1jFnDmNSB/vvbi/2fff7199//Bwx0zkc=
