title: Where features meet
about: What happens where clears, marks, maps, loops and the previous run meet.
tags: [zz_page]
scenarios:
  # the_past
  - id: mark-ends-a-held-run
    about: The mark clears nothing, but the run had not ended, so it goes on and ends by its leaves.
    clause: mark-keeps-run
    tasks:
      load: {depends_on_past: true, previous: failed}
      report: {after: load}
    then: [{mark: {load: success}}]
    expect: {tasks: {load: success, report: success}, run: success, reruns: [report]}
  # the_past
  - id: past-holds-an-empty-map
    about: A held map does not look at its list, so it is not skipped for being empty.
    clause: past-holds
    tasks:
      list: {}
      each: {map: 0, map_over: list, depends_on_past: true, previous: failed}
    expect: {tasks: {list: success, each: waiting}, run: running}
  # the_past
  - id: clear-leaves-a-task-held
    about: The previous run holds the task after a clear as it did before.
    clause: [past-holds, clear-resets]
    tasks:
      pull: {does: fail}
      load: {after: pull, depends_on_past: true, previous: failed}
    then: [{clear: pull, downstream: true}]
    expect: {tasks: {pull: success, load: waiting}, run: running, reruns: [pull]}
  # loops
  - id: loop-read-from-outside
    about: No iteration gave a value, and the reader after the loop succeeds all the same.
    clause: reads-value
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
    tasks:
      fit: {group: tune, does: fail}
      check: {group: tune, rule: all_done}
      publish: {reads: [fit]}
    expect: {tasks: {fit: [failed], check: [success], publish: success}, run: success}
  # loops
  - id: loop-reads-same-iteration
    about: The value of the first iteration is of no use to the second.
    clause: reads-value
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      fit: {group: tune, does: [succeed, fail]}
      score: {group: tune, reads: [fit], rule: all_done}
      check: {group: tune}
    expect: {tasks: {fit: [success, failed], score: [success, failed], check: [success, upstream_failed]}, run: failed}
  # loops
  - id: loop-after-mapped-short-circuit
    about: An iteration is not an index, so a mapped short circuit skips none.
    clause: loop-skips
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      any_new: {map: 3, classic: true, short_circuit: {passes: false}}
      fit: {group: tune, after: any_new}
      check: {group: tune}
    expect: {tasks: {fit: [success, success], check: [success, success]}, run: success}
  # refusals
  - id: refused-always-over-several-lists
    about: The task must wait for its lists, so its rule cannot be always.
    clause: refuse-always-mapped
    tasks:
      fresh: {items: 1}
      late: {items: 1}
      send: {map_lists: {concat: [fresh, late]}, rule: always}
    expect: refused
  # missing_instances
  - id: missing-parent-beside-loop
    about: A loop is not a map, so the task still waits for its parent without an instance.
    clause: missing-never-ends
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
    tasks:
      fit: {group: tune}
      check: {group: tune}
      retired: {has_instance: false}
      publish: {after: [check, retired]}
    expect: {tasks: {publish: waiting}, run: failed}
  # missing_instances
  - id: missing-map-among-several-lists
    about: A mapped source without an instance gives an empty list, and the other list is left.
    clause: missing-beside-map
    tasks:
      retired: {map: 2, has_instance: false}
      fresh: {items: 1}
      send: {map_lists: {concat: [retired, fresh]}}
    expect: {tasks: {send: [success]}, run: success}
  # missing_instances
  - id: clear-reaches-past-missing-task
    about: A task without an instance keeps its edges, so a clear with downstream reaches the task below it.
    clause: [missing-no-state, clear-downstream]
    tasks:
      pull: {map: 1}
      retired: {after: pull, has_instance: false}
      other: {map: 1}
      push: {after: [retired, other]}
    then: [{clear: pull, downstream: true}]
    expect: {tasks: {pull: [success], push: success}, run: success, reruns: ["pull[0]", push]}
  # retries
  - id: sensor-soft-fail-still-fails
    about: The setting is for a timeout, so a sensor that fails in another way ends failed.
    clause: sensor-time-out
    tasks:
      wait: {sensor: soft_fail, does: fail}
    expect: {tasks: {wait: failed}, run: failed}
  # retries
  - id: retry-does-not-find-a-value
    about: The value is missing on every try.
    clause: [reads-value, retry-unseen]
    tasks:
      pull: {does: fail}
      push: {reads: [pull], rule: all_done, retries: 1}
    expect: {tasks: {pull: failed, push: failed}, run: failed}
  # reading_values
  - id: reads-member-that-never-expanded
    about: The task that it reads ended unexpanded, so no index has a value to read.
    clause: reads-from-map
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      prepare: {after: list, does: fail}
      pull: {group: each, after: prepare}
      push: {group: each, reads: [pull], rule: all_done}
    expect: {tasks: {pull: upstream_failed, push: [failed, failed]}, run: failed}
  # clearing
  - id: clear-takes-the-value-away
    about: The task had given a value before it was cleared, and gives none when it then fails.
    clause: clear-resets
    tasks:
      pull: {}
      push: {reads: [pull], rule: all_done}
    then: [{clear: pull, downstream: true, does: {pull: fail}}]
    expect: {tasks: {pull: failed, push: failed}, run: failed, reruns: [pull, push]}
  # clearing
  - id: clear-index-leaves-unexpanded-member
    about: The member below ended unexpanded, so it has no such index to clear.
    clause: clear-index
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      prepare: {does: fail}
      load: {group: each}
      check: {group: each, after: [load, prepare]}
    then: [{mark: {check: success}}, {clear: "load[0]", downstream: true}]
    expect: {tasks: {load: [success, success], check: success}, reruns: ["load[0]"]}
  # clearing
  - id: clear-index-takes-whole-setup
    about: The setup is taken in whole. The teardown is downstream, so only its one index is.
    clause: clear-setups
    groups:
      each: {map: 2}
    tasks:
      create: {group: each, role: setup}
      work: {group: each, after: create}
      delete: {group: each, after: [create, work], role: teardown}
    then: [{clear: "work[0]", downstream: true}]
    expect: {run: success, reruns: ["create[0]", "create[1]", "work[0]", "delete[0]"]}
  # clearing
  - id: clear-stops-at-the-setup-it-takes
    about: The setup runs again, but its other work does not, even with downstream.
    clause: clear-setups
    tasks:
      create: {role: setup}
      left: {after: create}
      right: {after: create}
    then: [{clear: left, downstream: true}]
    expect: {run: success, reruns: [create, left]}
  # clearing
  - id: clear-removes-index-that-was-not-cleared
    about: One cleared index is enough for the map to take its new length.
    clause: clear-revises-map
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: all_done}
    then: [{clear: ["split[1]", "each[0]"], does: {split: fail}}]
    expect: {tasks: {split: [success, failed], each: [success, removed]}, run: success, reruns: ["split[1]", "each[0]"]}
  # clearing
  - id: clear-brings-back-removed-index
    about: The list is long again, so the index that was removed runs once it is cleared.
    clause: clear-revises-map
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: all_done}
    then:
      - {clear: split, downstream: true, does: {split: [succeed, fail]}}
      - {clear: split, downstream: true, does: {split: succeed}}
    expect: {tasks: {split: [success, success], each: [success, success]}, run: success}
  # clearing
  - id: clear-lengthens-one-member-of-group
    about: Only the cleared member grows. Its new index is queued although its parent has no such index.
    clause: [clear-revises-map, group-same-index]
    groups:
      each: {map: 2, map_over: split}
    tasks:
      split: {map: [succeed, fail]}
      load: {group: each, rule: all_done}
      check: {group: each, after: load}
    then: [{clear: split}, {clear: check}, {clear: "check[1]"}]
    expect: {tasks: {load: [success], check: [success, success]}, run: success}
  # clearing
  - id: mark-failed-keeps-the-choice
    about: The branch had chosen, so its cleared child is skipped again although the branch is now failed.
    clause: mark-gives-no-value
    tasks:
      route: {branch: []}
      full: {after: route, rule: all_done}
    then: [{mark: {route: failed}}, {clear: full}]
    expect: {tasks: {route: failed, full: skipped}, run: success, reruns: []}
  # clearing
  - id: mark-index-success-gives-no-item
    about: The marked index has given no value, so the map over it has one index and not two.
    clause: mark-gives-no-value
    tasks:
      split: {map: [succeed, fail]}
      each: {map: 2, map_over: split}
    then: [{mark: {"split[1]": success}}]
    expect: {tasks: {split: [success, success], each: [success]}, run: success, reruns: ["each[0]"]}
  # clearing
  - id: mark-index-failed-keeps-its-item
    about: The marked index had given its value, so the cleared map keeps both indexes.
    clause: mark-gives-no-value
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: all_done}
    then: [{mark: {"split[1]": failed}}, {clear: each}]
    expect: {tasks: {split: [success, failed], each: [success, success]}, run: success}
  # clearing
  - id: mark-failed-does-not-fail-fast
    about: Only a task that fails as it runs stops the others.
    clause: fail-fast-stops
    fail_fast: true
    tasks:
      left: {}
      right: {}
    then: [{mark: {left: failed}, clear: right}]
    expect: {tasks: {left: failed, right: success}, run: failed, reruns: [right]}
  # stopping
  - id: timeout-then-clear
    about: The timeout does not come again, so the cleared tasks run to their end.
    clause: [stop-timeout, clear-resets]
    tasks:
      train: {}
      publish: {after: train}
    stop: {how: timeout, while: [train]}
    then: [{clear: train, downstream: true}]
    expect: {tasks: {train: success, publish: success}, run: success, reruns: [train, publish]}
  # several_lists
  - id: nested-mapped-group-over-nothing
    about: The inner group never gets its list, so it does not learn that the list is empty.
    clause: nested-no-list
    groups:
      outer: {map: 1}
      inner: {group: outer, map: 0, map_over: list}
    tasks:
      list: {group: outer}
      work: {group: inner}
    expect: {tasks: {list: [success], work: upstream_failed}, run: failed}
  # clearing
  - id: clear-takes-the-value-of-a-task-that-does-not-run
    about: The cleared task does not run again, and its old value is gone all the same.
    clause: clear-resets
    tasks:
      prepare: {}
      pull: {after: prepare}
      push: {reads: [pull], rule: all_done}
    then: [{mark: {prepare: failed}}, {clear: pull, downstream: true}]
    expect: {tasks: {pull: upstream_failed, push: failed}, run: failed, reruns: [push]}
  # clearing
  - id: clear-takes-the-choice-of-a-branch-that-does-not-run
    about: The cleared branch does not run again, and its old choice no longer skips its child.
    clause: [clear-keeps-choices, clear-resets]
    tasks:
      prepare: {}
      route: {after: prepare, branch: []}
      full: {after: route, rule: all_done}
    then: [{mark: {prepare: failed}}, {clear: route, downstream: true}]
    expect: {tasks: {route: upstream_failed, full: success}, run: success, reruns: [full]}
  # clearing
  - id: clear-takes-the-items-of-a-map-that-does-not-run
    about: The cleared source does not run again, so its list is empty and every index over it is removed.
    clause: [clear-revises-map, clear-resets]
    tasks:
      prepare: {}
      split: {after: prepare, map: 2}
      each: {map: 2, map_over: split, rule: all_done}
    then: [{mark: {prepare: failed}}, {clear: split, downstream: true}]
    expect: {tasks: {split: [upstream_failed, upstream_failed], each: [removed, removed]}, run: success, reruns: []}
  # clearing
  - id: clear-removed-index-keeps-its-item
    about: The index is removed without being cleared, so it keeps its value, and the next map its length.
    clause: [clear-revises-map, mark-gives-no-value]
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: all_done}
      last: {map: 2, map_over: each, rule: all_done}
    then: [{clear: ["split[1]", "each[0]"], does: {split: fail}}, {clear: last}]
    expect: {tasks: {each: [success, removed], last: [success, success]}, run: success}
  # clearing
  - id: clear-leaves-removed-index-that-is-not-cleared
    about: The list is long again, but an index that was removed stays so until it is cleared.
    clause: clear-revises-map
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: all_done}
    then:
      - {clear: split, downstream: true, does: {split: [succeed, fail]}}
      - {clear: [split, "each[0]"], does: {split: succeed}}
    expect: {tasks: {each: [success, removed]}, run: success}
  # clearing
  - id: clear-new-index-has-no-verdict
    about: The new index is queued with the cleared one, although the same index of its parent has failed.
    clause: clear-revises-map
    groups:
      each: {map: 2, map_over: split}
    tasks:
      split: {map: [succeed, fail]}
      load: {group: each, rule: all_done}
      check: {group: each, after: load}
    then: [{clear: split}, {clear: load, does: {load: [succeed, fail]}}, {clear: check}]
    expect: {tasks: {load: [success, failed], check: [success, success]}, run: success}
  # clearing
  - id: clear-index-whose-parent-lacks-it
    about: The parent has no such index, so the cleared index sees no upstream and runs.
    clause: group-same-index
    groups:
      each: {map: 2, map_over: split}
    tasks:
      split: {map: [succeed, fail]}
      load: {group: each, rule: all_done}
      check: {group: each, after: load}
    then: [{clear: split}, {clear: check}, {clear: "check[1]", does: {check: skip}}]
    expect: {tasks: {load: [success], check: [success, skipped]}, run: success}
  # clearing
  - id: mark-unexpanded-source-success
    about: The marked map has no index, so the map over it is empty.
    clause: [mark-sets, mark-gives-no-value]
    tasks:
      list: {does: fail}
      split: {map: 2, map_over: list}
      each: {map: 2, map_over: split}
    then: [{mark: {split: success}}]
    expect: {tasks: {split: success, each: skipped}, run: success, reruns: []}
  # retries
  - id: sensor-soft-fail-without-its-value
    about: The sensor cannot read its value, so it fails before it can time out.
    clause: reads-value
    tasks:
      pull: {does: fail}
      wait: {reads: [pull], rule: all_done, sensor: soft_fail, does: time_out}
    expect: {tasks: {wait: failed}, run: failed}
  # loops
  - id: refused-lists-from-a-loops-task
    about: A member of a loop cannot be one of several sources either.
    clause: refuse-loop
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
    tasks:
      fit: {group: tune, items: 1}
      check: {group: tune}
      extra: {items: 1}
      each: {map_lists: {concat: [fit, extra]}}
    expect: refused
  # missing_instances
  - id: missing-parent-beside-loop-holds-member
    about: A loop is not a map, so the member waits for its parent without an instance, and does not expand.
    clause: missing-never-ends
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
      each: {map: 2, map_over: list}
    tasks:
      fit: {group: tune}
      check: {group: tune}
      list: {}
      retired: {has_instance: false}
      publish: {group: each, after: [check, retired], rule: none_failed_min_one_success}
    expect: {tasks: {publish: waiting}, run: failed}
  # clearing
  - id: mark-twice-reopens-the-run
    about: The first mark clears the failure below it, so the run goes on, although the second mark ends that task again.
    clause: mark-keeps-run
    tasks:
      pull: {does: fail}
      push: {after: pull}
    then: [{mark: {pull: success, push: success}}]
    expect: {tasks: {pull: success, push: success}, run: success, reruns: []}
  # clearing
  - id: clear-map-whose-source-gave-no-list
    about: The source was marked success and has no list, so the cleared map keeps its indexes, and each fails for want of its item.
    clause: clear-revises-map
    tasks:
      prepare: {}
      list: {after: prepare}
      each: {map: 2, map_over: list}
    then: [{mark: {prepare: failed}}, {clear: list}, {mark: {list: success}}, {clear: each}]
    expect: {tasks: {list: success, each: [failed, failed]}, run: failed}
