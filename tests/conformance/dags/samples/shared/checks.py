from airflow import exceptions


def require_rows(rows):
    if not rows:
        raise exceptions.AirflowSkipException("no rows")
