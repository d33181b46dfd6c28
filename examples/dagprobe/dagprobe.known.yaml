# Known failures, written by trigger-rules. Recording again keeps each cause's name, `about`, `link` and `affects`,
# and keeps each case under its cause. It does not keep comments.
version: 1
causes:
  skip-exception-fails-the-task:
    about: dagprobe treats every exception alike, so a task that raises AirflowSkipException ends failed.
    cases:
      branch-skips-itself: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed}, run: failed}
      done-min-one-success: {tasks: {a: success, b: failed, join: success}, run: failed}
      none-failed-stops-skip: {tasks: {b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      one-success-none: {tasks: {a: failed, b: failed, join: upstream_failed}, run: failed}
      race-skip-first: {tasks: {a: failed, b: failed, join: upstream_failed}, run: failed}
      run-fails-beside-skipped-leaf: {tasks: {a: failed, b: failed}, run: failed}
      run-succeeds-with-all-skipped: {tasks: {a: failed, b: upstream_failed}, run: failed}
      short-circuit-never-runs: {tasks: {gate: upstream_failed, a: upstream_failed}, run: failed}
      skip-reaches-all-skipped: {tasks: {b: upstream_failed, c: skipped}, run: failed}
      skip-reaches-none-skipped: {tasks: {b: upstream_failed, c: success}, run: failed}
      skip-travels: {tasks: {a: failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      skipped-task-does-nothing: {tasks: {b: upstream_failed, alert: success}, run: failed}
      soft-sensor: {tasks: {wait: failed, a: upstream_failed, b: upstream_failed}, run: failed}
  branch-must-name-a-direct-child:
    about: A branch that names a group, or a task further down, fails. dagprobe rejects any choice that is not a direct child.
    cases:
      branch-chooses-grandchild: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-group: {tasks: {a: upstream_failed, b: upstream_failed, c: upstream_failed, d: upstream_failed}, run: failed}
      branch-chooses-inner-group: {tasks: {a: upstream_failed, b: upstream_failed}, run: failed}
      branch-chooses-outer-group: {tasks: {a: upstream_failed, b: upstream_failed, other: upstream_failed}, run: failed}
      branch-to-group: {tasks: {pick: failed, a: upstream_failed, b: upstream_failed, other: upstream_failed, join: upstream_failed}, run: failed}
  branch-skips-a-join:
    about: A branch skips every direct child that it did not choose, even one that a chosen arm leads to.
    cases:
      branch-empty-arm: {tasks: {pick: success, a: success, join: skipped}, run: success}
      empty-arm-not-chosen: {tasks: {a: success, b: success, join: skipped}, run: success}
unsupported:
  accepted-always-in-literal-group: 1
  accepted-always-on-literal-map: 1
  accepted-rule-two-hops-after-setup: 1
  all-done-starts-after-blocked-task: 1
  all-done-waits-for-slow-path: 1
  all_done-example-never-early: 1
  all_done-met: 57
  all_done-unfinished: 91
  all_done_min_one_success-example-never-early: 1
  all_done_min_one_success-met: 15
  all_done_min_one_success-no-success: 20
  all_done_min_one_success-skip: 55
  all_done_min_one_success-unfinished: 58
  all_done_setup_success-example-one-setup-of-two: 1
  all_done_setup_success-example-setup-failed: 1
  all_done_setup_success-example-work-failed: 1
  all_done_setup_success-met: 128
  all_done_setup_success-no-setup: 134
  all_done_setup_success-no-setup-succeeded: 180
  all_done_setup_success-no-upstream: 1
  all_done_setup_success-setup-unfinished: 224
  all_done_setup_success-setups-skipped: 38
  all_done_setup_success-unfinished: 91
  all_done_setup_success-work-unfinished: 255
  all_failed-met: 20
  all_failed-not-failed: 93
  all_failed-unfinished: 35
  all_skipped-not-skipped: 118
  all_skipped-removed-deadlock: 10
  all_skipped-unfinished: 20
  all_success-example-decides-early: 1
  all_success-failure: 92
  all_success-met: 10
  all_success-skip: 25
  all_success-unfinished: 21
  always-example-starts-early: 1
  always-ignores-setup: 1
  always-met: 148
  branch-mapped-child: 1
  branch-overwrites-upstream-failed: 1
  branch-skips-teardown: 1
  branch-skips-unexpanded-map: 1
  branch-spares-teardown-below-choice: 1
  branch-to-literal-group-with-always: 1
  chain-starts-in-order: 1
  fails-run-teardown-fails: 1
  fails-run-teardown-hides-work: 1
  group-always: 1
  group-branch-ignored: 1
  group-branch-join: 1
  group-min-one-success: 1
  group-one-failed: 1
  group-one-failed-per-index: 1
  group-skipped-before-its-source: 1
  join-under-all-done-setup-success: 1
  map-after-map-is-not-index-by-index: 1
  map-blocked-before-expanding: 1
  map-empty: 1
  map-empty-chain: 1
  map-every-index-fails: 1
  map-failure-outranks-source-skipped-with-it: 1
  map-index-fails: 1
  map-index-skips: 1
  map-indexes-are-upstreams: 1
  map-leaf-index-fails: 1
  map-let-go-as-mapped-source-is-skipped: 1
  map-let-go-as-source-is-skipped: 1
  map-literal-blocked: 1
  map-one-index-fails: 1
  map-over-empty-list: 1
  map-over-failed-source: 1
  map-over-failed-source-all-done: 1
  map-over-map: 1
  map-over-map-with-failed-index: 1
  map-over-map-without-a-success: 1
  map-over-skipped-source: 1
  map-over-skipped-source-after-failure: 1
  map-over-source: 1
  map-source-skipped: 1
  map-starts-before-source: 1
  map-succeeds: 1
  map-waits-for-every-index: 1
  mapped-group-alert-for-later-index: 1
  mapped-group-branch-by-index: 1
  mapped-group-done-min-one-success-by-index: 1
  mapped-group-every-index-blocked: 1
  mapped-group-failure-keeps-to-its-index: 1
  mapped-group-inside-plain-group: 1
  mapped-group-later-index-fails-the-run: 1
  mapped-group-min-one-success-by-index: 1
  mapped-group-min-one-success-every-index-blocked: 1
  mapped-group-nested-plain-group: 1
  mapped-group-outside-upstream: 1
  mapped-group-over-empty-list: 1
  mapped-group-over-failed-source: 1
  mapped-group-over-skipped-source: 1
  mapped-group-over-source: 1
  mapped-group-rules-by-index: 1
  mapped-group-same-branch-for-every-index: 1
  mapped-group-short-circuit-by-index: 1
  mapped-group-skip-keeps-to-its-index: 1
  mapped-group-teardown-by-index: 1
  mapped-groups-in-a-row: 1
  missing-leaf-hides-failure: 1
  missing-map-as-only-parent: 1
  missing-parent-beside-map: 1
  missing-parent-fails-the-run: 1
  missing-parent-not-needed: 1
  missing-work-holds-teardown: 1
  nested-inner-setup-fails: 1
  nested-inner-teardown-fails: 1
  nested-outer-setup-fails: 1
  none_failed-failure: 92
  none_failed-met: 20
  none_failed-unfinished: 36
  none_failed_min_one_success-example-never-early: 1
  none_failed_min_one_success-failure: 92
  none_failed_min_one_success-met: 10
  none_failed_min_one_success-no-success: 10
  none_failed_min_one_success-unfinished: 36
  none_skipped-example-decides-early: 1
  none_skipped-met: 35
  none_skipped-skip: 55
  none_skipped-unfinished: 58
  one_done-example-skipped-parent: 1
  one_done-example-starts-early: 1
  one_done-met: 93
  one_done-none-ran: 20
  one_done-unfinished: 35
  one_failed-example-starts-early: 1
  one_failed-met: 92
  one_failed-no-failure: 20
  one_failed-unfinished: 36
  one_success-example-starts-early: 1
  one_success-met: 56
  one_success-no-success: 35
  one_success-unfinished: 57
  order-both-in-one-pass: 1
  order-early-child-finishes-first: 1
  order-failure-then-skip: 1
  order-member-expands-before-its-turn: 1
  order-member-waits-for-every-index-to-fail: 1
  order-one-index-starts: 1
  order-queued-child-is-skipped: 1
  order-queued-descendant-is-skipped: 1
  order-reads-too-soon: 1
  order-running-child-finishes: 1
  order-running-upstream-is-awaited: 1
  order-skip-then-failure: 1
  order-skipped-index-first: 1
  order-skipped-task-never-finishes: 1
  parent-of-teardown-and-task: 1
  race-alert-in-group-outruns-source: 1
  race-alert-in-group-with-empty-list: 1
  race-always-in-nested-group-outruns-source: 1
  race-between-expanded-indexes: 1
  race-between-indexes: 1
  race-between-indexes-of-shortened-map: 1
  race-decided-map-stays-decided: 1
  race-early-index-against-branch: 1
  race-early-source-of-skipped-map: 1
  race-emptied-map-against-failure: 1
  race-empty-group-against-failure: 1
  race-empty-map-against-failure: 1
  race-failed-setup-against-skip: 1
  race-in-each-index-of-group: 1
  race-index-keeps-upstream-failed: 1
  race-list-decides-whether-gate-runs: 1
  race-map-outruns-mapped-source: 1
  race-member-outruns-expanded-source: 1
  race-member-outruns-source: 1
  race-one-index-lets-member-expand: 1
  race-passed-on-to-map: 1
  race-shared-with-map: 1
  race-skipped-source-beats-rule: 1
  race-skipped-source-down-two-maps: 1
  reads-empty-list-from-group: 1
  reads-empty-list-from-map: 1
  reads-from-chosen-arm: 1
  reads-from-skipped-arm: 1
  reads-from-task-that-gave-up: 1
  reads-same-index: 1
  reads-too-soon: 1
  refused-all-done-after-setup: 1
  refused-always-after-setup: 1
  refused-always-in-mapped-group: 1
  refused-always-over-source: 1
  refused-handler-after-setup: 1
  refused-map-in-mapped-group: 1
  run-of-teardowns-alone: 1
  scope-ends-at-teardown: 1
  scope-inherits-setup-failure: 1
  scope-inherits-setup-skip: 1
  scope-waits-for-setup: 1
  scope-without-teardown: 1
  short-circuit-above-setup: 1
  short-circuit-reaches-past-teardown: 1
  short-circuit-skips-mapped-descendant: 1
  short-circuit-spares-child-teardown: 1
  short-circuit-spares-teardown: 1
  short-in-mapped-group: 1
  short-mapped-child: 1
  task-after-failed-teardown: 1
  teardown-after-failed-work: 1
  teardown-after-skipped-setup: 1
  teardown-after-skipped-work: 1
  teardown-after-success: 1
  teardown-child-rule-refused: 1
  teardown-early: 1
  teardown-fails-quiet: 1
  teardown-ignores-indirect-setup: 1
  teardown-setup-fails: 1
  teardown-waits-for-whole-scope: 1
  teardown-with-one-good-setup: 1
  teardown-without-setup: 1
  tie-at-end-of-blocked-maps: 1
  tie-closed-gate-against-failure: 1
  tie-failed-source-against-rule: 1
  tie-for-each-map: 1
  tie-for-each-member: 1
  tie-passed-on-to-next-map: 1
