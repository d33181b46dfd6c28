title: The recipes as scenarios
about: The graph of each recipe, and that of its usual mistake.
tags: [recipes]
anchors:
  - &cleanup
    create_cluster: {role: setup}
    run_job: {after: create_cluster, does: fail}
    delete_cluster: {after: [create_cluster, run_job], role: teardown}
scenarios:
  - id: recipe-cleanup
    about: A teardown runs after the failure, and does not count as a leaf, so the run stays failed.
    clause: [teardown-rule, run-leaves]
    tasks: *cleanup
    expect: {tasks: {run_job: failed, delete_cluster: success}, run: failed}
  - id: recipe-cleanup-mistake
    about: With all_done the cleanup runs too. But it is the only leaf, so the run succeeds after a failure.
    clause: run-by-leaves
    tasks:
      create_cluster: {}
      run_job: {after: create_cluster, does: fail}
      delete_cluster: {after: run_job, rule: all_done}
    expect: {tasks: {run_job: failed, delete_cluster: success}, run: success}

  - id: recipe-alert
    about: The alert follows every task, and runs on the first failure. Another leaf keeps the run failed.
    clause: [rule-one-failed, run-by-leaves]
    tasks:
      extract: {does: fail}
      load: {after: extract}
      alert: {after: [extract, load], rule: one_failed}
      done: {after: load}
    expect: {tasks: {alert: success, done: upstream_failed}, run: failed}
  - id: recipe-alert-without-failure
    about: Without a failure the alert is skipped, and the run succeeds.
    clause: [rule-one-failed, run-by-leaves]
    tasks:
      extract: {}
      load: {after: extract}
      alert: {after: [extract, load], rule: one_failed}
      done: {after: load}
    expect: {tasks: {alert: skipped, done: success}, run: success}
  - id: recipe-alert-mistake
    about: The alert is the only leaf, so its success is the run's.
    clause: run-by-leaves
    tasks:
      extract: {does: fail}
      load: {after: extract}
      alert: {after: [extract, load], rule: one_failed}
    expect: {tasks: {load: upstream_failed, alert: success}, run: success}

  - id: recipe-join
    about: The join runs after whichever arm was chosen.
    clause: [branch-rejects, rule-none-failed-min-one-success]
    tasks:
      choose: {branch: incremental}
      incremental: {after: choose}
      full: {after: choose}
      publish: {after: [incremental, full], rule: none_failed_min_one_success}
    expect: {tasks: {incremental: success, full: skipped, publish: success}, run: success}
  - id: recipe-join-mistake
    about: Under the default rule, the arm that was not chosen skips the join, and the run is green.
    clause: [branch-rejects, rule-all-success]
    tasks:
      choose: {branch: incremental}
      incremental: {after: choose}
      full: {after: choose}
      publish: {after: [incremental, full]}
    expect: {tasks: {incremental: success, full: skipped, publish: skipped}, run: success}

  - id: recipe-optional-step
    about: The short circuit skips only its child, and none_failed lets the next task go on.
    clause: [short-circuit-rejects, rule-none-failed]
    tasks:
      extract: {}
      needs_cleaning: {after: extract, short_circuit: {passes: false, skips: children}}
      clean: {after: needs_cleaning}
      load: {after: clean, rule: none_failed}
    expect: {tasks: {clean: skipped, load: success}, run: success}
  - id: recipe-optional-step-mistake
    about: By default a short circuit skips all that follows it, whatever the rule.
    clause: short-circuit-rejects
    tasks:
      extract: {}
      needs_cleaning: {after: extract, short_circuit: {passes: false}}
      clean: {after: needs_cleaning}
      load: {after: clean, rule: none_failed}
    expect: {tasks: {clean: skipped, load: skipped}, run: success}

  - id: recipe-partial-results
    about: The merge waits for every source, and runs since one of them succeeded.
    clause: [rule-all-done-min-one-success, order-trace]
    tasks:
      fetch_north: {}
      fetch_south: {does: fail}
      merge: {after: [fetch_north, fetch_south], rule: all_done_min_one_success}
    expect: {tasks: {merge: success}, run: success, starts_after: {merge: [fetch_north, fetch_south]}}
  - id: recipe-partial-results-mistake
    about: one_success does not wait. Here the merge has ended before the second source has.
    clause: [rule-one-success, order-forced]
    tasks:
      fetch_north: {}
      fetch_south: {}
      merge: {after: [fetch_north, fetch_south], rule: one_success}
    order: [pass, finish fetch_north, pass, finish merge]
    expect: {tasks: {fetch_south: success, merge: success}, run: success}

  - id: recipe-wait-for-group
    about: The report follows every member, so it waits for them all, however they end.
    clause: [rule-all-done, order-trace]
    groups:
      tables: {}
    tasks:
      orders: {group: tables, does: fail}
      customers: {group: tables}
      combine: {group: tables, after: [orders, customers]}
      report: {after: [orders, customers, combine], rule: all_done}
      publish: {after: combine}
    expect: {tasks: {combine: upstream_failed, report: success}, run: failed, starts_after: {report: [orders, customers]}}
  - id: recipe-wait-for-group-mistake
    about: An edge from a group is an edge from its last task, which one failure ends while other members still run.
    clause: [rule-all-done, order-forced]
    groups:
      tables: {}
    tasks:
      orders: {group: tables, does: fail}
      customers: {group: tables}
      combine: {group: tables, after: [orders, customers]}
      report: {after: combine, rule: all_done}
      publish: {after: combine}
    order: [pass, finish orders, pass, pass, finish report]
    expect: {tasks: {customers: success, combine: upstream_failed, report: success}}

  - id: recipe-one-day-of-the-month
    about: The monthly step is on a path of its own, so on other days nothing else is skipped.
    clause: short-circuit-rejects
    tasks:
      load: {}
      is_first_of_month: {after: load, short_circuit: {passes: false}}
      monthly_report: {after: is_first_of_month}
      daily_report: {after: load}
    expect: {tasks: {monthly_report: skipped, daily_report: success}, run: success}
  - id: recipe-one-day-of-the-month-mistake
    about: The daily report comes after the monthly one, so it too runs on one day only, and every run is green.
    clause: short-circuit-rejects
    tasks:
      load: {}
      is_first_of_month: {after: load, short_circuit: {passes: false}}
      monthly_report: {after: is_first_of_month}
      daily_report: {after: [load, monthly_report], rule: all_done}
    expect: {tasks: {monthly_report: skipped, daily_report: skipped}, run: success}
