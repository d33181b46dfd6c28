"""Cases to results: asking an engine, and judging its answers."""
