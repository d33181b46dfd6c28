# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
causes:
  skip-in-mapped-group-ignored:
    about: A branch or short circuit in a mapped group skips nothing.
    link: https://github.com/apache/airflow/issues/67265
    affects:
    - skip-in-mapped-group
    cases:
      group-branch-ignored: {tasks: {pick: [success, success, success], a: [success, success, success]}, run: success}
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, success, success], b: [success, success, success], join: [success, success, success]}, run: success}
      mapped-group-branch-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-short-circuit-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-skip-reaches-same-index-outside: {tasks: {each: [success, success, success], plain: success}, run: success}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, success, success], b: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-by-index: {tasks: {a: [success, failed], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: upstream_failed, c: upstream_failed}, run: failed}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: upstream_failed, join: upstream_failed}}
  run-ends-as-member-expands:
    about: If a group's member is the last task left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      mapped-group-alert-for-later-index: {tasks: {alert: [skipped, running]}, run: success}
      mapped-group-later-index-fails-the-run: {tasks: {load: [skipped, upstream_failed]}, run: success}
  run-deadlocks-after-mid-run-skip:
    about: If the scheduler skips a task that is queued or running, and has nothing else to start, it takes that for a deadlock and fails the run.
    affects:
    - skip-of-running-child
    - skip-replaces-failure
    cases:
      order-run-goes-on-after-running-alert-loses-its-cause: {tasks: {last: running}, run: failed}
      order-run-goes-on-after-running-child-is-rejected: {tasks: {last: running}, run: failed}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  short-circuit-reaches-index-late:
    about: A short circuit's skip reaches the indexes of a mapped child only in the next pass, so one that is queued or upstream_failed stays so.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - short-circuit-of-mapped-join
    cases:
      order-short-circuit-replaces-failure-of-index: {tasks: {each: [upstream_failed]}, run: failed}
