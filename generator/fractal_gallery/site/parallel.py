"""Spreads independent jobs over the machine's cores."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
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
    with begun(work, jobs) as finish:
        return finish(progress)


@contextmanager
def begun(
    work: Callable[[Job], Result], jobs: Sequence[Job]
) -> Iterator[Callable[[Progress | None], list[Result]]]:
    """One fork begins the jobs while the block does something else.

    The block is given a function that puts every core on the jobs that are left, and returns as
    `each` does.
    """
    may_fork = spare_cores() > 0 and len(jobs) > 1
    tickets = Tickets(len(jobs), shared=may_fork)
    pool: list[Fork[dict[int, Result | GalleryError]]] = []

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

    def start_forks(count: int) -> None:
        pool.extend(stack.enter_context(Fork(take_jobs)) for _ in range(count if may_fork else 0))

    def finish(progress: Progress | None) -> list[Result]:
        start_forks(0 if tickets.are_gone else spare_cores())
        outcomes = take_jobs(progress)
        for fork in pool:
            outcomes |= fork.result()
        return _results([outcomes[number] for number in range(len(jobs))])

    with ExitStack() as stack:
        start_forks(1)
        yield finish


def _results(outcomes: list[Result | GalleryError]) -> list[Result]:
    results, complaints = [], Complaints()
    for outcome in outcomes:
        if isinstance(outcome, GalleryError):
            complaints += outcome.complaints
        else:
            results.append(outcome)
    complaints.raise_any()
    return results
