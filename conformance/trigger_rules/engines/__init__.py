"""Engines: what answers the cases."""
