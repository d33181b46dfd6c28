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
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed}
coverage:
  answered: 4526
  unsupported: 305
  cases: eNrtne+So7YSxd9lPi9VG7r9b18ldWuLsTUzZDH4As7s3K199ysJsAFLoo/4lgxVqUxZvwado0ZqsJz8enrJ66b9XqtCZY16+vaU/YuO67/hyD6Pz+Pz+Dw+j8/j8/gnlC0RLU7wszb4PD6Pz+Pz+LccT1+emos6Pn379ZQdj+rSqlOSFe/ZR5PkZVLkraqzInmtq+vl6VtbX9WXp+c6K49vSVtNm5P3vH3rYwf0WKisTp5VUb0nWfKS5cW1Vq7G5q2q2+SY18dr3s6A7nJZUZXK2dK+ZTr0raoa1SRV+6bq97yZoebSWlmbNT9cZypU+aoDyyY5Z5ek+lvV5o8po4O0JSf10/NxUr1MfRrai4/+8t4Gff3sb935RrUP4de2yU8qaY7VRQW4Wv2ljnbw6vO0xcJa+Q8d2OoPTtV7OSOM+WHxTXWtj8pIfGhq3/PjzE6bCeY6TVurbNaf96r+0Xen61pWnjwde0DNibUjD7ixUXvZtEmXxHelSX0tlAN70Zl7ywrv2VR5avSgKuVoM381ybtJvvpaNo9AnR11x5X286N9y8tXB6FeriZps6LQdpWOfjY/8kuTXEv186Jt0n09q/Ozqn2g7U3eJP+9qus930bUJauHm6TLWtV4Kb8twzDMbugib7Tzx6o86l5kp1MzbXjJi+LvrLiqfkj1bfiqmnYGVbWeKSb3Ud9QV2fdMkq/7vNCtclrlTx/2Duxy9Mpcf98dh8+NBsTL/P2S12drsc2OV+LNr8UuWrc7Tbp1fnSfkzbzUn1LKeFKbdh3cWb4er2fnB19H/5cBt3N+zcOtPu6ERVXfp0H83AL1nRDI39NKqne50WyXN1+pi26wE95W1elTr52kBTokfdnKHIz7mXK5WdX/wnqjM9eTfTVnV6VbcE6G+AcXsvK8mem6p+Nr65Wu3NPO/ZS/5TW36sruWs4TVrVb+k9XPIuFWblXVzUtNNzbNmsy4aOY2dTwuTtOP2srIrVmPmFffnOqfNjTprnyyT/hGzKeeUq/trp2Tdd30NlZnlMz/fe69vL5OCfUr0E8GlyIze+nzL/B47FlnT5McbbuegJjvPFsoZPRWxEHRSx0pbOeqT5bVR4yn1AXZdwx3T1S52ErjqtaNpkr+uOt1Oei6t7ivHBLb21sY8Ne75sFbfY/TqNfS6O3egyQxlmXTr3mgNt+S0SjBjXo/u/jHiWXktMlnDnT0auqLPfj0PV7qWE2Z2Bd9iYVg1n8cmHw5zoulMt7w1bu50rfWwTYueKfG4TE/bzT34XuubspkvelPOrOM+JQ6/7p/qZNEnuBcdtja4oblOey1AD99L8qYTpJmvAwNhrMiarjI0tpbtnOg+1dbZonC0GM6ArjiZj9+U0Stn00+n/QDcp4EpaaalUqnTaCR7wFZo+kY5PfpW6hQ1Bcv4zulm/9loV/XJLgmjjjRDcgzl723eUg+BXa3Tlfa5vcuHOzh71fPWFNbnMF2tKn03VPO2623W7RdM/UlpVGaF0rNJYR8wclPiZNf7A8ZS8FGnxsn0bCjRp4HTmapWerI93jPE3K2TafFiq9fyo6/hmtYsU3YAJkR30W5gTI+n2XQZ6tduUnnR97PqnFOmFp9mzQ023emHuiMSve5NsVc9pZ26a99O2a+tI+pNFfY5ZRiuYSWcI+Z2uPesz9A5NIz7UD3pQtAjeILfEmo6Q1kwfy0rM6dZIfWsZ3oaas2wdjdyptec7FRUxx9TqJ8WdDHbLxb22/TpGL1nesBNvTuaTc952Y+YmUYMNoR0mWtLu8TUe109NCmU3chokugA+2lfZYxWmlHjrRJ1tloL7UP3q16Pkvn1H5dy903XPfzoBLzVU+av2xT02DyeSdyYXZva9yopjL+mn40fNA8wmYUemNtzcNenZk619Uf3XJeYvyaTfddYmnqiUC96CPK6X0jtJDLF9M2d3cqAVj8eDa8xHrCHlw9di80zpc01zwxl1U9U9poDqEdZF8W2ykuGZzZvozWwm6T7p70luKleunN2RdbAGsgw/dr90P1Z+3ztGJrtgqx1mbKovCfa0Dx66B0/gr+bFUM/U383z9T24bq/H//84+vXP/4jwWSUBGIJtBdAaSqBtgKIJB0nScdJ0nGWdJx9HTf/9Evpn3Zr0pfAILpghJWjLEf3YtQ7xA5U7hfJZZFcFsllsVyWKA3M7C7Ngp4FUDHJYnIvJUUJ0JFio0isiMSKSKyIxYpEQ3/OT6dCSQf/RkMwwDLA7uWsKA0GFrCNAG0EaCNAGwPafCnxXZfJ382/hzrbrCRdId+v3X2pBkTFBHFM0D4iyCYEHLTZxURtI4Ioxj6KsY9i7OMY+1hsxOjl4aTqiA5eEcsrYvfxsfIEdcTK89QRvGKUaIXRtMJoWmE0rzA6LqNHFVRsbHwox4fuo0PjkrkLjcvle0kXF0rxFlO8xRRvMcdbHJfFk1IwPnpNMK8J3q8IjsvnITguo8fVaWwwrbGb1thNa+zmNXb7s9t+/zUpVPrXtP7XVaGYFA/ZwiHpVzyE8RCbomDMHg4h3DLCLWPcMsYtY1y+LAJ4A7ccmcYGbiMDhfnqCOTYQGHuOiJjB4RibaVYWznWVo61lWPNwePCbxgXA9PIuG1cXESGd3EcGReR311g5EhQpKEUaShHGsqRhnKkL3jY0ttTQWgaHbmNjYxI8CGSoyMjknwIjR4XijaXos3laHM52lyOdsgR2G96eXhfvIzJqI2IOkiolESUK/UcmIgikUgSiSSRSBaJZFHv/ZDvBa2YhuANAh8AOJARvreqYhqBCbGDEDsIsYMROxgRKGP9hZ8XRtgNwB7krDCJ/MWbFwZYAowgwAgCjGDACAa0ydBQcRXAMXoD0QeEFqZRqEAK4BBNkCkEmUKQKQyZwpBKB3zbprn0LtAJSrmNkDvIOFfiOLmNUHEq5EgomISCSSiYhYJZqCOACeucAI7RG4g+IHQoTYTFTgCHaIJMIcgUgkxhyBSGVAphf9HjpyF4g8AHAJZmlL/y8dMITIgdhNhBiB2M2MGIQCEbqoBCPIhvMPwA4dKcCpVBIR7DCbOGMGsIs4YxaxiT6qLH31kF9/u7SSlIQk7YxVR64VTKbYTcQcaRUDAJBbNQBwt1sFDHRmp04HwmE/u3TaHfIgRwiCYE3gFwCvUjheANAiNeE2IHIXYwIpARgYwI3ECjIjtz4LcSfhqBCWB3cjZFOpEi7AZgAY8JMIIAIxjQxoA2BrRtkMGQnTf4Q44Qj+EE0TuETrGupBi9gWjIc4JMIcgUhlQypJIhlRtseB7Obf8TaAtv1h4ZWkZ2i0i6fCHHk4SDWUaWZdOyJFruCy9L4uXu8nJ3Z4T5Ifb4q0L/g4GflIKpkNvKuPlGBi/HQm4v40iog4Q6WKiDhTpYqCOACcr4BRyiUwTeAnAoRR5hRmDEPUIEEiKQEYGMCGREoIz1lNphGoFTgN3KWWEWObcBBlnANgK0EaCNAW0MaGNAmwz1FsRLPIanEL1FaGEeeXbbLdCQiQSpJEglQyoZUsmQSj/s/Fmrt46VB0bGcWRcpMA0jYyb19TiwG1cHEUaSpGGUqShHGkoA74IvrpGw1dF86ro/ZpoJH8FX4WD4avGjFaZTqtMp1Wm8yrTYzN9sQgU/ro6OpjXBO9XBMcmufvbeSx6zWDRGrtpjd20xm5eY3dsdgtKVPGvrleE87rw/arw2Dz37RhA49cNHa2zntZZT+us53XWO7N+siEv+IbQSZIU3AnBVHppdyK5SSl4EIIklU3SPrJUNkvFsFRMiLNZ1Be/oSI2wBOG7yA8xToTzhkXj+GYlYRZQ1jfGbOGMamMSZXSgfLRjxNE7xA6hXoiTy/nF/cLNOQhQaYQ1G+GTGFIJUMqpXCwbgsFEMjvMD4F+yNPMM+37os86CiBBhHYfwYNYlAvg3pnuKHv/+Ff3+tIN0USaCeAUsnlHjLHQ0kgiQkkkUeSPrFEHks6zpKO+5jlr0wDKInJnZRMxVf3D/3iVscAKfaJxOJJ3E8Wi2exIhYrEoDuOsZPkhTcCcFUemlRdjjLFT8oNYiksknaR5bKZqkYlooRcL4yJMSSHN2J0VTeAVF+eKqNECq3i+QWkLyvLLeA5bJYLstBirZ1SXd1+TghtpFhMhUpybCdCCOZBJJJIJkElklgmQQ/JdjJBW3kCsIIuwHYg5wNpMYjC9hGgDYCtBGgjQFtDGgToZ7NW8jerRALoBs5ehCjsrxx/pg1tBNLLovkskgui+WyWC5LRHr3a2HbtcI0BG8Q+ADAsuTx/GY1vPUKEUiIQEIEMiKQEYEOVrQnywumQm4r4+Z79rwcC7mNUPF8Q593z5JQMAkFs1AwCwWzUEcAE2x9WsBTiN4idChBHDRDdChZHDjkIUGmEGQKQ6YwZApDKoWwv2Dx0ykCbwFYmlLODefYvqAwjZhHiB2E2MGIHYzYwYhAIRuqY0J8iuFbCJdmlGfrOboHZ4nHrCTMGsKsYcwaxqxhTOpA//7yZP9nn79+//4/Ae0ZTQ==
