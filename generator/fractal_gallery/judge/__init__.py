"""Compares someone's output with the right one, and finds out why it differs.

The browser has the same verdicts and causes in templates/scripts/judge/.
tests/browser/test_judge.py checks that the two give the same results.
"""
