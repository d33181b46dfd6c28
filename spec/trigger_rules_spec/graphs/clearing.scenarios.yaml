title: Clearing and marking
about: What runs again when someone clears or marks a task of a run that has ended, and how the run ends then.
tags: [clearing]
anchors:
  - &pipeline
    pull: {does: fail}
    shape: {after: pull}
    push: {after: shape}
    alert: {after: [pull, shape], rule: one_failed}
  - &arms
    route: {branch: quick}
    quick: {after: route}
    full: {after: route}
    verify: {after: full}
    finish: {after: [quick, verify], rule: none_failed_min_one_success}
  - &cluster
    create: {role: setup}
    work: {after: create, does: fail}
    delete: {after: [create, work], role: teardown}
  - &lanes
    load: {group: each, does: [succeed, fail]}
    check: {group: each, after: load}
    report: {after: check}
scenarios:
  - id: clear-failed-task-alone
    about: The task succeeds, but the tasks below stay upstream_failed, and so the run fails again.
    clause: clear-resets
    source: https://github.com/apache/airflow/issues/52640
    tasks: *pipeline
    then: [{clear: pull}]
    expect: {tasks: {pull: success, shape: upstream_failed, push: upstream_failed, alert: success}, run: failed, reruns: [pull]}
  - id: clear-with-downstream
    about: All below are decided again, so the alert that had run ends skipped.
    clause: clear-downstream
    tasks: *pipeline
    then: [{clear: pull, downstream: true}]
    expect: {tasks: {pull: success, shape: success, push: success, alert: skipped}, run: success, reruns: [pull, shape, push]}
  - id: clear-only-failed
    about: The alert had succeeded, so it is left as it is.
    clause: clear-only-failed
    tasks: *pipeline
    then: [{clear: pull, downstream: true, only_failed: true}]
    expect: {tasks: {pull: success, shape: success, push: success, alert: success}, run: success, reruns: [pull, shape, push]}
  - id: clear-below-a-failure
    about: A task that is cleared without its failed upstream is upstream_failed again.
    clause: clear-resets
    tasks: *pipeline
    then: [{clear: shape}]
    expect: {tasks: {pull: failed, shape: upstream_failed}, run: failed, reruns: []}
  - id: clear-twice
    about: The second attempt fails further down, and the third fixes that.
    clause: [clear-resets, clear-downstream, clear-does]
    tasks: *pipeline
    then:
      - {clear: pull, downstream: true, does: {shape: fail}}
      - {clear: shape, downstream: true, only_failed: true, does: {shape: succeed}}
    expect: {tasks: {pull: success, shape: success, push: success, alert: success}, run: success, reruns: [pull, shape, push, alert]}

  - id: clear-rejected-arm
    about: The branch's choice still stands, so the arm is skipped again, and only the join runs.
    clause: clear-keeps-choices
    source: https://github.com/apache/airflow/pull/7276
    tasks: *arms
    then: [{clear: full, downstream: true}]
    expect: {tasks: {full: skipped, verify: skipped, finish: success}, run: success, reruns: [finish]}
  - id: clear-branch-that-chooses-otherwise
    about: With the tasks downstream, the arms change places.
    clause: clear-keeps-choices
    tasks: *arms
    then: [{clear: route, downstream: true, branch: {route: full}}]
    expect: {tasks: {quick: skipped, full: success, verify: success, finish: success}, reruns: [route, full, verify, finish]}
  - id: clear-branch-alone
    about: Cleared alone, it chooses the other arm in vain. That arm stays skipped, and the old one keeps its success.
    clause: clear-keeps-choices
    tasks: *arms
    then: [{clear: route, branch: {route: full}}]
    expect: {tasks: {quick: success, full: skipped, verify: skipped}, reruns: [route]}
  - id: clear-below-short-circuit
    about: A pass looks the choice up only for the child, so the grandchild goes by its rule this time.
    clause: clear-keeps-choices
    tags: airflow_quirk
    tasks:
      gate: {short_circuit: {passes: false}}
      child: {after: gate}
      grandchild: {after: child, rule: all_done}
    then: [{clear: child, downstream: true}]
    expect: {tasks: {child: skipped, grandchild: success}, run: success, reruns: [grandchild]}

  - id: clear-work-takes-setup-and-teardown
    clause: clear-setups
    about: The work needs its cluster again, so that is made and deleted again.
    tasks: *cluster
    then: [{clear: work}]
    expect: {tasks: {create: success, work: success, delete: success}, run: success, reruns: [create, work, delete]}
  - id: clear-only-failed-leaves-setup
    about: The setup had succeeded, so the work runs again after its teardown, with no setup before it.
    clause: [clear-setups, clear-only-failed]
    tasks: *cluster
    then: [{clear: work, only_failed: true}]
    expect: {tasks: {work: success}, run: success, reruns: [work]}
  - id: clear-setup-takes-teardown
    about: A setup takes its teardown along, and not the work between them.
    clause: clear-setups
    tasks: *cluster
    then: [{clear: create}]
    expect: {tasks: {work: failed}, run: failed, reruns: [create, delete]}
  - id: clear-work-takes-setup-without-teardown
    about: Without a teardown, a setup's scope is all that lies below it.
    clause: clear-setups
    tasks:
      create: {role: setup}
      load: {after: create}
      report: {after: load}
    then: [{clear: report}]
    expect: {tasks: {report: success}, run: success, reruns: [create, report]}
  - id: clear-outside-scope-leaves-setup
    about: The teardown waits for this task too, but the task is not below the setup.
    clause: clear-setups
    tasks:
      create: {role: setup}
      work: {after: create}
      other:
      delete: {after: [create, work, other], role: teardown}
    then: [{clear: other}]
    expect: {tasks: {other: success}, run: success, reruns: [other]}

  - id: clear-one-index
    about: The other index is left alone, and the task below the map runs.
    clause: clear-index
    tasks:
      load: {map: [succeed, fail]}
      report: {after: load}
    then: [{clear: "load[1]", downstream: true}]
    expect: {tasks: {load: [success, success], report: success}, run: success, reruns: ["load[1]", report]}
  - id: clear-one-index-of-group
    about: Inside a mapped group, downstream keeps to the index.
    clause: clear-index
    groups: {each: {map: 2}}
    tasks: *lanes
    then: [{clear: "load[1]", downstream: true}]
    expect: {tasks: {check: [success, success], report: success}, run: success, reruns: ["load[1]", "check[1]", report]}
  - id: clear-source-of-map
    about: The map had never expanded, and does so now.
    clause: clear-downstream
    tasks:
      list: {does: fail}
      load: {map: 2, map_over: list}
    then: [{clear: list, downstream: true}]
    expect: {tasks: {load: [success, success]}, run: success, reruns: [list, "load[0]", "load[1]"]}

  - id: mark-success-resumes-the-run
    about: The tasks that the failure had blocked are cleared and run. The marked task does not.
    clause: [mark-sets, mark-clears-failures]
    tasks: *pipeline
    then: [{mark: {pull: success}}]
    expect: {tasks: {pull: success, shape: success, push: success, alert: success}, run: success, reruns: [shape, push]}
  - id: mark-failed-leaves-the-rest
    about: Nothing is cleared, so no pass looks at the run, and it stays green with a failed leaf.
    clause: [mark-sets, mark-keeps-run]
    tags: airflow_quirk
    tasks:
      pull:
      push: {after: pull}
    then: [{mark: {push: failed}}]
    expect: {tasks: {pull: success, push: failed}, run: success, reruns: []}
  - id: mark-failed-with-downstream
    about: The tasks below are marked failed and then cleared for being so. They go by their rules, and the cleanup runs.
    clause: [mark-downstream, mark-clears-failures]
    tags: airflow_quirk
    tasks:
      pull:
      push: {after: pull}
      tidy: {after: pull, rule: all_done}
    then: [{mark: {pull: failed}, downstream: true}]
    expect: {tasks: {pull: failed, push: upstream_failed, tidy: success}, run: failed, reruns: [tidy]}
  - id: mark-with-downstream-spares-teardown
    about: The mark reaches the work below, and the teardown keeps its state.
    clause: mark-downstream
    tasks:
      create: {role: setup}
      load: {after: create, does: fail}
      report: {after: load}
      delete: {after: [create, report], role: teardown}
    then: [{mark: {load: skipped}, downstream: true}]
    expect: {tasks: {load: skipped, report: skipped, delete: success}, run: failed, reruns: []}
  - id: mark-branch-success
    about: The branch never chose, so every arm runs.
    clause: mark-gives-no-value
    tasks:
      route: {branch: quick, does: fail}
      quick: {after: route}
      full: {after: route}
    then: [{mark: {route: success}}]
    expect: {tasks: {quick: success, full: success}, run: success, reruns: [quick, full]}
  - id: mark-branch-success-then-clear-arm
    about: A marked branch has still made no choice when an arm is cleared later.
    clause: [mark-gives-no-value, clear-keeps-choices]
    tasks:
      route: {branch: quick, does: fail}
      quick: {after: route}
      full: {after: route}
    then: [{mark: {route: success}}, {mark: {quick: skipped}}, {clear: full}]
    expect: {tasks: {quick: skipped, full: success}, run: success, reruns: [quick, full]}
  - id: mark-source-of-map-success
    about: The source gave no list, so the map cannot expand.
    clause: mark-gives-no-value
    tasks:
      list: {does: fail}
      load: {map: 2, map_over: list}
    then: [{mark: {list: success}}]
    expect: {tasks: {list: success, load: upstream_failed}, run: failed, reruns: []}

  - id: clear-lengthens-map-over-map
    about: The source's failed index now succeeds, so the map over it gains an index.
    clause: clear-revises-map
    tasks:
      fetch: {map: [succeed, fail]}
      load: {map: 2, map_over: fetch, rule: all_done}
    then: [{clear: fetch, downstream: true}]
    expect: {tasks: {load: [success, success]}, run: success, reruns: ["fetch[0]", "fetch[1]", "load[0]", "load[1]"]}
  - id: clear-shortens-map-over-map
    about: One of the source's indexes fails this time, so the map's last index is removed.
    clause: clear-revises-map
    tasks:
      fetch: {map: 2}
      load: {map: 2, map_over: fetch, rule: all_done}
    then: [{clear: fetch, downstream: true, does: {fetch: [fail, succeed]}}]
    expect: {tasks: {load: [success, removed]}, run: success, reruns: ["fetch[0]", "fetch[1]", "load[0]"]}

  - id: clear-three-tasks
    about: One step clears each task that it names, and no other.
    clause: clear-resets
    tasks:
      north: {does: fail}
      south: {does: fail}
      east: {does: fail}
      west: {does: fail}
    then: [{clear: [north, east, west]}]
    expect: {tasks: {north: success, south: failed, east: success, west: success}, run: failed, reruns: [north, east, west]}
  - id: clear-two-tasks-with-downstream
    about: The descendants of each named task are cleared, however far down they are.
    clause: clear-downstream
    tasks:
      orders: {does: fail}
      stock: {does: fail}
      invoice: {after: orders}
      count: {after: stock}
      reorder: {after: count}
      confirm: {after: reorder}
    then: [{clear: [orders, stock], downstream: true}]
    expect:
      tasks: {invoice: success, confirm: success}
      run: success
      reruns: [orders, stock, invoice, count, reorder, confirm]
  - id: clear-succeeded-task
    about: It runs again and fails this time. Its child is not decided again, so the run stays green.
    clause: [clear-resets, clear-does]
    tasks:
      build: {}
      ship: {after: build}
    then: [{clear: build, does: {build: fail}}]
    expect: {tasks: {build: failed, ship: success}, run: success, reruns: [build]}
  - id: clear-skipped-task
    about: A task that skipped itself runs again, and the child that its skip reached stays skipped.
    clause: clear-resets
    tasks:
      poll: {does: skip}
      load: {after: poll}
    then: [{clear: poll}]
    expect: {tasks: {poll: success, load: skipped}, run: success, reruns: [poll]}
  - id: clear-only-failed-leaves-skips
    about: A skip is no failure, in a task that is named or in one downstream.
    clause: clear-only-failed
    tasks:
      poll: {does: skip}
      load: {after: poll}
      backup: {does: fail}
      extra: {after: backup, rule: all_done, does: skip}
    then: [{clear: [poll, backup], downstream: true, only_failed: true}]
    expect: {tasks: {poll: skipped, load: skipped, backup: success, extra: skipped}, run: success, reruns: [backup]}
  - id: clear-only-failed-past-a-success
    about: The clear reaches a failure further down, though the tasks on the way are left as they are.
    clause: [clear-only-failed, clear-downstream]
    tasks:
      pull: {}
      shape: {after: pull}
      push: {after: shape, does: fail}
    then: [{clear: pull, downstream: true, only_failed: true}]
    expect: {tasks: {push: success}, run: success, reruns: [push]}
  - id: clear-only-failed-indexes
    about: Each index of a map is judged by its own state.
    clause: clear-only-failed
    tasks:
      load: {map: [succeed, fail, skip, fail]}
    then: [{clear: load, only_failed: true}]
    expect: {tasks: {load: [success, success, skipped, success]}, run: success, reruns: ["load[1]", "load[3]"]}
  - id: clear-two-indexes-of-eleven
    about: Index 10 is not index 1, which stays failed.
    clause: clear-index
    tasks:
      load:
        map: [succeed, fail, fail, succeed, succeed, succeed, succeed, succeed, succeed, succeed, fail]
    then: [{clear: ["load[2]", "load[10]"]}]
    expect:
      tasks:
        load: [success, failed, success, success, success, success, success, success, success, success, success]
      run: failed
      reruns: ["load[2]", "load[10]"]
  - id: clear-reader-finds-the-value
    about: The value of a task that is not cleared is still there for the second attempt.
    clause: [clear-resets, reads-value]
    tasks:
      query: {}
      render: {reads: query, does: fail}
    then: [{clear: render}]
    expect: {tasks: {render: success}, run: success, reruns: [render]}
  - id: clear-short-circuit-that-now-passes
    about: Its old choice goes with the clear, so all that it had skipped runs.
    clause: clear-keeps-choices
    tasks:
      is_due: {short_circuit: {passes: false}}
      bill: {after: is_due}
      archive: {after: bill, rule: all_done}
    then: [{clear: is_due, downstream: true, passes: {is_due: true}}]
    expect: {tasks: {bill: success, archive: success}, run: success, reruns: [is_due, bill, archive]}
  - id: clear-after-fail-fast
    about: What fail_fast stopped is skipped, and so a clear of failed tasks leaves it.
    clause: [clear-only-failed, fail-fast-stops]
    fail_fast: true
    tasks:
      pull: {does: fail}
      push: {after: pull}
    then: [{clear: pull, downstream: true, only_failed: true}]
    expect: {tasks: {pull: success, push: skipped}, run: success, reruns: [pull]}

  - id: clear-then-fail-fast-counts-what-had-started
    about: A task that fail_fast stops has run again if it had started, and has not if it was only queued.
    clause: [clear-resets, fail-fast-stops]
    fail_fast: true
    tasks:
      pull: {does: fail}
      push: {}
    then: [{clear: [pull, push], does: {pull: fail}}]
    expect:
      - {tasks: {push: success}, run: failed, reruns: [pull, push]}
      - {tasks: {push: failed}, run: failed, reruns: [pull, push]}
      - {tasks: {push: skipped}, run: failed, reruns: [pull]}

  - id: mark-one-index
    about: The other indexes keep their states.
    clause: mark-sets
    tasks:
      load: {map: [fail, fail, skip]}
    then: [{mark: {"load[1]": success}}]
    expect: {tasks: {load: [failed, success, skipped]}, run: failed, reruns: []}
  - id: mark-whole-map
    about: Every index takes the state, and the task that they had blocked runs.
    clause: [mark-sets, mark-clears-failures]
    tasks:
      load: {map: [succeed, fail, fail]}
      report: {after: load}
    then: [{mark: {load: success}}]
    expect: {tasks: {load: [success, success, success], report: success}, run: success, reruns: [report]}
  - id: mark-two-tasks
    about: Each takes its own state, and the failures below each are cleared.
    clause: [mark-sets, mark-clears-failures]
    tasks:
      orders: {does: fail}
      stock: {does: fail}
      invoice: {after: orders}
      count: {after: stock}
    then: [{mark: {orders: success, stock: skipped}}]
    expect: {tasks: {orders: success, stock: skipped, invoice: success, count: skipped}, run: success, reruns: [invoice]}
  - id: mark-success-with-downstream
    about: The mark reaches every descendant, so none of them runs.
    clause: mark-downstream
    tasks:
      pull: {does: fail}
      shape: {after: pull}
      push: {after: shape}
      announce: {after: push}
    then: [{mark: {pull: success}, downstream: true}]
    expect: {tasks: {pull: success, shape: success, push: success, announce: success}, reruns: []}
  - id: mark-leaves-skips-below
    about: A mark clears only failures, so the child of a skipped task stays skipped.
    clause: mark-clears-failures
    tasks:
      poll: {does: skip}
      load: {after: poll}
    then: [{mark: {poll: success}}]
    expect: {tasks: {poll: success, load: skipped}, run: success, reruns: []}
  - id: mark-failed-keeps-the-value
    about: The task had succeeded, so a reader that is cleared later still finds its value.
    clause: mark-gives-no-value
    tasks:
      query: {}
      render: {reads: query, rule: all_done}
    then: [{mark: {query: failed}}, {clear: render}]
    expect: {tasks: {query: failed, render: success}, run: success, reruns: [render]}
  - id: mark-source-failed-then-clear-map
    about: The map has expanded, and its list is still stored. But its source is lost, so it does not run again.
    clause: clear-map-source-lost
    tasks:
      list_files: {}
      load: {map: 2, map_over: list_files, rule: all_done}
    then: [{mark: {list_files: failed}}, {clear: load}]
    expect: {tasks: {load: [upstream_failed, upstream_failed]}, run: failed, reruns: []}
  - id: mark-source-skipped-then-clear-map
    about: A source that is skipped takes the cleared indexes with it, in spite of their rule.
    clause: clear-map-source-lost
    tasks:
      list_files: {}
      load: {map: 2, map_over: list_files, rule: all_done}
    then: [{mark: {list_files: skipped}}, {clear: load}]
    expect: {tasks: {list_files: skipped, load: [skipped, skipped]}, run: success, reruns: []}
  - id: clear-source-of-group-that-then-fails
    about: Every member of the mapped group has lost the source, even one that does not follow it directly.
    clause: clear-map-source-lost
    groups: {each: {map: 2, map_over: list_files}}
    tasks:
      list_files: {}
      load: {group: each}
      log: {group: each, after: load, rule: all_done}
    then: [{clear: list_files, downstream: true, does: {list_files: fail}}]
    expect: {tasks: {load: [upstream_failed, upstream_failed], log: [upstream_failed, upstream_failed]}, run: failed, reruns: [list_files]}

  - id: clear-takes-the-value-away
    about: The task had given a value before it was cleared, and gives none when it then fails.
    clause: clear-resets
    tasks:
      pull: {}
      push: {reads: [pull], rule: all_done}
    then: [{clear: pull, downstream: true, does: {pull: fail}}]
    expect: {tasks: {pull: failed, push: failed}, run: failed, reruns: [pull, push]}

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

  - id: clear-stops-at-the-setup-it-takes
    about: The setup runs again, but its other work does not, even with downstream.
    clause: clear-setups
    tasks:
      create: {role: setup}
      left: {after: create}
      right: {after: create}
    then: [{clear: left, downstream: true}]
    expect: {run: success, reruns: [create, left]}

  - id: clear-removes-index-that-was-not-cleared
    about: One cleared index is enough for the map to take its new length.
    clause: clear-revises-map
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: all_done}
    then: [{clear: ["split[1]", "each[0]"], does: {split: fail}}]
    expect: {tasks: {split: [success, failed], each: [success, removed]}, run: success, reruns: ["split[1]", "each[0]"]}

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

  - id: mark-failed-keeps-the-choice
    about: The branch had chosen, so its cleared child is skipped again although the branch is now failed.
    clause: mark-gives-no-value
    tasks:
      route: {branch: []}
      full: {after: route, rule: all_done}
    then: [{mark: {route: failed}}, {clear: full}]
    expect: {tasks: {route: failed, full: skipped}, run: success, reruns: []}

  - id: mark-index-success-gives-no-item
    about: The marked index has given no value, so the map over it has one index and not two.
    clause: mark-gives-no-value
    tasks:
      split: {map: [succeed, fail]}
      each: {map: 2, map_over: split}
    then: [{mark: {"split[1]": success}}]
    expect: {tasks: {split: [success, success], each: [success]}, run: success, reruns: ["each[0]"]}

  - id: mark-index-failed-keeps-its-item
    about: The marked index had given its value, so the cleared map keeps both indexes.
    clause: mark-gives-no-value
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: all_done}
    then: [{mark: {"split[1]": failed}}, {clear: each}]
    expect: {tasks: {split: [success, failed], each: [success, success]}, run: success}

  - id: mark-failed-does-not-fail-fast
    about: Only a task that fails as it runs stops the others.
    clause: fail-fast-stops
    fail_fast: true
    tasks:
      left: {}
      right: {}
    then: [{mark: {left: failed}, clear: right}]
    expect: {tasks: {left: failed, right: success}, run: failed, reruns: [right]}

  - id: clear-takes-the-value-of-a-task-that-does-not-run
    about: The cleared task does not run again, and its old value is gone all the same.
    clause: clear-resets
    tasks:
      prepare: {}
      pull: {after: prepare}
      push: {reads: [pull], rule: all_done}
    then: [{mark: {prepare: failed}}, {clear: pull, downstream: true}]
    expect: {tasks: {pull: upstream_failed, push: failed}, run: failed, reruns: [push]}

  - id: clear-takes-the-choice-of-a-branch-that-does-not-run
    about: The cleared branch does not run again, and its old choice no longer skips its child.
    clause: [clear-keeps-choices, clear-resets]
    tasks:
      prepare: {}
      route: {after: prepare, branch: []}
      full: {after: route, rule: all_done}
    then: [{mark: {prepare: failed}}, {clear: route, downstream: true}]
    expect: {tasks: {route: upstream_failed, full: success}, run: success, reruns: [full]}

  - id: clear-takes-the-items-of-a-map-that-does-not-run
    about: The cleared source does not run again, so its list is empty and every index over it is removed.
    clause: [clear-revises-map, clear-resets]
    tasks:
      prepare: {}
      split: {after: prepare, map: 2}
      each: {map: 2, map_over: split, rule: all_done}
    then: [{mark: {prepare: failed}}, {clear: split, downstream: true}]
    expect: {tasks: {split: [upstream_failed, upstream_failed], each: [removed, removed]}, run: success, reruns: []}

  - id: clear-removed-index-keeps-its-item
    about: The index is removed without being cleared, so it keeps its value, and the next map its length.
    clause: [clear-revises-map, mark-gives-no-value]
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: all_done}
      last: {map: 2, map_over: each, rule: all_done}
    then: [{clear: ["split[1]", "each[0]"], does: {split: fail}}, {clear: last}]
    expect: {tasks: {each: [success, removed], last: [success, success]}, run: success}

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

  - id: mark-unexpanded-source-success
    about: The marked map has no index, so the map over it is empty.
    clause: [mark-sets, mark-gives-no-value]
    tasks:
      list: {does: fail}
      split: {map: 2, map_over: list}
      each: {map: 2, map_over: split}
    then: [{mark: {split: success}}]
    expect: {tasks: {split: success, each: skipped}, run: success, reruns: []}

  - id: mark-twice-reopens-the-run
    about: The first mark clears the failure below it, so the run goes on, although the second mark ends that task again.
    clause: mark-keeps-run
    tasks:
      pull: {does: fail}
      push: {after: pull}
    then: [{mark: {pull: success, push: success}}]
    expect: {tasks: {pull: success, push: success}, run: success, reruns: []}

  - id: clear-map-whose-source-gave-no-list
    about: The source was marked success and has no list, so the cleared map keeps its indexes, and each fails for want of its item.
    clause: clear-revises-map
    tasks:
      prepare: {}
      list: {after: prepare}
      each: {map: 2, map_over: list}
    then: [{mark: {prepare: failed}}, {clear: list}, {mark: {list: success}}, {clear: each}]
    expect: {tasks: {list: success, each: [failed, failed]}, run: failed}
  - id: clear-map-runs-before-its-mapped-source
    about: The source now waits for ever. The map's rule is met by another parent, so its indexes run, and fail without items.
    clause: clear-revises-map
    tasks:
      start: {}
      retired: {has_instance: false}
      list: {after: [start, retired], rule: one_success, map: 2}
      check: {after: list}
      each: {after: check, rule: one_success, map: 2, map_over: list}
    then: [{mark: {start: skipped}}, {clear: [list, each]}]
    expect: {tasks: {list: [waiting, waiting], each: [failed, failed]}, run: failed, reruns: ['each[0]', 'each[1]']}
  - id: clear-map-runs-before-one-of-its-lists
    about: One of two plain sources has lost its list, so every index fails, also the one whose item is from the other.
    clause: clear-revises-map
    tasks:
      start: {}
      retired: {has_instance: false}
      kept: {items: 1}
      lost: {after: [start, retired], rule: one_success, items: 1}
      each: {rule: one_success, after: check, map_lists: {concat: [kept, lost]}}
      check: {after: lost}
    then: [{mark: {start: skipped}}, {clear: [lost, each]}]
    expect: {tasks: {lost: waiting, each: [failed, failed]}, run: failed}

  - id: clear-rejected-unexpanded-map
    about: The choice still stands, so the map is skipped again before it can expand.
    clause: [pass-decides, clear-keeps-choices]
    tasks:
      list: {}
      route: {branch: []}
      each: {after: route, map: 2, map_over: list}
    then: [{clear: each}]
    expect: {tasks: {each: skipped}, run: success, reruns: []}

  - id: clear-index-sees-no-other-index
    about: The parent lacks the cleared index, and the failure of its other index does not count.
    clause: group-same-index
    groups:
      each: {map: 2, map_over: split}
    tasks:
      split: {map: [succeed, fail]}
      load: {group: each, rule: all_done}
      check: {group: each, after: load}
    then: [{clear: split}, {clear: check}, {mark: {load: failed}}, {clear: "check[1]"}]
    expect: {tasks: {load: [failed], check: [success, success]}, run: success}

  - id: tie-of-cleared-map-and-lost-source
    about: The rule would skip the cleared index, and its failed source would make it upstream_failed.
    clause: [chance-tie, clear-map-source-lost]
    tasks:
      list: {}
      other: {}
      each: {after: other, map: 1, map_over: list, rule: none_skipped}
    then: [{mark: {list: failed, other: skipped}, clear: each}]
    expect:
      - {tasks: {each: [upstream_failed]}, run: failed}
      - {tasks: {each: [skipped]}, run: success}

  - id: fail-fast-holds-after-a-clear
    about: The failure in the second attempt stops the other cleared task.
    clause: [fail-fast-stops, clear-resets]
    fail_fast: true
    tasks:
      pull: {}
      push: {after: pull}
    then: [{clear: pull, downstream: true, does: {pull: fail}}]
    expect: {tasks: {pull: failed, push: skipped}, reruns: [pull]}

  - id: clear-in-three-steps
    about: Each of the three steps fixes one task.
    clause: clear-resets
    tasks:
      a: {does: fail}
      b: {does: fail}
      c: {does: fail}
    then: [{clear: a}, {clear: b}, {clear: c}]
    expect: {tasks: {a: success, b: success, c: success}, run: success, reruns: [a, b, c]}

  - id: mark-and-clear-one-task
    about: The mark comes first, so the clear undoes it.
    clause: clear-resets
    tasks:
      pull: {}
    then: [{mark: {pull: failed}, clear: pull}]
    expect: {tasks: {pull: success}, run: success, reruns: [pull]}

  - id: marks-come-in-their-order
    about: The first mark clears the child, and the second then fails it, so nothing runs.
    clause: [clear-resets, mark-keeps-run]
    tasks:
      pull: {does: fail}
      push: {after: pull}
    then: [{mark: {pull: success, push: failed}}]
    expect: {tasks: {pull: success, push: failed}, run: failed, reruns: []}

  - id: mark-that-clears-nothing-brings-no-pass
    about: The mark meets the rule of the waiting task, but the run has ended and stays so.
    clause: mark-keeps-run
    tasks:
      retired: {has_instance: false}
      pull: {does: fail}
      push: {after: [retired, pull], rule: one_success}
    then: [{mark: {pull: success}}]
    expect: {tasks: {pull: success, push: waiting}, run: failed, reruns: []}

  - id: clear-after-a-race
    about: Only if the join saw the failure first is it cleared, and it then sees the skip.
    clause: [clear-resets, order-is-free]
    tasks:
      wait: {does: skip}
      pull: {does: fail}
      join: {after: [wait, pull]}
      tidy: {after: join, rule: all_done}
      alert: {after: join, rule: one_failed}
    then: [{clear: pull, downstream: true, only_failed: true}]
    expect:
      - {tasks: {join: skipped, alert: skipped}, reruns: [pull]}
      - {tasks: {join: skipped, alert: success}, reruns: [pull]}

  - id: race-after-a-clear
    about: In the second attempt the join may see the skip or the failure first.
    clause: [clear-does, order-is-free]
    tasks:
      wait: {}
      pull: {}
      join: {after: [wait, pull]}
    then: [{clear: [wait, pull, join], does: {wait: skip, pull: fail}}]
    expect:
      - {tasks: {join: skipped}, run: success, reruns: [wait, pull]}
      - {tasks: {join: upstream_failed}, run: failed, reruns: [wait, pull]}

  - id: cleared-short-circuit-decides-as-before
    about: The step says nothing of the short circuit, so it again does not pass.
    clause: clear-does
    tasks:
      any_new: {short_circuit: {passes: false}}
      load: {after: any_new}
    then: [{clear: any_new, downstream: true}]
    expect: {tasks: {load: skipped}, run: success, reruns: [any_new]}

  - id: cleared-short-circuit-stops-passing
    about: It had passed, and after the clear it does not.
    clause: clear-does
    tasks:
      any_new: {short_circuit: {passes: true}}
      load: {after: any_new}
    then: [{clear: any_new, downstream: true, passes: {any_new: false}}]
    expect: {tasks: {load: skipped}, run: success, reruns: [any_new]}

  - id: what-a-step-says-lasts
    about: The task fails from the first step on, with retries too.
    clause: clear-does
    tasks:
      pull: {retries: 1}
    then: [{clear: pull, does: {pull: fail}}, {clear: pull}]
    expect: {tasks: {pull: failed}, run: failed, reruns: [pull]}

  - id: clear-index-down-a-chain
    about: The same index of each member below runs again.
    clause: clear-index
    groups:
      each: {map: 2}
    tasks:
      pull: {group: each}
      shape: {group: each, after: pull}
      push: {group: each, after: shape}
    then: [{clear: "pull[1]", downstream: true}]
    expect: {run: success, reruns: ["pull[1]", "shape[1]", "push[1]"]}

  - id: clear-index-takes-a-whole-map-below
    about: The two maps share no group, so every index of the second runs again.
    clause: clear-index
    tasks:
      pull: {map: 2}
      push: {after: pull, map: 2}
    then: [{clear: "pull[1]", downstream: true}]
    expect: {run: success, reruns: ["pull[1]", "push[0]", "push[1]"]}

  - id: clear-index-out-of-the-group-and-back
    about: The task outside is cleared with downstream, which takes in every index of the member after it.
    clause: clear-index
    groups:
      each: {map: 2}
    tasks:
      pull: {group: each}
      total: {after: pull}
      scale: {group: each, after: total}
    then: [{clear: "pull[1]", downstream: true}]
    expect: {run: success, reruns: ["pull[1]", total, "scale[0]", "scale[1]"]}

  - id: clear-absent-index-with-downstream
    about: The map is shorter than declared, so the clear names nothing and the task below stays.
    clause: clear-index
    tasks:
      split: {map: [succeed, fail]}
      each: {map: 2, map_over: split, rule: all_done}
      report: {after: each}
    then: [{clear: "each[1]", downstream: true}]
    expect: {tasks: {each: [success], report: success}, run: success, reruns: []}

  - id: clear-beyond-the-teardown
    about: The task after the teardown is outside the scope, so it runs again alone.
    clause: clear-setups
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown}
      report: {after: delete}
    then: [{clear: report}]
    expect: {run: success, reruns: [report]}

  - id: clear-a-teardown-alone
    about: A teardown does not take its setup along.
    clause: clear-setups
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown, does: fail}
    then: [{clear: delete}]
    expect: {tasks: {delete: success}, run: success, reruns: [delete]}

  - id: clear-takes-both-teardowns
    about: The setup that the work takes along brings each of its teardowns.
    clause: clear-setups
    tasks:
      create: {role: setup}
      work: {after: create}
      drop: {after: [create, work], role: teardown}
      release: {after: create, role: teardown}
    then: [{clear: work}]
    expect: {run: success, reruns: [create, work, drop, release]}

  - id: new-choice-needs-a-clear
    about: The branch would now choose the child, but it does not run again.
    clause: clear-keeps-choices
    tasks:
      route: {branch: []}
      full: {after: route}
    then: [{clear: full, branch: {route: full}}]
    expect: {tasks: {full: skipped}, run: success, reruns: []}

  - id: cleared-map-that-is-not-queued-keeps-its-length
    about: The list is shorter, but no index is queued, so none is removed.
    clause: clear-revises-map
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split}
    then: [{clear: "split[1]", downstream: true, does: {split: fail}}]
    expect: {tasks: {each: [upstream_failed, upstream_failed]}, run: failed, reruns: ["split[1]"]}

  - id: cleared-map-follows-several-lists
    about: One of its two lists has grown, and the map grows with it.
    clause: [clear-revises-map, lists-length]
    tasks:
      fresh: {items: 1}
      late: {map: [fail]}
      send: {map_lists: {concat: [fresh, late]}, rule: all_done}
    then: [{clear: late, downstream: true}]
    expect: {tasks: {send: [success, success]}, run: success, reruns: ["late[0]", "send[0]", "send[1]"]}

  - id: cleared-map-starts-before-its-source
    about: Another parent lets the index run while the source has not ended, so the length stays.
    clause: clear-revises-map
    groups:
      each: {map: 1, map_over: split}
    tasks:
      split: {map: 1}
      ready: {after: split}
      load: {group: each, after: ready, rule: one_success}
    then: [{clear: [split, load]}]
    expect: {tasks: {load: [success]}, run: success, reruns: ["split[0]", "load[0]"]}

  - id: cleared-map-failure-before-skipped-source
    about: The verdict is upstream_failed, and that comes before the skip of the source.
    clause: clear-map-source-lost
    tasks:
      list: {}
      other: {}
      each: {after: other, map: 1, map_over: list}
    then: [{mark: {list: skipped, other: failed}, clear: each}]
    expect: {tasks: {each: [upstream_failed]}, run: failed, reruns: []}

  - id: tie-of-rejection-and-failed-source
    about: The branch has rejected the cleared index and its source has failed, and either may end it.
    clause: [chance-tie, clear-map-source-lost]
    tasks:
      list: {}
      route: {branch: each}
      each: {after: route, map: 1, map_over: list, rule: all_done}
    then: [{clear: route, branch: {route: []}}, {mark: {list: failed}, clear: each}]
    expect:
      - {tasks: {each: [skipped]}, run: success, reruns: [route]}
      - {tasks: {each: [upstream_failed]}, run: failed, reruns: [route]}

  - id: mark-a-teardown
    about: A teardown that is named takes the mark.
    clause: mark-sets
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown, does: fail}
    then: [{mark: {delete: success}}]
    expect: {tasks: {delete: success}, run: success, reruns: []}

  - id: mark-downstream-takes-a-setup
    about: Only teardowns are left out, so the setup below takes the mark and does not run.
    clause: mark-downstream
    tasks:
      pull: {does: fail}
      create: {after: pull, role: setup}
      work: {after: create}
    then: [{mark: {pull: success}, downstream: true}]
    expect: {tasks: {create: success, work: success}, reruns: []}

  - id: mark-index-downstream-takes-whole-members
    about: One index is marked, and every index of the member below it.
    clause: mark-downstream
    groups:
      each: {map: 2}
    tasks:
      load: {group: each}
      check: {group: each, after: load}
    then: [{mark: {"load[0]": skipped}, downstream: true}]
    expect: {tasks: {load: [skipped, success], check: [skipped, skipped]}, run: success, reruns: []}

  - id: mark-clears-the-failed-setup
    about: A clear of the work would take in its setup and teardown, and both are failures.
    clause: mark-clears-failures
    tasks:
      create: {role: setup, does: fail}
      work: {after: create}
      delete: {after: [create, work], role: teardown}
    then: [{mark: {work: success}}]
    expect: {tasks: {create: success, work: success, delete: success}, run: success, reruns: [create, delete]}

  - id: mark-index-clears-failures-of-other-indexes
    about: The failures below the whole task are cleared, whichever index is marked.
    clause: mark-clears-failures
    groups:
      each: {map: 2}
    tasks:
      load: {group: each, does: [fail, succeed]}
      check: {group: each, after: load, does: [succeed, fail]}
    then: [{mark: {"load[0]": success}}]
    expect: {tasks: {check: [success, success]}, run: success, reruns: ["check[0]", "check[1]"]}

  - id: cleared-index-has-no-item-from-marked-source
    about: The source is success without a list, so the map keeps its index, which fails for want of an item.
    clause: [clear-revises-map, mark-gives-no-value]
    tasks:
      list: {}
      each: {map: 1, map_over: list}
    then: [{clear: list, does: {list: fail}}, {mark: {list: success}, clear: each}]
    expect: {tasks: {list: success, each: [failed]}, run: failed}

  - id: tie-of-rejection-and-failed-source-unexpanded
    about: The same tie for a cleared map that has not expanded.
    clause: [chance-tie, map-source-lost]
    tasks:
      list: {does: fail}
      route: {branch: []}
      each: {after: route, map: 1, map_over: list, rule: all_done}
    then: [{clear: each}]
    expect:
      - {tasks: {each: skipped}, run: success, reruns: []}
      - {tasks: {each: upstream_failed}, run: failed, reruns: []}

  - id: tie-of-cleared-member-and-lost-source
    about: The index sees the skip at its own index and the failure of its source, and either may end it.
    clause: [chance-tie, clear-map-source-lost]
    groups:
      each: {map: 1, map_over: list}
    tasks:
      list: {}
      load: {group: each, does: skip}
      check: {group: each, after: load}
    then: [{mark: {list: failed}, clear: check}]
    expect:
      - {tasks: {check: [skipped]}, run: success}
      - {tasks: {check: [upstream_failed]}, run: failed}

  - id: cleared-short-map-stays-short
    about: The list is as short as before, and an index that the map never had is not removed.
    clause: clear-revises-map
    tasks:
      split: {map: [succeed, fail]}
      each: {map: 2, map_over: split, rule: all_done}
    then: [{clear: each}]
    expect: {tasks: {each: [success]}, run: success, reruns: ["each[0]"]}

  - id: clear-index-takes-setup-of-member-without-it
    about: The member below has no such index to clear, and its setup is taken in all the same.
    clause: clear-setups
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      create: {role: setup}
      prepare: {after: create, does: fail}
      load: {group: each}
      check: {group: each, after: [load, prepare]}
    then: [{clear: "load[0]", downstream: true}]
    expect: {tasks: {check: upstream_failed}, run: failed, reruns: [create, "load[0]"]}

  - id: clear-index-takes-whole-setup-of-outside-task
    about: The task outside the group is a clear of its own, so it takes every index of its setup along.
    clause: clear-setups
    groups:
      each: {map: 2}
    tasks:
      load: {group: each}
      create: {group: each, after: load, role: setup}
      total: {after: create}
    then: [{clear: "load[0]", downstream: true}]
    expect: {run: success, reruns: ["load[0]", "create[0]", "create[1]", total]}

  - id: marked-run-leaves-an-index-its-value
    about: The index that had succeeded before the run was marked failed keeps its value, and the other has none.
    clause: [mark-gives-no-value, stop-marked]
    groups:
      each: {map: 2}
    tasks:
      load: {group: each}
      check: {group: each, reads: [load], rule: all_done}
    stop: {how: failed, while: ["load[1]"]}
    then: [{clear: check}]
    expect: {tasks: {check: [success, failed]}, run: failed}
  - id: mark-that-changes-nothing-clears-nothing
    about: The task is success already, so the mark is rejected, and the failure below it stays.
    clause: mark-clears-failures
    tasks:
      pull: {}
      push: {after: pull, does: fail}
    then: [{mark: {pull: success}}]
    expect: {tasks: {push: failed}, run: failed, reruns: []}

  - id: fail-fast-leaves-upstream-failed
    about: A task that is upstream_failed has ended, so a later failure does not skip it.
    clause: [fail-fast-stops, fail-fast-spares]
    fail_fast: true
    tasks:
      pull:
      push: {after: pull}
      train:
    then: [{mark: {pull: failed}, clear: [push, train], does: {train: fail}}]
    expect: {tasks: {pull: failed, push: upstream_failed, train: failed}, run: failed, reruns: [train]}

  - id: clear-reopens-short-circuit-in-mapped-group
    about: The short circuit passes when it runs again, so its old choice skips nothing.
    clause: [clear-does, mapped-choice-same-index]
    tasks:
      gate: {group: g, short_circuit: {passes: false}}
      work: {after: gate, group: g}
    groups:
      g: {map: 1}
    then: [{clear: gate, downstream: true, passes: {gate: true}}]
    expect: {tasks: {gate: [success], work: [success]}, run: success, reruns: ["gate[0]", "work[0]"]}

  - id: clear-removes-the-only-cleared-index
    about: The one index that was cleared lies past the end of the list by now. It is removed, and does not run.
    clause: clear-revises-map
    tasks:
      fetch: {map: 2}
      load: {map: 2, map_over: fetch, rule: all_done}
    then: [{clear: ["fetch[0]", "load[1]"], does: {fetch: [fail, succeed]}}]
    expect: {tasks: {load: [success, removed]}, run: success, reruns: ["fetch[0]"]}

  - id: clear-member-runs-before-its-mapped-source
    about: The source now waits for ever. The member's rule is met by another parent, and it needs no item, so it runs.
    clause: clear-revises-map
    groups:
      each: {map: 1, map_over: list}
    tasks:
      start:
      retired: {has_instance: false}
      list: {after: [start, retired], rule: one_success, map: 1}
      check: {after: list}
      load: {after: check, rule: one_success, group: each}
    then: [{mark: {start: failed}}, {clear: [list, load]}]
    expect: {tasks: {list: [waiting], load: [success]}, run: failed, reruns: ["load[0]"]}

  - id: clear-of-source-keeps-indexes-apart
    about: A cleared member is judged by its own index, also while the source of its group runs again.
    clause: group-same-index
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {map: 2}
      fetch: {group: each, does: [succeed, fail]}
      load: {after: fetch, group: each}
    then: [{clear: [list, load]}]
    expect:
      tasks: {fetch: [success, failed], load: [success, upstream_failed]}
      run: failed
      reruns: ["list[0]", "list[1]", "load[0]"]

  - id: clear-index-of-setup-takes-it-whole
    about: The work below is cleared whole, and takes its setup along in whole.
    clause: [clear-index, clear-setups]
    tasks:
      create: {role: setup, group: each}
      work: {after: create}
    groups:
      each: {map: 2}
    then: [{clear: "create[1]", downstream: true}]
    expect: {run: success, reruns: ["create[0]", "create[1]", work]}
