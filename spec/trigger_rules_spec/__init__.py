"""The specification as data: scenario files, the records of Airflow releases, and JSON Schemas."""
