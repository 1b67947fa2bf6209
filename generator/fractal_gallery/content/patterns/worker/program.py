"""The job that runs a solution, or the lesson's program, and records it."""

from collections.abc import Iterator
from pathlib import Path

from fractal_gallery.tracing.run import Job, Outcome, run


def trace_program(job: Job, folder: str) -> Iterator[Outcome]:
    outcomes: list[Outcome] = []
    run(job, Path(folder), outcomes.append)
    yield from outcomes
