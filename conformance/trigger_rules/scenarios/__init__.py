"""Files to scenarios, and scenarios to cases."""
