"""Results to text, tables and pages."""
