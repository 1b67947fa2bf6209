"""Compiles and runs someone's program, and measures it. Nothing here knows about figures."""
