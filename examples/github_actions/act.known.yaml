# Known failures, written by trigger-rules. Recording again keeps each cause's name and keys,
# and keeps each case under its cause. It does not keep comments.
version: 2
causes:
  conditions-look-at-every-ancestor:
    about: success() and failure() weigh every job further up, and not only the direct `needs`. A job that ran after a failure or a skip does not shield the jobs after it.
    cases:
      all-done-stops-failure: {tasks: {b: success, c: skipped, alert: success}, run: failed}
      handler-runs-its-tail: {tasks: {handler: success, tail: skipped}, run: failed}
      none-failed-stops-skip: {tasks: {b: skipped, c: success, d: skipped}, run: success}
  failure-is-false-without-needs:
    about: A job with no `needs` still has its condition checked, and failure() is false. Airflow runs a task without upstreams under any rule.
    cases:
      one_failed-no-upstream: skipped
coverage:
  answered: 50
  unsupported: 3319
  cases: eNrtVluSGjEMvIu/VxfgMilha8ZePLZj2WEpirtHZiADs0xVPvKRTdxAAVZLbj1QcVaDy1y+ZfKETGqnakXE2h7wVwBrR0dHR0dHxyYQ4UvgN2X2hr7q8bXPjz1/+vZnxqgBvjL6X8aOf3G/1/6r/J8W/b3rz6t5e8tjeyJuLPX5g3pTnEir3Vmh1pQKGUB/xBODC+BdoYwexhxrUrsBPdOb2mcM2kKJz3Y4umJvzr+4E6YkIWdCDARc5RpmeK9mFMPRRk9qV3Jdk/ngEmRCbYmBcSIRZOgDYi3szOLjmF0YwRMOYMXAMKDzNdOi4UaR8IAsKvwJEmYK5RNlPoY9tSuawxaj3cFQLEGuYYsUoryIDJlPjGPMB5DcjQQhzCYelygxG8ow0bSXN/pIGIS1pyFmumcPNXGR4kxAYrzXYnb8XqlKFQvyARxfRdyKjSO68EyWGE1CjMAxriVIajBGaiUDHMp8Epp89JQL+MhidIVBY2VaRd501tZ506RleiddWnUeHdlGia1d1tUV4SSPeukqxGEehLvTnAFNqZxkHllak+O0mtjXnMf2zozrsbaSlmjO0ytrG8s2pBvma9WLxQIj/mhtWpGWQV4ZVi24SDXaSJwvl5+jhdA5
unsupported:
  all_done-met: 57
  all_success-failure: 92
  all_success-met: 10
  all_success-skip: 25
  none_failed-failure: 92
  none_failed-met: 20
  one_failed-met: 92
  one_failed-no-failure: 20
