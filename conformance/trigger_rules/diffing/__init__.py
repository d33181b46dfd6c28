"""What behaves otherwise in one version of some DAGs than in another."""

from .changes import Change, Comparison, Edit, Name, Unchecked, Version

__all__ = ["Change", "Comparison", "Edit", "Name", "Unchecked", "Version"]
