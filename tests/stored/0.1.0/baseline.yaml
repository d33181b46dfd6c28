# Findings of `trigger-rules audit` that are accepted. Delete a line to see its finding again.
version: 1
accepted:
- {dag: nightly, task: done, kind: hidden-failure}
