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
  short-circuit-in-mapped-group-skips-children-only:
    about: In a mapped group, a short circuit skips its children but not the tasks after them.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-in-mapped-group
    cases:
      short-in-mapped-group: {tasks: {gate: [success, success, success], a: [success, skipped, success], b: [success, success, success]}, run: success}
  short-circuit-misses-mapped-descendant:
    about: A short circuit does not skip the indexes of a mapped task below its children.
    link: https://github.com/apache/airflow/issues/55225
    affects:
    - skip-of-mapped-descendant
    cases:
      short-circuit-skips-mapped-descendant: {tasks: {a: skipped, each: [success, success]}, run: success}
      short-mapped-child: {tasks: {gate: success, a: skipped, m: [success, success], last: skipped}, run: success}
  branch-misses-mapped-child:
    about: A branch does not skip the indexes of a mapped child.
    link: https://github.com/apache/airflow/issues/62118
    affects:
    - skip-of-mapped-child
    cases:
      branch-mapped-child: {tasks: {other: success, m: [success, success]}, run: success}
  unexpanded-member-judged-whole:
    about: Until it expands, a member of a group mapped over a task is judged by the wrong indexes, and can be blocked at all of them.
    link: https://github.com/apache/airflow/pull/69377
    affects:
    - unexpanded-member-needs-one
    cases:
      mapped-group-done-min-one-success-by-index: {tasks: {a: [success, success], b: upstream_failed}, run: failed}
      mapped-group-min-one-success-every-index-blocked: {tasks: {b: [upstream_failed, upstream_failed, skipped], c: upstream_failed}, run: failed}
      order-member-expands-before-outside-upstream-ends: {tasks: {second: upstream_failed, join: upstream_failed}}
      order-member-waits-for-every-index-to-fail: {tasks: {work: [upstream_failed, upstream_failed, skipped], join: skipped}}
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
      order-running-child-finishes: {tasks: {early: skipped}}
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
  answered: 4757
  unsupported: 0
  cases: eNrtne2Oo0YXhO9lfi/ShnPwx95K9GrF2j1jMtj4BbyTyWrvPQ3YnsHubqqaX5GMFGVlngOnqgvoxe3k19NzUTft99qUJm/M07en/LE9tsf22B7bY3tsj+2xPbbH9tge22N7bP/x7enLU3M0m6dvv57yzcYcW7NN8vItf2+S4pCURWvqvExe6up0fPrW1ifz5elHnR82u6StxruTt6LdnWsvaFk0bZNsqsMmb5N8u73Z8VyU5c+8PJmkzV9Nk5TV4cU07Q1U1Uk+7uC8o672ds8+v/m8NG3yUiU/3pPqYJKmOtUbMyY+Pk+e86I0W+/u5rU4Hm/3H+tqe9q0yf5UtsWxLEzj3t8bYvbH9n28vzto8sNYYcP5T/VNf8PJm8vZk/ywdTb6jz3O4Fyzq+r2zrpu/30T1rDuoOdhbI55bQ9wLHM73nm9b26wTZk3TbG54rYle7p8b2w+tuZvD933k2yKenMq2qmirdlUdd5+6qnnD1W7Kw4vXth1DnfNkM9+WE825E2T/HXavtgdb7uqNE64H6Pa5Jud+dx5Up3apth+1BRW7uHFZi5/TnZ2R3M7ohfCHj3Ju2yV70ln+aG9JYZPbTC6E3yO9Q3QnaBJ2p1J6tPBw1gfkoMx24/EXIC3qn5NrOytPYTJ6231dj3GwQbIGjDy4WB+mjoxfx9tBq/RqOqt/XBv9j8+9l0CfTYoOR2b1vq3T8xd4f9P5mRP0ObNa1L0Y3YZj/zFpnAM22N0rVaVvSqq232ng73STedqkj+3wyeHTmVeGpuNsmrszqK7BeWnxqDFm11RbrvOavOX2bQfHg6F49zVxl46m49xT6rncciPeWPvfQd7N7JDZqtbG95hAEbEcNJhYLqOxxnpkeEWMGRt23XeOWftvc3CFe7aOQ/1QCTV0YyxF3vFbYdzXw+5qU43Z94Zu9/eHC7DtdlZZw/3SBfyj876YNxDl3G/3N3sjdojeIRfAzW+E/ZgY9q2G7nhCsztTSLfltXmdQydr337PDlf3f0r7vEwvOV2TLtHTndhnE+4Lw7nQbGfJR12KRnC2d9dk+6WOzyTRs8qN/Lp6h6A/tPB1s5ox87rw8C5t3ep3dnH7Ev+s7v6xsz9vdd9XdWmrd+T7pp/T7o/9fea8c5Ddx8tzbNVUnRPji5a/eU2xuxlkF/v56190Hfqqk92X7HueDetdXv64TK2x+7pd6jOl3R/zgtozWrsULXFvr/vjLu93dk/CIfbWccBcFM9D8ccHi4X9q27veVl+X3bdW7/cEnWn398/frH/xAMoxBIEWgFQGmKQAsAEqRxQRoXpHFFGldf490/5/v+n/03X18Cg+iCGRZHFUdXMOodYgeK+yW4LMFlCS5LcVlQDOwUFk7BmSVQmFSYXKEkFICBhI0SWJHAigRWpLAiaOj3xXZbGnTwrzQFE6wS7ApnoRhcWMI2IbQJoU0IbUpo80Xiu53wfe/+fZkxdk+SYdbpf3aHiyJqNKJmxdf4whCsyZYRRRFuS4RxEmGcRBinEcbBifv0rmJqpgHVxpdqfOkquhQOpaMUzqajNn54JN5iibdY4i3WeIujUhyeKSGl0ZUaXbmKrYwK8FAZld/gpG26UqLNlWhzJdpcjTY3KrlT0zyseEatzqhdxddGZfhSG5XiiTknUiszjJYZRssMo3WG0d5EN6Y9HUdzkPMLxMAUNlCT8iV8Z+lXvkT5Em82AzUrukR4y4S3THnLlLdMeflYBfFGbboyjS1cRBaCeXUUamwhmF1HZeyASKytEmurxtqqsbZqrDl83cQ8eKowjaxbxNVFJHyo08i6iHwPhZEjIZGGSqShGmmoRhqqkb7wZZPT5OnSNLpyEVsZEfBLpUZXRoT8Uho9LhJtrkSbq9HmarS5Gu2Qo/C84mLq/a8Dw6gMotYIlQpEuaLnwCBKIJECiRRIpEIiFereD4EvX/00BWcMvCbgQCLA16Z+moGFsUMYO4SxQxk7lBGIsf6Jnxdm2Ixg1zgLhsg/efPCBCuEEUIYIYQRShihhDYMDU2uAjhHZxS9ZmgwRqEJUgCnaKFMEcoUoUxRyhSlVDrg6wLCqXeBThDlMpBbY5wrOE4uAxWnICegYAEFCyhYQcEK6ghg4DwngHN0RtFrhg7FBJzsBHCKFsoUoUwRyhSlTFFKJQj7Jz1+moIzBl4TMJoo/8zHTzOwMHYIY4cwdihjhzICQTY0AwrxJJ5x+JrC0UyFpkEhnsOFs0Y4a4SzRjlrlJPqoj9/ZxVcv+8mUVBADmwxRU+colwGcmuME1CwgIIV1KGgDgV1ZKjRgeN1STy/bQr9tiCAU7Qw8JKAU6qPlIIzBma8FsYOYexQRqAyApURmFGjgh058NsHP83AQrBLnE2ZJlKGzQiW8FgII4QwQgltSmhTQlvGDAZ23OAPM0I8hwtFLxk65VpJOTqjaMpzoUwRyhSlVCqlUimVGTc8d8fu/4sZE2/W7hmZRpaTSDp9IsffJBzMNDItW6YlyXQvOi1Jp9vV6XZviO63zZ+/KvT/xcBPomAKcguMu13I4OUU5FYYJ6AOAXUoqENBHQrqCGDANH4Cp+iUgRcEHIrIPawMzLgnjEBhBCojUBmBygjEWM9UO0wzcEqwC5wFU+RcBhhkCduE0CaENiW0KaFNCW0Y6p0QT/EcnlL0gqHBHHlW203QlIlCqRRKpVIqlVKplEo/7PzFqnceixdG1mlkXaTANI2su51Tw4WLuDqJNFQiDZVIQzXSUCV8Ab66ZstnVeus6tWcaia/wFfhZPmsMZNZpsss02WW6TrL9NikT04C+Z9Rc8U6p3g1ozg25O5v57nqOYMlc+yWOXbLHLt1jt2x6QamqDE/tWbLdV75alZ5bM59KwbY+nlDJ/Osl3nWyzzrdZ71ztSPFuQF3xA6SUHBJQim6KndQXKTKLgGQUFlC9qjorIVFaOomBDXp+g8+Q1NYgO8cPiSwlOumXBmXDyHc1YKZ41wvStnjXJSlZOK0oHpox8Xil4ydEp1gsfL+cX9BE15KJQpQvWtlClKqVRKJQoH522hAiH5JcenZD94wDzfuk/ypKNCGiRk/0oapKReJfXe4B398R/y9b2OdFOCQEsASpHT3SXHQyEQYoIg8gTpSRF5ijSuSOM+Zvor0wAqMLlEyRQ+u3/oJ5c6BkjYJ4HFC9ynwuIVVqSwIgB0z2P8pKDgEgRT9NRQOpzTFT+IGiSobEF7VFS2omIUFQNwvmlIiBUcXcJoijcA5cMz2wihuF2CWyB4r4pboLgsxWU5SGhZF7qqy8eBWIZhmIpUMGwJYYJJEEyCYBIUk6CYBD8FrOSiFnIFYYbNCHaNs4Fo3LOEbUJoE0KbENqU0KaENgj1LN5i1m6FWALNcHQNo1hunD9mDa3EwmUJLktwWYrLUlwWRHrXa3HLtcI0BWcMvCZgLDye36yGl14xAoURKIxAZQQqI9DBQmuyvGAKcguMu12z5+UU5DJQ8e2CPu+aJVCwgIIVFKygYAV1BDBg6dMEnlL0gqFDAXHQStGhsDhwykOhTBHKFKVMUcoUpVSCsH/C4qdTBl4QMBop54Jzbl1QmGbME8YOYexQxg5l7FBGIMiG5jEhPuXwBYWjifIsPWfX4EzxnJXCWSOcNcpZo5w1ykm90L+/PPX/l+Jfv3//C4l1cwg=
