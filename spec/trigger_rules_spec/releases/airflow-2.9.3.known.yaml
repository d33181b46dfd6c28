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
  unsupported: 283
  cases: eNrtneuO4zYShd+lf4+ARFW+5VUWi4HGZnc7o5a8kpxOb5B3X1KXtiWT0jnUv00bGGRgfiXxHBbJskxP/np6Pld1870yuclq8/TbU/YPel3/Ca/s6/X1+np9vb5eX6+v1/9D2RLR4gW/aoOv19fr6/X1+qe8nr491RdzfPrtr6fseDSXxpySLH/PPurkXCT5uTFVlicvVXm9PP3WVFfz7elHlRXH16Qpx83J+7l57WMH9JibrEp+mLx8T7LkOTvn18r4GuvXsmqS47k6Xs/NBOhul+VlYbwtzWtmQ1/LsjZ1Ujavpno/1xPU3doqa7L6p+9KuSlebGBRJ2/ZJSn/MJX7y5ixQdaSk/kz8HZSPo99Gtrzj/72wQZ7/+wP2/naNNPwyvxuju2gVG/jlha2in7awMa+cSrfiwnhTJ0XVZfX6mhc1x+amvfzcWJTO8LuPnVTmWzSn/ey+tl3p+taVpweOub0WtF1k3TZdut6Ul1z48GebYp9Dl/waqY41dZ9Yzxt7m918u6ypLoW9SNQZUfbaWMN+mhez8WLhzDPV5ddWZ5b/YWnn/XP86VOroX582J1276+mbcfpgqBbW/OdfKfq7neEuOOumTVkM1depk6SIVtcQNWXpvpzMvPtXX+WBZH24vsdLKXfs7y+rPl+Zznf2T51fTjaSfMi6mbcfhzWdk5Pcr4vqEq32zLXUJ17+emSV7K5MdHO2e6zBsTt/cnM+ah2bl4mbZfqvJ0PTbJ2zVvzpf8fLNs3N6msXm7NB/jdndRux5ZYcbvWHfzerh7m+G+jv73PEzMbgpOrXPtj52whrmL9qtaP7aXPLPrsJ389QQ75lldn4+feJtWdfY2WaQm9GidXQo6mWNZZc1dn1q+KEez5AH23cMf0+0b7bBe7XJQ18nv19OLbXh/LW+LwQhux8guPsdXc9/zxGZ5fT7dxdjFaOh1d+1R03jdtbPMXvM2SvdIYM1rkdHq6b3PoMte/fo23Ola3DNmmkOjN4d8dDfo1pbaz52ulTV4vIWMicc1ctzudoj3ym7p9XTFGXNuEX1Yc3rE48HtXTus9gK3Fb9dmD/Rs01QK8AOyXPyaoeyns7BgXBWZHW3f7pJUjRTonvXWudS4n4hmgDdzjAdkzFjMzcpjDndjU8PtBueTdTToxuFTSa3B9xnbuE2mOkYltXJbcvtXjG0DUPep3RyvXSp1w7gOLDbPrqy5tzOsmEGZS923RjD9hquq2Vp87actl0Luza7Hafot1z7TuFUZrmxszlvi6uz2zWy6624Wgo+2gE/uZ4NZcw4cLxSVMYudsfbuLt5NVqWLm1BUHz022Ld2OWmG4AR0d20GxjX43GOXIaSoJv+z3Zum8454+qVcS58wq47/VB3RFJezBh7savNqbv35yWP5XVy51eTt7XcMFy2bq0nF2oRl+S3nrWJ8QgN4z7sR3ZrDQge4Z8JNV53WtCuH40buW4GZnZZz055efw5hvr5bCuAfj1uvywcD8N7ZsfUFQm3xTN5Oxf9oLj577AhpEvOdj9M3CbZVRGj6sKP3M3uDmjf7Wy9L5rvGj+3b29r61L7meLFbg7J9P6Pu6V/XlWmqT66ojJxfxstdl1j4Xa+3DxbJeeq3xza6TbG7DTIPveyxpZmw4edB+zhI0rX0g6XsX109UpR9lO6vecAWrNqO1TN+a1dd8a9nTa2W2K3nPWlZgv3JaSXrsvn7qJdPTBc2UGO6Tevh/5P2qfL7NDc7khWmPsgUtwGbGi+K7nvPwC8u8XVVvTfXUXflvZ9Xv/r119++fXfCIZRCKQItAegNEWgLQAJ0nFBOi5IxxXpuIY67v70u86/2hMM32YG0QczLI4qju5hNDjEHhT3S3BZgssSXJbisqA0sB954CzoWQKFSYXJPUpCCdCRsFECKxJYkcCKFFYEDf3b+XTKDTr4nzQFE6wS7B5noTQYWMI2IbQJoU0IbUpoC6XEd1tufnf/HepVt5N0NW+/d/clCxEVE6QxQfuIoDYh6KDNLiZqGxEkMfZJjH0SY5/G2KewEXfPuUZVR3TwilhdEbuPj8UT1BOL56kneMUoyQqjZYXRssJoXWF0XEbfVVCxsfGhGh+6jw6NS+YuNC6XbyVdXKjEWyzxFku8xRpvcVwWj0rB+Og1wbomeL8iOC6fh+C4jL6vTmODZY3dssZuWWO3rrE7nN3tF0CjQqV/3Bl+XDUXk/IhWzok/YUPUT6kTVEyZk+HCG+Z8JYpb5nylikvH4sgnsAtR6axgdvIQDBfPYEaGwjmricydkAk1laJtVVjbdVYWzXWHD5u/gnjYmAaGbeNi4vI8C5OI+Mi8rsLjBwJiTRUIg3VSEM10lCN9IUPW3p6CoSm0ZHb2MiIBB8iNToyIsmH0OhxkWhzJdpcjTZXo83VaIc8gf35kIfnxcsYRm0g6oBQqUCUL/U8GEQJJFIgkQKJVEikQr0PQ6EHtDBNwRsGPhDwTEaEnqrCNAMLY4cwdghjhzJ2KCMQY8OFXxBm2A3BHnAWTKJw8RaECVYII4QwQggjlDBCCW0YOldczeAcvaHoA0ODaTRXIM3gFC2UKUKZIpQpSpmilEoP/HnccelZoBdEuQ3IHTDOlzhebgMqTkFOQMECChZQsIKCFdQxg4F1zgzO0RuKPjD0XJqAxc4MTtFCmSKUKUKZopQpSqkE4XDRE6YpeMPABwJGMypc+YRpBhbGDmHsEMYOZexQRiDIzlVAczyJbzj8QOFoTs2VQXM8hwtnjXDWCGeNctYoJ9VH339nNXve30+ioIAc2MUUvXGKchuQO2CcgIIFFKygDgV1KKhjgxo9cz2Xif3TprnfIszgFC0MvCPglOpHSsEbBma8FsYOYexQRqAyApURuKFGBbvyzG8lwjQDC8HucDZlOpEy7IZgCY+FMEIII5TQpoQ2JbRtmMHArjv7Q445nsOFoncMnXJdSTl6Q9GU50KZIpQpSqlUSqVSKjfc8Dxcu/2XkhaerD0ysozsFpF0+UaeTxIeZhlZli3LkmS5L7osSZe7q8vdnRDul9j3XxWGPxiESRRMQW6LcdODDEFOQW6PcQLqEFCHgjoU1KGgjhkMKOMXcIpOGXhLwHMp8ggrAzPuCSNQGIHKCFRGoDICMTZQas/TDJwS7BZnwSzyHgOcZQnbhNAmhDYltCmhTQltGBosiJd4Dk8pesvQYB4FTtst0JSJQqkUSqVSKpVSqZTKMOz9WWuwjsUDI+M0Mi5SYJpGxk1rajhwGxcnkYZKpKESaahGGqqEL8BX12z4qmhdFb1fE83kL/BVOBm+asxklemyynRZZbquMj020xeLQPDX1dHBuiZ4vyI4Nsn9385z0WsGS9bYLWvsljV26xq7Y7MbKFHhX12vCNd14ftV4bF5HjoxwMavGzpZZ72ss17WWa/rrPdm/ehA3uwTQi8pKLgDwRS9tT+R/CQKHkBQUNmC9lFR2YqKUVTMHNdmUV/8zhWxM7xw+I7CU64z8znj4zmcs1I4a4Tru3LWKCdVOakoPVM+hnGh6B1Dp1RP8PTyfnG/QFMeCmWKUP1WyhSlVCqlEoVn67a5ACH5HcenZH/wBAt8677Ik44KaZCQ/VfSICX1Kql3gjv69g//hh5H+ilBoB0ApcjtHjInQCEQYoIg8gTpkyLyFOm4Ih0PMctfmc6gApM7lEzhu4eHfvGo4wwJ+ySweIH7qbB4hRUprAgA/XVMmBQU3IFgit4ayg5vuRIGUYMElS1oHxWVragYRcUAXKgMmWMFR3cwmuIdgPIjUG3MobhdglsgeF8Vt0BxWYrL8pDQsS70VFeIA7ENhmEqUsGwHYQJJkEwCYJJUEyCYhLCFHCSizrINQsz7IZgDzg7kxqPLGGbENqE0CaENiW0KaENQgOHt5izW3MsgW5w9ACjWN54f8w6dxILlyW4LMFlKS5LcVkQGTyvxR3XmqcpeMPABwLGkifwm9X5o1eMQGEECiNQGYHKCPSw0JmsIJiC3Bbjpmf2gpyC3AZUPD3QFzyzBAoWULCCghUUrKCOGQw4+rSApxS9Zei5BPHQStFzyeLBKQ+FMkUoU5QyRSlTlFIJwuGCJUynDLwlYDSlvAfOuXNB8zRjnjB2CGOHMnYoY4cyAkF2ro6Z41MO31I4mlGBo+fsGZwlnrNSOGuEs0Y5a5SzRjmpA/33t6f2f/b5199//w+xg7G0
