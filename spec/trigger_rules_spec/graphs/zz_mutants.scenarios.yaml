title: Mistakes of one line
about: Small graphs that each tell a right engine from one that is a line away from it.
tags: [zz_mutants]
scenarios:
  # propagation
  - id: fourth-parent-counts
    about: The last of four parents fails, and that is enough.
    clause: decision-by-states
    tasks:
      a: {}
      b: {}
      c: {}
      d: {does: fail}
      join: {after: [a, b, c, d]}
    expect: {tasks: {join: upstream_failed}, run: failed}
  # reading_values
  - id: each-read-is-an-edge
    about: The second task that it reads is a parent too, so the reader does not run.
    clause: graph-edges
    tasks:
      names: {}
      prices: {does: fail}
      report: {reads: [names, prices]}
    expect: {tasks: {report: upstream_failed}, run: failed}
  # mapped_tasks
  - id: source-is-a-parent-beside-others
    about: The map waits for its source, although its other parent ends first.
    clause: graph-edges
    tasks:
      prepare: {}
      list: {after: prepare}
      each: {after: prepare, map: 2, map_over: list}
    expect: {tasks: {each: [success, success]}, run: success}
  # groups
  - id: first-task-with-a-parent-follows-the-source
    about: A parent outside the group leaves the member a first task, so it waits for the list.
    clause: graph-edges
    groups:
      each: {map: 2, map_over: list}
    tasks:
      prepare: {}
      list: {after: prepare}
      load: {group: each, after: prepare}
    expect: {tasks: {load: [success, success]}, run: success}
  # loops
  - id: plain-group-inside-a-loop
    about: A task in a plain group inside the loop runs in each iteration.
    clause: [graph-edges, loop-iterations]
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
      steps: {group: tune}
    tasks:
      fit: {group: steps}
      check: {group: tune}
    expect: {tasks: {fit: [success, success], check: [success, success]}, run: success}
  # clearing
  - id: clear-rejected-unexpanded-map
    about: The choice still stands, so the map is skipped again before it can expand.
    clause: [pass-decides, clear-keeps-choices]
    tasks:
      list: {}
      route: {branch: []}
      each: {after: route, map: 2, map_over: list}
    then: [{clear: each}]
    expect: {tasks: {each: skipped}, run: success, reruns: []}
  # finish_order
  - id: order-branch-rejects-queued-always
    about: The always task is queued and has not started, so the branch skips it.
    clause: [branch-rejects, skip-at-once]
    tasks:
      route: {branch: []}
      notify: {after: route, rule: always}
    order: [pass, finish route]
    expect: {tasks: {notify: skipped}, run: success}
  # branching
  - id: branch-chooses-three
    about: All three chosen children run, and the fourth does not.
    clause: branch-rejects
    tasks:
      route: {branch: [a, b, c]}
      a: {after: route}
      b: {after: route}
      c: {after: route}
      d: {after: route}
    expect: {tasks: {a: success, b: success, c: success, d: skipped}, run: success}
  # groups
  - id: branch-to-plain-group-with-always
    about: The group is not mapped, so its always task does the branch no harm.
    clause: branch-to-group
    groups:
      work: {}
    tasks:
      route: {branch: work}
      load: {group: work, after: route}
      notify: {group: work, after: load, rule: always}
    expect: {tasks: {route: success, load: success, notify: success}, run: success}
  # groups
  - id: branch-to-mapped-group-runs-it
    about: A mapped group without an always task can be chosen like any other.
    clause: branch-to-group
    groups:
      each: {map: 2}
    tasks:
      route: {branch: each}
      load: {group: each, after: route}
      other: {after: route}
    expect: {tasks: {route: success, load: [success, success], other: skipped}, run: success}
  # groups
  - id: failed-index-of-branch-rejects-nothing
    about: The index that fails has made no choice, so its child is left to its rule.
    clause: skip-needs-success
    groups:
      each: {map: 2}
    tasks:
      route: {group: each, branch: [], does: [succeed, fail]}
      tidy: {group: each, after: route, rule: all_done}
    expect: {tasks: {route: [success, failed], tidy: [skipped, success]}, run: success}
  # finish_order
  - id: order-rejected-child-has-failed
    about: The child failed before the branch rejected it, and stays failed.
    clause: skip-at-once
    tasks:
      route: {branch: []}
      notify: {after: route, rule: always, does: fail}
    order: [pass, finish notify, finish route]
    expect: {tasks: {notify: failed}, run: failed}
  # map_timing
  - id: order-branch-leaves-upstream-failed-indexes
    about: A branch does not reach indexes as it ends, so it cannot turn their upstream_failed into a skip.
    clause: skip-at-once
    tasks:
      route: {branch: []}
      pull: {does: fail}
      each: {after: [route, pull], map: 2}
    order: [pass, finish pull, pass, finish route]
    expect: {tasks: {each: [upstream_failed, upstream_failed]}, run: failed}
  # mapped_tasks
  - id: two-branches-above-two-maps
    about: Each map is chosen by one branch and rejected by the other, and one rejection is enough.
    clause: skip-in-pass
    tasks:
      first: {branch: left}
      second: {branch: right}
      left: {after: [first, second], map: 1}
      right: {after: [first, second], map: 1}
    expect: {tasks: {left: [skipped], right: [skipped]}, run: success}
  # groups
  - id: member-short-circuit-leaves-distant-map
    about: The short circuit skips neither the plain task after its group, nor the map after that.
    clause: skip-in-pass
    groups:
      each: {map: 2}
    tasks:
      any_new: {group: each, short_circuit: {passes: false}}
      total: {after: any_new}
      send: {after: total, map: 2}
    expect: {tasks: {total: success, send: [success, success]}, run: success}
  # groups
  - id: two-short-circuits-in-a-mapped-group
    about: Each short circuit skips its own index of the last task, which is a child of neither.
    clause: skip-in-pass
    groups:
      each: {map: 3}
    tasks:
      first: {group: each, short_circuit: {passes: [false, true, true]}}
      second: {group: each, short_circuit: {passes: [true, false, true]}}
      load: {group: each, after: [first, second]}
      tidy: {group: each, after: load, rule: all_done}
    expect: {tasks: {load: [skipped, skipped, success], tidy: [skipped, skipped, success]}, run: success}
  # setup_teardown
  - id: failed-teardown-stops-its-child
    about: The task after the work and the teardown needs both to succeed.
    clause: teardown-rule
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown, does: fail}
      report: {after: [work, delete]}
    expect: {tasks: {delete: failed, report: upstream_failed}, run: failed}
  # setup_teardown
  - id: scope-of-two-teardowns
    about: The work of either teardown is in the scope, so neither all_done task runs after the setup fails.
    clause: setup-scope
    tasks:
      create: {role: setup, does: fail}
      load: {after: create}
      count: {after: load, rule: all_done}
      drop: {after: [create, count], role: teardown}
      fit: {after: create}
      score: {after: fit, rule: all_done}
      release: {after: [create, score], role: teardown}
    expect: {tasks: {count: upstream_failed, score: upstream_failed}, run: failed}
  # setup_teardown
  - id: every-guard-must-succeed
    about: One of the two setups further up fails, so the all_done task does not run.
    clause: setup-guards-scope
    tasks:
      cluster: {role: setup}
      bucket: {role: setup, does: fail}
      work: {after: [cluster, bucket]}
      report: {after: work, rule: all_done}
    expect: {tasks: {report: upstream_failed}, run: failed}
  # setup_teardown
  - id: setup-is-guarded-too
    about: A setup in the scope of a failed setup does not run, whatever its rule.
    clause: setup-guards-scope
    tasks:
      cluster: {role: setup, does: fail}
      work: {after: cluster}
      bucket: {after: work, role: setup, rule: all_done}
    expect: {tasks: {bucket: upstream_failed}, run: failed}
  # finish_order
  - id: order-failed-guard-before-skipped-parent
    about: One pass sees a failed guard and a skipped parent, and the guard comes first.
    clause: setup-guards-scope
    tasks:
      create: {role: setup, does: fail}
      work: {after: create}
      wait: {does: skip}
      report: {after: [work, wait]}
    order: [pass, finish create, finish wait]
    expect: {tasks: {report: upstream_failed}, run: failed}
  # finish_order
  - id: order-skip-does-not-wait-for-guard
    about: The task is skipped while its guard still runs, so the guard's failure comes too late.
    clause: setup-guards-scope
    tasks:
      create: {role: setup, does: fail}
      work: {after: create}
      wait: {does: skip}
      report: {after: [work, wait]}
    order: [pass, finish wait, pass, finish create]
    expect: {tasks: {report: skipped}, run: success}
  # setup_teardown
  - id: guard-is-no-parent
    about: The success of a setup further up is not the one success that the rule needs.
    clause: setup-guards-scope
    tasks:
      create: {role: setup}
      work: {after: create, does: fail}
      report: {after: work, rule: one_success}
    expect: {tasks: {report: upstream_failed}, run: failed}
  # missing_instances
  - id: teardown-of-failed-setup-does-not-wait
    about: Only a teardown that would run waits for the work, which here never ends.
    clause: teardown-waits-for-scope
    tasks:
      create: {role: setup, does: fail}
      retired: {after: create, has_instance: false}
      report: {after: retired, rule: all_done}
      delete: {after: [create, report], role: teardown}
    expect: {tasks: {report: upstream_failed, delete: upstream_failed}, run: failed}
  # mapped_tasks
  - id: empty-literal-map-after-a-failure
    about: An empty map with a parent waits for its verdict like any other.
    clause: map-first-instances
    tasks:
      pull: {does: fail}
      each: {after: pull, map: 0}
    expect: {tasks: {each: upstream_failed}, run: failed}
  # groups
  - id: members-of-empty-group-begin-apart
    about: The member without parents begins skipped, and the one with a parent waits for its verdict.
    clause: map-first-instances
    groups:
      each: {map: 0}
    tasks:
      pull: {does: fail}
      load: {group: each}
      check: {group: each, after: pull}
    expect: {tasks: {load: skipped, check: upstream_failed}, run: failed}
  # setup_teardown
  - id: every-index-of-a-setup-guards
    about: The second index of the setup fails, so the all_done task in its scope does not run.
    clause: [map-indexes-upstream, setup-guards-scope]
    tasks:
      create: {role: setup, map: [succeed, fail]}
      work: {after: create}
      report: {after: work, rule: all_done}
    expect: {tasks: {report: upstream_failed}, run: failed}
  # map_timing
  - id: order-teardown-waits-for-every-index
    about: Its parents have ended, and it still waits for the second index of the work further up.
    clause: [map-indexes-upstream, teardown-waits-for-scope]
    tasks:
      create: {role: setup}
      work: {after: create, map: 2}
      first: {after: work, rule: one_success}
      delete: {after: [create, first], role: teardown}
    order: [pass, finish create, pass, "finish work[0]", pass, finish first, pass]
    expect: {tasks: {delete: success}, starts_after: {delete: [work]}}
  # map_timing
  - id: order-new-index-is-decided-at-once
    about: The pass that expands the member also skips its index, so the join sees the skip before the failure.
    clause: map-expands
    groups:
      each: {map: 1, map_over: list}
    tasks:
      list: {}
      prepare: {}
      other: {does: fail}
      load: {group: each, does: skip}
      check: {group: each, after: [load, prepare]}
      join: {after: [check, other]}
    order: [pass, finish list, pass, pass, "finish load[0]", finish prepare, pass, pass, finish other]
    expect: {tasks: {check: [skipped], join: skipped}, run: success}
  # mapped_tasks
  - id: unexpanded-source-is-lost
    about: The source ends upstream_failed without expanding, and takes the all_done map with it.
    clause: map-source-lost
    tasks:
      list: {does: fail}
      split: {map: 2, map_over: list}
      each: {map: 2, map_over: split, rule: all_done}
    expect: {tasks: {split: upstream_failed, each: upstream_failed}, run: failed}
  # map_timing
  - id: order-one-index-is-no-list
    about: The rule is met by the first index of the source, while the second has yet to end.
    clause: map-no-list
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: one_success}
    order: [pass, "finish split[0]", pass]
    expect: {tasks: {each: upstream_failed}, run: failed}
  # groups
  - id: index-sees-unexpanded-parent
    about: The second index sees a skip and the single upstream_failed of the parent that never expanded.
    clause: group-same-index
    groups:
      each: {map: 2, map_over: list}
    tasks:
      prepare: {does: fail}
      list: {after: prepare, rule: all_done}
      cache: {group: each, after: prepare}
      load: {group: each, does: [succeed, skip]}
      check: {group: each, after: [cache, load], rule: one_success}
      report: {after: check, rule: all_done}
    expect: {tasks: {cache: upstream_failed, check: [success, upstream_failed]}, run: success}
  # groups
  - id: guard-keeps-to-its-index
    about: The setup fails at one index, and guards only that index of the tasks further down.
    clause: [group-same-index, setup-guards-scope]
    groups:
      each: {map: 2}
    tasks:
      create: {group: each, role: setup, does: [succeed, fail]}
      work: {group: each, after: create}
      report: {group: each, after: work, rule: all_done}
    expect: {tasks: {report: [success, upstream_failed]}, run: failed}
  # stopping
  - id: teardown-waits-only-for-its-index
    about: The first index is torn down while the work of the second still runs.
    clause: [group-same-index, stop-timeout]
    groups:
      each: {map: 2}
    tasks:
      create: {group: each, role: setup}
      work: {group: each, after: create}
      check: {group: each, after: work}
      delete: {group: each, after: [create, check], role: teardown}
    stop: {how: timeout, while: ["work[1]"]}
    expect: {tasks: {delete: [success, skipped]}, run: failed}
  # clearing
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
  # map_timing
  - id: order-member-waits-for-outside-parent
    about: Under all_success the member still looks at its parent outside the group, and so never expands.
    clause: [group-needs-a-success, group-unexpanded-sees]
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      prepare: {does: fail}
      load: {group: each}
      check: {group: each, after: [load, prepare]}
    order: [pass, finish list, pass, pass, finish prepare]
    expect: {tasks: {check: upstream_failed}, run: failed}
  # map_timing
  - id: order-member-that-needs-a-success-waits-for-guard
    about: The member ignores its parents once one has expanded, but not the setup further up.
    clause: group-needs-a-success
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      create: {role: setup, does: fail}
      prepare: {after: create}
      load: {group: each}
      check: {group: each, after: [load, prepare], rule: none_failed_min_one_success}
    order: [pass, finish list, pass, pass, finish create]
    expect: {tasks: {check: upstream_failed}, run: failed}
  # several_lists
  - id: lists-inner-source-is-lost
    about: A task that is named in a list within the lists is a source too.
    clause: [lists-length, lists-source-lost]
    tasks:
      fresh: {items: 1}
      late: {items: 1, does: fail}
      shops: {items: 1}
      send: {map_lists: {product: [{concat: [fresh, late]}, shops]}, rule: all_done}
    expect: {tasks: {send: upstream_failed}, run: failed}
  # several_lists
  - id: lists-zip-ends-with-the-third
    about: The third list has lost an item, and is the shortest.
    clause: lists-length
    tasks:
      names: {items: 2}
      prices: {items: 2}
      photos: {map: [succeed, fail]}
      send: {map_lists: {zip: [names, prices, photos]}, rule: all_done}
    expect: {tasks: {send: [success]}, run: success}
  # several_lists
  - id: lists-one-source-twice
    about: A list that is named twice counts twice.
    clause: lists-length
    tasks:
      shops: {items: 2}
      compare: {map_lists: {product: [shops, shops]}}
    expect: {tasks: {compare: [success, success, success, success]}, run: success}
  # several_lists
  - id: mapped-short-circuit-leaves-distant-map
    about: It skips neither its plain child nor the map after that.
    clause: mapped-choice-same-index
    tasks:
      any_new: {map: 2, classic: true, short_circuit: {passes: false}}
      total: {after: any_new}
      send: {after: total, map: 2}
    expect: {tasks: {total: success, send: [success, success]}, run: success}
  # several_lists
  - id: nested-member-sees-outer-member-whole
    about: One skipped index of the outer member skips the inner one, before it can ask for its list.
    clause: nested-no-list
    groups:
      per_shop: {map: 2}
      per_shelf: {group: per_shop, map: 2, map_over: shelves}
    tasks:
      shelves: {group: per_shop, does: [succeed, skip]}
      count: {group: per_shelf}
    expect: {tasks: {count: skipped}, run: success}
  # reading_values
  - id: branch-without-its-value-rejects-nothing
    about: The branch fails for want of a value, so its child is left to its rule.
    clause: reads-value
    tasks:
      pull: {does: fail}
      route: {reads: [pull], rule: all_done, branch: []}
      tidy: {after: route, rule: all_done}
    expect: {tasks: {route: failed, tidy: success}, run: success}
  # missing_instances
  - id: missing-task-gives-no-value
    about: Another parent lets the reader run, and it finds no value.
    clause: reads-value
    tasks:
      retired: {has_instance: false}
      other: {}
      push: {after: other, reads: [retired], rule: one_success}
    expect: {tasks: {push: failed}, run: failed}
  # missing_instances
  - id: missing-map-has-no-indexes
    about: A literal map without an instance gets no indexes, so none of them fails.
    clause: missing-no-state
    tasks:
      work: {}
      retired: {after: work, map: [fail, fail], has_instance: false}
    expect: {tasks: {work: success}, run: success}
  # missing_instances
  - id: missing-guard-holds-its-scope
    about: The rule is met, but the setup further up never ends.
    clause: missing-never-ends
    tasks:
      create: {role: setup, has_instance: false}
      work: {after: create}
      other: {}
      report: {after: [work, other], rule: one_success}
    expect: {tasks: {report: waiting}, run: failed}
  # missing_instances
  - id: missing-work-further-up-holds-teardown
    about: Its parents have ended, and the mapped one among them does not hide the work that has no instance.
    clause: [missing-never-ends, missing-beside-map]
    tasks:
      create: {role: setup}
      retired: {after: create, has_instance: false}
      other: {}
      report: {after: [retired, other], rule: one_success, map: 1}
      delete: {after: [create, report], role: teardown}
    expect: {tasks: {report: [success], delete: waiting}, run: failed}
  # missing_instances
  - id: missing-source-gives-no-list
    about: Another parent meets the rule, and the source has not ended.
    clause: [missing-never-ends, map-no-list]
    tasks:
      retired: {has_instance: false}
      other: {}
      each: {after: other, map: 2, map_over: retired, rule: one_success}
    expect: {tasks: {each: upstream_failed}, run: failed}
  # missing_instances
  - id: missing-parent-beside-mapped-guard
    about: The mapped task is a guard and no parent, so the parent without an instance is still waited for.
    clause: missing-beside-map
    tasks:
      create: {role: setup, map: 1}
      work: {after: create}
      retired: {has_instance: false}
      report: {after: [work, retired]}
    expect: {tasks: {work: success, report: waiting}, run: failed}
  # missing_instances
  - id: missing-map-is-not-done
    about: With no instance to count, none is done and none has succeeded.
    clause: missing-beside-map
    tags: airflow_quirk
    tasks:
      retired: {map: 2, has_instance: false}
      any: {after: retired, rule: one_done}
      some: {after: retired, rule: all_done_min_one_success}
    expect: {tasks: {any: skipped, some: upstream_failed}, run: failed}
  # run_state
  - id: setup-can-be-a-leaf
    about: Only a teardown follows the setup, so the setup's failure fails the run.
    clause: run-leaves
    tasks:
      create: {role: setup, does: fail}
      delete: {after: create, role: teardown}
      other: {}
    expect: {tasks: {delete: upstream_failed, other: success}, run: failed}
  # run_state
  - id: leaf-above-a-teardown-with-a-child
    about: The work's only child does not count, so it is a leaf although a task follows further down.
    clause: run-leaves
    tasks:
      create: {role: setup}
      work: {after: create, does: fail}
      delete: {after: [create, work], role: teardown}
      report: {after: delete}
    expect: {tasks: {work: failed, report: success}, run: failed}
  # run_state
  - id: only-the-last-teardown-decides
    about: Of two teardowns alone, the one that fails has a child, and is no leaf.
    clause: run-teardowns-alone
    tasks:
      drop: {role: teardown, does: fail}
      release: {after: drop, role: teardown}
    expect: {tasks: {drop: failed, release: success}, run: success}
  # map_timing
  - id: trace-has-the-end-of-an-empty-map
    about: A map that begins skipped has its finish in the trace, before the next task starts.
    clause: order-trace
    tasks:
      each: {map: 0}
      last: {after: each, rule: all_done}
    expect: {tasks: {each: skipped, last: success}, starts_after: {last: [each]}}
  # map_timing
  - id: order-names-index-of-skipped-map
    about: The map was skipped unexpanded, so the finish of its index does nothing.
    clause: order-forced
    tasks:
      list: {does: skip}
      each: {map: 2, map_over: list}
      other: {}
    order: [pass, finish list, pass, "finish each[0]"]
    expect: {tasks: {each: skipped}, run: success}
  # map_timing
  - id: tie-is-broken-for-all-indexes
    about: The rejection or the failure wins, and it is the same one for both indexes.
    clause: chance-tie
    tasks:
      route: {branch: []}
      pull: {does: fail}
      each: {after: [route, pull], map: 2}
    order: [pass, finish route, finish pull]
    expect:
      - {tasks: {each: [skipped, skipped]}, run: success}
      - {tasks: {each: [upstream_failed, upstream_failed]}, run: failed}
  # clearing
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
  # map_timing
  - id: member-may-see-its-parent-expand
    about: If it sees its parent expand in the same pass, the member leaves the failure to its index.
    clause: chance-same-pass
    groups:
      each: {map: 1, map_over: list}
    tasks:
      list: {}
      prepare: {does: fail}
      load: {group: each}
      check: {group: each, after: [load, prepare], rule: none_failed_min_one_success}
    order: [pass, finish list, finish prepare]
    expect:
      - {tasks: {check: upstream_failed}, run: failed}
      - {tasks: {check: [upstream_failed]}, run: failed}
  # loops
  - id: loop-forgets-an-earlier-failure
    about: The failure in the first iteration decides nothing in the second.
    clause: loop-iterations
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      fit: {group: tune, does: [fail, succeed]}
      score: {group: tune, after: fit}
      check: {group: tune, rule: all_done}
    expect: {tasks: {score: [upstream_failed, success]}, run: success}
  # loops
  - id: order-iterations-overlap
    about: The second iteration begins while the first still runs, and each task goes by its own.
    clause: [loop-iterations, loop-gate]
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      quick: {group: tune}
      slow: {group: tune, does: [fail, succeed]}
      score: {group: tune, after: slow}
      pick: {group: tune, after: [quick, score], rule: one_success}
      check: {group: tune}
    order: [pass, "finish quick[1]", pass, "finish pick[1]", pass, "finish check[1]", "finish slow[1]"]
    expect: {tasks: {slow: [failed, success], score: [upstream_failed, success]}, run: success}
  # loops
  - id: order-late-branch-keeps-to-its-iteration
    about: The first iteration's branch ends after the second has begun, and skips nothing of that.
    clause: loop-skips
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      quick: {group: tune}
      route: {group: tune, branch: [[], [score]]}
      score: {group: tune, after: route}
      pick: {group: tune, after: [quick, score], rule: one_success}
      check: {group: tune}
    order: [pass, "finish quick[1]", pass, "finish pick[1]", pass, "finish check[1]", "finish route[1]"]
    expect: {tasks: {score: [skipped, success]}, run: success}
  # loops
  - id: every-iteration-sees-outside-parent
    about: The failure before the loop stops the task in the second iteration too.
    clause: loop-iterations
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      pull: {does: fail}
      fit: {group: tune, after: pull}
      check: {group: tune, rule: all_done}
    expect: {tasks: {fit: [upstream_failed, upstream_failed], check: [success, success]}, run: success}
  # loops
  - id: second-loop-sees-the-last-gate
    about: Two loops share no iterations, so the second sees how the first has ended.
    clause: [loop-iterations, loop-exit]
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
      ship: {loop: {gate: confirm, max_iterations: 1}}
    tasks:
      fit: {group: tune, does: [succeed, fail]}
      check: {group: tune}
      send: {group: ship, after: check}
      confirm: {group: ship}
    expect: {tasks: {check: [success, upstream_failed], send: [upstream_failed]}, run: failed}
  # loops
  - id: gate-that-skips-itself-ends-the-loop
    about: Only a gate that succeeds creates the next iteration.
    clause: loop-gate
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      fit: {group: tune}
      check: {group: tune, does: skip}
    expect: {tasks: {fit: [success], check: [skipped]}, run: success}
  # loops
  - id: order-branch-reaches-into-a-loop-at-once
    about: An iteration is not an index, so the branch turns its upstream_failed into a skip.
    clause: loop-skips
    groups:
      tune: {loop: {gate: check, max_iterations: 1}}
    tasks:
      route: {branch: []}
      pull: {does: fail}
      fit: {group: tune, after: [route, pull]}
      check: {group: tune}
    order: [pass, finish pull, pass, finish route]
    expect: {tasks: {fit: [skipped], check: [skipped]}, run: success}
  # retries
  - id: sensor-that-fails-once-is-retried
    about: Only a timeout is not retried.
    clause: [retry-unseen, sensor-time-out]
    tasks:
      wait: {sensor: plain, does: fail_once, retries: 1}
    expect: {tasks: {wait: success}, run: success}
  # the_past
  - id: retry-with-depends-on-past
    about: The task's own failed try does not hold it.
    clause: [retry-unseen, past-holds]
    tasks:
      load: {depends_on_past: true, does: fail_once, retries: 1}
    expect: {tasks: {load: success}, run: success}
  # retries
  - id: skip-is-not-retried
    about: Only a try that fails is followed by another.
    clause: retry-unseen
    tasks:
      load: {does: skip, retries: 1}
    expect: {tasks: {load: skipped}, run: success}
  # retries
  - id: order-finish-is-all-tries
    about: After the one finish the task has failed for good, so the join sees that before the skip.
    clause: [retry-unseen, order-forced]
    tasks:
      pull: {does: fail, retries: 1}
      wait: {does: skip}
      join: {after: [pull, wait]}
    order: [pass, finish pull, pass, finish wait, pass]
    expect: {tasks: {join: upstream_failed}, run: failed}
  # the_past
  - id: past-holds-a-teardown
    about: A teardown is held like any other task.
    clause: past-holds
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown, depends_on_past: true, previous: failed}
    expect: {tasks: {work: success, delete: waiting}, run: running}
  # the_past
  - id: past-ignores-child-without-instance
    about: The child that failed last time is not in this run, so it holds nothing.
    clause: past-downstream
    tasks:
      load: {wait_for_downstream: true}
      retired: {after: load, has_instance: false, previous: failed}
    expect: {tasks: {load: success}, run: success}
  # the_past
  - id: held-map-loses-its-source
    about: The failed source ends the map, which need not wait for the previous run.
    clause: past-still-decided
    tasks:
      list: {does: fail}
      each: {map: 2, map_over: list, rule: all_done, depends_on_past: true, previous: failed}
    expect: {tasks: {each: upstream_failed}, run: failed}
  # the_past
  - id: short-circuit-skips-a-held-task
    about: The held task further down is skipped, so the run can end.
    clause: past-still-decided
    tasks:
      any_new: {short_circuit: {passes: false}}
      pull: {after: any_new}
      load: {after: pull, rule: all_done, depends_on_past: true, previous: failed}
    expect: {tasks: {load: skipped}, run: success}
  # stopping
  - id: stop-comes-after-all-else
    about: The chain beside the named task runs to its end before the timeout.
    clause: stop-moment
    tasks:
      train: {}
      pull: {}
      shape: {after: pull}
      push: {after: shape}
    stop: {how: timeout, while: [train]}
    expect: {tasks: {train: skipped, push: success}, run: failed}
  # stopping
  - id: stop-names-a-whole-map
    about: Both indexes are running when the run times out.
    clause: stop-moment
    tasks:
      each: {map: 2}
    stop: {how: timeout, while: [each]}
    expect: {tasks: {each: [skipped, skipped]}, run: failed}
  # stopping
  - id: stop-after-a-race
    about: The join may see the skip or the failure first, and the timeout leaves it as it is.
    clause: [stop-moment, order-is-free]
    tasks:
      train: {}
      wait: {does: skip}
      pull: {does: fail}
      join: {after: [wait, pull]}
    stop: {how: timeout, while: [train]}
    expect:
      - {tasks: {train: skipped, join: skipped}, run: failed}
      - {tasks: {train: skipped, join: upstream_failed}, run: failed}
  # stopping
  - id: marked-success-after-the-teardown
    about: The teardown has ended, so the run takes the mark in spite of its failed leaf.
    clause: stop-spares-teardowns
    tasks:
      create: {role: setup}
      work: {after: create, does: fail}
      delete: {after: [create, work], role: teardown}
      train: {}
    stop: {how: success, while: [train]}
    expect: {tasks: {work: failed, delete: success, train: success}, run: success}
  # stopping
  - id: fail-fast-after-a-setup
    about: A setup's failure stops the others too, so its child is skipped and not upstream_failed.
    clause: fail-fast-stops
    fail_fast: true
    tasks:
      create: {role: setup, does: fail}
      work: {after: create}
    expect: {tasks: {create: failed, work: skipped}}
  # stopping
  - id: fail-fast-after-a-sensor
    about: A sensor that times out has failed, and stops the others.
    clause: fail-fast-stops
    fail_fast: true
    tasks:
      wait: {sensor: plain, does: time_out}
      work: {after: wait}
    expect: {tasks: {wait: failed, work: skipped}}
  # stopping
  - id: fail-fast-stops-a-setup
    about: Only teardowns are spared.
    clause: fail-fast-spares
    fail_fast: true
    tasks:
      pull: {does: fail}
      create: {after: pull, role: setup}
    expect: {tasks: {pull: failed, create: skipped}}
  # clearing
  - id: fail-fast-holds-after-a-clear
    about: The failure in the second attempt stops the other cleared task.
    clause: [fail-fast-stops, clear-resets]
    fail_fast: true
    tasks:
      pull: {}
      push: {after: pull}
    then: [{clear: pull, downstream: true, does: {pull: fail}}]
    expect: {tasks: {pull: failed, push: skipped}, reruns: [pull]}
  # clearing
  - id: clear-in-three-steps
    about: Each of the three steps fixes one task.
    clause: clear-resets
    tasks:
      a: {does: fail}
      b: {does: fail}
      c: {does: fail}
    then: [{clear: a}, {clear: b}, {clear: c}]
    expect: {tasks: {a: success, b: success, c: success}, run: success, reruns: [a, b, c]}
  # clearing
  - id: mark-and-clear-one-task
    about: The mark comes first, so the clear undoes it.
    clause: clear-resets
    tasks:
      pull: {}
    then: [{mark: {pull: failed}, clear: pull}]
    expect: {tasks: {pull: success}, run: success, reruns: [pull]}
  # clearing
  - id: marks-come-in-their-order
    about: The first mark clears the child, and the second then fails it, so nothing runs.
    clause: [clear-resets, mark-keeps-run]
    tasks:
      pull: {does: fail}
      push: {after: pull}
    then: [{mark: {pull: success, push: failed}}]
    expect: {tasks: {pull: success, push: failed}, run: failed, reruns: []}
  # clearing
  - id: mark-that-clears-nothing-brings-no-pass
    about: The mark meets the rule of the waiting task, but the run has ended and stays so.
    clause: mark-keeps-run
    tasks:
      retired: {has_instance: false}
      pull: {does: fail}
      push: {after: [retired, pull], rule: one_success}
    then: [{mark: {pull: success}}]
    expect: {tasks: {pull: success, push: waiting}, run: failed, reruns: []}
  # clearing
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
  # clearing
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
  # clearing
  - id: cleared-short-circuit-decides-as-before
    about: The step says nothing of the short circuit, so it again does not pass.
    clause: clear-does
    tasks:
      any_new: {short_circuit: {passes: false}}
      load: {after: any_new}
    then: [{clear: any_new, downstream: true}]
    expect: {tasks: {load: skipped}, run: success, reruns: [any_new]}
  # clearing
  - id: cleared-short-circuit-stops-passing
    about: It had passed, and after the clear it does not.
    clause: clear-does
    tasks:
      any_new: {short_circuit: {passes: true}}
      load: {after: any_new}
    then: [{clear: any_new, downstream: true, passes: {any_new: false}}]
    expect: {tasks: {load: skipped}, run: success, reruns: [any_new]}
  # clearing
  - id: what-a-step-says-lasts
    about: The task fails from the first step on, with retries too.
    clause: clear-does
    tasks:
      pull: {retries: 1}
    then: [{clear: pull, does: {pull: fail}}, {clear: pull}]
    expect: {tasks: {pull: failed}, run: failed, reruns: [pull]}
  # clearing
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
  # clearing
  - id: clear-index-takes-a-whole-map-below
    about: The two maps share no group, so every index of the second runs again.
    clause: clear-index
    tasks:
      pull: {map: 2}
      push: {after: pull, map: 2}
    then: [{clear: "pull[1]", downstream: true}]
    expect: {run: success, reruns: ["pull[1]", "push[0]", "push[1]"]}
  # clearing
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
  # clearing
  - id: clear-absent-index-with-downstream
    about: The map is shorter than declared, so the clear names nothing and the task below stays.
    clause: clear-index
    tasks:
      split: {map: [succeed, fail]}
      each: {map: 2, map_over: split, rule: all_done}
      report: {after: each}
    then: [{clear: "each[1]", downstream: true}]
    expect: {tasks: {each: [success], report: success}, run: success, reruns: []}
  # clearing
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
  # clearing
  - id: clear-a-teardown-alone
    about: A teardown does not take its setup along.
    clause: clear-setups
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown, does: fail}
    then: [{clear: delete}]
    expect: {tasks: {delete: success}, run: success, reruns: [delete]}
  # clearing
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
  # clearing
  - id: new-choice-needs-a-clear
    about: The branch would now choose the child, but it does not run again.
    clause: clear-keeps-choices
    tasks:
      route: {branch: []}
      full: {after: route}
    then: [{clear: full, branch: {route: full}}]
    expect: {tasks: {full: skipped}, run: success, reruns: []}
  # clearing
  - id: cleared-map-that-is-not-queued-keeps-its-length
    about: The list is shorter, but no index is queued, so none is removed.
    clause: clear-revises-map
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split}
    then: [{clear: "split[1]", downstream: true, does: {split: fail}}]
    expect: {tasks: {each: [upstream_failed, upstream_failed]}, run: failed, reruns: ["split[1]"]}
  # clearing
  - id: cleared-map-follows-several-lists
    about: One of its two lists has grown, and the map grows with it.
    clause: [clear-revises-map, lists-length]
    tasks:
      fresh: {items: 1}
      late: {map: [fail]}
      send: {map_lists: {concat: [fresh, late]}, rule: all_done}
    then: [{clear: late, downstream: true}]
    expect: {tasks: {send: [success, success]}, run: success, reruns: ["late[0]", "send[0]", "send[1]"]}
  # clearing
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
  # clearing
  - id: cleared-map-failure-before-skipped-source
    about: The verdict is upstream_failed, and that comes before the skip of the source.
    clause: clear-map-source-lost
    tasks:
      list: {}
      other: {}
      each: {after: other, map: 1, map_over: list}
    then: [{mark: {list: skipped, other: failed}, clear: each}]
    expect: {tasks: {each: [upstream_failed]}, run: failed, reruns: []}
  # clearing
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
  # clearing
  - id: mark-a-teardown
    about: A teardown that is named takes the mark.
    clause: mark-sets
    tasks:
      create: {role: setup}
      work: {after: create}
      delete: {after: [create, work], role: teardown, does: fail}
    then: [{mark: {delete: success}}]
    expect: {tasks: {delete: success}, run: success, reruns: []}
  # clearing
  - id: mark-downstream-takes-a-setup
    about: Only teardowns are left out, so the setup below takes the mark and does not run.
    clause: mark-downstream
    tasks:
      pull: {does: fail}
      create: {after: pull, role: setup}
      work: {after: create}
    then: [{mark: {pull: success}, downstream: true}]
    expect: {tasks: {create: success, work: success}, reruns: []}
  # clearing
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
  # clearing
  - id: mark-clears-the-failed-setup
    about: A clear of the work would take in its setup and teardown, and both are failures.
    clause: mark-clears-failures
    tasks:
      create: {role: setup, does: fail}
      work: {after: create}
      delete: {after: [create, work], role: teardown}
    then: [{mark: {work: success}}]
    expect: {tasks: {create: success, work: success, delete: success}, run: success, reruns: [create, delete]}
  # clearing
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
  # refusals
  - id: refused-rule-after-second-parent-setup
    about: The setup need not be the first parent.
    clause: refuse-rule-after-setup
    tasks:
      pull: {}
      create: {role: setup}
      work: {after: [pull, create], rule: all_done}
    expect: refused
  # refusals
  - id: refused-rule-on-reader-of-setup
    about: To read a setup's value is to be its child.
    clause: refuse-rule-after-setup
    tasks:
      create: {role: setup}
      work: {reads: [create], rule: all_done}
    expect: refused
  # refusals
  - id: refused-rule-on-setup-after-setup
    about: Only a teardown is exempt, and not another setup.
    clause: refuse-rule-after-setup
    tasks:
      cluster: {role: setup}
      bucket: {after: cluster, role: setup, rule: all_done}
    expect: refused
  # refusals
  - id: refused-always-in-group-over-several-lists
    about: The member must wait for its group's lists, so its rule cannot be always.
    clause: refuse-always-mapped
    groups:
      each: {map_lists: {concat: [fresh, late]}}
    tasks:
      fresh: {items: 1}
      late: {items: 1}
      send: {group: each, rule: always}
    expect: refused
  # refusals
  - id: refused-group-over-loop-member
    about: A group can no more map over a loop's member than a task can.
    clause: refuse-loop
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
      each: {map: 2, map_over: fit}
    tasks:
      fit: {group: tune}
      check: {group: tune}
      send: {group: each}
    expect: refused
  # refusals
  - id: refused-map-deep-in-mapped-group
    about: A plain group in between does not help.
    clause: refuse-map-in-group
    groups:
      each: {map: 2}
      steps: {group: each}
    tasks:
      send: {group: steps, map: 2}
    expect: refused
  # clearing
  - id: cleared-index-has-no-item-from-marked-source
    about: The source is success without a list, so the map keeps its index, which fails for want of an item.
    clause: [clear-revises-map, mark-gives-no-value]
    tasks:
      list: {}
      each: {map: 1, map_over: list}
    then: [{clear: list, does: {list: fail}}, {mark: {list: success}, clear: each}]
    expect: {tasks: {list: success, each: [failed]}, run: failed}
  # clearing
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
  # groups
  - id: one-choice-for-every-index
    about: The branch has one choice, and every index makes it.
    clause: task-runs
    groups:
      each: {map: 2}
    tasks:
      route: {group: each, branch: quick}
      quick: {group: each, after: route}
      full: {group: each, after: route}
    expect: {tasks: {quick: [success, success], full: [skipped, skipped]}, run: success}
  # missing_instances
  - id: missing-parent-starts-member-without-list
    about: The unseen parent counts as one that has expanded, so the member ignores its parents and finds no list yet.
    clause: missing-beside-map
    tags: airflow_quirk
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      retired: {has_instance: false}
      pull: {map: 1}
      check: {group: each, after: [retired, pull], rule: none_failed_min_one_success}
    expect: {tasks: {check: upstream_failed}, run: failed}
  # stopping
  - id: tie-of-teardown-after-a-mark
    about: The mark skips the setup and fails the source, and either may end the mapped teardown.
    clause: [chance-tie, stop-spares-teardowns]
    groups:
      each: {map: 1, map_over: list}
    tasks:
      list: {}
      create: {after: list, role: setup}
      delete: {group: each, after: create, role: teardown}
    stop: {how: failed, while: [list]}
    expect:
      - {tasks: {list: failed, create: skipped, delete: skipped}}
      - {tasks: {list: failed, create: skipped, delete: upstream_failed}}
  # clearing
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
  # groups
  - id: member-that-needs-a-success-loses-its-source
    about: No parent has expanded, and the skipped source ends both members.
    clause: [map-source-lost, group-needs-a-success]
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {does: skip}
      load: {group: each}
      check: {group: each, after: load, rule: none_failed_min_one_success}
    expect: {tasks: {load: skipped, check: skipped}, run: success}
  # missing_instances
  - id: missing-parent-does-not-start-a-lone-map
    about: The map is in no group, so it still waits for its mapped parent, which never ends.
    clause: missing-beside-map
    tasks:
      list: {}
      retired: {has_instance: false}
      pull: {after: retired, map: 1}
      each: {after: [retired, pull], map: 1, map_over: list, rule: none_failed_min_one_success}
    expect: {tasks: {pull: [waiting], each: waiting}, run: failed}
  # missing_instances
  - id: missing-parent-holds-a-member
    about: No parent is mapped, so the member waits for the one without an instance.
    clause: missing-never-ends
    groups:
      each: {map: 2, map_over: list}
    tasks:
      list: {}
      retired: {has_instance: false}
      check: {group: each, after: retired, rule: none_failed_min_one_success}
    expect: {tasks: {check: waiting}, run: failed}
  # clearing
  - id: cleared-short-map-stays-short
    about: The list is as short as before, and an index that the map never had is not removed.
    clause: clear-revises-map
    tasks:
      split: {map: [succeed, fail]}
      each: {map: 2, map_over: split, rule: all_done}
    then: [{clear: each}]
    expect: {tasks: {each: [success]}, run: success, reruns: ["each[0]"]}
  # the_past
  - id: clear-leaves-a-held-task-and-its-child
    about: Neither task has a state to lose, and both go on waiting.
    clause: [past-run-stays-open, clear-resets]
    tasks:
      load: {depends_on_past: true, previous: failed}
      report: {after: load}
    then: [{clear: load, downstream: true}]
    expect: {tasks: {load: waiting, report: waiting}, run: running, reruns: []}
  # missing_instances
  - id: missing-setup-holds-its-child
    about: A setup without an instance never ends, so its child is never decided.
    clause: missing-never-ends
    tasks:
      create: {role: setup, has_instance: false}
      work: {after: create}
    expect: {tasks: {work: waiting}, run: failed}
  # clearing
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
  # clearing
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
  # loops
  - id: branch-beside-mapped-skipper-reaches-later-iterations
    about: The mapped short circuit skips nothing in the loop, and the plain branch beside it still does.
    clause: loop-skips
    groups:
      tune: {loop: {gate: check, max_iterations: 2}}
    tasks:
      any_new: {map: 1, classic: true, short_circuit: {passes: true}}
      route: {branch: []}
      fit: {group: tune, after: [any_new, route]}
      check: {group: tune, rule: all_done}
    expect: {tasks: {fit: [skipped, skipped], check: [success, success]}, run: success}
  # map_timing
  - id: tie-at-the-second-index-alone
    about: The failure ends the first index. Only the second is rejected too, so only that can go either way.
    clause: chance-tie
    tasks:
      route: {map: 2, classic: true, branch: [[each], []]}
      pull: {does: fail}
      each: {after: [route, pull], map: 2}
    order: [pass, "finish route[0]", "finish route[1]", finish pull]
    expect:
      - {tasks: {each: [upstream_failed, skipped]}, run: failed}
      - {tasks: {each: [upstream_failed, upstream_failed]}, run: failed}
  # map_timing
  - id: order-later-member-loses-its-source-at-once
    about: The skipped source ends the second member in the same pass as the first, before the failure comes.
    clause: [map-expands, map-source-lost]
    groups:
      each: {map: 1, map_over: list}
    tasks:
      list: {does: skip}
      prepare: {does: fail}
      load: {group: each}
      check: {group: each, after: [load, prepare]}
    order: [pass, finish list, pass, finish prepare]
    expect: {tasks: {load: skipped, check: skipped}, run: success}
  # clearing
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
