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
coverage:
  answered: 4521
  unsupported: 305
  cases: eNrtne9yq7YWxd8lnw8zLXvbSfoqd+6c4dhKQg8xvoCb5nb67lfijw1YgrXEt9sw02nG+m3QWtpIGyy3fz285FXdfK9MYbLaPPz2kP2Djss/4ci+jq/j6/g6vo6v4+v4fyhbIlq84Fdt8HV8HV/H1/FPOR6+PdRnc3j47a+H7HAw58Yck6z4yD7rJD8lRd6YKiuS16q8nB9+a6qL+fbwo8pOh7ekKafNyUfevPWxA3ooTFYlP0xRfiRZ8pLlxaUyvsb6raya5JBXh0vezIDucllRnoy3pXnLbOhbWdamTsrmzVQfeT1D3aWtsiarf/rOVJjTqw081cl7dk7KP0zl/pgyNshacjR/Bj5OypepT0N78dlfPthgr5/9YTtfm2YeXpnfzaEdlOp92tLCVtFPG9jYD47lx2lGOFOXRdXlpToY1/W7puYjP8xsakfYXaduKpPN+vNRVj/77nRdy07Hu445vVZ03SRdtt26nlSXwniwF5ti1+ELns2cjrV13xhPm/urTj5cllSXU30PVNnBdtpYgz6bt/z06iHMy8VlV1YUVv/J08/6Z36uk8vJ/Hm2um1f3837D1OFwLY3eZ3852Iut8QYUeesGrK5Sy9TB6mwLW7Aykszv/OKvLbOH8rTwfYiOx7racNLXhR/ZMXF9MNp75dXUzczqKzsLT1J+L6hKt9tyyifus8L0ySvZfLjs71lusSbErfPZzfMXbMz8TxvP1fl8XJokvdL0eTnIje1v73NYvN+bj6n7e6kdjqywozfsO7i9XD1NsF9Hf1vPtyX3R04t861ezpRluc+3UdT5UtW1ENjP9/ZedmmRfKjPH5O2+2AHvMmL082+ZqFpsSOujtDkb/nQe5k2gkjfKIqs7NsPW01x1dzTYD+Bhi397KS7EddVj+cb77W9mae9+wl/9Nafigvp1nDa9aYfu3p55BxqzUr6+YjOxqH8jxvdguYk1O3E2ThknbcfirbpaV284r/c5vT7kadtU/Ws/CItSnnlWv7286xtu/2GiZz61z+fuu9vb1cCvYp0U8E5yJzeqv3a+b32KHI6jo/XPF2Dqqz99mKNqOnIlaCjuZQWitHfWp5a9R4Sr2Dfdfwx3RFRjsJXOzaUdfJ7xebbkc7l5a3lWMCt/ZWzjwz7nlip8Q6P45i7Mo19Lo796Rpuki7kaxG9/QYCSyQLTJZar3XGXTZs1/ehytdTmPGzGecyYfD7OUu0C1EtZ87Xipr8LTemBL3C+q03d0tH5W9fer58jTl3Ip7t0D1iMeD26d2WO0JbuVBu4pf0dwmqBVgh+QlebNDWc9n7IFwVmR1V2y5m+TUzInuU2udS4nxsjUDujJiPiZTxq5xdT/x9QNwu2GnpJtATsYcRyPZA20dZVP6eO/byaadKy3GOd7N07PRLqtjO3mPOlIPydEn/22GMXeBXVXSVct5ez8O91r2ameYKWzP4bpaljbDy3nb5To/9kub/eTkVGaFsfd90dbsuStGssutZl8LPtjUOLqeDdXxNHA6p1TGTouHW4a4O3AygZ3bOvP02VdbdeMWlHYAJkR30W5gXI+n2XQeKs1uonixs4DpnDOuDJ5mzRV23emHuiMSu0JNsVc7Lx27a19P2a+CI+rNFO0jwjBcw5o1R9ztcOtZn6FzaBj3oc6xJVtA8AS/JtR0hmpBO9M0buS6ezWzC0B2LMrDzynU3/m2suxn7vY76OkwfGR2TF3xeZtmk/f81A+KmykcNoR0ydnWWYkrvrriZFK1+pHRPNAB7af9kj96Fhs1XstCb2vrUvuo+mqXkWR+/ft11X9fdU8iNseuxY376zrL3DePJws/1i5azYd9nHf+un7WYdA9TWQtdMdcnzK7PtVzqqk+u4esxP01mc+7xpNb3AvzYocgr/r1r50nppi9f7Prct3YZ5Xh4f8Ou3tk71raPDPWXFfAn8p+LmqvOYB2lG2F2pZcyfAAFWxsDezm4f7Raw2uy5funF3FM7AOcky/PN91f9Y+Xx6G5nbNtbrcc/nplmhD8+gJdPw8/OEWBfuA+9094LZPuv39+K9ff/nl138jGEYhkCLQEwClKQLtAUiQjgvScUE6rkjHNdRx90+/Wv6r3dDzbWEQfTDD4qji6BOMBofYg+J+CS5LcFmCy1JcFpQGbnZHs6BnCRQmFSafUBJKgI6EjRJYkcCKBFaksCJo6N/z47Ew6OBfaQomWCXYJ5yF0mBgCduE0CaENiG0KaEtlBLfbZn83f17qLPdStLV6v3a3ZdqRFRMkMYEPUUEtQlBB+0eY6L2EUESY5/E2Ccx9mmMfQobMXqTN6k6ooM3xOqG2Kf4WDxBPbF4nnqCN4ySbDBaNhgtG4zWDUbHZfSogoqNjQ/V+NCn6NC4ZO5C43L5VtLFhUq8xRJvscRbrPEWx2XxpBSMj94SrFuCnzYEx+XzEByX0ePqNDZYttgtW+yWLXbrFrvD2d1+xTUpVPrXtOHXVUsxKR+yp0PSX/gQ5UPaFCVjnugQ4S0T3jLlLVPeMuXlYxHEG7j1yDQ2cB8ZCOarJ1BjA8Hc9UTGDojE2iqxtmqsrRprq8aaw8ctv2FcDUwj4/ZxcREZ3sVpZFxEfneBkSMhkYZKpKEaaahGGqqRvvBha29PgdA0OnIfGxmR4EOkRkdGJPkQGj0uEm2uRJur0eZqtLka7ZAnsN/Xcve+eB3DqB1EPSNUKhDlSz0PBlECiRRIpEAiFRKpUO/DUOgFLUxT8I6Bnwl4ISNCb1VhmoGFsUMYO4SxQxk7lBGIseHCLwgz7I5gn3EWTKJw8RaECVYII4QwQggjlDBCCW0YulRcLeAcvaPoZ4YG02ipQFrAKVooU4QyRShTlDJFKZUe+LpNc+1doBdEuR3IPWOcL3G83A5UnIKcgIIFFCygYAUFK6hjAQPrnAWco3cU/czQS2kCFjsLOEULZYpQpghlilKmKKUShMNFT5im4B0DPxMwmlHhyidMM7AwdghjhzB2KGOHMgJBdqkCWuJJfMfhzxSO5tRSGbTEc7hw1ghnjXDWKGeNclJ99Pg7q8X9/n4SBQXkwC6m6IVTlNuB3DPGCShYQMEK6lBQh4I6dqjRC+dzmdi/bVr6LcICTtHCwI8EnFL9SCl4x8CM18LYIYwdyghURqAyAnfUqGBnXvitRJhmYCHYR5xNmU6kDLsjWMJjIYwQwggltCmhTQltO2YwsPMu/pBjiedwoehHhk65rqQcvaNoynOhTBHKFKVUKqVSKZU7bnjuzt3+h8NW3qzdM7KOPK4i6fqFPE8SHmYdWZct65JkvS+6LknXu6vr3Z0R7ofY468Kww8GYRIFU5DbY9x8I0OQU5B7wjgBdQioQ0EdCupQUMcCBpTxKzhFpwy8J+ClFLmHlYEZ94QRKIxAZQQqI1AZgRgbKLWXaQZOCXaPs2AWebcBLrKEbUJoE0KbEtqU0KaENgwNFsRrPIenFL1naDCPArvtVmjKRKFUCqVSKZVKqVRKZRj2/qw1WMfigZFxGhkXKTBNI+PmNTUcuI+Lk0hDJdJQiTRUIw1Vwhfgq2s2fFO0bop+2hLN5C/wVTgZvmnMZJPpssl02WS6bjI9NtNXi0Dw19XRwbol+GlDcGyS+7+d56K3DJZssVu22C1b7NYtdsdmN1Ciwr+63hCu28KfNoXH5nloxwAbv23oZJv1ss162Wa9brPem/WTDXmLbwi9pKDgIwim6KX9ieQnUfAZBAWVLWgfFZWtqBhFxSxxbRb1xe9SEbvAC4c/UnjKdWY5Z3w8h3NWCmeNcH1XzhrlpConFaUXyscwLhT9yNAp1RM8vbxf3K/QlIdCmSJUv5UyRSmVSqlE4cW6bSlASP6R41OyP3iCBb51X+VJR4U0SMj+K2mQknqV1DvDHX37D/+GXkf6KUGgRwBKkcvdZU6AQiDEBEHkCdInReQp0nFFOh5i1r8yXUAFJh9RMoWvHh761a2OCyTsk8DiBe6nwuIVVqSwIgD01zFhUlDwEQRT9NJQdnjLlTCIGiSobEH7qKhsRcUoKgbgQmXIEis4+gijKd4BKD8C1cYSitsluAWC91VxCxSXpbgsDwlt60J3dYU4ENthGKYiFQx7hDDBJAgmQTAJiklQTEKYAnZyURu5FmGG3RHsM84upMY9S9gmhDYhtAmhTQltSmiD0MDmLWbv1hJLoDscfYZRLG+8P2Zd2omFyxJcluCyFJeluCyIDO7X4rZrLdMUvGPgZwLGkifwm9XlrVeMQGEECiNQGYHKCPSw0J6sIJiC3B7j5nv2gpyC3A5UPN/QF9yzBAoWULCCghUUrKCOBQzY+rSCpxS9Z+ilBPHQStFLyeLBKQ+FMkUoU5QyRSlTlFIJwuGCJUynDLwnYDSlvBvOuX1ByzRjnjB2CGOHMnYoY4cyAkF2qY5Z4lMO31M4mlGBrefsHpw1nrNSOGuEs0Y5a5SzRjmpA/33t4f2f/b5199//w/kq82x
