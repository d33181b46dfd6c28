# The specification, from which `trigger-rules manual` makes docs/specification.md and docs/glossary.md.
#
# Sections and clauses are numbered by their place here. An id is lower-case words with hyphens, and never changes:
# scenarios name it with `clause`, and the reference and other clauses cite it in square brackets. `text` is Markdown.
# `breach` ends the sentence "The engine ...". A clause without one is a term, which no engine can break. `rule` adds
# that rule's table. `amends` lists the earlier clauses to which this one makes an exception or an addition. `example`
# names the scenario to show, in place of the smallest. fields.md defines the fields of a graph.
- title: Terms
  clauses:
    - id: term-graph
      title: Graph
      text: |
        Airflow's DAG: tasks, the edges between them, and what each task does if it gets to run. A graph has no cycle.
        A task's **parents** are its direct upstreams, and its **children** are its direct downstreams. **Ancestors** and
        **descendants** are any number of edges away, and do not include the task itself.
    - id: term-group
      title: Group
      text: |
        Airflow's task group. A task's or a group's `group` names the group directly around it. A group's **members** are
        its tasks and those of the groups inside it, and its **first tasks** are the members with no parent among the members.
    - id: term-mapped
      title: Mapped task
      text: |
        A task that runs once for each item of a list, as in Airflow's dynamic task mapping: one with its own `map`, or
        a member of a **mapped group**, which is a group with `map`. Where one mapped group is inside another, a task's
        mapped group is the innermost one around it. Its **declared length** is the number of entries of its own `map`,
        or the number that is its mapped group's `map`. Its **sources** are the tasks that give the list: those in its
        own `map_over` or `map_lists`, or in its mapped group's. A map without a source is **literal**. Any task that is
        not mapped is **plain**, in a loop too.
    - id: term-instance
      title: Task instance
      text: |
        What has a state in a run. A plain task has one instance. A mapped task has one as well, without an index, while
        it is **unexpanded**. When it **expands**, that instance gives way to its **indexes** `m[0]`, `m[1]` and so on.
        A task in a loop has one instance for each iteration.
    - id: term-state
      title: State
      text: |
        An instance is `waiting` (Airflow's `none`), `queued` or `running`, or it has **ended** as `success`, `failed`,
        `upstream_failed` or `skipped`. To other tasks the first three are alike, and a rule's table calls them all
        `running`. A **failure** is `failed` or `upstream_failed`. The state `removed` counts as ended, and is not a
        failure. In the run of a graph it occurs only after a clear or a mark, when a map has become shorter
        ([clear-revises-map]).
    - id: term-decision
      title: Decision
      text: |
        What a trigger rule makes of the states of a task's parents at one moment. Its **outcome** is `run`, `wait`,
        `skipped` or `upstream_failed`.
    - id: term-run
      title: Run
      text: |
        Airflow's DAG run: a sequence of **events**, each of which changes states. A `pass` of the scheduler decides the
        waiting instances, a `start` takes one from the queue, and a `finish` ends one. The **result** is the last state
        of every task, and the run's own state.
    - id: term-skipper
      title: Branch and short circuit
      text: |
        Tasks that skip others. A **branch** (`BranchPythonOperator`, `@task.branch`) chooses what follows it. A **short
        circuit** (`ShortCircuitOperator`) passes, or does not. The tasks that either one would skip are those that it
        **rejects**.
    - id: term-setup
      title: Setup and teardown
      text: |
        Tasks with the `role` of acquiring and of releasing something, as Airflow's `as_setup` and `as_teardown` mark
        them. A setup's **own teardowns** are those among its children.
    - id: term-race
      title: Race and tie
      text: |
        In a **race**, the order of events decides the result. In a **tie**, one pass can go either way, whatever the order.
    - id: term-scenario
      title: Scenario and case
      text: |
        A **scenario** is a decision or a graph in a [scenario file](format.md), with what is expected of it. A **case** is
        one question that it puts to an **engine**, which is whatever implements the rules. A scenario with a pattern of
        states has many cases. An **adapter** carries the questions to an engine.

- title: Decisions
  clauses:
    - id: decision-by-states
      title: What a rule looks at
      breach: does not decide a task by the present states of its parents
      example: all-done-stops-failure
      text: |
        An outcome depends only on the rule and on the set of states among the parents: not on their number or order, and
        not on tasks further up. Exactly one row of a rule's table holds. The default rule is `all_success`. A parent that
        is a setup counts like any other, except in [rule-all-done-setup-success].
    - id: decision-no-upstream
      title: No upstreams
      breach: holds back a task that has no upstreams
      text: |
        With no upstream states to look at, the outcome of every rule is `run`. This comes before the tables.
    - id: rule-all-success
      title: all_success
      rule: all_success
      breach: decides all_success differently
      text: |
        Any failure gives `upstream_failed`. Otherwise any `skipped` gives `skipped`. Otherwise it waits until all have ended,
        and runs.
    - id: rule-all-failed
      title: all_failed
      rule: all_failed
      breach: decides all_failed differently
      text: |
        Any `success` or `skipped` gives `skipped`. Otherwise it waits until all have ended, and runs.
    - id: rule-all-done
      title: all_done
      rule: all_done
      breach: decides all_done differently
      text: |
        It waits until all have ended, and runs.
    - id: rule-all-done-min-one-success
      title: all_done_min_one_success
      rule: all_done_min_one_success
      breach: decides all_done_min_one_success differently
      text: |
        Any `skipped` gives `skipped`. Otherwise it waits until all have ended. It then runs if one is `success`, and is
        `upstream_failed` if none is.
    - id: rule-all-done-setup-success
      title: all_done_setup_success
      rule: all_done_setup_success
      breach: decides all_done_setup_success differently
      text: |
        It waits until all parents have ended, setups or not. It then runs if no parent is a setup, or if a setup is
        `success`. Otherwise it is `skipped` if every setup is `skipped`, and else `upstream_failed`.
    - id: rule-one-success
      title: one_success
      rule: one_success
      breach: decides one_success differently
      text: |
        Any `success` lets it run at once. Otherwise it waits until all have ended. It is then `skipped` if all are
        `skipped`, and else `upstream_failed`.
    - id: rule-one-failed
      title: one_failed
      rule: one_failed
      breach: decides one_failed differently
      text: |
        Any failure lets it run at once. Otherwise it waits until all have ended, and is `skipped`.
    - id: rule-one-done
      title: one_done
      rule: one_done
      breach: decides one_done differently
      text: |
        Any `success` or `failed` lets it run at once; `upstream_failed` does not. Otherwise it waits until all have ended,
        and is `skipped`.
    - id: rule-none-failed
      title: none_failed
      rule: none_failed
      breach: decides none_failed differently
      text: |
        Any failure gives `upstream_failed`. Otherwise it waits until all have ended, and runs.
    - id: rule-none-failed-min-one-success
      title: none_failed_min_one_success
      rule: none_failed_min_one_success
      breach: decides none_failed_min_one_success differently
      text: |
        Any failure gives `upstream_failed`. Otherwise it waits until all have ended. It then runs if one is `success`, is
        `skipped` if all are `skipped`, and else is `upstream_failed`.
    - id: rule-none-skipped
      title: none_skipped
      rule: none_skipped
      breach: decides none_skipped differently
      text: |
        Any `skipped` gives `skipped`. Otherwise it waits until all have ended, and runs.
    - id: rule-all-skipped
      title: all_skipped
      rule: all_skipped
      breach: decides all_skipped differently
      text: |
        Any `success` or failure gives `skipped`. Otherwise it waits until all have ended, and runs. With a `removed`
        parent it goes on waiting for ever, a quirk of Airflow's that other engines need not copy.
    - id: rule-always
      title: always
      rule: always
      breach: decides always differently
      text: |
        It runs at once, whatever the states.

- title: Passes
  clauses:
    - id: graph-edges
      title: Edges
      breach: loses or adds an edge
      example: mapped-group-over-source
      text: |
        A task's parents are those in its `after`, and those that three kinds of implied edge give it:

        - A task follows those that it `reads`.
        - A task with `map_over` follows that source.
        - The first tasks of a group with `map_over` follow the group's source. Other members get no edge from it.

        A group that is neither mapped nor a loop changes nothing else.
    - id: pass-decides
      title: A pass
      breach: passes a state on wrongly from task to task
      example: failure-travels
      text: |
        Every instance begins as `waiting`. A pass decides all waiting instances at once, each from the states as they
        were **before** the pass, so a state travels one edge in a pass. For each, the first of these that applies
        settles it:

        1. A branch or short circuit has rejected it ([skip-in-pass]): it is `skipped`.
        2. It is an unexpanded mapped task: [map-expands] says what happens.
        3. Its **verdict** is taken. That is the outcome of its rule on the instances of its parents that it sees
           ([map-indexes-upstream], [group-same-index]). `run` makes it `queued`, `wait` leaves it waiting, and
           `skipped` or `upstream_failed` ends it so.
    - id: pass-decides-once
      title: A decision stands
      breach: decides a task again after it was queued or had ended
      text: |
        A pass does not decide an instance that is queued, running or ended, even if the states that decided it have
        changed since.
    - id: task-runs
      title: Start and finish
      breach: runs a task out of turn, or loses its result
      example: blocked-task-does-nothing
      text: |
        Only a queued instance starts, which makes it `running`. A queued or running instance finishes with its own
        result: `succeed` gives `success`, `fail` gives `failed`, and `skip` gives `skipped`. An instance that never
        runs does nothing.

        What an instance does is its index's entry in the task's own `map`, or else `does`. Where `does`, `branch` or
        `passes` has an entry for each index, an index takes its own. Otherwise all indexes do and choose alike.

- title: Branches
  clauses:
    - id: branch-rejects
      title: What a branch rejects
      breach: skips the wrong tasks after a branch
      example: branch-chooses-one
      text: |
        A branch rejects each of its children that it did not choose, whatever the child's rule, and teardowns too. An
        empty choice rejects them all. It rejects nothing further down. A task that it does not reject is still subject to
        its own rule, and to other branches.
    - id: branch-spares-join
      title: A child below the choice
      breach: skips a join that the chosen arm leads to
      amends: [branch-rejects]
      example: empty-arm-not-chosen
      text: |
        A child that is a descendant of a chosen task is not rejected. A child that is only an ancestor of one is.
    - id: branch-to-group
      title: Choosing a group
      breach: does not take a chosen group for its first tasks
      amends: [task-runs]
      text: |
        To choose a group is to choose its first tasks. A branch that would succeed fails instead if the group that it
        chooses holds, at any depth, a task with the rule `always` whose own `group` is a mapped one.
    - id: skip-needs-success
      title: Only a success skips
      breach: lets a branch or short circuit skip tasks although it did not succeed
      text: |
        An instance of a branch or short circuit rejects tasks only if it ends as `success`. In every case it is also an
        ordinary parent to its children.
    - id: skip-at-once
      title: Skips at the finish
      breach: skips the wrong instances as a branch or short circuit ends
      amends: [pass-decides-once]
      example: order-queued-child-is-skipped
      text: |
        When a **plain** branch or short circuit finishes as `success`, the same event makes `skipped` the instances of the
        tasks that it rejects, if they are `waiting`, `queued` or `upstream_failed`. One that is `running`, `success` or
        `failed` keeps its state. A short circuit reaches every instance in this way. A branch reaches only those without
        an index: plain tasks and unexpanded ones. A branch or short circuit in a mapped group skips nothing at its finish.
    - id: skip-in-pass
      title: Skips in a pass
      breach: runs a rejected index, or skips one that was not rejected
      example: mapped-group-branch-by-index
      text: |
        A pass skips a waiting instance if one of its task's **skippers** is `success` and rejects that task. The skippers
        are the parents that are branches or short circuits. For a member of a mapped group, they also include each short
        circuit among its ancestors in that same mapped group.

        A plain skipper counts for every instance. Of a mapped skipper, only the instance with the **same index** counts,
        with that index's choice, whether or not the two tasks share a group. So a mapped skipper never skips a plain or
        unexpanded task, nor anything outside its group but its own mapped children.

- title: Short circuits
  clauses:
    - id: short-circuit-rejects
      title: What a short circuit rejects
      breach: skips the wrong tasks after a short circuit
      example: short-circuit-skips-descendants
      text: |
        One that passes rejects nothing. One that does not pass rejects all its descendants, or with `skips: children` all
        its children, whatever their rules and whatever other paths lead to them. It ends as `success` itself. The skips
        take effect as a branch's do: see [skip-needs-success], [skip-at-once] and [skip-in-pass].
    - id: short-circuit-spares-teardowns
      title: Teardowns are spared
      breach: lets a short circuit skip a teardown, or stop at one
      amends: [short-circuit-rejects]
      text: |
        A short circuit never rejects a teardown, which is left to its rule. The descendants beyond a teardown are still
        rejected.

- title: Setups and teardowns
  clauses:
    - id: teardown-rule
      title: A teardown's rule
      breach: runs a teardown with nothing set up, or drops one that is needed
      example: teardown-setup-fails
      text: |
        A teardown's rule is always `all_done_setup_success` ([rule-all-done-setup-success]). Only the setups among its
        parents count as setups for it. To its children a teardown is an ordinary parent.
    - id: setup-scope
      title: A setup's scope
      breach: draws a setup's scope wrongly
      text: |
        The **work** between a setup and one of its own teardowns is every task that is both a descendant of the setup and
        an ancestor of that teardown. The setup's **scope** is the work of all its own teardowns together. If it has no
        teardown of its own, its scope is all its descendants.
    - id: setup-guards-scope
      title: A setup guards its scope
      breach: runs a task whose setup has not succeeded
      amends: [pass-decides]
      example: scope-inherits-setup-failure
      text: |
        A task's **guards** are the setups in whose scope it is, other than its parents. A teardown has no guards, nor has
        a task with the rule `always`. The guards are judged together under `all_success`, before the task's own rule:

        - If that gives `upstream_failed` or `skipped`, so is the verdict, whatever the task's own rule says.
        - If it gives `wait`, an outcome of `run` from the task's own rule becomes `wait`. Any other outcome stands.
        - If it gives `run`, the task's own rule decides.
    - id: teardown-waits-for-scope
      title: A teardown waits for the work
      breach: starts a teardown before its work has ended
      amends: [pass-decides]
      text: |
        While any of the work between a teardown and a setup among its parents has not ended, an outcome of `run` for that
        teardown becomes `wait`. Any other outcome stands. How the work ended does not matter.

- title: Maps
  clauses:
    - id: map-first-instances
      title: Instances at the beginning
      breach: begins a run with the wrong instances of a map
      amends: [pass-decides]
      text: |
        A literal map with a declared length above 0 has all its indexes from the beginning, each waiting. Any other
        mapped task begins unexpanded: one with a source, or with a declared length of 0. It begins as `waiting`, unless it
        has no parents, in which case its map is empty and it begins as `skipped`. This holds for each member of a mapped
        group on its own.
    - id: map-indexes-upstream
      title: Indexes are upstreams
      breach: does not count each index of a map as an upstream
      example: map-index-fails
      text: |
        An instance sees **all** present instances of a parent, a guard or a task of its work, each as one upstream: the
        single one of a plain or unexpanded task, or every index. The one exception is two members of the same mapped
        group ([group-same-index], [group-unexpanded-sees]). Each index is decided, and runs, on its own.
    - id: map-expands
      title: When a map expands
      breach: expands a map at the wrong time, or one that should keep a single state
      text: |
        A pass takes the verdict of a waiting, unexpanded task that [skip-in-pass] has not skipped. The first of these that
        applies settles it:

        1. The verdict is `upstream_failed`: it ends so.
        2. Its source is lost: it ends as [map-source-lost] says.
        3. The verdict is `wait`: it stays as it is.
        4. The verdict is `skipped`: it ends so.
        5. Its source has not ended: it ends as [map-no-list] says.
        6. Its length ([map-length-over-map]) is 0: it ends as [map-empty] says.
        7. It expands into that many indexes, from 0 up. **The same pass** decides each new index, by steps 1 and 3 of
           [pass-decides], from the states before the pass.

        A task that ends unexpanded keeps its single state, and never expands. The members of a mapped group do not expand
        together: each goes through these steps by its own verdict, with the group's source as its source.
    - id: map-source-lost
      title: A source that gives no list
      breach: does not end a map with its failed or skipped source
      text: |
        A source is lost if it has a single instance without an index (it is plain or unexpanded), and that is a failure or
        `skipped`. The map then ends as `upstream_failed` after a failure, and as `skipped` after a skip, without waiting
        for its other parents. A source that has expanded is never lost, however its indexes end.
    - id: map-no-list
      title: A rule that is met before the list exists
      breach: waits for a list although the map's rule is met
      text: |
        If the verdict is `run` while any instance of the source has not ended, the map ends as `upstream_failed`.
    - id: map-length-over-map
      title: The length of a map
      breach: gives a map the wrong number of indexes
      example: map-over-map-with-failed-index
      text: |
        A map has its declared length, unless its source is itself mapped. Then its length is the number of the source's
        indexes that are `success`. The new indexes are numbered from 0 without gaps, whichever of the source's
        succeeded, and index `i` does what entry `i` of its own task says.

        If the mapped source has `items`, only its indexes below that number count. The others return `None`: they
        succeed, and give no item.
    - id: map-empty
      title: An empty map
      breach: does not skip an empty map
      text: |
        A map whose verdict is `run` and whose length is 0 ends as a single `skipped` instance.
    - id: group-same-index
      title: Index by index in a mapped group
      breach: does not keep the indexes of a mapped group apart
      amends: [map-indexes-upstream]
      example: mapped-group-failure-keeps-to-its-index
      text: |
        Of a parent, a guard or a task of its work in the **same** mapped group, an index sees only the instance with
        the same index, or the single instance if that task is unexpanded. If that task has expanded without this index,
        it sees nothing of it. Tasks outside the group, even in another mapped group, are seen whole.
    - id: group-unexpanded-sees
      title: What an unexpanded member sees
      breach: judges a member of a mapped group wrongly before it expands
      amends: [map-indexes-upstream]
      text: |
        Of a parent, a guard or a task of its work in the same mapped group, an unexpanded member sees the single instance
        if that task is unexpanded too. If that task has expanded, the member sees:

        - every index, if the member's rule is `one_success`, `one_failed` or `one_done`;
        - **nothing**, under any other rule. If that leaves no upstream states, [decision-no-upstream] applies. So a member
          usually expands one pass after its parent did, without waiting for the parent's indexes to end.
    - id: group-needs-a-success
      title: Members that need a success
      breach: settles a member that needs a success before its indexes exist
      amends: [group-unexpanded-sees]
      example: order-member-expands-before-outside-upstream-ends
      text: |
        If an unexpanded member's rule is `none_failed_min_one_success` or `all_done_min_one_success`, and any parent in its
        mapped group has expanded, its verdict ignores all its parents, inside the group and outside. Its guards still
        count. Its indexes see their parents as usual.

- title: Several lists and mapped choices
  clauses:
    - id: lists-length
      title: The length of several lists
      breach: gives a map over several lists the wrong number of indexes
      amends: [graph-edges, map-length-over-map]
      example: lists-zip-takes-shortest
      text: |
        Every task that `map_lists` names is a source of the map, and a parent as `map_over` would be. A plain source has
        the length of its `items`, and a mapped one the number of its indexes that count by [map-length-over-map]. `concat`
        adds the lengths of its parts, `zip` takes the least, `zip_longest` the greatest, and `product` multiplies them.
        That is the map's length. [map-no-list] applies while any source has not ended.
    - id: lists-source-lost
      title: One lost source is enough
      breach: maps over the lists that are left when one source has failed or been skipped
      amends: [map-source-lost]
      text: |
        A map ends by [map-source-lost] as soon as any one of its sources is lost, whatever its rule and however the lists
        are joined. If a pass sees both a failure and a skip among them, the map ends as `upstream_failed`.
    - id: mapped-choice-same-index
      title: A mapped branch or short circuit
      breach: lets a mapped branch or short circuit skip anything but the same index of a child
      example: mapped-classic-branch-skips-same-index
      text: |
        A `classic` branch or short circuit with a `map` of its own skips nothing at its finish. By [skip-in-pass], its index
        `i` skips index `i` of each child that it rejects. It reaches no plain or unexpanded child, and nothing further down.
    - id: mapped-choice-ignored
      title: One that is made with a decorator
      breach: lets a mapped, decorated branch or short circuit skip a task
      amends: [branch-rejects, short-circuit-rejects]
      text: |
        A branch or short circuit with a `map` of its own that is not `classic` rejects nothing.
    - id: nested-no-list
      title: A mapped group inside a mapped group
      breach: expands a group over a list from the mapped group around it
      amends: [map-expands]
      text: |
        A group that is mapped over a member of the mapped group around it never gets its list. A member that gets past
        step 4 of [map-expands] ends as `upstream_failed`, whatever the length. Its members and the outer group's are
        not in the same mapped group, so they see each other whole.

- title: Reading values
  clauses:
    - id: reads-value
      title: A value that is not there
      breach: runs a task without a value that it must read, or fails one that has it
      amends: [task-runs]
      example: reads-from-task-that-gave-up
      text: |
        An instance gives its value as it succeeds. An instance that finishes while a plain task in its `reads` has
        given no value ends `failed`, whatever it would have done, and skips nothing. That holds if the other task was
        skipped, failed, has no instance or has yet to end. Apart from its edge, `reads` does not change how the task is
        decided.

        Within one loop, an instance reads the same iteration. From outside its loop, reading a member never fails,
        however its iterations ended.
    - id: reads-from-map
      title: Values of mapped tasks
      breach: reads the wrong index of a mapped task, or fails for want of one
      text: |
        Within one mapped group, an index reads the same index, and fails if that has given no value or does not exist.
        Any other mapped task gives a list of the values that there are, which may be empty, so reading it never fails.

- title: Tasks without an instance
  clauses:
    - id: missing-no-state
      title: No instance, no state
      breach: runs a task that has no instance, or gives it a state
      amends: [pass-decides, map-first-instances]
      text: |
        A task with `has_instance: false` has no instance, mapped or not. It does nothing, nothing skips it, and it is not
        in the result. It keeps its edges, and is still a leaf or keeps its parents from being leaves.
    - id: missing-never-ends
      title: It never ends
      breach: does not wait for a task that has no instance
      text: |
        As a parent, a guard, work in a teardown's scope or the source of a map, it is seen as a task that has not ended.
        An instance that is never decided is `waiting` in the result, and fails the run by [run-by-leaves].
    - id: missing-beside-map
      title: Beside a mapped task
      breach: waits for a task without an instance where only instances count
      amends: [decision-no-upstream, group-needs-a-success, missing-never-ends]
      text: |
        Take a task's parents, its guards and the work that it waits for as three sets. A parent is in the first set
        alone. In a set that holds a mapped task, with or without an instance, the tasks without one are not seen at
        all. If that leaves a task none of its parents, its rule gives:

        - `skipped` for `one_success`, `one_failed`, `one_done` and `none_failed_min_one_success`;
        - `upstream_failed` for `all_done_min_one_success`;
        - `run` for any other rule.

        As a source, a mapped task without an instance has ended, and its list is empty. For [group-needs-a-success],
        any unseen parent counts as a parent in the group that has expanded.

- title: The run's state
  clauses:
    - id: run-ends
      title: The end of a run
      breach: ends a run while tasks could still run
      text: |
        A run ends when no instance is queued or running, and a pass would change nothing. The result has one state for a
        plain or unexpanded task, and a list of states, by index, for a task that has indexes.
    - id: run-by-leaves
      title: The leaves decide
      breach: gives the run a state that its leaves do not
      text: |
        The run is `failed` if any instance of a leaf is a failure, or if any instance is left waiting, which is a deadlock.
        Otherwise it is `success`, whatever failed further up, and even if every task was skipped.
    - id: run-leaves
      title: Which tasks are leaves
      breach: counts a teardown wrongly for the run's state
      text: |
        Every task **counts**, except a teardown without `fails_run`. A **leaf** is a task that counts and has no child that
        counts. Only children matter here, not descendants further down.
    - id: run-teardowns-alone
      title: A run of teardowns alone
      breach: gives the wrong state to a run of teardowns alone
      text: |
        If no task counts, the leaves are the tasks without children.

- title: Finish order
  clauses:
    - id: order-is-free
      title: Any order is right
      breach: gives a result that no order of events leads to
      example: race-skip-against-failure
      text: |
        At any moment a pass may happen, any queued instance may start, and any queued or running one may finish. Any
        number of finishes may come between two passes. The result of every such sequence is right, so an engine need follow
        only one. The simplest goes in waves: finish, one at a time, every instance that is still queued or running; make a
        pass; and repeat until the run ends.
    - id: order-forced
      title: A forced order
      breach: does not follow a forced order of events
      example: order-skip-then-failure
      text: |
        An `order` lists the events that open the run. Exactly these happen first, with no pass but those listed; the run
        then goes on freely. A `finish` of a queued instance starts it first. A `start` or `finish` does nothing if its
        instance is already `skipped`, or if it names an index of a task that was skipped unexpanded. Any other event that
        [task-runs] does not allow makes the order impossible, and no scenario has such an order.
    - id: order-trace
      title: Traces
      breach: starts a task before one that it must wait for has ended
      text: |
        A trace lists what happened, in order: a `start` for each instance that is let run, and a `finish` for each instance
        as it ends in any way, also without running. The `start` may stand anywhere from the pass that queues the instance
        to its finish. An event names its task, and its index if it has one. One that begins as `skipped` finishes
        first. Passes and expansions are not listed. If a skip replaces an `upstream_failed`, the instance may have two finishes, and the last counts. A scenario's
        `starts_after` holds if the task's first `start` comes after a `finish` for every instance of the named tasks.
    - id: chance-tie
      title: Ties between checks
      breach: breaks a tie in a way that neither check allows
      amends: [pass-decides, map-expands]
      text: |
        This clause and the next two allow further results, which Airflow gives by chance. An engine need not produce
        them.

        If [skip-in-pass], [map-source-lost] or [clear-map-source-lost] applies to an instance, and in the same pass its
        verdict is `skipped` or `upstream_failed`, it may end in either state. Each task's tie is broken on its own, for
        all its indexes alike. If it is rejected and its source has failed, it may likewise end in either state. But a
        verdict of `upstream_failed` always wins over a lost source alone.
    - id: chance-same-pass
      title: A map may see its own pass
      breach: lets a map see what neither order within a pass would show it
      amends: [map-expands, group-needs-a-success]
      text: |
        An unexpanded task with a source may be decided after other tasks of the same pass. It then reads two things as that
        pass has left them: its source, in steps 2, 5 and 6 of [map-expands], and whether a parent has expanded, in
        [group-needs-a-success]. The states that its verdict looks at are still those from before the pass.
    - id: chance-mid-run-skip
      title: Skips in mid-run
      breach: skips a task that was queued, without cause
      amends: [pass-decides-once]
      text: |
        A pass that has nothing else to change may skip any queued or running instances that [skip-in-pass] would skip, or
        whose verdict would now be `skipped`.

- title: Loops
  clauses:
    - id: loop-shape
      title: The body and the gate
      breach: does not put a loop's gate after its last task
      amends: [graph-edges]
      text: |
        A group with `loop` has one member that is its gate. The other members are its body, and the one that no other
        task of the body follows is its last task. The gate is a child of the last task, and has a rule like any task.
    - id: loop-iterations
      title: Iterations
      breach: lets one iteration of a loop decide another
      amends: [map-indexes-upstream, task-runs, run-ends]
      example: loop-failure-ends-it
      text: |
        A member of a loop has one instance for each iteration, counted from 1. A run begins with the first iteration
        alone. Of an upstream in its loop, an instance sees the same iteration. It sees any other upstream as a task
        outside the loop would, in every iteration. Where `does`, `branch` or `passes` has an entry for each iteration,
        the first entry is for iteration 1. A member's state is the list of its instances' states.
    - id: loop-gate
      title: The gate creates the next iteration
      breach: runs the wrong number of iterations
      example: loop-condition-met
      text: |
        A gate that succeeds ends the loop at the iteration `until`, or without a condition at `max_iterations`. Before
        that, its success creates the next iteration, with every member waiting, even if some tasks of this one have not
        ended. A gate that ends in any other state ends the loop.
    - id: loop-never-met
      title: A condition that is never met
      breach: lets a loop succeed though its condition was never met
      amends: [task-runs]
      text: |
        With `until: never`, the gate of the iteration `max_iterations` fails where it would have succeeded.
    - id: loop-exit
      title: After the loop
      breach: is wrong about what follows a loop
      amends: [graph-edges, map-indexes-upstream]
      text: |
        An edge from any member to a task outside the loop is an edge from the gate instead, an implied edge too. That
        task sees only the gate's latest instance, so it waits until the loop has ended, and learns of nothing that went
        wrong unless that gate shows it.
    - id: loop-skips
      title: Branches, short circuits and loops
      breach: skips the wrong iterations of a loop
      amends: [skip-at-once, skip-in-pass]
      example: loop-branch-in-the-body
      text: |
        A branch or short circuit in a loop skips as any plain one does, but of its own loop only the same iteration. A
        plain one outside the loop skips at once in every iteration that exists, a branch too. In later iterations it
        skips only its children, by [skip-in-pass]. A mapped one skips nothing in a loop.

- title: Retries and timeouts
  clauses:
    - id: retry-unseen
      title: Only the last try counts
      breach: lets other tasks see a try that is retried
      example: retry-succeeds-and-no-alert-fires
      text: |
        A try that fails is followed by another, up to `retries` times. Each index and each iteration has its own tries.
        A task that does `fail` fails on every try. Until its last try has ended, the instance has not ended: no verdict
        sees a failure, and the run goes on. A `finish` in an order stands for all of its tries.
    - id: retry-needs-retries
      title: Failing once
      breach: is wrong about a task whose first try fails
      amends: [task-runs]
      text: |
        A task that does `fail_once` succeeds on its second try. With no `retries` it has none, and ends `failed`.
    - id: sensor-time-out
      title: A sensor's timeout
      breach: is wrong about how a sensor ends when it times out
      amends: [task-runs]
      example: sensor-time-out-with-soft-fail-skips
      text: |
        A sensor that does `time_out` is not retried. It ends `skipped` if its `sensor` is `soft_fail`, and otherwise
        `failed`, with `never_fail` too. A sensor that does anything else ends as any task would: an error that its
        setting turns into a skip is written as `skip`.

- title: The previous run
  clauses:
    - id: past-holds
      title: depends_on_past
      breach: is wrong about which tasks the previous run holds back
      amends: [pass-decides, map-first-instances, map-expands]
      example: past-failure-holds-the-run-open
      text: |
        A task with `depends_on_past` is **held** unless its `previous` state is `success` or `skipped`. No instance of
        a held task is ever queued, whatever its rule: where its verdict is `run`, it stays `waiting`. A held map never
        gets past step 4 of [map-expands], so it neither expands nor ends for being empty. An empty map with no parents,
        which would begin as `skipped`, begins as `waiting` if it has `depends_on_past`, held or not.
    - id: past-downstream
      title: wait_for_downstream
      breach: is wrong about which tasks wait_for_downstream looks at
      amends: [past-holds]
      example: past-child-holds-its-parent
      text: |
        `wait_for_downstream` implies `depends_on_past`. It also holds the task unless the `previous` state of each of its
        children is `success` or `skipped`. Tasks further down do not count, nor do those without an instance.
    - id: past-still-decided
      title: A held task can still be called off
      breach: keeps a held task from being skipped or upstream_failed
      text: |
        Its rule, a branch, a short circuit or a lost source ends a held task `skipped` or `upstream_failed` as it would any
        other, without waiting for the previous run.
    - id: past-run-stays-open
      title: A run that cannot end
      breach: ends a run that waits for the previous one
      amends: [missing-never-ends, run-ends, run-by-leaves]
      text: |
        If nothing more can happen, and an instance of a task with `depends_on_past` is `waiting`, the run is not
        deadlocked. It stays `running`, whether that task is held or waits for something else, and whatever its leaves
        have done.

- title: Stopping
  clauses:
    - id: stop-moment
      title: The moment of a stop
      breach: stops a run at the wrong moment
      text: |
        A stop names task instances. A mapped task without an index stands for all its indexes. They start once they are
        queued, and do not finish. The stop comes when all of them are running, no other instance is queued or running,
        and a pass would change nothing. No scenario has a stop whose moment never comes.
    - id: stop-timeout
      title: A run that times out
      breach: is wrong about what a timeout leaves
      amends: [run-by-leaves]
      example: timeout-skips-what-runs
      text: |
        Every instance that has not ended becomes `skipped`, teardowns included, and the run is `failed`.
    - id: stop-marked
      title: A run that is marked
      breach: is wrong about what marking a run does to its tasks
      amends: [run-by-leaves]
      example: marked-failed
      text: |
        If a run is marked `failed` or `success`, its running instances take that state, and those that have not started
        become `skipped`. No rule is asked. The run takes the state of the mark. An instance that takes `success` in
        this way has given no value and made no choice, as in [mark-gives-no-value].
    - id: stop-marks-every-index
      title: A mark reaches every index
      breach: differs from Airflow on the other indexes of a marked task
      amends: [stop-marked]
      text: |
        If one index of a task takes the state of the mark, so do all its others, even those that had ended.
    - id: stop-spares-teardowns
      title: A mark spares teardowns
      breach: is wrong about the teardowns of a marked run
      amends: [stop-marked]
      example: marked-failed-runs-teardown
      text: |
        A mark changes no teardown. If one has not ended, the run does not take the state of the mark: it goes on, and
        ends by [run-by-leaves]. A teardown that the stop named then finishes with its own result.
    - id: fail-fast-stops
      title: fail_fast
      breach: is wrong about what a failure stops under fail_fast
      amends: [task-runs]
      text: |
        In a graph with `fail_fast`, an instance that finishes as `failed`, after its last try, ends the others in the
        same step. Those that are running become `failed`, and those that are waiting or queued `skipped`. The failure
        of a teardown does this too. An instance that is marked `failed` or ends `upstream_failed` stops nothing.
    - id: fail-fast-spares
      title: What fail_fast spares
      breach: is wrong about what fail_fast spares
      amends: [fail-fast-stops]
      text: |
        Teardowns are left as they are, and so are the other indexes of the task that failed.
    - id: fail-fast-run
      title: The run's state under fail_fast
      breach: differs from Airflow on the state of a fail_fast run
      text: |
        The run still ends by [run-by-leaves]. So it succeeds after a failure, if every leaf was skipped or had succeeded.

- title: Clearing and marking
  clauses:
    - id: clear-resets
      title: Clearing
      breach: does not decide a cleared task again, or touches others
      amends: [pass-decides-once]
      example: clear-failed-task-alone
      text: |
        Each step of `then` comes when the run has ended, or can go no further. Its marks come first, one after another,
        and then its clears. The run then goes on from there, by the same clauses as before.

        Clearing a task makes each of its instances `waiting`. A cleared instance loses the value that it gave and the
        choice that it made. No other instance that has ended is decided again. A map that has expanded keeps its
        indexes. One that has not goes through [map-expands] again.
    - id: clear-does
      title: What a task does after a clear or a mark
      breach: is wrong about what a task does when it runs again
      amends: [task-runs]
      text: |
        From the first step of `then` on, every task does `succeed`, whatever its `does` or `map` said. Every branch and
        short circuit chooses as before. A step's `does`, `branch` and `passes` change that for the tasks that they
        name, from that step on. The run's `reruns` are the instances that run after any step, each counted once,
        however they end and even if they had not run before.
    - id: clear-downstream
      title: Clearing with downstream
      breach: is wrong about what a clear takes in downstream
      text: |
        With `downstream`, a clear also takes in every descendant of the task.
    - id: clear-only-failed
      title: Clearing only what failed
      breach: is wrong about what a clear of failed tasks takes in
      text: |
        With `only_failed`, of all that a clear takes in, only the instances that are `failed` or `upstream_failed` are cleared.
    - id: clear-index
      title: Clearing one index
      breach: is wrong about what the clear of one index takes in
      text: |
        A clear may name one index. With `downstream` it then takes in that index of its descendants in the same mapped
        group, and nothing of one that lacks the index. Its other descendants are cleared whole, each with `downstream`.
        To clear or mark an index that the run lacks does nothing, with `downstream` too.
    - id: clear-setups
      title: Clearing takes setups and teardowns along
      breach: is wrong about the setups and teardowns that a clear takes in
      example: clear-work-takes-setup-and-teardown
      text: |
        A clear that takes in a task which is neither a setup nor a teardown also takes in each setup in whose scope it
        lies ([setup-scope]). One that takes in a setup also takes in its own teardowns. `downstream` does not reach on
        from a setup or teardown that is taken in so. They are taken in whole, unless [clear-index] has taken in one
        index of them already.

        A descendant in the same mapped group that lacks the index counts here as if that index of it were taken in.
        Each descendant that [clear-index] clears whole is a clear of its own, so what it takes along is taken in whole.
    - id: clear-keeps-choices
      title: A choice outlasts a clear
      breach: forgets what a branch or short circuit chose
      text: |
        What a branch or short circuit chose holds until it is cleared itself, so [skip-in-pass] skips its cleared children
        again. [skip-at-once] does not happen again unless it runs again.
    - id: clear-revises-map
      title: A cleared map follows its list
      breach: does not give a cleared map the length of its list
      amends: [pass-decides-once, clear-resets]
      example: clear-shortens-map-over-map
      text: |
        After a step, when a pass queues an index of a map that has sources and had expanded before that pass, the map
        takes the length that its list has by then. The indexes that it lacks are queued at once, without a verdict.
        Those past the end become `removed`, whatever their state, and stay in the result.

        A `removed` index stays so until it is cleared, and keeps any value that it has given. The length stays as it is
        while a source has not ended. It also stays if a plain source is `success` without a value. An index of a task's
        own map then has no item, and fails if it runs.

        Such an index also fails if it runs while a plain source has no value for another reason, or while its mapped
        sources have given too few values for the list to reach it.
    - id: clear-map-source-lost
      title: A cleared map can lose its source
      breach: runs a cleared index of a map whose source is lost
      amends: [pass-decides, map-source-lost]
      text: |
        If the source of a map is lost ([map-source-lost]) after the map has expanded, each waiting index ends as an
        unexpanded map would, whatever its rule. A skip by [skip-in-pass] comes before this, and so does a verdict of
        `upstream_failed`.
    - id: mark-sets
      title: Marking
      breach: does not give a marked task its state
      example: mark-one-index
      text: |
        Marking gives a task's instances, or one index, the state `success`, `failed` or `skipped`. They do not run. An
        unexpanded task keeps its single instance.
    - id: mark-downstream
      title: Marking with downstream
      breach: is wrong about what a mark takes in downstream
      example: mark-success-with-downstream
      text: |
        With `downstream`, a mark also gives its state to all instances of each descendant that is not a teardown.
    - id: mark-clears-failures
      title: A mark clears the failures below
      breach: is wrong about what a mark clears
      example: mark-success-resumes-the-run
      text: |
        After a mark, the other tasks that a clear of the whole task with `downstream` and `only_failed` would take in are
        cleared. Those that the mark has just made `failed` are among them. A mark that changes no state clears nothing.
    - id: mark-keeps-run
      title: A run that nothing reopens
      breach: changes the state of a run in which nothing was cleared
      amends: [run-by-leaves, clear-resets]
      example: mark-failed-leaves-the-rest
      text: |
        If a step clears no instance, a run that is `success` or `failed` keeps that state, whatever its leaves now are.
        No pass follows such a step. An instance that one mark clears counts as cleared, even if a later mark of the
        step ends it again. A run that was still `running` ([past-run-stays-open]) goes on after any step, and may then
        end.
    - id: mark-gives-no-value
      title: A mark changes no value
      breach: takes a marked task to have run
      amends: [skip-needs-success, skip-in-pass, map-no-list, map-length-over-map]
      text: |
        An instance that is marked `success` without having succeeded has made no choice, and given no list and no
        value. One that had succeeded keeps them, whatever it is marked as. Where these clauses ask for a `success` in
        order to use its value or choice, they ask for the value or choice itself:

        - A skipper counts in [skip-in-pass] if it has made its choice, whatever its state.
        - An index of a source counts in [map-length-over-map] if it has given its value, whatever its state.
        - A plain source that is `success` without a value counts in [map-no-list] as one that has not ended.

        Verdicts and [map-source-lost] go by states alone.

- title: Graphs that are refused
  clauses:
    - id: refuse-rule-after-setup
      title: A rule directly after a setup
      breach: is wrong about which rules may follow a setup
      example: refused-all-done-after-setup
      text: |
        An engine must refuse a graph, and run none of it, if a child of a setup is not a teardown and has a rule other than
        `all_success`. Further down, any rule is accepted.
    - id: refuse-always-mapped
      title: always on a map
      breach: is wrong about where a mapped task may have the rule always
      text: |
        A graph is refused if a task with the rule `always` has its own `map_over` or `map_lists`, or if its own `group`
        has one. The rule is accepted on a task's own literal map, in a group mapped over a literal list, and in a plain
        group inside any mapped one.

        Airflow can also refuse it in a literal group, for reasons that a graph does not show and an engine need not
        copy. It does so if the DAG's code goes through the group, as `a >> group` does. Mapping a group of only
        teardowns over a task goes through the group around it, and so through any literal group that the code has made
        there before.
    - id: refuse-loop
      title: Loops that cannot be built
      breach: accepts a loop that Airflow rejects
      text: |
        A graph is refused if a loop has no last task or several, if a loop is inside another loop or a mapped group, or
        if a task or group outside a loop has one of its members as a source.
    - id: refuse-fail-fast-rule
      title: Rules under fail_fast
      breach: is wrong about which rules fail_fast allows
      text: |
        A graph with `fail_fast` is refused if a task has a rule other than `all_success` or `all_done_setup_success`.
    - id: refuse-map-in-group
      title: A map in a mapped group
      breach: accepts a mapped task inside a mapped group
      text: |
        A graph is refused if a member of a mapped group, at any depth, has a `map` of its own.
