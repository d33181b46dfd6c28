# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Task groups
about: >-
  A plain group changes no state; it only gives a branch one name for its first tasks. A mapped group runs its members
  once for each index, and each member sees only its own index of the other members. A task after the group sees every
  index.
mistakes:
  - Expecting one failed index to stop the others. Each index goes its own way until the group ends.
  - >-
    Relying on a branch or a short circuit inside a mapped group. Several Airflow releases get it wrong, each in its own
    way.
tags: groups

scenarios:
  - id: group-changes-nothing
    clause: graph-edges
    about: States pass into and out of a plain group as if it were not there.
    tasks:
      bad: {does: fail}
      a: {after: [bad], group: g}
      b: {after: [a], group: g}
      last: {after: [b]}
    groups:
      g: {}
    expect:
      tasks: {a: upstream_failed, b: upstream_failed, last: upstream_failed}
      run: failed

  - id: branch-chooses-group
    clause: branch-to-group
    about: Choosing a group chooses its first tasks.
    tasks:
      pick: {branch: [left]}
      a: {after: [pick], group: left}
      b: {after: [a], group: left}
      c: {after: [pick], group: right}
      d: {after: [c], group: right}
    groups:
      left: {}
      right: {}
    expect:
      tasks: {a: success, b: success, c: skipped, d: skipped}
      run: success

  - id: branch-chooses-outer-group
    clause: branch-to-group
    about: The first tasks of a group include those of the groups nested in it.
    tasks:
      pick: {branch: [outer]}
      a: {after: [pick], group: outer}
      b: {after: [pick], group: inner}
      other: {after: [pick]}
    groups:
      outer: {}
      inner: {group: outer}
    expect:
      tasks: {a: success, b: success, other: skipped}
      run: success

  - id: branch-chooses-inner-group
    clause: branch-to-group
    about: Choosing a nested group does not choose the group around it.
    tasks:
      pick: {branch: [inner]}
      a: {after: [pick], group: outer}
      b: {after: [pick], group: inner}
    groups:
      outer: {}
      inner: {group: outer}
    expect:
      tasks: {a: skipped, b: success}
      run: success

  - id: mapped-group-failure-keeps-to-its-index
    clause: group-same-index
    about: A failure blocks only its own index, and the task after the group.
    tasks:
      a: {group: g, does: [succeed, fail, succeed]}
      b: {after: [a], group: g}
      last: {after: [b]}
    groups:
      g: {map: 3}
    expect:
      tasks: {a: [success, failed, success], b: [success, upstream_failed, success], last: upstream_failed}
      run: failed

  - id: mapped-group-skip-keeps-to-its-index
    clause: group-same-index
    about: A skip travels only along its own index.
    tasks:
      a: {group: g, does: [skip, succeed]}
      b: {after: [a], group: g}
      last: {after: [b], rule: none_failed_min_one_success}
    groups:
      g: {map: 2}
    expect:
      tasks: {a: [skipped, success], b: [skipped, success], last: success}
      run: success

  - id: mapped-group-rules-by-index
    clause: group-same-index
    about: Each rule is judged on its own index.
    tasks:
      a: {group: g, does: [succeed, fail, skip]}
      alert: {after: [a], group: g, rule: one_failed}
      lenient: {after: [a], group: g, rule: none_failed}
      fallback: {after: [a], group: g, rule: all_skipped}
    groups:
      g: {map: 3}
    expect:
      tasks:
        alert: [skipped, success, skipped]
        lenient: [success, upstream_failed, success]
        fallback: [skipped, skipped, success]
      run: failed

  - id: mapped-group-nested-plain-group
    clause: group-same-index
    about: A plain group inside a mapped one shares its indexes.
    tasks:
      a: {group: g, does: [fail, succeed]}
      b: {after: [a], group: inner}
    groups:
      g: {map: 2}
      inner: {group: g}
    expect:
      tasks: {b: [upstream_failed, success]}
      run: failed

  - id: mapped-group-inside-plain-group
    clause: group-same-index
    about: A plain group around a mapped one changes nothing.
    tasks:
      a: {group: g, does: [fail, succeed]}
      b: {after: [a], group: g}
    groups:
      outer: {}
      g: {map: 2, group: outer}
    expect:
      tasks: {b: [upstream_failed, success]}
      run: failed

  - id: mapped-group-outside-upstream
    clause: [map-indexes-upstream, group-same-index]
    about: An upstream outside the group counts for every index.
    tasks:
      bad: {does: fail}
      a: {after: [bad], group: g}
    groups:
      g: {map: 2}
    expect:
      tasks: {a: [upstream_failed, upstream_failed]}
      run: failed

  - id: mapped-groups-in-a-row
    clause: [map-indexes-upstream, group-same-index]
    about: Each index of the second group sees every index of the first.
    tasks:
      a: {group: first, does: [succeed, fail]}
      b: {after: [a], group: second}
    groups:
      first: {map: 2}
      second: {map: 2}
    expect:
      tasks: {b: [upstream_failed, upstream_failed]}
      run: failed

  - id: mapped-group-over-source
    clause: [map-expands, graph-edges, group-same-index]
    about: A group mapped over a task expands after it, and goes index by index.
    tasks:
      source: {}
      a: {group: g, does: [succeed, fail]}
      b: {after: [a], group: g}
    groups:
      g: {map: 2, map_over: source}
    expect:
      tasks: {a: [success, failed], b: [success, upstream_failed]}
      run: failed

  - id: mapped-group-over-failed-source
    clause: map-source-lost
    about: The members never expand, and keep single states.
    tasks:
      source: {does: fail}
      a: {group: g}
      b: {after: [a], group: g}
    groups:
      g: {map: 2, map_over: source}
    expect:
      tasks: {a: upstream_failed, b: upstream_failed}
      run: failed

  - id: mapped-group-over-skipped-source
    clause: map-source-lost
    about: A skipped source skips the members before they expand.
    tasks:
      source: {does: skip}
      a: {group: g}
      b: {after: [a], group: g}
    groups:
      g: {map: 2, map_over: source}
    expect:
      tasks: {a: skipped, b: skipped}
      run: success

  - id: mapped-group-over-empty-list
    clause: map-empty
    about: With no indexes, each member is a single skipped task.
    tasks:
      source: {}
      a: {group: g}
      b: {after: [a], group: g}
      last: {after: [b], rule: none_failed}
    groups:
      g: {map: 0, map_over: source}
    expect:
      tasks: {a: skipped, b: skipped, last: success}
      run: success

  - id: mapped-group-teardown-by-index
    clause: [group-same-index, teardown-rule]
    about: Each index is torn down only if its own setup succeeded.
    tasks:
      create: {group: g, role: setup, does: [succeed, fail]}
      work: {after: [create], group: g}
      delete: {after: [create, work], group: g, role: teardown}
    groups:
      g: {map: 2}
    expect:
      tasks: {work: [success, upstream_failed], delete: [success, upstream_failed]}
      run: failed

  - id: mapped-group-branch-by-index
    clause: skip-in-pass
    about: Each index makes its own choice. Airflow 3.2 and 3.3 ignore it, which their tracker calls a bug.
    source:
      - https://github.com/apache/airflow/issues/67265
      - https://github.com/apache/airflow/issues/30883
    tasks:
      pick: {group: g, branch: [[a], [b]]}
      a: {after: [pick], group: g}
      b: {after: [pick], group: g}
    groups:
      g: {map: 2}
    expect:
      tasks: {a: [success, skipped], b: [skipped, success]}
      run: success

  - id: mapped-group-short-circuit-by-index
    clause: skip-in-pass
    about: A closed short circuit skips the children of its own index only.
    source: https://github.com/apache/airflow/issues/48845
    tasks:
      gate: {group: g, short_circuit: {passes: [true, false], skips: children}}
      a: {after: [gate], group: g}
      b: {after: [a], group: g, rule: none_failed}
    groups:
      g: {map: 2}
    expect:
      tasks: {a: [success, skipped], b: [success, success]}
      run: success

  - id: mapped-group-min-one-success-by-index
    clause: group-needs-a-success
    about: >-
      One failed index must not block the whole member before it expands. The threads establish judging by index for
      other rules, and that this rule must not be settled before the group expands.
    source:
      - https://github.com/apache/airflow/pull/67684
      - https://github.com/apache/airflow/pull/69377
    tasks:
      source: {}
      a: {group: g, does: [succeed, fail]}
      b: {after: [a], group: g, rule: none_failed_min_one_success}
    groups:
      g: {map: 2, map_over: source}
    expect:
      tasks: {a: [success, failed], b: [success, upstream_failed]}
      run: failed

  - id: mapped-group-done-min-one-success-by-index
    clause: group-needs-a-success
    about: >-
      The member expands and runs after its own index's success. The thread fixes the same early verdict for
      none_failed_min_one_success; none names this rule.
    source: https://github.com/apache/airflow/pull/69377
    tasks:
      source: {}
      a: {group: g}
      b: {after: [a], group: g, rule: all_done_min_one_success}
    groups:
      g: {map: 2, map_over: source}
    expect:
      tasks: {a: [success, success], b: [success, success]}
      run: success

  - id: mapped-group-every-index-blocked
    clause: group-unexpanded-sees
    about: A member that needs one upstream of some kind, and finds it in no index, keeps a single state.
    tasks:
      source: {}
      a: {group: g, does: skip}
      any_good: {after: [a], group: g, rule: one_success}
      any_done: {after: [a], group: g, rule: one_done}
    groups:
      g: {map: 2, map_over: source}
    expect:
      tasks: {a: [skipped, skipped], any_good: skipped, any_done: skipped}
      run: success

  - id: mapped-group-min-one-success-every-index-blocked
    clause: group-needs-a-success
    about: The two rules that need a success leave the decision to the indexes, even where every index has failed.
    tasks:
      source: {}
      a: {group: g, does: fail}
      b: {after: [a], group: g, rule: none_failed_min_one_success}
      c: {after: [a], group: g, rule: all_done_min_one_success}
    groups:
      g: {map: 2, map_over: source}
    expect:
      tasks: {b: [upstream_failed, upstream_failed], c: [upstream_failed, upstream_failed]}
      run: failed

  - id: mapped-group-one-success-judged-whole
    clause: group-unexpanded-sees
    about: >-
      Until it expands, a member with a one_ rule looks at every index. With no success in any, it takes a single state,
      though the first index alone would be skipped.
    source: https://github.com/apache/airflow/pull/67684
    tasks:
      source: {}
      a: {group: g, does: [skip, fail]}
      b: {after: [a], group: g, rule: one_success}
    groups:
      g: {map: 2, map_over: source}
    expect:
      tasks: {b: upstream_failed}
      run: failed

  - id: mapped-group-skip-reaches-same-index-outside
    clause: skip-in-pass
    about: >-
      A short circuit in a mapped group skips the same index of a mapped child outside the group. It does not skip a
      child that is not mapped.
    tasks:
      gate: {group: g, short_circuit: {passes: [true, false]}}
      each: {after: [gate], map: 3}
      plain: {after: [gate]}
    groups:
      g: {map: 2}
    expect:
      tasks: {each: [success, skipped, success], plain: success}
      run: success

  - id: mapped-group-same-branch-for-every-index
    clause: [skip-in-pass, task-runs]
    about: A branch that makes one choice makes it in every index.
    tasks:
      pick: {group: g, branch: [left]}
      left: {after: [pick], group: g}
    groups:
      g: {map: 2}
    expect:
      tasks: {left: [success, success]}
      run: success

  - id: mapped-group-alert-for-later-index
    clause: [run-ends, group-same-index]
    about: An alert that is skipped at the first index still runs at the second, and the run ends only after it.
    source: https://airflow.apache.org/docs/apache-airflow/stable/core-concepts/dag-run.html#dag-run-status
    tasks:
      source: {}
      work: {group: g, does: [succeed, fail]}
      alert: {after: [work], rule: one_failed, group: g, does: fail}
    groups:
      g: {map: 2, map_over: source}
    order: [pass, finish source, pass, "finish work[0]", "finish work[1]", pass]
    expect:
      tasks: {alert: [skipped, failed]}
      run: failed

  - id: mapped-group-later-index-fails-the-run
    clause: [run-by-leaves, map-expands]
    about: Every index of a leaf counts for the run, even if the member expands only after its upstreams have ended.
    source: https://airflow.apache.org/docs/apache-airflow/stable/core-concepts/dag-run.html#dag-run-status
    tasks:
      source: {}
      warm_up: {after: [source]}
      extract: {group: g, does: [skip, fail]}
      load: {after: [extract, warm_up], group: g}
    groups:
      g: {map: 2, map_over: source}
    order: [pass, finish source, pass, "finish extract[0]", "finish extract[1]", finish warm_up, pass]
    expect:
      tasks: {load: [skipped, upstream_failed]}
      run: failed

  - id: mapped-group-of-eleven
    clause: group-same-index
    about: Index 10 follows index 10, and neither index 1 nor index 0.
    groups:
      each: {map: 11}
    tasks:
      fetch:
        group: each
        does: [succeed, skip, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, fail]
      load: {group: each, after: [fetch]}
    expect:
      tasks:
        load: [success, skipped, success, success, success, success, success, success, success, success, upstream_failed]
      run: failed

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

  - id: failed-index-of-branch-rejects-nothing
    about: The index that fails has made no choice, so its child is left to its rule.
    clause: skip-needs-success
    groups:
      each: {map: 2}
    tasks:
      route: {group: each, branch: [], does: [succeed, fail]}
      tidy: {group: each, after: route, rule: all_done}
    expect: {tasks: {route: [success, failed], tidy: [skipped, success]}, run: success}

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

  - id: alert-in-inner-group-sees-its-index
    about: A plain group inside the mapped one changes nothing. The alert expands, and runs at the index that failed.
    clause: [group-unexpanded-sees, group-same-index]
    tasks:
      source:
      work: {group: g, does: [fail, succeed]}
      alert: {after: work, rule: one_failed, group: inner}
    groups:
      g: {map: 2, map_over: source}
      inner: {group: g}
    expect: {tasks: {alert: [success, skipped]}, run: success}

  - id: task-after-member-that-needs-a-success
    about: Every index of the member succeeds, so the task after the group runs.
    clause: [group-needs-a-success, map-indexes-upstream]
    tasks:
      source:
      work: {group: g}
      join: {after: work, rule: none_failed_min_one_success, group: g}
      report: {after: join}
    groups:
      g: {map: 2, map_over: source}
    expect: {tasks: {join: [success, success], report: success}, run: success}

  - id: task-after-group-that-maps-over-a-task
    about: A task outside the group starts once every index of its upstream has succeeded.
    clause: map-indexes-upstream
    tasks:
      source:
      work: {group: g}
      report: {after: work}
    groups:
      g: {map: 2, map_over: source}
    expect: {tasks: {report: success}, run: success}

  - id: cleanup-after-group-without-a-list
    about: The group never expands, and the all_done task after it still runs.
    clause: [map-source-lost, map-indexes-upstream]
    tasks:
      source: {does: fail}
      work: {group: g}
      tidy: {after: work, rule: all_done}
    groups:
      g: {map: 2, map_over: source}
    expect: {tasks: {work: upstream_failed, tidy: success}, run: success}

  - id: cleanup-after-inner-group-without-a-list
    about: The same holds after a plain group inside the mapped one.
    clause: [map-source-lost, map-indexes-upstream]
    tasks:
      source: {does: fail}
      work: {group: inner}
      tidy: {after: work, rule: all_done}
    groups:
      g: {map: 2, map_over: source}
      inner: {group: g}
    expect: {tasks: {work: upstream_failed, tidy: success}, run: success}
