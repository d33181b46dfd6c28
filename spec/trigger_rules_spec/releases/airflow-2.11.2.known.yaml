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
coverage:
  answered: 4457
  unsupported: 281
  cases: eNrtne2Om0gXhO/Fv4OU5Rz8kVtZvYoYuz1mg40X8M6Ootz7NmDPDJ7upqr598ZI+ZB5Ck5VH0gH2snPxb6om/Z7bUqTN2bxbZH/Rtvld9jyx/bYHttje2yP7bH9P0xbIvY4wcfc4LE9tsf22H6XbfFl0ZzNdvHt5yLfbs25NbskL1/y1yYpTklZtKbOy+S5ri7nxbe2vpgvi6c6P20PSVuNdycvRXu4am/oMT+f7QGH/dXJJM3FnqRpkr8uu2e74+VQlcYJNz+Kc1KbfHswTdLkR2PL2Zl/k+rSNsXuXVM0TXF6TkqT75OD3dEk+7woL/Unwh49yRtbRPmanPPanNp7Yvg0eTLdCTreA3QnaJL2YJL6cvIwp8r+MGZndvfAS1X/SKztnT2Eyetd9fJ2jKremTo5muOT/cX8e85PFnoy+6o2N9/J5dy0NpZjYuzOsfDvi7nY/Nq8+ZEUTV/CNeb8OS/uzmKP0VVQVUlTVff7LqfkuTJdWEm+b4dPTl3xeWnqNimrxu4s2ibZ5pfGoOLtoSh3XWW1+cts2/doBmFzqOyxt0W9vRStZc5lvn0fzqTaDx1wE53zpk3y02tS2ZGw6jZvzZDriBhOOuTdVTwe+h7pzmBD6lto11XeJWfjvR/iN7gr5zqCA5FUZzPGnu01shvO/XbIbXW5O/PB2P15fbwN1/Zgkz19Rrrefa+sb4zP0G3cuyunu46eXn2GR/hbQw0xjMDGtG03csOFlSc72zRltf0xhq6XdFXfLtr+yeF4GF5yO6a2kZOu368nPBan66DYz5IOu0mG5jTHc/tq7zFd6nV1HN+E3MiHi3YA+k+HWLugHTtvcbn39im1h9yOaP5Pd/WNmfcb0/jz++uqNm39mph/jP25+11/CxnvPHW3x9LsrZOiNkNr9ZfbGLOXQZ5c78BNW5Rl5676EPcb1h3vrrRuTz9cxtZom8ie9HpJ9+e8gTasxg5VWxz7+8642vud/V3/1FnrOQBuqv1wzD77N/alu73lZfl911Vuf3PrrD//+Pr1j/8hGEYhkCLQGoDSFIGWACRI4YIULkjhihSuvsK7H9f7/p/9C4UvgUF0wQyLo4qjaxj1DrEDxfMS3JbgtgS3pbgtqA3KHO+CK0ugMKkwuUZJqAEGEg5KYEcCOxLYkcKOoKE/FrtdadDBf6MpmGCVYNc4C7XBjSViE8KbEN6E8KaEN19LfLcTvu/dr7cZY/cnyTDrvP7Zvc/LhlPFiDRGtI4Q9Q1Bi7JVjGoZIZKY+CQmPomJT2PiUziID48jRrOOaPEMrc7QruO1eIM6tHifOsQzRklmBC0zgpYZQeuMoOM6+sMMKlYbL9V46TpaGtfMgzSul9+ndHFSiY9Y4iOW+Ig1PuK4Lh5NBePVc8Q6R7yeIY7r55s4rqM/zk5jxTInbpkTt8yJW+fE7e/uxrSX82iicn3g6H9cFdKkvGRJS9KvvER5Sd+ipGZNS4SPTPjIlI9M+ciUt48piCdw08o0VriMFIL96hBqrBDsXYcydkAkNlaJjVVjY9XYWDU2HF4XfsI4KUwjdcs4XUSHDzqN1EX09yCMHAmJDFQiA9XIQDUyUI3MhZdNPT0FpGm0chmrjGjwm1KjlRFNfpNGj4tEhyvR4Wp0uBodrkYn5BBeV2h8el48jWFUBlEbhEoFolyt58AgSiCTApkUyKRCJhWq3g/5HtDCNAVnDLwh4EBH+J6qwjQDCxOHMHEIE4cycShjEGP9Ez8vzLAZwW5wFmwi/+TNCxOsEEEIEYQQQSgRhBLeMDQ0uQrgHJ1R9IahwTYKTZACOEULFYpQoQgVilKhKOXSAb8tOJx6FugEUS4DuQ3GuRrHyWWg4xTkBDQsoGEBDStoWEEfAQyc5wRwjs4oesPQoTYBJzsBnKKFCkWoUIQKRalQlHIJwv5Jj5+m4IyBNwSMdpR/5uOnGViYOISJQ5g4lIlDGYMgG5oBhXgSzzh8Q+FoT4WmQSGew4WLRrhohItGuWiUs+qiP76zCq73d5MoKCAHlpiiJ05RLgO5DcYJaFhAwwr6UNCHgj4yNOjA8bpOvD5tCn0XIYBTtDDwioBTqo6UgjMGZrIWJg5h4lDGoDIGlTGYUaOCHTnwXQk/zcBCsCucTZkiUobNCJbIWIgghAhCCW9KeFPCW8YMBnbc4Bc5QjyHC0WvGDrlSkk5OqNoKnOhQhEqFKVcKuVSKZcZNzyfjt3/wwUTT9Y+MzKNrCaRdPpEjr9JOJhpZNq2TFuS6Vp02pJOl6vT5d4R3XehP74q9P/FwE+iYApyS4y7X8jg5RTk1hgnoA8BfSjoQ0EfCvoIYMA0fgKn6JSBlwQcapHPsDIwk54wBoUxqIxBZQwqYxBjPVPtMM3AKcEucRbsIucywCBLxCaENyG8KeFNCW9KeMNQ74R4iufwlKKXDA32kWe13QRNhSiUS6FcKuVSKZdKufTDzq+1euexuDBSp5G6SINpGqm7n1PDwmWcTiIDlchAJTJQjQxUiVyAV9esfJZaZ6nXc9RM/wKvwkn5rDGTWaHLrNBlVug6K/TYTp+cBILfro4W6xzxeoY4tsndb+c59ZzBkjlxy5y4ZU7cOifu2O4Gpqjwt65nyHWefD1LHtvnvhUDrH7e0Mm86GVe9DIvep0XvbPrRwvygk8InaSg4AoEU/TU7kZykyi4AUFBbQtao6K2FTWjqJkQ13fRdfIbmsQGeOHwFYWnXDHhnnHxHM5FKVw0wtWuXDTKWVXOKkoHpo9+XCh6xdApVQneXs4X9xM0laFQoQhVt1KhKOVSKZcoHJy3hQRC8iuOT8l68AbzvHWf5MlEhQxIyPqVDEhJv0r6vcM7+v0f/vU9jnRTgkArAEqR033qHA+FQEgIgtgTpCZF7ClSuCKF+5jpV6YBVGByhZIpfHb/0E8udQyQcE4Cmxe4ToXNK+xIYUcA6J7H+ElBwRUIpuipoe5wTlf8IBqQoLYFrVFR24qaUdQMwPmmISFWcHQFoyleANQfntlGCMXjEjwCwWtVPALFbSluy0FCy7rQVV0+DsQyDMNcpIJhKwgTzIJgFgSzoJgFxSz4KWAlF7WQKwgzbEawG5wNtMZnlohNCG9CeBPCmxLelPAGoZ7FW8zarRBLoBmObmAU6xvnl1lDK7FwW4LbEtyW4rYUtwWR3vVa3HKtME3BGQNvCBhrHs93VsNLrxiDwhgUxqAyBpUx6GChNVleMAW5Jcbdr9nzcgpyGej4fkGfd80SaFhAwwoaVtCwgj4CGLD0aQJPKXrJ0KEGcdBK0aFmceBUhkKFIlQoSoWiVChKuQRh/4TFT6cMvCRgtKWcC865dUFhmglPmDiEiUOZOJSJQxmDIBuax4T4lMOXFI52lGfpObsGZ4rnohQuGuGiUS4a5aJRzuqN/vVl0f9nxT9//foPeFmWmg==
