"""Searches for a small change that makes a Python program right, by running the changed program.

`check --suggest` and the try page run these very files, so they import only the standard library
and `tracing`. What they find is a proposal: the real judge has the last word.
"""
