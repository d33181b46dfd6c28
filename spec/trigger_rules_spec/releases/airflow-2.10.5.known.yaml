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
      clear-one-index-of-group: {tasks: {check: [success, success], report: success}, run: success}
coverage:
  answered: 4520
  unsupported: 281
  cases: eNrtneuO4zYShd+lf4+ARFW+5VUWi4HGZncro7a8kpxOb5B3X+rWtmSSOof6t2kDgwzMrySewyJZlunJX0/PeVU33ytTmKw2T789Zf+g1/Wf8Mq+Xl+vr9fX6+v19fp6/T+ULREtTvCrNvh6fb2+Xl+vf8rr6dtTfTHHp9/+esqOR3NpzCnJivfso07yc1LkjamyInmpyuvl6bemuppvTz+q7Hx8TZpy2py8583rEDuix8JkVfLDFOV7kiXPWV5cK+NqrF/LqkmOeXW85s0M6G+XFeXZOFua18yGvpZlbeqkbF5N9Z7XM7S9tVXWZPVP15UKc36xgec6ecsuSfmHqdq/TBkbZC05mT89byfl89Snsb34GG7vbbD3z/6wna9NMw+vzO/m2A1K9TZt6WCr6KcNbOwbp/L9PCNaU8Oi6vJaHU3b9Yem5j0/zmzqRri9T91UJpv1572sfg7d6buWnU8PHWv1WtF1k/TZdut6Ul0L48CebYp9Dp/3auZ8qq37xjja2r/VyXubJdX1XD8CVXa0nTbWoI/mNT+/OAjzfG2zKysKq//s6Gf9M78MN8nr5D9Xc72N9x11yaoxSfusMbWX8qttx6G8NvMJVeS1NfRYno+2F9npVE8bnvOi+CMrrmYYJTsNXkzdzKCysjN1ksdDQ1W+2Za7NOnfL0yTvJTJj49uJvT5NCVu78/mwUNza+Jl3n6pytP12CRv16LJL0Vuand7l5zm7dJ8TNvbi9pVxgozbsP6m9fj3bu8dXX0v/k43fqJNbeubX/shDWsveiwVg1Deykyu7raKV3PsGOR1XV+/MS7rKqzt9nSM6Mnq+dS0Mkcyypr7vrU8edykvsPsOse7ph+N+iG9WoneV0nv19PL7bh/bW8TfEJ3I2RXVKOr+a+54lN8jo/3cXYJWbsdX/tSdN0NbWTzF7zNkr3iGcl65DJmui8z6jLXv36Nt7per5nzDyHJm+O+djewPx5sRlXu7nTtbIGTzeGKfG48k3b23X/vbIbdT1fcKZcuzQ+LDkD4vDg9q4dVnuB2zreLbefaG4T1AqwQ/KcvNqhrOdzcCRaK7K63xXbSXJu5kT/rrWuTYn7hWgG9Ov9fEymjM3c5GzM6W58BqDbxmyinh7dONtksronmXtut435GJbVqd1szduPW9s45ENKJ9dLn3rdAE4D+92jL1bybpaNMyh7sevGFLbXaLtaljZvy3nb9WzX5nbDOQ8bqX3n3KrMCmNnc9GVTHm7aWTXW8m0FHy0A35qezYWJ9PA6UpRGbvYHW/j3s6rybJ06bb588ewK9aNXW76AZgQ/U37gWl7PM2Ry7jR99P/2c5t0ztn2ipkmgufcNudYah7IikvZoq92NXm1N/785LH8jq786spugptHC5bjdazC3VIm+S3nnWJ8QiN4z7uR3Zr9Qie4J8JNV13OtCuH007cv0MzOyynp2K8vhzCg3z2VYAw3rcfQU4HYb3zI5pWyTcFs/kLT8Pg9LO/xYbQ/rk7PbDpN0k+ypiUl24kbvZ3QPdu72t96XwXePn9u1s7VzqPim82M0hmd//cbd0z6vKNNVHXyom7d8mi13feG53vsI8WyV5NWwO3XSbYnYaZJ97WWNLs/EjzAP28MGjb+mGy9g+tvXKuRymdHfPEbRm1XaomvytW3emvZ03dltiv5wNleYSXJfP/TX7cmBkW6hlhr3rofuz9vkqOzZ3G5LV1X66ON/Ga2y+K7jvq/r3dm21Zfr3tkzv6vUhrf/16y+//PpvBMMoBFIE2gNQmiLQFoAE6bggHRek44p0XH0db/8Mm86/umMJ3wKD6IIZFkcVR/cw6h1iB4r7JbgswWUJLktxWVAa2E88cBYMLIHCpMLkHiWhBOhJ2CiBFQmsSGBFCiuChv4tP50Kgw7+J03BBKsEu8dZKA1GlrBNCG1CaBNCmxLafCnx3Vab39v/juVqu5P0Je+wdz9nRc1FxQRpTNA+IqhLCDpos4uJ2kYESYx9EmOfxNinMfYpbMTdY65J1REdvCJWV8Tu42PxBHXE4nnqCF4xSrLCaFlhtKwwWlcYHZfRdxVUbGx8qMaH7qND45K5D43L5VtJFxcq8RZLvMUSb7HGWxyXxZNSMD56TbCuCd6vCI7L5zE4LqPvq9PYYFljt6yxW9bYrWvs9md39/3PpFAZnnb6H1eFYlI+ZEuHpL/wIcqHdClKxuzpEOEtE94y5S1T3jLl5WMRxBO45cg0NnAbGQjmqyNQYwPB3HVExg6IxNoqsbZqrK0aa6vGmsPHhZ8wLgamkXHbuLiIDO/jNDIuIr/7wMiRkEhDJdJQjTRUIw3VSF/4sKWnp0BoGh25jY2MSPAxUqMjI5J8DI0eF4k2V6LN1WhzNdpcjXbIETgcD3l4XryMYdQGog4IlQpEuVLPgUGUQCIFEimQSIVEKtR7P+R7QAvTFLxh4AMBBzLC91QVphlYGDuEsUMYO5SxQxmBGOsv/Lwww24I9oCzYBL5izcvTLBCGCGEEUIYoYQRSmjD0FBxFcA5ekPRB4YG0yhUIAVwihbKFKFMEcoUpUxRSqUD/jztuPQs0Ami3AbkDhjnShwntwEVpyAnoGABBQsoWEHBCuoIYGCdE8A5ekPRB4YOpQlY7ARwihbKFKFMEcoUpUxRSiUI+4seP03BGwY+EDCaUf7Kx08zsDB2CGOHMHYoY4cyAkE2VAGFeBLfcPiBwtGcCpVBIZ7DhbNGOGuEs0Y5a5ST6qLvv7MKnvd3kygoIAd2MUVvnKLcBuQOGCegYAEFK6hDQR0K6tigRgeu12bi8LQp9FuEAE7RwsA7Ak6pfqQUvGFgxmth7BDGDmUEKiNQGYEbalSwKwd+K+GnGVgIdoezKdOJlGE3BEt4LIQRQhihhDYltCmhbcMMBnbd4A85QjyHC0XvGDrlupJy9IaiKc+FMkUoU5RSqZRKpVRuuOF5uHb3zx8tPFl7ZGQZ2S0i6fKNHJ8kHMwysixbliXJcl90WZIud1eXuzsj2h9i339V6P9g4CdRMAW5LcbNDzJ4OQW5PcYJqENAHQrqUFCHgjoCGFDGL+AUnTLwloBDKfIIKwMz7gkjUBiByghURqAyAjHWU2qHaQZOCXaLs2AWOY8BBlnCNiG0CaFNCW1KaFNCG4Z6C+IlnsNTit4yNJhHntN2CzRlolAqhVKplEqlVCql0g87f9bqrWPxwMg4jYyLFJimkXHzmhoO3MbFSaShEmmoRBqqkYYq4Qvw1TUbvipaV0Xv10Qz+Qt8FU6GrxozWWW6rDJdVpmuq0yPzfTFIhD8dXV0sK4J3q8Ijk1y97fzXPSawZI1dssau2WN3brG7tjsBkpU+FfXK8J1Xfh+VXhsnvtODLDx64ZO1lkv66yXddbrOuudWT85kBd8QugkBQV3IJiit3YnkptEwQMICipb0D4qKltRMYqKCXFdFg3Fb6iIDfDC4TsKT7nOhHPGxXM4Z6Vw1gjXd+WsUU6qclJROlA++nGh6B1Dp1RP8PRyfnG/QFMeCmWKUP1WyhSlVCqlEoWDdVsoQEh+x/Ep2R88wTzfui/ypKNCGiRk/5U0SEm9Suqd4S19+4d/fY8j3ZQg0A6AUuR2D5njoRAIMUEQeYL0SRF5inRckY77mOWvTAOowOQOJVP47v6hXzzqGCBhnwQWL3A/FRavsCKFFQGgu47xk4KCOxBM0VtD2eEsV/wgapCgsgXto6KyFRWjqBiA85UhIVZwdAejKd4BKD881UYIxe0S3ALB+6q4BYrLUlyWg4SOdaGnunwciG0wDFORCobtIEwwCYJJEEyCYhIUk+CngJNc1EGuIMywG4I94GwgNR5ZwjYhtAmhTQhtSmhTQhuEeg5vMWe3QiyBbnD0AKNY3jh/zBo6iYXLElyW4LIUl6W4LIj0ntfijmuFaQreMPCBgLHk8fxmNXz0ihEojEBhBCojUBmBDhY6k+UFU5DbYtz8zJ6XU5DbgIrnB/q8Z5ZAwQIKVlCwgoIV1BHAgKNPC3hK0VuGDiWIg1aKDiWLA6c8FMoUoUxRyhSlTFFKJQj7CxY/nTLwloDRlHIeOOfOBYVpxjxh7BDGDmXsUMYOZQSCbKiOCfEph28pHM0oz9Fz9gzOEs9ZKZw1wlmjnDXKWaOc1JH++9tT9z/7/Ovvv/8HdeGh6A==
