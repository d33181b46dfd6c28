"""Reads users' DAGs. `describing` and what it imports use only the standard library, so the kit can call them too."""
