"""Running a pattern's rule.py. A rule is code, and has the rights of whoever builds."""

from collections.abc import Callable

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.content.model import Program
from fractal_gallery.content.patterns.results import with_callers
from fractal_gallery.content.patterns.worker.process import Stopped, shared_worker
from fractal_gallery.content.patterns.worker.rule import FILENAME, make_pieces
from fractal_gallery.core.family import Family, read_entries
from fractal_gallery.core.figure import Figure
from fractal_gallery.core.limits import FigureError
from fractal_gallery.core.pieces import Piece


def run_rule(
    rule: Program, sizes: list[int], background: str, as_figure: Callable[[Piece], Figure]
) -> Family:
    """`as_figure` makes a figure of the piece that the rule returns."""
    figures: dict[int, Figure] = {}
    pieces: list[Piece] = []
    waiting = iter(sizes)
    n = None  # while the rule is being loaded

    def refusal(reason: str, line: int | None = None) -> GalleryError:
        message = reason if n is None else f"At size {n}: {reason}"
        return GalleryError(Complaint(message, rule.path, line))

    try:
        with shared_worker() as worker:
            for result in worker.run(make_pieces, rule.code, sizes, background):
                if "error" in result:
                    raise refusal(result["error"], result["line"])
                if n is not None:
                    read_entries(result["pieces"], pieces)
                    figures[n] = as_figure(with_callers(pieces[result["root"]], n))
                n = next(waiting, None)
    except FigureError as error:
        raise refusal(str(error)) from None
    except Stopped as stop:
        reason = stop.explain("The rule", if_slow=", and mark it with @cache")
        raise refusal(reason, stop.line_in(FILENAME)) from None
    return Family(figures)
