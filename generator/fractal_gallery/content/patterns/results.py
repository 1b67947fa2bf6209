"""What a rule returns, made into a piece that pages can carry and the explorer can follow."""

from collections.abc import Iterator
from functools import cache
from math import ceil

from fractal_gallery.core.limits import FigureError
from fractal_gallery.core.pieces import Group, Piece, Tile

# With smaller blocks, a figure in which nothing repeats would pass the limit on placements.
_BLOCK_CELLS = 10_000


class _Caller(Group):
    """A group that the rule left without a label."""


def as_piece(result: object, background: str) -> Piece:
    if isinstance(result, Piece):
        return result
    if isinstance(result, str | list | tuple | Iterator):
        return _in_blocks(tuple(row.replace(background, " ") for row in Tile(result).rows))
    raise FigureError(f"figure() returned {result!r:.60}. Return a piece, or a list of rows.")


def has_own_label(piece: Piece) -> bool:
    return bool(piece.label) and not isinstance(piece, _Caller)


def with_callers(root: Piece, n: int) -> Piece:
    """Where the root has no label, labels the groups that lead to calls, for the explorer."""

    @cache
    def labelled(piece: Piece, label: str) -> Piece:
        parts = [(row, column, labelled(inner, "group")) for row, column, inner in piece.parts]
        if not any(inner.label for _, _, inner in parts):
            return piece
        return Group(parts, label=piece.label) if piece.label else _Caller(parts, label=label)

    return root if root.label else labelled(root, f"figure({n})")


def _in_blocks(whole: tuple[str, ...]) -> Piece:
    """Equal blocks are one piece, so the carpet's 4.8 MB of rows take a few KB."""

    @cache
    def block(rows: tuple[str, ...]) -> Piece:
        height, width = len(rows), len(rows[0])
        if height * width <= _BLOCK_CELLS:
            return Tile(rows)
        # A figure that repeats itself in thirds has a side that divides by three.
        cuts = next((count for count in (2, 3, 5) if max(height, width) % count == 0), 2)
        down, across = ceil(height / cuts), ceil(width / cuts)
        return Group(
            (top, left, block(tuple(row[left : left + across] for row in rows[top : top + down])))
            for top in range(0, height, down)
            for left in range(0, width, across)
        )

    return block(whole)
