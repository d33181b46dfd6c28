"""The names of rules that Airflow 2 accepts and Airflow 3 does not."""

from collections.abc import Mapping

from ..scenarios.model import GraphScenario


def dropped_rules(scenario: GraphScenario, release: str) -> Mapping[str, str]:
    """The tasks whose rule has a name that the release refuses, each with that name."""
    return {} if release.startswith("2.") else scenario.old_rules
