"""Takes an output apart into intact copies of a smaller call, wherever they lie.

Copies are peeled off from the top. Once one is taken, the cells under it may have held anything,
so the next has to match only elsewhere. Drawing them in reverse gives the output exactly.
"""

from itertools import islice, product
from typing import Literal, NamedTuple

from fractal_gallery.core.calls import Call
from fractal_gallery.core.pieces import Box, Piece
from fractal_gallery.judge.causes.closeup import Closeup, Edges, Marks
from fractal_gallery.judge.causes.evidence import Cell
from fractal_gallery.judge.causes.search import Search

MAX_STRAYS = 64
LOOKAHEAD = 32
# Only a base case writes blanks over its neighbours, and it is small.
MAX_STAMP_CELLS = 64

# The blanks that drawing a copy writes: none, those between its marks, or all in its box.
Blanks = Literal["none", "inner", "box"]


class Stray(NamedTuple):
    """A copy where none belongs."""

    piece: Piece
    row: int
    column: int

    @property
    def box(self) -> Box:
        return self.piece.box.moved(self.row, self.column)


class Cover(NamedTuple):
    vacant: list[Call]
    strays: list[Stray]
    is_certain: bool
    """Whether the strays can lie nowhere else."""
    edges: Edges

    @property
    def changes(self) -> int:
        return max(len(self.vacant), len(self.strays))


def best_cover(search: Search, level: list[Call]) -> Cover | None:
    if search.is_spent:
        return None
    box = level[0].box
    styles: list[Blanks] = ["none"]
    if box.rows * box.columns <= MAX_STAMP_CELLS:
        styles += ["inner", "box"]
    rest = search.besides(level)
    if not rest.items() <= search.closeup.got.items():
        return None
    covers = []
    for blanks, edges in product(styles, search.closeup.edges):
        if search.is_spent:
            break
        cover = _Peeler(search, level, rest, blanks, edges).peel()
        if cover and cover.changes:
            covers.append(cover)
            if cover.is_certain and cover.changes == 1:
                break
    return min(covers, key=lambda cover: (cover.changes, not cover.is_certain), default=None)


class _Peeler:
    def __init__(
        self, search: Search, level: list[Call], rest: Marks, blanks: Blanks, edges: Edges
    ) -> None:
        closeup = self._closeup = search.closeup
        self._search, self._edges, self._is_opaque = search, edges, blanks != "none"
        pieces = dict.fromkeys(call.piece for call in level)
        self._stamps = {piece: _stamp(closeup, piece, blanks) for piece in pieces}
        self._vacant, self._taken = level, set(rest)
        self._left = dict.fromkeys(cell for cell in closeup.got if cell not in rest)

    def peel(self) -> Cover | None:
        strays, is_certain, is_clear = list[Stray](), True, True
        self._take_those_in_place()
        while self._left:
            options = self._fewest_options(LOOKAHEAD if is_certain else 1)
            if not options or len(strays) == MAX_STRAYS:
                return None
            gains = list(map(self._gain, options))
            stray = options[gains.index(max(gains))]
            is_certain &= len(options) == 1
            is_clear &= max(gains) == len(self._closeup.shape(stray.piece))
            strays.append(stray)
            self._take(stray)
            if self._is_opaque:
                self._take_those_in_place()
        # Any solid patch can be covered with enough copies, so an extra one must overlap nothing.
        if len(strays) > len(self._vacant) and not (is_certain and is_clear):
            return None
        return Cover(self._vacant, strays, is_certain, self._edges)

    def _take_those_in_place(self) -> None:
        vacant = []
        for call in reversed(self._vacant):
            copy = Stray(call.piece, call.row, call.column)
            if self._fits(copy):
                self._take(copy)
            else:
                vacant.append(call)
        self._vacant = vacant[::-1]

    def _fewest_options(self, lookahead: int) -> list[Stray]:
        """Of the next marks left, takes the one that the fewest copies fit, and gives those."""
        fewest: list[Stray] = []
        for cell in islice(self._left, lookahead):
            options = []
            for copy in self._copies_over(cell):
                if self._search.is_spent:
                    return []
                if self._fits(copy):
                    options.append(copy)
            # In a pile, a mark may be waiting for the copy on top of its own to be taken.
            if len(options) == 1 or not (options or self._is_opaque):
                return options
            if options and not 0 < len(fewest) <= len(options):
                fewest = options
        return fewest

    def _gain(self, copy: Stray) -> int:
        return sum(cell in self._left for cell in self._cells(copy))

    def _copies_over(self, cell: Cell) -> list[Stray]:
        copies, grid = [], self._closeup.grid
        for piece in self._stamps:
            for down, across in self._closeup.shape(piece):
                row, column = cell[0] - down, cell[1] - across
                if self._edges == "wrap":
                    # Only a negative index wraps, so a copy never passes the far edges.
                    row -= grid.bottom * (row + piece.box.bottom > grid.bottom)
                    column -= grid.right * (column + piece.box.right > grid.right)
                copies.append(Stray(piece, row, column))
        return copies

    def _fits(self, copy: Stray) -> bool:
        stamp, seen = self._stamps[copy.piece], 0
        for cell, mark in self._search.placed(stamp, copy.row, copy.column, self._edges):
            if self._closeup.got.get(cell, " ") != mark and cell not in self._taken:
                return False
            seen += 1
        return 2 * seen > len(stamp)

    def _cells(self, copy: Stray) -> Marks:
        stamp = self._stamps[copy.piece]
        return dict(self._search.placed(stamp, copy.row, copy.column, self._edges))

    def _take(self, copy: Stray) -> None:
        for cell in self._cells(copy):
            self._taken.add(cell)
            self._left.pop(cell, None)


def _stamp(closeup: Closeup, piece: Piece, blanks: Blanks) -> Marks:
    shape, box = closeup.shape(piece), piece.box
    if blanks == "none":
        return shape
    stamp: Marks = {}
    for row in range(box.top, box.bottom):
        columns = range(box.left, box.right)
        marked = [column for column in columns if (row, column) in shape]
        if blanks == "inner":
            columns = range(marked[0], marked[-1] + 1) if marked else range(0)
        stamp |= {(row, column): shape.get((row, column), " ") for column in columns}
    return stamp
