# yaml-language-server: $schema=../scenario.schema.json
version: 3
title: Maps over several lists, and mapped choices
about: >-
  A map can go over lists that are joined with concat or zip, or over every combination of several arguments. It needs
  every one of them. A branch or short circuit can be mapped too, and then skips far less than its author hopes.
mistakes:
  - Concatenating the lists of a branch's two arms. The skipped arm skips the map, whatever the map's rule.
  - Mapping `@task.short_circuit` to drop single items. On Airflow 3 it skips nothing. Put it in a mapped group.
  - Mapping a group inside a mapped group. The DAG loads, and the inner tasks never run.
tags: mapping

scenarios:
  - id: lists-concat-adds
    clause: lists-length
    about: An empty first list does not skip the map, which goes over the second.
    tasks:
      fresh: {items: 0}
      late: {items: 2}
      send: {map_lists: {concat: [fresh, late]}}
      bill: {after: [send]}
    expect:
      tasks: {send: [success, success], bill: success}
      run: success

  - id: lists-zip-takes-shortest
    clause: lists-length
    about: The items that the longer list has over are dropped.
    tasks:
      names: {items: 3}
      sizes: {items: 2}
      pair: {map_lists: {zip: [names, sizes]}}
    expect:
      tasks: {pair: [success, success]}
      run: success

  - id: lists-zip-with-empty
    clause: [lists-length, map-empty]
    about: One empty list empties a zip.
    tasks:
      names: {items: 2}
      sizes: {items: 0}
      pair: {map_lists: {zip: [names, sizes]}}
    expect:
      tasks: {pair: skipped}
      run: success

  - id: lists-fillvalue-takes-longest
    clause: lists-length
    about: With a fillvalue, the shorter list is padded, even if it is empty.
    tasks:
      names: {items: 0}
      sizes: {items: 3}
      pair: {map: [succeed, succeed, fail], map_lists: {zip_longest: [names, sizes]}}
    expect:
      tasks: {pair: [success, success, failed]}
      run: failed

  - id: lists-product-multiplies
    clause: lists-length
    about: Several arguments give an index for each combination. Here they are a zip and a literal list of two.
    tasks:
      names: {items: 3}
      sizes: {items: 2}
      report: {map_lists: {product: [{zip: [names, sizes]}, 2]}}
    expect:
      tasks: {report: [success, success, success, success]}
      run: success

  - id: lists-product-with-empty
    clause: [lists-length, map-empty]
    about: One empty argument leaves no combination.
    tasks:
      regions: {items: 2}
      days: {items: 0}
      report: {map_lists: {product: [regions, days]}}
      mail: {after: [report]}
    expect:
      tasks: {report: skipped, mail: skipped}
      run: success

  - id: lists-for-a-group
    clause: [lists-length, group-same-index]
    about: A group is mapped over several lists as a task is.
    groups:
      each: {map_lists: {product: [regions, days]}}
    tasks:
      regions: {items: 2}
      days: {items: 1}
      fetch: {group: each, does: [succeed, fail]}
      store: {group: each, after: [fetch]}
    expect:
      tasks: {fetch: [success, failed], store: [success, upstream_failed]}
      run: failed

  - id: lists-from-a-map
    clause: [lists-length, map-length-over-map]
    about: A mapped source gives an item for each index that succeeded, and is not lost by the others.
    tasks:
      clean: {map: [succeed, fail, succeed]}
      extra: {items: 1}
      load: {map_lists: {zip_longest: [extra, clean]}, rule: all_done}
    expect:
      tasks: {load: [success, success]}
      run: success

  - id: lists-one-source-skipped
    clause: lists-source-lost
    about: The rule would let the map go, and the other list has items, but the skipped arm skips it.
    tasks:
      pick: {branch: [full]}
      full: {after: [pick], items: 2}
      delta: {after: [pick], items: 1}
      load: {map_lists: {zip_longest: [full, delta]}, rule: none_failed_min_one_success}
    expect:
      tasks: {load: skipped}
      run: success

  - id: lists-one-source-failed
    clause: lists-source-lost
    about: Not even all_done maps over the list that is left.
    tasks:
      first: {items: 2}
      second: {items: 1, does: fail}
      load: {map_lists: {zip_longest: [first, second]}, rule: all_done}
    expect:
      tasks: {load: upstream_failed}
      run: failed

  - id: lists-sources-skipped-and-failed
    clause: lists-source-lost
    about: Where one pass sees both, the failure counts.
    tasks:
      first: {items: 1, does: skip}
      second: {items: 1, does: fail}
      load: {map_lists: {product: [first, second]}, rule: all_done}
    order: [pass, finish first, finish second, pass]
    expect:
      tasks: {load: upstream_failed}
      run: failed

  - id: lists-skip-before-failure
    clause: lists-source-lost
    about: The map does not wait for its other source, so an early skip hides a late failure from the run.
    tasks:
      first: {items: 1, does: skip}
      second: {items: 1, does: fail}
      load: {map_lists: {product: [first, second]}, rule: all_done}
    order: [pass, finish first, pass, finish second]
    expect:
      tasks: {load: skipped}
      run: success

  - id: lists-let-go-by-one-source
    clause: map-no-list
    about: one_success lets the map go when one list is there, and it cannot expand without the other.
    tasks:
      first: {items: 1}
      second: {items: 1}
      load: {map_lists: {zip: [first, second]}, rule: one_success}
    order: [pass, finish first, pass, finish second]
    expect:
      tasks: {load: upstream_failed}
      run: failed

  - id: mapped-branch-spares-plain-arms
    clause: mapped-choice-same-index
    about: No index chooses `even`, and it runs all the same, as it has no index to be skipped at.
    tasks:
      route: {map: 2, branch: [odd], classic: true}
      odd: {after: [route]}
      even: {after: [route]}
    expect:
      tasks: {odd: success, even: success}
      run: success

  - id: mapped-classic-branch-skips-same-index
    clause: mapped-choice-same-index
    about: Each arm is a map, and loses the indexes at which the branch chose the other.
    tasks:
      route: {map: 2, branch: [[odd], [even]], classic: true}
      odd: {after: [route], map: 2}
      even: {after: [route], map: 2}
    expect:
      tasks: {odd: [success, skipped], even: [skipped, success]}
      run: success

  - id: mapped-classic-short-circuit-skips-same-index
    clause: mapped-choice-same-index
    about: The index that does not pass skips that index of its child.
    tasks:
      worth_it: {map: 3, short_circuit: {passes: [true, false, true]}, classic: true}
      haul: {map: 3, map_over: worth_it}
      tally: {after: [haul], rule: none_failed}
    expect:
      tasks: {haul: [success, skipped, success], tally: success}
      run: success

  - id: mapped-decorated-short-circuit-skips-nothing
    clause: mapped-choice-ignored
    tags: airflow_quirk
    source: https://github.com/apache/airflow/issues/43883
    about: Written with `@task.short_circuit`, the same index skips nothing.
    tasks:
      worth_it: {map: 3, short_circuit: {passes: [true, false, true]}}
      haul: {map: 3, map_over: worth_it}
      tally: {after: [haul]}
    expect:
      tasks: {haul: [success, success, success], tally: success}
      run: success

  - id: mapped-decorated-branch-skips-nothing
    clause: mapped-choice-ignored
    tags: airflow_quirk
    about: Written with `@task.branch`, a mapped branch runs every index of both arms.
    tasks:
      route: {map: 2, branch: [[odd], [even]]}
      odd: {after: [route], map: 2}
      even: {after: [route], map: 2}
    expect:
      tasks: {odd: [success, success], even: [success, success]}
      run: success

  - id: index-that-returns-none-gives-no-item
    clause: map-length-over-map
    about: Of three indexes the last returns None and the first fails, which leaves one item.
    tasks:
      keep: {map: [fail, succeed, succeed], items: 2}
      load: {map: 2, map_over: keep, rule: all_done}
    expect:
      tasks: {keep: [failed, success, success], load: [success]}
      run: success

  - id: filter-that-keeps-nothing-skips-the-map
    clause: map-length-over-map
    about: Every index succeeds and returns None, so the map over them is empty.
    tasks:
      keep: {map: 2, items: 0}
      load: {map: 0, map_over: keep}
    expect:
      tasks: {keep: [success, success], load: skipped}
      run: success

  - id: nested-mapped-group-never-expands
    clause: nested-no-list
    tags: airflow_quirk
    source: https://github.com/apache/airflow/issues/29339
    about: Each index of the outer group returns a list, and Airflow finds none for the inner group.
    groups:
      per_shop: {map: 2, map_over: shops}
      per_shelf: {map: 2, map_over: shelves, group: per_shop}
    tasks:
      shops: {}
      shelves: {group: per_shop}
      count: {group: per_shelf}
    expect:
      tasks: {shelves: [success, success], count: upstream_failed}
      run: failed

  - id: lists-concat-of-three
    clause: lists-length
    about: Every list counts, and an empty one adds nothing.
    tasks:
      first: {items: 2}
      second: {items: 0}
      third: {items: 3}
      load: {map_lists: {concat: [first, second, third]}}
    expect:
      tasks:
        load: [success, success, success, success, success]
      run: success

  - id: lists-zip-of-three
    clause: lists-length
    about: The shortest list may be the last.
    tasks:
      first: {items: 3}
      second: {items: 4}
      third: {items: 2}
      load: {map_lists: {zip: [first, second, third]}}
    expect:
      tasks:
        load: [success, success]
      run: success

  - id: lists-fillvalue-of-three
    clause: lists-length
    about: The longest list may be the last, and an empty one does not shorten the map.
    tasks:
      first: {items: 2}
      second: {items: 0}
      third: {items: 3}
      load: {map_lists: {zip_longest: [first, second, third]}}
    expect:
      tasks:
        load: [success, success, success]
      run: success

  - id: lists-product-of-three
    clause: lists-length
    about: All three lengths are multiplied.
    tasks:
      first: {items: 2}
      second: {items: 1}
      third: {items: 3}
      load: {map_lists: {product: [first, second, third]}}
    expect:
      tasks:
        load: [success, success, success, success, success, success]
      run: success

  - id: lists-zip-inside-concat
    clause: lists-length
    about: A part that is itself joined counts with its own length.
    tasks:
      first: {items: 1}
      second: {items: 3}
      third: {items: 2}
      load: {map_lists: {concat: [first, {zip: [second, third]}]}}
    expect:
      tasks:
        load: [success, success, success]
      run: success

  - id: lists-last-of-three-failed
    clause: lists-source-lost
    about: The loss of any one source ends the map, though its rule would let it run.
    tasks:
      first: {items: 1}
      second: {items: 1}
      third: {items: 1, does: fail}
      load: {map_lists: {concat: [first, second, third]}, rule: all_done}
    expect:
      tasks: {load: upstream_failed}
      run: failed
  - id: mapped-choice-after-nested-mapped-group
    about: A skip passes through both mapped groups. The mapped branch runs on all_done, and its choice holds index by index.
    clause: [nested-no-list, mapped-choice-same-index]
    groups:
      outer: {map: 2, map_over: regions}
      inner: {group: outer, map: 2, map_over: files}
    tasks:
      regions: {does: skip}
      files: {group: outer}
      copy: {group: inner}
      route: {after: copy, rule: all_done, map: 2, classic: true, branch: [[], [load]]}
      load: {after: route, map: 2}
    expect: {tasks: {copy: skipped, route: [success, success], load: [skipped, success]}, run: success}

  - id: nested-mapped-group-follows-only-its-own-source
    about: The inner group's task comes after its list, and so is no first task of the outer group.
    clause: [nested-no-list, graph-edges]
    groups:
      each_region: {map: 2, map_over: regions}
      each_tile: {group: each_region, map: 2, map_over: tiles}
    tasks:
      regions: {}
      tiles: {group: each_region, does: skip}
      copy: {group: each_tile, rule: one_success}
    expect: {tasks: {tiles: [skipped, skipped], copy: skipped}, run: success}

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

  - id: mapped-short-circuit-skips-the-same-index
    clause: mapped-choice-same-index
    about: The index that does not pass skips that index of its child, whose rule is all_done, and no other.
    tasks:
      check: {map: 3, classic: true, short_circuit: {passes: [true, false, true]}}
      work: {after: [check], map: 3, rule: all_done}
    expect: {tasks: {check: [success, success, success], work: [success, skipped, success]}, run: success}

  - id: mapped-short-circuit-spares-a-plain-child
    clause: mapped-choice-same-index
    about: No index passes, and a child without indexes still runs.
    tasks:
      check: {map: 2, classic: true, short_circuit: {passes: [false, false]}}
      report: {after: [check]}
    expect: {tasks: {report: success}, run: success}

  - id: mapped-branch-index-that-fails-skips-nothing
    clause: [mapped-choice-same-index, skip-needs-success]
    about: The index that fails makes no choice, so all_done runs that index of both arms.
    tasks:
      route: {map: [succeed, fail], classic: true, branch: [[odd], [even]]}
      odd: {after: [route], map: 2, rule: all_done}
      even: {after: [route], map: 2, rule: all_done}
    expect: {tasks: {odd: [success, success], even: [skipped, success]}, run: success}

  - id: lists-inner-source-is-lost
    about: A task that is named in a list within the lists is a source too.
    clause: [lists-length, lists-source-lost]
    tasks:
      fresh: {items: 1}
      late: {items: 1, does: fail}
      shops: {items: 1}
      send: {map_lists: {product: [{concat: [fresh, late]}, shops]}, rule: all_done}
    expect: {tasks: {send: upstream_failed}, run: failed}

  - id: lists-zip-ends-with-the-third
    about: The third list has lost an item, and is the shortest.
    clause: lists-length
    tasks:
      names: {items: 2}
      prices: {items: 2}
      photos: {map: [succeed, fail]}
      send: {map_lists: {zip: [names, prices, photos]}, rule: all_done}
    expect: {tasks: {send: [success]}, run: success}

  - id: lists-one-source-twice
    about: A list that is named twice counts twice.
    clause: lists-length
    tasks:
      shops: {items: 2}
      compare: {map_lists: {product: [shops, shops]}}
    expect: {tasks: {compare: [success, success, success, success]}, run: success}

  - id: mapped-short-circuit-leaves-distant-map
    about: It skips neither its plain child nor the map after that.
    clause: mapped-choice-same-index
    tasks:
      any_new: {map: 2, classic: true, short_circuit: {passes: false}}
      total: {after: any_new}
      send: {after: total, map: 2}
    expect: {tasks: {total: success, send: [success, success]}, run: success}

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
  - id: last-map-runs-though-its-first-index-is-rejected
    about: The map is the last task left, and its first index is skipped as it expands. The run goes on for the second.
    clause: [mapped-choice-same-index, run-ends]
    tasks:
      check: {map: 2, classic: true, short_circuit: {passes: [false, true]}}
      load: {map: 2, map_over: check}
    expect: {tasks: {load: [skipped, success]}, run: success}