coverage:
  answered: 4718
  unsupported: 0
  cases: eNrtndtu20gQRP9FzyaQTDd1ya8sFgYtjS0mkqglqXWCIP++pGXFsTyXqubTAiIQJLBOkV01baRNDpOfs8e67fr71u981fnZl1l1O27H7bgdt+N23I7bcTtux+24HbfjdtyO//kxu5t1R7+effk5q9Zrf+z9pqh2z9WPrqgPxa7ufVvtiqe2OR1nX/r25O9mD211WG+Lvnn/cfFc99tX7QXdV8fjcMLz583BF91puEjXFV9Pm6fhg+dts/NBuPtWH4vWV+ut74qu2vuhnI3/XjSnvqs3b5q66+rDU7Hz1WOxHT7oiseq3p3aD8Rw9qLqhiJ2P4pj1fpDf02cv1o8+PECIx8Bxgt0Rb/1RXs6RJhDM/zyfuM318Bz034rBtub4RS+ajfN8+9zNO3Gt8Xe7x+G3/z3Y3UYoAf/2LT+4rs4Hbt+iGVf+OHD98J/Tv405NdX3bei7l5KeI25eqrqq6sM5xgraJqia5rrz06H4qnxY1hF9difv3IYi692vu2LXdMNH9Z9V6yrU+dR8Xpb7zZjZa3/6tf9WzRnYbdthnOv63Z9qvuBOe6q9dtyFs3juQMuorMBvz/2P4Y+7IZlaZv9+0YNI38s7Bl4+ep6O5gaKm73gQ/HZhxbM/zpS+D9tuqLp+rfcYXeM2/N+/7r19k/j8tb7Xb3m/EbZfjD5Zvlr8+fPn3+G8EwCoEUgZYA5BwCzQFIkMIFKVyQwhUpXGOFj79e+/6vlxuqd4lFDMEMi6OKo0sYjS5xAMXzEtyW4LYEt6W4LagNdhXeBa8sgcKkwuQSJaEGOJNwUAI7EtiRwI4UdgQt/b7ebHYeXfzfNAUTrBLsEmehNriwRGxCeBPCmxDelPAWa4n7fX24H3+/DMHj3yTjeOM38b+70yKDRg2aJa+JNUNSUy4MIkPaYghODMGJITg1BAd33B8/guUmDUhrl6pdujRL4aYMSOHeDGjtyyP2iMUesdgjVnvEpi5OT0qI1KxUs3JpVZoa+Kw09W9yaMsrxRyumMMVc7hqDtfUubkxDxNP0OoE7dKuNfXwRWvq4szMiWhlQtAyIWiZELROCDra0Z3vT8d3M8jrzbHECJvQOF7CV+Y+8RLlJdHeTGiWtET4yISPTPnIlI9MefuYgrijllc6q3BuFIL9GhCqVQj2bkBpXRCxxirWWNUaq1pjVWs4vC4zB+eEzqib23SGDj/r1Kgz9PdZaFwJMQYqxkDVGKgaA1VjLrwsOybnpc6snFuVhga/KNWsNDT5RWpeFzGHK+Zw1RyumsNVc0IB4fm2Xfb+bwDDqBKiVgjlBKJCrRfAIEogkwKZFMikQiYVqj4OgTdf4zQFlwy8IuBER4C3TeM0AwsThzBxCBOHMnEoYxBj44NfFGbYkmBXOAs2UXx4i8IEK0QQQgQhRBBKBKGENwxNDVcJnKNLil4xNNhGqQEpgVO0UKEIFYpQoSgVilIuA/DvzXG5e4FBEOVKkFthXKhxglwJOnYgJ6BhAQ0LaFhBwwr6SGDgnJPAObqk6BVDp9oEHHYSOEULFYpQoQgVilKhKOUShONDT5ym4JKBVwSMdlR88onTDCxMHMLEIUwcysShjEGQTU1AKZ7ESw5fUTjaU6kxKMVzuHDRCBeNcNEoF41yVkP0n8+skvv3wyQKCsiBJTr0wg7lSpBbYZyAhgU0rKAPBX0o6KNEg06cb+zE17tNqXcLEjhFCwMvCNhRdTgKLhmYyVqYOISJQxmDyhhUxmBJrQp25sS7D3GagYVgFzjrmCIcw5YES2QsRBBCBKGENyW8KeGtZBYDO2/yxYwUz+FC0QuGdlwpjqNLiqYyFyoUoUJRyqVSLpVyWXLL8+HcLy9iZ+6sfWQkjyyyiMtfKPCTRIDJI3nbkrck+Vo0b0nz5Wq+3CviMD4o/uNRYfwHgziJgg7k5hh3vZEhyinILTFOQB8C+lDQh4I+FPSRwIAxPoNTtGPgOQGnWuQjrAzMpCeMQWEMKmNQGYPKGMTYyKidphnYEewcZ8EuCm4DTLJEbEJ4E8KbEt6U8KaENwyNDsQ5nsMdRc8ZGuyjyG67DE2FKJRLoVwq5VIpl0q5jMPBN1ajcywuNOrUqDMadM6ou56pYeHcphNjoGIMVIyBqjFQJXIBHl2z8klqnaReTlEz/Qs8Ciflk9ZMJoUuk0KXSaHrpNCtnZ4dAvnXqDmxThEvJ4itTR5+Os+ppyyWTIlbpsQtU+LWKXFbuxsYUS2vWrNynSZfTpJb+zy2Y4DVT1s6mRa9TItepkWv06IPdv27DXnJO4RBUlBwAYIOvXS4kcIkCq5AUFDbgtaoqG1FzShqJsW9dNHr8JsaYhO8cPiCwh1XTLpnQjyHc1EKF41wtSsXjXJWlbOK0onxMY4LRS8Y2lGV4O0VfHCfoakMhQpFqLqVCkUpl0q5ROHk3JYSCMkvON6R9eANFnnqnuXJRIUMSMj6lQxISb9K+r3CR/rtH/KN3Y4MU4JACwByyOU+dE6EQiAkBEHsCVKTIvYUKVyRwmNM/pFpAhWYXKCkg68eX/rsVscECecksHmB61TYvMKOFHYEgOE5Jk4KCi5A0KGXhrojOK7EQTQgQW0LWqOithU1o6gZgIuNISlWcHQBow4vAOqPyLSRQvG4BI9A8FoVj0BxW4rbCpDQti50V1eMA7ESwzAXTjBsAWGCWRDMgmAWFLOgmIU4BezkojZyJWGGLQl2hbOJ1vjIErEJ4U0Ib0J4U8KbEt4gNLJ5i9m7lWIJtMTRFYxifRN8mTW1Ewu3JbgtwW0pbktxWxAZ3a/FbddK0xRcMvCKgLHmibyzmt56xRgUxqAwBpUxqIzBAAvtyYqCDuTmGHe9Zy/KKciVoOPrDX3RPUugYQENK2hYQcMK+khgwNanDO4oes7QqQYJ0ErRqWYJ4FSGQoUiVChKhaJUKEq5BOH4wBKnHQPPCRhtqeCGc25fUJpmwhMmDmHiUCYOZeJQxiDIpuaYFO84fE7haEdFtp6ze3ByPBelcNEIF41y0SgXjXJWL/Svu9nLf77689ev/wDGHVzT
