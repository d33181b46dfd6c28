"""Airflow under a real scheduler, driven from outside. docs/airflow.md describes it."""

from .engine import SchedulerEngine

__all__ = ["SchedulerEngine"]
