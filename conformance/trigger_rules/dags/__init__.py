"""Users' Airflow DAGs as graph scenarios. docs/reading-dags.md describes how they are read."""

from .files import Reading, read_dags
from .objects import read_dag_object

__all__ = ["Reading", "read_dag_object", "read_dags"]
