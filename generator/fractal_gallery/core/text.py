"""A figure's exact text: ASCII, LF line ends, one final newline."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from fractal_gallery.core.figure import Figure
from fractal_gallery.core.paint import Cells, bands, window
from fractal_gallery.core.pieces import Box

NEWLINE = ord("\n")


class Totals(NamedTuple):
    """These need the text to be drawn, since pieces may overlap and rows may be stripped."""

    marks: int
    bytes: int
    sha256: str


def chunks(figure: Figure) -> Iterator[bytes]:
    """The text in pieces of about a megabyte, each made of whole rows."""
    for band in _bands_with_a_spare_column(figure):
        yield _band_text(figure, band)


def text(figure: Figure) -> str:
    return b"".join(chunks(figure)).decode("ascii")


def excerpt(figure: Figure, box: Box) -> list[str]:
    """What each line of the text holds within `box`."""
    band = Box(box.top, 0, min(box.bottom, figure.rows), figure.columns + 1)
    lines = _band_text(figure, window(figure, band)).decode("ascii").splitlines()
    return [line[box.left : box.right] for line in lines]


def measure(figure: Figure) -> Totals:
    marks, size, digest = 0, 0, sha256()
    for band in _bands_with_a_spare_column(figure):
        marks += int(np.count_nonzero(band != ord(figure.background)))
        chunk = _band_text(figure, band)
        size += len(chunk)
        digest.update(chunk)
    return Totals(marks, size, digest.hexdigest())


def _bands_with_a_spare_column(figure: Figure) -> Iterator[Cells]:
    return bands(figure, figure.box._replace(right=figure.columns + 1))


def _band_text(figure: Figure, band: Cells) -> bytes:
    """Ends each row of a band that has one spare column, in place."""
    if figure.padded:
        band[:, -1] = NEWLINE
        return band.tobytes()
    width = band.shape[1]
    is_mark = (band != ord(figure.background)).tobytes()
    cells = band.ravel().data
    lines = []
    for start in range(0, band.size, width):
        end = is_mark.rfind(1, start, start + width) + 1 or start
        cells[end] = NEWLINE
        lines.append(cells[start : end + 1])
    return b"".join(lines)
