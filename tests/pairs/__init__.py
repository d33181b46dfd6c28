"""Which features the spec tries together, and the script that draws what is missing. See docs/mutation.md."""
