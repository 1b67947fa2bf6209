"""Spreads independent jobs over the machine's cores."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

from fractal_gallery.base.errors import Complaints, GalleryError
from fractal_gallery.site.pool import Fork, Tickets, spare_cores

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]


def each(
    work: Callable[[Job], Result], jobs: Sequence[Job], progress: Progress | None = None
) -> list[Result]:
    """The results in order. The jobs' complaints are reported together at the end."""
    forks = min(spare_cores(), len(jobs) - 1)
    tickets = Tickets(len(jobs), shared=forks > 0)

    def take_jobs(progress: Progress | None = None) -> dict[int, Result | GalleryError]:
        outcomes: dict[int, Result | GalleryError] = {}
        for number in tickets:
            if progress:
                progress(number, len(jobs))
            try:
                outcomes[number] = work(jobs[number])
            except GalleryError as error:
                outcomes[number] = error
        return outcomes

    with ExitStack() as stack:
        pool = [stack.enter_context(Fork(take_jobs)) for _ in range(forks)]
        outcomes = take_jobs(progress)
        for fork in pool:
            outcomes |= fork.result()
    return _results([outcomes[number] for number in range(len(jobs))])


def _results(outcomes: list[Result | GalleryError]) -> list[Result]:
    results, complaints = [], Complaints()
    for outcome in outcomes:
        if isinstance(outcome, GalleryError):
            complaints += outcome.complaints
        else:
            results.append(outcome)
    complaints.raise_any()
    return results
