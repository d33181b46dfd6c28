- id: trigger-rules-audit
  name: trigger-rules audit
  description: Find hazards in the trigger rules of Airflow DAGs.
  entry: trigger-rules audit
  args: [--engine=airflow==latest, dags]
  language: python
  types_or: [python, yaml, toml]
  # An edit to a shared module changes DAGs whose own files were not touched.
  pass_filenames: false
  # Otherwise pre-commit hides the output of a hook that passes, and with it the warnings.
  verbose: true
