"""One call of the figure and what the output has there, small enough to search cell by cell."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from fractal_gallery.core.calls import Call, calls_to
from fractal_gallery.core.figure import Figure
from fractal_gallery.core.pieces import Box, Piece
from fractal_gallery.judge.answer import Answer
from fractal_gallery.judge.causes.evidence import Cell, Evidence

MAX_CELLS = 20_000
# A wrong output may be larger than the figure, and may cover this many times MAX_CELLS.
MAX_GROWTH = 4

Marks = dict[Cell, str]
# What becomes of a mark past the grid's edge: a negative index wraps, and a window clips.
Edges = Literal["none", "wrap", "clip"]


class Closeup:
    """`got` has the output's marks within `grid`, and `wanted` has the right ones."""

    def __init__(self, evidence: Evidence, call: Call, grid: Box) -> None:
        output, answer = evidence.output, evidence.answer
        self.call, self.grid = call, grid
        self.edges: list[Edges] = ["clip"] if call.path else ["none", "wrap", "clip"]
        rows = (row[grid.left : grid.right] for row in output.rows(grid.top, grid.bottom))
        self.rows = list(map(answer.marks_only, rows))
        self.got = _marks(self.rows, grid.top, grid.left)
        self.right_rows = list(map(answer.marks_only, answer.cells(grid)))
        self.wanted = _marks(self.right_rows, grid.top, grid.left)
        self._shapes: dict[Piece, Marks] = {}
        self.levels = list(self._levels())
        """The calls at each depth, from the children down. Single marks are left out."""

    def shape(self, piece: Piece) -> Marks:
        """A piece's marks, counted from its anchor."""
        if piece not in self._shapes:
            rows = Answer(Figure(piece)).cells()
            self._shapes[piece] = _marks(rows, piece.box.top, piece.box.left)
        return self._shapes[piece]

    def marks_of(self, call: Call) -> Marks:
        shape = self.shape(call.piece).items()
        return {(call.row + down, call.column + across): mark for (down, across), mark in shape}

    def besides(self, calls: Iterable[Call]) -> Marks:
        """The right marks that none of these calls makes."""
        theirs = {cell for call in calls for cell in self.marks_of(call)}
        return {cell: mark for cell, mark in self.wanted.items() if cell not in theirs}

    def differing(self) -> set[Cell]:
        return {cell for cell, _ in self.got.items() ^ self.wanted.items()}

    def _levels(self) -> Iterator[list[Call]]:
        level = self.call.children()
        # Calls may overlap, so there can be far more of them than cells.
        while level and len(level) <= MAX_CELLS and len(self.shape(level[0].piece)) > 1:
            yield level
            level = [child for call in level for child in call.children()]


def find_closeup(evidence: Evidence) -> Closeup | None:
    focus = focus_of(evidence)
    return Closeup(evidence, *focus) if focus else None


def focus_of(evidence: Evidence) -> tuple[Call, Box] | None:
    """The call to look at closely, and the cells to read for it.

    That is the whole figure or, in a large one, the largest small call around the first difference.
    """
    output, figure = evidence.output, evidence.answer.figure
    calls = calls_to(figure, *evidence.first)
    call = next((call for call in calls if call.box.rows * call.box.columns <= MAX_CELLS), None)
    if not call:
        return None
    # Blank rows at the end belong to the grid if they are spaces, or if rows are stripped.
    height = output.printed if output.has_blank_end or not figure.padded else output.height
    whole = Box(0, 0, max(height, figure.rows), max(output.widest, figure.columns))
    grid = call.box if call.path else whole
    return (call, grid) if grid.rows * grid.columns <= MAX_GROWTH * MAX_CELLS else None


def _marks(rows: Iterable[str], top: int, left: int) -> Marks:
    return {
        (number, left + mark.start()): mark[0]
        for number, row in enumerate(rows, top)
        for mark in re.finditer("[^ ]", row)
    }
