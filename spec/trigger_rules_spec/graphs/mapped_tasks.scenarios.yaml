# yaml-language-server: $schema=../scenario.schema.json
version: 2
title: Mapped tasks
about: >-
  A mapped task has a state for each index, and each index counts as one upstream of the tasks after it. A map over a
  literal list has its indexes from the start. A map over another task expands only when its rule lets it run, and keeps
  a single state if it is decided before that.
mistakes:
  - Forgetting that an empty map is skipped, and so skips what follows under the default rule.
  - >-
    Giving a task that maps over a source a rule that can start it before the source has ended. It ends
    `upstream_failed`.
tags: mapped_tasks

scenarios:
  - id: map-succeeds
    clause: map-indexes-upstream
    about: Every index runs, and then the task after them.
    tasks:
      each: {map: [succeed, succeed, succeed]}
      last: {after: [each]}
    expect:
      tasks: {each: [success, success, success], last: success}
      run: success

  - id: map-index-fails
    clause: map-indexes-upstream
    about: One failed index blocks the next task, and the other indexes still run.
    tasks:
      each: {map: [succeed, fail, succeed]}
      last: {after: [each]}
    expect:
      tasks: {each: [success, failed, success], last: upstream_failed}
      run: failed

  - id: map-index-skips
    clause: map-indexes-upstream
    about: One skipped index skips the default rule, but not none_failed.
    tasks:
      each: {map: [succeed, skip]}
      strict: {after: [each]}
      lenient: {after: [each], rule: none_failed}
    expect:
      tasks: {each: [success, skipped], strict: skipped, lenient: success}
      run: success

  - id: map-indexes-are-upstreams
    clause: map-indexes-upstream
    about: Rules count the indexes as so many upstreams.
    tasks:
      each: {map: [succeed, fail]}
      any_good: {after: [each], rule: one_success}
      any_bad: {after: [each], rule: one_failed}
      all_bad: {after: [each], rule: all_failed}
    expect:
      tasks: {any_good: success, any_bad: success, all_bad: skipped}
      run: success

  - id: map-every-index-fails
    clause: map-indexes-upstream
    about: all_failed runs when every index has failed.
    tasks:
      each: {map: [fail, fail]}
      rescue: {after: [each], rule: all_failed}
    expect:
      tasks: {each: [failed, failed], rescue: success}
      run: success

  - id: map-leaf-index-fails
    clause: run-by-leaves
    about: One failed index of a leaf fails the run.
    tasks:
      each: {map: [succeed, fail]}
    expect:
      tasks: {each: [success, failed]}
      run: failed

  - id: map-empty
    clause: [map-empty, map-first-instances]
    about: An empty map is a single skipped task.
    tasks:
      each: {map: []}
      last: {after: [each]}
    expect:
      tasks: {each: skipped, last: skipped}
      run: success

  - id: map-literal-blocked
    clause: map-first-instances
    about: A literal map has its indexes from the start, and each is blocked.
    tasks:
      bad: {does: fail}
      each: {after: [bad], map: [succeed, succeed]}
    expect:
      tasks: {each: [upstream_failed, upstream_failed]}
      run: failed

  - id: map-over-source
    clause: [map-expands, graph-edges]
    about: The source is upstream without an `after`, and the map expands once it has succeeded.
    tasks:
      source: {}
      each: {map: [succeed, fail], map_over: source}
    expect:
      tasks: {source: success, each: [success, failed]}
      run: failed

  - id: map-over-empty-list
    clause: map-empty
    about: A map over an empty list is skipped.
    tasks:
      source: {}
      each: {map: [], map_over: source}
      last: {after: [each], rule: none_failed}
    expect:
      tasks: {each: skipped, last: success}
      run: success

  - id: map-over-failed-source
    clause: map-source-lost
    about: The map never expands, and keeps a single state.
    tasks:
      source: {does: fail}
      each: {map: [succeed, succeed], map_over: source}
      last: {after: [each]}
    expect:
      tasks: {each: upstream_failed, last: upstream_failed}
      run: failed

  - id: map-over-skipped-source
    clause: map-source-lost
    about: A skipped source skips the map before it expands.
    tasks:
      source: {does: skip}
      each: {map: [succeed, succeed], map_over: source}
      last: {after: [each]}
    expect:
      tasks: {each: skipped, last: skipped}
      run: success

  - id: map-over-failed-source-all-done
    clause: map-source-lost
    about: all_done cannot run a map whose list never came.
    source: https://github.com/apache/airflow/pull/25757
    tasks:
      source: {does: fail}
      each: {rule: all_done, map: [succeed, succeed], map_over: source}
    expect:
      tasks: {each: upstream_failed}
      run: failed

  - id: map-blocked-before-expanding
    clause: map-expands
    about: A map that another upstream blocks keeps a single state, although its list exists.
    tasks:
      source: {}
      bad: {after: [source], does: fail}
      each: {after: [bad], map: [succeed, succeed], map_over: source}
    expect:
      tasks: {each: upstream_failed}
      run: failed

  - id: map-starts-before-source
    clause: map-no-list
    about: A rule that is met before the source has ended leaves the map without a list.
    tasks:
      quick: {}
      late: {after: [quick]}
      source: {after: [late]}
      each: {after: [quick], rule: one_success, map: [succeed, succeed], map_over: source}
    expect:
      tasks: {each: upstream_failed}
      run: failed

  - id: map-over-map
    clause: map-length-over-map
    about: A map over a mapped task has an index for each of its results.
    tasks:
      first: {map: [succeed, succeed]}
      second: {map: [succeed, fail], map_over: first}
    expect:
      tasks: {first: [success, success], second: [success, failed]}
      run: failed

  - id: map-after-map-is-not-index-by-index
    clause: map-indexes-upstream
    about: Outside a mapped group, every index waits for all the indexes before it.
    tasks:
      first: {map: [succeed, fail]}
      second: {after: [first], map: [succeed, succeed]}
    expect:
      tasks: {second: [upstream_failed, upstream_failed]}
      run: failed

  - id: branch-skips-unexpanded-map
    clause: skip-at-once
    about: A map that the branch did not choose is skipped before it expands.
    tasks:
      source: {}
      pick: {branch: [other]}
      other: {after: [pick]}
      each: {after: [pick], rule: none_failed, map: [succeed, succeed], map_over: source}
    expect:
      tasks: {other: success, each: skipped}
      run: success

  - id: map-over-map-with-failed-index
    clause: map-length-over-map
    about: A map over a mapped task has one index for each success, and none for the failures.
    tasks:
      first: {map: [fail, succeed, fail]}
      second: {rule: all_done, map: [succeed, succeed, succeed], map_over: first}
    expect:
      tasks: {second: [success]}
      run: success

  - id: map-over-map-without-a-success
    clause: [map-length-over-map, map-empty]
    about: If every index of the source fails, the list is empty and the map is skipped.
    tasks:
      first: {map: [fail, fail]}
      second: {rule: all_done, map: [succeed, succeed], map_over: first}
    expect:
      tasks: {second: skipped}
      run: success

  - id: map-over-skipped-source-after-failure
    clause: [map-expands, map-source-lost]
    about: A failure that came first outranks the skipped source.
    tasks:
      bad: {does: fail}
      source: {after: [bad], rule: all_done, does: skip}
      each: {after: [bad], map: [succeed, succeed], map_over: source}
    expect:
      tasks: {each: upstream_failed}
      run: failed

  - id: map-waits-for-every-index
    clause: [map-indexes-upstream, order-trace]
    about: The map starts after its source, and the task after it once every index has ended.
    tasks:
      source: {}
      each: {map: [succeed, fail], map_over: source}
      last: {after: [each], rule: all_done}
    order: [pass, finish source, pass, "finish each[1]", pass]
    expect:
      tasks: {last: success}
      starts_after: {each: [source], last: [each]}

  - id: map-of-eleven
    clause: map-first-instances
    about: Indexes are in the order of their numbers, so 10 comes last and not after 1.
    tasks:
      load:
        map: [succeed, succeed, skip, succeed, succeed, succeed, succeed, succeed, succeed, succeed, fail]
    expect:
      tasks:
        load: [success, success, skipped, success, success, success, success, success, success, success, failed]
      run: failed

  - id: map-last-of-seventeen-fails
    clause: [map-expands, map-indexes-upstream]
    about: The map has an index for every item, even past the 16 tasks that Airflow runs at once by default.
    tasks:
      list_files: {}
      load:
        map_over: list_files
        map:
          [succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed, succeed,
           succeed, succeed, succeed, succeed, fail]
      publish: {after: [load]}
    expect:
      tasks:
        load:
          [success, success, success, success, success, success, success, success, success, success, success, success,
           success, success, success, success, failed]
        publish: upstream_failed
      run: failed

  - id: map-empty-skips-the-default-rule
    clause: map-empty
    about: An empty map is a skip to the tasks after it, and not a success.
    tasks:
      list_files: {}
      load: {map: [], map_over: list_files}
      publish: {after: [load]}
      log: {after: [load], rule: all_done}
    expect:
      tasks: {load: skipped, publish: skipped, log: success}
      run: success

  - id: source-is-a-parent-beside-others
    about: The map waits for its source, although its other parent ends first.
    clause: graph-edges
    tasks:
      prepare: {}
      list: {after: prepare}
      each: {after: prepare, map: 2, map_over: list}
    expect: {tasks: {each: [success, success]}, run: success}

  - id: two-branches-above-two-maps
    about: Each map is chosen by one branch and rejected by the other, and one rejection is enough.
    clause: skip-in-pass
    tasks:
      first: {branch: left}
      second: {branch: right}
      left: {after: [first, second], map: 1}
      right: {after: [first, second], map: 1}
    expect: {tasks: {left: [skipped], right: [skipped]}, run: success}

  - id: empty-literal-map-after-a-failure
    about: An empty map with a parent waits for its verdict like any other.
    clause: map-first-instances
    tasks:
      pull: {does: fail}
      each: {after: pull, map: 0}
    expect: {tasks: {each: upstream_failed}, run: failed}

  - id: unexpanded-source-is-lost
    about: The source ends upstream_failed without expanding, and takes the all_done map with it.
    clause: map-source-lost
    tasks:
      list: {does: fail}
      split: {map: 2, map_over: list}
      each: {map: 2, map_over: split, rule: all_done}
    expect: {tasks: {split: upstream_failed, each: upstream_failed}, run: failed}
