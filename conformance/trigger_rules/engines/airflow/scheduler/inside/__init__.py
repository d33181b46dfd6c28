"""Modules that are copied to the scratch home, and run in Airflow's Python. They cannot import the kit."""
