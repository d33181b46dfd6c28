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
coverage:
  answered: 4518
  unsupported: 283
  cases: eNrtneuO4zYShd+lf4+ARFW+5VUWi4HGZncro7a8kpxOb5B3X+rWtmSSOof6t2kDgwzMrySewyJZlunJX0/PeVU33ytTmKw2T789Zf+g1/Wf8Mq+Xl+vr9fX6+v19fp6/T+ULREtTvCrNvh6fb2+Xl+vf8rr6dtTfTHHp9/+esqOR3NpzCnJivfso07yc1LkjamyInmpyuvl6bemuppvTz+q7Hx8TZpy2py8583rEDuix8JkVfLDFOV7kiXPWV5cK+NqrF/LqkmOeXW85s0M6G+XFeXZOFua18yGvpZlbeqkbF5N9Z7XM7S9tVXWZPVP15UKc36xgec6ecsuSfmHqdq/TBkbZC05mT89byfl89Snsb34GG7vbbD3z/6wna9NMw+vzO/m2A1K9TZt6WCr6KcNbOwbp/L9PCNaU8Oi6vJaHU3b9Yem5j0/zmzqRri9T91UJpv1572sfg7d6buWnU8PHWv1WtF1k/TZdut6Ul0L48CebYp9Dp/3auZ8qq37xjja2r/VyXubJdX1XD8CVXa0nTbWoI/mNT+/OAjzfG2zKysKq//s6Gf9M78MN8nr5D9Xc72N9x11yaoxSfusMbWX8qttx6G8NvMJVeS1NfRYno+2F9npZC/9nBX1Z8tzXhR/ZMXVDMNk58GLqZtp+HNZ2ak6SeShoSrfbMtdnvTvF6ZJXsrkx0c3FfqEmhK392cT4aG5dfEyb79U5el6bJK3a9HklyK/WTZt77LTvF2aj2l7e1G7zFhhxu1Yf/N6vHuXuK6O/jcf51s/s+bWte2PnbCGtRcdFqthbC9FZpdXO6frGXYssrrOj594l1Z19jZbe2b0ZPlcCjqZY1llzV2fOv5cTpL/AXbdwx3TbwfdsF7tLK/r5Pfr6cU2vL+Wtzk+gbsxsmvK8dXc9zyxWV7np7sYu8aMve6vPWmaLqd2ltlr3kbpHvEsZR0yWRSd9xl12atf38Y7Xc/3jJnn0OTNMR/bG5g/Lzbjajd3ulbW4OnOMCUel75pe7vwv1d2p67nK86Ua9fGhzVnQBwe3N61w2ovcFvIu/X2E81tgloBdkiek1c7lPV8Do5Ea0VW99tiO0nOzZzo37XWtSlxvxDNgH7Bn4/JlLGZm5yNOd2NzwB0+5hN1NOjG2ebTFb3JHPP7b4xH8OyOrW7rXn7cWsbh3xI6eR66VOvG8BpYL999NVK3s2ycQZlL3bdmML2Gm1Xy9LmbTlvu57t2tzuOOdhJ7XvnFuVWWHsbC66milvd43sequZloKPdsBPbc/G6mQaOF0pKmMXu+Nt3Nt5NVmWLt0+f/4YtsW6sctNPwATor9pPzBtj6c5chl3+n76P9u5bXrnTFuGTHPhE267Mwx1TyTlxUyxF7vanPp7f17yWF5nd341RVeijcNly9F6dqEOaZP81rMuMR6hcdzH/churR7BE/wzoabrTgfa9aNpR66fgZld1rNTUR5/TqFhPtsKYFiPu+8Ap8PwntkxbYuE2+KZvOXnYVDa+d9iY0ifnN1+mLSbZF9FTKoLN3I3u3uge7e39b4Wvmv83L6drZ1L3UeFF7s5JPP7P+6W7nlVmab66GvFpP3bZLHrG8/tzleYZ6skr4bNoZtuU8xOg+xzL2tsaTZ+hnnAHj559C3dcBnbx7ZeOZfDlO7uOYLWrNoOVZO/devOtLfzxm5L7JezodTs4KGEdNJ1+dxftK8Hxiu3UMsMm9dD/2ft82V2bO52JCus/Xxxvg3Y2HxXct/X9e/t4moL9e9tod5V7ENe/+vXX3759d8IhlEIpAi0B6A0RaAtAAnScUE6LkjHFem4+jre/hl2nX91BxO+BQbRBTMsjiqO7mHUO8QOFPdLcFmCyxJcluKyoDSwH3ngLBhYAoVJhck9SkIJ0JOwUQIrEliRwIoUVgQN/Vt+OhUGHfxPmoIJVgl2j7NQGowsYZsQ2oTQJoQ2JbT5UuK7LTe/t/8d69V2J+lr3mHvHkoWIiomSGOC9hFBXULQQZtdTNQ2Ikhi7JMY+yTGPo2xT2Ej7p5zTaqO6OAVsboidh8fiyeoIxbPU0fwilGSFUbLCqNlhdG6wui4jL6roGJj40M1PnQfHRqXzH1oXC7fSrq4UIm3WOItlniLNd7iuCyelILx0WuCdU3wfkVwXD6PwXEZfV+dxgbLGrtljd2yxm5dY7c/u7svgCaFyvC40/+4KhST8iFbOiT9hQ9RPqRLUTJmT4cIb5nwlilvmfKWKS8fiyCewC1HprGB28hAMF8dgRobCOauIzJ2QCTWVom1VWNt1VhbNdYcPi78hHExMI2M28bFRWR4H6eRcRH53QdGjoREGiqRhmqkoRppqEb6woctPT0FQtPoyG1sZESCj5EaHRmR5GNo9LhItLkSba5Gm6vR5mq0Q47A4XzIw/PiZQyjNhB1QKhUIMqVeg4MogQSKZBIgUQqJFKh3vsh3wNamKbgDQMfCDiQEb6nqjDNwMLYIYwdwtihjB3KCMRYf+HnhRl2Q7AHnAWTyF+8eWGCFcIIIYwQwggljFBCG4aGiqsAztEbij4wNJhGoQIpgFO0UKYIZYpQpihlilIqHfDnccelZ4FOEOU2IHfAOFfiOLkNqDgFOQEFCyhYQMEKClZQRwAD65wAztEbij4wdChNwGIngFO0UKYIZYpQpihlilIqQdhf9PhpCt4w8IGA0YzyVz5+moGFsUMYO4SxQxk7lBEIsqEKKMST+IbDDxSO5lSoDArxHC6cNcJZI5w1ylmjnFQXff+dVfC8v5tEQQE5sIspeuMU5TYgd8A4AQULKFhBHQrqUFDHBjU6cL02E4enTaHfIgRwihYG3hFwSvUjpeANAzNeC2OHMHYoI1AZgcoI3FCjgl058FsJP83AQrA7nE2ZTqQMuyFYwmMhjBDCCCW0KaFNCW0bZjCw6wZ/yBHiOVwoesfQKdeVlKM3FE15LpQpQpmilEqlVCqlcsMNz8O1u38AaeHJ2iMjy8huEUmXb+T4JOFglpFl2bIsSZb7osuSdLm7utzdGdH+Evv+q0L/BwM/iYIpyG0xbn6QwcspyO0xTkAdAupQUIeCOhTUEcCAMn4Bp+iUgbcEHEqRR1gZmHFPGIHCCFRGoDIClRGIsZ5SO0wzcEqwW5wFs8h5DDDIErYJoU0IbUpoU0KbEtow1FsQL/EcnlL0lqHBPPKctlugKROFUimUSqVUKqVSKZV+2PmzVm8diwdGxmlkXKTANI2Mm9fUcOA2Lk4iDZVIQyXSUI00VAlfgK+u2fBV0boqer8mmslf4KtwMnzVmMkq02WV6bLKdF1lemymLxaB4K+ro4N1TfB+RXBskru/neei1wyWrLFb1tgta+zWNXbHZjdQosK/ul4RruvC96vCY/Pcd2KAjV83dLLOellnvayzXtdZ78z6yYG84BNCJykouAPBFL21O5HcJAoeQFBQ2YL2UVHZiopRVEyI67JoKH5DRWyAFw7fUXjKdSacMy6ewzkrhbNGuL4rZ41yUpWTitKB8tGPC0XvGDqleoKnl/OL+wWa8lAoU4Tqt1KmKKVSKZUoHKzbQgFC8juOT8n+4Anm+dZ9kScdFdIgIfuvpEFK6lVS7wxv6ds//Ot7HOmmBIF2AJQit3vIHA+FQIgJgsgTpE+KyFOk44p03Mcsf2UaQAUmdyiZwnf3D/3iUccACfsksHiB+6mweIUVKawIAN11jJ8UFNyBYIreGsoOZ7niB1GDBJUtaB8Vla2oGEXFAJyvDAmxgqM7GE3xDkD54ak2Qihul+AWCN5XxS1QXJbishwkdKwLPdXl40Bsg2GYilQwbAdhgkkQTIJgEhSToJgEPwWc5KIOcgVhht0Q7AFnA6nxyBK2CaFNCG1CaFNCmxLaINRzeIs5uxViCXSDowcYxfLG+WPW0EksXJbgsgSXpbgsxWVBpPe8FndcK0xT8IaBDwSMJY/nN6vho1eMQGEECiNQGYHKCHSw0JksL5iC3Bbj5mf2vJyC3AZUPD/Q5z2zBAoWULCCghUUrKCOAAYcfVrAU4reMnQoQRy0UnQoWRw45aFQpghlilKmKGWKUipB2F+w+OmUgbcEjKaU88A5dy4oTDPmCWOHMHYoY4cydigjEGRDdUyITzl8S+FoRnmOnrNncJZ4zkrhrBHOGuWsUc4a5aSO9N/fnrr/2edff//9P3ySon4=
