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
    cases:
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
coverage:
  answered: 4474
  unsupported: 283
  cases: eNrtne2Sm0YXhO9lf5sqh3PQh28l9ZYLS7MrYiT0AvJm4/K9ZwBJu0gzQ/fwLxZVqbjE03C65wBjNEp+Pj0XddN+rU1p8sY8fXnKf6Pt9Dts+WN7bI/tsT22x/bY/gvTlog9TvAxN3hsj+2xPbbfZXv69NQczebpy8+nfLMxx9Zsk7x8zd+apDgkZdGaOi+Tl7o6HZ++tPXJfHr6VueHzS5pq/Hu5LVod2ftBS2Lpm2STXXY5G2Sb7d2x3NeNtc9z0VZ/sjLk0na/LtpkrI6vJimHcufqzrJxyWcd9TV3u7Z5zefl6ZNXqrk21tSHUzSVKd6Y8bE++fJc16UZuvd3Xwvjsfb/ce62p42bbI/lW1xLAvTuPf3iZj9sX0b7+8Omnwz1thw/lN9U99w8uZy9iQ/bJ2F/mOPMyTX7Kq6vYuu239fhA2sO+h5HJtjXtsDHMvcDnhe75sbbFPmTVNsrrgtyZ4u3xvbIFvzt4fu60k2Rb05Fe2UaGs2VZ23H2rq+UPV7orDixd2ncOtGRq0H9aT7fKmSf46bV/sjtddVRon3I9RbfLNznysPKlObVNs3zWFtXt4sT2XPyc7u6O5HdELYY+e5F1vlW9JF/mhvSWGT21jdCf42NY3QHeCJml3JqlPBw9jc0gOxmzfO+YCvFb198Ta3tpDmLzeVq/XYxxsA9kARjkczA9TJ+bvo+3Ba2tU9dZ+uDf7b+/7Lg19Dig5HZvW5rdPzJ3w/ydzsido8+Z7UvRjdhmP/MV24Ri2x+hKrSp7VVS3+04He6WbLtUkf26HTw6dy7w0tjfKqrE7i+4elJ8ag4o3u6LcdpXV5i+zad8zHITjvquNvXQ27+OeVM/jJj/mjb35HezdyA6ZVbe2eYcBGBHDSYeB6Soe90iPDLeAode2XeVdcjbe2164wl0556EeiKQ6mjH2Yq+47XDu6yE31enmzDtj99ubw2W4Njub7OEe6Zr8vbK+Me6hy7hf7m72Ru0xPMKvDTW+E/ZgY9q2G7nhCsztTSLfltXm+xg6X/v2eXK+uvt33ONheM3tmHaPnO7COJ9wXxzOg2I/SzrsIhmas7+7Jt0td3gmjZ5VbuTD1T0A/adDrF3Qjp3Xh4Fzb59Su7PP2Zf8R3f1jZn7e6/7uqpNW78l3TX/lnR/6u81452H7j5ammfrpOieHF1r9ZfbGLOXQX69n7f2Qd+5qz7EfcW6492U1u3ph8vYGrun36E6X9L9OS+gDauxQ9UW+/6+M672dmf/IBxuZx13gc8TEifdVM/DQYeny+XIr939LS/Lr9uudPuHS2v9+cfnz3/8D8EwCoEUgVYAlKYItAAgQQoXpHBBClekcPUV3v1zvvH/2X/39SkwiC6YYXFUcXQFo94hdqB4XoLbEtyW4LYUtwW1gZ3Dwl1wZgkUJhUmVygJNcBAwkEJ7EhgRwI7UtgRNPT7YrstDTr4V5qCCVYJdoWzUBtcWCI2IbwJ4U0Ib0p487XEVzvj+9r9+zJl7J4kw7Tz/Ow+zxoIVYxIY0SrCFHfELQoW8aoFhEiiYlPYuKTmPg0Jj6Fg/jw4mI064gWz9DqDO0qXos3qEOL96lDPGOUZEbQMiNomRG0zgg6rqM/zKBitfFSjZeuoqVxzTxI43r5fUoXJ5X4iCU+YomPWOMjjuvi0VQwXj1HrHPEqxniuH6+iOM6+uPsNFYsc+KWOXHLnLh1Ttz+7m5MezqOJirnN47+11UhTcpLFrQk/cxLlJf0LUpqVrRE+MiEj0z5yJSPTHn7mIJ4AzetTGOFi0gh2K8OocYKwd51KGMHRGJjldhYNTZWjY1VY8PhdeE3jJPCNFK3iNNFdPig00hdRH8PwsiRkMhAJTJQjQxUIwPVyFx42dTbU0CaRisXscqIBr8oNVoZ0eQXafS4SHS4Eh2uRoer0eFqdEIO4XmJxt374mkMozKIWiNUKhDlaj0HBlECmRTIpEAmFTKpUPV+yPeCFqYpOGPgNQEHOsL3VhWmGViYOISJQ5g4lIlDGYMY65/4eWGGzQh2jbNgE/knb16YYIUIQogghAhCiSCU8IahoclVAOfojKLXDA22UWiCFMApWqhQhApFqFCUCkUplw74uuJw6l2gE0S5DOTWGOdqHCeXgY5TkBPQsICGBTSsoGEFfQQwcJ4TwDk6o+g1Q4faBJzsBHCKFioUoUIRKhSlQlHKJQj7Jz1+moIzBl4TMNpR/pmPn2ZgYeIQJg5h4lAmDmUMgmxoBhTiSTzj8DWFoz0VmgaFeA4XLhrhohEuGuWiUc6qi/74nVVwvb+bREEBObDEFD1xinIZyK0xTkDDAhpW0IeCPhT0kaFBB47XdeL5bVPotwgBnKKFgZcEnFJ1pBScMTCTtTBxCBOHMgaVMaiMwYwaFezIgd9K+GkGFoJd4mzKFJEybEawRMZCBCFEEEp4U8KbEt4yZjCw4wZ/yBHiOVwoesnQKVdKytEZRVOZCxWKUKEo5VIpl0q5zLjhuTt2/9/YmHizds/INLKcRNLpEzn+JuFgppFp2zJtSaZr0WlLOl2uTpd7Q3Q/hv74VaH/LwZ+EgVTkFtg3O1CBi+nILfCOAF9COhDQR8K+lDQRwADpvETOEWnDLwg4FCL3MPKwEx6whgUxqAyBpUxqIxBjPVMtcM0A6cEu8BZsIucywCDLBGbEN6E8KaENyW8KeENQ70T4imew1OKXjA02Eee1XYTNBWiUC6FcqmUS6VcKuXSDzt/1uqdx+LCSJ1G6iINpmmk7nZODQsXcTqJDFQiA5XIQDUyUCVyAb66ZuWz1DpLvZqjZvoX+CqclM8aM5kVuswKXWaFrrNCj+30yUkg+OvqaLHOEa9miGOb3P3tPKeeM1gyJ26ZE7fMiVvnxB3b3cAUFf7V9Qy5zpOvZslj+9y3YoDVzxs6mRe9zIte5kWv86J3dv1oQV7wDaGTFBRcgmCKntrdSG4SBdcgKKhtQWtU1LaiZhQ1E+L6LjpPfkOT2AAvHL6k8JQrJtwzLp7DuSiFi0a42pWLRjmryllF6cD00Y8LRS8ZOqUqwdvL+cX9BE1lKFQoQtWtVChKuVTKJQoH520hgZD8kuNTsh68wTzfuk/yZKJCBiRk/UoGpKRfJf3e4B39/h/+9b2OdFOCQEsASpHT3XWOh0IgJARB7AlSkyL2FClckcJ9zPRXpgFUYHKJkil8dv/QTy51DJBwTgKbF7hOhc0r7EhhRwDonsf4SUHBJQim6Kmh7nBOV/wgGpCgtgWtUVHbippR1AzA+aYhIVZwdAmjKV4A1B+e2UYIxeMSPALBa1U8AsVtKW7LQULLutBVXT4OxDIMw1ykgmFLCBPMgmAWBLOgmAXFLPgpYCUXtZArCDNsRrBrnA20xj1LxCaENyG8CeFNCW9KeINQz+ItZu1WiCXQDEfXMIr1jfPHrKGVWLgtwW0JbktxW4rbgkjvei1uuVaYpuCMgdcEjDWP5zer4aVXjEFhDApjUBmDyhh0sNCaLC+YgtwC427X7Hk5BbkMdHy7oM+7Zgk0LKBhBQ0raFhBHwEMWPo0gacUvWDoUIM4aKXoULM4cCpDoUIRKhSlQlEqFKVcgrB/wuKnUwZeEDDaUs4F59y6oDDNhCdMHMLEoUwcysShjEGQDc1jQnzK4QsKRzvKs/ScXYMzxXNRCheNcNEoF41y0Shn9UL/+vTU/2+Nf/769S+S9ZPi
