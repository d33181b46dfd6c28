"""What runs inside Airflow's Python, which may be 3.9 and need not have the kit: only the standard library and Airflow.

`isolation` comes first, since importing any other module here imports Airflow.
"""
