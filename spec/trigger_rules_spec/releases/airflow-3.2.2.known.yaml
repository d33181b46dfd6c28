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
  answered: 5231
  unsupported: 57
  cases: eNrtnW1v6ziugP/L+TwBZiKlaeevLC4GbqK23pPYubZzOt3B/vcrUZKtF0omnU8XaIHdmQ0f2SJFUdSb958fb+0wTn8N6qKaUf3480fz/ff99/33/ff99/33/ff99/33/ff99/33/ff99/33//zvx28/xps6/fjznx/N6aRukzrvmstn8zXu2m53aSc1NJfd+9Dfbz/+nIa7+m3hrs1t17xpwvzbTf8QYxc1TOYhbddpBGS7USn94Mk8/Kz+9ujr0HSnj92rGtuz8g8bf7b6n8NuUM3pQ5e6NOZNUKGp7bvxx59vzWVcSp8++n7U3Ki6sR+SR3vh9DEolcimPtZz99lOH84IORqquhvunVEnp26XRmu+9jgj6e8TGORXc7krrey/1Un/r66fPtru3fOni2q6u7f28lhTuNG1HyecDE1f5gf926T/ce4/O13RvlOJ9FXbdLJNZrUx5DjplrkmJLy12Q3NSWGSt6a96P9KX/+qLv2nLmbE90FhwvGj1950aofTvc1Kf/XdWTetmrVIAGttRDPfYB/NNLuItrwaPtsxQ3V7jLvX5vRTt9K1/6WdIHJiixkVtGRqxp/YC7VTgAvuxkndxlRm7GsbQddGOxAm1//6S9fy3qm/b43+RXdDdX1VA8b2b7o3TLrtp+Yn9Lvd50d/USiqPUPjxojWXfSzQVkMhl7c9dZUmBUsZt/a2JdCtIC2LKO2sroaVqWgf5TL2IdDSRJkHq+fCZHGtBJWSOOj2t2awbj9RRthzKrgmqHZfaiLb25tMdOTTx/t5VygATRFUHnkV9YrW4gFO8BUVqp71y2gQ5CxrS4JgbjEaF/0dtUmiEK1Rc1DIKC9qrd+UKCLj8X9fUh7dIqb5+sHm1ImwIw5bc1qn7V71xobH8qDkaskoyqd+nQ2+2jAMbUpzu0pea6pIOKr888Fs/Td5ct166LAPkCNZcC1MOKnGKWHvsqzbjqAal8a73ogHlPOufZ46m+q8lY/qsKzru046uiG9AeNnU3c1vqNEBxgmEoZM2aZvGG4FiRhtGqymoRO/1PpuGgzhEldMXIMu8dnU+kfnjf1Bvs5CvOCQWl7aYeLxhkTrrHUxhYJQys+8MQPgwp3eizTNh9TXwG03pVtQnRGWsl1Ke+/9k2m14PHjCU4f8PUa+Pbsk49U2+jYQIa11NntDLWIK96bJitMmKEeYcec1tblyYai8+9su2qg0CprPGP0RY1NiOXs4lWo9OxOgFPhni99mgY0A2Z6vnZppFq+ux9rDAvUBf1S3U5Ag+rp1p1YT/8jMZUMzbhPpqhftBF8bmfukBrGmH3NvRX3QbDTzw8u5mCS+58SPfeXCnQX3S2YKr1C5LzfFRx4Dg1wxSNFeWHhoPq/97VXf+8hBw7WKbF4l58VicdX3Uv8S+s47ZLmR6fpPML6lT4csHHQyZAQ/w11W26nTq/z+9S19v0Nc9alnlYlkIb033t3u+6KXfXuw71rufG8nn4a5wPQIExgfzMy6Z/fqCxWdI8GZsz/J2dJi6hUXecJfUMMFfxc9tcdRpfBuJ5HSYPBrlU7NPyxKcXTJkB7l13ZEQGQVRnLw10/jEHdHapS/uKQOvmkE/cb7bDJinFwpm507gDm0dzwIBQb3czU2kuFx0BOsSoupqu1q9fzilsdvGWs5BsaOjffduVpTaDjmYlKVSckqyCYFujMfTCrrmqUtFP131t10Uo445jODFRY5Eqe4MbCEs+5UNk0tnCXND0JjeiFeb0iUu6d2YTiLf2YtwK4paNVO45ziJmwAoGcji9YYctu+7gpzE+msLQHoXHN/2/NOm4U3/vljD7rtvFvtu+TVdPXd5sbzFPuvT9be77NsxAcJ3DgnsMSGz1pz5fAIJJlAljF5iC5yE8mHcG3hO/JEgLB91uQ2cqopP79/aXmgcrD18g7/VTGNOc7x/wXmtA+6x2nFPYuZzuQ7vmVWdo4aKJM3XUcDBcaXN2J12h5ryE00gAc+5gTcoKdaNf5iykKrcj96Xv3tUyj3JQb6JRlLg6gRmvm9Br7O92tcjlh615avpIsJqvUhLBHKGm3Xtvwo4xfdyIllh+Rx8QiF2KUJRH+ZWV3ob+fD/plr1fpvZ2adWIy3Gzeik0J4yxsdxUyKcZSd93AFRsnJMbk3ZhSv5HPwf6ELwJVq4+2gGB2g4GWessuRhXw0hcRgezihEpiaiou3KeRriuHQmjTh9I/Aw9XqoLORcRYRVMZ4L9+QuV2+7UzQOcG5tCUlvk3EI2clVTReRnM5f22ha5DsaeyoOGpoUZWyg1+djcldx4F8rt+OtebxN9k1umiEmJm1ed2bwaJ8Gk4Chp5d/av7WpIVgngn54V5PNGJtB94ABb0yI7OGgAH3bTucyzsU3m8GF0rbzo+RolxwS8bxaD3PaS5P4jWkg158KjTQ3ze710puFOMgAXL0TtIdF3FF1pd91ZDLJQSKHHBsa0uW0uVgrp5OSRZ2YGKFtdeqI7U5YIl1VwN0f4gva3HPWOJrXwNRgaq9LTc1IZicFS1ZwVm+NDoNR3g1jrAviS7WjVQJYgEinpq5rz/13Hmmtl9uXJglOXMblXHZjpBmuY4K5pQAbSTods+yELVt78fjFTKlO89OhAraRwsQioZO5Wb2Qnun1ujUDFSpaLjD2DryMXawp2dpJzXBnF/p2/77rkHOO1/AjGPzHr+wtei1+HZWJK+qmJ2c9QjTdFCYHKL64WdF+SQHb/o3zgChVMmsHQToV/9ydd8tCbbjcBGLfNPFaKCKy62FuM2pZqAQSfrXauKw8SvyBWZZa5n2NHIK+6/YEgnUikLknz+tI2V5YSLlUeV4iqzPRomyIuEY1zKDwNxXWkQCx3uOs40YRWLdC51dBkcxYbgsIhkmsQKRSuvobcL4x0ZweuHAJPd5vAnG2CQC/Rvlo6ClRN1hAu3iKel2cu1af5XTRNr1ffSslTuOZWiu53cvGTAHmyaFrtCzwzHwk97ubMHFLFIIse14fxyo5r1hGvwbzNG8TxFzz3mD8a6xuacLu1hzjDDv60WcXMD5CdUacO98HmFOnXXoh8hWiWO4cz47CiUILZdKgz0F77Yh1n4Wz09Kavtp0+h9uKpY0iX3AvO3Y+fmsP2eQsEjDLL+6IXme6wbDPuIMeTlkWz4B584c7gWWmEr9vb6Fxb4EvkJg0k/MI2xAOSN75ZNMafhpJvIw/hlFWz1IDedl4cutbl2bL5O3gfndKov1xYQjD8gWt/tJSsGQM5ugsIDiQi9kG+ChNmN4Ve8mHdO1WgzvNgPtmo1d2oTn2fQ+hmA55AMWxJMJsSdgcfraQ99C1vEjbLTbdPGyTkj4XYek5wSEW9oPl0W92JnenTKKJrFlxBkgmeDhfNhEJQCSNWPZAjmnB7CpAZPtrvZkvCPGjFueTlZlcShZUk6gi5lZOvdLXDgGjQYd7BAWALdnkxz0iAKAK2B3JBY/jDNHD7lDBWgkCXa34/QLJQqRJkTsBu48ePaZ4WFT7c0sq2rl5tpnASmkcQSZCLkpcTKaYSBsIycZgOdcxHE7OWpYVuKDyYU5V+HmZT7ORJsbxjWd3Cw2BptJC6H787K64MOo20SbKRM0l9Ue5xvL+IFsPtgiLsXHt1bSMBEV8bOktpt6t6Rl1mr67rRMqpMCdhXfbRrG5/ks6V5rA2eyzRnHNMe3XTt+wPaeVn0a2rSuleUTC5h1sdxcbrEjmOVY2pyg9OrEa/HZusZSYPaMdGRZzBW+w8XgeQE0KqEFsIqzRAVXKIwoy4Eit8M4N6sK/D0qiI6En03rFsGjeBsVXJh0OzOEzYbUGBypc7oFQdlx8zEkrah18TNupeXMUZuFK0s4N7OQPx8JDYiehIwKQYxyA6FbM2jes75j17Wmvtet02cyd3AHgi0Mu3GS7bD7vKTm3E//0pmQZg//Li5zau6joha2L0U2X5aCbhvbe33r9ya86njJOMEa1O0Ce61+odWcXouCly1kFlXmYcN4TMmpwgM66/ZfNo9mJ0QC6K3RSeUff4SHRprljFC0ibOGhmsnJTZbbvOg3yEyQ0C0GYEAbhulQvynvdWl6Y6Wp3Sog9VtqG80Fi2EOToDEWE+U+SO9sboMVY+OExR5Wq2P1LteVyz53HVnseqPY8kex5X7ZkQZsaTAzSDC7IdBd2FxUr9BLl6/pA4bO1ma3M5Es1icnG0ql3GlrStzKABH8F+trWH9G9xzhsisNzis9G2MxNOvNIAmoGjKJzCo/8g9XcITC3yrhBKc5OG0rJFYyrxgFCYmSg4ShdN3EEYn/fIn5zIzfmNmjy3jDtoD1XL+14oxf0xJHLbRdJwsptJU+9LZHgMC6HcdqH0Vqt35kyhEHfaiEiNHgrTyVQOZE1io2apSUIp3iQhkZo1kRWcOaQK0SFEMpeOhKl1rLDgjnYOFHpT6DCBNPaJAuR8oiAd1DR8FaWubqEU1ofwHr6Icj9cZJkXLqLMB0MR1BOVRWvFqSxtlmSXs+BgGIU7GkbmnRSj8kiBUlnEwCisLTIIM28GocbMKLRHxyA4961uLjxeI0zeSaIFFmeE2sCJ8KXKVcMiwhRNFkHF5AGD0XiLgQXbrUZfjENsbPZ9S/1okeWV8FtHSCBIGqncBXGw0AtxGOmIOIj0MhwsjxeFAmQL5J5W4rJIiIN5s+Ac7h8pC81ZGAdxGHfi5RHFls+QLLplRG5lO7cvBA97cavw+kCIO1sA5DE8FGZOFQhTGwairOFuc+6a6wmHpkqqBEK0lUEOD8Y1XeS3sig3L7hopVKLNLdfKC24W4hgBlmkmSVDYaneuL7u+k5Bp1CKmzIkcscIpblKoRTvVcuNIaTm0WJbtY4IWQ54OJ30VAzKIh0OpWEOo7IGjqH1+TTCoz0F4zL/mdum7CcJkbp2Lk/tOQOFxtYGKYWK5dMChdolQN45EyCrXXwOP6tcLM5bGCxKSeZCMH9LIER6iwmz3Zc7OaWfPSm75RcRbrl93uuMdyMAmc+XRNsssCVp92siOrj5s6xhK/e1hGDHeIbNOrjbirTEzpz7ibD3oenOtqbzI91B5ICCM3DNcJ1vsLuTuSmSfKAj2a5cOKPxokG097xAfuXd2+X1q2TGCC/cyVrAYIe2nUakqy6XwKrCLj8eBOL2vevNASdr1fmzB5kPpuiQWFTrYs8Gw6JnWgm7XWveMF/hyF1Qh/TJdAB7qKPZnXXUNHt2MeTsa5/mvhWbPMdtw/WDP5aKQPNuSnDW69p2zsymy0bdLPioirsYkVxGsF0Qu4dnd7uS6w27exduPMfs4ttwtM4dqT61Y7vsllnS38Y0XcgcI4/SfxwJHMAC7iKB2x6NFroDIN/ZDYRzMECly01m+PJCWsF4J3U5YLD0BsvZXVa7URUdkAiPyYcbWPg2o/01uGidHEEbtKFvym4jYr+ZOG1OlqKywvU8x7gv5OC/Fp4b3o0MfirQpp+dmy//PZVr3y2XiitI6Wk3szPfXOCTMTVZobw529VqxBwzvUxjXVp4xrLrGbs2IsyfYC6rnpfTHbYPuq+FmKOj9vpIzvuPUAWHWdAjZEmJdTB4oLuFEh3u8lh0Wc6AY3w9ZubmizBxLMrE6LpphNkET9tk3swey6D9mBNaJRgslbqVPmARcm5rraKguUDimm1U5lLUfIgrXIGKaHNnyn46xH+DqIS5SYZ7egSaWVH5uHwq11FHq5HEJIPYYGX+LTq9iQr92ZN8SDAIfkbOypAWTsQwMudHbWI5hGm7Gxsed3KQVbXtdA7ZTmFoNlK47HpRJvNsB3eePAmgBgs/tjFOrVYm2Q4NsOXjEXleE2LJJw/MQ6Nv2IRsdCx1FmTn8p3Enx9bhi9zGMUI27TGy5kQXd+ud4MB2CIG7elydYMT3X2cY5iMdzmQYfMof93XD87hPXr7nR0XybLvnbju4m6JqeCinblWN7uA/bRBOAubcoNkULlrZKhtksj9Myb7GF1CBue+zYEme8rGNMM5BdsrHN7Cb+zhKFa1WejWAH8tH5BbgwPNQze07nzSafgrpI5hO9qv3Yz2XI/JwPp+liE3n4IPf9Ww+KMVkAi7Tpzabj4h1ySHhmHGuKgwBRdxw5UAEJiz6HOWq1tcXcYYsEfZmvzahf2CWfB5QWhuDYzY2YuArhzBm2k//9bdJLxfFZ+qymjbDe2Hr/oh/2jA1KrlW0XQz+xpueizewYyxw6H/qe56NhbuyQnQw2k6xZ+J6aBbmvmMVG8SkmrfB22Z9HMNeLlOjibDK7TJIWWxRHnFeHyiOkWple46y1ZUEnkaYz3Ynta9NOHXxVXwzJwY8Vcp4jzay8Ovt8RfkTFi5d7UrMEJnPmdXCBuoNZKzaDNpHXjmfKx2rzk/HdEIm651ger/N7S8mnED7tWSJIuUeTcZqAPr/qE6all8tfNtk1I6HtDf/64/ff//gfCkajKJCkQM8EaL+nQE8ESFAqLigVF5SKS0rFZani5j/uVOq/4MMgv1UaEYM5LB2VdPSZjBabGEHp9hJ0tQRdLUFXS9LVIrmB6exUL3AsAyWTkkw+U0mSA1iSbChB1kiQNRJkjSRZI1LTX9vz+aKojT/TLJjBSgb7TGdJbuBZhtkEQzfB0E0wdJMM3Uou8de17f4y/5zvubqplTqXx+56oQ1l5IYyz/wyJWeoljkcNxTaYG2xwXBig+HEBsPJDYYje1zwUZC1TINUdntRub3o8+aiZKdEipJ9Eym7vXnEdhOL7SYW200st5t4kxfXMyVK0c0l5eaSz1tLbnJgW3KT/1aTtvWSYrNxxWbjis3GlZuNu8lz19I8WuEHysoHyj5vL7vJh33ZTV68knNSyooHDC0eMLR4wNDyAUMXPRrWX6McxJ0eqKSwlTJ7fhF+zfa/84tIfpGib1bKPLOLCL7JBN9kkm8yyTeZ5KtPK8FYUVsvud9a8GljQaK/IgXl1oJE30VKbm0QsdWsYqtZ5Vazyq1mlVuNwy+3kgevFdxvLPe0rdwGD7fl5MZyG/zbFtzYEmKjQcVGg8qNBpUbDSo32oVfbDVNXi+631zyaWvJDQ7uS8rNJTc4uS+6uV3EZuOKzcaVm40rNxtXbrYQUtBt0K+t/yIYjTqQqBcKtRckCnM9BCNRgqSkICkpSEpKkpKSVPsyRFx8LdMs+MCBXxhwxSOIy6ZlmgMLjjkExxyCYw7JMYfkKEhjy4lfEeawBwb7QmeJTlRO3oowgxUMQwiGIQTDEJJhCMnQjYbWkqsKzqMPLPqFQxPdqJYgVXAWLVhGESyjCJZRJMsokqUlAs+3h9bWAlGQyh2I3AuNwxwH5Q5EjfdEThAVFkSFBVFhSVRYEvWoYMQ8p4Lz6AOLfuHQNTchJjsVnEULllEEyyiCZRTJMopkaUmEy0lPmWbBBw78woCpHlXOfMo0BxYccwiOOQTHHJJjDslRkMjWMqAaz8QPPPyFhVN9qpYG1XgeLnimETzTCJ5pJM80kqcqRod7VtXz+zhJBQWRI1ZxT33xnsodiNwLjRNEhQVRYUnUQxL1kEQ9DlRDV55nPNGtNtXuFlRwFi048JEB71n12LPgAwfm2FpwzCE45pAcBSVHQclR8MBqFdqTK3cfyjQHFgz2SGf3nErsOeyBwTJsLBiGEAxDSIZukqGbZOh24DQG7bnVixk1nocLFn3k0HteVfY8+sCiWTYXLKMIllEkS0vJ0lKytDzwmid7NnyYZGVlLWfEOnJcRfbrL0JmEgizjqyrLdZVEut1kesqyfXqyvXqJoT5wEa4VVieGJRJKrgnck80Lj3IUOQkkXumcYKohyDqIYl6SKIekqhHBSOk8Ss4i95z4CcGXHORHJYcmGM9wVFQcBSUHAUlR0HJUZDGFlLtOs2B9wz2ic4SvQg9BlhlGWYTDN0EQzfJ0E0ydJMM3WhoMSFe43n4nkU/cWiiHxVO263QLCMKlpaCpaVkaSlZWkqWlmUYvbFazGPpBTeWkxvLbVRwv99YLs2pyQWftpUTGw0qNhpUbDSo3GhQybALYeuaW/yh0vKh0s+PlOb4L2ErnFn8oTYTDxldPGR08ZDR5UNG3+rpq0kg/xo1r7B8pPDzA4W3Ojm+O88r/UhjiUfMLR4xt3jE3PIRc2/1bkKKuuWqNbe4fKz480PFt/p56cQAt/xjTSceM714zPTiMdPLx0yPen10IK+6QoiSggoeieCe+mrckXCSCr4QQUFVW1DrKKlqS6oykqpMjQMvcslvLYmt8IKHH1n4nleZus9gPA/nmVLwTCN4dZc800ieqpKnKpWupI9lXLDoI4fes2pCdy90436FZtlQsIwiWPWWLKNIlpaSpSUVruZttQKCyR95/J5ZH7qDFXbdV3mmRQXTQIJZf8k0kGTqK5n6Jrihlw/5lpYjcUpQoCMB2lNel3lOgaJAFCMIinqCUidJUU9SKi4pFS8x61umFVSQySOV3JPfXm761aOOFZJsJ0FWXpDrKcnKS7JGkqwRAcTzmDIpqOCRCO6pryZ5B5qulEGqgQRVbUGto6SqLanKSKoyBK6UhtRYQUePZHRPrwDJPwrZRg2lm0vQTSDodZV0E0i6WpKuFkKSjnVRT3WVOCJ2oGE0LfaChh1JmKCpIGgqCJoKkqaCpKlQpggnuVgHuaowhz0w2Bc6W3GNnGWYTTB0EwzdBEM3ydBNMnQjoYXDW5yzWzWWgR7o6AsZpfkNepm1dhKLrpagqyXoakm6WpKuFoksntfiHdeq0yz4wIFfGDDNeQp3VutHrzgKCo6CgqOg5CgoOQoiLOlMVhHcE7knGpee2StyksgdiBqnB/qKZ5aICguiwpKosCQqLIl6VDDC0acVfM+inzh0zUEQWrLomrMgOMuGgmUUwTKKZBlFsowiWVoS4XLCUqb3HPiJAVNdCj1wzjsXVKc5xhMccwiOOSTHHJJjDslRkMjW8pgav+fhTyyc6lGFo+fcMzhrPM+UgmcawTON5JlG8kwjeap6+r+//YD/x9J//vvf/wP7okBu
