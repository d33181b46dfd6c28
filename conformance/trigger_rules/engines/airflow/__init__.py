"""Real Airflow as an engine. docs/airflow.md describes how it is driven."""

from .engine import AirflowEngine, open_airflow, release_of

__all__ = ["AirflowEngine", "open_airflow", "release_of"]
