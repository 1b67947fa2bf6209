"""Spreads independent jobs over the machine's cores."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from fractal_gallery.base.errors import Complaints, GalleryError
from fractal_gallery.site.helpers import Helper, Tickets, is_core_free, spare_cores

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
    """Like `each`, but only helpers work until this process calls the function that it is given."""
    most_helpers = spare_cores()
    tickets = Tickets(len(jobs), shared=most_helpers > 0)
    helpers: list[Helper[dict[int, Result | GalleryError]]] = []

    def attempt(number: int) -> Result | GalleryError:
        try:
            return work(jobs[number])
        except GalleryError as error:
            return error

    def help_out() -> dict[int, Result | GalleryError]:
        return {number: attempt(number) for number in tickets}

    def recruit(left: int) -> None:
        while len(helpers) < min(most_helpers, left - 1) and is_core_free():
            helpers.append(stack.enter_context(Helper(help_out)))

    def finish(progress: Progress | None) -> list[Result]:
        outcomes = {}
        for number in tickets:
            recruit(len(jobs) - number)  # earlier jobs may have kept a core busy until now
            if progress:
                progress(number, len(jobs))
            outcomes[number] = attempt(number)
        for helper in helpers:
            outcomes |= helper.result()
        return _results([outcomes[number] for number in range(len(jobs))])

    with ExitStack() as stack:
        recruit(len(jobs))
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
