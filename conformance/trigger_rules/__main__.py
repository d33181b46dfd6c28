"""`python -m trigger_rules` is `trigger-rules`."""

from .cli import main

main()
