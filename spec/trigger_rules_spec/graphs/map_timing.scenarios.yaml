# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Timing around maps
about: >-
  A map over a task is decided by two things, its rule and its source, and they can disagree. A source that fails or is
  skipped takes the map with it. A rule that lets the map go before its list exists ends it `upstream_failed`. Where both
  speak in one pass, the result can depend on task names or on chance, so these scenarios allow each.
mistakes:
  - Giving a mapped task a `one_` rule. Its rule may be met before its list exists, and then it never runs.
  - Giving a mapped task a rule that a failed source does not meet, such as `all_skipped`. Either state may win.
tags: map_timing

scenarios:
  - id: map-let-go-as-source-is-skipped
    clause: [chance-same-pass, map-no-list]
    about: >-
      One pass skips the source and lets the map go. A pass takes tasks by name, so the map either sees the skip, or
      finds no list.
    tasks:
      quick: {}
      all_files: {after: [quick], rule: one_failed}
      each: {after: [quick], rule: one_success, map: [succeed], map_over: all_files}
    expect:
      - {tasks: {all_files: skipped, each: skipped}, run: success}
      - {tasks: {all_files: skipped, each: upstream_failed}, run: failed}

  - id: map-let-go-as-mapped-source-is-skipped
    clause: [chance-same-pass, map-no-list]
    about: The same with a mapped source, whose skipped indexes leave the map either an empty list or none.
    tasks:
      quick: {}
      all_files: {after: [quick], rule: one_failed, map: [succeed]}
      each: {after: [quick], rule: one_success, map: [succeed], map_over: all_files}
    expect:
      - {tasks: {all_files: [skipped], each: skipped}, run: success}
      - {tasks: {all_files: [skipped], each: upstream_failed}, run: failed}

  - id: race-empty-map-against-failure
    clause: [map-empty, order-is-free]
    about: An empty map that waits for nothing is skipped at once, and that skip races with a failure like any other.
    tasks:
      bad: {does: fail}
      none: {after: [bad], rule: always, map: []}
      join: {after: [bad, none]}
    expect:
      - {tasks: {none: skipped, join: skipped}, run: success}
      - {tasks: {none: skipped, join: upstream_failed}, run: failed}

  - id: race-map-outruns-mapped-source
    clause: [map-no-list, order-is-free]
    about: The first success of a mapped source lets a one_success map go, perhaps before the list is whole.
    tasks:
      source: {map: [succeed, skip]}
      each: {rule: one_success, map: [succeed, succeed], map_over: source}
    expect:
      - {tasks: {each: upstream_failed}, run: failed}
      - {tasks: {each: [success]}, run: success}

  - id: race-between-expanded-indexes
    clause: [order-is-free, map-indexes-upstream]
    about: Indexes that are made at run time race as those of a literal list do.
    tasks:
      source: {}
      each: {map: [skip, fail], map_over: source}
      join: {after: [each]}
    expect:
      - {tasks: {join: skipped}, run: success}
      - {tasks: {join: upstream_failed}, run: failed}

  - id: race-between-indexes-of-shortened-map
    clause: [map-length-over-map, order-is-free]
    about: A map that has lost an index to its source's failure still races with the rest.
    tasks:
      source: {map: [succeed, fail, succeed]}
      each: {rule: all_done, map: [skip, fail, succeed], map_over: source}
      join: {after: [each]}
    expect:
      - {tasks: {each: [skipped, failed], join: skipped}, run: success}
      - {tasks: {each: [skipped, failed], join: upstream_failed}, run: failed}

  - id: race-in-each-index-of-group
    clause: [group-same-index, order-is-free]
    about: Each index of a mapped group has a race of its own.
    tasks:
      a: {group: g, does: [skip, fail]}
      b: {group: g, does: [fail, skip]}
      join: {after: [a, b], group: g}
    groups:
      g: {map: 2}
    expect:
      - tasks: {join: [skipped, skipped]}
      - tasks: {join: [skipped, upstream_failed]}
      - tasks: {join: [upstream_failed, skipped]}
      - tasks: {join: [upstream_failed, upstream_failed]}

  - id: race-empty-group-against-failure
    clause: map-first-instances
    about: An empty map with no upstreams is skipped as the run is created, so no failure can come first.
    tasks:
      none: {group: g}
      bad: {does: fail}
      join: {after: [none, bad]}
    groups:
      g: {map: 0}
    expect:
      tasks: {none: skipped, join: skipped}
      run: success

  - id: race-early-index-against-branch
    clause: [chance-mid-run-skip, skip-in-pass]
    about: An index that was queued early may run, or be skipped in mid-run once the branch has rejected its task.
    tasks:
      pick: {branch: [other]}
      other: {after: [pick]}
      early: {after: [pick], rule: always, map: [succeed]}
    expect:
      - tasks: {early: [success]}
      - tasks: {early: [skipped]}

  - id: race-index-keeps-upstream-failed
    clause: [skip-at-once, order-is-free]
    about: A branch's skip does not replace the upstream_failed of an index, as it does that of a plain task.
    tasks:
      pick: {branch: [other]}
      other: {after: [pick]}
      bad: {does: fail}
      each: {after: [pick, bad], map: [succeed]}
    expect:
      - {tasks: {each: [skipped]}, run: success}
      - {tasks: {each: [upstream_failed]}, run: failed}

  - id: order-short-circuit-replaces-failure-of-index
    clause: skip-at-once
    about: A short circuit's skip reaches every index at once, and replaces an upstream_failed as it does on a plain task.
    tasks:
      gate: {short_circuit: {passes: false, skips: children}}
      bad: {does: fail}
      each: {after: [gate, bad], map: [succeed]}
    order: [pass, finish bad, pass, finish gate]
    expect:
      tasks: {each: [skipped]}
      run: success

  - id: race-early-source-of-skipped-map
    clause: [skip-at-once, order-is-free]
    about: A map that a short circuit skips stays skipped, even if its source ran early and gave a list.
    tasks:
      gate: {short_circuit: {passes: false}}
      source: {after: [gate], rule: always}
      each: {after: [gate], map: [succeed], map_over: source}
    expect:
      - tasks: {source: skipped, each: skipped}
      - tasks: {source: success, each: skipped}

  - id: race-shared-with-map
    clause: [map-source-lost, order-is-free]
    about: A map over a source that skips takes the same side of the race as a plain task with the same upstreams.
    tasks:
      bad: {does: fail}
      source: {does: skip}
      plain: {after: [bad, source]}
      each: {after: [bad], map: [succeed], map_over: source}
    expect:
      - tasks: {plain: skipped, each: skipped}
      - tasks: {plain: upstream_failed, each: upstream_failed}

  - id: race-passed-on-to-map
    clause: [map-expands, order-is-free]
    about: A map whose rule is not met learns nothing early from its mapped source, so it follows the race above it.
    tasks:
      bad: {does: fail}
      optional: {does: skip}
      join: {after: [bad, optional]}
      all_files: {after: [optional], map: [succeed]}
      each: {after: [join], map: [succeed], map_over: all_files}
    expect:
      - tasks: {join: skipped, each: skipped}
      - tasks: {join: upstream_failed, each: upstream_failed}

  - id: order-one-index-starts
    clause: [order-forced, map-indexes-upstream]
    about: One index may start while another is still queued.
    tasks:
      each: {map: [succeed, fail]}
    order: [pass, "start each[1]"]
    expect:
      tasks: {each: [success, failed]}

  - id: order-member-expands-before-its-turn
    clause: group-unexpanded-sees
    about: A member of a group that has expanded waits for its own index above, however many passes go by.
    tasks:
      source: {}
      a: {group: g}
      b: {after: [a], group: g}
    groups:
      g: {map: 1, map_over: source}
    order: [pass, finish source, pass, pass]
    expect:
      tasks: {a: [success], b: [success]}

  - id: tie-failed-source-against-rule
    clause: chance-tie
    about: The failed source says upstream_failed and the rule says skipped, in one pass.
    tasks:
      source: {does: fail}
      each: {rule: all_skipped, map: [succeed], map_over: source}
    order: [pass, finish source, pass]
    expect:
      - {tasks: {each: upstream_failed}, run: failed}
      - {tasks: {each: skipped}, run: success}

  - id: tie-passed-on-to-next-map
    clause: chance-tie
    about: Whichever check wins on the first map, the next map follows it.
    tasks:
      a: {does: fail}
      b: {rule: all_skipped, map: [succeed], map_over: a}
      c: {map: [succeed], map_over: b}
    expect:
      - tasks: {b: upstream_failed, c: upstream_failed}
      - tasks: {b: skipped, c: skipped}

  - id: tie-at-end-of-blocked-maps
    clause: chance-tie
    about: A failure runs down a row of maps, and meets a rule that says skipped at the last.
    tasks:
      a: {map: [fail, fail, succeed]}
      b: {map: [succeed, succeed, succeed], map_over: a}
      c: {after: [a], rule: one_done, map: [succeed, succeed, succeed], map_over: b}
      d: {rule: one_done, map: [succeed, succeed, succeed], map_over: c}
    expect:
      - {tasks: {c: upstream_failed, d: upstream_failed}, run: failed}
      - {tasks: {c: upstream_failed, d: skipped}, run: success}

  - id: tie-for-each-member
    clause: chance-tie
    about: Two members of a group whose source fails are decided one by one.
    tasks:
      none: {after: [source], rule: always, map: []}
      source: {does: fail}
      a: {after: [none], group: g}
      b: {rule: all_skipped, group: g}
    groups:
      g: {map: 1, map_over: source}
    expect:
      - tasks: {a: skipped, b: skipped}
      - tasks: {a: skipped, b: upstream_failed}
      - tasks: {a: upstream_failed, b: skipped}
      - tasks: {a: upstream_failed, b: upstream_failed}

  - id: map-failure-outranks-source-skipped-with-it
    clause: [map-expands, map-source-lost]
    about: One failure blocks the map and has its source skipped. The failure decides.
    tasks:
      bad: {does: fail}
      all_files: {after: [bad], rule: all_skipped}
      each: {after: [bad], map: [succeed], map_over: all_files}
    expect:
      tasks: {all_files: skipped, each: upstream_failed}
      run: failed

  - id: group-skipped-before-its-source
    clause: map-source-lost
    about: A skip above a group and its source reaches every member, whatever else those wait for.
    tasks:
      other: {}
      none: {map: []}
      source: {after: [none]}
      a: {after: [none], group: g}
      b: {after: [a, other], rule: none_failed, group: g}
    groups:
      g: {map: 1, map_over: source}
    expect:
      tasks: {source: skipped, a: skipped, b: skipped}
      run: success

  - id: race-alert-in-group-outruns-source
    clause: [map-no-list, order-is-free]
    about: The first failure of a mapped source may let a one_failed member go before the list turns out empty.
    tasks:
      source: {map: [fail, fail]}
      work: {group: g}
      alert: {after: [work], rule: one_failed, group: g}
    groups:
      g: {map: 2, map_over: source}
    expect:
      - {tasks: {work: upstream_failed, alert: upstream_failed}, run: failed}
      - {tasks: {work: upstream_failed, alert: skipped}, run: success}

  - id: race-alert-in-group-with-empty-list
    clause: [map-empty, order-is-free]
    about: Whichever way its upstream is blocked, a member whose list has turned out empty is skipped.
    tasks:
      optional: {does: skip}
      source: {map: [fail]}
      work: {after: [optional], group: g}
      alert: {after: [work], rule: one_failed, group: g}
    groups:
      g: {map: 1, map_over: source}
    expect:
      - tasks: {work: skipped, alert: skipped}
      - tasks: {work: upstream_failed, alert: skipped}

  - id: race-member-outruns-source
    clause: [map-no-list, order-is-free]
    about: A member whose upstream is skipped early meets all_done, perhaps before the group has its list.
    tasks:
      optional: {does: skip}
      source: {}
      work: {after: [optional], group: g}
      report: {after: [work], rule: all_done, group: g}
    groups:
      g: {map: 0, map_over: source}
    expect:
      - {tasks: {work: skipped, report: upstream_failed}, run: failed}
      - {tasks: {work: skipped, report: skipped}, run: success}

  - id: race-one-index-lets-member-expand
    clause: [group-unexpanded-sees, order-is-free]
    about: One index's success lets a one_done member expand, so that index can fail before the other has skipped.
    tasks:
      source: {}
      work: {group: g, does: [skip, succeed]}
      report: {after: [work], rule: one_done, group: g, does: fail}
      join: {after: [work, report]}
      last: {after: [report], rule: all_done}
    groups:
      g: {map: 2, map_over: source}
    expect:
      - tasks: {join: skipped}
      - tasks: {join: upstream_failed}

  - id: race-member-outruns-expanded-source
    clause: [map-no-list, order-is-free]
    about: A group over a map that itself expands at run time may have its rule met between that map's indexes.
    tasks:
      first: {}
      source: {map: [skip, succeed], map_over: first}
      work: {rule: one_done, group: g}
    groups:
      g: {map: 2, map_over: source}
    expect:
      - {tasks: {work: [success]}, run: success}
      - {tasks: {work: upstream_failed}, run: failed}

  - id: tie-closed-gate-against-failure
    clause: chance-tie
    about: An index learns of a short circuit's skip at the next pass, where its rule may find a failure too.
    tasks:
      bad: {does: fail}
      gate: {short_circuit: {passes: false}, group: g}
      work: {after: [gate, bad], group: g}
    groups:
      g: {map: 1}
    order: [pass, "finish gate[0]", finish bad, pass]
    expect:
      - tasks: {work: [skipped]}
      - tasks: {work: [upstream_failed]}

  - id: tie-for-each-map
    clause: chance-tie
    about: Two maps with the same tie need not break it the same way.
    tasks:
      source: {does: fail}
      a: {rule: all_skipped, map: [succeed], map_over: source}
      b: {rule: all_skipped, map: [succeed], map_over: source}
    expect:
      - tasks: {a: skipped, b: skipped}
      - tasks: {a: skipped, b: upstream_failed}
      - tasks: {a: upstream_failed, b: skipped}
      - tasks: {a: upstream_failed, b: upstream_failed}

  - id: race-skipped-source-beats-rule
    clause: [map-source-lost, order-is-free]
    about: A skipped source ends a map at once, though its rule would have waited and then found a failure.
    tasks:
      none: {after: [bad], rule: always, map: []}
      bad: {does: fail}
      each: {after: [bad], rule: one_success, map: [], map_over: none}
      join: {after: [each, bad]}
    expect:
      - tasks: {each: skipped, join: skipped}
      - tasks: {each: skipped, join: upstream_failed}
      - tasks: {each: upstream_failed, join: upstream_failed}

  - id: race-skipped-source-down-two-maps
    clause: [map-source-lost, order-is-free]
    about: A skipped source races with a failure at the first map, and the second map follows the first.
    tasks:
      none: {after: [bad], rule: always, map: []}
      bad: {does: fail}
      first: {after: [bad], map: [], map_over: none}
      second: {map: [], map_over: first}
    expect:
      - tasks: {first: skipped, second: skipped}
      - tasks: {first: upstream_failed, second: upstream_failed}

  - id: race-list-decides-whether-gate-runs
    clause: [map-no-list, order-is-free]
    about: A map that outruns its source blocks the short circuit after it, so the alert is not skipped.
    tasks:
      source: {}
      bad: {does: fail}
      each: {after: [bad], rule: one_failed, map: [succeed], map_over: source}
      gate: {after: [each], short_circuit: {passes: false}}
      alert: {after: [gate], rule: one_failed}
    expect:
      - tasks: {each: [success], gate: success, alert: skipped}
      - tasks: {each: upstream_failed, gate: upstream_failed, alert: success}

  - id: race-always-in-nested-group-outruns-source
    clause: [map-no-list, order-is-free]
    about: A plain group between them lets `always` into a mapped group, where it does not wait for the list.
    tasks:
      start: {}
      none: {after: [start], rule: always, map: []}
      anyway: {rule: always, group: inner}
    groups:
      outer: {map: 0, map_over: none}
      inner: {group: outer}
    expect:
      - tasks: {anyway: skipped}
      - tasks: {anyway: upstream_failed}

  - id: race-emptied-map-against-failure
    clause: [map-empty, order-is-free]
    about: A map whose list turns out empty is skipped, and that skip races with a failure.
    tasks:
      source: {map: [skip]}
      each: {rule: all_done, map: [succeed], map_over: source}
      bad: {does: fail}
      join: {after: [each, bad]}
    expect:
      - tasks: {each: skipped, join: skipped}
      - tasks: {each: skipped, join: upstream_failed}

  - id: race-decided-map-stays-decided
    clause: pass-decides-once
    about: A map that its rule has skipped stays so when its source is blocked later.
    tasks:
      first: {map: [fail, skip]}
      source: {rule: none_failed_min_one_success, map: [succeed, succeed], map_over: first}
      each: {after: [first], rule: all_failed, map: [succeed, succeed], map_over: source}
      plain: {after: [first]}
    expect:
      - tasks: {each: skipped, plain: skipped}
      - tasks: {each: skipped, plain: upstream_failed}
      - tasks: {each: upstream_failed, plain: upstream_failed}

  - id: order-member-waits-for-every-index-to-fail
    clause: group-needs-a-success
    about: A member that needs a success expands with its upstreams, and each index is then blocked by its own failure.
    tasks:
      source: {}
      bad: {group: g, does: fail}
      optional: {group: g, does: skip}
      work: {after: [bad, optional], rule: none_failed_min_one_success, group: g}
      join: {after: [work, optional]}
    groups:
      g: {map: 2, map_over: source}
    order: [pass, finish source, pass, "finish bad[0]", pass, "finish bad[1]", pass, pass]
    expect:
      tasks: {work: [upstream_failed, upstream_failed], join: upstream_failed}

  - id: order-member-expands-before-outside-upstream-ends
    clause: group-needs-a-success
    about: >-
      A member that needs a success does not wait for an upstream outside the group before it expands. That upstream's
      failure then blocks each index.
    source: https://github.com/apache/airflow/pull/69377
    tasks:
      source: {}
      outside: {does: fail}
      first: {group: g}
      second: {after: [first, outside], rule: none_failed_min_one_success, group: g}
      join: {after: [second]}
    groups:
      g: {map: 2, map_over: source}
    order: [pass, finish source, pass, pass, finish outside]
    expect:
      tasks: {second: [upstream_failed, upstream_failed], join: upstream_failed}

  - id: order-map-is-skipped-as-its-source-is-blocked
    clause: [chance-same-pass, chance-tie]
    about: One pass blocks the source and finds the map's other parent skipped. The map may or may not see the first.
    tasks:
      quick: {does: skip}
      bad: {does: fail}
      all_files: {after: [bad]}
      each: {after: [quick], map: 2, map_over: all_files}
    order: [pass, finish quick, finish bad, pass]
    expect:
      - tasks: {all_files: upstream_failed, each: skipped}
      - tasks: {all_files: upstream_failed, each: upstream_failed}

  - id: order-queued-index-below-a-late-short-circuit
    clause: chance-mid-run-skip
    about: A failure lets an all_done index be queued before the short circuit above it ends. It runs, or is skipped.
    groups:
      g: {map: 1}
    tasks:
      check: {group: g, short_circuit: {passes: false}}
      bad: {group: g, does: fail}
      middle: {group: g, after: [check, bad]}
      log: {group: g, after: [middle], rule: all_done}
    order: [pass, "finish bad[0]", pass, pass, "finish check[0]"]
    expect:
      - tasks: {middle: [upstream_failed], log: [success]}
      - tasks: {middle: [upstream_failed], log: [skipped]}

  - id: order-branch-leaves-upstream-failed-indexes
    about: A branch does not reach indexes as it ends, so it cannot turn their upstream_failed into a skip.
    clause: skip-at-once
    tasks:
      route: {branch: []}
      pull: {does: fail}
      each: {after: [route, pull], map: 2}
    order: [pass, finish pull, pass, finish route]
    expect: {tasks: {each: [upstream_failed, upstream_failed]}, run: failed}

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

  - id: order-one-index-is-no-list
    about: The rule is met by the first index of the source, while the second has yet to end.
    clause: map-no-list
    tasks:
      split: {map: 2}
      each: {map: 2, map_over: split, rule: one_success}
    order: [pass, "finish split[0]", pass]
    expect: {tasks: {each: upstream_failed}, run: failed}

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

  - id: trace-has-the-end-of-an-empty-map
    about: A map that begins skipped has its finish in the trace, before the next task starts.
    clause: order-trace
    tasks:
      each: {map: 0}
      last: {after: each, rule: all_done}
    expect: {tasks: {each: skipped, last: success}, starts_after: {last: [each]}}

  - id: order-names-index-of-skipped-map
    about: The map was skipped unexpanded, so the finish of its index does nothing.
    clause: order-forced
    tasks:
      list: {does: skip}
      each: {map: 2, map_over: list}
      other: {}
    order: [pass, finish list, pass, "finish each[0]"]
    expect: {tasks: {each: skipped}, run: success}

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
