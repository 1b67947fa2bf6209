"""A figure as SVG: its characters while they can be read, and else one path for each colour."""

from html import escape

import numpy as np
from numpy.typing import NDArray

from fractal_gallery.core.branches import BRANCHES, branch_cells
from fractal_gallery.core.calls import Call
from fractal_gallery.core.figure import Figure, Frame
from fractal_gallery.core.layout import FLATTEST, MARGIN, plain_sheet
from fractal_gallery.core.paint import window

MAX_SVG_CELLS = 100_000
MAX_LETTERED_CELLS = 1600


def has_svg(figure: Figure) -> bool:
    return figure.rows * figure.columns <= MAX_SVG_CELLS


def svg(figure: Figure) -> str:
    """The opaque picture for notes."""
    sheet = plain_sheet(figure)
    width, height, lettered = sheet.layout
    cells = window(figure, figure.box)
    across, down = width / figure.columns, height / figure.rows
    if lettered and cells.size <= MAX_LETTERED_CELLS:
        body = _letters(cells, across, down)
    else:
        body = _blocks(cells != ord(figure.background), across, down)
    return _svg(
        sheet.width,
        sheet.height,
        '<rect width="100%" height="100%" fill="#fff"/>'
        f'<g fill="#1d1c21" transform="translate({MARGIN} {MARGIN})">{body}</g>',
    )


def cover(figure: Figure) -> str:
    """The transparent picture for the home page, coloured by the call that draws each cell."""
    width, height = cover_size(figure)
    cells = window(figure, figure.box)
    marks = cells != ord(figure.background)
    owners = branch_cells(figure, figure.box)
    across, down = width / figure.columns, height / figure.rows
    # Blocks would hide what tells several marks apart.
    lettered = cells.size <= MAX_LETTERED_CELLS and len(set(cells[marks].tobytes())) > 1
    # A hairline keeps a one-cell line visible however small the picture is shown.
    hairline = 0.8 if lettered or marks.mean() < 0.1 else 0
    groups = []
    for number, colour in enumerate(BRANCHES, start=1):
        if (own := owners == number).any():
            letters = np.where(own, cells, np.uint8(ord(" ")))
            body = _letters(letters, across, down) if lettered else _blocks(own, across, down)
            groups.append(f'<g fill="{colour}" stroke="{colour}">{body}</g>')
    return _svg(width, height, f'<g stroke-width="{hairline}">{"".join(groups)}</g>')


def cover_size(figure: Figure) -> tuple[int, int]:
    ratio = min(max(figure.columns * figure.cell / figure.rows, 2 / FLATTEST), FLATTEST / 2)
    return (600, round(600 / ratio)) if ratio > 1 else (round(600 * ratio), 600)


def cells_of(figure: Figure, call: Call) -> NDArray[np.bool_]:
    """The cells of the figure that one call marks."""
    alone = Figure(call.piece, frame=Frame(figure.rows, figure.columns, (call.row, call.column)))
    marks: NDArray[np.bool_] = window(alone, figure.box) != ord(" ")
    return marks


def outline(marks: NDArray[np.bool_]) -> str:
    """Path data with a rectangle for each run of marks. A run that repeats below grows taller."""
    height, width = marks.shape
    edges = np.zeros((height, width + 1), np.bool_)
    edges[:, :-1] = marks
    edges[:, 1:] ^= marks
    rows, columns = np.divmod(np.flatnonzero(edges), width + 1)
    if not rows.size:
        return ""
    # One number for each run, such that the same run a row below has the next number.
    runs = np.sort((columns[::2] * (width + 1) + columns[1::2]) * (height + 1) + rows[::2])
    first = np.flatnonzero(np.diff(runs, prepend=-2) != 1)
    left, right, top = np.unravel_index(runs[first], (width + 1, width + 1, height + 1))
    moves = np.diff([left, top], prepend=0)
    numbers = np.stack([*moves, right - left, np.diff(first, append=runs.size), right - left], 1)
    return "m%d %dh%dv%dh-%dz" * first.size % tuple(numbers.ravel().tolist())


def _svg(width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">{body}</svg>\n'
    )


def _blocks(marks: NDArray[np.bool_], width: float, height: float) -> str:
    return (
        f'<path transform="scale({width:.6g} {height:.6g})" vector-effect="non-scaling-stroke" '
        f'd="{outline(marks)}"/>'
    )


def _letters(cells: NDArray[np.uint8], width: float, height: float) -> str:
    lines = []
    for number, row in enumerate(cells):
        if (columns := np.flatnonzero(row != ord(" "))).size:
            centres = " ".join(f"{centre:.0f}" for centre in ((columns + 0.5) * width).tolist())
            marks = escape(row[columns].tobytes().decode("ascii"))
            lines.append(f'<text x="{centres}" y="{(number + 0.75) * height:.0f}">{marks}</text>')
    return (
        f'<g font-family="Menlo,Consolas,monospace" font-size="{min(height, width / 0.6):.0f}" '
        f'text-anchor="middle">{"".join(lines)}</g>'
    )
