# The recipes, from which `trigger-rules manual` makes docs/recipes.md, and `report` a section of its page.
#
# Each has two scenarios in graphs/recipes.scenarios.yaml: `recipe-ID` for `code`, and `recipe-ID-mistake` for
# `mistaken_code`. Its table shows `task` and the run, with a row for each of `what_ifs`. In a what-if, the tasks of
# `fail` fail, `still_running` has not finished yet, a branch `chooses`, and a short circuit `passes` or does not.
# tests/proof/test_recipes.py runs every row of both pieces of code on real Airflow.
- id: cleanup
  title: A cleanup that always runs, with a teardown
  about: >-
    Make the cleanup a teardown. Like `finally`, it runs even if an upstream task failed. The run's state ignores a
    teardown, so a failed run stays red. It does not run if its setup failed: leave out `setups` if a half-made cluster must
    be deleted too. For a failed cleanup to fail the run, give it `on_failure_fail_dagrun=True`, and add another last task
    after the work. Without that task, the cleanup's success hides the work's failure.
  code: |
    cluster = create_cluster()
    cluster >> run_job() >> delete_cluster().as_teardown(setups=cluster)
  mistake: >-
    `all_done` runs the cleanup too. But Airflow takes the run's state from its last tasks, so the run turns green after a
    failure.
  mistaken_code: |
    cluster = create_cluster()
    cluster >> run_job() >> delete_cluster.override(trigger_rule="all_done")()
  task: delete_cluster
  what_ifs:
    nothing fails: {}
    "`run_job` fails": {fail: [run_job]}
    "`create_cluster` fails": {fail: [create_cluster]}
    "`delete_cluster` fails": {fail: [delete_cluster]}

- id: alert
  title: An alert on any failure
  about: >-
    Put a `one_failed` task after every task, to send an email or a Slack message as soon as one fails. Keep another last task
    after the work, to carry the failure to the run's state.
  code: |
    @task(trigger_rule="one_failed")
    def alert(): ...

    @task
    def done(): ...

    extracted, loaded = extract(), load()
    extracted >> loaded
    [extracted, loaded] >> alert()
    loaded >> done()
  mistake: With the alert as the only last task, an alert that was sent makes the run green.
  mistaken_code: |
    @task(trigger_rule="one_failed")
    def alert(): ...

    extracted, loaded = extract(), load()
    extracted >> loaded
    [extracted, loaded] >> alert()
  task: alert
  what_ifs:
    nothing fails: {}
    "`extract` fails": {fail: [extract]}
    "`load` fails": {fail: [load]}

- id: join
  title: A join that is not skipped after a branch
  about: >-
    Give the task where the arms meet `none_failed_min_one_success`. It runs after whichever arm was chosen, and not after a
    failure.
  code: |
    @task.branch
    def choose(params):
        return "full" if params.get("full") else "incremental"

    @task(trigger_rule="none_failed_min_one_success")
    def publish(): ...

    choose() >> [incremental(), full()] >> publish()
  mistake: >-
    Under the default rule, `all_success`, the arm that was not chosen gets the task after the branch skipped, in every run.
  mistaken_code: |
    @task.branch
    def choose(params):
        return "full" if params.get("full") else "incremental"

    @task
    def publish(): ...

    choose() >> [incremental(), full()] >> publish()
  task: publish
  what_ifs:
    "`incremental` is chosen": {chooses: incremental}
    "`full` is chosen": {chooses: full}
    "`full` is chosen, and fails": {chooses: full, fail: [full]}

- id: optional-step
  title: Skipping an optional step
  about: >-
    To skip one task and still run the downstream ones, let a short circuit skip only its child, and give the next task
    `none_failed`.
  code: |
    @task.short_circuit(ignore_downstream_trigger_rules=False)
    def needs_cleaning(params):
        return params.get("dirty", False)

    @task(trigger_rule="none_failed")
    def load(): ...

    extract() >> needs_cleaning() >> clean() >> load()
  mistake: By default a short circuit skips all the tasks below it, whatever their trigger rules.
  mistaken_code: |
    @task.short_circuit
    def needs_cleaning(params):
        return params.get("dirty", False)

    @task(trigger_rule="none_failed")
    def load(): ...

    extract() >> needs_cleaning() >> clean() >> load()
  task: load
  what_ifs:
    the step is needed: {passes: true}
    it is not needed: {passes: false}
    it is needed, and fails: {passes: true, fail: [clean]}

- id: partial-results
  title: "Partial results: continue on failure"
  about: >-
    To carry on when some upstream tasks fail, use `all_done_min_one_success`. It waits for every source, and runs if one
    succeeded and none was skipped. Before Airflow 3.1, use `all_done` and check the sources in the task.
  code: |
    @task(trigger_rule="all_done_min_one_success")
    def merge(): ...

    [fetch_north(), fetch_south()] >> merge()
  mistake: "`one_success` does not wait, so the merge misses a source that is merely slow."
  mistaken_code: |
    @task(trigger_rule="one_success")
    def merge(): ...

    [fetch_north(), fetch_south()] >> merge()
  task: merge
  what_ifs:
    "`fetch_south` fails": {fail: [fetch_south]}
    both fail: {fail: [fetch_north, fetch_south]}
    "`fetch_south` is still running": {still_running: fetch_south}

- id: wait-for-group
  title: Waiting for a whole group
  about: >-
    Put the `all_done` task after every member of the task group, so that it waits for them all, however they end. Another last task
    keeps a failed run red.
  code: |
    @task(trigger_rule="all_done")
    def report(): ...

    with TaskGroup("tables") as tables:
        [orders(), customers()] >> combine()

    list(tables) >> report()
    tables >> publish()
  mistake: >-
    An edge from a group is an edge from its last tasks only. One failure ends those at once, while other members still run.
  mistaken_code: |
    @task(trigger_rule="all_done")
    def report(): ...

    with TaskGroup("tables") as tables:
        [orders(), customers()] >> combine()

    tables >> report()
    tables >> publish()
  task: report
  what_ifs:
    nothing fails: {}
    "`orders` fails": {fail: [orders]}
    "`orders` fails, and `customers` is still running": {fail: [orders], still_running: customers}

- id: one-day-of-the-month
  title: A monthly step, on one day of the month
  about: >-
    Put the monthly step behind a short circuit, on a path of its own. If a daily task must wait for it, make it an optional
    step instead. On Airflow 3, a run that was not scheduled may have no `logical_date`.
  code: |
    @task.short_circuit
    def is_first_of_month(logical_date):
        return logical_date.day == 1

    loaded = load()
    monthly = loaded >> is_first_of_month() >> monthly_report()
    loaded >> daily_report()
  mistake: >-
    A daily task after the monthly one is skipped with it, even under `all_done`. It runs once a month, and every run is green.
  mistaken_code: |
    @task.short_circuit
    def is_first_of_month(logical_date):
        return logical_date.day == 1

    loaded = load()
    monthly = loaded >> is_first_of_month() >> monthly_report()
    [loaded, monthly] >> daily_report.override(trigger_rule="all_done")()
  task: daily_report
  what_ifs:
    it is the first of the month: {passes: true}
    it is another day: {passes: false}
