# The terms of the tools, in Markdown. Those of the specification are in clauses.yaml, and the glossary has both.
# A link is to a page of the manual.
Arm and join: >-
  An **arm** is one of the paths that a branch can choose. A **join** is a task where such paths meet again.
Baseline: >-
  A file of [the findings that you accept](auditing.md#accepting-findings), so that only new ones fail.
Capability and feature: >-
  An adapter declares its engine's [capabilities](protocol.md#capabilities): the rules, states and features that it has.
  A **feature** is what a case needs beyond the rules, such as mapping. A case that needs more is **unsupported**,
  which is never a pass. An **excuse** is a capability that lets another answer than the spec's pass.
Clause: One numbered statement of [the specification](specification.md).
Condition: Another engine's counterpart of a trigger rule, such as `if` in GitHub Actions.
Fan-in: A task's direct upstreams, or how many they are.
Finding: >-
  One problem in a report. [`audit`](auditing.md#findings) gives it a **kind**, such as `hidden-failure`. It is an
  **error** if it is hardly ever intended and assumes nothing, and otherwise a **warning**. In
  [`check`](checking.md#reading-a-report), a finding is the failed cases that share a likely cause.
Finish order: >-
  The order of a run's passes, starts and finishes. A scenario can **force** the first events. A **trace** is the starts
  and finishes that an engine reports.
Fix: >-
  [Edits to a DAG](simulating.md#what-do-i-change) that were simulated, and give the wanted result or remove a finding.
Gap: >-
  [Something that the kit did not read, model or search to the end](simulating.md#gaps). An answer with a gap says that it
  cannot tell, and `audit` and `diff` call it **unchecked**. An answer is **complete** if it has no gap and lists every
  result.
Gate: >-
  A task that decides whether others go on. In a finding, it is a short circuit, a branch or `LatestOnlyOperator`. In
  [a loop](beyond-rules.md#loops), it is the task that starts the next iteration.
Kit, spec and reference: >-
  The **kit** is this package, with its command line and pytest plugin. The **spec** is the clauses and scenarios that say
  what must happen. The **reference** is the small evaluator that computes it, and the default engine.
Known defect and model: >-
  A **known defect** is [a way in which a release of Airflow differs from the spec](engines.md#all-releases). A release's
  **model** is the spec plus its known defects, and [answers questions about its DAGs](airflow.md#models).
Known failure: >-
  A wrong answer of an engine that is [on record](checking.md#known-failures), under a named **cause**. A cause can name
  the **shapes** of graph that it affects. **Lost coverage** is a case that was answered then, and is unsupported now.
Leaf, or last task: >-
  A task with no downstream task, leaving teardowns aside. The run's state comes from these alone.
Pattern: Conditions in [a scenario file](format.md) that stand for many lists of upstream states.
Profile and claim: >-
  A **profile** is [a named part of the spec](checking.md#profiles-and-claims), such as `core`. An engine's **claim** to a
  profile or a rule is `conforms`, `partial` or `fails`.
Quirk: Behaviour of Airflow's that the spec records, but that no other engine must copy.
Refusal: An engine's rejection of a graph, as Airflow rejects a DAG that it cannot load.
Results file: >-
  [What `check --save` writes](checking.md#the-results-file). Badges and tables are made from it without running the engine.
Root cause: >-
  In [`why`](why.md), the failure, skip or choice that a state goes back to. A state that the rules cannot have given is
  **unexplained**.
Saved DAG: A scenario file that `simulate --save` wrote from a DAG file. Questions about it need no Airflow.
Stepping: >-
  How the kit runs real Airflow by default: [one event at a time](airflow.md#stepping), through Airflow's own code.
Stop: >-
  [A timeout of a run, or a mark on it](beyond-rules.md#stopping), while tasks are still running.
Verdict, label and timing: >-
  The kinds of failure in `check`. An engine is wrong about whether a task runs, about the state of one that does not, or
  about when.
Watcher: A `one_failed` task after all the others that itself fails, so that any failure fails the run.
What-if: >-
  [What a question assumes](simulating.md): which tasks fail or skip, what branches choose, and how long lists are. A
  choice that it does not give is **open**, and the answer covers each possibility.
