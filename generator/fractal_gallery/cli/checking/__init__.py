"""The `check` command, and all that it prints: a table, an explanation, or JSON."""
