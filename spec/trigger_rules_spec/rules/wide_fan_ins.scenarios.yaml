# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Wide fan-ins
about: >-
  No rule depends on how many upstreams there are, or on where the deciding one stands. Each rule gets every fourth width
  from 7 to 49, so that together they have them all, and widths just past common page sizes.
tags: wide

# Scenarios with the same state in `among` stand together, since Airflow keeps one pool of upstreams for as long as it fits.
scenarios:
  - id: wide-all_success-one-failed
    clause: [decision-by-states, rule-all-success]
    about: One failure blocks it, wherever it stands among many.
    rule: all_success
    upstream: [failed]
    among: {state: success, widths: &all_success [9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49, 101, 201, 501, 1001]}
    expect: upstream_failed

  - id: wide-all_success-all-success
    clause: [decision-by-states, rule-all-success]
    about: Each of many upstreams succeeded.
    rule: all_success
    upstream: []
    among: {state: success, widths: *all_success}
    expect: run

  - id: wide-all_done-one-running
    clause: [decision-by-states, rule-all-done]
    about: One unfinished upstream holds it back, wherever it stands among many.
    rule: all_done
    upstream: [running]
    among: {state: success, widths: &all_done [10, 14, 18, 22, 26, 30, 34, 38, 42, 46, 101, 1001]}
    expect: wait

  - id: wide-all_done-all-success
    clause: [decision-by-states, rule-all-done]
    about: Each of many upstreams succeeded.
    rule: all_done
    upstream: []
    among: {state: success, widths: *all_done}
    expect: run

  - id: wide-one_failed-one-failed
    clause: [decision-by-states, rule-one-failed]
    about: One failure lets it run, wherever it stands among many.
    rule: one_failed
    upstream: [failed]
    among: {state: success, widths: &one_failed [7, 11, 15, 19, 23, 27, 31, 35, 39, 43, 47, 101, 1001]}
    expect: run

  - id: wide-one_failed-all-success
    clause: [decision-by-states, rule-one-failed]
    about: Each of many upstreams succeeded.
    rule: one_failed
    upstream: []
    among: {state: success, widths: *one_failed}
    expect: skipped

  - id: wide-none_failed-one-failed
    clause: [decision-by-states, rule-none-failed]
    about: One failure blocks it, wherever it stands among many.
    rule: none_failed
    upstream: [failed]
    among: {state: success, widths: &none_failed [8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 101, 1001]}
    expect: upstream_failed

  - id: wide-none_failed-all-success
    clause: [decision-by-states, rule-none-failed]
    about: Each of many upstreams succeeded.
    rule: none_failed
    upstream: []
    among: {state: success, widths: *none_failed}
    expect: run

  - id: wide-none_skipped-one-skipped
    clause: [decision-by-states, rule-none-skipped]
    about: One skip skips it, wherever it stands among many.
    rule: none_skipped
    upstream: [skipped]
    among: {state: success, widths: &none_skipped [9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49, 101, 257]}
    expect: skipped

  - id: wide-none_skipped-all-success
    clause: [decision-by-states, rule-none-skipped]
    about: Each of many upstreams succeeded.
    rule: none_skipped
    upstream: []
    among: {state: success, widths: *none_skipped}
    expect: run

  - id: wide-all_done_min_one_success-one-success
    clause: [decision-by-states, rule-all-done-min-one-success]
    about: One success lets it run, wherever it stands among many.
    rule: all_done_min_one_success
    upstream: [success]
    among: {state: failed, widths: &all_done_min_one_success [10, 14, 18, 22, 26, 30, 34, 38, 42, 46, 101, 257]}
    expect: run

  - id: wide-all_done_min_one_success-all-failed
    clause: [decision-by-states, rule-all-done-min-one-success]
    about: Each of many upstreams failed.
    rule: all_done_min_one_success
    upstream: []
    among: {state: failed, widths: *all_done_min_one_success}
    expect: upstream_failed

  - id: wide-all_failed-one-success
    clause: [decision-by-states, rule-all-failed]
    about: One success skips it, wherever it stands among many.
    rule: all_failed
    upstream: [success]
    among: {state: failed, widths: &all_failed [7, 11, 15, 19, 23, 27, 31, 35, 39, 43, 47, 101, 257]}
    expect: skipped

  - id: wide-all_failed-all-failed
    clause: [decision-by-states, rule-all-failed]
    about: Each of many upstreams failed.
    rule: all_failed
    upstream: []
    among: {state: failed, widths: *all_failed}
    expect: run

  - id: wide-one_success-one-success
    clause: [decision-by-states, rule-one-success]
    about: One success lets it run, wherever it stands among many.
    rule: one_success
    upstream: [success]
    among: {state: skipped, widths: &one_success [8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 101, 257]}
    expect: run

  - id: wide-one_success-all-skipped
    clause: [decision-by-states, rule-one-success]
    about: Each of many upstreams was skipped.
    rule: one_success
    upstream: []
    among: {state: skipped, widths: *one_success}
    expect: skipped

  - id: wide-one_done-one-failed
    clause: [decision-by-states, rule-one-done]
    about: One failure lets it run, wherever it stands among many.
    rule: one_done
    upstream: [failed]
    among: {state: skipped, widths: &one_done [9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49, 101, 257]}
    expect: run

  - id: wide-one_done-all-skipped
    clause: [decision-by-states, rule-one-done]
    about: Each of many upstreams was skipped.
    rule: one_done
    upstream: []
    among: {state: skipped, widths: *one_done}
    expect: skipped

  - id: wide-none_failed_min_one_success-one-success
    clause: [decision-by-states, rule-none-failed-min-one-success]
    about: One success lets it run, wherever it stands among many.
    rule: none_failed_min_one_success
    upstream: [success]
    among: {state: skipped, widths: &none_failed_min_one_success [10, 14, 18, 22, 26, 30, 34, 38, 42, 46, 101, 257]}
    expect: run

  - id: wide-none_failed_min_one_success-all-skipped
    clause: [decision-by-states, rule-none-failed-min-one-success]
    about: Each of many upstreams was skipped.
    rule: none_failed_min_one_success
    upstream: []
    among: {state: skipped, widths: *none_failed_min_one_success}
    expect: skipped

  - id: wide-all_skipped-one-success
    clause: [decision-by-states, rule-all-skipped]
    about: One success skips it, wherever it stands among many.
    rule: all_skipped
    upstream: [success]
    among: {state: skipped, widths: &all_skipped [7, 11, 15, 19, 23, 27, 31, 35, 39, 43, 47, 101, 257]}
    expect: skipped

  - id: wide-all_skipped-all-skipped
    clause: [decision-by-states, rule-all-skipped]
    about: Each of many upstreams was skipped.
    rule: all_skipped
    upstream: []
    among: {state: skipped, widths: *all_skipped}
    expect: run

  - id: wide-all_done_setup_success-one-running
    clause: [decision-by-states, rule-all-done-setup-success]
    about: One unfinished upstream holds it back, wherever it stands among many.
    rule: all_done_setup_success
    upstream: [running]
    among: {state: skipped, widths: &all_done_setup_success [8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 101, 257]}
    expect: wait

  - id: wide-all_done_setup_success-all-skipped
    clause: [decision-by-states, rule-all-done-setup-success]
    about: Each of many upstreams was skipped.
    rule: all_done_setup_success
    upstream: []
    among: {state: skipped, widths: *all_done_setup_success}
    expect: run

  - id: wide-always-all-skipped
    clause: [decision-by-states, rule-always]
    about: Each of many upstreams was skipped.
    rule: always
    upstream: []
    among: {state: skipped, widths: [9, 13, 17, 21, 25, 29, 33, 37, 41, 45, 49, 101, 257]}
    expect: run
