"""The table, and a hand."""
