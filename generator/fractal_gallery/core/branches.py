"""A figure's own colours, which say which call drew each mark.

A call that makes several calls gives each of them a colour. Where each call makes only one, the
colour changes with the level instead. viewer/draw/branches.js follows the same rule.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from fractal_gallery.core.figure import Figure
from fractal_gallery.core.paint import Cells, bands_of, marks_in
from fractal_gallery.core.pieces import Box, Group, Part, Piece, Run, Tile

# Neither pale nor dark, so that they suit a light page and a dark one.
BRANCHES = ("#6670ec", "#e0598a", "#1aa59a", "#dd8a1e", "#a668e0", "#3595d8", "#e8654d", "#72a330")
# In a closer view, a call is split into colours too once it looks nearly as large as the whole
# figure did. A view that is hardly any closer keeps the colours of the whole.
NEARLY, LEAST_ZOOM = 0.75, 1.25
# More colours than this in a row would blur into grey, so several levels then share each.
MOST_BANDS = 12


class _Grain(NamedTuple):
    """How finely a view is coloured."""

    least_girth: float
    """A call with a smaller `_girth` than this is drawn in one colour."""
    cell: float
    levels_per_band: int
    """Where each call makes only one, how many levels in a row share a colour."""


def branch_bands(figure: Figure, box: Box, rows_in_multiples_of: int = 1) -> Iterator[Cells]:
    """The cells of `box` from top to bottom: 0 for a blank, and 1 for the first of BRANCHES."""
    whole = Part(*figure.origin, _by_branch(figure.piece, 0, _grain(figure, box)))
    # The low bits of a digit's code are its value.
    return (marks_in(whole, band) & np.uint8(0xF) for band in bands_of(box, rows_in_multiples_of))


def branch_cells(figure: Figure, box: Box) -> Cells:
    return np.concatenate(list(branch_bands(figure, box)))


def _grain(figure: Figure, box: Box) -> _Grain:
    zoom = max(figure.rows / box.rows, figure.columns / box.columns)
    least = NEARLY * _girth(figure.box, figure.cell) / zoom if zoom >= LEAST_ZOOM else inf
    levels_per_band = 1
    while figure.piece.call_depth / zoom >= MOST_BANDS * levels_per_band:
        levels_per_band *= 2
    return _Grain(least, figure.cell, levels_per_band)


def _girth(box: Box, cell: float) -> float:
    """How large a box looks: its height plus its width, in rows."""
    return box.rows + box.columns * cell


@lru_cache(maxsize=512)
def _by_branch(piece: Piece, colour: int, grain: _Grain) -> Piece:
    """The same shape, with a digit for each mark's colour."""
    calls = sum(1 for part in piece.parts if piece.label and part.piece.label)
    if not calls:
        return _in_one_colour(piece, colour)
    # The first colour is kept for the call's own marks, if it has any.
    number = int(calls < len(piece.parts))
    band = piece.call_depth // grain.levels_per_band
    parts = []
    for row, column, inner in piece.parts:
        if not inner.label:
            coloured = _in_one_colour(inner, band if calls == 1 else 0)
        elif calls == 1:
            coloured = _by_branch(inner, 0, grain)
        elif _girth(inner.box, grain.cell) >= grain.least_girth:
            coloured = _by_branch(inner, number, grain)
        else:
            coloured = _in_one_colour(inner, number)
        number += bool(inner.label)
        parts.append((row, column, coloured))
    return Group(parts)


def _in_one_colour(piece: Piece, colour: int) -> Piece:
    return _with_mark(piece, str(1 + colour % len(BRANCHES)))


@lru_cache(maxsize=4096)
def _with_mark(piece: Piece, mark: str) -> Piece:
    if isinstance(piece, Run):
        return Run(mark, piece.length, step=piece.step)
    if isinstance(piece, Tile):
        rows = [re.sub("[^ ]", mark, row) for row in piece.rows]
        return Tile(rows, anchor=(-piece.box.top, -piece.box.left))
    return Group([(row, column, _with_mark(inner, mark)) for row, column, inner in piece.parts])
