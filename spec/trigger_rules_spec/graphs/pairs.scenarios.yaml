# Drawn and shrunk by tests/pairs, which adds to this file. Each expectation is what Airflow 3.4.1 did.
title: Pairs and sizes
about: >-
  Drawn graphs in which two features meet, or in which there are 3, 11 or 17 of something. "A with B" has both at one task.
  In "A above B", the first is at a parent, and changes how a task with the second ends.
tags: [drawn]
scenarios:
  - id: pair-group-above-clear
    about: Drawn for group above clear; group with clear; group with mark; mark above group.
    clause: [graph-edges, clear-resets, mark-sets]
    tasks:
      b: {does: skip, group: group1}
      a: {after: [b], group: group1}
    groups:
      group1: {}
    then:
      - {mark: {b: success}}
      - {clear: [a]}
    expect:
      tasks: {b: success, a: success}
      run: success
      reruns: [a]
  - id: pair-clear-above-lists
    about: Drawn for clear above lists; map above lists; mark above lists; mark above mapped group.
    clause: [clear-resets, lists-length, map-expands, mark-sets, group-same-index]
    tasks:
      a: {map: [succeed, skip]}
      b: {rule: all_done, does: fail, group: group1}
    groups:
      group1: {map: 2, map_lists: {zip: [a, a]}}
    then:
      - {clear: [a]}
      - {mark: {'a[1]': skipped}}
    expect:
      tasks: {a: [success, skipped], b: [success, success]}
      run: success
      reruns: ['a[0]', 'a[1]', 'b[0]', 'b[1]']
  - id: pair-map-above-mark
    about: Drawn for map above mark; skip above clear; skip above mark; skip with mapped choice.
    clause: [map-expands, mark-sets, task-runs, clear-resets, mapped-choice-same-index]
    tasks:
      b: {short_circuit: {passes: [true, false, true]}, map: [succeed, succeed, skip], classic: true}
      a: {short_circuit: {passes: true}, map: [succeed, succeed, succeed], map_over: b, classic: true}
    then:
      - {clear: [a]}
      - {mark: {b: skipped, a: skipped}}
    expect:
      tasks: {b: [skipped, skipped, skipped], a: skipped}
      run: success
      reruns: []
  - id: pair-group-above-map
    about: Drawn for group above map; group above skip; map with group; skip with group.
    clause: [graph-edges, map-expands, task-runs]
    tasks:
      b: {group: group1}
      a: {branch: [], map: [skip], map_over: b, group: group1, classic: true}
    groups:
      group1: {}
    expect:
      tasks: {b: success, a: [skipped]}
      run: success
  - id: pair-retry-above-clear
    about: Drawn for retry above clear; retry above mark; retry with clear; retry with mark.
    clause: [retry-unseen, clear-resets, mark-sets]
    tasks:
      a: {does: fail_once, retries: 2}
      b: {after: [a]}
    then:
      - {clear: [b, a], only_failed: true}
      - {mark: {b: skipped, a: skipped}}
    expect:
      tasks: {a: skipped, b: skipped}
      run: success
      reruns: []
  - id: pair-group-above-loop
    about: Drawn for group above loop; group with loop; loop above group; skip above group.
    clause: [graph-edges, loop-iterations, task-runs]
    tasks:
      b: {does: skip, group: looped}
      a: {after: [b], group: inner}
      c: {group: looped}
    groups:
      looped: {loop: {gate: c, max_iterations: 1}}
      inner: {group: looped}
    expect:
      tasks: {b: [skipped], a: [skipped], c: [skipped]}
      run: success
  - id: pair-group-above-trace
    about: Drawn for group above trace; group with trace; trace above group; trace above skip.
    clause: [graph-edges, order-trace, task-runs]
    tasks:
      b: {group: group1}
      c: {after: [b], group: group1}
      a: {after: [c], does: skip, group: group1}
    groups:
      group1: {}
    expect:
      tasks: {b: success, c: success, a: skipped}
      run: success
      starts_after: {c: [b]}
  - id: pair-3-targets-of-a-mark
    about: Drawn for 3 targets of a mark; mapped group above skip; mapped group with mark; skip above lists.
    clause: [mark-sets, group-same-index, task-runs, lists-length]
    tasks:
      b: {group: group1}
      a: {after: [b], map: [skip]}
      c: {group: group2}
    groups:
      group1: {map: 2}
      group2: {map: 1, map_lists: {zip_longest: [a, a]}}
    then:
      - {mark: {a: failed, b: failed, c: failed}}
    expect:
      tasks: {b: [failed, failed], a: [upstream_failed], c: failed}
      run: failed
      reruns: []
  - id: pair-group-above-lists
    about: Drawn for group above lists; lists above group; map above group; skip with lists.
    clause: [graph-edges, lists-length, map-expands, task-runs]
    tasks:
      c: {group: group1, items: 1}
      a: {map: [skip], map_lists: {product: [c, c]}}
      b: {after: [a], group: group2}
    groups:
      group1: {}
      group2: {}
    expect:
      tasks: {c: success, a: [skipped], b: skipped}
      run: success
  - id: pair-lists-above-stop
    about: Drawn for lists above stop; lists with stop; map above stop; skip with stop.
    clause: [lists-length, stop-moment, map-expands, task-runs]
    tasks:
      a: {map: [succeed, succeed]}
      c: {map: [succeed, skip], map_lists: {zip: [a, a]}}
      b: {after: [c]}
    stop: {how: timeout, while: ['c[1]']}
    expect:
      tasks: {a: [success, success], c: [success, skipped], b: skipped}
      run: failed
  - id: pair-map-above-setup
    about: Drawn for map above setup; setup above map; skip above setup; skip above teardown.
    clause: [map-expands, setup-guards-scope, task-runs, teardown-rule]
    tasks:
      b: {map: [skip, succeed]}
      c: {branch: [[a], [a]], role: setup, map: [succeed, succeed], map_over: b, classic: true}
      a: {after: [b, c], role: teardown, map: [fail]}
    expect:
      tasks: {b: [skipped, success], c: skipped, a: [skipped]}
      run: success
  - id: pair-loop-above-retry
    about: Drawn for loop above retry; soft_fail above loop; soft_fail above retry; soft_fail with loop.
    clause: [loop-iterations, retry-unseen, sensor-time-out]
    tasks:
      c: {does: [succeed, time_out], group: looped, sensor: soft_fail}
      b: {after: [c], does: fail_once, group: looped, retries: 1}
      a: {group: looped}
    groups:
      looped: {loop: {gate: a, max_iterations: 2}}
    expect:
      tasks: {c: [success, skipped], b: [success, skipped], a: [success, skipped]}
      run: success
  - id: pair-map-above-skip
    about: Drawn for map above skip; map above teardown; skip with teardown; teardown with map.
    clause: [map-expands, task-runs, teardown-rule]
    tasks:
      c: {map: [succeed]}
      b: {after: [c], branch: [], role: teardown, map: [fail, skip], classic: true}
    expect:
      tasks: {c: [success], b: [failed, skipped]}
      run: success
  - id: pair-lists-above-clear
    about: Drawn for lists above clear; lists above mark; lists with clear; lists with mark.
    clause: [lists-length, clear-resets, mark-sets]
    tasks:
      c: {items: 2}
      a: {group: group1}
      b: {after: [a], group: group1}
      d: {after: [a], group: group1}
    groups:
      group1: {map: 4, map_lists: {product: [c, c]}}
    then:
      - {clear: ['b[3]']}
      - {mark: {d: skipped}}
    expect:
      tasks: {c: success, a: [success, success, success, success], b: [success, success, success, success], d: [skipped, skipped, skipped, skipped]}
      run: success
      reruns: ['b[3]']
  - id: pair-lists-with-trace
    about: Drawn for lists with trace; map with trace; mapped group with trace; trace above mapped group.
    clause: [lists-length, order-trace, map-expands, group-same-index]
    tasks:
      d: {items: 1}
      b: {after: [d], group: mapped}
      c: {map: [succeed], map_lists: {zip: [d, {zip: [d, d]}]}}
      a: {after: [b], group: mapped}
    groups:
      mapped: {map: 2}
    expect:
      tasks: {d: success, b: [success, success], a: [success, success], c: [success]}
      run: success
      starts_after: {b: [d], c: [d]}
  - id: pair-missing-instance-above-group
    about: Drawn for missing instance above group; missing instance above skip; missing instance with group; skip with missing instance.
    clause: [missing-never-ends, graph-edges, task-runs]
    tasks:
      a: {does: skip, group: group1, has_instance: false}
      d: {after: [a], group: group1}
      c: {after: [a], rule: all_done, does: skip}
    groups:
      group1: {}
    expect:
      tasks: {d: waiting, c: waiting}
      run: failed
  - id: pair-nested-map-above-clear
    about: Drawn for nested map above clear; nested map above nested map; nested map with clear; skip above nested map.
    clause: [nested-no-list, clear-resets, task-runs]
    tasks:
      b: {does: skip, group: group1}
      d: {group: group2}
      a: {after: [d], group: group2}
    groups:
      group1: {map: 1}
      group2: {map: 0, map_over: b, group: group1}
    then:
      - {clear: [a, 'b[0]']}
    expect:
      tasks: {b: [success], d: skipped, a: skipped}
      run: success
      reruns: ['b[0]']
  - id: pair-group-above-past
    about: Drawn for group above past; past above group; past above skip; past with group.
    clause: [graph-edges, past-holds, task-runs]
    tasks:
      c: {group: group1}
      b: {after: [c], group: group2, depends_on_past: true, previous: failed}
      a: {after: [b], does: skip, group: group3}
    groups:
      group1: {}
      group2: {}
      group3: {}
    expect:
      tasks: {c: success, b: waiting, a: waiting}
      run: running
  - id: pair-past-above-map
    about: Drawn for past above map; past above mapped group; past with mapped group; skip with past.
    clause: [past-holds, map-expands, group-same-index, task-runs]
    tasks:
      c: {does: skip, group: group1, depends_on_past: true, previous: failed}
      b: {after: [c], map: [succeed]}
      a: {after: [c], group: group2}
    groups:
      group1: {map: 1}
      group2: {map: 1}
    expect:
      tasks: {c: [waiting], b: [waiting], a: [waiting]}
      run: running
  - id: pair-group-above-soft-fail
    about: Drawn for group above soft_fail; retry above group; retry with group; soft_fail with group.
    clause: [graph-edges, sensor-time-out, retry-unseen]
    tasks:
      d: {does: fail_once, group: group1, retries: 1}
      a: {after: [d], does: time_out, group: group3, sensor: soft_fail}
    groups:
      group1: {}
      group3: {}
    expect:
      tasks: {d: success, a: skipped}
      run: success
  - id: pair-retry-above-lists
    about: Drawn for retry above lists; retry above skip; skip with soft_fail; soft_fail with lists.
    clause: [retry-unseen, lists-length, task-runs, sensor-time-out]
    tasks:
      d: {map: [succeed, fail_once], retries: 2}
      c: {map: [succeed, succeed, time_out, skip], sensor: soft_fail, map_lists: {product: [d, d]}}
    expect:
      tasks: {d: [success, success], c: [success, success, skipped, skipped]}
      run: success
  - id: pair-setup-above-clear
    about: Drawn for setup above clear; setup above mark; teardown with clear; teardown with mark.
    clause: [setup-guards-scope, clear-resets, mark-sets, teardown-rule]
    tasks:
      c: {does: fail, role: setup}
      b: {after: [c], role: teardown}
    then:
      - {clear: [b]}
      - {mark: {b: skipped}}
    expect:
      tasks: {c: failed, b: skipped}
      run: failed
      reruns: []
  - id: pair-group-above-teardown
    about: Drawn for group above teardown; setup above group; setup with group; teardown with group.
    clause: [graph-edges, teardown-rule, setup-guards-scope]
    tasks:
      d: {does: skip, role: setup, group: group1}
      a: {after: [d], role: teardown, group: group1}
      b: {after: [a], rule: all_done}
    groups:
      group1: {}
    expect:
      tasks: {d: skipped, a: skipped, b: success}
      run: success
  - id: pair-read-above-clear
    about: Drawn for read above clear; read above mark; read above read; read with mark.
    clause: [reads-value, clear-resets, mark-sets]
    tasks:
      a: {does: skip}
      c: {rule: all_done, reads: [a]}
      b: {reads: [c]}
    then:
      - {clear: [b], mark: {b: success, c: success}}
    expect:
      tasks: {a: skipped, c: success, b: failed}
      run: failed
      reruns: [b]
  - id: pair-map-above-retry
    about: Drawn for map above retry; mapped choice above retry; mapped choice above soft_fail; mapped choice with retry.
    clause: [map-expands, retry-unseen, mapped-choice-same-index, sensor-time-out]
    tasks:
      a: {short_circuit: {passes: [false, true]}, map: [succeed, fail_once], retries: 2, classic: true}
      d: {map: [succeed, fail_once], map_over: a, retries: 1}
      c: {after: [a], map: [succeed, time_out], sensor: soft_fail}
    expect:
      tasks: {a: [success, success], d: [skipped, success], c: [skipped, skipped]}
      run: success
  - id: pair-short-circuit-above-fail-fast
    about: Drawn for short circuit above fail_fast; short circuit above group; short circuit with fail_fast; short circuit with group.
    clause: [short-circuit-rejects, fail-fast-stops, graph-edges]
    fail_fast: true
    tasks:
      b: {short_circuit: {passes: false}, group: group1}
      a: {after: [b], does: fail, group: group3}
      c: {after: [b]}
    groups:
      group1: {}
      group3: {}
    expect:
      tasks: {b: success, a: skipped, c: skipped}
      run: success
  - id: pair-mapped-group-above-teardown
    about: Drawn for mapped group above teardown; nested map above fail_fast; nested map above teardown; nested map with fail_fast.
    clause: [group-same-index, teardown-rule, nested-no-list, fail-fast-stops]
    fail_fast: true
    tasks:
      b: {does: fail, group: group1}
      d: {group: group2}
      a: {after: [b, d], role: teardown}
    groups:
      group1: {map: 1}
      group2: {map: 0, map_over: b, group: group1}
    expect:
      tasks: {b: [failed], d: skipped, a: success}
  - id: pair-setup-above-fail-fast
    about: Drawn for setup above fail_fast; setup with fail_fast; skip above fail_fast; skip with fail_fast.
    clause: [setup-guards-scope, fail-fast-stops, task-runs]
    fail_fast: true
    tasks:
      d: {does: skip, role: setup}
      b: {after: [d], does: fail, role: teardown}
      a: {after: [b]}
    expect:
      tasks: {d: skipped, b: skipped, a: skipped}
      run: success
  - id: pair-loop-above-trace
    about: Drawn for loop above trace; loop with trace; skip with trace; trace above loop.
    clause: [loop-iterations, order-trace, task-runs]
    tasks:
      a: {}
      e: {after: [a], does: [succeed, skip], group: looped}
      b: {rule: all_done, group: looped}
      c: {after: [b]}
    groups:
      looped: {loop: {gate: b, max_iterations: 2, until: 2}}
    expect:
      tasks: {a: success, e: [success, skipped], b: [success, success], c: success}
      run: success
      starts_after: {e: [a], c: [b]}
  - id: pair-mapped-group-above-stop
    about: Drawn for mapped group above stop; mapped group with stop; nested map above stop; nested map with stop.
    clause: [group-same-index, stop-moment, nested-no-list]
    tasks:
      c: {group: group1}
      a: {group: group2}
      d: {group: group3}
      e: {after: [d, c]}
    groups:
      group1: {map: 1}
      group2: {map: 0}
      group3: {map: 0, map_over: a, group: group2}
    stop: {how: timeout, while: ['c[0]']}
    expect:
      tasks: {c: [skipped], a: skipped, d: skipped, e: skipped}
      run: failed
  - id: pair-retry-above-stop
    about: Drawn for retry above stop; retry with stop; soft_fail above stop; soft_fail with stop.
    clause: [retry-unseen, stop-moment, sensor-time-out]
    tasks:
      b: {does: time_out, sensor: soft_fail}
      c: {does: fail_once, retries: 2}
      f: {}
      e: {after: [c, b]}
    stop: {how: success, while: [f]}
    expect:
      tasks: {b: skipped, c: success, e: skipped, f: success}
      run: success
  - id: pair-teardown-above-lists
    about: Drawn for teardown above lists; teardown above map; teardown above teardown; teardown with lists.
    clause: [teardown-rule, lists-length, map-expands]
    tasks:
      c: {map: [succeed, succeed, skip]}
      b: {role: teardown, map: [succeed, succeed, succeed], map_over: c, items: 2}
      a: {role: teardown, map: [succeed, succeed], map_lists: {zip: [b, c]}}
    expect:
      tasks: {c: [success, success, skipped], b: [success, success], a: [success, success]}
      run: success
  - id: pair-clear-above-mark
    about: Drawn for clear above mark; mark above setup; mark above teardown; setup with mark.
    clause: [clear-resets, mark-sets, setup-guards-scope, teardown-rule]
    tasks:
      f: {does: skip}
      d: {after: [f], role: setup}
      a: {after: [f, d], does: skip, role: teardown}
    then:
      - {mark: {a: success, d: success}}
      - {clear: [d], mark: {f: success}}
    expect:
      tasks: {f: success, d: success, a: success}
      run: success
      reruns: [a, d]
  - id: pair-retry-above-order
    about: Drawn for retry above order; retry with order; soft_fail above order; soft_fail with order.
    clause: [retry-unseen, order-forced, sensor-time-out]
    tasks:
      f: {does: time_out, sensor: soft_fail}
      a: {does: fail_once}
      e: {does: fail_once, retries: 2}
      d: {after: [e, f, a]}
    order: [pass, finish e, finish f, pass]
    expect:
      tasks: {f: skipped, a: failed, e: success, d: skipped}
      run: success
  - id: pair-lists-above-map
    about: Drawn for lists above map; map above short circuit; short circuit above lists; short circuit with lists.
    clause: [lists-length, map-expands, short-circuit-rejects]
    tasks:
      b: {map: [succeed]}
      e: {short_circuit: {passes: false}, group: group1}
      f: {after: [e], group: group1}
      d: {after: [e], map: [succeed]}
    groups:
      group1: {map: 2, map_lists: {concat: [b, b]}}
    expect:
      tasks: {b: [success], e: [success, success], f: [skipped, skipped], d: [skipped]}
      run: success
  - id: pair-lists-above-mapped-choice
    about: Drawn for lists above mapped choice; map above mapped choice; mapped choice above skip; mapped choice with lists.
    clause: [lists-length, mapped-choice-same-index, map-expands, task-runs]
    tasks:
      a: {items: 1}
      d: {map: [succeed], map_lists: {product: [a, a]}}
      b: {after: [d], short_circuit: {passes: [false, false], skips: children}, map: [succeed, succeed], map_lists: {concat: [a, a]}, classic: true}
      f: {short_circuit: {passes: [false, true]}, map: [succeed, skip], map_over: b, classic: true}
    expect:
      tasks: {a: success, d: [success], b: [success, success], f: [skipped, skipped]}
      run: success
  - id: pair-past-above-clear
    about: Drawn for past above clear; past above mark; past above past; past with clear.
    clause: [past-holds, clear-resets, mark-sets]
    tasks:
      g: {depends_on_past: true, previous: failed}
      e: {after: [g], depends_on_past: true, previous: failed}
      c: {after: [g]}
    then:
      - {clear: [e], mark: {g: success, e: success}, does: {g: fail}}
      - {clear: [g]}
    expect:
      tasks: {g: waiting, e: waiting, c: success}
      run: running
      reruns: [c]
  - id: pair-lists-above-skip
    about: Drawn for lists above skip; lists above teardown; setup above lists; teardown with mapped group.
    clause: [lists-length, task-runs, teardown-rule, setup-guards-scope, group-same-index]
    tasks:
      g: {role: setup, items: 2}
      a: {does: fail, role: setup}
      b: {after: [a], role: teardown, map: [succeed, fail], map_lists: {zip_longest: [g, {zip: [g, g]}]}}
      e: {after: [b], does: skip, role: teardown, group: group2}
    groups:
      group2: {map: 2}
    expect:
      tasks: {g: success, a: failed, b: [success, failed], e: [skipped, skipped]}
      run: failed
  - id: pair-group-above-stop
    about: Drawn for group above stop; group with stop; skip above stop.
    clause: [graph-edges, stop-moment, task-runs]
    tasks:
      a: {does: skip, group: group1}
      c: {after: [a]}
      d: {does: skip}
    groups:
      group1: {}
    stop: {how: success, while: [d]}
    expect:
      tasks: {a: skipped, c: skipped, d: success}
      run: success
  - id: pair-soft-fail-above-map
    about: Drawn for soft_fail above map; soft_fail above mapped group; soft_fail with mapped group.
    clause: [sensor-time-out, map-expands, group-same-index]
    tasks:
      d: {does: time_out, group: group1, sensor: soft_fail}
      b: {after: [d], group: group1}
      a: {after: [d], map: [succeed]}
    groups:
      group1: {map: 1}
    expect:
      tasks: {d: [skipped], b: [skipped], a: [skipped]}
      run: success
  - id: pair-read-above-teardown
    about: Drawn for read above teardown; setup above read; setup with read.
    clause: [reads-value, teardown-rule, setup-guards-scope]
    tasks:
      b: {does: skip}
      c: {rule: all_done, role: setup, reads: [b]}
      a: {after: [c], role: teardown, reads: [b]}
    expect:
      tasks: {b: skipped, c: failed, a: upstream_failed}
      run: failed
  - id: pair-branch-above-fail-fast
    about: Drawn for branch above fail_fast; branch with fail_fast; map above branch.
    clause: [branch-rejects, fail-fast-stops, map-expands]
    fail_fast: true
    tasks:
      d: {map: [succeed]}
      a: {after: [d], branch: [c]}
      b: {after: [a], does: fail}
      c: {branch: [], map: [], map_over: b, classic: true}
    expect:
      tasks: {d: [success], a: success, b: skipped, c: skipped}
      run: success
  - id: pair-group-above-read
    about: Drawn for group above read; read above group; read with group.
    clause: [graph-edges, reads-value]
    tasks:
      e: {does: fail, group: group1}
      b: {rule: all_done, group: group2, reads: [e]}
      a: {after: [b], group: group2}
    groups:
      group1: {}
      group2: {}
    expect:
      tasks: {e: failed, b: failed, a: upstream_failed}
      run: failed
  - id: pair-fail-fast-with-trace
    about: Drawn for fail_fast with trace; trace above fail_fast; trace above setup.
    clause: [fail-fast-stops, order-trace, setup-guards-scope]
    fail_fast: true
    tasks:
      c: {}
      b: {after: [c], does: fail}
      a: {after: [b], role: setup}
      d: {after: [a], role: teardown}
    expect:
      tasks: {c: success, b: failed, a: skipped, d: skipped}
      starts_after: {b: [c]}
  - id: pair-mapped-group-above-setup
    about: Drawn for mapped group above setup; nested map above setup; setup with nested map.
    clause: [group-same-index, setup-guards-scope, nested-no-list]
    tasks:
      d: {does: skip, group: group2}
      c: {group: group3}
      f: {role: setup, group: group4}
      a: {after: [f], role: teardown}
    groups:
      group2: {map: 1}
      group3: {map: 0, map_over: d, group: group2}
      group4: {map: 0, map_over: c, group: group3}
    expect:
      tasks: {d: [skipped], c: skipped, f: skipped, a: skipped}
      run: success
  - id: pair-mark-above-skip
    about: Drawn for mark above skip; mark above soft_fail; soft_fail with mark.
    clause: [mark-sets, task-runs, sensor-time-out]
    tasks:
      c: {}
      b: {does: time_out, sensor: soft_fail}
      a: {after: [c], does: skip}
      d: {after: [c], does: time_out, sensor: soft_fail}
    then:
      - {mark: {b: success, c: success}, downstream: true}
    expect:
      tasks: {c: success, a: success, d: success, b: success}
      run: success
      reruns: []
  - id: pair-branch-above-skip
    about: Drawn for branch above skip; branch above teardown; branch with setup.
    clause: [branch-rejects, task-runs, teardown-rule, setup-guards-scope]
    tasks:
      c: {branch: [], role: setup}
      e: {does: fail, role: setup}
      f: {after: [c, e], role: teardown}
      b: {after: [c], branch: [[], []], role: teardown, map: [succeed, skip], classic: true}
    expect:
      tasks: {c: success, b: [skipped, skipped], e: failed, f: skipped}
      run: failed
  - id: pair-loop-above-lists
    about: Drawn for loop above lists; loop above map; map above loop.
    clause: [loop-iterations, lists-length, map-expands]
    tasks:
      e: {items: 1}
      a: {map: [succeed, succeed]}
      g: {after: [a], group: looped}
      b: {group: looped}
      c: {after: [b], map: [succeed, succeed], map_lists: {product: [a, e]}}
    groups:
      looped: {loop: {gate: b, max_iterations: 1}}
    expect:
      tasks: {e: success, a: [success, success], g: [success], b: [success], c: [success, success]}
      run: success
  - id: pair-loop-above-mapped-group
    about: Drawn for loop above mapped group; loop above nested map; mapped group above loop.
    clause: [loop-iterations, group-same-index, nested-no-list]
    tasks:
      b: {group: group1}
      a: {after: [b], group: looped}
      f: {group: looped}
      d: {group: group3}
      c: {after: [f], group: group4}
      g: {after: [f], group: group5}
    groups:
      group1: {map: 1}
      looped: {loop: {gate: f, max_iterations: 1}}
      group3: {map: 0}
      group4: {map: 0, map_over: d, group: group3}
      group5: {map: 1}
    expect:
      tasks: {b: [success], a: [success], f: [success], g: [success], d: skipped, c: skipped}
      run: success
  - id: pair-mapped-group-above-past
    about: Drawn for mapped group above past; past above nested map; past with nested map.
    clause: [group-same-index, past-holds, nested-no-list]
    tasks:
      e: {group: group1}
      a: {group: group2, depends_on_past: true, previous: failed}
      g: {group: group3}
    groups:
      group1: {map: 1}
      group2: {map: 0, map_over: e, group: group1}
      group3: {map: 0, map_over: a, group: group2}
    expect:
      tasks: {e: [success], a: waiting, g: waiting}
      run: running
  - id: pair-map-above-order
    about: Drawn for map above order; mapped choice above order; mapped choice with order.
    clause: [map-expands, order-forced, mapped-choice-same-index]
    tasks:
      c: {short_circuit: {passes: [false, true]}, map: [succeed, succeed], classic: true}
      g: {does: fail}
      a: {after: [c, g], map: [succeed, succeed]}
      b: {after: [a, c]}
    order: [pass, 'finish c[0]', pass]
    expect:
      tasks: {c: [success, success], g: failed, a: [skipped, upstream_failed], b: skipped}
      run: success
  - id: pair-short-circuit-above-mark
    about: Drawn for short circuit above mark; short circuit with mark.
    clause: [short-circuit-rejects, mark-sets]
    tasks:
      a: {short_circuit: {passes: false, skips: children}}
      b: {after: [a], branch: [], map: [succeed, succeed], classic: true}
    then:
      - {mark: {'b[0]': success, a: success}}
    expect:
      tasks: {a: success, b: [success, skipped]}
      run: success
      reruns: []
  - id: pair-missing-instance-above-fail-fast
    about: Drawn for missing instance above fail_fast; missing instance with fail_fast.
    clause: [missing-never-ends, fail-fast-stops]
    fail_fast: true
    tasks:
      b: {does: fail, has_instance: false}
      a: {after: [b]}
    expect:
      tasks: {a: waiting}
      run: failed
  - id: pair-group-above-fail-fast
    about: Drawn for group above fail_fast; group with fail_fast.
    clause: [graph-edges, fail-fast-stops]
    fail_fast: true
    tasks:
      a: {does: fail, group: group1}
      b: {after: [a]}
    groups:
      group1: {}
    expect:
      tasks: {a: failed, b: skipped}
  - id: pair-fail-fast-with-mark
    about: Drawn for fail_fast with mark; mark above fail_fast.
    clause: [fail-fast-stops, mark-sets]
    fail_fast: true
    tasks:
      c: {does: fail}
      b: {after: [c]}
    then:
      - {mark: {c: success}, downstream: true}
    expect:
      tasks: {c: success, b: success}
      run: success
      reruns: []
  - id: pair-missing-instance-above-clear
    about: Drawn for missing instance above clear; missing instance above mark.
    clause: [missing-never-ends, clear-resets, mark-sets]
    tasks:
      c: {has_instance: false}
      a: {after: [c]}
    then:
      - {clear: [a]}
      - {mark: {a: skipped}}
    expect:
      tasks: {a: skipped}
      reruns: []
  - id: pair-nested-map-above-mark
    about: Drawn for nested map above mark; nested map with mark.
    clause: [nested-no-list, mark-sets]
    tasks:
      c: {group: group1}
      a: {group: group2}
      b: {after: [a], group: group2}
    groups:
      group1: {map: 0}
      group2: {map: 0, map_over: c, group: group1}
    then:
      - {mark: {b: success}}
    expect:
      tasks: {c: skipped, a: skipped, b: success}
      run: success
      reruns: []
  - id: pair-nested-map-above-order
    about: Drawn for nested map above order; nested map with order.
    clause: [nested-no-list, order-forced]
    tasks:
      a: {does: [fail, succeed, skip], group: group1}
      b: {group: group2}
      c: {after: [b]}
    groups:
      group1: {map: 3}
      group2: {map: 0, map_over: a, group: group1}
    order: [pass, 'finish a[2]', pass]
    expect:
      tasks: {a: [failed, success, skipped], b: skipped, c: skipped}
      run: success
  - id: pair-past-above-fail-fast
    about: Drawn for past above fail_fast; past with fail_fast.
    clause: [past-holds, fail-fast-stops]
    fail_fast: true
    tasks:
      b: {does: fail, depends_on_past: true, previous: failed}
      a: {after: [b]}
    expect:
      tasks: {b: waiting, a: waiting}
      run: running
  - id: pair-past-above-stop
    about: Drawn for past above stop; past with stop.
    clause: [past-holds, stop-moment]
    tasks:
      c: {depends_on_past: true, previous: failed}
      b: {after: [c]}
      a: {}
    stop: {how: success, while: [a]}
    expect:
      tasks: {c: skipped, b: skipped, a: success}
      run: success
  - id: pair-retry-above-trace
    about: Drawn for retry above trace; retry with trace.
    clause: [retry-unseen, order-trace]
    tasks:
      c: {does: fail_once, retries: 1}
      a: {after: [c], does: fail_once, retries: 1}
    expect:
      tasks: {c: success, a: success}
      run: success
      starts_after: {a: [c]}
  - id: pair-soft-fail-above-clear
    about: Drawn for soft_fail above clear; soft_fail with clear.
    clause: [sensor-time-out, clear-resets]
    tasks:
      c: {does: time_out, sensor: soft_fail}
      a: {after: [c]}
    then:
      - {clear: [a, c], only_failed: true}
    expect:
      tasks: {c: skipped, a: skipped}
      run: success
      reruns: []
  - id: pair-mark-above-stop
    about: Drawn for mark above stop; stop with mark.
    clause: [mark-sets, stop-moment]
    tasks:
      a: {does: fail}
      c: {after: [a]}
      b: {}
    stop: {how: success, while: [b]}
    then:
      - {mark: {a: skipped}}
    expect:
      tasks: {a: skipped, c: skipped, b: success}
      run: success
      reruns: []
  - id: pair-lists-above-fail-fast
    about: Drawn for lists above fail_fast; lists with fail_fast.
    clause: [lists-length, fail-fast-stops]
    fail_fast: true
    tasks:
      c: {items: 1}
      b: {does: fail, group: group1}
      a: {after: [b]}
    groups:
      group1: {map: 1, map_lists: {product: [c, c]}}
    expect:
      tasks: {c: success, b: [failed], a: skipped}
  - id: pair-mapped-choice-above-clear
    about: Drawn for mapped choice above clear; mapped choice with mark.
    clause: [mapped-choice-same-index, clear-resets, mark-sets]
    tasks:
      b: {short_circuit: {passes: [false, false]}, map: [succeed, succeed], classic: true}
      c: {branch: [], map: [succeed, fail], map_over: b, classic: true}
    then:
      - {clear: ['c[0]'], mark: {b: success}}
    expect:
      tasks: {b: [success, success], c: [skipped, skipped]}
      run: success
      reruns: []
  - id: pair-short-circuit-above-stop
    about: Drawn for short circuit above stop; short circuit with stop.
    clause: [short-circuit-rejects, stop-moment]
    tasks:
      d: {short_circuit: {passes: false}}
      a: {after: [d], short_circuit: {passes: [false, false], skips: children}, map: [succeed, succeed], classic: true}
      b: {}
    stop: {how: timeout, while: [b]}
    expect:
      tasks: {d: success, a: [skipped, skipped], b: skipped}
      run: failed
  - id: pair-missing-instance-with-nested-map
    about: Drawn for missing instance with nested map; nested map above missing instance.
    clause: [missing-never-ends, nested-no-list]
    tasks:
      a: {does: skip, group: group1}
      b: {group: group2}
      e: {after: [b], rule: all_done, group: group2, has_instance: false}
    groups:
      group1: {map: 1}
      group2: {map: 0, map_over: a, group: group1}
    expect:
      tasks: {a: [skipped], b: skipped}
      run: success
  - id: pair-missing-instance-above-retry
    about: Drawn for missing instance above retry; missing instance with retry.
    clause: [missing-never-ends, retry-unseen]
    tasks:
      a: {does: fail_once, has_instance: false, retries: 2}
      b: {after: [a], does: fail_once, retries: 2}
    expect:
      tasks: {b: waiting}
      run: failed
  - id: pair-missing-instance-above-stop
    about: Drawn for missing instance above stop; missing instance with stop.
    clause: [missing-never-ends, stop-moment]
    tasks:
      d: {has_instance: false}
      e: {after: [d]}
      c: {}
    stop: {how: timeout, while: [c]}
    expect:
      tasks: {e: skipped, c: skipped}
      run: failed
  - id: pair-teardown-with-retry
    about: Drawn for teardown with retry; teardown with soft_fail.
    clause: [teardown-rule, retry-unseen, sensor-time-out]
    tasks:
      e: {does: time_out, role: teardown, sensor: soft_fail}
      d: {does: fail_once, role: teardown, retries: 2}
      c: {does: time_out, role: teardown, sensor: plain}
    expect:
      tasks: {e: skipped, d: success, c: failed}
      run: failed
  - id: pair-order-with-trace
    about: Drawn for order with trace; trace above order.
    clause: [order-forced, order-trace]
    tasks:
      head: {}
      child1: {after: [head], does: fail}
      child2: {after: [head], does: skip}
      end: {after: [child1, child2]}
    order: [pass, finish head, pass, finish child2, pass]
    expect:
      tasks: {head: success, child1: failed, child2: skipped, end: skipped}
      run: success
      starts_after: {child1: [head]}
  - id: pair-mapped-choice-above-fail-fast
    about: Drawn for mapped choice above fail_fast; mapped choice with fail_fast.
    clause: [mapped-choice-same-index, fail-fast-stops]
    fail_fast: true
    tasks:
      e: {short_circuit: {passes: false, skips: children}, map: [succeed, succeed], classic: true}
      a: {short_circuit: {passes: false, skips: children}, map: [fail, succeed], map_over: e, classic: true}
      c: {after: [a]}
    expect:
      tasks: {e: [success, success], a: [skipped, skipped], c: skipped}
      run: success
  - id: pair-3-tasks-that-a-branch-chooses
    about: Drawn for 3 tasks that a branch chooses; branch above mark.
    clause: [branch-rejects, mark-sets]
    tasks:
      head: {branch: [child0, child1, child2]}
      child0: {after: [head]}
      child1: {after: [head]}
      child2: {after: [head]}
      other: {after: [head]}
    then:
      - {clear: [head], downstream: true}
      - {mark: {other: success}}
    expect:
      tasks: {head: success, child0: success, child1: success, child2: success, other: success}
      run: success
      reruns: [child0, child1, child2, head]
  - id: pair-mapped-choice-above-group
    about: Drawn for mapped choice above group; mapped choice with group.
    clause: [mapped-choice-same-index, graph-edges]
    tasks:
      c: {short_circuit: {passes: [false, false, false]}, map: [succeed, succeed, succeed], group: group1, classic: true}
      d: {map: [succeed, succeed, succeed], map_over: c, group: group2}
    groups:
      group1: {}
      group2: {}
    expect:
      tasks: {c: [success, success, success], d: [skipped, skipped, skipped]}
      run: success
  - id: pair-missing-instance-above-teardown
    about: Drawn for missing instance above teardown; setup with missing instance.
    clause: [missing-never-ends, teardown-rule, setup-guards-scope]
    tasks:
      b: {does: fail, role: setup}
      c: {after: [b], role: setup, has_instance: false}
      d: {after: [c], role: teardown}
    expect:
      tasks: {b: failed, d: waiting}
      run: failed
  - id: pair-setup-above-order
    about: Drawn for setup above order; teardown with order.
    clause: [setup-guards-scope, order-forced, teardown-rule]
    tasks:
      f: {does: fail}
      b: {does: skip, role: setup}
      e: {after: [b], role: teardown}
      d: {after: [e, f]}
    order: [pass, finish b, pass, pass]
    expect:
      tasks: {f: failed, b: skipped, e: skipped, d: skipped}
      run: success
  - id: pair-group-above-order
    about: Drawn for group above order; group with order.
    clause: [graph-edges, order-forced]
    tasks:
      f: {does: fail}
      b: {does: skip, group: group2}
      d: {after: [b, f]}
    groups:
      group2: {}
    order: [pass, finish b, pass]
    expect:
      tasks: {f: failed, b: skipped, d: skipped}
      run: success
  - id: pair-lists-above-nested-map
    about: Drawn for lists above nested map; map above nested map.
    clause: [lists-length, nested-no-list, map-expands]
    tasks:
      d: {map: [succeed]}
      b: {does: skip, group: group1}
      g: {group: group2}
    groups:
      group1: {map: 2, map_lists: {concat: [d, d]}}
      group2: {map: 2, map_over: b, group: group1}
    expect:
      tasks: {d: [success], b: [skipped, skipped], g: skipped}
      run: success
  - id: pair-loop-above-order
    about: Drawn for loop above order; loop with order.
    clause: [loop-iterations, order-forced]
    tasks:
      c: {does: fail}
      g: {does: skip}
      a: {after: [g, c], group: looped}
      e: {group: looped}
    groups:
      looped: {loop: {gate: e, max_iterations: 1, until: 1}}
    order: [pass, finish g, pass]
    expect:
      tasks: {c: failed, g: skipped, a: [skipped], e: [skipped]}
      run: success
  - id: pair-11-targets-of-a-clear
    about: Drawn for 11 targets of a clear; 11 targets of a mark.
    clause: [clear-resets, mark-sets]
    tasks:
      head: {}
      child0: {}
      child1: {}
      child2: {}
      child3: {}
      child4: {}
      child5: {}
      child6: {}
      child7: {}
      child8: {after: [head], does: skip}
      child9: {}
      child10: {}
      end: {}
    then:
      - {clear: [child2, child0, child10, child1, child9, child5, head, child6, child3, end, child4]}
      - {mark: {child1: success, child4: success, child3: success, child0: success, child9: success, child2: success, child6: success, end: success, child5: success, child7: success, head: success}, downstream: true}
    expect:
      tasks:
        head: success
        child8: success
        child0: success
        child1: success
        child2: success
        child3: success
        child4: success
        child5: success
        child6: success
        child7: success
        child9: success
        child10: success
        end: success
      run: success
      reruns: [child0, child1, child10, child2, child3, child4, child5, child6, child9, end, head]
  - id: pair-3-indexes-of-a-map-over-a-task
    about: Drawn for 3 indexes of a map over a task; skip above retry; skip with retry.
    clause: [map-expands, task-runs, retry-unseen]
    tasks:
      a: {}
      b: {branch: [c], map: [fail_once, succeed, skip], map_over: a, retries: 1, classic: true}
      c: {after: [b], does: fail_once, retries: 1}
    expect:
      tasks: {a: success, b: [success, success, skipped], c: skipped}
      run: success
  - id: pair-mapped-group-above-read
    about: Drawn for mapped group above read; nested map above mapped group; nested map above read.
    clause: [group-same-index, reads-value, nested-no-list]
    tasks:
      c: {group: group1}
      f: {group: group2}
      e: {does: skip, group: group3}
      b: {rule: all_done, group: group3, reads: [f, e]}
    groups:
      group1: {map: 0}
      group2: {map: 0, map_over: c, group: group1}
      group3: {map: 1}
    expect:
      tasks: {c: skipped, f: skipped, e: [skipped], b: [failed]}
      run: failed
  - id: pair-17-lists-in-a-concat
    about: Drawn for 17 lists in a concat; lists above trace; map above trace.
    clause: [lists-length, order-trace, map-expands]
    tasks:
      list0: {items: 1}
      list1: {items: 1}
      list2: {items: 1}
      list3: {items: 1}
      list4: {items: 1}
      list5: {items: 1}
      list6: {items: 1}
      list7: {items: 1}
      list8: {items: 1}
      list9: {items: 1}
      list10: {items: 1}
      list11: {items: 1}
      list12: {items: 1}
      list13: {items: 3}
      list14: {items: 1}
      list15: {items: 1}
      list16: {items: 1}
      map: {map: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed], map_lists: {concat: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10, list11, list12, list13, list14, list15, list16]}}
      end: {after: [map]}
    expect:
      tasks:
        list0: success
        list1: success
        list2: success
        list3: success
        list4: success
        list5: success
        list6: success
        list7: success
        list8: success
        list9: success
        list10: success
        list11: success
        list12: success
        list13: success
        list14: success
        list15: success
        list16: success
        map: [success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success]
        end: success
      run: success
      starts_after: {map: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10, list11, list12, list13, list14, list15, list16], end: [map]}
  - id: pair-mapped-group-above-missing-instance
    about: Drawn for mapped group above missing instance; missing instance with mapped group.
    clause: [group-same-index, missing-never-ends]
    tasks:
      b: {does: fail, group: group1}
      a: {after: [b], group: group2, has_instance: false}
    groups:
      group1: {map: 1}
      group2: {map: 1}
    expect:
      tasks: {b: [failed]}
      run: success
  - id: pair-clear-above-group
    about: Drawn for clear above group; group above mark.
    clause: [clear-resets, graph-edges, mark-sets]
    tasks:
      b: {}
      c: {group: group1}
      d: {after: [b, c], group: group1}
    groups:
      group1: {}
    then:
      - {clear: [b], downstream: true}
      - {mark: {c: skipped}}
      - {mark: {c: success, d: success}}
    expect:
      tasks: {b: success, c: success, d: success}
      run: success
      reruns: [b, d]
  - id: pair-read-with-trace
    about: Drawn for read with trace; skip above trace.
    clause: [reads-value, order-trace, task-runs]
    tasks:
      c: {does: skip}
      d: {rule: all_done, reads: [c]}
    expect:
      tasks: {c: skipped, d: failed}
      run: failed
      starts_after: {d: [c]}
  - id: pair-mapped-group-above-soft-fail
    about: Drawn for mapped group above soft_fail; soft_fail above nested map.
    clause: [group-same-index, sensor-time-out, nested-no-list]
    tasks:
      a: {group: group1}
      b: {after: [a], does: time_out, group: group1, sensor: soft_fail}
      c: {group: group2}
    groups:
      group1: {map: 1}
      group2: {map: 0, map_over: b, group: group1}
    expect:
      tasks: {a: [success], b: [skipped], c: skipped}
      run: success
  - id: pair-map-above-read
    about: Drawn for map above read; read with lists.
    clause: [map-expands, reads-value, lists-length]
    tasks:
      a: {map: [succeed, succeed]}
      b: {does: skip}
      c: {rule: all_done, group: group1, reads: [b]}
    groups:
      group1: {map: 4, map_lists: {product: [a, {zip: [a, a]}]}}
    expect:
      tasks: {a: [success, success], b: skipped, c: [failed, failed, failed, failed]}
      run: failed
  - id: pair-mapped-choice-with-trace
    about: Drawn for mapped choice with trace; trace above map.
    clause: [mapped-choice-same-index, order-trace, map-expands]
    tasks:
      c: {}
      b: {short_circuit: {passes: false}, map: [succeed, succeed, succeed], map_over: c, classic: true}
      e: {map: [succeed, succeed, succeed], map_over: b}
    expect:
      tasks: {c: success, b: [success, success, success], e: [skipped, skipped, skipped]}
      run: success
      starts_after: {b: [c]}
  - id: pair-mapped-group-above-trace
    about: Drawn for mapped group above trace; trace above nested map.
    clause: [group-same-index, order-trace, nested-no-list]
    tasks:
      d: {group: group1}
      b: {after: [d]}
      a: {group: group3}
      c: {after: [b], group: group4}
    groups:
      group1: {map: 1}
      group3: {map: 0}
      group4: {map: 0, map_over: a, group: group3}
    expect:
      tasks: {d: [success], b: success, a: skipped, c: skipped}
      run: success
      starts_after: {b: [d]}
  - id: pair-short-circuit-above-retry
    about: Drawn for short circuit above retry; soft_fail above short circuit.
    clause: [short-circuit-rejects, retry-unseen, sensor-time-out]
    tasks:
      a: {does: time_out, sensor: soft_fail}
      b: {after: [a], rule: none_failed, short_circuit: {passes: false, skips: children}}
      d: {after: [b], does: fail_once, retries: 1}
    expect:
      tasks: {a: skipped, b: success, d: skipped}
      run: success
  - id: pair-mapped-group-above-short-circuit
    about: Drawn for mapped group above short circuit; short circuit above nested map.
    clause: [group-same-index, short-circuit-rejects, nested-no-list]
    tasks:
      e: {group: group1}
      d: {after: [e], short_circuit: {passes: false}}
      c: {group: group3}
      a: {after: [d], group: group4}
    groups:
      group1: {map: 1}
      group3: {map: 1}
      group4: {map: 0, map_over: c, group: group3}
    expect:
      tasks: {e: [success], d: success, c: [success], a: skipped}
      run: success
  - id: pair-group-above-mapped-group
    about: Drawn for group above mapped group; group above nested map.
    clause: [graph-edges, group-same-index, nested-no-list]
    tasks:
      e: {group: group1}
      c: {after: [e], does: skip, group: group2}
      f: {after: [e], group: group3}
    groups:
      group1: {}
      group2: {map: 1}
      group3: {map: 0, map_over: c, group: group2}
    expect:
      tasks: {e: success, c: [skipped], f: skipped}
      run: success
  - id: pair-setup-above-soft-fail
    about: Drawn for setup above soft_fail; teardown above soft_fail.
    clause: [setup-guards-scope, sensor-time-out, teardown-rule]
    tasks:
      d: {does: fail}
      a: {after: [d], role: setup}
      f: {after: [a], does: time_out, role: teardown, sensor: soft_fail}
      b: {after: [f], rule: all_done, does: time_out, sensor: soft_fail}
    expect:
      tasks: {d: failed, a: upstream_failed, f: upstream_failed, b: skipped}
      run: failed
  - id: pair-map-above-past
    about: Drawn for map above past; short circuit above past.
    clause: [map-expands, past-holds, short-circuit-rejects]
    tasks:
      b: {map: [succeed]}
      f: {after: [b], depends_on_past: true, previous: failed}
      d: {short_circuit: {passes: false}}
      c: {after: [d], depends_on_past: true, previous: failed}
    expect:
      tasks: {b: [success], f: waiting, d: success, c: skipped}
      run: running
  - id: pair-mapped-choice-above-lists
    about: Drawn for mapped choice above lists; mapped choice above mapped group.
    clause: [mapped-choice-same-index, lists-length, group-same-index]
    tasks:
      c: {items: 1}
      e: {branch: [], map: [succeed], classic: true}
      f: {after: [e], group: group1}
    groups:
      group1: {map: 1, map_lists: {product: [c, c]}}
    expect:
      tasks: {c: success, e: [success], f: [skipped]}
      run: success
  - id: pair-mapped-choice-above-setup
    about: Drawn for mapped choice above setup; setup with map.
    clause: [mapped-choice-same-index, setup-guards-scope, map-expands]
    tasks:
      b: {short_circuit: {passes: false, skips: children}, map: [succeed, succeed], classic: true}
      g: {role: setup, map: [succeed, succeed], map_over: b}
      f: {after: [g], role: teardown}
    expect:
      tasks: {b: [success, success], g: [skipped, skipped], f: skipped}
      run: success
  - id: pair-short-circuit-above-mapped-choice
    about: Drawn for short circuit above mapped choice; short circuit above skip.
    clause: [short-circuit-rejects, mapped-choice-same-index, task-runs]
    tasks:
      c: {short_circuit: {passes: false, skips: children}}
      d: {after: [c], branch: [[f], [], [f]], map: [fail, succeed, skip], classic: true}
      f: {after: [d], map: [succeed, succeed]}
    expect:
      tasks: {c: success, d: [skipped, skipped, skipped], f: [skipped, skipped]}
      run: success
  - id: pair-fail-fast-with-stop
    about: Drawn for fail_fast with stop.
    clause: [fail-fast-stops, stop-moment]
    fail_fast: true
    tasks:
      a: {does: fail}
      b: {}
    stop: {how: success, while: [a]}
    expect:
      tasks: {a: success, b: success}
      run: success
  - id: pair-setup-with-past
    about: Drawn for setup with past.
    clause: [setup-guards-scope, past-holds]
    tasks:
      b: {does: skip, role: setup, depends_on_past: true, wait_for_downstream: true}
      a: {after: [b], role: teardown, previous: failed}
    expect:
      tasks: {b: waiting, a: waiting}
      run: running
  - id: pair-11-indexes-of-a-map-over-a-map
    about: Drawn for 11 indexes of a map over a map.
    clause: map-expands
    tasks:
      first: {map: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed]}
      second: {map: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, skip], map_over: first}
      end: {after: [second]}
    expect:
      tasks: {first: [success, success, success, success, success, success, success, success, success, success, success], second: [success, success, success, success, success, success, success, success, success, success, skipped], end: skipped}
      run: success
  - id: pair-3-indexes-of-a-map-over-a-map
    about: Drawn for 3 indexes of a map over a map.
    clause: map-expands
    tasks:
      a: {map: [succeed, succeed, succeed]}
      c: {map: [succeed, succeed, fail], map_over: a}
    expect:
      tasks: {a: [success, success, success], c: [success, success, failed]}
      run: failed
  - id: pair-missing-instance-above-loop
    about: Drawn for missing instance above loop.
    clause: [missing-never-ends, loop-iterations]
    tasks:
      c: {has_instance: false}
      b: {after: [c], group: looped}
      a: {group: looped}
    groups:
      looped: {loop: {gate: a, max_iterations: 1, until: 1}}
    expect:
      tasks: {b: [waiting], a: [waiting]}
      run: failed
  - id: pair-trace-above-missing-instance
    about: Drawn for trace above missing instance.
    clause: [order-trace, missing-never-ends]
    tasks:
      b: {}
      c: {after: [b]}
      a: {after: [c], does: fail, has_instance: false}
    expect:
      tasks: {b: success, c: success}
      run: success
      starts_after: {c: [b]}
  - id: pair-past-above-lists
    about: Drawn for past above lists.
    clause: [past-holds, lists-length]
    tasks:
      c: {map: [succeed, succeed], depends_on_past: true, previous: failed}
      b: {map: [succeed, succeed, succeed, succeed], map_lists: {product: [c, c]}}
    expect:
      tasks: {c: [waiting, waiting], b: waiting}
      run: running
  - id: pair-past-above-loop
    about: Drawn for past above loop.
    clause: [past-holds, loop-iterations]
    tasks:
      b: {depends_on_past: true, previous: failed}
      a: {after: [b], group: looped}
      c: {group: looped}
    groups:
      looped: {loop: {gate: c, max_iterations: 1}}
    expect:
      tasks: {b: waiting, a: [waiting], c: [waiting]}
      run: running
  - id: pair-trace-above-past
    about: Drawn for trace above past.
    clause: [order-trace, past-holds]
    tasks:
      b: {}
      a: {after: [b]}
      c: {after: [a], depends_on_past: true, previous: running}
    expect:
      tasks: {b: success, a: success, c: waiting}
      run: running
      starts_after: {a: [b]}
  - id: pair-read-with-past
    about: Drawn for read with past.
    clause: [reads-value, past-holds]
    tasks:
      b: {does: fail}
      a: {rule: all_done, reads: [b], depends_on_past: true, previous: failed}
    expect:
      tasks: {b: failed, a: waiting}
      run: running
  - id: pair-retry-with-past
    about: Drawn for retry with past.
    clause: [retry-unseen, past-holds]
    tasks:
      a: {does: fail_once, retries: 2, depends_on_past: true, previous: failed}
    expect:
      tasks: {a: waiting}
      run: running
  - id: pair-soft-fail-with-past
    about: Drawn for soft_fail with past.
    clause: [sensor-time-out, past-holds]
    tasks:
      a: {does: time_out, sensor: soft_fail, depends_on_past: true, previous: failed}
    expect:
      tasks: {a: waiting}
      run: running
  - id: pair-setup-above-loop
    about: Drawn for setup above loop.
    clause: [setup-guards-scope, loop-iterations]
    tasks:
      a: {does: fail, role: setup}
      b: {after: [a], group: looped}
      c: {rule: all_done, group: looped}
    groups:
      looped: {loop: {gate: c, max_iterations: 2, until: never}}
    expect:
      tasks: {a: failed, b: [upstream_failed], c: [upstream_failed]}
      run: failed
  - id: pair-17-indexes-of-a-literal-map
    about: Drawn for 17 indexes of a literal map.
    clause: map-expands
    tasks:
      first: {map: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, fail]}
    expect:
      tasks: {first: [success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, failed]}
      run: failed
  - id: pair-mapped-choice-with-past
    about: Drawn for mapped choice with past.
    clause: [mapped-choice-same-index, past-holds]
    tasks:
      b: {short_circuit: {passes: [false]}, map: [succeed], depends_on_past: true, previous: failed, classic: true}
      a: {after: [b], map: [succeed]}
    expect:
      tasks: {b: [waiting], a: [waiting]}
      run: running
  - id: pair-11-indexes-of-a-map-over-a-task
    about: Drawn for 11 indexes of a map over a task.
    clause: map-expands
    tasks:
      first: {}
      second: {map: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, fail], map_over: first}
    expect:
      tasks: {first: success, second: [success, success, success, success, success, success, success, success, success, success, failed]}
      run: failed
  - id: pair-short-circuit-with-missing-instance
    about: Drawn for short circuit with missing instance.
    clause: [short-circuit-rejects, missing-never-ends]
    tasks:
      c: {short_circuit: {passes: false}, has_instance: false}
      b: {after: [c]}
    expect:
      tasks: {b: waiting}
      run: failed
  - id: pair-read-with-fail-fast
    about: Drawn for read with fail_fast.
    clause: [reads-value, fail-fast-stops]
    fail_fast: true
    tasks:
      b: {does: fail}
      c: {rule: all_done_setup_success, reads: [b]}
    expect:
      tasks: {b: failed, c: skipped}
  - id: pair-mapped-choice-above-teardown
    about: Drawn for mapped choice above teardown.
    clause: [mapped-choice-same-index, teardown-rule]
    tasks:
      c: {short_circuit: {passes: [false, true, false], skips: children}, map: [succeed, succeed, succeed], classic: true}
      b: {after: [c], map: [succeed, succeed]}
      a: {after: [c], short_circuit: {passes: [false, false]}, role: teardown, map: [succeed, succeed], map_over: b, classic: true}
    expect:
      tasks: {c: [success, success, success], b: [skipped, success], a: [success]}
      run: success
  - id: pair-branch-with-missing-instance
    about: Drawn for branch with missing instance.
    clause: [branch-rejects, missing-never-ends]
    tasks:
      c: {branch: [], has_instance: false}
      b: {after: [c]}
    expect:
      tasks: {b: waiting}
      run: failed
  - id: pair-branch-above-short-circuit
    about: Drawn for branch above short circuit.
    clause: [branch-rejects, short-circuit-rejects]
    tasks:
      c: {branch: [d]}
      a: {after: [c], short_circuit: {passes: false, skips: children}}
      d: {after: [a]}
    expect:
      tasks: {c: success, a: skipped, d: skipped}
      run: success
  - id: pair-branch-with-trace
    about: Drawn for branch with trace.
    clause: [branch-rejects, order-trace]
    tasks:
      c: {}
      a: {after: [c], branch: []}
      b: {after: [a]}
    expect:
      tasks: {c: success, a: success, b: skipped}
      run: success
      starts_after: {a: [c]}
  - id: pair-branch-above-soft-fail
    about: Drawn for branch above soft_fail.
    clause: [branch-rejects, sensor-time-out]
    tasks:
      b: {branch: []}
      d: {after: [b], map: [time_out, succeed], sensor: soft_fail}
    expect:
      tasks: {b: success, d: [skipped, skipped]}
      run: success
  - id: pair-missing-instance-with-soft-fail
    about: Drawn for missing instance with soft_fail.
    clause: [missing-never-ends, sensor-time-out]
    tasks:
      a: {does: time_out, has_instance: false, sensor: soft_fail}
      d: {after: [a]}
    expect:
      tasks: {d: waiting}
      run: failed
  - id: pair-teardown-above-clear
    about: Drawn for teardown above clear.
    clause: [teardown-rule, clear-resets]
    tasks:
      d: {does: fail}
      b: {after: [d], role: teardown}
      c: {after: [b]}
    then:
      - {clear: [c]}
    expect:
      tasks: {d: failed, b: success, c: success}
      run: failed
      reruns: [c]
  - id: pair-17-indexes-of-a-mapped-group
    about: Drawn for 17 indexes of a mapped group.
    clause: group-same-index
    tasks:
      first: {does: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, skip], group: mapped}
      end: {after: [first]}
    groups:
      mapped: {map: 17}
    expect:
      tasks: {first: [success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, skipped], end: skipped}
      run: success
  - id: pair-11-indexes-of-a-mapped-group
    about: Drawn for 11 indexes of a mapped group.
    clause: group-same-index
    tasks:
      first: {does: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, fail], group: mapped}
    groups:
      mapped: {map: 11}
    expect:
      tasks: {first: [success, success, success, success, success, success, success, success, success, success, failed]}
      run: failed
  - id: pair-17-indexes-of-a-map-over-a-map
    about: Drawn for 17 indexes of a map over a map.
    clause: map-expands
    tasks:
      first: {map: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed]}
      second: {map: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, skip], map_over: first}
      end: {after: [second]}
    expect:
      tasks: {first: [success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success], second: [success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, success, skipped], end: skipped}
      run: success
  - id: pair-short-circuit-with-trace
    about: Drawn for short circuit with trace.
    clause: [short-circuit-rejects, order-trace]
    tasks:
      b: {}
      c: {after: [b], short_circuit: {passes: false, skips: children}}
      a: {after: [c]}
    expect:
      tasks: {b: success, c: success, a: skipped}
      run: success
      starts_after: {c: [b]}
  - id: pair-past-with-order
    about: Drawn for past with order.
    clause: [past-holds, order-forced]
    tasks:
      d: {does: fail}
      a: {does: skip}
      b: {depends_on_past: true, previous: upstream_failed}
      c: {after: [a, b, d]}
    order: [pass, finish a, pass]
    expect:
      tasks: {d: failed, a: skipped, b: waiting, c: skipped}
      run: running
  - id: pair-clear-above-mapped-choice
    about: Drawn for clear above mapped choice.
    clause: [clear-resets, mapped-choice-same-index]
    tasks:
      d: {}
      e: {after: [d], branch: [], map: [succeed], classic: true}
      b: {after: [e], short_circuit: {passes: false}, map: [succeed], classic: true}
    then:
      - {clear: [d], downstream: true}
    expect:
      tasks: {d: success, e: [success], b: [skipped]}
      run: success
      reruns: [d, 'e[0]']
  - id: pair-mapped-choice-with-stop
    about: Drawn for mapped choice with stop.
    clause: [mapped-choice-same-index, stop-moment]
    tasks:
      b: {short_circuit: {passes: [false, true]}, map: [succeed, succeed], classic: true}
      d: {short_circuit: {passes: false, skips: children}, map: [succeed, succeed], map_over: b, classic: true}
    stop: {how: timeout, while: ['b[0]']}
    expect:
      tasks: {b: [skipped, success], d: skipped}
      run: failed
  - id: pair-missing-instance-above-read
    about: Drawn for missing instance above read.
    clause: [missing-never-ends, reads-value]
    tasks:
      a: {does: fail, has_instance: false}
      e: {rule: all_done, reads: [a]}
    expect:
      tasks: {e: waiting}
      run: failed
  - id: pair-trace-above-soft-fail
    about: Drawn for trace above soft_fail.
    clause: [order-trace, sensor-time-out]
    tasks:
      c: {}
      a: {after: [c]}
      e: {after: [a], does: time_out, sensor: soft_fail}
    expect:
      tasks: {c: success, a: success, e: skipped}
      run: success
      starts_after: {a: [c]}
  - id: pair-short-circuit-above-read
    about: Drawn for short circuit above read.
    clause: [short-circuit-rejects, reads-value]
    tasks:
      a: {short_circuit: {passes: false}}
      e: {does: skip}
      c: {rule: all_done, reads: [a, e]}
    expect:
      tasks: {a: success, e: skipped, c: skipped}
      run: success
  - id: pair-soft-fail-above-mark
    about: Drawn for soft_fail above mark.
    clause: [sensor-time-out, mark-sets]
    tasks:
      b: {does: time_out, sensor: soft_fail}
      a: {}
      c: {after: [b]}
    then:
      - {clear: [c], mark: {c: skipped, a: skipped}}
    expect:
      tasks: {b: skipped, c: skipped, a: skipped}
      run: success
      reruns: []
  - id: pair-short-circuit-with-teardown
    about: Drawn for short circuit with teardown.
    clause: [short-circuit-rejects, teardown-rule]
    tasks:
      d: {does: fail}
      c: {after: [d], short_circuit: {passes: false, skips: children}, role: teardown}
      e: {after: [c]}
    expect:
      tasks: {d: failed, c: success, e: skipped}
      run: failed
  - id: pair-mapped-choice-above-read
    about: Drawn for mapped choice above read.
    clause: [mapped-choice-same-index, reads-value]
    tasks:
      d: {short_circuit: {passes: false, skips: children}, map: [succeed, skip], classic: true}
      e: {after: [d]}
      b: {rule: all_done, map: [succeed, succeed], map_over: d, reads: [e]}
    expect:
      tasks: {d: [success, skipped], e: skipped, b: [skipped]}
      run: success
  - id: pair-mark-with-order
    about: Drawn for mark with order.
    clause: [mark-sets, order-forced]
    tasks:
      child1: {does: fail}
      child2: {does: skip}
      end: {after: [child1, child2]}
    order: [pass, finish child2, pass]
    then:
      - {mark: {child2: failed}}
    expect:
      tasks: {child1: failed, child2: failed, end: skipped}
      run: success
      reruns: []
  - id: pair-stop-with-order
    about: Drawn for stop with order.
    clause: [stop-moment, order-forced]
    tasks:
      a: {does: fail}
      c: {}
      b: {does: skip}
      e: {after: [a, b]}
    order: [pass, finish b, pass]
    stop: {how: success, while: [c]}
    expect:
      tasks: {a: failed, c: success, b: skipped, e: skipped}
      run: success
  - id: pair-mapped-choice-above-mark
    about: Drawn for mapped choice above mark.
    clause: [mapped-choice-same-index, mark-sets]
    tasks:
      a: {branch: [[f], [], [f]], map: [succeed, succeed, succeed], classic: true}
      f: {after: [a], map: [succeed, succeed, succeed]}
    then:
      - {mark: {'f[2]': skipped}}
    expect:
      tasks: {a: [success, success, success], f: [success, skipped, skipped]}
      run: success
      reruns: []
  - id: pair-retry-above-nested-map
    about: Drawn for retry above nested map.
    clause: [retry-unseen, nested-no-list]
    tasks:
      c: {does: fail_once, retries: 1}
      f: {after: [c], group: group3}
      a: {after: [c], group: group4}
    groups:
      group3: {map: 0}
      group4: {map: 0, map_over: f, group: group3}
    expect:
      tasks: {c: success, f: skipped, a: skipped}
      run: success
  - id: pair-teardown-with-past
    about: Drawn for teardown with past.
    clause: [teardown-rule, past-holds]
    tasks:
      b: {does: fail}
      f: {after: [b], role: teardown, depends_on_past: true, previous: failed}
    expect:
      tasks: {b: failed, f: waiting}
      run: running
  - id: pair-branch-above-lists
    about: Drawn for branch above lists.
    clause: [branch-rejects, lists-length]
    tasks:
      f: {branch: []}
      g: {items: 2}
      c: {after: [f], map: [succeed, succeed], map_lists: {zip_longest: [g, g]}}
    expect:
      tasks: {f: success, g: success, c: skipped}
      run: success
  - id: pair-branch-above-nested-map
    about: Drawn for branch above nested map.
    clause: [branch-rejects, nested-no-list]
    tasks:
      a: {branch: []}
      d: {group: group1}
      f: {after: [a], group: group2}
    groups:
      group1: {map: 1}
      group2: {map: 0, map_over: d, group: group1}
    expect:
      tasks: {a: success, d: [success], f: skipped}
      run: success
  - id: pair-mapped-choice-above-loop
    about: Drawn for mapped choice above loop.
    clause: [mapped-choice-same-index, loop-iterations]
    tasks:
      e: {branch: [[], [a, looped]], map: [succeed, succeed], classic: true}
      c: {after: [e], map: [succeed]}
      a: {after: [c, e], group: looped}
      b: {group: looped}
    groups:
      looped: {loop: {gate: b, max_iterations: 1}}
    expect:
      tasks: {e: [success, success], c: [skipped], a: [skipped], b: [skipped]}
      run: success
  - id: pair-branch-with-read
    about: Drawn for branch with read.
    clause: [branch-rejects, reads-value]
    tasks:
      e: {does: fail}
      b: {rule: all_done, branch: [], reads: [e]}
      a: {after: [b]}
    expect:
      tasks: {e: failed, b: failed, a: upstream_failed}
      run: failed
  - id: pair-branch-above-mapped-choice
    about: Drawn for branch above mapped choice.
    clause: [branch-rejects, mapped-choice-same-index]
    tasks:
      a: {branch: []}
      b: {branch: [], map: [succeed], reads: [a], classic: true}
      g: {map: [succeed], reads: [b]}
    expect:
      tasks: {a: success, b: [skipped], g: [skipped]}
      run: success
  - id: pair-clear-with-order
    about: Drawn for clear with order.
    clause: [clear-resets, order-forced]
    tasks:
      a: {does: skip}
      e: {does: fail}
      b: {after: [a, e]}
      g: {after: [b]}
      c: {}
    order: [pass, finish a, pass]
    then:
      - {clear: [g, c]}
    expect:
      tasks: {a: skipped, e: failed, b: skipped, g: skipped, c: success}
      run: success
      reruns: [c]
  - id: pair-teardown-above-mark
    about: Drawn for teardown above mark.
    clause: [teardown-rule, mark-sets]
    tasks:
      e: {does: fail}
      f: {after: [e], role: teardown}
      c: {after: [f]}
    then:
      - {clear: [f], downstream: true}
      - {mark: {c: success}}
    expect:
      tasks: {e: failed, f: success, c: success}
      run: failed
      reruns: [c, f]
  - id: pair-missing-instance-above-order
    about: Drawn for missing instance above order.
    clause: [missing-never-ends, order-forced]
    tasks:
      f: {does: skip}
      b: {has_instance: false}
      c: {after: [b]}
      a: {does: fail}
      d: {after: [f, c, a]}
    order: [pass, finish f, pass]
    expect:
      tasks: {f: skipped, c: waiting, a: failed, d: skipped}
      run: failed
  - id: pair-missing-instance-above-mapped-choice
    about: Drawn for missing instance above mapped choice.
    clause: [missing-never-ends, mapped-choice-same-index]
    tasks:
      d: {has_instance: false}
      a: {after: [d], short_circuit: {passes: false}, map: [succeed], classic: true}
      f: {map: [succeed], map_over: a}
    expect:
      tasks: {a: [waiting], f: waiting}
      run: failed
  - id: pair-11-lists-in-a-concat
    about: Drawn for 11 lists in a concat.
    clause: lists-length
    tasks:
      list0: {items: 1}
      list1: {items: 1}
      list2: {items: 1}
      list3: {items: 1}
      list4: {items: 1}
      list5: {items: 1}
      list6: {items: 1}
      list7: {items: 1}
      list8: {items: 1}
      list9: {items: 1}
      list10: {items: 1}
      map: {map: [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed], map_lists: {concat: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10]}}
    expect:
      tasks:
        list0: success
        list1: success
        list2: success
        list3: success
        list4: success
        list5: success
        list6: success
        list7: success
        list8: success
        list9: success
        list10: success
        map: [success, success, success, success, success, success, success, success, success, success, success]
      run: success
  - id: pair-11-lists-in-a-product
    about: Drawn for 11 lists in a product.
    clause: lists-length
    tasks:
      list0: {items: 1}
      list1: {items: 1}
      list2: {items: 1}
      list3: {items: 1}
      list4: {items: 1}
      list5: {items: 1}
      list6: {items: 1}
      list7: {items: 1}
      list8: {items: 1}
      list9: {items: 1}
      list10: {items: 2}
      map: {map: [succeed, succeed], map_lists: {product: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10]}}
    expect:
      tasks:
        list0: success
        list1: success
        list2: success
        list3: success
        list4: success
        list5: success
        list6: success
        list7: success
        list8: success
        list9: success
        list10: success
        map: [success, success]
      run: success
  - id: pair-11-lists-in-a-zip
    about: Drawn for 11 lists in a zip.
    clause: lists-length
    tasks:
      list0: {items: 2}
      list1: {items: 2}
      list2: {items: 2}
      list3: {items: 2}
      list4: {items: 2}
      list5: {items: 2}
      list6: {items: 2}
      list7: {items: 2}
      list8: {items: 2}
      list9: {items: 2}
      list10: {items: 1}
      map: {map: [succeed], map_lists: {zip: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10]}}
    expect:
      tasks:
        list0: success
        list1: success
        list2: success
        list3: success
        list4: success
        list5: success
        list6: success
        list7: success
        list8: success
        list9: success
        list10: success
        map: [success]
      run: success
  - id: pair-11-lists-in-a-zip-longest
    about: Drawn for 11 lists in a zip_longest.
    clause: lists-length
    tasks:
      list0: {items: 1}
      list1: {items: 1}
      list2: {items: 1}
      list3: {items: 1}
      list4: {items: 1}
      list5: {items: 1}
      list6: {items: 1}
      list7: {items: 1}
      list8: {items: 1}
      list9: {items: 1}
      list10: {items: 2}
      map: {map: [succeed, succeed], map_lists: {zip_longest: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10]}}
    expect:
      tasks:
        list0: success
        list1: success
        list2: success
        list3: success
        list4: success
        list5: success
        list6: success
        list7: success
        list8: success
        list9: success
        list10: success
        map: [success, success]
      run: success
  - id: pair-11-tasks-that-a-branch-chooses
    about: Drawn for 11 tasks that a branch chooses.
    clause: branch-rejects
    tasks:
      head: {branch: [child0, child1, child2, child3, child4, child5, child6, child7, child8, child9, child10]}
      child0: {after: [head]}
      child1: {after: [head]}
      child2: {after: [head]}
      child3: {after: [head]}
      child4: {after: [head]}
      child5: {after: [head]}
      child6: {after: [head]}
      child7: {after: [head]}
      child8: {after: [head]}
      child9: {after: [head]}
      child10: {after: [head]}
    expect:
      tasks:
        head: success
        child0: success
        child1: success
        child2: success
        child3: success
        child4: success
        child5: success
        child6: success
        child7: success
        child8: success
        child9: success
        child10: success
      run: success
  - id: pair-17-lists-in-a-product
    about: Drawn for 17 lists in a product.
    clause: lists-length
    tasks:
      list0: {items: 1}
      list1: {items: 1}
      list2: {items: 1}
      list3: {items: 1}
      list4: {items: 1}
      list5: {items: 1}
      list6: {items: 1}
      list7: {items: 1}
      list8: {items: 1}
      list9: {items: 1}
      list10: {items: 1}
      list11: {items: 1}
      list12: {items: 1}
      list13: {items: 1}
      list14: {items: 1}
      list15: {items: 1}
      list16: {items: 2}
      map: {map: [succeed, succeed], map_lists: {product: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10, list11, list12, list13, list14, list15, list16]}}
    expect:
      tasks:
        list0: success
        list1: success
        list2: success
        list3: success
        list4: success
        list5: success
        list6: success
        list7: success
        list8: success
        list9: success
        list10: success
        list11: success
        list12: success
        list13: success
        list14: success
        list15: success
        list16: success
        map: [success, success]
      run: success
  - id: pair-17-targets-of-a-mark
    about: Drawn for 17 targets of a mark.
    clause: mark-sets
    tasks:
      child0: {}
      child1: {}
      child2: {}
      child3: {}
      child4: {}
      child5: {}
      child6: {does: skip}
      child7: {}
      child8: {}
      child9: {}
      child10: {}
      child11: {}
      child12: {}
      child13: {}
      child14: {}
      child16: {}
      end: {}
    then:
      - {mark: {child12: success, child10: success, child8: success, end: success, child16: success, child13: success, child0: success, child1: success, child3: success, child9: success, child5: success, child4: success, child2: success, child14: success, child7: success, child11: success, child6: success}}
    expect:
      tasks:
        child0: success
        child1: success
        child2: success
        child3: success
        child4: success
        child5: success
        child6: success
        child7: success
        child8: success
        child9: success
        child10: success
        child11: success
        child12: success
        child13: success
        child14: success
        child16: success
        end: success
      run: success
      reruns: []
  - id: pair-17-targets-of-a-clear
    about: Drawn for 17 targets of a clear.
    clause: clear-resets
    tasks:
      head: {}
      child0: {}
      child1: {}
      child2: {}
      child3: {}
      child4: {}
      child5: {}
      child7: {}
      child8: {}
      child9: {}
      child10: {}
      child11: {}
      child12: {}
      child13: {}
      child14: {}
      child15: {}
      end: {}
    then:
      - {clear: [child12, child15, child8, child4, child9, child5, child2, end, child0, child13, child11, head, child3, child14, child10, child7, child1]}
    expect:
      tasks:
        head: success
        child0: success
        child1: success
        child2: success
        child3: success
        child4: success
        child5: success
        child7: success
        child8: success
        child9: success
        child10: success
        child11: success
        child12: success
        child13: success
        child14: success
        child15: success
        end: success
      run: success
      reruns: [child0, child1, child10, child11, child12, child13, child14, child15, child2, child3, child4, child5, child7, child8, child9, end, head]
  - id: pair-17-lists-in-a-zip-longest
    about: Drawn for 17 lists in a zip_longest.
    clause: lists-length
    tasks:
      list0: {items: 1}
      list1: {items: 1}
      list2: {items: 1}
      list3: {items: 1}
      list4: {items: 1}
      list5: {items: 1}
      list6: {items: 1}
      list7: {items: 1}
      list8: {items: 1}
      list9: {items: 1}
      list10: {items: 1}
      list11: {items: 1}
      list12: {items: 1}
      list13: {items: 1}
      list14: {items: 1}
      list15: {items: 1}
      list16: {items: 2}
      map: {map: [succeed, succeed], map_lists: {zip_longest: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10, list11, list12, list13, list14, list15, list16]}}
    expect:
      tasks:
        list0: success
        list1: success
        list2: success
        list3: success
        list4: success
        list5: success
        list6: success
        list7: success
        list8: success
        list9: success
        list10: success
        list11: success
        list12: success
        list13: success
        list14: success
        list15: success
        list16: success
        map: [success, success]
      run: success
  - id: pair-17-lists-in-a-zip
    about: Drawn for 17 lists in a zip.
    clause: lists-length
    tasks:
      list0: {items: 2}
      list1: {items: 2}
      list2: {items: 2}
      list3: {items: 2}
      list4: {items: 2}
      list5: {items: 2}
      list6: {items: 2}
      list7: {items: 2}
      list8: {items: 2}
      list9: {items: 2}
      list10: {items: 2}
      list11: {items: 2}
      list12: {items: 2}
      list13: {items: 2}
      list14: {items: 2}
      list15: {items: 2}
      list16: {items: 1}
      map: {map: [succeed], map_lists: {zip: [list0, list1, list2, list3, list4, list5, list6, list7, list8, list9, list10, list11, list12, list13, list14, list15, list16]}}
    expect:
      tasks:
        list0: success
        list1: success
        list2: success
        list3: success
        list4: success
        list5: success
        list6: success
        list7: success
        list8: success
        list9: success
        list10: success
        list11: success
        list12: success
        list13: success
        list14: success
        list15: success
        list16: success
        map: [success]
      run: success
  - id: pair-17-tasks-that-a-branch-chooses
    about: Drawn for 17 tasks that a branch chooses.
    clause: branch-rejects
    tasks:
      head: {branch: [child0, child1, child2, child3, child4, child5, child6, child7, child8, child9, child10, child11, child12, child13, child14, child15, child16]}
      child0: {after: [head]}
      child1: {after: [head]}
      child2: {after: [head]}
      child3: {after: [head]}
      child4: {after: [head]}
      child5: {after: [head]}
      child6: {after: [head]}
      child7: {after: [head]}
      child8: {after: [head]}
      child9: {after: [head]}
      child10: {after: [head]}
      child11: {after: [head]}
      child12: {after: [head]}
      child13: {after: [head]}
      child14: {after: [head]}
      child15: {after: [head]}
      child16: {after: [head]}
    expect:
      tasks:
        head: success
        child0: success
        child1: success
        child2: success
        child3: success
        child4: success
        child5: success
        child6: success
        child7: success
        child8: success
        child9: success
        child10: success
        child11: success
        child12: success
        child13: success
        child14: success
        child15: success
        child16: success
      run: success
  - id: pair-clear-above-skip
    about: Drawn for clear above skip; mapped choice with mark.
    clause: [clear-resets, task-runs, mapped-choice-same-index, mark-sets]
    tasks:
      b: {}
      e: {after: [b], branch: [[], [], [d]], map: [succeed, skip, succeed], classic: true}
      d: {after: [e], short_circuit: {passes: [false, true], skips: children}, map: [succeed, succeed], classic: true}
    then:
      - {clear: [b], downstream: true}
      - {mark: {'e[0]': success}, downstream: true}
    expect:
      tasks: {b: success, e: [success, success, success], d: [success, success]}
      run: success
      reruns: [b, 'e[0]', 'e[1]', 'e[2]']
