"""Prints those of its arguments that are trigger rules in this Airflow."""

import sys

if __name__ == "__main__":
    try:
        from airflow.sdk import TriggerRule
    except ImportError:  # before 3.1
        from airflow.utils.trigger_rule import TriggerRule

    known = {rule.value for rule in TriggerRule}
    print("\nrules:", *(rule for rule in sys.argv[1:] if rule in known))
