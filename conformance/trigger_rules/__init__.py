"""The conformance kit for trigger rules."""
