"""Drawing on trial in a close-up, with a limit on how much may be drawn."""

from collections.abc import Iterable, Iterator, Sequence

from fractal_gallery.core.calls import Call
from fractal_gallery.judge.causes.closeup import Closeup, Edges, Marks
from fractal_gallery.judge.causes.evidence import Cell

# How many marks one search may place. It is a count, not a time, so both judges stop alike.
EFFORT = 250_000


class Search:
    """A hypothesis that tries many drawings makes its own, and gives up when that is spent."""

    def __init__(self, closeup: Closeup) -> None:
        self.closeup = closeup
        self._effort = EFFORT

    @property
    def is_spent(self) -> bool:
        return self._effort <= 0

    def placed(
        self, shape: Marks, row: int, column: int, edges: Edges = "none"
    ) -> Iterator[tuple[Cell, str]]:
        grid = self.closeup.grid
        for (down, across), mark in shape.items():
            self._effort -= 1
            cell = row + down, column + across
            if edges == "wrap":
                cell = cell[0] % grid.bottom, cell[1] % grid.right
            if edges != "clip" or grid.holds(*cell):
                yield cell, mark

    def besides(self, calls: Sequence[Call]) -> Marks:
        """As `Closeup.besides`, with the calls' marks counted as placed."""
        self._effort -= sum(len(self.closeup.shape(call.piece)) for call in calls)
        return self.closeup.besides(calls)

    def is_made_of(self, marks: Iterable[tuple[Cell, str]]) -> bool:
        """Whether these are the output's marks. Stops at the first that is not."""
        got, drawn = self.closeup.got, set()
        for cell, mark in marks:
            if got.get(cell) != mark or self.is_spent:
                return False
            drawn.add(cell)
        return len(drawn) == len(got)
