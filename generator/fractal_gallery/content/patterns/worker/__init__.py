"""A second Python process, in which an author's code runs.

Nothing inside a process can interrupt `sum(range(3**27))`, so the time limit ends the process.
`process.py` is the build's side. The rest runs in the worker, and imports little to start quickly.
"""
