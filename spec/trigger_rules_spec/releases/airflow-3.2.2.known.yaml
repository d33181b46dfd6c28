# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 3
causes:
  removed-upstream-blocks:
    about: A `removed` upstream keeps a task waiting for ever.
    link: https://github.com/apache/airflow/issues/33164
    affects:
    - unexpanded-member-needs-one
    - cleared-map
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
      task-after-member-that-needs-a-success: {tasks: {join: [success, success], report: running}, run: failed}
  no-loops:
    about: Loops came with 3.4.
    affects:
    - loop
    cases: {}
  failed-branch-gives-values:
    about: A branch whose choice is refused fails only once its code has run, so its XComs can still be read.
    affects:
    - reads-from-branch
    cases: {}
  skip-in-mapped-group-ignored:
    about: A branch or short circuit in a mapped group skips nothing.
    link: https://github.com/apache/airflow/issues/67265
    affects:
    - skip-in-mapped-group
    cases:
      failed-index-of-branch-rejects-nothing: {tasks: {route: [success, failed], tidy: [success, success]}, run: success}
      group-branch-ignored: {tasks: {pick: [success, success, success], a: [success, success, success]}, run: success}
      group-branch-join: {tasks: {pick: [success, success, success], a: [success, success, success], b: [success, success, success], join: [success, success, success]}, run: success}
      mapped-group-branch-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-short-circuit-by-index: {tasks: {a: [success, success], b: [success, success]}, run: success}
      mapped-group-skip-reaches-same-index-outside: {tasks: {each: [success, success, success], plain: success}, run: success}
      one-choice-for-every-index: {tasks: {quick: [success, success], full: [success, success]}, run: success}
      pair-lists-above-map: {tasks: {b: [success], e: [success, success], f: [success, success], d: [success]}, run: success}
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, success, success], b: [success, success, success]}, run: success}
      two-short-circuits-in-a-mapped-group: {tasks: {load: [success, success, success], tidy: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  short-circuit-reaches-index-late:
    about: A short circuit's skip reaches the indexes of a mapped child only in the next pass, so one that is queued or upstream_failed stays so.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - short-circuit-of-mapped-join
    - skip-of-mapped-child
    cases:
      order-short-circuit-replaces-failure-of-index: {tasks: {each: [upstream_failed]}, run: failed}
  one-rules-see-every-index:
    about: In a mapped group, one_success, one_failed and one_done look at every index, not their own.
    link: https://github.com/apache/airflow/issues/50210
    affects:
    - one-rule-in-mapped-group
    cases:
      group-one-failed-per-index: {tasks: {a: [failed, success, success], handler: [success, success, success], ok: [upstream_failed, success, success]}, run: failed}
      index-sees-unexpanded-parent: {tasks: {cache: upstream_failed, check: [success, success]}, run: success}
      mapped-group-alert-for-later-index: {tasks: {alert: [failed, failed]}, run: failed}
      mapped-group-rules-by-index: {tasks: {alert: [success, success, success], lenient: [success, upstream_failed, success], fallback: [skipped, skipped, success]}, run: failed}
  one-rules-in-inner-group-decided-before-expansion:
    about: In a plain group inside a group that is mapped over a task, one_success, one_failed and one_done are decided before the outer group expands.
    affects:
    - one-rule-in-inner-group
    cases:
      alert-in-inner-group-sees-its-index: {tasks: {alert: skipped}, run: success}
  unexpanded-member-judged-whole:
    about: In a group mapped over a task, a member whose rule needs a success is judged before it expands, without its upstreams' indexes, and can be blocked at all of its own.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      missing-parent-lets-member-expand: {tasks: {report: upstream_failed}, run: failed}
      missing-parent-starts-member-without-list: {tasks: {check: [success, success]}, run: success}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
  skipped-member-stays-beside-indexes:
    about: In a group mapped over a task, a none_failed_min_one_success member is skipped before it expands. That instance stays beside its indexes, so the tasks after it are skipped or wait for ever.
    link: https://github.com/apache/airflow/issues/39801
    affects:
    - unexpanded-member-needs-one
    cases:
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
  member-sees-every-index-without-list:
    about: While the source of a mapped group is cleared, a member is judged by every index of its upstreams in the group, and not only by its own.
    affects:
    - cleared-map
    cases:
      clear-of-source-keeps-indexes-apart: {tasks: {fetch: [success, failed], load: [upstream_failed, upstream_failed]}, run: failed, reruns: ['list[0]', 'list[1]']}
  empty-map-skipped-by-first-pass:
    about: An empty map with no upstreams is skipped only by the scheduler's first pass, so a quick failure can reach a task below it first.
    affects:
    - empty-map-without-upstreams
    cases:
      race-empty-group-against-failure: {tasks: {none: skipped, join: upstream_failed}, run: failed}
  fail-fast-finds-member-expanded:
    about: A member of a mapped group expands in the same pass as its upstream in the group, so fail_fast skips it index by index.
    affects:
    - fail-fast-before-member-expands
    cases:
      fail-fast-skips-unexpanded-member-whatever-its-name: {tasks: {first: [failed], next: [skipped], then: [skipped]}}
  fail-fast-overwrites-upstream-failed:
    about: Under fail_fast, a failure turns the tasks that are upstream_failed already into skipped.
    affects:
    - fail-fast
    cases:
      fail-fast-leaves-upstream-failed: {tasks: {pull: failed, push: skipped, train: failed}, run: failed, reruns: [train]}
  run-ends-as-member-expands:
    about: If a mapped task is the last one left, and its first index is blocked as it expands, the run ends without its other indexes.
    affects:
    - member-can-expand-last
    cases:
      last-map-runs-though-its-first-index-is-rejected: {tasks: {load: [skipped, running]}, run: success}
      mapped-group-later-index-fails-the-run: {tasks: {load: [skipped, upstream_failed]}, run: success}
  run-deadlocks-after-mid-run-skip:
    about: If the scheduler skips a task that is queued or running, and has nothing else to start, it takes that for a deadlock and fails the run.
    affects:
    - skip-of-running-child
    - skip-replaces-failure
    cases:
      order-run-goes-on-after-running-alert-loses-its-cause: {tasks: {last: running}, run: failed}
      order-run-goes-on-after-running-child-is-rejected: {tasks: {last: running}, run: failed}
      order-run-succeeds-after-its-last-task-is-rejected: {run: failed}
  success-mark-reaches-every-task:
    about: Marking a run success marks all of its work success, even tasks that had failed or not started.
    affects:
    - stopped-run
    cases:
      marked-success: {tasks: {broken: success, slow: success, last: success}, run: success}
      marked-success-after-the-teardown: {tasks: {work: success, delete: success, train: success}, run: success}
      pair-group-above-stop: {tasks: {a: success, c: success, d: success}, run: success}
      pair-mark-above-stop: {tasks: {a: skipped, c: success, b: success}, run: success, reruns: []}
      pair-past-above-stop: {tasks: {c: success, b: success, a: success}, run: success}
      pair-retry-above-stop: {tasks: {b: success, c: success, e: success, f: success}, run: success}
      pair-stop-with-order: {tasks: {a: success, c: success, b: success, e: success}, run: success}
  success-mark-overwrites-teardown:
    about: Marking a run success marks a teardown that has ended success too, even one that failed.
    affects:
    - stopped-run
    cases:
      marked-success-leaves-failed-teardown: {tasks: {delete: success, train: success}, run: success}
      marked-success-leaves-skipped-teardown-of-empty-group: {tasks: {delete: success, train: success}, run: success}
  clear-leaves-setups:
    about: A clear without downstream takes no setup or teardown along.
    affects:
    - cleared-setup
    cases:
      clear-setup-takes-teardown: {tasks: {work: failed}, run: failed, reruns: [create]}
      clear-takes-both-teardowns: {run: success, reruns: [work]}
      clear-work-takes-setup-and-teardown: {tasks: {create: success, work: success, delete: success}, run: success, reruns: [work]}
      clear-work-takes-setup-without-teardown: {tasks: {report: success}, run: success, reruns: [report]}
      pair-clear-above-mark: {tasks: {f: success, d: success, a: success}, run: success, reruns: [d]}
  clear-of-index-leaves-setups:
    about: A clear of one index with downstream does not take along the setups and teardowns of its group's members.
    affects:
    - cleared-setup
    cases:
      clear-index-takes-setup-of-member-without-it: {tasks: {check: upstream_failed}, run: failed, reruns: ['load[0]']}
      clear-index-takes-whole-setup: {run: success, reruns: ['delete[0]', 'work[0]']}
  cleared-task-keeps-its-xcoms:
    about: A cleared task keeps its value, list and choice until it starts again, so the tasks after it still use them if it does not run.
    affects:
    - cleared-map
    - cleared-skipper
    - cleared-value
    cases:
      clear-map-runs-before-its-mapped-source: {tasks: {list: [running, running], each: [success, success]}, run: failed, reruns: ['each[0]', 'each[1]']}
      clear-map-runs-before-one-of-its-lists: {tasks: {lost: running, each: [success, success]}, run: failed}
      clear-map-whose-source-gave-no-list: {tasks: {list: success, each: [success, success]}, run: success}
      clear-takes-the-choice-of-a-branch-that-does-not-run: {tasks: {route: upstream_failed, full: skipped}, run: success, reruns: []}
      clear-takes-the-items-of-a-map-that-does-not-run: {tasks: {split: [upstream_failed, upstream_failed], each: [success, success]}, run: success, reruns: ['each[0]', 'each[1]']}
      clear-takes-the-value-of-a-task-that-does-not-run: {tasks: {pull: upstream_failed, push: success}, run: success, reruns: [push]}
  mark-of-task-reaches-teardowns:
    about: Marking a task with downstream marks the teardowns below it too.
    affects:
    - cleared-teardown
    cases:
      mark-with-downstream-spares-teardown: {tasks: {load: skipped, report: skipped, delete: skipped}, run: failed, reruns: []}
coverage:
  answered: 5234
  unsupported: 57
  cases: eNrtnetu6ziSgN/l/G4D3SYdJ/0qg0VDsZlEc2zJK8knnWnMuy+LF4mXIlUl/1ogAWa6x/VRYhWLxeJN88+Pt3YYp78GdVHNqH78+aP5/vv++/77/vv++/77/vv++/77/vv++/77/vv++/77f/7347cf402dfvz5z4/mdFK3SZ13zeWz+Rp3bbe7tJMamsvufejvtx9/TsNd/bZw1+a2a940Af920z/E2EUNEzyk7TqNGNluVEo/eIKHn9XfHn0dmu70sXtVY3tW/mHjz1b/c9gNqjl96FKXBt5kKjS1fTf++POtuYxL6dNH34+aG1U39kPyaC+cPgalEtnUx3ruPtvpwxkhR0NVd8O9A3Vy6nZptOZrjwNJf5+MQX41l7vSyv5bnfT/6vrpo+3ePX+6qKa7e2svj4XCja79OOFkaPoyP+jfJv2Pc//Z6Yr2nUqkr9qmk20yqw2Q46Rb5pqQ5q3NbmhOCpO8Ne1F/1f6+ld16T91MRDfB4UJx49ee9OpHU73Niv91Xdn3bRq1iIBrLURzXyDfTTT7CLa8mr4bMcM1e0x7l6b00/dStf+l3aCyIktBipoydSMP7EXaqcwLrgbJ3UbUxnY1zaCro12IEyu//WXruW9U3/fGv2L7obq+qoGjO3fdG+YdNtPzU/T73afH/1Foaj2DI2DEa276GcbZTHY9OKut6bCrGAx+9bGvtREC9OWZdRWVlfDqhT0j3IZ+3BTkgTB4/UzTaSBVsIKaXxUu1szgNtftBHGrAquGZrdh7r45tYWg558+mgv5wJtQCiCyiO/sl7ZmliwM5jKSnXvugV0CALb6pImEJcY7YvertoEUai2KDzEBLRX9dYPyujiY3F/H9IeneLwfP1gKAUBZsxpa1b7rN271hh8KA9GrpKMqnTq09nsozGOqU1xbk/Jc6E32Hf/VLrz2RLQKrqhU1Trgrj1/HPBgn13+XIRoCjwry0DzhkQl8YoPUpWnnXTsVa73XjXY/aYcq4XjKf+pipv9QOweda1HUcdCJGuo7EzhHit32jiiBnRUgaGN0gxhmtBEga2JqtJ2D9cK0IyMakrRo5hT/psKl3J81BvYz9HYV4wKG0v7ZvRkASRHcuCbJEwCuNjVPwwU+FOD3va5mPqKwat93qbO52RVnI9wPuvfRMECOMxYwnO3zD12vi2rFMP6g0aJiC4njqjlbEGedXDyGyVESPgHXp4bm1dmmjYPvfKtquOF6Wy4B+jLQo2I5ezOVmjM7c6YZ5sQvvao83YD2Sq52ebBrXps59DlH6BuqhfqssR87B6VlYX9sPPaPiFYQz30Qz14zOKz/3UxWRohN3b0F91Gww/8UjuJhUuD/TR33tzpUB/0YkFVOuXyePzAciB46RjfTSslB8ajr//e1d3/fMScuy4mhaLe/FZnXR81b3Ev7CO2y4FPT7J/BfUqfDlgo+HIECb+AvVbbqdOr/P71LX2/Q1T3CWKVuWbYPpvnbvd92Uu+tdh3rXc2P5PPw1zgdMgTGB/CTNZop+oLEJ1TxvmycDOzujXEKj7jhLlhpgruLntrnqjL8MxFNATB4McqnYZ/CJTy+YggHuXXdkRGaCqE50GtP5xxzQiagu7StiWjeHfI5/sx02SSkWDqZZ487YPJouBoR6u8OkprlcdAToEKPqarpav345p7DZxVvOmmRDQ//u264stcl2NIFJoeLsZRU0tgWNTS/smqsqFf103dd2XYQCdxzDOYwai1TZG9xAWPIpHyKTzhbmgtCb3IhWmP4nLunemc013toLuJWJWzZSuec4i8CAFQzk5qCHHbbsEoWf8fhoaob2KDy+6f+lSced+nu3hNl33S723fZtunrq8mZ7Czzp0ve3ue/bMGOC6xwW3GOMxFZ/6vO1IjPfgjB2MbP1PIQHU9TAe+KXBGnhoNtt6KAiOrl/b3+pebDy8MXkvX62A835/mHeaw1on9WOcwo7l9N9aNe86gwtXF9xpo4azgxX2pzdSVeoOS/hNBKY6XmwfGWFutEvcxZSlduR+9J372qZcjmoh2gUJa5OAON1E3qN/d0uLLn8sIWnpo80VvNVSiKYI9S0e+8h7IDp40a0xPI7+oBA7FKEojzKr6z0NvTn+0m37P0ytbdLq0ZcjpvVS01zmjE2lkOFfJqR9H0HmIqNc3IDaRem5H/0c0wfMm8yi1wf7YBAbWcGWessuRhXAyQuozOzihEpiaiou3KeRriuHQmjTh9I/GQ+XtULORcRzYKZzgT78xcqt92pmwc4NzaFpLbIuTXZyFVNFZGfzVzaa1vkOjP2VB40NK2ZsYVSyMfmruTGu1Bux1/3epvoQ26ZIpASN686s3kFJ8GkxlHSyr+1f2tTm2CdCPrhXU02Y2wG3QMGvDFNZA8HBdO37XQu41x8sxlcKG07P0qOdskhEc8L+2ZOe2kSv4EGcv2p0Ehz0+xeLz2s2ZkMwNU7QXuz3juqrvS7jkyQHCRyk2ObhnQ5bS7WyumkZFEnJkbTtjp1xDYyLJGuKuDub+IL2txz1jjCa8zUYGqvS01hJLOTgiUrOKu3RofBKO82Y6wL4ku1o1UCswCRTk1d15777zzSWi+3L00SnLiMy7nsHkozXMcEc0sBNpJ0OmbZCVu29uLxC0ypTvPTTQVsI4WJRUInc7N6IT3T63VrBipUtFxg7B14GbtYU7K1k8JwZxf6dv++65Bzjpf7I9j4j1/ZW/Ra/DoqE1fUTU/OeoRouilMDlB8cbOi/ZICtv0b5wFRqgRrB0E6Ff/cnXfLQm243GTEvmnitVBEZNfD3L7VslBpSPOr1cZl5VHib5hlqWXeAskh03fd9kGwTmRk7snzOlK2bRZSLlWel8jqTLQoGyKuUYEZFP6mwjqSQaz3OOu4UcSsW6Hzq6BIZiy3W2SGSaxApFK6+htwvjHRnN5w4RJ6vDVlxNkmgPk1ykdDT4m6wQLaxVPU6+Lctfosp4u26f3qWylxGs/UWsltdDYwBZgnh67RssAz85Hcb4SaiVuikMmy5/VxrJLzimX0azBP8zZBzDVvI8a/xuqWJuxuzTHOsKMffXZhxkdTnRHnzvfBzKnTLr0Q+QpRLHeOZ0fhRKGFgjToc9BeO2LdZ+HstLSmrzad/oebiiVNYh8w71B2fj7rjyQkLNIwy69uSJ7nusGwjzhDXg7ZwU/AuTOH24YlplJ/r29hsQ+H547q9YPx2LRhknZEha8mqunq5OE5oFwL+ScnadbwE1YBzOAJVmr1CDecl1UztzR2bb4g6TNt55ZorCMnHHk0t7jdjFLKjFezSQqrLy5uJ6bRfesdcrlwp9XvJNoFH7suap5n5wYxZNZSPsxqejKb9oRZ2b72pmMimwARNto9vnhNKCT8lkXS7QLC7QuEa6pe7EzvTjNFM+Ay4gyQzA5xPmyiEmAyPbBsgZxzC7MjYmbqXe3JeC+OGbe2nSzp4lCyHp1AF5iWOvdLXDgGQYPObC8WALfhkxwoiaKHK2C3MxY/jNNOD7nDC2gYCrbG49wNJQphKkTs7u888vaZ4c2O3BusyWrl5tpn0SykcQSZRbn5dDIUYqDZg07SB8+5iOO2gdSwLOMHMxM4v+EmdT7ORDsj4JpODiuVwU7UQuj+vCxN+DDqduBmCoLmslTkfGMZfJCdC1vEzQ/wfZk0TERF/BSr7aberYfBQk/fnZYZeVLAbgG4Hcf43KAl3Wtt4Ez2SOOY5vi2a8cPszeoVZ+GNq1rZe3FArColpvLrZQEUyRLw0lNr068kJ8tiiwFZs9IR5bFXOE7XAyeV0+jElpgloCWqOAKhRFlObjktifnZlWBv0cF0ZHws2ndCnoUb6OCC5PuhYYw7GaNwdE9p1sQlB03H3fSiloXP+NWWg4stVm4soRzMwv5c5imAdETl1EhE6PcQOgWHJr3rO/YRbGp73Xr9JnMnfoxwdYMu3GG7rD7vB7n3E//0kFIs4eMF5c5NfdRUQvblyI7N0tBtwfuvb71GxtedbxknGAN6nYxG7V+lRZOyUXByxaCFZl52ACPKTlVeLpn3f7LztPshEgAvTU6qfzjj/DESbMcMIp2gNbQcOGlxGZrdR7020swBEQ7GQjg9mAqxH/aW12abod5Soc6szRu6huNRQsB525MRJgPJLkjxDF6jJUPTmJUuZrtj1R7HtfseVy157FqzyPJnsdVeyYEzHhygGZwQbajoLuwWKmfIFfPH0Y3+8LZwl6ORLOYXBwtiZexJW0rM2jAR7Cfbe0h/Vuc84aIWavx2WjbwYQTr7QBYeAoCqfwioGR+rsKUIu8K4TS3KShtGzRmEo8IBRmJgrO4UUTdyOMD4vkT07kcPijJs8t4w70m6rlfS+U4v4YErntImk42c2kqfclMjyGhVBuu1B6q9U7c6ZQiDttRKRGD4XpZCoHsiaxUbPUJKEUb5KQSM2ayArOHFKF6BAimUtHwtQ6VlhwRzsHCr0pdJhAGvtEAXI+UZAOahq+ilJXt1Bq1ofwHr6Icj9cZJkXLqLMB0ORqScqixaaU1naLMkWacHBMAp3NIzMOylG5ZECpbKIgVFYW2QQZt4MQo2ZUWiPjkHj3Le6ufB4jTB5J4kWWJwRagMnwpcqVw2LCFM0WQQVkwcMRuMtBhZstxp9MQ6xMWwal/rRIssr4fedkECQNFK5C+JgoRfiMNIRcRDpZThYHi8KBcgWyD2txGWREAfzZsE53D9S1jRnYRzEYdyJl0cUWz5DsuiWEbmV7dy+EDzsra/C6wMh7mwBkMfwUJg5VSBMbRiIsoa7zblrrqc5cVVSJRCirWzk5sG4pov8Vhbl5jUuWqnUIs3tF0oL7hYimEEWaWbJUFiqN66vu/tT0CmU4qYMidwxQmmuUijFe9Vy3QipebTYVq0jQpYDHk4nPRWDskiHQ2mYw6isgWNofT6N8GhPwbjMf+a2KftJQqSunctTe85AobG1QUqhYvmEQaF2CZB3zgTIahcf4s8qF4vzFjYWpSRzIZi/JRAivQXCbPfljl3pZ0/KbvlFhFtun/c6490Ig8yHU6JtFrMlafdrIjq4NrSsYSv3VYZgx3iGYR3cbUVaYgeHhiLsfWi6s63p/Eh3ijmgzAG6ZrjON+Xdsd4UST4EkmxXLhxovGgQ7T0vkF9593Z5/SqZMcILF7oWMNihbacR6arLDbKqsMvPFhlx+971cDrKWnX+vELmgyk6JBbVutiDxWbRM62E3a6FN8z3P3IX1CF9gg5gD3U0u7OOmrBnF0POvvZp7pu0yXPcNlw/+DOtCDTvpgQHxa5t58wMXTbqZsHHW9ytiuQmg+2C2CU+u9uV3I3Y3btw4zlmF9825/LceexTO7bLbpkl/VVO6EJwBj1K/ytI4dMveInAZSzg7i24DdVoaTwA8r3gQDiHD1S6XJw234RIVYr3XpcjCUv/sZzdl7VbW9GRivBUfrjlhW9M2l+De93JibdBN81N2Y1H7DeI7HCQFZUVbgM6xn27B/+18NzwKmbwU4GGnnluvvyXXq59t9xhriClp91gL7+5mI/Z1GSF8nAarNUInGq9TGNdWnjGsk8adwZEmD8B7sael/Mgtte675jASVV7WyXn/eexguMv6KGzpMQ6GDzQXXqJjoN5LLqbB+AY38aZufneTRy9MjG60hphNiXUNpm3v8cyaGMNWiUzvCp1K30vI+TcZlxFQbiv4pptVHAHaz72Fa5ZRTRc0bJfKvFfRyphblrinh6BMI8qn85P5TrqaDWSmASIDVbwb9F5T1ToT6vkgwgg+Kk6K0NaOBGbsTw/nBPLTZi2+7fhASkHWVXbTmed7RSGZpCau7UXBblqO7jj60kABSz8tsc4tVqZZAM1wJZvVeSZUIglX1iAh0afzAnZ6CDrLMiuATiJP3G2DF9wfAWEbVrj5RSJrm/Xu8HA2CIG7WF2dTMHyPs4K4EceTnCYTMvf7vYD87htX37WR8XybLPq7ju4i6lqeBeH9zim13AfkkhnLdNuUEyqNw1MtQ2SeT+GZN9Ji8hg2PmcATKnsuBZjinYHs1x73wC4I4ilVtFrpVw1/Lp+3W4EDz0A2tO5904v5qks2wHe3HdUZ7EggysL6fZchFq+CTZDUs/kaGSZ1dJ05tN5+pa5JjxmaOuagwBfd+w7UDI4DT63NerFtcXcYYsIffmvyWh/22WvDhQ9PcGhix0xoBXTm0N9PBSf7wOld8DiujbTe039nqh/wbBVOrlk8jmX5mz9dFHwQECA4qDv1PuFfZW7skZ0kB0nULP0vTmG4LM58oXqWkVb4O29NrcGt5uX3OJoPbO0mhZTnFeUW4oALdAnqFu02TBZVEnsZ4L7bnSz99+FVxNSxjLsjABYw4v/bi4HMh4TdbvHi5ljVLzPQPXmfua3dmnovNuSHy2vFM+VgNP4HvhkjUPcfyeJ1fk0q+vPBpTx+ZlHuEjBMC+vyqTzORvVz+sskujIS2N/zrj99//+N/KBiNokCSAj0ToP2eAj0RIEGpuKBUXFAqLikVl6WKw3/cOdZ/me+Q/FZpRAzmsHRU0tFnMlpsYgSl20vQ1RJ0tQRdLUlXi+QG0NmpXuBYBkomJZl8ppIkB7Ak2VCCrJEgayTIGkmyRqSmv7bn80VRG3+mWTCDlQz2mc6S3MCzDLMJhm6CoZtg6CYZupVc4q9r2/0F/5yv1bqplTqXx+56oQ1l5IYyz/wyJWeoljkcNxTaYG2xwXBig+HEBsPJDYYje1zwDZK1TINUdntRub3o8+aiZKdEipJ9Eym7vXnEdhOL7SYW200st5t4kxfXMyVK0c0l5eaSz1tLbnJgW3KT/1aTtvWSYrNxxWbjis3GlZuNu8lz19I8WuEHysoHyj5vL7vJh33ZTV68knNSyooHDC0eMLR4wNDyAUMXPdqsv0Y5iDs9UElhK2X2/CL8mu1/5xeR/CJF36yUeWYXEXyTCb7JJN9kkm8yyVefVoKxorZecr+14NPGgkR/RQrKrQWJvouU3NogYqtZxVazyq1mlVvNKrcah19uJQ9eK7jfWO5pW7kNHm7LyY3lNvi3LbixJcRGg4qNBpUbDSo3GlRutAu/2GqavF50v7nk09aSGxzcl5SbS25wcl90c7uIzcYVm40rNxtXbjau3GwhpKDboF9b/0UwGnUgUS8Uai9IFOZ6CEaiBElJQVJSkJSUJCUlqfZliLj4WqZZ8IEDvzDgikcQl03LNAcWHHMIjjkExxySYw7JUZDGlhO/IsxhDwz2hc4SnaicvBVhBisYhhAMQwiGISTDEJKhGw2tJVcVnEcfWPQLhya6US1BquAsWrCMIlhGESyjSJZRJEtLBJ5vD62tBaIglTsQuRcahzkOyh2IGu+JnCAqLIgKC6LCkqiwJOpRwYh5TgXn0QcW/cKha25CTHYqOIsWLKMIllEEyyiSZRTJ0pIIl5OeMs2CDxz4hQFTPaqc+ZRpDiw45hAccwiOOSTHHJKjIJGtZUA1nokfePgLC6f6VC0NqvE8XPBMI3imETzTSJ5pJE9VjA73rKrn93GSCgoiR6zinvriPZU7ELkXGieICguiwpKohyTqIYl6HKiGrjwPPNGtNtXuFlRwFi048JEB71n12LPgAwfm2FpwzCE45pAcBSVHQclR8MBqFdqTK3cfyjQHFgz2SGf3nErsOeyBwTJsLBiGEAxDSIZukqGbZOh24DQG7bnVixk1nocLFn3k0HteVfY8+sCiWTYXLKMIllEkS0vJ0lKytDzwmid7tvkwycrKWs6IdeS4iuzXX4TMJBBmHVlXW6yrJNbrItdVkuvVlevVTQj4wEa4VVieGJRJKrgnck80Lj3IUOQkkXumcYKohyDqIYl6SKIekqhHBSOk8Ss4i95z4CcGXHORHJYcmGM9wVFQcBSUHAUlR0HJUZDGFlLtOs2B9wz2ic4SvQg9BlhlGWYTDN0EQzfJ0E0ydJMM3WhoMSFe43n4nkU/cWiiHxVO263QLCMKlpaCpaVkaSlZWkqWlmUYvbFazGPpBTeWkxvLbVRwv99YLs2pyQWftpUTGw0qNhpUbDSo3GhQybALYeuaW/yh0vKh0s+PlOb4L2ErnFn8oTYTDxldPGR08ZDR5UNG3+rpq0kg/xo1r7B8pPDzA4W3Ojm+O88r/UhjiUfMLR4xt3jE3PIRc2/1bkKKuuWqNbe4fKz480PFt/p56cQAt/xjTSceM714zPTiMdPLx0yPen10IK+6QoiSggoeieCe+mrckXCSCr4QQUFVW1DrKKlqS6oykqpMjTNe5JLfWhJb4QUPP7LwPa8ydZ/BeB7OM6XgmUbw6i55ppE8VSVPVSpdSR/LuGDRRw69Z9WE7l7oxv0KzbKhYBlFsOotWUaRLC0lS0sqXM3bagUEkz/y+D2zPnQHK+y6r/JMiwqmgQSz/pJpIMnUVzL1TXCglw/5lpYjcUpQoCMB2lNel3lOgaJAFCMIinqCUidJUU9SKi4pFS8x61umFVSQySOV3JPfXm761aOOFZJsJ0FWXpDrKcnKS7JGkqwRAcTzmDIpqOCRCO6pryZ5B5qulEGqgQRVbUGto6SqLanKSKoyBK6UhtRYQUePZHRPrwDJPwrZRg2lm0vQTSDodZV0E0i6WpKuFkKSjnVRT3WVOCJ2oGE0LfaChh1JmKCpIGgqCJoKkqaCpKlQpggnuVgHuaowhz0w2Bc6W3GNnGWYTTB0EwzdBEM3ydBNMnQjoYXDW5yzWzWWgR7o6AsZpfkNepm1dhKLrpagqyXoakm6WpKuFoksntfiHdeq0yz4wIFfGDDNeQp3VutHrzgKCo6CgqOg5CgoOQoiLOlMVhHcE7knGpee2StyksgdiBqnB/qKZ5aICguiwpKosCQqLIl6VDDC0acVfM+inzh0zUEQWrLomrMgOMuGgmUUwTKKZBlFsowiWVoS4XLCUqb3HPiJAVNdCj1wzjsXVKc5xhMccwiOOSTHHJJjDslRkMjW8pgav+fhTyyc6lGFo+fcMzhrPM+UgmcawTON5JlG8kwjeap6+r+//TD/j6X//Pe//wcIwXoO
