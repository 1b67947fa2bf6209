"""Compares someone's output with the right one, and finds out why it differs.

The browser has the same judge in templates/scripts/checker/, with a file of the same name for each
of these but `trial`. tests/browser/test_judge.py checks that the two give the same results.
"""
